"""The host's own bot, which may fail, crash or never return.

Each move is worked out in a process that does nothing else meanwhile. One that overruns is killed,
so it holds up no other table, and the rest are used again.
"""

import asyncio
import logging
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from omaha.bots import Bot, Habits
from omaha.errors import Refused
from omaha.rules import Move, SeatView, act
from omaha.server.runtime.workers import new_pool

SECONDS = 3
_MOST_PROCESSES = 8
_NICENESS = 10

log = logging.getLogger(__name__)


class _Process(NamedTuple):
    pool: ProcessPoolExecutor
    pid: int


class OwnBot:
    def __init__(self, name: str) -> None:
        self._name = name
        self._idle: list[_Process] = []
        self._room = asyncio.Semaphore(_MOST_PROCESSES)

    async def move(self, view: SeatView, habits: tuple[Habits, ...]) -> Move:
        """A legal one: a check or a fold, if the bot gives none in time."""
        assert view.legal
        try:
            async with self._room:
                return await self._ask(view, habits)
        except Exception as fault:
            cause = fault.message("en") if isinstance(fault, Refused) else type(fault).__name__
            log.warning("own_bot_fault", extra={"cause": cause})
            return view.legal.check_or_fold

    async def _ask(self, view: SeatView, habits: tuple[Habits, ...]) -> Move:
        process = self._idle.pop() if self._idle else await self._start()
        work = process.pool.submit(_play, self._name, view, habits)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(work), SECONDS)
        finally:
            if (
                work.done()
                and not work.cancelled()
                and isinstance(work.exception(), Refused | None)
            ):
                self._idle.append(process)
            else:
                with suppress(OSError):
                    os.kill(process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
                process.pool.shutdown(wait=False)

    async def _start(self) -> _Process:
        """Loading is not on the bot's clock."""
        pool = new_pool(1, _NICENESS)
        return _Process(pool, await asyncio.wrap_future(pool.submit(_begin, self._name)))


def load(name: str) -> Bot:
    """From the current folder, or from wherever Python finds it."""
    from omaha.bots.arena import load_bot

    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    with redirect_stdout(sys.stderr):
        return load_bot(name)


def _begin(name: str) -> int:
    sys.stdout = sys.stderr
    load(name)
    return os.getpid()


def _play(name: str, view: SeatView, habits: tuple[Habits, ...]) -> Move:
    from omaha.bots.arena.entrants import ask

    move = ask(load(name), view, habits, Random())
    act(view.hand, move)
    return move
