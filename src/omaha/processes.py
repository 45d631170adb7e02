"""What the server, the arena and the sampler all need to run workers."""

import os
import threading
from collections.abc import Callable


def cores() -> int:
    """How many this process may use, which can be fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def when_parent_dies(react: Callable[[], object]) -> None:
    """Watch the pipe from the parent, which closes however the parent ends."""
    from multiprocessing import parent_process  # here, or every command would wait for it

    parent = parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        react()

    threading.Thread(target=watch, daemon=True).start()
