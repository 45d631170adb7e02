"""What became of the hands of an imported file, as it is stored."""

from collections import Counter

from msgspec import Struct, field

from omaha.errors import Refused
from omaha.history.excerpts import excerpt

MOST_LISTED = 100  # faults, players, and names of other games


class ImportFault(Struct, frozen=True, forbid_unknown_fields=True):
    """A refusal, to be worded for whoever reads the report."""

    code: str
    details: dict[str, str | int] = {}
    hand: str = ""
    line: int = 0
    text: str = ""

    @classmethod
    def of(cls, refusal: Refused, hand: str = "", line: int = 0, text: str = "") -> "ImportFault":
        details = {k: v if isinstance(v, int) else str(v) for k, v in refusal.details.items()}
        return cls(refusal.code, details, excerpt(hand), line, excerpt(text))

    @property
    def refusal(self) -> Refused:
        return Refused(self.code, **self.details)


class Report(Struct, forbid_unknown_fields=True):
    progress: float = 0
    doubled: int = 0
    skipped: dict[str, int] = field(default_factory=dict)
    failed: int = 0
    faults: list[ImportFault] = field(default_factory=list)
    players: dict[str, int] = field(default_factory=dict)  # the most frequent, and their hands
    stopped_by: ImportFault | None = None

    def add(self, later: "Report") -> None:
        self.progress = later.progress
        self.doubled += later.doubled
        self.failed += later.failed
        self.faults += later.faults[: MOST_LISTED - len(self.faults)]
        players = Counter(self.players) + Counter(later.players)
        self.players = dict(players.most_common(MOST_LISTED))
        for game, count in later.skipped.items():
            name = game if game in self.skipped or len(self.skipped) < MOST_LISTED else "…"
            self.skipped[name] = self.skipped.get(name, 0) + count
