"""A busy node with its paced collection of garbage, and with a plain `gc.freeze()`."""

import gc
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.club.earlier import today
from benchmarks.club.load import measure, paced_rows, size_options
from benchmarks.club.usage import allow_many_sockets
from benchmarks.report import Row, report

_ONLY_FROZEN = """
import contextlib, gc
from omaha import cli
from omaha.server.process import node
assert node.paced_collection
node.paced_collection = lambda _: contextlib.nullcontext(gc.freeze())
cli.main()
"""


def rows(tables: int, seconds: float) -> Iterator[Row]:
    frozen = partial(today, command=(sys.executable, "-c", _ONLY_FROZEN))
    for name, new_server in ("Paced collection", today), ("Only `gc.freeze()`", frozen):
        yield from paced_rows(name, measure(None, tables, seconds, new_server=new_server))


if __name__ == "__main__":
    allow_many_sockets()
    gc.disable()  # a collection here would be counted as the server's latency
    report(rows(**vars(size_options(__doc__).parse_args())))
