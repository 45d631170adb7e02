"""One node under load: its latency, memory and costs, beside an earlier commit's."""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import NamedTuple

import uvloop

from benchmarks.club.crowd import crowd_at
from benchmarks.club.earlier import COMMIT, NewServer, earlier, today
from benchmarks.club.usage import allow_many_sockets, cpu_seconds, megabytes
from benchmarks.history import phh
from benchmarks.report import Row, report
from tests.support.histories import PHH, import_file
from tests.support.postgres import Postgres
from tests.support.server import Server

INTERVAL = 2
WARM_UP = 4
FEW_TABLES_SECONDS = 40  # about a whole hand at each table
COST_TABLES = 50
COST_INTERVAL = 0.5
COST_SECONDS = 12
COST_HANDS = 5000
COST_ROUNDS = 3
PAGE_POLL = 0.3  # how often the page asks for an import's progress, which costs time too
MOST_COST = 1.3
LEVEL = 1.25  # the most by which a cost may grow and still be called level

Cost = Callable[[Server], Awaitable[float]]
NewDatabase = Callable[[], str | None]


class Run(NamedTuple):
    p50: float
    p99: float
    slowest: float
    megabytes: float
    cpu_per_move: float


async def drive(server: Server, tables: int, seconds: float, interval: float, coach: bool) -> Run:
    pid = server.process.pid
    async with crowd_at([server.port], interval) as crowd:
        crowd.timing, crowd.asking_coach = True, coach
        await crowd.fill(tables)
        await asyncio.sleep(WARM_UP)
        crowd.latencies.clear()
        crowd.moves = 0
        cpu = cpu_seconds(pid)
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
        )


def measure(
    db: str | None,
    tables: int,
    seconds: float,
    interval: float = INTERVAL,
    coach: bool = False,
    new_server: NewServer = today,
) -> Run:
    with tempfile.TemporaryDirectory() as folder, new_server(folder, db) as server:
        gc.collect()
        return uvloop.run(drive(server, tables, seconds, interval, coach))


async def move_cost(server: Server) -> float:
    return (await drive(server, COST_TABLES, COST_SECONDS, COST_INTERVAL, False)).cpu_per_move


async def import_cost(file: bytes, server: Server) -> float:
    """Processor milliseconds for each hand, once a first import has started the worker."""
    with server.visitor() as first, server.visitor() as second:
        await asyncio.to_thread(import_file, first, PHH)
        await asyncio.sleep(WARM_UP)  # past the chores that follow a start
        cpu = cpu_seconds(server.process.pid)
        await asyncio.to_thread(import_file, second, file, every=PAGE_POLL)
        return (cpu_seconds(server.process.pid) - cpu) / COST_HANDS * 1000


async def side_by_side(cost: Cost, before: NewServer, new_db: NewDatabase) -> tuple[float, float]:
    """Both run at once, so that a slow spell of the machine falls on both."""
    with (
        tempfile.TemporaryDirectory() as here,
        tempfile.TemporaryDirectory() as there,
        today(here, new_db()) as ours,
        before(there, new_db()) as theirs,
    ):
        return await asyncio.gather(cost(ours), cost(theirs))


def paced_rows(work: str, run: Run) -> Iterator[Row]:
    latency = f"{run.p99:.1f} ms (median {run.p50:.1f}, slowest {run.slowest:.0f})"
    yield Row(f"{work}: 99th percentile", latency, "under 50 ms", run.p99 < 50)
    yield Row(f"{work}: memory", f"{run.megabytes:.0f} MB", "under 400 MB", run.megabytes < 400)


def cost_row(work: str, cost: Cost, before: NewServer, new_db: NewDatabase) -> Row:
    pairs = [uvloop.run(side_by_side(cost, before, new_db)) for _ in range(COST_ROUNDS)]
    rounds = sorted((ours / theirs, ours, theirs) for ours, theirs in pairs)
    ratio, ours, theirs = rounds[len(rounds) // 2]
    return Row(
        f"{work}, against commit {COMMIT}",
        f"{ours:.2f} ms against {theirs:.2f} ms: {ratio:.2f}×"
        f" ({rounds[0][0]:.2f} to {rounds[-1][0]:.2f})",
        f"at most {MOST_COST}×",
        ratio <= MOST_COST,
    )


def cost_rows(databases: dict[str, NewDatabase], before: NewServer) -> Iterator[Row]:
    importing = partial(import_cost, "".join(phh(COST_HANDS)).encode())
    for name, new_db in databases.items():
        yield cost_row(f"{name}: processor time for a move", move_cost, before, new_db)
        yield cost_row(f"{name}: the same for an imported hand", importing, before, new_db)


def latency_rows(
    databases: dict[str, NewDatabase], before: NewServer, tables: int, seconds: float
) -> Iterator[Row]:
    for name, new_db in databases.items():
        few, many = measure(new_db(), 50, FEW_TABLES_SECONDS), measure(new_db(), tables, seconds)
        yield from paced_rows(f"{name}, {tables} tables", many)
        yield Row(
            f"{name}: processor time for a move, at 50 and at {tables} tables",
            f"{few.cpu_per_move:.2f} ms, {many.cpu_per_move:.2f} ms",
            "level",
            many.cpu_per_move <= LEVEL * few.cpu_per_move,
        )
    coached = measure(None, tables, seconds, coach=True)
    yield from paced_rows(f"SQLite, {tables} tables, the coach asked at each turn", coached)
    peer = measure(None, tables, seconds, new_server=before)
    for row in paced_rows(f"Commit {COMMIT}, SQLite, {tables} tables", peer):
        yield Row(row.work, row.figure)


def rows(asked: argparse.Namespace) -> Iterator[Row]:
    with Postgres(durable=True) as postgres, earlier() as before:
        databases = {"SQLite": lambda: None, "PostgreSQL": postgres.new_database}
        if asked.only != "latency":
            yield from cost_rows(databases, before)
        if asked.only != "costs":
            yield from latency_rows(databases, before, asked.tables, asked.seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--only", choices=["costs", "latency"])
    allow_many_sockets()
    gc.disable()  # a collection here would be counted as the server's latency
    report(rows(parser.parse_args()))
