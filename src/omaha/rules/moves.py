"""What a player does on their turn, and what they may do."""

from numbers import Integral
from typing import Literal

from msgspec import Struct

# Why raising is not offered: the call takes all the player's chips; the bet has grown by less
# than a full raise since they acted; no opponent could put in more.
Closed = Literal["short_stack", "not_reopened", "nobody_can_answer"]


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """A first bet is a raise too. `to` is the player's whole bet in this round."""

    kind: Literal["fold", "check", "call", "raise"]
    to: int = 0


FOLD = Move("fold")
CHECK = Move("check")
CALL = Move("call")


def raise_to(amount: int | Integral) -> Move:
    if not isinstance(amount, int) and isinstance(amount, Integral):
        amount = int(amount)  # one of NumPy's, as a bot's sums often give
    return Move("raise", amount)


class Legal(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Folding is always allowed. `call` is the chips to add, and 0 where a check is free."""

    call: int
    raise_to: tuple[int, int] | None
    closed: Closed | None = None

    @property
    def check_or_call(self) -> Move:
        return CALL if self.call else CHECK

    @property
    def check_or_fold(self) -> Move:
        return FOLD if self.call else CHECK
