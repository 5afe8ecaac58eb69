"""Static files. Their address holds a hash of them all, so browsers may keep them for ever."""

import asyncio
import gzip
import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import Final

from litestar import Response, get
from litestar.exceptions import NotFoundException

from rostra.engine.catalogue import games
from rostra.engine.game import AnyGame
from rostra.forum.reports.dice_log import static_files
from rostra.render.presenter import presenter_of
from rostra.web.callers import AnyRequest
from rostra.web.fonts import LATIN_PART, font_files, latin_part

_TYPES: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_COMMENT_LINE: Final = re.compile(rb"^ *(// .*|/\*[^/\n]*\*/)$", re.MULTILINE)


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
        if (folder := presenter_of(game).files / "static").is_dir():
            found |= _walk(folder, f"{game.id}/")
    found |= font_files()
    return {name: file.read_bytes() for name, file in found.items()}


@cache
def _version() -> str:
    return sha256(b"".join(_files().values())).hexdigest()[:10]


@cache
def _served(name: str) -> tuple[bytes, bytes]:
    """Plain and zipped."""
    content = latin_part(_files()[name]) if name.endswith(LATIN_PART) else _files()[name]
    if name.endswith((".css", ".js")) and not name.startswith("reports/"):
        content = _COMMENT_LINE.sub(b"", content)
    return content, gzip.compress(content, 9)


def asset_url(name: str) -> str:
    return f"/static/{_version()}/{name}"


def style_sheet(game: AnyGame) -> str | None:
    name = f"{game.id}/style.css"
    return asset_url(name) if name in _files() else None


def asset_text(name: str) -> str:
    return _files()[name].decode()


@get("/static/{version:str}/{path:path}")
async def static(request: AnyRequest) -> Response[bytes]:
    name = request.path_params["path"].lstrip("/")
    if name not in _files():
        raise NotFoundException
    cut = name.endswith(LATIN_PART)  # The first time, that takes long enough to hold up a move.
    content, zipped = await asyncio.to_thread(_served, name) if cut else _served(name)
    headers = {"vary": "accept-encoding"}
    if request.path_params["version"] == _version():
        headers["cache-control"] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = zipped, "gzip"
    return Response(content, media_type=_TYPES[PurePosixPath(name).suffix], headers=headers)
