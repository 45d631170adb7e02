"""What each page's requests, and the commands that work on a database, cost in processor time.

Each is timed on a small and a large input: a new player beside one with a large library, a long
game and a large club, or an easy question beside a hard one. The time is that of the server with
its workers, or of the command, so a busy machine does not change it much.
"""

import re
import resource
import subprocess
import tempfile
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count, cycle, product
from random import Random
from typing import NamedTuple

import httpx
from sqlalchemy import select, true

from benchmarks.clubs import MEMBERS, add_nights
from benchmarks.load.usage import cpu_seconds
from benchmarks.report import Row, report
from omaha.bots import Habits
from omaha.bots.beginner import beginner
from omaha.history import HandHistory
from omaha.history.formats.export import export
from omaha.rules import deal
from omaha.store.engines import parse_address, writing_engine
from omaha.store.schema.library import graded_moves, hand_stats
from tests.server.web.test_solves import Page
from tests.support.histories import import_file
from tests.support.library import leaks, listed, stats
from tests.support.player import play
from tests.support.players import Club
from tests.support.postgres import Postgres
from tests.support.server import NO_LIMITS, OMAHA, Server, wait_until

FEW, MANY = 20, 20_000  # hands in a library
SHORT, LONG = 2, 200  # hands in a game
DIFFERENT = 1_000
ENOUGH_SECONDS = 0.15  # the system counts in hundredths, so a cheap request is repeated
MOST_REPEATS = 20

REQUESTS = {
    "Home: games and clubs": "/api/tables",
    "Library: games and files": "/api/collections",
    "Library: first page": "/api/hands",
    "Library: large pots won at a showdown": "/api/hands?result=won&showdown=1&big=1",
    "Library: by seats and position": "/api/hands?seats=4-6&position=button",
    "Library: by range": "/api/hands?range=AA,KK:ds",
    "Library: mistakes": "/api/hands?verdict=mistake",
    "Replay: steps": "/api/review/hands/{hand}",
    "Replay: odds": "/api/review/hands/{hand}/odds",
    "Replay: coach": "/api/review/hands/{hand}/coach",
    "Replay: neighbours, by range": "/api/hands/{hand}/neighbours?range=AA,KK:ds",
    "Stats": "/api/stats",
    "Stats: by range": "/api/stats?range=25%25",
    "Stats: progress": "/api/stats/progress",
    "Stats: opponents": "/api/stats/opponents",
    "Leaks": "/api/stats/leaks",
    "Profile: rating": "/api/me/rating",
    "Export: the plan for the large pots won": "/api/hands/export/plan?result=won&big=1",
    "Club": "{club}",
    "Club: standings as a file": "{club}/standings.csv",
    "Game: record of deals": "/api/tables/{table}/deals.json",
}
EXPORTS = ("phh", "pokerstars", "ohh")
RIVER = {"board": "Ks9s4d7s2h", "pot": 100, "stack": 400}


class Visitor(NamedTuple):
    http: httpx.Client
    hands: list[int]
    table: str
    club: Club

    def asking(self, path):
        """Asks about another hand each time, since answers about one are remembered."""
        hands, names = cycle(self.hands), {"table": self.table, "club": self.club.path}
        return lambda: get(self.http, path.format(hand=next(hands), **names))


def phh_file(size):
    """A PHH file of beginners' hands, at tables of 2 to 6, as Ann saw them over some weeks."""
    rng, bodies = Random(1), []
    for number in range(min(size, DIFFERENT)):
        seats = tuple(range(1, rng.randint(2, 6) + 1))
        game = deal([200] * len(seats), pot_limit=True, rng=rng)
        while not game.over:
            game = game.play(beginner(game.view(game.hand.to_act), (Habits(),) * len(seats), rng))
        hero, holes = rng.randrange(len(seats)), list(game.hand.shown)
        names = [f"Player {other}" for other in rng.sample(range(500), len(seats))]
        names[hero], holes[hero] = "Ann", game.holes[hero]
        at = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        hand = HandHistory("1", "table", game.hand, tuple(names), seats, tuple(holes), hero, at=at)
        bodies.append(export(hand, "phh", "1").partition("\n")[2])
    # A library takes two hands for one unless their times differ.
    return "".join(
        f"[{number}]\n" + body.replace(":00:00", f":{number // DIFFERENT:02}:01")
        for number, body in zip(range(size), cycle(bodies))
    )


@contextmanager
def visitor(server, hands, game_hands, members):
    club = Club(server, *[f"Member {number}" for number in range(members)])
    player = club.host
    table = player.open(seats=2, stack=10**6, bot_level="beginner", coach="off")
    play([player], until=lambda: player.finished(game_hands))
    player.close()
    with player.http() as http:
        collection = import_file(http, phh_file(hands), player="Ann", every=0.2)["collection"]["id"]
        wait_until(lambda: not get(http, "/api/stats/progress").json()["stats"], 120, 0.5)
        assert stats(http)["stats"]["results"]["hands"] >= hands + game_hands
        library = listed(http, collection=collection)
        assert library["total"] == hands
        yield Visitor(http, [hand["id"] for hand in library["hands"]], table, club)


def copy_grades(server):
    """Grading every hand would take an hour, so each is given the grades of one that has them."""
    engine, moves = writing_engine(parse_address(server.db)), graded_moves.c
    with engine.begin() as connection:
        query = select(hand_stats.c["hand", "graded_by"]).where(hand_stats.c.graded_by.is_not(None))
        graded, others = connection.execute(query).all(), hand_stats.c.graded_by.is_(None)
        for at, (model, _) in enumerate(graded):
            columns = [hand_stats.c.hand if it is moves.hand else it for it in moves]
            copies = select(*columns).join_from(hand_stats, graded_moves, true())
            copies = copies.where(
                others, moves.hand == model, hand_stats.c.hand % len(graded) == at
            )
            connection.execute(graded_moves.insert().from_select(list(moves), copies))
        connection.execute(hand_stats.update().values(graded_by=graded[0].graded_by))
    engine.dispose()


def milliseconds(server, ask, warm=True):
    """The server's mean time for `ask`, after one call that starts any worker."""
    if warm:
        ask()
    began, spent, done = cpu_seconds(server.process.pid), 0, 0
    while spent < ENOUGH_SECONDS and done < MOST_REPEATS:
        ask()
        spent, done = cpu_seconds(server.process.pid) - began, done + 1
    return 1000 * spent / done


def compared(work, small, large):
    return Row(work, f"{small:,.0f} and {large:,.0f} ms")


def get(http, path):
    return http.get(path).raise_for_status()


def pages(server, visitors):
    # A worker builds its tables over its first few hands. These are past any that are timed.
    for hand, part in product(visitors[-1].hands[-10:], ("odds", "coach")):
        get(visitors[-1].http, f"/api/review/hands/{hand}/{part}")
    for work, path in REQUESTS.items():
        yield compared(work, *[milliseconds(server, it.asking(path)) for it in visitors])


def exports(server, http):
    for to in EXPORTS:
        ask = partial(get, http, f"/api/hands/export?to={to}&position=cutoff")
        hands = get(http, "/api/hands?position=cutoff").json()["total"]
        yield Row(f"Export {hands:,} hands as {to}", f"{milliseconds(server, ask, False):,.0f} ms")


def questions(server, http):
    """Pages that read no library, each with an easy and a hard question."""
    seeds = count()

    def post(path, **body):
        def ask():
            answer = http.post(path, json=body).raise_for_status().text
            assert not re.search('"fault":[^n]', answer), answer  # a refusal would cost nothing

        return ask

    def odds(*hands, board=""):
        return post("/api/odds", hands=hands, board=board, dead="")

    def ranges(*texts):
        return post("/api/solve/ranges", ranges=texts, board=RIVER["board"], game="high")

    def seeded(path):
        return lambda: get(http, f"{path}&seed={next(seeds)}")

    def solve(*texts):
        def ask():
            page.ask({"ranges": texts, **RIVER, "pot": 100 + next(seeds)}).hear("answer")

        return ask

    with Page(server) as page:
        for work, asks in {
            "Odds: known hands, on the flop and before it": (
                odds("AsAhKsKh", "QdJdTc9c", board="2c7d8h"),
                odds("AsAhKsKh", "QdJdTc9c", "8s7s6h5h"),
            ),
            "Odds: a hand against a range, and two ranges, on the flop": (
                odds("AsAhKsKh", "QQ", board="2c7d8h"),
                odds("20%", "*", board="2c7d8h"),
            ),
            "Odds: two and six ranges before the flop": (odds("AA", "30%"), odds(*["40%"] * 6)),
            "Solver: reading narrow and wide ranges": (
                ranges("AAK", "QQJ"),
                ranges("*", "@two_pair+,@wrap,ss"),
            ),
            "Solver: a river of narrow and wide ranges": (solve("AAK", "QQJ"), solve("*", "50%")),
            "Learn: a drill of pots, and of the nuts": (
                seeded("/api/learn/task?unit=pots&part=side"),
                seeded("/api/learn/task?unit=nuts&part=straight_flush"),
            ),
            "Practice: a spot before the flop, and on the river": (
                seeded("/api/practice/spot?street=preflop"),
                seeded("/api/practice/spot?street=river"),
            ),
        }.items():
            yield compared(work, *[milliseconds(server, ask) for ask in asks])


def command(*arguments):
    """Milliseconds that `omaha` takes, start-up included."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([*OMAHA, *arguments], check=True, capture_output=True)
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def commands(server, postgres):
    """On the database of a server that has stopped, and the record of deals beside it."""
    with server:
        serving = 1000 * cpu_seconds(server.process.pid)
    return {
        "serve, until it answers": serving,
        "backup": command("backup", "--db", server.db, server.folder / "backup.sqlite"),
        "copy, without PostgreSQL's own time": command("copy", server.db, postgres.new_database()),
        "verify": command("verify", server.folder / "deals.json"),
    }


def rows():
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        small, large = Server(one, *NO_LIMITS), Server(other, *NO_LIMITS)
        with small, visitor(small, FEW, SHORT, 2) as new:
            keep_deals(small, new)
        with large, visitor(large, FEW, SHORT, 2) as new:
            leaks(new.http)
            with visitor(large, MANY, LONG, MEMBERS) as regular:
                copy_grades(large)
                add_nights(large, regular.club.link)
                keep_deals(large, regular)
                yield from pages(large, [new, regular])
                yield from exports(large, regular.http)
            yield from questions(large, new.http)
        with Postgres() as postgres:
            costs = [commands(server, postgres) for server in (small, large)]
        for work in costs[0]:
            yield compared(f"omaha {work}", *[cost[work] for cost in costs])


def keep_deals(server, visitor):
    record = visitor.asking("/api/tables/{table}/deals.json")().content
    (server.folder / "deals.json").write_bytes(record)


if __name__ == "__main__":
    report(rows())
