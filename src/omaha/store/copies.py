"""Whole copies of a SQLite database: a backup, even while it is served, and one in PostgreSQL."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, func, literal, select
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, StatementError

from omaha.errors import Refused
from omaha.store import checks, engines
from omaha.store.database import locked, open_database
from omaha.store.format import migrate
from omaha.store.schema import whole_schema
from omaha.store.schema.play import nodes, secrets

_ROWS_AT_ONCE = 2000


def back_up(source: URL, file: Path) -> None:
    """Write the database as it stands at one moment. `file` appears only once it is sound."""
    if not engines.is_sqlite(source):
        raise Refused("backup_needs_sqlite")
    _check_source(source)
    if os.path.lexists(file):
        raise Refused("backup_exists", file=str(file))
    name = engines.name_of(source)
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".omaha-") as folder:
            partial = Path(folder, "partial").absolute()
            partial.touch(mode=0o600)
            _copy_pages(engines.file_of(source), partial)
            checks.check_pages(partial, name, indexes=True)
            partial.rename(file)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        if checks.shows_damage(error):
            raise checks.damaged(name, cause) from None
        raise Refused("backup_failed", file=str(file), cause=cause) from None


def _check_source(source: URL) -> None:
    if not os.path.isfile(engines.file_of(source)):  # noqa: PTH113 (Path's can raise)
        raise Refused("database_missing", name=engines.name_of(source))
    with checks.refusing_failures(source):
        checks.check_file(source)


def _copy_pages(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as reading,
        closing(sqlite3.connect(target)) as writing,
    ):
        reading.backup(writing)
        writing.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it


def copy_to_postgres(source: URL, target: URL, progress: Callable[[int], None]) -> int:
    """Copy every row into an empty database, all or nothing, and return how many there were."""
    if not engines.is_sqlite(source) or engines.is_sqlite(target):
        raise Refused("copy_direction")
    _check_source(source)
    name = engines.name_of(source)
    with ExitStack() as stack:
        with checks.refusing_failures(source):
            # What a server stored after the copy would be left behind.
            in_use = Refused("copy_source_in_use", name=name)
            stack.enter_context(locked(engines.file_of(source), in_use))
            old = stack.enter_context(_upgraded_backup(source))
        new = stack.enter_context(open_database(target))
        with (
            checks.refusing_failures(target),
            old.begin() as reading,
            new.writing.begin() as into,
        ):
            into.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10min'")
            wanted = [t for t in whole_schema().sorted_tables if t not in (nodes, secrets)]
            if any(into.scalar(select(literal(1)).select_from(t).limit(1)) for t in wanted):
                raise Refused("database_not_empty", name=engines.name_of(target))
            with _blaming_bad_rows_on(name):
                return sum(_copy_rows(reading, into, table, progress) for table in wanted)


@contextmanager
def _upgraded_backup(source: URL) -> Iterator[Engine]:
    """Working from a backup lets us upgrade an older file without touching the original."""
    with tempfile.TemporaryDirectory() as folder:
        backup = Path(folder, "omaha.sqlite")
        back_up(source, backup)
        engine = engines.writing_engine(source.set(database=str(backup)))
        try:
            with engine.begin() as connection:
                migrate(connection, engines.name_of(source))
            yield engine
        finally:
            engine.dispose()


@contextmanager
def _blaming_bad_rows_on(source: str) -> Iterator[None]:
    """SQLite keeps any bytes in any column, so a sound file can hold a row that is not."""
    try:
        yield
    except StatementError as error:
        unreadable = isinstance(error.orig, sqlite3.Error) or not isinstance(error, DBAPIError)
        if unreadable or isinstance(error, DataError | IntegrityError):
            # Not the driver's words, which quote the row and so perhaps someone's cards.
            raise checks.damaged(source, type(error.orig).__name__) from None
        raise


def _copy_rows(
    reading: Connection, into: Connection, table: Table, progress: Callable[[int], None]
) -> int:
    count = 0
    for rows in reading.execute(table.select()).partitions(_ROWS_AT_ONCE):
        _load(into, table, rows)
        count += len(rows)
        progress(len(rows))
    if count and (serial := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        into.execute(select(func.setval(sequence, func.max(serial))))
    return count


def _load(into: Connection, table: Table, rows: Iterable[Sequence[object]]) -> None:
    """By PostgreSQL's COPY, which is several times as fast as INSERT. SQLAlchemy has none."""
    from psycopg import Error

    columns = ", ".join(map(into.dialect.identifier_preparer.quote, table.c.keys()))
    try:
        with into.connection.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(tuple(row))
    except Error as error:
        raise DBAPIError.instance(None, None, error, Error) from None
