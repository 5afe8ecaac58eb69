"""The guided turn: a character's aims, a move or a motion, an action, and the chronicle."""

from collections.abc import Iterator
from typing import Final

from rostra.engine.orders import Ready
from rostra.engine.text import _
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import plan_of
from rostra.games.roma.page.orders_tab import may_order
from rostra.games.roma.realms import sits
from rostra.games.roma.view import View
from rostra.render.guide import CHOOSING, IN_A_FORM, Step, button
from rostra.render.presenter import Scene

_ORDERS: Final = '[data-panel="orders"]'
_AIMS: Final = Step(
    "aims",
    _("Leave the greatest legacy"),
    _("Your two deeds and your ambition count most. Renown, influence and wealth add less."),
    f"{_ORDERS} .goals",
    tab="orders",
)
_MEANS: Final = Step(
    "means",
    _("What you have to work with"),
    _("Each notch on a bar is a threshold. Wealth 20, say, lets you reinforce or hold games."),
    f"{_ORDERS} :is(.portrait, .gauges)",
    tab="orders",
)
# Every order is the same action to the page, so these steps end by no longer being listed.
_MOVE: Final = Step(
    "move",
    _("This is you"),
    _("Pick yourself to see how far two months take you, then any cell to go there. Or stay put."),
    "#board .piece.me",
    done_by=[Ready],
    unless=CHOOSING,
    tab="board",
)
_DESTINATION: Final = Step(
    "destination",
    _("Choose where to go"),
    _("Gold cells are within this turn’s reach. Each tells you its days and its odds."),
    "#board .within-reach, #commit.many",
    unless=f"body:not(:has({CHOOSING}))",
    done_by=[Ready],
)
_ACTION: Final = Step(
    "action",
    _("Take one action"),
    _("It comes after your move. The most useful are listed, and the last button has them all."),
    "#own-action",
    done_by=[Ready],
    unless=IN_A_FORM,
    tab="orders",
)
_MOTION: Final = Step(
    "motion",
    _("You sit in the Senate"),
    _("You have one action a turn. Propose a motion now, and it is voted on next turn."),
    "#own-action",
    done_by=[Ready],
    unless=IN_A_FORM,
    tab="orders",
)
_ODDS: Final = Step(
    "odds",
    _("Weigh it first"),
    _("The chances follow your answers. You can change any order until the turn ends."),
    IN_A_FORM,
    done_by=[Ready],
    unless=f"body:not(:has({IN_A_FORM}))",
)
_END: Final = Step(
    "end",
    _("End the turn"),
    _("Everybody’s orders are secret, and are carried out together."),
    button(Ready),
    done_by=[Ready],
    unless=IN_A_FORM,
)
_CHRONICLE: Final = Step(
    "chronicle",
    _("Read what came of it"),
    _("Your own story comes first. Each line opens to its numbers and its rule."),
    '[data-panel="chronicle"] > section:first-of-type',
    tab="chronicle",
    after=_END.id,
)
_CLOSE: Final = Step(
    "close",
    _("That was a whole turn"),
    _(
        "A march goes on until you arrive, but an action is for one turn. The Senate and People "
        "tabs show what the others are up to."
    ),
    "#side .tabs",
    after=_END.id,
    last=True,
)


def steps(scene: Scene[View]) -> list[Step]:
    view = scene.view
    if not (may_order(view) and scene.seat in scene.waiting_on):
        return []
    return [*([_CHRONICLE, _CLOSE] if view.annals else []), *_orders(view)]


def _orders(view: View) -> Iterator[Step]:
    assert view.own
    me, plan = view.position.characters[view.own.character], plan_of(parsed(view.own.orders))
    if not me.in_play:
        return
    yield from (_AIMS, _MEANS)
    seated = sits(view.position, me)
    if not (seated or plan.move or me.move):
        yield from (_MOVE, _DESTINATION)
    if not plan.actions:
        yield from (_MOTION if seated else _ACTION, _ODDS)
    yield _END
