"""One server on SQLite, killed at random moments while real sockets play on."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from typing import NamedTuple

import uvloop

from benchmarks.load.checker import Witness
from benchmarks.load.crowd import crowd_at
from benchmarks.load.faults import checked_row
from benchmarks.load.site import Site
from benchmarks.load.usage import LEVEL
from benchmarks.report import Row, report
from tests.support.server import NO_LIMITS, Server

TABLES = 5


class Restart(NamedTuple):
    """Seconds from the kill. Pages redial at doubling intervals, so `playing` comes in steps."""

    answering: float
    playing: float


async def play_through(server: Server, kills: int) -> tuple[list[Restart], dict[str, Witness]]:
    """Tables play flat out, so that most kills fall in the middle of a commit."""
    restarts = []
    async with crowd_at([Site(server.port)], interval=0) as crowd:
        crowd.witnessing = True
        await crowd.fill(TABLES)
        for _ in range(kills):
            await asyncio.sleep(crowd.rng.uniform(0, 0.4))
            await asyncio.to_thread(server.kill)
            killed = time.monotonic()
            await asyncio.to_thread(server.start)
            answering = time.monotonic()
            await crowd.all_moved(answering)
            restarts.append(Restart(answering - killed, time.monotonic() - killed))
        return restarts, {table.id: table.witness for table in crowd.tables}


def rows(kills: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder, *NO_LIMITS) as server:
            restarts, witnesses = uvloop.run(play_through(server, kills))
        quarter = max(1, kills // 4)
        ends = "the server's first answer", "play at every table"
        for end, seconds in zip(ends, zip(*restarts, strict=True), strict=True):
            first, last = map(statistics.mean, (seconds[:quarter], seconds[-quarter:]))
            yield Row(
                f"From `kill -9` to {end}: the first and last {quarter} of {kills} kills",
                f"{first:.2f} s, {last:.2f} s",
                "level",
                last <= LEVEL * first,
            )
        yield checked_row(server.db, witnesses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    report(rows(parser.parse_args().kills))
