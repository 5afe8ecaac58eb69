"""What can be done to one's notifications. In JSON, an object with a `verb`."""

from msgspec import Struct

from rostra.store.destinations import Kind


class _Command(Struct, frozen=True, tag_field="verb", forbid_unknown_fields=True):
    pass


class Add(_Command, frozen=True, tag="add"):
    """Save a destination. By default it wants all that it can have, in the request's language."""

    service: str
    fields: dict[str, str]
    wants: list[Kind] | None = None
    language: str | None = None


class Change(_Command, frozen=True, tag="change"):
    """Say what a destination wants, or in which language."""

    id: str
    wants: list[Kind] | None = None
    language: str | None = None


class Try(_Command, frozen=True, tag="test"):
    """Send a test now, or to an unconfirmed address a new code."""

    id: str


class Confirm(_Command, frozen=True, tag="confirm"):
    """Give the code that was sent to an e-mail address."""

    id: str
    code: str


class Remove(_Command, frozen=True, tag="remove"):
    """Forget a destination, and all that is owed to it."""

    id: str


Command = Add | Change | Try | Confirm | Remove
