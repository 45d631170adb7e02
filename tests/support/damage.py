"""What a failing disk does to a SQLite file."""

import sqlite3
from contextlib import closing


def spoil(file, part):
    """Overwrite the first page of a table or an index. No transaction may be open."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        found = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (part,))
        (page,) = found.fetchone()
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(b"\xff" * size)
