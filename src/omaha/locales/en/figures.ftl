figures-progress = Going through the hands: { $done } of { $total }
figures-none = There are no figures, since no finished hand here is known to be yours. Where a file names no players, open a hand and take the place of one of them.
figures-unreadable = Hands skipped because they cannot be read: { $count }. They are marked in the list of hands.
figures-file = Import report

## The chart

figures-chart = Your result, hand by hand
figures-chart-blinds = Your result, in big blinds
figures-unit = Unit
figures-chips = Chips
figures-blinds = Big blinds
figures-line-net = Result
figures-line-fair = Without luck
figures-line-luck = All-in luck
figures-after =
    { $count ->
        [one] After 1 hand
       *[other] After { $count } hands
    }
figures-point = { $after }: { $net }, or { $fair } without all-in luck
figures-luck-about =
    { $count ->
        [0] No all-in with cards to come could be measured, so the two lines are the same.
        [one] In 1 all-in with cards to come, the blue line gives you your exact share of each pot, whichever cards came. Other luck stays in.
       *[other] In { $count } all-ins with cards to come, the blue line gives you your exact share of each pot, whichever cards came. Other luck stays in.
    }
figures-luck-unknown = All-ins that count as they fell, since a hand was never shown: { $count }.
figures-left-out = Hands left out, as unfinished or not yours: { $count }.
figures-mixed = These hands mix currencies or tournaments, so only big blinds add up.

## Habits

figures-rate-entered = Entered the pot
figures-rate-raised = Raised before the flop
figures-rate-showdowns = Went to the showdown
figures-rate-showdowns-won = Won at the showdown
figures-sample-entered = { $times } of { $chances } { $chances ->
        [one] hand
       *[other] hands
    } with a turn before the flop
figures-sample-raised = { $times } of { $chances } { $chances ->
        [one] hand
       *[other] hands
    } with a turn before the flop
figures-sample-showdowns = { $times } of { $chances } { $chances ->
        [one] hand
       *[other] hands
    } in which you saw the flop
figures-sample-showdowns-won = { $times } of { $chances }, shared pots included
figures-range = In the long run, likely { $low } to { $high }

## Decisions

figures-looks = Worth another look
figures-looks-about =
    { $count ->
        [0] There is no decision here that the coach can judge: that takes your four cards, in Omaha high.
        [one] The coach went through your one hand with a decision, from what you knew then. It is an estimate, not perfect play.
       *[other] The coach went through your { $count } hands with the most at stake, from what you knew then. It is an estimate, not perfect play.
    }
figures-look = Hand { $number }
figures-accuracy = Accuracy
figures-verdicts = Moves: { $moves }. Mistakes: { $mistakes }. Blunders: { $blunders }.
figures-practise = Practise these again
figures-looks-none = The coach found no clear mistake.
