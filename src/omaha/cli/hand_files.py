"""Going through the files of hands that a command is given."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from omaha.history import HandHistory, Outcome, Skipped
from omaha.history.excerpts import excerpt
from omaha.history.formats.files import HandFile, worth_reporting
from omaha.history.hand_history import guesses, in_file
from omaha.i18n import say
from omaha.scripting.files import files_at, files_in_stream, unreadable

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

    def __init__(self, files: Sequence[str], lang: str) -> None:
        self.files, self.lang = files, lang
        self.replayed = self.failed = self.unreadable = 0
        self.skipped = Counter[str]()
        self.contents: list[str] = []  # a line for each file inside an archive or a folder

    def __iter__(self) -> Iterator[tuple[str, Outcome]]:
        given = set(self.files)
        for file in worth_reporting(it for path in self.files for it in _files_at(path)):
            for outcome in file:
                if isinstance(outcome, Skipped):
                    self.skipped[outcome.game] += 1
                yield file.name, outcome
            self._sum_up(file, inside=file.name not in given)

    @property
    def all_well(self) -> bool:
        return not (self.failed or self.unreadable)

    def others(self) -> Iterator[str]:
        """A line for each game that was skipped, for the hands that failed, and for inner files."""
        for game, count in self.skipped.most_common():
            yield say(self.lang, "history-skipped", count=count, game=game)
        if self.failed:
            yield say(self.lang, "history-failures", count=self.failed)
        yield from self.contents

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

    def _sum_up(self, file: HandFile, inside: bool) -> None:
        self.replayed += file.hands
        self.failed += file.failed
        for note in guesses(self.lang, file.encoding, file.assumed_rake):
            warn(in_file(self.lang, file.name, note))
        if file.refusal:
            self.unreadable += 1
            warn(in_file(self.lang, file.name, file.refusal.message(self.lang)))
        elif inside:
            counts = {"hands": file.hands, "skipped": file.skipped, "failed": file.failed}
            line = say(self.lang, "history-file-counts", **counts)
            self.contents.append(in_file(self.lang, file.name, line))


def warn(message: str) -> None:
    sys.stdout.flush()  # so that it stands beside its hand where both go to one place
    print(message, file=sys.stderr)


def _files_at(path: str) -> Iterator[HandFile]:
    try:
        with ExitStack() as stack:
            if path == "-":
                yield from files_in_stream(sys.stdin.buffer, path)
            else:
                yield from files_at(path, _bar(Path(path), stack))
    except OSError as fault:
        yield unreadable(path, fault)


def _bar(file: Path, stack: ExitStack) -> Callable[[float], None]:
    """A bar is for someone who watches a long job whose output goes elsewhere."""
    short = not file.is_dir() and file.stat().st_size < _BAR_FROM_BYTES
    if short or not sys.stderr.isatty() or sys.stdout.isatty():
        return lambda _: None
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = stack.enter_context(bar).add_task(escape(excerpt(file.name)), total=1)
    return lambda done: bar.update(task, completed=done)
