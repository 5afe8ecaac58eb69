"""Why a request is turned away before the rules are asked."""

from rostra.engine.errors import BadInput


class NotFound(BadInput):
    pass


class Unidentified(BadInput):
    """The caller has shown no token that opens anything here."""


class Forbidden(BadInput):
    pass


class Conflict(BadInput):
    """The table has moved on since the caller last looked."""
