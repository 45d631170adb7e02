"""The list of formats, and where each begins when files were joined or pasted together.

Names, chat and notes may hold anything, so only a whole line in a format's own form begins it.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module

from omaha.history.formats import FileFormat, phh, unread
from omaha.history.formats.limits import MOST_LINES
from omaha.history.formats.phh.strings import may_be_toml, open_after
from omaha.history.formats.text import FileLine

# Where two claim a line, the earlier has it.
FOLDERS = ("ggpoker", "winamax", "pokerstars", "ohh", "pokernow", "phh", "unread")
FORMATS: list[FileFormat] = [import_module(f"{__package__}.{it}").FORMAT for it in FOLDERS]

_LONGEST_START = 400
_MARKERS = "|".join(dict.fromkeys(sign for it in FORMATS for sign in it.markers))
# In a format that is not prose, a line of play is a sign of a room that we do not know.
_MARKER = {True: _MARKERS, False: f"{_MARKERS}|{unread.PLAY_MARKER}"}
_MID_LINE = re.compile("|".join(it.mid_line for it in FORMATS if it.mid_line))
_FIRST_LINE = re.compile("|".join(f"(?P<{it.folder}>{it.first_line})" for it in FORMATS))
_BY_FOLDER = {it.folder: it for it in FORMATS}


def first_format(line: str) -> FileFormat | None:
    """The format of a file in which this is the first line that tells anything."""
    line = line[:_LONGEST_START].strip()
    return next(
        (it for it in FORMATS if re.match(it.loose_first_line or it.first_line, line)), None
    )


def parts(
    lines: Iterable[FileLine], first: FileFormat
) -> Iterator[tuple[FileFormat, Iterator[FileLine]]]:
    """Each run of lines in one format. It must be read to its end before the next."""
    rest, next_part = iter(lines), [(first, list[FileLine]())]
    while next_part:
        found, first_lines = next_part.pop()
        yield found, _part(found, first_lines, rest, next_part.append)


def _part(
    found: FileFormat,
    first_lines: list[FileLine],
    rest: Iterator[FileLine],
    hand_over: Callable[[tuple[FileFormat, list[FileLine]]], None],
) -> Iterator[FileLine]:
    """The lines up to the start of another format, which is handed over with its first lines.

    PHH takes more than a line to tell, both on the way in and on the way out.
    """
    yield from first_lines
    held: list[FileLine] = []  # what would be the first lines of a PHH hand, if one followed
    quotes, opened_at = "", 0  # of a long TOML string, in which anything may be quoted
    in_toml, has_marker = found is phh.FORMAT, re.compile(_MARKER[found.prose]).search
    for numbered in rest:
        number, line = numbered
        if in_toml:
            if quotes or '"""' in line or "'''" in line:
                opened_at = opened_at if quotes else number
                quotes = open_after(line, quotes) if number - opened_at < MOST_LINES else ""
                yield numbered
                continue
        elif held or "=" in line or ("[" in line and line.lstrip()[0] == "["):
            if re.match(phh.FORMAT.first_line, line.lstrip()):
                return hand_over((phh.FORMAT, [*held, numbered]))
            if len(held) < MOST_LINES and may_be_toml(line, bool(held)):
                held.append(numbered)
                continue
            yield from held
            held.clear()
        if has_marker(line):
            if start := _start_within(line):
                yield number, line[:start]  # its file had no last line break
                numbered = number, line[start:]
            if (begun := _begun_by(numbered[1][:_LONGEST_START].strip(), found)) is not found:
                return hand_over((begun, [numbered]))
        yield numbered
    yield from held


def _start_within(line: str) -> int:
    # A whole hand may be one line of JSON, and only its end is worth searching.
    start = _MID_LINE.search(line, max(1, len(line) - _LONGEST_START) if line[0] == "{" else 1)
    return start.start() if start and not line[start.start() - 1].isspace() else 0


def _begun_by(line: str, current: FileFormat) -> FileFormat:
    if start := _FIRST_LINE.match(line):
        return _BY_FOLDER[start.lastgroup or ""]
    return unread.FORMAT if not current.prose and unread.PLAY.match(line) else current
