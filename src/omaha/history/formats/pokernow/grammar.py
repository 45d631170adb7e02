"""Tells what the rows of a Poker Now log say."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from omaha.history.formats.limits import MOST_LINES
from omaha.history.formats.pokernow.rows import Row

BEGINNING = "-- starting hand #"
# A game's name is only words, or a damaged row would pass for a hand of another game.
_GAME = r"(?!dead button)\w(?:[\w'’/+&]|[ -](?=\w)|\s++(?=\w)| \((?!dead button)[\w ]++\))*+"
START = re.compile(
    rf"{BEGINNING}(?P<number>\d++)\s*+(?:\(id: [^)]*\))?\s*+(?P<game>\({_GAME}\)|{_GAME}|)\s*+"
    r'(?:(?:\(dealer: "(?P<dealer>.*)"\)|\(dead button\))(?:\s*--)?|--)'
)
NUMBER = re.compile(rf"{BEGINNING}(\d+)")
END = re.compile(r"-- ending hand #(\d+) --")
STACKS = re.compile(r"Players? stacks: ")
SEAT = re.compile(r'#(\d{1,2}) "(.+?)" \(([^()"]*\d[^()"]*)\)(?: \| (?=#\d)|$)')
OWN_CARDS = re.compile(r"Your hand is (.*)")
BIG_BLIND_SETTING = re.compile(r"The game's big blind was changed from .* to (.*?)\.?")
STREET = re.compile(r"(?:flop|turn|river)(?: \(second (run|board)\))?: (.*)", re.IGNORECASE)
RETURN = re.compile(r'Uncalled bet of (.*?) returned to "(.*)"')
UNREAD = re.compile(r"(?:Uncalled|Rake|Jackpot|Insurance|Flop|Turn|River)\b.*\d")

_AMOUNT = r"[^\s\d]{0,4} ?\d[^a-z(]*?"
_END = r"(?: and go all in)?(?: +\((?!bomb)[A-Za-z ]*\))?"
_BY_PLAYER = {
    "fold": rf"folds{_END}",
    "check": rf"checks{_END}",
    "call": rf"calls ({_AMOUNT}){_END}",
    "raise": rf"(?:bets|raises to) ({_AMOUNT}){_END}",
    "post": rf"posts an? ((?:miss(?:ing|ed) )?(?:small|big) blind|straddle|ante) of ({_AMOUNT})"
    rf"{_END}",
    "show": r"shows an? (.*?)\.?",
    "collect": rf"collected ({_AMOUNT}) from pot(?: .*)?",
    "bomb_pot": rf"(?:posts a bet of|bets|calls) ({_AMOUNT}){_END} \(bomb pot bet\){_END}",
    "bounty": rf'paid ({_AMOUNT}) for the [^"]*bounty to "(.*)"',
    "bounties": rf'collected ({_AMOUNT}) from the [^"]*bounty',
    # Whatever else has an amount in it may move chips, and must not be passed over.
    "unknown": r'(?:folds|checks|calls|bets|raises|posts)\b[^"]*|collected .* from pot.*'
    r'|(?!say|said|.*\b(?:seconds|time bank))[^"]*\d.*',
}
_PHRASES = [(kind, re.compile(pattern)) for kind, pattern in _BY_PLAYER.items()]
_STRANGER = re.compile(r'"(.*)" (?=[^"]*$)')


def hands(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """The rows from each hand's start to the next one's, and those before the first."""
    hand: list[Row] = []
    under_way, copies = False, 1
    for row in _each_once(rows):
        starts = row.entry.startswith(BEGINNING)
        stacks = bool(STACKS.match(row.entry))
        if starts and hand and row.at and (row.at, row.entry) == (hand[0].at, hand[0].entry):
            copies += 1
        # Stacks in the midst of another hand begin one that has lost its start.
        elif hand and (starts or (stacks and under_way and copies == 1)):
            yield _one_of(copies, hand)
            hand, under_way, copies = [], False, 1
        if len(hand) <= MOST_LINES:
            hand.append(row)
        under_way = under_way or stacks or bool(END.match(row.entry))
    if hand:
        yield _one_of(copies, hand)


def _one_of(copies: int, rows: list[Row]) -> list[Row]:
    """Where the counter was rounded, only a hand's start tells how many downloads have it."""
    if copies == 1:
        return rows
    left, once = Counter((row.at, row.entry) for row in rows), []
    for row in rows:
        if left[row.at, row.entry] > 0:
            left[row.at, row.entry] -= copies
            once.append(row)
    return once


def _each_once(rows: Iterable[Row]) -> Iterator[Row]:
    """Two downloads of one game may be joined, and their rows are then known by the counter.

    A counter that different rows share was rounded. Rows that are alike may then both be real, as
    when one player wins two equal pots.
    """
    for order, sharing in groupby(rows, attrgetter("order")):
        yield (first := next(sharing))
        copies = []
        for row in sharing:  # noqa: B031 (each use goes on where the last stopped)
            copies.append(row)
            if not order or (row.at, row.entry) != (first.at, first.entry):
                yield from copies
                yield from sharing  # noqa: B031


def seated(rows: Sequence[Row]) -> tuple[Row, list[tuple[str, str, str]]]:
    """The row of stacks, and each seat's number, name and stack."""
    row = next((row for row in rows if STACKS.match(row.entry)), None)
    return (row, SEAT.findall(row.entry)) if row else (rows[0], [])


def move(entry: str, longest_first: Sequence[str]) -> tuple[str, ...]:
    """The kind of move, who made it and its parts; nothing if the row is no player's move."""
    if not entry.startswith('"'):
        return ()
    speakers = [name for name in longest_first if entry.startswith(f'"{name}" ')]
    if not speakers and (stranger := _STRANGER.match(entry)):
        speakers = [stranger[1]]
    for name in speakers:
        for kind, phrase in _PHRASES:
            if found := phrase.fullmatch(entry, len(name) + 3):
                return (kind, name, *found.groups())
    return ()
