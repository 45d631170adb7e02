night-table = La table
night-your-turn = ● À vous de jouer
night-chat = Discussion
night-chat-unread = Discussion, non lus : { $count }
night-says = { $name } dit : { $text }
night-deal-waiting = Aucune donne à vérifier pour l’instant
night-deal-checked = Donne vérifiée
night-deal-partly = Donne vérifiée en partie
night-deal-watched = Vous n’étiez pas dans cette donne
night-deal-abandoned = Une donne a été abandonnée
night-deal-failed = ÉCHEC de la vérification d’une donne
night-new-blinds = Dès la prochaine main, les blindes sont de { $small }/{ $big }.
night-new-blinds-ante = Dès la prochaine main, les blindes sont de { $small }/{ $big }, avec une ante de { $ante }.
night-now-host = Vous êtes maintenant l’hôte.
night-last-hand = C’est la dernière main : la table ferme ensuite.
night-chips-coming = Votre tapis sera complété après cette main.
night-seat-gone = Votre place est passée sur votre autre appareil.
night-seat-here = Votre place est maintenant sur cet appareil.
night-seat-link-broken = Ce lien de transfert est incomplet. Copiez-le de nouveau.
night-plans = Choisir son coup à l’avance
night-plan-check-fold = Parole/passe
night-plan-fold = Se coucher
night-plan-check = Parole
night-plan-call =
    { $amount ->
        [0] Suivre
       *[other] Suivre { $amount }
    }
night-is-closed = L’hôte a fermé cette table.
night-is-won = Le tournoi est terminé.
night-is-removed = L’hôte vous a retiré de la table. Vous pouvez encore regarder.
night-is-join = Entrez un nom pour jouer, ou regardez simplement.
night-is-full = Toutes les places sont prises. Regardez en attendant qu’une se libère.
night-is-watching = Vous regardez cette table.
night-is-lobby = Vous avez une place. L’hôte va lancer la partie.
night-is-paused = La partie est en pause.
night-is-leaving = Vous quittez la table : vos mains sont couchées d’office.
night-is-broke = Vous n’avez plus de jetons.
night-is-sitting-out = Vous faites une pause. Votre place est gardée.
night-is-blind = Vous jouerez quand la grosse blinde arrivera à vous.
night-is-waiting = La prochaine main commence dès que deux joueurs sont prêts.
night-hosted-by = Chez { $name }
night-cash = Cash game. Tapis de départ : { $stack }
night-tournament = Tournoi. Tapis de départ : { $stack }
night-lobby-host =
    { $count ->
        [0] Invitez un ami ou ajoutez un bot pour commencer.
        [1] Invitez un ami ou ajoutez un bot pour commencer.
       *[other] { $count } joueurs sont assis. Lancez la partie quand tout le monde est là.
    }
night-rejoin = Vous regardez. Vos jetons vous attendent.
night-posting = Vous paierez une grosse blinde et jouerez la prochaine main.
night-blinded-off = Vous faites une pause : vous payez les blindes et vos mains sont couchées.
night-you-won = Vous avez gagné le tournoi !
night-winner = { $name } remporte le tournoi.
night-placed = Vous terminez à la { $place }e place. Vous pouvez regarder la suite.
night-your-name = Votre nom
night-sit = S’asseoir
night-stay = Rester finalement
night-start = Lancer
night-resume = Reprendre la partie
night-invite = Inviter
night-add-bot = Ajouter un bot
night-ledger = Comptes
night-places = Classement
night-new-table = Nouvelle table
night-come-back = Je reviens
night-post-blind = Payer { $amount } et jouer tout de suite
night-wait-for-blind = Attendre plutôt la grosse blinde
