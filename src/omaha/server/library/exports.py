"""Downloads of kept hands, written by a worker batch after batch."""

from collections.abc import AsyncIterator

from omaha.history.formats import Format, SectionNames
from omaha.history.summary import Tag
from omaha.server.library.jobs import BATCH, write_many
from omaha.server.runtime.resources import Resources
from omaha.store.library import hands

# What each format is known to leave out. Rarer cases come up in the writing, as notes.
LEFT_OUT: dict[Format, dict[str, Tag]] = {
    "phh": {"export_run_twice": Tag.RUN_TWICE},
    "pokerstars": {"export_unfinished": Tag.UNFINISHED, "export_fractions": Tag.FRACTIONS},
}


async def write(
    resources: Resources, choice: hands.Choice, to: Format, lang: str
) -> AsyncIterator[bytes]:
    sections, notes, cursor = SectionNames(), [], None
    while bodies := await resources.db.read(hands.bodies, choice, cursor, BATCH):
        batch = [(sections.claim(body.number), body.packed) for body in bodies]
        text, left_out = await resources.workers.run_when_free(
            "history", write_many, batch, to, lang
        )
        notes.append(left_out)
        cursor = bodies[-1].cursor
        yield text.encode()
    yield "".join(notes).encode()  # last, since trackers want a hand on the first line
