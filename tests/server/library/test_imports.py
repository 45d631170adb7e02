"""What imports may leave on a server's disk."""

import socket

from omaha.server.library.jobs import BATCH
from tests.support.histories import PHH, import_file
from tests.support.player import Player
from tests.support.server import Server, wait_until


def hands(numbers):
    return "".join(f"[{number}]\n{PHH}\n" for number in numbers)


def test_a_visitor_keeps_no_more_imported_hands_than_the_limit(tmp_path):
    most = BATCH + 10
    with Server(tmp_path, f"--limit=imported-hands-per-visitor={most}") as server:
        with Player(server).http() as http:
            report = import_file(http, hands(range(2 * BATCH)))
            assert report["collection"]["hands"] == BATCH
            assert f"limit of {most}" in report["stopped_by"]
            assert import_file(http, hands(range(BATCH, most)))["stopped_by"] is None
            assert import_file(http, hands([most]))["collection"]["hands"] == 0
            http.delete(f"/api/collections/{report['collection']['id']}")
            assert import_file(http, hands([most]))["collection"]["hands"] == 1
        with Player(server).http() as other:
            assert import_file(other, hands(range(most)))["collection"]["hands"] == most


def test_a_new_server_removes_a_killed_ones_upload_but_not_a_running_ones(tmp_path):
    temp = tmp_path / "temp"
    temp.mkdir()

    def server(name):
        return Server(tmp_path, db=f"sqlite:///{tmp_path / name}", env={"TMPDIR": str(temp)})

    def uploads():
        return set(temp.glob("*/upload"))

    def begin_upload(to):
        before = uploads()
        line = socket.create_connection(("127.0.0.1", to.port))
        line.sendall(
            b"POST /api/collections HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n[1]"
        )
        return line, wait_until(lambda: uploads() - before)

    with server("running") as running, server("killed") as killed:
        (line, kept), (cut, _) = begin_upload(running), begin_upload(killed)
        with line, cut:
            killed.kill()
            with server("killed"):
                wait_until(lambda: len(uploads()) < 2)
            assert uploads() == kept
        wait_until(lambda: not list(temp.glob("omaha-*")))
