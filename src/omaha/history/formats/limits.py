"""How large a hand or an archive may be: far above any real hand, and a regular's year of them."""

from omaha.errors import Refused

MOST_LINES = 5_000
MOST_CHARACTERS = 200_000  # in PHH or Open Hand History, where a hand may be all on one line
LONGEST_MOVE = 2_000  # a room's line; a longer one is not matched against any pattern
MOST_MOVES = 1_000  # each move copies the hand's events, so more would take quadratic time
LONGEST_ID = 200

MOST_FILES = 50_000
MOST_NESTING = 3  # archives, one inside another
MOST_MEGABYTES = 1_000  # unpacked
# A gzip file, or an archive inside another, must be unpacked to be measured, which takes time.
MOST_MEASURED_MEGABYTES = 250


def require_short_id(hand_id: str) -> None:
    if len(hand_id) > LONGEST_ID:
        raise Refused("history_id_too_long", most=LONGEST_ID)


def require_few_lines(count: int) -> None:
    if count > MOST_LINES:
        raise Refused("history_hand_too_long", most=MOST_LINES)


def require_few_moves(count: int) -> None:
    if count > MOST_MOVES:
        raise Refused("history_too_many_moves", most=MOST_MOVES)
