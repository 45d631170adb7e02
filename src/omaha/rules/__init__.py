"""One hand of Omaha: betting, pots, events and a seat's view.

A `Hand` is what everyone at the table can see. It moves on through `act`, `deal_board`, `show`,
`muck` and `settle`, each of which returns a new `Hand` or raises `Refused`. A hand in a file is
checked by calling these directly. A `Game` adds the secret cards and does the dealer's work.
A hand that has been stored is `retold` from its events, with no rule applied again, and
`turns` walks the betting of any hand, stored or in play.

Players are numbered from the left of the button, so the last one is the button. Heads-up,
player 0 is the big blind.
"""

from omaha.rules.betting import act, deal_board, deal_from, run_twice, start
from omaha.rules.events import (
    Acted,
    Adjusted,
    Awarded,
    CashedOut,
    Dealt,
    Event,
    Mucked,
    PaidBounty,
    Posted,
    RanTwice,
    Returned,
    Shown,
)
from omaha.rules.extras import adjust, cash_out, pay_bounty
from omaha.rules.game import Game, SeatView, deal
from omaha.rules.hand import Hand
from omaha.rules.moves import CALL, CHECK, FOLD, Legal, Move, raise_to
from omaha.rules.pots import Pot, cut_pots
from omaha.rules.retelling import (
    FLOP,
    PREFLOP,
    RIVER,
    TURN,
    BettingState,
    Turn,
    retell,
    retold,
    turns,
)
from omaha.rules.setup import MAX_CHIPS, NOT_LIVE, Post, Setup, bomb_pot_setup, standard_setup
from omaha.rules.showdown import muck, settle, show, show_order
from omaha.variants import MAX_PLAYERS

__all__ = [
    "CALL",
    "CHECK",
    "FLOP",
    "FOLD",
    "MAX_CHIPS",
    "MAX_PLAYERS",
    "NOT_LIVE",
    "PREFLOP",
    "RIVER",
    "TURN",
    "Acted",
    "Adjusted",
    "Awarded",
    "BettingState",
    "CashedOut",
    "Dealt",
    "Event",
    "Game",
    "Hand",
    "Legal",
    "Move",
    "Mucked",
    "PaidBounty",
    "Post",
    "Posted",
    "Pot",
    "RanTwice",
    "Returned",
    "SeatView",
    "Setup",
    "Shown",
    "Turn",
    "act",
    "adjust",
    "bomb_pot_setup",
    "cash_out",
    "cut_pots",
    "deal",
    "deal_board",
    "deal_from",
    "muck",
    "pay_bounty",
    "raise_to",
    "retell",
    "retold",
    "run_twice",
    "settle",
    "show",
    "show_order",
    "standard_setup",
    "start",
    "turns",
]
