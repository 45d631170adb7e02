import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.testing import CliRunner

from omaha.cli import _app
from omaha.i18n import say

FULL_DISK = Path("/dev/full")


def explain_into(output, unbuffered):
    command = [sys.executable, "-m", "omaha", "explain", "AsKs2c3d", "--lang", "en"]
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, env=env)


@pytest.mark.skipif(not FULL_DISK.exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_gets_one_message(unbuffered):
    with FULL_DISK.open("w") as output:
        done = explain_into(output, unbuffered)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "No space left" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as EINVAL")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_the_command_quietly(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as output:
        done = explain_into(output, unbuffered)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("explain As Ah Ks Kh --board Ts 7d 2h", "explain AsAhKsKh --board Ts7d2h"),
        (
            "equity --board 10♠ 7d 2h AsAhKsKh QdJdTc9c --dead 2c 3c",
            "equity AsAhKsKh QdJdTc9c --board Ts7d2h --dead 2c3c",
        ),
        ("--lang fr explain AsAhKsKh", "explain AsAhKsKh --lang fr"),
        ("--lang=ar explain AsAhKsKh", "explain AsAhKsKh --lang ar"),
    ],
)
def test_a_command_is_read_as_it_was_meant(omaha, typed, meant):
    assert omaha(*typed.split(), check=True).stdout == omaha(*meant.split(), check=True).stdout


def test_the_version_is_the_installed_one(omaha):
    assert omaha("--version", check=True).stdout == f"omaha {version('omaha-table')}\n"


@pytest.mark.parametrize("lang", ["ar", "en", "fr"])
def test_every_command_has_its_help_in_each_language(lang, monkeypatch):
    monkeypatch.setenv("OMAHA_LANG", lang)
    monkeypatch.setattr("omaha.cli.options._chosen", None)
    app = _app([])
    for command in app.registered_commands:
        said = CliRunner().invoke(app, [command.name, "--help"], catch_exceptions=False).output
        assert say(lang, f"help-{command.name}") in said
        assert say(lang, "help-this") in said


def test_help_and_mistakes_follow_the_language_wherever_it_is_given(omaha):
    assert "Affiche cette aide" in omaha("range", "--help", "--lang", "fr").stdout
    assert "الأوامر" in omaha("--lang", "ar", "--help").stdout
    done = omaha("convert", "hands.txt", "--lang=fr")
    assert (done.returncode, done.stderr.splitlines()[0]) == (
        2,
        "Il manque --to. Le format à écrire.",
    )


def test_odds_are_printed_in_the_languages_court_letters(omaha):
    said = omaha("equity", "AsAhKsKh", "QdJdTc9c", "--board=2c7d2h", "--lang=fr").stdout
    assert {"AsAhRsRh", "DdVdTc9c", "Rd"} <= set(said.split())
    assert "Kd" not in said
