"""Whole copies of a SQLite database, safe to make while a server is using it."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from sqlalchemy import URL, Connection, Table, func, literal, select

from omaha.errors import Refused
from omaha.store import engines
from omaha.store.database import check_file, open_database, refusing_failures
from omaha.store.schema import whole_schema
from omaha.store.schema.play import nodes, secrets

_ROWS_AT_ONCE = 2000


def back_up(source: URL, file: Path) -> None:
    """Write the database as it stands at one moment. `file` appears only once it is whole."""
    if not engines.is_sqlite(source):
        raise Refused("backup_needs_sqlite")
    if not os.path.isfile(engines.file_of(source)):  # noqa: PTH113 (Path's can raise)
        raise Refused("database_missing", name=engines.name_of(source))
    with refusing_failures(source):
        check_file(source)
    if os.path.lexists(file):
        raise Refused("backup_exists", file=str(file))
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".omaha-") as folder:
            partial = Path(folder, "partial")
            partial.touch(mode=0o600)
            _copy_pages(engines.file_of(source), partial)
            partial.rename(file)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refused("backup_failed", file=str(file), cause=cause) from None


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
    with ExitStack() as stack:
        # Working from a backup lets us upgrade an older file without touching the original.
        backup = Path(stack.enter_context(tempfile.TemporaryDirectory()), "omaha.sqlite")
        back_up(source, backup)
        old = stack.enter_context(open_database(source.set(database=str(backup))))
        new = stack.enter_context(open_database(target))
        with refusing_failures(target), old.reading.begin() as reading, new.writing.begin() as into:
            into.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '10min'")
            wanted = [t for t in whole_schema().sorted_tables if t not in (nodes, secrets)]
            if any(into.scalar(select(literal(1)).select_from(t).limit(1)) for t in wanted):
                raise Refused("database_not_empty", name=engines.name_of(target))
            return sum(_copy_rows(reading, into, table, progress) for table in wanted)


def _copy_rows(
    reading: Connection, into: Connection, table: Table, progress: Callable[[int], None]
) -> int:
    count = 0
    for rows in reading.execute(table.select()).mappings().partitions(_ROWS_AT_ONCE):
        into.execute(table.insert(), [dict(row) for row in rows])
        count += len(rows)
        progress(len(rows))
    if count and (serial := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        into.execute(select(func.setval(sequence, func.max(serial))))
    return count
