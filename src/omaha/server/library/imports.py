"""An import, from the upload to the last stored hand.

The upload goes to a temporary folder, and a worker process reads it there. The server only stores
the worker's batches, each in a short transaction with a rest after it, so that the tables always
have their turn at the database. Progress is stored too, where any node can report it; and that is
how an import learns that its file was deleted. One that keeps no hand leaves no row.
"""

import asyncio
import logging
import multiprocessing
import os
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, msgpack

from omaha.errors import Refused
from omaha.history.report import ImportFault, Report
from omaha.server.library.jobs import Batch, read_upload
from omaha.server.library.played import catch_up
from omaha.server.library.uploads import Upload, refusing_a_full_disk
from omaha.server.runtime.resources import Resources
from omaha.store.bodies import REPORT
from omaha.store.library import collections

SILENCE_SECONDS = 60  # an import that has reported nothing for this long died with its server

_REPORT_SECONDS = 0.5
_POLL_SECONDS = 0.2  # for the next batch; the last is taken as soon as it is written

_log = logging.getLogger(__name__)
_tasks: set[asyncio.Task[None]] = set()
_worker = asyncio.Lock()  # an import has the process to itself, and so may end it


class NewImport(Struct, frozen=True):
    player_id: str
    address: str
    name: str
    player: str  # the importer's name in the file, for hands that do not say whose they are


async def start(resources: Resources, asked: NewImport, pieces: AsyncIterator[bytes]) -> str:
    """Take the upload in, and return the id of its collection while the import goes on."""
    db, player_id = resources.db, asked.player_id
    # A password keeps strangers from filling the disk with tables, and so it must with hands.
    if resources.config.password and not await db.read(collections.has_had_a_seat, player_id):
        raise Refused("import_for_players")
    upload, collection = Upload(asked.address), secrets.token_hex(12)
    try:
        await upload.receive(pieces)
        file = (collection, asked.name, asked.address)
        await db.write(collections.start_file, player_id, *file, time.time())
    except BaseException:
        upload.discard()
        raise
    task = asyncio.create_task(_Import(resources, asked, collection, upload).run())
    _tasks.add(task)  # the event loop keeps only a weak reference
    task.add_done_callback(_tasks.discard)
    return collection


class _Import:
    def __init__(
        self, resources: Resources, asked: NewImport, collection: str, upload: Upload
    ) -> None:
        self.resources, self.asked = resources, asked
        self.collection, self.upload = collection, upload
        self.report = Report()
        self.reported_at = time.monotonic()
        self.kept_any = False

    async def run(self) -> None:
        try:
            with refusing_a_full_disk():
                await self._store_all()
        except Refused as refusal:
            self.report.stopped_by = ImportFault.of(refusal)
        except Exception:
            _log.exception("import_fault")
            self.report.stopped_by = ImportFault("import_interrupted")
        finally:
            self.upload.discard()
        with suppress(Refused):  # the file was deleted meanwhile, or the database is away
            await self._tell(done=True)
            if not self.kept_any:
                await asyncio.sleep(collections.UNREAD_REPORT_SECONDS)
                await self.resources.db.write(collections.forget_if_empty, self.collection)

    async def _store_all(self) -> None:
        player_id, limits = self.asked.player_id, self.resources.config.limits
        quota = collections.Quota(
            limits.imported_hands_per_visitor, limits.imported_hands_per_address
        )
        # The file may be a download of hands that were played here.
        while not await catch_up(self.resources, player_id):
            await self._tell()
        reading = asyncio.create_task(self._read())
        try:
            async for batch in self._batches(reading):
                began = time.monotonic()
                work = (player_id, self.collection, batch.hands, time.time(), quota)
                new = await self.resources.db.write(collections.add_imported, *work)
                self.kept_any |= bool(batch.hands)
                self.report.doubled += len(batch.hands) - new
                self.report.add(batch.report)
                await asyncio.sleep(time.monotonic() - began)
        finally:
            reading.cancel()

    async def _read(self) -> None:
        workers = self.resources.workers
        async with _worker:
            process_id = await workers.run_when_free("imports", os.getpid)
            try:
                await workers.run("imports", read_upload, self.upload.folder, self.asked.player)
            except asyncio.CancelledError:
                # It may be deep in one slow hand. The next import starts another.
                for process in multiprocessing.active_children():
                    if process.pid == process_id:
                        process.kill()
                raise

    async def _batches(self, reading: asyncio.Task[None]) -> AsyncIterator[Batch]:
        number = 0
        while True:
            if time.monotonic() - self.reported_at > _REPORT_SECONDS:
                await self._tell()
            over, file = reading.done(), self.upload.folder / str(number)
            if content := await asyncio.to_thread(_take, file):
                number += 1
                yield msgpack.decode(content, type=Batch)
            elif over:
                reading.result()
                return
            else:
                await asyncio.wait([reading], timeout=_POLL_SECONDS)

    async def _tell(self, done: bool = False) -> None:
        text = REPORT.write(self.report)
        await self.resources.db.write(collections.report, self.collection, text, done, time.time())
        self.reported_at = time.monotonic()


def _take(file: Path) -> bytes:
    if not file.exists():
        return b""
    content = file.read_bytes()
    file.unlink()
    return content
