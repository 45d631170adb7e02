"""Collecting garbage in short pauses, since every table waits while it is done.

Python starts a collection when more objects have been made than freed. A busy server frees as many
as it makes, so young objects pile up unseen and then take 50 ms at once. And each full pass reads
every open socket's objects, which for 3,000 sockets takes a third of a second.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG_SECONDS = 0.1
_FULL_SECONDS = 120
_GROWTH = 1.1  # of the heap since the last full pass, before another is worth its pause
_NEVER = 2**30


@contextmanager
def paced_collection() -> Iterator[None]:
    gc.freeze()  # what the imports made is never garbage
    usual = gc.get_threshold()
    gc.set_threshold(10_000, 1, _NEVER)
    collecting = asyncio.create_task(_collect())
    try:
        yield
    finally:
        collecting.cancel()
        gc.set_threshold(*usual)
        gc.unfreeze()


async def _collect() -> None:
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(round(_FULL_SECONDS / _YOUNG_SECONDS)):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > _GROWTH * kept:
            gc.collect()  # closed sockets leave cycles behind
            kept = sys.getallocatedblocks()
