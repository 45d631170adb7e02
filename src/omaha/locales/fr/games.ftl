games-game = Variante
games-hint-high = Quatre cartes privées, et la meilleure main prend le pot.
games-hint-hi-lo = La meilleure main partage le pot avec le meilleur low, s’il y en a un.
games-hint-five = Cinq cartes privées, dont toujours exactement deux jouent.
games-hint-five-hi-lo = Cinq cartes privées, et le pot se partage entre high et low.
games-house = Options maison : straddle, bomb pots…
games-allow-straddle = Autoriser le straddle
games-allow-run-twice = Proposer de tirer deux fois
games-allow-show-wins = Laisser un gagnant sans adversaire montrer
games-bomb-pots = Bomb pots
games-bomb-hint = Tout le monde met la même somme, et les enchères commencent au flop.
games-bomb-every = Un bomb pot toutes les combien de mains
games-bomb-on-call = Sur demande
games-bomb-blinds = Grosses blindes par joueur
games-call-bomb-pot = Bomb pot à la prochaine main
games-change = Changer de jeu
games-set = Jouer ainsi dès la prochaine main
games-straddle = Poser un straddle après la grosse blinde
games-bomb-boards =
    { $boards ->
        [0] Sans
        [1] Un tableau
       *[other] Deux tableaux
    }
