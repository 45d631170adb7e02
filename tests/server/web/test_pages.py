import asyncio
import mimetypes
import os

import httpx
import pytest
from starlette.applications import Starlette
from starlette.responses import Response

from omaha.errors import Refused
from omaha.server.web.pages import pages_route

SCRIPT = "play();" * 20_000


def getter(folder):
    refused = {Refused: lambda _, refusal: Response(refusal.code, 404)}
    transport = httpx.ASGITransport(
        Starlette(routes=[pages_route(folder)], exception_handlers=refused)
    )

    async def get(path, headers):
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            return await http.get(path, headers=headers)

    return lambda path, headers=None: asyncio.run(get(path, headers))


@pytest.fixture
def get(tmp_path):
    static = tmp_path / "static"
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text("<p>")
    (static / "assets" / "app-1a2b.js").write_text(SCRIPT)
    (tmp_path / "private.txt").write_text("no")
    mimetypes.add_type("text/plain", ".js")  # as many a Windows registry has it
    return getter(static)


def test_an_asset_is_compressed_typed_and_kept_for_good(get):
    script = get("/assets/app-1a2b.js")
    assert (script.text, script.num_bytes_downloaded < 1000) == (SCRIPT, True)
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]


def test_every_page_address_gives_the_one_page_which_is_checked_each_time(get):
    page = get("/t/some-table")
    assert (page.text, page.headers["cache-control"]) == ("<p>", "private, no-cache")
    again = get("/", headers={"if-none-match": page.headers["etag"]})
    assert (again.status_code, again.headers["cache-control"]) == (304, "private, no-cache")


@pytest.mark.parametrize("path", ["%2e%2e/private.txt", "a%00.js", "old.js", "api/x", "metrics"])
def test_nothing_else_is_served(get, path):
    assert get(f"/{path}").status_code == 404


def test_a_network_path_is_refused_before_the_system_looks_it_up(get, monkeypatch):
    looked_up = []
    monkeypatch.setattr(os.path, "realpath", lambda path, **_: looked_up.append(str(path)) or path)
    assert get("/%5C%5Clocalhost%5Cshare%5Ca.js").status_code == 404
    assert get("/other.js").status_code == 404
    assert [path.rpartition("/")[2] for path in looked_up if path.endswith(".js")] == ["other.js"]


def test_a_client_that_was_never_built_is_named(tmp_path):
    assert getter(tmp_path / "absent")("/").text == "client_not_built"
