"""What is to be solved, read and checked: two ranges, a board, the betting and the locks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real

import numpy as np

from omaha.cards import Cards, Typed, plain, read_board, read_hole, require_distinct
from omaha.errors import Refused
from omaha.ranges.text import read_range
from omaha.ranges.weighted import WeightedHands, masks_of
from omaha.rules.moves import Move
from omaha.solver.lines import follow, read_move, words_of
from omaha.solver.locks import MOST_LOCKS, Lock, read_lock
from omaha.solver.tree import ALL_IN, Betting, Node, Round, build_tree
from omaha.variants import FULL_BOARD, Variant, read_variant

BETS = (0.5, 1.0)
RAISES = (1.0,)
MOST_RAISES = 2
MOST_SIZES = 8
MOST_CHIPS = 10**12

GivenRange = Typed | Mapping[str, float] | WeightedHands
"""Text in the range language, or a weight for each hand."""
Sizes = str | float | Iterable[float | str]


@dataclass(frozen=True)
class SolverSpot:
    ranges: tuple[WeightedHands, ...]
    """The first acts first."""
    board: Cards
    variant: Variant
    betting: Betting
    rounds: list[Round]
    locks: list[Lock]

    @property
    def root(self) -> Node:
        return self.rounds[0].roots[0]


def read_solver_spot(
    ranges: Iterable[GivenRange],
    board: Typed,
    pot: int,
    stack: int,
    *,
    bets: Sizes = BETS,
    raises: Sizes = RAISES,
    most_raises: int = MOST_RAISES,
    pot_limit: bool = False,
    game: str = Variant.HIGH,
    opening: tuple[Move, ...] = (),
    played: str = "",
    locks: Iterable[str] = (),
) -> SolverSpot:
    """The ranges are read last, so a tree that is too large is refused before any work on them."""
    variant, cards = read_variant(game), read_board(board)
    if len(cards) < FULL_BOARD - 1:
        raise Refused("solve_board", count=len(cards))
    if len(cards) < FULL_BOARD and variant.hole_size > Variant.HIGH.hole_size:
        raise Refused("solve_five_turn")
    texts = [locks] if isinstance(locks, str) else list(locks)
    if len(texts) > MOST_LOCKS:
        raise Refused("solve_locks_count", most=MOST_LOCKS)
    betting = Betting(
        *read_chips(pot, stack),
        _sizes(bets),
        _sizes(raises),
        _whole(most_raises, 0, MOST_SIZES, Refused("solve_most_raises", most=MOST_SIZES)),
        pot_limit,
        tuple(filter(None, map(read_move, words_of(played)))),
        opening,
    )
    rounds = build_tree(betting, FULL_BOARD + 1 - len(cards))
    root = rounds[0].roots[0]
    follow(root, played, cards)
    given = [ranges] if isinstance(ranges, str) else list(ranges)
    if len(given) != 2:
        raise Refused("solve_two_ranges", count=len(given))
    first = _hands(given[0], cards, variant)
    same = isinstance(given[0], str) and isinstance(given[1], str) and given[0] == given[1]
    both = first, first if same else _hands(given[1], cards, variant)
    read = [read_lock(text, root, both, cards, variant) for text in texts]
    return SolverSpot(both, cards, variant, betting, rounds, read)


def read_chips(pot: object, stack: object) -> tuple[int, int]:
    return (
        _whole(pot, 1, MOST_CHIPS, Refused("solve_pot", most=MOST_CHIPS)),
        _whole(stack, 0, MOST_CHIPS, Refused("solve_stack", most=MOST_CHIPS)),
    )


def _whole(given: object, least: int, most: int, refusal: Refused) -> int:
    if isinstance(given, bool) or not isinstance(given, int | float | np.integer):
        raise refusal
    if not least <= given <= most or given % 1:
        raise refusal
    return int(given)


def _sizes(given: Sizes) -> tuple[float, ...]:
    """From `[0.5, 1]`, `0.5,1`, `50% pot` or `all`."""
    if isinstance(given, str):
        given = plain(given).translate(str.maketrans("،;٫٪", ",,.%")).replace(",", " ").split()
    listed = list(given) if isinstance(given, Iterable) else [given]
    if len(listed) > MOST_SIZES:
        raise Refused("solve_sizes_count", most=MOST_SIZES)
    return tuple(map(_size, listed))


def _size(given: object) -> float:
    text = str(given).lower()
    if text in ("all", "all-in"):
        return ALL_IN
    if text == "pot":
        return 1
    try:
        size = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        size = 0
    if not size > 0:
        raise Refused("solve_size", size=text[:20])
    return size


def _hands(given: GivenRange, board: Cards, variant: Variant) -> WeightedHands:
    if isinstance(given, Mapping):
        holes = [read_hole(hand, variant.hole_size) for hand in given]
        if not all(isinstance(weight, Real) for weight in given.values()):
            raise Refused("solve_weights")
        rows = np.array(holes, np.uint8).reshape(-1, variant.hole_size)
        given = WeightedHands(rows, np.array(list(given.values()), np.float64))
    if isinstance(given, WeightedHands):
        return _listed_once(given.without(board))
    read = read_range(given, variant)
    require_distinct(read.known + board)
    read.require_own_game()
    return read.hands(board)


def _listed_once(hands: WeightedHands) -> WeightedHands:
    """A hand that is listed twice gets the sum of its weights."""
    if not (np.isfinite(hands.weights) & (hands.weights >= 0)).all() or not hands.weights.any():
        raise Refused("solve_weights")
    _, first, row_of = np.unique(masks_of(hands.holes), return_index=True, return_inverse=True)
    weights = np.bincount(row_of, hands.weights / hands.weights.max()).astype(np.float64)
    return WeightedHands(hands.holes[first[weights > 0]], weights[weights > 0])
