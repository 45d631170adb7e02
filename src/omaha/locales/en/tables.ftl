tables-title = Your open tables
tables-older = Older tables ({ $count })
tables-bots =
    { $bots ->
        [one] Against a bot
       *[other] Against { $bots } bots
    } ({ $bot_level })
tables-cash = Blinds { $small }/{ $big }
tables-tournament = Tournament
tables-status =
    { $status ->
        [lobby] Not started
        [paused] Paused
        [won] Finished
       *[other] Hand { $hand }
    }
