## Refusals

error-solve-board = Le solveur prend un turn ou une river : 4 ou 5 cartes au tableau, pas { $count }.
error-solve-five-turn = À cinq cartes privées, seule la river peut être résolue. Ajoutez la cinquième carte du tableau.
error-solve-two-ranges = Le solveur prend deux éventails, pas { $count }.
error-solve-pot = Le pot doit être un nombre entier de jetons, de 1 à { $most }.
error-solve-stack = Les jetons effectifs doivent être un nombre entier, de 0 à { $most }.
error-solve-size = « { $size } » n’est pas une taille de mise. Écrivez une part du pot supérieure à 0, comme 0.5 ou 50%, ou all.
error-solve-sizes-count = Indiquez au plus { $most } tailles de mise, et autant de relance.
error-solve-most-raises = Le nombre de relances doit être un entier de 0 à { $most }.
error-solve-within = La précision est un pourcentage du pot, de { $least } à 100.
error-solve-tree-size = Cet arbre dépasse { $most } nœuds en un tour d’enchères. Retirez une taille, ou autorisez moins de relances.
error-solve-memory = Cette situation demande environ { $needed } Mo, et la limite est de { $most } Mo. Retirez une taille, autorisez moins de relances ou resserrez un éventail. Ceux qui ne dépendent pas des couleurs sont les plus légers.
error-solve-weights = Une liste de mains demande des poids positifs ou nuls, et au moins une main de poids non nul sans carte du tableau.
error-solve-clash = Ces deux éventails ne peuvent pas être distribués ensemble : ils demandent les mêmes cartes. Élargissez-en un.
error-solve-line-long = Une ligne de jeu compte au plus { $most } caractères.
error-solve-line-move = « { $word } » n’est pas un coup possible à cet endroit. Choisissez parmi : { $moves }.
error-solve-line-card = Les enchères du turn sont finies à cet endroit. Indiquez la carte de la river, par exemple 2h.
error-solve-line-over = La main est terminée avant « { $word } ».
error-solve-line-end = La main est terminée après cette ligne : personne n’a à parler.
error-solve-unreached = Avec ces éventails et ces verrous, le jeu n’arrive jamais ici.
error-solve-filter-empty = Aucune main de ce type n’arrive ici. Soit l’éventail n’en a pas, soit la stratégie les joue autrement avant.
error-solve-locks-count = Indiquez au plus { $most } verrous.
error-solve-lock-form = « { $lock } » n’est pas un verrou. Écrivez la ligne, les mains et les coups séparés par /, comme check/air/check ou 500/AA/fold=60.
error-solve-lock-empty = Le verrou « { $lock } » ne touche aucune main de l’éventail de ce joueur.
error-solve-lock-sum = Les pourcentages du verrou « { $lock } » doivent faire 100, ou moins en laissant un coup libre.

## The command

help-solve = Résout un turn ou une river entre deux éventails, sur toutes leurs mains.
help-solve-ranges = Deux éventails, comme '*' ou AA,ss. Le premier parle en premier.
help-solve-board = 4 ou 5 cartes.
help-solve-pot = Les jetons du pot.
help-solve-stack = Les jetons qui restent au joueur qui en a le moins.
help-solve-bets = Les tailles de mise, en pots, ou all.
help-solve-raises = Les tailles de relance, en pots après avoir suivi, ou all.
help-solve-most-raises = Nombre maximal de relances après la mise d’un tour.
help-solve-within = S’arrête dès que la meilleure réponse gagne moins que ce pourcentage du pot.
help-solve-lock = Fixe le jeu de certaines mains, comme check/air/check. Peut être répété.
help-solve-line = Montre la décision qui suit ces coups et ces cartes, comme 'check 500'.
help-solve-hands = Ne montre que cet éventail ou ce type de main, avec des mains une à une.
solver-working = Résolution
solver-stopped = Arrêt avant la précision visée. Voici la stratégie obtenue jusqu’ici.
solver-exploitable = La meilleure réponse gagne { $share } du pot. Itérations : { $iterations }.
solver-first = Premier joueur
solver-second = Second joueur
solver-hands = Mains
solver-pot-share = Part du pot
solver-share = Part
solver-value = Valeur
solver-all = Ensemble
solver-cards = Les cartes en main qui changent le plus le coup :

## Refusals of the page

error-solve-hand-two = Une main se résout à partir du flop, quand il reste deux joueurs, sur un seul tableau.
error-solve-filter-unsampled = L’échantillon qui représente cet éventail ne contient aucune main de ce type. Élargissez le filtre.
error-solve-flop-game = Le maître ne peut pas suivre cette main : il n’y a pas de stratégie pour son flop. Choisissez une carte ultérieure.
error-solve-flop-pot = Au flop, le pot doit être d’au moins { $least } jetons.
error-solve-no-practice = Il n’y a pas ici de décision résolue à travailler.
error-solve-elsewhere = Vous avez lancé une autre résolution : celle-ci a donc été arrêtée.
error-solve-ended = La résolution a été interrompue, peut-être faute de mémoire. Essayez une situation plus petite.
