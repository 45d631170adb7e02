"""Tells the formats apart by their content, since file names say little."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from omaha.errors import Refused
from omaha.history.phh import reader as phh
from omaha.history.phh.sections import FIELD
from omaha.history.record import Outcome
from omaha.history.text import Line, Source, lines

Reader = Callable[[Iterable[Line]], Iterator[Outcome]]

_LINES_TO_TELL = 1_000
_SORTING_SHARE = 0.4  # of the time that a Poker Now log takes


class _Meter:
    """Counts the work done, in bytes of the file."""

    def __init__(self, source: Source, on_progress: Callable[[float], None]) -> None:
        self.source, self.on_progress = source, on_progress
        self.reading_share = 1.0
        self._read, self._played = 0, 0.0

    def read(self, size: int, /) -> bytes:
        self.played(0)  # asking for more means that all before has been dealt with
        block = self.source.read(size)
        self._read += len(block)
        return block

    def played(self, share: float) -> None:
        self._played += share
        done = self.reading_share + (1 - self.reading_share) * self._played
        self.on_progress(self._read * done)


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
        if reader := _reader_for(line[1].strip(), meter):
            break
    else:
        blank = not any(text.strip() for _, text in first)
        raise Refused("history_no_hands" if blank else "history_unknown_format")
    outcomes = reader(chain(first, rest))
    if (outcome := next(outcomes, None)) is None:
        raise Refused("history_no_hands")
    yield outcome
    yield from outcomes


def _reader_for(line: str, meter: _Meter) -> Reader | None:
    if FIELD.match(line):
        return phh.read
    # The rooms' readers are loaded only for their own files: that is a tenth of a short replay.
    if line[:5].lower() == "poker":
        from omaha.history.pokerstars import reader as pokerstars
        from omaha.history.pokerstars.header import START

        if START.match(line):
            return pokerstars.read
    if "entry" in line.lower() or " hand #" in line:
        from omaha.history.pokernow import reader as pokernow
        from omaha.history.pokernow.rows import MARK, header_layout

        if header_layout(line) or MARK.match(line):
            meter.reading_share = _SORTING_SHARE
            return partial(pokernow.read, on_played=meter.played)
    return None
