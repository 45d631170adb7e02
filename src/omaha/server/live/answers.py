"""The coach's notes and the all-in chances, worked out in a worker when a page asks."""

import asyncio
import logging
from collections.abc import Callable

from omaha.errors import Refused
from omaha.server.live.viewer import Viewer
from omaha.server.runtime.replies import encode
from omaha.server.runtime.workers import Workers
from omaha.table.views.questions import ChancesQuestion, CoachQuestion

_Question = CoachQuestion | ChancesQuestion

_MOST_AT_ONCE = 8  # for one viewer

log = logging.getLogger(__name__)


class Answers:
    """Viewers who ask the same question together, as all do at an all-in, share the work."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._open: dict[_Question, asyncio.Task[bytes | Refused]] = {}

    def ask(
        self, viewer: Viewer, question: _Question, then: Callable[[Refused | None], None]
    ) -> None:
        if viewer.asking >= _MOST_AT_ONCE:
            raise Refused("busy")

        def deliver(task: asyncio.Task[bytes | Refused]) -> None:
            viewer.asking -= 1
            if task.cancelled():
                return
            answer = task.result()
            if isinstance(answer, bytes):
                viewer.send(answer)
            then(answer if isinstance(answer, Refused) else None)

        if question not in self._open:
            self._open[question] = asyncio.create_task(self._answer(question))
        viewer.asking += 1
        self._open[question].add_done_callback(deliver)

    async def _answer(self, question: _Question) -> bytes | Refused:
        try:
            return encode(await self._workers.run("coach", question.answer))
        except Refused as refusal:
            return refusal
        except Exception:
            log.exception("coach_fault")
            return Refused("server_fault")
        finally:
            del self._open[question]
