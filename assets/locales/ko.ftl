# A model-made Korean translation of en.ftl.

## The page

site-name = 오목
title = 오목: 다섯 개를 먼저 이어 보세요
title-puzzles = 퍼즐 · 오목
title-games = 내 기보 · 오목
title-guide = 안내 · 오목
link-play = 대국
link-puzzles = 퍼즐
link-games = 기보
link-guide = 안내
game = 대국
board = 오목판
skip-board = 입력과 질문으로 건너뛰기
actions = 조작
close = 닫기
cancel = 취소
dismiss = 닫기
retry = 재시도
reload-page = 페이지 새로고침
engine-failed = 컴퓨터 상대가 멈췄거나 불러오지 못했습니다. 대국은 그대로 남아 있습니다.
net-failed = 컴퓨터의 일부를 불러오지 못해 지금은 조금 약합니다.
archive-failed = 대국 목록이 멈췄거나 불러오지 못했습니다. 복구될 때까지 대국은 보관됩니다.
browser-too-old = 브라우저가 오래되어 컴퓨터 상대, 코치, 퍼즐을 쓸 수 없습니다. WebAssembly SIMD(Safari 16.4 이상)가 필요합니다. 2인 대국은 할 수 있습니다.
language-failed = 해당 언어를 불러오지 못해 당분간 영어로 표시합니다.
not-saving = 저장 공간이 차단되었거나 가득 차서 아무것도 저장되지 않습니다. 대국은 계속할 수 있습니다.
data-set-aside = 저장된 데이터 일부가 손상되었거나 더 새로운 버전에서 만들어졌습니다. 그대로 따로 보관해 두었습니다.

## Joining words

list = { $first }, { $next }
both = { $first } 및 { $last }
sentence = { $words }.
labelled = { $label }: { $words }.
span = { $first }부터 { $last }까지
side-by-side = { $first } · { $next }
numbered = { $number }. { $words }

## Names

side = { $color ->
    [black] 흑
   *[white] 백
}
stone-color = { $color ->
    [black] 흑
   *[white] 백
}
stone = { $color } { $points }
empty = 비어 있음
mark-last = 마지막 수
mark-forbidden = 금수
mark-winning = 승리한 줄
mark-pending = 한 번 더 누르면 착수
mark-ghost = 이어지는 수순의 { $number }번째 수, { $color }
mark-better = 더 좋은 수
mark-played = 실전 수
mark-hint = 추천 수
mark-rank = { $rank }순위 후보
mark-threat = { $stones ->
    [3] 3을 이루는 돌
   *[4] 4를 이루는 돌
}
mark-wins = { $side }이 이기는 자리
row = { $number }행
column = { $letter }열
rising-diagonal = 오른쪽 위 대각선
falling-diagonal = 오른쪽 아래 대각선
broken-three = 띈 3, { $stones }.
open-three = 열린 3, { $stones }.
four = 4, { $stones }.
open-four = 열린 4, { $stones }.
spelling-alphabet = 알파 브라보 찰리 델타 에코 폭스트롯 골프 호텔 인디아 줄리엣 킬로 리마 마이크 노벰버 오스카
other-spellings = alfa juliett
rules-name = { $rules ->
   *[freestyle] 자유룰
    [standard] 표준룰
    [renju] 렌주룰
}
rules-summary = { $rules ->
   *[freestyle] 자유룰: 다섯 개 이상 이으면 이깁니다.
    [standard] 표준룰: 정확히 다섯 개를 이어야 이깁니다.
    [renju] 렌주룰: 흑은 삼삼, 사사, 장목을 둘 수 없습니다.
}
level = { $number }단계, { $title }
level-short = { $number }단계
level-title = { $number ->
    [1] 새싹
    [2] 입문
    [3] 초급
    [4] 중급
    [5] 상급
    [6] 고수
    [7] 명인
   *[8] 챔피언
}

## Setup

setup = 대국 설정
opponent = 상대
vs-computer = 컴퓨터
two-players = 2인 대국
you-play = 내 돌
rules = 규칙
swap2 = 스왑2
swap2-note = { $computer ->
    [true] 스왑2: 한쪽이 돌 세 개를 놓고 다른 쪽이 흑백을 고릅니다. 흑을 선택하면 직접 놓습니다.
   *[false] 스왑2: 한 사람이 돌 세 개를 놓고 다른 사람이 흑백을 고릅니다.
}
starting-resigns = 새로 시작하면 진행 중인 대국은 기권 처리됩니다.
start-game = 대국 시작
keep-playing = 계속 두기

## Controls

undo = 무르기
redo = 되살리기
new-game = 새 대국
change-setup = 대국 설정
mute = 음소거
sound-switched = { $on ->
    [true] 소리를 켰습니다.
   *[false] 소리를 껐습니다.
}

## How the game stands

ready = 대국 준비 완료
your-move = 내 차례
to-move = { $side } 차례
thinking-headline = 생각 중…
thinking = 생각 중입니다.
choose-a-side = 흑백 선택
you-resigned = 기권했습니다
viewing = { $total }수 중 { $shown }수
result = { $verdict ->
    [win] 이겼습니다
    [loss] 컴퓨터 승리
    [black] 흑 승리
    [white] 백 승리
   *[draw] 무승부
}
winning-line = { $length ->
    [5] { $first }부터 { $last }까지 오목입니다.
    [6] { $first }부터 { $last }까지 육목입니다.
   *[other] { $first }부터 { $last }까지 { $length }개가 이어졌습니다.
}
lost-by-foul = 흑의 { $point } 착수는 금수입니다: { $why }.
board-is-full = 판이 가득 찼습니다.
no-legal-point = 흑이 둘 수 있는 자리가 없습니다.

## What happened

new-game-with = 새 대국입니다. { $rules }
you-are = 내 돌은 { $side }입니다.
resigned = 그만둔 대국은 패배로 기록됩니다. 무르기를 누르면 되돌아갑니다.
game-restored = 두던 대국으로 돌아왔습니다.
you-placed = 내 수 { $point }.
placed = { $side } { $point }.
overline-does-not-win = 이 규칙에서는 장목으로 이길 수 없습니다. 정확히 다섯 개여야 합니다.
your-stone = 내 수 { $point }
the-choice = 선택
took-back = 물렀습니다: { $turn }.
took-back-both = 물렀습니다: { $later }, { $earlier }.
tap-again = { $point } 자리를 한 번 더 누르면 착수합니다.

## Refusals

taken = { $point }에는 이미 { $side }돌이 있습니다.
forbidden = { $point } 자리는 흑의 금수입니다: { $why }. 다른 곳에 두세요.
foul-overline = 여섯 개 이상의 장목, { $lines }
foul-double-four = 사사, { $lines }
foul-double-three = 삼삼, { $lines }
wait-for = { $side }이 생각 중입니다. 잠시 기다려 주세요.
wait-for-computer = 컴퓨터가 생각 중입니다. 잠시 기다려 주세요.
computer-opens = 컴퓨터가 먼저 두므로 { $point }에는 두지 않았습니다.
friends-turn = 친구 차례입니다. 링크를 보내세요.
no-help-by-link = 친구와의 대국이 끝나기 전에는 힌트와 분석을 쓸 수 없습니다.
game-in-progress = 진행 중인 대국이 있습니다. 계속 두거나 시작 버튼으로 새로 시작하세요.
game-is-over = 대국이 끝났습니다.
choose-first = 먼저 흑이나 백을 선택하세요.
nothing-to-choose = 지금은 그 선택을 할 수 없습니다.
nothing-to-undo = 더 무를 것이 없습니다.
nothing-to-redo = 되살릴 수순이 없습니다.
no-such-point = { $name } 자리는 없습니다. A부터 O, 1부터 15 사이로 입력하세요.
no-such-row = 1부터 15 사이의 행을 입력하세요.
no-such-column = A부터 O 사이의 열을 입력하세요.
not-understood = “{ $words }”: 좌표도 명령어도 아닙니다. 목록을 보려면 ‘도움말’을 입력하세요.
type-something = H8 같은 좌표나 ‘도움말’을 입력하세요.
no-stone-that-way = 그 방향에는 돌이 없습니다.

## Swap2

swap2-propose = 스왑2: 돌 3개 중 { $number }번째인 { $color }돌을 놓으세요. 상대가 흑백을 고르니 균형을 맞추세요.
swap2-add = 추가 돌 2개 중 { $number }번째인 { $color }돌을 놓으세요. 상대가 흑백을 고르니 균형을 맞추세요.
swap2-choose = 흑이나 백을 선택하거나, 돌 두 개를 더 놓고 상대에게 선택을 넘기세요. 다음은 백 차례입니다.
swap2-choose-back = 흑이나 백을 선택하세요. 다음은 백 차례입니다.
swap2-computer-proposes = 스왑2: 컴퓨터가 돌 세 개를 놓으면 흑백을 고르세요.
swap2-computer-chooses = 컴퓨터가 흑백을 고르고 있습니다.
for-player = { $number }번 대국자. { $task }
take-black = 흑 선택
take-white = 백 선택
add-two = 두 개 추가
took-color = { $who ->
    [you] { $taken }을 선택했습니다.
    [computer] 컴퓨터가 { $taken }을 선택했습니다. 내 돌은 { $left }입니다.
    [first] 1번 대국자가 { $taken }을 선택했습니다. 2번 대국자는 { $left }입니다.
   *[second] 2번 대국자가 { $taken }을 선택했습니다. 1번 대국자는 { $left }입니다.
}
chose-to-add = 돌 두 개를 더 놓습니다.

## Questions and answers

type-or-ask = 입력과 질문
command-field = 좌표 또는 명령어
command-example = h8 또는 도움말
ask-about-board = 국면 물어보기
ask-last = 마지막 수
ask-around = { $point } 주변
ask-lines = { $point }의 네 줄
ask-threats = 위협
ask-black = 흑돌
ask-white = 백돌
ask-moves = 전체 수순
ask-status = 상태
ask-repeat = 다시 듣기
stones = 돌
last-move = 마지막 수: { $side } { $point }.
no-moves = 아직 둔 수가 없습니다.
no-neighbours = 주변에 돌이 없습니다.
bearing = { $clockwise ->
   *[0] 위
    [1] 오른쪽 위
    [2] 오른쪽
    [3] 오른쪽 아래
    [4] 아래
    [5] 왼쪽 아래
    [6] 왼쪽
    [7] 왼쪽 위
}
only = { $stone } 하나뿐
run-ends = { $open ->
    [2] { $stones }, 양쪽 열림
    [1] { $stones }, 한쪽 열림
   *[0] { $stones }, 양쪽 막힘
}
stones-of = { $count ->
    [0] { $side }돌이 없습니다.
   *[other] { $side }돌 { $count }개: { $points }.
}
threats-of = { $side }: { $shapes }
no-threats = 위협 없음.
status = { $rules }, { $opponent }. { $moves }수 진행.
diagram-moves = 이후 수순: { $moves }
diagram-marked = { $diagram } 표시된 자리: { $points }.

## Typed commands, in lower case

command-go = 이동
command-around = 주변
command-lines = 줄
command-row = 행
command-column = 열
command-last = 마지막
command-black = 흑
command-white = 백
command-threats = 위협
command-moves = 수순
command-status = 상태
command-repeat = 반복
command-board = 판
command-back = 이전
command-next = 다음
command-first = 처음
command-end = 끝
command-undo = 무르기
command-redo = 되살리기
command-new = 새대국
command-mute = 음소거
command-help = 도움말
command-take-black = 흑 선택
command-take-white = 백 선택
command-add = 추가
command-hint = 힌트
command-review = 복기
command-moment = 장면
command-try = 재시도
command-analyse = 분석
command-done = 완료
command-remove = 제거
command-turn = 차례
command-clear = 비우기
command-solution = 정답

## Help. Each table reads: keys = meaning | keys = meaning

keys-and-commands = 단축키와 명령어
shortcuts-are-off = 한 글자 단축키가 꺼져 있습니다. 설정에서 켤 수 있습니다.
help-anywhere = 대국 중 단축키
help-anywhere-keys =
    U, D = 무르기, 되살리기. 퍼즐에서 U 키는 처음부터 다시 |
    N = 새 대국 또는 다음 퍼즐 |
    M = 음소거 |
    쉼표, 마침표 = 한 수 뒤로, 앞으로. Shift와 함께 누르면 첫 수, 마지막 수로 |
    ? = 이 목록
help-board = 오목판 단축키
help-board-keys =
    방향키 = 커서 이동 |
    Q, E, Z, C = 대각선으로 이동 |
    Shift와 이동 키 = 그 방향의 다음 돌로 이동 |
    Home, End = 행의 양 끝으로 |
    Page Up, Page Down = 열의 양 끝으로 |
    Enter, Space = 착수 |
    L = 마지막 수 읽기. Shift와 함께 누르면 그 자리로 이동 |
    O = 커서 주변 읽기 |
    X = 커서를 지나는 네 줄 읽기 |
    T = 위협 읽기 |
    B, W = 다음 흑돌, 백돌로 이동 |
    S, R = 상태, 다시 듣기 |
    H = 힌트. 분석 중에는 최선의 수 읽기 |
    K = 복기의 다음 주요 장면 |
    I = 명령어 입력란으로 이동. Esc 키로 돌아오기
help-typed = 입력 명령어
help-typed-commands =
    h8, hotel 8 = 착수 |
    마지막, 수순 = 마지막 수, 전체 수순 |
    흑, 백 = 그 색의 모든 돌 |
    주변 h8, 줄 h8 = 그 자리의 주변, 네 줄. 좌표를 빼면 마지막 수 기준 |
    행 9, 열 h = 한 줄 |
    위협 = 양쪽의 3과 4 |
    상태, 반복 = 대국 상황, 방금 안내한 내용 |
    이동 h8, 판 = 커서 옮기기, 오목판으로 가기 |
    처음, 이전, 다음, 끝 = 수순 넘겨 보기 |
    흑 선택, 백 선택, 추가 = 스왑2의 선택 |
    복기, 장면, 재시도 = 복기하기, 다음 주요 장면으로 가기, 그 장면에서 다른 수 두어 보기 |
    분석, 완료 = 분석판 열기, 분석이나 복기 끝내기 |
    흑 h8, 백 h8, 제거 h8, 비우기, 차례 백 = 분석판에 돌 배치 |
    정답, 재시도, 다음 = 퍼즐에서 정답 보기, 처음부터 다시, 다음 퍼즐 |
    힌트, 무르기, 되살리기, 새대국, 음소거 = 같은 이름의 버튼과 같음

## Settings

settings = 설정
language-field = 언어 (Language)
language-of-browser = 브라우저와 같게
theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
setting-sound = 소리와 진동
setting-numbers = 돌에 수순 표시
setting-threats = 3, 4와 이기는 자리 표시
setting-confirm = 두 번 눌러 착수
setting-shortcuts = 한 글자 단축키
setting-spell = 알파벳을 단어로 읽기 (호텔 8)
verbosity = 음성 안내 수준
verbosity-brief = 간단히
verbosity-normal = 보통
verbosity-detailed = 자세히
verbosity-note = ‘간단히’는 둔 수만 읽습니다. ‘보통’은 누구 차례인지도, ‘자세히’는 3과 4까지 알려 줍니다.

## Stats

stats = 전적
wins = 승
losses = 패
draws = 무승부
streak = 연승
best-streak = 최다 연승
fastest-win = 최단 승리
black-wins = 흑 승
white-wins = 백 승
none-yet = –
recent-form = 최근 전적
form-summary = 오래된 순: { $results }.
form-result = { $verdict ->
    [win] 승
    [loss] 패
   *[draw] 무승부
}
level-record = { $wins }승 { $losses }패 { $draws }무
level-is-easy = { $number }단계에서 최근 다섯 판 중 네 판 이상을 이겼습니다.
try-level = { $number }단계 도전
reset-stats = 전적 초기화
reset-stats-question = 전적을 초기화할까요?
reset-stats-warning = 두 모드의 전적이 모두 0이 되며 되돌릴 수 없습니다. 저장된 기보는 남습니다.
reset = 초기화
stats-were-reset = 전적을 초기화했습니다.

## Replay and study

moves = 수순
step-first = 처음
step-back = 이전
step-forward = 다음
step-last = 끝
at-the-start = 대국의 시작입니다.
at-move = { $total }수 중 { $number }수: { $side } { $point }.
try-another-line = 다르게 두어 보기
play-on = 컴퓨터와 이어 두기
computer-level = 컴퓨터: { $level }
step-back-first = 여기서 대국이 끝났습니다. 먼저 이전 수로 돌아가세요.
practice-started = 여기서부터 연습합니다.
studying-practice = 연습 대국입니다. 전적에 반영되지 않습니다.
studying-record = 저장된 기보입니다. 수순을 넘겨 보거나, 돌을 놓아 다르게 두어 보세요.
back-to-your-game = 내 대국으로 돌아가기
game-opened = { $moves }수짜리 { $rules } 기보를 열었습니다.
close-study = 대국 설정으로
players = { $black } 대 { $white }
unknown-player = 이름 없는 대국자

## Games by link

play-by-link = 링크로 대국
link-make-your-move = 한 수 둔 뒤 새 링크를 친구에게 보내세요.
link-your-turn = 친구와 링크로 대국 중인가요? { $side }돌을 놓고 새 링크를 보내세요.
link-send-now = 이제 새 링크를 친구에게 보내세요. 친구가 다음 링크로 답합니다.
link-game-over = 대국이 끝났습니다. 링크를 보내면 친구도 마지막 국면을 볼 수 있습니다.
send-link = 링크 보내기
link-is-broken = 잘못된 링크입니다. { $why }
open-sound-part = 처음 { $moves }수 열기

## Sharing

share = 공유
share-picture = 국면, { $moves }
share-part = 링크와 그림에는 { $number }수까지만 담깁니다. 나머지에는 대국 전체가 담깁니다.
link = 링크
copy-link = 링크 복사
copy-moves = 수순 복사
copy-picture = 그림 복사
share-sheet = 보내기…
download = { $extension } 다운로드
link-copied = 링크를 복사했습니다. 메시지에 붙여 넣으세요.
moves-copied = 수순을 복사했습니다.
picture-copied = 그림을 복사했습니다.
copy-failed = 브라우저가 복사를 허용하지 않았습니다. 링크를 직접 선택하거나 파일을 다운로드하세요.
address-is-link = 브라우저가 복사를 허용하지 않았습니다. 이 페이지의 주소가 링크입니다.
downloaded = { $name } 파일을 다운로드했습니다.
needs-sgf = 미리 배치한 돌에서 시작하는 대국이라 링크와 .sgf 파일에만 담을 수 있습니다.
computer-name = 컴퓨터 { $number }단계

## Import

import = 가져오기
import-field = 수순, 링크 또는 기보 붙여 넣기
import-example = h8 i9 g7
import-note =
    파일을 페이지에 끌어다 놓아도 됩니다. 수순 목록, .psq, .sgf, .rif, PlayOK 기보와 gomocalc,
    renju-note 링크를 256MB까지 열 수 있습니다.
assumed-rules = 기보에 규칙이 없을 때 쓸 규칙
open = 열기
choose-file = 파일 선택
reading = 처리 중…
add-all = 내 기보에 모두 추가
games-added = { $count ->
    [0] 새 기보가 없습니다. 모두 이미 있는 기보입니다.
   *[other] 기보 { $count }개를 추가했습니다.
}
games-left-out = { $note } 읽지 못한 기보 { $count }개는 제외했습니다.
cannot-be-read = 읽을 수 없음
file-is-unreadable = 브라우저가 파일을 읽지 못했습니다.
stopped-at-pass = { $number }번째 수는 패스인데, 여기서는 패스할 수 없습니다. 그 전까지만 표시합니다.
read-too-large = 너무 큽니다. { $megabytes }MB, 기보 { $games }개까지 가능합니다.
read-no-game = 기보를 찾지 못했습니다. 수순 목록, 링크, 백업 또는 psq, SGF, rif, PlayOK 기보여야 합니다.
read-board-size = 판 크기가 { $columns }×{ $rows }입니다. 여기서는 15×15 오목만 둘 수 있고, 바둑이나 다른 크기는 지원하지 않습니다.
read-rules = “{ $name }” 규칙은 지원하지 않습니다. 자유룰, 표준룰, 렌주룰만 가능합니다.
read-setup = 시작 국면: { $fault }.
read-move = { $number }번째 수: { $fault }.
read-move-after-foul = { $number }번째 수: 흑의 직전 수가 렌주룰의 금수여서 대국이 이미 끝났습니다.
fault-unreadable = “{ $words }” 부분은 좌표가 아닙니다
fault-off-board = { $name } 자리는 판 밖입니다
fault-taken = { $point }에는 이미 돌이 있습니다
fault-game-over = { $point }에 두기 전에 대국이 이미 끝났습니다
fault-out-of-turn = { $point } 착수는 차례에 맞지 않습니다
fault-edited = 대국 도중에 돌이 추가되거나 제거되었습니다
fault-cut-short = 기보가 중간에 끊겼습니다

## The list of games

games-title = 내 기보
games-note = 이 기기의 이 브라우저에 보관됩니다. 백업에는 기보와 함께 전적, 퍼즐, 설정이 담깁니다.
games-unavailable = 저장 공간이 차단되었거나 가득 차서 기보를 저장하거나 표시할 수 없습니다.
games-counted = { $count ->
    [0] 표시할 기보가 없습니다.
   *[other] 기보 { $count }개.
}
games-shown = 기보 { $total }개 중 { $first }~{ $last }번째.
previous-page = 이전 페이지
next-page = 다음 페이지
filter-origin = 대국 종류
filter-result = 결과
filter-name = 대국자 이름
any-origin = 모든 대국
any-rules = 모든 규칙
any-result = 모든 결과
by-link = 링크 대국
practice = 연습
imported = 가져온 기보
assisted = 도움 사용
level-as = { $number }단계, 내 돌 { $side }
move-count = { $count }수
past-result = { $verdict ->
    [win] 승리
    [loss] 패배
    [draw] 무승부
    [black] 흑 승
    [white] 백 승
   *[open] 미완료
}
delete = 삭제: { $game }
confirm-delete = 영구 삭제
press-again-to-delete = 한 번 더 누르면 이 기보가 영구 삭제됩니다.
game-deleted = 기보를 삭제했습니다. 전적은 그대로입니다.
game-is-unreadable = 이 기보는 사라졌거나, 손상되었거나, 더 새로운 버전에서 만들어졌습니다.
back-up = 백업
restore = 복원
restore-note = 백업 파일을 선택하세요. 기보와 전적은 중복 없이 추가되고, 설정은 백업의 설정으로 바뀝니다.
backup-made = 백업을 다운로드했습니다: 기보 { $count }개, 전적, 설정.
backup-lacks-games = { $note } 나머지 대국은 읽을 수 없어 포함되지 않았습니다.
backup-restored = 전적과 설정을 복원했습니다. { $games }
games-not-stored = { $note } 저장 공간이 차단되었거나 가득 차서 { $count }개 대국을 저장하지 못했습니다.
backup-is-newer = 더 새로운 버전의 사이트에서 만든 백업입니다. 온라인 상태에서 페이지를 새로 고친 뒤 다시 시도하세요.
backup-is-damaged = 백업의 { $line }번째 줄 { $column }번째 글자에서 손상되었거나 끊겼습니다. 아무것도 복원하지 않았습니다.
backup-game-is-damaged = 백업의 { $number }번째 기보가 규칙에 맞지 않아 손상된 파일입니다. 아무것도 복원하지 않았습니다.

## The coach: shapes and wins

shape-name = { $shape ->
    [broken-three] 띈 3
    [open-three] 열린 3
    [open-four] 열린 4
   *[four] 4
}
a-shape = { $shape ->
    [broken-three] 띈 3
    [open-three] 열린 3
    [open-four] 열린 4
   *[four] 4
}
foul-name = { $foul ->
    [overline] 장목
    [fours] 사사
   *[threes] 삼삼
}
made-five = 오목
made-threat = 결정적인 위협
made-two-fours = 사사
made-two-threes = 삼삼
win-at-once = { $side }이 { $key }에 두면 { $shapes }입니다
win-by-fours = { $side }에게 4를 연달아 두어 이기는 수순이 있습니다. { $first }에서 시작해 나중에 { $key }에 두면 { $shapes }입니다
win-by-threats = { $side }에게 연달아 위협해 이기는 수순이 있습니다. { $first }에서 시작해 나중에 { $key }에 두면 { $shapes }입니다
win-by-force = { $side }에게 필승 수순이 있습니다. { $first }에서 시작해 나중에 { $key }에 두면 { $shapes }입니다
block-is-foul = { $attack }. 흑은 { $point } 자리가 { $foul } 금수여서 막을 수 없습니다.
the-line = { $side }부터 두는 수순: { $moves }.

## Hints

hint = 힌트
no-hint-here = 힌트는 대국 중 내 차례에 볼 수 있습니다.
hint-first-step = { $nudge } 힌트를 한 번 더 누르면 자리를 알려 드립니다.
look-five = 지금 오목을 만들 수 있습니다.
look-shape = 한 수로 { $shapes } 모양을 만드는 자리를 찾아보세요.
look-win = { $fours ->
    [true] 4를 연달아 두어 이기는 수순을 찾아보세요.
   *[false] 연달아 위협해 이기는 수순을 찾아보세요.
}
look-block = { $side }의 { $shape } 모양을 찾아보세요. 대응해야 합니다.
look-danger = { $side }이 노리는 수를 살펴보세요. 그냥 두면 집니다.
look-attack = 필승 수순은 찾지 못했습니다. 도움이 되는 공격 수를 찾아보세요.
look-quiet = 필승 수순은 찾지 못했습니다. 모양을 키우거나 상대를 막는 자리를 찾아보세요.
hint-five = { $point }에 두면 오목입니다.
hint-wins = { $point }에 두면 { $shapes }입니다. 반드시 이길 수 있습니다.
hint-starts-win = { $point }에서 필승 수순이 시작됩니다. 나중에 { $key }에 두면 { $shapes }입니다.
hint-blocks = { $point }에 두면 { $shape } 모양({ $stones })을 막습니다.
hint-block = { $point }에 두면 오목이 되는 길 하나를 막습니다.
hint-stop = { $point }에 두면 { $first }에서 시작하는 { $side }의 필승 수순을 막습니다.
hint-resist = { $lost ->
    [true] 상대가 최선으로 두면 어디에 두어도 집니다. 컴퓨터가 보는 최선의 저항은 { $point }입니다.
   *[false] 버틸 수 있다고 증명된 수가 없습니다. 컴퓨터가 보는 최선의 저항은 { $point }입니다.
}
hint-attack = 컴퓨터의 추천은 { $point }입니다. 여기에 두면 { $shapes }입니다. 증명이 아닌 의견입니다.
hint-quiet = 컴퓨터의 추천은 { $point }입니다. 증명이 아닌 의견입니다.

## Review

review = 복기
reviewing = 복기 중…
done = 완료
nothing-to-review = 복기할 대국이 없습니다.
review-stopped = 복기를 멈췄습니다. 지금까지 찾은 내용은 남아 있습니다.
review-finished = { $count ->
    [0] 패착이나 승리를 놓친 수로 증명된 것은 없습니다.
   *[other] 복기를 마쳤습니다. 살펴볼 장면이 { $count }개 있습니다.
}
next-moment = 다음 장면
no-key-moment = 여기는 주요 장면이 아닙니다. 대국을 복기한 뒤 주요 장면으로 이동하세요.
moment-title = { $verdict ->
    [fatal] { $number }수: { $side } { $point }, 패착
    [losing] { $number }수: { $side } { $point }, 필승 수순을 내준 수
    [collapse] { $number }수: { $side } { $point }, 패배를 앞당긴 수
    [missed] { $number }수: { $side } { $point }, 승리를 놓친 수
   *[opinion] { $number }수: { $side } { $point }, 의문수
}
already-lost = { $number ->
    [0] { $side }은 처음부터 진 국면이었습니다
   *[other] { $number }수 이후 { $side }은 이미 진 국면이었습니다
}
no-move-to-blame = 버틸 수 있다고 증명된 다른 수는 없습니다.
slip = 증명되지 않은 컴퓨터의 의견으로는, { $point } 때문에 { $side }의 승률이 { $before }%에서 { $after }%로 떨어졌습니다. 추천 수는 { $better }입니다.
played-foul = { $point } 자리는 { $foul }이므로 흑의 금수입니다.
remedy-wins = { $played } 대신 { $better }에 두었다면 { $side }이 먼저 이겼습니다.
remedy-lasts = { $played } 대신 { $better }에 두었다면 더 오래 버틸 수 있었습니다.
remedy-plays-on = { $better }에 두었다면 대국을 이어 갈 수 있었습니다.
remedy-blocks = { $played } 대신 { $better }에 두었다면 { $shape } 모양을 제때 막을 수 있었습니다.
remedy-other-end = { $stopped ->
    [true] { $played } 대신 3의 반대쪽 끝인 { $better }에 두었다면 막을 수 있었습니다.
   *[false] { $played } 대신 3의 반대쪽 끝인 { $better }에 두는 것이 더 나은 수비였습니다.
}
remedy-takes = { $stopped ->
    [true] { $played } 대신 { $better } 자리를 먼저 차지했다면 막을 수 있었습니다.
   *[false] { $played } 대신 { $better } 자리를 먼저 차지하는 것이 더 나은 수비였습니다.
}
remedy-counters = { $stopped ->
    [true] { $played } 대신 { $better }에 두어 { $shapes }부터 만들었다면 막을 수 있었습니다.
   *[false] { $played } 대신 { $better }에 두어 { $shapes }부터 만드는 것이 더 나은 수비였습니다.
}
remedy-defends = { $stopped ->
    [true] { $played } 대신 { $better }에 두었다면 막을 수 있었습니다.
   *[false] { $played } 대신 { $better }에 두는 것이 더 나은 수비였습니다.
}
escaped = { $played } 이후에는 { $side }이 { $reply }에 두어 빠져나갈 수 있습니다.
proved-no-win = { $point } 이후 { $side }은 { $depth }수 안에 연속 4나 연속 위협으로 이길 수 없습니다.
common-mistake = 흔한 실수: { $topic }
graph = 수순별 형세
graph-key = 위는 흑, 아래는 백 우세. 진한 색은 증명, 옅은 색은 의견.
standing-proved = { $side }의 필승이 증명되었습니다.
standing-opinion = 컴퓨터가 보는 { $side }의 승률은 { $chance }%입니다.
stretch = { $first }수부터 { $last }수까지: { $story }.
stretch-of-one = { $number }수: { $story }.
stretch-proved = { $side } 필승 증명됨
stretch-ahead = { $side } 우세 예상
stretch-even = 접전 예상

## Try again

try-again = 다시 두어 보기
show-answer = 정답 보기
your-try = 직접 두어 보세요
find-better = { $side }의 더 좋은 수를 찾아보세요. 통하는 수라면 모두 정답입니다.
try-works = 정답입니다
try-fails = 그 수는 아닙니다
try-makes-five = { $point }, 정답입니다. 오목이 됩니다.
try-wins = { $point }, 정답입니다. 반드시 이길 수 있습니다.
try-holds = { $point }, 정답입니다. { $side }은 { $depth }수 안에 연속 4나 연속 위협으로 이길 수 없습니다.
try-lasts = { $point }, 정답입니다. 더 오래 버틸 수 있습니다.
try-loses = { $point }에 두면 집니다. { $how } 다른 곳에 두어 보세요.
try-lets-go = { $point }에 두면 승리를 놓칩니다. { $side }이 { $reply }에 응수합니다. 다른 곳에 두어 보세요.
try-draws = { $point }에 두면 무승부에 그칩니다. 다른 곳에 두어 보세요.
try-doubtful = { $point }에 두면 진다고 증명되지는 않았지만, 컴퓨터가 보기에는 별 도움이 되지 않습니다. 다른 곳에 두어 보세요.
try-undecided = { $point } 자리는 맞는지 틀린지 증명하지 못했습니다. 다른 곳에 두어 보세요.

## Analysis

analyse = 분석
analysis = 분석
analysis-opened = 분석판입니다. 흑백을 모두 둘 수 있습니다. 힌트를 누르면 최선의 수를 알려 드립니다.
analysis-first = 돌 배치는 분석판에서 합니다. ‘분석’을 입력해 여세요.
best-moves-for = { $side }의 최선의 수
best-move = { $point }, { $prospect }. { $line }
wins-in = { $moves }수 만에 승리
loses-in = { $moves }수 만에 패배
chance = { $percent }%
then-line = 이후 { $moves }.
analysis-depth = { $depth ->
    [0] 승패는 증명된 것이고, 승률은 의견입니다.
   *[other] 깊이 { $depth }. 승패는 증명된 것이고, 승률은 의견입니다.
}
set-up-stones = 돌 배치
finish-set-up = 배치 완료
setting-up-stones = { $color }돌을 놓거나 들어낼 자리를 고르세요.
brush = 놓거나 들어낼 돌의 색
whose-move = 둘 차례
clear-board = 판 비우기
board-cleared = 판을 비웠습니다.
removed = { $point } 자리를 비웠습니다.
no-five-in-set-up = 배치하는 국면에는 오목이 있을 수 없습니다.

## Puzzles

puzzle = 퍼즐
daily-puzzle = 오늘의 퍼즐
puzzle-again = 전에 본 퍼즐
puzzle-own = 내 대국에서
puzzles-failed = 퍼즐을 불러오지 못했습니다. 연결 상태를 확인하세요.
no-such-puzzle = 퍼즐 링크가 잘못되었거나 끊겨 있어 다른 퍼즐을 열었습니다.
no-puzzle-here = 열려 있는 퍼즐이 없습니다.
not-in-puzzles = 퍼즐에서는 쓸 수 없습니다.
task-fours = { $moves ->
    [1] 한 수로 이기세요
   *[other] 연속 4로 { $moves }수 만에 이기세요
}
task-threats = 연속 위협으로 { $moves }수 만에 이기세요
task-stop = { $side }의 승리를 막으세요
task-win-rule = { $fours ->
    [true] 오목을 만들 때까지 매 수 4를 만들어야 합니다. 통하는 수순이면 모두 정답입니다.
   *[false] 매 수 4를 만들거나, 열린 3처럼 연속 4로 이기는 수를 노려야 합니다. 오목을 만드는 수도 한 수로 셉니다.
}
task-stop-rule = { $fours ->
    [true] { $side }이 { $moves }수 안에 연속 4로 이기지 못하게 하세요.
   *[false] { $side }이 { $moves }수 안에 연속 4나 연속 위협으로 이기지 못하게 하세요.
}
motif = { $motif ->
    [four-three] 사삼
    [threes] 삼삼
    [fours] 사사
    [foul] 흑이 금수라서 막지 못하는 4
   *[line] 막을 수 없는 줄
}
puzzle-hint-win = 목표는 { $motif }입니다.
puzzle-hint-stop = { $side }이 노리는 것은 { $motif }입니다.
try-point = { $point }에 두어 보세요.
solution = 정답
next-puzzle = 다음
solved = 풀었습니다
already-solved = 이미 푼 퍼즐입니다. ‘다음’을 누르면 다른 퍼즐이 열립니다.
puzzle-restarted = 처음부터 다시 합니다. { $task }
puzzle-solved = { $won ->
    [true] { $point }, 오목입니다. 풀었습니다.
   *[false] { $point }, 상대의 승리를 막았습니다. 풀었습니다.
}
puzzle-continues = { $point }, 좋습니다. { $side }이 { $reply }에 응수했습니다. 계속하세요.
puzzle-no-threat = { $fours ->
    [true] { $point }에 두면 4가 되지 않아 상대가 막을 필요가 없습니다. 다른 곳에 두어 보세요.
   *[false] { $point }에 두면 위협이 되지 않습니다. 다른 곳에 두어 보세요.
}
puzzle-delays = { $point }에 두면 시간만 벌 뿐입니다. { $side }이 { $block }에 막고 나면 승리를 저지할 수 없습니다. 다른 곳에 두어 보세요.
puzzle-slower = { $point }에 두어도 이기지만 더 오래 걸립니다. 더 빠른 수순을 찾아보세요. 오답으로 치지 않습니다.
puzzle-undecided = { $point } 자리는 맞는지 틀린지 증명하지 못했습니다. 다른 곳에 두어 보세요. 오답으로 치지 않습니다.
puzzle-about = 주제: { $motif }. 난이도 { $rating }(컴퓨터 추정).
rating-changed = { $up ->
    [true] 레이팅이 { $change }점 올라 { $rating }점이 되었습니다.
   *[false] 레이팅이 { $change }점 내려 { $rating }점이 되었습니다.
}
your-progress = 내 기록
puzzle-rating = 퍼즐 레이팅
daily-streak = 연속 일수
rating-plot = 최근 레이팅: { $first }점에서 { $last }점으로, 최저 { $low }점, 최고 { $high }점.
own-puzzles = 내 실수 다시 풀기 ({ $count })
no-own-puzzles = 대국을 복기하면 놓친 승리와 패착이 나만의 퍼즐이 됩니다.

## Lessons

lessons = 강좌
lesson-done = { $title } ✓
in-the-guide = 안내에서 더 보기
lesson-title = { $id ->
   *[five] 오목 만들기
    [four] 4 막기
    [open-four] 열린 4
    [open-three] 열린 3
    [broken-three] 띈 3
    [four-three] 사삼
    [which-end] 어느 쪽을 막을까
    [double-three] 삼삼
    [fours] 연속 4로 이기기
    [threats] 연속 위협으로 이기기
    [counter] 4로 수비하기
    [fouls] 렌주룰의 금수
    [trap] 금수 유도
}
lesson-text = { $id ->
   *[five] 가로, 세로, 대각선 어느 쪽이든 내 돌 다섯 개를 이으면 이깁니다. 내 돌은 흑입니다. 줄을 완성하세요.
    [four] 4는 돌 하나만 더 놓으면 오목이 되는 모양으로, 중간이 비어 있어도 됩니다. 백에게 4가 있습니다. 백이 두려는 자리를 막으세요.
    [open-four] 네 개가 이어지고 양쪽이 열려 있으면 막을 수 없습니다. 3을 열린 4로 만든 뒤 오목을 완성하세요.
    [open-three] 세 개가 이어지고 양쪽이 열려 있으면 다음 수에 열린 4가 됩니다. 지금 백의 3 한쪽 끝에 바짝 붙여 막으세요.
    [broken-three] 한 칸 띈 3도 똑같이 위험하고, 대각선에서는 더 찾기 어렵습니다. 백의 띈 3을 찾아 막으세요.
    [four-three] 내 줄 두 개가 만나는 곳에서는 한 수로 4와 열린 3을 함께 만들 수 있습니다. 백은 4를 막아야 하니 남은 3으로 이깁니다.
    [which-end] 3은 어느 쪽에서든 막을 수 있지만, 반대쪽으로는 여전히 4를 만들 수 있습니다. 백돌이 더 많이 기다리는 쪽을 막으세요.
    [double-three] 한 수로 열린 3을 두 개 만들면 백은 하나밖에 막지 못합니다. 내 2 두 개가 만나는 자리를 찾으세요.
    [fours] 4를 두면 백은 막을 수밖에 없으므로 연달아 둘 수 있습니다. 4를 두면서 사삼에 필요한 돌을 놓으세요.
    [threats] 열린 3도 상대가 받아야 하는 수입니다. 사삼의 발판도 되는 열린 3을 만드세요.
    [counter] 백에게 열린 3이 두 개 있습니다. 4를 만들면서 하나를 막으세요. 백이 4를 막아야 하니 다시 내 차례가 됩니다.
    [fouls] 렌주룰에서 흑은 삼삼, 사사, 장목을 둘 수 없습니다. 빨간 X가 있는 K5에 두어 이유를 확인한 뒤, 허용되는 사삼으로 이기세요.
    [trap] 백을 잡았습니다. H8 자리는 삼삼이라 흑이 둘 수 없습니다. 그 자리에서만 막을 수 있는 4를 만드세요.
}

## The guide

guide-title = 오목 두는 법

guide-game = 오목이란
guide-objective = 목표
guide-objective-text =
    두 사람이 흑부터 번갈아 돌을 놓습니다. 가로, 세로, 대각선으로 자기 돌 다섯 개를 먼저 빈틈없이
    이으면 이깁니다. 놓은 돌은 옮기거나 따내지 않습니다. 차례를 넘길 수 없고, 판이 가득 차면
    무승부입니다.
guide-board = 오목판
guide-board-text =
    돌은 가로세로 15줄이 만나는 점에 놓으며, 가장자리에도 둘 수 있습니다. 열은 왼쪽부터 A에서 O까지,
    행은 아래부터 1에서 15까지이므로 한가운데는 H8입니다. 화점 다섯 개는 위치를 알려 주는 표시일
    뿐입니다. 마지막에 둔 돌에는 금색 점이 찍힙니다.

guide-playing = 조작과 모드
guide-modes = 모드
guide-modes-text =
    흑이나 백을 잡고 여덟 단계의 컴퓨터와 두거나, 기기 하나로 친구와 둘 수 있습니다. 시간제한은
    없습니다. ‘대국 설정’을 누르면 조건을 다시 고르고, ‘새 대국’을 누르면 같은 조건으로 시작합니다.
guide-pointer = 마우스와 터치
guide-pointer-text =
    둘 자리를 클릭하거나 누르세요. 작은 화면에서는 판을 잠시 누르고 있으면 돋보기가 나타납니다.
    손가락을 밀어 자리를 맞추고 떼면 돌이 놓입니다. 취소하려면 판 밖으로 미세요. 설정에서 두 번 눌러
    착수하도록 바꿀 수도 있습니다.
guide-keyboard = 키보드와 스크린 리더
guide-keyboard-text =
    Tab 키로 오목판에 가서 방향키로 금색 커서를 옮기고 Enter나 Space 키를 누르세요. U는 무르기, N은
    새 대국, M은 음소거이고, 물음표를 누르면 모든 단축키가 나옵니다. ‘좌표 또는 명령어’ 입력란을 써도
    됩니다. h8을 입력하면 돌이 놓이고, ‘마지막’, ‘줄 h8’, ‘흑’, ‘백’, ‘위협’을 입력하면 판을 훑어보듯
    상황을 알 수 있습니다.
guide-undo = 무르기와 기권
guide-undo-text =
    대국이 끝난 뒤에도 첫 수까지 무를 수 있고, 이때 결과도 취소됩니다. 컴퓨터와 둘 때는 내 수와
    컴퓨터의 응수를 함께 무릅니다. 컴퓨터와의 대국에서 돌을 놓은 뒤 다른 대국을 시작하면 기권이 되어
    패배로 기록됩니다. 실수였다면 새로 돌을 놓기 전에 ‘무르기’를 누르세요.

guide-coach = 힌트, 복기, 분석
guide-coach-text =
    ‘힌트’는 무엇을 찾아야 할지 알려 주고, 한 번 더 누르면 자리를 보여 줍니다. 대국이 끝난 뒤 ‘복기’를
    누르면 패착을 찾아, 그 수가 내준 필승 수순을 판에 번호로 표시하고 더 좋은 수에 초록색 원을 그려
    줍니다. 그 자리에서 다시 두어 볼 수도 있습니다. 수순 위의 ‘분석’에서는 어떤 국면이든 최선의 수를
    보고 돌을 배치할 수 있습니다. 필승은 증명된 것이고, 승률은 컴퓨터의 의견일 뿐입니다. 설정에서
    3(점선), 4(실선), 이기는 자리(마름모)를 표시할 수도 있습니다. 이런 도움이나 무르기를 쓴 대국에는
    ‘도움 사용’ 표시가 붙습니다.

guide-rules = 규칙
guide-freestyle = 자유룰
guide-freestyle-text = 흑백 모두 다섯 개 이상 이으면 이깁니다. 처음이라면 여기서 시작하세요.
guide-standard = 표준룰
guide-standard-text =
    정확히 다섯 개여야 이깁니다. 장목은 둘 수 있지만 승리가 아닙니다. 그림에서 흑이 H8에 두면 육목이
    되어 대국이 계속됩니다.
guide-renju = 렌주룰
guide-renju-text =
    먼저 두는 흑은 정확히 다섯 개로 이겨야 하며 삼삼(열린 3 두 개), 사사(4 두 개), 장목(여섯 개 이상)을
    둘 수 없습니다. 오목이 되는 수는 언제나 둘 수 있고, 3은 금수 없이 열린 4가 될 수 있을 때만 3으로
    칩니다. 금수 자리에는 그림의 H8처럼 빨간 × 표시가 붙습니다. 백은 제한이 없으며, 흑이 금수라서 막지
    못하는 4로 이길 수도 있습니다.
guide-swap2 = 공평한 오프닝, 스왑2
guide-swap2-text =
    한 사람이 흑돌 두 개와 백돌 한 개를 놓습니다. 상대는 흑이나 백을 선택하거나, 흑돌과 백돌을 하나씩
    더 놓고 선택권을 돌려줍니다. 다음은 백 차례입니다. 내가 케이크를 자르고 상대가 고를 때처럼, 국면을
    고르게 만드는 것이 유리합니다. 모든 규칙에서 쓸 수 있습니다.

guide-threats = 위협
guide-threats-text = 위협은 상대가 반드시 받아야 하는 수입니다. 위협 두 개를 한꺼번에 만들면 이깁니다.
guide-four = 4
guide-four-text =
    돌 하나만 더 놓으면 오목이 되는 모양으로, 중간이 비어 있어도 됩니다. 백은 먼저 오목을 만들 수 없다면
    막는 수밖에 없습니다. 그림에서는 J8입니다.
guide-open-four = 열린 4
guide-open-four-text =
    네 개가 이어지고 양쪽이 열린 모양입니다. 한 수로 양쪽을 다 막을 수 없으므로, 상대가 바로 오목을
    만들지 못하면 이깁니다.
guide-open-three = 열린 3
guide-open-three-text =
    세 개가 이어지고 열린 4가 될 공간이 있는 모양입니다. 한쪽 끝인 F8이나 J8에 막으세요. 다만 이기거나
    도움이 되는 4가 내게 있다면 그쪽이 먼저입니다.
guide-broken-three = 띈 3
guide-broken-three-text =
    중간이 한 칸 빈 3입니다. 빈칸을 채우면 열린 4가 되므로 열린 3만큼 급합니다. 빈칸이나 양 끝 중 한
    곳을 막으세요.
guide-four-three = 사삼
guide-four-three-text =
    그림의 H8처럼 4와 열린 3을 한꺼번에 만드는 수입니다. 백은 I8에 두어 4를 막아야 하고, 그러면 3이 열린
    4가 됩니다. 대개 이기지만 상대가 막는 자리를 먼저 확인하세요. 그 돌로 백에게 4가 생기거나 백이 4를
    두면서 3을 막을 수 있게 되면 공격이 실패할 수 있습니다.

guide-mistakes = 흔한 실수
guide-wrong-end = 엉뚱한 쪽 막기
guide-wrong-end-text =
    3은 어느 쪽에서든 막을 수 있지만 가치가 같은 경우는 드뭅니다. 백이 E8에 막아 흑돌이 많은 쪽을 열어
    두었기 때문에, 이제 흑이 J8에 두면 사삼입니다. I8에 막았다면 피할 수 있었습니다.
guide-lone-four = 후속 수 없는 4
guide-lone-four-text =
    4는 응수를 강요하므로 강해 보이지만, 그 줄을 써 버리고 상대에게 돌 하나를 보태 줍니다. 그림에서 흑
    I8은 얻는 것이 없고, 백은 J8에 막으면서 열린 3을 만듭니다. 4는 다음 수로 이어질 때까지 아껴 두세요.
guide-broken-line = 띈 줄 놓치기
guide-broken-line-text =
    중간이 빈 줄은 놓치기 쉽고, 대각선에서는 더욱 그렇습니다. 흑의 F7, G8, I10은 흩어져 보이지만 H9에
    두면 열린 4가 됩니다.
guide-edge = 가장자리로 밀려나기
guide-edge-text =
    돌 하나로 오목을 만드는 방법은 중앙에서 20가지, 변의 가운데에서 8가지, 귀퉁이에서 3가지입니다.
    가장자리를 따라 오목을 만들 수도 있지만 쓰임새가 훨씬 적습니다. 고를 수 있다면 넓은 쪽으로 모양을
    키우세요.

guide-tips = 요령
guide-tip-look = 두기 전에 항상 상대의 마지막 돌을 지나는 네 줄을 모두 살피세요.
guide-tip-twos = 공격하기 전에 열린 2를 모아 두세요. 내 줄 두 개가 만나는 곳이 이중 위협의 자리가 됩니다.
guide-tip-block = 막아야 할 때는 내 줄도 함께 키우는 자리를 고르세요.
guide-tip-fours =
    4를 연달아 두면 상대에게 선택의 여지가 없어 끝까지 수를 읽을 수 있습니다. 수비하기 전에 내 연속 4를
    찾아보고, 안심하기 전에 상대의 연속 4를 확인하세요.

guide-faq = 자주 묻는 질문
faq-stats = 전적과 기보는 어디에 저장되나요?
faq-stats-text =
    이 기기의 이 브라우저에 저장됩니다. 계정은 없으며 어디로도 전송되지 않습니다. 사이트 데이터를 지우면
    함께 사라지니, 보관하거나 옮기려면 ‘기보’ 페이지에서 백업하세요. ‘최단 승리’는 내가 둔 수만 셉니다.
faq-levels = 컴퓨터는 얼마나 강한가요?
faq-levels-text =
    1단계는 초보자처럼 수를 놓칩니다. 3단계부터는 열린 3에 빠짐없이 대응합니다. 1단계부터 7단계까지는
    어느 기기에서나 실력이 같고, 8단계는 최대 3초 동안 생각합니다.
faq-offline = 오프라인에서도 둘 수 있나요?
faq-offline-text = 네. 한 번 방문하면 연결 없이도 모든 기능을 쓸 수 있고, 브라우저에서 앱으로 설치할 수도 있습니다.
faq-friend = 멀리 있는 친구와도 둘 수 있나요?
faq-friend-text =
    네. ‘2인 대국’을 고른 뒤 ‘링크로 대국’을 누르세요. 한 수 두고 링크를 보내면, 친구가 열어 한 수 두고
    새 링크를 보내 줍니다. 대국 전체가 링크에 담깁니다.
faq-first-move = 흑이 유리한가요?
faq-first-move-text =
    네. 완벽하게 두면 세 규칙 모두 흑이 이깁니다. 그래서 대회에서는 스왑2 같은 오프닝 규칙을 씁니다. 보통
    사람들끼리는 흑백에 상관없이 더 잘 두는 쪽이 이깁니다.
