"""Playing trials in NumPy. `kernels.play` does the very same, card for card, only faster.

No deck is shuffled. A trial picks "the 7th of the 48 cards left, the 30th of the 47 left" and so
on, and each pick then steps over the cards taken before it. That is nothing but comparing and
adding bytes, which the processor does for dozens of trials at once. A trial's random numbers depend
only on the key and its own number, so it comes out the same whichever thread or code plays it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, HOLE_SIZE
from omaha.odds.spot import FULL_BOARD
from omaha.odds.tally import Tally, count_showdowns
from omaha.ranges.masks import CardArray
from omaha.ranking.batch import strengths

# SplitMix64 turns a counter into random bits.
STEP, MIX_1, MIX_2 = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
# 58 of them are a fraction. Times the number of cards left, its whole part picks a card and the
# rest is the next fraction. Five picks use 29 bits, so all are even to two parts in a billion.
FRACTION_BITS = np.uint64(58)
FRACTION = np.uint64((1 << 58) - 1)
PICKS_PER_WORD = 5
WORDS_PER_TRIAL = 9

_TRIALS_AT_ONCE = 1 << 13


class Deals(NamedTuple):
    """Deals with cards yet to pick. The arrays have a column for each trial, or one for all."""

    cards: CardArray
    """Five rows for the board, then four for each player."""
    taken: CardArray
    """The cards that cannot be picked, in ascending order."""
    open_rows: CardArray
    next_cards: int
    """How many of the board's last cards to tally by card: none before the flop."""

    @property
    def players(self) -> int:
        return (len(self.cards) - FULL_BOARD) // HOLE_SIZE

    def widened(self, trials: int) -> "Deals":
        if self.cards.shape[1] > 1:
            return self
        return self._replace(
            cards=self.cards.repeat(trials, axis=1), taken=self.taken.repeat(trials, axis=1)
        )


def play(deals: Deals, key: int, trials: range) -> Tally:
    deals = deals.widened(len(trials))
    total = Tally.empty(deals.players)
    for start in range(0, len(trials), _TRIALS_AT_ONCE):
        some = slice(start, start + _TRIALS_AT_ONCE)
        cards = deals.cards[:, some].copy()
        cards[deals.open_rows] = _pick(
            len(deals.open_rows), deals.taken[:, some], key, trials[some]
        )
        boards = cards[:FULL_BOARD].T
        holes = cards[FULL_BOARD:].reshape(deals.players, HOLE_SIZE, -1).transpose(0, 2, 1)
        new_cards = boards[:, FULL_BOARD - deals.next_cards :]
        total = total.plus(count_showdowns(strengths(holes, boards), new_cards=new_cards))
    return total


def _pick(count: int, taken: CardArray, key: int, trials: range) -> CardArray:
    picks = np.empty((count, len(trials)), np.uint8)
    words = np.arange(trials.start, trials.stop, dtype=np.uint64) * WORDS_PER_TRIAL
    for at in range(count):
        if at % PICKS_PER_WORD == 0:
            fraction = _mix((words + at // PICKS_PER_WORD) * STEP + np.uint64(key))
        fraction = (fraction & FRACTION) * (len(DECK) - len(taken) - at)
        picks[at] = fraction >> FRACTION_BITS
    for at in reversed(range(count)):
        picks[at + 1 :] += picks[at + 1 :] >= picks[at]
    for cards in taken:
        picks += picks >= cards
    return picks


def _mix(bits: NDArray[np.uint64]) -> NDArray[np.uint64]:
    bits = (bits ^ bits >> np.uint64(30)) * MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * MIX_2
    return bits ^ bits >> np.uint64(31)
