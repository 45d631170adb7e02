"""How the master plays before the flop, by kind of hand, and spots to practise from any part."""

from functools import cache

import numpy as np

from omaha.bots.master.actions import CALL, FOLD
from omaha.bots.master.policy import RARE, Decision
from omaha.cards import names
from omaha.coach.advice.adviser import move_label
from omaha.coach.analysis.line import Line
from omaha.coach.practice.chart_views import (
    ChartCell,
    ChartHand,
    ChartHands,
    ChartMove,
    ChartRow,
    MoveShares,
    PreflopChart,
    Suits,
)
from omaha.coach.practice.preflop import PreflopSpot
from omaha.coach.practice.questions import PracticeSpot, spot_at, story_of, terms_of
from omaha.coach.practice.starting_hands import Classes, classes_of, masters_play, starting_hands
from omaha.coach.starting_kinds import kind_name, starting_kinds
from omaha.errors import Refused
from omaha.ranges.classes import Chosen
from omaha.ranges.masks import CardArray
from omaha.ranges.text import read_range
from omaha.ranges.weighted import WeightedHands
from omaha.rules import Hand, SeatView
from omaha.variants import Variant

_EXAMPLES = 6
_ANY_WAY = 1e-6  # Added to each reach, so that hands that never come here still have an answer.


def preflop_chart(asked: PreflopSpot) -> PreflopChart:
    spot = asked.possible()
    view = _view(hand := spot.hand())
    every = starting_hands()
    rows = []
    for name, by_suits in _grid().items():
        cells = {
            suits: _cell(hand, WeightedHands(every.holes[at], every.weights[at]), at)
            for suits, at in by_suits.items()
        }
        example = _middling(every.holes[by_suits["single"]])
        rows.append(ChartRow(name, kind_name(name), example, cells))
    return PreflopChart(
        spot,
        spot.seats,
        spot.opponents,
        terms_of(hand.setup),
        story_of(view),
        _moves(hand),
        _cell(hand, every, np.arange(len(every.holes))).shares,
        tuple(rows),
    )


def cell_of(spot: PreflopSpot, chosen: ChartHands) -> ChartCell:
    """One hand, or any range."""
    return _cell(spot.possible().hand(), *_hands(chosen))


def deal_from(spot: PreflopSpot, chosen: ChartHands, seed: int) -> PracticeSpot:
    """One of these hands, each as often as the master comes to the spot with it."""
    hand, (hands, classes) = spot.possible().hand(), _hands(chosen)
    weights = hands.weights * (masters_play(hand).reach[classes] + _ANY_WAY)
    (hole,) = WeightedHands(hands.holes, weights).deal(1, np.random.default_rng(seed))
    return spot_at(Line.of(_view(hand, *sorted(hole.tolist(), reverse=True))))


def _cell(hand: Hand, hands: WeightedHands, classes: Classes) -> ChartCell:
    """The mean of these hands, each of which is of one of the `classes`."""
    play = masters_play(hand)
    kept, first, row_of = np.unique(classes, return_index=True, return_inverse=True)
    dealt, reach = np.bincount(row_of, hands.weights), play.reach[kept]
    weights, frequencies = dealt * (reach + _ANY_WAY), play.frequencies[kept]
    mean = np.average(frequencies, 0, weights)
    usual = Decision(hand).move(CALL + 1 + int(mean[CALL + 1 :].argmax()))
    steps = (np.arange(_EXAMPLES) + 0.5) / _EXAMPLES * weights.sum()
    shown = np.searchsorted(weights.cumsum(), steps) if len(kept) > _EXAMPLES else range(len(kept))
    return ChartCell(
        _shares(mean),
        move_label(_view(hand), usual) if mean[CALL + 1 :].sum() >= RARE else None,
        bool(np.average(reach, weights=dealt) < RARE),
        tuple(
            ChartHand(_cards(hands.holes[first[at]]), _shares(frequencies[at]))
            for at in np.unique(shown)
        ),
    )


def _hands(chosen: ChartHands) -> tuple[WeightedHands, Classes]:
    """The real hands, and the class of each."""
    holes, weights = read_range(chosen.hands).hands()
    classes = classes_of(holes)
    inside = np.zeros(len(starting_hands().holes), np.bool_)
    for name, by_suits in _grid().items():
        for suits, at in by_suits.items():
            inside[at] = chosen.row in (name, None) and chosen.suits in (suits, None)
    if not (kept := inside[classes]).any():
        raise Refused("chart_no_hands")
    return WeightedHands(holes[kept], weights[kept]), classes[kept]


@cache
def _grid() -> dict[str, dict[Suits, Classes]]:
    """For each row and column, the classes of its hands."""
    holes = starting_hands().holes
    flushes = np.sum([(holes & 3 == suit).sum(1) > 1 for suit in range(4)], 0)
    columns: dict[Suits, Chosen] = {
        "double": flushes == 2,
        "single": flushes == 1,
        "none": flushes == 0,
    }
    return {
        name: {
            suits: np.flatnonzero(row & column)
            for suits, column in columns.items()
            if (row & column).any()
        }
        for name, row in starting_kinds(holes, Variant.HIGH).items()
    }


def _moves(hand: Hand) -> tuple[ChartMove, ...]:
    assert hand.legal is not None
    passive: tuple[ChartMove, ...] = ("call", "fold") if hand.legal.call else ("check",)
    return ("raise", *passive) if hand.legal.raise_to else passive


def _middling(holes: CardArray) -> tuple[str, ...]:
    """Of these single-suited hands, the middle one of those with only two cards in their suit."""
    usual = holes[np.bitwise_count(np.bitwise_or.reduce(1 << (holes & 3), axis=1)) == 3]
    return _cards(usual[len(usual) // 2])


def _view(hand: Hand, *hole: int) -> SeatView:
    assert hand.to_act is not None
    return SeatView(hand, hand.to_act, hole)


def _shares(frequencies: np.ndarray) -> MoveShares:
    shares = frequencies[FOLD], frequencies[CALL], frequencies[CALL + 1 :].sum()
    return MoveShares(*(round(float(share), 4) for share in shares))


def _cards(hole: CardArray) -> tuple[str, ...]:
    return names(sorted(hole.tolist(), reverse=True))
