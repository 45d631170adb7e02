import csv
import io
import json

import pytest

from tests.support.player import Player, friends, play, to_act


def test_one_request_seats_a_visitor_against_bots_and_deals(server):
    ann = Player(server)
    ann.open(name="")
    ann.wait(lambda: ann.you["hole"])
    assert len(ann.table["seats"]) == 6
    assert ann.hand["button"] == ann.you["seat"]
    play([ann], until=lambda: ann.finished(5))
    assert sum(row["net"] for row in ann.rail["ledger"]) == 0


def test_a_reload_and_a_second_tab_show_the_same_seat_and_hand(server):
    ann = Player(server)
    table = ann.open()
    ann.wait(lambda: ann.turn)
    seen = ann.you["hole"], ann.turn, ann.hand
    ann.connect()
    tab = Player(server, token=ann.token).connect(table)
    for page in (ann, tab):
        assert (page.you["hole"], page.turn, page.hand) == seen
    tab.close()
    ann.do("chat", text="still here")
    assert not any(seat.get("offline") for seat in ann.table["seats"])


def test_a_player_who_drops_in_one_hand_gets_one_picture_of_the_next(server):
    players = friends(server, "Ann", "Bob", "Cy")
    cy, others = to_act(players)
    seat, old_cards = cy.you["seat"], cy.you["hole"]
    cy.move("fold")
    cy.close()
    play(others, until=lambda: others[0].hand["number"] == 2)
    cy.received.clear()
    cy.connect()
    assert {"table", "you", "rail", "proof"} <= cy.received[0].keys()
    assert (cy.hand["number"], cy.proof["deal"], cy.you["seat"]) == (2, 2, seat)
    assert [opening["card"] for opening in cy.proof["openings"]] == cy.you["hole"] != old_cards
    own = cy.hand["players"][cy.you["player"]]
    assert own["stack"] + own["bet"] == 1000
    assert not any(player["cards"] for player in cy.hand["players"])


def test_the_clock_moves_for_a_player_who_does_not(server):
    players = friends(server, "Ann", "Bob", clock=5, bank=0)
    small, (big,) = to_act(players)
    small.move("call")
    big.close()
    small.wait(lambda: small.hand["boards"][0])
    assert not any(player["folded"] for player in small.hand["players"])


def test_a_repeated_move_counts_once_and_a_stale_one_moves_no_chips(server):
    players = friends(server, "Ann", "Bob")
    first, (second,) = to_act(players)
    call = {"turn": first.turn["number"], "move": {"kind": "call"}}
    sent = [first.send("play", **call), first.send("play", **call)]
    assert [first.reply(number)["type"] for number in sent] == ["ack", "refused"]
    second.move("raise", 200)
    assert first.refused("play", **call) == "stale_move"
    assert first.hand["pot"] == 210


@pytest.mark.parametrize("amount", ["-5", "4.5", "NaN", "true", '"9"', "1" + "0" * 30, "1e30"])
def test_a_raise_to_nonsense_is_refused_in_the_players_language(server, amount):
    ann = Player(server, "ar")
    ann.open(seats=2)
    ann.wait(lambda: ann.turn).do("chat", text="the seed is stored by now")
    turn, seq = ann.turn["number"], ann.seq
    move = f'{{"type": "play", "turn": {turn}, "move": {{"kind": "raise", "to": {amount}}}}}'
    ann.socket.send(f'{{"command": {move}}}')
    assert any("\u0621" <= letter <= "\u064a" for letter in ann.reply(None)["error"]["message"])
    assert ann.move("call")["seq"] == seq + 1


@pytest.mark.parametrize(
    "message",
    [
        "",
        "[]",
        "[" * 4000,
        '{"x":' + "[" * 4000,
        b"\xff",
        '{"command": {"type": "chat", "text": "\\ud800"}}',
        '{"command": {"type": "tick", "entropy": "AAAA"}}',
        '{"command": {"type": "resume"}}',
        '{"id": -1, "command": {"type": "ping"}}',
    ],
    ids=lambda message: repr(message[:40]),
)
def test_a_malformed_message_is_refused_and_the_socket_lives_on(server, message):
    (ann,) = friends(server, "Ann", start=False)
    ann.socket.send(message)
    assert ann.reply(None)["error"]["code"] == "bad_message"
    ann.send("ping")
    ann.wait(lambda: ann.received[-1]["type"] == "pong")


def test_a_viewer_is_sent_only_what_changed_for_them(server):
    ann, bob, cy = friends(server, "Ann", "Bob", "Cy")
    actor, (planner, other) = to_act([ann, bob, cy])
    for player in (actor, planner, other):
        player.do("chat", text="my seed is in")
    other.received.clear()
    planner.do("pre_action", hand=1, board=0, bet=10, kind="check_fold")
    planner.do("chat", text="hello")
    other.wait(lambda: other.rail["chat"][-1]["text"] == "hello")
    assert [message.keys() - {"type", "seq", "now"} for message in other.received] == [{"rail"}]


def test_the_coach_answers_a_player_and_not_a_spectator(server):
    ann, bob = friends(server, "Ann", "Bob")
    to_act([ann, bob])
    watcher = Player(server).connect(ann.table_id)
    for viewer in (ann, watcher):
        viewer.do("ask", topic="coach")
    assert [m["hand"] for m in ann.received if m["type"] == "coach"] == [1]
    assert [m for m in watcher.received if m["type"] == "coach"] == []


def test_the_home_page_lists_the_open_tables_where_one_has_a_seat(server):
    ann, bob = friends(server, "Ann", "Bob", start=False)
    watcher = Player(server).connect(ann.table_id)

    def listed(player):
        with player.http() as http:
            return [table["id"] for table in http.get("/api/tables").json()["tables"]]

    assert (listed(ann), listed(bob), listed(watcher)) == ([ann.table_id], [ann.table_id], [])
    bob.do("leave")
    assert listed(bob) == []
    ann.do("close")
    assert listed(ann) == []


def test_the_downloads_hold_the_ledger_and_each_deal_as_the_player_saw_it(server, omaha, tmp_path):
    ann, bob = friends(server, "=Ann", "Bob")
    play([ann, bob], until=lambda: ann.finished(3))
    ann.wait(lambda: ann.hand["number"] == 4).do("close")
    with ann.http() as http:
        ledger = http.get(f"/api/tables/{ann.table_id}/ledger.csv").content.decode("utf-8-sig")
        record = http.get(f"/api/tables/{ann.table_id}/deals.json").json()
        part = http.get(f"/api/tables/{ann.table_id}/deals.json?from=2&to=3").json()
    _, *rows = csv.reader(io.StringIO(ledger))
    assert [row[0] for row in rows] == ["'=Ann", "Bob"]
    assert sum(int(row[3]) for row in rows) == 0

    proofs = [message["proof"] for message in ann.received if message.get("proof")]
    assert record["deals"][:3] == [proof for proof in proofs if proof["stage"] == "finished"]
    assert record["deals"][3]["stage"] == "abandoned"
    assert part["deals"] == record["deals"][1:3]
    assert [(file["first"], file["last"]) for file in (record, part)] == [(1, 4), (2, 3)]
    (tmp_path / "deals.json").write_text(json.dumps(record))
    assert omaha("verify", tmp_path / "deals.json").returncode == 0


@pytest.mark.parametrize("table", ["absent", "%00", "x" * 300])
def test_a_table_that_does_not_exist_is_refused(server, table):
    ann = Player(server, "fr").dial(table)
    assert ann.wait_closed() == 4000
    assert ann.received[0]["error"]["message"].startswith("Il n’y a pas de table")
    with ann.http() as http:
        for path in ("", "/ledger.csv", "/deals.json"):
            assert http.get(f"/api/tables/{table}{path}").status_code == 404
