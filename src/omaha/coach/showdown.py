"""What decided between two hands."""

from typing import Literal

from msgspec import Struct

from omaha.coach.naming import hand_name
from omaha.coach.phrases import Phrase, phrase, rank_name
from omaha.ranking import BestHand

# How many of a category's deciding ranks name it. The others are side cards.
_NAMED = {"pair": 1, "two_pair": 2, "three_of_a_kind": 1, "full_house": 2, "four_of_a_kind": 1}


class Verdict(Struct, frozen=True):
    by: Literal["category", "rank", "tie"]
    why: Phrase


def compare(winner: BestHand, runner_up: BestHand) -> Verdict:
    """Why `winner` beats `runner_up`, or that they tie."""
    if winner.strength == runner_up.strength:
        return Verdict("tie", phrase("verdict-tie", hand=hand_name(winner.category, winner.ranks)))
    if winner.category != runner_up.category:
        why = phrase("verdict-category", winner=winner.category, loser=runner_up.category)
        return Verdict("category", why)
    return Verdict("rank", _by_rank(winner, runner_up))


def _by_rank(winner: BestHand, runner_up: BestHand) -> Phrase:
    category = winner.category
    pairs = enumerate(zip(winner.ranks, runner_up.ranks, strict=True))
    at, high, low = next((at, high, low) for at, (high, low) in pairs if high != low)
    cards = {"high": rank_name("the", high), "low": rank_name("the", low)}
    if category in ("straight", "straight_flush"):
        return phrase("verdict-run", category=category, **cards)
    if category not in _NAMED:
        return phrase("verdict-card", category=category, place=at + 1, **cards)
    if at >= _NAMED[category]:
        hand = hand_name(category, winner.ranks)
        return phrase("verdict-kicker", hand=hand, place=at - _NAMED[category] + 1, **cards)
    groups = {"high": rank_name("many", high), "low": rank_name("many", low)}
    if at == 0:
        return phrase("verdict-group", category=category, **groups)
    shared = rank_name("of", winner.ranks[0])
    return phrase("verdict-second-group", category=category, shared=shared, **groups)
