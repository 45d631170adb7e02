import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis also draws the constants of whichever of our modules are imported, so even a seeded
# test's examples would depend on the tests that ran before it. No setting turns that off.
assert hasattr(providers, "is_local_module_file")
providers.is_local_module_file = lambda path: False

# A shell's background job ignores Ctrl-C, and so would every command that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)

pytest_plugins = ["tests.support.postgres"]

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def no_unexpected_server_errors():
    """A fault that a server survives shows only in its log, so every test reads that."""
    yield
    errors = [line for server in list(Server.watched) for line in server.unexpected_errors()]
    if errors:
        pytest.fail("\n".join(["A server logged errors:", *errors[:5]]), pytrace=False)


def pytest_make_parametrize_id(val, argname):
    """An archive's bytes hold the time, and workers that start a second apart must agree on ids."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(scope="session")
def real_hands():
    """The folder of hands from other rooms, which are not ours to ship."""
    folder = ROOT.parent / "shared" / "hands"
    if not folder.is_dir():
        pytest.skip("the real hands are not in ../shared/hands")
    return folder


@pytest.fixture(scope="session")
def omaha():
    """Run the real command, and return the finished process."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "omaha", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return run
