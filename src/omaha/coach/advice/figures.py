"""Estimates as they are shown: never more exactly than they are known."""

from omaha.bots.strategy.options import Choice

_STEPS = (5, 1, 0.5, 0.1)  # in big blinds


def about(share: float) -> int:
    """A share as a percentage, to the nearest five."""
    return 5 * round(20 * share)


def roughly(share: float) -> int:
    """The same for a sentence, which promises neither always nor never."""
    return min(max(about(share), 5), 95)


def in_blinds(chips: float, error: float, big_blind: int) -> float:
    """In big blinds, to the largest round step that the error covers."""
    step = next((step for step in _STEPS if step * big_blind <= error), _STEPS[-1])
    return round(step * round(chips / big_blind / step), 1) + 0.0


def shown_value(option: Choice, big_blind: int) -> float:
    return in_blinds(option.value, option.error, big_blind)
