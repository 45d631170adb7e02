history-failed = Hand { $hand }, line { $line }: { $cause }
history-failed-at = Hand { $hand }, line { $line }, at “{ $text }”: { $cause }
history-in-file = { $file }: { $message }
export-left-out = Hand { $hand } is left out: { $cause }
history-replayed =
    { $count ->
        [one] Replayed 1 hand.
       *[other] Replayed { $count } hands.
    }
history-skipped =
    { $count ->
        [one] Skipped 1 hand of { $game }.
       *[other] Skipped { $count } hands of { $game }.
    }
history-failures =
    { $count ->
        [one] 1 hand could not be replayed.
       *[other] { $count } hands could not be replayed.
    }
history-left-out-count =
    { $count ->
        [one] 1 hand is left out.
       *[other] { $count } hands are left out.
    }
error-history-no-file = There is no such file.
error-history-folder = This is a folder. Name the files in it.
error-history-unreadable = The file cannot be read ({ $cause }).
error-history-packed = This is an archive, a workbook or a PDF, not text. Unpack it, or save it as CSV or plain text.
error-history-unknown-format = This is neither PHH, nor PokerStars text in English, nor a Poker Now log.
error-history-no-hands = There is no hand in it.
error-history-hand-too-long = The hand is longer than { $most } lines.
error-history-hand-too-large = The hand is longer than { $most } characters.
error-history-too-many-moves = The hand has more than { $most } moves.
error-history-id-too-long = The hand’s name or number is longer than { $most } characters.
error-history-unknown-game = “{ $game }” is no known game. Check how it is spelled.
error-bad-bounty = The bounty does not add up: it must be paid by other players, from chips that they have.
error-history-bad-header = The game, the stakes or the table cannot be read.
error-history-bad-amount = “{ $text }” cannot be read as an amount in this hand.
error-history-unknown-move = This may move chips, and is no move that we know.
error-history-unknown-player = “{ $player }” is not dealt into this hand.
error-history-seat-twice = One seat has two players, or one player has two seats.
error-history-other-cards = { $player } held other cards earlier in the hand.
error-history-other-board = The board differs from the cards dealt before.
error-history-call-differs = A call adds { $call } here, not the amount written.
error-hand-cancelled = The room cancelled this hand.
error-hand-cut-short = The record of this hand is cut short.
error-hand-cashed-out = A player cashed out, and what the room paid them does not fit this hand.
error-payout-differs = The recorded payout differs: the file pays { $player } { $recorded }, but the rules pay { $worked }.
error-stack-differs = The recorded payout differs: the file leaves { $player } with { $recorded }, but the rules give { $worked }.
error-return-differs = The uncalled bet differs: the file returns { $recorded } to { $player }, but the rules return { $worked }.
error-pot-differs = The recorded pot is { $recorded }, but the bets add up to { $worked }.
error-phh-not-toml = This is not valid TOML, at or just before “{ $text }”.
error-phh-missing-field = The field { $field } is missing.
error-phh-bad-field = The field { $field } holds a value that it cannot take.
error-phh-field-length = The field { $field } needs a value for each of the { $players } players, and has { $count }.
error-phh-key-too-deep = A dotted key has more than { $most } parts.
error-phh-unknown-board = The hand reaches a showdown with unknown cards on the board, so nothing tells who won.
error-export-unknown-board = PokerStars text cannot leave a card of the board unknown.
error-pokernow-suits-lost = The suits became “?” when the file was saved. Use the log as it was downloaded, or save it as CSV UTF-8.
error-export-run-twice = PHH cannot say that a hand had two boards. PokerStars text can.
error-export-unfinished = PokerStars text holds only finished hands.
error-export-fractions = PokerStars text has no amounts finer than a cent.
error-export-cannot-say = In this format it would read back as another hand.
error-hand-not-found = This hand does not exist, or has been deleted.
error-collection-not-found = This game or file does not exist, or has been deleted.
error-import-too-large = A file may be { $megabytes } MB at most. Split it, and import the parts.
error-import-too-many-hands = You have reached the limit of { $most } imported hands. Delete a file to make room.
error-import-too-many-from-address = Your network has reached the limit of { $most } hands imported in { $days } days. Delete a file to make room.
error-import-too-many-alike = More than { $most } hands have the same time or number, stacks and moves. Give each hand its own time or number.
error-import-too-many-uploads = Too many files from your network are being imported at once. Wait for them, then try again.
error-import-too-slow = The file came too slowly, and the upload was ended. Try again on a better connection.
error-import-disk-full = The server’s disk is full, so the file could not be imported. Ask whoever runs it to make room.
error-import-interrupted = The import was interrupted. Import the file again: no hand will be added twice.
error-played-hands-stay = Only imported hands can be deleted.
error-import-for-players = This server has a password. Play a hand here first, and you can then import.
