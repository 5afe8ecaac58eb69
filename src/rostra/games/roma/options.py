"""The host's options."""

from typing import Final

from msgspec import Struct

from rostra.engine.options import Choice, Option, Span, deadline, switch
from rostra.engine.text import _


class Settings(Struct, frozen=True):
    language: str = "en"
    deadline: int | None = 24
    """In hours."""
    mortal_players: bool = False
    last_turn: int = 42


_USUAL: Final = Settings()

OPTIONS: Final = (
    Option(
        "language",
        _("Language of shared reports"),
        _USUAL.language,
        (
            Choice("en", _("English. On the page, each player reads their own language.")),
            Choice("pt-BR", _("Portuguese. On the page, each player reads their own language.")),
        ),
    ),
    deadline(
        "deadline",
        _("Hours for a turn"),
        default=_USUAL.deadline,
        off=_("No deadline: a turn waits until everybody is ready."),
    ),
    switch(
        "mortal_players",
        _("Mortal players"),
        default=_USUAL.mortal_players,
        on=_("Your character can die, and you go on as an heir or as someone else."),
        off=_("What would kill your character leaves them incapacitated instead."),
    ),
    Option("last_turn", _("Last turn"), _USUAL.last_turn, span=Span(18, 42)),
)
