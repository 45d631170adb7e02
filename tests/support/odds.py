"""Slow, plain ways to work out odds, against which the fast ones are checked."""

from collections import Counter, defaultdict
from itertools import combinations

import pytest

from omaha.cards import DECK, NAMES
from omaha.errors import Refused
from omaha.ranking import CATEGORIES, category_of, strength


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


class Enumeration:
    """Every deal of `deals`, on every board that `deck` allows, one showdown at a time."""

    def __init__(self, deals, board, deck):
        self.boards = 0
        self.wins, self.ties, self.shares = Counter(), Counter(), Counter()
        self.categories = defaultdict(Counter)
        self.boards_with, self.shares_with = Counter(), defaultdict(Counter)
        for holes in deals:
            left = sorted(set(deck).difference(board, *holes))
            for runout in combinations(left, 5 - len(board)):
                self._count(
                    [strength(hole, board + runout) for hole in holes], runout * bool(board)
                )

    def _count(self, strengths, new_cards):
        self.boards += 1
        self.boards_with.update(new_cards)
        winners = [player for player, own in enumerate(strengths) if own == max(strengths)]
        for player, own in enumerate(strengths):
            self.categories[player][category_of(own)] += 1
        for player in winners:
            (self.wins if len(winners) == 1 else self.ties)[player] += 1
            self.shares[player] += 1 / len(winners)
            for card in new_cards:
                self.shares_with[card][player] += 1 / len(winners)

    def assert_equals(self, answer):
        assert (answer.exact, answer.boards) == (True, self.boards)
        for at, player in enumerate(answer.players):
            assert (player.wins, player.ties) == (self.wins[at], self.ties[at])
            assert player.equity == pytest.approx(self.shares[at] / self.boards)
            assert player.categories == {name: self.categories[at][name] for name in CATEGORIES}
        for after, card in zip(answer.next_cards, sorted(self.boards_with), strict=True):
            assert (after.card, after.boards) == (NAMES[card], self.boards_with[card])
            shares = [self.shares_with[card][at] for at in range(len(answer.players))]
            assert after.equities == pytest.approx([share / after.boards for share in shares])
