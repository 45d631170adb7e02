"""Names, pictures and chat: what is accepted, and when two names look the same."""

import unicodedata
from functools import lru_cache
from operator import eq
from typing import Literal

from omaha.errors import Refused

MAX_NAME = 20
MAX_CHAT = 200

Picture = Literal[
    "falcon", "fennec", "camel", "cat", "owl", "lion",
    "fish", "palm", "coffee", "lantern", "moon", "sail",
]  # fmt: skip

# Arabic names from the night sky, in both scripts.
BOT_NAMES = {
    "Suhail": "سهيل",
    "Thuraya": "ثريا",
    "Shihab": "شهاب",
    "Farqad": "فرقد",
    "Jawza": "جوزاء",
    "Simak": "سماك",
    "Suha": "سها",
    "Mirzam": "مرزم",
    "Zubana": "زبانى",
    "Shaula": "شولة",
}

_MOST_MARKS = 3  # on one letter; more would spill over the lines around it
_JOINERS = "\u200c\u200d"  # needed by Persian and by emoji
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that draw nothing
_LOOSE_LETTERS = str.maketrans({"ة": "ه", "ى": "ي", "ـ": None})


def clean_name(typed: str, most: int = MAX_NAME) -> str:
    name = _one_line(typed, most, "name_too_long")
    if not any(sign.isalnum() for sign in _bare(name)):
        raise Refused("name_missing")
    return name


def clean_chat(typed: str) -> str:
    text = _one_line(typed, MAX_CHAT, "chat_too_long")
    if not text.strip(_JOINERS):
        raise Refused("chat_empty")
    return text


def look_alike(name: str, other: str) -> bool:
    return any(map(eq, _outlines(name), _outlines(other)))


def _one_line(typed: str, most: int, too_long: str) -> str:
    """Without line breaks, direction marks, other invisible signs or towers of accents."""
    if len(typed) > 4 * most:
        raise Refused(too_long, most=most)
    kept, marks = [], 0
    for sign in unicodedata.normalize("NFC", typed):
        category = unicodedata.category(sign)
        marks = marks + 1 if category[0] == "M" else 0
        if sign.isspace() or sign in _BLANKS:
            kept.append(" ")
        elif sign in _JOINERS or (
            category not in ("Cc", "Cf", "Cs", "Co") and marks <= _MOST_MARKS
        ):
            kept.append(sign)
    text = " ".join("".join(kept).split())
    if len(text) > most:
        raise Refused(too_long, most=most)
    return text


def _bare(text: str) -> str:
    signs = unicodedata.normalize("NFKD", text).translate(_LOOSE_LETTERS)
    return "".join(sign for sign in signs if unicodedata.category(sign)[0] not in "MZC")


# A newcomer's name is held against every name in the ledger, while other tables wait.
@lru_cache(maxsize=4096)
def _outlines(name: str) -> tuple[str, str]:
    # Case is dropped both before and after, since `I` passes for `l` and also for `i`.
    return _outline(name), _outline(name.casefold())


def _outline(name: str) -> str:
    """The name with each sign replaced by the one that Unicode says it passes for."""
    once = _bare("".join(map(_prototype, _bare(name)))).casefold()
    return "".join(map(_prototype, once))


@lru_cache(maxsize=4096)
def _prototype(sign: str) -> str:
    from confusable_homoglyphs.confusables import confusables_data

    def twins(of: str) -> list[str]:
        # The data wraps right-to-left signs in direction marks.
        found = confusables_data.get(of) or confusables_data.get(f"\u200e{of}\u200e", ())
        return [twin["c"].strip("\u200e") for twin in found]

    # A prototype lists all its twins; each of them lists only the prototype.
    match twins(sign):
        case [twin] if len(twins(twin)) > 1 or twin < sign:
            return twin
    return sign
