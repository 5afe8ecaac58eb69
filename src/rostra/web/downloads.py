"""A match's record as a file."""

from typing import Any

from litestar import Response

from rostra.hosting import play
from rostra.hosting.access import Caller
from rostra.web.callers import AnyRequest, site_of


async def record_response(request: AnyRequest, match_id: str, caller: Caller) -> Response[Any]:
    site = site_of(request)
    # Anyone may ask for a finished match, so reading its log must not hold up the one writer.
    over = await site.look(match_id, caller, lambda _db, visit: visit.table.row.status == "over")
    record = await (site.look if over else site.change)(match_id, caller, play.export)
    name = f"{record.terms.game}-{match_id}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(record.encode(), media_type="application/json", headers=headers)
