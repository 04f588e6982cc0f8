# A model-made translation of en.ftl into Simplified Chinese.

## The page

site-name = 五子棋
title = 五子棋：在线下棋
title-puzzles = 习题 · 五子棋
title-games = 我的棋谱 · 五子棋
title-guide = 指南 · 五子棋
link-play = 对弈
link-puzzles = 习题
link-games = 棋谱
link-guide = 指南
game = 对局
board = 棋盘
skip-board = 跳到输入与查询
actions = 操作
close = 关闭
cancel = 取消
dismiss = 知道了
retry = 重试
reload-page = 重新加载页面
engine-failed = 电脑棋手已停止运行或未能加载。你的对局已保留。
net-failed = 电脑棋手的一部分未能加载，暂时会弱一些。
archive-failed = 对局列表已停止或未能加载。恢复之前，你的对局会一直保留。
browser-too-old = 浏览器版本过旧，无法使用电脑棋手、教练和习题，这些功能需要WebAssembly SIMD（Safari 16.4或更高版本）。双人对战仍可使用。
language-failed = 无法加载该语言，网站暂时以英语显示。
not-saving = 存储空间被禁用或已满，无法保存任何内容。你仍然可以下棋。
data-set-aside = 部分已保存的数据已损坏或来自更新的版本，现已原样另存。

## Joining words

list = { $first }、{ $next }
both = { $first }和{ $last }
sentence = { $words }。
labelled = { $label }：{ $words }。
span = { $first }至{ $last }
side-by-side = { $first } · { $next }
numbered = { $number }. { $words }

## Names

side = { $color ->
    [black] 黑方
   *[white] 白方
}
stone-color = { $color ->
    [black] 黑子
   *[white] 白子
}
stone = { $color }{ $points }
empty = 空
mark-last = 上一手
mark-forbidden = 禁手
mark-winning = 获胜连线
mark-pending = 再点一次落子
mark-ghost = 变化第{ $number }手为{ $color }
mark-better = 更好的着法
mark-played = 实战着法
mark-hint = 推荐着法
mark-rank = 第{ $rank }选点
mark-threat = { $stones ->
    [3] 构成活三
   *[4] 构成四
}
mark-wins = { $side }的制胜点
row = 第{ $number }行
column = { $letter }列
rising-diagonal = 右上斜线
falling-diagonal = 右下斜线
broken-three = 跳活三，{ $stones }。
open-three = 活三，{ $stones }。
four = 冲四，{ $stones }。
open-four = 活四，{ $stones }。
spelling-alphabet = 阿尔法 布拉沃 查理 德尔塔 艾可 福克斯特罗特 高尔夫 霍特尔 印第亚 朱丽叶 基洛 利马 迈克 诺文伯 奥斯卡
other-spellings = alfa juliett
rules-name = { $rules ->
   *[freestyle] 无禁手
    [standard] 标准
    [renju] 连珠
}
rules-summary = { $rules ->
   *[freestyle] 无禁手：连成五子或以上获胜。
    [standard] 标准：恰好连成五子获胜。
    [renju] 连珠：黑方有三三、四四和长连禁手。
}
level = { $number }级，{ $title }
level-short = { $number }级
level-title = { $number ->
    [1] 新芽
    [2] 入门
    [3] 休闲
    [4] 进阶
    [5] 棋社
    [6] 高手
    [7] 大师
   *[8] 冠军
}

## Setup

setup = 对局设置
opponent = 对手
vs-computer = 人机对战
two-players = 双人对战
you-play = 你的棋色
rules = 规则
swap2 = Swap2
swap2-note = { $computer ->
    [true] Swap2：一方先摆三子，另一方选择棋色。选黑方则由你摆子。
   *[false] Swap2：一人先摆三子，另一人选择棋色。
}
starting-resigns = 开始新局将视为当前对局认输。
start-game = 开始对局
keep-playing = 继续对局

## Controls

undo = 悔棋
redo = 重做
new-game = 新局
change-setup = 对局设置
mute = 静音
sound-switched = { $on ->
    [true] 声音已开启。
   *[false] 声音已关闭。
}

## How the game stands

ready = 准备就绪
your-move = 轮到你了
to-move = 轮到{ $side }
thinking-headline = 思考中…
thinking = 思考中。
choose-a-side = 请选择棋色
you-resigned = 你已认输
viewing = 第{ $shown }手，共{ $total }手
result = { $verdict ->
    [win] 你赢了
    [loss] 电脑获胜
    [black] 黑方获胜
    [white] 白方获胜
   *[draw] 和棋
}
winning-line = { $length ->
    [5] { $first }至{ $last }连成五子。
    [6] { $first }至{ $last }连成六子。
   *[other] { $first }至{ $last }连成{ $length }子。
}
lost-by-foul = 黑方{ $point }是禁手：{ $why }。
board-is-full = 棋盘已下满。
no-legal-point = 黑方已无处可以落子。

## What happened

new-game-with = 新局开始。{ $rules }
you-are = 你是{ $side }。
resigned = 刚才离开的对局记为负。按“悔棋”可以回到那一局。
game-restored = 已回到你的对局。
you-placed = 你下{ $point }。
placed = { $side }{ $point }。
overline-does-not-win = 此规则下长连不算胜，必须恰好五子。
your-stone = 你的{ $point }
the-choice = 所做的选择
took-back = 已撤回{ $turn }。
took-back-both = 已撤回{ $later }和{ $earlier }。
tap-again = 再点一次{ $point }即可落子。

## Refusals

taken = { $point }已有{ $side }的棋子。
forbidden = { $point }是黑方的禁手：{ $why }。仍由你落子。
foul-overline = 六子或以上的长连，位于{ $lines }
foul-double-four = 四四，位于{ $lines }
foul-double-three = 三三，位于{ $lines }
wait-for = 请稍候，{ $side }正在思考。
wait-for-computer = 请稍候，电脑正在思考。
computer-opens = 电脑先走，所以没有下 { $point }。
friends-turn = 轮到你的朋友了。把链接发给对方。
no-help-by-link = 和朋友的对局结束前，不能使用提示或分析。
game-in-progress = 你有一局未下完。可以继续下，或按开始按钮放弃它。
game-is-over = 对局已结束。
choose-first = 请先选择执黑或执白。
nothing-to-choose = 现在不能做这个选择。
nothing-to-undo = 没有可悔的棋。
nothing-to-redo = 没有可重做的棋。
no-such-point = 棋盘上没有{ $name }。请使用A至O和1至15。
no-such-row = 请指定1至15中的一行。
no-such-column = 请指定A至O中的一列。
not-understood = “{ $words }”不是坐标或命令。输入“帮助”查看列表。
type-something = 请输入坐标（如H8）或“帮助”。
no-stone-that-way = 那个方向没有棋子。

## Swap2

swap2-propose = Swap2：请摆3子中的第{ $number }子（{ $color }）。尽量保持均势，随后由对手选择棋色。
swap2-add = 请加摆2子中的第{ $number }子（{ $color }）。尽量保持均势，随后由对手选择棋色。
swap2-choose = 请选择执黑、执白，或加摆两子后让对手选择。下一手轮到白方。
swap2-choose-back = 请选择执黑或执白。下一手轮到白方。
swap2-computer-proposes = Swap2：电脑先摆三子，再由你选择棋色。
swap2-computer-chooses = 电脑正在选择棋色。
for-player = 玩家{ $number }。{ $task }
take-black = 执黑
take-white = 执白
add-two = 加两子
took-color = { $who ->
    [you] 你选择了{ $taken }。
    [computer] 电脑选择了{ $taken }。你是{ $left }。
    [first] 玩家1选择了{ $taken }。玩家2是{ $left }。
   *[second] 玩家2选择了{ $taken }。玩家1是{ $left }。
}
chose-to-add = 再加摆两子。

## Questions and answers

type-or-ask = 输入与查询
command-field = 着法或命令
command-example = h8，或“帮助”
ask-about-board = 查询局面
ask-last = 上一手
ask-around = { $point }周围
ask-lines = 经过{ $point }的线
ask-threats = 威胁
ask-black = 黑子
ask-white = 白子
ask-moves = 全部着法
ask-status = 状态
ask-repeat = 重复
stones = 棋子
last-move = 上一手：{ $side }{ $point }。
no-moves = 尚未落子。
no-neighbours = 周围没有棋子。
bearing = { $clockwise ->
   *[0] 上方
    [1] 右上
    [2] 右侧
    [3] 右下
    [4] 下方
    [5] 左下
    [6] 左侧
    [7] 左上
}
only = 只有{ $stone }
run-ends = { $open ->
    [2] { $stones }（两端畅通）
    [1] { $stones }（一端畅通）
   *[0] { $stones }（两端被堵）
}
stones-of = { $count ->
    [0] { $side }没有棋子。
   *[other] { $side }共{ $count }子：{ $points }。
}
threats-of = { $side }：{ $shapes }
no-threats = 没有威胁。
status = { $rules }，{ $opponent }。已下{ $moves }手。
diagram-moves = 随后：{ $moves }
diagram-marked = { $diagram }标记点：{ $points }。

## Typed commands, in lower case

command-go = 前往
command-around = 周围
command-lines = 线路
command-row = 行
command-column = 列
command-last = 上一手
command-black = 黑
command-white = 白
command-threats = 威胁
command-moves = 着法
command-status = 状态
command-repeat = 重复
command-board = 棋盘
command-back = 后退
command-next = 前进
command-first = 开头
command-end = 末尾
command-undo = 悔棋
command-redo = 重做
command-new = 新局
command-mute = 静音
command-help = 帮助
command-take-black = 执黑
command-take-white = 执白
command-add = 加子
command-hint = 提示
command-review = 复盘
command-moment = 关键
command-try = 重试
command-analyse = 分析
command-done = 完成
command-remove = 移除
command-turn = 轮到
command-clear = 清空
command-solution = 答案

## Help. Each table reads: keys = meaning | keys = meaning

keys-and-commands = 按键与命令
shortcuts-are-off = 单键快捷键已关闭，可在“设置”中开启。
help-anywhere = 对局中的按键
help-anywhere-keys =
    U、D = 悔棋、重做。做题时按U从头再来 |
    N = 新局或下一题 |
    M = 静音 |
    逗号、句号 = 后退、前进一手。加按Shift跳到开头或末尾 |
    ? = 显示本列表
help-board = 棋盘上的按键
help-board-keys =
    方向键 = 移动光标 |
    Q、E、Z、C = 斜向移动光标 |
    Shift加以上按键 = 跳到该方向的下一颗棋子 |
    Home、End = 本行两端 |
    Page Up、Page Down = 本列两端 |
    回车、空格 = 落子 |
    L = 播报上一手。加按Shift移到该处 |
    O = 播报光标周围的情况 |
    X = 播报经过光标的四条线 |
    T = 播报威胁 |
    B、W = 移到下一颗黑子、白子 |
    S、R = 状态、重复 |
    H = 提示。分析时播报最佳着法 |
    K = 复盘中的下一个关键点 |
    I = 移到命令输入框。按Esc返回
help-typed = 输入命令
help-typed-commands =
    h8、hotel 8 = 落子。英文命令也都可以使用 |
    上一手、着法 = 上一手、全部着法 |
    黑、白 = 一方的全部棋子 |
    周围 h8、线路 h8 = 该点周围的棋子、经过该点的四条线。省略坐标则指上一手 |
    行 9、列 h = 一行或一列 |
    威胁 = 双方的三和四 |
    状态、重复 = 对局状态、上一条播报 |
    前往 h8、棋盘 = 移动光标、转到棋盘 |
    开头、后退、前进、末尾 = 逐手查看对局 |
    执黑、执白、加子 = Swap2的选项 |
    复盘、关键、重试 = 复盘本局、转到下一个关键点、在该处另试一手 |
    分析、完成 = 打开分析棋盘、退出分析或复盘 |
    黑 h8、白 h8、移除 h8、清空、轮到 白 = 在分析棋盘上摆子 |
    答案、重试、前进 = 做题时：显示答案、从头再来、转到下一题 |
    提示、悔棋、重做、新局、静音 = 与同名按钮相同

## Settings

settings = 设置
language-field = 语言 (Language)
language-of-browser = 跟随浏览器
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
setting-sound = 声音和振动
setting-numbers = 在棋子上显示手数
setting-threats = 标出三、四和制胜点
setting-confirm = 点两次确认落子
setting-shortcuts = 单键快捷键
setting-spell = 用单词播报字母（霍特尔 8）
verbosity = 播报详细程度
verbosity-brief = 简洁
verbosity-normal = 标准
verbosity-detailed = 详细
verbosity-note = “简洁”只播报着法，“标准”加报轮到哪一方，“详细”再加报每个三和四。

## Stats

stats = 战绩
wins = 胜
losses = 负
draws = 和
streak = 连胜
best-streak = 最长连胜
fastest-win = 最快获胜
black-wins = 黑胜
white-wins = 白胜
none-yet = –
recent-form = 近期战绩
form-summary = 按时间先后：{ $results }。
form-result = { $verdict ->
    [win] 胜
    [loss] 负
   *[draw] 和
}
level-record = { $wins }胜{ $losses }负{ $draws }和
level-is-easy = 你在{ $number }级的最近五局中至少赢了四局。
try-level = 挑战{ $number }级
reset-stats = 重置战绩
reset-stats-question = 要重置战绩吗？
reset-stats-warning = 两种模式的战绩都将清零，且无法撤销。已保存的棋谱会保留。
reset = 重置
stats-were-reset = 战绩已重置。

## Replay and study

moves = 着法
step-first = 开头
step-back = 后退
step-forward = 前进
step-last = 末尾
at-the-start = 对局开始时的局面。
at-move = 第{ $number }手，共{ $total }手：{ $side }{ $point }。
try-another-line = 试下其他变化
play-on = 与电脑接着下
computer-level = 电脑：{ $level }
step-back-first = 对局到这里已经结束。请先退回到之前的一手。
practice-started = 从这里开始练习。
studying-practice = 练习：本局不计入战绩。
studying-record = 这是已保存的棋谱。可以逐手查看，也可以落子试下其他变化。
back-to-your-game = 返回我的对局
game-opened = 已打开{ $rules }规则的对局，共{ $moves }手。
close-study = 返回对局设置
players = { $black } 对 { $white }
unknown-player = 未署名棋手

## Games by link

play-by-link = 链接对弈
link-make-your-move = 请先落子，再把新链接发给朋友。
link-your-turn = 正在用链接和朋友对弈？请为{ $side }落子，再把新链接发回去。
link-send-now = 现在把新链接发给朋友，对方落子后会发回另一个链接。
link-game-over = 对局已结束。朋友可以通过链接查看终局。
send-link = 发送链接
link-is-broken = 此链接已损坏。{ $why }
open-sound-part = 打开前{ $moves }手

## Sharing

share = 分享
share-picture = 局面图，共{ $moves }
share-part = 链接和图片只到第{ $number }手，其余方式包含整局棋。
link = 链接
copy-link = 复制链接
copy-moves = 复制着法
copy-picture = 复制图片
share-sheet = 发送到…
download = 下载 { $extension }
link-copied = 链接已复制，可以粘贴到消息中。
moves-copied = 着法已复制。
picture-copied = 图片已复制。
copy-failed = 浏览器不允许复制。请手动选中链接，或下载文件。
address-is-link = 浏览器不允许复制。本页的地址就是链接。
downloaded = 已下载{ $name }。
needs-sgf = 本局从摆好的局面开始，只有链接和.sgf文件能保存这种局面。
computer-name = 电脑（{ $number }级）

## Import

import = 导入
import-field = 粘贴着法、链接或棋谱
import-example = h8 i9 g7
import-note = 也可以把文件拖到页面上。支持着法列表、.psq、.sgf、.rif、PlayOK棋谱以及gomocalc和renju-note的链接，最大256 MB。
assumed-rules = 棋谱未注明时采用的规则
open = 打开
choose-file = 选择文件
reading = 处理中…
add-all = 全部加入棋谱
games-added = { $count ->
    [0] 没有新棋谱，这些对局都已存在。
   *[other] 已添加{ $count }局。
}
games-left-out = { $note }有{ $count }局无法读取，已跳过。
cannot-be-read = 无法读取
file-is-unreadable = 浏览器无法读取该文件。
stopped-at-pass = 第{ $number }手是停着，本站不支持。棋谱只显示到该处。
read-too-large = 内容过大。上限为{ $megabytes } MB、{ $games }局。
read-no-game = 未找到对局。请提供着法列表、链接、备份，或psq、SGF、rif、PlayOK棋谱。
read-board-size = 该棋盘为{ $columns }×{ $rows }。本站只支持15×15的五子棋，不支持围棋或其他尺寸。
read-rules = 本站不支持“{ $name }”规则，只支持无禁手、标准和连珠。
read-setup = 初始局面有误：{ $fault }。
read-move = 第{ $number }手：{ $fault }。
read-move-after-foul = 第{ $number }手：黑方上一手是连珠规则的禁手，对局已经结束。
fault-unreadable = “{ $words }”不是坐标
fault-off-board = { $name }在棋盘之外
fault-taken = { $point }已有棋子
fault-game-over = 下{ $point }时对局已经结束
fault-out-of-turn = { $point }不符合落子顺序
fault-edited = 对局中途添加或移除了棋子
fault-cut-short = 棋谱不完整

## The list of games

games-title = 我的棋谱
games-note = 棋谱保存在本设备的这个浏览器中。备份包含棋谱、战绩、习题和设置。
games-unavailable = 存储空间被禁用或已满，无法保存或列出棋谱。
games-counted = { $count ->
    [0] 没有可显示的棋谱。
   *[other] 共{ $count }局。
}
games-shown = 第{ $first }至{ $last }局，共{ $total }局。
previous-page = 上一页
next-page = 下一页
filter-origin = 对局类型
filter-result = 结果
filter-name = 棋手姓名
any-origin = 全部对局
any-rules = 全部规则
any-result = 全部结果
by-link = 链接对弈
practice = 练习
imported = 导入的棋谱
assisted = 有辅助
level-as = { $number }级，你为{ $side }
move-count = { $count }手
past-result = { $verdict ->
    [win] 你赢了
    [loss] 你输了
    [draw] 和棋
    [black] 黑胜
    [white] 白胜
   *[open] 未下完
}
delete = 删除：{ $game }
confirm-delete = 永久删除
press-again-to-delete = 再按一次将永久删除此棋谱。
game-deleted = 棋谱已删除，战绩不变。
game-is-unreadable = 此棋谱已丢失、损坏，或来自更新的版本。
back-up = 备份
restore = 恢复
restore-note = 请选择备份文件。其中的棋谱和战绩会并入现有数据，不会重复；其中的设置会替换当前设置。
backup-made = 备份已下载，包含{ $count }局棋谱以及你的战绩和设置。
backup-lacks-games = { $note }其余对局无法读取，因此不在备份中。
backup-restored = 战绩和设置已恢复。{ $games }
games-not-stored = { $note }存储被禁用或已满，有 { $count } 局未能保存。
backup-is-newer = 此备份来自更新版本的网站。请联网刷新页面后重试。
backup-is-damaged = 此备份在第{ $line }行第{ $column }列处损坏或中断。未恢复任何内容。
backup-game-is-damaged = 此备份的第{ $number }局不符合规则，文件已损坏。未恢复任何内容。

## The coach: shapes and wins

shape-name = { $shape ->
    [broken-three] 跳活三
    [open-three] 活三
    [open-four] 活四
   *[four] 冲四
}
a-shape = { $shape ->
    [broken-three] 跳活三
    [open-three] 活三
    [open-four] 活四
   *[four] 冲四
}
foul-name = { $foul ->
    [overline] 长连
    [fours] 四四
   *[threes] 三三
}
made-five = 五连
made-threat = 制胜的威胁
made-two-fours = 双四
made-two-threes = 双三
win-at-once = { $side }下{ $key }即形成{ $shapes }
win-by-fours = { $side }可以连续冲四（VCF）取胜：从{ $first }开始，之后下{ $key }形成{ $shapes }
win-by-threats = { $side }可以连续进攻（VCT）取胜：从{ $first }开始，之后下{ $key }形成{ $shapes }
win-by-force = { $side }有必胜下法：从{ $first }开始，之后下{ $key }形成{ $shapes }
block-is-foul = { $attack }，而黑方不能挡在{ $point }，因为那是{ $foul }禁手。
the-line = 变化（{ $side }先）：{ $moves }。

## Hints

hint = 提示
no-hint-here = 对局中轮到你时才能使用提示。
hint-first-step = { $nudge }再按一次“提示”可显示位置。
look-five = 你现在就能连成五子。
look-shape = 找一手能形成{ $shapes }的棋。
look-win = { $fours ->
    [true] 找找连续冲四取胜的下法。
   *[false] 找找连续进攻取胜的下法。
}
look-block = 找出{ $side }的{ $shape }，这里必须应对。
look-danger = 留意{ $side }的威胁，不应就会输。
look-attack = 没有找到必胜下法。找一手有用的进攻吧。
look-quiet = 没有找到必胜下法。找一个能做棋或防守的点吧。
hint-five = 下{ $point }即可连成五子。
hint-wins = 下{ $point }形成{ $shapes }，必胜。
hint-starts-win = 从{ $point }开始可以必胜，之后下{ $key }形成{ $shapes }。
hint-blocks = 下{ $point }可以挡住{ $stones }的{ $shape }。
hint-block = 下{ $point }可以挡住一个成五点。
hint-stop = 下{ $point }可以化解{ $side }从{ $first }开始的必胜下法。
hint-resist = { $lost ->
    [true] 只要对方不出错，怎么下都会输。电脑认为{ $point }最顽强。
   *[false] 没有哪一手被证明能守住。电脑认为{ $point }最顽强。
}
hint-attack = 电脑推荐{ $point }，可形成{ $shapes }。这只是判断，未经证明。
hint-quiet = 电脑推荐{ $point }。这只是判断，未经证明。

## Review

review = 复盘
reviewing = 复盘中…
done = 完成
nothing-to-review = 没有可复盘的对局。
review-stopped = 复盘已停止，已有的结果会保留。
review-finished = { $count ->
    [0] 没有哪一手被证明是败着或错失胜机。
   *[other] 复盘完成，有{ $count }个关键点值得一看。
}
next-moment = 下个关键点
no-key-moment = 这里不是关键点。请先复盘，再转到一个关键点。
moment-title = { $verdict ->
    [fatal] 第{ $number }手：{ $side }{ $point }是败着
    [losing] 第{ $number }手：{ $side }{ $point }给了对方必胜机会
    [collapse] 第{ $number }手：{ $side }{ $point }加速了败局
    [missed] 第{ $number }手：{ $side }{ $point }错失胜机
   *[opinion] 第{ $number }手：{ $side }{ $point }是疑问手
}
already-lost = { $number ->
    [0] { $side }从一开始就已必败
   *[other] 第{ $number }手之后，{ $side }已经必败
}
no-move-to-blame = 也没有其他着法被证明能守住。
slip = 据电脑判断（未经证明），{ $point }使{ $side }的胜率从{ $before }%降到{ $after }%。电脑更推荐{ $better }。
played-foul = { $point }是黑方的禁手：形成了{ $foul }。
remedy-wins = 如果不下{ $played }而下{ $better }，{ $side }就能抢先获胜。
remedy-lasts = 如果不下{ $played }而下{ $better }，可以坚持更久。
remedy-plays-on = 如果下{ $better }，对局还能继续。
remedy-blocks = 如果不下{ $played }而下{ $better }，就能及时挡住{ $shape }。
remedy-other-end = { $stopped ->
    [true] 如果不挡{ $played }，而挡在活三另一端的{ $better }，就能化解。
   *[false] 不挡{ $played }，而挡在活三另一端的{ $better }，是更好的防守。
}
remedy-takes = { $stopped ->
    [true] 如果不下{ $played }，而抢先占住{ $better }，就能化解。
   *[false] 不下{ $played }，而抢先占住{ $better }，是更好的防守。
}
remedy-counters = { $stopped ->
    [true] 如果不下{ $played }而下{ $better }，抢先形成{ $shapes }，就能化解。
   *[false] 不下{ $played }而下{ $better }，抢先形成{ $shapes }，是更好的防守。
}
remedy-defends = { $stopped ->
    [true] 如果不下{ $played }而下{ $better }，就能化解。
   *[false] 与{ $played }相比，{ $better }是更好的防守。
}
escaped = 下了{ $played }之后，{ $side }下{ $reply }即可脱险。
proved-no-win = 下了{ $point }之后，{ $side }在{ $depth }步内无法靠连续冲四或连续进攻取胜。
common-mistake = 常见错误：{ $topic }
graph = 每一手的形势
graph-key = 上为黑优，下为白优。深色：已证明。浅色：电脑判断。
standing-proved = 已证明{ $side }必胜。
standing-opinion = 据电脑判断，{ $side }的胜率为{ $chance }%。
stretch = 第{ $first }至{ $last }手：{ $story }。
stretch-of-one = 第{ $number }手：{ $story }。
stretch-proved = 已证明{ $side }必胜
stretch-ahead = { $side }看来占优
stretch-even = 看来势均力敌

## Try again

try-again = 再试一次
show-answer = 显示答案
your-try = 你来试试
find-better = 为{ $side }找一手更好的棋。只要可行就算对。
try-works = 这手可行
try-fails = 这手不行
try-makes-five = { $point }可行：连成五子。
try-wins = { $point }可行：可以必胜。
try-holds = { $point }可行：{ $side }在{ $depth }步内无法靠连续冲四或连续进攻取胜。
try-lasts = { $point }可行：能坚持更久。
try-loses = 下{ $point }会输。{ $how }换个点试试。
try-lets-go = 下{ $point }会错失胜机：{ $side }会应在{ $reply }。换个点试试。
try-draws = 下{ $point }只能和棋。换个点试试。
try-doubtful = 未能证明{ $point }会输，但电脑认为它作用不大。换个点试试。
try-undecided = 无法证明{ $point }是对是错。换个点试试。

## Analysis

analyse = 分析
analysis = 分析
analysis-opened = 分析棋盘。你可以为双方落子，按“提示”播报最佳着法。
analysis-first = 摆子需要在分析棋盘上进行。输入“分析”即可打开。
best-moves-for = { $side }的最佳着法
best-move = { $point }，{ $prospect }。{ $line }
wins-in = { $moves }步胜
loses-in = { $moves }步负
chance = { $percent }%
then-line = 随后{ $moves }。
analysis-depth = { $depth ->
    [0] 胜负已经过证明，百分比只是电脑的判断。
   *[other] 深度{ $depth }。胜负已经过证明，百分比只是电脑的判断。
}
set-up-stones = 摆子
finish-set-up = 完成摆子
setting-up-stones = 选择一个点，放上或拿走{ $color }。
brush = 要放上或拿走的棋色
whose-move = 轮到哪方
clear-board = 清空棋盘
board-cleared = 棋盘已清空。
removed = { $point }现在是空点。
no-five-in-set-up = 摆出的局面中不能有五连。

## Puzzles

puzzle = 习题
daily-puzzle = 每日一题
puzzle-again = 复习题
puzzle-own = 来自你的对局
puzzles-failed = 无法加载习题，请检查网络连接。
no-such-puzzle = 该题的链接已损坏或不完整，已为你换了一题。
no-puzzle-here = 当前没有打开习题。
not-in-puzzles = 做题时不能使用此操作。
task-fours = { $moves ->
    [1] 一步取胜
   *[other] 连续冲四，{ $moves }步取胜
}
task-threats = 连续进攻，{ $moves }步取胜
task-stop = 阻止{ $side }获胜
task-win-rule = { $fours ->
    [true] 每一步都必须成四，直到连成五子。只要可行就算对。
   *[false] 每一步都必须成四，或像活三那样威胁以连续冲四取胜。成五也算一步。
}
task-stop-rule = { $fours ->
    [true] 让{ $side }在{ $moves }步内无法靠连续冲四取胜。
   *[false] 让{ $side }在{ $moves }步内无法靠连续冲四或连续进攻取胜。
}
motif = { $motif ->
    [four-three] 四三
    [threes] 双三
    [fours] 双四
    [foul] 黑方因禁手而不能挡的冲四
   *[line] 挡不住的连线
}
puzzle-hint-win = 设法做出{ $motif }。
puzzle-hint-stop = { $side }正想做出{ $motif }。
try-point = 试试{ $point }。
solution = 答案
next-puzzle = 下一题
solved = 已解出
already-solved = 这道题已解出。按“下一题”继续。
puzzle-restarted = 从头再来。{ $task }
puzzle-solved = { $won ->
    [true] { $point }连成五子。解题成功。
   *[false] { $point }化解了对方的杀棋。解题成功。
}
puzzle-continues = { $point }可行。{ $side }应在{ $reply }。请继续。
puzzle-no-threat = { $fours ->
    [true] { $point }没有成四，对方不必应。换个点试试。
   *[false] { $point }没有构成威胁。换个点试试。
}
puzzle-delays = { $point }只是拖延：{ $side }挡在{ $block }之后，你就防不住了。换个点试试。
puzzle-slower = { $point }也能赢，但步数更多。找找更快的下法，这次不算错。
puzzle-undecided = 无法证明{ $point }是对是错。换个点试试，这次不算错。
puzzle-about = 主题：{ $motif }。难度{ $rating }（电脑估算）。
rating-changed = { $up ->
    [true] 你的等级分上升{ $change }分，现为{ $rating }。
   *[false] 你的等级分下降{ $change }分，现为{ $rating }。
}
your-progress = 我的进度
puzzle-rating = 解题等级分
daily-streak = 连续天数
rating-plot = 近期等级分：从{ $first }到{ $last }，最低{ $low }，最高{ $high }。
own-puzzles = 我的失误（{ $count }）
no-own-puzzles = 复盘一局棋，其中错失的胜机和败着就会成为你的习题。

## Lessons

lessons = 课程
lesson-done = { $title } ✓
in-the-guide = 详见指南
lesson-title = { $id ->
   *[five] 五子连线
    [four] 挡住冲四
    [open-four] 活四
    [open-three] 活三
    [broken-three] 跳活三
    [four-three] 四三
    [which-end] 该挡哪一端
    [double-three] 双三
    [fours] 连续冲四（VCF）
    [threats] 连续进攻（VCT）
    [counter] 用冲四防守
    [fouls] 连珠的禁手
    [trap] 抓禁手
}
lesson-text = { $id ->
   *[five] 横、竖或斜向连成五子即可获胜。你执黑，请把这条线连成五子。
    [four] 只差一子就成五的棋形叫冲四，中间可以有空位。白方已有一个冲四，请占住它要成五的点。
    [open-four] 四子相连且两端畅通就是活四，对方挡不住。请把你的活三走成活四，再连成五子。
    [open-three] 三子相连且两端畅通就是活三，下一手能成活四。请紧贴一端，马上挡住白方的活三。
    [broken-three] 中间有空位的活三同样危险，在斜线上更难发现。请找出白方的跳活三并挡住它。
    [four-three] 在你两条线的交点上，一子可以同时形成冲四和活三。白方必须挡冲四，你就能靠活三获胜。
    [which-end] 挡哪一端都能防住活三，但另一端仍可冲四。请挡在白方接应棋子较多的一侧。
    [double-three] 一子可以同时形成两个活三，而白方只能挡一个。请找出你两个活二的交点。
    [fours] 冲四让白方别无选择，所以可以一个接一个地冲。先用一次冲四，补上做四三所需的那颗子。
    [threats] 活三同样能迫使对方应对。请走一个活三，同时为四三添上一子。
    [counter] 白方有两个活三。请在挡住其中一个的同时冲四：白方必须应，然后又轮到你。
    [fouls] 连珠规则下，黑方不能下三三、四四或长连。试试红叉处的K5，看看为什么不能下，再用允许的四三取胜。
    [trap] 你执白。H8是黑方的三三禁手。请下一个只能在H8挡住的冲四。
}

## The guide

guide-title = 玩法指南

guide-game = 基本玩法
guide-objective = 目标
guide-objective-text = 双方轮流落子，黑方先行。先在横、竖或斜向把自己的五颗棋子连成一线的一方获胜。棋子落下后不能移动，也不会被吃掉。不能停着；棋盘下满则为和棋。
guide-board = 棋盘
guide-board-text = 棋子下在15×15棋盘的交叉点上，边线也可以落子。各列从左到右为A至O，各行从下到上为1至15，所以中心点是H8。五个星位只用于定位。最后落下的棋子带有金色圆点。

guide-playing = 操作与模式
guide-modes = 模式
guide-modes-text = 你可以执黑或执白与电脑对弈，难度共八级；也可以和朋友共用一台设备。对局不计时。按“对局设置”可重新选择，按“新局”则沿用当前选择。
guide-pointer = 鼠标与触屏
guide-pointer-text = 点击交叉点即可落子。在小屏幕上，手指在棋盘上按住片刻会出现放大镜，滑动瞄准，松手落子。滑出棋盘即可取消。也可以在“设置”中开启点两次确认落子。
guide-keyboard = 键盘与屏幕阅读器
guide-keyboard-text = 按Tab键移到棋盘，用方向键移动金色光标，按回车或空格落子。U悔棋，N开始新局，M静音，问号键列出全部按键。也可以在“着法或命令”框中输入：h8是落子，“上一手”“线路 h8”“黑”“白”和“威胁”则会告诉你盘面上一眼能看到的情况。
guide-undo = 悔棋与认输
guide-undo-text = 悔棋可以一直退到开局，即使对局已经结束也可以，胜负记录会一并撤回。与电脑对弈时，电脑的应手会和你的那一手一起撤回。与电脑对弈且已落子后再开新局，视为认输，记一场负局。如果是误操作，请在再次落子前按“悔棋”。

guide-coach = 提示、复盘与分析
guide-coach-text = “提示”会告诉你该找什么，再按一次则显示位置。对局结束后，“复盘”会找出败着，在棋盘上用数字标出对方的取胜手顺，用绿圈标出更好的着法，并让你再试一次。着法列表上方的“分析”可以显示任意局面的最佳着法，也可以自己摆子。必胜的结论都经过证明，百分比只是电脑的判断。还可以在“设置”中标出三（点线）、四（实线）和制胜点（菱形）。用过这些帮助或悔过棋的对局会标为“有辅助”。

guide-rules = 规则
guide-freestyle = 无禁手
guide-freestyle-text = 双方都是连成五子或以上即获胜。建议从这里入门。
guide-standard = 标准
guide-standard-text = 只有恰好连成五子才算胜。长连可以下，但不算胜：图中黑方下H8会连成六子，对局继续。
guide-renju = 连珠
guide-renju-text = 先行的黑方必须恰好连成五子才算胜，并且不能一子同时形成两个活三（三三）、两个四（四四），也不能形成长连。成五的一手总是可以下；只有能不犯禁手地走成活四的三才算活三。禁手点标有红叉，如图中的H8。白方没有限制，还可以用黑方因禁手而不能挡的冲四取胜。
guide-swap2 = Swap2：公平的开局
guide-swap2-text = 一方先摆两颗黑子和一颗白子。另一方可以执黑、执白，或加摆黑白各一子后把选择权交回去。下一手轮到白方。就像一人切蛋糕、另一人先挑，把局面摆得均衡才最有利。各种规则都可以使用Swap2。

guide-threats = 威胁
guide-threats-text = 威胁就是对方必须应对的一手棋。同时制造两个威胁，就能赢棋。
guide-four = 冲四
guide-four-text = 只差一子就成五，中间可以有空位。除非白方能抢先成五，否则只能去挡，图中要挡在J8。
guide-open-four = 活四
guide-open-four-text = 四子相连且两端畅通。一子挡不住两端，所以除非对方能立即成五，活四必胜。
guide-open-three = 活三
guide-open-three-text = 三子相连，且有空间走成活四。应挡在一端，即F8或J8；但如果你自己有能取胜或有帮助的冲四，就先冲四。
guide-broken-three = 跳活三
guide-broken-three-text = 中间有一个空位的活三。填上空位就是活四，所以和活三一样紧急。可以挡在空位或任意一端。
guide-four-three = 四三
guide-four-three-text = 一子同时形成冲四和活三，如图中的H8。白方必须在I8挡冲四，随后活三就能走成活四。四三通常必胜，但要先看清对方挡的那一子：如果它让白方形成反四，或让白方能借冲四防住活三，进攻就可能失败。

guide-mistakes = 常见错误
guide-wrong-end = 挡错方向
guide-wrong-end-text = 两端都能挡住活三，但效果往往不同。白方挡在E8，放开了黑子较多的一侧，于是黑方下J8就能形成四三。挡在I8就可以避免。
guide-lone-four = 没有后续的冲四
guide-lone-four-text = 冲四能迫使对方应对，看似有力，却会用掉这条线，还送给对方一颗子。图中黑方I8一无所获，白方挡在J8反而形成了活三。把冲四留到有用的时候再走。
guide-broken-line = 忽视有空位的线
guide-broken-line-text = 中间有空位的线很容易看漏，斜线上尤其如此。黑方的F7、G8和I10看似零散，但下H9就成了活四。
guide-edge = 越下越靠边
guide-edge-text = 中央的一子可以参与20种五连，边线中点的一子只有8种，角上只有3种。边上的子仍可以沿边线成五，但能发挥作用的机会少得多。有选择时，请向开阔处发展。

guide-tips = 技巧
guide-tip-look = 每次落子前，先看一遍经过对手上一手的四条线。
guide-tip-twos = 进攻前先多做活二。你两条线的交点，就是将来形成双重威胁的地方。
guide-tip-block = 必须防守时，选择同时能发展自己棋形的点。
guide-tip-fours = 连续冲四让对手没有选择，所以可以一直算到底。防守之前，先看自己有没有连续冲四；放松之前，先看对手有没有。

guide-faq = 常见问题
faq-stats = 我的战绩和棋谱保存在哪里？
faq-stats-text = 保存在本设备的这个浏览器中。无需账号，也不会上传任何内容。清除网站数据会将它们删除，如需保留或转移，请在“棋谱”页面备份。“最快获胜”只计算你自己的步数。
faq-levels = 电脑有多强？
faq-levels-text = 1级会像初学者一样看漏棋。从3级起，电脑会应对每一个活三。1至7级在任何设备上棋力都相同，8级每手最多思考三秒。
faq-offline = 可以离线玩吗？
faq-offline-text = 可以。访问过一次后，所有功能都能离线使用，还可以通过浏览器把本站安装为应用。
faq-friend = 可以和异地的朋友下棋吗？
faq-friend-text = 可以。选择“双人对战”，再选“链接对弈”。落子后把链接发给朋友；对方打开链接、落子，再发回新链接。整局棋都保存在链接里。
faq-first-move = 黑方有优势吗？
faq-first-move-text = 有。如果双方都不出错，三种规则下都是黑方必胜，所以比赛会采用Swap2等开局规则。不过对大多数人来说，无论执黑执白，都是棋力高的一方获胜。
