"""A table's sense of time, and its task's one way to sleep."""

import asyncio
import math
import time

# This much time that no sleep explains means that the machine slept or froze.
_STALL_SECONDS = 5


class Alarm:
    """Any reading of the time may set `stalled`: nobody could have moved since the last one."""

    def __init__(self, not_before: float) -> None:
        self._latest = max(not_before, time.time())
        self._ahead = 0.0
        self._asleep_until = 0.0
        self._rung = asyncio.Event()
        self.ring = self._rung.set
        self.stalled = False

    def now(self) -> float:
        """The system's time, unless that is behind the table's: then the table's, going on.

        Otherwise a clock that was set back, or a node whose clock is slow, would stop the table.
        """
        system = time.time()
        expected = max(self._latest, self._asleep_until)
        self._ahead = max(self._ahead, self._latest - system)
        self._latest = system + self._ahead
        self.stalled |= self._latest > expected + _STALL_SECONDS
        return self._latest

    async def sleep(self, until: float | None) -> None:
        """Until that time, or until rung."""
        self._rung.clear()
        self._asleep_until = math.inf if until is None else until
        if until is None:
            await self._rung.wait()
        else:
            # The loop's timers count whole milliseconds, and may round down.
            timer = asyncio.get_running_loop().call_later(until - self.now() + 0.001, self.ring)
            await self._rung.wait()
            timer.cancel()
        self.now()  # while the sleep still explains the time that has passed
        self._asleep_until = 0
