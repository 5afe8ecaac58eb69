"""Reading what was posted."""

from typing import Final, TypeVar
from urllib.parse import parse_qsl

import msgspec

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.hosting.access import Caller
from rostra.web.callers import AnyRequest, trusted_caller

T = TypeVar("T")
DEEPEST: Final = 32


def _depth_exceeds(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_depth_exceeds(item, depth - 1) for item in inner)


async def json_body(request: AnyRequest, shape: type[T]) -> T:
    """An empty body reads as an empty object."""
    too_deep = BadInput(_("The request is nested too deeply."))
    try:
        sent = msgspec.json.decode(await request.body() or b"{}")
        if _depth_exceeds(sent, DEEPEST):
            raise too_deep
        return msgspec.convert(sent, shape)
    except RecursionError:
        raise too_deep from None
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error)[:300]
        raise BadInput(_("The request is malformed: %(cause)s.", cause=cause)) from None


async def posted_form(request: AnyRequest) -> tuple[Caller, dict[str, str]]:
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    return trusted_caller(request, form.get("csrf")), form
