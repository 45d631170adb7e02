"""What pages leave behind is freed at once: a server's full garbage collections are far apart."""

import json
import signal
import socket
import sys
from collections import Counter

import pytest

from benchmarks.load.soak import is_level
from tests.support.player import Player, friends
from tests.support.server import NO_LIMITS, Server, wait_until

VISITS = 10
OF_A_SOCKET = "ServerProtocol", "_SocketProtocol", "H11Protocol", "WebSocket", "Viewer"

NEVER_COLLECTS = """
import collections, gc, json, signal, sys
from omaha.cli import main

def report(*_):
    kinds = collections.Counter(type(it).__name__ for it in gc.get_objects())
    print(json.dumps(kinds), file=sys.stderr, flush=True)

gc.disable()
gc.enable = lambda: None
signal.signal(signal.SIGUSR1, report)
main()
"""


def objects(server):
    """How many the server holds of each type."""
    before = server.log
    server.process.send_signal(signal.SIGUSR1)
    wait_until(lambda: server.log != before and server.log.endswith("\n"))
    return Counter(json.loads(server.log.splitlines()[-1]))


def test_a_closed_socket_leaves_nothing_to_the_garbage_collector(tmp_path):
    with Server(tmp_path, *NO_LIMITS, command=(sys.executable, "-c", NEVER_COLLECTS)) as server:
        (host,) = friends(server, "Ann", start=False)
        before = objects(server)
        for _ in range(VISITS):
            Player(server).connect(host.table_id).close()
            Player(server).connect(host.table_id).socket.socket.shutdown(socket.SHUT_RDWR)
        host.do("chat", text="they have gone")
        left = objects(server) - before
    assert before["ServerProtocol"] == 1  # the host's
    assert [kind for kind in OF_A_SOCKET if left[kind] >= VISITS] == []


@pytest.mark.parametrize(
    ("memory", "level"),
    [
        ([249 + period for period in range(10)], False),
        ([249, 251, 253, 254, 255, 255, 254, 256, 255, 255], True),
        ([249, 250, 250, 300, 300, 300, 300, 300, 300, 300], False),
    ],
)
def test_the_soak_tells_a_steady_rise_from_one_that_ends(memory, level):
    assert is_level(memory) == level
