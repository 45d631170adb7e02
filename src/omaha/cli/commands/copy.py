import json
from functools import partial
from typing import Annotated

import typer

from omaha.cli.options import Json, Lang
from omaha.i18n import say


def command(
    source: Annotated[str, typer.Argument(help="help-source")],
    target: Annotated[str, typer.Argument(help="help-target")],
    lang: Lang = "",
    as_json: Json = False,
) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    from omaha.store.copies import copy_to_postgres
    from omaha.store.engines import name_of, parse_address

    old, new = parse_address(source), parse_address(target)
    console = Console(stderr=True)
    columns = BarColumn(), "{task.completed}"
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        rows = copy_to_postgres(old, new, partial(bar.advance, bar.add_task("", total=None)))
    done = say(lang, "copy-done", name=name_of(new), rows=rows)
    print(json.dumps({"rows": rows}) if as_json else done)
