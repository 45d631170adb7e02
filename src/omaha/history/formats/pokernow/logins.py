"""A guest who logs in gets another id, even in the middle of a hand, and is the same player."""

import re

LOGIN = re.compile(r'The player ".*" changed the ID from (\S+) to (\S+) because [^"]*')

_ID = re.compile(r'(?<= @ )[^\s"]++(?=")')


class Logins:
    def __init__(self) -> None:
        self._later: dict[str, str] = {}

    def __bool__(self) -> bool:
        return bool(self._later)

    def notice(self, entry: str) -> None:
        if "changed the ID" in entry and (login := LOGIN.fullmatch(entry)):
            old, new = self._last(login[1]), self._last(login[2])
            if old != new:
                self._later[old] = new

    def with_last_ids(self, entry: str) -> str:
        return _ID.sub(lambda found: self._last(found[0]), entry)

    def _last(self, player_id: str) -> str:
        passed = []
        while player_id in self._later:
            passed.append(player_id)
            player_id = self._later[player_id]
        self._later.update(dict.fromkeys(passed, player_id))  # a long chain is walked only once
        return player_id
