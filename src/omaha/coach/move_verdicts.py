"""The names of the verdicts on a move. `analysis.verdicts` says which one a move gets."""

from typing import Literal, get_args

ErrorVerdict = Literal["mistake", "blunder"]
MoveVerdict = Literal["best", "fine", ErrorVerdict]

ERRORS: tuple[ErrorVerdict, ...] = get_args(ErrorVerdict)
