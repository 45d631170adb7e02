"""The full big blind, which a hand's own rows do not always give.

A blind may be all-in for less, or lost to the ante, and a bomb pot has none.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from omaha.errors import Refused
from omaha.history.amounts import CENTS, read_amount
from omaha.history.formats.pokernow import grammar
from omaha.history.formats.pokernow.rows import Row
from omaha.history.formats.record import Posting

_BIG_BLIND = re.compile(r'"(.*)" posts a big blind of ([^a-z]*)')


class Bet(NamedTuple):
    kind: str  # "call" or "raise"
    amount: int
    all_in: bool


def last_big_blind(rows: list[Row], before: str) -> str:
    """The last full big blind that was set or posted."""
    for row in reversed(rows):
        if "big blind" not in row.entry:
            continue
        if setting := grammar.BIG_BLIND_SETTING.fullmatch(row.entry):
            return setting[1]
        post = _BIG_BLIND.fullmatch(row.entry)
        if post and (post[2] == before or _has_chips_after_posts(rows, post[1])):
            return post[2]
    return before


def likely_big_blinds(postings: Sequence[Posting], bets: Sequence[Bet]) -> list[int]:
    """What the big blind may be in the first hands of a log, the likeliest first.

    A call gives it away. Otherwise it is a usual multiple of the small blind, no less than any
    all-in call, and small enough for the first raise: 10 and an all-in call of 22 leave 25 or 30.
    """
    amounts = {posting.kind: posting.amount for posting in postings}
    if not amounts.keys() & {"small_blind", "big_blind"}:
        most = max(posting.amount for posting in postings)
        return [min([most, *(bet.amount for bet in bets if not bet.all_in)])]
    small, least = amounts.get("small_blind", 0), amounts.get("big_blind", 0)
    usual = [2 * small, 5 * small // 2, 3 * small, small]
    for kind, amount, all_in in () if "straddle" in amounts else bets:
        if kind == "raise":
            most = amount - 1 if all_in else amount // 2
            return [*(blind for blind in usual if least <= blind <= most), most]
        if not all_in:
            return [amount]
        least = max(least, amount)
    return [*(blind for blind in usual if blind >= least), least]


def _has_chips_after_posts(rows: list[Row], name: str) -> bool:
    """The room does not always say that a blind is all-in."""
    stacks = [stack for _, seated, stack in grammar.seated(rows)[1] if seated == name]
    moves = (grammar.move(row.entry, [name]) for row in rows)
    posts = [move[-1] for move in moves if move[:2] == ("post", name)]
    try:
        left = sum(read_amount(stack, CENTS) for stack in stacks)
        return left > sum(read_amount(post, CENTS) for post in posts)
    except Refused:
        return False
