## Ranks, in the forms that sentences need

rank-one =
    { $rank ->
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
        [king] king
       *[ace] ace
    }
rank-the = the { rank-one }
rank-many =
    { $rank ->
        [six] sixes
       *[other] { rank-one }s
    }
rank-of = { rank-many }
rank-high =
    { $rank ->
        [eight] an eight-high
        [ace] an ace-high
       *[other] a { rank-one }-high
    }
suit-name =
    { $suit ->
        [clubs] club
        [diamonds] diamond
        [hearts] heart
       *[spades] spade
    }

## Categories and hands

category-high-card = High card
category-pair = Pair
category-two-pair = Two pair
category-three-of-a-kind = Three of a kind
category-straight = Straight
category-flush = Flush
category-full-house = Full house
category-four-of-a-kind = Four of a kind
category-straight-flush = Straight flush
category-royal-flush = Royal flush
hand-high-card = { $first } high
hand-pair = a pair of { $first }
hand-two-pair = two pair, { $first } and { $second }
hand-three-of-a-kind = three { $first }
hand-straight = { $first } straight
hand-flush = { $first } flush
hand-full-house = a full house, { $first } full of { $second }
hand-four-of-a-kind = four { $first }
hand-straight-flush = { $first } straight flush
hand-royal-flush = a royal flush

## What the two-plus-three rule takes away

trap-flush-one-card = No flush: you hold only one { $suit }, and a flush needs two from your hand.
trap-flush-board = No flush: the five { $suit }s on the board do not play alone. You need two in your hand.
trap-flush-short-board = No flush: only two of your { $count } { $suit }s play, so the board needs three.
trap-one-private = You do not have { $hand }: that takes four board cards, and only three play.
trap-board-plays = You do not have { $hand }: the board does not play alone. Two of your cards must play.
trap-too-many-private = You do not have { $hand }: that takes { $count } of your cards, and only two play.
trap-set-in-hand = You hold { $count } { $rank }, but only two of them play.
trap-four-on-board = No four of a kind: only three of the board’s four { $rank } play.
trap-full-house-three-on-board = No full house: the three { $rank } use up your three board cards, so the pair must come from your hand.
trap-full-house-paired-board = No full house: with two pairs on the board, one matching card is not enough. Both of your cards must be part of it.

## What decided a showdown

verdict-tie = The hands are equal: { $hand }. Suits and unused cards break no tie.
verdict-category =
    { $winner ->
        [pair] A pair
        [two_pair] Two pair
        [three_of_a_kind] Three of a kind
        [straight] A straight
        [flush] A flush
        [full_house] A full house
        [four_of_a_kind] Four of a kind
        [straight_flush] A straight flush
       *[royal_flush] A royal flush
    } beats { $loser ->
        [high_card] a high card
        [pair] one pair
        [two_pair] two pair
        [three_of_a_kind] three of a kind
        [straight] a straight
        [flush] a flush
        [full_house] a full house
        [four_of_a_kind] four of a kind
       *[straight_flush] a lower straight flush
    }.
verdict-run =
    Both have { $category ->
        [straight] a straight
       *[straight_flush] a straight flush
    }; the one up to { $high } beats the one up to { $low }.
verdict-card =
    { $category ->
        [flush] Both have a flush
       *[high_card] Neither has a pair
    }; the { $place ->
        [1] top
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    } card, { $high }, beats { $low }.
verdict-kicker =
    Both have { $hand }; the { $place ->
        [1] kicker
        [2] second kicker
       *[3] third kicker
    }, { $high }, beats { $low }.
verdict-group =
    { $category ->
        [pair] Both have a pair;
        [two_pair] Both have two pair; the top pair decides, and
        [three_of_a_kind] Both have three of a kind;
        [full_house] Both have a full house; the three of a kind decides, and
       *[four_of_a_kind] Both have four of a kind;
    } { $high } beat { $low }.
verdict-second-group =
    { $category ->
        [two_pair] Both have two pair with { $shared } on top; the second pair
       *[full_house] Both have a full house with three { $shared }; the pair
    } decides, and { $high } beat { $low }.

## Lows

nuts-whole = the nuts
nuts-high = the nut high
low-made = low { $ranks }
low-not-yet = no low yet
low-none = no low
low-impossible = no low is possible
low-counterfeited =
    { $spoilt ->
        [draw] The board has paired your { $ranks }, which weakens your low draw. Nobody has a low yet.
        [all] Your low draw is counterfeited: the board has paired your { $ranks }, so others can have a low and you have none.
       *[low] Your low is counterfeited: the board has paired your { $ranks }, so other hands now make a better one.
    }
low-quartered = Others often hold this same low. With your weak high, a shared low pays only a quarter of the pot.
verdict-low = Lows count from the top card down: { $winner } beats { $loser }.
verdict-low-tie = The lows are equal, { $winner }, so the low half is shared.
verdict-only-low = { $winner } is the only low.
verdict-you-have-no-low = You have no low, so { $winner } takes the low half.
