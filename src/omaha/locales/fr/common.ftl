app-name = Omaha
nav-label = Menu principal
nav-play = Jouer
nav-learn = Apprendre
nav-rules = Règles
nav-odds = Équité
nav-hands = Mains
nav-me = Votre profil
settings-title = Réglages
settings-language = Langue
settings-digits = Chiffres
settings-courts = Lettres du roi, de la dame et du valet
settings-colours = Couleurs des cartes
settings-four-colours = Quatre couleurs
settings-two-colours = Deux couleurs
settings-sound = Son
dialog-close = Fermer
dialog-cancel = Annuler
loading = Chargement…
try-again = Réessayer
go-home = Aller à l’accueil
missing-title = Cette page n’existe pas
missing-text = Vérifiez l’adresse, ou repartez de l’accueil.
unreachable-title = La page ne s’est pas chargée
trouble-offline = Le serveur est injoignable. Vérifiez votre connexion et réessayez.
trouble-stale = Cette page n’a pas pu être actualisée. Elle se remettra à jour d’elle-même.
trouble-unknown = Une erreur est survenue. Veuillez réessayer.
amount-not-whole = Saisissez un nombre entier de jetons, par exemple 30.
spoken-card =
    { $rank ->
        [A] as
        [K] roi
        [Q] dame
        [J] valet
       *[other] { $number }
    } de { $suit ->
        [c] trèfle
        [d] carreau
        [h] cœur
       *[s] pique
    }
spoken-marked = { $card }, carte marquée
spoken-face-down = carte face cachée

## Labels that several pages share

move-fold = Se coucher
move-check = Parole
move-call = Suivre { $amount }
move-bet = Miser { $amount }
move-raise = Relancer à { $amount }
move-all-in = Tapis { $amount }
bot-level-beginner = Débutant
bot-level-regular = Habitué
bot-level-expert = Expert
bot-level-master = Maître
bot-level-own = Perso
coach-setting-off = Sans
coach-setting-facts = Faits
coach-setting-advice = Faits et conseils
game-high = High
game-hi-lo = Hi-lo
game-five = 5 cartes
game-five-hi-lo = 5 cartes hi-lo
spoken-low = { $card }, dans le low

settings-quick-deal = Contre les bots, enchaîner sans attendre après l’abattage
settings-reactions = Afficher les réactions
