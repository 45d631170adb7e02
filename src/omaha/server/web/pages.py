"""The built client: its files by name, and its one page at every page address."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from omaha.errors import Refused

STATIC = (Path(__file__).parents[1] / "static").resolve()

# Not from `mimetypes`, which on Windows believes a registry that often gets scripts wrong.
_TEXT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".ftl": "text/plain",
    ".md": "text/plain",
    ".txt": "text/plain",
}
_TYPES = _TEXT_TYPES | {".woff2": "font/woff2", ".png": "image/png", ".ico": "image/x-icon"}


class _Loaded(NamedTuple):
    plain: bytes
    packed: bytes | None
    etag: str


def page(request: Request) -> Response:
    path: str = request.path_params["path"]
    file = _find(path)
    loaded = _load(file, file.stat().st_mtime_ns)
    # The bundler puts a hash of its content in each asset's name.
    lasting = file.is_relative_to(STATIC / "assets")
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if lasting else "private, no-cache",
        "etag": loaded.etag,
        "vary": "accept-encoding",
    }
    if request.headers.get("if-none-match") == loaded.etag:
        return Response(status_code=304, headers=headers)
    body = loaded.plain
    if loaded.packed and "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["content-encoding"] = loaded.packed, "gzip"
    media_type = _TYPES.get(file.suffix, "application/octet-stream")
    return Response(body, headers=headers, media_type=media_type)


def _find(path: str) -> Path:
    if path.partition("/")[0] in ("api", "metrics"):
        raise Refused("not_found")
    if "." not in path.rpartition("/")[2]:
        if not (STATIC / "index.html").is_file():
            raise Refused("client_not_built")
        return STATIC / "index.html"
    try:
        file = (STATIC / path).resolve()
        if file.is_relative_to(STATIC) and file.is_file():
            return file
    except (OSError, ValueError):
        pass  # a name that no file can have
    raise Refused("not_found")


@lru_cache(maxsize=512)
def _load(file: Path, _changed_at: int) -> _Loaded:
    plain = file.read_bytes()
    packed = gzip.compress(plain, mtime=0) if file.suffix in _TEXT_TYPES else None
    return _Loaded(plain, packed, f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"')
