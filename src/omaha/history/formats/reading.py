"""Tells the formats apart by their content, since file names say little."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from omaha.errors import Refused
from omaha.history.formats.joined import Kind, parts
from omaha.history.formats.phh import reader as phh
from omaha.history.formats.phh.sections import FIELD
from omaha.history.formats.text import Line, Source, lines
from omaha.history.hand_history import Outcome

_LINES_TO_TELL = 1_000
_SORTING_SHARE = 0.4  # of the time that a Poker Now log takes


class _Meter:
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
    source: Source, on_progress: Callable[[float], None] = lambda _: None
) -> Iterator[Outcome]:
    """What became of each hand of a file, in order. Refuses a file with no hand in it.

    `on_progress` is told how many of the file's bytes have been dealt with.
    """
    meter = _Meter(source, on_progress)
    rest, first = lines(meter), []
    for line in islice(rest, _LINES_TO_TELL):
        first.append(line)
        if kind := _kind_of(line[1].strip()):
            break
    else:
        blank = not any(text.strip() for _, text in first)
        raise Refused("history_no_hands" if blank else "history_unknown_format")
    outcomes = chain.from_iterable(
        _read_part(*part, meter) for part in parts(chain(first, rest), kind)
    )
    if (outcome := next(outcomes, None)) is None:
        raise Refused("history_no_hands")
    yield outcome
    yield from outcomes


def _kind_of(line: str) -> Kind | None:
    if FIELD.match(line):
        return "phh"
    # The rooms' code is loaded only for their own files: that is a tenth of a short replay.
    if " #" in line:
        from omaha.history.formats.pokerstars.header import START

        if START.match(line):
            return "pokerstars"
    if "entry" in line.lower() or " hand #" in line:
        from omaha.history.formats.pokernow.rows import MARK, header_layout

        if header_layout(line) or MARK.match(line):
            return "pokernow"
    return None


def _read_part(kind: Kind, part: Iterable[Line], meter: _Meter) -> Iterator[Outcome]:
    meter.expect(_SORTING_SHARE if kind == "pokernow" else 1.0)
    if kind == "phh":
        yield from phh.read(part)
    elif kind == "pokerstars":
        from omaha.history.formats.pokerstars import reader as pokerstars

        yield from pokerstars.read(part)
    else:
        from omaha.history.formats.pokernow import reader as pokernow

        yield from pokernow.read(part, meter.played)
    meter.part_over()
