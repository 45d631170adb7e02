"""A player's decisions in a hand, each judged by what they could know at that moment.

The hand is played again from its start, so later cards and shown hands cannot colour a judgement.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from omaha.bots.reading.habits import Habits
from omaha.cards import Cards, read_cards
from omaha.coach.advice import Advice, Adviser, Chips
from omaha.coach.phrases import Phrase, phrase
from omaha.rules import Acted, Dealt, Hand, Move, SeatView, act, deal_board, raise_to, start

Mark = Literal["good", "close", "mistake"]

_STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}


class Decision(Struct, frozen=True):
    event: int  # its place in the hand's events
    played: Move
    advice: Advice
    mark: Mark
    cost: int  # the chips that it is estimated to lose, on average, against the advice
    said: Phrase


class Review(Struct, frozen=True):
    decisions: tuple[Decision, ...]
    key: int | None  # the decision that mattered most, if the player made any
    note: tuple[Phrase, ...]  # on that decision: the judgement, its reasons and the caveat


def review(
    hand: Hand, player: int, hole: Cards, habits: tuple[Habits, ...] = (), chips: Chips = int
) -> Review:
    """The hand need not be over. `habits` should be those from before it."""
    judged = [
        _judge(Adviser(SeatView(before, player, hole), habits, chips), event, move)
        for event, before, move in _turns(hand)
        if before.to_act == player
    ]
    if not judged:
        return Review((), None, ())
    decisions = tuple([decision for decision, _ in judged])
    key = max(range(len(judged)), key=lambda at: (decisions[at].mark == "mistake", judged[at][1]))
    note = (decisions[key].said, *decisions[key].advice.reasons, phrase("review-estimate"))
    return Review(decisions, key, note)


def _turns(hand: Hand) -> Iterator[tuple[int, Hand, Move]]:
    """Each move, with its place among the events and the hand as it stood before it."""
    state = start(hand.setup)
    for place, event in enumerate(hand.events):
        if isinstance(event, Acted):
            move = raise_to(event.to) if event.kind in ("bet", "raise") else Move(event.kind)
            yield place, state, move
            state = act(state, move)
        elif isinstance(event, Dealt) and not event.board:
            state = deal_board(state, read_cards(event.cards))


def _judge(adviser: Adviser, event: int, move: Move) -> tuple[Decision, float]:
    """With how much it mattered: a mistake by its cost, and otherwise by the chips in play."""
    advice, played = adviser.advice(), adviser.scales.weigh(move)
    shortfall = adviser.shortfall(played)
    cost = round(shortfall)
    mark: Mark = "good" if move.kind == advice.move.kind else "close"
    # Giving up a free hand is wrong however little it was worth.
    needless = move.kind == "fold" and not adviser.scales.legal.call
    if needless or shortfall > adviser.margin(played):
        mark, cost = "mistake", max(cost, 1)
    street, name = _STREETS[len(adviser.view.board)], adviser.name(move)
    said = phrase(
        f"review-{mark}",
        street=phrase("review-street", street=street),
        played=name,
        advised=adviser.name(advice.move),
        cost=adviser.chips(cost),
    )
    at_stake = adviser.view.pot * (1 if move.kind == "check" else 3)
    decision = Decision(event, move, advice, mark, cost, said)
    return decision, shortfall if mark == "mistake" else at_stake
