"""A node among others on PostgreSQL: its lease, and its relays to the tables of the others."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from time import monotonic
from typing import TYPE_CHECKING

from omaha.server.relay import Door, Relay
from omaha.server.viewer import Goodbye, Viewer
from omaha.store import leases
from omaha.store.database import Away
from omaha.store.leases import Node, Roll

if TYPE_CHECKING:
    from omaha.server.hall import Hall

LEASE_SECONDS = 2.5
_RENEW_SECONDS = 0.4
# This node may be the only one without the database, so after this long its pages try another.
_CUT_OFF_SECONDS = 15

log = logging.getLogger(__name__)


class Cluster:
    def __init__(self, hall: "Hall", secret: bytes) -> None:
        self._hall = hall
        self._secret = secret
        self.relayed: dict[Viewer, str] = {}

    async def relay(self, owner: Node, table_id: str, viewer: Viewer) -> Relay:
        relay = await Relay.open(owner, self._secret, table_id, viewer)
        self.relayed[viewer] = owner.id
        return relay

    async def keep_lease(self) -> None:
        # On the event loop on purpose: a node whose loop is stuck should lose its tables.
        cut_off = monotonic() + _CUT_OFF_SECONDS
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            try:
                await self.renew()
                cut_off = monotonic() + _CUT_OFF_SECONDS
            except Away:
                self._hall.note_reach("lease", False)
                if monotonic() > cut_off:
                    cut_off = monotonic() + _CUT_OFF_SECONDS
                    for table in self._hall.tables.values():
                        table.send_viewers_on()
            except Exception:
                log.exception("lease_fault")

    async def renew(self) -> None:
        hall = self._hall
        # Only what we held before asking can be judged by the answer.
        tables, relayed = list(hall.tables.values()), dict(self.relayed)
        roll = await self._ask()
        hall.note_reach("lease", True)
        for table in tables:
            if table.id not in roll.own_tables:
                table.stop()
        for viewer, owner in relayed.items():
            if owner not in roll.live_nodes:  # a frozen owner never closes its connections
                viewer.close(Goodbye.MOVED)

    async def _ask(self) -> Roll:
        hall = self._hall
        loop = asyncio.get_running_loop()
        silence = loop.call_later(LEASE_SECONDS, hall.note_reach, "lease", False)
        try:
            return await hall.db.write_urgently(leases.renew, hall.node, LEASE_SECONDS)
        finally:
            silence.cancel()


@asynccontextmanager
async def join_cluster(hall: "Hall", listener: socket.socket) -> AsyncIterator[None]:
    """Take part until the block ends, then hand over every table at once."""
    secret = await hall.db.write_urgently(leases.relay_secret)
    hall.cluster = Cluster(hall, secret)
    door = Door(hall.node, secret, hall.limits, hall.join_here)
    with closing(await door.open(listener)):
        await hall.cluster.renew()
        keeping = asyncio.create_task(hall.cluster.keep_lease())
        try:
            yield
        finally:
            keeping.cancel()
            with suppress(Away):  # the lease then runs out by itself
                await hall.db.write_urgently(leases.retire, hall.node.id)
