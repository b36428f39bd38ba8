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
cascade = Cascade
pause = Pause
advice-first-move = Drag a gem onto a neighbour to line up a match
advice-point = Point at a neighbour to see what it would clear
advice-no-match = No match there
advice-clears =
    Clears { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    }
    +{ $points }
advice-shuffling = Shuffling, for free

## Results

result-won = You win!
result-won-why = Every goal is met.
result-finished = Game complete
result-finished-why = That was the last move.
result-out-of-moves = Out of moves
result-out-of-moves-why = The moves ran out before the goals were met.
result-stuck = Stuck
result-stuck-why = No move is left on the board.
tiles-cleared = Tiles cleared
best-cascade = Best cascade
