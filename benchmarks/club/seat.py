"""One person's page at a table, over a real socket: it seeds, pings and reconnects as ours does."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any

import msgspec
import picows
from msgspec import Raw, Struct

from omaha.server.web.guard import COOKIE
from omaha.table.fair import Party, hash_lines
from omaha.table.views.own import Turn

if TYPE_CHECKING:
    from benchmarks.club.crowd import Gathering

QUIET_SECONDS = 2  # before a ping, and again before giving the socket up
PATIENCE_SECONDS = 8  # for a first connection, and for a socket's first message


class _You(Struct):
    member: int | None
    seat: int | None
    turn: Turn | None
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


class Message(Struct):
    """Only what a player needs is decoded, so that the load's own cost stays small."""

    type: str
    id: int | None = None
    seq: int = 0
    table: Raw = Raw()
    you: _You | None = None
    proof: _Proof | None = None
    rail: _Rail | None = None
    room: _Rail | None = None  # the rail, in the earlier commit that the load is compared with


_decode = msgspec.json.Decoder(Message).decode


class Line(picows.WSListener):
    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._hear = hear

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        if frame.msg_type == picows.WSMsgType.TEXT:
            self._hear(frame.get_payload_as_bytes())
        elif frame.msg_type == picows.WSMsgType.CLOSE:
            transport.disconnect()


async def dial(
    port: int,
    path: str,
    hear: Callable[[bytes], None],
    token: str = "",
    seconds: float = PATIENCE_SECONDS,
) -> picows.WSTransport:
    transport, _ = await picows.ws_connect(
        lambda: Line(hear),
        f"ws://127.0.0.1:{port}{path}",
        extra_headers={"cookie": f"{COOKIE}={token}"},
        websocket_handshake_timeout=seconds,
    )
    return transport


class Seat:
    def __init__(self, gathering: "Gathering", token: str = "") -> None:
        self.token = token or secrets.token_urlsafe(32)
        self.you: _You | None = None
        self.seq = 0
        self._gathering = gathering
        self._socket: picows.WSTransport | None = None
        self._heard_at = self._pinged_at = 0.0
        self._ids = count(1)
        self._awaited: dict[int, tuple[dict[str, Any], Callable[[Message], None]]] = {}
        self._seeds: dict[str, str] = {}
        self._committing = False
        self._failures = 0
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

    def _write(self, command: dict[str, Any], number: int | None) -> None:
        if self._socket:
            message = msgspec.json.encode({"id": number, "command": command})
            self._socket.send(picows.WSMsgType.TEXT, message)

    async def _stay_connected(self) -> None:
        crowd, port = self._gathering.crowd, None
        path = f"/api/tables/{self._gathering.id}/socket"
        while True:
            # As a proxy would, try another node than the one that just failed.
            port = crowd.rng.choice(
                [other for other in crowd.ports if other != port] or crowd.ports
            )
            with suppress(OSError, picows.WSError):
                seconds = 0.75 * 2 ** min(self._failures, 4) if self._failures else PATIENCE_SECONDS
                self._heard_at = 0
                self._socket = socket = await dial(port, path, self._hear, self.token, seconds)
                self._heard_at = self._heard_at or time.monotonic() + PATIENCE_SECONDS / 2
                self._committing = False
                for number, (command, _) in self._awaited.items():
                    self._write(command, number)
                await socket.wait_disconnected()
            self._socket = None
            delay = min(2, 0.2 * 2 ** min(self._failures, 4))
            self._failures += 1
            await asyncio.sleep(delay * crowd.rng.uniform(0.5, 1))

    def _hear(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        message = _decode(data)
        if message.type == "update":
            self._update(message)
            self._gathering.saw(self, message, len(data))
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
        if (rail := update.rail or update.room) and not rail.ledger[you.member].chips:
            self.send({"type": "take_chips"})
