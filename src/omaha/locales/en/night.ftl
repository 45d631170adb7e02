night-table = The table
night-your-turn = ● Your turn
night-chat = Chat
night-chat-unread = Chat: { $count } unread
night-says = { $name } says: { $text }
night-deal-waiting = No deal to check yet
night-deal-checked = Deal checked
night-deal-partly = Deal not fully checked
night-deal-watched = You were not in this deal
night-deal-abandoned = A deal was abandoned
night-deal-failed = A deal FAILED the check
night-new-blinds = From the next hand, the blinds are { $small }/{ $big }.
night-new-blinds-ante = From the next hand, the blinds are { $small }/{ $big }, with an ante of { $ante }.
night-now-host = You are now the host.
night-last-hand = This is the last hand: the table closes after it.
night-chips-coming = Your chips will be topped up after this hand.
night-seat-gone = Your seat has moved to your other device.
night-seat-here = Your seat is now on this device.
night-seat-link-broken = This link for moving a seat is incomplete. Copy it again.
night-plans = Choose your move in advance
night-plan-check-fold = Check/fold
night-plan-fold = Fold
night-plan-check = Check
night-plan-call =
    { $amount ->
        [0] Call
       *[other] Call { $amount }
    }
night-is-closed = The host has closed this table.
night-is-won = The tournament is over.
night-is-removed = The host has removed you from the table. You can still watch.
night-is-join = Type a name to play, or just watch.
night-is-full = Every seat is taken. You can watch until one is free.
night-is-watching = You are watching this table.
night-is-lobby = You have a seat. The host will start the game.
night-is-paused = The game is paused.
night-is-leaving = You are leaving: your hands are folded for you.
night-is-broke = You are out of chips.
night-is-sitting-out = You are sitting out. Your seat is kept.
night-is-blind = You will be dealt in when the big blind reaches you.
night-is-waiting = The next hand starts once two players are ready to play.
night-hosted-by = { $name }’s table
night-cash = Cash game. Starting stack: { $stack }
night-tournament = Tournament. Starting stack: { $stack }
night-lobby-host =
    { $count ->
        [0] Invite a friend or add a bot to start.
        [1] Invite a friend or add a bot to start.
       *[other] { $count } players are seated. Start when everyone is here.
    }
night-rejoin = You are watching. Your chips are kept for you.
night-posting = You will post a big blind and play the next hand.
night-blinded-off = You are sitting out: you still pay the blinds, and your hands are folded.
night-you-won = You have won the tournament!
night-winner = { $name } has won the tournament.
night-placed =
    You finished { $place ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[other] tenth
    }. You can watch the rest.
night-your-name = Your name
night-sit = Sit down
night-stay = Stay after all
night-start = Start
night-resume = Resume the game
night-invite = Invite
night-add-bot = Add a bot
night-ledger = Ledger
night-places = Final places
night-new-table = New table
night-come-back = I’m back
night-post-blind = Post { $amount } and play next hand
night-wait-for-blind = Wait for the big blind instead
