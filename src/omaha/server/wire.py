"""A short way from a table to a socket.

Through ASGI, each message wakes a task and passes eight calls, which is a fifth of all that a move
costs. A socket with room in its buffer needs none of that. Uvicorn still does everything else: the
handshake, reading, pings, closing, and waiting for a socket that is full.
"""

from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

WriteNow = Callable[[bytes], bool]
"""Writes a message, or returns False if that would mean waiting."""

_EXTENSION = "omaha.write_now"
_WHOLE_TEXT = 0x81  # a frame's first byte, by RFC 6455, section 5.2


class Wire(WebSocketsSansIOProtocol):
    """For a server without compression, whose frames are a header and the text itself."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = {"write": self._write_now}

    def _write_now(self, data: bytes) -> bool:
        if self.conn.state is not OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(text_frame(data))
        return True


def write_now(socket: WebSocket) -> WriteNow:
    write: WriteNow = socket.scope["extensions"].pop(_EXTENSION)["write"]  # or it is a cycle
    return write


def text_frame(data: bytes) -> bytes:
    size = len(data)
    if size < 126:
        return bytes((_WHOLE_TEXT, size)) + data
    mark, width = (126, 2) if size < 1 << 16 else (127, 8)
    return bytes((_WHOLE_TEXT, mark)) + size.to_bytes(width) + data
