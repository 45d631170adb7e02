"""Many tables of people who play legal moves on a schedule, on loopback.

A move's latency runs from when the schedule wanted it to when the last seat saw it. So a server
that stalls cannot hide by receiving fewer moves.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import Any

import httpx

from benchmarks.club.checker import Acked, Witness, fingerprint
from benchmarks.club.seat import Message, Seat
from omaha.server.web.guard import COOKIE, player_id_of
from omaha.table.views.own import Turn

SEATS = 6
_OPENED_AT_ONCE = 20


class Gathering:
    """The people at one table."""

    def __init__(self, crowd: "Crowd", table_id: str, host_token: str) -> None:
        self.crowd, self.id = crowd, table_id
        self.witness = Witness()
        self.moved_at = 0.0
        self.seats = [Seat(self, host_token)]
        self._due: float | None = None  # of the next move
        self._moving = False
        self._last_turn = 0
        self._timer: asyncio.TimerHandle | None = None
        self._seen: dict[int, tuple[int, float]] = {}  # by how many seats, and when last
        self._unseen: dict[int, float] = {}  # when each stored move was due

    async def add_person(self, name: str) -> Seat:
        seat = Seat(self)
        self.seats.append(seat)
        await seat.do(type="sit", name=name)
        return seat

    def begin(self) -> None:
        self._due = time.monotonic() + self.crowd.rng.uniform(0, self.crowd.interval)
        self._move_if_due()

    def overdue(self, now: float) -> list[float]:
        """The waits so far of the moves that should have been seen by now."""
        assert self._due is not None
        return [now - due for due in (*self._unseen.values(), self._due) if due < now]

    def disperse(self) -> None:
        self._due = None
        for seat in self.seats:
            seat.go()

    def saw(self, seat: Seat, update: Message, size: int) -> None:
        crowd = self.crowd
        crowd.bytes += size
        if update.table and crowd.witnessing:
            self.witness.views.add((update.seq, fingerprint(bytes(update.table))))
        if update.table and crowd.timing:
            seats, _ = self._seen.get(update.seq, (0, 0))
            self._seen[update.seq] = seats + 1, time.monotonic()
            self._time(update.seq)
        if update.you and update.you.turn:
            if crowd.asking_coach:
                seat.send({"type": "ask", "topic": "coach"})
            self._move_if_due()

    def _move_if_due(self) -> None:
        if self._due is None or self._moving or self._timer:
            return
        if (wait := self._due - time.monotonic()) > 0:
            self._try_again(wait)
            return
        for seat in self.seats:
            turn = seat.you.turn if seat.you else None
            if turn and turn.number > self._last_turn:
                move, self._moving = _choose(turn, self.crowd.rng), True
                command = {"type": "play", "turn": turn.number, "move": move}
                seat.send(command, partial(self._answered, seat, turn.number, move))
                return

    def _try_again(self, wait: float) -> None:
        def wake() -> None:
            self._timer = None
            self._move_if_due()

        self._timer = asyncio.get_running_loop().call_later(wait, wake)

    def _answered(self, seat: Seat, turn: int, move: dict[str, Any], reply: Message) -> None:
        crowd, self._moving = self.crowd, False
        if reply.type != "ack" or self._due is None:
            self._try_again(0.05)
            return
        crowd.moves += 1
        self._last_turn, self.moved_at = turn, time.monotonic()
        if crowd.witnessing:
            self.witness.acks.append(Acked(reply.seq, player_id_of(seat.token), turn, **move))
        if crowd.timing:
            self._unseen[seat.seq] = self._due  # the update that shows a move precedes its ack
            self._time(seat.seq)
        self._due += crowd.interval
        self._move_if_due()

    def _time(self, seq: int) -> None:
        seats, at = self._seen.get(seq, (0, 0))
        if seats == SEATS and seq in self._unseen:
            self.crowd.latencies.append(at - self._unseen.pop(seq))


class Crowd:
    def __init__(self, ports: list[int], interval: float, http: httpx.AsyncClient) -> None:
        self.ports, self.interval, self._http = ports, interval, http
        self.rng = Random()
        self.tables: list[Gathering] = []
        self.timing = self.witnessing = self.asking_coach = False
        self.latencies: list[float] = []
        self.moves = self.bytes = 0

    async def open_table(self) -> Gathering:
        token = secrets.token_urlsafe(32)
        settings = {"friends": True, "pace": 0, "clock": 0, "coach": "facts"}
        response = await self._http.post(
            f"http://127.0.0.1:{self.rng.choice(self.ports)}/api/tables",
            json={"name": "Player 1", "settings": settings},
            headers={"cookie": f"{COOKIE}={token}"},
        )
        table = Gathering(self, response.raise_for_status().json()["id"], token)
        self.tables.append(table)
        await asyncio.gather(*(table.add_person(f"Player {n + 1}") for n in range(1, SEATS)))
        await table.seats[0].do(type="start")
        return table

    async def fill(self, tables: int) -> None:
        for opened in range(0, tables, _OPENED_AT_ONCE):
            batch = min(_OPENED_AT_ONCE, tables - opened)
            await asyncio.gather(*(self.open_table() for _ in range(batch)))
        for table in self.tables:
            table.begin()

    async def all_moved(self, since: float, patience: float = 60) -> float:
        """Wait until every table has had a move stored after `since`; return how long that took."""
        waiting, longest = self.tables, 0.0
        while waiting:
            assert time.monotonic() < since + patience, f"{len(waiting)} tables did not resume"
            await asyncio.sleep(0.02)
            longest = max([longest, *(table.moved_at - since for table in waiting)])
            waiting = [table for table in waiting if table.moved_at <= since]
        return longest

    async def keep_watch(self) -> None:
        while True:
            await asyncio.sleep(0.25)
            now = time.monotonic()
            for table in self.tables:
                for seat in table.seats:
                    seat.watch(now)


@asynccontextmanager
async def crowd_at(ports: list[int], interval: float) -> AsyncIterator[Crowd]:
    """People who move every `interval` seconds at each table, and reach any of these ports."""
    # A browser retries when a node closes an idle connection as it is reused. httpx does not.
    limits = httpx.Limits(keepalive_expiry=2)
    async with httpx.AsyncClient(timeout=60, limits=limits, trust_env=False) as http:
        crowd = Crowd(ports, interval, http)
        watching = asyncio.create_task(crowd.keep_watch())
        try:
            yield crowd
        finally:
            watching.cancel()
            for table in crowd.tables:
                table.disperse()


def _choose(turn: Turn, rng: Random) -> dict[str, Any]:
    roll = rng.random()
    if roll < 0.3 and turn.call:
        return {"kind": "fold"}
    if roll > 0.85 and turn.sizes:
        return {"kind": "raise", "to": turn.sizes.most if roll > 0.995 else turn.sizes.half_pot}
    return {"kind": "call" if turn.call else "check"}
