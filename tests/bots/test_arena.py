"""The arena's scoring, and the command around it."""

import json
import os
import re
import signal
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import psutil
import pytest

from omaha.bots.arena import Match, Score, play_session
from omaha.bots.arena.match import play_hand, winnings
from omaha.bots.baselines import shover
from omaha.cards import DECK
from omaha.rules import Game
from omaha.variants import Variant
from tests.support.server import wait_until
from tests.support.spots import played, strangers

OWN_BOTS = """
import os, random, sys, time
from pathlib import Path
from omaha.rules import raise_to

def crashes(view): return 1 / 0
def quits(view): sys.exit(3)
def overbets(view): return raise_to(10**9)
def mumbles(view): return "call"
def dies(view): os._exit(1)
def needs_more(view, table): pass
def chatters(view):
    print("thinking")
    return random.choice([view.legal.check_or_call, view.legal.check_or_fold])
def uses_numpy(view):
    import numpy
    return raise_to(numpy.max(view.legal.raise_to))
def hangs(view):
    Path("hanging").touch()
    time.sleep(200)
"""


@pytest.fixture
def arena(omaha, tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)
    (tmp_path / "broken.py").write_text("def bot(view:")
    return lambda line: omaha("arena", *line.split(), cwd=tmp_path)


def result(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(("hands", "rounded"), [(700, 700), (7, 8)])
def test_the_folder_loses_exactly_the_blinds(arena, hands, rounded):
    found = result(arena(f"folder shover --hands {hands} --json"))
    assert found["hands"] == rounded
    assert [(bot["name"], bot["bb_per_100"], bot["interval"]) for bot in found["bots"]] == [
        ("folder", -75, [-75, -75]),
        ("shover", 75, [75, 75]),
    ]


def test_a_seed_gives_one_result_on_any_number_of_cores(arena):
    line = "expert mine:chatters random --hands 330 --json --seed"
    one, three, other = (
        result(arena(f"{line} {more}")) for more in ("1 --jobs 1", "1 --jobs 3", 2)
    )
    assert one == three
    assert one["bots"] != other["bots"]


@pytest.mark.parametrize("seats", [2, 3, 10])
def test_the_luck_of_the_cards_cancels_out(seats):
    for bot in ("caller", "shover"):
        scores = play_session(Match((bot,) * seats, 4 * seats, seed=1), 0)
        nothing = pytest.approx((0, 0), abs=1e-9)
        assert [(score.total, score.squares) for score in scores] == [nothing] * seats


@pytest.mark.parametrize("game", ["hi-lo", "five", "five-hi-lo"])
def test_every_game_is_played_and_saved(arena, omaha, tmp_path, game):
    done = arena(f"master caller shover --game {game} --hands 9 --seed 1 --save all.phhs --json")
    found = json.loads(done.stdout)
    assert found["game"] == game
    assert sum(bot["bb_per_100"] for bot in found["bots"]) == pytest.approx(0, abs=1e-4)
    assert not done.stderr
    assert "expert has not learnt" in arena(f"expert caller --game {game} --hands 2").stderr
    hands = [
        json.loads(line)
        for line in omaha("replay", tmp_path / "all.phhs", "--json").stdout.splitlines()
    ]
    assert [sum(hand["stacks"]) for hand in hands] == [600] * 9
    assert all(("low_winners" in hand["pots"][0]) == ("lo" in game) for hand in hands)


def test_an_all_in_in_hi_lo_is_paid_for_its_low_too():
    game = played(
        ["As2d3c4h", "KsKdQhQc"], "5c6d8hKh", "call check check check", variant=Variant.HI_LO
    )
    ended, _ = play_hand(game, [shover] * 2, strangers(game), Random(1))
    rivers = [card for card in DECK if card not in sum(game.holes, game.hand.board)]
    paid = [
        Game(ended.hand, game.holes, (*game.hand.board, it)).deal_on().stacks[0] for it in rivers
    ]
    assert winnings(ended)[0] == pytest.approx(sum(paid) / len(paid) - 200)


def test_what_some_win_the_others_lose():
    bots = ("expert", "regular", "beginner", "random", "shover", "caller", "folder")
    scores = play_session(Match(bots, 42, seed=1, depth=20, pot_limit=True), 0)
    assert sum(score.total for score in scores) == pytest.approx(0, abs=1e-6)
    assert scores[-1].total < 0
    assert not any(score.faults for score in scores)


def test_an_all_in_with_side_pots_is_paid_its_mean_over_all_boards():
    holes = ["AsAhKd2c", "JsTs9h8h", "7c7d6c5d", "QdQh3s3h"]
    game = played(holes, "Qs7h4c", "call fold call check", [60, 120, 300, 300])
    ended, _ = play_hand(game, [shover] * 4, strangers(game), Random(1))
    unseen = set(DECK) - {*sum(game.holes, game.hand.board)}
    runouts = [game.hand.board + cards for cards in combinations(unseen, 2)]
    paid = [Game(ended.hand, game.holes, runout).deal_on().stacks for runout in runouts]
    means = [sum(stacks) / len(paid) for stacks in zip(*paid, strict=True)]
    expected = [mean - start for mean, start in zip(means, game.hand.setup.stacks, strict=True)]
    assert winnings(ended) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize(("deals", "t"), [(2, 12.706), (10, 2.262), (12, 2.201), (200, 1.972)])
def test_the_interval_is_students(deals, t):
    score = sum((Score.of_deal(5 + (-1) ** deal, []) for deal in range(deals)), Score())
    margin = t / (deals - 1) ** 0.5
    assert score.interval((-99, 99)) == pytest.approx((5 - margin, 5 + margin), abs=1e-3)


def test_one_deal_proves_nothing(arena):
    found = result(arena("folder shover --hands 1 --json"))
    assert found["bots"][0]["interval"] == [-10_000, 10_000]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("crashes", "mine.py:6. ZeroDivisionError"),
        ("quits", "SystemExit"),
        ("overbets", "200"),
        ("mumbles", "'call'"),
    ],
)
def test_a_faulty_bot_is_reported_and_play_goes_on(arena, bot, cause):
    done = arena(f"mine:{bot} caller --hands 20 --json --lang en")
    faulty, sound = result(done)["bots"]
    assert faulty["faults"] >= 20
    assert sound["faults"] == 0
    assert cause in faulty["first_fault"]
    assert f"mine:{bot}" in done.stderr
    assert cause in done.stderr


def test_an_amount_may_be_a_numpy_integer(arena):
    mine = result(arena("mine:uses_numpy folder --hands 4 --json"))["bots"][0]
    assert (mine["faults"], mine["bb_per_100"]) == (0, 75)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expert", "2 to 10"),
        ("caller " * 11, "2 to 10"),
        ("expert wizard", "wizard"),
        ("expert ./mine.py:chatters", "module:name"),
        ("expert nowhere:bot", "nowhere"),
        ("expert mine:nothing", "nothing"),
        ("expert broken:bot", "SyntaxError"),
        ("expert mine:needs_more", "def bot(view)"),
        ("expert mine:os", "def bot(view)"),
        ("caller mine:dies", "abruptly"),
        ("expert caller --hands 0", "hands"),
        ("expert caller --depth -5", "Stacks"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arena, line, cause):
    done = arena(f"{line} --lang en")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("lang", "heading"), [("ar", "الروبوت"), ("fr", "Intervalle")])
def test_the_table_is_in_the_users_language(arena, lang, heading):
    done = arena(f"mine:crashes shover --hands 10 --pot-limit --depth 1 --lang {lang}")
    assert done.returncode == 0
    assert heading in done.stdout
    assert "mine:crashes" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent to a process group")
@pytest.mark.usefixtures("arena")
def test_ctrl_c_stops_even_a_bot_that_hangs(tmp_path):
    command = [sys.executable, "-m", "omaha", "arena", "mine:hangs", "caller", "--lang", "en"]
    options = {"cwd": tmp_path, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, **options) as process:
        wait_until((tmp_path / "hanging").exists)
        workers = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        assert process.stderr.read() == "The match was stopped before its end.\n"
    assert process.returncode == 130
    assert not psutil.wait_procs(workers, timeout=30)[1]


@pytest.mark.usefixtures("arena")
def test_no_worker_outlives_a_killed_match(tmp_path):
    command = [sys.executable, "-m", "omaha", "arena", "mine:hangs", "caller", "--jobs", "2"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        wait_until((tmp_path / "hanging").exists)
        process.kill()
        # The workers share the pipe, so it ends only when the last of them has.
        assert process.communicate(timeout=30)[0] == b""


def test_the_documented_bot_beats_the_caller(arena, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    line = re.search(r"^omaha arena (mybot:.*)", page, re.MULTILINE)[1]
    mine = result(arena(f"{line} --json"))["bots"][0]
    assert mine["faults"] == 0
    assert mine["interval"][0] > 0
