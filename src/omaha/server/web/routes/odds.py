"""The calculator page's one question. It is answered in a worker, within a bound on time."""

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha.cards import BOARD_SIZES, names, read_cards
from omaha.errors import Refused
from omaha.odds.results import Equity
from omaha.server.web.http import language, read_json, reply
from omaha.server.web.services import services

if TYPE_CHECKING:
    from omaha.odds.spot import Spot

TRIALS = 100_000
# Crowded ranges are slow to deal. They get a quarter of the trials, and more while time lasts.
FEWEST_TRIALS = TRIALS // 4
SECONDS = 0.3


class TypedSpot(Struct, frozen=True):
    hands: Annotated[tuple[str, ...], Meta(min_length=2, max_length=10)]
    board: str
    dead: str


class FieldReading(Struct, frozen=True):
    plain: str | None
    """The field in plain notation, such as `KsQd**` or `15%`. None if it cannot be read."""
    fault: str | None = None


class SpotOdds(Struct, frozen=True):
    fields: tuple[FieldReading, ...]
    """The hands, then the board, then the dead cards."""
    equity: Equity | None = None
    """None while there is a fault, or only part of a flop."""
    fault: str | None = None


async def odds(request: Request) -> Response:
    typed = await read_json(request, TypedSpot)
    return reply(await services(request).workers.run("odds", work_out, typed, language(request)))


def work_out(typed: TypedSpot, lang: str) -> SpotOdds:
    """A spot is sent as it is being typed, so its faults are part of the answer."""
    from omaha.odds.spot import read_spot
    from omaha.ranges.text import read_range

    def read(text: str, reader: Callable[[str], str]) -> FieldReading:
        try:
            return FieldReading(reader(text))
        except Refused as refusal:
            return FieldReading(None, refusal.message(lang))

    fields = (
        *(read(hand, lambda text: read_range(text, pad=True).name) for hand in typed.hands),
        *(read(cards, _plain_cards) for cards in (typed.board, typed.dead)),
    )
    *hands, board, dead = (field.plain or "" for field in fields)
    if any(field.fault for field in fields) or 0 < len(read_cards(board)) < BOARD_SIZES[1]:
        return SpotOdds(fields)
    try:
        return SpotOdds(fields, _equity(read_spot(hands, board, dead)))
    except Refused as refusal:
        return SpotOdds(fields, fault=refusal.message(lang))


def _plain_cards(text: str) -> str:
    return "".join(names(read_cards(text)))


def _equity(spot: "Spot") -> Equity:
    from omaha.odds.calculator import count, sample

    deadline = monotonic() + SECONDS

    def enough(done: int, _wanted: int) -> bool:
        return done >= FEWEST_TRIALS and monotonic() > deadline

    # A fixed seed: an address shows the same figures to everyone who opens it.
    return count(spot) or sample(spot, TRIALS, 0, 1, enough, compiled=False)


routes = [Route("/api/odds", odds, methods=["POST"])]
WIRE = (TypedSpot, SpotOdds)
