"""The chart of play before the flop, in each game: `python -m benchmarks.chart`.

Each game has a fresh process, whose first chart also loads the game's weights and tables. Times
are CPU time. A sampled chart is then held against one that asks about every class of hand.
"""

import tracemalloc
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import process_time

import numpy as np
from msgspec.structs import astuple

from benchmarks.report import Row, report
from omaha.coach.practice import chart
from omaha.coach.practice.chart_views import ChartHands, PreflopChart
from omaha.coach.practice.preflop import PreflopSpot
from omaha.variants import Variant


def measure(game: Variant) -> list[Row]:
    first, later = (PreflopSpot(facing, game=game) for facing in ("nobody", "reraise"))
    works: dict[str, Callable[[], object]] = {
        "the first chart": lambda: chart.preflop_chart(first),
        "a chart facing a re-raise": lambda: chart.preflop_chart(later),
        "a hand looked up": lambda: chart.cell_of(later, ChartHands("AsKsQhJh")),
        "a hand dealt from a row": lambda: chart.deal_from(later, ChartHands(row="kings"), 0),
    }
    rows = []
    for name, work in works.items():
        start = process_time()
        work()
        rows.append(Row(f"{game}: {name}", f"{1000 * (process_time() - start):.0f} ms"))
    chart.preflop_chart.cache_clear()
    tracemalloc.start()
    charts = [chart.preflop_chart(spot) for spot in (first, later)]
    peak = tracemalloc.get_traced_memory()[1]
    rows.append(Row(f"{game}: a chart's working memory", f"{peak / 1e6:.0f} MB"))
    tracemalloc.stop()
    if charts[0].sampled:
        chart.SAMPLED_CLASSES = 10**6
        chart.preflop_chart.cache_clear()
        gaps = [_figures(it) - _figures(chart.preflop_chart(it.spot)) for it in charts]
        worst = max(np.abs(it).max() for it in gaps)
        rows.append(Row(f"{game}: the worst cell's sampling error", f"{100 * worst:.1f} points"))
    return rows


def _figures(shown: PreflopChart) -> np.ndarray:
    """Each cell's shares, or none for one that the page marks as seldom met."""
    cells = [cell for row in shown.rows for cell in row.cells.values()]
    return np.array([np.multiply(astuple(it.shares), not it.seldom) for it in cells])


def games() -> Iterator[Row]:
    for game in Variant:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            yield from pool.submit(measure, game).result()


if __name__ == "__main__":
    report(games())
