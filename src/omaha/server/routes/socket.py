"""A table's socket. What travels on it is in `omaha.server.messages`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from omaha.errors import Refused
from omaha.server.guard import client_address
from omaha.server.hall import Hall
from omaha.server.http import as_text, encode, language, problem, table_id, who
from omaha.server.messages import Rejection, Storage
from omaha.server.relay import Place
from omaha.server.services import services
from omaha.server.viewer import Goodbye, Viewer
from omaha.server.wire import short_way
from omaha.store.database import Away

_JOIN_SECONDS = 15
_RETRY_SECONDS = 0.3


async def table_socket(socket: WebSocket) -> None:
    hall = services(socket).hall
    viewer = Viewer(who(socket), language(socket), hall.limits)
    with suppress(WebSocketDisconnect, OSError):
        # A browser cannot read why a handshake failed, so refusals come on the open socket.
        await socket.accept()
        try:
            with hall.admit(client_address(socket)):
                goodbye = await _attend(socket, hall, viewer)
        except Refused as refusal:
            await socket.send_text(as_text(Rejection(None, problem(refusal, viewer.lang))))
            goodbye = Goodbye.LATER if refusal.code == "busy" else Goodbye.REFUSED
        with suppress(RuntimeError):  # closed already
            async with asyncio.timeout(1):  # `wait_for` would leave the socket in a cycle
                await socket.close(goodbye)


async def _attend(socket: WebSocket, hall: Hall, viewer: Viewer) -> Goodbye:
    place = await _join(socket, hall, viewer)
    if place is None:
        return Goodbye.LATER
    hear = partial(place.hear, viewer)
    listening = asyncio.create_task(_listen(socket, hear, viewer))
    try:
        with short_way(socket, hear) as write_now:
            return await viewer.deliver(lambda data: socket.send_text(data.decode()), write_now)
    except RuntimeError:  # Uvicorn has closed the socket, for want of a pong
        return Goodbye.DONE
    finally:
        listening.cancel()
        hall.leave(place, viewer)


async def _join(socket: WebSocket, hall: Hall, viewer: Viewer) -> Place | None:
    told = False
    with suppress(TimeoutError):
        async with asyncio.timeout(_JOIN_SECONDS):
            while True:
                try:
                    place = await hall.join(table_id(socket), viewer)
                except Away:
                    if not told:
                        await socket.send_text(as_text(Storage(away=True)))
                    told = True
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                if told and not hall.away:
                    viewer.send(encode(Storage(away=False)))
                return place
    return None


async def _listen(socket: WebSocket, hear: Callable[[str], None], viewer: Viewer) -> None:
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            hear(message.get("text") or "")
    finally:
        viewer.close(Goodbye.DONE)


routes = [WebSocketRoute("/api/tables/{table}/socket", table_socket)]
WIRE = ()
