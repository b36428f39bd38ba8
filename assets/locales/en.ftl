language-name = English

## Words that several screens use

ok = OK
cancel = Cancel
on = On
off = Off
none = none
change = Change
searching = Searching…
two-lines =
    { $first }
    { $second }

## The title and the modes

continue = Continue: { $name }
campaign = Campaign
campaign-about = { $stars } of { $all } stars
puzzles = Puzzles
puzzles-about = { $solved } of { $all } solved
free-play = Free play
free-play-about = Play for your best score
daily = Daily board
daily-date = Daily, { $date }
daily-about = { $streak ->
        [0] One board a day, for everyone
       *[other] Keep your { $streak }-day streak
    }
daily-won = Won today. { $streak }-day streak!
workshop = Workshop
workshop-about = Design and test your levels
code = Game code
code-about = Play a friend’s board
help = How to play
settings = Settings
quit = Quit
chapter-number = Chapter { $number } of { $all }
chapter-1 = Lantern Adit
chapter-2 = Frozen Gallery
chapter-3 = Old Storehouse
chapter-4 = Sunken Garden
chapter-5 = Porcelain Vault
chapter-6 = Heart of the Mountain
par = Par { $moves }
another-puzzle = Another one
blast = Blast
blast-about = Every match explodes. Take aim!
classic = Classic
classic-about = Three in a row, with eight kinds of gem
no-specials = No specials
with-specials = Specials
thirty-moves = 30 moves
ninety-seconds = 90 seconds
endless = Endless
best-score = Best score
no-best-score = None yet
start = Play
replace-game = “{ $name }” is unfinished after { $moves } { $moves ->
        [one] move
       *[other] moves
    }. Starting this game will replace it.
resume-old-game = Go on with that one
start-new-game = Start this one
code-copied = The code { $code } is copied. Anyone can play this board with it.
code-not-copied = The clipboard cannot be used. The code is { $code }.
code-bad-character = No code has “{ $character }” in it
code-wrong-length = The code has too few or too many characters
code-mistyped = The code has a mistyped character
code-unknown-game = The code is for a game that this version does not have

## Pause

paused = Paused
resume = Resume
same-board = Same board
new-board = New board
step-view = Step view
leave = Leave
save-and-leave = Leave for now
to-title = Main menu

## Settings

music = Music
sound = Sounds
speed = Animation speed
text-size = Text size
high-contrast = High contrast
reduced-motion = Reduced motion
idle-hints = Hint after a wait
fullscreen = Fullscreen
language = Language
system-language = System
keys = Keys
keys-note = The arrows, Enter and Escape always work too.
reset-keys = Reset keys
press-a-key = Press a key
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-confirm = Choose
action-back = Back or pause
action-hint = Hint
action-undo = Undo
action-redo = Redo
action-try = Try the level
action-fullscreen = Fullscreen

## The panel beside the board

goals = Goals
score = Score
moves-left = Moves left
moves-played = Moves
time-left = Time left
cascade = Cascade
menu = Menu
steps = Steps
par-label = Par
level-number = Level { $number }
puzzle-number = Puzzle { $number }
fresh-puzzle = A fresh puzzle
assisted = Assisted by undo: no record is set
advice-hopeless = This can no longer be won. Undo a move.
advice-replay = Replay: move { $moves } of { $all }
advice-better-move = The planner would play this
advice-first-move = Drag a gem onto a neighbour to line up a match
advice-point = Point at a neighbour to see what it would clear
advice-no-match = No match there
advice-chained = A chained gem cannot move
advice-walled = A wall is in the way
advice-clears =
    Clears { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    }
    +{ $points }
advice-well-aimed =
    Well aimed!
    { advice-clears }
advice-fire =
    Again to fire it
    { advice-clears }
advice-breaks = Careful: this breaks { $count ->
        [one] a vase
       *[other] { $count } vases
    }
advice-would-lose = This breaks { $count ->
        [one] a vase
       *[other] { $count } vases
    } and loses the level
news-well-aimed =
    Well aimed!
    +{ $points }
news-cascade = { $waves ->
        [3] Nice cascade!
        [4] Rockfall!
        [5] Landslide!
       *[other] Avalanche!
    }
news-crept = The creeper spreads
news-dead-board = No moves were left, so the board was shuffled
news-no-safe-move = No move was safe, so the board was shuffled
news-endless-cascade = That cascade would never end, so the board was shuffled

## Goals

goal-score = Score { $points } points
goal-collect = Collect the gems shown
goal-clear-ice = Melt all the ice
goal-clear-crate = Break every crate
goal-clear-steel = Break the steel with specials
goal-clear-chain = Break every chain
goal-clear-creeper = Cut back all the creeper
goal-relics = Bring the relics to the bottom
goal-clear-board = Empty the board
goal-protect = { $count ->
        [0] Break no vase
        [one] Break one vase at most
       *[other] Break { $count } vases at most
    }
goal-spare = { $count ->
        [0] Keep all safe
       *[other] { $count } may break
    }

## Results

result-won = You win!
result-won-why = Every goal is met.
result-finished = Game complete
result-finished-why = That was the last move.
result-out-of-moves = Out of moves
result-out-of-moves-why = The moves ran out before the goals were met.
result-time-up = Time!
result-time-up-why = The clock has run down.
result-out-of-time = Out of time
result-out-of-time-why = The clock ran down before the goals were met.
result-breakage = Shattered
result-breakage-why = Too many vases broke.
result-stuck = Stuck
result-stuck-why = No safe move is left on the board.
tiles-cleared = Tiles cleared
best-cascade = Best cascade
new-record = A new best!
your-best = Your best is { $points }
next-star = The next star needs { $points }
solved-in = Solved in { $moves }. Par is { $par }.
next-level = Next
play-again = Play again
watch = Watch
save-replay = Save replay
replay-saved = Saved as { $file }
looking-back = Looking back over your moves…
missed-chance = Move { $turn } had a much better shot.
no-missed-chance = The planner saw no much better move.
show-me = Show me

## How to play

help-page-aiming = Aiming
help-page-specials = Specials
help-page-blockers = Blockers
help-page-boards = Boards
help-page-goals = Winning
help-page-controls = Controls
help-swap = Swap two neighbours to line up three or more of a kind.
help-blast = The match explodes, and clears the cells around it too.
help-preview = Before you let go, the board shows the match in white and its blast in orange.
help-rocket = Rocket
help-rocket-about = Made by a line of four. It clears its row or column, as wide as the blast.
help-bomb = Bomb
help-bomb-about = Made by two lines that cross. It clears a square larger than the blast.
help-prism = Prism
help-prism-about = Made by a line of five. It clears every gem of the kind you swap it with.
help-firing = Firing
help-firing-about = Match a special, catch it in your blast, or choose it twice to fire it where it stands.
help-pairs = Pairs
help-pairs-about = Swap two specials with each other for something much larger.
help-ice = Ice
help-ice-about = It lies under gems. Each gem cleared above it melts one layer.
help-crate = Crate
help-crate-about = It takes up to three hits, from a blast or a match beside it.
help-steel = Steel
help-steel-about = Plain blasts do nothing to it. Only a special breaks it.
help-chain = Chain
help-chain-about = Its gem can match but not move, until a hit frees it.
help-creeper = Creeper
help-creeper-about = It takes a gem after each turn in which you cut none of it back.
help-hole = Hole
help-hole-about = A gap in the board. Gems fall straight through it.
help-wall = Wall
help-wall-about = It stops swaps, matches and blasts, so it casts a shadow.
help-relic = Relic
help-relic-about = Clear the way under it, and bring it to the bottom.
help-vase = Vase
help-vase-about = Keep it out of your blast. Cascades cannot break it: only the shot that you aim.
help-goals = Goals
help-goals-about = The panel shows what is left to do. Finish before the moves or the time run out.
help-well-aimed = Well aimed
help-well-aimed-about = Strike six or more goal pieces with one shot for a bonus.
help-stars = Stars
help-stars-about = Spare moves add to your score, and score earns stars. In a puzzle, par earns three.
help-undo = Undo
help-undo-about = It is free in puzzles and endless play. Elsewhere a win with undo counts, but sets no record.
help-mouse = Mouse
help-mouse-about = Drag a gem onto a neighbour, or click one and then the other. The right button cancels.
help-touch = Touch
help-touch-about = Drag and hold to see the blast. Lift to play it, or drag back to cancel.
help-keyboard = Keyboard
help-keyboard-about = Arrows move and aim. { $confirm } picks and plays. { $hint } hints, { $undo } undoes, { $redo } redoes, and Escape pauses.
help-gamepad = Gamepad
help-gamepad-about = The stick or pad moves and aims. The bottom button picks and plays, the right one goes back, the top one hints, and the shoulders undo and redo.

## Saves

notice-restored = { $file } was damaged, so its last good copy is in use.
notice-set-aside = A damaged file was set aside as { $file }.
notice-newer = { $file } is from a newer version of Blastfall, and is left alone.
notice-second-copy = Blastfall is already running. This window will save nothing.
cannot-save = Nothing can be saved just now: { $reason }
crashed = Blastfall crashed last time. The log is { $file }

## Level files

bad-level = This level cannot be played
problem-place = Line { $line }, column { $column }:  { $text }
more-problems = and { $count } more
reloaded = { $file } was reloaded

## My levels

my-levels = My levels
untitled = Untitled
new-level = New level
from-built-in = Copy a built-in level
open-folder = Open folder
cannot-open-folder = The folder could not be opened: { $folder }
continue-draft = Go on with “{ $name }” (not saved)
no-levels = Your levels will be listed here.
drop-to-import = Drop a level file on the window to import it.
edit-file = Edit { $file }
play = Play it
rename = Name the level
duplicate = Make a copy
delete = Move it to the trash folder
restore = Bring it back
renamed = Renamed
duplicated = Copied
deleted = { $file } is in the trash folder
restored = The level is back
imported = { $file } is in My levels
not-imported = That file is not a level. { $why }
file-failed = That did not work: { $reason }
template-note = Choose a level to start from.
empty-name = A level needs a name
drop-draft = “{ $name }” has changes that are not saved.
keep-draft = Keep them as a new level
discard-draft = Discard them
clash-other-level = { $file } already holds something else.
clash-comments = { $file } has comments, which saving would remove.
keep-both = Save as a new file
replace-file = Replace it
saved-as = Saved as { $file }

## The workshop

to-my-levels = Back to My levels. Unsaved work is kept.
undo-about = Undo ({ $key })
redo-about = Redo ({ $key })
save = Save
saved = Saved
try-it = Try it
try-it-about = Play the level. { $key } goes there and back.
tab-paint = Paint
tab-rules = Rules
tab-goals = Goals
tab-extras = More
brush-dealt = A random gem
brush-gem = A gem of this kind
brush-empty = An empty cell
brush-hole = A hole in the board. Drag to paint; the right button erases.
brush-relic = A relic, to bring to the bottom
brush-vase = A fragile vase, to protect
brush-crate = A crate that takes { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
brush-steel = Steel, which only a special breaks
brush-creeper = Creeper, which spreads
brush-ice = { $hits ->
        [one] One layer
       *[other] Two layers
    } of ice. Paint it again to take it off.
brush-chain = A chain. Paint it again to take it off.
brush-rocket = A rocket
brush-bomb = A bomb
brush-prism = A prism
brush-wall-right = A wall on the right of a cell. Paint it again to take it off.
brush-wall-below = A wall below a cell. Paint it again to take it off.
brush-eraser = The eraser leaves a random gem
fill = Fill: paint a whole area of like cells
mirror-across = Mirror left and right
mirror-down = Mirror top and bottom
rows = Rows
cols = Columns
kinds = Kinds
min-match = Least match
blast-radius = Blast radius
shape = Matches
line = Lines
cluster = Clusters
refill = Refill
specials = Specials
moves-limit = Moves
seconds-limit = Seconds
add-goal = Add a goal
remove-goal = Remove the goal: { $goal }
two-stars = Two stars
three-stars = Three stars
edit-tip = Write a tip
edit-tip-about = A line of advice, shown until the first move
type-number = Type a number
type-number-about = Press the number to type another
not-a-number = That is not a whole number
playtest = Playtest
solution = Solution
bot-random = Random
bot-greedy = Greedy
bot-planner = Planner
interval = { $low }–{ $high }, { $games } games
mean-score = mean score, { $games } games
chart-reach = { $moves } moves
sharpening = Sharpening…
firm = The figures are firm
no-goal-to-win = Add a goal to see how often the bots win.
unplayable = The board cannot be played.
too-long = Games of over { $moves } moves are too long to test here. Use blastfall-lab.
target = Target
tune = Set the moves
tune-about = Set the move limit at which Greedy, a careful player, wins as often as the target
tuned = With { $moves } moves, Greedy wins { $rate }
cannot-tune = Greedy has won no game yet, so no move limit can be chosen
heat-map = Heat map
heat-map-about = The brighter a cell’s floor, the more often Greedy clears it
shortest = Shortest: { $moves } { $moves ->
        [one] move
       *[other] moves
    }
swap-with = Swap { $from } with { $to }
fire-at = Fire { $from }
solution-note = Cells are row, column, from 0. The first move is marked.
solution-of-deal = This is for one deal of the random gems: the one that you try.
unsolvable = There is no solution.
undecided = The search ran out of room, so nothing is proved.
finding = { $more ->
        [0] Problem: { $message }
       *[other] Problem: { $message } (and { $more } more)
    }

## The step view

phase-held = { $phase }  ({ $key } for the next step)
phase-idle = Idle: make a move, and see it one phase at a time
phase-swapping = Swapping: the two tiles change places
phase-matching = Matching: the matches of wave { $wave } are found
phase-exploding = Exploding: they clear the cells around them
phase-falling = Falling: tiles drop into the gaps
phase-spawning = Spawning: new gems fill the board
phase-cascadecheck = Cascade check: is there another match?
phase-creeping = Creeping: the creeper takes a gem
phase-shuffling = Shuffling: the board is rearranged
phase-ended = Ended: the game is over
state-swapped = swapped
state-matched = matched
state-blasted = blasted
state-special = special
state-freed = freed
state-delivered = home
state-taken = taken
state-fell = fell
state-new = new
state-shuffled = moved
