"""Cuts a room's text into its hands."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from omaha.history.formats import TOURNAMENT_SUMMARY
from omaha.history.formats.limits import LONGEST_MOVE, MOST_LINES
from omaha.history.formats.text import FileLine
from omaha.history.formats.transcript.grammar import CHAT, SUMMARY, SUMMARY_LINES, TABLE
from omaha.history.formats.unread import PLAY

_BATCH_LINES = 1_000
_STAKES_OR_DATE = re.compile(r"\d/")


def batches(lines: Iterable[FileLine], start: re.Pattern[str]) -> Iterator[list[list[FileLine]]]:
    """A few dozen hands at a time. `start` matches the beginning of a hand's first line."""
    batch, size = [], 0
    for hand in _hands(lines, start):
        batch.append(hand)
        if (size := size + len(hand)) >= _BATCH_LINES:
            yield batch
            batch, size = [], 0
    yield batch


def _hands(lines: Iterable[FileLine], start: re.Pattern[str]) -> Iterator[list[FileLine]]:
    """The lines of each hand, without blank ones; and of whatever else stands between hands."""
    hand: list[FileLine] = []
    in_summary, last = False, -1
    for number, line in lines:
        if not (text := line.strip()):
            continue
        if len(text) > LONGEST_MOVE:
            if not start.match(text := text[:LONGEST_MOVE]):
                continue  # but hands that have lost their line breaks are reported
        elif not text.isascii():  # so that a name's accents are spelled alike on every line
            text = unicodedata.normalize("NFC", text)
        if ("#" in text and start.match(text) and _is_header(text, number > last + 1)) or (
            in_summary and not text.startswith(SUMMARY_LINES) and _begins_other_text(text)
        ):
            if hand:
                yield hand
            hand, in_summary = [], False
        elif text == SUMMARY:
            in_summary = True
        if len(hand) <= MOST_LINES:
            hand.append((number, text))
        last = number
    if hand:
        yield hand


def _is_header(text: str, after_blank: bool) -> bool:
    """Whether a line that starts like a hand's first is no name and no chat."""
    return not CHAT.search(text) and (after_blank or bool(_STAKES_OR_DATE.search(text)))


def _begins_other_text(text: str) -> bool:
    """A hand that has lost its first line or is from an unknown room, or a tournament's results."""
    return bool(TABLE.fullmatch(text) or PLAY.match(text) or re.match(TOURNAMENT_SUMMARY, text))
