import asyncio
import json

import pytest
from websockets.frames import Frame, Opcode

from omaha.server.live.viewer import CloseCode, Viewer
from omaha.server.runtime.config import Limits
from omaha.server.web.wire import text_frame
from tests.support.player import friends


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 65_535, 65_536, 200_000])
def test_a_frame_is_what_the_library_would_write(size):
    data = b"x" * size
    assert text_frame(data) == Frame(Opcode.TEXT, data).serialize(mask=False)


def test_a_message_never_overtakes_one_that_had_to_wait():
    async def deliver():
        viewer, drained, written = Viewer("who", "en", Limits()), asyncio.Event(), []

        async def write(data):
            await drained.wait()
            written.append(("queued", data))

        def write_now(data):
            if data != b"finds it full":
                written.append(("at once", data))
            return data != b"finds it full"

        delivering = asyncio.create_task(viewer.deliver(write, write_now))
        for data in b"first", b"finds it full", b"meanwhile":
            await asyncio.sleep(0)
            viewer.send(data)
        drained.set()
        await asyncio.sleep(0)
        viewer.send(b"last")
        viewer.close(CloseCode.DONE)
        await delivering
        return written

    assert asyncio.run(deliver()) == [
        ("at once", b"first"),
        ("queued", b"finds it full"),
        ("queued", b"meanwhile"),
        ("at once", b"last"),
    ]


def test_messages_are_heard_in_order_whichever_way_each_takes(server):
    (ann,) = friends(server, "Ann", start=False)
    lines = [f"{word} {number}" for number in range(8) for word in ("hello", "مرحبا", "bye")]
    for text in lines:
        ann.socket.send(json.dumps({"command": {"type": "chat", "text": text}}, ensure_ascii=False))
    ann.wait(lambda: len(ann.rail["chat"]) == len(lines))
    assert [line["text"] for line in ann.rail["chat"]] == lines
