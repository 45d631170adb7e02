"""Counts of what a node does, and their Prometheus page, on a port of its own."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from time import perf_counter
from typing import TYPE_CHECKING

from omaha.server.runtime.addresses import listen

if TYPE_CHECKING:
    from prometheus_client import Metric

_BOUNDS = (0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, float("inf"))

_COUNTERS = {
    "entries": "Entries stored in the event log",
    "commits": "Database commits, each with one or more entries",
    "deals": "Deals finished or abandoned",
    "refusals": "Messages refused",
    "tables_loaded": "Tables read into memory",
    "tables_lost": "Tables that another node took over",
    "table_faults": "Errors in the server's own code while running a table",
}
_GAUGES = {
    "tables": "Tables in memory",
    "sockets": "Open sockets from pages",
    "relays": "Sockets whose table is on another node",
    "database_up": "1 while the database takes writes",
    "worker_jobs": "Jobs waiting or running in worker processes",
}


class Metrics:
    """Plain numbers, so that counting costs little and Prometheus is imported only if wanted."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.buckets = [0] * len(_BOUNDS)
        self.seconds = 0.0

    def note_change(self, entries: int, ended_deal: bool, began: float) -> None:
        seconds = perf_counter() - began
        self.counts["entries"] += entries
        self.counts["deals"] += ended_deal
        self.buckets[bisect_left(_BOUNDS, seconds)] += 1
        self.seconds += seconds


@contextmanager
def serve_metrics(
    host: str, port: int, metrics: Metrics, read: Callable[[], dict[str, int]]
) -> Iterator[None]:
    """`read` gives the current value of every counter and gauge."""
    from prometheus_client import REGISTRY, core, registry, start_http_server

    class Collector(registry.Collector):
        def collect(self) -> Iterator["Metric"]:
            values = read()
            for name, text in _COUNTERS.items():
                yield core.CounterMetricFamily(f"omaha_{name}", text, values.get(name, 0))
            for name, text in _GAUGES.items():
                yield core.GaugeMetricFamily(f"omaha_{name}", text, values[name])
            bounds = [str(bound).replace("inf", "+Inf") for bound in _BOUNDS]
            yield core.HistogramMetricFamily(
                "omaha_change_seconds",
                "From applying a command to queueing its views, commit included",
                list(zip(bounds, accumulate(metrics.buckets), strict=True)),
                metrics.seconds,
            )

    listen(host, port, "--metrics-port").close()  # for our own words, if the port is taken
    REGISTRY.register(Collector())
    server, _ = start_http_server(port, host)
    with server:
        try:
            yield
        finally:
            server.shutdown()
