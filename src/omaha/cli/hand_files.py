"""Going through the files of hands that a command is given."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from omaha.errors import Refused
from omaha.history import Failed, HandHistory, Outcome, Skipped
from omaha.history.excerpts import excerpt
from omaha.history.formats.reading import read
from omaha.history.hand_history import in_file
from omaha.i18n import say

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="help-files",
        show_default=False,
    ),
]

_BAR_FROM_BYTES = 1_000_000


class HandFiles:
    """Yields each hand with its file's name, and counts what became of them."""

    def __init__(self, files: Iterable[str], lang: str) -> None:
        self.files, self.lang = files, lang
        self.replayed = self.failed = self.unreadable = 0
        self.skipped = Counter[str]()

    def __iter__(self) -> Iterator[tuple[str, Outcome]]:
        for file in self.files:
            try:
                for outcome in _read_file(file):
                    self._count(outcome)
                    yield file, outcome
            except Refused as refusal:
                self.unreadable += 1
                warn(in_file(self.lang, file, refusal.message(self.lang)))

    @property
    def all_well(self) -> bool:
        return not (self.failed or self.unreadable)

    def others(self) -> Iterator[str]:
        """A line for each game that was skipped, and one for the hands that failed."""
        for game, count in self.skipped.most_common():
            yield say(self.lang, "history-skipped", count=count, game=game)
        if self.failed:
            yield say(self.lang, "history-failures", count=self.failed)

    def print_json(self, fields_of: Callable[[HandHistory], dict[str, object]]) -> None:
        """A line for each hand, whatever became of it."""
        encode = msgspec.json.Encoder(decimal_format="number").encode
        for file, outcome in self:
            if isinstance(outcome, HandHistory):
                fields = fields_of(outcome)
            elif isinstance(outcome, Skipped):
                fields = {"id": outcome.id, "skipped": outcome.game}
            else:
                message = outcome.message(self.lang, file)
                error = {"code": outcome.refusal.code, "message": message, "line": outcome.line}
                fields = {"id": outcome.id, "error": error}
            sys.stdout.write(encode(fields).decode() + "\n")

    def _count(self, outcome: Outcome) -> None:
        self.replayed += isinstance(outcome, HandHistory)
        self.failed += isinstance(outcome, Failed)
        if isinstance(outcome, Skipped):
            self.skipped[outcome.game] += 1


def warn(message: str) -> None:
    sys.stdout.flush()  # so that it stands beside its hand where both go to one place
    print(message, file=sys.stderr)


def _read_file(file: str) -> Iterator[Outcome]:
    try:
        with ExitStack() as stack:
            if file == "-":
                yield from read(sys.stdin.buffer)
            else:
                stream = stack.enter_context(Path(file).open("rb"))
                yield from read(stream, _bar(Path(file), stack))
    except FileNotFoundError:
        raise Refused("history_no_file") from None
    except OSError as error:
        if Path(file).is_dir():
            raise Refused("history_folder") from None
        raise Refused("history_unreadable", cause=error.strerror or "") from None


def _bar(file: Path, stack: ExitStack) -> Callable[[float], None]:
    """A bar is for someone who watches a long job whose output goes elsewhere."""
    size = file.stat().st_size
    if size < _BAR_FROM_BYTES or not sys.stderr.isatty() or sys.stdout.isatty():
        return lambda _: None
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = stack.enter_context(bar).add_task(escape(excerpt(file.name)), total=size)
    return lambda done: bar.update(task, completed=done)
