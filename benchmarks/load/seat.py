"""One person's page at a table, over a real socket: it seeds, pings and reconnects as ours does."""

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
        self._seeds: dict[str, str] = {}
        self._committing = False
        self._failures = 0
        self._doubting: asyncio.Task[None] | None = None
        self._task = asyncio.create_task(self._stay_connected())

    def send(self, command: dict[str, Any], then: Callable[[Message], None] | None = None) -> None:
        """A command with a `then` is sent again on each new socket, until it has its reply."""
        number = None
        if then:
            number = next(self._ids)
            self._awaited[number] = command, then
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
        with suppress(OSError):  # a time-out is one too
            async with asyncio.timeout(QUIET_SECONDS - PONG_SECONDS):
                status, _ = await random.choice(self._sites).request("GET", "/healthz", self.token)
            if status in (200, 503) and self._heard_at == heard_at:
                self.drop()

    def _write(self, command: dict[str, Any], number: int | None) -> None:
        if self._socket:
            message = msgspec.json.encode({"id": number, "command": command})
            self._socket.send(picows.WSMsgType.TEXT, message)

    async def _stay_connected(self) -> None:
        while True:
            site = random.choice(self._sites)
            with suppress(OSError, picows.WSError):
                seconds = 0.75 * 2 ** min(self._failures, 4) if self._failures else PATIENCE_SECONDS
                self._heard_at = 0
                self._socket = socket = await site.dial(
                    self._table_id, self.token, self._hear, seconds
                )
                self._heard_at = self._heard_at or time.monotonic() + PATIENCE_SECONDS / 2
                self._committing = False
                for number, (command, _) in self._awaited.items():
                    self._write(command, number)
                await socket.wait_disconnected()
            self._socket = None
            delay = min(2, 0.2 * 2 ** min(self._failures, 4))
            self._failures += 1
            await asyncio.sleep(delay * random.uniform(0.5, 1))

    def _hear(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        message = _decode(data)
        if message.type == "update":
            self._update(message)
        if message.type in ("update", "coach"):
            self._on_news(self, message, len(data))
        elif message.id in self._awaited:
            self._awaited.pop(message.id)[1](message)

    def _update(self, update: Message) -> None:
        self.seq, self._failures = update.seq, 0
        you = self.you = update.you or self.you
        proof = update.proof
        if proof and proof.stage == "offered" and proof.player is not None:
            self._committing = False
            if seed := self._seeds.pop(proof.parties[proof.player].commitment or "", None):
                self.send({"type": "reveal_seed", "deal": proof.deal, "seed": seed})
        if you is None or you.member is None or you.seat is None:
            return
        if not you.seed_commitment and not self._committing:
            seed, self._committing = secrets.token_hex(32), True
            self._seeds[hash_lines(seed)] = seed
            self.send({"type": "commit_seed", "commitment": hash_lines(seed)})
        if update.rail and you.may_take_chips and not update.rail.ledger[you.member].chips:
            self.send({"type": "take_chips"})


async def keep_watch(seats: Callable[[], Iterable[Seat]]) -> None:
    """Ping quiet sockets and drop dead ones, with one timer for all."""
    while True:
        await asyncio.sleep(0.25)
        now = time.monotonic()
        for seat in seats():
            seat.watch(now)
