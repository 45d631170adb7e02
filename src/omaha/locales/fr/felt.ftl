felt-seats = Places
felt-empty-seat = Place libre
felt-board = Tableau
felt-pot = Pot
felt-main-pot = Pot principal { $amount }
felt-side-pots =
    { $count ->
        [one] Pot annexe { $amounts }
       *[other] Pots annexes { $amounts }
    }
felt-button = Bouton
felt-button-mark = D
felt-acting = À la parole
felt-bet = Mise : { $amount }
felt-won = Gain : { $amount }
felt-chance = Équité : { $chance }
