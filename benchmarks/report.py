"""What every benchmark prints: a Markdown table of figure, target and verdict."""

import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple, NoReturn


class Row(NamedTuple):
    work: str
    figure: str
    target: str = ""
    met: bool | None = None
    """None for a figure that has no target."""


def ratio_row(work: str, ours: str, theirs: str, ratio: float, least: float) -> Row:
    """A row for our figure beside another, where ours must be `least` times as good."""
    figure = f"{ours} against {theirs}: {ratio:,.{2 if ratio < 10 else 0}f}×"
    return Row(work, figure, f"at least {least:.3g}×", ratio >= least)


def report(rows: Iterable[Row]) -> NoReturn:
    """Print each row as it comes, then exit: with 1 if a target was missed."""
    print("| Work | Measured | Target | Verdict |\n|---|---|---|---|", flush=True)
    missed = False
    for row in rows:
        verdict = "" if row.met is None else "met" if row.met else "**missed**"
        missed |= row.met is not None and not row.met
        print(f"| {row.work} | {row.figure} | {row.target} | {verdict} |", flush=True)
    sys.exit(int(missed))


def report_sections(sections: dict[str, Callable[[], Iterable[Row]]]) -> NoReturn:
    """Those that the command line names, or all."""
    asked = sys.argv[1:] or list(sections)
    if not set(asked) <= set(sections):
        sys.exit(f"The sections are: {', '.join(sections)}")
    report(row for name in asked for row in sections[name]())
