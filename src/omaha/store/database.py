"""An open database, for use from the event loop. All its work is done in threads."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError, OperationalError

from omaha.errors import Refused
from omaha.store import engines
from omaha.store.format import migrate, stored_version

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseUnavailable(Refused):
    """The database is locked, full or out of reach. The same work may succeed later."""

    def __init__(self, cause: str = "") -> None:
        super().__init__("database_away")
        self.cause = cause  # for the log


class Database:
    """Work is a function whose first argument is a connection, and is one transaction."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.shared = not engines.is_sqlite(url)
        self.reading = engines.reading_engine(url)
        self.writing = engines.writing_engine(url)
        self._readers = ThreadPoolExecutor(4, "read")
        self._writers = ThreadPoolExecutor(2 if self.shared else 1, "write")
        # SQLite has one writer. On PostgreSQL, moves and leases wait for no other work.
        self._urgent = ThreadPoolExecutor(3, "urgent") if self.shared else self._writers
        self._urgently = self.writing
        if self.shared:
            self._urgently = self.writing.execution_options(isolation_level="AUTOCOMMIT")

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await _run(self._readers, self.reading, lambda c: work(c, *args, **kwargs))

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Keep it to a few milliseconds: on SQLite, every table's next move waits behind it."""
        return await _run(self._writers, self.writing, lambda c: work(c, *args, **kwargs))

    async def write_urgently(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """On PostgreSQL each statement commits by itself, so a node that freezes holds no lock."""
        return await _run(self._urgent, self._urgently, lambda c: work(c, *args, **kwargs))

    def close(self) -> None:
        for threads in (self._readers, self._writers, self._urgent):
            threads.shutdown(cancel_futures=True)
        # The writer goes last, which lets SQLite fold its log back into the one file.
        self.reading.dispose()
        self.writing.dispose()


async def _run(threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _transact, engine, work)


def _transact(engine: Engine, work: Callable[[Connection], T], retry: bool = True) -> T:
    done = False
    try:
        with engine.begin() as connection:
            result = work(connection)
            done = True
        return result
    except DBAPIError as error:
        if error.connection_invalidated and retry and not done:
            return _transact(engine, work, retry=False)  # the connection predates a restart
        if not (error.connection_invalidated or isinstance(error, OperationalError)):
            raise
        raise DatabaseUnavailable(_cause(error)) from error


@contextmanager
def open_database(url: URL) -> Iterator[Database]:
    """Open the database to serve from it: made or upgraded as needed, and a file locked."""
    with ExitStack() as stack:
        with refusing_failures(url):
            if engines.is_sqlite(url):
                stack.enter_context(_own_file(url))
            database = stack.enter_context(closing(Database(url)))
            with database.writing.begin() as connection:
                migrate(connection, engines.name_of(url))
        yield database


@contextmanager
def refusing_failures(url: URL) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        raise Refused("database_failed", name=engines.name_of(url), cause=_cause(error)) from None


def check_file(url: URL) -> None:
    """Refuse a file that is not ours, or is from a newer version, without writing to it."""
    file = engines.file_of(url)
    with file.open("rb") as stream:
        header = stream.read(100)
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != engines.APPLICATION_ID:
        raise Refused("database_not_ours", name=str(file))
    engine = engines.reading_engine(url)
    try:
        with engine.begin() as connection:
            stored_version(connection, str(file))
    finally:
        engine.dispose()


@contextmanager
def _own_file(url: URL) -> Iterator[None]:
    file = engines.file_of(url)
    if _has_content(file):
        check_file(url)
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{file}.lock")
    try:
        lock.acquire(timeout=0.5)
    except Timeout:
        raise Refused("database_in_use", name=str(file)) from None
    try:
        if not _has_content(file):
            _create(file)
        yield
    finally:
        lock.release()


def _has_content(file: Path) -> bool:
    return file.exists() and file.stat().st_size > 0


def _create(file: Path) -> None:
    file.touch(mode=0o600)  # it will hold everyone's cards
    with closing(sqlite3.connect(file)) as connection:
        connection.execute(f"PRAGMA application_id = {int.from_bytes(engines.APPLICATION_ID)}")


def _cause(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]
