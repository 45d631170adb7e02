## The drawing

felt-seats = Seats
felt-empty-seat = Empty seat
felt-board = Board
felt-pot = Pot
felt-main-pot = Main pot { $amount }
felt-side-pots =
    { $count ->
        [one] Side pot { $amounts }
       *[other] Side pots { $amounts }
    }
felt-button = Dealer button
felt-button-mark = D
felt-acting = To act
felt-bet = Bet: { $amount }
felt-won = Won: { $amount }
felt-chance = Chance to win: { $chance }
felt-you = You
felt-nameless = Player
felt-note-fold = Fold
felt-note-check = Check
felt-note-call = Call
felt-note-bet = Bet
felt-note-raise = Raise
felt-note-all-in = All-in

## Moves, on their buttons and in the log

move-fold = Fold
move-check = Check
move-call = Call { $amount }
move-bet = Bet { $amount }
move-raise = Raise to { $amount }

## The log

story-title = Moves of this hand
story-move = { $name }: { $move }
story-move-all-in = { $name }: { $move }, all-in
story-post-ante = Ante { $amount }
story-post-dead = Dead blind { $amount }
story-post-small-blind = Small blind { $amount }
story-post-big-blind = Big blind { $amount }
story-post-extra-blind = Extra blind { $amount }
story-post-straddle = Straddle { $amount }
story-street-flop = Flop
story-street-turn = Turn
story-street-river = River
story-shown = { $name }: Show
story-mucked = { $name }: Give up without showing
story-returned = { $name }: { $amount } uncalled, taken back
story-main-pot = Main pot
story-side-pot =
    { $count ->
        [1] Side pot
       *[other] Side pot { $number }
    }
story-awarded = { $pot }: { $winners }
story-you-win = You win { $amount }
story-wins = { $names } wins { $amount }
story-shared = { $names } share { $amount }

## The result

result-title = Result of the hand
result-eligible = { $pot }, open to { $names }
result-all-folded = All the others folded, so no cards are shown.
result-uncontested = Nobody else contested this pot.
