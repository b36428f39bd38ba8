## Menus

mode-blast = Blast
mode-blast-about = Every match explodes. Take aim!
mode-classic = Classic
mode-classic-about = Three in a row, eight kinds of gem
quit = Quit
paused = Paused
resume = Resume
restart = New board
to-title = Main menu
play-again = Play again

## The panel beside the board

goals = Goals
score = Score
moves-left = Moves left
moves-played = Moves
time-left = Time left
cascade = Cascade
pause = Pause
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

## Level files

bad-level = This level cannot be played
problem-place = Line { $line }, column { $column }:  { $text }
more-problems = and { $count } more
