error-setting-out-of-range =
    { $setting ->
        [seats] Le nombre de places doit être compris entre { $least } et { $most }.
        [bots] Le nombre de bots doit être compris entre { $least } et { $most }.
        [small_blind] La petite blinde doit être comprise entre { $least } et { $most }.
        [big_blind] La grosse blinde doit être comprise entre { $least } et { $most }.
        [ante] L’ante doit être comprise entre { $least } et { $most }.
        [stack] Le nombre de jetons de départ doit être compris entre { $least } et { $most }.
        [hands_per_level] Un niveau doit durer de { $least } à { $most } mains.
        [minutes_per_level] Un niveau doit durer de { $least } à { $most } minutes.
        [late_levels] L’inscription tardive doit durer de { $least } à { $most } niveaux.
        [reentries] Le nombre de réinscriptions doit aller de { $least } à { $most }.
        [clock] Le chrono doit laisser de { $least } à { $most } secondes, ou être désactivé.
        [bank] La réserve de temps doit compter de { $least } à { $most } secondes.
        [bomb_every] L’écart entre deux bomb pots doit aller de { $least } à { $most } mains.
        [bomb_blinds] Un bomb pot doit coûter de { $least } à { $most } grosses blindes par joueur.
        [entrants] Le nombre de participants doit être compris entre { $least } et { $most }.
        [minutes] Un tournoi peut être prévu pour { $most } minutes au plus.
        [break_every] L’écart entre deux pauses doit aller de { $least } à { $most } niveaux.
        [break_minutes] Une pause doit durer de { $least } à { $most } minutes.
       *[pace] Le rythme doit être compris entre { $least } et { $most }.
    }
error-stack-under-blind = Les jetons de départ doivent valoir au moins une grosse blinde.
error-name-missing = Saisissez un nom avec au moins une lettre ou un chiffre.
error-name-too-long = Un nom compte au plus { $most } caractères.
error-name-taken = Ce nom ressemble trop à « { $name } », déjà pris dans cette partie. Choisissez-en un autre.
error-chat-empty = Écrivez d’abord un message.
error-chat-too-long = Un message compte au plus { $most } caractères.
error-table-is-private = Cette table est réservée à un joueur contre des bots. Vous pouvez regarder, ou ouvrir la vôtre.
error-removed-by-host = L’hôte vous a retiré de cette table. Vous pouvez toujours regarder.
error-already-seated = Vous avez déjà une place.
error-not-seated = Prenez d’abord une place.
error-table-full = Toutes les places sont prises. Vous pouvez regarder en attendant qu’une se libère.
error-seat-taken = Cette place n’est pas libre. Choisissez-en une autre.
error-too-many-members = Cette table a atteint sa limite de { $most } joueurs. Ouvrez-en une nouvelle.
error-no-more-bots = Aucun autre bot ne peut rejoindre cette table.
error-tournament-started = Le tournoi a commencé : ses blindes sont fixées, et l’on n’y entre que pendant l’inscription tardive.
error-no-chips-in-tournament = Il n’y a pas de recave en tournoi.
error-stack-is-full = Vous ne pouvez reprendre des jetons que si vous en avez moins de { $stack }.
error-host-only = Seul l’hôte peut le faire.
error-too-few-players = Il faut deux joueurs pour commencer. Invitez un ami ou ajoutez un bot.
error-no-such-member = Choisissez un autre joueur assis à cette table.
error-cannot-be-host = L’hôte doit être une personne présente à la table.
error-table-closed = Cette table est fermée.
error-table-paused = L’hôte a mis la table en pause.
error-stale-move = La main a avancé : ce coup n’a pas été joué, et aucun jeton n’a bougé.
error-others-are-reading = La main suivante commence pour tout le monde en même temps.
error-seed-too-late = Votre part du mélange est arrivée trop tard pour cette main.
error-poll-closed = Il est trop tard pour répondre : la main a continué.
error-no-straddle = Cette table n’autorise pas le straddle.
error-no-bomb-pots = Les bomb pots sont désactivés à cette table. Choisissez d’abord un ou deux tableaux.
error-house-rules-in-tournament = Straddle, bomb pots, double tirage et main gagnante montrée sont réservés au cash game, pas aux tournois.
error-straddle-needs-three = Le straddle demande une table d’au moins trois places.
error-bot-does-not-know-game = Les robots experts ne jouent qu’à l’Omaha high à quatre cartes. Choisissez un autre niveau.
error-too-many-reactions = Cela fait beaucoup de réactions. Patientez un instant.
error-no-reentry = Vous ne pouvez pas vous réinscrire à ce tournoi.
error-reentry-needs-late-entry = La réinscription demande une inscription tardive, car elle se termine avec elle.
error-watchers-may-not-chat = L’hôte ne laisse écrire ici que les joueurs.
error-already-named = Vous avez déjà un nom à cette table.
error-blinds-changed = La grosse blinde est maintenant de { $big } : rien n’a été posé. Choisissez de nouveau.
error-too-late-to-change = Votre tour était déjà joué : ce choix est arrivé trop tard.
