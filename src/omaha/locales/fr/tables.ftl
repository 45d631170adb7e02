tables-title = Vos tables ouvertes
tables-older = Tables plus anciennes ({ $count })
tables-bots =
    { $bots ->
        [one] Contre un bot
       *[other] Contre { $bots } bots
    } ({ $bot_level })
tables-cash = Blindes { $small }/{ $big }
tables-tournament = Tournoi
tables-status =
    { $status ->
        [lobby] En attente
        [paused] En pause
        [won] Terminé
       *[other] Main { $hand }
    }
