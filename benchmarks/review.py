"""How long a visitor waits for a replay, and for the figures of a long file, on a real server."""

import json
import statistics
import tempfile
import time

from benchmarks.history import MANY, phh
from benchmarks.report import Row, report
from tests.support.histories import import_file
from tests.support.server import NO_LIMITS, Server

PARTS = {"steps": "", "odds": "/odds", "coach": "/coach"}


def milliseconds(http, path):
    began = time.perf_counter()
    http.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - began)


def replays(http, paths):
    for name, part in PARTS.items():
        times = [milliseconds(http, path + part) for path in paths]
        figure = f"{statistics.median(times):.0f} and {max(times):.0f} ms"
        yield Row(f"A replay's {name}: median and slowest of {len(paths)} hands", figure)


def figures(http, collection, hand):
    began, first, waits = time.perf_counter(), None, []
    with http.stream("GET", f"/api/review/games/{collection}") as stream:
        for line in stream.iter_lines():
            first = first or time.perf_counter() - began
            last = json.loads(line)
            waits.append(milliseconds(http, hand))
    seconds, counted = time.perf_counter() - began, last["figures"]
    assert (last["done"], counted["points"][-1][0]) == (True, MANY)
    work = f"Figures of {MANY:,} hands with {counted['all_ins']:,} all-ins: first shown, and all"
    yield Row(work, f"{first:.1f} and {seconds:.0f} s")
    yield Row("A replay's steps meanwhile: the slowest", f"{max(waits):.0f} ms")


def rows():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, *NO_LIMITS) as server,
        server.visitor() as http,
    ):
        collection = import_file(http, "".join(phh(MANY)))["collection"]["id"]
        paths = [f"/api/review/hands/{h['id']}" for h in http.get("/api/hands").json()["hands"]]
        http.get(paths[0])  # starts the worker
        yield from replays(http, paths)
        yield from figures(http, collection, paths[0])


if __name__ == "__main__":
    report(rows())
