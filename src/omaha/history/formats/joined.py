"""Finds where one file ends and the next begins, when files were joined or pasted together.

Names, chat and notes may hold anything, so only a whole line in a format's own form begins it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Literal

from omaha.history.formats.limits import MOST_LINES
from omaha.history.formats.phh.strings import open_after
from omaha.history.formats.text import Line

Kind = Literal["phh", "pokerstars", "pokernow"]

_LONGEST_START = 400
_NUMBER_AND_TIME = r' (?:Hand|Game) #\w+:.*\d[/-]\d\d?[ -]+\d\d?:\d\d[^"\']*$'
_POKERSTARS = rf"Poker ?Stars[\w .]{{0,30}}?{_NUMBER_AND_TIME}"
_GLUED = re.compile(rf"(?<=[\w)\]\"])(?:{_POKERSTARS}|entry,at,order$)")
_ROOMS = re.compile(
    rf"\s*+(?:(?P<pokerstars>[\w .-]{{1,45}}?{_NUMBER_AND_TIME})"
    rf"|(?i:(?:[\"',;\t|]*+(?:entry|at|order)\b){{3}})\W*$"
    r"""|["']?-- (?:starting|ending) hand #\d+ (?!.* said, ").*[,;\t|]"?\d{4}-\d\d-\d\d"""
    r"[T ]\d\d:[\W\dZE]*+$)"
)
_PHH = re.compile(
    r"""\s*+["']?(?:variant["']?\s*=\s*["'][\w/]+["']|starting_stacks["']?\s*=\s*\[[\d\s,._\]]*+)"""
    r"\s*+(?:#.*)?$"
)
_TOML_START = re.compile(r"""\s*+(?:\[[^\]]*+\]\s*+(?:#.*)?$|["']?\w++["']?\s*+=)""")
_TOML_GOES_ON = re.compile(r"""\s*+(?:$|[#\]]|(?:"[^"]*+"|'[^']*+'|[\d\s,._\]])++(?:#.*)?$)""")


def parts(lines: Iterable[Line], first: Kind) -> Iterator[tuple[Kind, Iterator[Line]]]:
    """Each stretch of lines in one format. It must be read before the next is asked for."""
    for kind, marked in groupby(_marked(iter(lines), first), itemgetter(0)):
        yield kind, map(itemgetter(1), marked)


def _marked(lines: Iterator[Line], kind: Kind) -> Iterator[tuple[Kind, Line]]:
    held: list[Line] = []  # what would be the first lines of a PHH hand, if one followed
    quotes, opened_at = "", 0
    for numbered in lines:
        number, line = numbered
        if kind == "phh":
            if quotes or '"""' in line or "'''" in line:
                opened_at = opened_at if quotes else number
                quotes = open_after(line, quotes) if number - opened_at < MOST_LINES else ""
                yield kind, numbered
                continue
        elif held or "=" in line or line.lstrip().startswith("["):
            if _PHH.match(line):
                kind = "phh"
            elif len(held) < MOST_LINES and _may_be_toml(line, bool(held)):
                held.append(numbered)
                continue
            yield from ((kind, earlier) for earlier in held)
            held.clear()
        if "and #" in line or "Game #" in line or "ntry" in line:
            if glued := _GLUED.search(line, max(0, len(line) - _LONGEST_START)):
                yield kind, (number, line[: glued.start()])  # its file had no last line break
                numbered = number, glued[0]
            if start := _ROOMS.match(numbered[1][:_LONGEST_START]):
                kind = "pokerstars" if start["pokerstars"] else "pokernow"
        yield kind, numbered
    yield from ((kind, earlier) for earlier in held)


def _may_be_toml(line: str, under_way: bool) -> bool:
    return bool(_TOML_START.match(line) or (under_way and _TOML_GOES_ON.match(line)))
