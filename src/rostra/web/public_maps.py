"""A match's map as a PNG. It is always a spectator's, whoever asks."""

from contextlib import nullcontext

from litestar import Response, get
from litestar.params import FromPath
from sqlalchemy import Connection

from rostra.forum.reports.table import table_language
from rostra.hosting import reports
from rostra.hosting.access import Visit
from rostra.hosting.clients import dear_work
from rostra.render.picture.frame import Picture
from rostra.web.callers import AnyRequest, page_caller, site_of


async def _map(request: AnyRequest, match_id: str, period: int | None) -> Response[bytes]:
    def draw(db: Connection, visit: Visit) -> tuple[Picture, bool]:
        table = visit.table
        then = None if period is None else reports.match_at_end(db, table, period)
        return reports.public_picture(table, table_language(table.match), then), table.row.private

    site = site_of(request)
    picture, private = await site.look(match_id, page_caller(request), draw)
    tag = f'"{picture.digest}"'
    headers = {"etag": tag, "cache-control": f"{'private' if private else 'public'}, no-cache"}
    held = request.headers.get("if-none-match", "").split(",")
    if {tag, "*"} & {each.strip().removeprefix("W/") for each in held}:
        return Response(b"", status_code=304, headers=headers)
    async with nullcontext() if site.darkroom.has(picture) else dear_work():
        png = await site.darkroom.png(picture)
    return Response(png, media_type="image/png", headers=headers)


@get("/matches/{match_id:str}/map.png")
async def current_map(request: AnyRequest, match_id: FromPath[str]) -> Response[bytes]:
    return await _map(request, match_id, None)


@get("/matches/{match_id:str}/reports/{period:int}/map.png")
async def map_after(
    request: AnyRequest, match_id: FromPath[str], period: FromPath[int]
) -> Response[bytes]:
    return await _map(request, match_id, period)


ROUTES = (current_map, map_after)
