"""What a table leaves in the database is bounded, and nothing that a player can open is lost."""

from sqlalchemy import func, select

from omaha.store import engines
from omaha.store.schema.play import entries
from tests.support.player import Player, friends, play
from tests.support.server import NO_LIMITS, Server


def stored_entries(address):
    engine = engines.reading_engine(engines.parse_address(address))
    with engine.begin() as connection:
        count = connection.scalar(select(func.count()).select_from(entries))
    engine.dispose()
    return count


def all_that_opens(player):
    table = f"/api/tables/{player.table_id}"
    with player.http() as http:
        paths = [f"{table}/ledger.csv", f"{table}/deals.json", "/api/hands/export"]
        return [http.get(path).raise_for_status().text for path in paths]


def test_an_open_tables_log_is_bounded_and_the_table_outlives_a_kill(tmp_path, database_url):
    options = [*NO_LIMITS, "--limit=log-entries-per-table=10"]
    with Server(tmp_path, *options, db=database_url) as server:
        (ann,) = friends(server, "Ann", start=False)
        for number in range(450):
            ann.do("chat", text=f"line {number}")
        chat = ann.rail["chat"]
        assert stored_entries(database_url) == 10 + ann.seq - 400  # dropped at each snapshot
        server.kill()
        server.start()
        assert ann.connect().rail["chat"] == chat


def test_a_closed_table_keeps_no_log_and_all_of_it_still_opens(tmp_path, database_url):
    with Server(tmp_path, *NO_LIMITS, db=database_url) as server:
        ann, bob = players = friends(server, "Ann", "Bob")
        bob.do("chat", text="good game")
        play(players, until=lambda: ann.finished(2))
        assert stored_entries(database_url) > 20
        ann.do("close")
        ledger, opened = ann.rail["ledger"], all_that_opens(ann)
        assert opened[1].count('"parties"') >= 2
        assert stored_entries(database_url) == 0
        server.kill()
        server.start()
        ann.connect()
        assert [(row["name"], row["chips"]) for row in ann.rail["ledger"]] == [
            (row["name"], row["chips"]) for row in ledger
        ]
        assert [line["text"] for line in ann.rail["chat"]] == ["good game"]
        assert all_that_opens(ann) == opened
        assert stored_entries(database_url) == 0


def test_chat_is_limited_for_a_player_over_all_their_tabs(tmp_path):
    with Server(tmp_path, "--limit=chat-lines-per-minute=2") as server:
        ann, bob = friends(server, "Ann", "Bob", start=False)
        tab = Player(server, token=ann.token).connect(ann.table_id)
        for page in ann, tab:
            page.do("chat", text="hello")
        assert [page.refused("chat", text="again") for page in (ann, tab)] == ["too_much_chat"] * 2
        bob.do("chat", text="hello")
        ann.do("start")


def test_a_new_cookie_does_not_renew_the_days_tables(tmp_path):
    def open_as_a_stranger():
        with server.visitor() as http:
            return http.post("/api/tables", json={"settings": {"friends": True}, "name": "Ann"})

    with Server(tmp_path, "--limit=new-tables-per-day=2") as server:
        replies = [open_as_a_stranger() for _ in range(3)]
        with server.visitor() as http:
            replies.append(http.post("/api/clubs", json={"name": "Fridays", "own_name": "Ann"}))
    assert [reply.status_code for reply in replies] == [201, 201, 429, 429]
    assert replies[2].json()["error"]["code"] == "too_many_tables_today"
