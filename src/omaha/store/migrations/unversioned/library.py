"""Its kept hands and import reports, rewritten. One that cannot be read is left just as it is."""

import logging
import zlib
from collections import Counter, defaultdict

from msgspec import convert, json, msgpack
from sqlalchemy import Connection, text

from omaha import rules
from omaha.cards import BY_NAME, NAMES
from omaha.history.excerpts import excerpt
from omaha.history.library import StoredHand
from omaha.history.report import MOST_LISTED, Report
from omaha.store.bodies import REPORT
from omaha.store.library.keeping import stored_alias
from omaha.store.library.packing import row_of
from omaha.store.migrations.unversioned.bodies import Json, event_of, setup_of

log = logging.getLogger(__name__)

_UNFINISHED = 32  # among a hand's tags, which were made from its summary

_HANDS = text("""
    SELECT id, collection, tags, body FROM kept_hands JOIN collected ON hand = id
    WHERE id > :last ORDER BY id LIMIT 1000
""")
_REWRITE_HAND = text("""
    UPDATE kept_hands
    SET fingerprint = :fingerprint, alias = :alias, tags = :tags, summary = :summary, body = :body
    WHERE id = :id
""")
_REWRITE_REPORT = text("UPDATE collections SET report = :report WHERE id = :id")


def rewrite(connection: Connection) -> None:
    players = _rewrite_hands(connection)
    for collection, old in connection.execute(text("SELECT id, report FROM collections")).all():
        try:
            fields = json.decode(old) | {
                "players": dict(players[collection].most_common(MOST_LISTED))
            }
            fields.pop("owned", None)
            report = REPORT.write(convert(fields, Report))
        except Exception:
            log.exception("report_damaged", extra={"collection": collection})
            continue
        connection.execute(_REWRITE_REPORT, {"id": collection, "report": report})


def read_hand(body: bytes, over: bool) -> StoredHand:
    """The hand keeps its old key, which the release's exports carry."""
    version, setup, events, rest = msgpack.decode(zlib.decompress(body))
    if version != 1:
        raise ValueError(f"version {version}")
    second_board = [NAMES[card] for card in rest.pop("second_board")]
    told = {
        "id": excerpt(rest["id"]),
        "setup": setup_of(setup),
        "events": _with_second_run([event_of(event) for event in events], second_board),
        "over": over,
        "hero_in_file": rest["hero"],
    }
    hand = convert(rest | told | {"to_act": None}, StoredHand)
    return hand if over else convert(rest | told | {"to_act": _to_act(hand)}, StoredHand)


def _rewrite_hands(connection: Connection) -> defaultdict[str, Counter[str]]:
    """Gives the players of each file, whom its report named only if it had no owner."""
    players, last = defaultdict[str, Counter[str]](Counter), 0
    while rows := connection.execute(_HANDS, {"last": last}).all():
        rewritten, last = [], rows[-1].id
        for hand_id, collection, tags, body in rows:
            try:
                hand = read_hand(body, over=not tags & _UNFINISHED)
                row = row_of(hand)
            except Exception:
                log.exception("hand_damaged", extra={"hand": hand_id})
                continue
            if hand.origin != "table":
                players[collection].update(hand.view().given_names)
            values = {"id": hand_id, "fingerprint": row.fingerprint, "alias": stored_alias(row)}
            rewritten.append(values | {"tags": row.tags, "summary": row.summary, "body": row.body})
        if rewritten:
            connection.execute(_REWRITE_HAND, rewritten)
    return players


def _with_second_run(events: list[Json], board: list[str]) -> list[Json]:
    """The second board stood beside the events. Now it is dealt, just before the pots are paid."""
    awards = [event for event in events if event["type"] == "awarded"]
    if not any(award["board"] for award in awards):
        return events
    first = [card for event in events if event["type"] == "dealt" for card in event["cards"]]
    shared = next((size for size in (4, 3) if board[:size] == first[:size]), 0)
    second_run = [
        {"type": "dealt", "street": street, "cards": board[start:end], "board": 1}
        for street, start, end in (("flop", 0, 3), ("turn", 3, 4), ("river", 4, 5))
        if start >= shared
    ]
    paid = events.index(awards[0])
    return [*events[:paid], {"type": "ran_twice", "shared": shared}, *second_run, *events[paid:]]


def _to_act(unfinished: StoredHand) -> int | None:
    hand = rules.start(unfinished.setup)
    for event in unfinished.events:
        match event:
            case rules.Acted(_, "bet" | "raise", _, to):
                hand = rules.act(hand, rules.raise_to(to))
            case rules.Acted(_, "fold" | "check" | "call" as kind):
                hand = rules.act(hand, rules.Move(kind))
            case rules.Dealt(_, cards):
                hand = rules.deal_board(hand, tuple(BY_NAME[card] for card in cards))
    return hand.to_act
