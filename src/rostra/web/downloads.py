"""A match's record as a file."""

from typing import Any

from litestar import Response

from rostra.hosting import play
from rostra.hosting.access import Caller
from rostra.web.callers import AnyRequest, site_of


async def record_response(request: AnyRequest, match_id: str, caller: Caller) -> Response[Any]:
    site = site_of(request)
    over = await site.look(match_id, caller, lambda _db, visit: visit.table.row.status == "over")
    row = await (site.look if over else site.change)(match_id, caller, play.allow_export)
    # A long log must hold up neither the one writer nor the event loop.
    record = await site.read(lambda db: play.record_of(db, row).encode())
    name = f"{row.terms.game}-{match_id}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(record, media_type="application/json", headers=headers)
