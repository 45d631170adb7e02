"""Verdicts on a player's moves, each judged by what they could know at that moment.

The hand is played again from its start, so later cards and shown hands cannot colour a verdict.
"""

from math import exp
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from omaha.bots.strategy.line import Line, moves_of, require_known, states
from omaha.bots.strategy.options import Analysis, Choice, Strategy, added, margin, pot_share
from omaha.cards import Cards
from omaha.coach.advice.adviser import (
    Advice,
    Chips,
    WeighedMove,
    explain,
    move_name,
    sound_play,
    weighed,
)
from omaha.coach.advice.figures import shown_value
from omaha.coach.advice.spots import ROUNDS, Round, SpotKind, kind_of
from omaha.coach.phrases import Phrase, phrase
from omaha.errors import Refused
from omaha.rules import CHECK, FOLD, Acted, Hand, Move, SeatView

MoveVerdict = Literal["best", "fine", "mistake", "blunder"]

_SAME_SIZE = 0.2  # a raise this near the advised one, as a share of it, is that raise
_BLUNDER_MARGINS, _BLUNDER_BLINDS = 3, 2  # a blunder loses more than both


class GradedMove(Struct, frozen=True):
    street: Round
    kind: SpotKind
    played: WeighedMove
    verdict: MoveVerdict
    loss: float  # in big blinds: the advised move's value less this one's, as they are shown
    accuracy: float  # from 0 to 1
    said: Phrase
    advice: Advice
    line: Line  # to practise it again
    event: int  # its place in the hand's events

    @property
    def is_error(self) -> bool:
        return self.verdict in ("mistake", "blunder")


class Review(Struct, frozen=True):
    decisions: tuple[GradedMove, ...] = ()
    key: int | None = None  # the decision that mattered most
    no_advice: Phrase | None = None  # why there are no verdicts


class PastTurn(NamedTuple):
    event: int
    hand: Hand
    move: Move | None  # None where the record stops on this turn


def review(
    hand: Hand, player: int, hole: Cards, chips: Chips = int, strategy: Strategy = sound_play
) -> Review:
    """The hand need not be over, and may be one that was stored."""
    try:
        require_known(hand.setup, hole)
        turns = [it for it in past_turns(hand) if it.hand.to_act == player and it.move]
        decisions = [
            replace(grade(SeatView(before, player, hole), move, chips, strategy), event=event)
            for event, before, move in turns
            if move
        ]
    except Refused as refusal:
        return Review(no_advice=no_advice(refusal))

    def weight(at: int) -> tuple[float, float]:
        """An error by its cost, and otherwise by the chips in play."""
        decision, pot = decisions[at], turns[at].hand.pot
        return decision.loss * decision.is_error, pot / 3 if turns[at].move == CHECK else pot

    return Review(tuple(decisions), max(range(len(turns)), key=weight, default=None))


def grade(
    view: SeatView, move: Move, chips: Chips = int, strategy: Strategy = sound_play
) -> GradedMove:
    """The verdict on a legal move."""
    analysis, big_blind = strategy(view), view.hand.setup.big_blind
    advised, played = analysis.advised, _weigh(analysis, move)
    verdict = verdict_on(analysis, move)
    loss = 0.0
    if loss_of(analysis, move):
        loss = max(0, round(shown_value(advised, big_blind) - shown_value(played, big_blind), 1))
    wrong = verdict in ("mistake", "blunder")
    street = ROUNDS[len(view.board)]
    said = phrase(
        f"review-{verdict}",
        street=phrase("review-street", street=street),
        played=move_name(view, move, chips),
        advised=move_name(view, advised.move, chips),
        blinds=loss,
    )
    return GradedMove(
        street,
        kind_of(view.hand),
        weighed(view, played, chips),
        verdict,
        loss,
        accuracy=exp(-4 * loss * big_blind / view.pot) if wrong else 1,
        said=said,
        advice=explain(analysis, chips),
        line=Line.of(view),
        event=len(view.hand.events),
    )


def _weigh(analysis: Analysis, move: Move) -> Choice:
    """A raise of nearly the advised size is as good as the advice."""
    view, advised = analysis.view, analysis.advised
    near = abs(move.to - advised.move.to) <= _SAME_SIZE * added(view, advised.move)
    listed = any(it.move == move for it in analysis.options)
    if move.kind == advised.move.kind and near and not listed:
        return advised._replace(move=move)
    return analysis.weigh(move)


def loss_of(analysis: Analysis, move: Move) -> float:
    """The chips by which a move falls short of the advice."""
    return max(0.0, analysis.advised.value - _weigh(analysis, move).value)


def verdict_on(analysis: Analysis, move: Move) -> MoveVerdict:
    """No move is an error unless it loses more than the estimates could be out."""
    advised, played = analysis.advised, _weigh(analysis, move)
    if played == advised._replace(move=move):
        return "best"
    loss, noise = loss_of(analysis, move), margin(advised, played)
    big_blind = analysis.view.hand.setup.big_blind
    if move == FOLD and analysis.options[0].move == CHECK and shown_value(advised, big_blind) > 0:
        noise = min(noise, big_blind / 10)  # a check is surely no worse
    if advised.move == CHECK and analysis.chance > 0.5 and 0 < pot_share(analysis.view, move) <= 1:
        noise = advised.error + played.error  # a favourite's check gains only if others then bet
    if loss <= noise:
        return "fine"
    return (
        "blunder"
        if loss > max(_BLUNDER_MARGINS * noise, _BLUNDER_BLINDS * big_blind)
        else "mistake"
    )


def past_turns(hand: Hand) -> list[PastTurn]:
    """Each turn of a hand by today's rules, and the one on which it stops, if it does."""
    acts = [(at, event) for at, event in enumerate(hand.events) if isinstance(event, Acted)]
    moves = moves_of(hand)
    try:
        *before, last = states(hand.setup, moves, hand.board)
    except Refused:
        raise Refused("no_advice_rules") from None
    if [state.to_act for state in before] != [event.player for _, event in acts]:
        raise Refused("no_advice_rules")
    turns = list(map(PastTurn, [at for at, _ in acts], before, moves))
    if hand.to_act is not None and last.to_act == hand.to_act:
        turns.append(PastTurn(len(hand.events), last, None))
    return turns


def no_advice(refusal: Refused) -> Phrase:
    details = {name: it for name, it in refusal.details.items() if isinstance(it, int | str)}
    return phrase("error-" + refusal.code.replace("_", "-"), **details)
