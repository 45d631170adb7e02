calculator-title = Odds calculator
calculator-intro = Tap or type the cards. A place left empty is an unknown card.
calculator-hand = Hand { $number }
calculator-board = Board
calculator-dead = Dead cards
calculator-type = Or type
calculator-add = Add a hand
calculator-remove = Remove hand { $number }
calculator-clear = Start again
calculator-deck = The deck
calculator-choose = { $field }: choose a card
calculator-done = Done
calculator-random = Random
calculator-top = Top { $share }
calculator-slot = { $field }, card { $number }: { $content }
calculator-unknown = unknown
calculator-any-of-rank = { $rank } of any suit
calculator-any-of-suit =
    { $suit ->
        [c] any club
        [d] any diamond
        [h] any heart
       *[s] any spade
    }
calculator-wins = Wins { $share }
calculator-ties = Ties { $share }
calculator-margin = Margin of error { $share }
calculator-spoken = hand { $number } has { $share }
calculator-finish-flop = A flop has three cards. Add the rest to see the odds.
calculator-next = The next card
calculator-next-hint = A card has the colour and number of the hand that it helps most, and is brighter if it helps a lot. Choose one to see the odds after it.
calculator-helps = { $card } helps hand { $number }
calculator-helped =
    { $count ->
        [0] No card helps hand { $number }
        [one] One card helps hand { $number }
       *[other] { $count } cards help hand { $number }
    }
calculator-deal = Put this card on the board
calculator-examples = Try an example
calculator-example-aces = Aces against four in a row
calculator-example-draw = Three of a kind against a big draw
calculator-example-ranges = Kings against two ranges
calculator-write-known = Four known cards. The suits are s for spades, h for hearts, d for diamonds and c for clubs.
calculator-write-partly = Two known cards and two unknown ones.
calculator-write-ranks = Any hand with at least two aces.
calculator-write-share = Any hand among the best 15% of starting hands.
