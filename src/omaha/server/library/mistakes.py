"""Asking today's coach again about the mistakes that a player keeps for practice."""

from collections.abc import Sequence

from omaha.cards import DECK, mask_of
from omaha.coach.analysis.line import Line
from omaha.errors import Refused
from omaha.server.library.played import catch_up
from omaha.server.library.reviews import mistakes_in
from omaha.server.runtime.resources import Resources
from omaha.store.library import hands, stats
from omaha.store.library.selection import Selection


async def recheck(resources: Resources, player_id: str, lines: Sequence[Line]) -> list[bool]:
    """For each line, whether it is still a mistake."""
    if not await catch_up(resources, player_id):
        raise Refused("busy")
    holes = [mask_of({*line.hole} & {*DECK}) for line in lines]
    found = await resources.db.read(stats.dealt, Selection(player_id), holes)
    bodies = await resources.db.read(hands.by_id, found)
    return await resources.workers.run("reviews", mistakes_in, lines, bodies)
