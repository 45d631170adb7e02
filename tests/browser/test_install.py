"""Installed away from the checkout, the package gives the same game."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile

import pytest
from playwright.sync_api import expect

from scripts.client import ROOT
from tests.support.browser import PHONE
from tests.support.server import Server

pytestmark = pytest.mark.timeout(600)


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a new git repository, so with nothing built in it."""
    copy = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", *author, "commit", "--no-gpg-sign", "-m", "Copy", cwd=copy)
    return copy


def install(requirement, folder, **options):
    """Return the Python of a new environment that holds the package and its own dependencies."""
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    uv = shutil.which("uv", path=sysconfig.get_path("scripts")) or "uv"
    run(uv, "pip", "install", "--python", python, requirement, cwd=folder, **options)
    return python


def assert_plays(python, visit, folder):
    home = run(python, "-I", "-c", "import omaha; print(omaha.__file__)")
    assert home.startswith(str(folder))
    with Server(folder, command=[python.with_name("omaha")]) as server:
        page = visit(PHONE, "ar", base_url=server.url)
        page.goto("/")
        page.get_by_test_id("play").click()
        expect(page.get_by_test_id("hole").locator("[data-card]")).to_have_count(4)
        page.get_by_test_id("fold").click()
        expect(page.get_by_test_id("announcements")).to_contain_text("انسحبت")
        page.close()
        assert '"level": "error"' not in server.log


def test_from_a_wheel(repository, visit, tmp_path):
    run(sys.executable, "-m", "build", "--installer=uv", "--outdir", tmp_path, repository)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        notices = archive.read("omaha/server/static/licenses.md").decode()
        assert any(name.endswith("licenses/LICENSE") for name in archive.namelist())
    for part in ("preact", "@fluent/bundle", "readex-pro", "el-messiri", "SIL OPEN FONT LICENSE"):
        assert part in notices
    assert_plays(install(wheel, tmp_path / "env"), visit, tmp_path)


def test_from_a_git_url_on_a_machine_whose_node_is_too_old(repository, visit, tmp_path):
    node = tmp_path / "old" / "node"
    node.parent.mkdir()
    node.write_text("#!/bin/sh\necho v16.0.0\n")
    node.chmod(0o755)
    environment = os.environ | {"PATH": f"{node.parent}{os.pathsep}{os.environ['PATH']}"}
    python = install(f"git+{repository.as_uri()}", tmp_path / "env", env=environment)
    assert_plays(python, visit, tmp_path)
