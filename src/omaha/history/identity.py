"""What makes a hand the same hand when it comes again.

A hand's key is worked out from all that its file told of it. Keeping and exporting lose some of
that (folded cards, the name of its section, the spelling of names), so the key then goes with it.
"""

from datetime import time
from hashlib import blake2b

from msgspec import json

from omaha.history.hand_history import KEY_DIGITS, NO_TABLE, HandHistory, course

_LEAST_KEY = 10 ** (KEY_DIGITS - 1)


def key_of(record: HandHistory) -> str:
    """Digits, so that it can be the hand's number in PokerStars text."""
    if record.key:
        return record.key
    at = record.at.replace(microsecond=0) if record.at else None
    # Two hands can run alike, so the time tells them apart, or else the number that they bear.
    timed = at and at.time() != time()
    label = None if timed else (record.id, record.table or NO_TABLE)
    holes = record.holes if record.hero is None else [record.holes[record.hero]]
    told = (at and at.timestamp(), label, record.names, list(map(sorted, holes)), course(record))
    return str(_LEAST_KEY + int.from_bytes(_digest(told)) % (9 * _LEAST_KEY))


def fingerprint(record: HandHistory) -> bytes:
    """A key that a file claims counts only together with what happened in the hand."""
    return _digest((key_of(record), course(record)))


def _digest(value: object) -> bytes:
    return blake2b(json.encode(value), digest_size=16).digest()
