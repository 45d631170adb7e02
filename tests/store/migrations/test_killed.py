"""A database that commit 9fa102c left when it was killed in mid-hand, and what its players saw.

It holds a cash game, a tournament, a closed table and five imports. The archive never changes.
"""

import json
import zipfile
from pathlib import Path

import pytest
from sqlalchemy import MetaData, func, select

from omaha.store import engines
from omaha.store.format import upgrade, version
from tests.support.histories import import_file, outcomes
from tests.support.library import listed
from tests.support.player import Player, play
from tests.support.server import NO_LIMITS, Server

ARCHIVE = Path(__file__).parents[2] / "cases" / "killed-2.zip"
SEEN = json.loads(zipfile.Path(ARCHIVE, "seen.json").read_text("utf-8"))


def copy_as_it_was(file, address):
    old = engines.reading_engine(engines.parse_address(f"sqlite:///{file}"))
    new = engines.writing_engine(engines.parse_address(address))
    with old.begin() as reading, new.begin() as writing:
        upgrade(writing, "0002")
        (schema := MetaData()).reflect(writing, only=lambda name, _: name != version.name)
        for table in schema.sorted_tables:
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), rows)
        last = func.max(schema.tables["kept_hands"].c.id)
        writing.execute(select(func.setval("kept_hands_id_seq", last)))
    old.dispose()
    new.dispose()


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def upgraded(request, tmp_path_factory):
    folder, address = tmp_path_factory.mktemp("killed"), None
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
    if request.param == "postgres":
        address = request.getfixturevalue("postgres").new_database()
        copy_as_it_was(folder / "omaha.sqlite", address)
    with Server(folder, *NO_LIMITS, db=address) as server:
        yield server
        assert server.log == ""


def person(server, name):
    return Player(server, token=SEEN["tokens"][name])


def test_every_listed_hand_and_link_is_as_it_was(upgraded):
    with person(upgraded, "Ann").http() as http:
        rows = {str(one["id"]): one["summary"] for one in listed(http)["hands"]}
        for key, seen in SEEN["hands"].items():
            assert {name: rows[key][name] for name in seen} == seen
            replay = http.get(f"/api/review/hands/{key}").raise_for_status().json()["replay"]
            assert replay["number"] == seen["number"]
    with upgraded.visitor() as stranger:
        shared = stranger.get(f"/api/review/shared/{SEEN['shared']['token']}").json()
    assert shared["number"] == SEEN["hands"][str(SEEN["shared"]["hand"])]["number"]


def test_its_files_and_downloads_double_nothing_and_change_nothing(upgraded):
    with person(upgraded, "Ann").http() as http:
        before = {hand["id"]: hand["summary"] for hand in listed(http)["hands"]}
        for name, text in (SEEN["files"] | SEEN["exports"]).items():
            report = import_file(http, text)
            assert (report["failed"], report["doubled"]) == (0, len(outcomes(text))), name
        assert {hand["id"]: hand["summary"] for hand in listed(http)["hands"]} == before
        files = http.get("/api/collections").json()["collections"]
        (stars,) = [file["id"] for file in files if file["name"] == "stars.txt"]
        report = http.get(f"/api/collections/{stars}").json()
    assert (report["player"], list(report["players"])) == ("Omar", ["Sami", "Omar", "Lina"])


@pytest.mark.parametrize("name", SEEN["tables"])
def test_a_table_opens_where_it_stood_and_plays_on(upgraded, name):
    seen = SEEN["tables"][name]
    with person(upgraded, "Ann").http() as http:
        ledger = http.get(f"/api/tables/{seen['id']}/ledger.csv").text
        proofs = http.get(f"/api/tables/{seen['id']}/deals.json").json()["deals"]
    lines = [line.removesuffix(',""') for line in ledger.splitlines()]  # no places yet
    assert lines[1:] == seen["ledger.csv"].splitlines()[1:]
    for proof, before in zip(proofs, seen["deals.json"]["deals"], strict=True):
        assert {field: proof[field] for field in before} == before

    players = {name: person(upgraded, name).connect(seen["id"]) for name in seen["holes"]}
    assert {name: player.you["hole"] for name, player in players.items()} == seen["holes"]
    assert {name: p.you["pre_action"] for name, p in players.items()} == seen["pre_actions"]
    ann = players["Ann"]
    assert ann.table["status"] == seen["status"]
    assert [line["text"] for line in ann.rail["chat"]] == seen["chat"]
    if hand := seen["hand"]:
        now = ann.hand | {"stacks": [player["stack"] for player in ann.hand["players"]]}
        [now["board"]] = now["boards"]
        assert {field: now[field] for field in hand} == hand
        play(players.values(), until=lambda: ann.finished(hand["number"] + 1))
    assert sum(row["net"] for row in ann.rail["ledger"]) == 0
    for player in players.values():
        player.close()


def test_a_downloaded_record_of_version_1_still_verifies(omaha, tmp_path):
    record, file = SEEN["tables"]["cash"]["deals.json"], tmp_path / "deals.json"
    file.write_text(json.dumps(record))
    assert (record["version"], omaha("verify", file).returncode) == (1, 0)
