"""Names and hands as PokerStars text must spell them for trackers to follow."""

import re
from collections.abc import Sequence

from omaha.cards import Cards
from omaha.history.excerpts import one_line
from omaha.ranking import best_hand, low_strength
from omaha.ranking.lows import low_bits

_ONE = (
    *("Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"),
    *("Jack", "Queen", "King", "Ace"),
)
_HANDS = {
    "high_card": "high card {top}",
    "pair": "a pair of {first}",
    "two_pair": "two pair, {first} and {second}",
    "three_of_a_kind": "three of a kind, {first}",
    "straight": "a straight, {low} to {top}",
    "flush": "a flush, {top} high",
    "full_house": "a full house, {first} full of {second}",
    "four_of_a_kind": "four of a kind, {first}",
    "straight_flush": "a straight flush, {low} to {top}",
    "royal_flush": "a Royal Flush",
}
_PUNCTUATION = re.compile(r"""[:*#|"\[\]()]""")
_ROOM_WORDS = re.compile(
    r"\b(?:collected|said|cashed|showed|mucked|folded|won|Dealt to|Uncalled|Total pot|Board|Table"
    r"|Seat|Hand|Poker ?Stars|sits|sitting|joins|leaves|finished|wins|will be|pays)\b"
)


def hand_words(hole: Cards, board: Cards, hi_lo: bool) -> str:
    high = _high_words(hole, board)
    if not hi_lo:
        return high
    if not (low := low_strength(hole, board)):
        return f"HI: {high}"
    ranks = [sign for bit, sign in enumerate("A2345678") if low_bits(low) >> bit & 1]
    return f"HI: {high}; LO: {','.join(reversed(ranks))}"


def _high_words(hole: Cards, board: Cards) -> str:
    best = best_hand(hole, board)
    top = best.ranks[0]
    many = [_ONE[rank] + ("es" if _ONE[rank] == "Six" else "s") for rank in best.ranks]
    return _HANDS[best.category].format(
        top=_ONE[top], low=_ONE[top - 4], first=many[0], second=many[1 % len(many)]
    )


def harmless(name: str) -> str:
    """The format has no quoting, so a name loses whatever could pass for the room's own text."""
    name = _PUNCTUATION.sub("_", " ".join(one_line(name).split()))
    if _ROOM_WORDS.search(name):
        name = f"_{name.replace(' ', '_')}_"
    return name or "_"


def harmless_names(names: Sequence[str]) -> list[str]:
    taken: list[str] = []
    for given in names:
        name = harmless(given)
        while name in taken:
            name += "_"
        taken.append(name)
    return taken
