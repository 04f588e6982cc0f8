# A model-made Russian translation of en.ftl.

## The page

site-name = Гомоку
title = Гомоку: игра «пять в ряд»
title-puzzles = Задачи · Гомоку
title-games = Ваши партии · Гомоку
title-guide = Справка · Гомоку
title-your-move = Ваш ход · Гомоку
link-play = Игра
link-puzzles = Задачи
link-games = Партии
link-guide = Справка
game = Партия
board = Доска
skip-board = Перейти к командам и вопросам
actions = Действия
close = Закрыть
cancel = Отмена
dismiss = Скрыть
retry = Ещё раз
reload-page = Обновить страницу
engine-failed = Компьютерный соперник остановился или не загрузился. Ваша партия цела.
net-failed = Соперник загрузился не полностью. Пока он играет слабее.
archive-failed = Список партий остановился или не загрузился. Ваши партии целы.
browser-too-old = Браузер устарел: для игры с компьютером, тренера и задач нужен WebAssembly SIMD (Safari 16.4 или новее). Играть вдвоём по-прежнему можно.
language-failed = Этот язык не загрузился. Пока сайт будет на английском.
not-saving = Хранилище недоступно или заполнено, поэтому ничего не сохраняется. Играть по-прежнему можно.
data-set-aside = Часть данных повреждена или создана новой версией сайта. Мы отложили их, ничего не меняя.

## Joining words

list = { $first }, { $next }
both = { $first } и { $last }
sentence = { $words }.
labelled = { $label }: { $words }.
mid-sentence = { LOWER($words) }
span = от { $first } до { $last }
side-by-side = { $first } · { $next }
numbered = { $number }. { $words }

## Names

# Every sentence takes a side in the nominative, and through LOWER unless it comes first.
side = { $color ->
    [black] Чёрные
   *[white] Белые
}
stone-color = { $color ->
    [black] чёрный
   *[white] белый
}
stone = { LOWER($color) } { $points }
empty = пусто
mark-last = последний ход
mark-forbidden = запрещено
mark-winning = выигрышный ряд
mark-pending = коснитесь ещё раз, чтобы поставить
mark-ghost = ход { $number } в варианте, { $color } камень
mark-better = ход получше
mark-played = сделанный ход
mark-hint = совет
mark-rank = вариант { $rank }
mark-threat = { $stones ->
    [3] в тройке
   *[4] в четвёрке
}
mark-wins = здесь выигрывают { LOWER($side) }
mark-symbol = { $symbol ->
   *[circle] круг
    [cross] крестик
    [square] квадрат
    [triangle] треугольник
}
mark-label = подпись { $label }
mark-branch = здесь начинается вариант
row = Строка { $number }
column = Столбец { $letter }
rising-diagonal = Восходящая диагональ
falling-diagonal = Нисходящая диагональ
broken-three = Тройка с разрывом, { $stones }.
open-three = Открытая тройка, { $stones }.
four = Четвёрка, { $stones }.
open-four = Открытая четвёрка, { $stones }.
spelling-alphabet = альфа браво чарли дельта эхо фокстрот гольф отель индия джульетта кило лима майк ноябрь оскар
other-spellings = alfa juliett
rules-name = { $rules ->
   *[freestyle] Фристайл
    [standard] Стандарт
    [renju] Рэндзю
}
rules-summary = { $rules ->
   *[freestyle] Фристайл: выигрывает ряд из пяти и более.
    [standard] Стандарт: выигрывает ряд ровно из пяти.
    [renju] Рэндзю: чёрным запрещены вилки 3×3, 4×4 и длинный ряд.
}
level = Уровень { $number }, { $title }
level-short = Уровень { $number }
level-title = { $number ->
    [1] Цыплёнок
    [2] Кролик
    [3] Лиса
    [4] Панда
    [5] Сова
    [6] Волк
    [7] Тигр
   *[8] Дракон
}

## Setup

setup = Параметры партии
opponent = Соперник
vs-computer = Компьютер
two-players = 2 игрока
online = Онлайн
you-play = Ваш цвет
rules = Правила
opening-field = Дебют
opening-free = Свободный
opening-rule = { $rule ->
    [swap2] Swap2
    [swap] Swap
    [pro] Pro
    [taraguchi10] Тарагучи-10
   *[soosyrv8] Соосырв-8
}
opening-summary = { $rule ->
    [swap2] Чёрные ставят три камня. Соперник выбирает цвет или добавляет ещё два.
    [swap] Чёрные ставят три камня. Соперник выбирает цвет.
    [pro] Чёрные начинают в центре, а второй камень ставят вдали от него.
    [taraguchi10] Турнирный регламент. После каждого из первых пяти ходов можно сменить цвет.
   *[soosyrv8] Турнирный регламент. Две возможности сменить цвет и до восьми пятых ходов на выбор.
}
play-fouls = Запрещённый ход возможен и ведёт к поражению
named-opening = { $id ->
    [D1] Kansei
    [D2] Keigetsu
    [D3] Sosei
    [D4] Kagetsu
    [D5] Zangetsu
    [D6] Ugetsu
    [D7] Kinsei
    [D8] Shogetsu
    [D9] Kyugetsu
    [D10] Shingetsu
    [D11] Zuisei
    [D12] Sangetsu
    [D13] Yusei
    [I1] Chosei
    [I2] Kyogetsu
    [I3] Kosei
    [I4] Suigetsu
    [I5] Ryusei
    [I6] Ungetsu
    [I7] Hogetsu
    [I8] Rangetsu
    [I9] Gingetsu
    [I10] Myojo
    [I11] Shagetsu
    [I12] Meigetsu
   *[I13] Suisei
}
starting-resigns = Если начать сейчас, вы сдадите текущую партию.
start-game = Начать игру
options = Параметры
levels = Уровни
beaten = побеждён
up-next = следующий
level-line = { $number ->
    [1] Только вылупился. Часто зевает.
    [2] Иногда не замечает тройку.
    [3] Всегда видит открытую тройку.
    [4] Видит короткие выигрыши.
    [5] Смотрит дальше вперёд.
    [6] Находит длинные серии четвёрок.
    [7] Карает почти за каждый промах.
   *[8] Намного сильнее 7-го уровня.
}
friend = Друг
friend-line = Ходите по очереди на этом устройстве.
online-line = Отправьте ссылку. Без регистрации.
five-in-a-row = Пять в ряд
how-to-win = Первым поставьте пять камней в ряд: вдоль, поперёк или наискосок.
learn-to-play = Как играть
tap-the-board = Или просто сделайте ход
keep-playing = Продолжить

## Controls

undo = Отмена
redo = Вернуть
new-game = Новая игра
change-setup = Соперник
mute = Тихо
sound-switched = { $on ->
    [true] Звук включён.
   *[false] Звук выключен.
}

## How the game stands

ready = Можно играть
your-move = Ваш ход
you = Вы
player = Игрок { $number }
played = ход { $point }
wins-in-a-row = Побед подряд: { $count }
to-move = Ходят { LOWER($side) }
thinking-headline = Думаю…
thinking = Компьютер думает.
choose-a-side = Выберите цвет
you-resigned = Вы сдались
viewing = Ход { $shown } из { $total }
result = { $verdict ->
    [win] Вы победили
    [loss] Вы проиграли
    [black] Победа чёрных
    [white] Победа белых
   *[draw] Ничья
}
winning-line = { $length ->
    [5] Пять в ряд от { $first } до { $last }.
    [6] Шесть в ряд от { $first } до { $last }.
   *[other] { $length } в ряд от { $first } до { $last }.
}
lost-by-foul = Ход чёрных { $point } — фол: { $why }.
board-is-full = Доска заполнена.
no-legal-point = Чёрным больше некуда ходить.
result-card = Результат
you-beat = Вы сильнее, чем { $name }!
opponent-wins = Побеждает { $name }
next-opponent = Дальше: { $name }
rematch = Реванш
close-result = Закрыть результат

## What happened

new-game-with = Новая партия. { $rules }
you-are = У вас { LOWER($side) }.
resigned = Брошенная партия — это поражение. «Отмена» вернёт её.
game-restored = Вы вернулись к своей партии.
you-placed = Вы: { $point }.
placed = { $side } { $point }.
overline-does-not-win = Шесть и больше здесь не побеждают. Нужно ровно пять.
your-stone = ваш ход { $point }
the-choice = выбор
took-back = Отменено: { $turn }.
took-back-both = Отменено: { $later } и { $earlier }.
tap-again = Коснитесь { $point } ещё раз, чтобы поставить камень.

## Refusals

taken = Пункт { $point } уже заняли { LOWER($side) }.
forbidden = Ход { $point } чёрным запрещён: { $why }. Ход по-прежнему ваш.
foul-overline = шесть или больше в ряд, { $lines }
foul-double-four = вилка 4×4, { $lines }
foul-double-three = вилка 3×3, { $lines }
wait-for = Соперник ({ $side }) думает, подождите.
wait-for-computer = Компьютер думает, подождите.
computer-opens = Первым ходит компьютер, поэтому ход { $point } не сделан.
friends-turn = Сейчас ход друга. Отправьте ему ссылку.
no-help-by-link = Пока без советов и анализа. Сначала доиграйте с другом.
game-in-progress = Партия ещё идёт. Нажмите «Продолжить» или «Начать игру», чтобы бросить её.
game-is-over = Партия окончена.
choose-first = Сначала выберите цвет: чёрные или белые.
nothing-to-choose = Сейчас это выбрать нельзя.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
no-such-point = Пункта { $name } нет. Используйте буквы от A до O и числа от 1 до 15.
no-such-row = Укажите строку от 1 до 15.
no-such-column = Укажите столбец от A до O.
not-understood = «{ $words }» — не пункт и не команда. Введите «помощь», чтобы открыть список.
type-something = Введите пункт, например H8, или «помощь».
no-stone-that-way = В той стороне камней нет.

## Openings and passes

opening-propose = { $rule }: поставьте камень { $number } из 3, { $color }.
opening-place = { $rule }: поставьте камень { $number }, { $color }.
swap2-add = Добавьте камень { $number } из 2, { $color }.
keep-it-fair = Ставьте честно: соперник может взять сторону посильнее.
on-the-centre = Его место — H8.
inside-square = Его место — в квадрате { $width }×{ $width }, от { $from } до { $to }.
outside-square = Его место — вне квадрата от { $from } до { $to }.
opening-may-swap = Или смените цвет.
opening-may-offer = Или предложите десять пятых ходов.
opening-declare = Сколько пятых ходов должны предложить чёрные, от 1 до 8? Чем больше, тем труднее чёрным, но затем соперник может сменить цвет.
opening-offer = Предложите пятый ход чёрных, { $number } из { $count }. Белые выберут самый слабый.
opening-offers = Предложено: { $points }.
opening-pick = Выберите из предложенных ходов худший для чёрных. Затем сделайте ход белых.
opening-advice = Компьютер выбрал бы: { $turns }.
swap2-choose = Возьмите чёрные или белые либо добавьте два камня и отдайте выбор сопернику. Дальше ходят белые.
choose-color = Возьмите чёрные или белые. Дальше ходят белые.
computer-opening = { $rule }: очередь компьютера.
computer-chooses = Компьютер выбирает цвет.
white-chooses = Выбор белых
swap-colors = Смена цвета
offer-ten = 10 пятых
swapped = Смена цвета.
declared = { $count ->
    [one] Чёрные должны предложить { $count } пятый ход.
    [few] Чёрные должны предложить { $count } пятых хода.
   *[many] Чёрные должны предложить { $count } пятых ходов.
}
offered = Предложен ход { $point }.
picked = Белые выбирают для чёрных { $point }.
not-there = На { $point } нельзя.
not-offered = Ход { $point } не предложен. Выберите один из камней с номерами.
offered-already = Ход { $point } уже предложен. «Отмена» убирает предложенный ход.
offer-is-symmetric = { $point } — тот же ход, что и { $offer }: если повернуть или отразить четыре камня, один перейдёт в другой. Предложите другой ход.
declare-first = Выберите число от 1 до 8.
mark-square = { $allowed ->
    [true] можно ставить
   *[false] нельзя ставить
}
mark-offer = предложенный ход
by-opening = По дебютам
pass = Пас
passed = { $side } пасуют.
the-pass = пас
both-passed = Оба игрока спасовали.
no-pass = Пасовать можно только в рэндзю, после дебюта.
for-player = Игрок { $number }. { $task }
take-black = Беру чёрные
take-white = Беру белые
add-two = Ещё два
took-color = { $who ->
    [you] Вы берёте { $taken }.
    [friend] Друг берёт { LOWER($taken) }. У вас { LOWER($left) }.
    [computer] Компьютер берёт { $taken }. У вас { $left }.
    [first] Игрок 1 берёт { $taken }. У игрока 2 — { $left }.
   *[second] Игрок 2 берёт { $taken }. У игрока 1 — { $left }.
}
chose-to-add = Добавляются ещё два камня.

## Questions and answers

type-or-ask = Команды и вопросы
command-field = Ход или команда
command-example = h8 или помощь
ask-about-board = Спросить о позиции
ask-last = Последний ход
ask-around = Вокруг { $point }
ask-lines = Линии через { $point }
ask-threats = Угрозы
ask-black = Чёрные камни
ask-white = Белые камни
ask-moves = Все ходы
ask-status = Статус
ask-repeat = Повтор
stones = Камни
last-move = Последний ход: { LOWER($side) } { $point }.
no-moves = Ходов пока нет.
no-neighbours = Рядом камней нет.
bearing = { $clockwise ->
   *[0] Сверху
    [1] Сверху справа
    [2] Справа
    [3] Снизу справа
    [4] Снизу
    [5] Снизу слева
    [6] Слева
    [7] Сверху слева
}
only = только { $stone }
run-ends = { $open ->
    [2] { $stones }, оба конца открыты
    [1] { $stones }, один конец открыт
   *[0] { $stones }, оба конца закрыты
}
stones-of = { $count ->
    [0] { $side }: камней нет.
    [one] { $side }, { $count } камень: { $points }.
    [few] { $side }, { $count } камня: { $points }.
   *[many] { $side }, { $count } камней: { $points }.
}
threats-of = { $side }: { $shapes }
no-threats = угроз нет.
status = { $moves ->
    [one] { $rules }, { LOWER($opponent) }. Сделан { $moves } ход.
    [few] { $rules }, { LOWER($opponent) }. Сделано { $moves } хода.
   *[many] { $rules }, { LOWER($opponent) }. Сделано { $moves } ходов.
}
diagram-moves = Далее: { $moves }
diagram-marked = { $diagram } Отмечено: { $points }.

## Typed commands, in lower case

command-go = курсор
command-around = вокруг
command-lines = линии
command-row = строка
command-column = столбец
command-last = последний
command-black = черные
command-white = белые
command-threats = угрозы
command-moves = ходы
command-status = статус
command-repeat = повтор
command-board = доска
command-back = назад
command-next = дальше
command-first = начало
command-end = конец
command-undo = отмена
command-redo = вернуть
command-new = новая
command-mute = тишина
command-help = помощь
command-take-black = беру черные
command-take-white = беру белые
command-add = добавить
command-swap = смена
command-declare = заявить
command-pass = пас
command-hint = совет
command-review = разбор
command-moment = момент
command-try = заново
command-analyse = анализ
command-done = готово
command-remove = убрать
command-turn = ходят
command-clear = очистить
command-solution = ответ
command-time = время
command-resign = сдаться
command-draw = ничья
command-accept = принять
command-decline = отклонить
command-note = заметка
command-title = название
command-circle = круг
command-cross = крестик
command-square = квадрат
command-triangle = треугольник
command-label = подпись
command-unmark = стереть
command-promote = главный
command-delete = удалить
command-rotate = повернуть
command-mirror = отразить
command-variations = варианты
command-tree = дерево
command-show = показать
command-keep = оставить
command-numbers = номера

## Help. Each table reads: keys = meaning | keys = meaning

keys-and-commands = Клавиши и команды
shortcuts-are-off = Быстрые клавиши выключены. Их можно включить в настройках.
help-anywhere = Клавиши во время партии
help-anywhere-keys =
    U, D = Отменить, вернуть ход. В задаче U начинает её заново |
    N = Новая партия или следующая задача |
    M = Выключить или включить звук |
    Запятая, точка = Ход назад, вперёд. С Shift — к первому или последнему ходу |
    ? = Этот список
help-board = Клавиши на доске
help-board-keys =
    Стрелки = Передвинуть курсор |
    Q, E, Z, C = Передвинуть его по диагонали |
    Они же с Shift = К ближайшему камню в эту сторону |
    Home, End = К концам строки |
    Page Up, Page Down = К концам столбца |
    Enter, пробел = Поставить камень |
    L = Назвать последний ход. С Shift — перейти к нему |
    O = Назвать камни вокруг курсора |
    X = Описать четыре линии через курсор |
    T = Назвать угрозы |
    B, W = К следующему чёрному, белому камню |
    S, R = Статус, повтор |
    P = Назвать время на часах обеих сторон |
    H = Совет. В анализе — назвать лучшие ходы |
    K = Следующий ключевой момент разбора |
    V = В анализе — к дереву ходов |
    I = К полю команд. Escape — обратно
help-typed = Текстовые команды
help-typed-commands =
    h8, hotel 8 = Поставить камень |
    последний, ходы = Последний ход, все ходы |
    черные, белые = Все камни одного цвета |
    вокруг h8, линии h8 = Соседи пункта, его четыре линии. Без пункта — для последнего хода |
    строка 9, столбец h = Одна линия |
    угрозы = Тройки и четвёрки обеих сторон |
    статус, повтор = Состояние партии, последнее сообщение |
    курсор h8, доска = Передвинуть курсор, перейти к доске |
    начало, назад, дальше, конец = Листать партию |
    беру черные, беру белые, добавить = Выбор в Swap и Swap2 |
    смена, заявить 3, заявить 10 = Сменить цвет, назвать число пятых ходов. Чтобы предложить или выбрать ход, введите пункт |
    пас = Пропустить ход в рэндзю |
    разбор, момент, заново, ответ = Разобрать партию, перейти к следующему моменту, попробовать там другой ход, услышать ответ |
    анализ, готово = Открыть доску анализа, выйти из анализа или разбора |
    черные h8, белые h8, убрать h8, очистить, ходят белые = Расставить позицию для анализа |
    ответ, заново, дальше = В задаче: показать ответ, начать заново, перейти к следующей |
    совет, отмена, вернуть, новая, тишина = То же, что кнопки
help-online = Команды в игре онлайн
help-online-commands =
    время = Время на часах обеих сторон |
    ничья, отмена = Предложить ничью, попросить отменить ход |
    принять, отклонить = Ответить на заданный вопрос |
    сдаться = Сдать партию. Введите дважды |
    новая = После партии — предложить реванш
help-tree = Клавиши в дереве ходов
help-tree-keys =
    Вверх, вниз = Предыдущий, следующий ход |
    Вправо = Раскрыть варианты хода или войти в них |
    Влево = Свернуть их или выйти из варианта |
    Home, End = К началу, к последнему ходу в списке |
    Delete = Удалить этот ход и всё после него |
    Escape = Перейти к доске
help-study = Команды на доске анализа
help-study-commands =
    варианты, дерево = Назвать заметку, метки и следующие ходы. Перейти к дереву ходов |
    главный, удалить = Сделать этот вариант главным. Удалить этот ход и всё после него |
    заметка У чёрных лучше = Написать заметку к этому ходу |
    название Мой дебют = Назвать исследование |
    круг h8, крестик h8, квадрат h8, треугольник h8 = Поставить метку |
    подпись h8 A, стереть h8 = Подписать пункт. Убрать его метки |
    показать 1, оставить = Показать один из лучших вариантов. Оставить его в дереве |
    повернуть, отразить, номера = Повернуть доску, отразить её, пронумеровать камни

## Settings

settings = Настройки
language-field = Язык (Language)
language-of-browser = Как в браузере
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
setting-sound = Звук и вибрация
setting-numbers = Номера ходов на камнях
setting-threats = Показывать тройки, четвёрки и выигрышные пункты
setting-confirm = Подтверждать ход вторым касанием
setting-commands = Всегда показывать поле команд
setting-shortcuts = Быстрые клавиши
setting-spell = Называть буквы словами (отель 8)
verbosity = Подробность озвучивания
verbosity-brief = Кратко
verbosity-normal = Обычно
verbosity-detailed = Подробно
verbosity-note = «Кратко» — только ходы. «Обычно» — ещё и чей ход. «Подробно» — ещё и каждая тройка и четвёрка.

## Stats

stats = Статистика
wins = Победы
losses = Поражения
draws = Ничьи
streak = Серия
best-streak = Лучшая серия
fastest-win = Быстрейшая победа
black-wins = Победы чёрных
white-wins = Победы белых
none-yet = –
recent-form = Последние партии
form-summary = От старых к новым: { $results }.
form-result = { $verdict ->
    [win] победа
    [loss] поражение
   *[draw] ничья
}
level-record = побед: { $wins }, поражений: { $losses }, ничьих: { $draws }
reset-stats = Сбросить статистику
reset-stats-question = Сбросить статистику?
reset-stats-warning = Результаты в обоих режимах обнулятся, и отменить это нельзя. Сохранённые партии останутся.
reset = Сбросить
stats-were-reset = Статистика сброшена.

## Replay and study

moves = Ходы
step-first = В начало
step-back = Ход назад
step-forward = Ход вперёд
step-last = В конец
at-the-start = Начало партии.
at-move = Ход { $number } из { $total }: { LOWER($side) } { $point }.
try-another-line = Сыграть иначе
play-on = Доиграть с компьютером
computer-level = Компьютер: { $level }
step-back-first = Здесь партия уже окончена. Сначала вернитесь на ход назад.
practice-started = Тренировка с этой позиции.
studying-practice = Тренировка: эта партия не влияет на статистику.
studying-record = Сохранённая партия. Листайте ходы или поставьте камень и проверьте свою идею.
back-to-your-game = К своей партии
game-opened = { $moves ->
    [one] Открыта партия: { $rules }, { $moves } ход.
    [few] Открыта партия: { $rules }, { $moves } хода.
   *[many] Открыта партия: { $rules }, { $moves } ходов.
}
close-study = К параметрам
players = { $black } — { $white }
unknown-player = игрок без имени

## Games by link

play-by-link = Игра по ссылке
link-make-your-move = Сделайте ход и отправьте другу новую ссылку.
link-your-turn = У вас { LOWER($side) }. Сделайте ход и отправьте другу новую ссылку.
link-send-now = Отправьте другу новую ссылку. Он пришлёт в ответ свою.
link-game-over = Партия окончена. Отправьте ссылку, и друг увидит, чем всё кончилось.
send-link = Отправить ссылку
link-is-broken = Ссылка повреждена. { $why }
open-sound-part = { $moves ->
    [1] Открыть первый ход
    [one] Открыть { $moves } ход от начала
    [few] Открыть первые { $moves } хода
   *[many] Открыть первые { $moves } ходов
}

## Clocks

clock-field = Контроль времени
clock-none = Нет
no-clock = Без часов
minutes = { $minutes } мин
clock-terms = { $minutes } мин + { $seconds } с
increment-note = За каждый ход добавляется { $seconds } с.
clock-of = Часы: { LOWER($side) }
time-left = { $side }: { $minutes } мин { $seconds } с.
low-time = { $seconds ->
    [one] Осталась { $seconds } секунда.
    [few] Осталось { $seconds } секунды.
   *[many] Осталось { $seconds } секунд.
}
out-of-time = { $side } просрочили время.
side-resigned = { $side } сдались.
draw-agreed = Соперники согласились на ничью.

## Online: before the game

play-online = Игра онлайн
your-name = Ваше имя (необязательно)
waiting-for-friend = Ждём друга
waiting-for-friend-note = Отправьте ему эту ссылку. Партия начнётся, когда он присоединится.
qr-code = QR-код ссылки-приглашения
scan-this = Друг рядом? Пусть отсканирует код.
invite-link = Ссылка-приглашение
copy = Копировать
cancel-invite = Отменить приглашение
you-play-as = У вас { LOWER($side) }
invites-you = { $name } приглашает вас сыграть
invited-note = Побеждает тот, кто поставит пять в ряд.
join = Играть
not-now = Не сейчас
joining-note = Вы присоединились. Партия начнётся, как только друг откроет страницу.
looking-for-game = Ищем партию
game-not-found = Пока её нет. Возможно, друг не в сети или приглашению больше 30 дней.
invite-cancelled = Приглашение отменено
ask-for-new-link = Попросите у друга новую ссылку.
broken-invite = Приглашение повреждено
invite-cut-short = Ссылка обрезана или набрана с ошибкой. Попросите друга прислать её ещё раз.
invite-bad-relay = В нём указан ретранслятор без адреса WebSocket.
invite-too-long = Настоящие приглашения такими длинными не бывают.
no-relay = Нет ретранслятора для игры
none-listed = Для игры онлайн нужен ретранслятор, а на этом сайте их нет. Добавьте свой в настройках или отправляйте новую ссылку после каждого хода.
list-unreachable = Список ретрансляторов сайта не загрузился. Проверьте соединение или отправляйте новую ссылку после каждого хода.
list-unreadable = Файл relays.json на этом сайте — не список адресов WebSocket. Сообщите владельцу сайта или отправляйте новую ссылку после каждого хода.
unlisted-relay = У этой партии другой ретранслятор
unlisted-relay-note = В ссылке есть то, чего нет в списке сайта: { $hosts }. Ретранслятор видит ваш IP-адрес, но не ходы и не имена.
connect = Подключиться
own-relay = Свой ретранслятор
own-relay-note = Адрес ретранслятора Nostr, начинается с wss://. В ваших приглашениях он дополнит ретрансляторы сайта.
no-relay-address = Это не адрес ретранслятора, поэтому он не сохранён. Адрес начинается с wss:// или ws://.

## Online: the game. $name is a name that a player typed, or the word for a friend.

connected = В сети
connecting = Соединение…
reconnecting = Ищем связь
connected-again = Связь восстановлена.
connection-lost = { $sent ->
    [true] Связь потеряна. Ваша партия цела.
   *[false] Связь потеряна. Ваш ход сохранён, но ещё не отправлен.
}
relay-unreachable = Ретранслятор недоступен. Пробуем ещё раз.
relay-refused = Пока не отправлено. Пробуем ещё раз. Ответ ретранслятора: { $words }
move-sent = { $sent ->
    [true] Ход отправлен.
   *[false] Отправляем ход…
}
log-ignored = Сообщение об этой партии пропущено. { $why }
log-badly-signed = У него неверная подпись.
log-too-long = Оно слишком длинное.
log-unreadable = Оно повреждено или создано новой версией сайта.
log-rewritten = Оно меняет уже сделанные ходы.
log-illegal = В нём есть ход не по правилам.
playing-online = Партия онлайн. Соперник: { $name }.
watching = Оба места заняты. Вы зритель.
only-watching = Это доступно только игрокам.
only-online = Это только для партий онлайн.
looking-back = Вы смотрите один из прошлых ходов. Чтобы играть, перейдите к последнему.
nothing-to-answer = Отвечать не на что.
asked-already = Это уже предлагалось. Дождитесь ответа или следующего хода.
invite-is-full = В этом приглашении закончилось место. Чтобы играть дальше, начните новую игру.
offer-draw = Ничья
resign = Сдаться
really-resign = Сдать партию?
yes-resign = Да, сдаюсь
accept = Принять
decline = Отклонить
accept-or-decline = Принять или отклонить?
type-accept = Нажмите кнопку после доски или введите «принять».
friend-offers = { $offer ->
    [draw] { $name } предлагает ничью.
   *[takeback] { $name } хочет взять свой ход назад.
}
you-offered = { $offer ->
    [draw] Вы предложили ничью.
   *[takeback] Вы попросили отменить свой ход.
}
friend-declined = { $offer ->
    [draw] { $name } отказывается от ничьей.
   *[takeback] { $name } не разрешает отменить ход.
}
you-declined = Вы отказались.
friend-is-out-of-time = { $name } не отвечает, а время вышло. Можно подождать или закончить партию.
claim-the-win = Засчитать победу
friend-wants-rematch = { $name } предлагает реванш.
you-asked-for-rematch = Вы предложили реванш.
points-of = { $name } { $points }
not-started = Не начата
their-move = Ход друга

## Sharing

share = Поделиться
share-picture = Позиция, { $moves }
share-part = В ссылке и на картинке — позиция после хода { $number }. В остальных форматах — вся партия.
link = Ссылка
copy-link = Копировать ссылку
copy-moves = Копировать ходы
copy-picture = Копировать картинку
share-sheet = Отправить…
download = Скачать { $extension }
link-copied = Ссылка скопирована. Вставьте её в сообщение.
moves-copied = Ходы скопированы.
picture-copied = Картинка скопирована.
copy-failed = Браузер не разрешил копирование. Выделите ссылку вручную или скачайте файл.
address-is-link = Браузер не дал скопировать. Отправьте адрес этой страницы.
downloaded = Скачан файл { $name }.
needs-sgf = Эта партия начинается с расставленных камней. Сохраните её в ссылке или файле .sgf.
lib-needs-empty-board = Файл .lib не может начинаться с расставленных камней. Сохраните их в ссылке или файле .sgf.
share-study =
    В файле .sgf — всё исследование. В файле .lib — ходы, заметки, подписи и метки одного
    вида, но нет правил, имён и названия. В списке ходов и файле .psq — только этот вариант.
study-too-long = Исследование не помещается в ссылку, поэтому в ней только ходы на доске. Отправьте лучше файл .sgf.
computer-name = Компьютер, уровень { $number }

## Import

import = Импорт
import-field = Вставьте ходы, ссылку или запись партии
import-example = h8 i9 g7
import-note =
    Или перетащите файл на страницу. Подойдут списки ходов, библиотеки RenLib, .sgf, .psq, .rif,
    записи PlayOK и не только, до 256 МБ. Запись с вариантами или заметками откроется как
    исследование.
assumed-rules = Правила, если в записи их нет
open = Открыть
choose-file = Выбрать файл
reading = Обработка…
add-all = Добавить все в «Партии»
games-added = { $count ->
    [0] Новых партий нет. Все они у вас уже есть.
    [one] Добавлена { $count } партия.
    [few] Добавлены { $count } партии.
   *[many] Добавлено { $count } партий.
}
games-left-out = { $count ->
    [one] { $note } Пропущена { $count } партия: не удалось прочитать.
    [few] { $note } Пропущены { $count } партии: не удалось прочитать.
   *[many] { $note } Пропущено { $count } партий: не удалось прочитать.
}
games-cut = { $count ->
    [one] { $note } В { $count } партии есть невозможный ход, и там вариант обрывается.
    [few] { $note } В { $count } партиях есть невозможный ход, и там вариант обрывается.
   *[many] { $note } В { $count } партиях есть невозможный ход, и там вариант обрывается.
}
reading-stopped = Остановлено. Всё, что уже добавлено, останется в «Партиях».
lines-cut = { $count ->
    [1] Один вариант не удалось сохранить до конца. Он обрывается после «{ $moves }»: { $why }.
    [one] { $count } вариант не удалось сохранить до конца. Первый обрывается после «{ $moves }»: { $why }.
    [few] { $count } варианта не удалось сохранить до конца. Первый обрывается после «{ $moves }»: { $why }.
   *[many] { $count } вариантов не удалось сохранить до конца. Первый обрывается после «{ $moves }»: { $why }.
}
cannot-be-read = Не читается
file-is-unreadable = Браузер не смог прочитать этот файл.
read-too-large = { $games ->
    [one] Слишком большой объём. Предел — { $megabytes } МБ и { $games } партия, а ходов в одной библиотеке — { $moves }.
    [few] Слишком большой объём. Предел — { $megabytes } МБ и { $games } партии, а ходов в одной библиотеке — { $moves }.
   *[many] Слишком большой объём. Предел — { $megabytes } МБ и { $games } партий, а ходов в одной библиотеке — { $moves }.
}
read-no-game = Партия не найдена. Нужен список ходов, ссылка, резервная копия или файл RenLib, SGF, psq, rif или PlayOK.
read-board-size = Эта доска — { $columns }×{ $rows }. Здесь играют только в «пять в ряд» на 15×15. Го и другие размеры не подойдут.
read-rules = Правил «{ $name }» здесь нет. Есть фристайл, стандарт и рэндзю.
read-setup = Начальная позиция: { $fault }.
read-move = Ход { $number }: { $fault }.
read-move-after-foul = Ход { $number }: партия уже окончена. Последний ход чёрных — фол в рэндзю.
fault-unreadable = «{ $words }» — не пункт доски
fault-off-board = { $name } — за пределами доски
fault-taken = пункт { $point } уже занят
fault-game-over = к ходу { $point } партия уже окончена
fault-out-of-turn = ход { $point } сделан вне очереди
fault-edited = посреди партии добавлены или убраны камни
fault-cut-short = запись обрывается

## The list of games

games-title = Ваши партии
games-note = Партии хранятся в этом браузере, на этом устройстве. Копия сохранит их вместе со статистикой, задачами и настройками.
games-unavailable = Хранилище недоступно или заполнено, поэтому партии нельзя сохранить или показать.
games-counted = { $count ->
    [0] Партий нет.
    [one] { $count } партия.
    [few] { $count } партии.
   *[many] { $count } партий.
}
games-shown = Партии { $first }–{ $last } из { $total }.
previous-page = Предыдущая страница
next-page = Следующая страница
filter-origin = Вид партии
filter-result = Результат
filter-name = Игрок или название
any-origin = Все партии
any-rules = Правила
any-result = Все итоги
by-link = По ссылке
practice = Тренировка
imported = Импорт
assisted = С подсказками
versus = Соперник: { $name }
resume = Продолжить
cut-at-pass = Оборвана на пасе
chip-all = Все
chip-won = Победы
chip-lost = Поражения
chip-friends = Друзья
chip-studies = Исследования
study = Исследование
more-filters = Другие фильтры
first-game-here = Здесь будет ваша первая партия
play-a-game = Сыграть
level-as = Уровень { $number }, у вас { LOWER($side) }
move-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
past-result = { $verdict ->
    [win] Победа
    [loss] Поражение
    [draw] Ничья
    [black] Победа чёрных
    [white] Победа белых
   *[open] Не окончена
}
delete = Удалить: { $game }
confirm-delete = Удалить навсегда
press-again-to-delete = Нажмите ещё раз, чтобы удалить партию навсегда.
game-deleted = Партия удалена. Статистика не изменилась.
game-is-unreadable = Эта партия удалена, повреждена или сохранена более новой версией.
back-up = Создать копию
restore = Восстановить
restore-note = Выберите файл с копией. Партии и результаты добавятся к вашим без повторов. Настройки из копии заменят ваши.
backup-made = { $count ->
    [one] Резервная копия скачана: { $count } партия, статистика и настройки.
    [few] Резервная копия скачана: { $count } партии, статистика и настройки.
   *[many] Резервная копия скачана: { $count } партий, статистика и настройки.
}
backup-lacks-games = { $note } Остальные партии прочитать не удалось, и в копию они не вошли.
backup-restored = Статистика и настройки восстановлены. { $games }
games-not-stored = { $note } Хранилище заблокировано или заполнено. Не сохранено партий: { $count }.
backup-is-newer = Эта копия создана более новой версией сайта. Подключитесь к сети, обновите страницу и попробуйте ещё раз.
backup-is-damaged = Копия повреждена или обрывается: строка { $line }, символ { $column }. Ничего не восстановлено.
backup-game-is-damaged = Партия { $number } в этой копии нарушает правила, значит, файл повреждён. Ничего не восстановлено.

## The coach: shapes and wins

# Shapes, fouls and what a stone makes are in the accusative.
shape-name = { $shape ->
    [broken-three] тройку с разрывом
    [open-three] открытую тройку
    [open-four] открытую четвёрку
   *[four] четвёрку
}
a-shape = { $shape ->
    [broken-three] тройку с разрывом
    [open-three] открытую тройку
    [open-four] открытую четвёрку
   *[four] четвёрку
}
foul-name = { $foul ->
    [overline] длинный ряд
    [fours] вилку 4×4
   *[threes] вилку 3×3
}
made-five = пятёрку
made-threat = решающую угрозу
made-two-fours = вилку 4×4
made-two-threes = вилку 3×3
win-at-once = { $side } ходом { $key } создают { $shapes }
win-by-fours = { $side } могут выиграть, ставя четвёрку за четвёркой. Начало — { $first }. Потом ход { $key } создаёт { $shapes }
win-by-threats = { $side } могут выиграть, создавая угрозу за угрозой. Начало — { $first }. Потом ход { $key } создаёт { $shapes }
win-by-force = { $side } могут выиграть наверняка. Начало — { $first }. Потом ход { $key } создаёт { $shapes }
block-is-foul = { $attack }. Чёрным нельзя закрыться в { $point }. Этот ход создал бы { $foul }.
the-line = Начинают { LOWER($side) }: { $moves }.

## Hints

hint = Совет
no-hint-here = Совет можно взять во время партии, в свой ход.
hint-first-step = { $nudge } Где? Нажмите «Совет» ещё раз.
look-five = Вы уже можете построить пятёрку.
look-shape = Один камень создаст { $shapes }.
look-win = { $fours ->
    [true] Ставьте четвёрку за четвёркой — и победите.
   *[false] Создавайте угрозу за угрозой — и победите.
}
look-block = Осторожно! { $side } построили { $shape }.
look-danger = Осторожно! { $side } грозят выиграть.
look-attack = Верной победы не видно. Поищите полезную угрозу.
look-quiet = Верной победы не видно. Стройте ряд или закройте чужой.
hint-five = Ход { $point } даёт пятёрку.
hint-wins = Ход { $point } создаёт { $shapes }. Это верная победа!
hint-starts-win = Ход { $point } ведёт к верной победе. Потом { $key } создаёт { $shapes }.
hint-blocks = Ход { $point } закрывает { $shape }: { $stones }.
hint-block = Ход { $point } закрывает один из путей к пятёрке.
hint-stop = { $side } грозят выиграть, начав с { $first }. Ход { $point } их остановит.
hint-resist = { $lost ->
    [true] Если соперник не ошибётся, вы проиграете. Компьютер попробовал бы { $point }.
   *[false] Надёжной защиты не нашлось. Компьютер попробовал бы { $point }.
}
hint-take = Компьютер взял бы { LOWER($side) }. Это лишь его мнение.
hint-attack = Компьютеру нравится { $point }: ход создаёт { $shapes }. Это лишь его мнение.
hint-quiet = Компьютеру нравится { $point }. Это лишь его мнение.

## Review

review = Разбор
reviewing = Идёт разбор…
done = Готово
nothing-to-review = Нет партии для разбора.
review-stopped = Разбор остановлен. То, что нашлось, можно посмотреть.
review-finished = { $count ->
    [0] Разбор окончен. Явных ошибок не нашлось.
    [one] Разбор окончен: { $count } ключевой момент.
    [few] Разбор окончен: { $count } ключевых момента.
   *[many] Разбор окончен: { $count } ключевых моментов.
}
next-moment = Дальше
no-key-moment = Здесь нет ключевого момента. Разберите партию, чтобы найти его.
moment-count = Момент { $number } из { $count }
moment-move = Ход { $number }, { LOWER($side) }
case-title = { $kind ->
    [five] Вы могли построить пятёрку
    [win] У вас была верная победа
    [four] Вы не закрыли четвёрку
    [three] Вы не закрыли тройку
    [foul] Вы сделали запрещённый ход
    [end] Вы закрыли не с той стороны
    [threat] Вы не заметили угрозу
    [turn] Здесь случился перелом
   *[opinion] Ход, о котором стоит подумать
}
ask-five = У вас была четвёрка ({ $stones }), но вы сыграли { $played }. Какой ход даёт пятёрку?
ask-win = { $moves ->
    [one] Вы могли выиграть за { $moves } ход, но сыграли { $played }. Найдёте первый ход?
    [few] Вы могли выиграть за { $moves } хода, но сыграли { $played }. Найдёте первый ход?
   *[many] Вы могли выиграть за { $moves } ходов, но сыграли { $played }. Найдёте первый ход?
}
ask-block = { $side } построили { $shape }: { $stones }. Ваш ход { $played } её не закрыл. Где её можно закрыть?
ask-other-end = { $side } построили { $shape }: { $stones }. Ваш ход { $played } закрыл её, но теперь { LOWER($side) } могут выиграть иначе. Найдёте защиту получше?
ask-losing = { $moves ->
    [one] После вашего хода { $played } { LOWER($side) } могут выиграть наверняка за { $moves } ход.
    [few] После вашего хода { $played } { LOWER($side) } могут выиграть наверняка за { $moves } хода.
   *[many] После вашего хода { $played } { LOWER($side) } могут выиграть наверняка за { $moves } ходов.
}
ask-threat = { $moves ->
    [one] После вашего хода { $played } { LOWER($side) } могут создать { $shapes } и выиграть за { $moves } ход.
    [few] После вашего хода { $played } { LOWER($side) } могут создать { $shapes } и выиграть за { $moves } хода.
   *[many] После вашего хода { $played } { LOWER($side) } могут создать { $shapes } и выиграть за { $moves } ходов.
}
ask-stop = Видите, где это и как помешать?
ask-weak = Компьютер думает, что { $played } — не лучший ход здесь.
ask-better = Найдёте ход получше?
played-foul = Ход { $point } чёрным запрещён: он создаёт { $foul }.
answer-play = Сыграйте { $point }
answer-block = Закройтесь в { $point }
answer-holds = Защита держится, и партия продолжается.
answer-opinion = Компьютер думает, что так лучше, но он не уверен.
answer-hard = Быстрого проигрыша нет, но компьютер считает позицию трудной.
answer-lasts = { $side } всё ещё могут выиграть, но не так быстро.
answer-after = Чем плох ход { $played }: { LOWER($how) }
remedy-takes = Ход { $point } занимает пункт, куда метят { LOWER($side) }.
remedy-counters = Ход { $point } создаёт { $shapes }, и { LOWER($side) } должны с этим считаться.
remedy-forestalls = { $point } занимает пункт, где { LOWER($side) } могли построить { $shape }.
remedy-defends = Ход { $point } мешает атаке, которую готовят { LOWER($side) }.
praise-title = { $point } — победный ход
praise-words = { $moves ->
    [one] Отлично! С него начинается верная победа за { $moves } ход.
    [few] Отлично! С него начинается верная победа за { $moves } хода.
   *[many] Отлично! С него начинается верная победа за { $moves } ходов.
}
common-mistake = Частая ошибка: «{ $topic }»
graph = Перевес по ходам
graph-key = Чёрные вверху, белые внизу. Ярко — верная победа, бледно — догадка.
standing-proved = { $side } могут выиграть наверняка.
standing-opinion = Компьютер думает, что { LOWER($side) } выиграют с шансом { $chance }%.
stretch = Ходы { $first }–{ $last }: { LOWER($story) }.
stretch-of-one = Ход { $number }: { LOWER($story) }.
stretch-proved = { $side } могут выиграть наверняка
stretch-ahead = { $side }, похоже, стоят лучше
stretch-even = шансы примерно равны

## Try again

try-again = Заново
show-me = Ответ
your-try = Попробуйте сами
find-better = { $side } могли сыграть лучше. Найдите как: подойдёт любой верный ход.
try-works = Верно
try-fails = Не тот ход
try-makes-five = { $point } — верно. Это пятёрка!
try-wins = { $point } — верно. Теперь победа ваша!
try-holds = { $point } — верно.
try-no-five = Ход { $point } не даёт пятёрку. Попробуйте другой ход.
try-lasts = { $point } — верно. Так вы продержитесь дольше.
try-loses = Ход { $point } проигрывает. { $how } Попробуйте другой ход.
try-lets-go = Ход { $point } упускает победу. { $side } отвечают { $reply }. Попробуйте другой ход.
try-draws = Ход { $point } даёт только ничью. Попробуйте другой ход.
try-doubtful = Ход { $point }, может, и не проигрывает, но компьютеру он кажется слабым. Попробуйте другой.
try-undecided = Компьютер не знает, хорош ли ход { $point }. Попробуйте другой.

## Analysis

analyse = Анализ
analysis = Анализ
analysis-opened = Доска анализа. Ходите за обе стороны. «Совет» назовёт лучшие ходы.
analysis-first = Это работает на доске анализа. Введите «анализ», чтобы открыть её.
best-moves-for = { $side }: лучшие ходы
best-move = { $point }, { $prospect }. { $line }
wins-in = { $moves ->
    [one] выигрыш в { $moves } ход
    [few] выигрыш в { $moves } хода
   *[many] выигрыш в { $moves } ходов
}
loses-in = { $moves ->
    [one] проигрыш в { $moves } ход
    [few] проигрыш в { $moves } хода
   *[many] проигрыш в { $moves } ходов
}
chance = { $percent }%
then-line = Далее { $moves }.
analysis-depth = { $depth ->
    [0] Победы и поражения — точно. Проценты — догадка.
   *[other] Глубина { $depth }. Победы и поражения — точно. Проценты — догадка.
}
set-up-stones = Расставить камни
finish-set-up = Закончить расстановку
setting-up-stones = Выберите пункт, чтобы поставить или убрать { $color } камень.
brush = Какие камни ставить и убирать
whose-move = Чей ход
clear-board = Очистить доску
board-cleared = Доска пуста.
removed = Пункт { $point } свободен.
no-five-in-set-up = Расставить пять в ряд нельзя.
rules-end-a-line = По этим правилам один из вариантов исследования закончился бы раньше. Сначала удалите его.
chance-of = { $side } { $percent }%
keep-line = Оставить
no-such-line = Такого варианта у компьютера пока нет. Введите «совет», чтобы услышать лучшие ходы.
line-kept = Вариант добавлен в дерево.
undone = Отменено.
redone = Возвращено.
new-study = Начато новое исследование. Прежнее осталось в «Партиях», и «Отмена» вернёт к нему.

## The tree of moves

variations = Варианты
tree-start = Начало
tree-move = { $number }, { LOWER($side) } { $point }
tree-variation = { $name }, вариант
next-moves = Далее: { $points }.
line-ends = Здесь вариант кончается.
note-field = Заметка
note-example = Напишите об этой позиции
note-is = Заметка: { $note }
note-saved = Заметка сохранена.
title-field = Название
title-example = Назовите исследование
title-saved = Название сохранено.
saves-itself = Само сохраняется в «Партиях».
make-main-line = Сделать главным
made-main-line = Теперь это главный вариант.
delete-branch = Удалить ветку
branch-deleted = Ветка удалена. «Отмена» вернёт её.
no-move-to-delete = Сначала перейдите к ходу. Начало удалить нельзя.
rotate = Повернуть
rotated = Доска повёрнута на четверть оборота по часовой стрелке.
mirror = Отразить
mirrored = Доска отражена слева направо.
study-tools = Инструменты
mark-points = Метки
finish-marking = Закончить метки
marking-points = Выберите пункт, чтобы поставить или убрать метку.
mark-to-draw = Какую метку ставить
brush-letter = буква
marked = { $point }: { $mark }.
unmarked = На { $point } метки нет.
play-on-from-here = Доиграть отсюда

## Games with this position

games-with-position = Партии с этой позицией
no-game-reached = В ваших партиях эта позиция не встречалась.
games-reached = { $count ->
    [one] Встречалась в { $count } партии, с учётом поворотов, отражений и перестановок ходов.
    [few] Встречалась в { $count } партиях, с учётом поворотов, отражений и перестановок ходов.
   *[many] Встречалась в { $count } партиях, с учётом поворотов, отражений и перестановок ходов.
}
column-next = Ход
column-games = Партии
column-score = { $side }: очки
more-games = Ещё партии

## Puzzles

puzzle = Задача
daily-puzzle = Задача дня
puzzle-again = Уже встречалась
puzzle-own = Из вашей партии
puzzles-failed = Задачи не загрузились. Проверьте интернет.
no-such-puzzle = Ссылка на задачу повреждена или обрезана. Вот другая задача.
no-puzzle-here = Задача не открыта.
not-in-puzzles = В задаче так нельзя.
task-fours = { $moves ->
    [1] Выигрыш в один ход
    [one] Выигрыш на четвёрках в { $moves } ход
    [few] Выигрыш на четвёрках в { $moves } хода
   *[many] Выигрыш на четвёрках в { $moves } ходов
}
task-threats = { $moves ->
    [one] Выигрыш на угрозах в { $moves } ход
    [few] Выигрыш на угрозах в { $moves } хода
   *[many] Выигрыш на угрозах в { $moves } ходов
}
task-stop = { $side } грозят выиграть: защититесь
task-win-rule = { $fours ->
    [true] Каждым ходом ставьте четвёрку, пока не выйдет пятёрка. Подойдёт любой верный путь.
   *[false] Каждым ходом ставьте четвёрку или грозите выиграть на четвёрках. Открытая тройка подойдёт. Пятёрка — тоже ход.
}
task-stop-rule = { $fours ->
    [true] { $side } не должны выиграть на четвёрках. Ходов у них: { $moves }.
   *[false] { $side } не должны выиграть на четвёрках или угрозах. Ходов у них: { $moves }.
}
motif = { $motif ->
    [four-three] вилка 4×3
    [threes] вилка 3×3
    [fours] вилка 4×4
    [foul] четвёрка, которую чёрным запрещено закрывать
   *[line] ряд, который невозможно закрыть
}
puzzle-hint-win = Ваша цель — { $motif }.
puzzle-hint-stop = { $side } готовят атаку. Их цель — { $motif }.
try-point = Попробуйте { $point }.
solution = Ответ
next-puzzle = Дальше
solved = Решено
already-solved = Эту задачу вы решили. Нажмите «Дальше».
puzzle-restarted = С начала. { $task }
puzzle-solved = { $won ->
    [true] Ход { $point } даёт пятёрку. Решено!
   *[false] Ход { $point } останавливает атаку. Решено!
}
puzzle-continues = { $point } — хорошо. { $side } отвечают { $reply }. Продолжайте.
puzzle-no-threat = { $fours ->
    [true] Ход { $point } не создаёт четвёрку. Попробуйте другой.
   *[false] Ход { $point } ничем не грозит. Попробуйте другой ход.
}
puzzle-delays = Ход { $point } лишь тянет время. { $side } закроются в { $block } и выиграют. Попробуйте другой.
puzzle-slower = { $point } тоже выигрывает, но есть путь короче. Это не ошибка, попробуйте ещё.
puzzle-undecided = Компьютер не знает, хорош ли ход { $point }. Попробуйте ещё, без штрафа.
puzzle-about = Тема: { $motif }. Сложность: около { $rating }.
rating-changed = { $up ->
    [true] Ваш рейтинг вырос на { $change }, до { $rating }.
   *[false] Ваш рейтинг снизился на { $change }, до { $rating }.
}
your-progress = Ваши успехи
puzzle-rating = Рейтинг в задачах
daily-streak = { $days ->
    [0] Решите её, чтобы начать серию
    [one] Серия: { $days } день
    [few] Серия: { $days } дня
   *[many] Серия: { $days } дней
}
daily-done = Вы решили задачу дня. Завтра будет новая.
solve = Решить
continue-puzzles = Следующая задача по силам
all-puzzles = Все задачи
rating-now = Рейтинг { $rating } ({ $change })
hint-costs-rating = Это снизит рейтинг.
help-costs-rating = Неверный ход, второй совет или показ ответа снижают рейтинг.
themes = Темы
theme-name = { $theme ->
   *[four-three] Вилка 4×3
    [threes] Вилка 3×3
    [fours] Выигрыш на четвёрках
    [defence] Защита
    [quiet] Тихий первый ход
    [foul] Фолы в рэндзю
}
own-puzzles-rest = Вы проработали свои ошибки. Они будут возвращаться, пока решение не закрепится.
rating-plot = Ваш рейтинг за последнее время: с { $first } до { $last }, минимум { $low }, максимум { $high }.
own-puzzles = Ваши ошибки ({ $count })
no-own-puzzles = Разберите партию. Упущенные победы и ошибки станут вашими задачами.

## Lessons

lessons = Уроки
lessons-done = Пройдено { $done } из { $count }
course-finished = Это был последний урок. Теперь попробуйте задачи или сыграйте партию.
in-the-guide = К справке
lesson-title = { $id ->
   *[five] Пять в ряд
    [four] Защита от четвёрки
    [open-four] Открытая четвёрка
    [open-three] Открытая тройка
    [broken-three] Тройка с разрывом
    [four-three] Вилка 4×3
    [which-end] С какой стороны закрыть
    [double-three] Вилка 3×3
    [fours] Выигрыш на четвёрках
    [threats] Выигрыш на угрозах
    [counter] Защита четвёркой
    [fouls] Фолы в рэндзю
    [trap] Игра на фол
}
lesson-text = { $id ->
   *[five] Пять в ряд — это победа: вбок, вверх или наискосок. У вас чёрные. Достройте свой ряд!
    [four] Четвёрке не хватает до пятёрки одного камня. В ней может быть разрыв. У белых она есть. Закройте её!
    [open-four] Четыре в ряд со свободными концами не закрыть. Сделайте такую четвёрку из своей тройки. Потом постройте пятёрку.
    [open-three] У открытой тройки свободны оба конца. Скоро она станет открытой четвёркой. Закройте тройку белых вплотную.
    [broken-three] Тройка с разрывом так же опасна. На диагонали она хорошо прячется. Найдите её у белых и закройте.
    [four-three] Найдите, где пересекаются две ваши линии. Создайте сразу четвёрку и открытую тройку. Белые закроют четвёрку, а тройка победит.
    [which-end] Тройку можно закрыть с любой стороны. С другой она ещё может стать четвёркой. Закройте там, где у белых больше камней.
    [double-three] Один камень может создать две открытые тройки. Белые закроют только одну. Найдите, где пересекаются две ваши пары.
    [fours] Белые должны закрыть каждую четвёрку, и ход снова ваш. Поставьте четвёрку, которая готовит вилку 4×3.
    [threats] На открытую тройку белые тоже должны ответить. Поставьте такую, которая готовит вилку 4×3.
    [counter] У белых две открытые тройки. Закройте одну и тем же камнем создайте четвёрку. Белые ответят, и ход снова ваш.
    [fouls] В рэндзю вилки 3×3, 4×4 и длинный ряд — фолы для чёрных. Нажмите крестик на K5 и узнаете почему. Потом выиграйте вилкой 4×3. Она разрешена.
    [trap] У вас белые. Ход H8 для чёрных — фол, вилка 3×3. Поставьте четвёрку, которую можно закрыть только в H8.
}

## The guide

guide-title = Как играть

guide-game = Об игре
guide-objective = Как победить
guide-objective-text =
    Выстройте пять своих камней подряд: по горизонтали, вертикали или диагонали. Ходят по очереди,
    начинают чёрные. Камни не двигают и не снимают. Пропускать ход нельзя. Если доска заполнится,
    будет ничья.
guide-board = Доска
guide-board-text =
    Ставьте камни туда, где пересекаются линии. Это пункты. На край тоже можно. Столбцы идут слева
    направо, от A до O. Строки — снизу вверх, от 1 до 15. Значит, центр — H8. Пять точек просто
    помогают найти место. На последнем камне — золотая точка.

guide-playing = Как играть здесь
guide-modes = Что где находится
guide-modes-text =
    Вкладки ведут в разделы «Игра», «Задачи», «Анализ», «Партии» и «Справка». В «Игре» выберите
    одного из восьми соперников или играйте с другом на одном устройстве. Цвет, правила, дебют и
    контроль времени — в «Параметрах». Под доской — «Отмена», «Совет», «Новая игра» и «Тихо». В
    конце карточка покажет, кто победил. На ней есть «Реванш», «Разбор» и «Поделиться».
guide-pointer = Мышь и сенсорный экран
guide-pointer-text =
    Нажмите на пункт, чтобы поставить камень. На маленьком экране задержите палец на доске: появится
    лупа. Прицельтесь и отпустите. Передумали? Уведите палец за край доски. В настройках можно
    включить ход двумя касаниями.
guide-keyboard = Клавиатура и чтение с экрана
guide-keyboard-text =
    Перейдите к доске клавишей Tab и двигайте курсор стрелками. Enter или пробел ставит камень. U
    отменяет ход, N начинает новую игру, M выключает звук. Знак вопроса покажет все клавиши. Можно и
    печатать. Поле «Ход или команда» появится, если перейти к нему клавишей Tab или нажать I на
    доске. В настройках можно показывать его всегда. Введите h8, чтобы поставить камень. Введите
    «последний», «линии h8», «черные», «белые» или «угрозы», чтобы услышать, что на доске.
guide-undo = Отмена ходов и сдача
guide-undo-text =
    «Отмена» убирает ваш ход и ответ компьютера. Так можно вернуться к самому началу. Это работает и
    после конца партии: результат тоже отменится. Уже поставили камень в игре с компьютером? Тогда,
    начав другую партию, вы проиграете эту. Если вышло случайно, нажмите «Отмена», пока не поставили
    камень.

guide-coach = Советы, разбор и анализ
guide-coach-text =
    Не знаете, как пойти? «Совет» подскажет, что искать. Нажмите ещё раз и увидите где. После партии
    «Разбор» выбирает до трёх поучительных моментов. Поищите ход получше или нажмите «Ответ».
    Зелёное кольцо покажет этот ход, а камни с номерами — путь к победе.
    «Анализ» показывает лучшие ходы в любой позиции и даёт расставить камни.
    Если он нашёл победу, это точно. Проценты — лишь догадка компьютера. В настройках можно отметить
    тройки (пунктир), четвёрки (линия) и выигрышные пункты (ромбы). Партия с такой помощью или с
    отменой ходов получит пометку «С подсказками».

guide-study = Исследования
guide-study-text =
    На доске анализа любой ход из любой позиции добавляет вариант. Ничего не стирается, а «Отмена»
    отменит любую правку. Пишите заметки, ставьте метки и дайте исследованию название. Оно само
    сохраняется в «Партиях». Нажмите на один из лучших ходов, чтобы увидеть его вариант, и
    «Оставить», чтобы добавить его. «Импорт» открывает библиотеки RenLib и файлы SGF с вариантами и
    заметками, а «Поделиться» сохраняет их.

guide-rules = Варианты правил
guide-freestyle = Фристайл
guide-freestyle-text = Пять и больше в ряд — победа, для обоих игроков. Начните с этих правил.
guide-standard = Стандарт
guide-standard-text =
    Для победы нужно ровно пять. Длинный ряд строить можно, но он не считается. Здесь ход H8 дал бы
    чёрным шесть. Партия шла бы дальше.
guide-renju = Рэндзю
guide-renju-text =
    Чёрные ходят первыми, поэтому для них правила строже. Им нужно ровно пять. Им нельзя ставить две
    открытые тройки сразу (вилка 3×3), две четвёрки сразу (вилка 4×4) и шесть или больше в ряд.
    Такие ходы — фолы. Они отмечены красным крестиком, как здесь H8. Пятёрку можно ставить всегда.
    Тройка считается, только если может без фола стать открытой четвёркой. У белых фолов нет. Они
    могут даже выиграть четвёркой, которую чёрным нельзя закрыть.
guide-passes = Пасы и фолы
guide-passes-text =
    В рэндзю после дебюта можно вместо хода спасовать. Два паса подряд — ничья. Этот сайт отмечает
    запрещённые для чёрных пункты и не даёт туда пойти. На турнире никто не остановит, и такой ход
    проигрывает. Так можно играть и здесь: загляните в «Параметры».

guide-openings = Честные дебюты
guide-openings-text =
    У сильных игроков первый ход — большое преимущество. Дебютный регламент уравнивает шансы.
    Выберите его в «Параметрах». Доска подскажет, что делать на каждом шаге, а «Совет» поможет с
    выбором.
guide-swap2 = Swap2
guide-swap2-text =
    Это как делить пирог: один режет, другой выбирает. Один игрок ставит два чёрных камня и один
    белый. Другой берёт чёрные или белые. Или добавляет по камню каждого цвета и отдаёт выбор
    обратно. Дальше ходят белые. Когда ставите камни, делите честно! Swap2 подходит к любым
    правилам.
guide-swap = Swap
guide-swap-text =
    Один игрок ставит два чёрных камня и один белый, куда захочет. Другой берёт чёрные или белые.
    Дальше ходят белые.
guide-pro = Pro
guide-pro-text =
    Чёрные начинают с H8, белые ходят куда угодно. Второй камень чёрных должен встать вне
    центрального квадрата 5×5, углы которого здесь отмечены. Смены цвета нет.
guide-taraguchi = Тарагучи-10
guide-taraguchi-text =
    Регламент турниров по рэндзю. Первый камень ставят на H8. Следующие четыре — во всё больших
    квадратах вокруг него: 3×3, 5×5, 7×7 и 9×9. После каждого камня другой игрок может сменить цвет.
    После четвёртого камня у чёрных есть ещё одна возможность: предложить десять пятых ходов в любых
    местах, как отмечено здесь. Белые выбирают один из них и делают свой ход, а цвет больше не
    меняют.
guide-soosyrv = Соосырв-8
guide-soosyrv-text =
    Ещё один регламент турниров по рэндзю. Один игрок ставит три камня: на H8, рядом с ним и в
    квадрате 5×5. Другой может сменить цвет. Белые ставят четвёртый камень и называют число от 1 до
    8. Чёрные могут сменить цвет. Затем чёрные предлагают столько пятых ходов, сколько названо:
    здесь отмечены три. Белые выбирают один из них и делают свой ход.
guide-twins = Пятые ходы должны различаться
guide-twins-text =
    Здесь четыре камня в зеркале выглядят так же, поэтому G8 и I8 — на самом деле один ход.
    Предложить можно только один из них.
guide-names = 26 дебютов с названиями
guide-names-text =
    Если первый камень стоит на H8, второй — рядом с ним, а третий — в квадрате 5×5, получается 26
    разных начал. У каждого есть японское название. Здесь — Kagetsu, или D4. В рэндзю название видно
    над доской, а в «Статистике» есть ваши результаты в каждом дебюте.

guide-threats = Угрозы
guide-threats-text =
    Угроза — это ход, на который соперник должен ответить. Чтобы победить, создайте две сразу. Это
    вилка.
guide-four = Четвёрка
guide-four-text =
    Четвёрке не хватает до пятёрки одного камня. В ней может быть разрыв. Здесь белые должны
    закрыться в J8, если не могут сразу поставить свою пятёрку.
guide-open-four = Открытая четвёрка
guide-open-four-text =
    Это четыре в ряд, и оба конца свободны. Соперник закроет только один. Вы победите, если он не
    может сразу поставить пятёрку.
guide-open-three = Открытая тройка
guide-open-three-text =
    Это три в ряд, и есть место для открытой четвёрки. Закройте один конец: F8 или J8. У вас есть
    победные или полезные четвёрки? Начните с них.
guide-broken-three = Тройка с разрывом
guide-broken-three-text =
    Это тройка с дыркой внутри. Один камень в разрыв даст открытую четвёрку, так что не ждите!
    Закройте разрыв или любой конец.
guide-four-three = Вилка 4×3
guide-four-three-text =
    Один камень создаёт четвёрку и открытую тройку, как здесь H8. Белые должны закрыть четвёрку в
    I8. Тогда ваша тройка станет открытой четвёркой. Обычно это победа, но сначала проверьте ответ
    белых. Он даёт им четвёрку? Они смогут закрыть вашу тройку четвёрками? Тогда атака может
    сорваться.

guide-mistakes = Частые ошибки
guide-wrong-end = Защита не с той стороны
guide-wrong-end-text =
    Тройку можно закрыть с двух сторон, но обычно одна лучше. Здесь белые закрылись в E8. С другой
    стороны у чёрных больше камней, и теперь J8 — вилка 4×3. Ход в I8 не дал бы её поставить.
guide-lone-four = Четвёрка без продолжения
guide-lone-four-text =
    Четвёрка кажется сильной, ведь её нужно закрыть. Но она тратит ваш ряд и дарит сопернику камень.
    Здесь ход чёрных I8 ничего не даёт. Белые закрываются в J8 и получают открытую тройку. Берегите
    четвёрки, пока они не пригодятся.
guide-broken-line = Незамеченный ряд с разрывом
guide-broken-line-text =
    Ряд с разрывом легко проглядеть, особенно на диагонали. Чёрные F7, G8 и I10 кажутся безобидными.
    Но ход H9 превратит их в открытую четвёрку.
guide-edge = Уход к краю доски
guide-edge-text =
    Камень в центре может войти в 20 разных пятёрок. В середине края — только в 8. В углу — всего в
    3. Поэтому стройте ряды там, где просторнее.

guide-tips = Полезные приёмы
guide-tip-look =
    Перед ходом посмотрите на последний камень соперника. Проверьте все четыре линии через него.
guide-tip-twos =
    Перед атакой ставьте открытые двойки. Там, где пересекаются две ваши линии, получится вилка.
guide-tip-block = Нужно закрываться? Выберите пункт, который поможет и вашему ряду.
guide-tip-fours =
    Каждую четвёрку нужно закрыть, поэтому их серию можно просчитать до конца. Поищите свою, прежде
    чем защищаться. Поищите чужую, прежде чем расслабиться.

guide-faq = Вопросы и ответы
faq-stats = Где хранятся моя статистика и партии?
faq-stats-text =
    В этом браузере, на этом устройстве. Аккаунт не нужен, и ничего никуда не уходит. Если очистить
    данные сайта, они сотрутся. Чтобы сберечь или перенести их, создайте копию в «Партиях». В
    быстрейшей победе считаются только ваши ходы.
faq-levels = Насколько силён компьютер?
faq-levels-text =
    Цыплёнок, уровень 1, зевает, как новичок. Начиная с Лисы, уровень 3, соперник отвечает на каждую
    открытую тройку. Уровни с 1 по 7 одинаково сильны на любом устройстве. Дракон, уровень 8, думает
    до трёх секунд.
faq-offline = Можно ли играть без интернета?
faq-offline-text =
    Да. Зайдите один раз, и всё будет работать без сети. Ещё сайт можно установить из браузера как
    приложение.
faq-friend = Можно ли сыграть с другом на расстоянии?
faq-friend-text =
    Да. Выберите «2 игрока», затем «Игра по ссылке». Сделайте ход и отправьте ссылку. Друг откроет
    её, сделает ход и пришлёт новую. Каждый ходит только в свою очередь и без советов. Вся партия
    хранится в самой ссылке.
faq-first-move = Чёрными играть выгоднее?
faq-first-move-text =
    Да. При идеальной игре чёрные выигрывают по всем трём вариантам правил, поэтому в турнирах применяют
    дебютные регламенты вроде Swap2. А в обычной игре тот, кто сильнее, побеждает любым цветом.

screen-loading = Загрузка…
screen-failed = Не удалось загрузить эту часть сайта. Проверьте подключение.
