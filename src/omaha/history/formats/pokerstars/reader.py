"""Reads PokerStars hand histories, in English.

Trackers write other rooms' hands in this form too, and so do we. So it has a few phrases that
PokerStars never uses: GGPoker's for a missed blind, a cash drop and insurance.
"""

import re
from collections.abc import Iterable, Iterator

from omaha.history.formats.pokerstars import START
from omaha.history.formats.pokerstars.header import read_header
from omaha.history.formats.text import FileLine
from omaha.history.formats.transcript import reader as transcript
from omaha.history.formats.transcript.grammar import AMOUNT, CARDS, NUMBER, STREET, Dialect, Phrases
from omaha.history.hand_history import Outcome

_NOTE = r"(?: +[(\[][A-Za-z][A-Za-z -]*[)\]])?"  # such as "(disconnect)"
_END = rf"(?: and is all[- ]in)?{_NOTE}"
_POSTS = r": posts (?:the |an? )?"

BY_PLAYER = {
    "fold": rf": folds(?: \[(?P<cards>\w\w\w?(?: [^\]]*)?)\])?{_NOTE}",
    "check": rf": checks{_NOTE}",
    "call": rf": calls {AMOUNT}{_END}",
    "raise": rf": (?:bets|raises (?:{NUMBER} )?to) {AMOUNT}{_END}",
    "collect": rf" collected {AMOUNT} from (?:the )?(?:main |side )?pot(?:-\d+)?",
    "show": rf": shows {CARDS}(?: \(.*\))?",
    "muck": r": mucks hand",
    "ante": rf"{_POSTS}ante {AMOUNT}{_END}",
    "small_blind": rf"{_POSTS}small blind {AMOUNT}{_END}",
    "big_blind": rf"{_POSTS}big blind {AMOUNT}{_END}",
    "both_blinds": rf"{_POSTS}small & big blinds {AMOUNT}{_END}",
    "dead": rf"{_POSTS}missed blind {AMOUNT}{_END}",
    "straddle": rf"(?:{_POSTS}|: )straddle {AMOUNT}{_END}",
    "cap": rf': (?:calls|bets|raises|posts) [^"]* and has reached the (?:\S+ )?cap{_NOTE}',
    "cash_out": rf" cashed out the hand for {AMOUNT}(?: \| Cash Out Fee .*)?",
    "adjust": rf": (?:pay premium of all-in insurance \((?P<charge>{NUMBER})\)"
    rf"|get (?:\w+ )?compensation of all-in insurance \({AMOUNT}\))",
    "bounty": rf" pays a bounty of {AMOUNT} to (?P<other>.+)",
    "away": r":? (?:sits out|is sitting out|will be allowed to play after the button"
    r"|leaves the table|was removed from the table[a-z ]*)",
    "remark": r": (?:doesn't show hand|get an all-in insurance \(.*\))",
}
BY_ROOM = {
    "street": STREET,
    "hole": rf"Dealt to (?P<name>.+) {CARDS}",
    "return": r"Uncalled bet \((?P<amount>[^()]*)\) returned to (?P<name>.+)",
    "remark": r"\*\*\* (?:HOLE CARDS|(?:\w+ )?SHOW ?DOWN) \*\*\*|Dealt to .+",
    "added": rf"Cash Drop to Pot ?: total {AMOUNT}",
}

DIALECT = Dialect(
    "pokerstars",
    re.compile(START),
    read_header,
    re.compile(
        r"Seat (\d{1,2}): (.+) \(([^()]+?) [Ii]n [Cc]hips(?:, [^()]*)?\)"
        r"(?i:( is sitting out)?( out of hand.*)?(?: - [a-z ]+)?)"
    ),
    # A name is known without the spaces at its ends, since lines lose theirs.
    Phrases(BY_PLAYER, before=" *?"),
    Phrases(BY_ROOM),
    won=re.compile(r"(?:won|collected) \(([^()]*)\)"),
)


def read(lines: Iterable[FileLine]) -> Iterator[Outcome]:
    return transcript.read(lines, DIALECT)
