"""Tells the formats apart by their content, since file names say little."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from omaha.errors import Refused
from omaha.history.phh import reader as phh
from omaha.history.phh.sections import FIELD
from omaha.history.pokernow import reader as pokernow
from omaha.history.pokernow.rows import MARK, header_layout
from omaha.history.pokerstars import reader as pokerstars
from omaha.history.pokerstars.header import START
from omaha.history.record import Outcome
from omaha.history.text import Line, Source, lines

Reader = Callable[[Iterable[Line]], Iterator[Outcome]]

_LINES_TO_TELL = 1_000


def read(source: Source) -> Iterator[Outcome]:
    """What became of each hand of a file, in order. Refuses a file with no hand in it."""
    rest, first = lines(source), []
    for line in islice(rest, _LINES_TO_TELL):
        first.append(line)
        if reader := _reader_for(line[1].strip()):
            break
    else:
        blank = not any(text.strip() for _, text in first)
        raise Refused("history_no_hands" if blank else "history_unknown_format")
    outcomes = reader(chain(first, rest))
    if (outcome := next(outcomes, None)) is None:
        raise Refused("history_no_hands")
    yield outcome
    yield from outcomes


def _reader_for(line: str) -> Reader | None:
    if FIELD.match(line):
        return phh.read
    if START.match(line):
        return pokerstars.read
    if header_layout(line) or MARK.match(line):
        return pokernow.read
    return None
