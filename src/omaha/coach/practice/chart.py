"""How the master plays before the flop, by kind of hand, and spots to practise from any part."""

from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple

from omaha.bots.master.actions import CALL, FOLD
from omaha.bots.master.policy import RARE, Decision
from omaha.cards import DECK, names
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
from omaha.coach.practice.dealing import first_gradable
from omaha.coach.practice.preflop import PreflopSpot
from omaha.coach.practice.questions import PracticeSpot, spot_at, story_of, terms_of
from omaha.coach.practice.starting_hands import Classes, classes_of, masters_play, starting_hands
from omaha.coach.starting_kinds import has_suited_ace, kind_name, starting_kinds
from omaha.errors import Refused
from omaha.ranges.classes import Chosen
from omaha.ranges.masks import CardArray
from omaha.ranges.text import read_range
from omaha.ranges.weighted import WeightedHands, thin
from omaha.rules import Hand, SeatView
from omaha.variants import Variant

_EXAMPLES = 6
_ANY_WAY = 1e-6  # Added to each reach, so that hands that never come here still have an answer.

# Four-card hands are all counted. Five-card hands are too many, so fixed samples stand for them.
_MOST_HANDS = comb(len(DECK), 4)  # of a range
SAMPLED_CLASSES = 1000  # of a cell or a range, evenly from the best to the worst

_DEALT_FROM = 2000  # hands, of which one is chosen to practise


class _Summary(NamedTuple):
    cell: ChartCell
    weight: float
    """How many of its hands come to the spot."""


@lru_cache(maxsize=64)
def preflop_chart(asked: PreflopSpot) -> PreflopChart:
    spot = asked.possible()
    hand, (holes, counts) = spot.hand(), starting_hands(spot.game)
    rows: list[ChartRow] = []
    summaries: list[_Summary] = []
    for name, by_suits in _grid(spot.game).items():
        found = {
            suits: _sum_up(hand, WeightedHands(holes[at], counts[at]))
            for suits, at in by_suits.items()
        }
        summaries += found.values()
        example = _middling(holes[np.sort(np.concatenate([*by_suits.values()]))])
        cells = {suits: it.cell for suits, it in found.items()}
        rows.append(ChartRow(name, kind_name(name), example, cells))
    overall = np.average(
        [astuple(it.cell.shares) for it in summaries], 0, [it.weight for it in summaries]
    )
    return PreflopChart(
        spot,
        spot.seats,
        spot.opponents,
        terms_of(hand.setup),
        story_of(_view(hand)),
        _moves(hand),
        _shares(overall),
        tuple(_columns(spot.game)),
        tuple(rows),
        _is_sampled(spot.game),
    )


def cell_of(spot: PreflopSpot, chosen: ChartHands) -> ChartCell:
    """One hand, or any range."""
    hands, classes = _hands(chosen, spot.game)
    _, first, row_of = np.unique(classes, return_index=True, return_inverse=True)
    counts = np.bincount(row_of, hands.weights).astype(np.float64)
    return _sum_up(spot.possible().hand(), WeightedHands(hands.holes[first], counts)).cell


def deal_from(spot: PreflopSpot, chosen: ChartHands, seed: int) -> PracticeSpot:
    """One of these hands, each as often as the master comes to the spot with it."""
    hand, rng = spot.possible().hand(), np.random.default_rng(seed)
    holes = _hands(chosen, spot.game)[0].deal(_DEALT_FROM, rng)
    coming = WeightedHands(holes, masters_play(hand, holes).reach + _ANY_WAY)
    dealt = (sorted(coming.deal(1, rng)[0].tolist(), reverse=True) for _ in holes)
    return spot_at(first_gradable(Line.of(_view(hand, *hole)) for hole in dealt))


def _sum_up(hand: Hand, classes: WeightedHands) -> _Summary:
    """The mean play of some classes, which are given by one hand each, the best first."""
    holes, dealt = classes
    if _is_sampled(hand.setup.variant) and len(holes) > SAMPLED_CLASSES:
        picked, chances = thin(dealt, SAMPLED_CLASSES, np.random.default_rng(0))
        holes, dealt = holes[picked], dealt[picked] / chances
    frequencies, reach = masters_play(hand, holes)
    weights = dealt * (reach + _ANY_WAY)
    mean = np.average(frequencies, 0, weights)
    usual = Decision(hand).move(CALL + 1 + int(mean[CALL + 1 :].argmax()))
    steps = (np.arange(_EXAMPLES) + 0.5) / _EXAMPLES * weights.sum()
    few = len(holes) <= _EXAMPLES
    shown = range(len(holes)) if few else np.unique(np.searchsorted(weights.cumsum(), steps))
    cell = ChartCell(
        _shares(mean),
        move_label(_view(hand), usual) if mean[CALL + 1 :].sum() >= RARE else None,
        bool(np.average(reach, weights=dealt) < RARE),
        tuple(ChartHand(_cards(holes[at]), _shares(frequencies[at])) for at in shown),
    )
    return _Summary(cell, float(weights.sum()))


def _is_sampled(game: Variant) -> bool:
    return comb(len(DECK), game.hole_size) > _MOST_HANDS


def _hands(chosen: ChartHands, game: Variant) -> tuple[WeightedHands, Classes]:
    """The real hands, and the class of each."""
    holes, weights = hands = read_range(chosen.hands, game).hands()
    if len(holes) > _MOST_HANDS:
        holes, weights = hands.deal(_MOST_HANDS, np.random.default_rng(0)), np.ones(_MOST_HANDS)
    classes = classes_of(holes, game)
    inside = np.zeros(len(starting_hands(game).holes), np.bool_)
    for name, by_suits in _grid(game).items():
        for suits, at in by_suits.items():
            inside[at] = chosen.row in (name, None) and chosen.suits in (suits, None)
    if not (kept := inside[classes]).any():
        raise Refused("chart_no_hands")
    return WeightedHands(holes[kept], weights[kept]), classes[kept]


@cache
def _grid(game: Variant) -> dict[str, dict[Suits, Classes]]:
    """For each row and column, the classes of its hands."""
    return {
        name: {
            suits: np.flatnonzero(row & column)
            for suits, column in _columns(game).items()
            if (row & column).any()
        }
        for name, row in starting_kinds(starting_hands(game).holes, game).items()
    }


@cache
def _columns(game: Variant) -> dict[Suits, Chosen]:
    """In hi-lo, the suit that matters is the ace's. Five cards always have two of a suit."""
    holes = starting_hands(game).holes
    lengths = np.array([(holes & 3 == suit).sum(1) for suit in range(4)])
    flushes, ace = (lengths > 1).sum(0), has_suited_ace(holes)
    single, double, long = flushes == 1, flushes == 2, lengths.max(0) > 2
    match game:
        case Variant.HIGH:
            return {"double": double, "single": single, "none": flushes == 0}
        case Variant.HI_LO:
            return {"ace": ace, "suited": (flushes > 0) & ~ace, "none": flushes == 0}
        case Variant.FIVE:
            return {"double": double, "single": single & ~long, "long": single & long}
        case Variant.FIVE_HI_LO:
            return {"ace": ace, "double": double & ~ace, "single": single & ~ace}


def _moves(hand: Hand) -> tuple[ChartMove, ...]:
    assert hand.legal is not None
    passive: tuple[ChartMove, ...] = ("call", "fold") if hand.legal.call else ("check",)
    return ("raise", *passive) if hand.legal.raise_to else passive


def _middling(holes: CardArray) -> tuple[str, ...]:
    """Of these hands, the middle one of those with two cards of one suit, and no other alike."""
    suits = np.bitwise_count(np.bitwise_or.reduce(1 << (holes & 3), axis=1))
    usual = holes[suits == holes.shape[1] - 1]
    return _cards(usual[len(usual) // 2])


def _view(hand: Hand, *hole: int) -> SeatView:
    assert hand.to_act is not None
    return SeatView(hand, hand.to_act, hole)


def _shares(frequencies: np.ndarray) -> MoveShares:
    shares = frequencies[FOLD], frequencies[CALL], frequencies[CALL + 1 :].sum()
    return MoveShares(*(round(float(share), 4) for share in shares))


def _cards(hole: CardArray) -> tuple[str, ...]:
    return names(sorted(hole.tolist(), reverse=True))
