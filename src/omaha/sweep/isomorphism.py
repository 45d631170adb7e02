"""Suit isomorphism: merging, with no loss, the hands that nothing tells apart.

Two cards of one rank are of one *kind* if neither can be part of a flush, and swapping them leaves
each range as it was. Hands whose cards are of the same kinds are one *merged hand*. On K♠9♠4♦7♠2♥,
with any hand against any hand, A♣, A♦ and A♥ are one kind, and A♠K♣K♦5♣ stands for nine hands.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, Cards, rank_of, suit_of
from omaha.ranges.masks import CardArray, Masks
from omaha.ranges.weighted import WeightedHands, masks_of
from omaha.ranking.batch import strengths
from omaha.variants import FULL_BOARD

Floats = NDArray[np.float64]
Indexes = NDArray[np.uint32]

NO_KIND = len(DECK)


class MergedRange(NamedTuple):
    """A row for each merged hand."""

    holes: CardArray
    """One of the real hands that it stands for."""
    kinds: CardArray
    """The kinds of its cards, in ascending order."""
    counts: Floats
    """How many real hands it stands for."""
    weights: Floats
    """The weight of each of those."""
    row_of: Indexes
    """For each real hand, in the order given, its row here."""


class Subsets(NamedTuple):
    """Every part of a hand short of the whole, from no card up, numbered by its cards' kinds."""

    of_hands: tuple[Indexes, ...]
    """For each player and merged hand, the numbers of its 15 or 31 parts."""
    kinds: CardArray
    """For each number, the kinds of its cards, filled up with `NO_KIND`."""
    ways: Floats
    """For each number, how many sets of real cards it stands for."""


class Matchup:
    """Two ranges on a turn or a river. No hand may be listed twice, or hold a card that is out.

    `also` are further sets of hands, and `apart` single cards, that must be kept distinct.

    A `lossy` one also merges hands that the ranges tell apart, and gives each their mean weight: a
    range with one of the nine hands above holds all nine, at a ninth of the weight.
    """

    def __init__(
        self,
        ranges: Sequence[WeightedHands],
        board: Cards,
        *,
        dead: Cards = (),
        also: Sequence[WeightedHands] = (),
        apart: Cards = (),
        lossy: bool = False,
    ) -> None:
        self.board, self.lossy = board, lossy
        first, second = ranges
        distinct = [first] if first is second else [first, second]
        self.kinds = _card_kinds(board, dead, also if lossy else [*distinct, *also], apart)
        """The cards of each kind."""
        self.sizes = np.array([len(cards) for cards in self.kinds])
        self.kind_of = np.full(len(DECK), NO_KIND, np.uint8)
        for kind, cards in enumerate(self.kinds):
            self.kind_of[list(cards)] = kind
        merged = [self._merged(hands) for hands in distinct]
        self.ranges = merged[0], merged[-1]

    @cached_property
    def subsets(self) -> Subsets:
        size, count = self.ranges[0].kinds.shape[1], len(self.kinds)
        parts = [part for cards in range(size) for part in combinations(range(size), cards)]
        kinds = np.full((comb(count + size - 1, size - 1), size - 1), NO_KIND, np.uint8)
        used, numbers = np.zeros(len(kinds), np.bool_), []
        for hands in self.ranges:
            numbers.append(np.empty((len(hands.kinds), len(parts)), np.uint32))
            for column, part in enumerate(parts):
                chosen = hands.kinds[:, part]
                numbers[-1][:, column] = found = _multiset_numbers(chosen, count)
                kinds[found, : len(part)], used[found] = chosen, True
        renumbered = (used.cumsum() - 1).astype(np.uint32)
        of_hands = tuple(renumbered[found] for found in numbers)
        return Subsets(of_hands, kinds[used], self._ways(kinds[used]))

    @cached_property
    def twins(self) -> list[NDArray[np.int64]]:
        """For each player's merged hands, the same hand's row in the other range, or -1."""
        keys = [self._keys(hands.holes) for hands in self.ranges]
        _, first, second = np.intersect1d(keys[0], keys[1], assume_unique=True, return_indices=True)
        twins = [np.full(len(own), -1) for own in keys]
        twins[0][first], twins[1][second] = second, first
        return twins

    def _merged(self, hands: WeightedHands) -> MergedRange:
        keys, row_of = np.unique(self._keys(hands.holes), return_inverse=True)
        examples = np.empty(len(keys), np.intp)
        examples[row_of] = np.arange(len(row_of))
        # In order of strength, a sweep reads its memory nearly in order.
        order = np.argsort(strengths(hands.holes[examples], self.board), kind="stable")
        holes, weights = hands.holes[examples[order]], hands.weights[examples[order]]
        kinds = np.sort(self.kind_of[holes], axis=1)
        rows = np.argsort(order).astype(np.uint32)[row_of]
        counts = self._ways(kinds)
        if self.lossy:
            weights = np.bincount(rows, hands.weights) / counts
        return MergedRange(holes, kinds, counts, weights, rows)

    def _keys(self, holes: CardArray) -> Masks:
        """Each hand's count of each kind, packed in as many bits as the kind has cards."""
        units = np.append(1 << self.sizes.cumsum() - self.sizes, 0)
        unit_of = units.take(self.kind_of, mode="clip")
        return np.asarray(sum(unit_of.take(cards) for cards in holes.T))

    def _ways(self, kinds: CardArray) -> Floats:
        """For rows of kinds in ascending order, the ways to deal each with real cards."""
        ways = np.ones(len(kinds))
        for at, kind in enumerate(kinds.T):
            taken = (kinds[:, :at] == kind[:, None]).sum(axis=1)
            more = ways * (self.sizes.take(kind, mode="clip") - taken) / (taken + 1)
            ways = np.where(kind == NO_KIND, ways, more)
        return ways


def fewest_kinds(board: Cards) -> int:
    """How many kinds of card the board tells apart, whatever the ranges."""
    return len(_card_kinds(board, (), (), ()))


def _card_kinds(
    board: Cards, dead: Cards, ranges: Sequence[WeightedHands], apart: Cards
) -> list[Cards]:
    suits = [suit_of(card) for card in board]
    flush_suits = {suit for suit in suits if suits.count(suit) + FULL_BOARD - len(board) >= 3}
    deck = [card for card in DECK if card not in board + dead]
    uneven = [_in_order(hands) for hands in ranges if not _is_every_hand(hands, len(deck))]

    def alike(first: int, second: int) -> bool:
        return (
            rank_of(first) == rank_of(second)
            and not any(card in apart or suit_of(card) in flush_suits for card in (first, second))
            and all(_survives_swap(*hands, 1 << first, 1 << second) for hands in uneven)
        )

    # In an order that owes nothing to the suits' names, sums round alike in any suits.
    traits = [np.isin(DECK, board), *map(_card_totals, ranges)]
    marks = np.array(traits, np.float32).reshape(-1, 4).T.tolist()
    kinds: list[list[int]] = []
    for card in sorted(deck, key=lambda card: (rank_of(card), marks[suit_of(card)])):
        if kind := next((kind for kind in kinds if alike(kind[0], card)), None):
            kind.append(card)
        else:
            kinds.append([card])
    return [tuple(sorted(kind)) for kind in kinds]


def _card_totals(hands: WeightedHands) -> Floats:
    return np.asarray(sum(np.bincount(it, hands.weights, len(DECK)) for it in hands.holes.T))


def _is_every_hand(hands: WeightedHands, deck: int) -> bool:
    return len(hands.holes) == comb(deck, hands.holes.shape[1]) and not np.ptp(hands.weights)


def _in_order(hands: WeightedHands) -> tuple[Masks, Floats]:
    masks = masks_of(hands.holes)
    order = np.argsort(masks, kind="stable")
    return masks[order], hands.weights[order]


def _survives_swap(masks: Masks, weights: Floats, first: int, second: int) -> bool:
    """The hands with only one of two cards, in order of mask, pair off with those of the other."""
    held = masks & (first | second)
    these, those = np.flatnonzero(held == first), np.flatnonzero(held == second)
    return np.array_equal(masks[these] ^ first, masks[those] ^ second) and np.array_equal(
        weights[these], weights[those]
    )


def _multiset_numbers(kinds: CardArray, count: int) -> Indexes:
    """Number ascending rows of `count` kinds by the combinatorial number system, shorter first."""
    size = kinds.shape[1]
    numbers = np.full(len(kinds), comb(count + size - 1, size - 1) if size else 0, np.uint32)
    for at, column in enumerate(kinds.T):
        numbers += np.array([comb(kind + at, at + 1) for kind in range(count)], np.uint32)[column]
    return numbers
