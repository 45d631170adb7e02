"""Databases that are damaged, set up oddly or reached in unusual ways."""

import sqlite3
from contextlib import closing
from urllib.parse import quote

import psycopg
import pytest

from omaha.errors import Refused
from omaha.store import engines
from omaha.store.database import open_database
from omaha.store.engines import parse_address
from tests.support.damage import spoil
from tests.support.postgres import free_port, pgbouncer


def refusal(address):
    with pytest.raises(Refused) as caught, open_database(parse_address(address)):
        pass
    return caught.value


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "omaha.sqlite"
    with open_database(parse_address(f"sqlite:///{file}")):
        pass
    return file


@pytest.mark.parametrize("part", ["entries", "deals", "sqlite_autoindex_tables_1"])
def test_a_damaged_file_is_not_served_backed_up_or_copied(omaha, postgres, file, part):
    spoil(file, part)
    before, address, backup = file.read_bytes(), f"sqlite:///{file}", file.with_name("backup")
    assert refusal(address).code == "database_damaged"
    for command in ["backup", backup, "--db", address], ["copy", address, postgres.new_database()]:
        done = omaha(*command, "--lang", "en")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert f"{file} is damaged" in done.stderr
    assert (file.read_bytes(), backup.exists()) == (before, False)


@pytest.mark.parametrize(
    "row", ["'t', 'one', 1, ''", "'t', 1, 1, 'a' || char(0)", "'t', 1, 1, CAST(x'ff' AS text)"]
)
def test_a_bad_row_is_blamed_on_the_source_and_nothing_is_copied(omaha, postgres, file, row):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("INSERT INTO deals VALUES ('t', 1, 1, '')")
        connection.execute(f"INSERT INTO entries VALUES ({row})")
    target = postgres.new_database()
    done = omaha("copy", f"sqlite:///{file}", target, "--lang", "en")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"{file} is damaged" in done.stderr
    with psycopg.connect(target) as connection:
        assert connection.execute("SELECT count(*) FROM deals").fetchone() == (0,)


def test_an_empty_file_that_was_there_becomes_private(tmp_path):
    file = tmp_path / "omaha.sqlite"
    file.touch()
    file.chmod(0o644)
    with open_database(parse_address(f"sqlite:///{file}")):
        assert {
            part.stat().st_mode & 0o077
            for part in tmp_path.glob("*.sqlite*")
            if part.suffix != ".lock"
        } == {0}


def test_a_database_is_new_once(database_url):
    for is_new in True, False:
        with open_database(parse_address(database_url)) as database:
            assert database.is_new == is_new


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_an_encoding_that_cannot_hold_arabic_is_refused(postgres, encoding):
    found = refusal(postgres.new_database(f"TEMPLATE template0 ENCODING '{encoding}'"))
    assert (found.code, found.details["encoding"]) == ("database_encoding", encoding)


@pytest.mark.parametrize(
    "password", ["open@sesame", "@open@/sesame?#", "open:%sesame", "افتح@sesame"]
)
@pytest.mark.parametrize("ending", ["", "?application_name=ann@club"])
def test_a_password_is_read_whole_quoted_or_not_and_never_shown(postgres, password, ending):
    for typed in password, quote(password, safe=""):
        address = f"postgresql://omaha:{typed}@127.0.0.1:{postgres.port}/absent{ending}"
        url = parse_address(address)
        assert (url.password, engines.name_of(url)) == (password, "127.0.0.1/absent")
        message = str(refusal(address))
        assert '"absent" does not exist' in message
        assert "sesame" not in message


def test_a_password_that_reads_as_the_rest_of_an_address_is_refused_unshown():
    assert refusal("postgresql://omaha:a@b/sesame?c=d@127.0.0.1/club").code == "database_address"


def test_of_several_hosts_the_one_that_answers_is_used(postgres):
    address = postgres.new_database().replace("@", f"@127.0.0.1:{free_port()},")
    with open_database(parse_address(address)) as database:
        assert database.is_new


@pytest.mark.parametrize("setting", ["", "ignore_startup_parameters = options"])
def test_a_pooler_is_refused_in_words(postgres, setting):
    direct = postgres.new_database()
    with pgbouncer(postgres, setting) as port:
        assert refusal(direct.replace(str(postgres.port), str(port))).code == "database_pooled"
