"""From a database's address to connections that are set up for it."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from omaha.errors import Refused

# SQLite keeps this number in a file's header, so that a file can be known without opening it.
APPLICATION_ID = b"OMHA"

# A frozen node must not keep its locks, and a silent network must not keep a node waiting.
_POSTGRES_TIMEOUTS = "-c idle_in_transaction_session_timeout=3s -c statement_timeout=30s"
_POSTGRES_DEFAULTS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "application_name": "omaha",
}


def parse_address(text: str) -> URL:
    """Read `sqlite:///FILE` or `postgresql://...`. No text means the user's own file."""
    if not text:
        file = user_data_path("omaha", appauthor=False) / "omaha.sqlite"
        return URL.create("sqlite", database=str(file))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise Refused("database_address") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        with suppress(RuntimeError, ValueError):  # `~name` is nobody's home, or no file's name
            return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise Refused("database_address")


def is_sqlite(url: URL) -> bool:
    return url.drivername == "sqlite"


def file_of(url: URL) -> Path:
    return Path(str(url.database))


def name_of(url: URL) -> str:
    """What messages call the database: never its password."""
    return str(file_of(url)) if is_sqlite(url) else f"{url.host or ''}/{url.database or ''}"


def reading_engine(url: URL) -> Engine:
    """Connections whose transactions each see the database at one moment."""
    if is_sqlite(url):
        return _sqlite(file_of(url), "ro", "BEGIN", [])
    return _postgres(url).execution_options(isolation_level="REPEATABLE READ")


def writing_engine(url: URL) -> Engine:
    if not is_sqlite(url):
        return _postgres(url)
    pragmas = ["journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"]
    return _sqlite(file_of(url), "rw", "BEGIN IMMEDIATE", pragmas)


def _sqlite(file: Path, mode: str, begin: str, pragmas: list[str]) -> Engine:
    def connect() -> sqlite3.Connection:
        # The driver's own transactions leave out reads and schema changes, so we begin ours.
        connection = sqlite3.connect(
            f"{file.as_uri()}?mode={mode}",
            uri=True,
            timeout=1,
            isolation_level=None,
            check_same_thread=False,
        )
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def on_begin(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    engine = create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)
    event.listen(engine, "begin", on_begin)
    return engine


def _postgres(url: URL) -> Engine:
    options = f"{_POSTGRES_TIMEOUTS} {url.query.get('options', '')}"
    query: dict[str, Any] = {**_POSTGRES_DEFAULTS, **url.query, "options": options}
    try:
        # Parameters hold cards, and must stay out of errors and so out of logs.
        return create_engine(
            url.set(drivername="postgresql+psycopg", query=query), hide_parameters=True
        )
    except ArgumentError:
        raise Refused("database_address") from None
    except ImportError:
        raise Refused("postgres_driver_missing") from None
