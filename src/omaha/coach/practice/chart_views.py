"""What the chart's page asks, and what it is told."""

from typing import Literal

from msgspec import Struct

from omaha.coach.phrases import Phrase
from omaha.coach.practice.preflop import ChartSeat, PreflopSpot
from omaha.coach.practice.questions import ToldRound

Suits = Literal["ace", "double", "single", "suited", "long", "none"]
"""A column. `ace` is a suited ace, `suited` any other suit, and `long` three or more of a suit."""
ChartMove = Literal["raise", "call", "check", "fold"]


class ChartHands(Struct, frozen=True):
    """The hands of a range, which a cell's row and column may narrow."""

    hands: str = "*"
    row: str | None = None
    suits: Suits | None = None


class MoveShares(Struct, frozen=True):
    fold: float
    call: float  # or a check, where that is free
    raises: float


class ChartHand(Struct, frozen=True):
    cards: tuple[str, ...]
    shares: MoveShares


class ChartCell(Struct, frozen=True):
    """Some hands, each counted as often as the master comes to the spot with it."""

    shares: MoveShares
    usual_raise: Phrase | None
    seldom: bool  # the master hardly ever comes here with them
    examples: tuple[ChartHand, ...]  # at even steps from the best to the worst


class ChartRow(Struct, frozen=True):
    name: str
    label: Phrase
    example: tuple[str, ...]  # a middling hand of its kind
    cells: dict[Suits, ChartCell]


class PreflopChart(Struct, frozen=True):
    spot: PreflopSpot  # the nearest possible one to that which was asked for
    seats: tuple[ChartSeat, ...]
    opponents: tuple[ChartSeat, ...]
    terms: Phrase
    story: tuple[ToldRound, ...]
    moves: tuple[ChartMove, ...]  # those that are open
    overall: MoveShares
    columns: tuple[Suits, ...]
    rows: tuple[ChartRow, ...]
    sampled: bool  # a sample stands for the hands of a large cell
