# A model-made Korean translation of en.ftl.

## The page

site-name = 오목
title = 오목: 다섯 개를 먼저 이어 보세요
title-puzzles = 퍼즐 · 오목
title-games = 내 기보 · 오목
title-guide = 안내 · 오목
title-your-move = 내 차례 · 오목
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
engine-failed = 컴퓨터 상대가 멈췄거나 열리지 않았어요. 대국은 그대로 있어요.
net-failed = 컴퓨터의 일부를 불러오지 못했어요. 지금은 조금 약해요.
archive-failed = 기보 목록이 멈췄거나 열리지 않았어요. 기보는 그대로 있어요.
browser-too-old = 브라우저가 오래되어 컴퓨터 상대, 코치, 퍼즐을 쓸 수 없어요. WebAssembly SIMD(Safari 16.4 이상)가 필요해요. 2인 대국은 할 수 있어요.
language-failed = 그 언어를 불러오지 못했어요. 지금은 영어로 보여 줄게요.
not-saving = 저장 공간이 차단되었거나 가득 차서 아무것도 저장되지 않아요. 대국은 계속할 수 있어요.
data-set-aside = 저장된 데이터 일부가 손상됐거나 더 새 버전의 것이에요. 그대로 따로 보관해 뒀어요.

## Joining words

list = { $first }, { $next }
both = { $first } 및 { $last }
sentence = { $words }.
labelled = { $label }: { $words }.
mid-sentence = { $words }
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
mark-symbol = { $symbol ->
   *[circle] 동그라미
    [cross] 가위표
    [square] 네모
    [triangle] 세모
}
mark-label = 라벨 { $label }
mark-branch = 변화도가 시작되는 자리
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
   *[freestyle] 자유룰: 다섯 개 이상 이으면 이겨요.
    [standard] 표준룰: 정확히 다섯 개를 이어야 이겨요.
    [renju] 렌주룰: 흑은 쌍삼, 쌍사, 장목을 둘 수 없어요.
}
level = { $number }단계, { $title }
level-short = { $number }단계
level-title = { $number ->
    [1] 병아리
    [2] 토끼
    [3] 여우
    [4] 판다
    [5] 부엉이
    [6] 늑대
    [7] 호랑이
   *[8] 용
}

## Setup

setup = 대국 설정
opponent = 상대
vs-computer = 컴퓨터
two-players = 2인 대국
online = 온라인
you-play = 내 돌
rules = 규칙
opening-field = 오프닝
opening-free = 자유
opening-rule = { $rule ->
    [swap2] 스왑2
    [swap] 스왑
    [pro] 프로
    [taraguchi10] 타라구치-10
   *[soosyrv8] 소시르브-8
}
opening-summary = { $rule ->
    [swap2] 흑이 돌 세 개를 놓아요. 상대는 흑백을 고르거나 두 개를 더 놓아요.
    [swap] 흑이 돌 세 개를 놓아요. 상대가 흑백을 골라요.
    [pro] 흑은 한가운데에서 시작하고, 두 번째 돌은 멀리 떨어뜨려 놓아요.
    [taraguchi10] 대회 규칙이에요. 처음 다섯 수는 한 수마다 흑백을 바꿀(스왑) 수 있어요.
   *[soosyrv8] 대회 규칙이에요. 흑백을 바꿀(스왑) 기회가 두 번 있고, 5수는 최대 여덟 후보 중에서 골라요.
}
play-fouls = 금수도 둘 수 있고, 두면 패배
named-opening = { $id ->
    [D1] 한성
    [D2] 계월
    [D3] 소성
    [D4] 화월
    [D5] 잔월
    [D6] 우월
    [D7] 금성
    [D8] 송월
    [D9] 구월
    [D10] 신월
    [D11] 서성
    [D12] 산월
    [D13] 유성
    [I1] 장성
    [I2] 협월
    [I3] 항성
    [I4] 수월
    [I5] 유성
    [I6] 운월
    [I7] 포월
    [I8] 람월
    [I9] 은월
    [I10] 명성
    [I11] 사월
    [I12] 명월
   *[I13] 혜성
}
starting-resigns = 지금 시작하면 두던 대국은 기권이 돼요.
start-game = 대국 시작
options = 옵션
levels = 레벨
beaten = 이긴 상대
up-next = 다음 상대
level-line = { $number ->
    [1] 갓 태어나서 자주 놓쳐요.
    [2] 가끔 3을 놓쳐요.
    [3] 열린 3은 놓치지 않아요.
    [4] 짧은 필승 수순을 봐요.
    [5] 더 멀리 내다봐요.
    [6] 긴 연속 4를 찾아내요.
    [7] 실수를 거의 놓치지 않아요.
   *[8] 7단계보다 훨씬 강해요.
}
friend = 친구
friend-line = 이 기기에서 번갈아 둬요.
online-line = 링크만 보내요. 가입은 필요 없어요.
five-in-a-row = 다섯 개를 한 줄로
how-to-win = 가로, 세로, 대각선으로 다섯 개를 먼저 이으면 이겨요.
learn-to-play = 두는 법 배우기
tap-the-board = 바로 돌을 놓아도 돼요
keep-playing = 계속 두기

## Controls

undo = 무르기
redo = 되살리기
new-game = 새 대국
change-setup = 대국 설정
mute = 음소거
sound-switched = { $on ->
    [true] 소리를 켰어요.
   *[false] 소리를 껐어요.
}

## How the game stands

ready = 대국 준비 완료
your-move = 내 차례
you = 나
player = 플레이어 { $number }
played = { $point } 착수
wins-in-a-row = { $count }연승 중
to-move = { $side } 차례
thinking-headline = 생각 중…
thinking = 생각 중이에요.
choose-a-side = 흑백 선택
you-resigned = 기권했어요
viewing = { $total }수 중 { $shown }수
result = { $verdict ->
    [win] 이겼어요
    [loss] 컴퓨터 승리
    [black] 흑 승리
    [white] 백 승리
   *[draw] 무승부
}
winning-line = { $length ->
    [5] { $first }부터 { $last }까지 오목이에요.
    [6] { $first }부터 { $last }까지 육목이에요.
   *[other] { $first }부터 { $last }까지 { $length }개가 이어졌어요.
}
lost-by-foul = 흑의 { $point } 착수는 금수예요: { $why }.
board-is-full = 판이 가득 찼어요.
no-legal-point = 흑이 둘 수 있는 자리가 없어요.
result-card = 결과
you-beat = { $name }에게 이겼어요!
opponent-wins = { $name } 승리
next-opponent = 다음 상대: { $name }
rematch = 한 판 더
close-result = 결과 닫기

## What happened

new-game-with = 새 대국이에요. { $rules }
you-are = 내 돌은 { $side }이에요.
resigned = 그만둔 대국은 패배가 돼요. 무르기를 누르면 돌아가요.
game-restored = 두던 대국으로 돌아왔어요.
you-placed = 내 수 { $point }.
placed = { $side } { $point }.
overline-does-not-win = 여기서는 여섯 개 이상이면 못 이겨요. 딱 다섯 개여야 해요.
your-stone = 내 수 { $point }
the-choice = 선택
took-back = 물렀어요: { $turn }.
took-back-both = 물렀어요: { $later }, { $earlier }.
tap-again = { $point } 자리를 한 번 더 누르면 돌이 놓여요.

## Refusals

taken = { $point }에는 이미 { $side }돌이 있어요.
forbidden = { $point } 자리는 흑의 금수예요: { $why }. 다른 곳에 두세요.
foul-overline = 여섯 개 이상의 장목, { $lines }
foul-double-four = 쌍사, { $lines }
foul-double-three = 쌍삼, { $lines }
wait-for = 잠깐만요, { $side } 차례예요.
wait-for-computer = 잠깐만요, 컴퓨터가 생각 중이에요.
computer-opens = 컴퓨터가 먼저라서 { $point }에는 두지 않았어요.
friends-turn = 친구 차례예요. 링크를 보내세요.
no-help-by-link = 힌트와 분석은 친구와의 대국이 끝나면 쓸 수 있어요.
game-in-progress = 두던 대국이 있어요. ‘계속 두기’나 ‘대국 시작’을 누르세요.
game-is-over = 대국이 끝났어요.
choose-first = 먼저 흑이나 백을 선택하세요.
nothing-to-choose = 지금은 고를 수 없어요.
nothing-to-undo = 더 무를 것이 없어요.
nothing-to-redo = 되살릴 수순이 없어요.
no-such-point = { $name } 자리는 없어요. A부터 O, 1부터 15 사이로 입력하세요.
no-such-row = 1부터 15 사이의 행을 입력하세요.
no-such-column = A부터 O 사이의 열을 입력하세요.
not-understood = “{ $words }”: 좌표도 명령어도 아니에요. 목록을 보려면 ‘도움말’을 입력하세요.
type-something = H8 같은 좌표나 ‘도움말’을 입력하세요.
no-stone-that-way = 그 방향에는 돌이 없어요.

## Openings and passes

opening-propose = { $rule }: 3개 중 { $number }번째, { $color }돌을 놓으세요.
opening-place = { $rule }: { $number }번째 수, { $color }돌을 놓으세요.
swap2-add = 추가 2개 중 { $number }번째, { $color }돌을 놓으세요.
keep-it-fair = 상대가 유리한 쪽을 고를 수 있으니 공평하게요.
on-the-centre = H8에 놓아야 해요.
inside-square = { $from }부터 { $to }까지, { $width }×{ $width } 네모 안에 놓아야 해요.
outside-square = { $from }부터 { $to }까지의 네모 밖에 놓아야 해요.
opening-may-swap = 스왑해서 흑백을 바꿔도 돼요.
opening-may-offer = 5수 후보 열 개를 제시해도 돼요.
opening-declare = 흑이 5수 후보를 몇 개 제시해야 할까요? 1부터 8까지 고르세요. 많을수록 흑이 어렵지만, 상대가 스왑할 수도 있어요.
opening-offer = 흑의 5수 후보를 제시하세요. { $count }개 중 { $number }번째예요. 백은 가장 약한 수를 고를 거예요.
opening-offers = 제시된 후보: { $points }.
opening-pick = 흑에게 가장 불리한 후보를 고르세요. 그다음 백의 수를 두세요.
opening-advice = 컴퓨터라면 이렇게 골라요: { $turns }.
swap2-choose = 흑이나 백을 선택하거나, 돌 두 개를 더 놓고 상대에게 선택을 넘기세요. 다음은 백 차례예요.
choose-color = 흑이나 백을 선택하세요. 다음은 백 차례예요.
computer-opening = { $rule }: 컴퓨터 차례예요.
computer-chooses = 컴퓨터가 흑백을 고르고 있어요.
white-chooses = 백이 선택
swap-colors = 스왑
offer-ten = 10개 제시
swapped = 스왑했어요.
declared = 흑은 5수 후보를 { $count }개 제시해야 해요.
offered = { $point } 자리를 제시했어요.
picked = 백이 흑의 수로 { $point } 자리를 골랐어요.
not-there = { $point }에는 놓을 수 없어요.
not-offered = { $point } 자리는 후보가 아니에요. 번호가 붙은 돌 중에서 고르세요.
offered-already = { $point } 자리는 이미 제시했어요. 무르기로 후보를 취소할 수 있어요.
offer-is-symmetric = { $point } 자리는 { $offer } 자리와 같은 수예요. 돌 네 개를 돌리거나 뒤집으면 서로 겹쳐요. 다른 수를 제시하세요.
declare-first = 1부터 8까지의 숫자를 고르세요.
mark-square = { $allowed ->
    [true] 놓을 수 있는 자리
   *[false] 놓을 수 없는 자리
}
mark-offer = 제시된 후보
by-opening = 주형별
pass = 패스
passed = { $side }이 패스했어요.
the-pass = 패스
both-passed = 양쪽 모두 패스했어요.
no-pass = 패스는 렌주룰에서 오프닝이 끝난 뒤에만 할 수 있어요.
for-player = { $number }번 대국자. { $task }
take-black = 흑 선택
take-white = 백 선택
add-two = 두 개 추가
took-color = { $who ->
    [you] { $taken }을 선택했어요.
    [friend] 친구가 { $taken }을 선택했어요. 내 돌은 { $left }이에요.
    [computer] 컴퓨터가 { $taken }을 선택했어요. 내 돌은 { $left }이에요.
    [first] 1번 대국자가 { $taken }을 선택했어요. 2번 대국자는 { $left }이에요.
   *[second] 2번 대국자가 { $taken }을 선택했어요. 1번 대국자는 { $left }이에요.
}
chose-to-add = 돌 두 개를 더 놓아요.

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
no-moves = 아직 둔 수가 없어요.
no-neighbours = 주변에 돌이 없어요.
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
    [0] { $side }돌이 없어요.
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
command-swap = 스왑
command-declare = 선언
command-pass = 패스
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
command-time = 시간
command-resign = 기권
command-draw = 무승부
command-accept = 수락
command-decline = 거절
command-note = 메모
command-title = 제목
command-circle = 동그라미
command-cross = 가위표
command-square = 네모
command-triangle = 세모
command-label = 라벨
command-unmark = 지우기
command-promote = 주수순
command-delete = 삭제
command-rotate = 회전
command-mirror = 뒤집기
command-variations = 변화도
command-tree = 트리
command-show = 보기
command-keep = 남기기
command-numbers = 번호

## Help. Each table reads: keys = meaning | keys = meaning

keys-and-commands = 단축키와 명령어
shortcuts-are-off = 한 글자 단축키가 꺼져 있어요. 설정에서 켤 수 있어요.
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
    P = 양쪽의 남은 시간 읽기 |
    H = 힌트. 분석 중에는 최선의 수 읽기 |
    K = 복기의 다음 주요 장면 |
    V = 분석 중에는 수순 트리로 이동 |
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
    흑 선택, 백 선택, 추가 = 스왑과 스왑2의 선택 |
    스왑, 선언 3, 선언 10 = 흑백 바꾸기, 5수 후보 개수 정하기. 후보를 제시하거나 고르려면 좌표 입력 |
    패스 = 렌주룰에서 두지 않고 차례 넘기기 |
    복기, 장면, 재시도, 정답 = 복기하기, 다음 장면으로 가기, 그 장면에서 다른 수 두어 보기, 정답 듣기 |
    분석, 완료 = 분석판 열기, 분석이나 복기 끝내기 |
    흑 h8, 백 h8, 제거 h8, 비우기, 차례 백 = 분석판에 돌 배치 |
    정답, 재시도, 다음 = 퍼즐에서 정답 보기, 처음부터 다시, 다음 퍼즐 |
    힌트, 무르기, 되살리기, 새대국, 음소거 = 같은 이름의 버튼과 같음
help-online = 온라인 대국 입력 명령어
help-online-commands =
    시간 = 양쪽의 남은 시간 |
    무승부, 무르기 = 무승부 제안, 무르기 요청 |
    수락, 거절 = 받은 질문에 답하기 |
    기권 = 대국 포기. 두 번 입력 |
    새대국 = 대국이 끝난 뒤 재대국 신청
help-tree = 수순 트리 단축키
help-tree-keys =
    위, 아래 방향키 = 이전 수, 다음 수 |
    오른쪽 방향키 = 그 수의 변화도 펼치기 또는 들어가기 |
    왼쪽 방향키 = 변화도 접기 또는 나오기 |
    Home, End = 시작, 목록의 마지막 수로 |
    Delete = 이 수와 그 뒤의 수 모두 삭제 |
    Esc = 오목판으로 이동
help-study = 분석판 입력 명령어
help-study-commands =
    변화도, 트리 = 이곳의 메모, 표시, 다음 수 읽기. 수순 트리로 가기 |
    주수순, 삭제 = 이 수순을 주 수순으로 만들기. 이 수와 그 뒤의 수 모두 삭제 |
    메모 흑이 좋음 = 이 수에 메모 쓰기 |
    제목 내 오프닝 = 연구 이름 짓기 |
    동그라미 h8, 가위표 h8, 네모 h8, 세모 h8 = 자리 표시 |
    라벨 h8 A, 지우기 h8 = 자리에 글자 쓰기. 그 자리의 표시 지우기 |
    보기 1, 남기기 = 최선의 수순 하나 놓아 보기. 변화도로 남기기 |
    회전, 뒤집기, 번호 = 판 돌리기, 뒤집기, 돌에 수순 표시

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
setting-commands = 명령 입력란 항상 표시
setting-shortcuts = 한 글자 단축키
setting-spell = 알파벳을 단어로 읽기 (호텔 8)
verbosity = 음성 안내 수준
verbosity-brief = 간단히
verbosity-normal = 보통
verbosity-detailed = 자세히
verbosity-note = ‘간단히’는 둔 수만 읽어요. ‘보통’은 누구 차례인지도, ‘자세히’는 3과 4까지 알려 줘요.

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
reset-stats = 전적 초기화
reset-stats-question = 전적을 초기화할까요?
reset-stats-warning = 두 모드의 전적이 모두 0이 되며 되돌릴 수 없어요. 저장된 기보는 남아요.
reset = 초기화
stats-were-reset = 전적을 초기화했어요.

## Replay and study

moves = 수순
step-first = 처음
step-back = 이전 수
step-forward = 다음 수
step-last = 끝
at-the-start = 대국의 시작이에요.
at-move = { $total }수 중 { $number }수: { $side } { $point }.
try-another-line = 다르게 두어 보기
play-on = 컴퓨터와 이어 두기
computer-level = 컴퓨터: { $level }
step-back-first = 여기서 대국이 끝났어요. 먼저 한 수 돌아가세요.
practice-started = 여기서부터 연습해요.
studying-practice = 연습이에요. 전적에는 들어가지 않아요.
studying-record = 저장된 기보예요. 수순을 넘겨 보거나, 돌을 놓아 다르게 두어 보세요.
back-to-your-game = 내 대국으로 돌아가기
game-opened = { $moves }수짜리 { $rules } 기보를 열었어요.
close-study = 대국 설정으로
players = { $black } 대 { $white }
unknown-player = 이름 없는 대국자

## Games by link

play-by-link = 링크로 대국
link-make-your-move = 한 수 둔 뒤 새 링크를 친구에게 보내세요.
link-your-turn = 친구와 링크로 대국 중인가요? { $side }돌을 놓고 새 링크를 보내세요.
link-send-now = 새 링크를 친구에게 보내세요. 친구도 링크를 보내 줄 거예요.
link-game-over = 대국이 끝났어요. 링크를 보내 친구에게 결과를 보여 주세요.
send-link = 링크 보내기
link-is-broken = 잘못된 링크예요. { $why }
open-sound-part = 처음 { $moves }수 열기

## Clocks

clock-field = 제한 시간
clock-none = 없음
no-clock = 시간제한 없음
minutes = { $minutes }분
clock-terms = { $minutes }분 + { $seconds }초
increment-note = 한 수 둘 때마다 { $seconds }초가 늘어요.
clock-of = { $side }의 남은 시간
time-left = { $side }: { $minutes }분 { $seconds }초.
low-time = { $seconds }초 남았어요.
out-of-time = { $side }의 시간이 다 됐어요.
side-resigned = { $side }이 기권했어요.
draw-agreed = 무승부에 합의했어요.

## Online: before the game

play-online = 온라인 대국
your-name = 내 이름 (선택)
waiting-for-friend = 친구를 기다리는 중
waiting-for-friend-note = 이 링크를 보내세요. 친구가 참가하면 대국이 시작돼요.
qr-code = 초대 링크의 QR 코드
scan-this = 옆에 있다면 스캔하게 해 주세요.
invite-link = 초대 링크
copy = 복사
cancel-invite = 초대 취소
you-play-as = 내 돌은 { $side }
invites-you = { $name }에게서 대국 초대가 왔어요
invited-note = 다섯 개를 한 줄로 이으면 이겨요.
join = 참가
not-now = 나중에
joining-note = 참가했어요. 친구가 페이지를 열면 바로 시작돼요.
looking-for-game = 대국을 찾는 중
game-not-found = 아직 찾지 못했어요. 친구가 오프라인이거나, 초대한 지 30일이 넘었을 수 있어요.
invite-cancelled = 취소된 초대예요
ask-for-new-link = 친구에게 새 링크를 받으세요.
broken-invite = 잘못된 초대예요
invite-cut-short = 링크가 잘렸거나 잘못 입력됐어요. 친구에게 다시 보내 달라고 하세요.
invite-bad-relay = 초대에 적힌 중계 서버에 WebSocket 주소가 없어요.
invite-too-long = 초대 링크라기에는 너무 길어요.
no-relay = 쓸 수 있는 중계 서버가 없어요
none-listed = 온라인 대국에는 중계 서버가 필요한데, 이 사이트에는 등록된 곳이 없어요. 설정에서 추가하거나, 한 수마다 새 링크를 보내세요.
list-unreachable = 이 사이트의 중계 서버 목록을 불러오지 못했어요. 연결을 확인하거나, 한 수마다 새 링크를 보내세요.
list-unreadable = 이 사이트의 relays.json 파일이 WebSocket 주소 목록이 아니에요. 운영자에게 알리거나, 한 수마다 새 링크를 보내세요.
unlisted-relay = 다른 중계 서버를 쓰는 대국이에요
unlisted-relay-note = 링크에 이 사이트의 목록에 없는 서버가 있어요: { $hosts }. 중계 서버는 내 IP 주소를 볼 수 있지만, 수순과 이름은 못 봐요.
connect = 연결
own-relay = 내 중계 서버
own-relay-note = wss://로 시작하는 Nostr 중계 서버(릴레이) 주소예요. 내가 보내는 초대에 사이트의 서버와 함께 쓰여요.
no-relay-address = 중계 서버 주소가 아니라서 저장하지 않았어요. 주소는 wss:// 또는 ws://로 시작해요.

## Online: the game. $name is a name that a player typed, or the word for a friend.

connected = 연결됨
connecting = 연결 중…
reconnecting = 재연결 중
connected-again = 다시 연결됐어요.
connection-lost = { $sent ->
    [true] 연결이 끊겼어요. 대국은 그대로 있어요.
   *[false] 연결이 끊겼어요. 둔 수는 그대로 있지만 아직 못 보냈어요.
}
relay-unreachable = 중계 서버에 연결할 수 없어요. 다시 시도하고 있어요.
relay-refused = 아직 못 보내서 다시 시도하고 있어요. 중계 서버의 응답: { $words }
move-sent = { $sent ->
    [true] 수를 보냈어요.
   *[false] 수를 보내는 중…
}
log-ignored = 이 대국에 관한 메시지 하나를 무시했어요. { $why }
log-badly-signed = 서명이 맞지 않아요.
log-too-long = 너무 길어요.
log-unreadable = 손상됐거나 더 새 버전의 것이에요.
log-rewritten = 이미 둔 수순을 바꾸는 내용이에요.
log-illegal = 규칙에 어긋나는 수가 들어 있어요.
playing-online = 온라인 대국이에요. 상대: { $name }.
watching = 두 자리가 모두 차서 관전 중이에요.
only-watching = 두 대국자만 할 수 있어요.
only-online = 온라인 대국에서만 쓸 수 있어요.
looking-back = 이전 수를 보고 있어요. 두려면 마지막 수로 가세요.
nothing-to-answer = 답할 것이 없어요.
asked-already = 이미 요청했어요. 답이나 다음 수를 기다리세요.
invite-is-full = 이 초대로는 더 둘 수 없어요. 계속하려면 새 대국을 시작하세요.
offer-draw = 무승부
resign = 기권
really-resign = 이 대국을 기권할까요?
yes-resign = 기권하기
accept = 수락
decline = 거절
accept-or-decline = 수락할까요, 거절할까요?
type-accept = 오목판 다음에 있는 버튼을 누르거나 ‘수락’을 입력하세요.
friend-offers = { $offer ->
    [draw] { $name }에게서 무승부 제안이 왔어요.
   *[takeback] { $name }에게서 한 수 무르기 요청이 왔어요.
}
you-offered = { $offer ->
    [draw] 무승부를 제안했어요.
   *[takeback] 무르기를 요청했어요.
}
friend-declined = { $offer ->
    [draw] { $name }에게 보낸 무승부 제안이 거절됐어요.
   *[takeback] { $name }에게 보낸 무르기 요청이 거절됐어요.
}
you-declined = 거절했어요.
friend-is-out-of-time = { $name }의 시간이 다 됐고 응답도 없어요. 기다리거나 대국을 끝낼 수 있어요.
claim-the-win = 시간승 확정
friend-wants-rematch = { $name }에게서 재대국 신청이 왔어요.
you-asked-for-rematch = 재대국을 신청했어요.
points-of = { $name } { $points }
not-started = 시작 전
their-move = 상대 차례

## Sharing

share = 공유
share-picture = 국면, { $moves }
share-part = 링크와 그림에는 { $number }수까지만 담겨요. 나머지에는 대국 전체가 담겨요.
link = 링크
copy-link = 링크 복사
copy-moves = 수순 복사
copy-picture = 그림 복사
share-sheet = 보내기…
download = { $extension } 다운로드
link-copied = 링크를 복사했어요. 메시지에 붙여 넣으세요.
moves-copied = 수순을 복사했어요.
picture-copied = 그림을 복사했어요.
copy-failed = 브라우저가 복사를 허용하지 않았어요. 링크를 직접 선택하거나 파일을 다운로드하세요.
address-is-link = 브라우저가 복사를 막았어요. 이 페이지의 주소를 보내세요.
downloaded = { $name } 파일을 다운로드했어요.
needs-sgf = 돌을 미리 놓고 시작한 대국이에요. 링크나 .sgf 파일로 저장하세요.
lib-needs-empty-board = .lib 파일은 돌을 미리 놓고 시작할 수 없어요. 링크나 .sgf 파일로 저장하세요.
share-study = .sgf 파일에는 연구 전체가 담겨요. .lib 파일에는 수순, 메모, 라벨과 한 종류의 표시가 담기고
    규칙, 이름, 제목은 빠져요. 수순 복사와 .psq 파일에는 지금 수순만 담겨요.
study-too-long = 연구가 너무 커서 링크에는 판에 놓인 수순만 담겨요. 대신 .sgf 파일을 보내세요.
computer-name = 컴퓨터 { $number }단계

## Import

import = 가져오기
import-field = 수순, 링크 또는 기보 붙여 넣기
import-example = h8 i9 g7
import-note =
    파일을 페이지에 끌어다 놓아도 돼요. 수순 목록, RenLib 라이브러리, .sgf, .psq, .rif,
    PlayOK 기보 등을 256MB까지 열 수 있어요. 변화도나 메모가 있으면 연구로 열려요.
assumed-rules = 기보에 규칙이 없을 때 쓸 규칙
open = 열기
choose-file = 파일 선택
reading = 처리 중…
add-all = 내 기보에 모두 추가
games-added = { $count ->
    [0] 새 기보가 없어요. 모두 이미 있는 기보예요.
   *[other] 기보 { $count }개를 추가했어요.
}
games-left-out = { $note } 읽지 못한 기보 { $count }개는 제외했어요.
games-cut = { $note } 기보 { $count }개에 둘 수 없는 수가 있어서, 그 수순은 거기서 끝나요.
reading-stopped = 멈췄어요. 이미 추가한 대국은 ‘기보’에 남아 있어요.
lines-cut = { $count ->
    [1] 수순 하나를 끝까지 담지 못했어요. “{ $moves }” 뒤에서 끊겨요: { $why }.
   *[other] 수순 { $count }개를 끝까지 담지 못했어요. 첫 번째는 “{ $moves }” 뒤에서 끊겨요: { $why }.
}
cannot-be-read = 읽을 수 없음
file-is-unreadable = 브라우저가 파일을 읽지 못했어요.
read-too-large = 너무 커요. { $megabytes }MB, 기보 { $games }개, 라이브러리 하나에 { $moves }수까지 열 수 있어요.
read-no-game = 기보를 찾지 못했어요. 수순 목록, 링크, 백업 또는 RenLib, SGF, psq, rif, PlayOK 파일이어야 해요.
read-board-size = 이 판은 { $columns }×{ $rows } 크기예요. 여기서는 15×15 오목만 둘 수 있어요. 바둑이나 다른 크기는 안 돼요.
read-rules = “{ $name }” 규칙은 지원하지 않아요. 자유룰, 표준룰, 렌주룰만 가능해요.
read-setup = 시작 국면: { $fault }.
read-move = { $number }번째 수: { $fault }.
read-move-after-foul = { $number }번째 수: 흑의 직전 수가 렌주룰의 금수여서 대국이 이미 끝났어요.
fault-unreadable = “{ $words }” 부분은 좌표가 아니에요
fault-off-board = { $name } 자리는 판 밖이에요
fault-taken = { $point }에는 이미 돌이 있어요
fault-game-over = { $point }에 두기 전에 대국이 이미 끝났어요
fault-out-of-turn = { $point } 착수는 차례에 맞지 않아요
fault-edited = 대국 도중에 돌이 추가되거나 제거되었어요
fault-cut-short = 기보가 중간에 끊겼어요

## The list of games

games-title = 내 기보
games-note = 이 기기의 이 브라우저에 보관돼요. 백업에는 기보와 함께 전적, 퍼즐, 설정이 담겨요.
games-unavailable = 저장 공간이 차단되었거나 가득 차서 기보를 저장하거나 표시할 수 없어요.
games-counted = { $count ->
    [0] 표시할 기보가 없어요.
   *[other] 기보 { $count }개.
}
games-shown = 기보 { $total }개 중 { $first }~{ $last }번째.
previous-page = 이전 페이지
next-page = 다음 페이지
filter-origin = 대국 종류
filter-result = 결과
filter-name = 대국자 또는 제목
any-origin = 모든 대국
any-rules = 모든 규칙
any-result = 모든 결과
by-link = 링크 대국
practice = 연습
imported = 가져온 기보
assisted = 도움 사용
versus = 상대: { $name }
resume = 이어 두기
cut-at-pass = 패스 전까지
chip-all = 전체
chip-won = 승리
chip-lost = 패배
chip-friends = 친구
chip-studies = 연구
study = 연구
more-filters = 필터 더 보기
first-game-here = 첫 대국이 여기에 남아요
play-a-game = 한 판 두기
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
press-again-to-delete = 한 번 더 누르면 이 기보가 영구 삭제돼요.
game-deleted = 기보를 삭제했어요. 전적은 그대로예요.
game-is-unreadable = 이 기보는 사라졌거나, 손상되었거나, 더 새로운 버전에서 만들어졌어요.
back-up = 백업
restore = 복원
restore-note = 백업 파일을 선택하세요. 기보와 전적은 중복 없이 추가되고, 설정은 백업의 설정으로 바뀌어요.
backup-made = 백업을 다운로드했어요: 기보 { $count }개, 전적, 설정.
backup-lacks-games = { $note } 나머지 대국은 읽을 수 없어 포함되지 않았어요.
backup-restored = 전적과 설정을 복원했어요. { $games }
games-not-stored = { $note } 저장 공간이 차단되었거나 가득 차서 { $count }개 대국을 저장하지 못했어요.
backup-is-newer = 더 새로운 버전의 사이트에서 만든 백업이에요. 온라인 상태에서 페이지를 새로 고친 뒤 다시 시도하세요.
backup-is-damaged = 백업의 { $line }번째 줄 { $column }번째 글자에서 손상되었거나 끊겼어요. 아무것도 복원하지 않았어요.
backup-game-is-damaged = 백업의 { $number }번째 기보가 규칙에 맞지 않아 손상된 파일이에요. 아무것도 복원하지 않았어요.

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
    [fours] 쌍사
   *[threes] 쌍삼
}
made-five = 오목
made-threat = 결정적인 위협
made-two-fours = 쌍사
made-two-threes = 쌍삼
win-at-once = { $side }이 { $key }에 두면 { $shapes } 모양이 돼요
win-by-fours = { $side }은 4를 연달아 두면 이겨요. 시작은 { $first }. 나중에 { $key }에 두면 { $shapes } 모양이 돼요
win-by-threats = { $side }은 연달아 공격하면 이겨요. 시작은 { $first }. 나중에 { $key }에 두면 { $shapes } 모양이 돼요
win-by-force = { $side }은 확실히 이길 수 있어요. 시작은 { $first }. 나중에 { $key }에 두면 { $shapes } 모양이 돼요
block-is-foul = { $attack }. 흑은 { $point }에 막을 수 없어요. { $foul } 금수거든요.
the-line = { $side }부터 둬요: { $moves }.

## Hints

hint = 힌트
no-hint-here = 힌트는 대국 중 내 차례에 볼 수 있어요.
hint-first-step = { $nudge } 힌트를 또 누르면 자리가 보여요.
look-five = 지금 오목을 만들 수 있어요.
look-shape = 한 수로 { $shapes } 모양을 만들 수 있어요.
look-win = { $fours ->
    [true] 4를 연달아 두면 이길 수 있어요.
   *[false] 연달아 공격하면 이길 수 있어요.
}
look-block = { $side }의 { $shape } 모양을 조심하세요!
look-danger = 조심하세요! { $side }이 승리를 노려요.
look-attack = 확실한 승리는 안 보여요. 좋은 공격을 찾아보세요.
look-quiet = 확실한 승리는 안 보여요. 줄을 키우거나 막으세요.
hint-five = { $point }에 두면 오목이에요.
hint-wins = { $point }에 두면 { $shapes } 모양이 돼요. 확실히 이겨요!
hint-starts-win = { $point }부터 두면 확실히 이겨요. 나중에 { $key }에 두면 { $shapes } 모양이 돼요.
hint-blocks = { $point }에 두면 { $shape } 모양({ $stones })을 막아요.
hint-block = { $point }에 두면 오목이 되는 길 하나를 막아요.
hint-stop = { $point }에 두면 { $first }에서 시작하는 { $side }의 필승 수순을 막아요.
hint-resist = { $lost ->
    [true] 상대가 실수하지 않으면 져요. 컴퓨터라면 { $point }에 둬 볼 거예요.
   *[false] 확실히 막는 수는 못 찾았어요. 컴퓨터라면 { $point }에 둬 볼 거예요.
}
hint-take = 컴퓨터라면 { $side }을 고를 거예요. 컴퓨터 생각일 뿐이에요.
hint-attack = 컴퓨터는 { $point } 자리가 좋대요. { $shapes } 모양이 돼요. 컴퓨터 생각일 뿐이에요.
hint-quiet = 컴퓨터는 { $point } 자리가 좋대요. 컴퓨터 생각일 뿐이에요.

## Review

review = 복기
reviewing = 복기 중…
done = 완료
nothing-to-review = 복기할 대국이 없어요.
review-stopped = 복기를 멈췄어요. 지금까지 찾은 내용은 남아 있어요.
review-finished = { $count ->
    [0] 복기를 마쳤어요. 뚜렷한 실수는 못 찾았어요.
   *[other] 복기를 마쳤어요. 살펴볼 장면이 { $count }개 있어요.
}
next-moment = 다음 장면
no-key-moment = 여기는 주요 장면이 아니에요. 복기해서 찾아보세요.
moment-count = 장면 { $number }/{ $count }
moment-move = { $number }수, { $side }
case-title = { $kind ->
    [five] 오목을 만들 수 있었어요
    [win] 확실히 이길 수 있었어요
    [four] 4를 막지 않았어요
    [three] 3을 막지 않았어요
    [foul] 금수를 뒀어요
    [end] 막는 쪽이 틀렸어요
    [threat] 위협을 놓쳤어요
    [turn] 여기서 흐름이 바뀌었어요
   *[opinion] 생각해 볼 수예요
}
ask-five = 한 줄에 돌 네 개({ $stones })가 있었는데 { $played }에 뒀어요. 어디에 두면 오목일까요?
ask-win = { $moves }수 만에 이길 수 있었는데 { $played }에 뒀어요. 첫 수를 찾아볼까요?
ask-block = { $side }에게 { $shape } 모양({ $stones })이 있었어요. { $played }에 둔 수로는 못 막았어요. 어디를 막아야 할까요?
ask-other-end = { $side }에게 { $shape } 모양({ $stones })이 있었어요. { $played }에 두어 막았지만 { $side }에게 다른 이길 길을 내줬어요. 더 잘 막는 수를 찾아볼까요?
ask-losing = { $played }에 둔 뒤에는 { $side }이 { $moves }수 만에 확실히 이길 수 있어요.
ask-threat = { $played }에 두는 바람에 { $side }이 { $shapes } 모양을 만들고 { $moves }수 만에 이길 수 있게 됐어요.
ask-stop = 어디인지 찾아서 막아 볼까요?
ask-weak = 컴퓨터 생각에는 { $played } 자리가 최선이 아니었어요.
ask-better = 더 좋은 수를 찾아볼까요?
played-foul = { $point } 자리는 흑의 금수예요. { $foul } 모양이 되거든요.
answer-play = { $point }에 두세요
answer-block = { $point }에 막으세요
answer-holds = 그러면 막을 수 있고, 대국은 계속돼요.
answer-opinion = 컴퓨터는 이 수가 더 좋다고 보지만, 확실하지는 않아요.
answer-hard = 빠른 패배는 막지만, 컴퓨터는 아직 어려운 대국이라고 봐요.
answer-lasts = 그래도 { $side }이 이길 수 있지만, 더 오래 걸려요.
answer-after = { $played }에 둔 뒤 생긴 문제: { $how }
remedy-takes = { $point }에 두면 { $side }에게 필요한 자리를 차지해요.
remedy-counters = { $point }에 두면 { $shapes } 모양이 돼서 { $side }이 대응해야 해요.
remedy-forestalls = { $point }: { $side }의 { $shape } 자리를 먼저 차지해요.
remedy-defends = { $point }에 두면 { $side }의 공격을 방해해요.
praise-title = { $point }, 승리를 부른 수였어요
praise-words = 잘 뒀어요! 이 수부터 { $moves }수 만에 확실히 이겨요.
common-mistake = 흔한 실수: { $topic }
graph = 수순별 형세
graph-key = 위는 흑, 아래는 백. 진한 색은 확실한 승리, 옅은 색은 예상.
standing-proved = { $side }은 확실히 이길 수 있어요.
standing-opinion = 컴퓨터는 { $side }의 승률을 { $chance }%로 봐요.
stretch = { $first }수부터 { $last }수까지: { $story }.
stretch-of-one = { $number }수: { $story }.
stretch-proved = { $side }의 확실한 승리
stretch-ahead = { $side } 우세 예상
stretch-even = 접전 예상

## Try again

try-again = 재시도
show-me = 정답 보기
your-try = 직접 두어 보세요
find-better = { $side }의 더 좋은 수를 찾아보세요. 통하는 수라면 모두 정답이에요.
try-works = 정답이에요
try-fails = 그 수는 아니에요
try-makes-five = { $point }, 정답이에요. 오목 완성!
try-wins = { $point }, 정답이에요. 확실히 이겨요!
try-holds = { $point }, 정답이에요.
try-no-five = { $point }에 두면 오목이 안 돼요. 다른 곳에 둬 보세요.
try-lasts = { $point }, 정답이에요. 더 오래 버틸 수 있어요.
try-loses = { $point }에 두면 져요. { $how } 다른 곳에 둬 보세요.
try-lets-go = { $point }에 두면 승리를 놓쳐요. { $side }이 { $reply }에 받아요. 다른 곳에 둬 보세요.
try-draws = { $point }에 두면 비기기만 해요. 다른 곳에 둬 보세요.
try-doubtful = { $point }에 둔다고 꼭 지는 건 아니지만, 컴퓨터는 약한 수로 봐요. 다른 곳에 둬 보세요.
try-undecided = { $point } 자리가 맞는지 컴퓨터도 몰라요. 다른 곳에 둬 보세요.

## Analysis

analyse = 분석
analysis = 분석
analysis-opened = 분석판이에요. 흑백을 모두 둘 수 있어요. 힌트를 누르면 최선의 수를 알려 줘요.
analysis-first = 분석판에서 쓸 수 있어요. ‘분석’을 입력해 여세요.
best-moves-for = { $side }의 최선의 수
best-move = { $point }, { $prospect }. { $line }
wins-in = { $moves }수 만에 승리
loses-in = { $moves }수 만에 패배
chance = { $percent }%
then-line = 이후 { $moves }.
analysis-depth = { $depth ->
    [0] 승패는 확실해요. 승률은 예상이에요.
   *[other] 깊이 { $depth }. 승패는 확실해요. 승률은 예상이에요.
}
set-up-stones = 돌 배치
finish-set-up = 배치 완료
setting-up-stones = { $color }돌을 놓거나 들어낼 자리를 고르세요.
brush = 놓거나 들어낼 돌의 색
whose-move = 둘 차례
clear-board = 판 비우기
board-cleared = 판을 비웠어요.
removed = { $point } 자리를 비웠어요.
no-five-in-set-up = 돌을 배치할 때는 오목을 만들 수 없어요.
rules-end-a-line = 그 규칙에서는 이 연구의 수순 하나가 더 일찍 끝나요. 그 수순을 먼저 삭제하세요.
chance-of = { $side } { $percent }%
keep-line = 수순 남기기
no-such-line = 컴퓨터가 아직 그 수순을 찾지 못했어요. ‘힌트’를 입력하면 최선의 수를 알려 줘요.
line-kept = 수순을 트리에 남겼어요.
undone = 되돌렸어요.
redone = 되살렸어요.
new-study = 새 연구를 시작해요. 이전 연구는 ‘기보’에 있고, 무르기를 누르면 돌아가요.

## The tree of moves

variations = 변화도
tree-start = 시작
tree-move = { $number }수, { $side } { $point }
tree-variation = { $name }, 변화도
next-moves = 다음 수: { $points }.
line-ends = 이 수순은 여기서 끝나요.
note-field = 메모
note-example = 이 국면에 대해 적어 보세요
note-is = 메모: { $note }
note-saved = 메모를 저장했어요.
title-field = 제목
title-example = 연구 이름을 지어 보세요
title-saved = 제목을 저장했어요.
saves-itself = ‘기보’에 자동으로 저장돼요.
make-main-line = 주 수순으로
made-main-line = 이제 이 수순이 주 수순이에요.
delete-branch = 가지 삭제
branch-deleted = 가지를 삭제했어요. 무르기를 누르면 돌아와요.
no-move-to-delete = 먼저 삭제할 수로 이동하세요. 시작 국면은 삭제할 수 없어요.
rotate = 회전
rotated = 시계 방향으로 90도 돌렸어요.
mirror = 뒤집기
mirrored = 좌우를 뒤집었어요.
study-tools = 연구 도구
mark-points = 자리 표시
finish-marking = 표시 완료
marking-points = 표시를 넣거나 지울 자리를 고르세요.
mark-to-draw = 넣을 표시
brush-letter = 글자
marked = { $point }: { $mark }.
unmarked = { $point }에는 표시가 없어요.
play-on-from-here = 여기서 이어 두기

## Games with this position

games-with-position = 이 국면이 나온 기보
no-game-reached = 내 기보에는 이 국면이 나온 적이 없어요.
games-reached = 회전, 뒤집기, 수순 차이까지 포함해 기보 { $count }개에 나왔어요.
column-next = 다음 수
column-games = 대국 수
column-score = { $side } 성적
more-games = 기보 더 보기

## Puzzles

puzzle = 퍼즐
daily-puzzle = 오늘의 퍼즐
puzzle-again = 전에 본 퍼즐
puzzle-own = 내 대국에서
puzzles-failed = 퍼즐을 불러오지 못했어요. 연결 상태를 확인하세요.
no-such-puzzle = 퍼즐 링크가 잘못됐거나 끊겼어요. 다른 퍼즐을 열었어요.
no-puzzle-here = 열려 있는 퍼즐이 없어요.
not-in-puzzles = 퍼즐에서는 쓸 수 없어요.
task-fours = { $moves ->
    [1] 한 수로 이기세요
   *[other] 연속 4로 { $moves }수 만에 이기세요
}
task-threats = 연속 위협으로 { $moves }수 만에 이기세요
task-stop = { $side }의 승리를 막으세요
task-win-rule = { $fours ->
    [true] 오목이 될 때까지 매번 4를 만드세요. 이기는 길이면 모두 정답이에요.
   *[false] 매번 4를 만들거나 연속 4 승리를 노리세요. 열린 3이 그런 수예요. 오목도 한 수로 쳐요.
}
task-stop-rule = { $fours ->
    [true] { $side }이 { $moves }수 안에 연속 4로 이기지 못하게 하세요.
   *[false] { $side }이 { $moves }수 안에 연속 4나 연속 위협으로 이기지 못하게 하세요.
}
motif = { $motif ->
    [four-three] 사삼
    [threes] 쌍삼
    [fours] 쌍사
    [foul] 흑이 금수라서 막지 못하는 4
   *[line] 막을 수 없는 줄
}
puzzle-hint-win = { $motif } 모양을 노려 보세요.
puzzle-hint-stop = { $side }이 { $motif } 모양을 노려요.
try-point = { $point }에 두어 보세요.
solution = 정답
next-puzzle = 다음
solved = 풀었어요
already-solved = 이미 푼 퍼즐이에요. ‘다음’을 누르면 다른 퍼즐이 열려요.
puzzle-restarted = 처음부터 다시 해요. { $task }
puzzle-solved = { $won ->
    [true] { $point }, 오목이에요. 풀었어요!
   *[false] { $point }, 잘 막았어요. 풀었어요!
}
puzzle-continues = { $point }, 좋아요. { $side }이 { $reply }에 받았어요. 계속하세요.
puzzle-no-threat = { $fours ->
    [true] { $point }에 두면 4가 안 돼요. 다른 곳에 둬 보세요.
   *[false] { $point }에 두면 위협이 되지 않아요. 다른 곳에 두어 보세요.
}
puzzle-delays = { $point }에 두면 시간만 벌어요. { $side }이 { $block }에 막고 결국 이겨요. 다른 곳에 둬 보세요.
puzzle-slower = { $point }도 이기지만 더 빠른 길이 있어요. 틀린 건 아니니 다시 해 보세요.
puzzle-undecided = { $point } 자리가 맞는지 컴퓨터도 몰라요. 오답으로 치지 않으니 다시 해 보세요.
puzzle-about = 주제: { $motif }. 난이도: 약 { $rating }.
rating-changed = { $up ->
    [true] 레이팅이 { $change }점 올라 { $rating }점이 되었어요.
   *[false] 레이팅이 { $change }점 내려 { $rating }점이 되었어요.
}
your-progress = 내 기록
puzzle-rating = 퍼즐 레이팅
daily-streak = { $days ->
    [0] 풀고 연속 기록을 시작하세요
   *[other] { $days }일 연속
}
daily-done = 오늘의 퍼즐을 풀었어요. 내일 새 퍼즐이 나와요.
solve = 풀기
continue-puzzles = 내 수준에 맞는 다음 퍼즐
all-puzzles = 모든 퍼즐
rating-now = 레이팅 { $rating } ({ $change })
hint-costs-rating = 그러면 레이팅이 내려가요.
help-costs-rating = 틀리거나 두 번째 힌트, 정답을 보면 레이팅이 내려가요.
themes = 주제
theme-name = { $theme ->
   *[four-three] 사삼
    [threes] 쌍삼
    [fours] 연속 4로 이기기
    [defence] 수비
    [quiet] 조용한 첫 수
    [foul] 렌주룰의 금수
}
own-puzzles-rest = 내 실수를 모두 다시 풀었어요. 익숙해질 때까지 또 나와요.
rating-plot = 최근 레이팅: { $first }점에서 { $last }점으로, 최저 { $low }점, 최고 { $high }점.
own-puzzles = 내 실수 다시 풀기 ({ $count })
no-own-puzzles = 대국을 복기해 보세요. 놓친 승리와 진 수가 나만의 퍼즐이 돼요.

## Lessons

lessons = 강좌
lessons-done = { $count }개 중 { $done }개 완료
course-finished = 마지막 강좌였어요. 이제 퍼즐을 풀거나 한 판 둬 보세요.
in-the-guide = 안내에서 더 보기
lesson-title = { $id ->
   *[five] 오목 만들기
    [four] 4 막기
    [open-four] 열린 4
    [open-three] 열린 3
    [broken-three] 띈 3
    [four-three] 사삼
    [which-end] 어느 쪽을 막을까
    [double-three] 쌍삼
    [fours] 연속 4로 이기기
    [threats] 연속 위협으로 이기기
    [counter] 4로 수비하기
    [fouls] 렌주룰의 금수
    [trap] 금수 유도
}
lesson-text = { $id ->
   *[five] 가로, 세로, 대각선으로 다섯 개를 이으면 이겨요. 내 돌은 흑이에요. 줄을 완성하세요!
    [four] 4는 하나만 더 놓으면 오목이에요. 중간이 비어 있어도 돼요. 백에게 4가 있어요. 막으세요!
    [open-four] 양쪽이 열린 4는 막을 수 없어요. 내 3을 열린 4로 만드세요. 그다음 오목을 완성하세요.
    [open-three] 열린 3은 양쪽이 비어 있어요. 다음에는 열린 4가 돼요. 백의 3 한쪽 끝에 바짝 붙여 막으세요.
    [broken-three] 한 칸 띈 3도 똑같이 위험해요. 대각선에서는 잘 안 보여요. 백의 띈 3을 찾아 막으세요.
    [four-three] 내 줄 두 개가 만나는 곳을 찾으세요. 한 수로 4와 열린 3을 만드세요. 백이 4를 막으면 3으로 이겨요.
    [which-end] 3은 어느 쪽에서든 막을 수 있어요. 그래도 반대쪽으로는 4가 돼요. 백돌이 더 많은 쪽을 막으세요.
    [double-three] 한 수로 열린 3을 두 개 만들 수 있어요. 백은 하나만 막아요. 내 2 두 개가 만나는 곳을 찾으세요.
    [fours] 백은 4를 꼭 막아야 하니 다시 내 차례예요. 사삼을 준비하는 4를 만드세요.
    [threats] 열린 3도 백이 꼭 받아야 해요. 사삼을 준비하는 열린 3을 만드세요.
    [counter] 백에게 열린 3이 두 개 있어요. 4를 만들면서 하나를 막으세요. 백이 받아야 하니 다시 내 차례예요.
    [fouls] 렌주룰에서 흑의 쌍삼, 쌍사, 장목은 금수예요. 빨간 X가 있는 K5를 눌러 이유를 보세요. 그다음 사삼으로 이기세요. 사삼은 괜찮아요.
    [trap] 내 돌은 백이에요. H8은 쌍삼이라 흑이 못 둬요. H8에서만 막을 수 있는 4를 만드세요.
}

## The guide

guide-title = 오목 두는 법

guide-game = 오목이란
guide-objective = 이기는 법
guide-objective-text =
    내 돌 다섯 개를 빈틈없이 이으세요. 가로, 세로, 대각선 모두 돼요. 흑부터 번갈아 둬요. 놓은 돌은
    옮기거나 따낼 수 없어요. 차례를 건너뛸 수도 없어요. 판이 가득 차면 무승부예요.
guide-board = 오목판
guide-board-text =
    돌은 선이 만나는 곳에 놓아요. 가장자리도 돼요. 열은 왼쪽부터 A에서 O까지예요. 행은 아래부터 1에서
    15까지예요. 그래서 한가운데는 H8이에요. 점 다섯 개는 위치를 찾는 표시예요. 방금 둔 돌에는 금색 점이
    있어요.

guide-playing = 여기서 두기
guide-modes = 화면 둘러보기
guide-modes-text =
    탭을 눌러 대국, 퍼즐, 분석, 기보, 안내로 가요. ‘대국’에서 여덟 상대 중 하나를 고르세요. 기기
    하나로 친구와 둘 수도 있어요. 내 돌, 규칙, 오프닝, 제한 시간은 ‘옵션’에 있어요. 판 아래에는
    무르기, 힌트, 새 대국, 음소거가 있어요. 끝나면 결과 카드가 나와요. 거기서 한 판 더 두거나 복기,
    공유를 할 수 있어요.
guide-pointer = 마우스와 터치
guide-pointer-text =
    자리를 클릭하거나 누르면 돌이 놓여요. 작은 화면에서는 판을 꾹 누르면 돋보기가 나와요. 밀어서 맞추고 손을
    떼세요. 마음이 바뀌었나요? 판 밖으로 밀면 돼요. 설정에서 두 번 눌러 두도록 바꿀 수도 있어요.
guide-keyboard = 키보드와 스크린 리더
guide-keyboard-text =
    Tab 키로 오목판에 가서 방향키로 커서를 옮기세요. Enter나 Space로 돌을 놓아요. U는 무르기,
    N은 새 대국, M은 음소거예요. 물음표를 누르면 모든 키가 나와요. 글자로 둘 수도 있어요. ‘좌표 또는
    명령어’ 칸은 Tab 키로 가거나 판에서 I를 누르면 나타나요. 설정에서 늘 보이게 할 수도 있어요. h8을
    입력하면 돌이 놓여요. ‘마지막’, ‘줄 h8’, ‘흑’, ‘백’, ‘위협’을 입력하면 판의 모습을 들을 수
    있어요.
guide-undo = 무르기와 기권
guide-undo-text =
    ‘무르기’는 내 수와 컴퓨터의 수를 함께 물러요. 맨 처음까지 돌아갈 수 있어요. 대국이 끝난 뒤에도 되고,
    결과도 취소돼요. 컴퓨터와 두면서 돌을 놓았나요? 그때 다른 대국을 시작하면 패배가 돼요. 실수였다면 돌을
    놓기 전에 ‘무르기’를 누르세요.

guide-coach = 힌트, 복기, 분석
guide-coach-text =
    막혔나요? ‘힌트’가 무엇을 찾을지 알려 줘요. 한 번 더 누르면 자리가 보여요. 대국이 끝나면 ‘복기’가
    배울 만한 장면을 세 개까지 골라 줘요. 더 좋은 수를 찾아보거나 ‘정답 보기’를 누르세요. 그러면 초록
    원이 그 수를, 숫자가 적힌 돌이 이기는 순서를 보여 줘요.
    ‘분석’에서는 어떤 판이든 최선의 수를 보고 돌을 배치할 수 있어요. 찾아낸 승리는 확실해요.
    승률은 컴퓨터의 예상일 뿐이에요. 설정에서 3(점선), 4(실선), 이기는 자리(마름모)를 표시할 수
    있어요. 대국 중에 이런 도움이나 무르기를 쓰면 ‘도움 사용’이 붙어요.

guide-study = 연구
guide-study-text =
    분석판에서는 어느 국면에서 어떤 수를 두어도 변화도로 추가돼요. 덮어쓰는 일은 없고, 무엇을 바꿔도 ‘무르기’로
    되돌릴 수 있어요. 메모를 쓰고, 자리를 표시하고, 연구에 제목을 붙여 보세요. ‘기보’에 자동으로 저장돼요.
    최선의 수 하나를 누르면 그 수순이 보이고, ‘수순 남기기’를 누르면 추가돼요. ‘가져오기’는 RenLib
    라이브러리와 SGF 파일을 변화도, 메모와 함께 열어요. ‘공유’에서는 그 파일로 내보낼 수 있어요.

guide-rules = 규칙
guide-freestyle = 자유룰
guide-freestyle-text = 흑백 모두 다섯 개 이상 이으면 이겨요. 처음이라면 여기서 시작하세요.
guide-standard = 표준룰
guide-standard-text = 딱 다섯 개여야 이겨요. 더 길게 이어도 되지만 승리는 아니에요. 그림에서 흑이 H8에 두면 여섯 개예요. 대국은 계속돼요.
guide-renju = 렌주룰
guide-renju-text =
    흑은 먼저 두는 대신 규칙이 더 있어요. 흑은 딱 다섯 개여야 이겨요. 쌍삼(열린 3 두 개), 쌍사(4 두
    개), 장목(여섯 개 이상)은 둘 수 없어요. 이런 수가 금수예요. 그림의 H8처럼 빨간 X가 붙어요.
    오목이 되는 수는 언제나 둘 수 있어요. 금수 없이 열린 4가 될 수 있는 3만 3으로 쳐요. 백은 금수가
    없어요. 흑이 금수라서 못 막는 4로 이길 수도 있어요.
guide-passes = 패스와 금수
guide-passes-text =
    렌주룰에서는 오프닝이 끝나면 두지 않고 패스할 수 있어요. 패스가 연달아 두 번 나오면 무승부예요. 이
    사이트는 흑의 금수 자리를 표시하고, 두지 못하게 막아 줘요. 대회에서는 아무도 막아 주지 않고, 금수를
    두면 져요. ‘옵션’에서 대회처럼 두도록 바꿀 수 있어요.

guide-openings = 공평한 오프닝
guide-openings-text =
    고수끼리 두면 먼저 두는 쪽이 크게 유리해요. 오프닝 규칙은 그 차이를 없애 줘요. ‘옵션’에서 하나
    고르세요. 단계마다 할 일을 판에서 알려 주고, 힌트로 조언도 받을 수 있어요.
guide-swap2 = 스왑2
guide-swap2-text =
    케이크 나누기와 같아요. 한 사람이 자르고 다른 사람이 골라요. 먼저 한 사람이 흑돌 두 개와 백돌 한 개를
    놓아요. 상대는 흑이나 백을 골라요. 흑돌과 백돌을 하나씩 더 놓고 선택을 넘겨도 돼요. 다음은 백
    차례예요. 돌을 놓을 때는 공평하게 놓으세요! 스왑2는 세 규칙 모두에서 쓸 수 있어요.
guide-swap = 스왑
guide-swap-text =
    한 사람이 흑돌 두 개와 백돌 한 개를 아무 데나 놓아요. 상대는 흑이나 백을 골라요. 다음은 백
    차례예요.
guide-pro = 프로
guide-pro-text =
    흑은 H8에서 시작하고, 백은 아무 데나 둬요. 흑의 두 번째 돌은 가운데 5×5 네모 밖에 놓아야
    해요. 그림에 네 귀퉁이를 표시했어요. 스왑은 없어요.
guide-taraguchi = 타라구치-10
guide-taraguchi-text =
    렌주 대회에서 쓰는 규칙이에요. 첫 돌은 H8에 놓아요. 다음 네 개는 그 둘레의 점점 커지는 네모, 곧
    3×3, 5×5, 7×7, 9×9 안에 놓아요. 돌을 하나 놓을 때마다 상대는 흑백을 바꿀(스왑) 수
    있어요. 네 번째 돌 다음에 흑은 다른 선택도 할 수 있어요. 그림처럼 5수 후보 열 개를 아무 데나
    제시하는 거예요. 백이 그중 하나를 고르고 이어서 두며, 더는 스왑하지 않아요.
guide-soosyrv = 소시르브-8
guide-soosyrv-text =
    이것도 렌주 대회 규칙이에요. 한 사람이 돌 세 개를 H8, 그 옆, 5×5 네모 안에 차례로 놓아요.
    상대는 스왑할 수 있어요. 백은 네 번째 돌을 놓고 1부터 8까지의 숫자 하나를 선언해요. 흑은 스왑할
    수 있어요. 그다음 흑이 그 개수만큼 5수 후보를 제시해요. 그림에서는 세 개예요. 백이 그중 하나를
    고르고 이어서 둬요.
guide-twins = 후보는 서로 달라야 해요
guide-twins-text =
    그림의 돌 네 개는 거울에 비춰도 모양이 같아요. 그래서 G8과 I8은 사실 같은 수예요. 둘 중 하나만
    제시할 수 있어요.
guide-names = 26가지 주형
guide-names-text =
    첫 돌을 H8에, 두 번째 돌을 그 옆에, 세 번째 돌을 5×5 네모 안에 놓으면 시작 모양이 26가지
    나와요. 이를 주형이라고 하고, 저마다 일본에서 온 이름이 있어요. 그림은 화월(D4)이에요.
    렌주룰에서는 판 위에 이름이 나오고, ‘전적’에서 주형별 성적을 볼 수 있어요.

guide-threats = 위협
guide-threats-text = 위협은 상대가 꼭 받아야 하는 수예요. 이기려면 두 개를 한꺼번에 만드세요.
guide-four = 4
guide-four-text = 4는 하나만 더 놓으면 오목이에요. 중간이 비어 있어도 돼요. 그림에서 백은 먼저 오목을 만들 수 없다면 J8에 막아야 해요.
guide-open-four = 열린 4
guide-open-four-text = 네 개가 이어지고 양쪽이 열린 모양이에요. 상대는 한쪽만 막을 수 있어요. 상대가 바로 오목을 만들지 못하면 내가 이겨요.
guide-open-three = 열린 3
guide-open-three-text = 열린 4가 될 자리가 있는 3이에요. 한쪽 끝인 F8이나 J8에 막으세요. 이기거나 도움이 되는 4가 있나요? 그것부터 두세요.
guide-broken-three = 띈 3
guide-broken-three-text = 중간이 한 칸 빈 3이에요. 빈칸을 채우면 열린 4가 되니 서두르세요! 빈칸이나 한쪽 끝을 막으세요.
guide-four-three = 사삼
guide-four-three-text =
    그림의 H8처럼 한 수로 4와 열린 3을 만들어요. 백은 I8에서 4를 막아야 해요. 그러면 내 3이 열린
    4가 돼요. 보통은 이기지만 백이 막는 돌을 먼저 보세요. 그 돌로 백에게 4가 생기나요? 백이 4를 두면서
    내 3을 막을 수 있나요? 그러면 공격이 실패할 수 있어요.

guide-mistakes = 흔한 실수
guide-wrong-end = 엉뚱한 쪽 막기
guide-wrong-end-text =
    3은 어느 쪽에서든 막을 수 있지만 보통 한쪽이 더 좋아요. 그림에서 백은 E8에 막았어요. 반대쪽에 흑돌이
    더 많아서 이제 J8이 사삼이에요. I8에 막았다면 괜찮았어요.
guide-lone-four = 이어지지 않는 4
guide-lone-four-text =
    4는 상대가 꼭 막아야 해서 강해 보여요. 하지만 내 줄을 써 버리고 상대 돌을 늘려 줘요. 그림에서 흑
    I8은 얻는 게 없어요. 백은 J8에 막으면서 열린 3을 만들어요. 4는 쓸모가 생길 때까지 아껴 두세요.
guide-broken-line = 띈 줄 놓치기
guide-broken-line-text = 중간이 빈 줄은 놓치기 쉬워요. 대각선은 더 그래요. 흑의 F7, G8, I10은 별것 아닌 듯 보여요. 하지만 H9에 두면 열린 4가 돼요.
guide-edge = 가장자리로 밀려나기
guide-edge-text = 가운데 돌로는 오목을 20가지로 만들 수 있어요. 변의 가운데에서는 8가지예요. 귀퉁이에서는 3가지뿐이에요. 되도록 넓은 쪽으로 키우세요.

guide-tips = 요령
guide-tip-look = 두기 전에 상대의 마지막 돌을 보세요. 그 돌을 지나는 네 줄을 모두 살피세요.
guide-tip-twos = 공격하기 전에 열린 2를 만들어 두세요. 내 줄 두 개가 만나는 곳에서 위협 두 개를 한꺼번에 만들 수 있어요.
guide-tip-block = 막아야 할 때는 내 줄도 함께 키우는 자리를 고르세요.
guide-tip-fours = 4는 꼭 막아야 하니 연속 4는 끝까지 읽을 수 있어요. 막기 전에 내 연속 4를 찾아보세요. 안심하기 전에 상대 것도 찾아보세요.

guide-faq = 자주 묻는 질문
faq-stats = 전적과 기보는 어디에 저장되나요?
faq-stats-text =
    이 기기의 이 브라우저에 있어요. 계정은 필요 없고, 어디로도 보내지 않아요. 사이트 데이터를 지우면 함께
    사라져요. 남기거나 옮기려면 ‘기보’에서 백업하세요. ‘최단 승리’는 내가 둔 수만 세요.
faq-levels = 컴퓨터는 얼마나 강한가요?
faq-levels-text =
    1단계 병아리는 초보처럼 수를 놓쳐요. 3단계 여우부터는 열린 3에 꼭 대응해요. 1단계부터 7단계까지는
    어느 기기에서나 실력이 같아요. 8단계 용은 3초까지 생각해요.
faq-offline = 오프라인에서도 둘 수 있나요?
faq-offline-text = 네. 한 번 방문하면 연결 없이도 모든 기능을 쓸 수 있고, 브라우저에서 앱으로 설치할 수도 있어요.
faq-friend = 멀리 있는 친구와도 둘 수 있나요?
faq-friend-text =
    네. ‘2인 대국’에서 ‘링크로 대국’을 고르세요. 한 수 두고 링크를 보내세요. 친구가 열어서 두고 새
    링크를 보내 줘요. 자기 차례에만 둘 수 있고 힌트는 없어요. 대국 전체가 링크에 담겨요.
faq-first-move = 흑이 유리한가요?
faq-first-move-text =
    네. 완벽하게 두면 세 규칙 모두 흑이 이깁니다. 그래서 대회에서는 스왑2 같은 오프닝 규칙을 씁니다. 보통
    사람들끼리는 흑백에 상관없이 더 잘 두는 쪽이 이깁니다.

screen-loading = 불러오는 중…
screen-failed = 사이트의 이 부분을 불러오지 못했습니다. 연결 상태를 확인하세요.
