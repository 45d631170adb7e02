"""The filters of an address, turned into a selection of hands."""

from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from omaha.coach.advice.spots import Round, SpotKind
from omaha.coach.move_verdicts import ERRORS
from omaha.errors import Refused
from omaha.history.owners import PLAYED_HERE
from omaha.history.summary import Tag
from omaha.ranges.masks import cards_in
from omaha.ranges.text import read_range
from omaha.review.decisions import coach_edition
from omaha.rules.positions import POSITIONS, Position
from omaha.server.runtime.resources import Resources
from omaha.store.library import collections, owners, stats, views
from omaha.store.library.owners import Owner
from omaha.store.library.selection import MoveSelection, Selection
from omaha.table.floor import game_of
from omaha.variants import Variant

Seconds = Annotated[float, Meta(ge=-1e12, le=1e12)]
Seats = Annotated[str, Meta(pattern=r"^([2-9]|10)(-([2-9]|10))?$")]
Name = Annotated[str, Meta(pattern=r"^[^\x00]*$", max_length=200)]
Holes = Sequence[tuple[int, str, int]]


class HandFilter(Struct, frozen=True):
    collection: str = ""
    table: str = ""  # another way to name a game
    result: Literal["", "won", "lost"] = ""
    showdown: bool = False
    big: bool = False
    since: Seconds | None = None
    before: Seconds | None = None
    variant: Variant | None = None
    against: Literal["bots", "people"] | None = None
    format: Literal["cash", "tournament"] | None = None
    starred: bool = False
    noted: bool = False
    owner: Name = ""  # the hands of this name
    mine: bool = False  # those played here, and under the user's own names
    seats: Seats | None = None  # "2", or "3-6"
    position: Position | None = None
    range: str = ""
    verdict: Literal["mistake", "blunder", "sound"] | None = None  # a blunder is a mistake too
    street: Round | None = None  # of that mistake
    kind: SpotKind | None = None

    @property
    def needs_stats(self) -> bool:
        return bool(self.seats or self.position or self.range.strip())

    @property
    def needs_grades(self) -> bool:
        return bool(self.verdict or self.street or self.kind)

    def whatever_the_verdict(self) -> "HandFilter":
        return replace(self, verdict=None, street=None, kind=None)

    def selection(self, player_id: str) -> Selection:
        """All but the range and the owner, which `narrowed` adds."""
        tags = {
            Tag.WON: self.result == "won" or None,
            Tag.LOST: self.result == "lost" or None,
            Tag.SHOWDOWN: self.showdown or None,
            Tag.BIG_POT: self.big or None,
            Tag.HI_LO: self.variant and self.variant.hi_lo,
            Tag.FIVE_CARDS: self.variant and self.variant.hole_size == 5,
            Tag.BOTS_ONLY: self.against and self.against == "bots",
            Tag.TOURNAMENT: self.format and self.format == "tournament",
        }
        seats = [int(count) for count in self.seats.split("-")] if self.seats else []
        verdicts = ("blunder",) if self.verdict == "blunder" else ERRORS
        erred = self.verdict in ERRORS or self.street or self.kind
        return Selection(
            player_id,
            collections.game_id(player_id, game_of(self.table)) if self.table else self.collection,
            tags=sum(tag for tag, wanted in tags.items() if wanted is True),
            without_tags=sum(tag for tag, wanted in tags.items() if wanted is False),
            since=self.since,
            before=self.before,
            starred=self.starred,
            noted=self.noted,
            edition=coach_edition(),
            seats=(min(seats), max(seats)) if seats else None,
            position=POSITIONS.index(self.position) if self.position else None,
            move=MoveSelection(verdicts, self.street, self.kind) if erred else None,
            sound=self.verdict == "sound",
        )

    async def narrowed(self, resources: Resources, player_id: str) -> Selection:
        selection = self.selection(player_id)
        if self.owner:
            selection = replace(selection, owners=(self.owner,))
        elif self.mine:
            names = await resources.db.read(views.names_of, player_id)
            selection = replace(selection, owners=(PLAYED_HERE, *names))
        if not self.range.strip():
            return selection
        holes = await resources.db.read(stats.holes, selection.whatever_the_verdict())
        return replace(selection, ids=await self.fitting(resources, holes))

    async def of_one_person(
        self, resources: Resources, player_id: str
    ) -> tuple[Selection, list[Owner]]:
        """The hands that stats are made of, and every owner in the game, file or library.

        Unless the filter says whose, that is the user: what they played here and under their own
        names. With no such hand, it is whoever has the most.
        """
        selection = await self.narrowed(resources, player_id)
        everyone = await resources.db.read(owners.among, Selection(player_id, selection.collection))
        one = [owner for owner in everyone if owner.own] or everyone[:1]
        if selection.owners is None and one != everyone:
            names = tuple(owner.name for owner in one)
            selection = replace(selection, owners=names, or_nobodys=True)  # counted as left out
        return selection, everyone

    async def fitting(self, resources: Resources, holes: Holes) -> tuple[int, ...]:
        variants = [self.variant] if self.variant else list(Variant)
        return await resources.workers.run("history", in_range, self.range, variants, holes)


def in_range(text: str, variants: Sequence[Variant], hands: Holes) -> tuple[int, ...]:
    """Each hand goes by its own game. The text is refused only if it is a range in none."""
    fitting: list[int] = []
    refusals = []
    for variant in variants:
        try:
            wanted = read_range(text, variant)
        except Refused as refusal:
            refusals.append(refusal)
            continue
        if wanted.needs_board:
            raise Refused("filter_needs_board")
        if rows := [(hand, hole) for hand, game, hole in hands if game == variant]:
            ids, holes = np.array(rows, np.int64).T
            fitting += ids[wanted.weights(cards_in(holes, variant.hole_size)) > 0].tolist()
    if len(refusals) == len(variants):
        raise refusals[0]
    return tuple(fitting)
