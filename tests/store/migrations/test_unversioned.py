"""An evening as the first release stored it, with every kind of command.

People's databases hold the like, so these files never change.
"""

import json
from pathlib import Path

import pytest
from sqlalchemy import text

from omaha.cards import names
from omaha.errors import Refused
from omaha.store import tables
from omaha.store.bodies import DEAL
from omaha.store.format import migrate
from omaha.store.migrations.unversioned.bodies import read_deal, read_table
from omaha.store.migrations.unversioned.log import last_state
from omaha.store.saved import load_table
from omaha.table import timing
from omaha.table.fair import check_proof, hash_lines
from omaha.table.record import DealsFile
from omaha.table.reducer import seating
from tests.support.stored import start_over_at
from tests.support.tables import player_id

FOLDER = Path(__file__).parents[2] / "cases" / "stored-1"
LEDGER = {
    "Ann": (1000, 1272),
    "Suhail": (1000, 868),
    "Bob": (1000, 983),
    "ليلى": (1101, 1000),
    "Thuraya": (1000, 989),
    "Cy": (1000, 989),
}


def stored(name):
    return (FOLDER / name).read_text("utf-8").splitlines()


def insert(connection, table, *values):
    marks = {f"v{at}": value for at, value in enumerate(values)}
    connection.execute(text(f"INSERT INTO {table} VALUES (:{', :'.join(marks)})"), marks)


def store_evening(connection, table_id, snapshot=False):
    insert(connection, "tables", table_id, "host", 1.0, *stored("opening.json"), False, "node", 1)
    for seq, entry in enumerate(stored("entries.jsonl"), 1):
        insert(connection, "entries", table_id, seq, 1, entry)
    for number, deal in enumerate(stored("deals.jsonl"), 1):
        insert(connection, "deals", table_id, number, 1.0, deal)
    if snapshot:
        insert(connection, "snapshots", table_id, 43, *stored("snapshot.json"))


@pytest.fixture
def old(database):
    with database.writing.begin() as connection:
        start_over_at(connection, "0002")
        yield connection


def ledger_of(table):
    return {member.name: (member.bought_in, member.chips) for member in table.members}


@pytest.mark.parametrize("snapshot", [False, True])
def test_a_table_and_its_log_give_the_same_ledger_whatever_todays_pauses_and_names(
    old, snapshot, monkeypatch
):
    monkeypatch.setattr(timing, "NEXT_STREET", 0.9)
    monkeypatch.setattr(seating, "BOT_NAMES", {"Najm": "نجم"})
    store_evening(old, "table", snapshot)
    migrate(old, "test")
    table, seq = load_table(old, "table")
    assert (ledger_of(table), seq) == (LEDGER, 73)


def test_the_log_leads_through_the_stored_snapshot_and_deals():
    (opening,), (snapshot,), log = map(stored, ("opening.json", "snapshot.json", "entries.jsonl"))
    tables = [last_state(opening, log[:seq]) for seq in range(len(log) + 1)]
    assert tables[43] == read_table(snapshot)
    deals = list(dict.fromkeys(table.finished for table in tables if table.finished))
    assert deals == [read_deal(deal) for deal in stored("deals.jsonl")]
    assert last_state(snapshot, log[43:]) == tables[-1]


def test_a_seat_that_a_link_moved_stays_with_its_new_browser():
    (snapshot,), code = stored("snapshot.json"), "ab" * 32
    before = read_table(snapshot)
    owner = before.people()[0]
    offer = {"who": owner.player_id, "command": {"type": "offer_seat", "digest": hash_lines(code)}}
    claim = {"who": "tablet", "command": {"type": "claim_seat", "code": code}}
    after = last_state(snapshot, [json.dumps({"at": before.at, **it}) for it in (offer, claim)])
    assert after.member("tablet").id == owner.id


def test_deals_give_the_same_hands_and_proofs(old):
    store_evening(old, "table")
    migrate(old, "test")
    deals = [DEAL.read(body) for _, body in tables.deals_between(old, "table", 1, 9, 9)]
    seen = deals[0].seen_by(player_id("Ann"))
    assert names(seen.hole) == ("8h", "8d", "5d", "3d")
    assert seen.hand.stacks == (869, 989, 869, 1273)
    download = DealsFile(deals=tuple(deal.proof_for(player_id("Ann")) for deal in deals))
    for proof in download.deals:
        check_proof(proof)
    assert tuple(o.card for o in download.deals[0].openings[:4]) == names(deals[0].holes[0])
    assert download.digest == "e3408b130ce33cdc157dd251d2c221b824d4d75446c4fbdbc8a8c834ffd9ce87"


def test_a_damaged_row_is_left_as_it_is_and_stops_no_other(old):
    store_evening(old, "good")
    store_evening(old, "bad")
    old.execute(text("UPDATE entries SET body = '{' WHERE table_id = 'bad' AND seq = 9"))
    old.execute(text("UPDATE deals SET body = '{}' WHERE table_id = 'bad' AND number = 2"))
    migrate(old, "test")
    assert ledger_of(load_table(old, "good")[0]) == LEDGER
    with pytest.raises(Refused, match="damaged"):
        load_table(old, "bad")
    assert len(tables.load(old, "bad").entries) == 73
    bodies = [body for _, body in tables.deals_between(old, "bad", 1, 9, 9)]
    assert ([deal.number for deal in DEAL.readable(bodies)], bodies[1]) == ([1, 3], "{}")


def test_a_node_of_the_last_release_is_fenced_off(old):
    store_evening(old, "table")
    migrate(old, "test")
    assert old.execute(text("SELECT epoch, owner FROM tables")).all() == [(2, None)]
