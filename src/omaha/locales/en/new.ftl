new-title = Choose your table
new-title-friends = Host a game night
new-friends = Opponents
new-friends-false = Bots
new-friends-true = Friends
new-tournament = Game
new-tournament-false = Cash game
new-tournament-true = Tournament
new-tournament-false-hint = Come, go and take new chips as you like.
new-tournament-true-hint = The blinds rise, and the last player with chips wins.
new-name = Your name
new-password = Password
new-password-hint = This server asks for one to open a table. Guests need none.
new-seats = Seats
new-bot-level = Level of the bots
new-small = Small blind
new-big = Big blind
new-stack = Starting stack
new-depth =
    { $count ->
        [one] One big blind
       *[other] { $count } big blinds
    }
new-pot-limit = Limit
new-pot-limit-false = No-limit
new-pot-limit-true = Pot-limit
new-pot-limit-false-hint = You may bet all your chips on any turn.
new-pot-limit-true-hint = A bet or raise is at most the size of the pot.
new-clock = Seconds for a move
new-bank = Time bank, in seconds
new-none = Off
new-more = More: ante, pace, coach
new-more-friends = More: bots, ante, pace, coach
new-bots = Bots to start with
new-ante = Ante
new-ante-hint = Every player pays it before each hand.
new-hands-per-level = Hands between rises of the blinds
new-pace = Pace
new-pace-relaxed = Relaxed
new-pace-usual = Normal
new-pace-fast = Fast
new-coach = Coach
new-coach-off-hint = Nobody gets help.
new-coach-facts-hint = Each player may see their outs and the price of a call.
new-coach-advice-hint = The coach also suggests a move, and says why.
new-open = Open the table
new-deal = Deal me in
