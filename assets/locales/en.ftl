# Every word that a player sees or hears. Each message becomes a method of `Text`, whose
# arguments are the variables in order of first use. A selector spans its whole message.
# docs/languages.md says how to translate this file.

## The page

site-name = Gomoku
title = Gomoku: play five in a row
title-puzzles = Puzzles · Gomoku
title-games = Your games · Gomoku
title-guide = Guide · Gomoku
title-your-move = Your move · Gomoku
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
engine-failed = The computer player stopped or did not load. Your game is safe.
net-failed = Part of the computer player did not load. It is weaker for now.
archive-failed = The list of games stopped or did not load. Your games are safe until it is back.
browser-too-old = This browser is too old for the computer player, the coach and the puzzles. They need WebAssembly SIMD (Safari 16.4 or later). You can still play with a friend.
language-failed = That language did not load. The site is in English for now.
not-saving = Storage is blocked or full, so nothing is being saved. You can still play.
data-set-aside = Some saved data is damaged or from a newer version. It is kept aside, just as it was.

## Joining words

list = { $first }, { $next }
both = { $first } and { $last }
sentence = { $words }.
labelled = { $label }: { $words }.
mid-sentence = { LOWER($words) }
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
mark-symbol = { $symbol ->
   *[circle] circle
    [cross] cross
    [square] square
    [triangle] triangle
}
mark-label = labelled { $label }
mark-branch = a variation starts here
row = Row { $number }
column = Column { $letter }
rising-diagonal = Rising diagonal
falling-diagonal = Falling diagonal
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
    [1] Chick
    [2] Rabbit
    [3] Fox
    [4] Panda
    [5] Owl
    [6] Wolf
    [7] Tiger
   *[8] Dragon
}

## Setup

setup = Setup
opponent = Opponent
vs-computer = vs Computer
two-players = 2 Players
online = Online
you-play = You play
rules = Rules
opening-field = Opening
opening-free = Free
opening-rule = { $rule ->
    [swap2] Swap2
    [swap] Swap
    [pro] Pro
    [taraguchi10] Taraguchi-10
   *[soosyrv8] Soosyrv-8
}
opening-summary = { $rule ->
    [swap2] Black places three stones. The other side picks a colour, or adds two more.
    [swap] Black places three stones. The other side picks a colour.
    [pro] Black starts in the centre, and plays its second stone far from it.
    [taraguchi10] A tournament rule. You may swap colours after each of the first five moves.
   *[soosyrv8] A tournament rule. Two chances to swap colours, and up to eight fifth moves to pick from.
}
play-fouls = A forbidden move is played, and loses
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
starting-resigns = If you start now, you give up the game you are playing.
start-game = Start game
options = Options
levels = Levels
beaten = beaten
up-next = up next
level-line = { $number ->
    [1] Just hatched. Misses a lot.
    [2] Hops about. Can miss a three.
    [3] Never misses an open three.
    [4] Sees short wins coming.
    [5] Looks further ahead.
    [6] Finds long runs of fours.
    [7] Punishes almost every slip.
   *[8] Full strength. Far above Tiger.
}
friend = Friend
friend-line = Take turns on this device.
online-line = Send a link. No account needed.
five-in-a-row = Five in a row
how-to-win = Line up five stones first: across, up or diagonally.
learn-to-play = Learn to play
tap-the-board = Or just place a stone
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
you = You
player = Player { $number }
played = played { $point }
wins-in-a-row = { $count } wins in a row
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
no-legal-point = Black has nowhere left to play.
result-card = Result
you-beat = You beat { $name }!
opponent-wins = { $name } wins
next-opponent = Next opponent: { $name }
rematch = Rematch
close-result = Close the result

## What happened

new-game-with = New game. { $rules }
you-are = You are { $side }.
resigned = The game you left counts as a loss. Undo brings it back.
game-restored = Back to your game.
you-placed = You { $point }.
placed = { $side } { $point }.
overline-does-not-win = Six or more does not win here. You need exactly five.
your-stone = your { $point }
the-choice = the choice
took-back = Took back { $turn }.
took-back-both = Took back { $later } and { $earlier }.
tap-again = Tap { $point } again to place it.

## Refusals

taken = { $point } is taken by { $side }.
forbidden = { $point } is forbidden for Black: { $why }. Still your move.
foul-overline = six or more in a row, { $lines }
foul-double-four = two fours, { $lines }
foul-double-three = two open threes, { $lines }
wait-for = Wait, { $side } is thinking.
wait-for-computer = Wait, the computer is thinking.
computer-opens = The computer goes first, so { $point } was not played.
friends-turn = It is your friend's turn. Send them the link.
no-help-by-link = No hints or analysis yet. Finish the game with your friend first.
game-in-progress = You are in a game. Press Keep playing, or Start game to leave it.
game-is-over = The game is over.
choose-first = Choose first: take Black or take White.
nothing-to-choose = You cannot choose that now.
nothing-to-undo = Nothing to take back.
nothing-to-redo = Nothing to redo.
no-such-point = No point { $name }. Use A to O and 1 to 15.
no-such-row = Name a row from 1 to 15.
no-such-column = Name a column from A to O.
not-understood = "{ $words }" is not a point or a command. Type help for the list.
type-something = Type a point such as H8, or help.
no-stone-that-way = No stone that way.

## Openings and passes

opening-propose = { $rule }: place stone { $number } of 3, { $color }.
opening-place = { $rule }: place stone { $number }, { $color }.
swap2-add = Place extra stone { $number } of 2, { $color }.
keep-it-fair = Keep it fair: your opponent may take the better side.
on-the-centre = It goes on H8.
inside-square = It goes in the { $width }×{ $width } square, { $from } to { $to }.
outside-square = It goes outside the square from { $from } to { $to }.
opening-may-swap = Or swap colours.
opening-may-offer = Or offer ten fifth moves.
opening-declare = How many fifth moves must Black offer, from 1 to 8? More is harder for Black, but your opponent may then swap.
opening-offer = Offer Black's fifth move, { $number } of { $count }. White will pick the weakest.
opening-offers = On offer: { $points }.
opening-pick = Pick the offer that is worst for Black. Then play White's move.
opening-advice = The computer would choose: { $turns }.
swap2-choose = Take Black, take White, or add two stones and let your opponent pick. White moves next.
choose-color = Take Black or take White. White moves next.
computer-opening = { $rule }: it is the computer's turn.
computer-chooses = The computer is picking a colour.
white-chooses = White chooses
swap-colors = Swap colours
offer-ten = Offer ten
swapped = Swap.
declared = { $count ->
    [one] Black must offer one fifth move.
   *[other] Black must offer { $count } fifth moves.
}
offered = { $point } offered.
picked = White picks { $point } for Black.
not-there = Not { $point }.
not-offered = { $point } is not on offer. Pick one of the numbered stones.
offered-already = { $point } is on offer already. Undo takes an offer back.
offer-is-symmetric = { $point } is the same move as { $offer }: turn or mirror the four stones, and one becomes the other. Offer a different one.
declare-first = Choose a number from 1 to 8.
mark-square = { $allowed ->
    [true] allowed
   *[false] not allowed
}
mark-offer = offered
by-opening = By opening
pass = Pass
passed = { $side } passes.
the-pass = the pass
both-passed = Both players passed.
no-pass = You can pass only in Renju, after the opening.
for-player = Player { $number }. { $task }
take-black = Take Black
take-white = Take White
add-two = Add two
took-color = { $who ->
    [you] You take { $taken }.
    [friend] Your friend takes { $taken }. You are { $left }.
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
command-swap = swap
command-declare = declare
command-pass = pass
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
command-time = time
command-resign = resign
command-draw = draw
command-accept = accept
command-decline = decline
command-note = note
command-title = title
command-circle = circle
command-cross = cross
command-square = square
command-triangle = triangle
command-label = label
command-unmark = unmark
command-promote = promote
command-delete = delete
command-rotate = rotate
command-mirror = mirror
command-variations = variations
command-tree = tree
command-show = show
command-keep = keep
command-numbers = numbers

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
    P = Say the time on both clocks |
    H = Hint. In analysis, say the best moves |
    K = The next key moment of a review |
    V = In analysis, go to the tree of moves |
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
    take black, take white, add = The choices of Swap and Swap2 |
    swap, declare 3, declare 10 = Swap colours, fix the number of fifth moves. Type a point to offer or pick it |
    pass = Give the move away, in Renju |
    review, moment, try, solution = Review the game, go to the next moment, try another move there, hear the answer |
    analyse, done = Open the analysis board, leave it or a review |
    black h8, white h8, remove h8, clear, turn white = Set up the analysis board |
    solution, try, next = In a puzzle: show the answer, start again, go to the next |
    hint, undo, redo, new, mute = As the buttons
help-online = Typed commands online
help-online-commands =
    time = The time on both clocks |
    draw, undo = Offer a draw, ask for a take-back |
    accept, decline = Answer the question that was asked |
    resign = Give up. Type it twice |
    new = After the game, ask for a rematch
help-tree = Keys in the tree of moves
help-tree-keys =
    Up, Down = The move before, the move after |
    Right = Open a move's variations, or go into them |
    Left = Close them, or go out of a variation |
    Home, End = The start, the last move listed |
    Delete = Delete this move and all that follows |
    Escape = Go to the board
help-study = Typed on the analysis board
help-study-commands =
    variations, tree = Say the note, the marks and the next moves here. Go to the tree of moves |
    promote, delete = Make this line the main one. Delete this move and all that follows |
    note Good for Black = Write the note on this move |
    title My opening = Name the study |
    circle h8, cross h8, square h8, triangle h8 = Mark a point |
    label h8 A, unmark h8 = Write on a point. Take its marks off |
    show 1, keep = Play out one of the best lines. Keep it as a variation |
    rotate, mirror, numbers = Turn the board, flip it, number the stones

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
setting-commands = Always show the command field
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
reset-stats = Reset stats
reset-stats-question = Reset your stats?
reset-stats-warning = Your results in both modes go back to zero. You cannot undo this. Your saved games stay.
reset = Reset
stats-were-reset = Stats reset.

## Replay and study

moves = Moves
step-first = First
step-back = Previous move
step-forward = Next move
step-last = Last
at-the-start = The start of the game.
at-move = Move { $number } of { $total }: { $side } { $point }.
try-another-line = Try another line
play-on = Play on against the computer
computer-level = Computer: { $level }
step-back-first = The game is over here. Go back a move first.
practice-started = Practice from here.
studying-practice = Practice: this game does not count in your stats.
studying-record = A saved game. Step through it, or place a stone to try your own idea.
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
link-send-now = Now send the new link to your friend. They will send one back.
link-game-over = The game is over. Send the link to show your friend how it ended.
send-link = Send link
link-is-broken = This link is broken. { $why }
open-sound-part = { $moves ->
    [one] Open the first move
   *[other] Open the first { $moves } moves
}

## Clocks

clock-field = Clock
clock-none = None
no-clock = No clock
minutes = { $minutes } min
clock-terms = { $minutes } min + { $seconds } s
increment-note = Each move adds { $seconds } s.
clock-of = { $side }'s clock
time-left = { $side }: { $minutes } min { $seconds } s.
low-time = { $seconds ->
    [one] One second left.
   *[other] { $seconds } seconds left.
}
out-of-time = { $side } ran out of time.
side-resigned = { $side } resigned.
draw-agreed = Both agreed to a draw.

## Online: before the game

play-online = Play online
your-name = Your name (optional)
waiting-for-friend = Waiting for your friend
waiting-for-friend-note = Send them this link. The game starts when they join.
qr-code = The invite link as a QR code
scan-this = Side by side? Let them scan this.
invite-link = Invite link
copy = Copy
cancel-invite = Cancel invite
you-play-as = You play { $side }
invites-you = { $name } invites you to play
invited-note = Five in a row wins.
join = Join
not-now = Not now
joining-note = You have joined. The game starts as soon as their page is open.
looking-for-game = Looking for the game
game-not-found = It is not there yet. Your friend may be offline, or the invite may be more than 30 days old.
invite-cancelled = This invite was cancelled
ask-for-new-link = Ask your friend for a new link.
broken-invite = This invite is broken
invite-cut-short = The link is cut short or mistyped. Ask your friend to send it again.
invite-bad-relay = It names a relay that has no WebSocket address.
invite-too-long = It is longer than any real invite.
no-relay = No relay to play through
none-listed = Online play needs a relay, and this site lists none. Add one in Settings, or send a new link after each move.
list-unreachable = This site's list of relays did not load. Check your connection, or send a new link after each move.
list-unreadable = This site's relays.json is not a list of WebSocket addresses. Tell its owner, or send a new link after each move.
unlisted-relay = This game uses another relay
unlisted-relay-note = The link names { $hosts }, which this site does not list. A relay sees your IP address, but no move or name.
connect = Connect
own-relay = Your own relay
own-relay-note = The address of a Nostr relay, which starts with wss://. Your invites use it beside the site's.
no-relay-address = That is no relay's address, so it was not saved. One starts with wss:// or ws://.

## Online: the game. $name is a name that a player typed, or the word for a friend.

connected = Connected
connecting = Connecting…
reconnecting = Reconnecting
connected-again = Connected again.
connection-lost = { $sent ->
    [true] Connection lost. Your game is safe.
   *[false] Connection lost. Your move is safe, but not sent yet.
}
relay-unreachable = The relay cannot be reached. Trying again.
relay-refused = Not sent yet. Trying again. The relay said: { $words }
move-sent = { $sent ->
    [true] Move sent.
   *[false] Sending your move…
}
log-ignored = A message about this game was ignored. { $why }
log-badly-signed = Its signature is wrong.
log-too-long = It is too long.
log-unreadable = It is damaged, or from a newer version.
log-rewritten = It changes what was played before.
log-illegal = It holds a move that the rules do not allow.
playing-online = Online game against { $name }.
watching = Both seats are taken. You are watching.
only-watching = Only the two players can do that.
only-online = That is for online games.
looking-back = You are looking at an earlier move. Go to the last one to play.
nothing-to-answer = There is nothing to answer.
asked-already = That has been asked already. Wait for an answer, or for the next move.
invite-is-full = This invite has no room for more. Start a new game to play on.
offer-draw = Offer draw
resign = Resign
really-resign = Give up this game?
yes-resign = Yes, resign
accept = Accept
decline = Decline
accept-or-decline = Accept or decline?
type-accept = The button is after the board, or type accept.
friend-offers = { $offer ->
    [draw] { $name } offers a draw.
   *[takeback] { $name } asks to take back their last move.
}
you-offered = { $offer ->
    [draw] You offered a draw.
   *[takeback] You asked to take back your move.
}
friend-declined = { $offer ->
    [draw] { $name } declined the draw.
   *[takeback] { $name } declined the take-back.
}
you-declined = You declined.
friend-is-out-of-time = { $name } is out of time, and has gone silent. You can wait, or end the game.
claim-the-win = Claim the win
friend-wants-rematch = { $name } wants a rematch.
you-asked-for-rematch = You asked for a rematch.
points-of = { $name } { $points }
not-started = Not started
their-move = Their move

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
copy-failed = Your browser did not allow copying. Select the link yourself, or download a file.
address-is-link = Your browser did not allow copying. Send this page's address instead.
downloaded = Downloaded { $name }.
needs-sgf = This game starts with stones already set up. Use the link or the .sgf file to keep them.
lib-needs-empty-board = A .lib file cannot start with stones already set up. Use the link or the .sgf file to keep them.
share-study = The .sgf file holds the whole study. A .lib file holds its moves, notes and labels, with one kind of mark, but no rules, names or title. The moves and the .psq file hold only this line.
study-too-long = This study is too large for a link, so this link holds only the moves on the board. Send the .sgf file instead.
computer-name = Computer, level { $number }

## Import

import = Import
import-field = Paste moves, a link or a record
import-example = h8 i9 g7
import-note =
    Or drop a file on the page. Move lists, RenLib libraries, .sgf, .psq, .rif, PlayOK records and
    more all open, up to 256 MB. One with variations or notes opens as a study.
assumed-rules = Rules, if the record names none
open = Open
choose-file = Choose a file
reading = Working…
add-all = Add all to Games
games-added = { $count ->
    [0] No new games. You have them all already.
    [one] One game added.
   *[other] { $count } games added.
}
games-left-out = { $count ->
    [one] { $note } One game could not be read, and was left out.
   *[other] { $note } { $count } games could not be read, and were left out.
}
games-cut = { $count ->
    [one] { $note } One game has an impossible move, and that line stops there.
   *[other] { $note } { $count } games have an impossible move, and those lines stop there.
}
reading-stopped = Stopped. Any games that were already added stay in Games.
lines-cut = { $count ->
    [one] One line could not be kept to its end. It stops after "{ $moves }": { $why }.
   *[other] { $count } lines could not be kept to their end. The first stops after "{ $moves }": { $why }.
}
cannot-be-read = Cannot be read
file-is-unreadable = Your browser could not read that file.
read-too-large = That is too large. You can open up to { $megabytes } MB, { $games } games, and { $moves } moves in one library.
read-no-game = No game found. Try a move list, a link, a backup, or a RenLib, SGF, psq, rif or PlayOK file.
read-board-size = The board is { $columns }×{ $rows }. This site plays only five in a row on 15×15, not Go or other sizes.
read-rules = This site does not have the rules "{ $name }". It has Freestyle, Standard and Renju.
read-setup = In the start position, { $fault }.
read-move = Move { $number }: { $fault }.
read-move-after-foul = Move { $number }: the game is already over. Black's last move was a foul in Renju.
fault-unreadable = "{ $words }" is not a point
fault-off-board = { $name } is off the board
fault-taken = { $point } is already taken
fault-game-over = the game is already over at { $point }
fault-out-of-turn = { $point } is played out of turn
fault-edited = stones are added or removed in the middle of the game
fault-cut-short = the record is cut short

## The list of games

games-title = Your games
games-note = Your games stay in this browser, on this device. A backup saves them with your stats, puzzles and settings.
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
filter-name = Player's name or title
any-origin = All games
any-rules = All rules
any-result = All results
by-link = By link
practice = Practice
imported = Imported
assisted = Assisted
versus = vs { $name }
resume = Resume
cut-at-pass = Cut at a pass
chip-all = All
chip-won = Won
chip-lost = Lost
chip-friends = Friends
chip-studies = Studies
study = Study
more-filters = More filters
first-game-here = Your first game goes here
play-a-game = Play a game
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
game-deleted = Game deleted. Your stats stay the same.
game-is-unreadable = This game is gone, damaged, or from a newer version.
back-up = Back up
restore = Restore
restore-note = Choose a backup file. Its games and results join yours, and nothing is added twice. Its settings replace yours.
backup-made = { $count ->
    [one] Backup downloaded: one game, your stats and your settings.
   *[other] Backup downloaded: { $count } games, your stats and your settings.
}
backup-lacks-games = { $note } Your other games could not be read, so they are not in it.
backup-restored = Stats and settings restored. { $games }
games-not-stored = { $note } Storage is blocked or full, so { $count } of the games could not be stored.
backup-is-newer = This backup is from a newer version of the site. Go online, reload the page and try again.
backup-is-damaged = This backup is damaged or cut short at line { $line }, column { $column }. Nothing was restored.
backup-game-is-damaged = Game { $number } of this backup breaks the rules. The file is damaged. Nothing was restored.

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
made-threat = the winning threat
made-two-fours = two fours at once
made-two-threes = two threes at once
win-at-once = { $side }'s { $key } makes { $shapes }
win-by-fours = { $side } can win with one four after another. It starts at { $first }. Later, { $key } makes { $shapes }
win-by-threats = { $side } can win with one threat after another. It starts at { $first }. Later, { $key } makes { $shapes }
win-by-force = { $side } has a sure win. It starts at { $first }. Later, { $key } makes { $shapes }
block-is-foul = { $attack }. Black may not block at { $point }. That would make { $foul }.
the-line = It goes like this, { $side } first: { $moves }.

## Hints

hint = Hint
no-hint-here = You can get a hint during a game, on your move.
hint-first-step = { $nudge } Press Hint again to see where.
look-five = You can make five now.
look-shape = One stone can make { $shapes }.
look-win = { $fours ->
    [true] You can win with one four after another.
   *[false] You can win with one threat after another.
}
look-block = Watch out for { $side }'s { $shape }!
look-danger = Watch out! { $side } is threatening to win.
look-attack = No sure win in sight. Look for a useful threat.
look-quiet = No sure win in sight. Build a line, or block one.
hint-five = { $point } makes five.
hint-wins = { $point } makes { $shapes }. That is a sure win!
hint-starts-win = { $point } starts a sure win. Later, { $key } makes { $shapes }.
hint-blocks = { $point } blocks the { $shape }, { $stones }.
hint-block = { $point } blocks one way to five.
hint-stop = { $point } stops { $side }'s sure win, which starts at { $first }.
hint-resist = { $lost ->
    [true] You lose if your opponent makes no mistake. The computer would try { $point }.
   *[false] The computer found no sure way out. It would try { $point }.
}
hint-take = The computer would take { $side }. That is just its opinion.
hint-attack = The computer likes { $point }. It makes { $shapes }. That is just its opinion.
hint-quiet = The computer likes { $point }. That is just its opinion.

## Review

review = Review
reviewing = Reviewing…
done = Done
nothing-to-review = There is no game to review.
review-stopped = Review stopped. You can still see what it found.
review-finished = { $count ->
    [0] Review finished. It found no clear mistakes.
    [one] Review finished. You have one moment to look at.
   *[other] Review finished. You have { $count } moments to look at.
}
next-moment = Next moment
no-key-moment = There is no key moment here. Review a game to find one.
moment-count = Moment { $number } of { $count }
moment-move = Move { $number }, { $side }
case-title = { $kind ->
    [five] You could have made five
    [win] You had a sure win
    [four] You left a four unblocked
    [three] You left a three unblocked
    [foul] You played a forbidden move
    [end] You blocked the wrong end
    [threat] You missed a threat
    [turn] The game turned here
   *[opinion] A move to think about
}
ask-five = You had four in a line, { $stones }, but played { $played }. Where is five?
ask-win = You could win in { $moves } moves, but played { $played }. Can you find the first one?
ask-block = { $side } had { $shape }, { $stones }. Your { $played } did not block it. Where can you block?
ask-other-end = { $side } had { $shape }, { $stones }. Your { $played } blocked it, but let { $side } win another way. Can you find the better block?
ask-losing = { $moves ->
    [one] After your { $played }, { $side } can win at once.
   *[other] After your { $played }, { $side } has a sure win in { $moves } moves.
}
ask-threat = Your { $played } let { $side } make { $shapes }, and win in { $moves } moves.
ask-stop = Can you see where, and stop it?
ask-weak = The computer thinks { $played } was not your best move here.
ask-better = Can you find a better move?
played-foul = { $point } is forbidden for Black. It makes { $foul }.
answer-play = Play { $point }
answer-block = Block at { $point }
answer-holds = That holds, and the game goes on.
answer-opinion = The computer thinks that is better, but it is not sure.
answer-hard = That stops the quick win, but the computer thinks the game is still hard.
answer-lasts = { $side } can still win, but it takes longer.
answer-after = What went wrong after { $played }: { $how }
remedy-takes = { $point } takes the point that { $side } needs.
remedy-counters = { $point } makes { $shapes }, so { $side } has to deal with that.
remedy-forestalls = { $point } takes a point where { $side } could make { $shape }.
remedy-defends = { $point } gets in the way of { $side }'s attack.
praise-title = { $point } was the winning move
praise-words = Well played! It starts a sure win in { $moves } moves.
common-mistake = A common mistake: { $topic }
graph = Who was winning, by move
graph-key = Black up, White down. Solid: a sure win. Pale: a guess.
standing-proved = { $side } has a sure win.
standing-opinion = The computer thinks { $side } has a { $chance }% chance.
stretch = Moves { $first } to { $last }: { $story }.
stretch-of-one = Move { $number }: { $story }.
stretch-proved = a sure win for { $side }
stretch-ahead = { $side } looks ahead
stretch-even = it looks close

## Try again

try-again = Try again
show-me = Show me
your-try = Your turn to try
find-better = Find a better move for { $side }. Any move that works counts.
try-works = That works
try-fails = Not that one
try-makes-five = { $point } works. It makes five!
try-wins = { $point } works. That is a sure win!
try-holds = { $point } works.
try-no-five = { $point } does not make five. Try another point.
try-lasts = { $point } works. You last longer that way.
try-loses = { $point } loses. { $how } Try another point.
try-lets-go = { $point } lets the win go. { $side } answers at { $reply }. Try another point.
try-draws = { $point } only draws. Try another point.
try-doubtful = { $point } may not lose, but the computer thinks it is too weak. Try another point.
try-undecided = The computer cannot tell if { $point } works. Try another point.

## Analysis

analyse = Analyse
analysis = Analysis
analysis-opened = Analysis board. You move both sides. Hint says the best moves.
analysis-first = That works on the analysis board. Type analyse to open it.
best-moves-for = Best moves for { $side }
best-move = { $point }, { $prospect }. { $line }
wins-in = wins in { $moves }
loses-in = loses in { $moves }
chance = { $percent }%
then-line = Then { $moves }.
analysis-depth = { $depth ->
    [0] Wins and losses are sure. Percentages are guesses.
   *[other] Depth { $depth }. Wins and losses are sure. Percentages are guesses.
}
set-up-stones = Set up stones
finish-set-up = Finish setting up
setting-up-stones = Choose a point to add or remove a { $color } stone.
brush = Colour to set down or pick up
whose-move = Whose move
clear-board = Clear the board
board-cleared = The board is empty.
removed = { $point } is empty.
no-five-in-set-up = You cannot set up five in a row.
rules-end-a-line = Under those rules, a line of this study would end sooner. Delete that line first.
chance-of = { $side } { $percent }%
keep-line = Keep line
no-such-line = The computer has no such line yet. Type hint to hear its best moves.
line-kept = The line is in the tree.
undone = Undone.
redone = Redone.
new-study = This starts a new study. The one before is in Games, and Undo goes back to it.

## The tree of moves

variations = Variations
tree-start = Start
tree-move = { $number }, { $side } { $point }
tree-variation = { $name }, variation
next-moves = Next: { $points }.
line-ends = The line ends here.
note-field = Note
note-example = Write about this position
note-is = Note: { $note }
note-saved = Note saved.
title-field = Title
title-example = Name this study
title-saved = Title saved.
saves-itself = Saved in Games as you work.
make-main-line = Make main line
made-main-line = This is now the main line.
delete-branch = Delete branch
branch-deleted = Branch deleted. Undo brings it back.
no-move-to-delete = Go to a move first. The start cannot be deleted.
rotate = Rotate
rotated = Turned a quarter, clockwise.
mirror = Mirror
mirrored = Flipped from left to right.
study-tools = Study tools
mark-points = Mark points
finish-marking = Finish marking
marking-points = Choose a point to add or remove a mark.
mark-to-draw = Mark to draw
brush-letter = letter
marked = { $point }: { $mark }.
unmarked = { $point } has no mark.
play-on-from-here = Play on from here

## Games with this position

games-with-position = Games with this position
no-game-reached = None of your games reached this position.
games-reached = { $count ->
    [one] One game reached it, counting any rotation, reflection or move order.
   *[other] { $count } games reached it, counting any rotation, reflection or move order.
}
column-next = Next move
column-games = Games
column-score = Score for { $side }
more-games = Show more games

## Puzzles

puzzle = Puzzle
daily-puzzle = Daily puzzle
puzzle-again = Seen before
puzzle-own = From your game
puzzles-failed = The puzzles did not load. Check your connection.
no-such-puzzle = That puzzle's link is broken or cut short. Here is another puzzle.
no-puzzle-here = No puzzle is open.
not-in-puzzles = You cannot do that in a puzzle.
task-fours = { $moves ->
    [one] Win in one move
   *[other] Win by fours in { $moves } moves
}
task-threats = Win by threats in { $moves } moves
task-stop = Stop { $side } from winning
task-win-rule = { $fours ->
    [true] Make a four with every move, until you make five. Any way that works counts.
   *[false] Make a four each move, or threaten to win with fours. An open three does that. The five counts as a move.
}
task-stop-rule = { $fours ->
    [true] Do not let { $side } win with fours in the next { $moves } moves.
   *[false] Do not let { $side } win with fours or threats in the next { $moves } moves.
}
motif = { $motif ->
    [four-three] a four-three
    [threes] two threes at once
    [fours] two fours at once
    [foul] a four that Black may not block
   *[line] a line that cannot be blocked
}
puzzle-hint-win = Aim for { $motif }.
puzzle-hint-stop = { $side } is aiming for { $motif }.
try-point = Try { $point }.
solution = Solution
next-puzzle = Next
solved = Solved
already-solved = You solved this one. Press Next for another.
puzzle-restarted = From the start. { $task }
puzzle-solved = { $won ->
    [true] { $point } makes five. Solved!
   *[false] { $point } stops the win. Solved!
}
puzzle-continues = Good! { $point } works. { $side } answers at { $reply }. Keep going.
puzzle-no-threat = { $fours ->
    [true] { $point } does not make a four. Try another point.
   *[false] { $point } is not a threat. Try another point.
}
puzzle-delays = { $point } only buys time. { $side } blocks at { $block } and still wins. Try another point.
puzzle-slower = { $point } wins too, but there is a quicker way. Try again. You lose no rating.
puzzle-undecided = The computer cannot tell if { $point } works. Try another point. You lose no rating.
puzzle-about = Theme: { $motif }. Difficulty: about { $rating }.
rating-changed = { $up ->
    [true] Your rating goes up by { $change } to { $rating }.
   *[false] Your rating goes down by { $change } to { $rating }.
}
your-progress = Your progress
puzzle-rating = Puzzle rating
daily-streak = { $days ->
    [0] Solve it to start a streak
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}
daily-done = You solved today's puzzle. A new one comes tomorrow.
solve = Solve
continue-puzzles = Next puzzle at your level
all-puzzles = All puzzles
rating-now = Rating { $rating } ({ $change })
hint-costs-rating = That costs rating.
help-costs-rating = A wrong move, a second hint or the solution costs rating.
themes = Themes
theme-name = { $theme ->
   *[four-three] Four-three
    [threes] Two threes
    [fours] Winning by fours
    [defence] Defence
    [quiet] Quiet first move
    [foul] Renju fouls
}
own-puzzles-rest = You have worked through your own mistakes. They come back until they stay solved.
rating-plot = Your rating lately: from { $first } to { $last }, lowest { $low }, highest { $high }.
own-puzzles = Your own mistakes ({ $count })
no-own-puzzles = Review a game. Its missed wins and losing moves become your puzzles.

## Lessons

lessons = Lessons
lessons-done = { $done } of { $count } done
course-finished = That was the last lesson. Now try the puzzles, or play a game.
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
   *[five] Get five in a line to win: across, up or diagonally. You are Black. Finish your line!
    [four] A four needs just one more stone to make five. It can have a gap. White has one. Block it!
    [open-four] Four in a row with both ends free cannot be blocked. Turn your three into one. Then make five.
    [open-three] An open three has both ends free. Next it becomes an open four. Block White's now, right at one end.
    [broken-three] A three with a gap is just as dangerous. It hides well on a diagonal. Find White's and block it.
    [four-three] Find where two of your lines cross. Make a four and an open three with one stone. White blocks the four, and your three wins.
    [which-end] You can block a three at either end. The other end can still make a four. Block the side where White has more stones.
    [double-three] One stone can make two open threes. White can block only one. Find where your two pairs cross.
    [fours] White must block every four, so you move again. Make a four that sets up a four-three.
    [threats] White must answer an open three too. Make one that sets up a four-three.
    [counter] White has two open threes. Block one and make a four with the same stone. White must answer, so you move again.
    [fouls] In Renju, Black may not make two threes, two fours or six. Try the red cross at K5 to see why. Then win with a four-three. That is allowed.
    [trap] You are White. H8 would make two threes, so Black may not play there. Make a four that can only be blocked at H8.
}

## The guide

guide-title = How to play

guide-game = The game
guide-objective = How to win
guide-objective-text =
    Get five of your stones in a row, with no gaps: across, up and down, or diagonally. You take
    turns, and Black goes first. Stones never move, and nobody can capture them. You cannot skip a
    turn. If the board fills up, it is a draw.
guide-board = The board
guide-board-text =
    Put your stones where the lines cross. The edges count too. Columns go from A on the left to O.
    Rows go from 1 at the bottom to 15. So the centre is H8. The five dots just help you find your
    way. The newest stone has a gold dot.

guide-playing = Playing here
guide-modes = Finding your way
guide-modes-text =
    The tabs take you to Play, Puzzles, Analysis, Games and this Guide. On Play, choose one of eight
    opponents, or share your device with a friend. Your colour, the rules, the opening and a
    clock are under Options. Undo, Hint, New game and Mute are under the
    board. At the end, a card shows who won. It offers Rematch, Review and Share.
guide-pointer = Mouse and touch
guide-pointer-text =
    Click or tap a point to place a stone. On a small screen, hold your finger on the board to get a
    magnifier. Slide to aim, and lift to place. Changed your mind? Slide off the board. In Settings,
    you can also choose to tap twice for each stone.
guide-keyboard = Keyboard and screen reader
guide-keyboard-text =
    Tab to the board and move the cursor with the arrow keys. Enter or Space places a stone. U is
    Undo, N is New game and M is Mute. The question mark lists every key. You can type, too. The
    Move or command field appears when you tab to it, or press I on the board. A setting keeps it
    always in view. Type h8 to place a stone. Type last, lines h8, black, white or threats to hear
    what is on the board.
guide-undo = Undo and giving up
guide-undo-text =
    Undo takes back your move, and the computer's reply with it. You can go all the way back to the
    start. It even works after the game ends, and takes back the result. Have you placed a stone
    against the computer? Then starting another game counts as a loss. If you did not mean to, press
    Undo before you place a stone.

guide-coach = Hints, review and analysis
guide-coach-text =
    Stuck? Hint tells you what to look for. Press it again to see where. After a game, Review picks
    up to three moments to learn from. Try to find a better move, or press Show me. A green ring
    then shows it, and numbered stones show how the win goes. Analysis shows the best moves in any position, and lets you set up
    stones. A win that it finds is sure. A percentage is only the computer's guess. Settings can
    mark threes (dotted), fours (solid) and winning points (diamonds). If you use any of this help
    or Undo in a game, it is marked Assisted.

guide-study = Studies
guide-study-text =
    On the analysis board, any move from any position adds a variation. Nothing is overwritten, and
    Undo takes back any change. Write notes, mark points and give the study a title. It saves itself
    in Games. Tap one of the best moves to see its line, and Keep line to add it. Import opens RenLib
    libraries and SGF files with their variations and notes, and Share writes them.

guide-rules = Rule sets
guide-freestyle = Freestyle
guide-freestyle-text = Five or more in a row wins, for both sides. Start here.
guide-standard = Standard
guide-standard-text =
    You need exactly five to win. You may make a longer line, but it does not count. Here, H8 would
    give Black six. The game would go on.
guide-renju = Renju
guide-renju-text =
    Black goes first, so Black gets extra rules. Black needs exactly five to win. Black may not make
    two open threes at once, two fours at once, or six or more in a row. These moves are fouls. A
    red cross marks them, like H8 here. Making five is always allowed. A three counts only if it can
    become an open four without a foul. White has no fouls. White can even win with a four that
    Black may not block.
guide-passes = Passes and fouls
guide-passes-text =
    In Renju you may pass instead of moving, once the opening is over. Two passes in a row are a
    draw. This site marks Black's forbidden points, and stops you from playing one. In a tournament
    nobody does, and the move loses. You can play that way too: it is under Options.

guide-openings = Fair openings
guide-openings-text =
    Between experts, the first move is a big advantage. An opening rule evens that out. Choose one
    under Options. The board then tells you what to do at each step, and Hint gives advice.
guide-swap2 = Swap2
guide-swap2-text =
    It is like sharing a cake: one cuts, the other picks. One player places two black stones and a
    white one. The other takes Black or White. Or they add a stone of each colour and hand the
    choice back. White moves next. When you place the stones, keep it fair! Swap2 works with all
    three rule sets.
guide-swap = Swap
guide-swap-text =
    One player places two black stones and a white one, anywhere. The other takes Black or White.
    White moves next.
guide-pro = Pro
guide-pro-text =
    Black starts on H8, and White plays anywhere. Black's second stone must go outside the 5×5
    square in the middle, whose corners are marked here. Nobody swaps.
guide-taraguchi = Taraguchi-10
guide-taraguchi-text =
    A rule of Renju tournaments. The first stone goes on H8. The next four go in ever larger squares
    around it: 3×3, 5×5, 7×7 and 9×9. After each stone, the other player may swap colours. Black has
    one more choice after the fourth stone: to offer ten fifth moves anywhere, as marked here. White
    picks one of them and plays on, and there is no more swapping.
guide-soosyrv = Soosyrv-8
guide-soosyrv-text =
    Another rule of Renju tournaments. One player places three stones: on H8, beside it, and in the
    5×5 square. The other may swap colours. White plays the fourth stone, and names a number from 1
    to 8. Black may swap. Then Black offers that many fifth moves, such as the three marked here.
    White picks one of them and plays on.
guide-twins = Offers must differ
guide-twins-text =
    Here the four stones look the same in a mirror, so G8 and I8 are really one move. You may offer
    only one of them.
guide-names = The 26 named openings
guide-names-text =
    With the first stone on H8, the second beside it and the third in the 5×5 square, there are 26
    different starts. Each has a Japanese name. This one is Kagetsu, or D4. In Renju the name shows
    above the board, and Stats has your record in each.

guide-threats = Threats
guide-threats-text = A threat is a move that your opponent must answer. To win, make two at once.
guide-four = Four
guide-four-text =
    A four needs just one more stone to make five. It can have a gap. Here White must block at J8,
    unless White can make five first.
guide-open-four = Open four
guide-open-four-text =
    This is four in a row with both ends free. Your opponent can block only one end. So you win,
    unless they can make five right away.
guide-open-three = Open three
guide-open-three-text =
    This is three in a row with room to become an open four. Block one end, at F8 or J8. Do you have
    fours that win or help? Play those first.
guide-broken-three = Broken three
guide-broken-three-text =
    This is a three with a gap. One stone in the gap makes an open four, so do not wait! Block in
    the gap or at either end.
guide-four-three = Four-three
guide-four-three-text =
    One stone makes a four and an open three, like H8 here. White must block the four at I8. Then
    your three becomes an open four. That usually wins, but look at White's block first. Does it
    make a four? Does it let White stop your three with fours? Then your attack can fail.

guide-mistakes = Common mistakes
guide-wrong-end = Blocking the wrong end
guide-wrong-end-text =
    You can block a three at either end, but one end is usually better. Here White blocked at E8.
    Black has more stones on the other side, so J8 now makes a four-three. A block at I8 would have
    stopped that.
guide-lone-four = A four that leads nowhere
guide-lone-four-text =
    A four feels strong, because your opponent must block it. But it uses up your line and gives
    them a stone. Here Black's I8 gains nothing. White blocks at J8 and gets an open three. Save
    your fours until they lead somewhere.
guide-broken-line = Missing a line with a gap
guide-broken-line-text =
    A line with a gap is easy to miss, most of all on a diagonal. Black's F7, G8 and I10 look
    harmless. But H9 turns them into an open four.
guide-edge = Drifting to the edge
guide-edge-text =
    Stones need room. A stone in the middle lies on 20 possible fives, one halfway along an edge on
    8, and one in a corner on 3. So when you can, build towards open space.

guide-tips = Tips
guide-tip-look =
    Before you move, look at your opponent's last stone. Check all four lines through it.
guide-tip-twos =
    Make open twos before you attack. Where two of your lines cross, you can make two threats at
    once.
guide-tip-block = When you must block, pick a point that builds your own line too.
guide-tip-fours =
    Every four must be blocked, so you can plan a whole run of them. Look for yours before you
    defend. Look for theirs before you relax.

guide-faq = FAQ
faq-stats = Where do my stats and games live?
faq-stats-text =
    In this browser, on this device. You need no account, and nothing is sent anywhere. Clearing the
    site's data erases them. To keep them or move them, make a backup in Games. Fastest win counts
    only your own moves.
faq-levels = How strong is the computer?
faq-levels-text =
    Chick, at level 1, misses things like a beginner. From Fox, at level 3, every open three gets an
    answer. Levels 1 to 7 are just as strong on any device. Dragon, at level 8, thinks for up to
    three seconds.
faq-offline = Can I play offline?
faq-offline-text =
    Yes. After one visit, everything works with no connection. You can also install the site as an
    app from your browser.
faq-friend = Can I play a friend who is somewhere else?
faq-friend-text =
    Yes. Choose 2 Players, then Play by link. Make your move and send the link. Your friend opens
    it, moves, and sends a new link back. You each move only on your own turn, with no hints. The
    whole game travels in the link.
faq-first-move = Is it better to be Black?
faq-first-move-text =
    Yes. With perfect play Black wins under all three rule sets, which is why tournaments use
    openings such as Swap2. Between most people, the better player wins with either colour.

screen-loading = Loading…
screen-failed = This part of the site could not be loaded. Check your connection.
