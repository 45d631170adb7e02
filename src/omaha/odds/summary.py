"""From counts to an answer, and how sure a sampled one is."""

import numpy as np

from omaha.cards import NAMES
from omaha.intervals import Z, student, wilson
from omaha.odds.results import Equity, NextCard, PlayerEquity
from omaha.odds.spot import Spot
from omaha.odds.tally import Counts, Floats, Tally, equities, pot_shares
from omaha.ranking import CATEGORIES

_POWERS = np.arange(3)[:, None]


class SampledDeals:
    """The blocks of trials so far."""

    def __init__(self, spot: Spot, seed: int, *, related: bool) -> None:
        """`related` says that only whole blocks are independent, not the trials within one."""
        self._spot, self._seed, self._related = spot, seed, related
        self._tally = Tally.empty(len(spot.hands))
        # Over the blocks, the sums of: trials squared, trials times pots won, pots won squared.
        self._moments = np.zeros((3, len(spot.hands)))

    @property
    def trials(self) -> int:
        return self._tally.deals

    def add(self, block: Tally) -> None:
        self._tally = self._tally.plus(block)
        if self._related:
            self._moments += float(block.deals) ** 2 * equities(block.winners) ** _POWERS

    def result(self) -> Equity:
        players = _players(self._spot, self._tally, self._intervals())
        return Equity(False, self.trials, self.trials, self._seed, players, _next(self._tally))

    def _intervals(self) -> list[tuple[float, float] | None]:
        means = equities(self._tally.winners)
        spreads = zip(means.tolist(), self._variance(means).tolist(), strict=True)
        return [wilson(mean, variance, self.trials) for mean, variance in spreads]

    def _variance(self, mean: Floats) -> Floats:
        """The variance of one trial's share, raised to what the spread between blocks shows."""
        squares = (self._tally.winners[:, None] * pot_shares(len(mean)) ** 2).sum(axis=0)
        within = np.maximum(squares / self.trials - mean**2, 0)
        sizes, products, winnings = self._moments
        if not 0 < sizes[0] < float(self.trials) ** 2:
            return np.asarray(within)
        blocks = float(self.trials) ** 2 / sizes[0]  # unequal blocks are worth fewer equal ones
        spread = winnings - 2 * mean * products + mean**2 * sizes
        between = spread / self.trials * blocks / (blocks - 1)
        return np.asarray(np.maximum(within, between * (student(blocks - 1) / Z) ** 2))


def exact_result(spot: Spot, tally: Tally) -> Equity:
    players = _players(spot, tally, [None] * len(spot.hands))
    return Equity(True, tally.deals, None, None, players, _next(tally))


def _players(
    spot: Spot, tally: Tally, intervals: list[tuple[float, float] | None]
) -> tuple[PlayerEquity, ...]:
    shares = pot_shares(len(spot.hands)).T
    return tuple(
        PlayerEquity(
            hand=spot.hands[player].name,
            wins=int(tally.winners[1 << player]),
            ties=int(tally.winners[shares[player] > 0].sum() - tally.winners[1 << player]),
            equity=equity,
            interval=intervals[player],
            categories=dict(zip(CATEGORIES, tally.categories[player].tolist(), strict=True)),
        )
        for player, equity in enumerate(equities(tally.winners).tolist())
    )


def _next(tally: Tally) -> tuple[NextCard, ...]:
    # A card counts whether it fell on the turn or the river: the showdown is the same.
    boards: Counts = tally.by_card.sum(axis=1)
    return tuple(
        NextCard(NAMES[card], int(boards[card]), tuple(equities(tally.by_card[card]).tolist()))
        for card in np.flatnonzero(boards)
    )
