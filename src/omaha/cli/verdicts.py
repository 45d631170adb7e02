"""The coach's verdicts on a recorded hand, for people and as JSON."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import floor

from omaha.cards import names
from omaha.cli.narration import Narration
from omaha.coach.advice.adviser import explain
from omaha.coach.advice.grading import grade, require_legal
from omaha.coach.advice.spots import ROUNDS, kind_of
from omaha.coach.analysis.options import Analysis
from omaha.coach.analysis.strategy import analyse
from omaha.coach.analysis.verdicts import judge
from omaha.coach.phrases import card_row, word
from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.history.excerpts import excerpt
from omaha.i18n import say
from omaha.review.decisions import known_turns
from omaha.rules import Move

Fields = dict[str, object]


def review_fields(history: HandHistory, lang: str) -> Fields:
    decisions: list[Fields] = []
    fields: Fields = {"id": history.id, "decisions": decisions, "next": None}
    try:
        for view, move in known_turns(history):
            analysis = analyse(view)
            about = _turn_fields(history, analysis, lang)
            if move is None:
                fields["next"] = about
                continue
            require_legal(view, move)
            verdict, loss = judge(analysis, move)
            made = {
                "move": _move(history, move),
                "verdict": verdict,
                "loss": _blinds(analysis, loss),
            }
            decisions.append({"player": view.player} | made | about)
    except Refused as refusal:
        fields["no_advice"] = {"code": refusal.code, "message": refusal.message(lang)}
    return fields


def _turn_fields(history: HandHistory, analysis: Analysis, lang: str) -> Fields:
    view = analysis.view
    advice = explain(analysis, Narration(history, lang).chips, bool(history.tournament))
    options = [
        {
            "move": _move(history, option.move),
            "frequency": floor(1000 * option.frequency) / 1000,
            "value": _blinds(analysis, option.value),
            "error": _blinds(analysis, option.error),
        }
        for option in analysis.options
    ]
    return {
        "player": view.player,
        "street": ROUNDS[len(view.board)],
        "spot": kind_of(view.hand),
        "advice": _move(history, analysis.advised.move),
        "reasons": [word(lang, reason) for reason in advice.reasons],
        "caveats": [word(lang, caveat) for caveat in advice.caveats],
        "unsure": analysis.unsure,
        "chance": round(analysis.chance, 3),
        "halves": _halves(analysis),
        "options": options,
    }


def _halves(analysis: Analysis) -> Fields | None:
    if not analysis.halves:
        return None
    return {name: round(chance, 3) for name, chance in analysis.halves._asdict().items()}


def _move(history: HandHistory, move: Move) -> Fields:
    return {"kind": move.kind} | ({"to": history.amount(move.to)} if move.kind == "raise" else {})


def _blinds(analysis: Analysis, chips: float) -> float:
    return round(chips / analysis.view.hand.setup.big_blind, 2) + 0.0


class Verdicts:
    """Tells hand after hand, and adds up each player's accuracy."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._accuracy: defaultdict[str, float] = defaultdict(float)
        self._verdicts: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def tell(self, history: HandHistory) -> Iterator[str]:
        yield say(self.lang, "verdicts-hand", hand=excerpt(history.id))
        if history.tournament:
            yield "  " + say(self.lang, "advice-tournament")
        try:
            yield from self._turns(history)
        except Refused as refusal:
            yield "  " + refusal.message(self.lang)

    def accuracies(self) -> Iterator[str]:
        for name, counts in sorted(self._verdicts.items(), key=lambda it: -it[1].total()):
            yield say(
                self.lang,
                "verdicts-accuracy",
                name=name,
                percent=round(100 * self._accuracy[name] / counts.total()),
                moves=counts.total(),
                mistakes=counts["mistake"],
                blunders=counts["blunder"],
            )

    def _turns(self, history: HandHistory) -> Iterator[str]:
        lang, chips = self.lang, Narration(history, self.lang).chips
        for view, move in known_turns(history):
            name = excerpt(history.names[view.player])
            cards = " | ".join(card_row(lang, names(it)) for it in (view.hole, view.board) if it)
            if move is None:
                advice = explain(analyse(view), chips)
                verdict = say(lang, "verdicts-next")
                said = [advice.said, *advice.reasons, *advice.caveats]
            else:
                graded = grade(view, move, chips)
                self._accuracy[name] += graded.accuracy
                self._verdicts[name][graded.verdict] += 1
                verdict = say(lang, "review-verdict", verdict=graded.verdict)
                said = [graded.said, *graded.advice.reasons]
                said += [graded.advice.caveat] if graded.advice.unsure else ()
            yield "  " + say(lang, "verdicts-turn", name=name, cards=cards, verdict=verdict)
            yield from ("    " + word(lang, sentence) for sentence in said)
