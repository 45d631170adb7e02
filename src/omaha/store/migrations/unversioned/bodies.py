"""Its JSON for tables and deals, made into bodies of version 2."""

from typing import Any, TypeVar

import msgspec

from omaha.rules import Game, Move, Setup
from omaha.store.bodies import DEAL, TABLE, BodyKind
from omaha.table.record import DealRecord
from omaha.table.state import Table

T = TypeVar("T")
Json = dict[str, Any]

BOT_NAMES = {
    "Suhail": "سهيل", "Thuraya": "ثريا", "Shihab": "شهاب", "Farqad": "فرقد", "Jawza": "جوزاء",
    "Simak": "سماك", "Suha": "سها", "Mirzam": "مرزم", "Zubana": "زبانى", "Shaula": "شولة",
}  # fmt: skip

_MEMBER_DEFAULTS = {
    "bot": None, "seat": None, "chips": 0, "taken": 0, "wants_chips": False, "sitting_out": False,
    "waiting": False, "posting": False, "leaving": False, "removed": False, "timeouts": 0,
    "bank": 0, "plan": None, "place": None, "habits": None, "seed_commitment": None,
    "seed_asked": 0, "straddles": False, "picture": None, "watcher": False, "missed": (),
    "reentries": 0,
}  # fmt: skip
_NO_HOUSE_RULES = {
    "straddle": False, "run_twice": False, "show_wins": False,
    "bomb_boards": 0, "bomb_every": 0, "bomb_blinds": 2,
}  # fmt: skip


def read_table(text: str) -> Table:
    old = msgspec.json.decode(text)
    settings = _renamed(old["settings"], level="bot_level")
    settings["coach"] = settings["coach"] or ("facts" if settings["friends"] else "advice")
    settings |= {"game": "high", "house": _NO_HOUSE_RULES}
    settings |= {"minutes_per_level": 0, "late_levels": 0, "reentries": 0, "watcher_chat": False}
    new = {
        "lingering": False,
        "bomb_called": False,
        "waiting_list": (),
        "played": 0,
        **old,
        "settings": settings,
        "members": [_member(member) for member in old["members"]],
        "deal": old["deal"] and _deal(old["deal"]),
        "offer": old["offer"] and _deal(old["offer"]),
    }
    return as_version_2(TABLE, new)


def read_deal(text: str) -> DealRecord:
    old = _renamed(msgspec.json.decode(text), whos="player_ids", faces="players")
    new = {**old, "setup": setup_of(old["setup"]), "holes": (), "events": ()}
    new["shuffle"] = {**old["shuffle"], "layout": None}
    if old["cards"]:
        game = _played(new)
        new |= {"holes": game.holes, "events": game.hand.events}
    return as_version_2(DEAL, _without(new, "cards", "moves", "board_seen", "hands_seen"))


def as_version_2(kind: BodyKind[T], body: Json) -> T:
    return kind.read(msgspec.json.encode({"version": 2, "body": body}).decode())


def setup_of(old: Json) -> Json:
    return {**old, "variant": "high", "boards": 1, "betting_from": "preflop"}


def event_of(old: Json) -> Json:
    if old["type"] == "dealt":
        return {**old, "board": 0}
    return {**_renamed(old, run="board"), "half": "whole"} if old["type"] == "awarded" else old


def pre_action_of(old: Json) -> Json:
    return {"kind": None, **old, "type": "pre_action"}


def _member(old: Json) -> Json:
    new = _renamed(_MEMBER_DEFAULTS | old, who="player_id", taken="bought_in", plan="pre_action")
    new["name_ar"] = BOT_NAMES[new["name"]] if new["bot"] else None
    new["pre_action"] = new["pre_action"] and pre_action_of(new["pre_action"])
    return _without(new, "habits", "seat_offer")


def seat_offers(text: str) -> dict[str, int]:
    """For each link that could move a seat to another browser, its digest and its member."""
    members = msgspec.json.decode(text)["members"]
    return {member["seat_offer"][0]: member["id"] for member in members if member.get("seat_offer")}


def _deal(old: Json) -> Json:
    new = _without(_renamed(old, faces="players"), "habits", "moves")
    new["setup"] = setup_of(old["setup"])
    new |= {"shuffle": {**old["shuffle"], "layout": None}, "polls": (), "agreed": ()}
    new |= {"blinds": _blinds_posted(old["setup"]), "timed_out": ()}
    if game := old["game"]:
        hand = _without(game["hand"], "board")
        hand["setup"], hand["boards"] = new["setup"], [game["hand"]["board"]]
        hand["events"] = [event_of(event) for event in hand["events"]]
        new["game"] = {**game, "hand": hand}
    return new


def _blinds_posted(setup: Json) -> Json:
    """A deal did not keep its blinds. Where the small one was dead, it is taken to be half."""
    posted, big = {post["kind"]: post["amount"] for post in setup["posts"]}, setup["big_blind"]
    return {
        "small": posted.get("small_blind", -(-big // 2)),
        "big": big,
        "ante": posted.get("ante", 0),
    }


def _played(deal: Json) -> Game:
    game = Game.start(msgspec.convert(deal["setup"], Setup), deal["cards"])
    for move in deal["moves"]:
        game = game.deal_on().move(Move(move["kind"], move.get("to", 0)))
    if not deal["abandoned"]:
        return game.deal_on()
    while len(game.hand.board) < deal["board_seen"] or any(game.hand.shown) < deal["hands_seen"]:
        game = game.dealer_step()
    return game


def _renamed(old: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in old.items()}


def _without(old: Json, *names: str) -> Json:
    return {name: value for name, value in old.items() if name not in names}
