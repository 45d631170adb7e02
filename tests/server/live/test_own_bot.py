"""`serve --bot`."""

import pytest

from tests.support.player import Player, play
from tests.support.server import NO_LIMITS, Server, wait_until

# It tells the tables apart by their blinds.
BOT = """
import os, time
from pathlib import Path
from omaha import raise_to

def bot(view):
    print("thinking")
    blind = view.hand.setup.big_blind
    if blind == 2:
        return 1 / 0
    if blind == 3:
        os._exit(1)
    if blind == 4:
        return raise_to(1)
    if blind == 5:
        Path(__file__).with_name("hanging").touch()
        time.sleep(100)
    return raise_to(77) if view.hand.bet < 77 and not view.board else view.legal.check_or_call
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own-bot")
    (folder / "mine.py").write_text(BOT)
    with Server(folder, "--bot=mine:bot", *NO_LIMITS, env={"PYTHONPATH": str(folder)}) as running:
        yield running


def answer_to(server, big_blind, to):
    """The host opens with a raise, and the bot is to answer."""
    host = Player(server)
    host.open(seats=2, bot_level="own", blinds={"small": 1, "big": big_blind}, coach="off")
    host.move("raise", to)
    return host


def bots_first_move(host):
    def moves():
        hands = [message["table"]["hand"] for message in host.received if "table" in message]
        events = [event for hand in hands if hand for event in hand["events"]]
        return [event for event in events if event["type"] == "acted" and event["player"] == 0]

    return host.wait(moves) and moves()[0]


@pytest.mark.parametrize("fault", [2, 3, 4])
def test_a_bot_that_fails_folds_and_plays_on_elsewhere(server, fault):
    assert bots_first_move(answer_to(server, fault, 20))["kind"] == "fold"
    assert bots_first_move(answer_to(server, 10, 20))["to"] == 77
    assert "own_bot_fault" in server.log


def test_a_bot_that_hangs_folds_and_holds_up_no_other_table(server):
    stuck = answer_to(server, 5, 20)
    wait_until((server.folder / "hanging").exists)
    other = answer_to(server, 10, 20)
    assert bots_first_move(other)["to"] == 77
    play([other], until=lambda: other.finished(1))
    assert bots_first_move(stuck)["kind"] == "fold"


def test_a_bot_that_cannot_be_loaded_is_refused_at_the_start(omaha, tmp_path):
    done = omaha("serve", "--bot", "nowhere:bot", "--db", f"sqlite:///{tmp_path}/omaha.sqlite")
    assert done.returncode == 1
    assert "could not be loaded" in done.stderr
