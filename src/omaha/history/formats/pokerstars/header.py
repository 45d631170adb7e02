"""The first line of a PokerStars hand, which has taken many forms over the years."""

import re
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo

from msgspec import Struct

from omaha.errors import Refused
from omaha.history.amounts import CURRENCY_SIGNS
from omaha.history.excerpts import excerpt

# Other rooms and converters write the same text under their own names.
START = re.compile(
    r"(?:Poker ?Stars[\w .]{0,30}?|[\w .'-]{1,40}?(?= \w{4} #\w++:[^(]*+\([^/]*+/))"
    r" (?:Hand|Game) #(\w+):?\s*",
    re.IGNORECASE,
)
NO_DATE = datetime(1970, 1, 1, 12, tzinfo=UTC)  # what we write where a hand has none

_CLUB = re.compile(r"\{.*\}\s*")
_TOURNAMENT = re.compile(
    r"(?:\w+ )?Tournament #(\d+),\s+(?:Freeroll|[^A-Za-z]+ (?:[A-Z]{3}|SC)|\S*\d\S*)?\s*"
)
_MIXED_GAME = re.compile(r"[^(]*\(([^(),]* Limit)[,)]")
_GAME = re.compile(r"(.*?)(?: ?\((?!8 or)| - |$)")
_NO_NAME = re.compile(r"Omaha (?:Pot|No) Limit.*\d|[^\w\s'’/+-].*Omaha|Omaha.*[^\w\s'’/+()-]")
_STAKES = re.compile(
    r"\((?:[^()]*Limit, )?([^()/]*\d[^()/]*)/([^()/]*?\d)(?![\d.,' ]*\d)([^()]*)\)"
)
_CODE = re.compile(r"\b[A-Z]{3}\b")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d):(\d\d) ?\(?([A-Z]*)")


class Header(Struct, frozen=True):
    game: str
    tournament: str
    stakes: tuple[str, str] | None
    currency: str
    at: datetime | None


def read_header(text: str) -> Header:
    """Read what follows the hand's number."""
    if club := _CLUB.match(text):
        text = text[club.end() :]
    if tournament := _TOURNAMENT.match(text):
        text = text[tournament.end() :]
    game = _MIXED_GAME.match(text) or _GAME.match(text)
    stakes = _STAKES.search(text)
    if not game or not game[1].strip() or not (stakes or _TIME.search(text)):
        raise Refused("history_bad_header")
    if _NO_NAME.search(game[1]):  # damage, which must not pass for another game
        raise Refused("history_bad_header")
    return Header(
        excerpt(" ".join(game[1].split())),
        tournament[1] if tournament else "",
        (stakes[1], stakes[2]) if stakes else None,
        _currency(stakes[0]) if stakes and not tournament else "",
        _time(text),
    )


def eastern() -> tzinfo:
    return ZoneInfo("America/New_York")


def _currency(stakes: str) -> str:
    if code := _CODE.search(stakes):
        return code[0]
    return next((code for code, sign in CURRENCY_SIGNS.items() if sign in stakes), "")


def _time(text: str) -> datetime | None:
    """A local time does not say whether it is summer time, so only UTC and Eastern time count."""
    times = {name: parts for *parts, name in _TIME.findall(text)}
    if not times:
        return None
    name = next((name for name in ("UTC", "ET") if name in times), next(iter(times)))
    year, month, day, hour, minute, second = map(int, times[name])
    zone = eastern() if name == "ET" else UTC
    try:
        at = datetime(year, month, day, hour, minute, second, tzinfo=zone).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
    return None if at == NO_DATE else at
