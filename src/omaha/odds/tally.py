"""Counts of how deals ended. They are whole numbers, so they add up the same in any order."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK
from omaha.ranges.masks import CardArray
from omaha.ranking import CATEGORIES, STRONGEST
from omaha.ranking.tables import WEAKEST, Ints

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]


class Tally(NamedTuple):
    winners: Counts
    """Deals by who won or shared the pot, with one bit for each player."""
    categories: Counts
    """Deals by player and final category."""
    by_card: Counts
    """From the flop on: `winners` for each card, over the deals that bring it to the board."""

    @classmethod
    def empty(cls, players: int) -> "Tally":
        return cls(
            np.zeros(1 << players, np.int64),
            np.zeros((players, len(CATEGORIES)), np.int64),
            np.zeros((len(DECK), 1 << players), np.int64),
        )

    @property
    def deals(self) -> int:
        return int(self.winners.sum())

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


def count_showdowns(
    strengths: Ints, *, weights: Floats | None = None, new_cards: CardArray | None = None
) -> Tally:
    """Tally strengths by player and deal. `new_cards` has each deal's unknown turn and river."""
    tally = Tally.empty(len(strengths))
    best = strengths.max(axis=0)
    winners = np.zeros(len(best), np.uint16)
    for player, own in enumerate(strengths):
        winners |= (own == best) * np.uint16(1 << player)
        by_strength = np.bincount(own, weights, STRONGEST + 1)
        tally.categories[player] = np.add.reduceat(by_strength, WEAKEST)
    tally.winners[:] = np.bincount(winners, weights, len(tally.winners))
    for cards in () if new_cards is None else new_cards.T:
        cells = cards.astype(np.intp) << len(strengths) | winners
        tally.by_card.ravel()[:] += np.bincount(cells, minlength=tally.by_card.size)
    return tally


@cache
def pot_shares(players: int) -> Floats:
    """For each set of winners, each player's share of the pot."""
    won = np.arange(1 << players)[:, None] >> np.arange(players) & 1
    shares: Floats = won / np.maximum(won.sum(axis=1, keepdims=True), 1)
    return shares


def equities(winners: Counts) -> Floats:
    """Each player's mean share of the pot."""
    # Not `@`: BLAS would start threads, and rounds differently from one machine to the next.
    won = (winners[:, None] * pot_shares(len(winners).bit_length() - 1)).sum(axis=0)
    return np.asarray(won / winners.sum())
