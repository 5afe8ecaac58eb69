"""`rostra serve` with one more route, which stores a snapshot's worth of bytes and nothing else."""

import os
import sys

from litestar import post
from litestar.params import FromPath
from sqlalchemy import bindparam, update

from rostra.cli import main
from rostra.store.schema import matches
from rostra.web import api
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, site_of

_STORE = update(matches).where(matches.c.id == bindparam("match"))


@post("/api/bare/{match_id:str}")
async def store(request: AnyRequest, match_id: FromPath[str]) -> dict[str, int]:
    """It ruins the match."""
    row = {"match": match_id, "snapshot": os.urandom(await json_body(request, int))}
    return {"stored": await site_of(request).write(lambda db: db.execute(_STORE, row).rowcount)}


if __name__ == "__main__":
    api.ROUTES = (*api.ROUTES, store)  # type: ignore[assignment]
    sys.exit(main())
