## The move. A name is a noun phrase that other sentences take in.

advice-move = The coach suggests { $move }.
advice-name-fold = folding
advice-name-check = checking
advice-name-call = calling { $amount }
advice-name-bet = betting { $amount }
advice-name-raise = raising to { $amount }
advice-name-all-in = going all-in for { $amount }
advice-estimate = This is an estimate, not perfect play.
advice-close = By this estimate it is close: { $other } is about as good.

## Its reasons

advice-equity =
    { $rivals ->
        [one] Against the hands that your opponent would play this way, you win about { $percent }% of the time.
       *[other] Against the hands that your { $rivals } opponents would play this way, you win about { $percent }% of the time.
    }
advice-side-pot = Against the hands that your opponents would play this way, you win the main pot about { $percent }% of the time, and the side pot about { $side }%.
advice-start-top = Your cards are among the best { $percent }% of starting hands.
advice-start-middle = Your cards are middling: about { $percent }% of starting hands are better.
advice-start-bottom = Your cards are among the worst { $percent }% of starting hands.
advice-open-raise = Raise while you are likely to be ahead: weaker hands must pay to see the flop.
advice-open-steal = A raise wins the pot at once about { $percent }% of the time, and you can still hit the flop.
advice-open-call = They are worth a cheap look at the flop, but not a large pot yet.
advice-open-check = The flop is free, and a raise would gain little.
advice-open-fold = Such cards mostly make second-best hands, and those cost the most.
advice-open-early = With { $behind } players still to act, someone too often holds better.
advice-bet-value = That is more than your share, so make weaker hands and draws pay.
advice-bet-semi-bluff = You win the pot at once about { $percent }% of the time, and still have chances if you are called.
advice-bet-bluff = This is a bluff: it should win the pot at once about { $percent }% of the time.
advice-call-price = A call needs only { $percent }%, so the price is right.
advice-call-later = A call needs { $percent }%, but you stand to win more chips when the right cards come.
advice-call-others = A call needs { $percent }% as things stand, but the other players’ chips make up the difference.
advice-fold-price = A call needs { $percent }%, so it would lose chips in the long run.
advice-fold-later = A call needs only { $percent }%, but more bets will follow, and this hand seldom stands up to them.
advice-fold-others = A call needs { $percent }%, which leaves nothing to spare for the risk of meeting a better hand.
advice-check-trap = Let the others bet: a bet from you would drive weak hands away.
advice-check-middling = Keep the pot small: a bet would be called mostly by hands as good as yours or better.
advice-check-weak = Checking is free, and a bluff would not work often enough.

## Looking back

review-street =
    { $street ->
        [preflop] before the flop
        [flop] on the flop
        [turn] on the turn
       *[river] on the river
    }
review-good = { $street }, { $played } was a good choice.
review-close = { $street }, { $played } was reasonable: it was close between that and { $advised }.
review-mistake = { $street }, { $advised } was better than { $played }: it gains about { $cost } more on average.
review-estimate = This is an estimate from what you could know then, not from the result.
