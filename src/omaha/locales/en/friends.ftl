friends-table = The table
friends-your-turn = ● Your turn
friends-chat = Chat
friends-chat-unread = Chat: { $count } unread
friends-says = { $name } says: { $text }
friends-deal-waiting = No deal to check yet
friends-deal-checked = Deal checked
friends-deal-partly = Deal not fully checked
friends-deal-watched = You were not in this deal
friends-deal-abandoned = A deal was abandoned
friends-deal-failed = A deal FAILED the check
friends-new-blinds = From the next hand, the blinds are { $small }/{ $big }.
friends-new-blinds-ante = From the next hand, the blinds are { $small }/{ $big }, with an ante of { $ante }.
friends-now-host = You are now the host.
friends-last-hand = This is the last hand: the table closes after it.
friends-chips-coming = Your chips will be topped up after this hand.
friends-pre-actions = Choose your move in advance
friends-pre-action-check-fold = Check/fold
friends-pre-action-fold = Fold
friends-pre-action-check = Check
friends-pre-action-call =
    { $amount ->
        [0] Call
       *[other] Call { $amount }
    }
friends-is-closed = The host has closed this table.
friends-is-won = The tournament is over.
friends-is-removed = The host has removed you from the table. You can still watch.
friends-is-join = Type a name to play, or just watch.
friends-is-full = Every seat is taken. You can watch until one is free.
friends-is-watching = You are watching this table.
friends-is-lobby = You have a seat. The host will start the game.
friends-is-paused = The game is paused.
friends-is-leaving = You are leaving: your hands are folded for you.
friends-is-broke = You are out of chips.
friends-is-sitting-out = You are sitting out. Your seat is kept.
friends-is-blind = You will be dealt in when the big blind reaches you.
friends-is-waiting = The next hand starts once two players are ready to play.
friends-hosted-by = { $name }’s table
friends-cash = Cash game. Starting stack: { $stack }
friends-tournament = Tournament. Starting stack: { $stack }
friends-lobby-host =
    { $count ->
        [0] Invite a friend or add a bot to start.
        [1] Invite a friend or add a bot to start.
       *[other] { $count } players are seated. Start when everyone is here.
    }
friends-rejoin = You are watching. Your chips are kept for you.
friends-posting = You will post a big blind and play the next hand.
friends-blinded-off = You are sitting out: you still pay the blinds, and your hands are folded.
friends-you-won = You have won the tournament!
friends-winner = { $name } has won the tournament.
friends-placed =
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
friends-your-name = Your name
friends-sit = Sit down
friends-stay = Stay after all
friends-start = Start
friends-resume = Resume the game
friends-invite = Invite
friends-add-bot = Add a bot
friends-ledger = Ledger
friends-places = Final places
friends-new-table = New table
friends-come-back = I’m back
friends-post-blind = Post { $amount } and play next hand
friends-wait-for-blind = Wait for the big blind instead
friends-new-game = From the next hand: { $game }.
friends-bomb-pot-next = The next hand is a bomb pot.
friends-my-hands = My hands
