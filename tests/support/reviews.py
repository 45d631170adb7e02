"""Recorded hands to replay and review."""

from omaha.history import HandHistory
from tests.support.hands import play_out, random_game
from tests.support.histories import log

RUN_TWICE = log("""\
-- starting hand #8  (Pot Limit Omaha Hi) (dealer: "Omar @ b2") --
Player stacks: #1 "Sami @ a1" (50.25) | #2 "Omar @ b2" (50.25)
Your hand is K♠, K♥, 9♦, 8♣
"Omar @ b2" posts a small blind of 10.00
"Sami @ a1" posts a big blind of 20.00
"Omar @ b2" raises to 50.25 and go all in
"Sami @ a1" calls 50.25 and go all in
"Sami @ a1" shows a A♠, A♥, 9♣, 8♦.
"Omar @ b2" shows a K♠, K♥, 9♦, 8♣.
Flop:  [2♣, 3♦, 7♥]
Turn: 2♣, 3♦, 7♥ [J♠]
River: 2♣, 3♦, 7♥, J♠ [4♦]
Flop (second run):  [K♣, 5♦, 2♥]
Turn (second run): K♣, 5♦, 2♥ [Q♠]
River (second run): K♣, 5♦, 2♥, Q♠ [7♦]
"Sami @ a1" collected 50.25 from pot with Pair (combination: A♠, A♥, J♠, 7♥, 4♦)
"Omar @ b2" collected 50.25 from pot with Three of a Kind on the second run  \
(combination: K♠, K♥, K♣, Q♠, 7♦)
-- ending hand #8 --
""")


def record_of(game, hero):
    """A record that holds everyone's cards, as a televised hand's file does."""
    seats = tuple(range(1, len(game.holes) + 1))
    players = tuple(f"Player {seat}" for seat in seats)
    return HandHistory("1", "phh", game.hand, players, seats, game.holes, hero=hero)


def random_record(rng):
    *_, game = play_out(random_game(rng), rng)
    return record_of(game, rng.randrange(len(game.holes)))
