"""Saying which player of a file one is."""

import asyncio

from omaha.server.library.jobs import BATCH, with_owner
from omaha.server.runtime.resources import Resources
from omaha.store.library import hands
from omaha.store.library.choice import Choice


async def choose(resources: Resources, player_id: str, collection: str, name: str) -> None:
    """Make the file's hands this player's. With no name, they are again as the file says."""
    db, choice, cursor = resources.db, Choice(player_id, collection), None
    while bodies := await db.read(hands.bodies, choice, cursor, BATCH):
        changes = await resources.workers.run_when_free("history", with_owner, bodies, name)
        if await db.write(hands.give_owner, player_id, changes):
            cursor = bodies[-1].cursor
        await asyncio.sleep(0.005)  # the tables' turn at the database
