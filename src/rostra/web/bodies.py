"""Reading what was posted."""

import asyncio
from typing import Final, TypeVar, cast
from urllib.parse import parse_qsl

import msgspec
from litestar.exceptions import InternalServerException

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.hosting.access import Caller
from rostra.hosting.clients import most
from rostra.hosting.commands import Command
from rostra.web.callers import AnyRequest, trusted_caller

T = TypeVar("T")
MOST_ON_THE_LOOP: Final = 64 * 1024


def _depth_exceeds(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_depth_exceeds(item, depth - 1) for item in inner)


async def _body(request: AnyRequest) -> bytes:
    try:
        return await request.body()
    except InternalServerException:  # Litestar's name for a client that hung up
        raise BadInput(_("The request was cut short.")) from None


async def json_body(request: AnyRequest, shape: type[T]) -> T:
    """An empty body reads as an empty object."""
    body = await _body(request) or b"{}"
    if len(body) > MOST_ON_THE_LOOP:
        return await asyncio.to_thread(_decoded, body, shape)
    return _decoded(body, shape)


def _decoded(body: bytes, shape: type[T]) -> T:
    too_deep = BadInput(_("The request is nested too deeply."))
    try:
        sent = msgspec.json.decode(body)
        if _depth_exceeds(sent, most("nesting")):
            raise too_deep
        return msgspec.convert(sent, shape)
    except RecursionError:
        raise too_deep from None
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error)[:300]
        raise BadInput(_("The request is malformed: %(cause)s.", cause=cause)) from None


async def command_body(request: AnyRequest) -> Command:
    return await json_body(request, cast("type[Command]", Command))


async def posted_form(request: AnyRequest) -> tuple[Caller, dict[str, str]]:
    form = dict(parse_qsl((await _body(request)).decode(errors="replace")))
    return trusted_caller(request, form.get("csrf")), form
