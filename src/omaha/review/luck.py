"""What the cards gave or took once no more could be bet.

When the betting ends before the river, each pot is worth its chips times the player's exact
chance against those who can win it. Luck is what the player took, less that. An all-in that others
go on betting behind is measured only from where they stop, since until then a fold could change
who is in.
"""

from omaha.cards import HOLE_SIZE
from omaha.history import HandHistory
from omaha.history.hand_history import collected
from omaha.odds.exact.counting import chances
from omaha.odds.spot import FULL_BOARD
from omaha.rules import Acted, Dealt, Hand


def is_run_out(hand: Hand, player: int) -> bool:
    """Whether the player went to a showdown with cards to come and nothing left to decide."""
    contested = len(hand.live) > 1 and player in hand.live
    return hand.over and contested and _board_at_last_move(hand) < FULL_BOARD


def luck(record: HandHistory, player: int) -> float | None:
    """Chips won above expectation in a hand that was run out. None if a hand stayed unknown."""
    hand, holes = record.hand, record.holes
    if any(len(holes[other]) < HOLE_SIZE for other in hand.live):
        return None
    board = hand.board[: _board_at_last_move(hand)]
    due = 0.0
    for eligible, amount in _pots(hand, player).items():
        dead = sum((holes[other] for other in hand.live if other not in eligible), ())
        rivals = [holes[other] for other in eligible]
        share = chances(rivals, board, dead)[eligible.index(player)] if len(rivals) > 1 else 1
        due += amount * share
    return collected(hand)[player] - due


def _pots(hand: Hand, player: int) -> dict[tuple[int, ...], int]:
    """The pots that the player could win, after rake, with the halves of two boards together."""
    pots: dict[tuple[int, ...], int] = {}
    for award in hand.awards:
        if player in award.eligible:
            pots[award.eligible] = pots.get(award.eligible, 0) + award.amount
    return pots


def _board_at_last_move(hand: Hand) -> int:
    out = len(hand.board)
    for event in reversed(hand.events):
        if isinstance(event, Acted):
            break
        if isinstance(event, Dealt) and not event.board:
            out -= len(event.cards)
    return out
