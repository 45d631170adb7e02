error-setting-out-of-range =
    { $setting ->
        [seats] The number of seats must be from { $least } to { $most }.
        [bots] The number of bots must be from { $least } to { $most }.
        [small_blind] The small blind must be from { $least } to { $most }.
        [big_blind] The big blind must be from { $least } to { $most }.
        [ante] The ante must be from { $least } to { $most }.
        [stack] The stack must be from { $least } to { $most }.
        [hands_per_level] A level must last from { $least } to { $most } hands.
        [minutes_per_level] A level must last from { $least } to { $most } minutes.
        [late_levels] Late entry must last from { $least } to { $most } levels.
        [reentries] Re-entries must number from { $least } to { $most }.
        [clock] The clock must give from { $least } to { $most } seconds, or be off.
        [bank] The time bank must hold from { $least } to { $most } seconds.
        [bomb_every] The hands between bomb pots must number from { $least } to { $most }.
        [bomb_blinds] A bomb pot must cost each player from { $least } to { $most } big blinds.
        [entrants] The number of entrants must be from { $least } to { $most }.
        [minutes] A tournament can be planned for at most { $most } minutes.
        [break_every] The levels between breaks must number from { $least } to { $most }.
        [break_minutes] A break must last from { $least } to { $most } minutes.
       *[pace] The pace must be from { $least } to { $most }.
    }
error-stack-under-blind = The stack must be at least one big blind.
error-name-missing = Type a name with at least one letter or digit.
error-name-too-long = A name can have at most { $most } characters.
error-name-taken = That looks too much like “{ $name }”, which is taken in this game. Choose another name.
error-chat-empty = Type a message first.
error-chat-too-long = A message can have at most { $most } characters.
error-table-is-private = This table is for one player against bots. You can watch, or open your own.
error-removed-by-host = The host has removed you from this table. You can still watch.
error-already-seated = You already have a seat.
error-not-seated = Take a seat first.
error-table-full = Every seat is taken. You can watch until one is free.
error-seat-taken = That seat is not free. Choose another.
error-too-many-members = This table has had its limit of { $most } players. Open a new one.
error-no-more-bots = No more bots can join this table.
error-tournament-started = The tournament has begun: its blinds are fixed, and people can join only during late entry.
error-no-chips-in-tournament = There are no new chips in a tournament.
error-stack-is-full = You can take chips only while you have fewer than { $stack }.
error-host-only = Only the host can do that.
error-too-few-players = It takes two players to start. Invite a friend or add a bot.
error-no-such-member = Choose another player who is seated at this table.
error-cannot-be-host = The host must be a person who is at the table now.
error-table-closed = This table is closed.
error-table-paused = The host has paused the table.
error-stale-move = The hand has moved on, so that move was not played. No chips moved.
error-others-are-reading = The next hand starts for everyone together.
error-seed-too-late = Your part of the shuffle came too late for this hand.
error-poll-closed = It is too late to answer: the hand has moved on.
error-no-straddle = This table does not allow straddles.
error-no-bomb-pots = Bomb pots are off at this table. Choose one or two boards for them first.
error-house-rules-in-tournament = Straddles, bomb pots, running it twice and showing a won hand are for cash games, not tournaments.
error-straddle-needs-three = A straddle needs a table of three seats or more.
error-bot-does-not-know-game = Expert bots play only four-card Omaha high. Choose another level.
error-too-many-reactions = That is a lot of reactions. Wait a moment.
error-no-reentry = You cannot enter this tournament again.
error-reentry-needs-late-entry = Re-entry needs late entry, since it ends with it.
error-watchers-may-not-chat = The host lets only players write here.
error-already-named = You already have a name at this table.
error-blinds-changed = The big blind is now { $big }, so nothing was posted. Choose again.
error-too-late-to-change = Your turn had already been played, so that choice came too late.
