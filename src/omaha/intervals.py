"""95% intervals, for sampled odds, the arena and a player's stats."""

from math import sqrt

Z = 1.959964

_STUDENT = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


def student(freedom: float) -> float:
    """What replaces `Z` when the spread is itself estimated, with that many degrees of freedom."""
    if freedom < len(_STUDENT) + 1:
        return _STUDENT[max(int(freedom), 1) - 1]
    # The Cornish-Fisher series, right to three digits from here on.
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)


def wilson(mean: float, variance: float, trials: int) -> tuple[float, float]:
    """Wilson's interval of a share, which keeps some width where every trial went one way."""
    size = trials + Z**2
    centre = (mean * trials + Z**2 / 2) / size
    reach = Z * sqrt(variance * trials + Z**2 / 4) / size
    return max(0.0, min(mean, centre - reach)), min(1.0, max(mean, centre + reach))
