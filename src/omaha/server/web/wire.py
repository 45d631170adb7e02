"""A short way between a table and a socket.

Through ASGI, each message wakes a task and passes eight calls, which is a fifth of all that a move
costs. The usual message needs none of that. Uvicorn still does everything else: the handshake,
parsing, pings, closing, and waiting for a socket that is full.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

from omaha.server.live.viewer import WriteNow

_EXTENSION = "omaha.wire"
_WHOLE_TEXT = 0x81  # a frame's first byte, by RFC 6455, section 5.2


class Wire(WebSocketsSansIOProtocol):
    """For a server without compression, whose frames are a header and the text itself."""

    hear: Callable[[str], None] | None = None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = {"wire": self}

    def handle_text(self, event: Frame) -> None:
        data = bytes(event.data)
        # A message must not overtake one that went the long way.
        if self.hear and event.fin and data.isascii() and self.queue.empty():
            self.hear(data.decode())
        else:
            super().handle_text(event)

    def write_now(self, data: bytes) -> bool:
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(text_frame(data))
        return True


@contextmanager
def short_way(socket: WebSocket, hear: Callable[[str], None]) -> Iterator[WriteNow]:
    """While this lasts, most messages go to `hear`. The rest must still be read from `socket`."""
    wire: Wire = socket.scope["extensions"].pop(_EXTENSION)["wire"]  # or it is a cycle
    wire.hear = hear
    try:
        yield wire.write_now
    finally:
        wire.hear = None


def text_frame(data: bytes) -> bytes:
    size = len(data)
    if size < 126:
        return bytes((_WHOLE_TEXT, size)) + data
    mark, width = (126, 2) if size < 1 << 16 else (127, 8)
    return bytes((_WHOLE_TEXT, mark)) + size.to_bytes(width) + data
