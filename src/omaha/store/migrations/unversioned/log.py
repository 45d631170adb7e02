"""Its log, replayed with that release's pauses and bots, which say what an entry also did."""

from collections.abc import Iterable
from functools import partial, reduce

import msgspec
from msgspec.structs import replace

from omaha.rules import FOLD, Acted, Game, Legal, Move
from omaha.store.bodies import ENTRY
from omaha.store.migrations.unversioned.bodies import (
    BOT_NAMES,
    Json,
    as_version_2,
    pre_action_of,
    read_table,
    seat_offers,
)
from omaha.table import commands
from omaha.table.commands import Entry
from omaha.table.fair import hash_lines
from omaha.table.names import look_alike
from omaha.table.reducer.dealing import ready_players
from omaha.table.reducer.hosting import heirs
from omaha.table.reducer.machine import apply
from omaha.table.reducer.turns import clock_runs, standing_pre_action
from omaha.table.state import Member, Table

_DEFAULTS: dict[str, Json] = {
    "sit": {"name": "", "seat": None},
    "post_blind": {"post": True},
    "pause": {"paused": True},
    "close": {"wait": False},
    "resume": {"present": []},
}


def last_state(snapshot: str, entries: Iterable[str]) -> Table:
    return reduce(partial(_replay, seat_offers(snapshot)), entries, read_table(snapshot))


def _replay(offers: dict[str, int], table: Table, text: str) -> Table:
    """The table after one stored entry, and after every step that was then due."""
    old = msgspec.json.decode(text)
    at, command, entropy = max(old["at"], table.at), old["command"], None
    if command["type"] == "tick":
        entropy = msgspec.convert(command["entropy"], bytes)
    elif command["type"] in ("offer_seat", "claim_seat"):
        table = _move_seat(replace(table, at=at), old["who"], command, offers)
    else:
        body = {"at": at, "player_id": old["who"], "command": _command(table, command)}
        table = apply(table, as_version_2(ENTRY, body))
    gone = table.host_gone
    if gone is not None and gone + 300 <= at and not table.closed and heirs(table):
        table = apply(table, Entry(at, "", commands.PassHost(heirs(table)[0].id)))
    while (due := _next_step_at(table)) is not None and due <= at:
        if (step := _step(table, entropy)) is None:
            break
        table, entropy = apply(table, Entry(at, "", step)), None
        if offer := table.offer:  # its proof had no layout, and so its cards fell differently
            table = replace(
                table, offer=replace(offer, shuffle=replace(offer.shuffle, layout=None))
            )
    return table


def _move_seat(table: Table, player_id: str, old: Json, offers: dict[str, int]) -> Table:
    if member := table.member(player_id):
        offers[old["digest"]] = member.id
        return table
    member = table.members[offers[hash_lines(old["code"])]]
    table = replace(table, host_gone=None) if member.id == table.host else table
    return table.with_member(member, player_id=player_id, seed_commitment=None, seed_asked=table.at)


def _command(table: Table, old: Json) -> Json:
    match old["type"]:
        case "plan":
            return pre_action_of(old)
        case "play":
            return {**old, "move": {"to": 0, **old["move"]}}
        case "add_bot":
            name, taken = _bot_name(table), {member.seat for member in table.members}
            seat = old.get("seat", min(set(range(10)) - taken))
            level = old.get("level", table.settings.bot_level)
            bot = {"name": name, "name_ar": BOT_NAMES[name], "bot_level": level, "seat": seat}
            return {"type": "seat_bot", **bot}
    return _DEFAULTS.get(old["type"], {}) | old


def _bot_name(table: Table) -> str:
    bots = [member for member in table.members if member.bot]
    people = [member.name for member in table.members if not member.bot and member.name]
    unused = (
        name
        for name, arabic in BOT_NAMES.items()
        if name not in [bot.name for bot in bots]
        and not any(look_alike(person, name) or look_alike(person, arabic) for person in people)
    )
    return next((bot.name for bot in bots if bot.seat is None), None) or next(unused)


def _step(table: Table, entropy: bytes | None) -> commands.TimedStep | None:
    game, actor = table.game, table.actor
    if table.offer:
        return commands.DealCards()
    if game and game.legal and actor:
        if move := _automatic_move(table, actor, game.legal):
            return commands.AutoMove(move)
        return commands.TimeOut(game.legal.check_or_fold) if entropy else None
    if game:
        return commands.DealerStep()
    return commands.Offer(entropy) if entropy else None


def _automatic_move(table: Table, member: Member, legal: Legal) -> Move | None:
    if member.leaving:
        return FOLD
    if chosen := standing_pre_action(table, member):
        return legal.check_or_call if chosen.kind == "call" else legal.check_or_fold
    if member.sitting_out and table.settings.tournament:
        return FOLD
    return legal.check_or_fold if member.timeouts >= 2 else None


def _next_step_at(table: Table) -> float | None:
    if table.paused or table.closed or not table.present:
        return None
    if table.offer:
        awaited = any(party.commitment and not party.seed for party in table.offer.shuffle.parties)
        return table.since + (2.0 if awaited else 0)
    if (game := table.game) is None:
        return _next_offer_at(table)
    if actor := table.actor:
        wait = _turn_seconds(table, game, actor)
        return None if wait is None else table.since + wait
    seconds = 0.8 if not any(game.hand.shown) else 2.2 if game.hand.cards_due else 1.2
    return table.since + seconds * table.settings.pace


def _next_offer_at(table: Table) -> float | None:
    ready = ready_players(table)
    if not ready or (table.lingering and len(table.people()) == 1):
        return None
    seconds = 0.0
    if table.deal and table.deal.game:
        hand = table.deal.game.hand
        seconds = 3.0 if len(hand.live) == 1 else 6.0 + 3.0 * len(hand.awards)
    uncommitted = [m for m in ready if m.player_id in table.present and not m.seed_commitment]
    waits = [member.seed_asked + 0.7 for member in uncommitted]
    return max([table.since + seconds * table.settings.pace, *waits])


def _turn_seconds(table: Table, game: Game, actor: Member) -> float | None:
    assert table.deal is not None
    assert game.legal is not None
    if _automatic_move(table, actor, game.legal):
        seconds = 0.45
    elif actor.bot:
        seconds = 0.45 if all(table.deal.players[p].bot for p in game.hand.live) else 1.1
    else:
        return table.settings.clock + actor.bank if clock_runs(table) else None
    begun = any(isinstance(event, Acted) for event in game.hand.events)
    return (seconds + (0 if begun else 0.7)) * table.settings.pace
