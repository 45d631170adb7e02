"""The chart's spots before the flop, at six seats. Every raise on the way is pot-sized."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from omaha.coach.course.tableplay import BLINDS
from omaha.rules import CALL, FOLD, Hand, act, raise_to, standard_setup, start
from omaha.variants import Variant

Facing = Literal["nobody", "limper", "limpers", "raise", "reraise", "fourth_bet"]
ChartSeat = Literal["early", "hijack", "cutoff", "button", "small_blind", "big_blind"]

_SEATS: tuple[ChartSeat, ...] = get_args(ChartSeat)  # in their order of play
_BLIND_SEATS = 2


class PreflopSpot(Struct, frozen=True):
    """`opponent` is who raises, or who limps first. `stack` is everyone's, in big blinds."""

    facing: Facing = "nobody"
    seat: ChartSeat = "button"
    opponent: ChartSeat | None = None
    stack: Literal[20, 40, 100, 200] = 100
    limit: Literal["none", "pot"] = "none"
    game: Variant = Variant.HIGH

    @property
    def seats(self) -> tuple[ChartSeat, ...]:
        """Those that can face this."""
        if self.facing in ("nobody", "reraise"):
            return _SEATS[:-1]
        return _SEATS[2 if self.facing == "limpers" else 1 :]

    @property
    def opponents(self) -> tuple[ChartSeat, ...]:
        """The seats that it can come from."""
        at = _SEATS.index(self.seat)
        if self.facing == "nobody":
            return ()
        if self.facing == "reraise":
            return _SEATS[at + 1 :]
        return _SEATS[: at - 1 if self.facing == "limpers" else at]

    def possible(self) -> "PreflopSpot":
        """A seat that cannot be in this spot gives way to the nearest that can."""
        spot = replace(self, seat=_nearest(self.seat, self.seats))
        opponents = spot.opponents
        opponent = _nearest(self.opponent or spot.seat, opponents) if opponents else None
        return replace(spot, opponent=opponent)

    def hand(self) -> Hand:
        """A possible spot, played up to the seat's turn. Those who have no part in it fold."""
        stacks = [self.stack * BLINDS[1]] * len(_SEATS)
        hand = start(
            standard_setup(stacks, BLINDS, pot_limit=self.limit == "pot", variant=self.game)
        )
        limps = self.facing in ("limper", "limpers")
        for player in self._entering():
            hand = _folded_to(player, hand)
            hand = act(hand, CALL if limps else raise_to(_pot_raise(hand)))
        return _folded_to(_player(self.seat), hand)

    def _entering(self) -> list[int]:
        """Who limps or raises on the way, in order."""
        if not self.opponent:
            return []
        own, other = _player(self.seat), _player(self.opponent)
        return {
            "limpers": [other, (other + 1) % len(_SEATS)],
            "reraise": [own, other],
            "fourth_bet": [other, own, other],
        }.get(self.facing, [other])


def _nearest(seat: ChartSeat, seats: tuple[ChartSeat, ...]) -> ChartSeat:
    return min(seats, key=lambda it: abs(_SEATS.index(it) - _SEATS.index(seat)))


def _player(seat: ChartSeat) -> int:
    return (_SEATS.index(seat) + _BLIND_SEATS) % len(_SEATS)


def _folded_to(player: int, hand: Hand) -> Hand:
    while hand.to_act != player:
        hand = act(hand, FOLD)
    return hand


def _pot_raise(hand: Hand) -> int:
    assert hand.legal is not None
    assert hand.legal.raise_to is not None
    return min(hand.bet + hand.pot + hand.legal.call, hand.legal.raise_to[1])
