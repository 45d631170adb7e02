## The page

rules-title = The rules of Omaha
rules-intro = You hold four cards, and five more are shared by all. Your hand is always two of yours and three of those. Betting has no limit, and the chips are virtual.
rules-contents = Contents
rules-learn = Learn by playing
rules-part-cards = The cards
rules-part-hand = Making a hand
rules-part-betting = Betting
rules-part-ladder = The hands, best first
rules-part-ties = Ties
rules-part-house = House rules

## The game

rules-private = Four private cards
rules-private-text = You are dealt four cards face down. No opponent sees them unless you stay to the showdown.
rules-board = The board
rules-board-text = Five cards are turned up in the middle: three for the flop, one for the turn, one for the river. There is a round of betting before the flop and after each of the three.
rules-two-three = Exactly two plus three
rules-two-three-text = Your hand is the best five that you can make from two private cards and three board cards. Your other two cards count for nothing.
rules-one-card = One private card is not enough
rules-one-card-text = However many cards of a suit lie on the board, a flush takes two from your hand. The same goes for a straight.
rules-call = Check or call
rules-call-text = If you owe nothing, you may check and stay in for free. If there is a bet, calling tops up what you have already put in this round.
rules-raise = Bet or raise
rules-raise-text = A bet or a raise sets a higher price for staying in. It may be anything from the minimum that the table shows to your whole stack. After an all-in that is less than a full raise, players who have acted may be unable to raise again.
rules-fold = Fold
rules-fold-text = When you fold, you are out until the next hand. You do not get your bets back, and your cards are never shown to anyone.
rules-all-in = All-ins and side pots
rules-all-in-text = With all your chips in, you stay to the showdown, but win from each opponent no more than you put in. What the others bet beyond that forms a side pot, for them alone.
rules-guidance = The table guides you
rules-guidance-text = You need not learn all this by heart: on each turn you see where you stand and only the moves that are open to you. Omaha is played a little differently from place to place; the one variant here is pot-limit, a table option.
rules-ranks = Ranks decide, in order
rules-ranks-text = Within a category, the first rank that differs decides, down to the fifth card.
rules-suits = Suits never decide
rules-suits-text = Hands with the same five ranks share the pot.
rules-ace = The ace in a straight
rules-ace-text = The ace is the top of { $high } or the bottom of { $low }, the lowest straight. { $wrapped } is no straight.

## The categories

rules-ladder =
    { $category ->
        [royal_flush] Ten to ace in one suit: the highest straight flush. Nothing beats it.
        [straight_flush] A straight in one suit. The higher top card wins.
        [four_of_a_kind] All four cards of a rank. Compare that rank, then the fifth card.
        [full_house] Three of one rank and two of another. Compare the three, then the two.
        [flush] Any five cards of one suit. Compare them from the top down.
        [straight] Five ranks in a row, in any suits. The higher top card wins.
        [three_of_a_kind] Three cards of a rank. Compare that rank, then the two others.
        [two_pair] Two pairs of different ranks. Compare the top pair, the other pair, then the last card.
        [pair] Two cards of a rank. Compare that rank, then the other three from the top down.
       *[high_card] None of the above. Compare the five cards from the top down.
    }

## House rules

rules-house-intro = The rules above leave these points open. We settle them as most card rooms do.
house-players = Players and chips
house-players-text = A table seats 2 to 10, and chips are whole numbers. New chips come between hands, up to the table’s stack. If you leave and return, you have the stack that you left with.
house-blinds = Forced bets
house-blinds-text = After the ante, if there is one, the two players left of the button post the small and the big blind. The big blind may still raise if others only call. With two players, the button posts the small blind, and acts first before the flop and last after it.
house-short-blind = Short blinds
house-short-blind-text = If the big blind is short of chips, the others still pay it in full. If all your opponents are all-in, you owe only up to their largest bet.
house-least = The minimum raise
house-least-text = A raise adds at least the largest bet or raise of the round, and at least the big blind. You may always go all-in for less. You cannot raise where no opponent could put in more.
house-reopen = Raising again
house-reopen-text = Once you have acted, even by checking, you may raise only if the bet has since grown by a full raise. Several short all-ins can add up to one.
house-pot-limit = Pot-limit tables
house-pot-limit-text = Where this option is on, the most that you may do is call, and then raise by the whole pot, your call included.
house-pots = Sharing out
house-pots-text = Chips that nobody called go back first. Each pot is then split by itself, and odd chips go one each to its winners, starting left of the button.
house-showdown = The showdown
house-showdown-text = Every hand that gets there is shown: first the last player to bet or raise on the river, or else from the left of the button. When no more betting is possible, hands turn up before the rest of the board. If all others fold, the winner shows nothing.
house-button = The button
house-button-text = The big blind moves on by one player each hand, so nobody skips it or pays it twice running; the small blind or the button may fall on an empty seat. If you join late or sit out past the blinds, you wait for the big blind, or post one to play at once.
house-time = Time, and folding when you can check
house-time-text = When your clock runs out, you check if that is free and fold if not. An all-in player cannot time out. You may fold where you could check, but the table asks first.
house-tournament = Tournaments
house-tournament-text = Absent players are dealt in, post their blinds and fold. Blinds rise with the number of hands played. Players who go out in the same hand rank by their stacks at its start.
