"""Downloads of a library's hands, written by a worker batch after batch."""

from collections import Counter
from collections.abc import AsyncIterator

from msgspec import Struct

from omaha.history.formats import Format, SectionNames
from omaha.i18n import say
from omaha.server.library.jobs import BATCH, numbers_of, write_many
from omaha.server.runtime.resources import Resources
from omaha.store.library import hands

MOST_TRIED = 2000


class ExportPlan(Struct, frozen=True):
    hands: int
    exact: bool
    """If not, there were too many to try, and `hands` is the most that the file will hold."""
    left_out: dict[str, int]
    """For each sentence that says why, how many hands."""


async def plan(resources: Resources, choice: hands.Choice, to: Format, lang: str) -> ExportPlan:
    """Only writing a hand shows whether a format can hold it, so that is what this does."""
    total = await resources.db.read(hands.count, choice)
    if total > MOST_TRIED:
        return ExportPlan(total, exact=False, left_out={})
    causes = Counter[str]()
    async for _, left_out in _batches(resources, choice, to, lang):
        causes.update(cause for _, cause in left_out)
    return ExportPlan(total - causes.total(), exact=True, left_out=causes)


async def write(
    resources: Resources, choice: hands.Choice, to: Format, lang: str
) -> AsyncIterator[bytes]:
    notes = []
    async for text, left_out in _batches(resources, choice, to, lang):
        notes += [say(lang, "export-left-out", hand=hand, cause=cause) for hand, cause in left_out]
        yield text.encode()
    # Last, since trackers want a hand on the first line.
    yield "".join(f"# {note}\n" for note in notes).encode()


async def _batches(
    resources: Resources, choice: hands.Choice, to: Format, lang: str
) -> AsyncIterator[tuple[str, list[tuple[str, str]]]]:
    sections, cursor, run = SectionNames(), None, resources.workers.run_when_free
    while bodies := await resources.db.read(hands.bodies, choice, cursor, BATCH):
        names = map(sections.claim, await run("history", numbers_of, bodies))
        batch = [(name, body.packed) for name, body in zip(names, bodies, strict=True)]
        yield await run("history", write_many, batch, to, lang)
        cursor = bodies[-1].cursor
