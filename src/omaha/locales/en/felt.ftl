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
