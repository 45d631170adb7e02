"""Cuts a file into its hands before any JSON is parsed, so that a fault in one stops no other.

The specification puts a blank line between hands. People also put them in an array, or all on one
line, so a hand is found by its key alone: inside a string, the key's quotes would be escaped.
"""

import re
from collections.abc import Iterable, Iterator

from omaha.history.formats.limits import MOST_CHARACTERS
from omaha.history.formats.text import FileLine

_KEY = re.compile(r'"ohh"\s*:')


def hands(lines: Iterable[FileLine]) -> Iterator[FileLine]:
    """The text after each hand's key, up to the next, with the number of its first line.

    What stands before the first key comes too, if it is a hand or the end of one.
    """
    pieces = _cut_at_keys(lines)
    if '"pots"' in (before := next(pieces))[1]:
        yield before
    yield from pieces


def _cut_at_keys(lines: Iterable[FileLine]) -> Iterator[FileLine]:
    first, last, size = 0, 0, 0
    held: list[str] = []
    for number, line in lines:
        if number == last and held and size <= MOST_CHARACTERS:  # more of one very long line
            size -= len(held[-1]) + 1
            line = held.pop() + line
        first, last = first or number, number
        for at, piece in enumerate(_KEY.split(line) if '"ohh"' in line else (line,)):
            if at:
                yield first, "\n".join(held)
                first, held, size = number, [], 0
            if size <= MOST_CHARACTERS:
                held.append(piece)
                size += len(piece) + 1
    yield first, "\n".join(held)
