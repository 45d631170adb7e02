"""What differs on systems that the tests do not run on."""

import configparser
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent

AS_ON_WINDOWS = """
import os, runpy, sys
sys.path.insert(0, "scripts")
run = runpy.run_path("scripts/run")
sys.platform, os.execv = "win32", None
run["hand_over"]([sys.executable, "-c", "import sys; print(sys.argv[1:]); sys.exit(3)", "My Games"])
"""


def test_on_windows_the_run_script_keeps_spaces_and_waits_for_the_server():
    command = [sys.executable, "-c", AS_ON_WINDOWS]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (3, "['My Games']\n")


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", "0.62.1"), ("darwin", "arm64", "0.68.1"), ("linux", "x86_64", "0.68.1")],
)
def test_an_intel_mac_is_given_a_numba_that_has_a_wheel(system, machine, newest):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    here = {"sys_platform": system, "platform_machine": machine}
    versions = ["0.62.1", "0.63.0", "0.68.1"]
    for need in map(Requirement, listed):
        if need.name == "numba" and (not need.marker or need.marker.evaluate(here)):
            versions = list(need.specifier.filter(versions))
    assert versions[-1] == newest


def test_systemd_never_gives_up_on_a_node():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(ROOT / "deploy" / "omaha@.service")
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("always", "0")
