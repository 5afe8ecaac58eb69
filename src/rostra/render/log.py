"""Events as log lines. The engine's own events are worded here, a game's by its presenter."""

from rostra.engine.events import Event
from rostra.engine.game import OPEN, bot_name
from rostra.engine.text import _
from rostra.render.presenter import AnyPresenter, Line

_UNLISTED = frozenset({"dice-sealed", "dice-revealed", "shuffles-sealed", "shuffles-revealed"})


def log_line(presenter: AnyPresenter, event: Event) -> Line | None:
    values = event.values
    match event.kind:
        case "undone":
            name = presenter.seat(values["seat"]).name
            return Line(_("%(seat)s takes that back", seat=name), values["seat"])
        case "deadline":
            return Line(_("The referee plays the default for those who have not acted"))
        case "seated":
            name = presenter.seat(values["seat"]).name
            if values["holder"] == OPEN:
                return Line(_("The seat of %(seat)s is free", seat=name), values["seat"])
            if bot_name(values["holder"]):
                return Line(_("The host gives %(seat)s to a bot", seat=name), values["seat"])
            return Line(_("A player sits down as %(seat)s", seat=name), values["seat"])
    return None if event.kind in _UNLISTED else presenter.line(event)
