"""An evening as the first release stored it, with every kind of command.

People's databases hold the like, so these files never change. If a test here fails, the change
needs a migration.
"""

from functools import reduce
from pathlib import Path

import pytest
from msgspec import msgpack
from msgspec.json import Decoder

from omaha.cards import names
from omaha.history.library import NewHand, to_keep
from omaha.history.packing import unpack
from omaha.history.summary import HandSummary, summary_of
from omaha.table.commands import Entry
from omaha.table.fair import check_proof
from omaha.table.machine import apply
from omaha.table.record import DealRecord, DealsFile
from omaha.table.state import Table
from tests.support.histories import POKERSTARS, record
from tests.support.tables import player_id

FOLDER = Path(__file__).parents[1] / "cases" / "stored-1"


def stored(name, kind):
    return Decoder(kind).decode_lines((FOLDER / name).read_bytes())


@pytest.mark.parametrize(("state", "seq"), [("opening.json", 0), ("snapshot.json", 43)])
def test_a_stored_table_and_its_log_still_give_the_same_ledger(state, seq):
    [table] = stored(state, Table)
    table = reduce(apply, stored("entries.jsonl", Entry)[seq:], table)
    assert {member.name: (member.bought_in, member.chips) for member in table.members} == {
        "Ann": (1000, 1272),
        "Suhail": (1000, 868),
        "Bob": (1000, 983),
        "ليلى": (1101, 1000),
        "Thuraya": (1000, 989),
        "Cy": (1000, 989),
    }
    assert table.finished == stored("deals.jsonl", DealRecord)[-1]


def test_stored_deals_still_give_the_same_hands_and_proofs():
    records = stored("deals.jsonl", DealRecord)
    seen = records[0].seen_by(player_id("Ann"))
    assert names(seen.hole) == ("8h", "8d", "5d", "3d")
    assert seen.hand.stacks == (869, 989, 869, 1273)
    download = DealsFile(deals=tuple(deal.proof_for(player_id("Ann")) for deal in records))
    for proof in download.deals:
        check_proof(proof)
    assert tuple(opening.card for opening in download.deals[0].openings[:4]) == names(
        records[0].cards[:4]
    )
    assert download.digest == "e3408b130ce33cdc157dd251d2c221b824d4d75446c4fbdbc8a8c834ffd9ce87"


def test_a_kept_hand_still_opens_and_is_known_again():
    [kept] = stored("kept-hand.json", NewHand)
    hand = unpack(kept.body)
    assert (hand.names, hand.hand.stacks) == (("Sami", "Omar", "Lina"), (8850, 119950, 14000))
    assert msgpack.decode(kept.summary, type=HandSummary) == summary_of(hand)
    assert to_keep(record(POKERSTARS)).fingerprint == kept.fingerprint
