"""Reports each hand of a room that we do not read, by the room's name where that is known."""

import re
from collections.abc import Iterable, Iterator

from omaha.errors import Refused
from omaha.history.excerpts import excerpt
from omaha.history.formats.limits import LONGEST_MOVE
from omaha.history.formats.text import FileLine
from omaha.history.formats.unread import FIRST_LINES, PLAY
from omaha.history.hand_history import Failed

_ROOMS = {room: re.compile(first_line) for room, first_line in FIRST_LINES.items()}


def read(lines: Iterable[FileLine]) -> Iterator[Failed]:
    """Where no first line tells hands apart, they are reported once, at the first line of play.

    One such line alone may be someone's title, so it takes two.
    """
    named, play = False, list[FileLine]()
    for number, line in lines:
        text = line[:LONGEST_MOVE].strip()
        if failed := from_known_room((number, text)):
            named = True
            yield failed
        elif not named and len(play) < 2 and PLAY.match(text):
            play.append((number, text))
            if len(play) == 2:
                yield Failed("?", Refused("history_unknown_room"), *play[0])


def from_known_room(first: FileLine) -> Failed | None:
    for room, first_line in _ROOMS.items():
        if found := first_line.match(first[1]):
            number = excerpt(next(filter(None, found.groups()), "?"))
            return Failed(number, Refused("history_unread_room", room=room), first[0])
    return None
