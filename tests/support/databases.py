"""Fixtures for tests that run against a server on each of the two databases."""

import pytest

from tests.support.player import Player
from tests.support.server import NO_LIMITS, Server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    on_postgres = request.param == "postgresql"
    db = request.getfixturevalue("postgres").new_database() if on_postgres else None
    folder = tmp_path_factory.mktemp("library")
    (folder / "tmp").mkdir()
    with Server(folder, *NO_LIMITS, db=db, env={"TMPDIR": str(folder / "tmp")}) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def me(server):
    with Player(server).http() as http:
        yield http


@pytest.fixture
def stranger(server):
    with Player(server).http() as http:
        yield http
