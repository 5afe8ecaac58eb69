"""The host's options."""

import re
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any, ClassVar, Final, Literal
from zoneinfo import available_timezones

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.options import Choice, Option, Span, spelled, switch
from rostra.engine.text import _, quoted


class Settings(Struct, frozen=True):
    pace: Literal["daily", "quick"] = "daily"
    map: str = "europe"
    events: Literal["both", "host", "random", "none"] = "both"
    time_zone: str = "UTC"
    start: str | None = None
    days: int | None = None
    day_limit_minutes: int | str | None = 5
    """A fraction is kept as it was typed."""
    shrink: bool = True
    centre: int | None = None


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones() - {"localtime"}}


class _Zone(Option, frozen=True):
    example: ClassVar[str] = "Europe/Rome"

    def read(self, given: Any) -> Choice:
        if zone := _zones().get(str(given).strip().lower()):
            return Choice(zone, self.label)
        raise BadInput(
            _(
                "The option %(name)s cannot be %(value)s. Give a zone such as UTC or Europe/Rome.",
                name=self.name,
                value=quoted(given),
            )
        )


class _Date(Option, frozen=True):
    example: ClassVar[str] = "2026-03-21"

    def read(self, given: Any) -> Choice:
        if spelled(given) in ("", "none", "null"):
            return Choice(None, self.label)
        with suppress(ValueError):
            if 1971 <= (day := date.fromisoformat(str(given))).year < 3000:
                return Choice(day.isoformat(), self.label)
        raise BadInput(
            _(
                "The option %(name)s cannot be %(value)s. Give a date such as 2026-03-21.",
                name=self.name,
                value=quoted(given),
            )
        )


class _Minutes(Option, frozen=True):
    def read(self, given: Any) -> Choice:
        if re.fullmatch(r"[0-9]{0,4}\.[0-9]{1,6}", str(given)) and (minutes := float(given)):
            return Choice(int(minutes) if minutes.is_integer() else f"{minutes:f}", self.label)
        return super().read(given)


_USUAL: Final = Settings()
MAP_CHOICES: Final = (Choice("europe", _("Europe")), Choice("world", _("The world")))
EVENTS: Final = Option(
    "events",
    _("Events"),
    _USUAL.events,
    (
        Choice("both", _("The host may give one a day, and chance gives some.")),
        Choice("host", _("Only the host gives events.")),
        Choice("random", _("Only chance gives events, on one day in four.")),
        Choice("none", _("No events.")),
    ),
)
OPTIONS: Final = (
    Option(
        "pace",
        _("Pace"),
        _USUAL.pace,
        (
            Choice("daily", _("Daily: a day ends at midnight, and players may join on any day.")),
            Choice("quick", _("Quick: orders are secret, and a day ends when all have sent them.")),
        ),
    ),
    Option("map", _("Map"), _USUAL.map, MAP_CHOICES),
    EVENTS,
    _Zone("time_zone", _("Time zone of the daily midnight"), _USUAL.time_zone),
    _Date("start", _("Date of day 1, if it is not today"), _USUAL.start),
    Option(
        "days",
        _("Days in the round"),
        _USUAL.days,
        (Choice(None, _("30 days, or from a given date up to the 21st.")),),
        Span(1, 60),
    ),
    _Minutes(
        "day_limit_minutes",
        _("Minutes for a quick day"),
        _USUAL.day_limit_minutes,
        (Choice(None, _("No limit: a day waits for everybody.")),),
        Span(1, 525_600),
    ),
    switch(
        "shrink",
        _("With fewer than 30 seats"),
        default=_USUAL.shrink,
        on=_("Shrink the board to eight territories a seat."),
        off=_("Play on the whole map."),
    ),
    Option(
        "centre",
        _("Number of the territory at the centre of a shrunken board"),
        _USUAL.centre,
        (Choice(None, _("Draw it by chance.")),),
        Span(1, 999),
    ),
)
