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
from msgspec import Struct, json

from rostra.web.problems import MEDIA_TYPE, Problem


class Created(Struct):
    id: str
    host_token: str
    tokens: dict[str, str]
    invitations: dict[str, str]
    table_invitation: str | None
    warnings: list[str]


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


class Said(Struct):
    text: str


class Link(Struct):
    link: str
    warnings: list[str]


_MEANINGS = {
    401: "No valid token.",
    403: "The token does not allow this.",
    404: "No such thing, or it is private.",
    409: "The table has moved on.",
    413: "The body is too large.",
    422: "The request is malformed, or the action is illegal.",
    503: "The database is not answering.",
}


def problems(*statuses: int) -> dict[int, ResponseSpec]:
    return {
        status: ResponseSpec(Problem, False, _MEANINGS[status], MEDIA_TYPE) for status in statuses
    }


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


def taking(shape: type[Struct]) -> type[Operation]:
    """Describes a body that the route reads itself, so that every fault gets our own answer."""
    _references, schemas = json.schema_components([shape])
    content = {"application/json": OpenAPIMediaType(schema=schemas[shape.__name__])}

    @dataclass
    class WithBody(Described):
        def __post_init__(self) -> None:
            super().__post_init__()
            self.request_body = RequestBody(content, required=True)

    return WithBody
