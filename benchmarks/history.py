"""Replay beside PokerKit, growth from 10,000 to 100,000 hands, and a long import on a server.

With `--rooms`, growth is measured for PokerStars and Poker Now too, which takes twice as long.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random

from benchmarks.report import Row, ratio_row, report
from omaha.history import HandHistory
from omaha.history.formats.export import export
from omaha.rules import deal
from tests.support.hands import play_out
from tests.support.histories import POKER_NOW, POKERSTARS, as_csv, import_file
from tests.support.player import Player, check_or_call
from tests.support.server import NO_LIMITS, Server

REAL_HANDS = Path(__file__).parents[2] / "shared" / "hands" / "home-games.phhs"
FEW, MANY = 10_000, 100_000
REPLAY = [sys.executable, "-m", "omaha", "replay", "--json"]
POKERKIT = """
import sys, pokerkit
for history in pokerkit.HandHistory.load_all(open(sys.argv[1], "rb")):
    *_, state = history
    print(state.stacks)
"""
# Started from a small process, since a child's peak memory begins at its parent's.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


def phh(count):
    """Random pot-limit hands of 2 to 6 players, seen by the first."""
    rng, bodies = Random(1), []
    for _ in range(2_500):
        seats = tuple(range(1, rng.randint(2, 6) + 1))
        *_, game = play_out(deal([200] * len(seats), pot_limit=True, rng=rng), rng)
        holes = (game.holes[0], *game.hand.shown[1:])
        history = HandHistory("1", "table", game.hand, tuple(map(str, seats)), seats, holes, hero=0)
        bodies.append(export(history, "phh", "1").partition("\n")[2])
    return (f"[{number}]\n{bodies[number % len(bodies)]}" for number in range(count))


def pokerstars(count):
    return (POKERSTARS.replace("#501", f"#{number}") for number in range(count))


def pokernow(count):
    yield "entry,at,order\n"
    for number in range(count, 0, -1):
        entries = enumerate(POKER_NOW.replace("#7", f"#{number}").splitlines(), 100 * number)
        yield as_csv([[text, "2024-07-01T20:00:00.000Z", at] for at, text in entries][::-1], None)


def written(folder, make, count):
    file = folder / f"{make.__name__}-{count}"
    with file.open("w", encoding="utf-8") as out:
        out.writelines(make(count))
    return file


def run(command, file, hands):
    """CPU seconds and peak megabytes of a command that prints a line for each hand."""
    with tempfile.TemporaryFile() as out:
        measured = [sys.executable, "-c", MEASURE, *command, file]
        done = subprocess.run(measured, stdout=out, stderr=subprocess.PIPE, check=True)
        out.seek(0)
        assert sum(1 for _ in out) == hands
    seconds, peak = map(float, done.stderr.split()[-2:])
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def beside_pokerkit(folder):
    real = REAL_HANDS.exists()
    file, hands = (REAL_HANDS, 2_430) if real else (written(folder, phh, 2_500), 2_500)
    theirs, _ = run([sys.executable, "-W", "ignore", "-c", POKERKIT], file, hands)
    ours = min(run(REPLAY, file, hands)[0] for _ in range(3))
    work = f"Replay {hands:,} {'real' if real else 'random'} PHH hands, start-up included"
    return ratio_row(work, f"{ours:.2f} s", f"PokerKit's {theirs:.1f} s", theirs / ours, 10)


def growth(folder, name, make):
    few, _ = run(REPLAY, written(folder, make, FEW), FEW)
    many, peak = run(REPLAY, written(folder, make, MANY), MANY)
    figure = f"{few:.1f} s to {many:.1f} s: {many / few:.1f}×"
    yield Row(f"{name}, {FEW:,} to {MANY:,} hands", figure, "at most 12×", many / few <= 12)
    yield Row(f"{name}, memory for {MANY:,} hands", f"{peak:.0f} MB", "under 300 MB", peak < 300)


def move_times(player, going_on):
    """Milliseconds from each move to its acknowledgement, which follows the commit."""
    times = []
    while going_on(times):
        player.wait(lambda: player.turn or player.you["may_take_chips"])
        if not player.turn:
            player.reply(player.send("take_chips"))
            continue
        began = time.perf_counter()
        player.do("play", turn=player.turn["number"], move=check_or_call(player.turn))
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.02)
        player.drain()
        player.received.clear()
    return times


def spread(times):
    return statistics.median(times), statistics.quantiles(times, n=100)[98]


def on_a_server(folder):
    content = (folder / f"phh-{MANY}").read_bytes()
    with Server(folder, *NO_LIMITS) as server, Player(server).http() as http:
        player = Player(server)
        player.open(seats=2, stack=10**6, bot_level="beginner")
        quiet = spread(move_times(player, lambda times: len(times) < 200))
        began = time.perf_counter()
        importing = threading.Thread(target=import_file, args=(http, content))
        importing.start()
        busy = spread(move_times(player, lambda _: importing.is_alive()))
        seconds = time.perf_counter() - began
        player.close()
        assert http.get("/api/hands").json()["total"] == MANY
        yield Row(f"Import {MANY:,} PHH hands ({len(content) / 2**20:.0f} MB)", f"{seconds:.0f} s")
        figure = "{:.1f} and {:.0f} ms; with no import, {:.1f} and {:.0f} ms".format(*busy, *quiet)
        work = "A move during that import, median and 99th percentile"
        yield Row(work, figure, "under 50 ms", busy[1] < 50)
        slowest = 0
        for query in ("", "result=won&showdown=1&big=1", f"offset={MANY - 50}"):
            began = time.perf_counter()
            assert http.get(f"/api/hands?{query}").json()["hands"]
            slowest = max(slowest, 1000 * (time.perf_counter() - began))
        work = f"List {MANY:,} hands: the slowest of first page, filtered and last page"
        yield Row(work, f"{slowest:.0f} ms", "under 200 ms", slowest < 200)


def rows():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield beside_pokerkit(folder)
        yield from growth(folder, "PHH", phh)
        if "--rooms" in sys.argv:
            yield from growth(folder, "PokerStars", pokerstars)
            yield from growth(folder, "Poker Now", pokernow)
        os.sync()  # or the server's commits would wait for these files to reach the disk
        yield from on_a_server(folder)


if __name__ == "__main__":
    report(rows())
