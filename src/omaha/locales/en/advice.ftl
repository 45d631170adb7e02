## The move. A name is a noun phrase that other sentences take in; a label stands alone.

advice-move = The coach suggests { $move }.
advice-name-fold = folding
advice-name-check = checking
advice-name-call = calling { $amount }
advice-name-bet = betting { $amount }
advice-name-raise = raising to { $amount }
advice-name-all-in = going all-in for { $amount }
advice-label-fold = Fold
advice-label-check = Check
advice-label-call = Call { $amount }
advice-label-bet = Bet { $amount }
advice-label-raise = Raise to { $amount }
advice-label-all-in = All-in { $amount }
advice-estimate = This is an estimate, not perfect play.
advice-close = By this estimate it is close: { $other } is about as good.
advice-blinds =
    { $blinds ->
        [one] one big blind
       *[other] { $blinds } big blinds
    }
error-no-advice-game = No advice here: the coach knows only four-card Omaha high, with blinds and one board.
error-no-advice-cards = No advice here: the coach needs all four of the player’s cards.
error-no-advice-rules = No advice here: this hand was not played by the rules that the coach knows.
error-no-advice-length = No advice here: the coach follows a hand for at most { $most } moves.

## Before any raise

advice-start-in = From your seat a sound player plays about { $percent }% of hands, and this is one of them.
advice-start-just = These cards are not strong, but they will do here: from your seat a sound player plays about { $percent }% of hands.
advice-start-edge = From your seat a sound player plays about { $percent }% of hands, and this one just misses.
advice-start-out = From your seat a sound player plays about { $percent }% of hands, and this is not one of them.
advice-open-raise = Raise with a strong hand: weaker ones must pay to see the flop.
advice-open-steal = A raise can win the pot at once, and gives you the lead if it is called.
advice-open-punish = The others have only called, which seldom means strength: make them pay to see the flop.
advice-open-call = It is worth a cheap look at the flop, but not a large pot yet.
advice-open-price = It wins often enough for what a call costs.
advice-open-check = The flop is free, and a raise would gain little or nothing.
advice-open-fold = Such cards mostly make second-best hands, and those cost the most.
advice-open-early = With { $behind } players still to act, someone too often holds better.

## The chance

advice-chance =
    { $rivals ->
        [one] Against the hands that your opponent would play this way, you win about { $percent }% of the time.
       *[other] Against the hands that your { $rivals } opponents would play this way, you win about { $percent }% of the time.
    }
advice-chance-if-all =
    If { $rivals ->
        [2] both
       *[other] all { $rivals }
    } opponents stay in, you win about { $percent }% of the time against their likely hands.
advice-chance-share = Against the likely hands, and counting shared pots and side pots, you can expect about { $percent }% of what you are playing for.
advice-chance-high = Against the hands that would be played this way, you nearly always win.
advice-chance-low = Against the hands that would be played this way, you hardly ever win.

## Why

advice-raise-nuts = No hand beats yours, so put chips in: you cannot lose them.
advice-raise-value = That is more than your share, so make weaker hands and draws pay.
advice-raise-value-river = That is more than your share, and enough weaker hands will call.
advice-raise-lead = This hand does better raising than calling: it takes the lead, and may win the pot at once.
advice-raise-protect = You win the pot at once about { $percent }% of the time, and nobody gets a cheap card to beat you.
advice-raise-semi-bluff = You win the pot at once about { $percent }% of the time, and still have chances if you are called.
advice-raise-bluff = This is a bluff: it should win the pot at once about { $percent }% of the time.
advice-raise-block = A small bet sets the price yourself, where a check invites a larger one.
advice-raise-plain = With what is already in the pot, no quieter move does clearly better.
advice-price-enough = A call needs only { $percent }%, so the price is right.
advice-price-short = A call needs { $percent }%, so it would lose chips in the long run.
advice-later-adds = The betting still to come adds about { advice-blinds } to a call’s value.
advice-later-costs = The bets that you would still face cost about { advice-blinds } more.
advice-call-later = A call needs { $percent }%, but you stand to win more when the right cards come: the later betting is worth about { advice-blinds } to you.
advice-fold-later = A call needs { $percent }%, but more bets will follow, and this hand will often have to give way: they cost about { advice-blinds }.
advice-call-others = A call needs { $percent }% as things stand, but the players behind you will either fold or add to the pot: it gains about { advice-blinds }.
advice-fold-others = A call needs { $percent }% as things stand. With players still to act behind you, it loses about { advice-blinds }.
advice-call-even = A call needs { $percent }%, and all told it about breaks even.
advice-check-free = Checking costs nothing.
advice-check-trap = Let the others bet: a bet from you would end the hand about { $percent }% of the time.
advice-check-even = A bet would not gain clearly more than a check.
advice-check-draw = Checking costs nothing, and your draw may still come.
advice-check-middling = Keep the pot small: you are no favourite against the hands that would call a bet.
advice-check-weak = Checking is free, and a bluff would not work often enough.

## The figures

advice-figures = What this rests on
advice-column-move = Move
advice-column-often = How often
advice-column-value = Value
advice-advised = advised
advice-played = your move
advice-key = How often a sound player makes each move with these cards, and what it gains on average from here, in big blinds. Values may be out by about { $error }, and by more for larger bets.
advice-likely =
    { $whose ->
        [one] Your opponent’s likely hands
        [bettor] The likely hands of the last to raise
       *[each] Each opponent’s likely hands
    }
advice-ahead = About { $percent }% of them beat you now.
advice-ahead-all = Nearly all of them beat you now.
advice-ahead-none = Few of them, if any, beat you now.
likely-full-house = Full house or better
likely-flush = Flush
likely-straight = Straight
likely-three-of-a-kind = Set or trips
likely-two-pair = Two pair
likely-draw = Flush draw or wrap
likely-top-pair = Top pair or overpair
likely-weaker = Anything less
likely-aces = Two aces
likely-kings = Two kings
likely-high-cards = Four high cards
likely-high-pair = Queens or jacks
likely-two-pairs = Two pairs
likely-rundown = Four connected cards
likely-suited-ace = A suited ace
likely-three-high = Three high cards
likely-low-pair = A lower pair
likely-loose = Other hands

## Looking back

review-street =
    { $street ->
        [preflop] before the flop
        [flop] on the flop
        [turn] on the turn
       *[river] on the river
    }
review-verdict =
    { $verdict ->
        [best] Best
        [fine] Fine
        [mistake] Mistake
       *[blunder] Blunder
    }
review-best = { $street }, { $played } was the coach’s choice too.
review-fine = { $street }, { $played } was fine. The coach leans to { $advised }, but cannot tell them clearly apart.
review-mistake = { $street }, { $played } was a mistake: { $advised } gains about { advice-blinds } more.
review-blunder = { $street }, { $played } was a blunder: { $advised } gains about { advice-blinds } more.
review-estimate = This is an estimate from what you could know then, not from the result.

## The review command

verdicts-hand = Hand { $hand }
verdicts-turn = { $name }, { $cards }: { $verdict }
verdicts-next = To act
verdicts-hands = Hands reviewed: { $count }.
verdicts-accuracy = { $name }: accuracy { $percent }%. Moves: { $moves }; mistakes: { $mistakes }; blunders: { $blunders }.
