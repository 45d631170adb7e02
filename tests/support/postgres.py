"""A throwaway PostgreSQL server on loopback, and fixtures that hand out empty databases."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

from tests.support.server import wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _programs():
    found = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    assert found or debian, "PostgreSQL is not installed; scripts/test installs it"
    return Path(found or debian[-1]).resolve().parent


class Postgres:
    """`durable` keeps fsync on, which benchmarks need and tests do not."""

    def __init__(self, durable=False):
        self.port = free_port()
        self._durable = durable
        self._names = count(1)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="omaha-postgres-"))
        if self.user:
            shutil.chown(self._folder, self.user)
        self._run("initdb", "-U", "omaha", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
                f"unix_socket_directories = ''\nfsync = {self._durable}\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def stop(self, mode="fast"):
        """The mode `immediate` is a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def new_database(self, how=""):
        name = f"omaha_{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {how}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://omaha@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [_programs() / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(
            command, user=self.user, cwd=self._folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def pgbouncer(postgres, setting=""):
    """The port of a PgBouncer in front of all of that server's databases."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "users").write_text('"omaha" ""\n')
        Path(folder, "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\n{setting}\n"
        )
        command = ["pgbouncer", "--quiet", "ini"]
        with subprocess.Popen(command, cwd=folder, user=postgres.user) as pooler:
            try:
                wait_until(lambda: _answers(port))
                yield port
            finally:
                pooler.kill()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'omaha.sqlite'}"
    return request.getfixturevalue("postgres").new_database()
