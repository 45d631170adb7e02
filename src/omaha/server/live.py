"""A table in memory, run by one task.

Each round applies what is waiting, commits it, and only then shows it:

    inbox, bot or clock -> apply -> journal -> audience -> acknowledgements

`table` is always the stored state. While the database is away no round starts, so clocks stand
still, and the first entry afterwards is a `Resume`, which gives a fresh clock.
"""

import asyncio
import logging
import time
from collections import deque
from secrets import token_bytes
from typing import TYPE_CHECKING, NamedTuple

from omaha.errors import Refused
from omaha.server import saved
from omaha.server.answers import Answers
from omaha.server.audience import Audience
from omaha.server.botplay import BotPlay, warm_workers
from omaha.server.http import as_text, problem
from omaha.server.messages import (
    Ack,
    Ask,
    Ping,
    Pong,
    Rejection,
    Sent,
    Storage,
    id_in,
    read_message,
)
from omaha.server.viewer import Goodbye, Viewer
from omaha.store.database import Away
from omaha.store.journal import Fenced
from omaha.table.commands import Arrive, Command, Depart, Entry, Resume, Tick
from omaha.table.machine import apply
from omaha.table.questions import viewer_question
from omaha.table.state import Table
from omaha.table.timing import due, next_step_at
from omaha.table.view import proof_stage

if TYPE_CHECKING:
    from omaha.server.hall import Hall

_ENTRIES_IN_A_ROUND = 50
# An alarm this late means that the machine slept or froze, and nobody could have moved.
_OVERSLEPT_SECONDS = 5

log = logging.getLogger(__name__)


class _Job(NamedTuple):
    who: str
    command: Command
    viewer: Viewer | None = None
    id: int | None = None


class LiveTable:
    def __init__(self, hall: "Hall", table: Table, epoch: int, seq: int) -> None:
        self.id = table.id
        self.epoch = epoch
        self.table = table
        self._seq = seq
        self._hall = hall
        self._audience = Audience()
        self._inbox: deque[_Job] = deque()
        self._stir = asyncio.Event()
        self._bots = BotPlay(hall.workers, self._stir.set)
        self._answers = Answers(hall.workers)
        self._held_up = bool(table.present)  # those who were present went with the last owner
        self._ending = False
        self._empty_since = time.time()
        self._task = asyncio.create_task(self._run())
        warm_workers(hall.workers, table)

    def welcome(self, viewer: Viewer) -> None:
        most = self._hall.limits.connections_per_table
        # Spectators must not be able to keep a player out.
        if len(self._audience) >= most and not self.table.member(viewer.who):
            self._reply(viewer, None, Refused("too_many_viewers", most=most))
            viewer.close(Goodbye.REFUSED)
            return
        first = self._audience.add(viewer)
        if first:
            self._put(_Job(viewer.who, Arrive()))
        if self._hall.away or not first:
            self._audience.show(self.table, self._seq)
        if self._hall.away:
            viewer.send(as_text(Storage(away=True)))

    def leave(self, viewer: Viewer) -> None:
        self._empty_since = time.time()
        if self._audience.remove(viewer):
            self._put(_Job(viewer.who, Depart()))

    def hear(self, viewer: Viewer, text: str) -> None:
        if viewer.goodbye:
            return
        try:
            if not viewer.allowance.take():
                if not viewer.patience.take():
                    viewer.close(Goodbye.FLOODING)
                raise Refused("too_fast")
            self._take(viewer, read_message(text, self._hall.limits.message_bytes))
        except Refused as refusal:
            self._reply(viewer, id_in(text), refusal)

    def follow_database(self) -> None:
        self._held_up = True
        self._audience.tell(Storage(self._hall.away))
        self._stir.set()

    def stop(self) -> asyncio.Task[None]:
        """End after this round. The viewers reconnect, to whichever node takes the table."""
        self._ending = True
        self._stir.set()
        return self._task

    def _take(self, viewer: Viewer, sent: Sent) -> None:
        if isinstance(sent.command, Ping):
            viewer.send(as_text(Pong(time.time())))
        elif isinstance(sent.command, Ask):
            if question := viewer_question(self.table, viewer.who, sent.command.topic):
                self._answers.ask(
                    viewer, question, lambda no: self._reply(viewer, sent.id, no or self._seq)
                )
            else:
                self._reply(viewer, sent.id, self._seq)
        elif self._hall.away:
            raise Away
        else:
            self._put(_Job(viewer.who, sent.command, viewer, sent.id))

    def _put(self, job: _Job) -> None:
        self._inbox.append(job)
        self._stir.set()

    def _reply(self, viewer: Viewer, message_id: int | None, outcome: int | Refused) -> None:
        if isinstance(outcome, Refused):
            self._hall.tally.counts["refusals"] += 1
            viewer.send(as_text(Rejection(message_id, problem(outcome, viewer.lang))))
        elif message_id is not None:
            viewer.send(as_text(Ack(message_id, outcome)))

    async def _run(self) -> None:
        goodbye = Goodbye.MOVED
        try:
            while await self._wait_for_work():
                await self._round()
        except Fenced:
            self._hall.tally.counts["tables_lost"] += 1
        except Exception:
            goodbye = Goodbye.FAULT
            self._note_fault()
        finally:
            self._bots.stop()
            self._audience.dismiss(goodbye)
            del self._hall.tables[self.id]
        await self._hall.release(self)

    async def _wait_for_work(self) -> bool:
        """Return False once the table is to leave memory."""
        while not self._ending:
            if not self._hall.away and (self._inbox or self._held_up or self._is_due()):
                return True
            alarm = self._due()
            if not self._audience:
                alarm = self._empty_since + self._hall.limits.idle_seconds
                if alarm <= time.time():
                    break
            await self._sleep(alarm)
        return False

    async def _sleep(self, until: float | None) -> None:
        self._stir.clear()
        if until is None:
            await self._stir.wait()
            return
        # The loop's timers count whole milliseconds, and may round down.
        delay = until - time.time() + 0.001
        timer = asyncio.get_running_loop().call_later(delay, self._stir.set)
        await self._stir.wait()
        timer.cancel()
        self._held_up |= time.time() > until + _OVERSLEPT_SECONDS

    def _due(self) -> float | None:
        return None if self._hall.away or self._bots.thinking else due(self.table)

    def _is_due(self) -> bool:
        at = self._due()
        return at is not None and at <= time.time()

    def _own_jobs(self) -> None:
        """Queue what the server itself has to do. A move that came in time goes before a tick."""
        if self._held_up:
            self._held_up = False
            self._inbox.appendleft(_Job("", Resume(self._audience.present)))
        elif self._is_due():
            bot_due = self._bots.move and (next_step_at(self.table) or 0) <= time.time()
            if self._bots.move and bot_due:
                self._inbox.appendleft(_Job(*self._bots.move))
                self._bots.move = None
            else:
                self._inbox.append(_Job("", Tick(token_bytes(32))))

    async def _round(self) -> None:
        began = time.perf_counter()
        self._own_jobs()
        table, entries, replies = self._apply_inbox()
        if entries:
            seq = self._seq + len(entries)
            await self._hall.journal.commit(
                saved.change(self.table, table, entries, self.epoch, seq)
            )
            self.table, self._seq = table, seq
            self._audience.show(table, seq)
            self._bots.follow(table)
            self._hall.tally.note_change(len(entries), table.finished is not None, began)
        for job, outcome in replies:
            if job.viewer:
                self._reply(job.viewer, job.id, outcome)

    def _apply_inbox(self) -> tuple[Table, list[Entry], list[tuple[_Job, int | Refused]]]:
        table, stage = self.table, proof_stage(self.table)
        entries: list[Entry] = []
        replies: list[tuple[_Job, int | Refused]] = []
        while self._inbox and len(entries) < _ENTRIES_IN_A_ROUND:
            job = self._inbox.popleft()
            entry = Entry(time.time(), job.who, job.command)
            try:
                table = self._apply(table, entry, by_viewer=job.viewer is not None)
            except Refused as refusal:
                replies.append((job, refusal))
                continue
            entries.append(entry)
            replies.append((job, self._seq + len(entries)))
            if table.finished or proof_stage(table) != stage:
                break  # each stage of a deal must be seen, or browsers could not check it
        return table, entries, replies

    def _apply(self, table: Table, entry: Entry, by_viewer: bool) -> Table:
        try:
            return apply(table, entry)
        except Refused:
            raise
        except Exception:
            if not by_viewer:
                raise
            self._note_fault()
            raise Refused("server_fault") from None

    def _note_fault(self) -> None:
        self._hall.tally.counts["table_faults"] += 1
        log.exception("table_fault", extra={"table": self.id[:6], "seq": self._seq})
