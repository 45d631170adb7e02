"""A game's review, as it runs in worker processes on hands as they are stored."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from omaha.errors import Refused
from omaha.history import HandHistory
from omaha.review.decisions import Marks, mark_hands
from omaha.review.figures import Count
from omaha.store.library.packing import unpack

Packed = Sequence[tuple[int, bytes]]


def count_in(count: Count, hands: Packed) -> tuple[Count, int]:
    """The count with these hands in it, and how many of them could not be read."""
    readable = list(_readable(hands))
    count.add(readable)
    return count, len(hands) - len(readable)


def look_again(hands: Packed) -> Marks:
    return mark_hands(_readable(hands))


def _readable(hands: Packed) -> Iterator[tuple[int, HandHistory]]:
    for key, body in hands:
        with suppress(Refused):
            yield key, unpack(body)
