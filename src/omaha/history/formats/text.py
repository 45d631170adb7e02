"""Bytes to numbered lines."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO, Protocol

from omaha.errors import Refused
from omaha.history.formats.limits import MOST_CHARACTERS

FileLine = tuple[int, str]  # its number and its text

_BLOCK = 1 << 16
_SAMPLE = 1 << 14
_WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_UNICODE = ["utf-8", "utf-8-sig", *_WIDE]
_CODE_PAGES = ["cp1252", "cp1256"]  # Windows in English and French, and in Arabic
_IN_ZIP_FILES = ["utf-8", "cp850", "cp720"]  # macOS; and Windows, which uses those of DOS there
_ASCII_LINE = re.compile(rb"[ -~]{24}")
_ASCII_WORDS = re.compile(rb"(?<!\S)(?:[!-~]++\s++)++")
# A file that starts with a byte-order mark, joined to one that has no last line break.
_NEXT_FILE = re.compile(
    r'(?<=.)\ufeff(?=Poker ?Stars[^"\ufeff]*$|\[[^\]\ufeff]*\]\s*$|variant\s*=|"?entry\W+at\b)'
)
_GARBLED_MARKS = [codecs.BOM_UTF8.decode(page) for page in _CODE_PAGES]
# Web pages and chat programs leave these in pasted text.
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\ufeff\x00\x1a\u200b\u200e\u200f")


class Source(Protocol):
    def read(self, size: int, /) -> bytes: ...


def encoding_of(source: IO[bytes]) -> str:
    """The encoding of a whole file, which is read to its end and rewound.

    It is judged by the words that are not ASCII: the room's English would outvote a short name.
    """
    sample, has_ascii_line = b"", False
    while block := source.read(_BLOCK):
        has_ascii_line = has_ascii_line or bool(_ASCII_LINE.search(block))
        if len(sample) < _SAMPLE and (not block.isascii() or b"\0" in block):
            sample += _ASCII_WORDS.sub(b"", block)
    source.seek(0)
    encoding = _detect(sample, _UNICODE + _CODE_PAGES)
    if has_ascii_line and encoding.lower() in _WIDE:  # either half would be noise as the other
        raise Refused("history_mixed_encodings")
    return encoding


def encoding_of_names(names: bytes) -> str:
    """The encoding of the names in a zip file that does not state one."""
    return _detect(b"" if names.isascii() else names, _IN_ZIP_FILES)


def _detect(sample: bytes, candidates: list[str]) -> str:
    if not sample:
        return "utf-8"
    import chardet  # slow to load, and a file in ASCII does not need it

    return chardet.detect(sample, include_encodings=candidates)["encoding"] or "utf-8"


def is_unicode(encoding: str) -> bool:
    return encoding.lower() in _UNICODE


def lines(source: Source, encoding: str) -> Iterator[FileLine]:
    """Each line with its number, from 1. A very long one comes in pieces of one number."""
    decoder = io.IncrementalNewlineDecoder(
        codecs.getincrementaldecoder(encoding)("replace"), translate=True
    )
    number, rest, more = 1, "", True
    while more:
        more = bool(block := source.read(_BLOCK))
        text = rest + decoder.decode(block, final=not more)
        for mark in _GARBLED_MARKS:
            text = text.replace(mark, "\ufeff")
        *whole, rest = text.split("\n")
        count = len(whole)
        if rest and (not more or len(rest) > MOST_CHARACTERS):
            whole.append(rest)
            rest = ""
        if any(chr(sign) in text for sign in _INVISIBLE):
            for at, line in enumerate(whole, number):
                yield from ((at, part.translate(_INVISIBLE)) for part in _NEXT_FILE.split(line))
        else:
            yield from enumerate(whole, number)
        number += count
