"""Getting a bot's move from a worker, during the pause in which it seems to think."""

import asyncio
import logging
from collections.abc import Callable
from secrets import randbits

from omaha.server.runtime.workers import Workers
from omaha.table.commands import Play
from omaha.table.state import Table
from omaha.table.views.questions import BotQuestion, bot_question

_PATIENCE_SECONDS = 20

log = logging.getLogger(__name__)


class BotPlay:
    def __init__(self, workers: Workers, on_answer: Callable[[], None]) -> None:
        self._workers = workers
        self._on_answer = on_answer
        self._question: BotQuestion | None = None
        self._asking: asyncio.Task[None] | None = None
        self.thinking = False
        self.move: tuple[str, Play] | None = None

    def follow(self, table: Table) -> None:
        """Start on the move of the bot that is to act, if there is one and it is news."""
        question = bot_question(table) if table.present else None
        if question == self._question:
            return
        self.stop()
        self._question, self.thinking, self.move = question, question is not None, None
        if question:
            self._asking = asyncio.create_task(self._ask(question))

    def stop(self) -> None:
        if self._asking:
            self._asking.cancel()

    async def _ask(self, question: BotQuestion) -> None:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                play = await self._workers.run("bots", question.answer, randbits(64))
            self.move = question.player_id, play
        except Exception:
            log.exception("bot_fault")  # with no move, the next tick checks or folds for it
        self.thinking = False
        self._on_answer()
