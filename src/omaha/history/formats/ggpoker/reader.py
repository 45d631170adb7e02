"""Reads GGPoker's hands: PokerStars text, with first lines and a cash-out of its own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from omaha.errors import Refused
from omaha.history.excerpts import excerpt
from omaha.history.formats.pokerstars import reader as pokerstars
from omaha.history.formats.text import FileLine
from omaha.history.formats.transcript import reader as transcript
from omaha.history.formats.transcript.grammar import AMOUNT, NUMBER, Phrases
from omaha.history.formats.transcript.header import Header, currency_in
from omaha.history.hand_history import Outcome

# The blinds come first. An ante or a straddle may follow: `($2/$5/$10)`, `(100/200(25))`.
# Short deck has an ante alone.
_STAKES = r"\(([^()/]*\d[^()/]*+)(?:/([^()/]*?\d)(?![\d.,]*\d).*?)?\)+"
_CASH = re.compile(rf"(.+?) ?{_STAKES}")
_TOURNAMENT = re.compile(rf"Tournament #(\d+), (.+) [-–] Level ?\w+ ?{_STAKES}")
# A tournament's name runs straight into its game, and may speak of games itself.
_GAME = re.compile(
    r"(?:(?:\d Card )?Omaha(?:-?\d)?(?: Hi/Lo)?|[PN]LO(?:-?\d)?|(?:6\+ )?Hold'em|Short ?Deck)"
    r"(?: No Limit| Pot Limit| Limit| \(NL postflop\))?$"
)

# The player collects the pot as usual, and then the room evens it out to the agreed amount.
_CASH_OUT = {
    "will_cash_out": ": Chooses to EV Cashout",
    "cash_out_balance": rf": (?:Receives Cashout \({AMOUNT}\)"
    rf"|Pays Cashout Risk \((?P<charge>{NUMBER})\))",
}


def read(lines: Iterable[FileLine]) -> Iterator[Outcome]:
    return transcript.read(lines, _DIALECT)


def _header(start: re.Match[str]) -> Header:
    text = start.string[start.end() :]
    return _game_and_stakes(text[: text.rfind(")") + 1])


@lru_cache(maxsize=256)  # they are the same in hand after hand
def _game_and_stakes(text: str) -> Header:
    number = currency = ""
    if (found := _TOURNAMENT.fullmatch(text)) and (named := _GAME.search(found[2])):
        number, game = found[1], named[0]
    elif not text.startswith("Tournament") and (found := _CASH.fullmatch(text)):
        game, currency = found[1], currency_in(text[found.end(1) :])
    else:
        raise Refused("history_bad_header")
    # Such a game is pot-limit before the flop, and no-limit allows every move of that too.
    game = game.replace("(NL postflop)", "No Limit")
    stakes = found.groups()[-2:] if all(found.groups()) else ()
    return Header(excerpt(game), number, stakes, currency)


_DIALECT = replace(
    pokerstars.DIALECT,
    origin="ggpoker",
    room="GGPoker",
    start=re.compile(r"(Poker) Hand #(\w+):\s*"),
    header=_header,
    by_player=Phrases(pokerstars.BY_PLAYER | _CASH_OUT, before=" *?"),
)
