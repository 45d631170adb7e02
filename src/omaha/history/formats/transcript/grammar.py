"""Tells what each line of a hand is.

A name may hold anything, a colon or a poker word included, and chat may look like a move. So a
line is a player's only if it starts with a seated name and all the rest of it is one of the room's
own phrases.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from omaha.cards import Cards, read_cards
from omaha.history.amounts import read_amount
from omaha.history.formats.record import Step
from omaha.history.formats.text import FileLine
from omaha.history.formats.transcript.header import Header
from omaha.history.hand_history import Origin

DEALT_TO = "Dealt to "
SUMMARY = "*** SUMMARY ***"
SUMMARY_LINES = ("Seat ", "Total pot", "Board", "FIRST Board", "SECOND Board", "THIRD Board")
TABLE = re.compile(r"Table(?: ID|:)? ['‘’](.*)['’].*Seat #(\d{1,2}) is the button")
CHAT = re.compile(r' said, ".*"$')
RUNS = ("FIRST ", "SECOND ", "THIRD ")

# For a dialect's phrases. A group named `charge` is an amount that the player pays.
NUMBER = r"[^\s\d]{0,4} ?\d[^a-z]*?"
AMOUNT = rf"(?P<amount>{NUMBER})"
CARDS = r"\[(?P<cards>[^\]]*)\]"
STREET = (
    rf"\*\*\* (?P<run>{'|'.join(RUNS)})?(?:FLOP|TURN|RIVER) \*\*\* (?P<cards>(?:\[[^\]]*\] ?)+)"
    r"(?:\{Rake:[^{}]*\})?"
)

_LIKE_A_MOVE = re.compile(
    r":? (?:folds|checks|calls|bets|raises|posts|shows)\b| collected .* pot| cashed out| pays a "
)
# What has a number in it, and moves no chip of this hand.
_TABLE_TALK = re.compile(
    r" (?:joins the table|leaves the table|is (?:dis)?connected|has (?:timed out|returned)"
    r"|is sitting out|sits out|will be allowed|was removed|finished the tournament"
    r"|wins (?:the tournament|an? .*(?:ticket|entry|seat))|re-buys|takes the add-on"
    r"|for (?:eliminating|splitting the elimination)|has \d+ seconds|has requested TIME)\b"
)
_DIGIT = re.compile(r"\d")
_MONEY = re.compile(r"[$€£₹¥] ?\d|\d ?[$€£₹¥]|^(?:Uncalled|\*\*\* FOURTH)|(?i: to pot\b.*\d)")

# The kind of a step or of a forced bet, the name if the phrase has it, and the rest of a `Step`.
_Meaning = tuple[Any, str, int, Cards, str, int]


class Phrases:
    """Patterns by the kind of `Step` or forced bet that they tell. The first that fits counts."""

    def __init__(self, patterns: Mapping[str, str], before: str = "") -> None:
        self._each = [(kind, re.compile(f"{before}(?:{it})")) for kind, it in patterns.items()]
        self.meaning = lru_cache(maxsize=8192)(self._meaning)  # most phrases are repeats

    def fits(self, text: str) -> bool:
        return any(pattern.fullmatch(text) for _, pattern in self._each)

    def _meaning(self, text: str, places: int) -> _Meaning | None:
        for kind, pattern in self._each:
            if found := pattern.fullmatch(text):
                if not found.lastindex:
                    return kind, "", 0, (), "", 0
                part = found.groupdict("").get
                amount = read_amount(it, places) if (it := part("amount") or part("charge")) else 0
                return (
                    kind,
                    part("name", "").strip(),
                    -amount if part("charge") else amount,
                    cards_in(it) if (it := part("cards")) else (),
                    part("other", "").strip(),
                    RUNS.index(it) if (it := part("run")) else 0,
                )
        return None


@dataclass(frozen=True)
class Dialect:
    """One room's words."""

    origin: Origin
    start: re.Pattern[str]  # of the first line: the room's name, and the hand's number
    header: Callable[[re.Match[str]], Header]
    seat: re.Pattern[str]  # its number, the name, the stack, "sitting out" and "out of hand"
    by_player: Phrases  # what follows a name
    by_room: Phrases
    won: re.Pattern[str]  # an amount in a seat's line of the summary
    room: str = ""  # if not the name in the first line
    lists_idle_seats: bool = False  # a seat that does nothing was not dealt in
    returns_uncalled: bool = True  # if not, an uncalled bet is part of the pot


def cards_in(text: str) -> Cards:
    """Closed up, as in `2c3d7hTs`, they are read the quickest."""
    closed_up = text.replace(" ", "").replace("[", "").replace("]", "")
    return read_cards(closed_up if text.isascii() else text)


class LineParser:
    """For the lines of one hand, whose players have these names."""

    def __init__(self, names: set[str], dialect: Dialect, places: int) -> None:
        self.names, self.dialect, self.places = names, dialect, places
        self._lengths = sorted(set(map(len, names)), reverse=True)  # "Omar 2" before "Omar"

    def parse(self, line: FileLine) -> Step | None:
        """What the line says about the hand, or None if it is chat or table talk."""
        text, names, speaker = line[1], self.names, ""
        for length in self._lengths:
            if (name := text[:length]) in names:
                if said := self.dialect.by_player.meaning(text[length:], self.places):
                    return Step(line, said[0], name, said[2], said[3], said[4])
                speaker = speaker or name
        if text.removeprefix(DEALT_TO) in names:  # with no cards
            return None
        if said := self.dialect.by_room.meaning(text, self.places):
            return None if said[0] == "remark" else Step(line, *said)
        return _unknown_line(line, speaker, self.dialect)


def _unknown_line(line: FileLine, speaker: str, dialect: Dialect) -> Step | None:
    """A step that refuses the hand, if a line that is none of the room's phrases may move chips."""
    text = line[1]
    if CHAT.search(text):
        return None
    if speaker and _LIKE_A_MOVE.match(text, len(speaker)):
        return Step(line, "unknown", speaker)
    # The move of someone with no seat must not pass for table talk: it may be a payout.
    for at in _LIKE_A_MOVE.finditer(text):
        if dialect.by_player.fits(text[at.start() :]):
            return Step(line, "hole", text[: at.start()])  # which is refused for its name
    if _TABLE_TALK.search(text) or dialect.seat.fullmatch(text):
        return None
    # Whatever else has an amount in it may move chips, and must not be passed over.
    rest = text[len(speaker) :]
    if speaker and rest.startswith((":", " ")) and _DIGIT.search(rest):
        return Step(line, "unknown", speaker)
    return Step(line, "unknown") if _MONEY.search(rest) else None
