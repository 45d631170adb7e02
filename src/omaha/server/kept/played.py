"""Copies a visitor's view of the hands that they played here into their kept hands.

It is done when they ask for a list, and not as hands end, so that it costs a table nothing.
"""

import asyncio
import time

from omaha.server.kept.jobs import BATCH, view_deals
from omaha.server.services import Services
from omaha.store.history import collections

_FEW = 10  # quicker done on the spot than a worker is started


async def catch_up(services: Services, who: str, seconds: float = 2) -> bool:
    """Whether all is copied. If time ran out first, the next call goes on from there."""
    deadline = time.monotonic() + seconds
    while True:
        table_id, deals = await services.db.read(collections.uncopied, who, BATCH)
        if not deals or time.monotonic() > deadline:
            return not deals
        bodies = [body for _, body in deals]
        if len(bodies) <= _FEW:
            hands = await asyncio.to_thread(view_deals, who, bodies)
        else:
            hands = await services.workers.run("history", view_deals, who, bodies)
        await services.db.write(collections.add_played, who, table_id, deals[-1][0], hands)
