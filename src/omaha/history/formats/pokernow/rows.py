"""The rows of a Poker Now log, oldest first, however a spreadsheet has sorted or saved them.

The room writes the newest row first, so the whole log must be read before its first hand. It is
held in compressed batches, and only batches that overlap in time are opened together: one or two,
in a log that is sorted either way.
"""

import csv
import re
import zlib
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import NamedTuple

import msgspec

from omaha.history.formats.limits import LONGEST_MOVE
from omaha.history.formats.pokernow.logins import Logins
from omaha.history.formats.text import FileLine

MARK = re.compile(r"""["']?-- (?:starting|ending) hand #\d+""")

_BATCH = 2_000
_MOST_LINES_IN_A_ROW = 20
_DELIMITERS = ",;\t|"
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d")
_BEFORE_TIME = re.compile(rf'([{_DELIMITERS}]) ?"?{_TIME.pattern}')
_ONE_COLUMN = re.compile(rf'(.*),"?({_TIME.pattern}[^,"]*)"?,"?(\d+)"?')


class Row(NamedTuple):
    """Rows sort by the room's counter. A spreadsheet rounds it, so time and place break ties."""

    order: float
    at: str
    place: int  # the line, negated in a log that runs backwards
    entry: str


class _Layout(NamedTuple):
    delimiter: str
    entry: int = 0
    at: int | None = 1
    order: int | None = 2


_AS_DOWNLOADED = _Layout(",")


class Log:
    """Can be gone through more than once."""

    def __init__(self, lines: Iterable[FileLine]) -> None:
        self._batches: list[bytes] = []
        self._forwards = 0  # votes on the direction: a hand's stacks follow its start
        self._logins = Logins()
        self.rows = 0
        rows = self._noting(_rows(lines))
        while batch := list(islice(rows, _BATCH)):
            self.rows += len(batch)
            if not batch[0].order and (good := next((row for row in batch if row.order), None)):
                batch = [row._replace(order=row.order or good.order) for row in batch]
            self._batches.append(zlib.compress(msgspec.msgpack.encode(batch), 1))
        self._starts = sorted((min(self._open(at)), at) for at in range(len(self._batches)))

    def __iter__(self) -> Iterator[Row]:
        waiting: list[Row] = []
        for start, at in self._starts:
            ready = bisect_left(waiting, start)
            yield from waiting[:ready]
            waiting = sorted(waiting[ready:] + self._open(at))
        yield from waiting

    def _open(self, at: int) -> list[Row]:
        sign = 1 if self._forwards > 0 else -1
        rows = msgspec.msgpack.decode(zlib.decompress(self._batches[at]))
        if self._logins:
            rows = [[*place, self._logins.with_last_ids(entry)] for *place, entry in rows]
        return [Row(order, time, sign * line, entry) for order, time, line, entry in rows]

    def _noting(self, rows: Iterable[Row]) -> Iterator[Row]:
        before = ""
        for row in rows:
            if row.entry.startswith("Player stacks") and before.startswith("-- starting"):
                self._forwards += 1
            elif before.startswith("Player stacks") and row.entry.startswith("-- starting"):
                self._forwards -= 1
            before = row.entry
            self._logins.notice(row.entry)
            yield row


def header_layout(line: str) -> _Layout | None:
    if len(line) > LONGEST_MOVE or "entry" not in line.lower():
        return None
    for delimiter in _DELIMITERS:
        names = [name.strip(" \"';\t").lower() for name in line.split(delimiter)]
        at, order = (names.index(name) if name in names else None for name in ("at", "order"))
        if "entry" in names and (at, order) != (None, None):
            return _Layout(delimiter, names.index("entry"), at, order)
    return None


def _rows(lines: Iterable[FileLine]) -> Iterator[Row]:
    """A row whose counter or time cannot be read, or was mistyped, stays beside the row before."""
    source, ahead = iter(lines), deque[FileLine]()
    layout, order, at, begun, agreed = None, 0.0, "", False, False
    while numbered := (ahead.popleft() if ahead else next(source, None)):
        number, line = numbered
        # A title with a date in it passes for a row, so a header overrules the guess. A later one
        # begins a log that was joined to this one.
        if (header := header_layout(line)) and not (begun and _TIME.search(line)):
            layout, order, at, begun, agreed = header, 0.0, "", True, False
            continue
        if not (layout := layout or _guessed_layout(line)):
            continue
        cells = _cells(line, layout)
        if layout == _AS_DOWNLOADED and not (cells and _TIME.match(_cell(cells, layout.at))):
            cells = _cells_from_one_column(line) or cells
        cells = cells or _cells_over_lines(line, layout, ahead, source) or [line]
        entry = _cell(cells, layout.entry)
        begun = begun or bool(MARK.match(entry))
        if entry and len(entry) <= LONGEST_MOVE and entry.lower() != "entry":
            counter, time = _counter(_cell(cells, layout.order)), _cell(cells, layout.at)
            should_agree, agreed = agreed, _agree(counter, time)
            readable = _is_the_rooms(counter) and _TIME.match(time)
            if agreed or not (should_agree and readable):
                if counter and (_is_the_rooms(counter) or not _is_the_rooms(order)):
                    order = counter
                at = time if _TIME.match(time) else at
            # A spreadsheet guards what looks like a formula with an apostrophe.
            yield Row(order, at, number, entry[1:] if entry.startswith("'--") else entry)


def _guessed_layout(line: str) -> _Layout | None:
    """For rows pasted without their header."""
    if found := _BEFORE_TIME.search(line):
        return _Layout(found[1])
    return _Layout("\t") if MARK.match(line) else None


def _cells(text: str, layout: _Layout) -> list[str] | None:
    try:
        return next(csv.reader([text], delimiter=layout.delimiter, strict=True), None)
    except csv.Error:
        # Cells copied out of a spreadsheet are not quoted, though an entry starts with a quote.
        return text.split("\t") if layout.delimiter == "\t" else None


def _cells_from_one_column(line: str) -> list[str] | None:
    """A spreadsheet that expects semicolons takes each row for one cell, and saves it as one."""
    whole = ";".join(_cells(line.rstrip(";\t"), _Layout(";")) or [line])
    if len(whole) > 2 * LONGEST_MOVE or not (row := _ONE_COLUMN.fullmatch(whole)):
        return None
    # Some drop the entry's own quotes on the way in, and some keep them.
    inner = _cells(row[1], _AS_DOWNLOADED) or []
    return [inner[0] if len(inner) == 1 else row[1], row[2], row[3]]


def _cells_over_lines(
    text: str, layout: _Layout, ahead: deque[FileLine], source: Iterator[FileLine]
) -> list[str] | None:
    """A quoted cell may hold line breaks. A quote that is only damage must swallow no rows."""
    if not text.count('"') % 2:
        return None
    ahead.extend(islice(source, _MOST_LINES_IN_A_ROW - len(ahead)))
    for taken, (_, line) in enumerate(ahead, 1):
        text += " " + line
        if line.count('"') % 2:
            if cells := _cells(text, layout):
                for _ in range(taken):
                    ahead.popleft()
            return cells
    return None


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column].strip() if column is not None and column < len(cells) else ""


def _is_the_rooms(counter: float) -> bool:
    """It has 15 digits. One that gained or lost a digit would put its row in another hand."""
    return 1e14 <= counter < 1e15


def _agree(counter: float, time: str) -> bool:
    """The room's counter is the time in milliseconds, and two more digits."""
    try:
        return counter // 100 == round(1000 * datetime.fromisoformat(time).timestamp())
    except (ValueError, OverflowError, OSError):
        return False


def _counter(text: str) -> float:
    if "E+" in text.upper():
        text = text.replace(",", ".")
    elif not text.isdecimal():
        text = re.sub(r"[.,]0{1,2}$|[\s,.'’]", "", text)
    try:
        number = float(text)
    except ValueError:
        return 0.0
    return number if 0 < number < float("inf") else 0.0
