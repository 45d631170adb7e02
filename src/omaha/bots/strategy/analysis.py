"""From a seat's view to its options: the ranges, then the search or the solver, then the errors."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, hypot, log10, sqrt

from omaha.bots.master.holdings import see
from omaha.bots.master.policy import Decision
from omaha.bots.sizes import legal_moves
from omaha.bots.strategy.deals import LikelyDeals
from omaha.bots.strategy.inference import Inference, infer, playing_share
from omaha.bots.strategy.line import Line, Played, require_known
from omaha.bots.strategy.options import (
    HABITUAL,
    Analysis,
    Choice,
    Effort,
    added,
    margin,
    pot_share,
    surest,
)
from omaha.bots.strategy.river import Solved, is_solvable, solve
from omaha.bots.strategy.search import Search
from omaha.rules import SeatView

FULL_EFFORT = Effort()

# A value may be out by this share of the chips at stake, and by as much again for each tenfold
# that the opponent's line is rare: the network has seen little of it, and few hands stand for it.
_DOUBT, _MOST_DOUBT = 0.03, 0.12
_LEAST_ERROR = 0.1  # in big blinds
_SEARCHED_FROM = 0.1  # the pot's share of the stack
_SHUNNED = 0.05
_WILD = 2.5  # in pots
_EVER = 0.003  # no option is taken to be rarer than this before its value is known
_LEAN = 0.5  # how far a frequency's logarithm moves for a gap in value as large as its error


def analyse(view: SeatView, effort: Effort = FULL_EFFORT) -> Analysis:
    """The `Strategy`, for the player to act. It refuses a game that the master has not learnt."""
    legal_moves(view)
    require_known(view.hand.setup, view.hole)
    return _analyse(Line.of(view).in_plain_suits(), effort)


def solve_river(view: SeatView, effort: Effort) -> Solved:
    """The solver's own answer, where `is_solvable`."""
    history, view = Line.of(view).replay()
    players = view.player, sum(view.hand.live) - view.player
    return solve(
        view, history, [_infer(history, view, player, effort) for player in players], effort
    )


@lru_cache(maxsize=256)  # the note after a hand asks again about each turn that had advice
def _analyse(line: Line, effort: Effort) -> Analysis:
    history, view = line.replay()
    opponents = [player for player in view.hand.live if player != view.player]
    inferred = {player: _infer(history, view, player, effort) for player in opponents}
    rarity = -log10(min(1.0, *[it.likelihood for it in inferred.values()]))
    doubt = min(_DOUBT * (1 + rarity), _MOST_DOUBT)
    options = _by_the_network(view, doubt)
    if is_solvable(view.hand):
        solved = solve_river(view, effort)
        # One hand's solved play turns on a few chips, so the master's has an equal say.
        options = [
            it._replace(frequency=(it.frequency + own.frequency) / 2, error=own.error)
            for it, own in zip(solved.options, options, strict=True)
        ]
        ranges = {opponents[0]: solved.opponent}
        return Analysis(view, _leaning_to_value(options), solved.chance, ranges)
    ranges = {player: it.hands.without(view.hole) for player, it in inferred.items()}
    deals = LikelyDeals(view, ranges, effort.deals)
    if effort.search and _is_worth_searching(view):
        search = Search(deals)
        options = [_with_search(it, search, doubt) for it in options]
    elif effort.search and _is_wild(view, options[-1]):
        options[-1] = _searched_all_in(view, options[-1], Search(deals), doubt)
    if _is_wild(view, options[-1]):
        # The answers to a bet that nobody makes were never learnt, so no gain from them is real.
        most = surest(options[:-1]).value
        options[-1] = options[-1]._replace(value=min(options[-1].value, most))
    chance = float(deals.chances().mean())
    playing = None if view.board or view.hand.aggressor is not None else playing_share(view.hand)
    return Analysis(view, _leaning_to_value(options), chance, ranges, playing)


def _infer(history: Sequence[Played], view: SeatView, player: int, effort: Effort) -> Inference:
    """The more opponents there are, the less each one's range matters, and the smaller it is."""
    moves = tuple([played for played in history if played.before.to_act == player])
    return infer(moves, view.board, round(effort.range_hands / sqrt(len(view.hand.live) - 1)))


def _by_the_network(view: SeatView, doubt: float) -> list[Choice]:
    hand, decision = view.hand, Decision(view.hand)
    (chances,), (values,) = (it.tolist() for it in decision.policy(see([view.hole], view.board)))
    favourite = values[chances.index(max(chances))]
    reach = hand.paid[view.player] + view.stack
    pot = sum(hand.dead) + sum(min(chips, reach) for chips in hand.paid)
    options = []
    for action, move in decision.moves.items():
        value, error = values[action], 0.0
        if move.kind != "fold":
            error = max(doubt * (pot + added(view, move)), _LEAST_ERROR * hand.setup.big_blind)
            # The network knows little of a move that it shuns, and shuns it for a reason.
            value = value if chances[action] > _SHUNNED else min(value, favourite - error)
        options.append(Choice(move, chances[action], value, error))
    return options


def _is_worth_searching(view: SeatView) -> bool:
    """A small pot before the flop is what the network knows best, and a search would be noise."""
    hand = view.hand
    depth = min(view.stack, max(hand.stacks[p] for p in hand.live if p != view.player))
    return bool(hand.board) or hand.pot >= _SEARCHED_FROM * depth


def _with_search(option: Choice, search: Search, doubt: float) -> Choice:
    """The network's value and the search's, each trusted by its precision."""
    if option.move.kind == "fold":
        return option
    found = search.find(option.move)
    unsure = hypot(found.noise, doubt * found.guessed / 2) if found.guessed else 0
    trust = option.error**2 / (option.error**2 + unsure**2)
    # The rarer the line, the more the search rests on guesses too, so a disagreement is error.
    gap = found.value - option.value
    error = max(option.error, abs(gap) * doubt / _MOST_DOUBT)
    option = option._replace(value=option.value + trust * gap, error=error)
    if option.move.kind == "raise":
        return option._replace(all_fold=found.all_fold, called=found.called)
    return option


def _is_wild(view: SeatView, option: Choice) -> bool:
    return pot_share(view, option.move) > _WILD and option.frequency < HABITUAL


def _searched_all_in(view: SeatView, all_in: Choice, search: Search, doubt: float) -> Choice:
    """Into a small pot, the stack is at stake only as often as it is called."""
    found = search.find(all_in.move)
    at_stake = view.hand.pot + (1 - found.all_fold) * view.stack
    value = found.value
    if all_in.frequency <= _SHUNNED and found.called < 0.5:
        value = min(value, all_in.value)  # it would live on folds that only the master makes
    return all_in._replace(value=value, error=hypot(found.noise, doubt * at_stake))


def _leaning_to_value(options: list[Choice]) -> tuple[Choice, ...]:
    """The master's frequencies, moved towards the options that turned out better."""
    top = surest(options)
    weights = [
        max(it.frequency, _EVER) * exp(_LEAN * (it.value - top.value) / (margin(it, top) or 1))
        for it in options
    ]
    total = sum(weights)
    return tuple(it._replace(frequency=w / total) for it, w in zip(options, weights, strict=True))
