"""Ways that the unseen cards may lie: a likely hand for each opponent, and the rest of the deck."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.random import Generator

from omaha.cards import DECK, HOLE_SIZE
from omaha.ranges.masks import CardArray, mask_of
from omaha.ranges.weighted import WeightedHands, Weights, masks_of
from omaha.ranking.batch import strengths
from omaha.rules import Hand, SeatView
from omaha.variants import FULL_BOARD

_MOST_RUNOUTS = 20
_REDRAWS = 12  # Ranges may not fit together at all. A card that is then held twice harms no sum.


class LikelyDeals:
    """`count` equally likely deals, each with several runouts. `boards` holds the first of each."""

    def __init__(self, view: SeatView, ranges: Mapping[int, WeightedHands], count: int) -> None:
        rng = np.random.default_rng([*view.hole, *view.board])
        self.view, self.count = view, count
        self.holes = {view.player: np.tile(np.array(view.hole, np.uint8), (count, 1))}
        taken = np.full(count, mask_of(view.hole + view.board))
        for player, hands in ranges.items():
            holes = hands.deal(count, rng)
            if len(self.holes) > 1:
                holes = rng.permutation(holes)
                for _ in range(_REDRAWS):
                    if clashes := np.count_nonzero(clash := masks_of(holes) & taken != 0):
                        holes[clash] = rng.permutation(hands.deal(int(clashes), rng))
            self.holes[player] = holes
            taken |= masks_of(holes)
        runouts = self._runouts(taken[:, None] >> np.array(DECK) & 1, rng)
        self.boards: CardArray = runouts[:, 0]
        self._strengths = {p: strengths(holes[:, None], runouts) for p, holes in self.holes.items()}
        self._shares: dict[tuple[int, ...], Weights] = {}

    def share(self, players: tuple[int, ...]) -> Weights:
        """In each deal, our player's share of a pot for which these players show down."""
        if players not in self._shares:
            made = np.array([self._strengths[player] for player in players])
            best = made.max(0)
            ours = self._strengths[self.view.player] == best
            self._shares[players] = (ours / (made == best).sum(0)).mean(1)
        return self._shares[players]

    def showdown(self, hand: Hand, paid: Sequence[int]) -> tuple[Weights, int]:
        """What our player takes in each deal if the pots are cut by `paid`, and the most."""
        won, pots = np.zeros(self.count), 0
        for level in sorted({min(paid[player], paid[self.view.player]) for player in hand.live}):
            pot = sum(hand.dead) + sum(min(chips, level) for chips in paid) - pots
            won += pot * self.share(tuple([p for p in hand.live if paid[p] >= level]))
            pots += pot
        return won, pots

    def chances(self) -> Weights:
        """Our player's share of all that they can win, if everyone calls and shows down."""
        hand = self.view.hand
        paid = list(hand.paid)
        for player in hand.live:
            paid[player] += min(hand.bet - hand.bets[player], hand.stacks[player])
        won, most = self.showdown(hand, paid)
        return won / most

    def _runouts(self, taken: np.ndarray, rng: Generator) -> CardArray:
        board = np.array(self.view.board, np.uint8)
        due = FULL_BOARD - len(board)
        left = len(DECK) - len(board) - HOLE_SIZE * len(self.holes)
        runs = min(_MOST_RUNOUTS, left // due) if due else 1
        keys = rng.random(taken.shape)
        # The deals take turns through the next cards, so that each comes as often as it should.
        unseen = rng.permutation(np.setdiff1d(DECK, self.view.hole + self.view.board))
        keys[np.arange(self.count), np.resize(unseen, self.count)] = -1
        decks = np.argsort(keys + 3 * taken).astype(np.uint8)
        coming = decks[:, : runs * due].reshape(self.count, runs, due)
        return np.concatenate([np.broadcast_to(board, (self.count, runs, len(board))), coming], 2)
