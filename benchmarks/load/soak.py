"""Players and tables coming and going: do cost and memory stay level?"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import count

import uvloop

from benchmarks.load.crowd import INTERVAL, Crowd, Gathering, crowd_at
from benchmarks.load.site import Site
from benchmarks.load.usage import LEVEL, LEVEL_MEMORY, allow_many_sockets, cpu_seconds, megabytes
from benchmarks.report import Row, report
from tests.support.server import NO_LIMITS, Server

PERIODS = 10
CHANGES_A_SECOND = 10
WARM_UP_MOVES = 20_000  # the largest cache keeps 1,024 deals, and a deal takes about 14 moves
MOST_LATE_RISE = 0.01  # of memory, over the second half of a run

_guests = count(1)


async def replace_table(crowd: Crowd, table: Gathering) -> None:
    """Half of all tables are closed by their host, and half are just left."""
    crowd.tables.remove(table)
    if crowd.rng.random() < 0.5:
        await table.seats[0].do(type="close")
    table.disperse()
    (await crowd.open_table()).begin()


async def replace_player(crowd: Crowd, table: Gathering) -> None:
    leaver = crowd.rng.choice(table.seats[1:])
    await leaver.do(type="leave")
    while leaver.you and leaver.you.seat is not None:  # until the hand is over
        await asyncio.sleep(0.5)
    leaver.go()
    table.seats.remove(leaver)
    await table.add_person(f"Guest {next(_guests)}")


async def churn(crowd: Crowd, changes: dict[str, int]) -> None:
    busy: dict[Gathering, asyncio.Task[None]] = {}
    while True:
        await asyncio.sleep(1 / CHANGES_A_SECOND)
        for done in [table for table, task in busy.items() if task.done()]:
            busy.pop(done).result()
        table, roll = crowd.rng.choice(crowd.tables), crowd.rng.random()
        if roll < 0.6:
            crowd.rng.choice(table.seats).drop()
            changes["dropped connections"] += 1
        elif table.moved_at and table not in busy:
            change = replace_player if roll < 0.85 else replace_table
            busy[table] = asyncio.create_task(change(crowd, table))
            changes["players replaced" if roll < 0.85 else "tables replaced"] += 1


async def fill_caches(crowd: Crowd, moves: int) -> None:
    """Play flat out first. A cache that is still filling would look like a leak."""
    crowd.interval = 0
    while crowd.moves < moves:
        await crowd.all_moved(time.monotonic())
    crowd.interval, crowd.moves = INTERVAL, 0
    for table in crowd.tables:
        table.begin()


def late_rise(memory: list[float]) -> float:
    """How far the line that fits the second half's readings rises. A steady leak never flattens."""
    late = memory[len(memory) // 2 - 1 :]
    return statistics.linear_regression(range(len(late)), late).slope * (len(late) - 1)


def is_level(memory: list[float]) -> bool:
    has_flattened = late_rise(memory) <= MOST_LATE_RISE * memory[-1]
    return has_flattened and memory[-1] <= LEVEL_MEMORY * memory[2]


async def soak(server: Server, minutes: float, tables: int, warm_up: int) -> list[Row]:
    pid, costs, memory = server.process.pid, [], []
    changes = dict.fromkeys(("dropped connections", "players replaced", "tables replaced"), 0)
    async with crowd_at([Site(server.port)], INTERVAL) as crowd:
        await crowd.fill(tables)
        await fill_caches(crowd, warm_up)
        churning = asyncio.create_task(churn(crowd, changes))
        for _ in range(PERIODS):
            cpu, moves = cpu_seconds(pid), crowd.moves
            await asyncio.wait([churning], timeout=minutes * 60 / PERIODS)
            if churning.done():
                churning.result()
            costs.append((cpu_seconds(pid) - cpu) / (crowd.moves - moves) * 1000)
            memory.append(megabytes(pid))
        churning.cancel()
        await crowd.all_moved(time.monotonic())
    happened = ", ".join(f"{number:,} {kind}" for kind, number in changes.items())
    # A table that was left stays in memory for a minute, so the first two periods do not count.
    return [
        Row(f"{tables} tables for {minutes:g} minutes", f"{crowd.moves:,} moves, {happened}"),
        Row(
            "Processor time for a move, in each tenth of the run",
            " ".join(f"{cost:.2f}" for cost in costs) + " ms",
            "level",
            costs[-1] <= LEVEL * costs[2],
        ),
        Row(
            "Memory, after each tenth of the run",
            " ".join(f"{size:.1f}" for size in memory)
            + f" MB; {late_rise(memory):+.1f} over the second half",
            f"level: under {MOST_LATE_RISE:.0%} more in the second half",
            is_level(memory),
        ),
    ]


def rows(minutes: float, tables: int, warm_up: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, Server(folder, *NO_LIMITS) as server:
        yield from uvloop.run(soak(server, minutes, tables, warm_up))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--warm-up", type=int, default=WARM_UP_MOVES, metavar="MOVES")
    allow_many_sockets()
    report(rows(**vars(parser.parse_args())))
