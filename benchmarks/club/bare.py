"""The peer: a Starlette app that sends one fixed text to a room, for each message from it.

It runs on the same web server and settings as ours. Its arguments are a port and the text's size.
"""

import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket


def make_app(text: str) -> Starlette:
    rooms: dict[str, list[WebSocket]] = defaultdict(list)

    async def attend(socket: WebSocket) -> None:
        room = rooms[socket.path_params["room"]]
        await socket.accept()
        room.append(socket)
        async for _ in socket.iter_text():
            for member in room:
                await member.send_text(text)

    return Starlette(routes=[WebSocketRoute("/{room}", attend)])


if __name__ == "__main__":
    port, size = map(int, sys.argv[1:])
    app = make_app("x" * size)
    uvicorn.run(app, port=port, log_level="critical", ws_per_message_deflate=False, backlog=4096)
