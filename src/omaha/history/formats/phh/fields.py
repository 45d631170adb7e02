"""The fields of a PHH hand other than its actions."""

import re
from datetime import UTC, datetime, time
from decimal import Decimal
from typing import Any

from omaha.errors import Refused
from omaha.history.amounts import CENTS, MOST_PLACES
from omaha.history.excerpts import excerpt
from omaha.history.hand_history import stand_in_name
from omaha.rules import MAX_CHIPS, MAX_PLAYERS, Post, Setup
from omaha.rules.setup import PostKind

Fields = dict[str, Any]

_STAND_INS = [stand_in_name(player) for player in range(MAX_PLAYERS)]
_STAKES = ("starting_stacks", "antes", "blinds_or_straddles", "_rakes")
_PAYOUTS = ("finishing_stacks", "winnings")
_CURRENCY = re.compile("[A-Z]{3}")
_TOURNAMENT = re.compile(r"Tournament #([0-9]{1,20})")
_DECIMAL_RAISE = re.compile(r"cbr\s+([0-9]+\.[0-9]+)")
_FIRST_MOVE = re.compile(r"\s*p([0-9]{1,2})\s+(?:f|cc|cbr)\b")


def required(fields: Fields, name: str, kind: type) -> Any:
    if name not in fields:
        raise Refused("phh_missing_field", field=name)
    if type(fields[name]) is not kind:
        raise Refused("phh_bad_field", field=name)
    return fields[name]


def places_of(fields: Fields, actions: list[str]) -> int:
    """No places for whole chips; else cents, or as many places as the stakes need."""
    stakes = [fields.get("min_bet"), *_values(fields, _STAKES)]
    if "." in (text := " ".join(actions)):
        stakes += map(Decimal, _DECIMAL_RAISE.findall(text))
    decimals = [value for value in stakes if type(value) is Decimal and _in_range(value)]
    if not decimals and not _is_money(fields):
        return 0
    needed = [-int(value.normalize().as_tuple().exponent) for value in decimals]
    return min(MOST_PLACES, max([CENTS, *needed]))


def currency_of(fields: Fields) -> str:
    currency = fields.get("currency")
    return currency if type(currency) is str and _CURRENCY.fullmatch(currency) else ""


def tournament_of(fields: Fields) -> str:
    event = fields.get("event")
    return found[1] if type(event) is str and (found := _TOURNAMENT.fullmatch(event)) else ""


def chips(value: object, places: int) -> int:
    if type(value) is int and not places and abs(value) <= MAX_CHIPS:
        return value
    units = _scaled(value, places)
    if units != int(units):
        raise Refused("history_bad_amount", text=excerpt(str(value)))
    return int(units)


def amounts(fields: Fields, name: str, count: int, places: int) -> list[int]:
    values = _one_each(fields, name, count)
    return values if _plain(values, places) else [chips(value, places) for value in values]


def payouts(fields: Fields, name: str, count: int, places: int) -> list[int | Decimal]:
    """Like `amounts`, but a fraction of a unit is kept: it is a payout that differs."""
    values = _one_each(fields, name, count)
    return values if _plain(values, places) else [_scaled(value, places) for value in values]


def setup_of(fields: Fields, actions: list[str], places: int) -> Setup:
    count = len(required(fields, "starting_stacks", list))
    if not 2 <= count <= MAX_PLAYERS:
        raise Refused("player_count", count=count)
    if "min_bet" not in fields:
        raise Refused("phh_missing_field", field="min_bet")
    stacks = amounts(fields, "starting_stacks", count, places)
    antes = amounts(fields, "antes", count, places)
    blinds = amounts(fields, "blinds_or_straddles", count, places)
    least_bet = chips(fields["min_bet"], places)
    trimmed = fields.get("ante_trimming_status", False)
    for name, good in (
        ("starting_stacks", min(stacks) > 0),
        ("antes", min(antes) >= 0),
        ("min_bet", least_bet > 0),
        ("ante_trimming_status", type(trimmed) is bool),
    ):
        if not good:
            raise Refused("phh_bad_field", field=name)

    order = (1, 0) if count == 2 else tuple(range(count))
    kind: PostKind = "ante" if trimmed else "dead"
    posts = [Post(player, kind, antes[at]) for player, at in enumerate(order) if antes[at]]
    live, first = _blinds(order, blinds, least_bet, actions)
    return Setup(tuple(stacks), (*posts, *live), least_bet, first, fields["variant"] == "PO")


def names_of(fields: Fields, count: int) -> list[str]:
    given = fields.get("players")
    if type(given) is not list or len(given) != count:
        return _STAND_INS[:count]
    return [excerpt(str(name)) or stand_in_name(player) for player, name in enumerate(given)]


def seats_of(fields: Fields, count: int) -> tuple[int, ...]:
    """The file's seats, if they run clockwise round a table like ours."""
    seats = fields.get("seats")
    if type(seats) is list and all(type(s) is int and 0 < s <= MAX_PLAYERS for s in seats):
        steps_back = sum(seats[at - 1] >= seat for at, seat in enumerate(seats))
        if len(seats) == count and steps_back == 1:
            return tuple(seats)
    return tuple(range(1, count + 1))


def time_of(fields: Fields) -> datetime | None:
    if "year" not in fields:
        return None
    from zoneinfo import ZoneInfo  # slow to load, and many files have no dates

    try:
        clock = fields.get("time", time())
        day = datetime(fields["year"], fields["month"], fields["day"])
        # A bare date stays at midnight in UTC, which is how a hand with no time is known.
        zone = fields.get("time_zone", "UTC") if "time" in fields else "UTC"
        moment = datetime.combine(day, clock, UTC if zone == "UTC" else ZoneInfo(zone))
        return moment.astimezone(UTC)
    except (LookupError, TypeError, ValueError, OverflowError, OSError):
        return None  # the date is only a label, and no reason to refuse a hand


def _blinds(
    order: tuple[int, ...], blinds: list[int], least_bet: int, actions: list[str]
) -> tuple[list[Post], int]:
    """The live forced bets, and who opens. A negative one is posted out of turn."""
    has_small = blinds[0] > 0 and (blinds[0] < least_bet or blinds[0] == blinds[1])
    posts, top, first = [], 0, 0
    for at, (player, amount) in enumerate(zip(order, blinds, strict=True)):
        if not amount:
            continue
        left = (player + 1) % len(order)
        kind: PostKind = "extra_blind"
        if amount > 0 and at == 0 and has_small:
            kind, first = "small_blind", left
        elif amount > 0 and not top:
            kind, top, first = "big_blind", amount, left
        elif amount > top or (amount == top and _opener(actions) == left):
            kind, top, first = "straddle", amount, left
        posts.append(Post(player, kind, abs(amount)))
    return posts, first


def _is_money(fields: Fields) -> bool:
    """For whole stakes. A tournament has levels, and its currency is that of the prizes."""
    if "currency" in fields and currency_of(fields) and "level" not in fields:
        return True
    paid = [value for value in _values(fields, _PAYOUTS) if type(value) is Decimal]
    return any(_in_range(value) and value != int(value) for value in paid)


def _opener(actions: list[str]) -> int | None:
    return next((int(move[1]) - 1 for move in map(_FIRST_MOVE.match, actions) if move), None)


def _one_each(fields: Fields, name: str, count: int) -> list[Any]:
    values: list[Any] = required(fields, name, list)
    if len(values) != count:
        raise Refused("phh_field_length", field=name, count=len(values), players=count)
    return values


def _plain(values: list[Any], places: int) -> bool:
    """Whole chips need no converting."""
    return not places and set(map(type, values)) == {int} and max(map(abs, values)) <= MAX_CHIPS


def _values(fields: Fields, names: tuple[str, ...]) -> list[object]:
    return [value for name in names if type(fields.get(name)) is list for value in fields[name]]


def _in_range(value: Decimal) -> bool:
    return value.is_finite() and -MOST_PLACES * 4 < value.adjusted() < len(str(MAX_CHIPS))


def _scaled(value: object, places: int) -> int | Decimal:
    if type(value) is int and abs(value) <= MAX_CHIPS:
        return int(value * 10**places)
    if type(value) is Decimal and _in_range(value):
        return value.scaleb(places)
    if type(value) is int:
        raise Refused("chips_out_of_range", most=MAX_CHIPS)
    raise Refused("history_bad_amount", text=excerpt(str(value)))
