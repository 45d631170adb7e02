"""The parts that run in worker processes, on hands as they are stored."""

from collections.abc import Sequence

from omaha.history.packing import unpack
from omaha.review.decisions import SecondLook, second_looks
from omaha.review.figures import Count

Packed = Sequence[tuple[int, bytes]]


def count_in(count: Count, hands: Packed) -> Count:
    count.add((key, unpack(body)) for key, body in hands)
    return count


def look_again(hands: Packed) -> list[SecondLook]:
    return second_looks((key, unpack(body)) for key, body in hands)
