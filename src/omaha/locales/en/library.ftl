library-title = Your hands
library-empty = No hands yet
library-empty-text = Every hand that you play is kept here, to replay with its odds and the coach’s view. You can bring hands from other rooms too.
library-games = Game or file
library-all-games = All games and files
library-pasted = Pasted text
library-figures = Figures
library-hands =
    { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }
library-filter-won = Won
library-filter-lost = Lost
library-filter-showdown = Showdown
library-filter-big = Big pots
library-none-match = No hand fits these filters.
library-pot = Pot { $amount }
library-unfinished = Unfinished
library-damaged = The hand of { $when } is damaged in the database, and is skipped.
library-too-new = The hand of { $when } was stored by a newer version of Omaha, and is skipped.
library-pages = Pages
library-page = { $page } of { $pages }
library-newest = Newest
library-newer = Newer hands
library-older = Older hands
library-oldest = Oldest

## Importing

library-import = Import hands
library-import-short = Import
library-choose = Choose files
library-drop = or drop them anywhere on this page
library-formats = PokerStars, GGPoker, Winamax, Poker Now, PHH and Open Hand History, also in zip files and folders.
library-limit = Up to { $megabytes } MB a file.
library-too-large = This file is over { $megabytes } MB. Split it, and import the parts.
library-unreadable = This cannot be read. It may have been moved since you chose it.
library-paste = Or paste hands as text
library-import-text = Import this text
library-private = Imported hands are kept on this server, and only your profile can open them. Cards that other players folded are never shown.
library-sending = Sending the file…
library-reading = Replaying the hands…
library-imported =
    { $count ->
        [one] 1 hand is kept.
       *[other] { $count } hands are kept.
    }
library-doubled =
    { $count ->
        [one] 1 hand came a second time; it is kept once.
       *[other] { $count } hands came a second time; each is kept once.
    }
library-skipped =
    { $count ->
        [one] 1 hand of { $game } is skipped.
       *[other] { $count } hands of { $game } are skipped.
    }
library-failed =
    { $count ->
        [one] 1 hand could not be replayed.
       *[other] { $count } hands could not be replayed.
    }
library-more-failed = And { $count } more.
library-who = Which player are you?
library-hand-of = { $name }’s hand
library-who-is = These are the hands of { $name }.
library-who-claim = If that is you, say so, and they count in your figures with your other hands.
library-who-claim-any = Are any of these names yours? Tap them, and their hands count in your figures.
library-who-me = That’s me
library-who-change = Change player
library-who-file = As the file says
library-who-why = Choose a name to get its results, figures and coaching. Beside each is its number of hands.
library-open = See the hands
library-choose-folder = Choose a folder
library-who-cards = This file gives its owner’s cards, but not their name. If it is your own, choose your name to get them.
library-disputed = Hands that are in the files of two different players: { $count }. Choose your name to see them from your seat.
library-files = Files inside: { $count }.
library-files-refused = Not read: { $count }.
library-file-skipped = Hands of other games: { $count }.
library-more-files = Files that are not listed: { $count }.
library-not-kept = Hand { $hand }: { $cause }
library-so-far = Hands so far: { $count }
error-import-not-stored = The server could not save the hands: its disk may be full. Import the file again later: no hand will be added twice.
error-import-bad-folder = The folder did not arrive whole. Choose it again.

## Deleting

library-delete = Delete
library-deleting = Deleting…
library-deleted = Deleted.
library-delete-hand = Delete this hand? Your note and star on it go too, and any link to it will stop working.
library-delete-file = Delete this import? Its hands go with it, with their notes and links, unless another file or game has them too.

## Choosing hands

library-with-bots = With bots, { $when }
library-with-friends = With friends, { $when }
library-views = Views
library-list = Hands
library-filter-starred = Starred
library-filter-noted = With a note
library-ungraded = Hands that the coach has still to go through: { $count }.
library-graded = The coach has finished. Hands that fit: { $count }.
library-show-more = Show { $count } more
