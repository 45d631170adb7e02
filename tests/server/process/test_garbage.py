import asyncio
import gc
import sys
import weakref

import pytest

from omaha.server.process import garbage


class Cycle:
    def __init__(self, blocks):
        self.itself = self
        self.load = [object() for _ in range(blocks)]


async def is_freed_after_growth(new_sockets):
    """Leave an old cycle of half the heap's size, and let the heap be weighed a few times."""
    sockets = 0
    with garbage.paced_collection(lambda: sockets):
        await asyncio.sleep(0)
        cycle = Cycle(sys.getallocatedblocks() // 2)
        sockets = new_sockets
        gc.collect(1)
        cycle = weakref.ref(cycle)
        for _ in range(10):
            await asyncio.sleep(0)
        return cycle() is None


@pytest.mark.parametrize(("new_sockets", "freed"), [(0, True), (100_000, False)])
def test_a_full_pass_is_made_for_growth_that_sockets_do_not_explain(
    monkeypatch, new_sockets, freed
):
    monkeypatch.setattr(garbage, "_YOUNG_SECONDS", 0)
    monkeypatch.setattr(garbage, "_WEIGH_EVERY", 1)
    usual = gc.get_threshold()
    assert asyncio.run(is_freed_after_growth(new_sockets)) == freed
    assert (gc.get_threshold(), gc.get_freeze_count()) == (usual, 0)
