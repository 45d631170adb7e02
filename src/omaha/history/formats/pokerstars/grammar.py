"""Tells what each line of a PokerStars hand is.

A name may hold anything, a colon or a poker word included, and chat may look like a move. So a
line is a player's only if it starts with a seated name and all the rest of it is one of the room's
own phrases.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from omaha.history.formats.limits import LONGEST_MOVE, MOST_LINES
from omaha.history.formats.pokerstars.header import START
from omaha.history.formats.text import Line

TABLE = re.compile(r"Table '(.*)'.*Seat #(\d{1,2}) is the button")
SEAT = re.compile(
    r"Seat (\d{1,2}): (.+) \(([^()]+?) in chips(?:, [^()]*)?\)( is sitting out)?( out of hand.*)?",
    re.IGNORECASE,
)
SUMMARY = "*** SUMMARY ***"

_AMOUNT = r"[^\s\d]{0,4} ?\d[^a-z]*?"
_NOTE = r"(?: +[(\[][A-Za-z][A-Za-z -]*[)\]])?"  # such as "(disconnect)"
_END = rf"(?: and is all[- ]in| and has reached the (?:\S+ )?cap)?{_NOTE}"
_BY_PLAYER = {
    "fold": rf": folds(?: \[(\w\w\w?(?: [^\]]*)?)\])?{_NOTE}",
    "check": rf": checks{_NOTE}",
    "call": rf": calls ({_AMOUNT}){_END}",
    "raise": rf": (?:bets|raises (?:{_AMOUNT} )?to) ({_AMOUNT}){_END}",
    "post": rf": (?:posts (?:the |an? )?|(?=straddle))"
    rf"(small blind|big blind|small & big blinds|ante|straddle) ({_AMOUNT}){_END}",
    "show": r": shows \[([^\]]*)\](?: \(.*\))?",
    "muck": r": mucks hand",
    "collect": rf" collected ({_AMOUNT}) from (?:the )?(?:main |side )?pot(?:-\d+)?",
    "cash_out": rf" cashed out the hand for ({_AMOUNT})(?: \| Cash Out Fee .*)?",
    "bounty": rf" pays a bounty of ({_AMOUNT}) to (.+)",
    "away": r":? (?:sits out|is sitting out|will be allowed to play after the button"
    r"|leaves the table|was removed from the table[a-z ]*)",
}
_BY_ROOM = {
    "street": r"\*\*\* (FIRST |SECOND )?(?:FLOP|TURN|RIVER) \*\*\* ((?:\[[^\]]*\] ?)+)",
    "hole": r"Dealt to (.+) \[([^\]]*)\]",
    "dealt": r"Dealt to (.+)",
    "return": r"Uncalled bet \(([^()]*)\) returned to (.+)",
}
# A name is known without the spaces at its ends, since lines lose theirs.
_PLAYER_PHRASES = [(kind, re.compile(" *?" + pattern)) for kind, pattern in _BY_PLAYER.items()]
_ROOM_PHRASES = [(kind, re.compile(pattern)) for kind, pattern in _BY_ROOM.items()]
_LIKE_A_MOVE = re.compile(
    r": (?:folds|checks|calls|bets|raises|posts|shows)\b| collected .* pot| cashed out| pays a "
)
# What has a number in it, and moves no chip of this hand.
_TABLE_TALK = re.compile(
    r" (?:joins the table|leaves the table|is (?:dis)?connected|has (?:timed out|returned)"
    r"|is sitting out|sits out|will be allowed|was removed|finished the tournament"
    r"|wins (?:the tournament|an? .*(?:ticket|entry|seat))|for eliminating|re-buys|takes the add-on"
    r"|has \d+ seconds|has requested TIME)\b"
)
_DIGIT = re.compile(r"\d")
_MONEY = re.compile(r"[$€£₹¥] ?\d|\d ?[$€£₹¥]|^(?:Uncalled|\*\*\* THIRD)")
_CHAT = re.compile(r' said, ".*"$')
_STAKES_OR_DATE = re.compile(r"\d/")


class Said(NamedTuple):
    line: Line
    kind: str
    name: str
    parts: tuple[str, ...]


def hands(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines of each hand, without blank ones. A hand may have lost its first lines."""
    hand: list[Line] = []
    summed_up, after_blank = False, True
    for number, line in lines:
        text = line.strip()
        if text and len(text) <= LONGEST_MOVE:
            if _is_header(text, after_blank) or (summed_up and TABLE.fullmatch(text)):
                yield from _if_a_hand(hand)
                hand, summed_up = [], False
            summed_up = summed_up or text == SUMMARY
            if len(hand) <= MOST_LINES:
                hand.append((number, text))
        after_blank = not text
    yield from _if_a_hand(hand)


def understand(line: Line, longest_first: Sequence[str]) -> Said | None:
    """What the line says about the hand, or None if it is chat or table talk."""
    text = line[1]
    for name in longest_first:
        if text.startswith(name):
            for kind, phrase in _PLAYER_PHRASES:
                if found := phrase.fullmatch(text, len(name)):
                    return Said(line, kind, name, found.groups(""))
    for kind, phrase in _ROOM_PHRASES:
        if found := phrase.fullmatch(text):
            return Said(line, kind, "", found.groups(""))
    if _CHAT.search(text):
        return None
    speaker = next((name for name in longest_first if text.startswith(name)), "")
    if speaker and _LIKE_A_MOVE.match(text, len(speaker)):
        return Said(line, "unknown", speaker, ())
    # The move of someone with no seat must not pass for table talk: it may be a payout.
    for at in _LIKE_A_MOVE.finditer(text):
        if any(phrase.fullmatch(text, at.start()) for _, phrase in _PLAYER_PHRASES):
            return Said(line, "stranger", text[: at.start()], ())
    if _TABLE_TALK.search(text) or SEAT.fullmatch(text):
        return None
    # Whatever else has an amount in it may move chips, and must not be passed over.
    rest = text[len(speaker) :]
    if speaker and rest.startswith((":", " ")) and _DIGIT.search(rest):
        return Said(line, "unknown", speaker, ())
    return Said(line, "unknown", "", ()) if _MONEY.search(rest) else None


def _is_header(text: str, after_blank: bool) -> bool:
    if "#" not in text or not START.match(text) or _CHAT.search(text):
        return False
    return after_blank or bool(_STAKES_OR_DATE.search(text))


def _if_a_hand(lines: list[Line]) -> Iterator[list[Line]]:
    """Whatever stands above the first hand is a title, unless it is the end of a hand."""
    if lines and (START.match(lines[0][1]) or any(text == SUMMARY for _, text in lines)):
        yield lines
