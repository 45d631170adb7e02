"""The built client: its files by name, and its one page at every page address."""

import mimetypes
from html import escape
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from omaha.errors import Refused
from omaha.i18n import say
from omaha.server.web.http import language
from omaha.server.web.strangers import open_to_strangers

STATIC = Path(__file__).parents[1] / "static"

# On Windows `mimetypes` believes a registry that often gets scripts wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".woff2": "font/woff2",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".md": "text/plain",
}
# The bundler puts a hash of its content in each asset's name.
_FOR_GOOD = "public, max-age=31536000, immutable"
_CHECKED_EACH_TIME = "private, no-cache"


def pages_route(folder: Path = STATIC) -> Route:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(directory=folder, check_dir=False)

    @open_to_strangers
    async def page(request: Request) -> Response:
        name = Path(files.get_path(request.scope))
        if name.parts[:1] in (("api",), ("metrics",)):
            raise Refused("not_found")
        if "." not in name.name:
            name = _the_page(folder).relative_to(folder)
        response = await files.get_response(str(name), request.scope)
        lasting = name.is_relative_to("assets")
        response.headers["cache-control"] = _FOR_GOOD if lasting else _CHECKED_EACH_TIME
        return response

    # In a thread, so that a crowd of first visits holds up no table.
    compression = Middleware(GZipMiddleware, thread_minimum_size=4096)
    return Route("/{path:path}", page, middleware=[compression])


def page_with_preview(request: Request, title: str) -> Response:
    """The page, with a title and picture for chat programs, which run no script.

    A chat's servers fetch and keep the preview, so it says nothing of the game or its players.
    """
    facts = {
        "og:type": "website",
        "og:title": title,
        "og:description": say(language(request), "preview-about"),
        "og:image": f"{request.base_url}preview.jpg",
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    tags = [f'<meta property="{name}" content="{escape(fact)}" />' for name, fact in facts.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image" />')
    tags.append('<meta name="robots" content="noindex" />')
    page = _the_page(STATIC).read_text("utf-8").replace("</head>", "".join([*tags, "</head>"]))
    return HTMLResponse(page, headers={"cache-control": _CHECKED_EACH_TIME})


def _the_page(folder: Path) -> Path:
    page = folder / "index.html"
    if not page.is_file():
        raise Refused("client_not_built")
    return page
