figures-progress = Analyse des mains : { $done } sur { $total }
figures-none = Il n’y a pas de bilan : aucune main terminée ne vous est attribuée. Si le fichier ne nomme pas les joueurs, ouvrez une main et prenez la place de l’un d’eux.
figures-unreadable = Mains ignorées, car illisibles : { $count }. Elles sont signalées dans la liste des mains.
figures-file = Compte rendu de l’import

## The chart

figures-chart = Votre résultat, main après main
figures-chart-blinds = Votre résultat, en grosses blindes
figures-unit = Unité
figures-chips = Jetons
figures-blinds = Grosses blindes
figures-line-net = Résultat
figures-line-fair = Hors chance
figures-line-luck = Chance à tapis
figures-after =
    { $count ->
        [one] Après { $count } main
       *[other] Après { $count } mains
    }
figures-point = { $after } : { $net }, ou { $fair } sans la chance à tapis
figures-luck-about =
    { $count ->
        [0] Aucun tapis avec des cartes à venir n’a pu être mesuré : les deux courbes se confondent.
       *[other] Sur { $count } tapis avec des cartes à venir, la courbe bleue vous attribue votre part exacte de chaque pot, quelles que soient les cartes tombées. Le reste de la chance demeure.
    }
figures-luck-unknown = Tapis comptés tels quels, une main n’ayant jamais été montrée : { $count }.
figures-left-out = Mains écartées, inachevées ou jouées sans vous : { $count }.
figures-mixed = Ces mains mêlent plusieurs devises ou tournois : seules les grosses blindes s’additionnent.

## Habits

figures-rate-entered = Entrée dans le pot
figures-rate-raised = Relance avant le flop
figures-rate-showdowns = Jusqu’à l’abattage
figures-rate-showdowns-won = Abattages gagnés
figures-sample-entered = { $times } fois sur { $chances } où vous aviez le choix
figures-sample-raised = { $times } fois sur { $chances } où vous aviez la parole
figures-sample-showdowns = { $times } fois sur { $chances } où vous avez vu le flop
figures-sample-showdowns-won = { $times } sur { $chances }, pots partagés compris
figures-range = À long terme, sans doute de { $low } à { $high }

## Decisions

figures-looks = Décisions à revoir
figures-looks-about =
    { $count ->
        [0] Le coach ne peut juger aucune décision ici : il lui faut vos quatre cartes, en Omaha high.
        [one] Le coach a revu la seule main où vous aviez à décider, d’après ce que vous saviez alors. C’est une estimation, pas le jeu parfait.
       *[other] Le coach a revu vos { $count } mains au plus gros enjeu, d’après ce que vous saviez alors. C’est une estimation, pas le jeu parfait.
    }
figures-look = Main { $number }
figures-accuracy = Précision
figures-verdicts = Actions : { $moves }. Erreurs : { $mistakes }. Gaffes : { $blunders }.
figures-practise = Rejouer ces situations
figures-looks-none = Le coach n’a relevé aucune erreur nette.
