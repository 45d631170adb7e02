figures-progress = Analyse des mains : { $done } sur { $total }
figures-none = Il n’y a pas de bilan : aucune main terminée ne vous est attribuée. Si le fichier ne nomme pas les joueurs, ouvrez une main et prenez la place de l’un d’eux.
figures-unreadable = Mains ignorées, car illisibles : { $count }. Elles sont signalées dans la liste des mains.
figures-file = Compte rendu de l’import
figures-whose = Ce bilan concerne { $names }.
figures-you-here = vos parties ici
figures-others = Hors du bilan : { $names }
figures-names = Vos pseudos
figures-names-about = Un bilan ne concerne qu’une personne. Cochez chacun de vos pseudos pour additionner leurs mains.
figures-is-me = Moi
figures-games = Ce bilan additionne plusieurs variantes. Voir une seule :
figures-room-here = ici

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
figures-look = Main { $number }
figures-accuracy = Précision
figures-verdicts = Actions : { $moves }. Erreurs : { $mistakes }. Gaffes : { $blunders }.
figures-practise = Rejouer ces situations
figures-looks-none = Le coach n’a relevé aucune erreur nette.

## Leaks

figures-leaks = Vos fuites
figures-leaks-about = Mains revues par le coach, d’après ce que vous saviez alors : { $count }. Les coûts sont estimés.
figures-leaks-waiting = Reste à voir, les plus gros pots d’abord : { $count }.
figures-no-advice = Mains sur lesquelles il ne conseille pas, comme celles à deux tableaux : { $count }.
figures-spot = { $street } : { $kind }
figures-leak-cost =
    { $blinds ->
        [one] grosse blinde perdue
       *[other] grosses blindes perdues
    }
figures-leak-errors = Erreurs : { $errors } sur { $moves }.
figures-leak-practise = S’entraîner
figures-every-leak = Toutes les fuites
figures-in-blinds = { $blinds } BB
figures-slip =
    { $slip ->
        [loose] Vous continuez avec des mains à coucher.
        [tight] Vous couchez des mains qui méritent de continuer.
        [passive] Vous dites parole ou suivez là où miser ou relancer rapporte plus.
        [aggressive] Vous misez ou relancez là où parole ou suivre vaut mieux.
       *[size] Vous misez au bon moment, mais pas le bon montant.
    }

## Win rates

figures-result = Résultat
figures-win-rate-net = Réel
figures-win-rate-fair = Hors chance à tapis
figures-per-hundred = grosses blindes pour 100 mains
figures-luck-due = Tapis restant à calculer : { $count }.
figures-unsure = Ces mains sont trop peu nombreuses pour dire si vous gagnez ou perdez à long terme.

## More habits, by position and by opponent

figures-habits = Votre façon de jouer
figures-rate-reraised = Surrelance avant le flop
figures-rate-continued = Mise de continuation
figures-rate-gave-way = Couché sur une continuation
figures-sample-reraised = { $times } fois sur { $chances } face à une première relance
figures-sample-continued = { $times } fois sur { $chances } où, dernier relanceur, vous pouviez ouvrir le flop
figures-sample-gave-way = { $times } fois sur { $chances } où vous y avez fait face
figures-positions = Par position
figures-opponents = Adversaires
figures-opponents-about = Par nom, d’après les mains jouées avec eux.
figures-opponents-all = Les { $count } adversaires
figures-opponents-shown = { $count } affichés sur { $total }
figures-opponent = Joueur
figures-opponent-search = Chercher un nom
figures-columns = Colonnes
figures-column-net = BB pour 100
figures-out-of = sur { $count }
figures-part =
    { $part ->
        [result] Résultat
        [before] Préflop
       *[after] Postflop
    }
figures-column =
    { $rate ->
        [entered] Entre
        [raised] Relance
        [reraised] 3-bet
        [continued] C-bet
        [gave_way] Cède au c-bet
        [showdowns] Abattage
       *[showdowns_won] Y gagne
    }
