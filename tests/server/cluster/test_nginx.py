"""Play through the nginx file that the deployment page gives, with TLS and two nodes."""

import shutil
import subprocess
from pathlib import Path

import httpx
import pytest

from omaha.server.web.guard import COOKIE
from tests.support.player import friends, play
from tests.support.postgres import free_port
from tests.support.server import NO_LIMITS, Server, wait_until
from tests.support.tls import Proxy, SecurePlayer

SITE = Path(__file__).parents[3] / "deploy" / "nginx.conf"


class Nginx(Proxy):
    """Only the name, the ports and the certificate's folder differ from the file."""

    def __init__(self, folder, port, nodes):
        super().__init__("127.0.0.1", port, folder / "fullchain.pem")
        self.plain_port, self.nodes = free_port(), nodes
        site = SITE.read_text()
        for theirs, ours in {
            "poker.example.org": "127.0.0.1",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{port} ",
            ":8001 ": f":{nodes[0].port} ",
            ":8002 ": f":{nodes[1].port} ",
            "/etc/ssl/omaha": str(folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        scratch = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {folder};" for kind in scratch)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {paths}\n{site} }}"
        )
        make_certificate = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
            " -subj /CN=omaha -addext subjectAltName=IP:127.0.0.1"
            " -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(make_certificate.split(), cwd=folder, check=True, capture_output=True)
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        self.log = folder / "nginx.log"
        with self.log.open("w") as log:
            command = [program, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]
            self.process = subprocess.Popen(command, stderr=log)


@pytest.fixture
def nginx(tmp_path, postgres):
    port, db = free_port(), postgres.new_database()
    options = *NO_LIMITS, "--trusted-proxy=127.0.0.1", f"--public-url=https://127.0.0.1:{port}"
    with Server(tmp_path, *options, db=db) as first, Server(tmp_path, *options, db=db) as second:
        nginx = Nginx(tmp_path, port, [first, second])
        try:
            wait_until(nginx.is_up)
            yield nginx
        finally:
            nginx.process.kill()
            nginx.process.wait()


def test_friends_play_on_through_a_restart_of_each_node(nginx, monkeypatch):
    with nginx.visitor() as http:
        cookie = http.get("/api/tables").headers["set-cookie"]
        assert cookie.startswith(COOKIE)
        assert "Secure" in cookie
        assert http.get("/api/server").json()["address"].startswith(nginx.url)
    plain = httpx.get(f"http://127.0.0.1:{nginx.plain_port}/rules", trust_env=False)
    assert plain.headers["location"] == "https://127.0.0.1/rules"

    monkeypatch.setattr("tests.support.player.Player", SecurePlayer)
    players = host, *_ = friends(nginx, "Ann", "Bob", "Cy", clock=0)
    play(players, until=lambda: host.finished(1) and host.turn)

    for node in nginx.nodes:
        before = host.hand["number"], host.you["hole"], host.turn
        node.stop()
        for player in players:
            player.connect()
        assert (host.hand["number"], host.you["hole"], host.turn) == before
        hands = host.hand["number"]
        play(players, until=lambda hands=hands: host.finished(hands) and host.turn)
        node.start()
    assert sum(row["net"] for row in host.rail["ledger"]) == 0
    assert host.table_id not in nginx.log.read_text()
