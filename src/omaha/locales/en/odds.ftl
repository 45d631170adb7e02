## Refusals

error-hands-count = Give from 2 to 10 hands, not { $count }.
error-hands-for-deck = With { $size } cards each, the deck can deal at most { $most } hands.
error-ranges-need = These hands cannot be dealt together: they need more { $kind } cards ({ $needed }) than the deck has left ({ $left }).
error-ranges-clash = The ranges { $hands } cannot be dealt together, or too rarely to be sampled: they need the same cards. Widen one of them, or remove one.
error-deck-too-small = The hands, the board and the dead cards need { $needed } cards, and a deck has 52.
error-trials-count = The number of trials must be a whole number from 1 to { $most }.
error-threads-count = The number of threads must be a whole number, 1 or more.
error-seed-value = The seed must be a whole number.
error-array-shape = The array “{ $name }” must have the shape (n, { $width }), not { $shape }.
error-array-ragged = The array “{ $name }” must have the shape (n, { $width }), but its rows differ in length.
error-array-type = The array “{ $name }” must hold integers, not { $dtype }.
error-array-lengths = The arrays differ in length: “holes” has { $holes } rows and “boards” has { $boards }.
error-array-value = Row { $row } of “{ $name }” holds { $value }, and a card is a number from 0 to 51.
error-array-repeat = The card { $card } appears twice in row { $row }.

## Results

odds-hand = Hand
odds-equity = Equity
odds-wins = Wins
odds-ties = Ties
odds-scoops = Scoops
odds-highs = Takes high
odds-lows = Takes low
odds-interval = 95% interval
odds-counted = Exact. Possible deals counted:
odds-exact =
    { $count ->
        [one] Exact: there is only one way this can end.
       *[other] Exact: all { $count } possible deals were counted.
    }
odds-sampled =
    { $count ->
        [one] Estimated from one random deal.
       *[other] Estimated from { $count } random deals.
    }
odds-seed = To get this answer again, add { $option }.
odds-stopped = Stopped early. These are the results so far.
odds-progress = Dealt { $done } of { $wanted } ({ $share }). Ctrl-C stops and shows the results so far.
odds-final-hands = Final hands
odds-next-card = After the next card
