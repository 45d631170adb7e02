"""Bytes to numbered lines, however the file was saved.

Bytes that are not valid UTF-8 are read in a Windows code page, since rooms have written files that
mix the two. A wrong guess at the page misspells a name alike on every line, and moves no chip.
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Protocol

from omaha.errors import Refused
from omaha.history.formats.limits import MOST_CHARACTERS

Line = tuple[int, str]

_BLOCK = 1 << 16
_CODE_PAGES = ["cp1252", "cp1256"]
_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"%PDF", b"Rar!", b"7z\xbc\xaf")
_MOST_RETURNS = 3  # each careless conversion of CRLF adds one; with no bound, a run is quadratic
_BREAK = re.compile(rf"\r{{0,{_MOST_RETURNS}}}\n|\r")
_NOT_UTF8 = re.compile("[\udc80-\udcff]+")
# A file that starts with a byte-order mark, joined to one that has no last line break.
_NEXT_FILE = re.compile(
    r'(?<=.)\ufeff(?=Poker ?Stars[^"\ufeff]*$|\[[^\]\ufeff]*\]\s*$|variant\s*=|"?entry\W+at\b)'
)
_GARBLED_MARK = codecs.BOM_UTF8.decode("cp1252")
# Web pages and chat programs leave these in pasted text.
_UNSEEN = str.maketrans("\xa0\u202f", "  ", "\ufeff\x00\x1a\u200b\u200e\u200f")


class Source(Protocol):
    def read(self, size: int, /) -> bytes: ...


def lines(source: Source) -> Iterator[Line]:
    """Each line with its number, from 1. Only one block of the file is held at a time."""
    block = source.read(_BLOCK)
    if block.startswith(_PACKED):
        raise Refused("history_packed")
    encoding = json.detect_encoding(block)  # which form of Unicode
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    decoder, page = codecs.getincrementaldecoder(encoding)(errors), ""
    number, rest = 0, ""
    while True:
        text = decoder.decode(block, final=not block)
        if not text.isascii() and _NOT_UTF8.search(text):
            page = page or _code_page(text)
            text = _in_code_page(text, page)
        text = rest + text
        # A carriage return at the end of a block may be the first half of a line break.
        cut = max(len(text.rstrip("\r")), len(text) - _MOST_RETURNS) if block else len(text)
        *whole, rest = _BREAK.split(text[:cut]) if "\r" in text else text.split("\n")
        rest += text[cut:]
        if not block and rest:
            whole.append(rest)
        for line in whole:
            number += 1
            if line.isprintable() and not line.startswith(_GARBLED_MARK):
                yield number, line
            else:
                for part in _NEXT_FILE.split(line.removeprefix(_GARBLED_MARK)):
                    yield number, part.translate(_UNSEEN)
        if not block:
            return
        if len(rest) > MOST_CHARACTERS:
            if not number:
                raise Refused("history_unknown_format")
            rest = rest[:MOST_CHARACTERS] + rest[-1]  # that hand is lost, and no other
        block = source.read(_BLOCK)


def _code_page(text: str) -> str:
    """UTF-8 is no candidate: offered it, the library takes good UTF-8 with a euro for cp1252."""
    from charset_normalizer import from_bytes  # slow to load, and few files need it

    words = " ".join(dict.fromkeys(filter(_NOT_UTF8.search, text.split())))
    best = from_bytes(_as_bytes(words), cp_isolation=_CODE_PAGES, threshold=100).best()
    return best.encoding if best else _CODE_PAGES[0]


def _in_code_page(text: str, page: str) -> str:
    return _NOT_UTF8.sub(lambda run: _as_bytes(run[0]).decode(page, "replace"), text)


def _as_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")
