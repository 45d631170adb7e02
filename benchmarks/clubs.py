"""A large club's page, and what knowing the player costs a move: `python -m benchmarks.clubs`."""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from sqlalchemy import select

from benchmarks.report import Row, report
from omaha.store.engines import parse_address, writing_engine
from omaha.store.schema.clubs import club_nights, club_results, clubs
from tests.support.player import play, to_act
from tests.support.players import Club, other_device
from tests.support.postgres import Postgres
from tests.support.server import NO_LIMITS, Server

MEMBERS, NIGHTS, SEATS = 200, 1000, 9

# The real server, which notes each query that it makes through its readers.
_NOTING = """
import os, sqlalchemy, threading
from omaha import cli
notes = open(os.environ["READS"], "a", buffering=1)

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "before_cursor_execute")
def note(*_):
    if threading.current_thread().name.startswith("read"):
        notes.write("read\\n")

cli.main()
"""


def add_nights(server, link):
    rng, engine = Random(0), writing_engine(parse_address(server.db))
    with engine.begin() as connection:
        club = connection.scalar(select(clubs.c.id).where(clubs.c.link == link))
        for night in range(NIGHTS):
            table = f"night-{night}"
            row = (table, club, 1, 86400.0 * night, night % 4 == 0, 80, True)
            connection.execute(club_nights.insert().values(row))
            cuts = [0, *sorted(rng.sample(range(1000 * SEATS), SEATS - 1)), 1000 * SEATS]
            lines = [
                (table, line, member, f"Member {member}", None, 1000, chips, 1 + line, 0)
                for line, member in enumerate(rng.sample(range(MEMBERS), SEATS))
                for chips in [cuts[line + 1] - cuts[line]]
            ]
            connection.execute(club_results.insert().values(lines))
    engine.dispose()


def opening(name, db):
    with tempfile.TemporaryDirectory() as folder, Server(folder, *NO_LIMITS, db=db) as server:
        club = Club(server, *[f"Member {number}" for number in range(MEMBERS)])
        add_nights(server, club.link)
        times = []
        with club.host.http() as http:
            for _ in range(10):
                began = time.perf_counter()
                inside = http.get(club.path).json()["inside"]
                times.append(1000 * (time.perf_counter() - began))
        assert (len(inside["cash"]), sum(line["net"] for line in inside["cash"])) == (MEMBERS, 0)
    work = f"{name}: a club of {MEMBERS} members and {NIGHTS:,} nights opens, slowest of 10"
    return Row(work, f"{max(times):.0f} ms", "under 200 ms", max(times) < 200)


def reads():
    with tempfile.TemporaryDirectory() as folder:
        notes, moves = Path(folder, "reads"), []
        command, env = (sys.executable, "-c", _NOTING), {"READS": str(notes)}
        with Server(folder, *NO_LIMITS, command=command, env=env) as server:
            club = Club(server, "Ann", "Bob")
            club.players["Bob"] = other_device(club.players["Bob"])
            with club.table("Ann", "Bob") as players:
                to_act(players)
                before = notes.read_text().count("read")
                play(players, lambda: len(moves) >= 200, on_ack=lambda *ack: moves.append(ack))
                count = notes.read_text().count("read") - before
    assert before, "the reads were not noted"
    return Row(f"Reads in {len(moves)} moves at a club's table", str(count), "none", not count)


def rows():
    yield reads()
    yield opening("SQLite", None)
    with Postgres() as postgres:
        yield opening("PostgreSQL", postgres.new_database())


if __name__ == "__main__":
    report(rows())
