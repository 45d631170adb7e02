"""Collecting garbage in short pauses, since every table waits while it is done.

Python starts a collection when more objects have been made than freed. A busy server frees as many
as it makes, so young objects pile up unseen and then take 50 ms at once. And a full pass reads
every open socket's objects, which for 3,000 sockets takes half a second and frees none of them.
"""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_YOUNG_SECONDS = 0.1
_WEIGH_EVERY = 100  # young collections
_SOCKET_BLOCKS = 600  # a viewer with their share of a table, and some to spare
_GROWTH = 0.25  # of the heap, beyond what new sockets explain, before a full pass is worth it
_NEVER = 2**30


@contextmanager
def paced_collection(open_sockets: Callable[[], int]) -> Iterator[None]:
    gc.freeze()  # what the imports made is never garbage
    usual = gc.get_threshold()
    gc.set_threshold(10_000, 1, _NEVER)
    collecting = asyncio.create_task(_collect(open_sockets))
    try:
        yield
    finally:
        collecting.cancel()
        gc.set_threshold(*usual)
        gc.unfreeze()


async def _collect(open_sockets: Callable[[], int]) -> None:
    def unexplained() -> int:
        return sys.getallocatedblocks() - _SOCKET_BLOCKS * open_sockets()

    while True:
        allowed = unexplained() + _GROWTH * sys.getallocatedblocks()
        while unexplained() <= allowed:
            for _ in range(_WEIGH_EVERY):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
        gc.collect()
