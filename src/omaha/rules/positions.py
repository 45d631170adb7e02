"""What players call the seats, by their place after the button."""

from typing import Literal, get_args

from omaha.rules.setup import Setup

Position = Literal["early", "middle", "hijack", "cutoff", "button", "small_blind", "big_blind"]

POSITIONS: tuple[Position, ...] = get_args(Position)

_BLINDS: tuple[Position, ...] = ("small_blind", "big_blind")
_LATE: tuple[Position, ...] = ("hijack", "cutoff", "button")
_EARLY_SEATS = 2


def positions(setup: Setup) -> tuple[Position, ...]:
    """By player. Heads-up, the small blind goes by its other name, the button.

    A hand may lack its small blind. In a bomb pot, the seats have their usual names.
    """
    players = len(setup.stacks)
    big = next((post.player for post in setup.posts if post.kind == "big_blind"), 1)
    blinds = _BLINDS[1:] if players == 2 or big == 0 else _BLINDS
    late = _LATE[len(blinds) - players :]
    others = range(players - len(blinds) - len(late))
    early: list[Position] = ["early" if seat < _EARLY_SEATS else "middle" for seat in others]
    return (*blinds, *early, *late)
