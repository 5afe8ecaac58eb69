"""The bodies of the JSON API, and how they get into its OpenAPI description."""

from dataclasses import dataclass
from typing import Any

from litestar.openapi import ResponseSpec
from litestar.openapi.spec import (
    OpenAPIMediaType,
    OpenAPIType,
    Operation,
    Parameter,
    RequestBody,
    Schema,
)
from msgspec import Struct, json, structs

from rostra.engine.sight import Sight, sight
from rostra.hosting.access import Visit
from rostra.hosting.overview import Overview
from rostra.web.problems import MEDIA_TYPE, Problem


class Created(Struct):
    id: str
    host_token: str
    tokens: dict[str, str]
    invitations: dict[str, str]
    table_invitation: str | None
    warnings: list[str]


class Seen(Sight):
    deadline: float | None
    """When the wait in progress ends by itself, as a Unix time."""


def seen(visit: Visit) -> Seen:
    told = structs.asdict(sight(visit.table.match, visit.seat, host=visit.is_host))
    if visit.table.is_closed():
        told["offers"] = []
    return Seen(**told, deadline=visit.table.row.clock.deadline)


class Arranged(Overview):
    """The links are for the host alone."""

    invitations: dict[str, str]
    table_invitation: str | None


class Submission(Struct):
    at: str
    action: dict[str, Any]


class Claim(Struct, forbid_unknown_fields=True):
    name: str = ""
    seat: str | None = None


class Seated(Struct):
    id: str
    seat: str
    token: str


class Said(Struct, forbid_unknown_fields=True):
    """A misspelt `to` is refused, or a private message would go to the whole table."""

    text: str
    to: str | None = None


class Link(Struct):
    link: str
    warnings: list[str]


_MEANINGS = {
    401: "No valid token.",
    403: "The token does not allow this, or the caller is banned.",
    404: "No such thing, or it is private.",
    409: "The table has moved on.",
    413: "The body is too large.",
    422: "The request is malformed, or the action is illegal.",
    429: "A limit has been passed. `Retry-After` says for how long.",
    503: "The database is not answering.",
}


def problems(*statuses: int) -> dict[int, ResponseSpec]:
    """These, and those that any route can give."""
    every = sorted({*statuses, 401, 403, 429, 503})
    return {status: ResponseSpec(Problem, False, _MEANINGS[status], MEDIA_TYPE) for status in every}


@dataclass
class Described(Operation):
    """Litestar adds a 400 of its own to every route with a parameter. Ours is 422."""

    def __post_init__(self) -> None:
        if self.responses:
            self.responses.pop("400", None)


@dataclass
class Resumable(Described):
    def __post_init__(self) -> None:
        super().__post_init__()
        count = Schema(type=OpenAPIType.INTEGER, minimum=0)
        self.parameters = [
            *(self.parameters or ()),
            Parameter("Last-Event-ID", "header", count, "The id of the last event received."),
            Parameter("after", "query", count, "The same, for a client that cannot set headers."),
        ]


def _inlined(schema: Any, definitions: dict[str, Any]) -> Any:
    if isinstance(schema, list):
        return [_inlined(item, definitions) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(definitions[schema["$ref"]], definitions)
    return {k: _inlined(v, definitions) for k, v in schema.items() if k != "discriminator"}


def taking(shape: Any) -> type[Operation]:
    """Describes a body that the route reads itself, so that every fault gets our own answer."""
    (schema,), definitions = json.schema_components([shape], ref_template="{name}")
    content = {"application/json": OpenAPIMediaType(schema=_inlined(schema, definitions))}

    @dataclass
    class WithBody(Described):
        def __post_init__(self) -> None:
            super().__post_init__()
            self.request_body = RequestBody(content, required=True)

    return WithBody
