"""From a hand that was played to the first turn of its present round with two players left."""

from typing import NamedTuple

import numpy as np

from omaha.bots import knows
from omaha.cards import names, read_board, read_cards, require_distinct
from omaha.coach.analysis.line import MOST_MOVES, play_to_turn
from omaha.coach.analysis.ranges import Moves, infer
from omaha.errors import Refused
from omaha.explorer.every_hand import FIVE_CARD_SAMPLE, whole_range
from omaha.explorer.questions import PlayedHand
from omaha.explorer.views import SpotView
from omaha.ranges.weighted import WeightedHands
from omaha.rules import CHECK, Hand, Move, raise_to, turns
from omaha.rules.positions import positions
from omaha.solver.lines import word_of
from omaha.variants import FULL_BOARD, Variant

# The master's ranges tell every suit apart, so no hands merge. Whole, a turn would take over 10 GB.
_TURN_SAMPLE = 3000


class RoundStart(NamedTuple):
    hand: Hand
    """Before the round's first move or, if a third player was in it, once they had folded."""
    players: tuple[int, ...]
    """The two who are left, in their order of play."""
    earlier: tuple[Moves, ...]
    """Each one's moves until then."""
    opening: tuple[Move, ...]
    """The shortest line between the two alone that leaves the same bets out, and the same turn."""
    line: str
    """What the two have done since."""
    view: SpotView

    def likely_hands(self, player: int) -> WeightedHands:
        """The coach's range. The viewer's own hand is in theirs, however oddly it was played."""
        moves, board, game = self.earlier[player], self.hand.board, self.view.game
        if self.view.sample:
            holes, weights = infer(moves, board, self.view.sample, game).likely
        else:
            holes, weights = whole_range(moves, board, game)
        if player != self.view.viewer:
            return WeightedHands(holes, weights)
        own = np.array([read_cards(self.view.hole)], np.uint8)
        return WeightedHands(np.vstack([holes, own]), np.append(weights, np.median(weights)))


def round_start(played: PlayedHand) -> RoundStart:
    hand, setup = _replayed(played), played.setup
    if len(hand.live) != 2 or not hand.board or setup.boards > 1:
        raise Refused("solve_hand_two")
    taken, players = list(turns(hand)), hand.live
    now = [it for it in taken if it.hand.board == hand.board and it.hand.live == players]
    first, before = now[0].hand, taken[: -len(now)]
    stack = min(first.stacks[player] + first.bets[player] for player in players)

    def matchable(move: Move) -> Move:
        return raise_to(min(move.to, stack)) if move.kind == "raise" else move

    bets = sorted(first.bets[player] for player in players)
    opening = [matchable(raise_to(bet)) for bet in bets if bet]
    if players[len(opening) % 2] != first.to_act:
        opening.insert(0, CHECK)
    line = " ".join(word_of(matchable(it.action.move)) for it in now if it.action)
    earlier = tuple(
        tuple((it.hand, it.action.move) for it in before if it.action and it.player == player)
        for player in players
    )
    viewer = hand.to_act if played.viewer is None else played.viewer
    holds = viewer in players and len(played.hole) == setup.variant.hole_size
    known = knows("master", setup) and setup.posts
    view = SpotView(
        names(hand.board),
        first.pot - sum(bets),
        stack,
        setup.variant,
        setup.pot_limit,
        "likely" if known else "unknown",
        tuple(positions(setup)[player] for player in players),
        players.index(viewer) if holds else None,
        names(sorted(read_cards(played.hole), reverse=True)) if holds else (),
        _sample_size(hand) if known else 0,
    )
    return RoundStart(first, players, earlier, tuple(opening), line, view)


def _sample_size(hand: Hand) -> int:
    if hand.setup.variant.hole_size > Variant.HIGH.hole_size:
        return FIVE_CARD_SAMPLE
    return _TURN_SAMPLE if len(hand.board) == FULL_BOARD - 1 else 0


def _replayed(played: PlayedHand) -> Hand:
    if len(played.moves) > MOST_MOVES:
        raise Refused("no_advice_length", most=MOST_MOVES)
    board = read_board(played.board)
    require_distinct(board + read_cards(played.hole))
    return play_to_turn(played.setup, played.moves, board)
