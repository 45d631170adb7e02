import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.player import Player, friends
from tests.support.server import NO_LIMITS, Server


def code(response):
    return response.json()["error"]["code"]


def test_the_cookie_is_private_and_comes_with_the_page(server):
    with server.visitor() as http:
        cookie = http.get("/t/any").headers["set-cookie"]
        assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
        assert "Secure" not in cookie
        assert http.get("/").headers["set-cookie"] == cookie
    with server.visitor() as http:
        chosen = http.get("/", headers={"cookie": "omaha_visitor=short"}).headers["set-cookie"]
    assert "short" not in chosen
    assert chosen != cookie


def test_every_reply_has_a_strict_policy(server):
    with server.visitor() as http:
        for path in ("/", "/api/server", "/api/absent"):
            headers = http.get(path).headers
            policy = headers["content-security-policy"]
            assert "default-src 'none'" in policy
            assert "frame-ancestors 'none'" in policy
            assert "unsafe" not in policy
            assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("192.168.1.20:8000", 200),
        ("[::1]:8000", 200),
        ("other.example", 400),
        ("localhost.other.example", 400),
        ("127.0.0.1.other.example", 400),
        ("a@localhost", 400),
        ("", 400),
    ],
)
def test_only_our_own_names_are_answered(server, host, status):
    with server.visitor() as http:
        assert http.get("/api/server", headers={"host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_another_site_can_neither_post_nor_open_a_socket(server, origin):
    (ann,) = friends(server, "Ann", start=False)
    with ann.http() as http:
        assert code(http.post("/api/tables", json={}, headers={"origin": origin})) == "wrong_origin"
        assert http.post("/api/tables", json={}, headers={"origin": server.url}).status_code == 201
    with pytest.raises(InvalidStatus, match="403"):
        ann.connect(origin=origin)
    ann.connect(origin=server.url)


def test_a_link_is_long_and_gives_no_power_over_the_table(server):
    ann, bob = friends(server, "Ann", "Bob", start=False)
    assert len(ann.table_id) >= 22  # 128 bits
    watcher = Player(server).connect(ann.table_id)
    for guest in (bob, watcher):
        for work in ("start", "pause", "close", "add_bot"):
            assert guest.refused(work) == "host_only"
    assert watcher.refused("play", turn=0, move={"kind": "fold"}) == "not_seated"


def test_a_body_that_is_too_large_or_unreadable_is_refused(server):
    with server.visitor() as http:
        large = b" " * 70_000
        assert http.post("/api/tables", content=large).status_code == 413
        assert http.post("/api/tables", content=iter([large])).status_code == 413
        for body in (b"", b"\xff", b'{"name": "\xff"}', b'{"bots": true}', b'{"odd": 1}'):
            assert code(http.post("/api/tables", content=body)) == "bad_request"


def test_an_endless_header_is_refused_and_a_jar_full_of_cookies_is_not(tmp_path):
    with Server(tmp_path) as server, server.visitor() as http:
        assert http.get("/api/server", headers={"cookie": "a=b; " * 6000 + "c=d"}).is_success
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as page:
            page.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"a" * 66_000)
            assert page.recv(12) == b"HTTP/1.1 400"


def test_an_endless_path_leads_nowhere(server):
    with server.visitor() as http:
        assert http.get(f"/api/hands/{'9' * 5000}/export").status_code == 404


def test_a_long_message_is_refused_and_a_huge_one_ends_the_socket(server):
    (ann,) = friends(server, "Ann", start=False)
    assert ann.refused("chat", text="a" * 5000) == "message_too_long"
    with suppress(ConnectionClosed):
        ann.send("chat", text="a" * 70_000)
    assert ann.wait_closed() in (1009, 1006)


def test_ten_friends_behind_one_router_are_within_the_limits_but_a_flood_is_not(tmp_path):
    with Server(tmp_path) as server:
        ann, bob, *_ = players = friends(server, *"ABCDEFGHJK", seats=10)
        tabs = [Player(server, token=p.token).connect(ann.table_id) for p in players * 2]
        with suppress(ConnectionClosed):
            for _ in range(400):
                bob.send("ping")
        assert bob.wait_closed() == 1008
        assert "too_fast" in [m["error"]["code"] for m in bob.received if "error" in m]
        tabs[0].do("chat", text="the table is fine")


def test_connections_are_limited_but_spectators_cannot_keep_a_player_out(tmp_path):
    limits = ["--limit=connections-per-table=2", "--limit=connections-per-address=4"]
    with Server(tmp_path, *limits) as server:

        def refusal(table):
            late = Player(server).dial(table)
            assert late.wait_closed() == 4000
            return late.received[-1]["error"]["code"]

        (ann,) = friends(server, "Ann", start=False)
        pages = [Player(server).connect(ann.table_id)]
        assert refusal(ann.table_id) == "too_many_viewers"
        pages += [Player(server, token=ann.token).connect(ann.table_id) for _ in range(2)]
        assert refusal(ann.table_id) == "too_many_connections"
        pages[0].close()
        ann.wait(lambda: ann.rail["watchers"] == 1).wait(lambda: ann.rail["watchers"] == 0)
        Player(server, token=ann.token).connect(ann.table_id)


def test_a_full_server_asks_a_page_to_come_back_later(tmp_path):
    with Server(tmp_path, "--limit=connections=1") as server:
        (ann,) = friends(server, "Ann", start=False)
        late = Player(server).dial(ann.table_id)
        assert late.wait_closed() == 1013
        assert late.received[0]["error"]["code"] == "busy"


def test_tables_and_requests_are_limited(tmp_path):
    limits = ["tables-per-visitor=2", "new-tables-per-hour=4", "requests-per-second=3"]
    options = [f"--limit={limit}" for limit in limits]
    with Server(tmp_path, *options) as server, server.visitor() as ann, server.visitor() as bob:
        body = {"settings": {"friends": True}, "name": "Ann"}
        replies = [http.post("/api/tables", json=body) for http in (ann, ann, ann, bob, bob)]
        assert [reply.status_code for reply in replies] == [201, 201, 429, 201, 429]
        assert (code(replies[2]), code(replies[4])) == ("too_many_tables", "too_many_new_tables")
        assert 429 in {ann.get("/api/server").status_code for _ in range(60)}


def test_a_slow_reader_is_dropped_without_holding_up_the_table(tmp_path):
    with Server(tmp_path, *NO_LIMITS, "--limit=backlog-bytes=100000") as server:
        (ann,) = friends(server, "Ann", start=False)
        with socket.create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(
                f"GET /api/tables/{ann.table_id}/socket HTTP/1.1\r\nHost: localhost\r\n"
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
            )
            ann.wait(lambda: ann.rail["watchers"] == 1)
            for _ in range(300):
                ann.do("chat", text="كلام " * 30)
            ann.wait(lambda: ann.rail["watchers"] == 0, seconds=10)


def test_a_password_guards_the_opening_of_tables_and_cannot_be_guessed_at_speed(tmp_path):
    options = ["--limit=wrong-passwords-per-hour=2", "--log-level=debug"]
    with Server(tmp_path, *options, env={"OMAHA_PASSWORD": "افتح"}) as s, s.visitor() as http:
        assert http.get("/api/server").json()["password_needed"]
        tries = ["", "one", "افتح", "two", "افتح"]
        replies = [http.post("/api/tables", json={"password": word}) for word in tries]
        assert [reply.status_code for reply in replies] == [403, 403, 201, 403, 429]
        Player(s).connect(replies[2].json()["id"])  # a guest needs only the link
    assert json.dumps("افتح")[1:-1] not in s.log


@pytest.mark.parametrize("trusted", [False, True])
def test_forwarded_headers_count_only_from_a_trusted_proxy(tmp_path, trusted):
    options = ["--limit=new-tables-per-hour=1", "--allow-host=club.example"]
    options += ["--trusted-proxy=127.0.0.0/8"] * trusted
    with Server(tmp_path, *options) as server, server.visitor() as http:
        http.headers.update({"host": "club.example", "x-forwarded-proto": "https"})
        assert ("Secure" in http.get("/").headers["set-cookie"]) == trusted
        clients = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2"]
        replies = [
            http.post("/api/tables", json={}, headers={"x-forwarded-for": c}) for c in clients
        ]
    assert [reply.is_success for reply in replies] == [True, trusted, trusted, False]
