"""The value of a move, by playing on from it against the opponents' likely hands.

All the deals go through the betting together. At each turn the master's policy splits every deal
between folding, calling and raising. A branch ends where the pot is won, where our player can bet
no more, or at their first turn on the next street, where the network's value takes over.

With many players the branches multiply, so a rare one is followed only by chance. Otherwise it
counts as an immediate showdown; when it is followed, its difference from that is scaled up to
keep the average true.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from omaha.bots.master.actions import CALL, FOLD
from omaha.bots.master.bot import RARE
from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision
from omaha.bots.master.spot import Floats
from omaha.bots.strategy.deals import LikelyDeals
from omaha.cards import DECK
from omaha.ranges.weighted import Weights
from omaha.rules import Hand, Move, act, deal_board

# What is known of each deal at the end of a branch.
_CHIPS, _UNCALLED, _GUESSED = range(3)

Rows = NDArray[np.intp]


class Finding(NamedTuple):
    value: float
    noise: float  # the standard error of the sampling
    guessed: float  # the average pot whose value was left to the network
    all_fold: float
    called: float


class Search:
    def __init__(self, deals: LikelyDeals) -> None:
        self._deals, self._view = deals, deals.view
        self._rare_branch = 6 * (len(deals.holes) - 1) ** 1.5 / deals.count
        self._seen: dict[tuple[int, int], Floats] = {}
        self._rng = np.random.default_rng(0)

    def find(self, move: Move) -> Finding:
        count = self._deals.count
        ends = self._follow(act(self._view.hand, move), np.arange(count), np.ones(count))
        chips, uncalled, guessed = ends.mean(0).tolist()
        resisted = np.clip(1 - ends[:, _UNCALLED], 1e-9, 1)
        called = float(np.average(self._deals.chances(), weights=resisted))
        noise = float(ends[:, _CHIPS].std() / np.sqrt(count))
        return Finding(chips, noise, max(guessed, 0), min(max(uncalled, 0), 1), called)

    def _follow(self, hand: Hand, rows: Rows, reach: Weights) -> Weights:
        """How the deals in `rows` end, which get here with the chances in `reach`."""
        us = self._view.player
        if us not in hand.live or hand.betting_over:
            return self._settled(hand, rows)
        if hand.to_act is None:
            if not hand.stacks[us]:
                return self._settled(hand, rows)
            # The rules need some cards. The network is shown each deal's own.
            spare = [card for card in DECK if card not in hand.board]
            hand = deal_board(hand, tuple(spare[: hand.cards_due]))
        assert hand.to_act is not None
        decision, seen = Decision(hand), self._see(hand.to_act, len(hand.board))
        if hand.to_act != us:
            chances = decision.policy(seen[rows]).chances
        elif len(hand.board) == len(self._view.board):
            chances = decision.policy(seen[:1]).chances.repeat(len(rows), 0)
        else:
            ends = np.zeros((len(rows), 3))
            ends[:, _CHIPS] = hand.stacks[us] - self._view.stack + decision.policy(seen[rows]).worth
            ends[:, _GUESSED] = hand.pot
            return ends
        return self._split(hand, decision, chances, rows, reach)

    def _split(
        self, hand: Hand, decision: Decision, chances: Floats, rows: Rows, reach: Weights
    ) -> Weights:
        chances = np.where(chances < RARE, 0, chances)
        chances /= chances.sum(1, keepdims=True)
        raises = chances[:, CALL + 1 :]
        usual_size = CALL + 1 + int((reach @ raises).argmax())  # it stands for all the sizes
        branches = {FOLD: chances[:, FOLD], CALL: chances[:, CALL], usual_size: raises.sum(1)}
        ends = np.zeros((len(rows), 3))
        for action, chance in branches.items():
            if len(taken := np.flatnonzero(chance)):
                after = act(hand, decision.move(action))
                ended = self._branch(after, rows[taken], (reach * chance)[taken])
                ends[taken] += chance[taken, None] * ended
        return ends

    def _branch(self, hand: Hand, rows: Rows, reach: Weights) -> Weights:
        followed = reach.sum() / self._deals.count / self._rare_branch
        if followed >= 1 or hand.betting_over or self._view.player not in hand.live:
            return self._follow(hand, rows, reach)
        ends = self._settled(hand, rows)
        if self._rng.random() < followed:
            ends += (self._follow(hand, rows, reach / followed) - ends) / followed
        return ends

    def _settled(self, hand: Hand, rows: Rows) -> Weights:
        """The ends if nothing more is bet."""
        us, ends = self._view.player, np.zeros((len(rows), 3))
        ends[:, _CHIPS] = hand.stacks[us] - self._view.stack
        if hand.live == (us,):
            ends[:, _CHIPS] += hand.pot
            ends[:, _UNCALLED] = 1
        elif us in hand.live:
            ends[:, _CHIPS] += self._deals.showdown(hand, hand.paid)[0][rows]
        return ends

    def _see(self, player: int, dealt: int) -> Floats:
        if (player, dealt) not in self._seen:
            holes, board = self._deals.holes[player], self._view.board
            if dealt > len(board):
                self._seen[player, dealt] = see(holes, self._deals.boards[:, :dealt])
            else:
                self._seen[player, dealt] = see(
                    holes[:1] if player == self._view.player else holes, board
                )
        return self._seen[player, dealt]
