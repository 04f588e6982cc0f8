# A model-made translation of en.ftl into Simplified Chinese.

## The page

site-name = 五子棋
title = 五子棋：在线下棋
title-puzzles = 习题 · 五子棋
title-games = 我的棋谱 · 五子棋
title-guide = 指南 · 五子棋
title-your-move = 轮到你了 · 五子棋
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
engine-failed = 电脑棋手停下了，或者没加载好。你的棋还在。
net-failed = 电脑棋手有一部分没加载好，暂时会弱一些。
archive-failed = 棋谱列表停下了，或者没加载好。别担心，你的棋谱都还在。
browser-too-old = 这个浏览器太旧，用不了电脑棋手、教练和习题。它们需要WebAssembly SIMD（Safari 16.4或更高版本）。你还是可以和朋友下。
language-failed = 这种语言没加载好。先用英语显示。
not-saving = 存储空间被禁用或满了，现在什么都存不下。你还是可以下棋。
data-set-aside = 有些数据损坏了，或者来自更新的版本。已经原样另存。

## Joining words

list = { $first }、{ $next }
both = { $first }和{ $last }
sentence = { $words }。
labelled = { $label }：{ $words }。
mid-sentence = { $words }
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
mark-symbol = { $symbol ->
   *[circle] 圆圈
    [cross] 叉号
    [square] 方块
    [triangle] 三角
}
mark-label = 标注为{ $label }
mark-branch = 有变化从这里开始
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
    [1] 小鸡
    [2] 兔子
    [3] 狐狸
    [4] 熊猫
    [5] 猫头鹰
    [6] 狼
    [7] 老虎
   *[8] 龙
}

## Setup

setup = 对局设置
opponent = 对手
vs-computer = 人机对战
two-players = 双人对战
online = 在线对战
you-play = 你的棋色
rules = 规则
opening-field = 开局
opening-free = 自由
opening-rule = { $rule ->
    [swap2] Swap2
    [swap] Swap
    [pro] Pro
    [taraguchi10] 塔拉山口-10
   *[soosyrv8] 索索夫-8
}
opening-summary = { $rule ->
    [swap2] 黑方先摆三子。另一方选颜色，或再加两子。
    [swap] 黑方先摆三子。另一方选颜色。
    [pro] 黑方第一子下在天元，第二子要远离天元。
    [taraguchi10] 比赛规则。前五手的每一手之后都可以交换棋色。
   *[soosyrv8] 比赛规则。有两次交换机会，第五手最多有八个打点可选。
}
play-fouls = 禁手点可以落子，下了就判负
named-opening = { $id ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
starting-resigns = 现在开始新局，正在下的这局就算认输。
start-game = 开始对局
options = 选项
levels = 级别
beaten = 已战胜
up-next = 下一位
level-line = { $number ->
    [1] 刚出壳，经常看漏。
    [2] 蹦蹦跳跳，有时看漏活三。
    [3] 从不漏看活三。
    [4] 能看出简短的杀棋。
    [5] 看得更远。
    [6] 能找到很长的连续冲四。
    [7] 几乎不放过任何失误。
   *[8] 全力以赴，远强于7级。
}
friend = 朋友
friend-line = 在这台设备上轮流下。
online-line = 发个链接就能下，不用注册。
five-in-a-row = 五子连珠
how-to-win = 横、竖、斜，先连成五子就赢。
learn-to-play = 学习怎么下
tap-the-board = 也可以直接落子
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
you = 你
player = 玩家 { $number }
played = 下在 { $point }
wins-in-a-row = { $count } 连胜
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
no-legal-point = 黑方没有地方可以下了。
result-card = 结果
you-beat = 你赢了{ $name }！
opponent-wins = { $name }赢了
next-opponent = 下一位对手：{ $name }
rematch = 再来一局
close-result = 关闭结果

## What happened

new-game-with = 新局开始。{ $rules }
you-are = 你是{ $side }。
resigned = 刚才那局算你输。按“悔棋”就能回去。
game-restored = 已回到你的对局。
you-placed = 你下{ $point }。
placed = { $side }{ $point }。
overline-does-not-win = 这里长连不算赢。要正好五子。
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
wait-for = 等一下，{ $side }还在想。
wait-for-computer = 等一下，电脑还在想。
computer-opens = 电脑先走，所以没有下{ $point }。
friends-turn = 轮到你的朋友了。把链接发给对方。
no-help-by-link = 现在不能用提示和分析。先和朋友下完这局吧。
game-in-progress = 你还有一局没下完。按“继续对局”，或按“开始对局”放弃它。
game-is-over = 对局已结束。
choose-first = 请先选择执黑或执白。
nothing-to-choose = 现在不能选这个。
nothing-to-undo = 没有可悔的棋。
nothing-to-redo = 没有可重做的棋。
no-such-point = 棋盘上没有{ $name }。请使用A至O和1至15。
no-such-row = 请指定1至15中的一行。
no-such-column = 请指定A至O中的一列。
not-understood = “{ $words }”不是坐标或命令。输入“帮助”查看列表。
type-something = 请输入坐标（如H8）或“帮助”。
no-stone-that-way = 那个方向没有棋子。

## Openings and passes

opening-propose = { $rule }：摆第{ $number }子（{ $color }），共3子。
opening-place = { $rule }：摆第{ $number }子（{ $color }）。
swap2-add = 加摆第{ $number }子（{ $color }），共2子。
keep-it-fair = 要摆得公平：对手可以选占优的一方。
on-the-centre = 要下在H8。
inside-square = 要下在{ $from }至{ $to }的{ $width }×{ $width }方框内。
outside-square = 要下在{ $from }至{ $to }的方框之外。
opening-may-swap = 也可以交换棋色。
opening-may-offer = 也可以给出十个第五手打点。
opening-declare = 黑方第五手要给出几个打点？请从1到8中选。越多黑方越难下，但对手随后可以交换。
opening-offer = 给出黑方第五手的第{ $number }个打点，共{ $count }个。白方会选最弱的一个。
opening-offers = 已有打点：{ $points }。
opening-pick = 选出对黑方最不利的打点。然后下白方的一手。
opening-advice = 电脑会选：{ $turns }。
swap2-choose = 请选择执黑、执白，或加摆两子后让对手选择。下一手轮到白方。
choose-color = 请选择执黑或执白。下一手轮到白方。
computer-opening = { $rule }：轮到电脑。
computer-chooses = 电脑正在选择棋色。
white-chooses = 白方选择
swap-colors = 交换
offer-ten = 十打点
swapped = 交换。
declared = 黑方第五手要给出{ $count }个打点。
offered = 已给出打点{ $point }。
picked = 白方为黑方选了{ $point }。
not-there = 不能下在{ $point }。
not-offered = { $point }不是打点。请从带数字的棋子中选一个。
offered-already = { $point }已经是打点了。“悔棋”可以撤回打点。
offer-is-symmetric = { $point }和{ $offer }是同一手棋：把这四颗子旋转或翻转，一个就变成另一个。请换一个打点。
declare-first = 请从1到8中选一个数。
mark-square = { $allowed ->
    [true] 可以落子
   *[false] 不能落子
}
mark-offer = 打点
by-opening = 按开局
pass = 停一手
passed = { $side }停一手。
the-pass = 停一手
both-passed = 双方都停了一手。
no-pass = 只有在连珠规则下，开局结束后才能停一手。
for-player = 玩家{ $number }。{ $task }
take-black = 执黑
take-white = 执白
add-two = 加两子
took-color = { $who ->
    [you] 你选择了{ $taken }。
    [friend] 你的朋友选择了{ $taken }。你是{ $left }。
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
command-swap = 交换
command-declare = 打点
command-pass = 停一手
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
command-time = 时间
command-resign = 认输
command-draw = 求和
command-accept = 同意
command-decline = 拒绝
command-note = 注释
command-title = 标题
command-circle = 圆圈
command-cross = 叉号
command-square = 方块
command-triangle = 三角
command-label = 标注
command-unmark = 擦除
command-promote = 主线
command-delete = 删除
command-rotate = 旋转
command-mirror = 翻转
command-variations = 变化
command-tree = 棋谱树
command-show = 演示
command-keep = 保留
command-numbers = 手数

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
    P = 播报双方的剩余时间 |
    H = 提示。分析时播报最佳着法 |
    K = 复盘中的下一个关键点 |
    V = 分析时转到棋谱树 |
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
    执黑、执白、加子 = Swap和Swap2的选项 |
    交换、打点 3、打点 10 = 交换棋色、指定第五手的打点数。输入坐标即可给出或选择打点 |
    停一手 = 这一手不下，仅限连珠 |
    复盘、关键、重试、答案 = 复盘本局、转到下一个关键点、在该处另试一手、播报答案 |
    分析、完成 = 打开分析棋盘、退出分析或复盘 |
    黑 h8、白 h8、移除 h8、清空、轮到 白 = 在分析棋盘上摆子 |
    答案、重试、前进 = 做题时：显示答案、从头再来、转到下一题 |
    提示、悔棋、重做、新局、静音 = 与同名按钮相同
help-online = 在线对战的命令
help-online-commands =
    时间 = 双方的剩余时间 |
    求和、悔棋 = 提议和棋、请求悔棋 |
    同意、拒绝 = 回答当前的询问 |
    认输 = 放弃这局。要输入两次 |
    新局 = 对局结束后，邀请对方再来一局
help-tree = 棋谱树中的按键
help-tree-keys =
    上、下方向键 = 上一手、下一手 |
    右方向键 = 展开这一手的变化，或进入变化 |
    左方向键 = 收起变化，或退出变化 |
    Home、End = 开头、列出的最后一手 |
    Delete = 删除这一手及之后的全部着法 |
    Esc = 转到棋盘
help-study = 分析棋盘上的命令
help-study-commands =
    变化、棋谱树 = 播报这里的注释、标记和后续着法。转到棋谱树 |
    主线、删除 = 把这个变化设为主线。删除这一手及之后的全部着法 |
    注释 黑方占优 = 给这一手写注释 |
    标题 我的开局 = 给研究起名 |
    圆圈 h8、叉号 h8、方块 h8、三角 h8 = 标记一个点 |
    标注 h8 A、擦除 h8 = 在点上写字。去掉该点的标记 |
    演示 1、保留 = 演示一个最佳变化。把它保留下来 |
    旋转、翻转、手数 = 旋转棋盘、翻转棋盘、在棋子上显示手数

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
setting-commands = 始终显示命令输入框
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
reset-stats = 重置战绩
reset-stats-question = 要重置战绩吗？
reset-stats-warning = 两种模式的战绩都会清零，不能恢复。保存的棋谱还在。
reset = 重置
stats-were-reset = 战绩已重置。

## Replay and study

moves = 着法
step-first = 开头
step-back = 上一步
step-forward = 下一步
step-last = 末尾
at-the-start = 对局开始时的局面。
at-move = 第{ $number }手，共{ $total }手：{ $side }{ $point }。
try-another-line = 试下其他变化
play-on = 与电脑接着下
computer-level = 电脑：{ $level }
step-back-first = 棋到这里已经下完了。先退一步吧。
practice-started = 从这里开始练习。
studying-practice = 练习：这局不算进战绩。
studying-record = 这是保存的棋谱。一步步看，或者落子试试你的想法。
back-to-your-game = 返回我的对局
game-opened = 已打开{ $rules }规则的对局，共{ $moves }手。
close-study = 返回对局设置
players = { $black } 对 { $white }
unknown-player = 未署名棋手

## Games by link

play-by-link = 链接对弈
link-make-your-move = 请先落子，再把新链接发给朋友。
link-your-turn = 正在用链接和朋友对弈？请为{ $side }落子，再把新链接发回去。
link-send-now = 把新链接发给朋友吧。对方会再发一个回来。
link-game-over = 这局下完了。把链接发给朋友看看结果吧。
send-link = 发送链接
link-is-broken = 此链接已损坏。{ $why }
open-sound-part = 打开前{ $moves }手

## Clocks

clock-field = 用时
clock-none = 不限
no-clock = 不限时
minutes = { $minutes }分钟
clock-terms = { $minutes }分钟 + { $seconds }秒
increment-note = 每下一手加{ $seconds }秒。
clock-of = { $side }的棋钟
time-left = { $side }：{ $minutes }分{ $seconds }秒。
low-time = 还剩{ $seconds }秒。
out-of-time = { $side }超时了。
side-resigned = { $side }认输了。
draw-agreed = 双方同意和棋。

## Online: before the game

play-online = 在线对战
your-name = 你的名字（选填）
waiting-for-friend = 等待朋友
waiting-for-friend-note = 把这个链接发给朋友。对方一加入就开始。
qr-code = 邀请链接的二维码
scan-this = 朋友就在身边？让对方扫码吧。
invite-link = 邀请链接
copy = 复制
cancel-invite = 取消邀请
you-play-as = 你是{ $side }
invites-you = { $name }邀请你下一局
invited-note = 连成五子就赢。
join = 加入
not-now = 以后再说
joining-note = 你已加入。对方一打开页面就开始。
looking-for-game = 正在查找对局
game-not-found = 还没找到。朋友可能不在线，或者邀请已超过30天。
invite-cancelled = 邀请已取消
ask-for-new-link = 请朋友发个新链接吧。
broken-invite = 邀请已损坏
invite-cut-short = 链接不完整，或者输错了。请朋友再发一次吧。
invite-bad-relay = 里面的中继服务器地址不是WebSocket地址。
invite-too-long = 正常的邀请不会这么长。
no-relay = 没有可用的中继服务器
none-listed = 在线对战需要中继服务器，但本站没有提供。可以在“设置”中添加，或者每下一手发一个新链接。
list-unreachable = 本站的中继服务器列表没加载好。请检查网络，或者每下一手发一个新链接。
list-unreadable = 本站的relays.json不是WebSocket地址列表。请告诉站长，或者每下一手发一个新链接。
unlisted-relay = 这局用的是其他中继服务器
unlisted-relay-note = 链接指定的{ $hosts }不在本站的列表中。中继服务器能看到你的IP地址，但看不到着法和名字。
connect = 连接
own-relay = 自定义中继服务器
own-relay-note = Nostr中继服务器的地址，以wss://开头。你的邀请会同时使用它和本站的中继服务器。
no-relay-address = 这不是中继服务器的地址，所以没有保存。地址要以wss://或ws://开头。

## Online: the game. $name is a name that a player typed, or the word for a friend.

connected = 已连接
connecting = 连接中…
reconnecting = 重连中
connected-again = 已重新连接。
connection-lost = { $sent ->
    [true] 连接断了。你的棋还在。
   *[false] 连接断了。你这一手还在，但还没发出去。
}
relay-unreachable = 连不上中继服务器，正在重试。
relay-refused = 还没发出去，正在重试。中继服务器回复：{ $words }
move-sent = { $sent ->
    [true] 着法已发送。
   *[false] 正在发送着法…
}
log-ignored = 已忽略这局的一条消息。{ $why }
log-badly-signed = 它的签名不对。
log-too-long = 它太长了。
log-unreadable = 它损坏了，或者来自更新的版本。
log-rewritten = 它改动了已经下过的棋。
log-illegal = 里面有不合规则的着法。
playing-online = 在线对战，对手是{ $name }。
watching = 双方都已入座，你正在观战。
only-watching = 只有对局双方才能这样做。
only-online = 这只能在在线对战中使用。
looking-back = 你在看之前的局面。回到最后一手才能落子。
nothing-to-answer = 现在没有要回答的询问。
asked-already = 已经问过了。等对方回答，或者等到下一手吧。
invite-is-full = 这个邀请的记录已满。想接着下，请开新局。
offer-draw = 求和
resign = 认输
really-resign = 这局要认输吗？
yes-resign = 认输
accept = 同意
decline = 拒绝
accept-or-decline = 同意还是拒绝？
type-accept = 按钮在棋盘之后，也可以输入“同意”。
friend-offers = { $offer ->
    [draw] { $name }提议和棋。
   *[takeback] { $name }请求悔一步棋。
}
you-offered = { $offer ->
    [draw] 你已提议和棋。
   *[takeback] 你已请求悔棋。
}
friend-declined = { $offer ->
    [draw] { $name }不同意和棋。
   *[takeback] { $name }不同意悔棋。
}
you-declined = 你已拒绝。
friend-is-out-of-time = { $name }已超时，也没有回应。你可以再等等，或者结束这局。
claim-the-win = 判我获胜
friend-wants-rematch = { $name }想再来一局。
you-asked-for-rematch = 你已邀请对方再来一局。
points-of = { $name } { $points }
not-started = 未开始
their-move = 轮到对方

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
copy-failed = 浏览器不让复制。你可以自己选中链接，或者下载文件。
address-is-link = 浏览器不让复制。直接发本页的网址吧。
downloaded = 已下载{ $name }。
needs-sgf = 这局从摆好的棋子开始。请用链接或.sgf文件保存。
lib-needs-empty-board = .lib文件不能从摆好的棋子开始。请用链接或.sgf文件保存。
share-study = .sgf文件包含整份研究。.lib文件包含着法、注释、标注和一种标记，但没有规则、姓名和标题。着法和.psq文件只包含当前变化。
study-too-long = 这份研究太大，链接放不下，所以链接里只有棋盘上的着法。请改发.sgf文件。
computer-name = 电脑（{ $number }级）

## Import

import = 导入
import-field = 粘贴着法、链接或棋谱
import-example = h8 i9 g7
import-note = 也可以把文件拖到页面上。支持着法列表、RenLib棋谱库、.sgf、.psq、.rif、PlayOK棋谱等，最大256 MB。带变化或注释的会作为研究打开。
assumed-rules = 棋谱未注明时采用的规则
open = 打开
choose-file = 选择文件
reading = 处理中…
add-all = 全部加入棋谱
games-added = { $count ->
    [0] 没有新棋谱。这些你都有了。
   *[other] 已添加{ $count }局。
}
games-left-out = { $note }有{ $count }局无法读取，已跳过。
games-cut = { $note }有{ $count }局含不合规则的着法，相应变化只到那里为止。
reading-stopped = 已停止。已经添加的对局还在“棋谱”里。
lines-cut = { $count ->
    [1] 有1个变化没能完整保留。它停在“{ $moves }”之后：{ $why }。
   *[other] 有{ $count }个变化没能完整保留。第一个停在“{ $moves }”之后：{ $why }。
}
cannot-be-read = 无法读取
file-is-unreadable = 浏览器无法读取该文件。
read-too-large = 太大了。最多能打开{ $megabytes } MB、{ $games }局，单个棋谱库最多{ $moves }手。
read-no-game = 没找到棋谱。试试着法列表、链接、备份，或RenLib、SGF、psq、rif、PlayOK文件。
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
filter-name = 棋手或标题
any-origin = 全部对局
any-rules = 全部规则
any-result = 全部结果
by-link = 链接对弈
practice = 练习
imported = 导入的棋谱
assisted = 有辅助
versus = 对 { $name }
resume = 继续
cut-at-pass = 到停一手为止
chip-all = 全部
chip-won = 胜
chip-lost = 负
chip-friends = 朋友
chip-studies = 研究
study = 研究
more-filters = 更多筛选
first-game-here = 你的第一局会出现在这里
play-a-game = 下一局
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
restore-note = 选一个备份文件。里面的棋谱和战绩会加进来，不会重复。你的设置会换成备份里的。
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
made-threat = 制胜的一击
made-two-fours = 双四
made-two-threes = 双三
win-at-once = { $side }下{ $key }即形成{ $shapes }
win-by-fours = { $side }可以连续冲四取胜。先下{ $first }。之后下{ $key }形成{ $shapes }
win-by-threats = { $side }可以连续进攻取胜。先下{ $first }。之后下{ $key }形成{ $shapes }
win-by-force = { $side }有必胜的下法。先下{ $first }。之后下{ $key }形成{ $shapes }
block-is-foul = { $attack }。黑方不能挡在{ $point }。那是{ $foul }禁手。
the-line = { $side }先下：{ $moves }。

## Hints

hint = 提示
no-hint-here = 下棋时轮到你，就可以看提示。
hint-first-step = { $nudge }再按“提示”看位置。
look-five = 你现在就能连成五子。
look-shape = 有一手棋能形成{ $shapes }。
look-win = { $fours ->
    [true] 你可以连续冲四取胜。
   *[false] 你可以连续进攻取胜。
}
look-block = 小心{ $side }的{ $shape }！
look-danger = 小心！不防的话，{ $side }就要赢了。
look-attack = 还没看到必胜的下法。找一手有用的进攻吧。
look-quiet = 还没看到必胜的下法。做做棋，或者挡一挡。
hint-five = 下{ $point }就连成五子了。
hint-wins = 下{ $point }形成{ $shapes }。赢定了！
hint-starts-win = 从{ $point }开始就能必胜。之后下{ $key }形成{ $shapes }。
hint-blocks = 下{ $point }可以挡住{ $stones }的{ $shape }。
hint-block = 下{ $point }可以挡住一个成五点。
hint-stop = 下{ $point }可以化解{ $side }从{ $first }开始的必胜下法。
hint-resist = { $lost ->
    [true] 对手不出错，你就会输。电脑会试试{ $point }。
   *[false] 电脑没找到一定能守住的棋。它会试试{ $point }。
}
hint-take = 电脑会选{ $side }。这只是它的看法。
hint-attack = 电脑喜欢{ $point }，能形成{ $shapes }。这只是它的看法。
hint-quiet = 电脑喜欢{ $point }。这只是它的看法。

## Review

review = 复盘
reviewing = 复盘中…
done = 完成
nothing-to-review = 没有可复盘的对局。
review-stopped = 复盘停下了。已经找到的还能看。
review-finished = { $count ->
    [0] 复盘完成。没找到明显的失误。
   *[other] 复盘完成。你有{ $count }个关键点可以看。
}
next-moment = 下一处
no-key-moment = 这里不是关键点。复盘一局来找找吧。
moment-count = 关键点{ $number }/{ $count }
moment-move = 第{ $number }手，{ $side }
case-title = { $kind ->
    [five] 你本来能连成五子
    [win] 你本来有必胜的下法
    [four] 你没挡住对方的四
    [three] 你没挡住对方的三
    [foul] 你下了禁手
    [end] 你挡错了一端
    [threat] 你漏看了一个威胁
    [turn] 这里是转折点
   *[opinion] 这手值得想一想
}
ask-five = 你在一条线上已有四子（{ $stones }），却下了{ $played }。下哪里能连成五子？
ask-win = 你本来能在{ $moves }步内取胜，却下了{ $played }。能找到第一步吗？
ask-block = { $side }有{ $shape }（{ $stones }）。你下的{ $played }没挡住它。该挡在哪里？
ask-other-end = { $side }有{ $shape }（{ $stones }）。你下的{ $played }挡住了它，却让{ $side }有了别的赢法。能找到更好的挡法吗？
ask-losing = 你下了{ $played }之后，{ $side }在{ $moves }步内必胜。
ask-threat = 你下的{ $played }让{ $side }能形成{ $shapes }，并在{ $moves }步内取胜。
ask-stop = 能看出在哪里，并防住它吗？
ask-weak = 电脑觉得{ $played }不是这里最好的一手。
ask-better = 能找到更好的一手吗？
played-foul = { $point }是黑方的禁手：形成了{ $foul }。
answer-play = 下在{ $point }
answer-block = 挡在{ $point }
answer-holds = 这样就守住了，对局继续。
answer-opinion = 电脑觉得这样更好，但它不能确定。
answer-hard = 这样能挡住速胜，但电脑认为局面仍然困难。
answer-lasts = { $side }还是能赢，但要多花几步。
answer-after = 下{ $played }的问题在于：{ $how }
remedy-takes = { $point }抢先占住了{ $side }需要的点。
remedy-counters = 下{ $point }形成{ $shapes }，{ $side }必须应对。
remedy-forestalls = { $point }抢先占住了{ $side }可以做成{ $shape }的点。
remedy-defends = 下{ $point }能妨碍{ $side }的进攻。
praise-title = { $point }是制胜的一手
praise-words = 好棋！从这手开始，{ $moves }步内必胜。
common-mistake = 常见错误：{ $topic }
graph = 每一手的形势
graph-key = 上是黑方，下是白方。深色：必胜。浅色：估计。
standing-proved = { $side }有必胜的下法。
standing-opinion = 电脑觉得{ $side }有{ $chance }%的机会赢。
stretch = 第{ $first }至{ $last }手：{ $story }。
stretch-of-one = 第{ $number }手：{ $story }。
stretch-proved = { $side }必胜
stretch-ahead = { $side }看来占优
stretch-even = 看来势均力敌

## Try again

try-again = 再试一次
show-me = 看答案
your-try = 你来试试
find-better = 帮{ $side }找一手更好的棋。管用就算对。
try-works = 这手对了
try-fails = 不是这手
try-makes-five = { $point }对了。连成五子！
try-wins = { $point }对了。赢定了！
try-holds = { $point }对了。
try-no-five = 下{ $point }连不成五子。换个点试试。
try-lasts = { $point }对了。这样你能撑得更久。
try-loses = 下{ $point }会输。{ $how }换个点试试。
try-lets-go = 下{ $point }就错过了赢棋。{ $side }会应在{ $reply }。换个点试试。
try-draws = 下{ $point }只能和棋。换个点试试。
try-doubtful = { $point }不一定会输，但电脑觉得它太软。换个点试试。
try-undecided = 电脑算不清{ $point }行不行。换个点试试。

## Analysis

analyse = 分析
analysis = 分析
analysis-opened = 这是分析棋盘。黑白都由你下。按“提示”听最佳着法。
analysis-first = 这要在分析棋盘上进行。输入“分析”即可打开。
best-moves-for = { $side }的最佳着法
best-move = { $point }，{ $prospect }。{ $line }
wins-in = { $moves }步胜
loses-in = { $moves }步负
chance = { $percent }%
then-line = 随后{ $moves }。
analysis-depth = { $depth ->
    [0] 胜负是确定的。百分比只是估计。
   *[other] 深度{ $depth }。胜负是确定的。百分比只是估计。
}
set-up-stones = 摆子
finish-set-up = 完成摆子
setting-up-stones = 选择一个点，放上或拿走{ $color }。
brush = 要放上或拿走的棋色
whose-move = 轮到哪方
clear-board = 清空棋盘
board-cleared = 棋盘已清空。
removed = { $point }现在是空点。
no-five-in-set-up = 摆子时不能摆出五连。
rules-end-a-line = 换成那种规则，这份研究里有个变化会提前结束。请先删除那个变化。
chance-of = { $side } { $percent }%
keep-line = 保留变化
no-such-line = 电脑还没有算出这个变化。输入“提示”听最佳着法。
line-kept = 这个变化已加入棋谱树。
undone = 已撤回。
redone = 已重做。
new-study = 已开始一份新研究。上一份在“棋谱”里，按“悔棋”就能回去。

## The tree of moves

variations = 变化
tree-start = 开头
tree-move = 第{ $number }手，{ $side }{ $point }
tree-variation = { $name }，变化
next-moves = 下一手：{ $points }。
line-ends = 这个变化到此结束。
note-field = 注释
note-example = 写下对这个局面的想法
note-is = 注释：{ $note }
note-saved = 注释已保存。
title-field = 标题
title-example = 给这份研究起个名字
title-saved = 标题已保存。
saves-itself = 会随时自动保存到“棋谱”。
make-main-line = 设为主线
made-main-line = 这个变化现在是主线了。
delete-branch = 删除分支
branch-deleted = 分支已删除。按“悔棋”就能恢复。
no-move-to-delete = 请先转到某一手。开头不能删除。
rotate = 旋转
rotated = 已顺时针旋转90度。
mirror = 翻转
mirrored = 已左右翻转。
study-tools = 研究工具
mark-points = 添加标记
finish-marking = 完成标记
marking-points = 选择一个点，加上或去掉标记。
mark-to-draw = 要画的标记
brush-letter = 字母
marked = { $point }：{ $mark }。
unmarked = { $point }没有标记。
play-on-from-here = 从这里接着下

## Games with this position

games-with-position = 有此局面的对局
no-game-reached = 你的棋谱里没有出现过这个局面。
games-reached = 有{ $count }局出现过此局面，旋转、翻转或着法顺序不同的也算在内。
column-next = 下一手
column-games = 局数
column-score = { $side }得分率
more-games = 显示更多对局

## Puzzles

puzzle = 习题
daily-puzzle = 每日一题
puzzle-again = 复习题
puzzle-own = 来自你的对局
puzzles-failed = 习题没加载好。看看网络连上了没有。
no-such-puzzle = 这道题的链接坏了或不完整。给你换了一题。
no-puzzle-here = 当前没有打开习题。
not-in-puzzles = 做题时不能这样做。
task-fours = { $moves ->
    [1] 一步取胜
   *[other] 连续冲四，{ $moves }步取胜
}
task-threats = 连续进攻，{ $moves }步取胜
task-stop = 阻止{ $side }获胜
task-win-rule = { $fours ->
    [true] 每一步都要成四，直到连成五子。能赢就算对。
   *[false] 每一步都要成四，或者准备好连续冲四取胜。活三就可以。成五也算一步。
}
task-stop-rule = { $fours ->
    [true] 别让{ $side }在{ $moves }步内靠连续冲四取胜。
   *[false] 别让{ $side }在{ $moves }步内靠连续冲四或进攻取胜。
}
motif = { $motif ->
    [four-three] 四三
    [threes] 双三
    [fours] 双四
    [foul] 黑方因禁手而不能挡的冲四
   *[line] 挡不住的连线
}
puzzle-hint-win = 想办法做出{ $motif }。
puzzle-hint-stop = { $side }正想做出{ $motif }。
try-point = 试试{ $point }。
solution = 答案
next-puzzle = 下一题
solved = 已解出
already-solved = 这题你已经做对了。按“下一题”继续。
puzzle-restarted = 从头再来。{ $task }
puzzle-solved = { $won ->
    [true] { $point }连成五子。做对了！
   *[false] { $point }防住了。做对了！
}
puzzle-continues = { $point }是好棋。{ $side }应在{ $reply }。继续！
puzzle-no-threat = { $fours ->
    [true] { $point }没有成四。换个点试试。
   *[false] { $point }没有威胁。换个点试试。
}
puzzle-delays = { $point }只能拖一拖。{ $side }挡在{ $block }，还是会赢。换个点试试。
puzzle-slower = { $point }也能赢，不过还有更快的。再试试，这次不算错。
puzzle-undecided = 电脑算不清{ $point }行不行。再试试，这次不算错。
puzzle-about = 主题：{ $motif }。难度：大约{ $rating }。
rating-changed = { $up ->
    [true] 你的等级分涨了{ $change }分，现在是{ $rating }。
   *[false] 你的等级分降了{ $change }分，现在是{ $rating }。
}
your-progress = 我的进度
puzzle-rating = 解题等级分
daily-streak = { $days ->
    [0] 做对这题，开始连续打卡
   *[other] 已连续{ $days }天
}
daily-done = 今天的题做对了。明天还有新题。
solve = 做题
continue-puzzles = 适合你的下一题
all-puzzles = 全部习题
rating-now = 等级分{ $rating }（{ $change }）
hint-costs-rating = 这会扣等级分。
help-costs-rating = 下错、看第二次提示或看答案，都会扣等级分。
themes = 主题
theme-name = { $theme ->
   *[four-three] 四三
    [threes] 双三
    [fours] 连续冲四
    [defence] 防守
    [quiet] 先做棋
    [foul] 连珠的禁手
}
own-puzzles-rest = 你的失误都练完了。它们还会再出现，直到你记牢为止。
rating-plot = 近期等级分：从{ $first }到{ $last }，最低{ $low }，最高{ $high }。
own-puzzles = 我的失误（{ $count }）
no-own-puzzles = 复盘一局吧。错过的赢棋和败着会变成你的习题。

## Lessons

lessons = 课程
lessons-done = 已完成{ $done }/{ $count }
course-finished = 这是最后一课。去做做习题，或者下一局棋吧。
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
    [fours] 连续冲四
    [threats] 连续进攻
    [counter] 用冲四防守
    [fouls] 连珠的禁手
    [trap] 抓禁手
}
lesson-text = { $id ->
   *[five] 横着、竖着或斜着连成五子就赢。你执黑。把这条线连完吧！
    [four] 冲四只差一子就成五。中间可以有空位。白方有一个冲四。快挡住！
    [open-four] 四子相连、两头都空，就是活四。谁也挡不住。把你的活三变成活四，再连成五子。
    [open-three] 活三的两头都是空的。下一步它就能变成活四。快紧贴一头，挡住白方的活三。
    [broken-three] 跳活三中间有空位，一样危险。它在斜线上很会藏。找出白方的跳活三，挡住它。
    [four-three] 找找你的两条线在哪里交叉。用一子同时做出冲四和活三。白方去挡冲四，你就靠活三赢。
    [which-end] 活三挡哪头都行。不过另一头还能冲四。挡在白子多的那一边。
    [double-three] 一子可以做出两个活三。白方只能挡一个。找找你的两个活二在哪里交叉。
    [fours] 每次冲四白方都得挡，然后又轮到你。先冲一个四，为四三做准备。
    [threats] 活三也是白方必须挡的。做一个活三，为四三做准备。
    [counter] 白方有两个活三。挡住一个，同时冲四。白方必须应，然后又轮到你。
    [fouls] 连珠里，黑方不能下三三、四四和长连。点点K5的红叉，看看为什么。再用四三取胜。四三不是禁手。
    [trap] 你执白。H8是三三禁手，黑方不能下。冲一个只能在H8挡的四。
}

## The guide

guide-title = 玩法指南

guide-game = 基本玩法
guide-objective = 怎样算赢
guide-objective-text = 把你的五颗棋子连成一线就赢：横着、竖着、斜着都行。两人轮流下，黑方先走。棋子不能移动，也不会被吃掉。轮到你就必须下。棋盘下满就是和棋。
guide-board = 棋盘
guide-board-text = 把棋子下在线的交叉点上。边线也可以。从左到右是A到O列。从下到上是1到15行。所以正中间是H8。五个星位只是帮你认位置。最新的棋子上有个金色圆点。

guide-playing = 在这里下棋
guide-modes = 认认路
guide-modes-text = 标签栏里有“对弈”“习题”“分析”“棋谱”和“指南”。在“对弈”里，从八位对手中选一位，或者和朋友共用一台设备。棋色、规则、开局和用时都在“选项”里。棋盘下面有“悔棋”“提示”“新局”和“静音”。下完后，一张卡片会告诉你谁赢了。你可以再来一局、复盘或分享。
guide-pointer = 鼠标与触屏
guide-pointer-text = 点一下交叉点就能落子。屏幕小的话，按住棋盘会出现放大镜。滑动瞄准，松手落子。改主意了？滑出棋盘就行。你也可以在“设置”里改成点两次才落子。
guide-keyboard = 键盘与屏幕阅读器
guide-keyboard-text = 按Tab键来到棋盘，用方向键移动光标。按回车或空格落子。U是悔棋，N是新局，M是静音。问号键会列出全部按键。你也可以打字。用Tab键移到“着法或命令”框，或在棋盘上按I，它就会出现。也可以在“设置”里让它一直显示。输入h8就能落子。输入“上一手”“线路 h8”“黑”“白”或“威胁”，就能听到棋盘上的情况。
guide-undo = 悔棋与认输
guide-undo-text = “悔棋”会撤回你的一手，连同电脑的应手。你可以一直退到开局。下完了也能悔棋，胜负会一起撤回。和电脑下棋时已经落了子？那么再开一局就算你输。如果是不小心按的，在落子前按“悔棋”就好。

guide-coach = 提示、复盘与分析
guide-coach-text = 想不出来？“提示”会告诉你该找什么。再按一次就能看到位置。下完后，“复盘”会挑出最多三个值得学习的关键点。试着找一手更好的棋，或者按“看答案”。绿圈会标出这一手，带数字的棋子标出怎么赢。“分析”能给出任何局面的最佳着法，还能让你摆子。它找到的必胜是确定的。百分比只是电脑的估计。“设置”里还能标出三（点线）、四（实线）和制胜点（菱形）。下棋时用了这些帮助或悔了棋，这局会标为“有辅助”。

guide-study = 研究
guide-study-text = 在分析棋盘上，从任何局面下任何一手，都会添加一个变化。原有的内容不会被覆盖，“悔棋”能撤回任何改动。你可以写注释、加标记，再给研究起个标题。它会自动保存到“棋谱”里。点一个最佳着法就能看它的变化，按“保留变化”就能加进来。“导入”能打开RenLib棋谱库和SGF文件，变化和注释都在。“分享”能导出这两种文件。

guide-rules = 规则
guide-freestyle = 无禁手
guide-freestyle-text = 双方都是连成五子或更多就赢。先从这个玩起吧。
guide-standard = 标准
guide-standard-text = 要正好五子才算赢。长连可以下，但不算赢。图中黑方下H8会连成六子。棋还要接着下。
guide-renju = 连珠
guide-renju-text = 黑方先走，所以要多守几条规矩。黑方要正好五子才算赢。黑方不能一手做出两个活三（三三）、两个四（四四），也不能连成六子或更多（长连）。这些叫禁手。禁手点有红叉，比如图中的H8。成五总是可以的。不犯禁手就能变成活四的三，才算活三。白方没有禁手。白方还能冲一个黑方不能挡的四来赢棋。
guide-passes = 停一手和禁手
guide-passes-text = 在连珠里，开局结束后可以不落子，停一手。双方接连停一手就是和棋。本站会标出黑方的禁手点，不让你下在那里。比赛中可没人提醒，下了禁手就输。你也可以这样下：在“选项”里设置。

guide-openings = 公平的开局
guide-openings-text = 高手对弈时，先走的一方优势很大。开局规则能让双方扯平。在“选项”里选一种。棋盘会告诉你每一步该做什么，“提示”也会给你建议。
guide-swap2 = Swap2
guide-swap2-text = 就像分蛋糕：一个人切，另一个人挑。一方先摆两颗黑子和一颗白子。另一方选执黑或执白。也可以黑白各加一子，让对方来选。下一手轮到白方。轮到你摆子时，要摆得公平！三种规则都能用Swap2。
guide-swap = Swap
guide-swap-text = 一方在任意位置摆两颗黑子和一颗白子。另一方选执黑或执白。下一手轮到白方。
guide-pro = Pro
guide-pro-text = 黑方先下在H8，白方可以下在任意位置。黑方的第二子必须下在中央5×5方框之外，图中标出了方框的四个角。双方不交换。
guide-taraguchi = 塔拉山口-10
guide-taraguchi-text = 这是连珠比赛的一种规则。第一子下在H8。接下来四子依次下在它周围越来越大的方框内：3×3、5×5、7×7和9×9。每下一子，另一方都可以交换棋色。第四子之后，黑方还多一种选择：在任意位置给出十个第五手的候选点，叫作打点，如图所示。白方从中选一个，接着往下走，之后不再交换。
guide-soosyrv = 索索夫-8
guide-soosyrv-text = 这是连珠比赛的另一种规则。一方先摆三子：第一子在H8，第二子紧挨着它，第三子在5×5方框内。另一方可以交换棋色。白方下第四子，并从1到8中报一个数。黑方可以交换。然后黑方给出这么多个第五手打点，比如图中的三个。白方从中选一个，接着往下走。
guide-twins = 打点不能对称
guide-twins-text = 图中的四颗子照镜子也是一个样，所以G8和I8其实是同一手棋。只能拿其中一个当打点。
guide-names = 26种有名字的开局
guide-names-text = 第一子在H8，第二子紧挨着它，第三子在5×5方框内，这样一共有26种不同的开局。每种都有一个来自日本的名字。图中是花月，也叫D4。下连珠时，棋盘上方会显示开局名，“战绩”里有你每种开局的成绩。

guide-threats = 威胁
guide-threats-text = 威胁就是对手必须应的一手棋。想赢，就同时做出两个。
guide-four = 冲四
guide-four-text = 冲四只差一子就成五。中间可以有空位。图中白方必须挡在J8，除非自己能先成五。
guide-open-four = 活四
guide-open-four-text = 四子相连，两头都空。对手只能挡一头。所以你赢定了，除非对手马上能成五。
guide-open-three = 活三
guide-open-three-text = 三子相连，还有地方变成活四。挡住一头，下F8或J8。你有能赢或有用的冲四吗？那就先冲四。
guide-broken-three = 跳活三
guide-broken-three-text = 这是中间有空位的活三。填上空位就是活四，所以别等！挡在空位或任意一头。
guide-four-three = 四三
guide-four-three-text = 一子同时做出冲四和活三，比如图中的H8。白方必须在I8挡冲四。接着你的活三就变成活四。这样通常能赢，不过先看看白方挡的那一子。它会形成反四吗？白方能借冲四防住你的活三吗？那样进攻就可能失败。

guide-mistakes = 常见错误
guide-wrong-end = 挡错方向
guide-wrong-end-text = 活三挡哪头都行，但通常有一头更好。图中白方挡在了E8。另一边黑子更多，现在下J8就是四三。挡在I8就没事了。
guide-lone-four = 没有后续的冲四
guide-lone-four-text = 冲四看起来很厉害，因为对手必须挡。可它会用掉你的线，还送给对手一颗子。图中黑方I8什么也没得到。白方挡在J8，反而有了活三。把冲四留到有用的时候吧。
guide-broken-line = 忽视有空位的线
guide-broken-line-text = 有空位的线很容易看漏，斜线更是这样。黑方的F7、G8和I10看着没什么。可是一下H9，就成了活四。
guide-edge = 越下越靠边
guide-edge-text = 中间的一颗子，有20种办法连成五。在边线正中只有8种。在角上只有3种。所以尽量往宽敞的地方下。

guide-tips = 技巧
guide-tip-look = 落子前，先看对手的上一手。经过它的四条线都要看。
guide-tip-twos = 进攻前先多做活二。在你两条线交叉的地方，能同时做出两个威胁。
guide-tip-block = 必须挡的时候，挑一个也能帮你做棋的点。
guide-tip-fours = 每个冲四都必须挡，所以你能把一串冲四算到底。防守前，先找找自己的。放心前，先找找对手的。

guide-faq = 常见问题
faq-stats = 我的战绩和棋谱保存在哪里？
faq-stats-text = 就在这台设备的这个浏览器里。不用账号，也不会上传任何东西。清除网站数据会删掉它们。想留着或搬走，就到“棋谱”里备份。“最快获胜”只算你自己的步数。
faq-levels = 电脑有多强？
faq-levels-text = 1级的小鸡会像新手一样看漏棋。从3级的狐狸开始，每个活三都会应。1到7级在任何设备上都一样强。8级的龙每手最多想三秒。
faq-offline = 可以离线玩吗？
faq-offline-text = 可以。来过一次以后，没有网也都能玩。你还可以用浏览器把它安装成应用。
faq-friend = 可以和异地的朋友下棋吗？
faq-friend-text = 可以。选“双人对战”，再选“链接对弈”。下一手，把链接发给朋友。朋友打开、落子，再发回新链接。轮到谁，谁才能下，也不能用提示。整局棋都在链接里。
faq-first-move = 执黑更好吗？
faq-first-move-text = 有。如果双方都不出错，三种规则下都是黑方必胜，所以比赛会采用Swap2等开局规则。不过对大多数人来说，无论执黑执白，都是棋力高的一方获胜。

screen-loading = 正在加载…
screen-failed = 无法加载网站的这一部分，请检查网络连接。
