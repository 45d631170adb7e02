"""The filters of an address, turned into a choice of hands."""

from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from omaha.coach.advice.spots import Round, SpotKind
from omaha.errors import Refused
from omaha.history.summary import Tag
from omaha.ranges.masks import cards_in
from omaha.ranges.text import read_range
from omaha.rules.positions import POSITIONS, Position
from omaha.server.runtime.resources import Resources
from omaha.store.library import collections, stats
from omaha.store.library.choice import ERRORS, Choice, MoveChoice
from omaha.variants import Variant

Seconds = Annotated[float, Meta(ge=-1e12, le=1e12)]
Seats = Annotated[str, Meta(pattern=r"^([2-9]|10)(-([2-9]|10))?$")]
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

    def choice(self, player_id: str) -> Choice:
        """All but the range, which `narrowed` adds."""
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
        return Choice(
            player_id,
            collections.game_id(player_id, self.table) if self.table else self.collection,
            tags=sum(tag for tag, wanted in tags.items() if wanted is True),
            without_tags=sum(tag for tag, wanted in tags.items() if wanted is False),
            since=self.since,
            before=self.before,
            starred=self.starred,
            noted=self.noted,
            seats=(min(seats), max(seats)) if seats else None,
            position=POSITIONS.index(self.position) if self.position else None,
            move=MoveChoice(verdicts, self.street, self.kind) if erred else None,
            sound=self.verdict == "sound",
        )

    async def narrowed(self, resources: Resources, player_id: str) -> Choice:
        choice = self.choice(player_id)
        if not self.range.strip():
            return choice
        holes = await resources.db.read(stats.holes, choice.whatever_the_verdict())
        return replace(choice, ids=await self.fitting(resources, holes))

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
