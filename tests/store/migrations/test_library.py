"""Kept hands as the first release stored them."""

import json
import zipfile
import zlib
from base64 import b64decode

from msgspec import msgpack
from sqlalchemy import text

from omaha.history.summary import summary_of
from omaha.store import engines
from omaha.store.format import migrate
from omaha.store.library import hands
from omaha.store.library.packing import to_keep, unpack
from omaha.store.migrations.unversioned.library import read_hand
from tests.store.migrations.test_killed import ARCHIVE, SEEN
from tests.store.migrations.test_unversioned import insert, stored
from tests.support.histories import POKERSTARS, record
from tests.support.stored import start_over_at

FINGERPRINT, AT, TAGS, SUMMARY, BODY, _ = json.loads(*stored("kept-hand.json"))


def test_a_kept_hand_opens_and_is_known_again_beside_rows_that_are_left_as_they_are(database):
    newer = zlib.compress(
        msgpack.encode([99, *msgpack.decode(zlib.decompress(b64decode(BODY)))[1:]])
    )
    with database.writing.begin() as connection:
        start_over_at(connection, "0002")
        insert(connection, "collections", "file", "me", None, 0, "a.txt", 3, "ready", "{", 1.0)
        marks = [b64decode(FINGERPRINT), b"1", b"2"]
        for hand, body in enumerate([b64decode(BODY), b"noise", newer]):
            row = (marks[hand], AT, TAGS, b64decode(SUMMARY), body)
            insert(connection, "kept_hands", 7 + hand, "me", "file", *row)
        migrate(connection, "test")
        history = hands.one(connection, "me", 7).history
        listed, unreadable = hands.page(connection, hands.Choice("me", "file"), 0, 9)
        rows = connection.execute(
            text("SELECT fingerprint, body FROM kept_hands ORDER BY id")
        ).all()
    assert (history.names, history.hand.stacks) == (("Sami", "Omar", "Lina"), (8850, 119950, 14000))
    assert [(hand.id, hand.summary) for hand in listed] == [(7, summary_of(history))]
    assert rows[0].fingerprint == to_keep(record(POKERSTARS)).fingerprint
    assert ([hand.id for hand in unreadable], rows[1:]) == (
        [9, 8],
        [(b"1", b"noise"), (b"2", newer)],
    )


def test_a_second_run_and_an_unfinished_hand_become_what_their_files_give_today(tmp_path):
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(tmp_path)
    engine = engines.writing_engine(engines.parse_address(f"sqlite:///{tmp_path}/omaha.sqlite"))
    query = "SELECT name, body FROM kept_hands JOIN collections c ON c.id = collection"
    with engine.begin() as connection:
        bodies = dict(connection.execute(text(query)).all())
    engine.dispose()
    for name, over in (("twice.csv", True), ("unfinished.phh", False)):
        today = unpack(to_keep(record(SEEN["files"][name])).body)
        assert read_hand(bodies[name], over).view().hand == today.hand
        assert (bool(today.second_board), today.hand.to_act is None) == (over, over)
