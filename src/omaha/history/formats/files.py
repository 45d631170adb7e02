"""Files as users hand them over, packed or not, each with a report of its own."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from typing import IO

from omaha.errors import Refused
from omaha.history.formats.archives import DAMAGE, ArchiveMember, Unpacking, is_litter, measure
from omaha.history.formats.parsing import read
from omaha.history.formats.text import encoding_of, is_unicode
from omaha.history.hand_history import Failed, HandHistory, Outcome

Progress = Callable[[float], None]


class HandFile:
    """One file of text. Going through it gives its hands, never raises, and fills in its counts."""

    def __init__(self, member: ArchiveMember, on_progress: Progress = lambda _: None) -> None:
        self.name = member.name
        self.hands = self.skipped = self.failed = 0
        self.assumed_rake = 0  # in how many hands
        self.encoding = ""  # only if it is not Unicode
        self.refusal: Refused | None = None  # why it gave no hands, or no more
        self._outcomes: Iterator[Outcome] = iter(())
        with self._noting_refusal():
            if isinstance(member.content, Refused):
                raise member.content
            if is_litter(member.name):
                raise Refused("history_passed_over")
            # This reads all the file, so one that fails its archive's checksum gives no hand.
            encoding = encoding_of(member.content)
            outcomes = read(member.content, on_progress, encoding)
            self._outcomes = chain(list(islice(outcomes, 1)), outcomes)
            self.encoding = "" if is_unicode(encoding) else encoding

    def __iter__(self) -> Iterator[Outcome]:
        with self._noting_refusal():
            for outcome in self._outcomes:
                if isinstance(outcome, HandHistory):
                    self.hands += 1
                    self.assumed_rake += outcome.rake_assumed
                elif isinstance(outcome, Failed):
                    self.failed += 1
                else:
                    self.skipped += 1
                yield outcome

    @property
    def passed_over(self) -> bool:
        """Whether it is a tournament's summary or a system's litter, which is no fault."""
        return self.refusal is not None and self.refusal.code == "history_passed_over"

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.refusal = refusal
        except DAMAGE as fault:
            cause = fault.strerror if isinstance(fault, OSError) else None
            self.refusal = (
                Refused("history_unreadable", cause=cause) if cause else Refused("archive_damaged")
            )


def files_in(
    source: IO[bytes], name: str = "", on_progress: Progress = lambda _: None
) -> Iterator[HandFile]:
    """The file itself, or those that it holds if it is an archive. See `files_among`."""
    return files_among([(name, source)], on_progress)


def files_among(
    sources: Sequence[tuple[str, IO[bytes]]], on_progress: Progress = lambda _: None
) -> Iterator[HandFile]:
    """Each file in or among these named, seekable sources. Read it before asking for the next.

    A source that goes past a limit is refused whole: it raises if it is the only one, and else
    comes as one file. `on_progress` is told the share of the work that is done.
    """
    sizes = measure(sources)
    if len(sizes) == 1 and isinstance(sizes[0], Refused):
        raise sizes[0]
    total, done = sum(size for size in sizes if isinstance(size, int)) or 1, 0

    def advance(size: float) -> None:
        on_progress(min((done + size) / total, 1))

    def files() -> Iterator[HandFile]:
        nonlocal done
        for (name, source), size in zip(sources, sizes, strict=True):
            refused = [ArchiveMember(name, size)] if isinstance(size, Refused) else None
            for member in refused or Unpacking().of(name, source):
                yield HandFile(member, advance)
                done += member.size

    yield from worth_reporting(files(), sources[0][0] if sources else "")
    on_progress(1)


def worth_reporting(files: Iterable[HandFile], name: str = "") -> Iterator[HandFile]:
    """All but summaries and litter. If that is none, one says why `name` gave no hands."""
    passed_over, any_other = None, False
    for file in files:
        if file.passed_over:
            passed_over = file
        else:
            any_other = True
            yield file
    if not any_other:
        yield passed_over or HandFile(ArchiveMember(name, Refused("history_no_hands")))
