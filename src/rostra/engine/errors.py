"""Failures that are the sender's to fix. Each changes nothing and names its cause."""

from rostra.engine.text import Text


class BadInput(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


class Malformed(BadInput):
    """Not an action of this game at all."""


class Refusal(BadInput):
    """A well-formed action that the rules do not allow now."""

    def __init__(self, reason: Text, rule: str | None = None) -> None:
        super().__init__(reason)
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else str(self.reason)


class Unreadable(BadInput):
    """Stored data that is damaged, or was written by a newer version."""
