"""What a bot has won so far, and how sure that figure is."""

from math import sqrt

from msgspec import Struct

from omaha.words import Argument

# Student's t for a 95% interval, by degrees of freedom from 1.
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)
_Z = 1.959964


class Fault(Struct, frozen=True):
    """A bot's error or illegal move, as the code and details of a refusal."""

    hand: int
    code: str
    details: dict[str, Argument]


class Score(Struct, frozen=True):
    """One bot's sums over deals, each deal's result being in big blinds per 100 hands."""

    deals: int = 0
    total: float = 0.0
    squares: float = 0.0
    faults: int = 0
    first_fault: Fault | None = None

    @classmethod
    def of_deal(cls, result: float, faults: list[Fault]) -> "Score":
        return cls(1, result, result * result, len(faults), faults[0] if faults else None)

    def __add__(self, later: "Score") -> "Score":
        return Score(
            self.deals + later.deals,
            self.total + later.total,
            self.squares + later.squares,
            self.faults + later.faults,
            self.first_fault or later.first_fault,
        )

    @property
    def bb_per_100(self) -> float:
        return self.total / self.deals

    def interval(self, possible: tuple[float, float]) -> tuple[float, float]:
        """The 95% interval. One deal shows no spread, so it allows all that is `possible`."""
        if self.deals < 2:
            return possible
        mean = self.bb_per_100
        variance = max(0.0, self.squares - self.total * mean) / (self.deals - 1)
        margin = _t(self.deals - 1) * sqrt(variance / self.deals)
        return max(mean - margin, possible[0]), min(mean + margin, possible[1])


def _t(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    # The Cornish-Fisher series, right to three digits from here on.
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
