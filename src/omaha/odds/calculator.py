"""Equity for any spot: counted where that is quick, and sampled otherwise."""

from collections.abc import Callable, Iterable
from contextlib import closing
from numbers import Integral
from random import SystemRandom

import numpy as np

from omaha.cards import Typed
from omaha.errors import Refused
from omaha.odds.exact.counting import count_exactly, exact_cost
from omaha.odds.results import Equity
from omaha.odds.sampling.compiling import wants_kernel
from omaha.odds.spot import Spot, read_spot
from omaha.odds.summary import SampledDeals, exact_result
from omaha.variants import Variant, read_variant

DEFAULT_TRIALS = 200_000
MOST_TRIALS = 10**15
QUICK_COST = 14_000_000
"""Enough to count a known hand against a random one on the turn, in a quarter of a second."""

Progress = Callable[[int, int], bool | None]
"""Hears of the trials done and wanted. If it returns True, the trials so far are the answer."""


def equity(
    hands: Iterable[Typed],
    board: Typed = "",
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    dead: Typed = "",
    game: str = Variant.HIGH,
    progress: Progress | None = None,
) -> Equity:
    """Each player's chances, for 2 to 10 hands such as `AsAhKsKh`, `AA**`, `****` or `15%`.

    Without `trials`, the answer is exact for known hands and wherever else that is quick. One
    `seed` gives one answer on any number of `threads`, which by default is all the cores.
    """
    spot = read_spot(hands, board, dead, read_variant(game))
    trials, seed, threads = check_options(trials, seed, threads)
    if trials is None and (answer := count(spot)):
        return answer
    compiled = wants_kernel("play", trials or 0)
    return sample(spot, trials or DEFAULT_TRIALS, seed, threads, progress, compiled=compiled)


def check_options(
    trials: object, seed: object, threads: object
) -> tuple[int | None, int | None, int | None]:
    if seed is not None and (isinstance(seed, bool) or not isinstance(seed, Integral)):
        raise Refused("seed_value")
    return (
        _count(trials, Refused("trials_count", most=MOST_TRIALS)),
        None if seed is None else int(seed),
        _count(threads, Refused("threads_count")),
    )


def count(spot: Spot, most_cost: int = QUICK_COST) -> Equity | None:
    """The exact answer, if all hands are known or it is quick."""
    if spot.all_known or (_is_even(spot) and exact_cost(spot) <= most_cost):
        return exact_result(spot, count_exactly(spot))
    return None


def sample(
    spot: Spot,
    trials: int,
    seed: int | None,
    threads: int | None,
    progress: Progress | None,
    *,
    compiled: bool,
) -> Equity:
    """A sampled answer, which is the same with or without the `compiled` kernel."""
    from omaha.odds.sampling.sampler import (
        Sampler,  # An exact answer need not wait for its imports.
    )

    seed = SystemRandom().getrandbits(32) if seed is None else seed
    sampler = Sampler(spot, seed, compiled=compiled)
    so_far = SampledDeals(spot, seed, related=sampler.crowded)
    with closing(sampler.blocks(trials, threads)) as blocks:
        for block in blocks:
            so_far.add(block)
            if progress and progress(so_far.trials, trials) is True:
                break
    return so_far.result()


def _is_even(spot: Spot) -> bool:
    """Counts of deals say nothing where some deals are likelier than others."""
    return all(np.ptp(hands.weights) == 0 for hands in spot.ranges.values())


def _count(given: object, refusal: Refused) -> int | None:
    if given is None:
        return None
    if isinstance(given, bool) or not isinstance(given, Integral):
        raise refusal
    if not 1 <= int(given) <= MOST_TRIALS:
        raise refusal
    return int(given)
