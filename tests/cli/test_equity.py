import json
import signal
import subprocess
import sys

import pytest


def test_json_has_the_counts(omaha):
    done = omaha("equity", "5dQsQc7d", "KdKhAdKs", "--board", "2d5cQhJs", "--dead", "Kc", "--json")
    answer = json.loads(done.stdout)
    assert (answer["exact"], answer["boards"], len(answer["next_cards"])) == (True, 39, 39)
    assert [(player["wins"], player["ties"]) for player in answer["players"]] == [(35, 0), (4, 0)]


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", ["61.48%", "Full house"]), ("fr", ["61,48", "Équité"]), ("ar", ["61.48", "فول هاوس"])],
)
def test_people_get_a_table_in_their_language(omaha, lang, words):
    printed = omaha("equity", "AsAhKsKh", "JdTd9c8c", "--lang", lang).stdout
    assert all(word in printed for word in words)


def test_a_sampled_answer_tells_how_to_repeat_it(omaha):
    spot = ["equity", "AA**", "15%", *["****"] * 4, "--board", "Ts7d2h", "--lang", "en"]
    printed = omaha(*spot).stdout
    assert "95% interval" in printed
    options = printed.partition("again, add ")[2].partition(".")[0].split()
    assert omaha(*spot, *options, "--threads", 1).stdout == printed


def test_a_refusal_is_one_line(omaha):
    done = omaha("equity", "AA**", "AA**", "A***", "--lang", "en")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "cannot be dealt together" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_a_long_run_shows_progress_and_stops_on_ctrl_c():
    arguments = ["equity", "AsAhKsKh", "****", "--trials", str(10**13), "--json", "--lang", "en"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "omaha", *arguments], **pipes) as process:
        try:
            assert "Ctrl-C" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            printed, told = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 130
    assert "Stopped early" in told
    answer = json.loads(printed)
    assert 0 < answer["trials"] < 10**13
    assert answer["players"][0]["equity"] == pytest.approx(0.707, abs=0.01)
