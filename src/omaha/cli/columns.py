"""Figures in columns, for commands that must not wait for a library to load."""

import re
from collections.abc import Iterator

_COURTS = str.maketrans("KQJ", "RDV")


def with_courts(cards: str, lang: str) -> str:
    """In the letters of that language's decks. A range stays as it is: there R is a variable."""
    exact = re.fullmatch(r"([2-9TJQKA][cdhs])+", cards)
    return cards.translate(_COURTS) if exact and lang != "en" else cards


def percent(share: float, lang: str) -> str:
    text = f"{share:.2%}"
    return text.replace(".", ",").replace("%", "\u00a0%") if lang == "fr" else text


def columns(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "   ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
