"""Slow, plain ways to work out odds, against which the fast ones are checked."""

from collections import Counter, defaultdict
from itertools import combinations

import pytest

from omaha.cards import DECK, NAMES
from omaha.errors import Refused
from omaha.ranking import CATEGORIES, category_of
from omaha.ranking.fives import five_card_strength


def text(cards):
    return "".join(NAMES[card] for card in cards)


def all_but(cards):
    """Dead cards that leave only `cards` in play."""
    return text(card for card in DECK if card not in cards)


def refusal_of(call, *arguments, **options):
    with pytest.raises(Refused) as caught:
        call(*arguments, **options)
    assert len({caught.value.message(lang) for lang in ("ar", "en", "fr")}) == 3
    return caught.value


def fives(hole, board):
    return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]


def plain_high(hole, board):
    return max(five_card_strength(*five) for five in fives(hole, board))


def plain_low(hole, board):
    """The best low's values from the top down, the ace being 1. None if there is no low."""
    hole, board = ([(card // 4 + 1) % 13 + 1 for card in cards] for cards in (hole, board))
    lows = [five for five in fives(hole, board) if max(five) <= 8 and len(set(five)) == 5]
    return min((sorted(five, reverse=True) for five in lows), default=None)


def showdown(holes, board, hi_lo):
    """The players' highs, who takes each half, and each winner's share of the pot."""
    highs = [plain_high(hole, board) for hole in holes]
    lows = [plain_low(hole, board) if hi_lo else None for hole in holes]
    best_low = min(filter(None, lows), default=None)
    high = [player for player, own in enumerate(highs) if own == max(highs)]
    low = [player for player, own in enumerate(lows) if own and own == best_low]
    shares = Counter()
    for winners in (high, low or high):
        shares.update(dict.fromkeys(winners, 0.5 / len(winners)))
    return highs, high, low, shares


class Enumeration:
    """Every deal of `deals`, on every board that `deck` allows, one showdown at a time."""

    def __init__(self, deals, board, deck, hi_lo=False):
        self.boards, self.hi_lo = 0, hi_lo
        self.highs, self.lows = Counter(), Counter()
        self.wins, self.ties, self.shares = Counter(), Counter(), Counter()
        self.categories = defaultdict(Counter)
        self.boards_with, self.shares_with = Counter(), defaultdict(Counter)
        for holes in deals:
            left = sorted(set(deck).difference(board, *holes))
            for runout in combinations(left, 5 - len(board)):
                self._count(holes, board + runout, runout * bool(board))

    def _count(self, holes, board, new_cards):
        self.boards += 1
        self.boards_with.update(new_cards)
        highs, high, low, shares = showdown(holes, board, self.hi_lo)
        self.highs.update(high)
        self.lows.update(low)
        self.shares.update(shares)
        (self.wins if len(shares) == 1 else self.ties).update(list(shares))
        for player, own in enumerate(highs):
            self.categories[player][category_of(own)] += 1
        for card in new_cards:
            self.shares_with[card].update(shares)

    def assert_equals(self, answer):
        assert (answer.exact, answer.boards) == (True, self.boards)
        for at, player in enumerate(answer.players):
            assert (player.wins, player.ties) == (self.wins[at], self.ties[at])
            halves = (self.wins[at], self.highs[at], self.lows[at]) if self.hi_lo else (None,) * 3
            assert (player.scoops, player.highs, player.lows) == halves
            assert player.equity == pytest.approx(self.shares[at] / self.boards)
            assert player.categories == {name: self.categories[at][name] for name in CATEGORIES}
        for after, card in zip(answer.next_cards, sorted(self.boards_with), strict=True):
            assert (after.card, after.boards) == (NAMES[card], self.boards_with[card])
            shares = [self.shares_with[card][at] for at in range(len(answer.players))]
            assert after.equities == pytest.approx([share / after.boards for share in shares])
