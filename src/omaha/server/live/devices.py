"""Closing the sockets of a device that was signed out, or whose player has changed.

A socket learns its player once, as it opens, so that a move needs no look-up. A change stamps the
device's row, and each node looks for fresh stamps: at once if it made the change, and otherwise
a few times a second.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from omaha.errors import Refused
from omaha.server.live.messages import Rejection
from omaha.server.live.viewer import CloseCode, Viewer
from omaha.server.runtime.replies import encode, problem
from omaha.store.database import Database
from omaha.store.players import devices
from omaha.store.players.identity import Identity

_CLOCKS_MAY_DIFFER = 300


class ConnectedDevices:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._looked_at = time.time()
        self.identities: dict[Viewer, Identity] = {}

    @contextmanager
    def follow(self, viewer: Viewer, device: str) -> Iterator[None]:
        """From before its player is looked up, so that no change falls in between."""
        self.identities[viewer] = Identity(device, device)
        try:
            yield
        finally:
            del self.identities[viewer]

    async def close_changed(self) -> None:
        began = time.time()
        stamps = await self._db.read(devices.stamped_since, self._looked_at - _CLOCKS_MAY_DIFFER)
        self._looked_at = began
        for viewer, identity in self.identities.items() if stamps else ():
            if (stamp := stamps.get(identity.device, identity.stamp)) is None:
                viewer.send(encode(Rejection(None, problem(Refused("signed_out"), viewer.lang))))
                viewer.close(CloseCode.REFUSED)
            elif stamp != identity.stamp:
                viewer.close(CloseCode.MOVED)
