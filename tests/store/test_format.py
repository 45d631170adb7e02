import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from omaha.errors import Refused
from omaha.store import engines
from omaha.store.database import open_database
from omaha.store.engines import parse_address
from omaha.store.format import VERSIONS, migrate, stored_version, version
from omaha.store.schema import whole_schema
from tests.support.stored import start_over_at


def refusal(address):
    with pytest.raises(Refused) as caught, open_database(parse_address(address)):
        pass
    return caught.value


@pytest.mark.parametrize("start", VERSIONS)
def test_every_earlier_format_migrates_to_the_schema(database, start):
    with database.writing.begin() as connection:
        start_over_at(connection, start)
    with database.writing.begin() as connection:
        migrate(connection, "test")
        assert stored_version(connection, "test") == VERSIONS[-1]
        context = MigrationContext.configure(connection, opts={"version_table": version.name})
        assert compare_metadata(context, whole_schema()) == []
        for table in whole_schema().tables.values():
            key = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_a_newer_database_is_refused_untouched(database_url, tmp_path):
    with open_database(parse_address(database_url)) as database, database.writing.begin() as c:
        c.execute(version.update().values(version_num="9999"))
    before = [file.read_bytes() for file in tmp_path.glob("*.sqlite")]
    assert refusal(database_url).code == "database_newer"
    assert [file.read_bytes() for file in tmp_path.glob("*.sqlite")] == before


@pytest.mark.parametrize("kind", ["text", "delete", "wal"])
def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, kind):
    file = tmp_path / "recipes.db"
    if kind == "text":
        file.write_text("flour, water, salt")
    else:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(f"PRAGMA journal_mode = {kind}; CREATE TABLE recipes (name)")
    before = file.read_bytes()
    assert refusal(f"sqlite:///{file}").code == "database_not_ours"
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], before)


def test_a_postgres_database_that_is_not_ours_is_refused_untouched(postgres):
    address = postgres.new_database()
    engine = engines.writing_engine(parse_address(address))
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE recipes (name text)")
    assert refusal(address).code == "database_not_ours"
    assert inspect(engine).get_table_names() == ["recipes"]
    engine.dispose()


@pytest.mark.parametrize("keep", [100, 5000])
def test_a_cut_short_file_is_refused(tmp_path, keep):
    file = tmp_path / "omaha.sqlite"
    with open_database(parse_address(f"sqlite:///{file}")):
        pass
    file.write_bytes(file.read_bytes()[:keep])
    assert refusal(f"sqlite:///{file}").code == "database_damaged"


def test_a_new_file_is_private_durable_and_may_have_any_name(tmp_path):
    file = tmp_path / "مجلد جديد" / "a #1.sqlite"
    with open_database(parse_address(f"sqlite:///{file}")) as db, db.writing.begin() as c:
        assert c.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert c.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    assert file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "address",
    [
        "omaha.db",
        "sqlite://",
        "sqlite:///:memory:",
        "mysql://x/y",
        "sqlite:///~no-such-user/x",
        "sqlite:///a%00b",
        "postgresql:///club?port=abc",
    ],
)
def test_an_address_of_another_kind_is_refused(address):
    assert refusal(address).code == "database_address"


def test_a_failure_to_connect_names_the_database_but_not_its_password(postgres):
    message = str(refusal(f"postgresql://omaha:sesame@127.0.0.1:{postgres.port}/absent"))
    assert "absent" in message
    assert "sesame" not in message


def test_nodes_that_start_together_migrate_once(postgres):
    url = parse_address(postgres.new_database())

    def start(_):
        with open_database(url) as database, database.reading.begin() as connection:
            return connection.scalars(version.select()).all()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(start, range(4))) == [VERSIONS[-1:]] * 4
