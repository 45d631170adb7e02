"""One node under load: latency and memory at 500 tables, cost per move, and top speed."""

import asyncio
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

import picows
import uvloop

from benchmarks.club.crowd import SEATS, crowd_at
from benchmarks.club.seat import dial
from benchmarks.club.usage import allow_many_sockets, cpu_seconds, megabytes
from benchmarks.report import Row, report
from tests.support.postgres import Postgres, free_port
from tests.support.server import NO_LIMITS, Server

INTERVAL = 2
WARM_UP = 4
SECONDS = 120
FEW_TABLES_SECONDS = 40  # about a whole hand at each table
FLAT_OUT_TABLES = 100
FLAT_OUT_SECONDS = 4
FLAT_OUT_ROUNDS = 5
LEVEL = 1.25  # the most by which a cost may grow and still be called level


class Run(NamedTuple):
    p50: float
    p99: float
    slowest: float
    megabytes: float
    cpu_per_move: float
    moves_per_second: float
    updates_per_second: float
    update_bytes: int


async def drive(server: Server, tables: int, seconds: float, interval: float, coach: bool) -> Run:
    pid = server.process.pid
    async with crowd_at([server.port], interval) as crowd:
        crowd.timing, crowd.asking_coach = interval > 0, coach
        await crowd.fill(tables)
        await asyncio.sleep(WARM_UP)
        crowd.latencies.clear()
        crowd.moves = crowd.updates = crowd.bytes = 0
        began, cpu = time.monotonic(), cpu_seconds(pid)
        await asyncio.sleep(seconds)
        now = time.monotonic()
        waits = crowd.latencies + [wait for table in crowd.tables for wait in table.overdue(now)]
        cuts = statistics.quantiles(waits, n=100)
        return Run(
            p50=cuts[49] * 1000,
            p99=cuts[98] * 1000,
            slowest=max(waits) * 1000,
            megabytes=megabytes(pid),
            cpu_per_move=(cpu_seconds(pid) - cpu) / crowd.moves * 1000,
            moves_per_second=crowd.moves / (now - began),
            updates_per_second=crowd.updates / (now - began),
            update_bytes=crowd.bytes // crowd.updates,
        )


def measure(
    db: str | None, tables: int, seconds: float, interval: float = INTERVAL, coach: bool = False
) -> Run:
    with tempfile.TemporaryDirectory() as folder, Server(folder, *NO_LIMITS, db=db) as server:
        gc.collect()
        return uvloop.run(drive(server, tables, seconds, interval, coach))


async def drive_bare(port: int) -> float:
    """Like a table flat out: each broadcast prompts the next seat to send."""
    received = 0

    async def fill(room: int) -> list[picows.WSTransport]:
        heard = [0] * SEATS

        def hear(seat: int) -> None:
            nonlocal received
            received += 1
            heard[seat] += 1
            if heard[seat] % SEATS == seat:
                sockets[seat].send(picows.WSMsgType.TEXT, b'{"type":"play"}')

        sockets = [await dial(port, f"/{room}", lambda _, s=seat: hear(s)) for seat in range(SEATS)]
        return sockets

    for _ in range(100):
        with suppress(OSError):
            await dial(port, "/ready", lambda _: None)
            break
        await asyncio.sleep(0.1)
    rooms = [await fill(room) for room in range(FLAT_OUT_TABLES)]
    for sockets in rooms:
        sockets[0].send(picows.WSMsgType.TEXT, b"{}")
    await asyncio.sleep(1)
    began, received = time.monotonic(), 0
    await asyncio.sleep(FLAT_OUT_SECONDS)
    return received / (time.monotonic() - began)


def measure_bare(size: int) -> float:
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.club.bare", str(port), str(size)]
    with subprocess.Popen(command) as peer:
        try:
            return uvloop.run(drive_bare(port))
        finally:
            peer.kill()


def paced_rows(work: str, run: Run) -> Iterator[Row]:
    latency = f"{run.p99:.1f} ms (median {run.p50:.1f}, slowest {run.slowest:.0f})"
    yield Row(f"{work}: 99th percentile", latency, "under 50 ms", run.p99 < 50)
    yield Row(f"{work}: memory", f"{run.megabytes:.0f} MB", "under 400 MB", run.megabytes < 400)


def flat_out_row(name: str, new_db: Callable[[], str | None]) -> Row:
    """The two sides take turns, so that a slow spell of the machine falls on both."""
    rounds = []
    for _ in range(FLAT_OUT_ROUNDS):
        ours = measure(new_db(), FLAT_OUT_TABLES, FLAT_OUT_SECONDS, interval=0)
        bare = measure_bare(ours.update_bytes)
        rounds.append((ours.updates_per_second / bare, ours, bare))
    rounds.sort()
    share, ours, bare = rounds[len(rounds) // 2]
    return Row(
        f"{name}, flat out: messages of {ours.update_bytes:,} bytes",
        f"{ours.updates_per_second:,.0f}/s ({ours.moves_per_second:,.0f} moves/s)"
        f" against {bare:,.0f}/s bare: {share:.0%} ({rounds[0][0]:.0%} to {rounds[-1][0]:.0%})",
        "at least 25%",
        share >= 0.25,
    )


def rows() -> Iterator[Row]:
    with Postgres(durable=True) as postgres:
        for name, new_db in ("SQLite", lambda: None), ("PostgreSQL", postgres.new_database):
            few, many = measure(new_db(), 50, FEW_TABLES_SECONDS), measure(new_db(), 500, SECONDS)
            yield from paced_rows(f"{name}, 500 tables", many)
            yield Row(
                f"{name}: processor time for a move, at 50 and at 500 tables",
                f"{few.cpu_per_move:.2f} ms, {many.cpu_per_move:.2f} ms",
                "level",
                many.cpu_per_move <= LEVEL * few.cpu_per_move,
            )
            yield flat_out_row(name, new_db)
    coached = measure(None, 500, SECONDS, coach=True)
    yield from paced_rows("SQLite, 500 tables, the coach asked at each turn", coached)


if __name__ == "__main__":
    allow_many_sockets()
    gc.disable()  # a collection here would be counted as the server's latency
    report(rows())
