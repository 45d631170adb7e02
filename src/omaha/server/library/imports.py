"""An import, from the upload to the last stored hand.

The upload goes to a temporary folder, and a worker process reads it there. The server only stores
the worker's batches, each in a short transaction with a rest after it, so that the tables always
have their turn at the database. Progress is stored too, where any node can report it.
"""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct, field, json, msgpack

from omaha.errors import Refused
from omaha.server.library import folders
from omaha.server.library.jobs import UPLOAD, Batch, ImportFault, read_upload
from omaha.server.library.played import catch_up
from omaha.server.runtime.resources import Resources
from omaha.store.library import collections

MOST_MEGABYTES = 100
SILENCE_SECONDS = 60  # an import that has reported nothing for this long died with its server

_MOST_LISTED = 100  # faults, players, and names of other games
_REPORT_SECONDS = 0.5
_POLL_SECONDS = 0.02

_log = logging.getLogger(__name__)
_tasks: set[asyncio.Task[None]] = set()


class Report(Struct, omit_defaults=True):
    progress: float = 0
    doubled: int = 0
    skipped: dict[str, int] = field(default_factory=dict)
    failed: int = 0
    faults: list[ImportFault] = field(default_factory=list)
    players: dict[str, int] = field(default_factory=dict)
    owned: bool = False
    stopped_by: ImportFault | None = None

    def add(self, batch: Batch, new: int) -> None:
        self.progress = batch.progress
        self.doubled += len(batch.hands) - new
        self.failed += len(batch.faults)
        self.faults += batch.faults[: _MOST_LISTED - len(self.faults)]
        players = Counter(self.players) + Counter(batch.players)
        self.owned |= batch.owned  # then the other hands are ones that the owner sat out
        self.players = {} if self.owned else dict(players.most_common(_MOST_LISTED))
        for game, count in batch.skipped.items():
            name = game if game in self.skipped or len(self.skipped) < _MOST_LISTED else "…"
            self.skipped[name] = self.skipped.get(name, 0) + count


async def start(
    resources: Resources, player_id: str, name: str, player: str, upload: AsyncIterator[bytes]
) -> str:
    """Take the upload in, and return the id of its collection while the import goes on.

    `player` is the visitor's name in the file, for hands that do not say whose they are.
    """
    # A password keeps strangers from filling the disk with tables, and so it must with hands.
    if resources.config.password and not await resources.db.read(
        collections.has_had_a_seat, player_id
    ):
        raise Refused("import_for_players")
    folder = folders.make()
    collection = secrets.token_hex(12)
    try:
        with (folder / UPLOAD).open("wb") as file:
            async for piece in upload:
                await asyncio.to_thread(file.write, piece)
        await resources.db.write(collections.start_file, player_id, collection, name, time.time())
    except BaseException:
        folders.discard(folder)
        raise
    task = asyncio.create_task(_Import(resources, player_id, collection, folder).run(player))
    _tasks.add(task)  # the event loop keeps only a weak reference
    task.add_done_callback(_tasks.discard)
    return collection


class _Import:
    def __init__(self, resources: Resources, player_id: str, collection: str, folder: Path) -> None:
        self.resources, self.player_id, self.collection, self.folder = (
            resources,
            player_id,
            collection,
            folder,
        )
        self.report = Report()
        self.reported_at = time.monotonic()

    async def run(self, player: str) -> None:
        try:
            await self._store_all(player)
        except Refused as refusal:
            self.report.stopped_by = ImportFault.of(refusal)
        except Exception:
            _log.exception("import_fault")
            self.report.stopped_by = ImportFault("import_interrupted")
        finally:
            folders.discard(self.folder)
        with suppress(Refused):  # the file was deleted meanwhile, or the database is away
            await self._tell(done=True)

    async def _store_all(self, player: str) -> None:
        db, most = self.resources.db, self.resources.config.limits.imported_hands_per_visitor
        while not await catch_up(
            self.resources, self.player_id
        ):  # an export of these may come back
            await self._tell()
        with self._worker(player) as reading:
            async for batch in self._batches(reading):
                began = time.monotonic()
                new = await db.write(
                    collections.add_imported,
                    self.player_id,
                    self.collection,
                    batch.hands,
                    time.time(),
                    most,
                )
                self.report.add(batch, new)
                await asyncio.sleep(time.monotonic() - began)

    @contextmanager
    def _worker(self, player: str) -> Iterator[asyncio.Task[None]]:
        task = asyncio.create_task(
            self.resources.workers.run("imports", read_upload, self.folder, player)
        )
        try:
            yield task
        finally:
            task.cancel()

    async def _batches(self, reading: asyncio.Task[None]) -> AsyncIterator[Batch]:
        number = 0
        while True:
            if time.monotonic() - self.reported_at > _REPORT_SECONDS:
                await self._tell()
            over, file = reading.done(), self.folder / str(number)
            if content := await asyncio.to_thread(_take, file):
                number += 1
                yield msgpack.decode(content, type=Batch)
            elif over:
                reading.result()
                return
            else:
                await asyncio.wait([reading], timeout=_POLL_SECONDS)

    async def _tell(self, done: bool = False) -> None:
        text = json.encode(self.report).decode()
        await self.resources.db.write(collections.report, self.collection, text, done, time.time())
        self.reported_at = time.monotonic()


def _take(file: Path) -> bytes:
    if not file.exists():
        return b""
    content = file.read_bytes()
    file.unlink()
    return content
