figures-progress = Going through the hands: { $done } of { $total }
figures-none = There are no figures, since no finished hand here is known to be yours. Where a file names no players, open a hand and take the place of one of them.
figures-unreadable = Hands skipped because they cannot be read: { $count }. They are marked in the list of hands.
figures-file = Import report
figures-whose = These are the figures of { $names }.
figures-you-here = your games here
figures-others = Not counted: { $names }
figures-names = Your names
figures-names-about = Figures are of one person. Mark each name that is yours, and its hands are counted together.
figures-is-me = Me
figures-games = These figures add up several games. See one alone:
figures-room-here = here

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
figures-look = Hand { $number }
figures-accuracy = Accuracy
figures-verdicts = Moves: { $moves }. Mistakes: { $mistakes }. Blunders: { $blunders }.
figures-practise = Practise these again
figures-looks-none = The coach found no clear mistake.

## Leaks

figures-leaks = Your leaks
figures-leaks-about = Hands that the coach went through, from what you knew then: { $count }. Costs are estimates.
figures-leaks-waiting = Still to come, the largest pots first: { $count }.
figures-no-advice = Hands that it has no advice for, such as those on two boards: { $count }.
figures-spot = { $street }: { $kind }
figures-leak-cost =
    { $blinds ->
        [one] big blind lost
       *[other] big blinds lost
    }
figures-leak-errors = Mistakes: { $errors } out of { $moves }.
figures-leak-practise = Practise
figures-every-leak = Every leak
figures-in-blinds = { $blinds } BB
figures-slip =
    { $slip ->
        [loose] You play on with hands that should fold.
        [tight] You fold hands that are worth playing on.
        [passive] You check or call where a bet or raise gains more.
        [aggressive] You bet or raise where a check or call does better.
       *[size] You bet at the right time, but the wrong amount.
    }

## Win rates

figures-result = Result
figures-win-rate-net = As it fell
figures-win-rate-fair = Without all-in luck
figures-per-hundred = big blinds per 100 hands
figures-luck-due = All-ins still to work out: { $count }.
figures-unsure = These hands are too few to tell whether you win or lose in the long run.

## More habits, by position and by opponent

figures-habits = How you play
figures-rate-reraised = Re-raised before the flop
figures-rate-continued = Continuation bet
figures-rate-gave-way = Folded to a continuation bet
figures-sample-reraised = { $times } of { $chances } against a first raise
figures-sample-continued = { $times } of { $chances } flops where you had raised last, and could bet first
figures-sample-gave-way = { $times } of { $chances } such bets that you faced
figures-positions = By position
figures-opponents = Opponents
figures-opponents-about = By name, from the hands that you played with them.
figures-opponents-all = All { $count } opponents
figures-opponents-shown = Showing { $count } of { $total }
figures-opponent = Player
figures-opponent-search = Find a name
figures-columns = Columns
figures-column-net = BB per 100
figures-out-of = of { $count }
figures-part =
    { $part ->
        [result] Result
        [before] Preflop
       *[after] Postflop
    }
figures-column =
    { $rate ->
        [entered] Enters
        [raised] Raises
        [reraised] Re-raises
        [continued] C-bets
        [gave_way] Folds to c-bet
        [showdowns] Showdown
       *[showdowns_won] Wins there
    }
