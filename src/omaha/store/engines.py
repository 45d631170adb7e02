"""From a database's address to connections that are set up for it."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from omaha.errors import Refused

# SQLite keeps this number in a file's header, so that a file can be known without opening it.
APPLICATION_ID = b"OMHA"

_POSTGRES = ("postgres", "postgresql", "postgresql+psycopg")
_NAME_AND_QUERY = re.compile(r"/[^/@?]*\?\w+=")
_PORTS = re.compile(r"[0-9,]*")

# A frozen node must not keep its locks, and a silent network must not keep a node waiting.
# The last setting is ours, and shows that the others arrived.
_POSTGRES_OPTIONS = (
    "-c idle_in_transaction_session_timeout=3s -c statement_timeout=30s -c omaha.direct=on"
)
_POSTGRES_DEFAULTS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "application_name": "omaha",
    "client_encoding": "utf8",
    "target_session_attrs": "read-write",  # of several hosts, never a standby
}


def parse_address(text: str) -> URL:
    """Read `sqlite:///FILE` or `postgresql://...`. No text means the user's own file."""
    if not text:
        file = user_data_path("omaha", appauthor=False) / "omaha.sqlite"
        return URL.create("sqlite", database=str(file))
    scheme, _, rest = text.partition("://")
    if scheme in _POSTGRES:
        return _postgres_address(rest)
    # The last two: `~name` is nobody's home, or no file can have the name.
    with suppress(ArgumentError, RuntimeError, ValueError):
        url = make_url(text)
        if scheme == "sqlite" and url.database and url.database != ":memory:" and not url.host:
            return URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise Refused("database_address")


def _postgres_address(rest: str) -> URL:
    """libpq reads it, so that it means what it does to `psql`. Its settings become the query."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise Refused("postgres_driver_missing") from None
    try:
        found = conninfo_to_dict(f"postgresql://{_with_login_quoted(rest)}")
    except (ProgrammingError, UnicodeError):  # its text could quote the password
        raise Refused("database_address") from None
    settings = {name: str(value) for name, value in found.items()}
    if not _PORTS.fullmatch(settings.get("port", "")):
        raise Refused("database_address")
    return URL.create("postgresql", password=settings.pop("password", None), query=settings)


def _with_login_quoted(rest: str) -> str:
    """libpq ends a password at its first `@`, and would then show the rest as a host's name."""
    query = _NAME_AND_QUERY.search(rest)
    at = rest.rfind("@", 0, query.start() if query else None)
    if at < 0:
        return rest
    return ":".join(quote(unquote(part), safe="") for part in rest[:at].split(":", 1)) + rest[at:]


def is_sqlite(url: URL) -> bool:
    return url.drivername == "sqlite"


def file_of(url: URL) -> Path:
    return Path(str(url.database))


def name_of(url: URL) -> str:
    """What messages call the database."""
    if is_sqlite(url):
        return str(file_of(url))
    return f"{url.query.get('host', '')}/{url.query.get('dbname', '')}"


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
    options = f"{_POSTGRES_OPTIONS} {url.query.get('options', '')}"
    settings = {**_POSTGRES_DEFAULTS, **url.query, "options": options, "password": url.password}
    # Parameters hold cards, and must stay out of errors and so out of logs.
    return create_engine("postgresql+psycopg://", connect_args=settings, hide_parameters=True)
