"""Numba for the simulator, and for the functions that it shares with play."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from omaha.bots import sizes
from omaha.bots.master import actions, betting

Given = ParamSpec("Given")
Result = TypeVar("Result")

for shared in (
    *(betting.note, betting.prize, betting.depth, betting.describe, betting.ending),
    *(betting._describe_player, actions.price, sizes.rounded),
):
    register_jitable(shared)


def compiled(function: Callable[Given, Result]) -> Callable[Given, Result]:
    return cast(Callable[Given, Result], njit(error_model="numpy", nogil=True)(function))
