"""`omaha serve`: one node, or several on one port."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from omaha.errors import Refused
from omaha.server.live import own_bot
from omaha.server.process.node import run_node
from omaha.server.process.supervisor import supervise
from omaha.server.runtime.addresses import is_everywhere, listen
from omaha.server.runtime.config import Config
from omaha.server.runtime.logs import start_logging
from omaha.store.engines import is_sqlite, parse_address


def serve(config: Config, on_ready: Callable[[Config, str | None], None]) -> None:
    """`on_ready` gets the settings in force, and the database's name if it was just made."""
    start_logging(config.log_level)
    if config.workers > 1 and is_sqlite(parse_address(config.db)):
        raise Refused("workers_need_postgres", option="--db postgresql://...")
    if is_everywhere(config.node_host):
        raise Refused("bad_node_host", host=config.node_host)
    if config.bot:
        own_bot.load(config.bot)
    _allow_many_sockets()
    with listen(config.host, config.port) as listener:
        config = replace(config, port=listener.getsockname()[1])
        run = supervise if config.workers > 1 else run_node
        run(config, listener, partial(on_ready, config))


def _allow_many_sockets() -> None:
    """The usual limit on open files is 1,024 or fewer, and each page takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
