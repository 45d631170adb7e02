"""The tables that this node has in memory, and the way to every other."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from omaha.errors import Refused
from omaha.server.cluster import Cluster
from omaha.server.config import Limits
from omaha.server.live import LiveTable
from omaha.server.metrics import Tally
from omaha.server.relay import BROKEN, Place
from omaha.server.saved import load_table
from omaha.server.viewer import Viewer
from omaha.server.workers import Workers
from omaha.store import leases
from omaha.store.database import Away, Database
from omaha.store.journal import Journal
from omaha.store.leases import Node

_RETRY_SECONDS = 0.2
_CLOSING_SECONDS = 3

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, node: Node, db: Database, workers: Workers, limits: Limits) -> None:
        self.node = node
        self.db = db
        self.workers = workers
        self.limits = limits
        self.journal = Journal(db, partial(self.note_reach, "journal"))
        self.tally = Tally()
        self.tables: dict[str, LiveTable] = {}
        self.cluster: Cluster | None = None
        self.closing = False
        self.sockets = 0
        self._finding: dict[str, asyncio.Task[Node | None]] = {}
        self._failing: set[str] = set()
        self._sockets_from: Counter[str] = Counter()

    @property
    def away(self) -> bool:
        """Whether the database is out of reach, which pauses every table."""
        return bool(self._failing)

    def note_reach(self, reporter: str, reached: bool) -> None:
        was_away = self.away
        (self._failing.discard if reached else self._failing.add)(reporter)
        if self.away != was_away:
            log.warning("database_away" if self.away else "database_back")
            for table in self.tables.values():
                table.follow_database()

    @contextmanager
    def admit(self, address: str) -> Iterator[None]:
        """Count a socket while it is open."""
        if self._sockets_from[address] >= self.limits.connections_per_address:
            raise Refused("too_many_connections", most=self.limits.connections_per_address)
        if self.sockets >= self.limits.connections:
            raise Refused("busy")
        self.sockets += 1
        self._sockets_from[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets_from[address] -= 1
            if not self._sockets_from[address]:
                del self._sockets_from[address]

    async def join(self, table_id: str, viewer: Viewer) -> Place | None:
        """Bring a viewer to their table, waiting out a takeover. None if this node is closing."""
        while not self.closing:
            owner = await self._find(table_id)
            if table := self.tables.get(table_id):
                table.welcome(viewer)
                return table
            if owner and self.cluster:
                with suppress(*BROKEN):
                    return await self.cluster.relay(owner, table_id, viewer)
            await asyncio.sleep(_RETRY_SECONDS)
        return None

    async def join_here(self, table_id: str, viewer: Viewer) -> Place | None:
        """The same for another node's viewer, who is never passed on a second time."""
        with suppress(Refused):
            await self._find(table_id)
        if table := self.tables.get(table_id):
            table.welcome(viewer)
        return table

    def leave(self, place: Place, viewer: Viewer) -> None:
        place.leave(viewer)
        if self.cluster:
            self.cluster.relayed.pop(viewer, None)

    async def release(self, table_id: str, epoch: int) -> None:
        """Free a table that has left memory, so that the next node to need it can run it."""
        if self.cluster and not self.closing:
            with suppress(Away):  # it stays ours, and we load it again when asked
                await self.db.write_urgently(leases.release, table_id, epoch)

    async def close(self) -> None:
        """Let each table store and show what it has begun."""
        self.closing = True
        if running := [table.stop() for table in self.tables.values()]:
            await asyncio.wait(running, timeout=_CLOSING_SECONDS)

    def figures(self) -> dict[str, int]:
        return {
            **self.tally.counts,
            "commits": self.journal.commits,
            "tables": len(self.tables),
            "sockets": self.sockets,
            "relays": len(self.cluster.relayed) if self.cluster else 0,
            "database_up": int(not self.away),
            "worker_jobs": self.workers.waiting.total(),
        }

    async def _find(self, table_id: str) -> Node | None:
        """Load the table if it is free, once however many ask. Else, name its owner."""
        if table_id in self.tables or self.closing:
            return None
        if table_id not in self._finding:
            task = self._finding[table_id] = asyncio.create_task(self._claim(table_id))
            task.add_done_callback(lambda _: self._finding.pop(table_id))
        return await asyncio.shield(self._finding[table_id])

    async def _claim(self, table_id: str) -> Node | None:
        if self.away:
            raise Away
        claimed = await self.db.write_urgently(leases.claim, table_id, self.node.id)
        if isinstance(claimed, Node):
            return claimed
        if claimed is None:
            raise Refused("table_not_found")
        try:
            table, seq = await self.db.read(load_table, table_id)
        except Refused:
            await self.release(table_id, claimed)
            raise
        if not self.closing:
            self.tables[table_id] = LiveTable(self, table, claimed, seq)
            self.tally.counts["tables_loaded"] += 1
        return None
