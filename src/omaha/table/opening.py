"""A new table, from what its host asks for."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from omaha.bots import SeatedBot
from omaha.errors import Refused
from omaha.table.names import clean_name
from omaha.table.reducer import seating
from omaha.table.settings import Blinds, Coaching, HouseRules, Settings
from omaha.table.state import Table
from omaha.variants import Variant


class Choices(Struct, frozen=True, forbid_unknown_fields=True):
    """The `Settings` that a host asks for. No default is stored as such, so any can change."""

    seats: int = 6
    blinds: Blinds = Blinds()
    stack: int = 1000
    game: Variant = Variant.HIGH
    pot_limit: bool = False
    house: HouseRules = HouseRules()
    friends: bool = False
    tournament: bool = False
    hands_per_level: int = 10
    minutes_per_level: int = 0
    late_levels: int = 0
    reentries: int = 0
    watcher_chat: bool = False
    clock: int = 30
    bank: int = 30
    bot_level: SeatedBot = "regular"
    coach: Coaching | None = None  # by default: advice alone, facts with friends
    pace: float = 1.0

    def settings(self) -> Settings:
        coach = self.coach or ("facts" if self.friends else "advice")
        return Settings(**asdict(replace(self, coach=coach)))


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    settings: Choices = Choices()
    name: str = ""  # the host's; needed with friends
    bots: int | None = None  # by default: none with friends, else every other seat


def open_table(table_id: str, request: NewTable, player_id: str, at: float) -> Table:
    """Seat the host. Against bots alone, play starts as soon as the host arrives."""
    settings = request.settings.settings()
    settings.check()
    most, least = settings.seats - 1, 0 if settings.friends else 1
    bots = request.bots if request.bots is not None else 0 if settings.friends else most
    if not least <= bots <= most:
        raise Refused("setting_out_of_range", setting="bots", least=least, most=most)
    name = clean_name(request.name) if settings.friends or request.name else ""
    table = seating.enrol(Table(table_id, settings, at, at, host_gone=at), player_id, name)
    table = seating.take_seat(table, table.members[0], 0)
    for _ in range(bots):
        table = seating.seat_bot(table, seating.next_bot(table, settings.bot_level, None))
    return replace(table, started=not settings.friends)
