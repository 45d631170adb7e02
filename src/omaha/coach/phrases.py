"""What the coach says, before it is put into any language.

A phrase is a Fluent message and its arguments. An argument may be a phrase itself, such as a rank
in the form that the sentence needs, or a row of cards. So the choice of what to say is made once,
here, and `word` and its twin in the browser only look messages up.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct

from omaha.i18n import Argument, say

RankForm = Literal["one", "the", "many", "of", "high"]

_RANKS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Phrase(Struct, frozen=True, gc=False):
    code: str
    args: dict[str, int | float | str | tuple[str, ...] | Phrase]


def phrase(code: str, /, **args: int | float | str | tuple[str, ...] | Phrase) -> Phrase:
    return Phrase(code, args)


@cache
def rank_name(form: RankForm, rank: int) -> Phrase:
    return phrase(f"rank-{form}", rank=_RANKS[rank])


@cache
def suit_name(suit: int) -> Phrase:
    return phrase("suit-name", suit=_SUITS[suit])


def word(lang: str, said: Phrase) -> str:
    """The phrase as a sentence or a label: its first letter is a capital."""
    text = _spell(lang, said)
    return text[:1].upper() + text[1:]


def card_row(lang: str, cards: Iterable[str]) -> str:
    """Cards as they are printed, with the court letters of that language's decks."""
    faces = {"T": "10"} | ({} if lang == "en" else {"J": "V", "Q": "D", "K": "R"})
    row = " ".join(faces.get(card[0], card[0]) + _SUIT_SIGNS[card[1]] for card in cards)
    return f"\N{LEFT-TO-RIGHT ISOLATE}{row}\N{POP DIRECTIONAL ISOLATE}" if lang == "ar" else row


def _spell(lang: str, said: Phrase) -> str:
    def argument(value: int | float | str | tuple[str, ...] | Phrase) -> Argument:
        if isinstance(value, Phrase):
            return _spell(lang, value)
        return card_row(lang, value) if isinstance(value, tuple) else value

    return say(lang, said.code, **{name: argument(value) for name, value in said.args.items()})
