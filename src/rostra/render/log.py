"""Events as log lines. The engine's own events are worded here, a game's by its presenter."""

from collections.abc import Sequence
from typing import Any

import msgspec

from rostra.engine.events import Event, Roll
from rostra.engine.game import OPEN, bot_name
from rostra.engine.text import Text, _, ngettext, series
from rostra.render.durations import duration
from rostra.render.presenter import AnyPresenter, Line, Reason

_UNLISTED = frozenset({"dice-sealed", "dice-revealed", "shuffles-sealed", "shuffles-revealed"})


def log_line(presenter: AnyPresenter, event: Event) -> Line | None:
    values = event.values
    match event.kind:
        case "undone":
            name = presenter.seat(values["seat"]).name
            return Line(_("%(seat)s takes that back", seat=name), values["seat"])
        case "edited":
            return Line(_edited(presenter, values))
        case "rolled-back":
            return _rolled_back(msgspec.convert(values["dice"], list[Roll]))
        case "deadline" if not (values["seats"] and presenter.tells_deadlines):
            return None
        case "deadline":
            return Line(_("The referee plays the default for those who have not acted"))
        case "notice" if values["what"] == "entered":
            name = presenter.seat(values["seat"]).name
            return Line(_entered(name, values["orders"]), values["seat"])
        case "notice" if "seat" in values:
            text = _seat_notice(values["what"], presenter.seat(values["seat"]).name)
            return Line(text, values["seat"]) if text else None
        case "notice":
            text = _table_notice(values)
            return Line(text) if text else None
        case "seated":
            name = presenter.seat(values["seat"]).name
            if values["holder"] == OPEN:
                return Line(_("The seat of %(seat)s is free", seat=name), values["seat"])
            if bot_name(values["holder"]):
                return Line(_("A bot takes over %(seat)s", seat=name), values["seat"])
            return Line(_("A player sits down as %(seat)s", seat=name), values["seat"])
    return None if event.kind in _UNLISTED else presenter.line(event)


def thrown(rolls: Sequence[Roll]) -> Text | None:
    if not rolls:
        return None
    faces = (
        str(roll.value)
        if roll.sides == 6
        else _("%(value)d of %(sides)d", value=roll.value, sides=roll.sides)
        for roll in rolls
    )
    return ngettext("die %(faces)s", "dice %(faces)s", len(rolls), faces=series(faces, ","))


def _rolled_back(dice: Sequence[Roll]) -> Line:
    if not (faces := thrown(dice)):
        return Line(_("The host rolls the last turn back. It had no dice"), style="strong")
    text = ngettext(
        "The host rolls the last turn back, and its %(num)d die is thrown away",
        "The host rolls the last turn back, and its %(num)d dice are thrown away",
        len(dice),
    )
    return Line(text, style="strong", why=[Reason(faces)])


def _edited(presenter: AnyPresenter, values: dict[str, Any]) -> Text:
    """In the words in which it is typed."""
    words = values | {key: presenter.seat(values[key]).name for key in values["seated"]}
    line = {key: words[key] for key in ("what", "subject", "value", "was")}
    if values["was"] is None:
        return _("The host edits: %(what)s %(subject)s = %(value)s", **line)
    if not values["subject"]:
        return _("The host edits: %(what)s = %(value)s (was %(was)s)", **line)
    return _("The host edits: %(what)s %(subject)s = %(value)s (was %(was)s)", **line)


def _entered(seat: Text | str, orders: list[str]) -> Text:
    if not orders:
        return _("The host enters what %(seat)s has posted", seat=seat)
    return _("The host enters for %(seat)s: %(orders)s", seat=seat, orders="; ".join(orders))


def _seat_notice(what: str, seat: Text | str) -> Text | None:
    return {
        "away": _("The player of %(seat)s is away, and leaves a bot in charge", seat=seat),
        "back": _("The player of %(seat)s is back", seat=seat),
        "author": _("The host seats an author, who plays %(seat)s by posts", seat=seat),
        "bot": _("The host gives %(seat)s to a bot", seat=seat),
        "vacate": _("The host vacates the seat of %(seat)s", seat=seat),
        "remove": _("The host removes the player of %(seat)s", seat=seat),
        "invite": _("The host invites someone to play %(seat)s", seat=seat),
        "departure": _("The player of %(seat)s has deleted their account", seat=seat),
        "hand-over": _("The player of %(seat)s is now the host", seat=seat),
    }.get(what)


def _table_notice(values: dict[str, Any]) -> Text | None:
    match values["what"]:
        case "pace" if values["pace"]:
            return _("The host sets the pace to %(time)s", time=duration(values["pace"]))
        case "night" if values["night"]:
            return _(
                "The host stops the clock every night from %(start)d:00 to %(end)d:00, %(zone)s",
                **values["night"],
            )
        case "extend":
            return _("The host extends the deadline by %(time)s", time=duration(values["seconds"]))
    return {
        "pace": _("The host takes the clock away"),
        "night": _("The host lets the clock run through the night"),
        "by-posts": _("The table is played by posts: each turn waits for the game master"),
        "on-site": _("The table is no longer played by posts"),
        "closed": _("Orders are closed, and the turn waits for the game master"),
        "coach-on": _("The host switches the coach on"),
        "coach-off": _("The host switches the coach off"),
        "fault": _("Rostra met a bug of its own and took that step back. Nothing is lost"),
        "imported": _("The match is imported from a record"),
        "pause": _("The host pauses the clock"),
        "resume": _("The host starts the clock again"),
        "league-host": _("The league has a new host"),
        "resolve": _("The host ends the wait"),
        "invite": _("The host makes a new invitation to the table"),
    }.get(values["what"])
