"""The peer: an earlier commit of our own, checked out and installed in a temporary folder."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.support.server import NO_LIMITS, Server

COMMIT = "9fa102c"

_ROOT = Path(__file__).parents[2]
_ITS_LIMITS = (
    "messages-per-second",
    "requests-per-second",
    "connections-per-address",
    "tables-per-visitor",
    "new-tables-per-hour",
)

NewServer = Callable[..., Server]
"""Takes a folder and `db`."""


def today(folder: str, db: str | None) -> Server:
    return Server(folder, *NO_LIMITS, db=db)


@contextmanager
def earlier() -> Iterator[NewServer]:
    """It gets the libraries that it pinned, since it reaches inside one of them."""
    with tempfile.TemporaryDirectory() as checkout:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=_ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(checkout, filter="data")
        python = Path(checkout, ".venv", "bin", "python")
        run = partial(subprocess.run, cwd=checkout, check=True)
        run(["uv", "venv", "--quiet", "--python", sys.executable])
        wanted = ["-r", "pyproject.toml", "--extra", "postgres", "-c", "requirements-dev.txt"]
        run(["uv", "pip", "install", "--quiet", "--python", python, *wanted])

        def new_server(folder: str, db: str | None) -> Server:
            limits = [f"--limit={name}=1000000" for name in _ITS_LIMITS]
            env = {"PYTHONPATH": str(Path(checkout, "src"))}
            return Server(folder, *limits, db=db, env=env, command=(python, "-m", "omaha"))

        yield new_server
