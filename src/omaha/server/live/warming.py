"""Loading ahead of time what a player would otherwise wait for."""

from omaha.i18n import LANGUAGES, preload
from omaha.server.runtime.workers import Workers
from omaha.table.names import look_alike
from omaha.table.state import Table
from omaha.table.views import questions


def warm_workers(workers: Workers, table: Table) -> None:
    """Start the processes behind the table's first bot move and first advice."""
    if any(member.bot for member in table.seated()):
        workers.warm("bots", questions.__name__)
    if table.settings.coach != "off":
        workers.warm("coach", questions.__name__, "omaha.bots.strategy.analysis")


def warm_texts() -> None:
    """Read what the first refusal and the first new name need, which would stall every table."""
    look_alike("a", "b")
    for lang in LANGUAGES:
        preload(lang, "error-")
