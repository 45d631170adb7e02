"""The solves of the page, over real sockets and in real processes."""

import json
import secrets
import socket

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from omaha.server.web.guard import COOKIE
from tests.support.server import NO_LIMITS, Server, is_alive, wait_until
from tests.support.tls import SharedServer

QUICK = {"ranges": ["AAK", "QQJ"], "board": "Ks9s4d7c2h", "pot": 100, "stack": 100}
SLOW = {"board": "Ks9s4d2c", "pot": 100, "stack": 400, "bets": "1", "most_raises": 1}


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    limits = "--limit=solves=1", "--limit=solve-megabytes=700"
    with Server(tmp_path_factory.mktemp("solves"), *NO_LIMITS, *limits) as server:
        yield server


class Page:
    def __init__(self, server, token=None):
        self.token = token or secrets.token_urlsafe(32)
        address = f"ws://127.0.0.1:{server.port}/api/solve/socket?lang=fr"
        headers = {"cookie": f"{COOKIE}={self.token}"}
        self.socket = connect(
            address, additional_headers=headers, proxy=None, max_queue=None, legacy=True
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def ask(self, question, **more):
        self.socket.send(json.dumps({"type": "look", "id": 1, "question": question, **more}))
        return self

    def hear(self, kind):
        while (message := json.loads(self.socket.recv(120)))["type"] == "progress" != kind:
            pass
        assert message["type"] == kind, message
        return message


def test_solves_wait_their_turn_and_end_with_their_page(node):
    server = psutil.Process(node.process.pid)
    with Page(node) as first, Page(node) as second, Page(node) as third:
        before = server.children()
        first.ask(SLOW).hear("progress")
        assert second.ask(QUICK).hear("queue")["place"] == 1
        assert third.ask(QUICK).hear("queue")["place"] == 2
        (solving,) = [
            child
            for child in server.children()
            if child not in before and "resource_tracker" not in " ".join(child.cmdline())
        ]
        second.socket.close()
        assert third.hear("queue")["place"] == 1
        first.socket.close()
        assert third.hear("answer")["view"]["accuracy"]["reached"]
        wait_until(lambda: not is_alive(solving))


def test_a_solve_stops_with_what_it_has_and_a_refusal_leaves_the_page_working(node):
    with Page(node) as page:
        page.ask(SLOW)
        while not page.hear("progress")["progress"]["iterations"]:
            pass
        page.socket.send('{"type": "stop"}')
        accuracy = page.hear("answer")["view"]["accuracy"]
        assert not accuracy["reached"]
        assert page.ask(SLOW, line="check").hear("answer")["view"]["accuracy"] == accuracy

        error = page.ask(SLOW | {"ranges": ["20%", "20%"]}).hear("refused")["error"]
        assert (error["code"], error["details"]["most"]) == ("solve_memory", 700)
        assert "Retirez une taille" in error["message"]
        assert page.ask(QUICK).hear("answer")["view"]["node"]["pot"] == 100


def test_a_player_has_one_solve(node):
    with Page(node) as first:
        first.ask(SLOW).hear("progress")
        with Page(node, first.token):
            assert first.hear("refused")["error"]["code"] == "solve_elsewhere"


@pytest.mark.parametrize(
    "text",
    ["", '{"type": "look"}', '{"type":"look","id":1,"question":{"hand":{"setup":{"stacks":[]}}}}'],
)
def test_a_message_that_makes_no_sense_is_refused(node, text):
    with Page(node) as page:
        page.socket.send(text)
        assert page.hear("refused")["error"]["code"] == "bad_request"


def test_a_stranger_at_a_shared_address_cannot_start_one(tmp_path):
    with SharedServer(tmp_path) as server:
        outside = server.outside
        address = f"{outside.url.replace('https', 'ws')}/api/solve/socket"
        with (
            socket.create_connection(("127.0.0.1", outside.port)) as plain,
            outside.trust.wrap_socket(plain, server_hostname=outside.host) as secure,
            pytest.raises(InvalidStatus) as raised,
        ):
            connect(address, sock=secure, origin=outside.url, proxy=None, legacy=True)
    assert b"invitation_needed" in raised.value.response.body
