"""Rank the starting hands, and write the list behind ranges such as `15%`.

Run it with `.venv/bin/python scripts/rank_starting_hands.py`. It takes a few minutes, and its fixed
seed makes it write the same list each time. `docs/odds.md` explains the method.
"""

import numpy as np
from rich.progress import track

from omaha.cards import HOLE_SIZE, names
from omaha.odds.calculator import equity
from omaha.ranges import starting
from omaha.ranges.masks import cards_in, every_hole

OPPONENTS = 2
TRIALS = 250_000


def different_hands() -> list[tuple[str, ...]]:
    """One hand for each set of hands that differ only by a renaming of suits."""
    holes = cards_in(every_hole(), HOLE_SIZE)
    last_alike = np.unique(np.max(starting.renamings(holes), axis=0))
    return [names(hole) for hole in holes[last_alike, ::-1].tolist()]


def worth(hand: tuple[str, ...]) -> float:
    return equity([hand, *["****"] * OPPONENTS], trials=TRIALS, seed=0).players[0].equity


def main() -> None:
    worths = {hand: worth(hand) for hand in track(different_hands(), "All hands")}
    ranked = sorted(worths, key=lambda hand: -worths[hand])
    starting.RANKING.write_text(
        "".join(" ".join(hand) + "\n" for hand in ranked), "ascii", newline="\n"
    )


if __name__ == "__main__":
    main()
