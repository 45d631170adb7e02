"""What the cards gave or took once no more could be bet.

When the betting ends before the river, each pot is worth its chips times the player's exact
chance against those who can win it. Luck is what the player took, less that. An all-in that others
go on betting behind is measured only from where they stop, since until then a fold could change
who is in.
"""

from omaha.cards import Cards
from omaha.history import HandHistory
from omaha.odds.exact.counting import chances_on
from omaha.rules import Acted, Dealt, Hand


def luck(record: HandHistory, player: int) -> float | None:
    """Chips won above expectation in a hand that was run out. None if a hand stayed unknown."""
    hand, holes = record.hand, record.holes
    variant = hand.setup.variant
    if any(len(holes[other]) < variant.hole_size for other in hand.live):
        return None
    boards = _boards_at_last_move(hand)
    due = 0.0
    for eligible, amount in _pots(hand, player).items():
        dead = sum((holes[other] for other in hand.live if other not in eligible), ())
        rivals = [holes[other] for other in eligible]
        shares = chances_on(rivals, boards, dead, variant) if len(rivals) > 1 else (1,)
        due += amount * shares[eligible.index(player)]
    return hand.collected[player] - due


def _pots(hand: Hand, player: int) -> dict[tuple[int, ...], int]:
    """The pots that the player could win, after rake, with all their halves together."""
    pots: dict[tuple[int, ...], int] = {}
    for award in hand.awards:
        if player in award.eligible:
            pots[award.eligible] = pots.get(award.eligible, 0) + award.amount
    return pots


def _boards_at_last_move(hand: Hand) -> tuple[Cards, ...]:
    """A second run begins later, and changes nobody's expectation."""
    out = [len(board) for board in hand.boards]
    for event in reversed(hand.events):
        if isinstance(event, Acted):
            break
        if isinstance(event, Dealt):
            out[event.board] -= len(event.cards)
    return tuple(board[:count] for board, count in zip(hand.boards, out, strict=True))[
        : hand.setup.boards
    ]
