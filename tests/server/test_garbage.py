import asyncio
import gc
import sys
import weakref

from omaha.server import garbage


class Socket:
    def __init__(self, blocks):
        self.itself = self
        self.load = [object() for _ in range(blocks)]


def test_old_cycles_are_freed_although_python_no_longer_looks_for_them(monkeypatch):
    monkeypatch.setattr(garbage, "_YOUNG_SECONDS", 0.01)
    monkeypatch.setattr(garbage, "_FULL_SECONDS", 0.02)
    usual = gc.get_threshold()

    async def outlive():
        with garbage.paced_collection():
            await asyncio.sleep(0)
            socket = Socket(sys.getallocatedblocks() // 4)
            gc.collect(1)  # it is old now
            socket = weakref.ref(socket)
            async with asyncio.timeout(30):
                while socket():
                    await asyncio.sleep(0.01)
        return socket()

    assert asyncio.run(outlive()) is None
    assert (gc.get_threshold(), gc.get_freeze_count()) == (usual, 0)
