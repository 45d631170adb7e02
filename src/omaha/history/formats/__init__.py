"""What callers need to know of the formats that we write, without loading their code."""

from collections import Counter
from typing import Literal

Format = Literal["phh", "pokerstars"]

SUFFIXES: dict[Format, str] = {"phh": ".phhs", "pokerstars": ".txt"}


class SectionNames:
    """Names for the hands of one PHH file, since TOML forbids two tables of one name."""

    def __init__(self) -> None:
        self._uses = Counter[str]()

    def claim(self, name: str) -> str:
        section = name
        while self._uses[section]:
            self._uses[name] += 1
            section = f"{name}-{self._uses[name]}"
        self._uses[section] = 1
        return section
