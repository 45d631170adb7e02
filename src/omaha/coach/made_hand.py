"""A player's hand, named, with what they may wrongly believe that they have."""

from msgspec import Struct

from omaha.cards import Cards
from omaha.coach.lows import MadeLow, describe_low
from omaha.coach.naming import hand_name
from omaha.coach.phrases import Phrase
from omaha.coach.traps import find_traps
from omaha.ranking import best_hand
from omaha.variants import Variant


class MadeHand(Struct, frozen=True, gc=False):
    category: str
    cards: tuple[str, ...]
    """The best five: two of the player's and three of the board's."""
    name: Phrase
    traps: tuple[Phrase, ...]
    low: MadeLow | None  # in hi-lo


def describe_hand(hole: Cards, board: Cards, variant: Variant = Variant.HIGH) -> MadeHand:
    """Describe private cards on a board of three to five."""
    best = best_hand(hole, board)
    name = hand_name(best.category, best.ranks)
    low = describe_low(hole, board, best.category) if variant.hi_lo else None
    return MadeHand(best.category, tuple(best.cards), name, find_traps(hole, board, best), low)
