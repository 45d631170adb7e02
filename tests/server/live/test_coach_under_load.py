"""A coach that is slow or broken, planted in a real server's workers."""

from contextlib import contextmanager

import pytest

from tests.support.player import Player, friends, play, to_act
from tests.support.postgres import free_port
from tests.support.server import NO_LIMITS, Server, wait_until

# Python imports `sitecustomize` in every process. The blinds say how the coach is to fail.
FAILING_COACH = """
import os, sys, time
if "--multiprocessing-fork" in sys.argv:
    from omaha.table.views import questions

    def advise(view, sound=questions.advise, **options):
        if view.hand.setup.big_blind == 13:
            raise ZeroDivisionError
        while view.hand.setup.big_blind == 7 and os.path.exists({held!r}):
            time.sleep(0.02)
        return sound(view, **options)

    questions.advise = advise

    from omaha.server.live import stored_deals

    def sound_play(view, sound=stored_deals.sound_play):
        if view.hand.setup.big_blind == 11:
            print("analysed", file=sys.stderr, flush=True)
        return sound(view)

    stored_deals.sound_play = sound_play
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("coach")
    (folder / "sitecustomize.py").write_text(FAILING_COACH.format(held=str(folder / "held")))
    server = Server(folder, *NO_LIMITS, "--metrics-port", free_port())
    server.env["PYTHONPATH"] = f"{folder}:{server.env.get('PYTHONPATH', '')}"
    with server:
        yield server


@contextmanager
def coach_held_up(server):
    (server.folder / "held").touch()
    try:
        yield
    finally:
        (server.folder / "held").unlink()


def metric(server, name):
    with server.visitor() as http:
        page = http.get(f"http://127.0.0.1:{server.options[-1]}/metrics").text
    return float((page.partition(f"\n{name} ")[2] or "0").split()[0])


def answers(player):
    return [message for message in player.received if message["type"] == "coach"]


def asking(server, big_blind):
    """A player on their turn who has asked for advice, and the id of that question."""
    players = friends(server, "Ann", "Bob", coach="advice", blinds={"small": 1, "big": big_blind})
    player, _ = to_act(players)
    return player, player.send("ask", topic="coach")


def test_a_busy_coach_says_so_holds_up_nothing_cheap_and_answers_in_the_end(server):
    told_before = metric(server, "omaha_coach_busy_total")
    with coach_held_up(server):
        player, question = asking(server, big_blind=7)
        player.wait(lambda: any(it["trouble"] == "busy" and it["facts"] for it in answers(player)))
        assert metric(server, "omaha_coach_busy_total") == told_before + 1
        alone = Player(server)
        alone.open(coach="facts")
        alone.wait(lambda: alone.turn).do("ask", topic="coach")
        assert answers(alone)[-1]["facts"]["start"]
        play([alone], until=lambda: alone.finished(1))
        with alone.http() as http:
            assert all(http.get(path).is_success for path in ("/api/rules", "/api/learn"))
    player.reply(question)
    assert answers(player)[-1]["advice"]
    assert answers(player)[-1]["trouble"] is None


@pytest.mark.parametrize("end", ["moving", "leaving"])
def test_advice_is_dropped_once_nobody_waits_for_it(server, end):
    dropped = 'omaha_jobs_dropped_total{lane="coach"}'
    before = metric(server, dropped)
    with coach_held_up(server):
        player, question = asking(server, big_blind=7)
        for _ in range(20):
            player.send("ask", topic="coach")
        player.wait(lambda: any(it["facts"] for it in answers(player)))
        assert metric(server, "omaha_worker_jobs") == 1
        if end == "moving":
            player.move("call")
            player.reply(question)
        else:
            player.close()
        wait_until(lambda: metric(server, dropped) == before + 1)
        assert metric(server, "omaha_worker_jobs") == 0
    assert not any(it["advice"] for it in answers(player))


def test_a_fault_in_the_coach_is_shown_as_one_and_logged_with_its_place(server):
    server.expect_error("coach_fault")
    player, question = asking(server, big_blind=13)
    assert player.reply(question)["error"]["code"] == "server_fault"
    assert answers(player)[-1]["trouble"] == "fault"
    assert answers(player)[-1]["facts"]["start"]
    assert "sitecustomize.py" in server.log


def test_a_hand_is_reviewed_long_after_it_and_only_for_those_who_played(server):
    ann, _ = players = friends(server, "Ann", "Bob", coach="advice")
    to_act(players)
    ann.do("ask", topic="coach")
    path = f"/api/tables/{ann.table_id}/review?deal={answers(ann)[-1]['deal']}"
    with ann.http() as http, Player(server).http() as stranger:
        assert http.get(path).status_code == 404  # not while it is being played
        play(players, until=lambda: ann.finished(2))
        for player in players:
            player.close()
        assert len(http.get(path).json()["decisions"]) == 4
        assert stranger.get(path).status_code == 404


def test_a_review_analyses_only_the_turns_that_had_no_advice(server):
    ann, _ = players = friends(server, "Ann", "Bob", coach="advice", blinds={"small": 5, "big": 11})
    for board in 0, 3, 4:  # but not the river
        play(players, until=lambda board=board: ann.turn and len(ann.hand["boards"][0]) == board)
        ann.do("ask", topic="coach")
    play(players, until=lambda: ann.finished(1))
    before = server.log.count("analysed")
    with ann.http() as http:
        review = http.get(f"/api/tables/{ann.table_id}/review?deal=1").json()
    assert (len(review["decisions"]), server.log.count("analysed") - before) == (4, 1)
    given = [it["advice"] for it in answers(ann) if it["advice"]]
    assert [it["advice"] for it in review["decisions"][:3]] == given
