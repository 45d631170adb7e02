"""Play through the Caddy recipe that the hosting page gives."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.player import friends, play
from tests.support.server import NO_LIMITS, Server, wait_until
from tests.support.tls import Caddy, SecurePlayer

SITE = Path(__file__).parents[3] / "deploy" / "Caddyfile"


@pytest.fixture
def caddy(tmp_path):
    caddy = Caddy(tmp_path)
    options = f"--public-url={caddy.url}", "--trusted-proxy=127.0.0.1"
    with Server(tmp_path, *NO_LIMITS, *options) as caddy.server:
        site = SITE.read_text().replace("poker.example.org", f"localhost:{caddy.port}")
        site = site.replace(":8000", f":{caddy.server.port}")
        (tmp_path / "Caddyfile").write_text(caddy.options + site)
        with subprocess.Popen(caddy.command, env=os.environ | caddy.env) as process:
            try:
                wait_until(caddy.is_up)
                yield caddy
            finally:
                process.kill()


def test_friends_play_over_tls_and_through_a_restart(caddy, monkeypatch):
    with caddy.visitor() as http:
        assert "Secure" in http.get("/api/tables").headers["set-cookie"]
        assert http.get("/api/server").json()["address"] == caddy.url
    monkeypatch.setattr("tests.support.player.Player", SecurePlayer)
    players = host, _ = friends(caddy, "Ann", "Bob", clock=0)
    play(players, until=lambda: host.finished(1) and host.turn)
    before = host.hand["number"], host.you["hole"]
    caddy.server.stop()
    caddy.server.start()
    for player in players:
        player.connect()
    assert (host.hand["number"], host.you["hole"]) == before
    play(players, until=lambda: host.finished(before[0]))
    assert sum(row["net"] for row in host.rail["ledger"]) == 0
