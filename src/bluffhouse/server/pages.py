"""Serves the built pages. They use only relative addresses, so they work under any sub-path."""

import gzip
from collections.abc import Awaitable, Callable
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from bluffhouse.refusal import Refused

PAGES = Path(__file__).resolve().parents[1] / "pages"
_PAGE_AT = {
    "/": "tavern.html",
    "/rules": "tavern.html",
    "/t/{code}": "tavern.html",
    "/t/{code}/tv": "tavern.html",
    "/g/{id}": "replay.html",
    "/shake": "shake.html",
    "/wheel": "wheel.html",
}
# Spelled out because on Windows the system's table can be wrong, and browsers then refuse scripts.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def routes() -> list[web.RouteDef]:
    found = [web.get(path, _page(name, path.count("/") - 1)) for path, name in _PAGE_AT.items()]
    with_slash = [
        web.get(f"{path}/", _page(name, path.count("/")))
        for path, name in _PAGE_AT.items()
        if path != "/"
    ]
    return [*found, *with_slash, web.get(r"/{file:(?:\w+/)?[\w-][\w.-]{0,99}\.\w{1,12}}", _file)]


def _page(name: str, depth: int) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def page(request: web.Request) -> web.Response:
        return _respond(request, name, depth)

    return page


async def _file(request: web.Request) -> web.Response:
    return _respond(request, request.match_info["file"], 0)


def _respond(request: web.Request, name: str, depth: int) -> web.Response:
    path, zipped = PAGES / name, "gzip" in request.headers.get("Accept-Encoding", "")
    try:
        body = _contents(path, path.stat().st_mtime_ns, depth, zipped)
    except OSError:
        raise Refused("not_found", "There is no such page.") from None
    # Files in assets/ are named by their contents. All others must match this server.
    cache = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {
        "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
        "Cache-Control": cache,
        "Vary": "Accept-Encoding",
    }
    return web.Response(
        body=body, headers=headers | ({"Content-Encoding": "gzip"} if zipped else {})
    )


@lru_cache(maxsize=128)
def _contents(path: Path, modified: int, depth: int, zipped: bool) -> bytes:
    body = path.read_bytes()
    if depth:
        body = body.replace(b'<base href="./"', b'<base href="%s"' % (b"../" * depth), 1)
    return gzip.compress(body, mtime=0) if zipped else body
