# A model-made translation of en.ftl into Japanese.

## The page

site-name = 五目並べ
title = 五目並べ：ブラウザで対局
title-puzzles = 問題 · 五目並べ
title-games = 棋譜 · 五目並べ
title-guide = 遊び方 · 五目並べ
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
engine-failed = CPUが停止したか、読み込めませんでした。対局はそのまま残っています。
net-failed = コンピュータの一部を読み込めなかったため、今は少し弱くなっています。
archive-failed = 対局一覧が停止したか、読み込めませんでした。復旧するまで対局は保管されます。
browser-too-old = このブラウザは古いため、CPU対戦、コーチ、問題を利用できません。WebAssembly SIMD（Safari 16.4以降）が必要です。2人対戦は遊べます。
language-failed = その言語を読み込めなかったため、今は英語で表示しています。
not-saving = ストレージが使えないか、いっぱいのため、何も保存されません。対局はできます。
data-set-aside = 保存データの一部が壊れているか、新しいバージョンのものでした。手を加えずに別に保管しています。

## Joining words

list = { $first }、{ $next }
both = { $first }と{ $last }
sentence = { $words }。
labelled = { $label }：{ $words }。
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
mark-better = より良い手
mark-played = 実戦の手
mark-hint = おすすめの手
mark-rank = 第{ $rank }候補
mark-threat = { $stones ->
    [3] 三の一部
   *[4] 四の一部
}
mark-wins = { $side }が勝てる点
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
    [renju] 連珠：黒は三三、四四、長連が禁手です。
}
level = レベル{ $number }、{ $title }
level-short = レベル{ $number }
level-title = { $number ->
    [1] ひよこ
    [2] 入門
    [3] 初級
    [4] 中級
    [5] 上級
    [6] 達人
    [7] 名人
   *[8] 王者
}

## Setup

setup = 対局設定
opponent = 対戦相手
vs-computer = CPU対戦
two-players = 2人対戦
you-play = あなたの色
rules = ルール
swap2 = Swap2
swap2-note = { $computer ->
    [true] Swap2：一方が石を3つ置き、もう一方が色を選びます。黒を選ぶと、あなたが置きます。
   *[false] Swap2：1人が石を3つ置き、もう1人が色を選びます。
}
starting-resigns = 開始すると、進行中の対局は投了になります。
start-game = 対局開始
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

## What happened

new-game-with = 新しい対局です。{ $rules }
you-are = あなたは{ $side }です。
resigned = 中断した対局は負けになります。「待った」で元に戻せます。
game-restored = 元の対局に戻りました。
you-placed = あなた、{ $point }。
placed = { $side }、{ $point }。
overline-does-not-win = このルールでは6つ以上並べても勝ちになりません。ちょうど5つが必要です。
your-stone = あなたの{ $point }
the-choice = 選択
took-back = { $turn }を取り消しました。
took-back-both = { $later }と{ $earlier }を取り消しました。
tap-again = { $point }をもう一度タップすると打てます。

## Refusals

taken = { $point }には{ $side }の石があります。
forbidden = { $point }は黒の禁手です（{ $why }）。別の場所に打ってください。
foul-overline = { $lines }で6つ以上の長連
foul-double-four = { $lines }で四四
foul-double-three = { $lines }で三三
wait-for = { $side }が考え中です。お待ちください。
wait-for-computer = CPUが考え中です。お待ちください。
computer-opens = コンピュータが先手なので、{ $point }には打っていません。
friends-turn = 友だちの番です。リンクを送りましょう。
no-help-by-link = 友だちとの対局が終わるまで、ヒントや検討は使えません。
game-in-progress = 対局の途中です。続けるか、開始ボタンで新しい対局を始めてください。
game-is-over = 対局は終了しました。
choose-first = 先に黒番か白番かを選んでください。
nothing-to-choose = 今はその選択はできません。
nothing-to-undo = 取り消せる手がありません。
nothing-to-redo = やり直せる手がありません。
no-such-point = { $name }という点はありません。AからOと、1から15で指定してください。
no-such-row = 行は1から15で指定してください。
no-such-column = 列はAからOで指定してください。
not-understood = 「{ $words }」は座標でもコマンドでもありません。「ヘルプ」と入力すると一覧が出ます。
type-something = H8のような座標か、「ヘルプ」と入力してください。
no-stone-that-way = その方向に石はありません。

## Swap2

swap2-propose = Swap2：3つのうち{ $number }つ目の石（{ $color }）を置いてください。このあと相手が色を選ぶので、互角にしましょう。
swap2-add = 追加する2つのうち{ $number }つ目の石（{ $color }）を置いてください。このあと相手が色を選ぶので、互角にしましょう。
swap2-choose = 黒番か白番を選ぶか、石を2つ追加して相手に選ばせてください。次は白の番です。
swap2-choose-back = 黒番か白番を選んでください。次は白の番です。
swap2-computer-proposes = Swap2：CPUが石を3つ置いたあと、あなたが色を選びます。
swap2-computer-chooses = CPUが色を選んでいます。
for-player = プレイヤー{ $number }の番です。{ $task }
take-black = 黒番にする
take-white = 白番にする
add-two = 2つ追加
took-color = { $who ->
    [you] あなたは{ $taken }を選びました。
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
    H = ヒント。検討中は最善手を読み上げる |
    K = 振り返りの次の勝負所へ |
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
    黒番、白番、追加 = Swap2の選択 |
    振り返り、勝負所、再挑戦 = 対局を振り返る、次の勝負所へ、そこで別の手を試す |
    検討、完了 = 検討盤を開く、検討や振り返りを終える |
    黒 h8、白 h8、削除 h8、クリア、手番 白 = 検討盤に石を配置する |
    解答、再挑戦、進む = 問題で、答えを見る、最初から解く、次の問題へ |
    ヒント、待った、やり直し、新規、消音 = ボタンと同じ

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
level-is-easy = レベル{ $number }の直近5局で4勝以上しています。
try-level = レベル{ $number }に挑戦
reset-stats = 成績をリセット
reset-stats-question = 成績をリセットしますか？
reset-stats-warning = 両方のモードの成績がゼロになり、元に戻せません。保存した棋譜は残ります。
reset = リセット
stats-were-reset = 成績をリセットしました。

## Replay and study

moves = 手順
step-first = 最初
step-back = 戻る
step-forward = 進む
step-last = 最後
at-the-start = 開始局面です。
at-move = { $total }手中{ $number }手目：{ $side }、{ $point }。
try-another-line = 別の手順を試す
play-on = 続きをCPUと打つ
computer-level = CPU：{ $level }
step-back-first = この局面で対局は終わっています。先に前の手に戻ってください。
practice-started = ここから練習します。
studying-practice = 練習：この対局は成績に含まれません。
studying-record = 保存された棋譜です。手順をたどったり、石を打って別の手順を試したりできます。
back-to-your-game = 自分の対局に戻る
game-opened = { $rules }ルールの棋譜（{ $moves }手）を開きました。
close-study = 対局設定に戻る
players = { $black } 対 { $white }
unknown-player = 名前なし

## Games by link

play-by-link = リンクで対局
link-make-your-move = 1手打ってから、新しいリンクを友だちに送ってください。
link-your-turn = リンクで対局中ですか？{ $side }の石を打って、新しいリンクを送り返してください。
link-send-now = 新しいリンクを友だちに送りましょう。相手も次のリンクを送り返します。
link-game-over = 対局は終了しました。リンクを送ると、友だちも終局図を見られます。
send-link = リンクを送る
link-is-broken = このリンクは壊れています。{ $why }
open-sound-part = { $moves }手目までを開く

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
copy-failed = ブラウザがコピーを許可しませんでした。リンクを手動で選択するか、ファイルをダウンロードしてください。
address-is-link = ブラウザがコピーを許可しませんでした。このページのアドレスがリンクです。
downloaded = { $name }をダウンロードしました。
needs-sgf = この対局は石を配置した局面から始まるため、リンクと.sgfファイルでのみ保存できます。
computer-name = CPU レベル{ $number }

## Import

import = 読み込み
import-field = 手順、リンク、棋譜を貼り付け
import-example = h8 i9 g7
import-note = ファイルをページにドロップすることもできます。手順のリスト、.psq、.sgf、.rif、PlayOKの棋譜、gomocalcとrenju-noteのリンクを、256 MBまで開けます。
assumed-rules = 棋譜に指定がない場合のルール
open = 開く
choose-file = ファイルを選ぶ
reading = 処理中…
add-all = すべて棋譜に追加
games-added = { $count ->
    [0] 新しい棋譜はありません。すべて保存済みです。
   *[other] { $count }局を追加しました。
}
games-left-out = { $note }{ $count }局は読み込めなかったため、除外しました。
cannot-be-read = 読み込めません
file-is-unreadable = ブラウザがそのファイルを読み込めませんでした。
stopped-at-pass = { $number }手目はパスですが、このサイトではパスはできません。そこまでの手順を表示します。
read-too-large = 大きすぎます。上限は{ $megabytes } MB、{ $games }局です。
read-no-game = 棋譜が見つかりません。手順のリスト、リンク、バックアップ、またはpsq、SGF、rif、PlayOKの棋譜を指定してください。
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
filter-name = 対局者名
any-origin = すべての対局
any-rules = 全ルール
any-result = すべての結果
by-link = リンク対局
practice = 練習
imported = 読み込んだ棋譜
assisted = 補助あり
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
restore-note = バックアップファイルを選んでください。棋譜と成績は重複しないように追加され、設定は置き換えられます。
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
    [fours] 四四
   *[threes] 三三
}
made-five = 五連
made-threat = 決め手となる狙い
made-two-fours = 四四
made-two-threes = 三三
win-at-once = { $side }は{ $key }で{ $shapes }ができます
win-by-fours = { $side }に四追いの勝ちがあります。{ $first }から始めて、のちに{ $key }で{ $shapes }ができます
win-by-threats = { $side }に追い詰めの勝ちがあります。{ $first }から始めて、のちに{ $key }で{ $shapes }ができます
win-by-force = { $side }に必勝手順があります。{ $first }から始めて、のちに{ $key }で{ $shapes }ができます
block-is-foul = { $attack }。{ $point }は{ $foul }の禁手になるため、黒は止められません。
the-line = 手順（{ $side }から）：{ $moves }。

## Hints

hint = ヒント
no-hint-here = ヒントは対局中、あなたの番に使えます。
hint-first-step = { $nudge }もう一度「ヒント」を押すと場所がわかります。
look-five = 今すぐ五連を作れます。
look-shape = 1手で{ $shapes }ができる点を探しましょう。
look-win = { $fours ->
    [true] 四追いで勝つ手順を探しましょう。
   *[false] 追い詰めで勝つ手順を探しましょう。
}
look-block = { $side }の{ $shape }を探しましょう。受けが必要です。
look-danger = { $side }の狙いに注意しましょう。放っておくと負けます。
look-attack = 必勝手順は見つかりませんでした。役に立つ攻めの手を探しましょう。
look-quiet = 必勝手順は見つかりませんでした。形を作る点か、相手を止める点を探しましょう。
hint-five = { $point }で五連ができます。
hint-wins = { $point }で{ $shapes }ができ、必勝です。
hint-starts-win = { $point }から必勝手順が始まり、{ $key }で{ $shapes }ができます。
hint-blocks = { $point }で{ $shape }（{ $stones }）を止められます。
hint-block = { $point }で、五連になる点を1つふさげます。
hint-stop = { $point }で、{ $first }から始まる{ $side }の必勝手順を防げます。
hint-resist = { $lost ->
    [true] 相手が最善を尽くせば、どの手でも負けです。CPUが選ぶ最も粘れる手は{ $point }です。
   *[false] 受けきれると証明できた手はありません。CPUが選ぶ最も粘れる手は{ $point }です。
}
hint-attack = CPUのおすすめは、{ $shapes }ができる{ $point }です。これは推定で、証明ではありません。
hint-quiet = CPUのおすすめは{ $point }です。これは推定で、証明ではありません。

## Review

review = 振り返り
reviewing = 振り返り中…
done = 完了
nothing-to-review = 振り返る対局がありません。
review-stopped = 振り返りを中止しました。ここまでの結果は残ります。
review-finished = { $count ->
    [0] 敗着や勝ちの見逃しと証明された手はありませんでした。
   *[other] 振り返りが終わりました。勝負所は{ $count }か所です。
}
next-moment = 次の勝負所
no-key-moment = ここは勝負所ではありません。対局を振り返って、勝負所に移動してください。
moment-title = { $verdict ->
    [fatal] { $number }手目：{ $side }の{ $point }が敗着でした
    [losing] { $number }手目：{ $side }の{ $point }が必勝手順を許しました
    [collapse] { $number }手目：{ $side }の{ $point }が負けを早めました
    [missed] { $number }手目：{ $side }の{ $point }が勝ちを逃しました
   *[opinion] { $number }手目：{ $side }の{ $point }は疑問手のようです
}
already-lost = { $number ->
    [0] { $side }は最初から負けの局面でした
   *[other] { $number }手目の時点で、{ $side }はすでに負けでした
}
no-move-to-blame = ほかに受けきれると証明できた手はありません。
slip = 証明はありませんが、CPUの推定では、{ $point }で{ $side }の勝率が{ $before }%から{ $after }%に下がりました。おすすめは{ $better }です。
played-foul = { $point }は{ $foul }になるため、黒の禁手です。
remedy-wins = { $played }ではなく{ $better }なら、{ $side }が先に勝っていました。
remedy-lasts = { $played }ではなく{ $better }なら、もっと長く粘れました。
remedy-plays-on = { $better }なら、対局は続いていました。
remedy-blocks = { $played }ではなく{ $better }なら、{ $shape }を止めるのに間に合いました。
remedy-other-end = { $stopped ->
    [true] { $played }ではなく、反対側の{ $better }で三を止めていれば防げました。
   *[false] { $played }ではなく、反対側の{ $better }で三を止めるほうが良い受けでした。
}
remedy-takes = { $stopped ->
    [true] { $played }ではなく、先に{ $better }を押さえていれば防げました。
   *[false] { $played }ではなく、先に{ $better }を押さえるほうが良い受けでした。
}
remedy-counters = { $stopped ->
    [true] { $played }ではなく、{ $better }で先に{ $shapes }を作っていれば防げました。
   *[false] { $played }ではなく、{ $better }で先に{ $shapes }を作るほうが良い受けでした。
}
remedy-defends = { $stopped ->
    [true] { $played }ではなく{ $better }に打っていれば防げました。
   *[false] { $played }より{ $better }のほうが良い受けでした。
}
escaped = { $played }のあと、{ $side }は{ $reply }に打てば逃れられます。
proved-no-win = { $point }のあと、{ $side }に{ $depth }手以内の四追いや追い詰めはありません。
common-mistake = よくあるミス：{ $topic }
graph = 1手ごとの形勢
graph-key = 上が黒、下が白の優勢。濃い色：証明済み。薄い色：推定。
standing-proved = { $side }の勝ちが証明されています。
standing-opinion = CPUの推定では、{ $side }の勝率は{ $chance }%です。
stretch = { $first }手目から{ $last }手目：{ $story }。
stretch-of-one = { $number }手目：{ $story }。
stretch-proved = { $side }の勝ちが証明されています
stretch-ahead = { $side }が優勢のようです
stretch-even = 互角のようです

## Try again

try-again = 再挑戦
show-answer = 答えを見る
your-try = 考えてみましょう
find-better = { $side }のより良い手を見つけてください。成立する手ならどれでも正解です。
try-works = 正解です
try-fails = 不正解です
try-makes-five = { $point }は正解です。五連ができます。
try-wins = { $point }は正解です。これで必勝です。
try-holds = { $point }は正解です。{ $side }に{ $depth }手以内の四追いや追い詰めはありません。
try-lasts = { $point }は正解です。より長く粘れます。
try-loses = { $point }では負けます。{ $how }別の点を試してください。
try-lets-go = { $point }では、{ $side }に{ $reply }と受けられて勝ちを逃します。別の点を試してください。
try-draws = { $point }では引き分けにしかなりません。別の点を試してください。
try-doubtful = { $point }は負けと証明されてはいませんが、CPUの推定では効果が足りません。別の点を試してください。
try-undecided = { $point }が正解かどうかは証明できませんでした。別の点を試してください。

## Analysis

analyse = 検討
analysis = 検討
analysis-opened = 検討盤です。黒も白も打てます。「ヒント」で最善手を読み上げます。
analysis-first = 石の配置は検討盤で行います。「検討」と入力すると開きます。
best-moves-for = { $side }の最善手
best-move = { $point }、{ $prospect }。{ $line }
wins-in = { $moves }手で勝ち
loses-in = { $moves }手で負け
chance = { $percent }%
then-line = 以下、{ $moves }。
analysis-depth = { $depth ->
    [0] 勝ち負けは証明済みで、パーセントは推定です。
   *[other] 深さ{ $depth }。勝ち負けは証明済みで、パーセントは推定です。
}
set-up-stones = 石を配置
finish-set-up = 配置を終える
setting-up-stones = { $color }石を置く点、または取り除く点を選んでください。
brush = 置く石・取り除く石の色
whose-move = 手番
clear-board = 盤をクリア
board-cleared = 盤を空にしました。
removed = { $point }は空きになりました。
no-five-in-set-up = 配置する局面に五連は作れません。

## Puzzles

puzzle = 問題
daily-puzzle = 今日の問題
puzzle-again = 復習
puzzle-own = あなたの対局から
puzzles-failed = 問題を読み込めませんでした。接続を確認してください。
no-such-puzzle = 問題のリンクが壊れているか途切れているため、別の問題を表示します。
no-puzzle-here = 問題が開かれていません。
not-in-puzzles = その操作は問題では使えません。
task-fours = { $moves ->
    [1] 1手で勝ちましょう
   *[other] 四追い{ $moves }手で勝ちましょう
}
task-threats = 追い詰め{ $moves }手で勝ちましょう
task-stop = { $side }の勝ちを防ぎましょう
task-win-rule = { $fours ->
    [true] 五連ができるまで、毎手四を作ってください。成立する手順ならどれでも正解です。
   *[false] 毎手、四を作るか、活三のように次の四追い勝ちを狙ってください。五連を作る手も1手に数えます。
}
task-stop-rule = { $fours ->
    [true] { $side }に{ $moves }手以内の四追いが残らないようにしてください。
   *[false] { $side }に{ $moves }手以内の四追いや追い詰めが残らないようにしてください。
}
motif = { $motif ->
    [four-three] 四三
    [threes] 三三
    [fours] 四四
    [foul] 黒が禁手で止められない四
   *[line] 止められないライン
}
puzzle-hint-win = { $motif }を目指しましょう。
puzzle-hint-stop = { $side }は{ $motif }を狙っています。
try-point = { $point }を試してみましょう。
solution = 解答
next-puzzle = 次の問題
solved = 正解
already-solved = この問題は正解済みです。「次の問題」に進めます。
puzzle-restarted = 最初からです。{ $task }
puzzle-solved = { $won ->
    [true] { $point }で五連ができました。正解です。
   *[false] { $point }で相手の勝ちを防ぎました。正解です。
}
puzzle-continues = { $point }は正しい手です。{ $side }は{ $reply }に受けました。続けてください。
puzzle-no-threat = { $fours ->
    [true] { $point }は四にならないので、相手は受ける必要がありません。別の点を試してください。
   *[false] { $point }には狙いがありません。別の点を試してください。
}
puzzle-delays = { $point }は先延ばしにしかなりません。{ $side }に{ $block }と止められると、もう負けを防げません。別の点を試してください。
puzzle-slower = { $point }でも勝てますが、手数がかかります。もっと早い手順を探してください。ミスには数えません。
puzzle-undecided = { $point }が正解かどうかは証明できませんでした。別の点を試してください。ミスには数えません。
puzzle-about = テーマ：{ $motif }。難易度{ $rating }（CPUの推定）。
rating-changed = { $up ->
    [true] レーティングが{ $change }上がって{ $rating }になりました。
   *[false] レーティングが{ $change }下がって{ $rating }になりました。
}
your-progress = あなたの記録
puzzle-rating = レーティング
daily-streak = 連続日数
rating-plot = 最近のレーティング：{ $first }から{ $last }、最低{ $low }、最高{ $high }。
own-puzzles = 自分のミス（{ $count }）
no-own-puzzles = 対局を振り返ると、見逃した勝ちや敗着があなた専用の問題になります。

## Lessons

lessons = レッスン
lesson-done = { $title } ✓
in-the-guide = 「遊び方」で詳しく見る
lesson-title = { $id ->
   *[five] 5つ並べる
    [four] 四を止める
    [open-four] 棒四
    [open-three] 活三
    [broken-three] 飛び三
    [four-three] 四三
    [which-end] どちらを止めるか
    [double-three] 三三
    [fours] 四追い
    [threats] 追い詰め
    [counter] 四で受ける
    [fouls] 連珠の禁手
    [trap] 禁手を狙う
}
lesson-text = { $id ->
   *[five] 縦、横、斜めのどれかに自分の石を5つ並べると勝ちです。あなたは黒です。五連を完成させましょう。
    [four] あと1つで五連になる形を「四」といいます。間が空いていても四です。白に四があります。五連になる点をふさぎましょう。
    [open-four] 両端が空いた4つの並びは「棒四」といい、止められません。三を棒四にしてから、五連を作りましょう。
    [open-three] 両端が空いた3つの並びは「活三」といい、次に棒四になります。白の活三を、どちらかの端のすぐ隣で止めましょう。
    [broken-three] 間の空いた三も同じくらい危険で、斜めだと見落としがちです。白の飛び三を見つけて止めましょう。
    [four-three] 自分のラインが2本交わる点では、1手で四と活三を作れることがあります。白は四を止めるしかなく、残った三で勝てます。
    [which-end] 三はどちらの端でも止められますが、反対側にはまだ四を作れます。白の石が多く控えている側を止めましょう。
    [double-three] 1手で活三を2つ作ると、白は片方しか止められません。2つ並んだ石のラインが交わる点を探しましょう。
    [fours] 四を作ると白は止めるしかないので、続けて打てます。まず四を打って、四三に必要な石を足しましょう。
    [threats] 活三も相手に受けを迫ります。四三の準備にもなる活三を作りましょう。
    [counter] 白に活三が2つあります。四を作りながら片方を止めましょう。白は受けるしかなく、もう一度あなたの番になります。
    [fouls] 連珠では、黒は三三、四四、長連が禁手です。赤い×のK5に打って理由を確かめてから、禁手ではない四三で勝ちましょう。
    [trap] あなたは白です。H8は三三になるため、黒は打てません。H8でしか止められない四を作りましょう。
}

## The guide

guide-title = 遊び方

guide-game = 基本
guide-objective = 目的
guide-objective-text = 黒が先手で、2人が交互に石を打ちます。縦、横、斜めのどれかに、自分の石を先に5つ続けて並べたほうが勝ちです。石は動かせず、取られることもありません。パスはできず、盤が埋まると引き分けです。
guide-board = 盤
guide-board-text = 石は15×15の線の交点に打ちます。端の線上にも打てます。列は左からA〜O、行は下から1〜15で、中央はH8です。5つの星は単なる目印です。直前に打った石には金色の点が付きます。

guide-playing = 操作とモード
guide-modes = モード
guide-modes-text = 黒か白を選んで8段階のCPUと対局するか、1台の端末で友だちと対局できます。持ち時間はありません。「対局設定」で条件を選び直せます。「新規対局」は同じ条件で始めます。
guide-pointer = マウスとタッチ
guide-pointer-text = 交点をクリックまたはタップします。小さな画面では、盤に少し指を置いたままにすると拡大鏡が出ます。指をずらして狙いを定め、離すと石を打てます。盤の外までずらすと取り消せます。「設定」で、2回目のタップで確定するようにもできます。
guide-keyboard = キーボードとスクリーンリーダー
guide-keyboard-text = Tabキーで盤に移動し、矢印キーで金色のカーソルを動かして、Enterかスペースで打ちます。Uで待った、Nで新規対局、Mで消音、疑問符でキーの一覧です。「着手またはコマンド」欄に入力することもできます。h8で石を打ち、「直前」「ライン h8」「黒」「白」「狙い」で、盤をひと目見てわかることを確認できます。
guide-undo = 待ったと投了
guide-undo-text = 「待った」は終局後でも使え、最初の局面まで戻せます。勝敗の記録も取り消されます。CPU対戦では、あなたの手と一緒にCPUの応手も戻ります。CPU対戦で石を打ったあとに別の対局を始めると投了となり、負けに数えられます。誤操作の場合は、次の石を打つ前に「待った」を押してください。

guide-coach = ヒント、振り返り、検討
guide-coach-text = 「ヒント」は何を探せばよいかを教え、もう一度押すと場所を示します。対局後の「振り返り」では、敗着を見つけ、相手に許した勝ち手順を盤上に番号で示し、より良い手を緑の輪で囲みます。その局面に再挑戦もできます。手順の上にある「検討」では、どの局面でも最善手を確認でき、石の配置もできます。勝ちは証明済みですが、パーセントはCPUの推定にすぎません。「設定」で、三（点線）、四（実線）、勝てる点（ひし形）に印を付けることもできます。これらの補助や待ったを使った対局は「補助あり」と表示されます。

guide-rules = ルールの種類
guide-freestyle = フリー
guide-freestyle-text = 黒も白も、5つ以上並べると勝ちです。まずはここから始めましょう。
guide-standard = 標準
guide-standard-text = ちょうど5つ並べたときだけ勝ちです。6つ以上並べることもできますが、勝ちにはなりません。図で黒がH8に打つと6つ並び、対局はそのまま続きます。
guide-renju = 連珠
guide-renju-text = 先手の黒は、ちょうど5つ並べなければ勝てず、活三を同時に2つ作る三三、四を同時に2つ作る四四、6つ以上並べる長連は禁手です。五連を作る手はいつでも打てます。また、禁手にならずに棒四にできる三だけを三と数えます。禁手の点には、図のH8のように赤い×印が付きます。白に制限はなく、黒が禁手で止められない四を作って勝つこともできます。
guide-swap2 = Swap2：公平な開局
guide-swap2-text = 1人が黒石を2つと白石を1つ置きます。もう1人は、黒番か白番を選ぶか、黒と白の石を1つずつ追加して相手に選ばせます。次は白の番です。切ったケーキを相手が先に選ぶのと同じで、互角の局面を作るのが得策です。どのルールでも使えます。

guide-threats = 狙いのある手
guide-threats-text = 相手が受けなければならない手を「追い手」といいます。2つの狙いを同時に作ることで勝負が決まります。
guide-four = 四
guide-four-text = あと1つで五連になる形です。間が空いていてもかまいません。白は先に五連を作れない限り、止めるしかありません。図ではJ8です。
guide-open-four = 棒四（達四）
guide-open-four-text = 両端が空いた4つの並びです。1手で両端は止められないので、相手がすぐに五連を作れない限り勝ちです。
guide-open-three = 活三
guide-open-three-text = 棒四にできる余地のある3つの並びです。端のF8かJ8で止めます。ただし、勝ちにつながる四や役に立つ四が自分にあれば、そちらが先です。
guide-broken-three = 飛び三
guide-broken-three-text = 間が1つ空いた三です。間を埋めると棒四になるので、活三と同じくすぐに受けが必要です。間か、どちらかの端で止めます。
guide-four-three = 四三
guide-four-three-text = 図のH8のように、1手で四と活三を作る形です。白はI8で四を止めるしかなく、残った三が棒四になります。たいていは勝ちですが、先に相手が止める点を確かめましょう。その石で白に四ができたり、白が四を打ちながら三を止められたりすると、攻めが失敗することがあります。

guide-mistakes = よくあるミス
guide-wrong-end = 止める側を間違える
guide-wrong-end-text = 三はどちらの端でも止められますが、同じ価値であることはまれです。白はE8で止めて、黒石の多い側を空けてしまったため、黒はJ8で四三を作れます。I8で止めていれば防げました。
guide-lone-four = あとの続かない四
guide-lone-four-text = 四は相手に受けを迫るので強そうに見えますが、そのラインを使い切り、相手の石も増やします。図の黒I8は何の得もなく、J8で止めた白に活三ができます。四は役に立つときまで取っておきましょう。
guide-broken-line = 飛んだ形を見落とす
guide-broken-line-text = 間の空いた並びは見落としやすく、斜めでは特にそうです。黒のF7、G8、I10はばらばらに見えますが、H9で棒四になります。
guide-edge = 盤の端に寄ってしまう
guide-edge-text = 中央の石が関われる五連は20通りですが、辺の真ん中では8通り、隅では3通りです。辺に沿った五連には使えますが、働く機会はずっと少なくなります。選べるときは、広いほうへ展開しましょう。

guide-tips = 上達のコツ
guide-tip-look = 打つ前に毎回、相手の直前の石を通る4本のラインをすべて確認しましょう。
guide-tip-twos = 攻める前に、両端の空いた二を増やしましょう。自分のラインが2本交わる点が、両狙いの急所になります。
guide-tip-block = 止めなければならないときは、自分のラインも伸びる点を選びましょう。
guide-tip-fours = 四追いでは相手に選択の余地がないので、最後まで読み切れます。受ける前には自分の四追いを、安心する前には相手の四追いを探しましょう。

guide-faq = よくある質問
faq-stats = 成績や棋譜はどこに保存されますか？
faq-stats-text = この端末のこのブラウザに保存されます。アカウントは不要で、どこにも送信されません。サイトのデータを消去すると失われるので、残したいときや移したいときは「棋譜」ページでバックアップしてください。「最短勝利」はあなたが打った手だけを数えます。
faq-levels = CPUの強さはどのくらいですか？
faq-levels-text = レベル1は初心者のように見落としをします。レベル3からは活三に必ず対応します。レベル1〜7はどの端末でも同じ強さで、レベル8は最長3秒考えます。
faq-offline = オフラインでも遊べますか？
faq-offline-text = はい。一度アクセスすれば、接続がなくてもすべての機能を使えます。ブラウザからアプリとしてインストールすることもできます。
faq-friend = 離れた場所にいる友だちと対局できますか？
faq-friend-text = はい。「2人対戦」を選び、「リンクで対局」を押します。1手打ってリンクを送ると、友だちがそれを開いて打ち、新しいリンクを送り返します。対局の全手順がリンクに入っています。
faq-first-move = 黒のほうが有利ですか？
faq-first-move-text = はい。双方が最善を尽くすと、3つのルールのどれでも黒が勝ちます。そのため大会ではSwap2などの開局規定が使われます。とはいえ、たいていの対局では、色に関係なく強いほうが勝ちます。
