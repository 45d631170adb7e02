"""Bytes to numbered lines, however the file was saved.

A byte-order mark, or the zero bytes of UTF-16, settle the encoding. Anything else is read as UTF-8,
and the bytes that are not valid UTF-8 as a Windows code page: rooms have written files that mix
the two. Only names can be misread that way, and a name is misread alike on every line.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import Protocol

from omaha.errors import Refused

Line = tuple[int, str]

LONGEST_LINE = 200_000
MOST_LINES = 5_000  # in one hand
_BLOCK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"%PDF", b"Rar!", b"7z\xbc\xaf")
_MOST_RETURNS = 3  # each careless conversion of CRLF adds one; with no bound, a run is quadratic
_BREAK = re.compile(rf"\r{{0,{_MOST_RETURNS}}}\n|\r")
_NOT_UTF8 = re.compile("[\udc80-\udcff]+")
_ARABIC_WORD = re.compile("[\u0621-\u0652]{2,}")
_WESTERN = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(256)}
# What the first bytes of a suit, a currency sign, an accent, an Arabic letter or a lost sign become
# when a program opens UTF-8 as Windows-1252 or Latin-1 and saves it again.
_TAIL = f"[{''.join(chr(sign) for sign, byte in _WESTERN.items() if 0x80 <= byte < 0xC0)}\x80-\x9f]"
_GARBLED = re.compile(f"â[™‚€\x80-\x9f]|ï»¿|ï¿½|[ÂÃØÙ]{_TAIL}")
_GARBLED_RUN = re.compile(f"(?:[Â-ß]{_TAIL}|[à-ï]{_TAIL}{{2}}|ð{_TAIL}{{3}})+")
# A file that starts with a byte-order mark, joined to one that has no last line break.
_NEXT_FILE = re.compile(
    r'(?<=.)\ufeff(?=Poker ?Stars[^"\ufeff]*$|\[[^\]\ufeff]*\]\s*$|variant\s*=|"?entry\W+at\b)'
)
# Web pages and chat programs leave these in pasted text.
_UNSEEN = str.maketrans("\xa0\u202f", "  ", "\ufeff\x00\x1a\u200b\u200e\u200f")


class Source(Protocol):
    def read(self, size: int, /) -> bytes: ...


def lines(source: Source) -> Iterator[Line]:
    """Each line with its number, from 1. Only one block of the file is held at a time."""
    block = source.read(_BLOCK)
    if block.startswith(_PACKED):
        raise Refused("history_packed")
    encoding = _encoding(block)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    number, rest = 0, ""
    while True:
        text = rest + decoder.decode(block, final=not block)
        # A carriage return at the end of a block may be the first half of a line break.
        cut = max(len(text.rstrip("\r")), len(text) - _MOST_RETURNS) if block else len(text)
        *whole, rest = _BREAK.split(text[:cut]) if "\r" in text else text.split("\n")
        rest += text[cut:]
        if not block and rest:
            whole.append(rest)
        for line in whole:
            number += 1
            if line.isascii() and line.isprintable():
                yield number, line
            else:
                for part in _mended(line):
                    yield number, part
        if not block:
            return
        if len(rest) > LONGEST_LINE:
            if not number:
                raise Refused("history_unknown_format")
            rest = rest[:LONGEST_LINE] + rest[-1]  # that hand is lost, and no other
        block = source.read(_BLOCK)


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[:1000:2].count(0), start[1:1000:2].count(0)
    if max(even, odd) > len(start[:1000]) // 4 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _mended(line: str) -> list[str]:
    if not line.isprintable():
        line = _NOT_UTF8.sub(_from_code_page, line)
    if _GARBLED.search(line):
        line = _GARBLED_RUN.sub(_ungarbled, line)
    if line.isprintable():
        return [unicodedata.normalize("NFC", line)]
    parts = _NEXT_FILE.split(line)
    return [unicodedata.normalize("NFC", part.translate(_UNSEEN)) for part in parts]


def _from_code_page(run: re.Match[str]) -> str:
    raw = run[0].encode("utf-8", "surrogateescape")
    before, after = run.string[: run.start()][-1:], run.string[run.end() : run.end() + 1]
    arabic = raw.decode("cp1256")
    if _ARABIC_WORD.fullmatch(arabic) and not (before.isalpha() or after.isalpha()):
        return arabic
    return raw.decode("cp1252", "replace")


def _ungarbled(run: re.Match[str]) -> str:
    """Run by run, so that a name comes out alike whatever else is on its line."""
    if not _GARBLED.search(run[0]):
        return run[0]
    try:
        return run[0].translate(_WESTERN).encode("latin-1").decode("utf-8")
    except UnicodeError:
        return run[0]
