"""Running a server until it is told to stop."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import closing

import uvicorn
from msgspec.structs import replace

from omaha.server.addresses import listen
from omaha.server.app import make_app
from omaha.server.config import Config
from omaha.server.logs import start_logging
from omaha.server.services import Services
from omaha.server.workers import Workers
from omaha.store.database import open_database
from omaha.store.engines import parse_address


def serve(config: Config, on_ready: Callable[[Config], None]) -> None:
    start_logging(config.log_level)
    url = parse_address(config.db)
    with listen(config.host, config.port) as listener, open_database(url) as db:
        config = replace(config, port=listener.getsockname()[1])
        with closing(Workers()) as workers:
            server = _web_server(Services(config, db, workers))
            on_ready(config)
            with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
                runner.run(_run(server, listener))


async def _run(server: uvicorn.Server, listener: socket.socket) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        # Uvicorn raises the signal again once it has stopped, and we have more to close.
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    await server.serve([listener])


def _web_server(services: Services) -> uvicorn.Server:
    config = services.config
    return uvicorn.Server(
        uvicorn.Config(
            make_app(services),
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=4096,
            proxy_headers=bool(config.trusted_proxies),
            forwarded_allow_ips=list(config.trusted_proxies),
            ws_max_size=config.limits.message_bytes,
            ws_per_message_deflate=False,  # it would cost each viewer's memory and time
            timeout_graceful_shutdown=2,
        )
    )
