import json
from pathlib import Path
from typing import Annotated

import typer

from omaha.cli.options import Json, Lang
from omaha.i18n import say


def command(
    file: Annotated[Path, typer.Argument(help="The backup to write. It must not exist yet.")],
    db: Annotated[
        str,
        typer.Option(
            envvar="OMAHA_DB",
            metavar="URL",
            help="sqlite:///FILE. By default, the file in your data folder.",
        ),
    ] = "",
    lang: Lang = "",
    as_json: Json = False,
) -> None:
    """Back up the SQLite database, even while people are playing."""
    from omaha.store.copies import back_up
    from omaha.store.engines import parse_address

    back_up(parse_address(db), file)
    print(json.dumps({"file": str(file)}) if as_json else say(lang, "backup-done", file=str(file)))
