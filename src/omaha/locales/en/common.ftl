app-name = Omaha
nav-label = Main menu
nav-play = Play
nav-learn = Learn
nav-rules = Rules
nav-odds = Odds
nav-hands = Hands
nav-me = Your profile
settings-title = Settings
settings-language = Language
settings-digits = Digits
settings-courts = Letters for king, queen and jack
settings-colours = Suit colours
settings-four-colours = Four colours
settings-two-colours = Two colours
settings-sound = Sound
dialog-close = Close
dialog-cancel = Cancel
loading = Loading…
try-again = Try again
go-home = Go to the home page
missing-title = There is no such page
missing-text = Check the address, or start again from the home page.
unreachable-title = The page did not load
trouble-offline = The server cannot be reached. Check your connection and try again.
trouble-stale = This page could not be refreshed. It will catch up by itself.
trouble-unknown = Something went wrong. Please try again.
amount-not-whole = Type a whole number of chips, such as 30.
spoken-card =
    { $rank ->
        [A] ace
        [K] king
        [Q] queen
        [J] jack
       *[other] { $number }
    } of { $suit ->
        [c] clubs
        [d] diamonds
        [h] hearts
       *[s] spades
    }
spoken-marked = { $card }, marked
spoken-face-down = face-down card

## Labels that several pages share

move-fold = Fold
move-check = Check
move-call = Call { $amount }
move-bet = Bet { $amount }
move-raise = Raise to { $amount }
move-all-in = All-in { $amount }
bot-level-beginner = Beginner
bot-level-regular = Regular
bot-level-expert = Expert
bot-level-master = Master
bot-level-own = Custom
coach-setting-off = Off
coach-setting-facts = Facts
coach-setting-advice = Facts and advice
game-high = High
game-hi-lo = Hi-lo
game-five = 5 cards
game-five-hi-lo = 5 cards hi-lo
spoken-low = { $card }, in the low

settings-quick-deal = Against bots, deal on without waiting after a showdown
settings-reactions = Show reactions
