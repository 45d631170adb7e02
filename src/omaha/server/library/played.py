"""Copies a visitor's view of the hands that they played here into their kept hands.

It is done when they ask for a list, and not as hands end, so that it costs a table nothing.
"""

import asyncio
import time

from omaha.server.library.jobs import BATCH, view_deals
from omaha.server.runtime.resources import Resources
from omaha.store.library import collections

_FEW = 10  # quicker done on the spot than a worker is started


async def catch_up(resources: Resources, player_id: str, seconds: float = 2) -> bool:
    """Whether all is copied. If time ran out first, the next call goes on from there."""
    deadline = time.monotonic() + seconds
    while True:
        table_id, deals = await resources.db.read(collections.uncopied, player_id, BATCH)
        if not deals or time.monotonic() > deadline:
            return not deals
        bodies = [body for _, body in deals]
        if len(bodies) <= _FEW:
            hands = await asyncio.to_thread(view_deals, player_id, bodies)
        else:
            hands = await resources.workers.run("history", view_deals, player_id, bodies)
        await resources.db.write(collections.add_played, player_id, table_id, deals[-1][0], hands)
