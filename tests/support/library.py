"""Asking a server about a player's library."""

import json

from sqlalchemy import text

from omaha.store.engines import parse_address, writing_engine


def listed(http, **query):
    return http.get("/api/hands", params=query).raise_for_status().json()


def review(http, collection):
    lines = http.get(f"/api/review/games/{collection}").raise_for_status().text.splitlines()
    return json.loads(lines[-1])


def charted(http, collection):
    """How many hands a file's chart has, and where it ends."""
    hands, net, *_ = review(http, collection)["figures"]["points"][-1]
    return hands, float(net)


def tamper(server, statement, **values):
    engine = writing_engine(parse_address(server.db))
    with engine.begin() as connection:
        connection.execute(text(statement), values)
    engine.dispose()
