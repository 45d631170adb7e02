"""The strength of one hand, in plain Python and without trying its sixty five-card hands.

Short of a flush only ranks matter. A board's ranks have one row, which holds the best that each
of the 91 pairs of ranks makes with them, so a hand is six look-ups. Rows are worked out when first
needed, which keeps the import quick; all of them together take 3 MB.
"""

from array import array
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement

from omaha.cards import DECK, Card, rank_of, suit_of
from omaha.ranking.fives import PRIME_OF, PRIMES, SUITED, UNSUITED

_PAIRS = [a * b for a, b in combinations_with_replacement(PRIMES, 2)]
_COLUMN_OF = {product: column for column, product in enumerate(_PAIRS)}
_COLUMNS = [[_COLUMN_OF[PRIMES[rank_of(a)] * prime] for prime in PRIME_OF] for a in DECK]

# Each suit is counted in four bits that start at 5, so that a third card sets the highest.
_SUIT_COUNTERS = tuple(1 << 4 * suit_of(card) for card in DECK)
_NO_CARDS, _THIRD_CARDS = 0x5555, 0x8888
_FLUSH_SUITS = {8 << 4 * suit: suit for suit in range(4)}


class _Rows(dict[int, "array[int]"]):
    """Rows by the product of the board's primes."""

    def __missing__(self, board: int) -> "array[int]":
        smaller = [board // prime for prime in PRIMES if board % prime == 0]
        if smaller[0] in _COLUMN_OF:  # Two cards are left, so this is a flop.
            best = [UNSUITED.get(board * pair, 0) for pair in _PAIRS]
        else:
            best = self[smaller[0]].tolist()
            for rest in smaller[1:]:
                best = [a if a > b else b for a, b in zip(best, self[rest], strict=True)]
        row = self[board] = array("H", best)
        return row


_ROWS = _Rows()


def strength(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """From 1 to 7,462, higher is better, on a board of 3 to 5 cards. The cards are not checked."""
    if len(hole) > 4:
        return max([strength(four, board) for four in combinations(hole, 4)])
    ranks, suits = 1, _NO_CARDS
    for card in board:
        ranks *= PRIME_OF[card]
        suits += _SUIT_COUNTERS[card]
    row = _ROWS[ranks]
    a, b, c, d = hole
    with_a, with_b = _COLUMNS[a], _COLUMNS[b]
    best = max(
        row[with_a[b]],
        row[with_a[c]],
        row[with_a[d]],
        row[with_b[c]],
        row[with_b[d]],
        row[_COLUMNS[c][d]],
    )
    if suits & _THIRD_CARDS:
        suit = _FLUSH_SUITS[suits & _THIRD_CARDS]
        if (a & 3 == suit) + (b & 3 == suit) + (c & 3 == suit) + (d & 3 == suit) > 1:
            return max(best, _best_flush(hole, board, suit))
    return best


def _best_flush(hole: Sequence[Card], board: Sequence[Card], suit: int) -> int:
    own = [PRIME_OF[card] for card in hole if card & 3 == suit]
    shared = [PRIME_OF[card] for card in board if card & 3 == suit]
    return max(
        [
            SUITED[a * b * c * d * e]
            for a, b in combinations(own, 2)
            for c, d, e in combinations(shared, 3)
        ]
    )
