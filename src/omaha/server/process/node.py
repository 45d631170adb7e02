"""One server process, from its start to the hand-over of its tables."""

import asyncio
import gc
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, closing
from secrets import token_hex

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from omaha.server.cluster.membership import join_cluster
from omaha.server.live.messages import TunnelEnded
from omaha.server.live.registry import TableRegistry
from omaha.server.live.warming import warm_texts
from omaha.server.runtime.addresses import listen
from omaha.server.runtime.config import Config
from omaha.server.runtime.metrics import serve_metrics
from omaha.server.runtime.resources import Resources
from omaha.server.runtime.workers import Workers
from omaha.server.tunnel.cloudflared import Tunnel
from omaha.server.web.app import make_app
from omaha.server.web.services import Services
from omaha.store.database import open_database
from omaha.store.engines import name_of, parse_address
from omaha.store.leases import ClusterNode

_HEADER_BYTES = 64 * 1024
# Longer than a proxy keeps an idle connection (cloudflared 90 s, Caddy 120 s), or it would send a
# request down one that we are closing, and the player would get a 502.
_KEEP_ALIVE_SECONDS = 130
_WARM_AFTER_SECONDS = 2  # the first page comes first

log = logging.getLogger(__name__)

OnReady = Callable[[str | None], None]
"""Takes the database's name if it was just made."""


class _SocketProtocol(WebSocketsSansIOProtocol):
    """Frees a closed socket at once.

    The library's connection and its parser, a generator, refer to each other. That cycle of 6 kB
    would stay until a full garbage collection, which a server makes rare.
    """

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()


class _WebServer(uvicorn.Server):
    def __init__(self, services: Services) -> None:
        config = services.config
        super().__init__(
            uvicorn.Config(
                make_app(services),
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                backlog=4096,
                proxy_headers=bool(config.trusted_proxies),
                forwarded_allow_ips=list(config.trusted_proxies),
                http="h11",  # the faster httptools takes a header of any size
                h11_max_incomplete_event_size=_HEADER_BYTES,
                ws=_SocketProtocol,
                # Up to this size, a message that is too long is refused in words.
                ws_max_size=16 * config.limits.message_bytes,
                ws_per_message_deflate=False,  # it would cost each viewer's memory and time
                timeout_keep_alive=_KEEP_ALIVE_SECONDS,
                timeout_graceful_shutdown=2,
            )
        )
        self.duties = AsyncExitStack()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Hand over before the sockets close, so that pages reconnect to tables that are free.
        for server in self.servers:
            server.close()
        await self.duties.aclose()
        await super().shutdown(sockets)


def run_node(
    config: Config,
    listener: socket.socket,
    on_ready: OnReady,
    tunnel: Tunnel | None = None,
    on_tunnel_change: Callable[[bool], None] = lambda _: None,
) -> None:
    with open_database(parse_address(config.db)) as db, closing(Workers()) as workers:
        relay_port = (
            listen(config.node_host, config.node_port, "--node-port") if db.shared else None
        )
        node = ClusterNode(
            token_hex(8), config.node_host, relay_port.getsockname()[1] if relay_port else 0
        )
        registry = TableRegistry(node, Resources(config, db, workers))
        services = Services(config, db, workers, registry, tunnel)
        server = _WebServer(services)
        for stop in (signal.SIGINT, signal.SIGTERM):
            # Uvicorn raises the signal again once it has stopped, and we have more to close.
            signal.signal(stop, lambda *_: setattr(server, "should_exit", True))

        async def watch(tunnel: Tunnel) -> None:
            async for is_up in _changes_of(tunnel):
                if server.should_exit:  # Ctrl+C reaches the tunnel too
                    return
                on_tunnel_change(is_up)
                if is_up:
                    log.warning("tunnel_back")
                else:
                    log.error("tunnel_ended")
                    for table in registry.tables.values():
                        table.tell(TunnelEnded())

        async def run() -> None:
            async with server.duties as duties:
                gc.freeze()  # every table waits during a collection, so leave out what will stay
                if config.metrics_port:
                    duties.enter_context(serve_metrics(config.metrics_host, config.metrics_port))
                if relay_port:
                    await duties.enter_async_context(join_cluster(registry, relay_port))
                duties.push_async_callback(registry.close)
                duties.callback(asyncio.create_task(registry.evictor.run()).cancel)
                duties.callback(asyncio.create_task(registry.courier.run()).cancel)
                duties.callback(asyncio.create_task(services.librarian.run()).cancel)
                if tunnel:
                    duties.callback(asyncio.create_task(watch(tunnel)).cancel)
                log.info("node_started", extra={"node": node.id, "port": config.port})
                on_ready(name_of(db.url) if db.is_new else None)
                loop = asyncio.get_running_loop()
                warm = loop.call_later(_WARM_AFTER_SECONDS, loop.run_in_executor, None, warm_texts)
                duties.callback(warm.cancel)
                await server.serve([listener])

        with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
            runner.run(run())
        log.info("node_stopped", extra={"node": node.id})


async def _changes_of(tunnel: Tunnel) -> AsyncIterator[bool]:
    """Whether the tunnel is up, each time that changes."""
    loop, changed, was_up = asyncio.get_running_loop(), asyncio.Event(), True
    tunnel.on_change = lambda: loop.is_closed() or loop.call_soon_threadsafe(changed.set)
    while True:
        if tunnel.is_up != was_up:
            was_up = not was_up
            yield was_up
        await changed.wait()
        changed.clear()
