"""Why a request is turned away before the rules are asked."""

from rostra.engine.errors import BadInput
from rostra.engine.text import Text


class NotFound(BadInput):
    pass


class Unidentified(BadInput):
    """The caller has shown no token that opens anything here."""


class Forbidden(BadInput):
    pass


class Conflict(BadInput):
    """The table has moved on since the caller last looked."""


class TooLarge(BadInput):
    pass


class Throttled(BadInput):
    def __init__(self, reason: Text, seconds: int) -> None:
        super().__init__(reason)
        self.seconds = seconds
