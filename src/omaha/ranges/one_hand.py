"""Text that is simply one hand, as people type it: `A♠ A♥ R♠ R♥`, `[As,Ah,Ks,Kh]`, `AAxx`, `2,5 %`.

This is tried before the grammar, to which commas, dashes, brackets and `x` mean something else. It
is also all that most questions need, so they do not wait for the grammar to load.
"""

import re

from omaha.cards import SEPARATORS, read_rank, read_suit
from omaha.errors import Refused
from omaha.ranges.expression import ANY, Pattern, Slot, Top
from omaha.variants import Variant

_ANY = "*xX?؟"
_SIGN = re.compile(r"10|.")
_SHARE = re.compile(r"([0-9]+[.,٫]?[0-9]*|[.,٫][0-9]+)\s*[%٪]|[%٪]\s*([0-9]+[.,٫]?[0-9]*)")
_WRAPPED = re.compile(r"[\[(]([^\[\]()]*)[\])]")
_BRACKET, _COMMA, _DASH = map(re.compile, (r"[\[\]()]", "[,;،؛]", "[-–]"))


def read_share(text: str) -> Top | None:
    match = _SHARE.fullmatch(text)
    percent = float(re.sub("[,٫]", ".", match[1] or match[2])) if match else 0
    return Top(0, percent) if 0 < percent <= 100 else None


def read_one_hand(text: str, variant: Variant) -> Pattern | None:
    sizes = {Variant.HIGH.hole_size, variant.hole_size}
    core = (wrapped[1] if (wrapped := _WRAPPED.fullmatch(text)) else text).strip(" ,;،؛")
    words = [word for word in SEPARATORS.split(core) if word]
    slots = _read_slots(words, sizes)
    if len(slots) not in sizes or _DASH.match(core[-1]):
        return None
    hand = Pattern.of(*slots)
    commas, dashes, brackets = (mark.search(core) for mark in (_COMMA, _DASH, _BRACKET))
    if len(hand.known) == len(slots):
        if any(_COMMA.search(it) or _DASH.search(it) for it in _WRAPPED.findall(core)):
            raise Refused("range_hand_or_list", text=text, hand=hand.name)
        return hand
    if brackets or not (commas or dashes):
        return None if brackets else hand
    # As a range, these would say the same twice, or have a part that takes in every hand.
    pointless = len(set(words)) < len(words) == len(slots) or any(
        not it.strip("*?؟") for it in words
    )
    if pointless or (len(words) == len(slots) and not commas):
        return hand
    if (len(words) == len(slots) and not dashes) or any(not it.strip(_ANY) for it in words):
        raise Refused("range_hand_or_list", text=text, hand=hand.name)
    return None


def _read_slots(words: list[str], sizes: set[int]) -> list[Slot]:
    """None of them, unless every word is cards."""
    read = [_read_word(word) for word in words]
    slots = [slot for some in read for slot in some] if all(read) else []
    # A capital D is also the French queen: `DD**` is a pair of them, and `ARDV` four ranks.
    queens = "".join(words).replace("10", "T")
    # But `AD2D` is two diamonds.
    diamonds = re.fullmatch(r"([2-9TVRA]D){2}.?", queens)
    french = len(queens) in sizes and re.fullmatch(r"[2-9TVDRA*xX?]+", queens)
    if french and not diamonds:
        return [Slot(read_rank(sign)) for sign in queens]
    return slots


def _read_word(word: str) -> list[Slot]:
    slots: list[Slot] = []
    for sign in _SIGN.findall(word):
        rank, suit = read_rank(sign), read_suit(sign)
        if suit is not None and slots and slots[-1].suit is None:
            slots[-1] = Slot(slots[-1].rank, suit)
        elif rank is not None or sign in _ANY:
            slots.append(ANY if rank is None else Slot(rank))
        else:
            return []
    return slots
