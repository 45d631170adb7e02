import json
import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import Boolean, Float, Integer, LargeBinary

from omaha.store import engines
from omaha.store.database import open_database
from omaha.store.engines import parse_address
from omaha.store.schema import whole_schema

# A node's lease and the nodes' secret belong to the database that they were made in.
COPIED = [table for table in whole_schema().sorted_tables if table.name not in ("nodes", "secrets")]


def sample(column, n):
    kinds = {Boolean: n % 2 == 0, Integer: n, Float: n + 0.1, LargeBinary: bytes([0, n])}
    return next((v for kind, v in kinds.items() if isinstance(column.type, kind)), f"ليلى '{n}\\")


def contents(address):
    engine = engines.reading_engine(parse_address(address))
    with engine.begin() as connection:
        found = {table.name: sorted(connection.execute(table.select())) for table in COPIED}
    engine.dispose()
    return found


@contextmanager
def in_use(folder):
    """The address of a database with rows in every table, still in its log."""
    address = f"sqlite:///{folder / 'omaha.sqlite'}"
    with open_database(parse_address(address)) as database:
        with database.writing.begin() as connection:
            for table in COPIED:
                rows = [{c.name: sample(c, n) for c in table.columns} for n in (1, 2, 3)]
                connection.execute(table.insert(), rows)
        yield address


@pytest.fixture
def running(tmp_path):
    with in_use(tmp_path) as address:
        yield address


def test_a_backup_of_a_running_database_is_one_whole_file(omaha, running, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    backup = folder / "monday.sqlite"
    done = omaha("backup", backup, "--db", running, "--lang", "en")
    assert done.stdout == f"The backup of {tmp_path / 'omaha.sqlite'} is in {backup}.\n"
    assert list(folder.iterdir()) == [backup]
    assert backup.stat().st_mode & 0o077 == 0
    with open_database(parse_address(f"sqlite:///{backup}")):
        assert contents(f"sqlite:///{backup}") == contents(running)


def test_a_backup_overwrites_nothing_and_names_what_is_wrong(omaha, running, tmp_path):
    taken, other = tmp_path / "taken", tmp_path / "other.db"
    taken.write_text("mine")
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    for file, source, words in [
        (taken, running, "already exists"),
        (tmp_path / "no" / "folder", running, "Cannot write"),
        (tmp_path / "new", f"sqlite:///{tmp_path / 'absent'}", "no database"),
        (tmp_path / "new", f"sqlite:///{other}", "not an Omaha database"),
        (tmp_path / "new", "postgresql:///club", "pg_dump"),
    ]:
        done = omaha("backup", file, "--db", source, "--lang", "en")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert words in done.stderr
    assert taken.read_text() == "mine"
    assert not (tmp_path / "new").exists()


def test_a_copy_holds_every_row_and_goes_only_into_an_empty_database(omaha, tmp_path, postgres):
    target = postgres.new_database()
    with in_use(tmp_path) as source:
        early = omaha("copy", source, target, "--lang", "en")
    assert early.returncode == 1
    assert "Stop it first" in early.stderr

    done = omaha("copy", source, target, "--json")
    assert json.loads(done.stdout) == {"rows": 3 * len(COPIED)}
    assert contents(target) == contents(source)

    again = omaha("copy", source, target, "--lang", "en")
    assert again.returncode == 1
    assert "already holds data" in again.stderr
    assert omaha("copy", target, source).returncode == 1
    assert contents(target) == contents(source)

    with open_database(parse_address(target)) as database, database.writing.begin() as connection:
        for table in COPIED:
            if (serial := table.autoincrement_column) is not None:
                row = {c.name: sample(c, 4) for c in table.columns if c is not serial}
                assert connection.execute(table.insert(), row).inserted_primary_key == (4,)
