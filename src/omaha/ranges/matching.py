"""From an expression to a weight for each hand in an array.

A pattern comes down to *cases*, one for each way to fill in its variables. A hand fits a case if
each of the case's cards can have a place of its own in the hand. That is worked out for eight hands
to a byte: for each place, a row of bits says which hands have a certain rank or suit there.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from itertools import combinations, permutations, product
from math import comb, perm, prod

import numpy as np
from numpy.typing import NDArray

from omaha.cards import DECK, RANKS, SUITS, Cards
from omaha.errors import Refused
from omaha.ranges import classes
from omaha.ranges.expression import (
    ANY,
    AllOf,
    AnyOf,
    Expression,
    Hit,
    Not,
    OneOf,
    Pattern,
    Shape,
    Slot,
    Span,
    Top,
    Weight,
    leaves,
)
from omaha.ranges.masks import CardArray
from omaha.ranges.starting import top_shares
from omaha.ranges.weighted import Weights
from omaha.ranking import CATEGORIES, WEAKEST_OF
from omaha.ranking.tables import Ints
from omaha.variants import Variant

Bits = NDArray[np.uint8]
Case = tuple[OneOf, ...]

HANDS_AT_ONCE = 1 << 19
_MOST_FILLINGS = 50_000
_MOST_CHECKS = 3_000_000_000  # cases times hands: a few seconds

_X, _Y, _O = Slot(None, "x"), Slot(None, "y"), Slot("O")
_SHAPES: dict[str, Expression] = {
    "ds": Pattern.of(_X, _X, _Y, _Y),
    "ss": AllOf((Pattern.of(_X, _X), Not(Pattern.of(_X, _X, _X)), Not(Shape("ds")))),
    "np": Not(Pattern.of(_O, _O)),
}


def weigh(expression: Expression, holes: CardArray, board: Cards, variant: Variant) -> Weights:
    weights = np.empty(len(holes))
    for start in range(0, len(holes), HANDS_AT_ONCE):
        some = slice(start, start + HANDS_AT_ONCE)
        weights[some] = _Hands(holes[some], board, variant).weights(expression)
    return weights


def require_few_cases(expression: Expression, variant: Variant) -> None:
    patterns = {leaf for leaf in leaves(expression) if isinstance(leaf, Pattern)}
    most = _MOST_CHECKS // comb(len(DECK), variant.hole_size)
    # Fillings are counted without being made, which bounds the work of making them.
    if (
        sum(map(_most_fillings, patterns)) > _MOST_FILLINGS
        or sum(len(_cases(it)) for it in patterns) > most
    ):
        raise Refused("range_too_intricate", most=most)


class _Hands:
    def __init__(self, holes: CardArray, board: Cards, variant: Variant) -> None:
        self._holes, self._board, self._variant = holes, board, variant
        self._everyone = np.full(-(-len(holes) // 8), 0xFF, np.uint8)
        self._found: dict[Expression, Bits] = {}

    def weights(self, expression: Expression) -> Weights | Bits | float:
        if not any(isinstance(leaf, Weight) for leaf in leaves(expression)):
            return np.unpackbits(self._fit(expression), count=len(self._holes))
        match expression:
            case AllOf(parts):
                return reduce(np.multiply, map(self.weights, parts))
            case AnyOf(parts):
                return reduce(np.maximum, map(self.weights, parts))
            case Not(part):
                return 1 - self.weights(part)
        assert isinstance(expression, Weight)
        return expression.percent / 100

    def _fit(self, expression: Expression) -> Bits:
        if expression not in self._found:
            self._found[expression] = self._find(expression)
        return self._found[expression]

    def _find(self, expression: Expression) -> Bits:
        match expression:
            case AllOf(parts):
                return reduce(np.bitwise_and, map(self._fit, parts))
            case AnyOf(parts) | Span(parts):
                return self._either(map(self._fit, parts))
            case Not(part):
                return ~self._fit(part)
            case Shape(name):
                return self._fit(_SHAPES[name])
            case Top(start, end):
                return np.packbits((self._shares >= start / 100) & (self._shares < end / 100))
            case Hit(name, or_better):
                return np.packbits(self._hit(name, or_better))
        assert isinstance(expression, Pattern)
        return self._either(map(self._fit_case, _cases(expression)))

    def _hit(self, name: str, or_better: bool) -> NDArray[np.bool_]:
        if name in classes.CLASSES:
            return classes.CLASSES[name](self._holes, self._board)
        reach = self._made >= WEAKEST_OF[name]
        above = CATEGORIES[CATEGORIES.index(name) + 1 :]
        return reach & (self._made < WEAKEST_OF[above[0]]) if above and not or_better else reach

    def _fit_case(self, case: Case) -> Bits:
        # For each set of places, the hands in which the cards so far can take just those.
        ways: dict[tuple[int, ...], Bits] = {(): self._everyone}
        for count, slots in enumerate(case, 1):
            fits = reduce(np.bitwise_or, map(self._places, slots))
            ways = {
                used: reduce(
                    np.bitwise_or,
                    [ways[used[:at] + used[at + 1 :]] & fits[new] for at, new in enumerate(used)],
                )
                for used in combinations(range(len(fits)), count)
            }
        return reduce(np.bitwise_or, ways.values())

    def _places(self, slot: Slot) -> Bits:
        """By place in the hand, where the card there fits."""
        rank, suit = slot
        if not isinstance(suit, int):
            assert isinstance(rank, int)
            return self._ranks[rank]
        return self._ranks[rank] & self._suits[suit] if isinstance(rank, int) else self._suits[suit]

    def _either(self, found: Iterable[Bits]) -> Bits:
        return reduce(np.bitwise_or, found, ~self._everyone)

    @cached_property
    def _ranks(self) -> list[Bits]:
        return _rows_of_bits(self._holes.T >> 2, len(RANKS))

    @cached_property
    def _suits(self) -> list[Bits]:
        return _rows_of_bits(self._holes.T & 3, len(SUITS))

    @cached_property
    def _shares(self) -> NDArray[np.float64]:
        return top_shares(self._holes, self._variant)

    @cached_property
    def _made(self) -> Ints:
        return classes.made(self._holes, self._board)


def _rows_of_bits(values: Ints, count: int) -> list[Bits]:
    values = np.ascontiguousarray(values)
    return [np.packbits(values == value, axis=1) for value in range(count)]


@lru_cache(maxsize=512)
def _cases(pattern: Pattern) -> tuple[Case, ...]:
    cases: Iterable[Case] = [pattern.cards]
    if any(slot.has_variable for slot in pattern.slots):
        # A variable keeps clear of the rank or suit that a list took, so lists are taken apart.
        cases = (case for slots in product(*pattern.cards) for case in _fillings(slots))
    needs = (sorted((slots for slots in case if ANY not in slots), key=hash) for case in cases)
    return tuple(set(map(tuple, needs)))


def _fillings(slots: tuple[Slot, ...]) -> Iterator[Case]:
    def values(written: set[int | str | None], count: int) -> list[dict[object, int]]:
        letters = [it for it in written if isinstance(it, str)]
        free = [value for value in range(count) if value not in written]
        return [dict(zip(letters, it, strict=True)) for it in permutations(free, len(letters))]

    all_ranks = values({slot.rank for slot in slots}, len(RANKS))
    for ranks, suits in product(all_ranks, values({slot.suit for slot in slots}, len(SUITS))):
        yield tuple((Slot(ranks.get(rank, rank), suits.get(suit, suit)),) for rank, suit in slots)


def _most_fillings(pattern: Pattern) -> int:
    ranks, suits = (
        len({value for value in values if isinstance(value, str)})
        for values in zip(*pattern.slots, strict=True)
    )
    lists = prod(map(len, pattern.cards)) if ranks or suits else 1
    return lists * perm(len(RANKS), ranks) * perm(len(SUITS), suits)
