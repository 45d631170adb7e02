"""Writes a hand as one table of a `.phhs` file."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from omaha.cards import names
from omaha.errors import Refused
from omaha.history.excerpts import one_line
from omaha.history.formats.phh.blinds import antes_and_blinds, posts_from
from omaha.history.formats.phh.fields import GAMES
from omaha.history.hand_history import HandHistory, street_size
from omaha.history.notes import quoted
from omaha.rules import (
    Acted,
    Adjusted,
    CashedOut,
    Dealt,
    Mucked,
    PaidBounty,
    Posted,
    Shown,
    show_order,
)

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_CODES = {game: code for code, game in GAMES.items()}

Field = tuple[str, object]


def write_phh(history: HandHistory, section: str) -> str:
    if history.second_board:
        raise Refused("export_run_twice")
    lines = [f"[{section if _BARE_KEY.fullmatch(section) else _string(section)}]"]
    fields = (*_play(history), *_labels(history), *_our_own(history))
    lines += [f"{name} = {value}" for name, value in fields]
    return "\n".join(lines) + "\n\n"


def _play(history: HandHistory) -> Iterator[Field]:
    hand, setup = history.hand, history.hand.setup
    antes, blinds = antes_and_blinds(setup.posts, len(setup.stacks))
    trimmed = all(post.kind != "dead" for post in setup.posts)
    actions = list(_actions(history))
    yield "variant", f'"{_CODES[setup.variant, setup.pot_limit]}"'
    yield "ante_trimming_status", "true" if trimmed else "false"
    yield "antes", _amounts(history, antes)
    yield "blinds_or_straddles", _amounts(history, blinds)
    yield "min_bet", history.amount(setup.big_blind)
    yield "starting_stacks", _amounts(history, setup.stacks)
    yield "actions", _array(f'"{action}"' for action in actions)
    if hand.over:
        yield "finishing_stacks", _amounts(history, hand.stacks)
        yield "winnings", _amounts(history, hand.collected)
    posts, first = posts_from(antes, blinds, trimmed, setup.big_blind, actions)
    if (Counter(posts), first) != (Counter(setup.posts), setup.first):
        rows = (f'["p{p.player + 1}", "{p.kind}", {history.amount(p.amount)}]' for p in setup.posts)
        yield "_posts", _array(rows)


def _labels(history: HandHistory) -> Iterator[Field]:
    yield "players", _array(map(_string, history.written_names))
    yield "seats", list(history.seats)
    if history.room:
        yield "venue", _string(history.room)
    if history.table:
        yield "table", _string(history.table)
    if history.tournament:
        yield "event", _string(f"Tournament #{history.tournament}")
    if history.currency:
        yield "currency", _string(history.currency)
    if at := history.at:
        yield from (("year", at.year), ("month", at.month), ("day", at.day))
        yield "time", f"{at:%H:%M:%S}"
        yield ("time_zone", '"UTC"') if history.zone_known else ("_local_time", "true")


def _our_own(history: HandHistory) -> Iterator[Field]:
    events, amount = history.hand.events, history.amount
    yield "_hero", '""' if history.hero is None else f'"p{history.hero + 1}"'
    if history.hand.setup.betting_from == "flop":
        yield "_bomb_pot", "true"
    if history.rakes:
        yield "_rakes", _amounts(history, history.rakes)
    if history.hand.setup.added:
        yield "_added", amount(history.hand.setup.added)
    if any(
        not left
        for player, left in enumerate(history.hand.stacks)
        if player not in history.hand.live
    ):
        yield "_room_folds", "true"
    for name, kind in (("_cash_outs", CashedOut), ("_adjustments", Adjusted)):
        if found := [event for event in events if isinstance(event, kind)]:
            yield name, _array(f'["p{it.player + 1}", {amount(it.amount)}]' for it in found)
    if paid := [event for event in events if isinstance(event, PaidBounty)]:
        rows = (f'["p{it.player + 1}", "p{it.to + 1}", {amount(it.amount)}]' for it in paid)
        yield "_bounties", _array(rows)
    if history.key:
        yield "_key", _string(history.key)
    if history.note.starred:
        yield "_starred", "true"
    if history.note.text:
        yield "_note", quoted(history.note.text)


def _actions(history: HandHistory) -> Iterator[str]:
    hand = history.hand
    told = {event.player for event in hand.events if isinstance(event, Shown | Mucked)}
    for player, cards in enumerate(history.holes):
        yield f"d dh p{player + 1} {_cards(names(cards), hand.setup.variant.hole_size)}"
    if hand.setup.betting_from == "flop":
        all_in = {it.player for it in hand.events if isinstance(it, Posted) and it.all_in}
        able = [player for player in range(len(hand.stacks)) if player not in all_in]
        yield from (f"p{player + 1} cc" for player in able if len(able) > 1)
    for event in hand.events:
        match event:
            case Acted(player, "bet" | "raise", _, to):
                yield f"p{player + 1} cbr {history.amount(to)}"
            case Acted(player, kind):
                yield f"p{player + 1} {'f' if kind == 'fold' else 'cc'}"
            case Dealt(street, dealt):
                yield f"d db {_cards(dealt, street_size(street))}"
            case Shown(player, shown):
                yield f"p{player + 1} sm {''.join(shown)}"
            case Mucked(player):
                yield f"p{player + 1} sm"
    if history.showdown:
        yield from (f"p{player + 1} sm" for player in show_order(hand) if player not in told)


def _cards(known: Iterable[str], count: int) -> str:
    return "".join(known).ljust(2 * count, "?")


def _amounts(history: HandHistory, chips: Iterable[int]) -> str:
    return _array(f"{history.amount(amount)}" for amount in chips)


def _array(values: Iterable[str]) -> str:
    return f"[{', '.join(values)}]"


def _string(text: str) -> str:
    return json.dumps(one_line(text), ensure_ascii=False)
