"""Finding a bot by its name."""

from collections.abc import Callable
from functools import cache
from inspect import signature
from pkgutil import resolve_name

from omaha.bots import Bot
from omaha.bots.roster import BOTS
from omaha.errors import Refused
from omaha.rules import Move


@cache
def load_bot(name: str) -> Bot:
    """A built-in bot, or `module:name`: a function of a view, and of an `rng` if it wants one."""
    if name in BOTS:
        return BOTS[name]
    module, _, function = name.partition(":")
    if not module or not function:
        raise Refused("unknown_bot", name=name, known=", ".join(BOTS))
    try:
        own: Callable[..., Move] = resolve_name(f"{module.removesuffix('.py')}:{function}")
    except (Exception, SystemExit) as error:
        raise Refused("bot_not_loaded", name=name, cause=describe(error)) from error
    if _takes(own, "view", rng="rng"):
        return lambda view, habits, rng: own(view, rng=rng)
    if _takes(own, "view"):
        return lambda view, habits, rng: own(view)
    raise Refused("bot_not_a_function", name=name)


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]


def _takes(function: Callable[..., Move], *arguments: str, **named: str) -> bool:
    try:
        signature(function).bind(*arguments, **named)
    except (TypeError, ValueError):
        return False
    return not isinstance(function, type)
