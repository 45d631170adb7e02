"""`omaha review`: the coach's verdict on each move of recorded hands."""

import typer

from omaha.cli.hand_files import Files, HandFiles, warn
from omaha.cli.options import Json, Lang
from omaha.history import Failed, HandHistory
from omaha.i18n import say


def command(files: Files, lang: Lang = "", as_json: Json = False) -> None:
    from omaha.cli.verdicts import review_fields

    hands = HandFiles(files, lang)
    if as_json:
        hands.print_json(lambda history: review_fields(history, lang))
    else:
        _print_verdicts(hands, lang)
    raise typer.Exit(0 if hands.all_well else 1)


def _print_verdicts(hands: HandFiles, lang: str) -> None:
    from omaha.cli.verdicts import Verdicts

    verdicts = Verdicts(lang)
    for file, outcome in hands:
        if isinstance(outcome, HandHistory):
            print("\n".join(verdicts.tell(outcome)), end="\n\n", flush=True)
        elif isinstance(outcome, Failed):
            warn(outcome.message(lang, file))
    if hands.replayed or hands.skipped:
        count = say(lang, "verdicts-hands", count=hands.replayed)
        print(count, *verdicts.accuracies(), *hands.others(), sep="\n")
