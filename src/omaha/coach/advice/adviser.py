"""A move for the player to act, with its reasons and the figures that it rests on."""

from collections.abc import Callable

from msgspec import Struct

from omaha.bots.strategy.options import Analysis, Choice, Strategy, added, margin
from omaha.coach.advice.figures import about, shown_value
from omaha.coach.advice.likely import LikelyHands, likely_hands
from omaha.coach.advice.reasons import reasons
from omaha.coach.facts import facts
from omaha.coach.phrases import Phrase, phrase
from omaha.rules import Move, SeatView

Chips = Callable[[int], int | str]
"""How an amount is written. A recorded hand may count in cents."""


class WeighedMove(Struct, frozen=True):
    """An option as it is shown. Its value is in big blinds, and rounded to what is known."""

    move: Move
    label: Phrase
    percent: int  # how often a sound player makes it
    value: float


class Advice(Struct, frozen=True):
    move: Move
    said: Phrase
    reasons: tuple[Phrase, ...]
    caveat: Phrase  # that it is an estimate and, if it is close, with what
    options: tuple[WeighedMove, ...]
    error: float  # of the advised move's value, or of a call's where a fold is advised
    likely: LikelyHands | None


def sound_play(view: SeatView) -> Analysis:
    """The coach's `Strategy`."""
    from omaha.bots.strategy.analysis import analyse  # the server need not load the network

    return analyse(view)


def advise(view: SeatView, strategy: Strategy = sound_play) -> Advice:
    return explain(strategy(view))


def explain(analysis: Analysis, chips: Chips = int) -> Advice:
    view, advised = analysis.view, analysis.advised
    others = [it for it in analysis.options if it.move.kind != advised.move.kind]
    second = max(others, key=lambda it: it.value, default=None)
    caveat = phrase("advice-estimate")
    if second and advised.value - second.value <= margin(advised, second):
        caveat = phrase("advice-close", other=move_name(view, second.move, chips))
    error = (advised.error or analysis.options[1].error) / view.hand.setup.big_blind
    return Advice(
        advised.move,
        phrase("advice-move", move=move_name(view, advised.move, chips)),
        reasons(analysis, facts(view)),
        caveat,
        tuple([weighed(view, option, chips) for option in analysis.options]),
        round(error, 1 if error < 1 else 0),
        likely_hands(analysis),
    )


def weighed(view: SeatView, option: Choice, chips: Chips) -> WeighedMove:
    value = shown_value(option, view.hand.setup.big_blind)
    label = move_label(view, option.move, chips)
    return WeighedMove(option.move, label, about(option.frequency), value)


def move_name(view: SeatView, move: Move, chips: Chips = int) -> Phrase:
    """For the middle of a sentence: "raising to 30"."""
    kind, amount = _kind_and_amount(view, move)
    return phrase(f"advice-name-{kind}", amount=chips(amount))


def move_label(view: SeatView, move: Move, chips: Chips = int) -> Phrase:
    """For a button or a row: "Raise to 30"."""
    kind, amount = _kind_and_amount(view, move)
    return phrase(f"advice-label-{kind}", amount=chips(amount))


def _kind_and_amount(view: SeatView, move: Move) -> tuple[str, int]:
    if move.kind != "raise":
        return move.kind, added(view, move)
    if added(view, move) == view.stack:
        return "all-in", move.to
    return "raise" if view.hand.bet else "bet", move.to
