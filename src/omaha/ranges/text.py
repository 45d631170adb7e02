"""What is known of a player's hand: `AsAhKsKh`, `AsAh**`, `AA**`, `As*s**`, `****` or `15%`.

A range stands for every four cards that fit it, each as likely as any other. So `AA**` is any hand
with at least two aces.
"""

import re
from itertools import combinations
from typing import NamedTuple

import msgspec
import numpy as np

from omaha.cards import (
    HOLE_SIZE,
    RANKS,
    SEPARATORS,
    SUITS,
    Cards,
    Typed,
    as_text,
    plain,
    read_rank,
    read_suit,
)
from omaha.errors import Refused
from omaha.ranges.masks import RANK_MASKS, SUIT_MASKS, WHOLE_DECK, Masks, every_hole
from omaha.ranges.starting import HOLES, better_holes

LONGEST_RANGE = 100

_ANY = "*xX?؟"
_SIGN = re.compile(r"10|.")
_SHARE = re.compile(r"([0-9]+[.,٫]?[0-9]*|[.,٫][0-9]+)\s*[%٪]|[%٪]\s*([0-9]+[.,٫]?[0-9]*)")


class Slot(NamedTuple):
    """One of the four cards. None is any rank, or any suit."""

    rank: int | None = None
    suit: int | None = None

    @property
    def name(self) -> str:
        rank = "*" if self.rank is None else RANKS[self.rank]
        return rank if self.suit is None else rank + SUITS[self.suit]

    @property
    def mask(self) -> int:
        ranks = WHOLE_DECK if self.rank is None else RANK_MASKS[self.rank]
        return ranks if self.suit is None else ranks & SUIT_MASKS[self.suit]


class Range(msgspec.Struct, frozen=True):
    slots: tuple[Slot, ...] = (Slot(),) * HOLE_SIZE
    percent: float | None = None

    @property
    def name(self) -> str:
        if self.percent is not None:
            return np.format_float_positional(self.percent, trim="-") + "%"
        return "".join(slot.name for slot in self.slots)

    @property
    def known(self) -> Cards:
        return tuple(
            4 * rank + suit for rank, suit in self.slots if rank is not None and suit is not None
        )

    @property
    def is_plain(self) -> bool:
        """Whether any cards at all will do beside the known ones."""
        return self.percent in (None, 100) and all(
            (rank is None) == (suit is None) for rank, suit in self.slots
        )

    def holes(self, without: int) -> Masks:
        """Every hole that fits, and has none of the cards in the mask `without`."""
        holes = every_hole()
        if self.percent is not None:
            holes = holes[better_holes() < self.percent * HOLES / 100]
        # TableRegistry's theorem: each slot can have a card of its own if every n slots can have n.
        wanted = [slot.mask for slot in self.slots if slot != Slot()]
        for count in range(1, len(wanted) + 1):
            for cards in {int(np.bitwise_or.reduce(some)) for some in combinations(wanted, count)}:
                holes = holes[np.bitwise_count(holes & cards) >= count]
        return holes.compress(holes & without == 0)


def read_range(typed: Typed, *, pad: bool = False) -> Range:
    """With `pad`, cards that are left out are unknown instead of missing."""
    text = as_text(typed)
    if len(text) > LONGEST_RANGE:
        raise Refused("cards_too_long", most=LONGEST_RANGE)
    text = plain(text).strip()
    if "%" in text or "٪" in text:
        return Range(percent=_read_percent(text))
    slots = _read_slots(text)
    if pad:
        slots += (Slot(),) * (HOLE_SIZE - len(slots))
    if len(slots) != HOLE_SIZE:
        raise Refused("range_count", hand=text, count=len(slots))
    return Range(slots)


def _read_slots(text: str) -> tuple[Slot, ...]:
    words = SEPARATORS.split(text)
    slots = [slot for word in words for slot in _read_word(word)]
    # A capital D is also the French queen: `DD**` is a pair of them, and `ARDV` four ranks.
    queens = "".join(words).replace("10", "T")
    # But `AD2D` is two diamonds, and so too few cards.
    diamonds = re.fullmatch(r"([2-9TVRA]D){2}", queens)
    if len(slots) != HOLE_SIZE and re.fullmatch(r"[2-9TVDRA*xX?]{4}", queens) and not diamonds:
        return tuple(Slot(read_rank(sign)) for sign in queens)
    return tuple(slots)


def _read_word(word: str) -> list[Slot]:
    slots: list[Slot] = []
    signs = _SIGN.findall(word)
    for at, sign in enumerate(signs):
        rank, suit = read_rank(sign), read_suit(sign)
        if suit is not None and slots and slots[-1].suit is None:
            slots[-1] = Slot(slots[-1].rank, suit)
        elif rank is not None or sign in _ANY:
            slots.append(Slot(rank))
        else:
            after_rank = slots and slots[-1].rank is not None and slots[-1].suit is None
            start = at - 1 if after_rank and not sign.isdigit() else at
            raise Refused("unknown_card", card="".join(signs[start : start + 2]))
    return slots


def _read_percent(text: str) -> float:
    match = _SHARE.fullmatch(text)
    percent = float(re.sub("[,٫]", ".", match[1] or match[2])) if match else 0
    if not 0 < percent <= 100:
        raise Refused("range_share", hand=text)
    return percent
