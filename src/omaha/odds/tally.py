"""Counts of how pots were shared. They are whole numbers, so they add up the same in any order.

A showdown's *outcome* has a bit for each player who has the best high, and above those a bit for
each who has the best low. Outcomes are counted as they come, which is quick, and then turned into
each player's shares.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK
from omaha.ranges.masks import CardArray
from omaha.ranking import CATEGORIES, STRONGEST
from omaha.ranking.tables import WEAKEST, Ints
from omaha.variants import MAX_PLAYERS

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]

NO_LOW = MAX_PLAYERS + 1

_PART = np.append(0, 1 / np.arange(1, MAX_PLAYERS + 1))
SHARE: Floats = np.column_stack([(_PART[:, None] + _PART) / 2, _PART])
"""The share of the pot for each cell of a player's `Tally.shares`."""


class Tally(NamedTuple):
    shares: Counts
    """Deals by player, by how many split the high with them, and by how many split the low.

    0 is a half that they lost, and the column `NO_LOW` a pot that had no low half.
    """
    categories: Counts
    """Deals by player and final category."""
    by_card: Counts
    """From the flop on: pots (in hi-lo, half pots) by a card that came, and who took them."""

    @classmethod
    def empty(cls, players: int) -> "Tally":
        return cls(
            np.zeros((players, *SHARE.shape), np.int64),
            np.zeros((players, len(CATEGORIES)), np.int64),
            np.zeros((len(DECK), 1 << players), np.int64),
        )

    @property
    def deals(self) -> int:
        return int(self.shares[0].sum())

    @property
    def equities(self) -> Floats:
        """Each player's mean share of the pot."""
        return self.mean(SHARE)

    def mean(self, by_cell: Floats) -> Floats:
        # Not `@`: BLAS would start threads, and rounds differently from one machine to the next.
        return np.asarray((self.shares * by_cell).sum(axis=(1, 2)) / self.deals)

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def add_outcomes(self, by_outcome: Counts) -> None:
        players = len(self.shares)
        outcomes = np.flatnonzero(by_outcome > 0)
        low, high = np.divmod(outcomes, 1 << players)
        split = splits(players)
        cells = np.arange(players), split[high], np.where(low[:, None], split[low], NO_LOW)
        np.add.at(self.shares, cells, by_outcome[outcomes, None])


def count_showdowns(
    strengths: Ints,
    low_winners: Ints | None = None,
    *,
    weights: Floats | None = None,
    new_cards: CardArray | None = None,
) -> Tally:
    """Tally strengths by player and deal. `new_cards` has each deal's unknown turn and river."""
    players, tally = len(strengths), Tally.empty(len(strengths))
    for player, own in enumerate(strengths):
        by_strength = np.bincount(own, weights, STRONGEST + 1)
        tally.categories[player] = np.add.reduceat(by_strength, WEAKEST)
    outcomes: Ints = best_of(strengths)
    halves = [outcomes]
    if low_winners is not None:
        halves.append(np.where(low_winners, low_winners, outcomes))
        outcomes = low_winners.astype(np.intp) << players | outcomes
    tally.add_outcomes(np.bincount(outcomes, weights).astype(np.int64, copy=False))
    for cards in () if new_cards is None else new_cards.T:
        for winners in halves:
            cells = cards.astype(np.intp) << players | winners
            tally.by_card.ravel()[:] += np.bincount(cells, minlength=tally.by_card.size)
    return tally


def best_of(strengths: Ints) -> NDArray[np.uint16]:
    """For each deal, a bit for each player who has its best hand. A strength of 0 is no hand."""
    best = strengths.max(axis=0, initial=1)
    winners = np.zeros(len(best), np.uint16)
    for player, own in enumerate(strengths):
        winners |= (own == best) * np.uint16(1 << player)
    return winners


@cache
def splits(players: int) -> Counts:
    """For each set of winners and each player: how many they are, or 0 if the player lost."""
    won = np.arange(1 << players)[:, None] >> np.arange(players) & 1
    return np.asarray(won * won.sum(axis=1, keepdims=True))


def equities_of(by_winners: Counts) -> Floats:
    """Each player's mean share, from a row of `Tally.by_card`."""
    parts = _PART[splits(len(by_winners).bit_length() - 1)]
    return np.asarray((by_winners[:, None] * parts).sum(axis=0) / by_winners.sum())
