"""Writes a hand as one table of a `.phhs` file."""

import json
import re
from collections.abc import Iterable, Iterator

from omaha.cards import HOLE_SIZE, names
from omaha.errors import Refused
from omaha.history.excerpts import one_line
from omaha.history.hand_history import HandHistory
from omaha.rules import Acted, Dealt, Mucked, Shown, show_order

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def write_phh(history: HandHistory, section: str) -> str:
    if history.second_board:
        raise Refused("export_run_twice")
    lines = [f"[{section if _BARE_KEY.fullmatch(section) else _string(section)}]"]
    lines += [f"{name} = {value}" for name, value in _fields(history)]
    return "\n".join(lines) + "\n\n"


def _fields(history: HandHistory) -> Iterator[tuple[str, object]]:
    def amounts(chips: Iterable[int]) -> str:
        return _array(f"{history.amount(amount)}" for amount in chips)

    hand, setup = history.hand, history.hand.setup
    antes, blinds = _forced_bets(history)
    has_dead_money = any(post.kind == "dead" for post in setup.posts)
    yield "variant", '"PO"' if setup.pot_limit else '"NO"'
    yield "ante_trimming_status", "false" if has_dead_money else "true"
    yield "antes", amounts(antes)
    yield "blinds_or_straddles", amounts(blinds)
    yield "min_bet", history.amount(setup.big_blind)
    yield "starting_stacks", amounts(setup.stacks)
    yield "actions", _array(f'"{action}"' for action in _actions(history))
    yield "players", _array(map(_string, history.names))
    yield "seats", list(history.seats)
    if hand.over:
        yield "finishing_stacks", amounts(hand.stacks)
    if history.table:
        yield "table", _string(history.table)
    if history.tournament:
        yield "event", _string(f"Tournament #{history.tournament}")
    if history.currency:
        yield "currency", _string(history.currency)
    if at := history.at:
        yield from (("year", at.year), ("month", at.month), ("day", at.day))
        yield from (("time", f"{at:%H:%M:%S}"), ("time_zone", '"UTC"'))
    if history.hero is not None:
        yield "_hero", f'"p{history.hero + 1}"'
    if history.rakes:
        yield "_rakes", amounts(history.rakes)
    if history.key:
        yield "_key", _string(history.key)


def _forced_bets(history: HandHistory) -> tuple[list[int], list[int]]:
    count = len(history.names)
    antes, blinds = [0] * count, [0] * count
    for post in history.hand.setup.posts:
        if post.kind in ("ante", "dead"):
            antes[post.player] += post.amount
        elif post.amount > abs(blinds[post.player]):
            blinds[post.player] = -post.amount if post.kind == "extra_blind" else post.amount
    return (antes[::-1], blinds[::-1]) if count == 2 else (antes, blinds)


def _actions(history: HandHistory) -> Iterator[str]:
    hand = history.hand
    told = {event.player for event in hand.events if isinstance(event, Shown | Mucked)}
    for player, cards in enumerate(history.holes):
        yield f"d dh p{player + 1} {''.join(names(cards)).ljust(2 * HOLE_SIZE, '?')}"
    for event in hand.events:
        match event:
            case Acted(player, "bet" | "raise", _, to):
                yield f"p{player + 1} cbr {history.amount(to)}"
            case Acted(player, kind):
                yield f"p{player + 1} {'f' if kind == 'fold' else 'cc'}"
            case Dealt(_, cards_dealt):
                yield f"d db {''.join(cards_dealt)}"
            case Shown(player, shown) if len(hand.live) > 1:
                yield f"p{player + 1} sm {''.join(shown)}"
            case Mucked(player):
                yield f"p{player + 1} sm"
    if history.showdown:
        yield from (f"p{player + 1} sm" for player in show_order(hand) if player not in told)


def _array(values: Iterable[str]) -> str:
    return f"[{', '.join(values)}]"


def _string(text: str) -> str:
    return json.dumps(one_line(text), ensure_ascii=False)
