"""How large a hand in a file may be. Each limit is far above any hand that was really played."""

from omaha.errors import Refused

MOST_LINES = 5_000
MOST_CHARACTERS = 200_000  # in a PHH hand, which may be all on one line
LONGEST_MOVE = 2_000  # a room's line; a longer one is not matched against any pattern
MOST_MOVES = 1_000  # each move copies the hand's events, so more would take quadratic time
MOST_KEY_PARTS = 32  # a TOML parser's time and memory are quadratic in the parts of a key
LONGEST_ID = 200


def require_short_id(hand_id: str) -> None:
    if len(hand_id) > LONGEST_ID:
        raise Refused("history_id_too_long", most=LONGEST_ID)


def require_few_moves(count: int) -> None:
    if count > MOST_MOVES:
        raise Refused("history_too_many_moves", most=MOST_MOVES)
