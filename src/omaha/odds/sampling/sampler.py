"""Sampling a spot in blocks of trials, on any number of threads, with one answer for one seed."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import count

import numpy as np

from omaha.cards import HOLE_SIZE
from omaha.odds.sampling import trials as in_numpy
from omaha.odds.sampling.dealer import MOST_YIELD, RangeDealer
from omaha.odds.sampling.trials import Deals
from omaha.odds.spot import FULL_BOARD, Spot
from omaha.odds.tally import Tally
from omaha.processes import cores
from omaha.ranges.masks import WHOLE_DECK, Masks, cards_in

# A block is what Ctrl-C waits for. With ranges, its size is also part of what a seed means.
_RANGE_BLOCK = 1 << 13
_NUMPY_BLOCK = 1 << 15
_KERNEL_BLOCK = 1 << 19
_FEWEST_POPULATIONS = 32
_OPEN = 255


class Sampler:
    def __init__(self, spot: Spot, seed: int, *, compiled: bool) -> None:
        self._dealer = RangeDealer(spot) if spot.ranges else None
        self.crowded = self._dealer is not None and self._dealer.crowded
        self._spot, self._compiled = spot, compiled
        self._seed = [abs(seed), int(seed < 0)]
        self._key = int(np.random.SeedSequence(self._seed).generate_state(1, np.uint64)[0])
        self._deals = _open_deals(spot, {})
        self._play = in_numpy.play
        if compiled:
            from omaha.odds.sampling import kernels

            self._play = kernels.play
            # Compile here, where Ctrl-C reaches, and not once in each thread.
            kernels.play(self._deals, self._key, range(0))

    def blocks(self, trials: int, threads: int | None) -> Generator[Tally]:
        """The tally of each block, in order."""
        threads = min(threads or cores(), cores())
        size = self._block_size(trials, threads)
        threads = threads if trials > size else 1
        if self.crowded:
            return self._populations(trials, size, threads)
        blocks = (range(start, min(start + size, trials)) for start in range(0, trials, size))
        return _in_threads(self._block, blocks, threads)

    def _populations(self, trials: int, size: int, threads: int) -> Generator[Tally]:
        """These differ in size, so they go on until there are enough, and the last is cut short."""

        def block(number: int) -> range:
            return range(number * MOST_YIELD * size, (number * MOST_YIELD + 1) * size)

        with closing(_in_threads(self._block, map(block, count()), threads)) as tallies:
            for number, tally in enumerate(tallies):
                if tally.deals >= trials:
                    yield self._block(block(number), most=trials)
                    return
                trials -= tally.deals
                yield tally

    def _block_size(self, trials: int, threads: int) -> int:
        if self.crowded:
            return min(_RANGE_BLOCK, -(-trials // _FEWEST_POPULATIONS))
        if self._dealer:
            return _RANGE_BLOCK
        if self._compiled:
            return min(_KERNEL_BLOCK, max(_NUMPY_BLOCK, -(-trials // (4 * threads))))
        return _NUMPY_BLOCK

    def _block(self, trials: range, most: int | None = None) -> Tally:
        deals = self._deals
        if self._dealer:
            seed = np.random.SeedSequence(self._seed, spawn_key=[trials.start])
            holes = self._dealer.deal(np.random.default_rng(seed), len(trials))[:, :most]
            trials = range(trials.start, trials.start + holes.shape[1])
            deals = _open_deals(self._spot, dict(zip(self._dealer.players, holes, strict=True)))
        return self._play(deals, self._key, trials)


def _open_deals(spot: Spot, dealt: dict[int, Masks]) -> Deals:
    """The spot's known cards, and the holes `dealt` from ranges, with all else left open."""
    taken = np.atleast_1d(WHOLE_DECK ^ spot.unseen)
    cards = [*spot.board, *[_OPEN] * spot.to_come]
    for known in spot.known:
        cards += [*known, *[_OPEN] * (HOLE_SIZE - len(known))]
    for holes in dealt.values():
        taken = taken | holes
    rows = np.array(cards, np.uint8)[:, None].repeat(len(taken), axis=1)
    for player, holes in dealt.items():
        rows[FULL_BOARD + HOLE_SIZE * player :][:HOLE_SIZE] = cards_in(holes, HOLE_SIZE).T
    return Deals(
        cards=rows,
        taken=cards_in(taken, int(taken[0]).bit_count()).T,
        open_rows=np.flatnonzero(rows[:, 0] == _OPEN).astype(np.uint8),
        next_cards=spot.to_come if spot.board else 0,
    )


def _in_threads(
    work: Callable[[range], Tally], blocks: Iterable[range], threads: int
) -> Generator[Tally]:
    """Like `Executor.map`, which would queue every block at once however many there are."""
    if threads == 1:
        yield from map(work, blocks)
        return
    pool = ThreadPoolExecutor(threads)
    queued: deque[Future[Tally]] = deque()
    try:
        for block in blocks:
            queued.append(pool.submit(work, block))
            if len(queued) > 4 * threads:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
