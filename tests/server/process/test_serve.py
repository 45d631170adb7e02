import json
import os
import signal
import subprocess
import sys
from unittest.mock import MagicMock

import psutil
import pytest

from omaha.server.runtime import addresses
from omaha.server.runtime.config import Config
from tests.support.damage import spoil
from tests.support.player import friends, play
from tests.support.postgres import free_port
from tests.support.server import Server, wait_until


def listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return {tuple(c.laddr) for c in connections if c.status == psutil.CONN_LISTEN}


def test_by_default_only_loopback_listens_and_metrics_are_nowhere(server):
    assert listening(server) == {("127.0.0.1", server.port)}
    with server.visitor() as http:
        assert http.get("/api/server").json()["address"] is None
        assert http.get("/metrics").status_code == 404


def test_links_use_the_public_address_or_else_the_one_that_the_visitor_came_by(server, tmp_path):
    with server.visitor() as http:
        info = http.get("/api/server", headers={"host": "192.168.1.20:8000"}).json()
        assert info["address"] == "http://192.168.1.20:8000"
    settings = {"OMAHA_PUBLIC_URL": "https://Club.example:443/"}
    with Server(tmp_path, env=settings) as public, public.visitor() as http:
        assert http.get("/api/server").json()["address"] == "https://club.example"
        assert "Secure" in http.get("/", headers={"host": "club.example"}).headers["set-cookie"]


def test_on_every_interface_the_command_and_the_page_give_the_address_for_friends(tmp_path):
    # Only the look-up of this machine's address is replaced: the next test covers it.
    script = (
        "from omaha import cli; from omaha.server.runtime import addresses;"
        "addresses._network_address = lambda: '192.168.1.20'; cli.main()"
    )
    server = Server(tmp_path, "--host=0.0.0.0", command=(sys.executable, "-c", script))
    with server, server.visitor() as http:
        for_friends = f"http://192.168.1.20:{server.port}"
        assert listening(server) == {("0.0.0.0", server.port)}
        assert (server.printed["url"], server.printed["friends_url"]) == (server.url, for_friends)
        assert http.get("/api/server").json()["address"] == for_friends
        ann, _ = players = friends(server, "Ann", "Bob")
        play(players, until=lambda: ann.finished(1))
    assert server.log == ""


@pytest.mark.parametrize(("coach", "started"), [("off", 1), ("facts", 1), ("advice", 2)])
def test_opening_a_table_starts_the_workers_that_it_will_need(tmp_path, coach, started):
    with Server(tmp_path) as server, server.visitor() as http:
        http.post("/api/tables", json={"settings": {"coach": coach}}).raise_for_status()

        def workers():
            children = psutil.Process(server.process.pid).children()
            return [child for child in children if "--multiprocessing-fork" in child.cmdline()]

        assert len(wait_until(lambda: len(workers()) >= started and workers())) == started


def test_on_every_interface_friends_get_this_machines_address_on_the_network(monkeypatch):
    probe = MagicMock()
    probe.__enter__.return_value = probe
    probe.getsockname.return_value = ("192.168.1.20", 50_000)
    monkeypatch.setattr(addresses.socket, "socket", lambda *_: probe)
    config = Config(host="0.0.0.0", port=8000, db="")
    assert addresses.own_url(config) == "http://127.0.0.1:8000"
    assert addresses.friends_url(config) == "http://192.168.1.20:8000"
    probe.connect.side_effect = OSError("no network")
    assert addresses.friends_url(config) is None


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder by XDG_DATA_HOME")
def test_a_first_run_prints_its_address_opens_the_browser_and_stops_quietly(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    browser.chmod(0o700)
    port = free_port()
    with subprocess.Popen(
        [sys.executable, "-m", "omaha", "serve", "--open", f"--port={port}", "--lang=ar"],
        env={**os.environ, "XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            opened = tmp_path / "opened"
            url = wait_until(lambda: opened.exists() and opened.read_text()).strip()
        finally:
            process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert url == f"http://127.0.0.1:{port}"
    assert f"\n  {url}\n" in output
    assert "--host 0.0.0.0" in output
    assert (process.returncode, errors) == (0, "")
    assert str(tmp_path / "omaha" / "omaha.sqlite") in output.splitlines()[0]
    assert (tmp_path / "omaha" / "omaha.sqlite").exists()


def test_a_new_database_is_announced_and_an_old_one_is_not(tmp_path):
    for announced in str(tmp_path / "omaha.sqlite"), None:
        with Server(tmp_path) as server:
            assert server.printed["new_database"] == announced


def test_a_file_that_goes_bad_while_it_is_served_is_owned_up_to(tmp_path):
    with Server(tmp_path) as server, server.visitor() as http:
        (ann,) = friends(server, "Ann", start=False)
        ann.do("chat", text="hi")  # answered only once all that she sent before is stored
        server.expect_error("database_damaged")
        spoil(tmp_path / "omaha.sqlite", "entries")
        ann.send("chat", text="hello")
        assert ann.wait_closed() == 1012
        assert ann.dial(ann.table_id).wait_closed() == 4000
        assert ann.received[-1]["error"]["code"] == "database_broken"
        assert http.post("/api/tables", json={}).status_code == 503
        health = http.get("/healthz")
        assert (health.status_code, health.text) == (503, "database damaged\n")
    (line,) = map(json.loads, server.log.splitlines())
    assert "omaha.sqlite is damaged" in line["advice"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--port", "{port}"], "choose another port with --port"),
        (["--metrics-port", "{port}"], "choose another port with --metrics-port"),
        (["--limit", "chairs=3"], "connections-per-address"),
        (["--public-url", "club.example"], "public address"),
        (["--trusted-proxy", "*"], "not an address"),
        (["--workers", "2"], "need PostgreSQL"),
        (["--node-host", "0.0.0.0"], "own address"),
        (["--db", "sqlite:///{folder}"], "Cannot use the database"),
    ],
)
def test_a_bad_setting_gets_one_line_that_says_what_to_do(omaha, server, tmp_path, options, words):
    options = [option.format(port=server.port, folder=tmp_path) for option in options]
    usual = {"--port": 0, "--db": f"sqlite:///{tmp_path}/db", "--lang": "en"} | dict([options])
    done = omaha("serve", *(word for pair in usual.items() for word in pair), timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert words in done.stderr


def test_an_install_without_the_driver_says_what_to_add(omaha, tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ModuleNotFoundError('psycopg')")
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = omaha("serve", "--port", 0, "--db", "postgresql:///club", env=env, timeout=60)
    assert done.returncode == 1
    assert 'pip install ".[postgres]"' in done.stderr


def test_metrics_have_a_port_of_their_own_and_logs_are_json(tmp_path):
    port = free_port()
    with Server(tmp_path, f"--metrics-port={port}", "--log-level=info") as server:
        assert ("127.0.0.1", port) in listening(server)
        ann, _ = players = friends(server, "Ann", "Bob")
        play(players, until=lambda: ann.finished(2))
        with server.visitor() as http:
            lines = http.get(f"http://127.0.0.1:{port}/metrics").text.splitlines()
    assert {"omaha_deals_total 2.0", "omaha_sockets 2.0", "omaha_tables 1.0"} <= set(lines)
    events = [json.loads(line)["event"] for line in server.log.splitlines()]
    assert events == ["node_started", "node_stopped"]


def test_an_idle_connection_outlasts_the_90_seconds_for_which_cloudflared_keeps_it(tmp_path):
    # The server says how long each timer is, so that the test need not sit one out.
    script = (
        "import sys, uvloop; from omaha import cli; call_later = uvloop.Loop.call_later\n"
        "def told(loop, delay, then, *more, **named):\n"
        "    if 'keep_alive' in repr(then): print(delay, file=sys.stderr, flush=True)\n"
        "    return call_later(loop, delay, then, *more, **named)\n"
        "uvloop.Loop.call_later = told; cli.main()"
    )
    with Server(tmp_path, command=(sys.executable, "-c", script)) as server:
        assert float(wait_until(lambda: server.log).split()[0]) > 90
