"""The guided turn: from a home and an army to the first claim."""

from typing import Final

from msgspec.structs import replace

from rostra.engine.orders import AddOrder
from rostra.engine.text import _
from rostra.games.emperor.actions import Claim, Home, Invade, Pass
from rostra.games.emperor.conditions import is_peace
from rostra.games.emperor.page.controls import Suggestion
from rostra.games.emperor.view import View
from rostra.render.guide import IN_A_FORM, Step
from rostra.render.presenter import Scene

_FOUNDING: Final = (Home, AddOrder)
_CLAIMING: Final = (Claim, Invade, AddOrder, Pass)
_GOAL: Final = Step(
    "goal",
    _("Grow to win"),
    _(
        "You claim one territory a day. The first to hold 25, or 15 won in battle, is crowned. "
        "Failing that, the largest realm on the last day is."
    ),
    ".my-realm .goal, .my-score",
    unless=IN_A_FORM,
)
_SITE: Final = Step(
    "site",
    _("Choose a home"),
    _("Pick a gold number: those have the most free land around them. Any free land will do."),
    "#board .beacon",
    done_by=_FOUNDING,
    unless=IN_A_FORM,
)
_ARMY: Final = Step(
    "army",
    _("Choose your army"),
    _("You keep it all round. The one that is ticked suits the land here. Then found your home."),
    IN_A_FORM,
    done_by=_FOUNDING,
)
_CLAIM: Final = Step(
    "claim",
    _("Claim a neighbour"),
    _("Pick gold land on the map, or a claim from the list. Keep your realm compact."),
    "#board .beacon",
    done_by=_CLAIMING,
    unless=IN_A_FORM,
)
_SEND: Final = Step(
    "send",
    _("Send the order"),
    _("In the peace, the first claim gets the land. Who is first changes from day to day."),
    IN_A_FORM,
    done_by=_CLAIMING,
)
_SEND_DAILY: Final = replace(_SEND, text=_("In the peace, the first claim gets the land."))
_WEIGH: Final = replace(
    _SEND,
    text=_("There are no dice: the higher strength wins. Losing costs only the day’s claim."),
)
_NEWS: Final = Step(
    "news",
    _("See what happened"),
    _("Each day opens with what you gained and lost, and why."),
    ".digest, .day-in-brief > .panel",
    after=_CLAIM.id,
    unless=IN_A_FORM,
)
_CLOSE: Final = Step(
    "close",
    _("That is all a day takes"),
    _(
        "From day 6 you may attack too, and you see both strengths before you confirm. A fleet "
        "crosses a blue sea link in two days."
    ),
    '[data-region="status"] b',
    unless=IN_A_FORM,
    last=True,
)
_TOMORROW: Final = Step(
    "tomorrow",
    _("Come back tomorrow"),
    _(
        "At midnight the day is settled, and you get a new claim on land that touches yours. "
        "From day 6 you may attack too."
    ),
    '#prompt [data-region="clock"]',
    last=True,
)


def steps(scene: Scene[View], lit: list[Suggestion]) -> list[Step]:
    position = scene.view.position
    if not position.is_playing(scene.seat or ""):
        return []
    if not (lit and scene.seat in scene.waiting_on):
        return [] if position.is_quick else [_GOAL, _TOMORROW]
    if lit[0].order.kind == "home":
        return [_GOAL, _SITE, _ARMY]
    send = _WEIGH if not is_peace(position) else _SEND if position.is_quick else _SEND_DAILY
    return [_GOAL, _CLAIM, send, *([_NEWS] if scene.view.digest else []), _CLOSE]
