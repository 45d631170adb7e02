library-title = Vos mains
library-empty = Aucune main pour l’instant
library-empty-text = Chaque main que vous jouez est conservée ici, à revoir avec les probabilités et l’avis du coach. Vous pouvez aussi importer des mains d’autres salles.
library-games = Partie ou fichier
library-all-games = Toutes les mains
library-pasted = Texte collé
library-figures = Bilan
library-hands =
    { $count ->
        [one] { $count } main
       *[other] { $count } mains
    }
library-filter-won = Gagnées
library-filter-lost = Perdues
library-filter-showdown = Abattage
library-filter-big = Gros pots
library-none-match = Aucune main ne correspond à ces filtres.
library-pot = Pot de { $amount }
library-unfinished = Inachevée
library-damaged = La main du { $when } est endommagée dans la base de données : elle est ignorée.
library-too-new = La main du { $when } vient d’une version plus récente d’Omaha : elle est ignorée.
library-pages = Pages
library-page = { $page } sur { $pages }
library-newest = Début
library-newer = Mains plus récentes
library-older = Mains plus anciennes
library-oldest = Fin

## Importing

library-import = Importer des mains
library-import-short = Importer
library-choose = Choisir des fichiers
library-drop = ou déposez-les n’importe où sur cette page
library-formats = PokerStars, GGPoker, Winamax, Poker Now, PHH et Open Hand History, y compris en zip ou en dossier.
library-limit = Jusqu’à { $megabytes } Mo par fichier.
library-too-large = Ce fichier dépasse { $megabytes } Mo. Découpez-le, puis importez chaque partie.
library-unreadable = Lecture impossible. Le fichier a peut-être été déplacé depuis que vous l’avez choisi.
library-paste = Ou collez le texte des mains
library-import-text = Importer ce texte
library-private = Les mains importées sont conservées sur ce serveur, et seul votre profil peut les ouvrir. Les cartes jetées par les autres joueurs ne sont jamais montrées.
library-sending = Envoi du fichier…
library-reading = Lecture des mains…
library-imported =
    { $count ->
        [one] { $count } main est conservée.
       *[other] { $count } mains sont conservées.
    }
library-doubled =
    { $count ->
        [one] { $count } main est arrivée en double : elle n’est gardée qu’une fois.
       *[other] { $count } mains sont arrivées en double : chacune n’est gardée qu’une fois.
    }
library-skipped =
    { $count ->
        [one] { $count } main de { $game } est ignorée.
       *[other] { $count } mains de { $game } sont ignorées.
    }
library-failed =
    { $count ->
        [one] { $count } main n’a pas pu être rejouée.
       *[other] { $count } mains n’ont pas pu être rejouées.
    }
library-more-failed = Et { $count } de plus.
library-who = Quel joueur êtes-vous ?
library-hand-of = Main de { $name }
library-who-is = Ces mains sont celles de { $name }.
library-who-claim = Si c’est vous, dites-le : elles compteront dans votre bilan avec vos autres mains.
library-who-claim-any = Certains de ces noms sont-ils les vôtres ? Touchez-les pour compter leurs mains dans votre bilan.
library-who-me = C’est moi
library-who-change = Changer de joueur
library-who-file = Comme l’indique le fichier
library-who-why = Choisissez un nom pour obtenir ses résultats, son bilan et l’avis du coach. Chaque nom est suivi de son nombre de mains.
library-open = Voir les mains
library-choose-folder = Choisir un dossier
library-who-cards = Ce fichier donne les cartes de son propriétaire, mais pas son nom. Si c’est le vôtre, choisissez votre nom pour les retrouver.
library-disputed = Mains présentes dans les fichiers de deux joueurs différents : { $count }. Choisissez votre nom pour les voir de votre place.
library-files = Fichiers contenus : { $count }.
library-files-refused = Non lus : { $count }.
library-file-skipped = Mains d’autres jeux : { $count }.
library-more-files = Fichiers non listés : { $count }.
library-not-kept = Main { $hand } : { $cause }
library-so-far = Mains trouvées pour l’instant : { $count }
error-import-not-stored = Le serveur n’a pas pu enregistrer les mains : son disque est peut-être plein. Importez de nouveau le fichier plus tard : aucune main ne sera ajoutée en double.
error-import-bad-folder = Le dossier n’est pas arrivé en entier. Choisissez-le de nouveau.

## Deleting

library-delete = Supprimer
library-deleting = Suppression…
library-deleted = Suppression effectuée.
library-delete-hand = Supprimer cette main ? Votre note et votre étoile disparaîtront aussi, et les liens qui y mènent ne fonctionneront plus.
library-delete-file = Supprimer cet import ? Ses mains disparaîtront avec leurs notes et leurs liens, sauf celles qui figurent aussi dans un autre fichier ou une partie.

## Choosing hands

library-with-bots = Contre des bots, { $when }
library-with-friends = Entre amis, { $when }
library-views = Vues
library-list = Mains
library-filter-starred = Favorites
library-filter-noted = Annotées
library-ungraded = Mains que le coach doit encore revoir : { $count }.
library-graded = Le coach a terminé. Mains correspondantes : { $count }.
library-show-more = En afficher { $count } de plus
