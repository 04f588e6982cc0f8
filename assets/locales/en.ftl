# Every word that a player sees or hears. Each message becomes a method of `Text`, whose
# arguments are the variables in order of first use. A selector spans its whole message.
# docs/languages.md says how to translate this file.

## The page

site-name = Gomoku
title = Gomoku: play five in a row
title-puzzles = Puzzles · Gomoku
title-games = Your games · Gomoku
title-guide = Guide · Gomoku
link-play = Play
link-puzzles = Puzzles
link-games = Games
link-guide = Guide
game = Game
board = Board
skip-board = Skip to typing and questions
actions = Actions
close = Close
cancel = Cancel
dismiss = Dismiss
retry = Retry
reload-page = Reload page
engine-failed = The computer player stopped or did not load. Your game is kept.
net-failed = Part of the computer player did not load, so it is weaker for now.
archive-failed = The list of games stopped or did not load. Your games are kept until it works again.
browser-too-old = This browser is too old for the computer player, the coach and the puzzles, which need WebAssembly SIMD (Safari 16.4 or later). Two players can still play here.
language-failed = That language could not be loaded, so the site is in English for now.
not-saving = Storage is blocked or full, so nothing is being saved. You can still play.
data-set-aside = Some saved data was damaged or came from a newer version. It has been kept aside, untouched.

## Joining words

list = { $first }, { $next }
both = { $first } and { $last }
sentence = { $words }.
labelled = { $label }: { $words }.
span = { $first } to { $last }
side-by-side = { $first } · { $next }
numbered = { $number }. { $words }

## Names

side = { $color ->
    [black] Black
   *[white] White
}
stone-color = { $color ->
    [black] black
   *[white] white
}
stone = { $color } { $points }
empty = empty
mark-last = last move
mark-forbidden = forbidden
mark-winning = winning line
mark-pending = tap again to place
mark-ghost = then { $color } as number { $number } of the line
mark-better = better move
mark-played = move played
mark-hint = suggested
mark-rank = choice { $rank }
mark-threat = { $stones ->
    [3] in a three
   *[4] in a four
}
mark-wins = wins for { $side }
row = row { $number }
column = column { $letter }
rising-diagonal = rising diagonal
falling-diagonal = falling diagonal
broken-three = Broken three, { $stones }.
open-three = Open three, { $stones }.
four = Four, { $stones }.
open-four = Open four, { $stones }.
# One word for each column, A to O.
spelling-alphabet = alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar
other-spellings = alfa juliett
rules-name = { $rules ->
   *[freestyle] Freestyle
    [standard] Standard
    [renju] Renju
}
rules-summary = { $rules ->
   *[freestyle] Freestyle: five or more wins.
    [standard] Standard: exactly five wins.
    [renju] Renju: Black may not make two threes, two fours or six.
}
level = Level { $number }, { $title }
level-short = Level { $number }
level-title = { $number ->
    [1] Sprout
    [2] Learner
    [3] Casual
    [4] Keen
    [5] Club
    [6] Expert
    [7] Master
   *[8] Champion
}

## Setup

setup = Setup
opponent = Opponent
vs-computer = vs Computer
two-players = 2 Players
you-play = You play
rules = Rules
swap2 = Swap2
swap2-note = { $computer ->
    [true] Swap2: one side places three stones and the other picks a colour. As Black, you place them.
   *[false] Swap2: one player places three stones and the other picks a colour.
}
starting-resigns = Starting resigns the game in progress.
start-game = Start game
keep-playing = Keep playing

## Controls

undo = Undo
redo = Redo
new-game = New game
change-setup = Change setup
mute = Mute
sound-switched = { $on ->
    [true] Sound on.
   *[false] Sound off.
}

## How the game stands

ready = Ready to play
your-move = Your move
to-move = { $side } to move
thinking-headline = Thinking…
thinking = Thinking.
choose-a-side = Choose a colour
you-resigned = You resigned
viewing = Move { $shown } of { $total }
result = { $verdict ->
    [win] You win
    [loss] Computer wins
    [black] Black wins
    [white] White wins
   *[draw] Draw
}
winning-line = { $length ->
    [5] Five from { $first } to { $last }.
    [6] Six from { $first } to { $last }.
   *[other] { $length } in a row from { $first } to { $last }.
}
lost-by-foul = Black's { $point } is a foul: { $why }.
board-is-full = The board is full.
no-legal-point = Black has no legal point left.

## What happened

new-game-with = New game. { $rules }
you-are = You are { $side }.
resigned = The game you left counts as a loss. Undo brings it back.
game-restored = Back to your game.
you-placed = You { $point }.
placed = { $side } { $point }.
overline-does-not-win = Six or more does not win here: it takes exactly five.
your-stone = your { $point }
the-choice = the choice
took-back = Took back { $turn }.
took-back-both = Took back { $later } and { $earlier }.
tap-again = Tap { $point } again to place it.

## Refusals

taken = { $point } is taken by { $side }.
forbidden = { $point } is forbidden for Black: { $why }. Still your move.
foul-overline = an overline of six or more, { $lines }
foul-double-four = two fours, { $lines }
foul-double-three = two open threes, { $lines }
wait-for = Wait, { $side } is thinking.
wait-for-computer = Wait, the computer is thinking.
computer-opens = The computer moves first, so { $point } was not played.
friends-turn = It is your friend's turn. Send them the link.
no-help-by-link = No hints or analysis until the game with your friend is over.
game-in-progress = You have a game in progress. Press Keep playing, or Start game to leave it.
game-is-over = The game is over.
choose-first = Choose first: take Black or take White.
nothing-to-choose = That choice is not open now.
nothing-to-undo = Nothing to take back.
nothing-to-redo = Nothing to redo.
no-such-point = No point { $name }. Use A to O and 1 to 15.
no-such-row = Name a row from 1 to 15.
no-such-column = Name a column from A to O.
not-understood = "{ $words }" is not a point or a command. Type help for the list.
type-something = Type a point such as H8, or help.
no-stone-that-way = No stone that way.

## Swap2

swap2-propose = Swap2: place stone { $number } of 3, { $color }. Keep it even: your opponent then picks a colour.
swap2-add = Place extra stone { $number } of 2, { $color }. Keep it even: your opponent then picks a colour.
swap2-choose = Take Black, take White, or add two stones and let your opponent pick. White moves next.
swap2-choose-back = Take Black or take White. White moves next.
swap2-computer-proposes = Swap2: the computer places three stones, and then you pick a colour.
swap2-computer-chooses = The computer is picking a colour.
for-player = Player { $number }. { $task }
take-black = Take Black
take-white = Take White
add-two = Add two
took-color = { $who ->
    [you] You take { $taken }.
    [computer] The computer takes { $taken }. You are { $left }.
    [first] Player 1 takes { $taken }. Player 2 is { $left }.
   *[second] Player 2 takes { $taken }. Player 1 is { $left }.
}
chose-to-add = Two more stones to add.

## Questions and answers

type-or-ask = Type or ask
command-field = Move or command
command-example = h8, or help
ask-about-board = Ask about the position
ask-last = Last move
ask-around = Around { $point }
ask-lines = Lines through { $point }
ask-threats = Threats
ask-black = Black stones
ask-white = White stones
ask-moves = All moves
ask-status = Status
ask-repeat = Repeat
stones = Stones
last-move = Last move: { $side } { $point }.
no-moves = No moves yet.
no-neighbours = No stones next to it.
bearing = { $clockwise ->
   *[0] Above
    [1] Above right
    [2] Right
    [3] Below right
    [4] Below
    [5] Below left
    [6] Left
    [7] Above left
}
only = { $stone } only
run-ends = { $open ->
    [2] { $stones }, both ends open
    [1] { $stones }, one end open
   *[0] { $stones }, both ends closed
}
stones-of = { $count ->
    [0] { $side } has no stones.
    [one] { $side }, one stone: { $points }.
   *[other] { $side }, { $count } stones: { $points }.
}
threats-of = { $side }: { $shapes }
no-threats = no threats.
status = { $moves ->
    [one] { $rules }, { $opponent }. One move played.
   *[other] { $rules }, { $opponent }. { $moves } moves played.
}
diagram-moves = Then: { $moves }
diagram-marked = { $diagram } Marked: { $points }.

## Typed commands, in lower case

command-go = go
command-around = around
command-lines = lines
command-row = row
command-column = column
command-last = last
command-black = black
command-white = white
command-threats = threats
command-moves = moves
command-status = status
command-repeat = repeat
command-board = board
command-back = back
command-next = next
command-first = first
command-end = end
command-undo = undo
command-redo = redo
command-new = new
command-mute = mute
command-help = help
command-take-black = take black
command-take-white = take white
command-add = add
command-hint = hint
command-review = review
command-moment = moment
command-try = try
command-analyse = analyse
command-done = done
command-remove = remove
command-turn = turn
command-clear = clear
command-solution = solution

## Help. Each table reads: keys = meaning | keys = meaning

keys-and-commands = Keys and commands
shortcuts-are-off = Single-key shortcuts are off. Turn them on in Settings.
help-anywhere = Keys during a game
help-anywhere-keys =
    U, D = Undo, redo. In a puzzle, U starts it again |
    N = New game, or the next puzzle |
    M = Mute |
    Comma, full stop = Step back, forward. With Shift, to the first or last move |
    ? = This list
help-board = Keys on the board
help-board-keys =
    Arrows = Move the cursor |
    Q, E, Z, C = Move it diagonally |
    Shift with those = Jump to the next stone that way |
    Home, End = The ends of the row |
    Page Up, Page Down = The ends of the column |
    Enter, Space = Place a stone |
    L = Say the last move. With Shift, go to it |
    O = Say what is around the cursor |
    X = Say the four lines through the cursor |
    T = Say the threats |
    B, W = Go to the next black, white stone |
    S, R = Status, repeat |
    H = Hint. In analysis, say the best moves |
    K = The next key moment of a review |
    I = Go to the command field. Escape comes back
help-typed = Typed commands
help-typed-commands =
    h8, hotel 8 = Place a stone |
    last, moves = The last move, all moves |
    black, white = Every stone of a colour |
    around h8, lines h8 = Its neighbours, its four lines. With no point, the last move's |
    row 9, column h = One line |
    threats = Both sides' threes and fours |
    status, repeat = How the game stands, the last thing said |
    go h8, board = Move the cursor, go to the board |
    first, back, next, end = Step through the game |
    take black, take white, add = The choices of Swap2 |
    review, moment, try = Review the game, go to the next key moment, try another move there |
    analyse, done = Open the analysis board, leave it or a review |
    black h8, white h8, remove h8, clear, turn white = Set up the analysis board |
    solution, try, next = In a puzzle: show the answer, start again, go to the next |
    hint, undo, redo, new, mute = As the buttons

## Settings

settings = Settings
language-field = Language
language-of-browser = Same as the browser
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
setting-sound = Sound and vibration
setting-numbers = Move numbers on stones
setting-threats = Show threes, fours and winning points
setting-confirm = Confirm taps with a second tap
setting-shortcuts = Single-key shortcuts
setting-spell = Say letters as words (hotel 8)
verbosity = Verbosity of announcements
verbosity-brief = Brief
verbosity-normal = Normal
verbosity-detailed = Detailed
verbosity-note = Brief says the moves. Normal adds whose turn it is. Detailed adds each three and four.

## Stats

stats = Stats
wins = Wins
losses = Losses
draws = Draws
streak = Streak
best-streak = Best streak
fastest-win = Fastest win
black-wins = Black wins
white-wins = White wins
none-yet = –
recent-form = Recent form
form-summary = Oldest first: { $results }.
form-result = { $verdict ->
    [win] won
    [loss] lost
   *[draw] drawn
}
level-record = { $wins } won, { $losses } lost, { $draws } drawn
level-is-easy = You have won at least four of your last five games at level { $number }.
try-level = Try level { $number }
reset-stats = Reset stats
reset-stats-question = Reset your stats?
reset-stats-warning = Results in both modes go back to zero, and this cannot be undone. Your saved games stay.
reset = Reset
stats-were-reset = Stats reset.

## Replay and study

moves = Moves
step-first = First
step-back = Back
step-forward = Forward
step-last = Last
at-the-start = The start of the game.
at-move = Move { $number } of { $total }: { $side } { $point }.
try-another-line = Try another line
play-on = Play on against the computer
computer-level = Computer: { $level }
step-back-first = The game is over here. Step back to an earlier move first.
practice-started = Practice from here.
studying-practice = Practice: this game leaves your stats alone.
studying-record = A saved game. Step through it, or place a stone to try another line.
back-to-your-game = Back to your game
game-opened = { $moves ->
    [one] Opened a { $rules } game of one move.
   *[other] Opened a { $rules } game of { $moves } moves.
}
close-study = Back to setup
players = { $black } against { $white }
unknown-player = an unnamed player

## Games by link

play-by-link = Play by link
link-make-your-move = Make your move, then send the new link to your friend.
link-your-turn = Playing a friend by link? Place { $side }'s stone, then send the new link back.
link-send-now = Now send the new link to your friend, who answers with another.
link-game-over = The game is over. The link shows your friend the final position.
send-link = Send link
link-is-broken = This link is broken. { $why }
open-sound-part = { $moves ->
    [one] Open the first move
   *[other] Open the first { $moves } moves
}

## Sharing

share = Share
share-picture = The position, { $moves }
share-part = The link and the picture stop at move { $number }. The moves and the files hold the whole game.
link = Link
copy-link = Copy link
copy-moves = Copy moves
copy-picture = Copy picture
share-sheet = Send to…
download = Download { $extension }
link-copied = Link copied. Paste it into a message.
moves-copied = Moves copied.
picture-copied = Picture copied.
copy-failed = The browser did not allow copying. Select the link by hand, or download a file.
address-is-link = The browser did not allow copying. This page's address is the link.
downloaded = Downloaded { $name }.
needs-sgf = This game starts from set-up stones, which only the link and the .sgf file can hold.
computer-name = Computer, level { $number }

## Import

import = Import
import-field = Paste moves, a link or a record
import-example = h8 i9 g7
import-note =
    Or drop a file on the page. Move lists, .psq, .sgf, .rif, PlayOK records and links from gomocalc
    and renju-note all open, up to 256 MB.
assumed-rules = Rules, if the record names none
open = Open
choose-file = Choose a file
reading = Working…
add-all = Add all to Games
games-added = { $count ->
    [0] No new games: they were all here already.
    [one] One game added.
   *[other] { $count } games added.
}
games-left-out = { $count ->
    [one] { $note } One game could not be read, and was left out.
   *[other] { $note } { $count } games could not be read, and were left out.
}
cannot-be-read = Cannot be read
file-is-unreadable = The browser could not read that file.
stopped-at-pass = Move { $number } is a pass, which cannot be played here. The game is shown up to there.
read-too-large = That is too large. The limits are { $megabytes } MB and { $games } games.
read-no-game = No game found. Expected a move list, a link, a backup, or a psq, SGF, rif or PlayOK record.
read-board-size = The board is { $columns }×{ $rows }. Only five in a row on 15×15 can be played here, not Go or another size.
read-rules = The rules "{ $name }" cannot be played here, only freestyle, standard and Renju.
read-setup = In the start position, { $fault }.
read-move = Move { $number }: { $fault }.
read-move-after-foul = Move { $number }: the game is already over, as Black's last move was a foul in Renju.
fault-unreadable = "{ $words }" is not a point
fault-off-board = { $name } is off the board
fault-taken = { $point } is already taken
fault-game-over = the game is already over at { $point }
fault-out-of-turn = { $point } is played out of turn
fault-edited = stones are added or removed in the middle of the game
fault-cut-short = the record is cut short

## The list of games

games-title = Your games
games-note = Kept in this browser, on this device. A backup holds them with your stats, puzzles and settings.
games-unavailable = Storage is blocked or full, so games cannot be saved or listed.
games-counted = { $count ->
    [0] No games to show.
    [one] One game.
   *[other] { $count } games.
}
games-shown = { $first } to { $last } of { $total } games.
previous-page = Previous page
next-page = Next page
filter-origin = Kind of game
filter-result = Result
filter-name = Player's name
any-origin = All games
any-rules = All rules
any-result = All results
by-link = By link
practice = Practice
imported = Imported
assisted = Assisted
level-as = Level { $number }, as { $side }
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
past-result = { $verdict ->
    [win] You won
    [loss] You lost
    [draw] Draw
    [black] Black won
    [white] White won
   *[open] Unfinished
}
delete = Delete: { $game }
confirm-delete = Delete for good
press-again-to-delete = Press again to delete this game for good.
game-deleted = Game deleted. Your stats are unchanged.
game-is-unreadable = This game is gone, damaged, or from a newer version.
back-up = Back up
restore = Restore
restore-note =
    Choose a backup file. Its games and results are added to yours, none of them twice, and its
    settings replace yours.
backup-made = { $count ->
    [one] Backup downloaded: one game, your stats and your settings.
   *[other] Backup downloaded: { $count } games, your stats and your settings.
}
backup-lacks-games = { $note } Your other games could not be read, so they are not in it.
backup-restored = Stats and settings restored. { $games }
games-not-stored = { $note } Storage is blocked or full, so { $count } of the games could not be stored.
backup-is-newer = This backup is from a newer version of the site. Reload the page while online, and try again.
backup-is-damaged = This backup is damaged or cut short at line { $line }, column { $column }. Nothing was restored.
backup-game-is-damaged = Game { $number } of this backup breaks the rules, so the file is damaged. Nothing was restored.

## The coach: shapes and wins

shape-name = { $shape ->
    [broken-three] broken three
    [open-three] open three
    [open-four] open four
   *[four] four
}
a-shape = { $shape ->
    [broken-three] a broken three
    [open-three] an open three
    [open-four] an open four
   *[four] a four
}
foul-name = { $foul ->
    [overline] six or more in a row
    [fours] two fours
   *[threes] two open threes
}
made-five = five
made-threat = the deciding threat
made-two-fours = two fours at once
made-two-threes = two threes at once
win-at-once = { $side }'s { $key } makes { $shapes }
win-by-fours = { $side } has a win by one four after another: it starts at { $first }, and later { $key } makes { $shapes }
win-by-threats = { $side } has a win by one threat after another: it starts at { $first }, and later { $key } makes { $shapes }
win-by-force = { $side } has a forced win: it starts at { $first }, and later { $key } makes { $shapes }
block-is-foul = { $attack }, and Black may not block at { $point }, as that would make { $foul }.
the-line = The line, { $side } first: { $moves }.

## Hints

hint = Hint
no-hint-here = Hints come during a game, on your move.
hint-first-step = { $nudge } Hint again shows where.
look-five = You can make five now.
look-shape = Look for one stone that makes { $shapes }.
look-win = { $fours ->
    [true] Look for a run of fours that wins.
   *[false] Look for a run of threats that wins.
}
look-block = Look for { $side }'s { $shape }: it needs an answer.
look-danger = Look at what { $side } threatens: left alone, it wins.
look-attack = No forced win was found. Look for a threat that helps.
look-quiet = No forced win was found. Look for a point that builds or blocks.
hint-five = { $point } makes five.
hint-wins = { $point } makes { $shapes }, and wins by force.
hint-starts-win = { $point } starts a forced win, in which { $key } makes { $shapes }.
hint-blocks = { $point } blocks the { $shape }, { $stones }.
hint-block = { $point } blocks one way to five.
hint-stop = { $point } stops { $side }'s forced win, which would start at { $first }.
hint-resist = { $lost ->
    [true] Every move loses against best play. { $point } is the computer's best try.
   *[false] No move was proved to hold. { $point } is the computer's best try.
}
hint-attack = The computer likes { $point }, which makes { $shapes }. That is opinion, not proof.
hint-quiet = The computer likes { $point }. That is opinion, not proof.

## Review

review = Review
reviewing = Reviewing…
done = Done
nothing-to-review = There is no game to review.
review-stopped = Review stopped. What it found so far is kept.
review-finished = { $count ->
    [0] No move was proved to lose or to miss a win.
    [one] Review finished, with one moment to look at.
   *[other] Review finished, with { $count } moments to look at.
}
next-moment = Next moment
no-key-moment = There is no key moment here. Review a game, and go to one.
moment-title = { $verdict ->
    [fatal] Move { $number }: { $side }'s { $point } lost the game
    [losing] Move { $number }: { $side }'s { $point } allowed a forced win
    [collapse] Move { $number }: { $side }'s { $point } hastened the end
    [missed] Move { $number }: { $side }'s { $point } missed a win
   *[opinion] Move { $number }: { $side }'s { $point } looks weak
}
already-lost = { $number ->
    [0] { $side } was lost from the start
   *[other] After move { $number }, { $side } was already lost
}
no-move-to-blame = No other move was proved to hold.
slip = In the computer's opinion, with no proof, { $point } cut { $side }'s chances from { $before }% to { $after }%. It prefers { $better }.
played-foul = { $point } is forbidden for Black: it makes { $foul }.
remedy-wins = With { $better } instead of { $played }, { $side } would have won first.
remedy-lasts = Playing { $better } instead of { $played } would have held out longer.
remedy-plays-on = { $better } would have kept the game going.
remedy-blocks = Playing { $better } instead of { $played } would have blocked the { $shape } in time.
remedy-other-end = { $stopped ->
    [true] Blocking the three at its other end, { $better } instead of { $played }, would have stopped that.
   *[false] Blocking the three at its other end, { $better } instead of { $played }, was the better defence.
}
remedy-takes = { $stopped ->
    [true] Taking { $better } first, instead of { $played }, would have stopped that.
   *[false] Taking { $better } first, instead of { $played }, was the better defence.
}
remedy-counters = { $stopped ->
    [true] Playing { $better } instead of { $played } would have stopped that, by making { $shapes } first.
   *[false] Playing { $better } instead of { $played } was the better defence, by making { $shapes } first.
}
remedy-defends = { $stopped ->
    [true] Playing { $better } instead of { $played } would have stopped that.
   *[false] Playing { $better } instead of { $played } was the better defence.
}
escaped = After { $played }, { $side } can escape by playing { $reply }.
proved-no-win = After { $point }, { $side } has no win by fours or threats within { $depth } moves.
common-mistake = A common mistake: { $topic }
graph = Who was winning, by move
graph-key = Black up, White down. Solid: proved. Pale: opinion.
standing-proved = { $side } has a proved win.
standing-opinion = In the computer's opinion, { $side } has a { $chance }% chance.
stretch = Moves { $first } to { $last }: { $story }.
stretch-of-one = Move { $number }: { $story }.
stretch-proved = a proved win for { $side }
stretch-ahead = { $side } looks ahead
stretch-even = it looks close

## Try again

try-again = Try again
show-answer = Show the answer
your-try = Your turn to try
find-better = Find a better move for { $side }. Any move that works counts.
try-works = That works
try-fails = Not that one
try-makes-five = { $point } works: it makes five.
try-wins = { $point } works: it wins by force.
try-holds = { $point } works: { $side } has no win by fours or threats within { $depth } moves.
try-lasts = { $point } works: it holds out longer.
try-loses = { $point } loses. { $how } Try another point.
try-lets-go = { $point } lets the win go: { $side } answers at { $reply }. Try another point.
try-draws = { $point } only draws. Try another point.
try-doubtful = { $point } is not proved to lose, but in the computer's opinion it helps too little. Try another point.
try-undecided = { $point } could not be proved right or wrong. Try another point.

## Analysis

analyse = Analyse
analysis = Analysis
analysis-opened = Analysis board. Move both sides. Hint says the best moves.
analysis-first = Stones are set up on the analysis board. Type analyse to open it.
best-moves-for = Best moves for { $side }
best-move = { $point }, { $prospect }. { $line }
wins-in = wins in { $moves }
loses-in = loses in { $moves }
chance = { $percent }%
then-line = Then { $moves }.
analysis-depth = { $depth ->
    [0] Wins and losses are proved. Percentages are opinion.
   *[other] Depth { $depth }. Wins and losses are proved. Percentages are opinion.
}
set-up-stones = Set up stones
finish-set-up = Finish setting up
setting-up-stones = Choose a point to set down or pick up a { $color } stone.
brush = Colour to set down or pick up
whose-move = Whose move
clear-board = Clear the board
board-cleared = The board is empty.
removed = { $point } is empty.
no-five-in-set-up = A position that is set up cannot hold five in a row.

## Puzzles

puzzle = Puzzle
daily-puzzle = Daily puzzle
puzzle-again = Seen before
puzzle-own = From your game
puzzles-failed = The puzzles could not be loaded. Check your connection.
no-such-puzzle = That puzzle's link is broken or cut short, so here is another.
no-puzzle-here = No puzzle is open.
not-in-puzzles = That does not apply in a puzzle.
task-fours = { $moves ->
    [one] Win in one move
   *[other] Win by fours in { $moves } moves
}
task-threats = Win by threats in { $moves } moves
task-stop = Stop { $side } from winning
task-win-rule = { $fours ->
    [true] Every move must make a four, until you make five. Any way that works counts.
   *[false] Every move must make a four or threaten to win by fours, as an open three does. The five counts as a move.
}
task-stop-rule = { $fours ->
    [true] Leave { $side } no win by fours within { $moves } moves.
   *[false] Leave { $side } no win by fours or threats within { $moves } moves.
}
motif = { $motif ->
    [four-three] a four-three
    [threes] two threes at once
    [fours] two fours at once
    [foul] a four that Black may not block
   *[line] a line that cannot be blocked
}
puzzle-hint-win = Work towards { $motif }.
puzzle-hint-stop = { $side } is working towards { $motif }.
try-point = Try { $point }.
solution = Solution
next-puzzle = Next
solved = Solved
already-solved = This one is solved. Next opens another.
puzzle-restarted = From the start. { $task }
puzzle-solved = { $won ->
    [true] { $point } makes five. Solved.
   *[false] { $point } stops the win. Solved.
}
puzzle-continues = { $point } works. { $side } answers at { $reply }. Go on.
puzzle-no-threat = { $fours ->
    [true] { $point } makes no four, so it forces nothing. Try another point.
   *[false] { $point } threatens nothing. Try another point.
}
puzzle-delays = { $point } only puts it off: { $side } blocks at { $block }, and then still wins. Try another point.
puzzle-slower = { $point } wins too, but takes longer. Find a quicker way: this does not count against you.
puzzle-undecided = { $point } could not be proved right or wrong. Try another point: this does not count against you.
puzzle-about = Theme: { $motif }. Difficulty { $rating }, a computer's estimate.
rating-changed = { $up ->
    [true] Your rating rises by { $change } to { $rating }.
   *[false] Your rating falls by { $change } to { $rating }.
}
your-progress = Your progress
puzzle-rating = Puzzle rating
daily-streak = Daily streak
rating-plot = Your rating lately: from { $first } to { $last }, lowest { $low }, highest { $high }.
own-puzzles = Your own mistakes ({ $count })
no-own-puzzles = Review a game, and its missed wins and losing moves become your puzzles.

## Lessons

lessons = Lessons
lesson-done = { $title } ✓
in-the-guide = More in the guide
lesson-title = { $id ->
   *[five] Five in a row
    [four] Blocking a four
    [open-four] The open four
    [open-three] The open three
    [broken-three] The broken three
    [four-three] The four-three
    [which-end] Which end to block
    [double-three] The double three
    [fours] Winning by fours
    [threats] Winning by threats
    [counter] Defending with a four
    [fouls] Renju's fouls
    [trap] Using a foul
}
lesson-text = { $id ->
   *[five] Five of your stones in a line win: across, up or diagonally. You are Black. Finish your line.
    [four] A four is one stone short of five, with or without a gap. White has one. Take the point that it needs.
    [open-four] Four in a row with both ends free cannot be blocked. Turn your three into one, then make five.
    [open-three] An open three, with both ends free, becomes an open four next. Block White's now, right at one end.
    [broken-three] A three with a gap is just as dangerous, and harder to see on a diagonal. Find White's and block it.
    [four-three] Where two of your lines cross, one stone can make a four and an open three. White must block the four, and the three then wins.
    [which-end] Either end stops a three, but the other end can still make a four. Block the side where White has more stones waiting.
    [double-three] One stone can make two open threes, and White can block only one. Find where your two pairs cross.
    [fours] A four leaves White no choice, so you can chain them. Let one four place the stone that you need for a four-three.
    [threats] An open three forces an answer too. Make one that also adds a stone towards a four-three.
    [counter] White has two open threes. Block one with a stone that makes a four: White must answer it, and you move again.
    [fouls] In Renju, Black may not make two threes, two fours or six. Try K5, under the red cross, to see why. Then win with a four-three, which is allowed.
    [trap] You are White. Black may not play H8, as it would make two threes. Make a four that can only be blocked there.
}

## The guide

guide-title = How to play

guide-game = The game
guide-objective = Objective
guide-objective-text =
    Two players take turns placing stones, Black first. The first to get five of their own in an
    unbroken line wins: across, up and down, or diagonally. Stones never move and are never
    captured. You cannot pass, and if the board fills up the game is a draw.
guide-board = The board
guide-board-text =
    Stones go where the lines cross, on a grid of 15 by 15, edges included. Columns run from A on
    the left to O, and rows from 1 at the bottom to 15, so the centre is H8. The five dots are only
    landmarks. The last stone played carries a gold dot.

guide-playing = Controls and modes
guide-modes = Modes
guide-modes-text =
    Play the computer as Black or White, at one of eight levels, or share one device with a friend.
    There is no clock. Change setup brings the choices back, and New game keeps them.
guide-pointer = Mouse and touch
guide-pointer-text =
    Click or tap a point. On a small screen, rest your finger on the board for a moment: a
    magnifier appears, you slide to aim, and the stone lands when you lift. Slide off the board to
    cancel. Settings can also ask for a second tap.
guide-keyboard = Keyboard and screen reader
guide-keyboard-text =
    Tab to the board, move the gold cursor with the arrow keys, and press Enter or Space. U undoes,
    N starts a new game, M mutes, and the question mark lists every key. Or type in the field called
    Move or command: h8 places a stone, and last, lines h8, black, white and threats tell you what a
    glance would.
guide-undo = Undo and resignation
guide-undo-text =
    Undo works all the way to the start, even after the game has ended, and takes the result back
    too. Against the computer it removes its reply along with your move. Starting another game once
    you have placed a stone against the computer is a resignation, and counts as a loss. If that was
    a slip, press Undo before you place another stone.

guide-coach = Hints, review and analysis
guide-coach-text =
    Hint says what to look for, and a second press shows the point. After a game, Review finds the
    move that lost it, numbers the win it allowed on the board, rings a better move in green, and lets
    you try again. Analyse, above the moves, shows the best moves of any position, and lets you set
    stones up. Wins are proved; percentages are only the computer's opinion. Settings can also mark
    threes (dotted), fours (solid) and winning points (diamonds). A game played with any of this help,
    or with undo, is listed as assisted.

guide-rules = Rule sets
guide-freestyle = Freestyle
guide-freestyle-text = Five or more in a row wins, for both sides. Start here.
guide-standard = Standard
guide-standard-text =
    Only exactly five wins. A longer line may be played but counts for nothing: here Black's H8
    would make six, and the game would go on.
guide-renju = Renju
guide-renju-text =
    Black, who moves first, must win with exactly five, and may not make two open threes at once,
    two fours at once, or six in a row. A move that makes five is always allowed, and a three counts
    only if it could legally become an open four. Forbidden points carry a red cross, like H8 here.
    White has no limits, and can win with a four that Black is forbidden to block.
guide-swap2 = Swap2, a fair opening
guide-swap2-text =
    One player places two black stones and a white one. The other takes Black, takes White, or adds
    a stone of each colour and hands the choice back. White moves next. As with cutting a cake that
    someone else picks from, it pays to make the position even. It works with every rule set.

guide-threats = Threats
guide-threats-text = A threat is a move that has to be answered. Games are won by making two at once.
guide-four = Four
guide-four-text =
    One stone short of five, with or without a gap. Unless White can make five first, the only
    answer is to block, here at J8.
guide-open-four = Open four
guide-open-four-text =
    Four in a row with both ends free. One block cannot cover two ends, so it wins unless the
    opponent can make five at once.
guide-open-three = Open three
guide-open-three-text =
    Three in a row with room to become an open four. Block an end, at F8 or J8, unless you have
    fours of your own that win or help: those come first.
guide-broken-three = Broken three
guide-broken-three-text =
    Three with a gap. Filling the gap makes an open four, so it is as urgent as an open three. Block
    in the gap or at either end.
guide-four-three = Four-three
guide-four-three-text =
    One stone that makes a four and an open three, like H8 here. White must block the four at I8,
    and the three then becomes an open four. It usually wins, but check the block first: if that
    stone makes a four for White, or lets White stop the three with fours, the attack can fail.

guide-mistakes = Common mistakes
guide-wrong-end = Blocking the wrong end
guide-wrong-end-text =
    Both ends stop a three, but they are rarely equal. White blocked at E8 and left the side where
    Black has more stones, so J8 now makes a four-three. Blocking at I8 would have prevented that.
guide-lone-four = A lone four with nothing behind it
guide-lone-four-text =
    A four feels strong because it forces a reply, but it uses up the line and gives your opponent a
    stone. Here Black's I8 gains nothing, and the block at J8 makes an open three for White. Save
    your fours until they lead somewhere.
guide-broken-line = Ignoring broken lines
guide-broken-line-text =
    A line with a gap is easy to miss, most of all on a diagonal. Black's F7, G8 and I10 look
    scattered, but H9 turns them into an open four.
guide-edge = Drifting to the edge
guide-edge-text =
    A stone in the middle lies on 20 possible fives, one halfway along an edge on 8, and one in a
    corner on 3. It can still be part of a five along the edge, but it has far fewer ways to help.
    When you have a choice, build towards open space.

guide-tips = Tips
guide-tip-look = Before every move, look along all four lines through your opponent's last stone.
guide-tip-twos =
    Collect open twos before you attack. A point where two of your lines cross is where a double
    threat will be.
guide-tip-block = When you must block, choose the point that also builds a line of your own.
guide-tip-fours =
    A run of fours leaves your opponent no free move, so you can read it to the end. Look for one
    before you defend, and look for theirs before you relax.

guide-faq = FAQ
faq-stats = Where do my stats and games live?
faq-stats-text =
    In this browser, on this device. There is no account, and nothing is sent anywhere. Clearing the
    site's data erases them, so make a backup on the Games page to keep them or move them. Fastest
    win counts your own moves.
faq-levels = How strong is the computer?
faq-levels-text =
    Level 1 overlooks things as a beginner does. From level 3 it answers every open three. Levels 1
    to 7 are the same opponent on any device, and level 8 thinks for up to three seconds.
faq-offline = Can I play offline?
faq-offline-text =
    Yes. After one visit everything works with no connection, and your browser can install the site
    as an app.
faq-friend = Can I play a friend who is somewhere else?
faq-friend-text =
    Yes. Choose 2 Players, then Play by link. Make your move and send the link; your friend opens
    it, moves, and sends a new one back. The whole game travels in the link.
faq-first-move = Does Black have an advantage?
faq-first-move-text =
    Yes. With perfect play Black wins under all three rule sets, which is why tournaments use
    openings such as Swap2. Between most people, the better player wins with either colour.
