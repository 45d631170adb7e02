"""The options that every command shares."""

import os
from typing import Annotated

import typer

from omaha.i18n import LANGUAGES

_chosen: str | None = None


def chosen_language() -> str:
    """The language of `--lang`, else the system's, else English."""
    system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")[:2]
    return _chosen or (system if system in LANGUAGES else "en")


def _choose_language(lang: str) -> str:
    global _chosen  # `main` words a refusal after the command's own frame is gone
    if lang and lang not in LANGUAGES:
        raise typer.BadParameter(f"choose one of {', '.join(LANGUAGES)}")
    _chosen = lang
    return chosen_language()


Lang = Annotated[
    str,
    typer.Option(
        "--lang",
        envvar="OMAHA_LANG",
        metavar="ar|en|fr",
        callback=_choose_language,
        is_eager=True,
        show_default=False,
        help="The language of the output. By default, the system's.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
GameName = Annotated[
    str, typer.Option("--game", metavar="high|hi-lo|five|five-hi-lo", help="Which Omaha is played.")
]
