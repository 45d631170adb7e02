"""Reads Winamax's hands.

It puts no colon after a name, and lists seats that are not dealt in. It never hands a bet back:
what nobody called is won like the rest of the pot, whose total is given after the rake.
"""

import re
from collections.abc import Iterable, Iterator

from omaha.errors import Refused
from omaha.history.excerpts import excerpt
from omaha.history.formats.text import FileLine
from omaha.history.formats.transcript import reader as transcript
from omaha.history.formats.transcript.grammar import AMOUNT, CARDS, NUMBER, STREET, Dialect, Phrases
from omaha.history.formats.transcript.header import Header, currency_in
from omaha.history.formats.winamax import START
from omaha.history.hand_history import Outcome

# In a tournament, an ante comes before the blinds: `(25/100/200)`.
_GAME_AND_STAKES = re.compile(r"([^()]+) \(([^()]+/[^()]+)\)(?: [-–] .*)?")
_ALL_IN = "(?: and is all-in)?"
_OUT_OF_TURN = rf"{_ALL_IN} out of position{_ALL_IN}"

_BY_PLAYER = {
    "fold": " folds",
    "check": " checks",
    "call": rf" calls {AMOUNT}{_ALL_IN}",
    "raise": rf" (?:bets|raises (?:{NUMBER} )?to) {AMOUNT}{_ALL_IN}",
    "collect": rf" collected {AMOUNT} from (?:main pot|side pot \d+|pot) ?(?:\((?:HI|LO)\))?",
    "show": rf" shows {CARDS}(?: \(.*\))?",
    "muck": " mucks(?: hand)?",
    "ante": rf" posts ante {AMOUNT}{_ALL_IN}",
    "small_blind": rf" posts small blind {AMOUNT}{_ALL_IN}",
    "big_blind": rf" posts big blind {AMOUNT}{_ALL_IN}",
    "dead": rf" posts small blind {AMOUNT}{_OUT_OF_TURN}",
    "extra_blind": rf" posts big blind {AMOUNT}{_OUT_OF_TURN}",
    "straddle": rf" posts straddle {AMOUNT}{_ALL_IN}",
    "away": " denies (?:small|big) blind",
}
_BY_ROOM = {
    "street": STREET,
    "hole": rf"Dealt to (?P<name>.+) {CARDS}",
    "remark": r"\*\*\* (?:ANTE/BLINDS|PRE-FLOP|SHOW DOWN) \*\*\*",
    "added": rf"(?:Escape|Hold-up) to Pot ?: total {AMOUNT}",
}


def read(lines: Iterable[FileLine]) -> Iterator[Outcome]:
    return transcript.read(lines, _DIALECT)


def _header(start: re.Match[str]) -> Header:
    text = start.string[start.end() :]
    if not (found := _GAME_AND_STAKES.fullmatch(text)):
        raise Refused("history_bad_header")
    tournament = ""
    if re.match("Winamax Poker . Tournament", start[0]):
        # A hand's number begins with its table's, whose upper 32 bits are the tournament's.
        table = start[2].partition("-")[0]
        tournament = str(int(table or 0) >> 32 or table)
    currency = "" if tournament else currency_in(found[2])
    return Header(excerpt(found[1]), tournament, tuple(found[2].split("/")), currency)


_DIALECT = Dialect(
    "winamax",
    re.compile(START),
    _header,
    re.compile(r"Seat (\d{1,2}): (.+) \(([^()a-z]+?)(?:, [^()]*)?\)()()"),
    Phrases(_BY_PLAYER, before=" *?"),
    Phrases(_BY_ROOM),
    won=re.compile(rf"\bwon ({NUMBER})(?= [a-z]|$)"),
    lists_idle_seats=True,
    returns_uncalled=False,
)
