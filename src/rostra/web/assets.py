"""Static files. Their address holds a hash of them all, so browsers may keep them for ever."""

import gzip
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import Final

import fontpkg
from litestar import Response, get
from litestar.exceptions import NotFoundException

from rostra.engine.catalogue import games
from rostra.forum.reports.dice_log import static_files
from rostra.render.presenter import presenter_of
from rostra.web.callers import AnyRequest

_TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for item in sorted(folder.iterdir(), key=lambda item: item.name):
        if item.is_dir():
            yield from _walk(item, f"{prefix}{item.name}/")
        elif PurePosixPath(item.name).suffix in _TYPES:
            yield prefix + item.name, item


@cache
def _files() -> dict[str, bytes]:
    found = dict(_walk(files("rostra.web") / "static", ""))
    found |= _walk(static_files(), "reports/")
    for game in games().values():
        found |= _walk(presenter_of(game).files / "static", f"{game.id}/")
    found |= {
        "fonts/display.ttf": fontpkg.path("Cinzel"),
        "fonts/text.ttf": fontpkg.path("Alegreya Sans", 400),
        "fonts/text-bold.ttf": fontpkg.path("Alegreya Sans", 700),
        "fonts/text-italic.ttf": fontpkg.path("Alegreya Sans", 500, "italic"),
    }
    return {name: file.read_bytes() for name, file in found.items()}


@cache
def _version() -> str:
    return sha256(b"".join(_files().values())).hexdigest()[:10]


@cache
def _zipped(name: str) -> bytes:
    return gzip.compress(_files()[name], 6)


def asset_url(name: str) -> str:
    return f"/static/{_version()}/{name}"


def asset_text(name: str) -> str:
    return _files()[name].decode()


@get("/static/{version:str}/{path:path}")
async def static(request: AnyRequest) -> Response[bytes]:
    name = request.path_params["path"].lstrip("/")
    if name not in _files():
        raise NotFoundException
    content, headers = _files()[name], {"vary": "accept-encoding"}
    if request.path_params["version"] == _version():
        headers["cache-control"] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _zipped(name), "gzip"
    return Response(content, media_type=_TYPES[PurePosixPath(name).suffix], headers=headers)
