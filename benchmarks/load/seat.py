"""One person's page at a table, over a real socket: it seeds, pings and reconnects as ours does.

It follows `socket.ts` and `fair/watch.ts` in `web/src/table`. Its commands alone differ: they carry
no receipt, so that each acknowledgement names the move's own entry, for the checker.
"""

import asyncio
import random
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
import picows
from msgspec import Raw, Struct

from benchmarks.load.site import Site
from omaha.table.fair import Party, hash_lines
from omaha.table.views.own import OwnTurn

QUIET_SECONDS = 2  # before a ping, and again before giving the socket up
PONG_SECONDS = 0.5  # before seeing whether a later request overtakes the ping
PATIENCE_SECONDS = 8  # for a first connection, and for a socket's first message
REDIAL_SECONDS = 0.75  # doubled after each failure


class _You(Struct):
    member: int | None
    seat: int | None
    player: int | None
    turn: OwnTurn | None
    moved_to: int | None
    may_take_chips: bool
    seed_commitment: str | None


class _Proof(Struct):
    deal: int
    stage: str
    player: int | None
    parties: list[Party]

    @property
    def own_commitment(self) -> str:
        return "" if self.player is None else self.parties[self.player].commitment or ""


class _Row(Struct):
    chips: int


class _Rail(Struct):
    ledger: list[_Row]


class _Advice(Struct):
    move: dict[str, Any]


class Message(Struct):
    """Only what a player needs is decoded, so that the load's own cost stays small."""

    type: str
    id: int | None = None
    seq: int = 0
    table: Raw = Raw()
    you: _You | None = None
    proof: _Proof | None = None
    rail: _Rail | None = None
    deal: int = 0
    advice: _Advice | None = None
    trouble: str | None = None
    away: bool = False


_decode = msgspec.json.Decoder(Message).decode


class Seat:
    """`on_news` is given each update and each answer of the coach, with its size in bytes."""

    def __init__(
        self,
        sites: list[Site],
        table_id: str,
        on_news: Callable[["Seat", Message, int], None],
        token: str = "",
    ) -> None:
        self.token = token or secrets.token_urlsafe(32)
        self.you: _You | None = None
        self.seq = 0
        self._sites, self._table_id, self._on_news = sites, table_id, on_news
        self._socket: picows.WSTransport | None = None
        self._heard_at = self._pinged_at = 0.0
        self._ids = count(1)
        self._awaited: dict[int, tuple[dict[str, Any], Callable[[Message], None]]] = {}
        self._seeds: dict[str, str] = {}  # by commitment, until their cards are dealt
        self._offer: _Proof | None = None
        self._committing = self._joined = self._just_answered = False
        self._failures = 0
        self._doubting: asyncio.Task[None] | None = None
        self._task = asyncio.create_task(self._stay_connected())
        self._task.add_done_callback(lambda task: task.cancelled() or task.result())  # log a fault

    def send(self, command: dict[str, Any], then: Callable[[Message], None] | None = None) -> None:
        """A command with a `then` is sent again on each new socket, until it has its reply."""
        number = None
        if then:
            number = next(self._ids)
            self._awaited[number] = command, then
        if self._joined:
            self._write(command, number)

    async def do(self, **command: Any) -> Message:
        reply: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self.send(command, reply.set_result)
        return await asyncio.wait_for(asyncio.shield(reply), 60)

    def drop(self) -> None:
        if self._socket:
            self._socket.disconnect(graceful=False)

    def go(self) -> None:
        self._task.cancel()
        self.drop()

    def watch(self, now: float) -> None:
        if now - self._heard_at > 2 * QUIET_SECONDS:
            self.drop()
        elif now - max(self._heard_at, self._pinged_at) > QUIET_SECONDS:
            self._pinged_at = now
            self._write({"type": "ping"}, None)
            self._doubting = asyncio.create_task(self._doubt(self._heard_at))

    async def _doubt(self, heard_at: float) -> None:
        await asyncio.sleep(PONG_SECONDS)
        if self._heard_at != heard_at or not self._socket:
            return
        if await self._server_answers(QUIET_SECONDS - PONG_SECONDS) and self._heard_at == heard_at:
            self._just_answered = self._socket is not None
            self.drop()

    async def _server_answers(self, seconds: float) -> bool:
        with suppress(OSError):  # a time-out is one too
            async with asyncio.timeout(seconds):
                status, _ = await random.choice(self._sites).request("GET", "/healthz", self.token)
            return status in (200, 503)
        return False

    def _write(self, command: dict[str, Any], number: int | None) -> None:
        if self._socket:
            message = msgspec.json.encode({"id": number, "command": command})
            self._socket.send(picows.WSMsgType.TEXT, message)

    async def _stay_connected(self) -> None:
        await self._attend(PATIENCE_SECONDS)
        while True:
            delay = min(2, 0.2 * 2 ** min(self._failures, 4))
            self._failures += 1
            await asyncio.sleep(delay * random.uniform(0.5, 1))
            patience = REDIAL_SECONDS * 2 ** min(self._failures, 4)
            if self._just_answered or await self._server_answers(patience):
                self._just_answered = False
                await self._attend(patience)

    async def _attend(self, patience: float) -> None:
        """Open a socket, and return when it has closed or could not be opened."""
        early: list[bytes] = []  # messages can come before `dial` has returned the socket

        def hear(data: bytes) -> None:
            (self._hear if self._socket else early.append)(data)

        with suppress(OSError, picows.WSError):
            site = random.choice(self._sites)
            self._socket = socket = await site.dial(self._table_id, self.token, hear, patience)
            self._heard_at = time.monotonic() + PATIENCE_SECONDS / 2
            for data in early:
                self._hear(data)
            await socket.wait_disconnected()
        self._socket = None
        self._committing = self._joined = False

    def _hear(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        message = _decode(data)
        if message.type == "update":
            self._update(message)
        elif message.type == "storage" and not message.away and self._joined:
            self._committing = False
            self._reveal()
            self._commit()
        if message.type in ("update", "coach"):
            self._on_news(self, message, len(data))
        elif message.id in self._awaited:
            self._awaited.pop(message.id)[1](message)

    def _update(self, update: Message) -> None:
        self.seq, self._failures = update.seq, 0
        you = self.you = update.you or self.you
        if not self._joined:
            self._joined = True
            for number, (command, _) in self._awaited.items():
                self._write(command, number)
        if proof := update.proof:
            self._offer = proof if proof.stage == "offered" else None
            if self._offer:
                self._committing = False
                self._reveal()
            else:
                self._seeds.pop(proof.own_commitment, None)
        self._commit()
        if you is None or you.member is None:
            return
        if update.rail and you.may_take_chips and not update.rail.ledger[you.member].chips:
            self.send({"type": "take_chips"})

    def _commit(self) -> None:
        you = self.you
        if you and you.seat is not None and not you.seed_commitment and not self._committing:
            seed, self._committing = secrets.token_hex(32), True
            self._seeds[hash_lines(seed)] = seed
            self.send({"type": "commit_seed", "commitment": hash_lines(seed)})

    def _reveal(self) -> None:
        """Each time that the offer is shown: a server that died may not have stored the seed."""
        if self._offer and (seed := self._seeds.get(self._offer.own_commitment)):
            self.send({"type": "reveal_seed", "deal": self._offer.deal, "seed": seed})


async def keep_watch(seats: Callable[[], Iterable[Seat]]) -> None:
    """Ping quiet sockets and drop dead ones, with one timer for all."""
    while True:
        await asyncio.sleep(0.25)
        now = time.monotonic()
        for seat in seats():
            seat.watch(now)
