"""Figures in columns, for commands that must not wait for a library to load."""

from collections.abc import Iterator


def percent(share: float, lang: str) -> str:
    text = f"{share:.2%}"
    return text.replace(".", ",").replace("%", "\u00a0%") if lang == "fr" else text


def columns(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "   ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
