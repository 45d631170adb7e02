"""`omaha replay`: recorded hands, played again on the engine."""

import sys

import msgspec
import typer

from omaha.cli.hand_files import Files, HandFiles, warn
from omaha.cli.options import Json, Lang
from omaha.history import Failed, HandHistory, Outcome, Skipped
from omaha.i18n import say


def command(files: Files, lang: Lang = "", as_json: Json = False) -> None:
    """Replay recorded hands, and check what they paid."""
    hands = HandFiles(files, lang)
    if as_json:
        _print_json(hands, lang)
    else:
        _print_stories(hands, lang)
    raise typer.Exit(0 if hands.all_well else 1)


def _print_stories(hands: HandFiles, lang: str) -> None:
    from omaha.cli.narration import Narration

    for file, outcome in hands:
        if isinstance(outcome, HandHistory):
            print("\n".join(Narration(outcome, lang)), end="\n\n")
        elif isinstance(outcome, Failed):
            warn(outcome.message(lang, file))
    if hands.replayed or hands.skipped:
        print(say(lang, "history-replayed", count=hands.replayed), *hands.others(), sep="\n")


def _print_json(hands: HandFiles, lang: str) -> None:
    encode = msgspec.json.Encoder(decimal_format="number").encode
    for file, outcome in hands:
        sys.stdout.write(encode(_fields(outcome, file, lang)).decode() + "\n")


def _fields(outcome: Outcome, file: str, lang: str) -> dict[str, object]:
    if isinstance(outcome, HandHistory):
        return _hand_fields(outcome)
    if isinstance(outcome, Skipped):
        return {"id": outcome.id, "skipped": outcome.game}
    message = outcome.message(lang, file)
    error = {"code": outcome.refusal.code, "message": message, "line": outcome.line}
    return {"id": outcome.id, "error": error}


def _hand_fields(history: HandHistory) -> dict[str, object]:
    hand, amount = history.hand, history.amount
    fields: dict[str, object] = {
        "id": history.id,
        "stacks": list(map(amount, hand.stacks)) if history.places else hand.stacks,
        "to_act": hand.to_act,
        "legal": None,
    }
    if legal := hand.legal:
        raise_to = [amount(end) for end in legal.raise_to] if legal.raise_to else None
        fields["legal"] = {"call": amount(legal.call), "raise_to": raise_to}
    if hand.over:
        fields["pots"] = [
            {"amount": amount(award.amount), "eligible": award.eligible, "winners": award.winners}
            | ({"board": award.board + 1} if history.second_board else {})
            for award in hand.awards
        ]
    if history.rakes:
        fields["rake"] = amount(sum(history.rakes))
    return fields | {"players": history.names}
