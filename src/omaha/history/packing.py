"""A record as it is stored: its setup and events, from which the engine rebuilds the rest."""

import zlib
from typing import Any

from msgspec import Struct, convert, msgpack
from msgspec.structs import asdict

from omaha.history.hand_history import HandHistory
from omaha.rules import Event, Setup, retold

_VERSION = 1


class _Packed(Struct, array_like=True):
    version: int
    setup: Setup
    events: tuple[Event, ...]
    rest: dict[str, Any]  # by field name, so that a later version can add fields


def pack(record: HandHistory) -> bytes:
    rest = asdict(record)
    hand = rest.pop("hand")
    rest |= {"to_act": hand.to_act, "over": hand.over}
    return zlib.compress(msgpack.encode(_Packed(_VERSION, hand.setup, hand.events, rest)))


def unpack(body: bytes) -> HandHistory:
    packed = msgpack.decode(zlib.decompress(body), type=_Packed)
    rest = packed.rest
    hand = retold(packed.setup, packed.events, rest.pop("to_act"), rest.pop("over"))
    return convert(rest | {"hand": hand}, HandHistory)
