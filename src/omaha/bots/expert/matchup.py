"""One's own four cards against each hand of the sample.

Against a range, a matchup gives two things. The *chance* of winning at a showdown is kept apart
for each run-out where there are several opponents, since the card that beats one often beats all.
The *outlook* is what the betting still to come is worth, in pots, with deep stacks: a hand that
makes the nuts gets paid by second-best hands, and one that makes second-best pays.
"""

from functools import cache, lru_cache
from math import exp
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from omaha.bots.expert.ranges import hands_in_order
from omaha.bots.reading.sample import (
    CLASH,
    Floats,
    Strengths,
    keys_of,
    lookup,
    sample,
    strengths_in,
)
from omaha.bots.reading.texture import texture
from omaha.cards import DECK, Cards
from omaha.ranges.starting import top_share

Chance = float | NDArray[np.floating[Any]]

_BETS_TO_COME = {3: 1.9, 4: 1.1}  # in pots, between two top hands, by the size of the board
_CHASED_OFF = 0.7
_RATING_PAYS = 0.5  # pots after the flop, for each point of rating
_SPREAD = 0.27  # of starting hands' log-odds against a random hand
_LUCK = np.linspace(1 / 14, 13 / 14, 7, dtype=np.float32)
_THINNING, _PREFLOP_BOARDS = 7, 1500


class Prospect(NamedTuple):
    kept: float  # the weight of the range that one's own cards leave possible
    chance: Chance
    outlook: float
    swing: float  # how much of the pot is undecided, and so goes to the better position


class Matchup(Protocol):
    likelihoods: Floats  # of the run-outs

    def against(self, weights: Floats, *, by_runout: bool) -> Prospect: ...


class OnBoard:
    def __init__(self, hole: Cards, board: Cards) -> None:
        view = texture(board)
        own = view.strengths_of(hole)
        possible, own_stakes, _ = view.grade(own)
        counted = possible[0] * view.likelihoods
        self.likelihoods = counted / counted.sum()
        self._order, self._possible = view.order, view.possible
        self._wins = wins = _wins(own[0], view.strengths)
        counts = view.possible @ counted
        chance = wins @ counted / counts
        swing = chance * (1 - chance)
        outlook = np.zeros_like(chance)
        if not view.last:
            risked = own_stakes[0] * counted
            paid = (wins * view.stakes) @ counted - view.possible @ risked + wins @ risked
            outlook = _BETS_TO_COME[len(board)] * paid / counts
            if len(board) == 3:  # The hand that is behind often folds before its cards come.
                outlook += _CHASED_OFF * swing * (2 * chance - 1)
        self._free = sample().free_of(hole)[view.hands].astype(np.float32)
        columns = np.array([np.ones_like(chance), chance, outlook, swing]) * self._free
        self._columns = columns.take(view.order, axis=1)

    def against(self, weights: Floats, *, by_runout: bool) -> Prospect:
        kept, chance, outlook, swing = (self._columns @ weights).tolist()
        kept = max(kept, 1e-30)
        if not by_runout or len(self.likelihoods) == 1:
            return Prospect(kept, chance / kept, outlook / kept, swing / kept)
        unsorted = np.empty_like(weights)
        unsorted[self._order] = weights
        chances = _chances(unsorted * self._free, self._wins, self._possible)
        return Prospect(kept, chances, outlook / kept, swing / kept)


class ByRating:
    """Before the flop, a quick estimate: starting hands meet like chess players with ratings."""

    def __init__(self, hole: Cards) -> None:
        self.likelihoods = np.full(len(_LUCK), 1 / len(_LUCK), np.float32)
        self._rating = _rating(top_share(hole))
        self._free = sample().free_of(hole)[hands_in_order(())[0]].astype(np.float32)
        self._columns = np.array([self._free, self._free * _ratings()])

    def against(self, weights: Floats, *, by_runout: bool) -> Prospect:
        kept, rating = (self._columns @ weights).tolist()
        lead = self._rating - rating / kept
        chance: Chance = 1 / (1 + exp(-lead))
        if by_runout:
            # Luck spreads the chance over run-outs, evenly from 0 to 1 between equal hands.
            lucky = _LUCK * exp(1.5 * lead)
            chance = lucky / (lucky + 1 - _LUCK)
        return Prospect(kept, chance, _RATING_PAYS * lead, 0.25)


class ByDealing(ByRating):
    """Before the flop, for a large pot: ratings miss that kings are crushed by aces."""

    def __init__(self, hole: Cards) -> None:
        super().__init__(hole)
        table, strengths, self._possible = _preflop_boards()
        own = strengths_in(table, keys_of(np.array([hole])))[0]
        counted = (own != CLASH).astype(np.float32)
        self.likelihoods = counted / counted.sum()
        self._wins = _wins(own, strengths)

    def against(self, weights: Floats, *, by_runout: bool) -> Prospect:
        thinned = (weights * self._free)[::_THINNING]
        chances = _chances(thinned, self._wins, self._possible)
        rough = super().against(weights, by_runout=False)
        return rough._replace(chance=chances if by_runout else float(chances @ self.likelihoods))


@lru_cache(maxsize=16)
def matchup(hole: Cards, board: Cards, large_pot: bool) -> Matchup:
    if board:
        return OnBoard(hole, board)
    return ByDealing(hole) if large_pot else ByRating(hole)


def _wins(own: Strengths, others: Strengths) -> Floats:
    """Hands by run-outs: 1 where the own hand wins, a half for a tie."""
    wins = ((others < own).view(np.uint8) + (others <= own).view(np.uint8)).astype(np.float32)
    wins *= 0.5
    return wins


def _chances(weights: Floats, wins: Floats, possible: Floats) -> Floats:
    chances: Floats = weights @ wins / (weights @ possible + np.float32(1e-30))
    return chances


def _rating(share: float) -> float:
    return _SPREAD * NormalDist().inv_cdf(1 - min(max(share, 0.002), 0.998))


@cache
def _ratings() -> Floats:
    return np.array([_rating(share) for share in hands_in_order(())[1].tolist()], np.float32)


@cache
def _preflop_boards() -> tuple[Strengths, Strengths, Floats]:
    rng = Random(0)
    decks = np.array([rng.sample(DECK, 50) for _ in range(_PREFLOP_BOARDS // 10)])
    table = lookup(decks.reshape(-1, 5))
    strengths = strengths_in(table, sample().keys[:, hands_in_order(())[0][::_THINNING]])
    return table, strengths, (strengths != CLASH).astype(np.float32)
