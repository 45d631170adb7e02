"""Sets of cards as 64-bit masks, with one bit for each card."""

from collections.abc import Iterable
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, HOLE_SIZE, Card

Masks = NDArray[np.int64]
CardArray = NDArray[np.uint8]

WHOLE_DECK = (1 << len(DECK)) - 1
RANK_MASKS = tuple(0xF << 4 * rank for rank in range(13))
SUIT_MASKS = tuple(WHOLE_DECK // 0xF << suit for suit in range(4))


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def cards_in(masks: Masks, count: int) -> CardArray:
    """A row of `count` cards for each mask, lowest first."""
    cards = np.empty((count, len(masks)), np.uint8)
    for column in cards:
        rest = masks & (masks - 1)
        np.bitwise_count((masks ^ rest) - 1, out=column)
        masks = rest
    return cards.T


def choices(among: int, count: int) -> Masks:
    """Every way to take `count` of the cards in a mask, in ascending order."""
    bits = [1 << card for card in DECK if among >> card & 1]
    found = np.zeros(1, np.int64)
    for size in range(count):
        found = np.concatenate([found[: comb(at, size)] | bit for at, bit in enumerate(bits)])
    return found


@cache
def every_hole() -> Masks:
    return choices(WHOLE_DECK, HOLE_SIZE)
