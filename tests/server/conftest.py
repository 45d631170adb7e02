import pytest

from tests.support.server import NO_LIMITS, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that leave it as they found it."""
    with Server(tmp_path_factory.mktemp("server"), *NO_LIMITS) as running:
        yield running
        assert running.log == ""
