"""Reads one file of text. Its format is told by its content, since file names say little."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from itertools import chain
from typing import IO

from omaha.errors import Refused
from omaha.history.formats import TOURNAMENT_SUMMARY, FileFormat, pokernow
from omaha.history.formats.joined import first_format, parts
from omaha.history.formats.text import FileLine, Source, encoding_of, lines
from omaha.history.hand_history import Outcome

_LINES_TO_TELL, _CHARACTERS_TO_TELL = 1_000, 1_000_000
_SORTING_SHARE = 0.4  # of the time that a Poker Now log takes


class _ProgressMeter:
    """Counts the work done, in bytes of the file."""

    def __init__(self, source: Source, on_progress: Callable[[float], None]) -> None:
        self.source, self.on_progress = source, on_progress
        self._reading_share = 1.0
        self._done, self._read, self._played = 0, 0, 0.0

    def expect(self, reading_share: float) -> None:
        """How much of the work on the next part of the file is done by merely reading it."""
        self._reading_share, self._played = reading_share, 0.0

    def part_over(self) -> None:
        self._done, self._read = self._done + self._read, 0

    def read(self, size: int, /) -> bytes:
        self.played(0)  # asking for more means that all before has been dealt with
        block = self.source.read(size)
        self._read += len(block)
        return block

    def played(self, share: float) -> None:
        self._played += share
        done = self._reading_share + (1 - self._reading_share) * self._played
        self.on_progress(self._done + self._read * done)


def read(
    source: IO[bytes], on_progress: Callable[[float], None] = lambda _: None, encoding: str = ""
) -> Iterator[Outcome]:
    """What became of each hand of a file, in order. Refuses a file with no hand in it.

    `on_progress` is told how many of the file's bytes have been dealt with.
    """
    meter = _ProgressMeter(source, on_progress)
    rest = lines(meter, encoding or encoding_of(source))
    top, first = _top_of_file(rest)
    outcomes = chain.from_iterable(
        _read_part(*part, meter) for part in parts(chain(top, rest), first)
    )
    if (outcome := next(outcomes, None)) is None:
        raise Refused("history_no_hands")
    yield outcome
    yield from outcomes


def _top_of_file(rest: Iterator[FileLine]) -> tuple[list[FileLine], FileFormat]:
    """The lines up to the first that tells a format, and that format."""
    top, size, title = list[FileLine](), 0, ""
    for line in rest:
        top.append(line)
        if found := first_format(line[1]):
            return top, found
        title, size = title or line[1].strip().strip("[{"), size + len(line[1])
        if len(top) == _LINES_TO_TELL or size > _CHARACTERS_TO_TELL:
            if not re.match(TOURNAMENT_SUMMARY, title):
                break
            top, size = top[-1:], 0  # however long it is, hands may be joined to it
    if not title:
        raise Refused("history_no_hands")
    is_summary = re.match(TOURNAMENT_SUMMARY, title)
    raise Refused("history_passed_over" if is_summary else "history_unknown_format")


def _read_part(
    found: FileFormat, part: Iterable[FileLine], meter: _ProgressMeter
) -> Iterator[Outcome]:
    reader = import_module(f"{__package__}.{found.folder}.reader")
    if found is pokernow.FORMAT:  # a log runs backwards, so it is all read before it is played
        meter.expect(_SORTING_SHARE)
        yield from reader.read(part, meter.played)
    else:
        meter.expect(1.0)
        yield from reader.read(part)
    meter.part_over()
