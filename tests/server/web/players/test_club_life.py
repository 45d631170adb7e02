"""Where a club meets its tables, its members' profiles and their calendars."""

import io
import json
import time
import zipfile
from random import Random

import pytest
from icalendar import Calendar
from sqlalchemy import text

from omaha.server.web.guard import player_id_of
from tests.support.library import tamper
from tests.support.lobby import at_one_table
from tests.support.player import Player, friends, play, random_move, to_act
from tests.support.players import Club, ask, finish, get, post, refusal
from tests.support.server import NO_LIMITS, Server, wait_until
from tests.support.stored import rows


def lobby(club, *names):
    players = [club.players[name] for name in names]
    table = post(players[0], "/api/tables", club=club.link, name=names[0])["id"]
    players[0].connect(table)
    for player, name in zip(players[1:], names[1:], strict=True):
        player.connect(table).do("sit", name=name)
    return players


def test_a_deleted_profiles_result_keeps_its_name_though_nobody_had_looked(server):
    club = Club(server, "Ann", "Bob")
    night = club.night(Random(3), "Ann", "Bob")
    ask(club.players["Bob"], "DELETE", "/api/me").raise_for_status()
    assert club.nets() == night


def test_chat_and_picture_are_downloaded_and_go_with_the_profile_from_every_table(server):
    ann, bob, cat = players = friends(server, "Ann", "Bob", "Cat", clock=0)
    bob.do("set_picture", picture="owl")
    bob.do("chat", text="secret one")
    ann.do("chat", text="mine stays")
    closed = ann.table_id
    finish(players)
    bob.connect(cat.open("Cat", friends=True)).do("sit", name="Bob")
    bob.do("set_picture", picture="owl")
    bob.do("chat", text="secret two")
    archive = zipfile.ZipFile(io.BytesIO(ask(bob, "GET", "/api/me/all.zip").content))
    chat = json.loads(archive.read("profile.json"))["chat"]
    assert sorted(line["text"] for line in chat) == ["secret one", "secret two"]

    ask(bob, "DELETE", "/api/me").raise_for_status()
    wait_until(lambda: not rows(server, text("SELECT * FROM evictions")))
    assert [line["text"] for line in ann.connect(closed).rail["chat"]] == ["mine stays"]
    assert [row["name"] for row in ann.rail["ledger"]] == ["Ann", "Bob", "Cat"]
    assert (cat.connect().rail["chat"], len(cat.table["seats"])) == ([], 1)
    for kept in "entries", "snapshots":
        query = text(f"SELECT body FROM {kept} WHERE table_id IN (:one, :two)")
        stored = str(rows(server, query.bindparams(one=closed, two=cat.table_id)))
        assert "secret o" not in stored
        assert "secret t" not in stored
        assert '"owl"' not in stored


@pytest.mark.parametrize("how", ["removed", "left", "deleted"])
def test_a_tables_host_who_is_out_of_the_club_loses_the_seat_and_the_role(server, how):
    club = Club(server, "Ann", "Bob", "Cat")
    bob, ann, cat = lobby(club, "Bob", "Ann", "Cat")
    if how == "removed":
        club.order("role", member=1, role="removed")
    else:
        ask(bob, "DELETE", "/api/me" if how == "deleted" else f"{club.path}/membership")
    ann.wait(lambda: ann.table["host"] == ann.you["member"])
    assert [seat["identity"]["name"] for seat in ann.table["seats"]] == ["Ann", "Cat"]
    ann.do("start")
    if how == "removed":
        club.order("role", member=1, role="member")
        bob.connect().do("sit")
    for player in ann, bob, cat:
        player.close()


def test_a_table_hears_of_a_removal_that_a_killed_server_did_not_pass_on(tmp_path):
    with Server(tmp_path, *NO_LIMITS) as server:
        bob, ann = lobby(Club(server, "Ann", "Bob"), "Bob", "Ann")
        server.kill()
        row = {"table": bob.table_id, "player": player_id_of(bob.token)}
        tamper(server, "INSERT INTO evictions VALUES (:table, :player, FALSE)", **row)
        server.start()
        wait_until(lambda: get(ann, f"/api/tables/{ann.table_id}")["people"] == ["Ann"])


def test_a_removal_on_one_node_reaches_a_table_on_another(postgres, tmp_path):
    db = postgres.new_database()
    with Server(tmp_path, *NO_LIMITS, db=db) as one, Server(tmp_path, *NO_LIMITS, db=db) as other:
        club = Club(one, "Ann", "Bob", "Cat")
        _, cat = lobby(club, "Bob", "Cat")
        club.host.server = other
        club.order("role", member=1, role="removed")
        cat.wait(lambda: cat.table["host"] == cat.you["member"])


def test_a_given_standing_stays_when_the_old_device_asks_to_join(server):
    club = Club(server, "Ann", "Bob", "Bob again")
    with club.table("Ann", "Bob") as (ann, bob):
        play([ann, bob], lambda: ann.finished(2), random_move(Random(3)))
        to_act([ann, bob])
        club.order("give_standing", member=1, to=2)
        club.order("approval", on=True)
        post(bob, f"{club.path}/membership", name="Rob")
        play([ann], lambda: len(ann.table["seats"]) == 1)
        ledger = {row["name"]: row["net"] for row in ann.rail["ledger"]}
    assert {it["member"]: it["net"] for it in club.inside()["cash"]} == {
        0: ledger["Ann"],
        2: ledger["Bob"],
    }


def test_recovering_a_profile_whose_lost_device_was_removed_expels_nobody(server):
    club = Club(server, "Ann", "Bob", "Bob again")
    _, lost, new = club.players.values()
    night, code = club.night(Random(3), "Ann", "Bob"), post(lost, "/api/me/code")["code"]
    club.order("role", member=1, role="removed")
    post(new, "/api/me/restore", code=code, asked=True)
    assert get(new, club.path)["role"] == "member"
    assert club.nets() == {"Ann": night["Ann"], "Bob again": night["Bob"]}


def test_a_name_is_taken_for_as_long_as_it_has_a_row(server):
    club, new = Club(server, "Ann", "Bob", "Cat", "Dan"), Player(server)
    club.night(Random(3), "Ann", "Cat")
    club.order("role", member=1, role="removed")
    for name in "Cat", "Dan":
        ask(club.players[name], "DELETE", f"{club.path}/membership").raise_for_status()
    for name in "bob", "Cat":
        assert refusal(ask(new, "POST", f"{club.path}/membership", name=name)) == "club_name_taken"
    post(new, f"{club.path}/membership", name="Dan")
    post(club.players["Cat"], f"{club.path}/membership", name="Cat")
    assert [it["name"] for it in club.inside()["members"]] == ["Ann", "Bob", "Cat", "Dan"]


def test_a_former_link_leads_members_and_askers_to_the_club_and_nobody_else(server):
    club, asker = Club(server, "Ann", "Bob"), Player(server)
    club.order("approval", on=True)
    post(asker, f"{club.path}/membership", name="Cat")
    old = club.path
    for _ in range(2):
        club.order("renew_link")
    assert get(club.players["Bob"], old)["inside"]["open"]["link"] == club.link
    assert get(asker, old)["role"] == "waiting"
    assert club.link not in ask(asker, "GET", "/api/tables").text
    ask(asker, "DELETE", f"{old}/membership").raise_for_status()
    for outsider in asker, Player(server):
        assert refusal(ask(outsider, "POST", f"{old}/membership", name="Kit")) == "club_not_found"


def test_a_tournament_that_is_closed_with_no_winner_does_not_count(server):
    club = Club(server, "Ann", "Bob")
    guests = [club.players["Bob"]]
    lobby, players = at_one_table(club.host, "Ann", "Bob", guests=guests, club=club.link)
    play(players, lambda: players[0].finished(2))
    lobby.do("close")
    inside = club.inside()
    assert (inside["tournaments"], [night["over"] for night in inside["nights"]]) == ([], [True])


def test_standings_count_each_night_in_its_own_big_blinds(server):
    club, in_blinds = Club(server, "Ann", "Bob"), 0
    for big in 10, 1000:
        blinds = {"small": big // 2, "big": big}
        in_blinds += club.night(Random(big), "Ann", "Bob", blinds=blinds, stack=10**6)["Ann"] / big
    shown = {it["name"]: it["big_blinds"] for it in club.inside()["cash"]}
    assert shown == pytest.approx({"Ann": in_blinds, "Bob": -in_blinds}, abs=0.06)


def test_cash_standings_rank_by_chips_won_so_a_top_up_gains_nothing(server):
    club = Club(server, "Ann", "Bob", "Cy")
    with club.table("Ann", "Bob", "Cy") as players:
        ann, bob, cy = players
        to_act(players)
        cy.do("take_chips")  # once this hand has cost him his big blind
        ann.do("close", wait=True)
        ann.move("raise", 30)
        bob.move("fold")
        cy.move("fold")
        ann.wait(lambda: ann.table["closed"])
    (night,) = club.inside()["nights"]
    assert [(it["name"], it["chips"]) for it in night["ledger"]][1:] == [("Bob", 995), ("Cy", 1000)]
    assert list(club.nets().items()) == [("Ann", 15), ("Bob", -5), ("Cy", -10)]


def test_a_moved_game_is_the_same_event_and_next_weeks_is_another(server):
    club, soon = Club(server, "Ann"), time.time() + 3600

    def planned(at):
        club.order("next_game", at=at)
        (game,) = Calendar.from_ical(ask(club.host, "GET", f"{club.path}/next.ics").content).events
        return game["uid"], game["sequence"]

    first, moved = planned(soon), planned(soon + 86400)
    assert moved[0] == first[0]
    assert moved[1] > first[1]
    past = {"type": "next_game", "at": soon - 7200}
    assert refusal(ask(club.host, "POST", club.path, change=past)) == "club_game_in_past"
    tamper(server, "UPDATE clubs SET next_game = 1000 WHERE link = :link", link=club.link)
    assert planned(soon + 7 * 86400)[0] != first[0]


def test_a_game_that_was_left_and_never_closed_is_recent_with_all_who_played(server):
    ann, bob, cat = players = friends(server, "Ann", "Bob", "Cat", clock=0)
    play(players, lambda: ann.finished(1))
    for leaver in bob, cat:
        leaver.do("leave")
    play(players, lambda: len(ann.table["seats"]) == 1)
    home = get(bob, "/api/tables")
    (game,) = home["recent"]
    assert (home["tables"], game["table"]["people"]) == ([], ["Ann", "Bob", "Cat"])
    assert game["net"] == ann.rail["ledger"][1]["net"]
    assert get(ann, "/api/tables")["recent"] == []
