"""The task that runs one table or one tournament in memory.

Each batch applies what is waiting, commits it, and only then shows it:

    inbox, bot or clock -> apply -> journal -> audience -> acknowledgements

`state` is always the stored state. While the database is away no batch starts, so clocks stand
still, and the first entry afterwards is a `Resume`, which gives that time back.
"""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable
from secrets import token_bytes
from typing import Any, Generic

from omaha.errors import Refused
from omaha.server.live.alarm import Alarm
from omaha.server.live.audience import Viewers
from omaha.server.live.batches import MOST_ENTRIES, Logged, Outcomes, Submission, apply_batch
from omaha.server.live.context import TableContext
from omaha.server.live.messages import (
    Ack,
    Ping,
    Pong,
    Rejection,
    Sent,
    Storage,
    id_in,
    read_message,
)
from omaha.server.live.viewer import CloseCode, Viewer
from omaha.server.runtime import metrics
from omaha.server.runtime.replies import encode, problem
from omaha.store import saved
from omaha.store.commits import Change
from omaha.store.database import DatabaseDamaged, DatabaseUnavailable
from omaha.store.journal import Fenced
from omaha.store.saved import State
from omaha.table.commands import Chat, Eviction, Resume
from omaha.table.floor import Message
from omaha.table.timing import Tick

log = logging.getLogger(__name__)

OnEnd = Callable[["Runner[Any, Any]"], Awaitable[None]]


class Runner(ABC, Generic[State, Logged]):
    _audience: Viewers

    def __init__(
        self, context: TableContext, state: State, epoch: int, seq: int, on_end: OnEnd
    ) -> None:
        self.id: str = state.id
        self.epoch = epoch
        self.state: State = state
        self._seq = seq
        self._context = context
        self._on_end = on_end
        self._inbox: deque[Submission] = deque()
        self._alarm = Alarm(state.at)
        self._held_up = self._ending = self._unsaved = False
        self._wanted_at = self._alarm.now()
        self._task = asyncio.create_task(self._run())

    @abstractmethod
    def welcome(self, viewer: Viewer) -> None: ...

    @abstractmethod
    def leave(self, viewer: Viewer) -> None: ...

    @abstractmethod
    def _take(self, viewer: Viewer, sent: Sent) -> None:
        """Answer what a page has sent, or pass it to `_queue`."""

    @abstractmethod
    def _due(self) -> float | None:
        """When it must next act by itself."""

    @abstractmethod
    def _wakes_at(self) -> float | None:
        """From when it must stay in memory without viewers."""

    @abstractmethod
    def _advance(self, state: State, now: float, job: Submission) -> tuple[State, list[Logged]]: ...

    @abstractmethod
    def _change(self, after: State, entries: list[Logged], seq: int) -> Change: ...

    @abstractmethod
    def _on_stored(self, outcomes: Outcomes) -> None:
        """Show the new state."""

    def _must_be_seen(self, state: State) -> bool:
        """Whether a batch ends with this state."""
        return False

    def _batch_size(self) -> int:
        """In entries. Every other table on this node waits while a batch is applied."""
        return MOST_ENTRIES

    def _due_job(self, now: float) -> Submission | None:
        return Submission("", Tick(token_bytes(32)))

    def _dismiss(self, close_code: CloseCode) -> None:
        self._audience.dismiss(close_code)

    def hear(self, viewer: Viewer, text: str) -> None:
        if viewer.close_code:
            return
        try:
            if not viewer.bucket.take():
                if not viewer.patience.take():
                    viewer.close(CloseCode.FLOODING)
                raise Refused("too_fast")
            sent = read_message(text, self._context.limits.message_bytes)
            if isinstance(sent.command, Ping):
                viewer.send(encode(Pong(self._alarm.now())))
            else:
                self._take(viewer, sent)
        except Refused as refusal:
            self._reply(viewer, id_in(text), refusal)

    async def obey(self, player_id: str, command: Eviction) -> bool:
        """Return True once the command is stored, and False if this leaves memory first."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._put(Submission(player_id, command, stored=stored))
        await asyncio.wait([stored, self._task], return_when=asyncio.FIRST_COMPLETED)
        return stored.done()

    def receive(self, message: Message) -> None:
        self._wanted_at = self._alarm.now()
        self._put(Submission("", message))

    def follow_database(self) -> None:
        self._held_up = True
        self._audience.tell(Storage(self._context.unavailable))
        self._alarm.ring()

    def tell(self, message: object) -> None:
        self._audience.tell(message)

    def send_viewers_on(self) -> None:
        self._audience.dismiss(CloseCode.LATER)

    def stop(self) -> asyncio.Task[None]:
        """End after this batch. The viewers reconnect, to whichever node takes over."""
        self._ending = True
        self._alarm.ring()
        return self._task

    def _has_room_for(self, viewer: Viewer, most: int, is_player: bool) -> bool:
        """Turn a spectator away if there are too many: they must not keep a player out."""
        if is_player or len(self._audience) < most:
            return True
        self._reply(viewer, None, Refused("too_many_viewers", most=most))
        viewer.close(CloseCode.REFUSED)
        return False

    def _queue(self, viewer: Viewer, sent: Sent) -> None:
        if isinstance(sent.command, Chat) and not self._context.chat.of(viewer.player_id).take():
            raise Refused("too_much_chat", most=self._context.limits.chat_lines_per_minute)
        if self._context.unavailable:
            raise DatabaseUnavailable
        self._put(Submission(viewer.player_id, sent.command, viewer, sent.id, sent.receipt))

    def _put(self, job: Submission) -> None:
        self._inbox.append(job)
        self._alarm.ring()

    def _reply(self, viewer: Viewer, message_id: int | None, outcome: int | Refused) -> None:
        if isinstance(outcome, Refused):
            metrics.REFUSALS.inc()
            viewer.send(encode(Rejection(message_id, problem(outcome, viewer.lang))))
        elif message_id is not None:
            viewer.send(encode(Ack(message_id, outcome)))

    async def _run(self) -> None:
        close_code = CloseCode.MOVED
        try:
            while await self._wait_for_work():
                await self._run_batch()
            if self._unsaved and not self._context.unavailable:
                # Whoever loads it next, perhaps a later version, then has nothing to replay.
                await self._context.journal.commit(saved.parting(self.state, self.epoch, self._seq))
        except Fenced:
            metrics.TABLES_LOST.inc()
        except DatabaseDamaged:
            pass  # the pages reconnect, and are told
        except Exception:
            close_code = CloseCode.FAULT
            self._note_fault()
        finally:
            self._dismiss(close_code)
            await self._on_end(self)

    async def _wait_for_work(self) -> bool:
        """Return False once it is to leave memory."""
        idle = self._context.limits.idle_seconds
        while not self._ending:
            now, away = self._alarm.now(), self._context.unavailable
            until = None if away else self._due()
            if not away and (self._inbox or _has_come(until, now) or self._was_held_up()):
                return True
            if not self._audience and not _has_come(self._wakes_at(), now + idle):
                if (leaves_at := self._wanted_at + idle) <= now:
                    break
                until = leaves_at if until is None else min(until, leaves_at)
            await self._alarm.sleep(until)
        return False

    def _was_held_up(self) -> bool:
        return self._held_up or self._alarm.stalled

    def _own_job(self, now: float) -> Submission | None:
        if self._was_held_up():
            self._held_up = self._alarm.stalled = False
            return Submission("", Resume(self._audience.present))
        return self._due_job(now) if _has_come(self._due(), now) else None

    async def _run_batch(self) -> None:
        began = time.perf_counter()
        # Read once: a tick for one deadline must not find that a bot's time has run out too.
        now = self._alarm.now()
        if own := self._own_job(now):
            # First: after other jobs, a tick could call time on a turn that it was not meant for.
            self._inbox.appendleft(own)
        state, entries, outcomes = apply_batch(
            self.state,
            self._seq,
            self._inbox,
            lambda state, job: self._advance(state, now, job),
            self._must_be_seen,
            self._note_fault,
            self._batch_size(),
        )
        if entries:
            change = self._change(state, entries, self._seq + len(entries))
            await self._context.journal.commit(change)
            self.state, self._seq = saved.sent(state), change.seq
            self._unsaved = change.snapshot is None
            self._on_stored(outcomes)
            if change.messages:
                self._context.has_mail.set()
            metrics.ENTRIES.inc(len(entries))
            metrics.CHANGE_SECONDS.observe(time.perf_counter() - began)
        for job, outcome in outcomes:
            if job.viewer:
                self._reply(job.viewer, job.id, outcome)
            elif job.stored:
                job.stored.set_result(None)

    def _note_fault(self) -> None:
        metrics.TABLE_FAULTS.inc()
        log.exception("table_fault", extra={"table": self.id[:6], "seq": self._seq})


def _has_come(at: float | None, now: float) -> bool:
    return at is not None and at <= now
