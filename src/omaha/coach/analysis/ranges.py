"""A player's likely hands, by Bayes' rule.

Each hand is weighed by the probability that its holder would have made the player's moves. The
holder is most likely a sound player, who plays as the master does, but may be a loose one: the
more a line looks like loose play, the more that counts. The *wider range* gives it a large say
whatever the line.

There are too many hands to ask about them all, and after a few raises nearly all weigh nothing.
So hands are grouped by their strength before the flop and now, a small trial finds the groups
that matter, and the real sample is drawn mostly from those.

Only public facts go in, so a range serves every opponent of its player.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from omaha.bots.master.actions import FOLD
from omaha.bots.master.betting import Floats
from omaha.bots.master.holdings import see
from omaha.bots.master.loose import loose_share, loosened
from omaha.bots.master.policy import Decision, without_rare
from omaha.cards import DECK, Cards
from omaha.ranges.classes import made
from omaha.ranges.masks import CardArray
from omaha.ranges.starting import top_shares
from omaha.ranges.weighted import WeightedHands, Weights, masks_of, thin
from omaha.ranking.batch import low_strengths
from omaha.rules import Hand, Move
from omaha.variants import Variant

_POOL = 20  # hands grouped for each that is drawn
_LOOSE_SAY = 0.25  # in the wider range
_TRIAL = 4  # hands drawn for each in the trial
_STARTS = 700  # hands are enough before the flop, where no rare hand is the nuts
_STARTING_CUTS = (0.03, 0.1, 0.3)
_MADE_CUTS = (0.01, 0.03, 0.08, 0.2, 0.5)

Moves = tuple[tuple[Hand, Move], ...]  # one player's, each with the hand as it stood before it


class InferredRange(NamedTuple):
    """Two weightings of the same hands, which go from the strongest to the weakest."""

    likely: WeightedHands
    wider: WeightedHands


@lru_cache(maxsize=64)
def infer(moves: Moves, board: Cards, count: int, variant: Variant) -> InferredRange:
    """About `count` hands for the player who made these moves."""
    if not board:
        holes, prior, features = _starting_hands(min(count, _STARTS), variant)
        return weigh(holes, prior, moves, variant, {(): features})
    rng = np.random.default_rng([len(moves), *board])
    pool, groups = _pool(board, _POOL * count, variant)
    sizes = np.bincount(groups)
    tried, chances = _spread(groups, count // _TRIAL, rng)
    trial = weigh(pool[tried], 1 / chances, moves, variant)
    needs = sum(_needs(it.weights * chances, groups[tried], sizes) for it in trial)
    # The small groups are the strong ones, and no range may lose the nuts to a poor trial.
    needs += 0.1 * len(pool) / len(sizes) / sizes.clip(1)
    drawn, chances = thin(needs[groups], count, rng)
    return weigh(pool[drawn], 1 / chances, moves, variant)


def weigh(
    holes: CardArray,
    prior: Weights,
    moves: Moves,
    variant: Variant,
    seen: Mapping[Cards, Floats] = {},
    rows: Mapping[Cards, NDArray[np.intp]] = {},
) -> InferredRange:
    """Bayes' rule for these hands. `seen` may hold their features on some of the boards.

    Where hands share their features on a board, `rows` has each hand's row of them.
    """
    unseen = {hand.board for hand, _ in moves} - seen.keys()
    seen = {**seen, **{board: see(holes, board, variant) for board in unseen}}
    share = loose_share(len(moves[0][0].stacks)) if moves else 1
    sound, loose = (1 - share) * prior, share * prior
    for hand, move in moves:
        decision = Decision(hand)
        frequencies = decision.policy(seen[hand.board]).frequencies
        likeness, row = decision.likeness(move), rows.get(hand.board, slice(None))
        sound = sound * (without_rare(frequencies) @ likeness)[row]
        loose = loose * (loosened(frequencies) @ likeness + 1e-6)[row]  # people may do anything
    likely = (sound + loose) / (sound + loose).sum()
    wider = (1 - _LOOSE_SAY) * likely + _LOOSE_SAY * loose / loose.sum()
    return InferredRange(WeightedHands(holes, likely), WeightedHands(holes, wider))


def playing_share(hand: Hand) -> float:
    """Before the flop, the share of all hands with which the master plays on."""
    _, prior, features = _starting_hands(_STARTS, hand.setup.variant)
    return 1 - float(
        np.average(Decision(hand).policy(features).frequencies[:, FOLD], weights=prior)
    )


@cache
def _starting_hands(count: int, variant: Variant) -> tuple[CardArray, Weights, Floats]:
    """Before the flop one sample serves every range: its hands, their weights and features."""
    pool, groups = _pool((), _POOL * count, variant)
    drawn, chances = _spread(groups, count, np.random.default_rng(0))
    return pool[drawn], 1 / chances, see(pool[drawn], (), variant)


def _spread(
    groups: NDArray[np.intp], count: int, rng: Generator
) -> tuple[NDArray[np.intp], Weights]:
    """Draw nearly as many hands from a small group as from a large one. The rest is as `thin`."""
    return thin(np.bincount(groups).astype(np.float64)[groups] ** -0.75, count, rng)


@lru_cache(maxsize=8)
def _pool(board: Cards, count: int, variant: Variant) -> tuple[CardArray, NDArray[np.intp]]:
    """Random hands, strongest first, and the group of each."""
    holes = _any_holes(board, count, variant.hole_size, np.random.default_rng([0, *board]))
    starts = top_shares(holes, variant)
    order = np.argsort(
        starts + _weakness(holes, board, variant) if board else starts, kind="stable"
    )
    groups = np.searchsorted(_STARTING_CUTS, starts[order])
    if board:
        standing = np.arange(len(holes)) / len(holes)
        groups += (len(_STARTING_CUTS) + 1) * np.searchsorted(_MADE_CUTS, standing)
    return holes[order], groups


def _weakness(holes: CardArray, board: Cards, variant: Variant) -> np.ndarray:
    """What orders hands by their strength now, the least value first.

    In hi-lo it is the product of a hand's two places in the pool, so that the nuts either way come
    early, and a hand that is good both ways earlier still.
    """
    high = -made(holes, board)
    if not variant.hi_lo:
        return high
    halves = high, -low_strengths(holes, board).astype(np.int16)
    return np.asarray(np.prod([np.searchsorted(np.sort(it), it, "right") for it in halves], 0))


def _any_holes(board: Cards, count: int, size: int, rng: Generator) -> CardArray:
    holes = rng.choice(np.setdiff1d(DECK, board).astype(np.uint8), (count, size))
    return holes.compress(np.bitwise_count(masks_of(holes)) == size, 0)


def _needs(weights: Weights, groups: NDArray[np.intp], sizes: NDArray[np.intp]) -> Weights:
    """How finely to draw each group, 1 on average: by the root mean square of its weights."""
    weights = weights / weights.max()
    squares = np.bincount(groups, weights**2, len(sizes)) + np.mean(weights**2) / 10
    needs = np.sqrt(squares / (np.bincount(groups, minlength=len(sizes)) + 0.1))
    return np.asarray(needs * sizes.sum() / (needs @ sizes))
