new-title = Choisissez votre table
new-title-friends = Organisez une soirée
new-friends = Adversaires
new-friends-false = Des bots
new-friends-true = Des amis
new-tournament = Partie
new-tournament-false = Cash game
new-tournament-true = Tournoi
new-tournament-false-hint = On entre, on sort, on se recave librement.
new-tournament-true-hint = Les blindes montent ; le dernier à avoir des jetons gagne.
new-name = Votre nom
new-password = Mot de passe
new-password-hint = Ce serveur en demande un pour ouvrir une table. Vos invités n’en ont pas besoin.
new-seats = Places
new-bot-level = Niveau des bots
new-small = Petite blinde
new-big = Grosse blinde
new-stack = Tapis de départ
new-depth =
    { $count ->
        [one] Une grosse blinde
       *[other] { $count } grosses blindes
    }
new-pot-limit = Limite
new-pot-limit-false = No-limit
new-pot-limit-true = Pot-limit
new-pot-limit-false-hint = Vous pouvez miser tout votre tapis à chaque tour.
new-pot-limit-true-hint = Une mise ou une relance ne dépasse pas la taille du pot.
new-clock = Secondes pour jouer
new-bank = Réserve de temps, en secondes
new-none = Sans
new-more = Plus : ante, rythme, coach
new-more-friends = Plus : bots, ante, rythme, coach
new-bots = Bots au départ
new-ante = Ante
new-ante-hint = Chaque joueur la paie avant chaque main.
new-hands-per-level = Mains entre deux hausses des blindes
new-pace = Rythme
new-pace-relaxed = Tranquille
new-pace-usual = Normal
new-pace-fast = Rapide
new-coach = Coach
new-coach-off-hint = Personne n’est aidé.
new-coach-facts-hint = Chacun peut voir ses outs et le prix pour suivre.
new-coach-advice-hint = Le coach propose aussi un coup, et dit pourquoi.
new-open = Ouvrir la table
new-deal = Distribuer les cartes
