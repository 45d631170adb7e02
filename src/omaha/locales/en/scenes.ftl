## People and chips in a drawn hand

learn-you = You
learn-opponent = Opponent
learn-player = Player { $number }
learn-the-player = player { $number }
learn-list-and = { $first } and { $rest }
learn-list-more = { $first }, { $rest }
learn-board = The board
learn-pot = Pot: { $amount }
learn-stack = Stack { $amount }
learn-note-blind =
    { $kind ->
        [small_blind] Small
       *[big_blind] Big
    } blind { $amount }
learn-note-move =
    { $kind ->
        [fold] Fold
        [check] Check
        [call] Call { $amount }
        [bet] Bet { $to }
        [raise] Raise to { $to }
       *[all_in] All-in for { $to }
    }
learn-note-paid = Put in { $amount }
learn-note-paid-folded = Put in { $amount }, then folded
learn-note-paid-won = Put in { $paid }, takes { $won }
learn-note-wins = Won: { $amount }

## Answers that the engine works out

learn-best-hand = The best hand here is { $hand }.
learn-not-two-plus-three = You took { $private } from your hand and { $shared } from the board. It must be exactly two and three.
learn-weaker-five = Your five make { $hand }, but there is better.
learn-higher-card = It is the right kind of hand, but { $high } can play in place of { $low }.
lesson-no-wrap-done = Queen, king, ace, two, three is no straight: the ranks end at the ace, and do not go round.
learn-to-player = A trap for { $player }: “{ $trap }”
learn-nuts = Nothing beats { $cards }: they make { $hand }.
learn-weaker-two = With { $cards } you would have { $hand }, which can be beaten.
learn-no-outs = No next card gives you a straight or better.
learn-false-outs = These only look like outs, since exactly two of your cards must play: { $cards }
learn-about-hand = { $cards }: { $reason }
learn-plus = { $first } + { $second }
learn-pot-cut = { $pot } holds { $sum } = { $amount }, for { $players }.
learn-pot-won = { $cut } It goes to { $winners }, with { $hand }.
learn-pot-split = { $cut } It is split between { $winners }, each with { $hand }.
learn-difference = The bet is { $bet } and you have { $own } in, so a call adds { $call }.
learn-least-raise = The last raise was by { $size }, so the minimum raise is to { $bet } + { $size } = { $least }.

## Lows

learn-best-low = The best here is the { $low }.
learn-low-too-high = A low holds nothing above an eight, so { $cards } cannot be part of it.
learn-low-paired = A low needs five different ranks, and yours has a pair.
learn-no-low = Nobody has a low, so the high hand takes it all.
learn-half =
    The { $half ->
        [low] low
       *[high] high
    } half, { $amount },
learn-half-won = { $half } goes to { $winners }: { $hand }.
learn-half-split = { $half } is split between { $winners }: { $hand } each.
