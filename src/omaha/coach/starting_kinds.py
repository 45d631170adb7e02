"""The kinds of starting hand that the players of each game speak of.

A hand is of the first kind that it fits, and the kinds go from the most played to the least.
"""

import numpy as np
from numpy.typing import NDArray

from omaha.cards import RANKS
from omaha.coach.phrases import Phrase, phrase
from omaha.ranges.classes import Chosen, first_fit
from omaha.ranges.masks import CardArray
from omaha.variants import Variant

_TWO, _THREE, _FIVE, _EIGHT, _TEN, _JACK, _KING, _ACE = map(RANKS.index, "2358TJKA")

RankCounts = NDArray[np.uint8]
"""For each rank, how many cards of it each hand holds."""


def starting_kinds(holes: CardArray, variant: Variant) -> dict[str, Chosen]:
    ranks = holes.T >> 2
    counts = np.array([(ranks == rank).sum(0, np.uint8) for rank in range(len(RANKS))])
    tests = _for_hi_lo(counts) if variant.hi_lo else _for_high(counts, holes)
    return first_fit(tests, otherwise="loose")


def kind_name(kind: str) -> Phrase:
    return phrase(f"likely-{kind}")


def has_suited_ace(holes: CardArray) -> Chosen:
    suited = (holes[:, :, None] & 3 == holes[:, None] & 3).sum(2) > 1
    return np.asarray((suited & (holes >> 2 == _ACE)).any(1))


def _for_high(counts: RankCounts, holes: CardArray) -> dict[str, Chosen]:
    pairs, high_cards = (counts == 2).sum(0), counts[_TEN:].sum(0)
    five = {"long-rundown": _connected(counts, 5)} if holes.shape[1] == 5 else {}
    tests = {
        "kings": counts[_KING] == 2,
        "high-cards": high_cards >= 4,
        "high-pair": (counts[_JACK:] == 2).any(0),
        **five,
        "two-pairs": pairs == 2,
        "rundown": _connected(counts, 4),
        "suited-ace": has_suited_ace(holes),
        "three-high": high_cards == 3,
        "low-pair": pairs == 1,
    }
    no_trips = counts.max(0) < 3  # A third card of a rank spoils anything but aces.
    return {"aces": counts[_ACE] > 1} | {name: test & no_trips for name, test in tests.items()}


def _for_hi_lo(counts: RankCounts) -> dict[str, Chosen]:
    held, aces = counts > 0, counts[_ACE] > 1
    ace, two, three = held[[_ACE, _TWO, _THREE]]
    wheel_ranks = held[: _FIVE + 1].sum(0)  # besides the ace
    no_trips = counts.max(0) < 3
    return {
        "aces-low": aces & (two | three),
        "aces": aces,
        "ace-deuce-backed": ace & two & (wheel_ranks > 1),
        "ace-deuce": ace & two,
        "ace-trey": ace & three,
        "ace-wheel": ace & (wheel_ranks > 0),
        "high-cards": (counts[_TEN:].sum(0) >= 4) & no_trips,
        "kings": (counts[_KING] == 2) & no_trips,
        "other-ace": ace,
        "wheel-cards": two & three | (wheel_ranks > 2),
        "weak-low": held[: _EIGHT + 1].sum(0) > 1,
    }


def _connected(counts: RankCounts, length: int) -> Chosen:
    """Whether each hand has so many ranks in a row, with at most one gap: J-T-9-7 has four."""
    runs = np.lib.stride_tricks.sliding_window_view(counts > 0, length + 1, axis=0)
    return np.asarray((runs.sum(-1) >= length).any(0))
