"""Its rows for tables and deals, rewritten. One that cannot be read is left just as it is."""

import logging

from sqlalchemy import Connection, text

from omaha.store.bodies import DEAL
from omaha.store.migrations.unversioned.bodies import read_deal
from omaha.store.migrations.unversioned.log import last_state
from omaha.store.saved import snapshot

log = logging.getLogger(__name__)

_STATE = text("""
    SELECT coalesce(snapshots.body, opening), coalesce(seq, 0)
    FROM tables LEFT JOIN snapshots ON table_id = id WHERE id = :id
""")
_SINCE = text("SELECT body FROM entries WHERE table_id = :id AND seq > :seq ORDER BY seq")
_FOLD = (
    text("DELETE FROM entries WHERE table_id = :id"),
    text("DELETE FROM snapshots WHERE table_id = :id"),
    text("INSERT INTO snapshots (table_id, seq, body) VALUES (:id, :seq, :body)"),
    text("UPDATE tables SET opening = :body WHERE id = :id"),
)
_DEALS = text("""
    SELECT table_id, number, body FROM deals WHERE (table_id, number) > (:id, :number)
    ORDER BY table_id, number LIMIT 1000
""")
_REWRITE = text("UPDATE deals SET body = :body WHERE table_id = :id AND number = :number")


def rewrite_tables(connection: Connection) -> None:
    """Fold each table's log into a snapshot, so that nothing is left that depends on old pauses."""
    for table_id in connection.scalars(text("SELECT id FROM tables")).all():
        state, seq = connection.execute(_STATE, {"id": table_id}).one()
        since = connection.scalars(_SINCE, {"id": table_id, "seq": seq}).all()
        try:
            body = snapshot(last_state(state, since))
        except Exception:
            log.exception("table_damaged", extra={"table": table_id[:6]})
            continue
        for statement in _FOLD:
            connection.execute(statement, {"id": table_id, "seq": seq + len(since), "body": body})


def rewrite_deals(connection: Connection) -> None:
    last = {"id": "", "number": 0}
    while rows := connection.execute(_DEALS, last).all():
        rewritten = []
        for table_id, number, body in rows:
            last = {"id": table_id, "number": number}
            try:
                rewritten.append({**last, "body": DEAL.write(read_deal(body))})
            except Exception:
                log.exception("deal_damaged", extra={"table": table_id[:6], "number": number})
        if rewritten:
            connection.execute(_REWRITE, rewritten)
