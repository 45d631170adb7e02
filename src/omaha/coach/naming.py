"""Hands by the names that players give them."""

from collections.abc import Sequence

from omaha.coach.phrases import Phrase, RankForm, phrase, rank_name
from omaha.ranking import category_of
from omaha.ranking.fives import RANKS_OF

# The form in which each leading rank stands in a category's name.
_FORMS: dict[str, tuple[RankForm, ...]] = {
    "high_card": ("one",),
    "pair": ("of",),
    "two_pair": ("many", "many"),
    "three_of_a_kind": ("of",),
    "straight": ("high",),
    "flush": ("high",),
    "full_house": ("many", "many"),
    "four_of_a_kind": ("of",),
    "straight_flush": ("high",),
    "royal_flush": (),
}


def hand_name(category: str, ranks: Sequence[int]) -> Phrase:
    """Such as "a pair of kings". `ranks` are the deciding ranks, in order."""
    named = zip(("first", "second"), _FORMS[category], ranks, strict=False)
    args = {place: rank_name(form, rank) for place, form, rank in named}
    return phrase("hand-" + category.replace("_", "-"), **args)


def strength_name(strength: int) -> Phrase:
    return hand_name(category_of(strength), tuple(dict.fromkeys(RANKS_OF[strength])))


def category_name(category: str) -> Phrase:
    return phrase("category-" + category.replace("_", "-"))
