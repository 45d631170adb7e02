"""Sets of cards as 64-bit masks, with one bit for each card."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, Cards
from omaha.cards import mask_of as mask_of

Masks = NDArray[np.int64]
CardArray = NDArray[np.uint8]

WHOLE_DECK = (1 << len(DECK)) - 1
RANK_MASKS = tuple(0xF << 4 * rank for rank in range(13))
SUIT_MASKS = tuple(WHOLE_DECK // 0xF << suit for suit in range(4))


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


def every_hole(size: int, among: int = WHOLE_DECK, *, holding: Cards = ()) -> CardArray:
    """A row for each hand that is `holding` some cards and takes the rest from a mask.

    They are in the order of `choices`, and stored by column, which is how they are read.
    """
    cards = [card for card in DECK if among >> card & 1]
    found = np.array(holding, np.uint8)[:, None]
    for count in range(size - len(holding)):
        larger = np.empty((len(found) + 1, comb(len(cards), count + 1)), np.uint8)
        for at, card in enumerate(cards):
            with_card = larger[:, comb(at, count + 1) : comb(at + 1, count + 1)]
            with_card[:-1], with_card[-1] = found[:, : with_card.shape[1]], card
        found = larger
    return found.T
