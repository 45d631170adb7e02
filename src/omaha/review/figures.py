"""A player's figures over a run of hands.

A `Count` takes the hands a batch at a time and stays the same size however many there are, so a
long file can be worked through in short jobs, with figures to show after each.
"""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from msgspec import Struct

from omaha.history import HandHistory
from omaha.history.hand_history import collected
from omaha.intervals import wilson
from omaha.review.decisions import can_judge
from omaha.review.luck import is_run_out, luck
from omaha.rules import Acted, Dealt, Hand, Posted, Returned

MOST_POINTS = 400
MOST_JUDGED = 100


class ChartPoint(Struct, frozen=True, array_like=True):
    """The result after so many hands, as it fell and with all-in luck taken out."""

    hands: int
    net: Decimal
    fair: float
    net_blinds: float
    fair_blinds: float


class Rate(Struct, frozen=True):
    """How often, out of how many chances, and the Wilson interval of the true share."""

    times: int
    chances: int
    low: float
    high: float


class Figures(Struct, frozen=True):
    points: tuple[ChartPoint, ...]  # from no hands to all of them
    places: int
    currency: str
    one_unit: bool  # false where currencies or tournaments are mixed: only big blinds add up
    entered: Rate
    raised: Rate
    showdowns: Rate
    showdowns_won: Rate
    all_ins: int
    all_ins_unknown: int  # a hand was not shown, so the luck stays in
    left_out: int  # unfinished, or the player was not dealt in


@dataclass
class _RateCount:
    times: int = 0
    chances: int = 0

    def add(self, done: bool) -> None:
        self.times += done
        self.chances += 1

    def rate(self) -> Rate:
        share = self.times / self.chances if self.chances else 0.0
        return Rate(self.times, self.chances, *wilson(share, share * (1 - share), self.chances))


_START = ChartPoint(0, Decimal(0), 0.0, 0.0, 0.0)


@dataclass
class Count:
    total: ChartPoint = _START
    points: list[ChartPoint] = field(default_factory=lambda: [_START])
    stride: int = 1  # hands between points
    places: int = 0
    unit: tuple[str, str] | None = None
    one_unit: bool = True
    entered: _RateCount = field(default_factory=_RateCount)
    raised: _RateCount = field(default_factory=_RateCount)
    showdowns: _RateCount = field(default_factory=_RateCount)
    showdowns_won: _RateCount = field(default_factory=_RateCount)
    all_ins: int = 0
    all_ins_unknown: int = 0
    left_out: int = 0
    weightiest: list[tuple[float, int]] = field(default_factory=list)  # a heap of stakes and keys

    def add(self, hands: Iterable[tuple[int, HandHistory]]) -> None:
        """Count in the next hands, each with the key by which `to_judge` should name it."""
        for key, record in hands:
            if record.hero is None or not record.hand.over:
                self.left_out += 1
                continue
            self._add_unit(record)
            self._add_result(record, record.hero)
            self._add_habits(record.hand, record.hero)
            if can_judge(record) and (stake := _stake(record.hand, record.hero)):
                push = heapq.heappushpop if len(self.weightiest) == MOST_JUDGED else heapq.heappush
                push(self.weightiest, (stake, key))

    def to_judge(self) -> list[int]:
        """The hands in which the player decided over the most chips: the coach looks at these."""
        return [key for _, key in sorted(self.weightiest, reverse=True)]

    def figures(self) -> Figures:
        last = [self.total] if self.total.hands % self.stride else []
        return Figures(
            points=(*self.points, *last),
            places=self.places,
            currency=self.unit[0] if self.unit else "",
            one_unit=self.one_unit,
            entered=self.entered.rate(),
            raised=self.raised.rate(),
            showdowns=self.showdowns.rate(),
            showdowns_won=self.showdowns_won.rate(),
            all_ins=self.all_ins,
            all_ins_unknown=self.all_ins_unknown,
            left_out=self.left_out,
        )

    def _add_unit(self, record: HandHistory) -> None:
        unit = (record.currency, record.tournament)
        self.unit = self.unit or unit
        self.one_unit &= unit == self.unit
        self.places = max(self.places, record.places)

    def _add_result(self, record: HandHistory, player: int) -> None:
        net, blind, total = record.net(player), record.hand.setup.big_blind, self.total
        fair = net - self._luck(record, player)
        self.total = ChartPoint(
            total.hands + 1,
            total.net + record.amount(net),
            total.fair + fair / 10**record.places,
            total.net_blinds + net / blind,
            total.fair_blinds + fair / blind,
        )
        if self.total.hands % self.stride == 0:
            self.points.append(self.total)
        if len(self.points) > MOST_POINTS:
            self.points, self.stride = self.points[::2], self.stride * 2

    def _luck(self, record: HandHistory, player: int) -> float:
        if not is_run_out(record.hand, player):
            return 0
        found = luck(record, player)
        self.all_ins += found is not None
        self.all_ins_unknown += found is None
        return found or 0

    def _add_habits(self, hand: Hand, player: int) -> None:
        moves = _moves_before_flop(hand, player)
        if moves:  # a big blind whom everyone folds to had no choice
            self.entered.add(not moves.isdisjoint(("call", "bet", "raise")))
            self.raised.add(not moves.isdisjoint(("bet", "raise")))
        showdown = player in hand.live and len(hand.live) > 1
        if hand.board and "fold" not in moves:
            self.showdowns.add(showdown)
        if showdown:
            self.showdowns_won.add(collected(hand)[player] > 0)


def _moves_before_flop(hand: Hand, player: int) -> set[str]:
    moves: set[str] = set()
    for event in hand.events:
        if isinstance(event, Dealt):
            break
        if isinstance(event, Acted) and event.player == player:
            moves.add(event.kind)
    return moves


def _stake(hand: Hand, player: int) -> float:
    """The pot after the player's last move, in big blinds; 0 if they made none."""
    pot = stake = 0
    for event in hand.events:
        if isinstance(event, Posted | Acted):
            pot += event.amount
        elif isinstance(event, Returned):
            pot -= event.amount
        if isinstance(event, Acted) and event.player == player:
            stake = pot
    return stake / hand.setup.big_blind
