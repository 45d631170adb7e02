"""A table's sense of time, and its task's one way to sleep."""

import asyncio
import time

# An alarm this late means that the machine slept or froze, and nobody could have moved.
_OVERSLEPT_SECONDS = 5


class Alarm:
    def __init__(self, not_before: float) -> None:
        self._latest = not_before
        self._ahead = 0.0
        self._rung = asyncio.Event()
        self.ring = self._rung.set

    def now(self) -> float:
        """The system's time, unless that is behind the table's: then the table's, going on.

        Otherwise a clock that was set back, or a node whose clock is slow, would stop the table.
        """
        system = time.time()
        self._ahead = max(self._ahead, self._latest - system)
        self._latest = system + self._ahead
        return self._latest

    async def sleep(self, until: float | None) -> bool:
        """Until that time, or until rung. Return whether it overslept."""
        self._rung.clear()
        if until is None:
            await self._rung.wait()
            return False
        # The loop's timers count whole milliseconds, and may round down.
        now = self.now()
        timer = asyncio.get_running_loop().call_later(until - now + 0.001, self.ring)
        await self._rung.wait()
        timer.cancel()
        return self.now() > max(until, now) + _OVERSLEPT_SECONDS
