"""Reading a server's database from outside, to compare with what its clients were told."""

import msgspec

from omaha.store import engines
from omaha.store.bodies import DEAL
from omaha.store.format import upgrade, version
from omaha.store.schema import whole_schema
from omaha.store.schema.play import deals, entries, tables


def rows(server, query):
    engine = engines.reading_engine(engines.parse_address(server.db))
    try:
        with engine.begin() as connection:
            return connection.execute(query).all()
    finally:
        engine.dispose()


def table_row(server, table_id):
    return rows(server, tables.select().where(tables.c.id == table_id))[0]


def stored_log(server, table_id):
    found = rows(server, entries.select().where(entries.c.table_id == table_id))
    return {row.seq: msgspec.json.decode(row.body)["body"] for row in found}


def stored_deals(server, table_id):
    found = rows(server, deals.select().where(deals.c.table_id == table_id))
    return {row.number: DEAL.read(row.body) for row in found}


def start_over_at(connection, format_version):
    whole_schema().drop_all(connection)
    version.drop(connection)
    upgrade(connection, format_version)
