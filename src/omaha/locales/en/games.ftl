games-game = Which Omaha
games-hint-high = Four private cards, and the best hand takes the pot.
games-hint-hi-lo = The best hand shares the pot with the best low, if there is one.
games-hint-five = Five private cards, and still exactly two of them play.
games-hint-five-hi-lo = Five private cards, and the pot is shared between high and low.
games-house = House options: straddle, bomb pots…
games-allow-straddle = Allow a straddle
games-allow-run-twice = Offer to run it twice
games-allow-show-wins = Let an unopposed winner show
games-bomb-pots = Bomb pots
games-bomb-hint = Everyone puts in the same, and betting starts on the flop.
games-bomb-every = A bomb pot every so many hands
games-bomb-on-call = Host’s word
games-bomb-blinds = Big blinds from each player
games-call-bomb-pot = Bomb pot next hand
games-change = Change the game
games-set = Play this from the next hand
games-straddle = Straddle when I sit left of the big blind
games-bomb-boards =
    { $boards ->
        [0] Off
        [1] One board
       *[other] Two boards
    }
