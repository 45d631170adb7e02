"""Opening a table, listing one's own, and a table's downloads."""

import time
from collections.abc import AsyncIterator, Sequence
from hmac import compare_digest
from secrets import token_urlsafe

from msgspec import Struct
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha.errors import Refused
from omaha.i18n import say
from omaha.server.live.warming import warm_workers
from omaha.server.runtime.replies import encode
from omaha.server.web.guard import client_address
from omaha.server.web.http import (
    download,
    language,
    player_of,
    read_json,
    read_query,
    reply,
    table_id,
)
from omaha.server.web.services import services
from omaha.store import tables
from omaha.store.bodies import DEAL
from omaha.store.saved import load_table, snapshot
from omaha.table.fair import DealNumber
from omaha.table.opening import NewTable, open_table
from omaha.table.record import DealsFile
from omaha.table.state import Table
from omaha.table.views.rail import TableSummary, ledger, ledger_csv, regulars, summary

_MOST_LISTED = 50
_DEALS_AT_ONCE = 200
_DAY = 24 * 3600


class OpenTable(NewTable, frozen=True):
    password: str = ""


class TableOpened(Struct, frozen=True):
    id: str


class MyTables(Struct, frozen=True):
    tables: list[TableSummary]


class _DealRange(Struct, frozen=True, rename={"first": "from", "last": "to"}):
    first: DealNumber = 1
    last: DealNumber = 2**53


async def open_new(request: Request) -> Response:
    shared, player_id = services(request), player_of(request)
    limits = shared.config.limits
    asked = await read_json(request, OpenTable)
    _check_password(request, asked.password)
    table = open_table(token_urlsafe(16), asked, player_id, time.time())
    if not shared.new_tables.of(client_address(request)).take():
        raise Refused("too_many_new_tables", most=limits.new_tables_per_hour)
    # By address, since a visitor's own quota starts again with each new cookie.
    if not shared.new_tables_today.of(client_address(request)).take():
        raise Refused("too_many_tables_today", most=limits.new_tables_per_day)
    warm_workers(shared.workers, table)
    await shared.db.write(_create, table, player_id, limits.tables_per_visitor)
    return reply(TableOpened(table.id), 201)


def _check_password(request: Request, given: str) -> None:
    shared = services(request)
    if not shared.config.password:
        return
    guesses = shared.wrong_passwords.of(client_address(request))
    if guesses.is_spent():
        raise Refused("too_many_guesses")
    if not compare_digest(given.encode(), shared.config.password.encode(errors="replace")):
        if given:
            guesses.take()
        raise Refused("wrong_password")


def _create(connection: Connection, table: Table, player_id: str, most: int) -> None:
    # People leave tables without closing them, so older ones do not count against them.
    if tables.count_open(connection, player_id, since=table.at - _DAY) >= most:
        raise Refused("too_many_tables", most=most)
    tables.create(connection, table.id, player_id, table.at, snapshot(table))


async def mine(request: Request) -> Response:
    return reply(MyTables(await services(request).db.read(_summaries, player_of(request))))


def _summaries(connection: Connection, player_id: str) -> list[TableSummary]:
    found = []
    for key in tables.open_tables_of(connection, player_id, _MOST_LISTED):
        try:
            table, _ = load_table(connection, key)
        except Refused:
            continue  # one damaged table must not hide the others
        if player_id in regulars(table):
            found.append(summary(table))
    return sorted(found, key=lambda line: -line.at)


async def one(request: Request) -> Response:
    table, _ = await services(request).db.read(load_table, table_id(request))
    return reply(summary(table))


async def ledger_file(request: Request) -> Response:
    table, _ = await services(request).db.read(load_table, table_id(request))
    lang = language(request)
    header = [say(lang, f"csv-{column}") for column in ("player", "bought-in", "chips", "net")]
    return download(ledger_csv(ledger(table), header), "omaha-ledger.csv", "text/csv")


async def deals_file(request: Request) -> Response:
    shared, key, wanted = services(request), table_id(request), read_query(request, _DealRange)
    await shared.db.read(load_table, key)

    async def pieces() -> AsyncIterator[bytes]:
        yield encode(DealsFile(deals=())).partition(b"[]")[0] + b"["
        first, comma = wanted.first, b""
        while deals := await shared.db.read(
            tables.deals_between, key, first, wanted.last, _DEALS_AT_ONCE
        ):
            bodies = [body for _, body in deals]
            proofs = shared.workers.run_when_free(
                "history", proofs_as_json, bodies, player_of(request)
            )
            if items := await proofs:
                yield comma + items
                comma = b","
            first = deals[-1][0] + 1
        stated = DealsFile(deals=(), first=wanted.first, last=first - 1 if comma else None)
        yield b"]" + encode(stated).partition(b"[]")[2]

    return download(pieces(), "omaha-deals.json", "application/json")


def proofs_as_json(deals: Sequence[str], player_id: str) -> bytes:
    """One viewer's proofs, as the items of a JSON list. `omaha verify` reports any gap in them."""
    return b",".join(encode(deal.proof_for(player_id)) for deal in DEAL.readable(deals))


routes = [
    Route("/api/tables", open_new, methods=["POST"]),
    Route("/api/tables", mine),
    Route("/api/tables/{table}", one),
    Route("/api/tables/{table}/ledger.csv", ledger_file),
    Route("/api/tables/{table}/deals.json", deals_file),
]
WIRE = (OpenTable, TableOpened, MyTables, DealsFile)
