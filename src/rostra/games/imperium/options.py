"""I14.1: the host's options."""

from typing import Final, Literal

from msgspec import Struct

from rostra.engine.options import Choice, Option, Options, Span, deadline, switch
from rostra.engine.text import _


class Settings(Struct, frozen=True):
    """The options of one match. The defaults are the `classic` preset."""

    preset: str = "classic"
    regions_to_win: int = 50
    civil_war_regions: int = 25
    starting_treasury: int = 100
    turn_limit: int | None = None
    owned_militia: bool = True
    orders: Literal["open", "sealed"] = "open"
    turn_hours: int | None = 48
    vacant_seats: Literal["idle", "bot"] = "idle"


_CLASSIC: Final = Settings()
_SHORT: Final[Options] = {
    "regions_to_win": 20,
    "civil_war_regions": 8,
    "starting_treasury": 2600,
    "turn_limit": 50,
    "vacant_seats": "bot",
}

OPTIONS: Final = (
    Option(
        "preset",
        _("Length"),
        _CLASSIC.preset,
        (
            Choice("classic", _("Classic: hold 50 regions and Roma, however long it takes.")),
            Choice("short", _("Short: hold 20 regions and Roma, or lead after 50 turns."), _SHORT),
        ),
    ),
    Option("regions_to_win", _("Regions to win"), _CLASSIC.regions_to_win, span=Span(1, 150)),
    Option(
        "civil_war_regions",
        _("Regions for a civil war"),
        _CLASSIC.civil_war_regions,
        span=Span(1, 150),
    ),
    Option(
        "starting_treasury",
        _("Starting treasury"),
        _CLASSIC.starting_treasury,
        span=Span(0, 1_000_000, 100),
    ),
    Option(
        "turn_limit",
        _("Last turn"),
        _CLASSIC.turn_limit,
        (Choice(None, _("No limit: play until somebody wins.")),),
        Span(1, 10_000),
    ),
    switch(
        "owned_militia",
        _("Militia in owned regions"),
        default=_CLASSIC.owned_militia,
        on=_("Every region has a militia."),
        off=_("Only rebels have a militia: a region without an army falls without a battle."),
    ),
    Option(
        "orders",
        _("Orders"),
        _CLASSIC.orders,
        (
            Choice("open", _("Open: everybody sees a list as soon as it is lodged.")),
            Choice("sealed", _("Sealed: nobody sees another’s list until the turn resolves.")),
        ),
    ),
    deadline(
        "turn_hours",
        _("Hours for a turn"),
        default=_CLASSIC.turn_hours,
        off=_("No deadline: a turn waits until everybody is ready."),
    ),
    Option(
        "vacant_seats",
        _("Vacant seats"),
        _CLASSIC.vacant_seats,
        (
            Choice("idle", _("Idle: a faction without a player only defends itself.")),
            Choice("bot", _("Bot: a bot plays a faction without a player.")),
        ),
    ),
)
