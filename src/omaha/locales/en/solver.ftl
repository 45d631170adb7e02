## Refusals

error-solve-board = The solver takes a turn or a river: 4 or 5 cards on the board, not { $count }.
error-solve-five-turn = With five private cards, only the river can be solved. Add the fifth card to the board.
error-solve-two-ranges = The solver takes two ranges, not { $count }.
error-solve-pot = The pot must be a whole number of chips, from 1 to { $most }.
error-solve-stack = The stack must be a whole number of chips, from 0 to { $most }.
error-solve-size = “{ $size }” is not a size. Write a share of the pot above 0, such as 0.5 or 50%, or all.
error-solve-sizes-count = Give at most { $most } sizes for bets, and as many for raises.
error-solve-most-raises = The number of raises must be a whole number from 0 to { $most }.
error-solve-within = The accuracy is a percentage of the pot, from { $least } to 100.
error-solve-tree-size = This tree has over { $most } nodes in one round. Take out a size, or allow fewer raises.
error-solve-memory = This spot needs about { $needed } MB, and the limit is { $most } MB. Take out a size, allow fewer raises, or narrow a range. Ranges that do not depend on suits need the least.
error-solve-weights = A list of hands needs weights of 0 or more, and at least one hand above 0 that holds no card of the board.
error-solve-clash = These two ranges cannot be dealt together: they need the same cards. Widen one of them.
error-solve-line-long = A line of play has at most { $most } characters.
error-solve-line-move = “{ $word }” is not a move at that point. Choose from: { $moves }.
error-solve-line-card = The turn’s betting is over at that point. Name the river card, such as 2h.
error-solve-line-over = The hand is over before “{ $word }”.
error-solve-line-end = The hand is over after that line: nobody is to act.
error-solve-unreached = With these ranges and locks, play never comes here.
error-solve-filter-empty = No hand of that kind comes here: the range has none, or the strategy plays them another way before this.
error-solve-locks-count = Give at most { $most } locks.
error-solve-lock-form = “{ $lock }” is not a lock. Write the line, the hands and the moves with / between them, as in check/air/check or 500/AA/fold=60.
error-solve-lock-empty = The lock “{ $lock }” binds no hand of that player’s range.
error-solve-lock-sum = The percentages of the lock “{ $lock }” must add up to 100, or to less with a move left free.

## The command

help-solve = Solve a turn or a river between two ranges, over every hand.
help-solve-ranges = Two ranges, such as '*' or AA,ss. The first acts first.
help-solve-board = 4 or 5 cards.
help-solve-pot = The chips in the pot.
help-solve-stack = The chips that the shorter stack has left.
help-solve-bets = Sizes of bets, in pots, or all.
help-solve-raises = Sizes of raises, in pots after calling, or all.
help-solve-most-raises = The most raises after a round's bet.
help-solve-within = Stop once a best response gains under this percentage of the pot.
help-solve-lock = Fix how some hands play, as in check/air/check. May be repeated.
help-solve-line = Show the decision after these moves and cards, as in 'check 500'.
help-solve-hands = Show only this range or class, with single hands.
solver-working = Solving
solver-stopped = Stopped before the target. This is the strategy so far.
solver-exploitable = A best response gains { $share } of the pot. Iterations: { $iterations }.
solver-first = First player
solver-second = Second player
solver-hands = Hands
solver-pot-share = Share of the pot
solver-share = Share
solver-value = Value
solver-all = All
solver-cards = Cards in hand that most change the move:

## Refusals of the page

error-solve-hand-two = A hand can be solved from the flop on, with two players left and one board.
error-solve-filter-unsampled = No such hand is in the sample that stands for this range. Try a wider filter.
error-solve-flop-game = The master cannot follow this hand, so there is no strategy for its flop. Choose a later card.
error-solve-flop-pot = On the flop, the pot must be at least { $least } chips.
error-solve-no-practice = There is no solved decision to practise here.
error-solve-elsewhere = You have opened another solve, so this one was ended.
error-solve-ended = The solve was cut off, perhaps for lack of memory. Try a smaller spot.
