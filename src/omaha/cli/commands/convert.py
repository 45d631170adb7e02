"""`omaha convert`: hands from one format to another."""

import sys
from typing import Annotated

import typer

from omaha.cli.hand_files import Files, HandFiles, warn
from omaha.cli.options import Lang
from omaha.errors import Refused
from omaha.history import Failed, HandHistory
from omaha.history.excerpts import excerpt
from omaha.history.formats import Format, SectionNames
from omaha.history.formats.export import export
from omaha.history.hand_history import in_file
from omaha.i18n import say


def command(
    files: Files,
    to: Annotated[Format, typer.Option(case_sensitive=False, help="help-to")],
    lang: Lang = "",
    _json: Annotated[bool, typer.Option("--json", hidden=True)] = False,  # hands are the output
) -> None:
    hands, sections, left_out = HandFiles(files, lang), SectionNames(), 0
    for file, outcome in hands:
        if isinstance(outcome, Failed):
            warn(outcome.message(lang, file))
        elif isinstance(outcome, HandHistory):
            try:
                sys.stdout.write(export(outcome, to, sections.claim(outcome.id)))
            except Refused as refusal:
                left_out += 1
                hand, cause = excerpt(outcome.id), refusal.message(lang)
                warn(in_file(lang, file, say(lang, "export-left-out", hand=hand, cause=cause)))
    if left_out:
        warn(say(lang, "history-left-out-count", count=left_out))
    for line in hands.others():
        warn(line)
    raise typer.Exit(0 if hands.all_well and not left_out else 1)
