## The drawing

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
felt-you = Vous
felt-nameless = Joueur
felt-note-fold = Se couche
felt-note-check = Parole
felt-note-call = Suit
felt-note-bet = Mise
felt-note-raise = Relance
felt-note-all-in = Tapis

## Moves, on their buttons and in the log

move-fold = Se coucher
move-check = Parole
move-call = Suivre { $amount }
move-bet = Miser { $amount }
move-raise = Relancer à { $amount }

## The log

story-title = Déroulement de la main
story-move = { $name } : { $move }
story-move-all-in = { $name } : { $move }, à tapis
story-post-ante = Ante { $amount }
story-post-dead = Blinde morte { $amount }
story-post-small-blind = Petite blinde { $amount }
story-post-big-blind = Grosse blinde { $amount }
story-post-extra-blind = Blinde d’entrée { $amount }
story-post-straddle = Option { $amount }
story-street-flop = Flop
story-street-turn = Turn
story-street-river = River
story-shown = { $name } : Abattre
story-mucked = { $name } : Jeter sans montrer
story-returned = { $name } : { $amount } non suivis, rendus
story-main-pot = Pot principal
story-side-pot =
    { $count ->
        [1] Pot annexe
       *[other] Pot annexe { $number }
    }
story-awarded = { $pot } : { $winners }
story-you-win = Vous gagnez { $amount }
story-wins = { $names } gagne { $amount }
story-shared = Partage de { $amount } entre { $names }

## The result

result-title = Résultat de la main
result-eligible = { $pot }, en lice : { $names }
result-all-folded = Tous les autres se sont couchés : aucune carte n’est montrée.
result-uncontested = Personne d’autre ne disputait ce pot.
