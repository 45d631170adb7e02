"""Simple tricks that beat many a bot. Each can enter the arena as `benchmarks.tricks:NAME`."""

from omaha.bots import Habits
from omaha.bots.heuristics.hand_strength import percentile
from omaha.bots.regular import regular
from omaha.bots.sizes import raise_by
from omaha.ranges.starting import top_share
from omaha.rules import raise_to

ALL_IN = 10**6  # as a share of the pot


def pot_always(view):
    return raise_by(view, 1)


def least_always(view):
    legal = view.legal
    return raise_to(legal.raise_to[0]) if legal.raise_to else legal.check_or_call


def all_in_on_the_flop(view):
    return raise_by(view, ALL_IN) if view.board else view.legal.check_or_call


def only_the_nuts(view):
    if not view.board:
        return _see_a_cheap_flop(view)
    nuts = percentile(view).made == 0
    return raise_by(view, 1) if nuts else view.legal.check_or_fold


def reraise_always(view):
    return raise_by(view, 1) if view.legal.call else view.legal.check_or_call


def bluff_when_checked_to(view, rng):
    return raise_by(view, 1) if _checked_to(view) else _soundly(view, rng)


# The rest play soundly, with one twist, so that no other leak pays for the trick's gains.


def least_bet_when_free(view, rng):
    return least_always(view) if view.board and not view.legal.call else _soundly(view, rng)


def overbet_when_checked_to(view, rng):
    return raise_by(view, 3) if _checked_to(view) else _soundly(view, rng)


def all_in_on_the_river(view, rng):
    free = len(view.board) == 5 and not view.legal.call
    return raise_by(view, ALL_IN) if free else _soundly(view, rng)


def all_in_with_the_best(view, rng):
    best = _rank(view) < (0.04 if view.board else 0.03)
    return raise_by(view, ALL_IN) if best else _soundly(view, rng)


def big_for_value_small_to_bluff(view, rng):
    if not view.board or view.legal.call:
        return _soundly(view, rng)
    rank = _rank(view)
    if 0.15 < rank < 0.5:
        return view.legal.check_or_call
    return raise_by(view, 1.25 if rank < 0.5 else 0.3)


def small_for_value_big_to_bluff(view, rng):
    if not view.board or view.legal.call:
        return _soundly(view, rng)
    rank = _rank(view)
    if 0.25 < rank < 0.85:
        return view.legal.check_or_call
    return raise_by(view, 0.5 if rank < 0.5 else 2)


def raise_small_bets(view, rng):
    small = view.board and 0 < view.legal.call < 0.4 * view.pot and not view.hand.bets[view.player]
    return raise_by(view, 1) if small else _soundly(view, rng)


def call_small_fold_to_large(view, rng):
    if not view.board or not view.legal.call:
        return _soundly(view, rng)
    bar = 0.65 if view.legal.call < 0.4 * view.pot else 0.12
    return view.legal.check_or_call if _rank(view) < bar else view.legal.check_or_fold


def float_and_steal(view, rng):
    """Calls any flop, and takes the pot as soon as the other stops betting."""
    if len(view.board) == 3 and view.legal.call and not view.hand.bets[view.player]:
        return view.legal.check_or_call
    free = len(view.board) > 3 and not view.legal.call
    return raise_by(view, 0.75) if free else _soundly(view, rng)


def check_and_raise(view, rng):
    if not view.board:
        return _soundly(view, rng)
    if not view.legal.call and view.hand.queue[1:]:
        return view.legal.check_or_call
    rank = _rank(view)
    if view.legal.call and not view.hand.bets[view.player] and not 0.12 < rank < 0.85:
        return raise_by(view, 1)
    return _soundly(view, rng)


def raise_every_start(view, rng):
    unanswered = not view.board and view.hand.bet <= 4 * view.hand.setup.big_blind
    return raise_by(view, 1) if unanswered else _soundly(view, rng)


def wild_when_cheap(view, rng):
    """Earns a reckless name in small pots, and has the goods in large ones."""
    if view.pot < 8 * view.hand.setup.big_blind:
        return raise_by(view, 0.7)
    if _rank(view) < 0.1:
        return raise_by(view, 1)
    return view.legal.check_or_call if _rank(view) < 0.3 else view.legal.check_or_fold


def call_and_trap(view):
    """Never bluffs, calls down with fair hands, and raises the best on the river."""
    if not view.board:
        return _see_a_cheap_flop(view)
    rank = _rank(view)
    if len(view.board) == 5 and rank < 0.07:
        return raise_by(view, 1)
    return view.legal.check_or_call if rank < 0.4 else view.legal.check_or_fold


CRUDE = (
    *(pot_always, least_always, all_in_on_the_flop, only_the_nuts, reraise_always),
    *(all_in_on_the_river, raise_every_start),
)
SUBTLE = (
    *(bluff_when_checked_to, least_bet_when_free, overbet_when_checked_to, all_in_with_the_best),
    *(big_for_value_small_to_bluff, small_for_value_big_to_bluff, raise_small_bets),
    *(call_small_fold_to_large, float_and_steal, check_and_raise, wild_when_cheap, call_and_trap),
)


def _soundly(view, rng):
    return regular(view, (Habits(),) * len(view.hand.stacks), rng)


def _rank(view):
    return percentile(view).power if view.board else top_share(view.hole, view.hand.setup.variant)


def _checked_to(view):
    return view.board and not view.legal.call and not view.hand.queue[1:]


def _see_a_cheap_flop(view):
    cheap = view.legal.call <= 3 * view.hand.setup.big_blind or _rank(view) < 0.05
    return view.legal.check_or_call if cheap else view.legal.check_or_fold
