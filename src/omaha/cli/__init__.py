"""The `omaha` command. Each module in `commands` is one subcommand, with a `command` function."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from omaha.cli import commands
from omaha.cli.options import chosen_language
from omaha.errors import Refused


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Arabic and the suits must survive a pipe, whatever the system's code page.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _app(sys.argv[1:2])(prog_name="omaha")
    except Refused as refusal:
        print(refusal.message(chosen_language()), file=sys.stderr)
        sys.exit(1)


def _app(asked: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(help="Learn and play no-limit Omaha with virtual chips.")(lambda: None)
    known = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Importing only the command asked for keeps a quick answer quick.
    for name in [name for name in known if name in asked] or known:
        app.command(name)(import_module(f"{commands.__name__}.{name}").command)
    return app
