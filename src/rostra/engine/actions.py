"""Actions: what an actor sends. In JSON, an object whose `verb` names the type."""

from typing import ClassVar

from msgspec import Struct


class Action(Struct, frozen=True, tag_field="verb", forbid_unknown_fields=True):
    things: ClassVar[dict[str, str]] = {}
    """For each argument that names something on the board, the kind of thing."""

    aside: ClassVar[bool] = False
    """True for what is no move in the game: resigning, undoing, a standing order."""

    by_host: ClassVar[bool] = False
    """True for what only the host sends."""

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)


class Undo(Action, frozen=True, tag="undo"):
    aside = True


class Resign(Action, frozen=True, tag="resign"):
    aside = True


class Leave(Action, frozen=True, tag="leave"):
    """Give up the seat and let the match go on. The engine carries it out, where it is offered."""

    aside = True
