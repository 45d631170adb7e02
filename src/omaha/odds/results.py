"""The calculator's answer."""

import msgspec


class PlayerEquity(msgspec.Struct, frozen=True):
    hand: str
    wins: int
    """Boards or trials won alone."""
    ties: int
    """Boards or trials in which the pot was shared."""
    equity: float
    """The mean share of the pot, from 0 to 1."""
    interval: tuple[float, float] | None
    """The 95% interval of a sampled equity."""
    categories: dict[str, int]
    """Boards or trials by the category that the player ends with."""


class NextCard(msgspec.Struct, frozen=True):
    card: str
    boards: int
    """The boards or trials that brought this card."""
    equities: tuple[float, ...]


class Equity(msgspec.Struct, frozen=True):
    exact: bool
    boards: int
    """What was counted: each board with each way to fill the hands, or else the trials."""
    trials: int | None
    seed: int | None
    players: tuple[PlayerEquity, ...]
    next_cards: tuple[NextCard, ...]
    """On the flop and the turn, the equities after each card that can come next."""
