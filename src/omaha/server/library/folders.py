"""The temporary folders of imports.

Each is locked while its server lives, so a server that starts can tell which were left by one that
was killed.
"""

import asyncio
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from omaha.errors import Refused
from omaha.server.library.jobs import UPLOAD

_MOST_AT_ONCE = 8
_PREFIX = "omaha-import-"

_locks: dict[Path, FileLock] = {}


def make() -> Path:
    if len(_locks) >= _MOST_AT_ONCE:
        raise Refused("busy")
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
    _locks[folder] = _lock(folder)
    return folder


def discard(folder: Path) -> None:
    _locks.pop(folder).release()
    # Renamed first, so that a worker which is still writing cannot leave a file behind.
    with suppress(OSError):
        folder = folder.rename(folder.with_suffix(".over"))
    asyncio.get_running_loop().run_in_executor(None, shutil.rmtree, folder, True)


def sweep() -> None:
    # A folder with no upload yet may be about to be locked.
    for upload in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/{UPLOAD}"):
        with suppress(OSError):  # a lock that is held is one too
            _lock(upload.parent).release()
            shutil.rmtree(upload.parent)


def _lock(folder: Path) -> FileLock:
    lock = FileLock(folder / "lock")
    lock.acquire(blocking=False)
    return lock
