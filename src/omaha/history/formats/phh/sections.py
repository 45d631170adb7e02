"""Cuts a PHH file into its hands before any TOML is parsed.

That way a fault in one hand stops no other, and memory does not grow with the file.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import rtoml

from omaha.errors import Refused
from omaha.history.excerpts import excerpt
from omaha.history.formats.limits import MOST_CHARACTERS, MOST_LINES, require_few_lines
from omaha.history.formats.phh import FIELD
from omaha.history.formats.phh.strings import count_strings, open_after
from omaha.history.formats.text import FileLine

# The closing bracket is optional, so that a damaged header still starts its own hand. Nothing
# backtracks, or a long run of spaces would take hours.
_HEADER = re.compile(r"""\s*+\[\s*+("[^"]*"|'[^']*'|[^\[\]"',=.#]++)\s*+(?:\]\s*+(?:#.*)?)?$""")
_FIELD = re.compile(rf"\s*{FIELD}")
_FAULT_LINE = re.compile(r"at line (\d+) column \d+$")


class Section(msgspec.Struct):
    name: str | None
    lines: list[FileLine]
    has_long_string: bool = False
    characters: int = 0

    @property
    def body(self) -> list[FileLine]:
        return self.lines if self.name is None else self.lines[1:]

    def line_of_field(self, name: str) -> FileLine:
        """The line that sets this field, else the number of the section's first."""
        start = re.compile(rf"""\s*["']?{re.escape(name)}["']?\s*=""")
        quotes = ""
        for number, line in self.lines:
            if name and not quotes and start.match(line):
                return number, line.strip()
            quotes = open_after(line, quotes)
        return self.lines[0][0], ""

    def line_of_action(self, index: int) -> int:
        first, _ = self.line_of_field("actions")
        for number, line in self.lines:
            if number >= first:
                index -= count_strings(line.partition("=")[2] if number == first else line)
                if index < 0:
                    return number
        return first


def sections(lines: Iterable[FileLine]) -> Iterator[Section]:
    for section in _cut(lines, mind_strings=True):
        if section.has_long_string and not _parses(section):
            # A string that never closed has swallowed the hands after it.
            yield from _cut(section.lines, mind_strings=False)
        else:
            yield section


def fields_of(section: Section) -> dict[str, Any]:
    require_few_lines(len(section.lines))
    return _toml_fields(section)


def _cut(lines: Iterable[FileLine], mind_strings: bool) -> Iterator[Section]:
    section, quotes, is_hand = Section(None, []), "", False
    for numbered in lines:
        line = numbered[1]
        if not quotes and "[" in line and (header := _HEADER.match(line)):
            # In a file of one hand, `[_notes]` is a table of the user's own fields.
            if not (section.name is None and is_hand and header[1].startswith("_")):
                if is_hand or section.name is not None:
                    yield section
                section, is_hand = Section(header[1].strip().strip("\"'"), []), False
        elif not line or (line[0] == "`" and line.startswith("```")):  # a chat program's fence
            continue
        elif mind_strings and ('"""' in line or "'''" in line):
            quotes = open_after(line, quotes)
            section.has_long_string |= bool(quotes)
        is_hand = is_hand or (section.name is None and bool(_FIELD.match(line)))
        if len(section.lines) <= MOST_LINES and section.characters <= MOST_CHARACTERS:
            section.lines.append(numbered)
            section.characters += len(line)
        if (
            quotes
            and max(len(section.lines) / MOST_LINES, section.characters / MOST_CHARACTERS) > 0.5
        ):
            quotes = ""
    if is_hand or section.name is not None:
        yield section


def _is_prose(lines: list[FileLine]) -> bool:
    return not any(sign in line for _, line in lines for sign in '=[]"')


def _parses(section: Section) -> bool:
    try:
        _toml_fields(section)
    except Refused:
        return False
    return True


def _toml_fields(section: Section) -> dict[str, Any]:
    body = section.body
    if section.characters > MOST_CHARACTERS:
        raise Refused("history_hand_too_large", most=MOST_CHARACTERS)
    try:
        return rtoml.loads("\n".join([line for _, line in body]))
    except ValueError as fault:
        found = _FAULT_LINE.search(str(fault))
        at = min(int(found[1]), len(body)) if found else len(body)
    number, line = body[at - 1]
    if at > 1 and body[at - 2][0] < number - 1 and _is_prose(body[at - 1 :]):
        # After a blank line: the title of the next of some joined files.
        return _toml_fields(Section(None, body[: at - 1]))
    raise Refused("phh_not_toml", line=number, text=excerpt(line))
