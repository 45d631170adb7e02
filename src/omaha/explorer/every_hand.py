"""The master's view of every hand of a range: with four cards, up to some 200,000.

Most differ only in suits that do not matter, and look the same to the network. So it is asked once
for each distinct row of features, about a tenth as many, and nothing is lost.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.bots.master.betting import Floats
from omaha.bots.master.holdings import see
from omaha.cards import Cards
from omaha.coach.analysis.ranges import Moves, weigh
from omaha.ranges.masks import WHOLE_DECK, CardArray, every_hole, mask_of
from omaha.ranges.weighted import WeightedHands
from omaha.variants import Variant

FIVE_CARD_SAMPLE = 20_000
"""So many hands stand for a range of five cards. The master would take minutes over them all."""

_HANDS_AT_ONCE = 4096


class Seen(NamedTuple):
    features: Floats
    """Each distinct row once."""
    rows: NDArray[np.intp]
    """Each hand's row."""


def see_all(holes: CardArray, board: Cards, game: Variant) -> Seen:
    distinct: dict[bytes, int] = {}
    rows = [
        distinct.setdefault(row.tobytes(), len(distinct))
        for start in range(0, len(holes), _HANDS_AT_ONCE)
        for row in see(holes[start : start + _HANDS_AT_ONCE], board, game)
    ]
    features = np.frombuffer(b"".join(distinct), np.float32).reshape(len(distinct), -1)
    return Seen(features, np.array(rows))


def whole_range(moves: Moves, board: Cards, game: Variant) -> WeightedHands:
    """The coach's likely hands for the player who made these moves, with none left out."""
    holes = _holes_off(board, game)
    seen = {hand.board: _seen_on(hand.board, board, game) for hand, _ in moves}
    features = {street: it.features for street, it in seen.items()}
    rows = {street: it.rows for street, it in seen.items()}
    return weigh(holes, np.ones(len(holes)), moves, game, features, rows).likely


def _holes_off(board: Cards, game: Variant) -> CardArray:
    return every_hole(game.hole_size, WHOLE_DECK ^ mask_of(board))


@lru_cache(maxsize=4)  # a hand's four streets
def _seen_on(street: Cards, board: Cards, game: Variant) -> Seen:
    """Every hand that a board leaves, as it looked when only `street` was dealt."""
    return see_all(_holes_off(board, game), street, game)
