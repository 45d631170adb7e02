"""Tournaments over real sockets: entering, the host's tools, playing alone, and afterwards."""

import csv
import time

import pytest

from omaha.store.schema.play import entries, snapshots, tables
from tests.support.lobby import Lobby, open_tournament, take_a_step
from tests.support.player import Player, play
from tests.support.players import Club, ask, get, other_device
from tests.support.server import Server, wait_until
from tests.support.stored import rows, stored_deals


def entered(server, key, name):
    lobby = Lobby(Player(server), key)
    lobby.do("enter", name=name)
    return lobby


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"seats": 10, "game": "five"}, "too_many_for_deck"),
        ({"starts_at": 1.0}, "start_in_the_past"),
        ({"starts_at": 1e15}, "start_too_far"),
        ({"entrants": 1001}, "setting_out_of_range"),
        ({"entrants": 101, "friends": False}, "setting_out_of_range"),
        ({"bots": 9}, "setting_out_of_range"),
        ({"house": {"straddle": True}}, "house_rules_in_tournament"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(server, asked, code):
    asked = {"entrants": 9, "friends": True} | asked
    assert open_tournament(Player(server), **asked, expect=400)["code"] == code


def test_a_table_cannot_be_opened_as_a_tournament_of_its_own(server):
    refused = ask(Player(server), "POST", "/api/tables", settings={"tournament": True})
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "bad_request")


def test_its_tables_count_against_the_limit(tmp_path):
    with Server(tmp_path, "--limit=new-tables-per-hour=20") as server:
        host = Player(server)
        open_tournament(host, 90, friends=True)
        assert open_tournament(host, 36, friends=True, expect=429)["code"] == "too_many_new_tables"
        open_tournament(host, 30, friends=True)


def test_the_proposed_levels_fill_the_time(server):
    asked = {"entrants": 27, "minutes": 120, "settings": {"friends": True}}
    with Player(server).http() as http:
        proposal = http.post("/api/tournaments/proposal", json=asked).json()
    assert proposal["tables"] == 5
    assert 110 <= proposal["minutes_per_level"] * len(proposal["levels"]) <= 130
    assert proposal["levels"][-2]["big"] < 27 * 1000 / 20 <= proposal["levels"][-1]["big"]


def test_entering_and_the_hosts_tools(server):
    key = open_tournament(ann := Player(server), 4, friends=True, seats=2, minutes_per_level=10)
    host, phone = Lobby(ann, key), other_device(laptop := Player(server))
    bob = Lobby(laptop, key)
    bob.do("enter", name="Bob")
    with bob.http() as http:
        assert Lobby(phone, key).refused("enter", name="Robert") == "already_entered"
        assert [it["id"] for it in http.get("/api/tables").json()["tables"]] == [key]
    late = Lobby(Player(server), key)
    assert late.refused("enter", name="BOB") == "name_taken"
    assert bob.refused("start") == "host_only"
    assert bob.refused("sit") == "bad_message"
    cy, _ = entered(server, key, "Cy"), entered(server, key, "Di")
    assert late.refused("enter", name="Ed") == "tournament_full"
    host.do("start")
    assert late.refused("enter", name="Ed") == "entry_closed"

    seat = Player(server, token=bob.token).connect(bob.table_of_own())
    assert seat.refused("close") == "host_only"
    assert Player(server).connect(seat.table_id).refused("sit", name="Ed") == "tournament_started"
    ends_at = host.lobby["schedule"]["ends_at"]
    for _ in range(2):  # sent again, as after a dropped connection
        again = '{"id":0,"page":"0123456789abcdef","command":{"type":"add_time","minutes":5}}'
        host.socket.send(again)
        host.reply(0)
    assert host.lobby["schedule"]["ends_at"] == pytest.approx(ends_at + 300)
    host.do("pause")
    seat.wait(lambda: seat.table["status"] == "paused")
    assert 840 < seat.table["floor"]["schedule"]["seconds_left"] <= 900
    host.do("remove", member=cy.you["entrant"])
    assert cy.wait(lambda: cy.you["place"]).you["place"] == 4
    assert cy.refused("enter") == "removed_by_host"
    host.do("close")
    seat.wait(lambda: seat.table["closed"])


def test_it_starts_at_its_time_with_nobody_there(server):
    host = Player(server)
    key = open_tournament(host, 3, friends=True, bots=2, starts_at=time.time() + 4)
    with host.http() as http:
        while http.get(f"/api/tables/{key}").json()["status"] == "lobby":
            time.sleep(0.2)
    Lobby(host, key).do("close")


def test_alone_it_waits_for_you_and_can_then_be_played_out(server):
    while True:  # a big blind to which all fold has no turn in the first hand
        me = Player(server)
        key = open_tournament(me, 14, name="", stack=200, hands_per_level=2, bot_level="beginner")
        lobby = Lobby(me, key)
        if me.connect(lobby.table_of_own()).wait(lambda me=me: me.turn).hand["number"] == 1:
            break
    assert lobby.refused("play_out") == "people_still_in"
    assert Lobby(Player(server), key).refused("enter", name="Bob") == "table_is_private"
    field = Lobby(me, key).board["rows"]
    assert [row["chips"] for row in field] == [200] * 14
    assert {row["table"] for row in field} == {1, 2, 3}

    def fold(turn):
        return {"kind": "fold"}

    sat_at = set()
    while not me.you["place"]:
        take_a_step(me, fold)
        sat_at |= {me.table_id} if me.you["hole"] else set()
    me.close()
    lobby.reply(lobby.send("play_out"))  # refused if the last hand has ended it
    lobby.wait(lambda: lobby.lobby["status"] == "won", 60)
    assert lobby.you["place"] == me.you["place"]
    assert [row["chips"] for row in lobby.board["rows"]] == [2800] + [0] * 13
    with me.http() as http:
        text = http.get(f"/api/tournaments/{key}/places.csv").content.decode("utf-8-sig")
        header, *lines = csv.reader(text.splitlines())
        assert header == ["Place", "Player", "Chips now", "Entries"]
        assert [int(line[0]) for line in lines] == [row["place"] for row in lobby.board["rows"]]
        (recent,) = http.get("/api/tables").json()["recent"]
        assert (recent["table"]["id"], recent["place"]) == (key, me.you["place"])
        assert all(http.get(f"/api/tables/{it}/deals.json").json()["deals"] for it in sat_at)


def test_hands_from_every_table_are_one_game_in_the_library(server):
    me = Player(server)
    key = open_tournament(me, 4, friends=True, bots=3, seats=2, stack=10**6, bot_level="beginner")
    lobby = Lobby(me, key)
    lobby.do("start")
    me.connect(first := lobby.table_of_own())
    while not me.finished(1):
        take_a_step(me, lambda turn: {"kind": "fold"})
    for row in Lobby(me, key).board[
        "rows"
    ]:  # only the first table's rival stays, and then the two are drawn anew
        if row.get("table") not in (None, lobby.you["table"]):
            lobby.do("remove", member=row["id"])
    while me.table_id == first or not me.finished(1):
        take_a_step(me, lambda turn: {"kind": "fold"})
    lobby.do("close")
    me.wait(lambda: me.table["closed"])
    dealt = [deal for it in (first, me.table_id) for deal in stored_deals(server, it).values()]
    (game,) = get(me, "/api/collections")["collections"]
    assert (game["table"], game["hands"]) == (key, sum(not deal.abandoned for deal in dealt))
    numbers = [int(it["summary"]["number"]) for it in get(me, "/api/hands")["hands"]]
    assert numbers == list(range(game["hands"], 0, -1))


def test_a_clubs_tournament_is_its_next_game_and_scores_points(server):
    club = Club(server, "Ann", "Bob", "Cy", "Di")
    starts_at = time.time() + 3 * 24 * 3600
    key = open_tournament(club.host, 9, club=club.link, seats=3, stack=20, starts_at=starts_at)
    inside = club.inside()
    assert (inside["next_game"], inside["open"]["tables"][0]["id"]) == (starts_at, key)
    lobbies = [Lobby(player, key) for player in club.players.values()]
    for lobby, name in zip(lobbies[1:], ["Bob", "Cy", "Di"], strict=True):
        lobby.do("enter", name=name)
    host = lobbies[0]
    host.do("start")
    players = [
        it.connect(lobby.table_of_own())
        for it, lobby in zip(club.players.values(), lobbies, strict=True)
    ]
    stranger = Player(server).dial(players[0].table_id)
    assert stranger.wait_closed() == 4000
    assert stranger.received[0]["error"]["code"] == "club_members_only"
    while host.lobby["status"] != "won":
        host.drain()
        for player in players:
            take_a_step(player)
    places = {row["name"]: row["place"] for row in host.board["rows"]}
    expected = {name: {1: 20, 2: 14}.get(place, 0) for name, place in places.items()}
    assert {row["name"]: row["points"] for row in club.inside()["tournaments"]} == expected
    assert {row["name"]: row.get("points", 0) for row in host.board["rows"]} == expected
    (night,) = club.inside()["nights"]
    assert {row["name"]: row["points"] for row in night["ledger"]} == expected


def test_one_who_leaves_the_club_loses_their_entry_to_the_winner(server):
    club = Club(server, "Ann", "Bob")
    key = open_tournament(club.host, 2, club=club.link)
    host, bob = Lobby(club.host, key), club.players["Bob"]
    Lobby(bob, key).do("enter", name="Bob")
    host.do("start")
    players = [it.connect(host.table_of_own()) for it in (club.host, bob)]
    play(players, lambda: bob.finished(1))
    ask(bob, "DELETE", f"{club.path}/membership").raise_for_status()
    host.wait(lambda: host.lobby["status"] == "won")
    assert club.nets("tournaments") == {"Ann": 1000, "Bob": -1000}


def test_a_deleted_player_takes_their_solo_tournament_with_them(server):
    me = Player(server)
    key = open_tournament(me, 14, name="", bot_level="beginner")
    me.connect(Lobby(me, key).table_of_own()).wait(lambda: me.turn)
    ours = tables.select().where(tables.c.id.startswith(key, autoescape=True))
    assert len(rows(server, ours)) == 4
    ask(me, "DELETE", "/api/me").raise_for_status()
    wait_until(lambda: not rows(server, ours), every=0.2)


def test_one_that_is_called_off_is_no_longer_the_clubs_next_game(server):
    club, soon = Club(server, "Ann"), time.time() + 3600
    first, later = (
        open_tournament(club.host, 2, club=club.link, starts_at=at) for at in (soon, soon + 60)
    )
    Lobby(club.host, later).do("close")
    assert club.inside()["next_game"] == soon
    Lobby(club.host, first).do("close")
    wait_until(lambda: club.inside()["next_game"] is None)


def test_entrants_chat_in_the_lobby_and_a_deleted_ones_lines_go_from_the_store(server):
    key = open_tournament(ann := Player(server), 3, friends=True)
    host, bob = Lobby(ann, key), entered(server, key, "Bob")
    assert Lobby(Player(server), key).refused("chat", text="Hello") == "watchers_may_not_chat"
    host.do("chat", text="Five minutes")
    bob.do("chat", text="On my way")
    host.wait(lambda: [line["name"] for line in host.board["chat"]] == ["Ann", "Bob"])
    ask(bob, "DELETE", "/api/me").raise_for_status()
    host.wait(lambda: [line["name"] for line in host.board["chat"]] == ["Ann"])
    stored = str([rows(server, it.select()) for it in (snapshots, entries)])
    assert ("Five minutes" in stored, "On my way" in stored) == (True, False)
