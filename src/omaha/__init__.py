"""No-limit Omaha: play a hand, rank hands, and work out the odds.

The names in `__all__` are the whole public Python interface. They are imported when first used,
so that `import omaha` costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from omaha.cards import names
    from omaha.errors import Refused
    from omaha.odds.calculator import equity
    from omaha.odds.many import evaluate_many
    from omaha.ranking import evaluate
    from omaha.rules import CALL, CHECK, FOLD, Move, SeatView, deal, raise_to

__all__ = [
    "CALL",
    "CHECK",
    "FOLD",
    "Move",
    "Refused",
    "SeatView",
    "deal",
    "equity",
    "evaluate",
    "evaluate_many",
    "names",
    "raise_to",
]

_HOMES = {
    "Refused": "errors",
    "names": "cards",
    "equity": "odds.calculator",
    "evaluate": "ranking",
    "evaluate_many": "odds.many",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'omaha' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"omaha.{_HOMES.get(name, 'rules')}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
