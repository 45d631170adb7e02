"""The built client: its files by name, and its one page at every page address."""

import mimetypes
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from omaha.errors import Refused

STATIC = Path(__file__).parents[1] / "static"

# On Windows `mimetypes` believes a registry that often gets scripts wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".md": "text/plain",
}
# The bundler puts a hash of its content in each asset's name.
_FOR_GOOD = "public, max-age=31536000, immutable"


def pages_route(folder: Path = STATIC) -> Route:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(directory=folder, check_dir=False)

    async def page(request: Request) -> Response:
        name = Path(files.get_path(request.scope))
        if name.parts[:1] in (("api",), ("metrics",)):
            raise Refused("not_found")
        if "." not in name.name:
            name = Path("index.html")
            if not (folder / name).is_file():
                raise Refused("client_not_built")
        response = await files.get_response(str(name), request.scope)
        lasting = name.is_relative_to("assets")
        response.headers["cache-control"] = _FOR_GOOD if lasting else "private, no-cache"
        return response

    # In a thread, so that a crowd of first visits holds up no table.
    compression = Middleware(GZipMiddleware, thread_minimum_size=4096)
    return Route("/{path:path}", page, middleware=[compression])
