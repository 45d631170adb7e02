"""The chances at each step of a replay, from the cards that the viewer knows.

A hand that the viewer never saw counts as any four cards. So do the cards that another player
folded, even where a file holds them: they are neither a hand nor dead cards here.
"""

from functools import lru_cache

from msgspec import Struct

from omaha.cards import HOLE_SIZE, Cards, names
from omaha.history import HandHistory, states
from omaha.odds.calculator import sample
from omaha.odds.exact.counting import chances
from omaha.odds.spot import read_spot
from omaha.rules import Hand

TRIALS = 20_000  # within 0.7 of a point, 19 times in 20


class StepOdds(Struct, frozen=True):
    chances: tuple[float | None, ...]  # each known hand's share of the main pot, 0 to 1
    unknown: int  # the hands taken as random; with none, the chances are exact


class ReplayOdds(Struct, frozen=True):
    """One for each step. None where no known hand is up against another."""

    then: tuple[StepOdds | None, ...]  # from the cards that the viewer had seen by that step
    hindsight: tuple[StepOdds | None, ...]  # from all that they had seen by the end


def replay_odds(record: HandHistory) -> ReplayOdds:
    record = record.without_folded_cards()
    hands = list(states(record))
    return ReplayOdds(
        then=tuple(_odds(hand, _seen(hand, record)) for hand in hands),
        hindsight=tuple(_odds(hand, record.holes) for hand in hands),
    )


def _seen(hand: Hand, record: HandHistory) -> tuple[Cards, ...]:
    return tuple(
        record.holes[player] if player == record.hero else shown
        for player, shown in enumerate(hand.shown)
    )


def _odds(hand: Hand, holes: tuple[Cards, ...]) -> StepOdds | None:
    rivals = [player for player in hand.live if player not in hand.mucked]
    known = [player for player in rivals if len(holes[player]) == HOLE_SIZE]
    if hand.over or len(rivals) < 2 or not known:
        return None
    dead = sum((cards for player, cards in enumerate(holes) if player not in rivals), ())
    found = _shares(tuple(holes[player] for player in rivals), hand.board, dead)
    shares = dict(zip(rivals, found, strict=True))
    by_player = [shares[player] if player in known else None for player in range(len(holes))]
    return StepOdds(tuple(by_player), unknown=len(rivals) - len(known))


@lru_cache(maxsize=256)  # most steps change neither the board nor who is in
def _shares(holes: tuple[Cards, ...], board: Cards, dead: Cards) -> tuple[float, ...]:
    if all(len(hole) == HOLE_SIZE for hole in holes):
        return chances(holes, board, dead)
    hands = ["".join(names(hole)) + "*" * (HOLE_SIZE - len(hole)) for hole in holes]
    found = sample(read_spot(hands, board, dead), TRIALS, 0, 1, None, compiled=False)
    return tuple(player.equity for player in found.players)
