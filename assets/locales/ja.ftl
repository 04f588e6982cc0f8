# A model-made translation of en.ftl into Japanese.

## The page

site-name = 五目並べ
title = 五目並べ：ブラウザで対局
title-puzzles = 問題 · 五目並べ
title-games = 棋譜 · 五目並べ
title-guide = 遊び方 · 五目並べ
title-your-move = あなたの番 · 五目並べ
link-play = 対局
link-puzzles = 問題
link-games = 棋譜
link-guide = 遊び方
game = 対局
board = 盤
skip-board = 入力と質問へスキップ
actions = 操作
close = 閉じる
cancel = キャンセル
dismiss = 閉じる
retry = もう一度
reload-page = ページを再読み込み
engine-failed = CPUが止まったか、読み込めませんでした。対局は残っています。
net-failed = CPUの一部を読み込めませんでした。今は少し弱くなっています。
archive-failed = 棋譜の一覧が止まったか、読み込めませんでした。棋譜は残っています。
browser-too-old = このブラウザは古いので、CPU対戦、コーチ、問題は使えません。WebAssembly SIMD（Safari 16.4以降）が必要です。2人対戦は遊べます。
language-failed = その言語を読み込めませんでした。今は英語で表示します。
not-saving = 保存場所が使えないか、いっぱいです。何も保存されませんが、対局はできます。
data-set-aside = 保存データの一部が壊れているか、新しいバージョンのものです。そのまま別に取ってあります。

## Joining words

list = { $first }、{ $next }
both = { $first }と{ $last }
sentence = { $words }。
labelled = { $label }：{ $words }。
mid-sentence = { $words }
span = { $first }から{ $last }
side-by-side = { $first } · { $next }
numbered = { $number }. { $words }

## Names

side = { $color ->
    [black] 黒
   *[white] 白
}
stone-color = { $color ->
    [black] 黒
   *[white] 白
}
stone = { $color }{ $points }
empty = 空き
mark-last = 直前の手
mark-forbidden = 禁手
mark-winning = 勝ちのライン
mark-pending = もう一度タップで着手
mark-ghost = 手順の{ $number }手目で{ $color }
mark-better = もっとよい手
mark-played = 実戦の手
mark-hint = おすすめの手
mark-rank = 第{ $rank }候補
mark-threat = { $stones ->
    [3] 三の一部
   *[4] 四の一部
}
mark-wins = { $side }が勝てる点
mark-symbol = { $symbol ->
   *[circle] 丸
    [cross] バツ
    [square] 四角
    [triangle] 三角
}
mark-label = ラベル{ $label }
mark-branch = ここから変化あり
row = { $number }行
column = { $letter }列
rising-diagonal = 右上がりの斜め
falling-diagonal = 右下がりの斜め
broken-three = 飛び三、{ $stones }。
open-three = 活三、{ $stones }。
four = 四、{ $stones }。
open-four = 棒四、{ $stones }。
spelling-alphabet = アルファ ブラボー チャーリー デルタ エコー フォックストロット ゴルフ ホテル インディア ジュリエット キロ リマ マイク ノベンバー オスカー
other-spellings = alfa juliett
rules-name = { $rules ->
   *[freestyle] フリー
    [standard] 標準
    [renju] 連珠
}
rules-summary = { $rules ->
   *[freestyle] フリー：5つ以上並べると勝ちです。
    [standard] 標準：ちょうど5つ並べると勝ちです。
    [renju] 連珠：黒は三々、四々、長連が禁手です。
}
level = レベル{ $number }、{ $title }
level-short = レベル{ $number }
level-title = { $number ->
    [1] ひよこ
    [2] うさぎ
    [3] きつね
    [4] パンダ
    [5] ふくろう
    [6] おおかみ
    [7] とら
   *[8] ドラゴン
}

## Setup

setup = 対局設定
opponent = 対戦相手
vs-computer = CPU対戦
two-players = 2人対戦
online = オンライン
you-play = あなたの色
rules = ルール
opening-field = 開局ルール
opening-free = 自由
opening-rule = { $rule ->
    [swap2] Swap2
    [swap] Swap
    [pro] Pro
    [taraguchi10] タラグチ-10
   *[soosyrv8] ソーソロフ-8
}
opening-summary = { $rule ->
    [swap2] 黒が石を3つ置きます。相手は色を選ぶか、石を2つ追加します。
    [swap] 黒が石を3つ置きます。相手が色を選びます。
    [pro] 黒は天元から始め、2つ目の石はそこから離して打ちます。
    [taraguchi10] 大会のルールです。5手目まで、1手ごとに黒白を交替できます。
   *[soosyrv8] 大会のルールです。交替の機会が2回あり、5手目は最大8つの候補から選びます。
}
play-fouls = 禁手も打てる（打つと負け）
named-opening = { $id ->
    [D1] 寒星
    [D2] 渓月
    [D3] 疎星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
starting-resigns = 今始めると、途中の対局は負けになります。
start-game = 対局開始
options = オプション
levels = レベル
beaten = 勝利済み
up-next = 次の相手
level-line = { $number ->
    [1] 生まれたて。よく見落とします。
    [2] 三を見落とすことがあります。
    [3] 活三は見逃しません。
    [4] 短い勝ち筋が見えます。
    [5] もっと先まで読みます。
    [6] 長い四追いを見つけます。
    [7] ミスをほぼ見逃しません。
   *[8] 全力。レベル7とは段違い。
}
friend = 友だち
friend-line = この端末で交代に打ちます。
online-line = リンクを送るだけ。登録は不要です。
five-in-a-row = 五目並べ
how-to-win = たて・よこ・ななめに、先に5つ並べたら勝ちです。
learn-to-play = 遊び方
tap-the-board = 盤に打っても始まります
keep-playing = 対局を続ける

## Controls

undo = 待った
redo = やり直し
new-game = 新規対局
change-setup = 対局設定
mute = 消音
sound-switched = { $on ->
    [true] 音をオンにしました。
   *[false] 音をオフにしました。
}

## How the game stands

ready = 準備完了
your-move = あなたの番です
you = あなた
player = プレイヤー{ $number }
played = { $point }に着手
wins-in-a-row = { $count }連勝中
to-move = { $side }の番です
thinking-headline = 考え中…
thinking = 考え中です。
choose-a-side = 色を選んでください
you-resigned = 投了しました
viewing = { $total }手中{ $shown }手目
result = { $verdict ->
    [win] あなたの勝ち
    [loss] CPUの勝ち
    [black] 黒の勝ち
    [white] 白の勝ち
   *[draw] 引き分け
}
winning-line = { $length ->
    [5] { $first }から{ $last }まで5つ並びました。
    [6] { $first }から{ $last }まで6つ並びました。
   *[other] { $first }から{ $last }まで{ $length }個並びました。
}
lost-by-foul = 黒の{ $point }は禁手です（{ $why }）。
board-is-full = 盤が埋まりました。
no-legal-point = 黒の打てる場所がなくなりました。
result-card = 結果
you-beat = { $name }に勝ちました！
opponent-wins = { $name }の勝ち
next-opponent = 次の相手：{ $name }
rematch = 再戦
close-result = 結果を閉じる

## What happened

new-game-with = 新しい対局です。{ $rules }
you-are = あなたは{ $side }です。
resigned = やめた対局は負けになります。「待った」で戻れます。
game-restored = 元の対局に戻りました。
you-placed = あなた、{ $point }。
placed = { $side }、{ $point }。
overline-does-not-win = ここでは6つ以上は勝ちになりません。ちょうど5つ並べましょう。
your-stone = あなたの{ $point }
the-choice = 選択
took-back = { $turn }を取り消しました。
took-back-both = { $later }と{ $earlier }を取り消しました。
tap-again = { $point }をもう一度タップすると打てます。

## Refusals

taken = { $point }には{ $side }の石があります。
forbidden = { $point }は黒の禁手です（{ $why }）。別の場所に打ってください。
foul-overline = { $lines }で6つ以上の長連
foul-double-four = { $lines }で四々
foul-double-three = { $lines }で三々
wait-for = { $side }が考え中です。少し待ってね。
wait-for-computer = CPUが考え中です。少し待ってね。
computer-opens = CPUが先手なので、{ $point }には打っていません。
friends-turn = 友だちの番です。リンクを送りましょう。
no-help-by-link = ヒントと検討は、友だちとの対局が終わってから使えます。
game-in-progress = 対局の途中です。「対局を続ける」か「対局開始」を押しましょう。
game-is-over = 対局は終わりました。
choose-first = 先に黒番か白番かを選んでください。
nothing-to-choose = 今はそれを選べません。
nothing-to-undo = 取り消せる手がありません。
nothing-to-redo = やり直せる手がありません。
no-such-point = { $name }という点はありません。AからOと、1から15で指定してください。
no-such-row = 行は1から15で指定してください。
no-such-column = 列はAからOで指定してください。
not-understood = 「{ $words }」は座標でもコマンドでもありません。「ヘルプ」と入力すると一覧が出ます。
type-something = H8のような座標か、「ヘルプ」と入力してください。
no-stone-that-way = その方向に石はありません。

## Openings and passes

opening-propose = { $rule }：3つのうち{ $number }つ目（{ $color }）を置きます。
opening-place = { $rule }：{ $number }手目（{ $color }）を置きます。
swap2-add = 追加の2つのうち{ $number }つ目（{ $color }）を置きます。
keep-it-fair = 相手は有利な側を選べるので、互角にしましょう。
on-the-centre = 置く場所はH8です。
inside-square = 置く場所は、{ $from }から{ $to }の{ $width }×{ $width }の枠内です。
outside-square = 置く場所は、{ $from }から{ $to }の枠の外です。
opening-may-swap = 黒白を交替することもできます。
opening-may-offer = 5手目の候補を10か所提示することもできます。
opening-declare = 黒が提示する5手目の数（題数）を、1から8で選びましょう。多いほど黒が苦しくなりますが、相手はそのあと交替できます。
opening-offer = 黒の5手目の候補を提示します（{ $count }か所のうち{ $number }か所目）。白はいちばん弱い手を選びます。
opening-offers = 提示された候補：{ $points }。
opening-pick = 黒にいちばん不利な候補を選びましょう。続けて白の手を打ちます。
opening-advice = CPUならこう選びます：{ $turns }。
swap2-choose = 黒番か白番を選ぶか、石を2つ追加して相手に選ばせてください。次は白の番です。
choose-color = 黒番か白番を選んでください。次は白の番です。
computer-opening = { $rule }：CPUの番です。
computer-chooses = CPUが色を選んでいます。
white-chooses = 白が選択
swap-colors = 交替する
offer-ten = 10題提示
swapped = 交替です。
declared = 黒は5手目の候補を{ $count }か所提示します。
offered = { $point }を提示しました。
picked = 白は黒の5手目に{ $point }を選びました。
not-there = { $point }には置けません。
not-offered = { $point }は候補にありません。番号の付いた石から選びましょう。
offered-already = { $point }はすでに提示しています。「待った」で提示を取り消せます。
offer-is-symmetric = { $point }は{ $offer }と同じ手です。4つの石を回転または反転すると重なります。別の手を提示しましょう。
declare-first = 1から8の数を選んでください。
mark-square = { $allowed ->
    [true] 置ける点
   *[false] 置けない点
}
mark-offer = 提示された候補
by-opening = 珠型別
pass = パス
passed = { $side }がパスしました。
the-pass = パス
both-passed = 双方がパスしました。
no-pass = パスできるのは、連珠で開局が終わったあとだけです。
for-player = プレイヤー{ $number }の番です。{ $task }
take-black = 黒番にする
take-white = 白番にする
add-two = 2つ追加
took-color = { $who ->
    [you] あなたは{ $taken }を選びました。
    [friend] 友だちは{ $taken }を選びました。あなたは{ $left }です。
    [computer] CPUは{ $taken }を選びました。あなたは{ $left }です。
    [first] プレイヤー1は{ $taken }を選びました。プレイヤー2は{ $left }です。
   *[second] プレイヤー2は{ $taken }を選びました。プレイヤー1は{ $left }です。
}
chose-to-add = 石をあと2つ追加します。

## Questions and answers

type-or-ask = 入力と質問
command-field = 着手またはコマンド
command-example = h8、またはヘルプ
ask-about-board = 局面について聞く
ask-last = 直前の手
ask-around = { $point }の周囲
ask-lines = { $point }を通るライン
ask-threats = 狙い
ask-black = 黒石
ask-white = 白石
ask-moves = すべての手
ask-status = 状況
ask-repeat = 繰り返し
stones = 石
last-move = 直前の手：{ $side }、{ $point }。
no-moves = まだ着手はありません。
no-neighbours = 隣に石はありません。
bearing = { $clockwise ->
   *[0] 上
    [1] 右上
    [2] 右
    [3] 右下
    [4] 下
    [5] 左下
    [6] 左
    [7] 左上
}
only = { $stone }のみ
run-ends = { $open ->
    [2] { $stones }（両端が空き）
    [1] { $stones }（片端が空き）
   *[0] { $stones }（両端とも空きなし）
}
stones-of = { $count ->
    [0] { $side }の石はありません。
   *[other] { $side }の石は{ $count }個：{ $points }。
}
threats-of = { $side }：{ $shapes }
no-threats = 三も四もありません。
status = { $rules }、{ $opponent }。{ $moves }手まで進んでいます。
diagram-moves = 続く手順：{ $moves }
diagram-marked = { $diagram }印のある点：{ $points }。

## Typed commands, in lower case

command-go = 移動
command-around = 周囲
command-lines = ライン
command-row = 行
command-column = 列
command-last = 直前
command-black = 黒
command-white = 白
command-threats = 狙い
command-moves = 手順
command-status = 状況
command-repeat = 繰り返し
command-board = 盤
command-back = 戻る
command-next = 進む
command-first = 最初
command-end = 最後
command-undo = 待った
command-redo = やり直し
command-new = 新規
command-mute = 消音
command-help = ヘルプ
command-take-black = 黒番
command-take-white = 白番
command-add = 追加
command-swap = 交替
command-declare = 題数
command-pass = パス
command-hint = ヒント
command-review = 振り返り
command-moment = 勝負所
command-try = 再挑戦
command-analyse = 検討
command-done = 完了
command-remove = 削除
command-turn = 手番
command-clear = クリア
command-solution = 解答
command-time = 時間
command-resign = 投了
command-draw = 引き分け
command-accept = 承諾
command-decline = 断る
command-note = コメント
command-title = タイトル
command-circle = 丸
command-cross = バツ
command-square = 四角
command-triangle = 三角
command-label = ラベル
command-unmark = 消去
command-promote = 本線
command-delete = 枝削除
command-rotate = 回転
command-mirror = 反転
command-variations = 変化
command-tree = ツリー
command-show = 表示
command-keep = 残す
command-numbers = 番号

## Help. Each table reads: keys = meaning | keys = meaning

keys-and-commands = キーとコマンド
shortcuts-are-off = 1キーのショートカットはオフです。「設定」でオンにできます。
help-anywhere = 対局中のキー
help-anywhere-keys =
    U、D = 待った、やり直し。問題ではUで最初から |
    N = 新規対局、または次の問題 |
    M = 消音 |
    カンマ、ピリオド = 1手戻る、進む。Shiftと同時で最初、最後へ |
    ? = この一覧
help-board = 盤上のキー
help-board-keys =
    矢印キー = カーソルを動かす |
    Q、E、Z、C = カーソルを斜めに動かす |
    Shiftと上記のキー = その方向の次の石へ移動 |
    Home、End = 行の両端へ |
    Page Up、Page Down = 列の両端へ |
    Enter、スペース = 石を打つ |
    L = 直前の手を読み上げる。Shiftと同時でそこへ移動 |
    O = カーソルの周囲を読み上げる |
    X = カーソルを通る4本のラインを読み上げる |
    T = 狙い（三と四）を読み上げる |
    B、W = 次の黒石、白石へ移動 |
    S、R = 状況、繰り返し |
    P = 双方の残り時間を読み上げる |
    H = ヒント。検討中は最善手を読み上げる |
    K = 振り返りの次の勝負所へ |
    V = 検討中は手順ツリーへ移動 |
    I = コマンド入力欄へ移動。Escで戻る
help-typed = 入力コマンド
help-typed-commands =
    h8、hotel 8 = 石を打つ。英語のコマンドもすべて使えます |
    直前、手順 = 直前の手、すべての手 |
    黒、白 = その色のすべての石 |
    周囲 h8、ライン h8 = 隣の石、その点を通る4本のライン。座標を省くと直前の手が対象 |
    行 9、列 h = その行、その列 |
    狙い = 双方の三と四 |
    状況、繰り返し = 対局の状況、直前の読み上げ |
    移動 h8、盤 = カーソルを動かす、盤へ移動 |
    最初、戻る、進む、最後 = 手順をたどる |
    黒番、白番、追加 = SwapとSwap2の選択 |
    交替、題数 3、題数 10 = 黒白を交替する、5手目の候補の数を決める。候補の提示や選択は座標を入力 |
    パス = 連珠で、打たずに手番を渡す |
    振り返り、勝負所、再挑戦、解答 = 対局を振り返る、次の勝負所へ、そこで別の手を試す、答えを聞く |
    検討、完了 = 検討盤を開く、検討や振り返りを終える |
    黒 h8、白 h8、削除 h8、クリア、手番 白 = 検討盤に石を配置する |
    解答、再挑戦、進む = 問題で、答えを見る、最初から解く、次の問題へ |
    ヒント、待った、やり直し、新規、消音 = ボタンと同じ
help-online = オンライン対局の入力コマンド
help-online-commands =
    時間 = 双方の残り時間 |
    引き分け、待った = 引き分けを提案する、待ったをお願いする |
    承諾、断る = 聞かれたことに答える |
    投了 = 負けを認める。2回入力します |
    新規 = 対局後に再戦を申し込む
help-tree = 手順ツリーのキー
help-tree-keys =
    上、下矢印 = 前の手、次の手 |
    右矢印 = その手の変化を開く、または変化に入る |
    左矢印 = 変化を閉じる、または変化から出る |
    Home、End = 開始局面、一覧の最後の手へ |
    Delete = この手と、その先をすべて削除 |
    Esc = 盤へ移動
help-study = 検討盤の入力コマンド
help-study-commands =
    変化、ツリー = ここのコメント、印、次の手を読み上げる。手順ツリーへ移動 |
    本線、枝削除 = この手順を本線にする。この手と、その先をすべて削除 |
    コメント 黒よし = この手にコメントを書く |
    タイトル 私の序盤 = 研究に名前を付ける |
    丸 h8、バツ h8、四角 h8、三角 h8 = 点に印を付ける |
    ラベル h8 A、消去 h8 = 点に文字を書く。その点の印を消す |
    表示 1、残す = 最善の手順の1つを並べる。それを変化として残す |
    回転、反転、番号 = 盤を回転する、反転する、石に手数を表示する

## Settings

settings = 設定
language-field = 言語 (Language)
language-of-browser = ブラウザに合わせる
theme = テーマ
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
setting-sound = 音と振動
setting-numbers = 石に手数を表示
setting-threats = 三、四、勝てる点を表示
setting-confirm = 2回目のタップで着手を確定
setting-commands = コマンド欄を常に表示
setting-shortcuts = 1キーのショートカット
setting-spell = 英字を単語で読み上げる（ホテル 8）
verbosity = 読み上げの詳しさ
verbosity-brief = 簡潔
verbosity-normal = 標準
verbosity-detailed = 詳細
verbosity-note = 「簡潔」は着手だけ、「標準」は手番も、「詳細」はさらに三と四も読み上げます。

## Stats

stats = 成績
wins = 勝ち
losses = 負け
draws = 引き分け
streak = 連勝
best-streak = 最多連勝
fastest-win = 最短勝利
black-wins = 黒の勝ち
white-wins = 白の勝ち
none-yet = –
recent-form = 最近の成績
form-summary = 古い順：{ $results }。
form-result = { $verdict ->
    [win] 勝ち
    [loss] 負け
   *[draw] 引き分け
}
level-record = { $wins }勝{ $losses }敗{ $draws }分
reset-stats = 成績をリセット
reset-stats-question = 成績をリセットしますか？
reset-stats-warning = 両方のモードの成績がゼロになり、元に戻せません。保存した棋譜は残ります。
reset = リセット
stats-were-reset = 成績をリセットしました。

## Replay and study

moves = 手順
step-first = 最初
step-back = 前の手
step-forward = 次の手
step-last = 最後
at-the-start = 開始局面です。
at-move = { $total }手中{ $number }手目：{ $side }、{ $point }。
try-another-line = 別の手順を試す
play-on = 続きをCPUと打つ
computer-level = CPU：{ $level }
step-back-first = ここで対局は終わりです。まず1手戻りましょう。
practice-started = ここから練習します。
studying-practice = 練習：この対局は成績に入りません。
studying-record = 保存した棋譜です。1手ずつ見たり、石を打って自分の手を試したりできます。
back-to-your-game = 自分の対局に戻る
game-opened = { $rules }ルールの棋譜（{ $moves }手）を開きました。
close-study = 対局設定に戻る
players = { $black } 対 { $white }
unknown-player = 名前なし

## Games by link

play-by-link = リンクで対局
link-make-your-move = 1手打ってから、新しいリンクを友だちに送ってください。
link-your-turn = リンクで対局中ですか？{ $side }の石を打って、新しいリンクを送り返してください。
link-send-now = 新しいリンクを友だちに送りましょう。次のリンクが返ってきます。
link-game-over = 対局が終わりました。リンクを送って、友だちに結果を見せましょう。
send-link = リンクを送る
link-is-broken = このリンクは壊れています。{ $why }
open-sound-part = { $moves }手目までを開く

## Clocks

clock-field = 持ち時間
clock-none = なし
no-clock = 時間制限なし
minutes = { $minutes }分
clock-terms = { $minutes }分 + { $seconds }秒
increment-note = 1手ごとに{ $seconds }秒増えます。
clock-of = { $side }の残り時間
time-left = { $side }：{ $minutes }分{ $seconds }秒。
low-time = 残り{ $seconds }秒です。
out-of-time = { $side }の時間切れです。
side-resigned = { $side }が投了しました。
draw-agreed = 合意により引き分けです。

## Online: before the game

play-online = オンライン対局
your-name = 名前（省略可）
waiting-for-friend = 友だちを待っています
waiting-for-friend-note = このリンクを送りましょう。友だちが参加すると始まります。
qr-code = 招待リンクのQRコード
scan-this = 近くにいるなら、読み取ってもらいましょう。
invite-link = 招待リンク
copy = コピー
cancel-invite = 招待を取り消す
you-play-as = あなたは{ $side }
invites-you = { $name }から対局のお誘いです
invited-note = 5つ並べたら勝ちです。
join = 参加
not-now = あとで
joining-note = 参加しました。友だちがページを開くと始まります。
looking-for-game = 対局を探しています
game-not-found = まだ見つかりません。友だちがオフラインか、招待から30日以上たっているのかもしれません。
invite-cancelled = この招待は取り消されました
ask-for-new-link = 友だちに新しいリンクをもらいましょう。
broken-invite = この招待は壊れています
invite-cut-short = リンクが途中で切れているか、間違っています。もう一度送ってもらいましょう。
invite-bad-relay = 指定された中継サーバーに、WebSocketのアドレスがありません。
invite-too-long = 招待のリンクにしては長すぎます。
no-relay = 使える中継サーバーがありません
none-listed = オンライン対局には中継サーバーが必要ですが、このサイトには登録がありません。「設定」で追加するか、1手ごとに新しいリンクを送りましょう。
list-unreachable = このサイトの中継サーバーの一覧を読み込めませんでした。接続を確認するか、1手ごとに新しいリンクを送りましょう。
list-unreadable = このサイトのrelays.jsonが、WebSocketアドレスの一覧になっていません。管理者に知らせるか、1手ごとに新しいリンクを送りましょう。
unlisted-relay = この対局は別の中継サーバーを使います
unlisted-relay-note = リンクにある{ $hosts }は、このサイトの一覧にありません。中継サーバーにはIPアドレスが伝わりますが、着手や名前は見えません。
connect = 接続
own-relay = 自分の中継サーバー
own-relay-note = wss://で始まる、Nostrの中継サーバー（リレー）のアドレスです。あなたの招待では、サイトのものとあわせて使います。
no-relay-address = 中継サーバーのアドレスではないので、保存しませんでした。アドレスはwss://かws://で始まります。

## Online: the game. $name is a name that a player typed, or the word for a friend.

connected = 接続済み
connecting = 接続中…
reconnecting = 再接続中
connected-again = 再接続しました。
connection-lost = { $sent ->
    [true] 接続が切れました。対局は残っています。
   *[false] 接続が切れました。打った手は残っていますが、未送信です。
}
relay-unreachable = 中継サーバーにつながりません。再試行しています。
relay-refused = 未送信です。再試行しています。中継サーバーの応答：{ $words }
move-sent = { $sent ->
    [true] 手を送信しました。
   *[false] 手を送信中…
}
log-ignored = この対局についてのメッセージを1件無視しました。{ $why }
log-badly-signed = 署名が正しくありません。
log-too-long = 長すぎます。
log-unreadable = 壊れているか、新しいバージョンのものです。
log-rewritten = これまでの手順が書き換えられています。
log-illegal = ルールで打てない手が入っています。
playing-online = { $name }とのオンライン対局です。
watching = 対局者がそろっているので、観戦しています。
only-watching = それができるのは対局者だけです。
only-online = オンライン対局でだけ使えます。
looking-back = 前の局面を見ています。打つには最後の手まで進みましょう。
nothing-to-answer = 今は答えることがありません。
asked-already = すでに申し込んでいます。返事か、次の手を待ちましょう。
invite-is-full = この招待では、これ以上続けられません。新しい対局を始めましょう。
offer-draw = 引き分け
resign = 投了
really-resign = 投了しますか？
yes-resign = 投了する
accept = 承諾
decline = 断る
accept-or-decline = 「承諾」か「断る」で答えましょう。
type-accept = 盤の次にあるボタンを押すか、「承諾」と入力してください。
friend-offers = { $offer ->
    [draw] { $name }から引き分けの提案です。
   *[takeback] { $name }から待ったのお願いです。
}
you-offered = { $offer ->
    [draw] 引き分けを提案しました。
   *[takeback] 待ったをお願いしました。
}
friend-declined = { $offer ->
    [draw] { $name }が引き分けを断りました。
   *[takeback] { $name }が待ったを断りました。
}
you-declined = 断りました。
friend-is-out-of-time = { $name }は時間切れで、応答もありません。待つことも、対局を終えることもできます。
claim-the-win = 勝ちを確定
friend-wants-rematch = { $name }から再戦の申し込みです。
you-asked-for-rematch = 再戦を申し込みました。
points-of = { $name } { $points }
not-started = 開始前
their-move = 相手の番

## Sharing

share = 共有
share-picture = 局面図（{ $moves }）
share-part = リンクと画像は{ $number }手目までです。それ以外には全手順が入ります。
link = リンク
copy-link = リンクをコピー
copy-moves = 手順をコピー
copy-picture = 画像をコピー
share-sheet = 送る…
download = { $extension }をダウンロード
link-copied = リンクをコピーしました。メッセージに貼り付けてください。
moves-copied = 手順をコピーしました。
picture-copied = 画像をコピーしました。
copy-failed = ブラウザでコピーできませんでした。リンクを自分で選ぶか、ファイルをダウンロードしましょう。
address-is-link = コピーできませんでした。このページのアドレスを送りましょう。
downloaded = { $name }をダウンロードしました。
needs-sgf = この対局は、石を並べた局面から始まります。リンクか.sgfファイルで保存しましょう。
lib-needs-empty-board = .libファイルは、石を並べた局面からは始められません。リンクか.sgfファイルで保存しましょう。
share-study = .sgfファイルには研究全体が入ります。.libファイルには手順、コメント、ラベルと1種類の印が入りますが、ルール、名前、タイトルは入りません。手順のコピーと.psqファイルには、この手順だけが入ります。
study-too-long = この研究は大きすぎるので、リンクには盤上の手順だけが入ります。かわりに.sgfファイルを送りましょう。
computer-name = CPU レベル{ $number }

## Import

import = 読み込み
import-field = 手順、リンク、棋譜を貼り付け
import-example = h8 i9 g7
import-note = ファイルをページにドロップすることもできます。手順のリスト、RenLibのライブラリ、.sgf、.psq、.rif、PlayOKの棋譜などを、256 MBまで開けます。変化やコメントがあるものは、研究として開きます。
assumed-rules = 棋譜に指定がない場合のルール
open = 開く
choose-file = ファイルを選ぶ
reading = 処理中…
add-all = すべて棋譜に追加
games-added = { $count ->
    [0] 新しい棋譜はありません。全部もう入っています。
   *[other] { $count }局を追加しました。
}
games-left-out = { $note }{ $count }局は読み込めなかったため、除外しました。
games-cut = { $note }{ $count }局に打てない手があり、その手順はそこで止まります。
reading-stopped = 止めました。追加済みの対局は「棋譜」に残ります。
lines-cut = { $count ->
    [1] 最後まで残せなかった手順が1本あります。「{ $moves }」で止まります：{ $why }。
   *[other] 最後まで残せなかった手順が{ $count }本あります。1本目は「{ $moves }」で止まります：{ $why }。
}
cannot-be-read = 読み込めません
file-is-unreadable = ブラウザがそのファイルを読み込めませんでした。
read-too-large = 大きすぎます。開けるのは{ $megabytes } MB、{ $games }局、1つのライブラリにつき{ $moves }手までです。
read-no-game = 棋譜が見つかりません。手順のリスト、リンク、バックアップや、RenLib、SGF、psq、rif、PlayOKのファイルを試しましょう。
read-board-size = 盤の大きさが{ $columns }×{ $rows }です。対応しているのは15×15の五目並べだけで、囲碁やほかの大きさには対応していません。
read-rules = 「{ $name }」ルールには対応していません。使えるのはフリー、標準、連珠だけです。
read-setup = 開始局面：{ $fault }。
read-move = { $number }手目：{ $fault }。
read-move-after-foul = { $number }手目：直前の黒の手が連珠の禁手のため、対局はすでに終わっています。
fault-unreadable = 「{ $words }」は座標ではありません
fault-off-board = { $name }は盤の外です
fault-taken = { $point }にはすでに石があります
fault-game-over = { $point }の時点で対局はすでに終わっています
fault-out-of-turn = { $point }は手番が違います
fault-edited = 対局の途中で石が追加または削除されています
fault-cut-short = 棋譜が途中で切れています

## The list of games

games-title = あなたの棋譜
games-note = この端末のこのブラウザに保存されます。バックアップには棋譜のほか、成績、問題、設定も入ります。
games-unavailable = ストレージが使えないか、いっぱいのため、棋譜の保存や一覧表示ができません。
games-counted = { $count ->
    [0] 表示する棋譜はありません。
   *[other] { $count }局あります。
}
games-shown = 全{ $total }局中、{ $first }局目から{ $last }局目です。
previous-page = 前のページ
next-page = 次のページ
filter-origin = 対局の種類
filter-result = 結果
filter-name = 対局者名・タイトル
any-origin = すべての対局
any-rules = 全ルール
any-result = すべての結果
by-link = リンク対局
practice = 練習
imported = 読み込んだ棋譜
assisted = 補助あり
versus = 対 { $name }
resume = 続ける
cut-at-pass = パスの手前まで
chip-all = すべて
chip-won = 勝ち
chip-lost = 負け
chip-friends = 友だち
chip-studies = 研究
study = 研究
more-filters = ほかの条件
first-game-here = 最初の対局がここに入ります
play-a-game = 対局する
level-as = レベル{ $number }、あなたは{ $side }
move-count = { $count }手
past-result = { $verdict ->
    [win] あなたの勝ち
    [loss] あなたの負け
    [draw] 引き分け
    [black] 黒の勝ち
    [white] 白の勝ち
   *[open] 未終局
}
delete = 削除：{ $game }
confirm-delete = 完全に削除
press-again-to-delete = もう一度押すと、この棋譜を完全に削除します。
game-deleted = 棋譜を削除しました。成績は変わりません。
game-is-unreadable = この棋譜は見つからないか、壊れているか、新しいバージョンのものです。
back-up = バックアップ
restore = 復元
restore-note = バックアップファイルを選びましょう。棋譜と成績は、重ならないように追加されます。設定は入れかわります。
backup-made = バックアップをダウンロードしました。棋譜{ $count }局、成績、設定が入っています。
backup-lacks-games = { $note }ほかの対局は読み込めなかったため、含まれていません。
backup-restored = 成績と設定を復元しました。{ $games }
games-not-stored = { $note }保存領域が使えないか満杯のため、{ $count }局を保存できませんでした。
backup-is-newer = このバックアップは新しいバージョンのサイトで作られています。オンラインでページを再読み込みしてから、もう一度お試しください。
backup-is-damaged = このバックアップは{ $line }行目の{ $column }文字目で壊れているか、途切れています。何も復元していません。
backup-game-is-damaged = このバックアップは{ $number }局目がルールに反しており、ファイルが壊れています。何も復元していません。

## The coach: shapes and wins

shape-name = { $shape ->
    [broken-three] 飛び三
    [open-three] 活三
    [open-four] 棒四
   *[four] 四
}
a-shape = { $shape ->
    [broken-three] 飛び三
    [open-three] 活三
    [open-four] 棒四
   *[four] 四
}
foul-name = { $foul ->
    [overline] 長連
    [fours] 四々
   *[threes] 三々
}
made-five = 五連
made-threat = 決め手
made-two-fours = 四々
made-two-threes = 三々
win-at-once = { $side }は{ $key }で{ $shapes }ができます
win-by-fours = { $side }は四追いで勝てます。始まりは{ $first }です。あとで{ $key }に打つと{ $shapes }ができます
win-by-threats = { $side }には追い勝ちがあります。始まりは{ $first }です。あとで{ $key }に打つと{ $shapes }ができます
win-by-force = { $side }には必ず勝てる手順があります。始まりは{ $first }です。あとで{ $key }に打つと{ $shapes }ができます
block-is-foul = { $attack }。黒は{ $point }で止められません。{ $foul }の禁手だからです。
the-line = { $side }から打ちます：{ $moves }。

## Hints

hint = ヒント
no-hint-here = ヒントは対局中、あなたの番に使えます。
hint-first-step = { $nudge }場所はもう一度「ヒント」で。
look-five = 今すぐ五連を作れます。
look-shape = 1手で{ $shapes }を作れます。
look-win = { $fours ->
    [true] 四を続けて打てば勝てます。
   *[false] 攻め続ければ、追い勝ちできます。
}
look-block = { $side }の{ $shape }に気をつけて！
look-danger = 気をつけて！{ $side }が勝ちを狙っています。
look-attack = 必勝の手はまだ見えません。よい攻めを探しましょう。
look-quiet = 必勝の手はまだ見えません。形を作るか、止めましょう。
hint-five = { $point }で五連ができます。
hint-wins = { $point }で{ $shapes }ができます。これで必ず勝てます！
hint-starts-win = { $point }から必ず勝てます。あとで{ $key }に打つと{ $shapes }ができます。
hint-blocks = { $point }で{ $shape }（{ $stones }）を止められます。
hint-block = { $point }で、五連になる点を1つふさげます。
hint-stop = { $point }で、{ $first }から始まる{ $side }の必勝手順を防げます。
hint-resist = { $lost ->
    [true] 相手がミスをしなければ負けです。CPUなら{ $point }を試します。
   *[false] 確かな受けは見つかりません。CPUなら{ $point }を試します。
}
hint-take = CPUなら{ $side }を選びます。これはCPUの意見です。
hint-attack = CPUのおすすめは{ $point }。{ $shapes }ができます。これはCPUの意見です。
hint-quiet = CPUのおすすめは{ $point }。これはCPUの意見です。

## Review

review = 振り返り
reviewing = 振り返り中…
done = 完了
nothing-to-review = 振り返る対局がありません。
review-stopped = 振り返りを止めました。ここまでの結果は見られます。
review-finished = { $count ->
    [0] 振り返りが終わりました。はっきりしたミスは見つかりませんでした。
   *[other] 振り返りが終わりました。勝負所は{ $count }か所です。
}
next-moment = 次へ
no-key-moment = ここは勝負所ではありません。対局を振り返って探しましょう。
moment-count = 勝負所 { $number }/{ $count }
moment-move = { $number }手目、{ $side }
case-title = { $kind ->
    [five] 五連を作れました
    [win] 必ず勝てる手順がありました
    [four] 四を止めませんでした
    [three] 三を止めませんでした
    [foul] 禁手を打ちました
    [end] 止める側が逆でした
    [threat] 相手の狙いを見落としました
    [turn] ここで流れが変わりました
   *[opinion] 考えてみたい一手
}
ask-five = 四（{ $stones }）があったのに、{ $played }に打ちました。五連になる点はどこでしょう？
ask-win = { $moves }手で勝てたのに、{ $played }に打ちました。最初の1手がわかりますか？
ask-block = { $side }に{ $shape }（{ $stones }）がありました。あなたの{ $played }では止まりません。どこで止めればよいでしょう？
ask-other-end = { $side }に{ $shape }（{ $stones }）がありました。あなたは{ $played }で止めましたが、{ $side }に別の勝ち方を許しました。もっとよい止め方がわかりますか？
ask-losing = あなたの{ $played }のあと、{ $side }には{ $moves }手で必ず勝てる手順があります。
ask-threat = あなたの{ $played }のあと、{ $side }は{ $shapes }を作って{ $moves }手で勝てます。
ask-stop = どこか見つけて、防げますか？
ask-weak = CPUの考えでは、{ $played }はここでの最善手ではありません。
ask-better = もっとよい手がわかりますか？
played-foul = { $point }は{ $foul }になるため、黒の禁手です。
answer-play = { $point }に打ちましょう
answer-block = { $point }で止めましょう
answer-holds = これで受かり、対局は続きます。
answer-opinion = CPUはこのほうがよいと考えていますが、確かではありません。
answer-hard = これですぐの負けは防げますが、コンピューターはまだ苦しい局面だと見ています。
answer-lasts = それでも{ $side }は勝てますが、手数が長くなります。
answer-after = { $played }がよくなかった理由：{ $how }
remedy-takes = { $point }で、{ $side }に必要な点を先に取れます。
remedy-counters = { $point }で{ $shapes }ができるので、{ $side }は対応しなければなりません。
remedy-forestalls = { $point }は、{ $side }が{ $shape }を作れる点を先に取ります。
remedy-defends = { $point }は{ $side }の攻めのじゃまになります。
praise-title = { $point }が勝ちを決める一手でした
praise-words = お見事！ここから{ $moves }手で必ず勝てます。
common-mistake = よくあるミス：{ $topic }
graph = 1手ごとの形勢
graph-key = 上が黒、下が白。濃い色：必勝。薄い色：予想。
standing-proved = { $side }には必ず勝てる手順があります。
standing-opinion = CPUの予想では、{ $side }の勝率は{ $chance }%です。
stretch = { $first }手目から{ $last }手目：{ $story }。
stretch-of-one = { $number }手目：{ $story }。
stretch-proved = { $side }の必勝です
stretch-ahead = { $side }が優勢のようです
stretch-even = 互角のようです

## Try again

try-again = 再挑戦
show-me = 答え
your-try = 考えてみましょう
find-better = { $side }のもっとよい手を探しましょう。うまくいく手なら、どれでも正解です。
try-works = 正解です
try-fails = その手ではありません
try-makes-five = { $point }は正解です。五連ができました！
try-wins = { $point }は正解です。これで必ず勝てます！
try-holds = { $point }は正解です。
try-no-five = { $point }では五連になりません。別の点を試しましょう。
try-lasts = { $point }は正解です。より長く粘れます。
try-loses = { $point }では負けます。{ $how }別の点を試しましょう。
try-lets-go = { $point }では勝ちを逃します。{ $side }は{ $reply }に受けます。別の点を試しましょう。
try-draws = { $point }では引き分けにしかなりません。別の点を試しましょう。
try-doubtful = { $point }で負けとは限りませんが、CPUは弱い手だと考えています。別の点を試しましょう。
try-undecided = { $point }が正解か、CPUにもわかりません。別の点を試しましょう。

## Analysis

analyse = 検討
analysis = 検討
analysis-opened = 検討盤です。黒も白も打てます。「ヒント」で最善手を読み上げます。
analysis-first = それは検討盤で使えます。「検討」と入力すると開きます。
best-moves-for = { $side }の最善手
best-move = { $point }、{ $prospect }。{ $line }
wins-in = { $moves }手で勝ち
loses-in = { $moves }手で負け
chance = { $percent }%
then-line = 以下、{ $moves }。
analysis-depth = { $depth ->
    [0] 勝ち負けは確実です。パーセントは予想です。
   *[other] 深さ{ $depth }。勝ち負けは確実です。パーセントは予想です。
}
set-up-stones = 石を配置
finish-set-up = 配置を終える
setting-up-stones = { $color }石を置く点、または取り除く点を選んでください。
brush = 置く石・取り除く石の色
whose-move = 手番
clear-board = 盤をクリア
board-cleared = 盤を空にしました。
removed = { $point }は空きになりました。
no-five-in-set-up = 石を配置するときは、5つ並べられません。
rules-end-a-line = そのルールでは、この研究の手順の1つが途中で終局します。先にその手順を削除しましょう。
chance-of = { $side } { $percent }%
keep-line = 手順を残す
no-such-line = CPUはまだその手順を見つけていません。「ヒント」と入力すると最善手を読み上げます。
line-kept = 手順をツリーに残しました。
undone = 取り消しました。
redone = やり直しました。
new-study = 新しい研究を始めます。前の研究は「棋譜」にあり、「待った」で戻れます。

## The tree of moves

variations = 変化
tree-start = 開始局面
tree-move = { $number }手目、{ $side }{ $point }
tree-variation = { $name }、変化
next-moves = 次の手：{ $points }。
line-ends = この手順はここまでです。
note-field = コメント
note-example = この局面について書く
note-is = コメント：{ $note }
note-saved = コメントを保存しました。
title-field = タイトル
title-example = この研究に名前を付ける
title-saved = タイトルを保存しました。
saves-itself = 「棋譜」に自動で保存されます。
make-main-line = 本線にする
made-main-line = この手順を本線にしました。
delete-branch = 枝を削除
branch-deleted = 枝を削除しました。「待った」で戻せます。
no-move-to-delete = 先にどれかの手へ移動しましょう。開始局面は削除できません。
rotate = 回転
rotated = 時計回りに90度回転しました。
mirror = 反転
mirrored = 左右を反転しました。
study-tools = 研究ツール
mark-points = 印を付ける
finish-marking = 印付けを終える
marking-points = 印を付ける点、または消す点を選んでください。
mark-to-draw = 付ける印
brush-letter = 文字
marked = { $point }：{ $mark }。
unmarked = { $point }に印はありません。
play-on-from-here = ここから続きを打つ

## Games with this position

games-with-position = この局面の棋譜
no-game-reached = この局面になった棋譜はありません。
games-reached = 回転、反転、手順違いも含めて、{ $count }局がこの局面になりました。
column-next = 次の手
column-games = 局数
column-score = { $side }の成績
more-games = 棋譜をもっと見る

## Puzzles

puzzle = 問題
daily-puzzle = 今日の問題
puzzle-again = 復習
puzzle-own = あなたの対局から
puzzles-failed = 問題を読み込めませんでした。接続を確認してください。
no-such-puzzle = 問題のリンクが壊れているか、途切れています。別の問題をどうぞ。
no-puzzle-here = 問題が開かれていません。
not-in-puzzles = 問題の中では、それはできません。
task-fours = { $moves ->
    [1] 1手で勝ちましょう
   *[other] 四追い{ $moves }手で勝ちましょう
}
task-threats = { $moves }手で追い勝ちしましょう
task-stop = { $side }の勝ちを防ぎましょう
task-win-rule = { $fours ->
    [true] 五連ができるまで、毎回四を作りましょう。勝てる手順なら、どれでも正解です。
   *[false] 毎回、四を作るか、四追いの勝ちを狙いましょう。活三もその1つです。五連も1手に数えます。
}
task-stop-rule = { $fours ->
    [true] { $side }の{ $moves }手以内の四追いを防ぎましょう。
   *[false] { $side }の{ $moves }手以内の四追いと追い勝ちを防ぎましょう。
}
motif = { $motif ->
    [four-three] 四三
    [threes] 三々
    [fours] 四々
    [foul] 黒が禁手で止められない四
   *[line] 止められないライン
}
puzzle-hint-win = { $motif }を目指しましょう。
puzzle-hint-stop = { $side }は{ $motif }を狙っています。
try-point = { $point }を試してみましょう。
solution = 解答
next-puzzle = 次の問題
solved = 正解
already-solved = この問題はもう解けました。「次の問題」へどうぞ。
puzzle-restarted = 最初からです。{ $task }
puzzle-solved = { $won ->
    [true] { $point }で五連です。正解！
   *[false] { $point }で防ぎました。正解！
}
puzzle-continues = { $point }はいい手です。{ $side }は{ $reply }に受けました。その調子！
puzzle-no-threat = { $fours ->
    [true] { $point }では四になりません。別の点を試しましょう。
   *[false] { $point }には狙いがありません。別の点を試しましょう。
}
puzzle-delays = { $point }は時間かせぎです。{ $side }は{ $block }で止めて、やはり勝ちます。別の点を試しましょう。
puzzle-slower = { $point }でも勝てますが、もっと早い手があります。ミスには数えません。もう一度どうぞ。
puzzle-undecided = { $point }が正解か、CPUにもわかりません。ミスには数えません。もう一度どうぞ。
puzzle-about = テーマ：{ $motif }。難しさ：およそ{ $rating }。
rating-changed = { $up ->
    [true] レーティングが{ $change }上がって{ $rating }になりました。
   *[false] レーティングが{ $change }下がって{ $rating }になりました。
}
your-progress = あなたの記録
puzzle-rating = レーティング
daily-streak = { $days ->
    [0] 解いて連続記録を始めましょう
   *[other] { $days }日連続
}
daily-done = 今日の問題を解きました。明日は新しい問題が出ます。
solve = 解く
continue-puzzles = 実力に合った次の問題
all-puzzles = すべての問題
rating-now = レーティング{ $rating }（{ $change }）
hint-costs-rating = その場合、レーティングが下がります。
help-costs-rating = 間違えたり、2回目のヒントや解答を見たりすると、レーティングが下がります。
themes = テーマ
theme-name = { $theme ->
   *[four-three] 四三
    [threes] 三々
    [fours] 四追い
    [defence] 受け
    [quiet] 静かな初手
    [foul] 連珠の禁手
}
own-puzzles-rest = 自分のミスはひととおり解きました。身につくまで、くり返し出題されます。
rating-plot = 最近のレーティング：{ $first }から{ $last }、最低{ $low }、最高{ $high }。
own-puzzles = 自分のミス（{ $count }）
no-own-puzzles = 対局を振り返りましょう。逃した勝ちや負けた手が、あなたの問題になります。

## Lessons

lessons = レッスン
lessons-done = { $count }個中{ $done }個完了
course-finished = これが最後のレッスンです。次は問題を解くか、対局してみましょう。
in-the-guide = 「遊び方」で詳しく見る
lesson-title = { $id ->
   *[five] 5つ並べる
    [four] 四を止める
    [open-four] 棒四
    [open-three] 活三
    [broken-three] 飛び三
    [four-three] 四三
    [which-end] どちらを止めるか
    [double-three] 三々
    [fours] 四追い
    [threats] 追い勝ち
    [counter] 四で受ける
    [fouls] 連珠の禁手
    [trap] 禁手を狙う
}
lesson-text = { $id ->
   *[five] 縦、横、斜めのどれかに5つ並べると勝ちです。あなたは黒です。5つ目を打ちましょう！
    [four] あと1つで五連になる形が「四」です。間が空いていても四です。白に四があります。止めましょう！
    [open-four] 両端が空いた4つの並びは「棒四」です。もう止められません。三を棒四にして、五連を作りましょう。
    [open-three] 両端が空いた3つの並びは「活三」です。次に棒四になります。白の活三を、端のすぐ隣で止めましょう。
    [broken-three] 間の空いた「飛び三」も同じくらい危険です。斜めだと見落としがちです。白の飛び三を止めましょう。
    [four-three] 自分のラインが2本交わる点を探しましょう。1手で四と活三を作ります。白が四を止めたら、三で勝てます。
    [which-end] 三はどちらの端でも止められます。でも反対側には、まだ四を作れます。白の石が多い側を止めましょう。
    [double-three] 1手で活三を2つ作れます。白は片方しか止められません。自分の「二」が交わる点を探しましょう。
    [fours] 白は四を必ず止めるので、またあなたの番です。四三の準備になる四を打ちましょう。
    [threats] 活三にも、白は受けなければなりません。四三の準備になる活三を作りましょう。
    [counter] 白に活三が2つあります。四を作りながら、片方を止めましょう。白は受けるしかなく、またあなたの番です。
    [fouls] 連珠では、黒の三々、四々、長連は禁手です。赤い×のK5で、理由を確かめましょう。次に四三で勝ちましょう。四三は打てます。
    [trap] あなたは白です。H8は三々になるため、黒は打てません。H8でしか止められない四を作りましょう。
}

## The guide

guide-title = 遊び方

guide-game = 基本
guide-objective = 勝つには
guide-objective-text = 自分の石を5つ、続けて並べましょう。縦、横、斜めのどれでも勝ちです。黒から始めて、交代で打ちます。石は動かせず、取られることもありません。パスはできません。盤がいっぱいになると引き分けです。
guide-board = 盤
guide-board-text = 石は線が交わる点に打ちます。端にも打てます。列は左からA〜Oです。行は下から1〜15です。だから真ん中はH8です。5つの星はただの目印です。いちばん新しい石には金色の点が付きます。

guide-playing = ここでの遊び方
guide-modes = 画面の案内
guide-modes-text = タブで「対局」「問題」「検討」「棋譜」「遊び方」に移れます。「対局」で8人の相手から1人を選びましょう。1台で友だちとも遊べます。色、ルール、開局ルール、持ち時間は「オプション」にあります。盤の下には「待った」「ヒント」「新規対局」「消音」があります。終わると、結果のカードが出ます。そこから再戦、振り返り、共有ができます。
guide-pointer = マウスとタッチ
guide-pointer-text = 点をクリックかタップすると、石を打てます。小さな画面では、盤を長押しすると虫めがねが出ます。指をずらして狙い、離して打ちます。やめたいときは、盤の外までずらしましょう。「設定」で、2回タップして打つようにもできます。
guide-keyboard = キーボードとスクリーンリーダー
guide-keyboard-text = Tabキーで盤に移り、矢印キーでカーソルを動かします。Enterかスペースで打ちます。Uは待った、Nは新規対局、Mは消音です。「?」でキーの一覧が出ます。文字でも打てます。「着手またはコマンド」欄は、Tabキーで移るか、盤でIを押すと出ます。「設定」でいつも出しておくこともできます。h8と入力すると石を打ちます。「直前」「ライン h8」「黒」「白」「狙い」で、盤のようすを聞けます。
guide-undo = 待ったと投了
guide-undo-text = 「待った」で、あなたの手とCPUの返した手が戻ります。最初まで戻せます。対局が終わったあとでも使えて、勝ち負けも取り消されます。CPU対戦で石を打ってから別の対局を始めると、負けになります。うっかり始めたときは、石を打つ前に「待った」を押しましょう。

guide-coach = ヒント、振り返り、検討
guide-coach-text = 困ったら「ヒント」です。何を探せばよいか教えてくれます。もう一度押すと場所がわかります。対局のあとは「振り返り」が、学べる勝負所を3つまで選びます。もっとよい手を探すか、「答え」を押しましょう。緑の輪がその手を、数字の付いた石が勝ちの手順を示します。「検討」では、どの局面でも最善手を見たり、石を並べたりできます。見つかった勝ちは確実です。パーセントはCPUの予想です。「設定」で、三（点線）、四（実線）、勝てる点（ひし形）に印を付けられます。対局中にこれらや「待った」を使うと、「補助あり」になります。

guide-study = 研究
guide-study-text = 検討盤では、どの局面でどの手を打っても、変化として加わります。上書きはされず、どの変更も「待った」で戻せます。コメントを書き、点に印を付け、研究にタイトルを付けましょう。研究は「棋譜」に自動で保存されます。最善手をタップするとその手順が見られ、「手順を残す」で追加できます。「読み込み」では、RenLibのライブラリとSGFファイルを、変化やコメントごと開けます。「共有」で書き出せます。

guide-rules = ルールの種類
guide-freestyle = フリー
guide-freestyle-text = 黒も白も、5つ以上並べると勝ちです。まずはここから始めましょう。
guide-standard = 標準
guide-standard-text = ちょうど5つで勝ちです。6つ以上並べてもかまいませんが、勝ちにはなりません。図で黒がH8に打つと6つです。対局はそのまま続きます。
guide-renju = 連珠
guide-renju-text = 黒は先に打てるぶん、ルールが増えます。黒はちょうど5つでないと勝てません。活三を同時に2つ（三々）、四を同時に2つ（四々）、6つ以上（長連）は作れません。これを禁手といいます。図のH8のように、赤い×が付きます。五連を作る手はいつでも打てます。禁手なしで棒四にできる三だけを、三と数えます。白に禁手はありません。白は、黒が禁手で止められない四でも勝てます。
guide-passes = パスと禁手
guide-passes-text = 連珠では、開局が終われば、打たずにパスできます。パスが2回続くと引き分けです。このサイトは黒の禁手に印を付け、打てないようにしています。大会ではだれも止めてくれず、打てば負けです。「オプション」で、大会と同じようにもできます。

guide-openings = 公平な開局
guide-openings-text = 上級者どうしでは、先に打つほうがとても有利です。その差をなくすのが開局ルールです。「オプション」で選びましょう。何をすればよいかは、そのつど盤に表示されます。「ヒント」で助言ももらえます。
guide-swap2 = Swap2
guide-swap2-text = ケーキを分けるのと同じです。1人が切って、もう1人が選びます。まず1人が黒2つと白1つを置きます。もう1人は、黒番か白番を選びます。黒と白を1つずつ足して、相手に選ばせることもできます。次は白の番です。石を置くときは、互角にしましょう！Swap2は3つのルールのどれでも使えます。
guide-swap = Swap
guide-swap-text = 1人が黒2つと白1つを好きな場所に置きます。もう1人は、黒番か白番を選びます。次は白の番です。
guide-pro = Pro
guide-pro-text = 黒はH8から始め、白は好きな場所に打ちます。黒の2つ目の石は、中央の5×5の枠の外に打ちます。図の印は、その枠の四隅です。交替はありません。
guide-taraguchi = タラグチ-10
guide-taraguchi-text = 連珠の大会で使うルールです。1手目はH8に置きます。続く4手は、そのまわりの3×3、5×5、7×7、9×9と、だんだん広がる枠の中に置きます。1手ごとに、相手は黒白を交替できます。4手目のあと、黒にはもう1つ選択肢があります。図のように、5手目の候補を好きな場所に10か所提示することです。白はその1つを選んで打ち続け、そのあと交替はありません。
guide-soosyrv = ソーソロフ-8
guide-soosyrv-text = これも連珠の大会で使うルールです。1人が石を3つ置きます。H8、その隣、5×5の枠内の順です。もう1人は黒白を交替できます。白は4手目を打ち、1から8の数（題数）を宣言します。黒は交替できます。そのあと黒は、その数だけ5手目の候補を提示します。図では3か所です。白はその1つを選んで打ち続けます。
guide-twins = 同じ形の候補は出せない
guide-twins-text = 図の4つの石は、鏡に映しても同じ形です。そのため、G8とI8は実は同じ手です。提示できるのは、どちらか1つだけです。
guide-names = 26の珠型
guide-names-text = 1手目をH8、2手目をその隣、3手目を5×5の枠内に置くと、形は26通りになります。これを珠型といい、それぞれに名前があります。図は花月（D4）です。連珠では盤の上に名前が表示され、「成績」で珠型ごとの成績を見られます。

guide-threats = 狙いのある手
guide-threats-text = 相手が受けなければならない手を「追い手」といいます。勝つには、2つ同時に作りましょう。
guide-four = 四
guide-four-text = あと1つで五連になる形です。間が空いていてもかまいません。図の白は、先に五連を作れなければ、J8で止めるしかありません。
guide-open-four = 棒四（達四）
guide-open-four-text = 両端が空いた4つの並びです。相手は片方しか止められません。相手がすぐ五連を作れなければ、あなたの勝ちです。
guide-open-three = 活三
guide-open-three-text = 棒四にできる3つの並びです。端のF8かJ8で止めましょう。勝てる四や役に立つ四があるなら、そちらが先です。
guide-broken-three = 飛び三
guide-broken-three-text = 間が1つ空いた三です。間に打たれると棒四になります。すぐに、間かどちらかの端で止めましょう！
guide-four-three = 四三
guide-four-three-text = 図のH8のように、1手で四と活三を作ります。白はI8で四を止めるしかありません。次に、あなたの三が棒四になります。たいていは勝ちですが、先に白の止める石を見ましょう。その石で白に四ができませんか？白が四を打ちながら三を止められませんか？そのときは、攻めが失敗することもあります。

guide-mistakes = よくあるミス
guide-wrong-end = 止める側を間違える
guide-wrong-end-text = 三はどちらの端でも止められますが、たいてい片方のほうがよい手です。図の白はE8で止めました。反対側には黒石が多いので、J8で四三ができます。I8で止めれば防げました。
guide-lone-four = あとの続かない四
guide-lone-four-text = 四は相手が必ず止めるので、強そうに見えます。でも自分のラインを使い切り、相手の石を増やします。図の黒I8は何の得もありません。白はJ8で止めて、活三ができます。四は役に立つときまで取っておきましょう。
guide-broken-line = 飛んだ形を見落とす
guide-broken-line-text = 間の空いた並びは見落としがちです。斜めは特に気をつけましょう。黒のF7、G8、I10は安全そうに見えます。でもH9で棒四になります。
guide-edge = 盤の端に寄ってしまう
guide-edge-text = 真ん中の石なら、五連の作り方は20通りあります。辺の真ん中では8通りです。隅では、たった3通りです。なるべく広いほうへ伸ばしましょう。

guide-tips = 上達のコツ
guide-tip-look = 打つ前に、相手の直前の石を見ましょう。そこを通る4本のラインを全部確かめます。
guide-tip-twos = 攻める前に、両端の空いた二を増やしましょう。ラインが2本交わる点で、狙いを2つ同時に作れます。
guide-tip-block = 止めるときは、自分のラインも伸びる点を選びましょう。
guide-tip-fours = 四は必ず止められるので、四追いは最後まで読めます。受ける前に、自分の四追いを探しましょう。安心する前に、相手の四追いも探しましょう。

guide-faq = よくある質問
faq-stats = 成績や棋譜はどこに保存されますか？
faq-stats-text = この端末の、このブラウザの中です。アカウントはいりません。どこにも送られません。サイトのデータを消すと、なくなります。残したいときや移したいときは、「棋譜」でバックアップしましょう。「最短勝利」は、あなたの手だけを数えます。
faq-levels = CPUの強さはどのくらいですか？
faq-levels-text = レベル1のひよこは、初心者のように見落とします。レベル3のきつねからは、活三に必ず対応します。レベル1〜7は、どの端末でも同じ強さです。レベル8のドラゴンは、最長3秒考えます。
faq-offline = オフラインでも遊べますか？
faq-offline-text = はい。一度開けば、ネットがなくても全部使えます。ブラウザから、アプリとして入れることもできます。
faq-friend = 離れた場所にいる友だちと対局できますか？
faq-friend-text = はい。「2人対戦」から「リンクで対局」を選びます。1手打って、リンクを送りましょう。友だちはそれを開いて打ち、新しいリンクを返します。打てるのは自分の番だけで、ヒントは使えません。対局はまるごとリンクに入っています。
faq-first-move = 黒のほうが有利ですか？
faq-first-move-text = はい。双方が最善を尽くすと、3つのルールのどれでも黒が勝ちます。そのため大会ではSwap2などの開局規定が使われます。とはいえ、たいていの対局では、色に関係なく強いほうが勝ちます。

screen-loading = 読み込み中…
screen-failed = サイトのこの部分を読み込めませんでした。接続を確認してください。
