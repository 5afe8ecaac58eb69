"""The guided turn: an order in each domain, the ready mark, and then reading the result.

Any order is the same action, so a step is listed only while the lodged list lacks what it asks for.
"""

from typing import Final

from msgspec import structs

from rostra.engine.orders import Ready
from rostra.engine.text import Text, _, ngettext
from rostra.games.imperium.agents import Travel
from rostra.games.imperium.armies import March, RecruitArmy
from rostra.games.imperium.choices import working
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.forecast import outlook
from rostra.games.imperium.language import parsed
from rostra.games.imperium.orders import Order
from rostra.games.imperium.page.wording import piece_thing, place
from rostra.games.imperium.realms import is_enemy, is_hostile, regions_of, relation
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import MILITIA, MOVE_DOMAINS, SPQR
from rostra.games.imperium.view import View
from rostra.render.guide import Step, button, thing
from rostra.render.presenter import Scene

_ODDS: Final = Step(
    "odds",
    _("Nothing is certain"),
    _(
        "The arrow shows your chance. Most moves need a 4 or more on a die, so half of them fail. "
        "Until the turn resolves, you can take any order back in the Orders tab."
    ),
    ".arrow-odds",
)
_READY: Final = Step(
    "ready",
    _("Finish your turn"),
    _(
        "Unused moves are lost, and a dashed entry in the Orders tab spends one with a click. "
        "Then press Ready: all the factions’ orders resolve together."
    ),
    button(Ready),
    done_by=[Ready],
)
_RESULT: Final = Step(
    "result",
    _("What came of it"),
    _(
        "This is your news, and the dotted arrows are your moves. “Last turn” shows everybody’s, "
        "and the Report tab has every die."
    ),
    "button.news",
    after=_READY.id,
)
_CLOSE: Final = Step(
    "close",
    _("That was a whole turn"),
    _(
        "Take rebel land while it lasts; to attack a faction, declare war first. The small map "
        "takes you anywhere, and the button with your letters brings you home."
    ),
    "#locator, .homeward",
    after=_READY.id,
    last=True,
)


def _opening(view: View, moves: int) -> list[Step]:
    settings = view.position.settings
    goal = _(
        "Hold Roma and %(num)d regions in all, and you win. Land without a colour belongs to "
        "rebels, and is there for the taking.",
        num=settings.regions_to_win,
    )
    if settings.turn_limit:
        goal = _(
            "%(goal)s If nobody has won by turn %(turn)d, the highest score does.",
            goal=goal,
            turn=settings.turn_limit,
        )
    budget = ngettext(
        "Each turn you have %(num)d move for agents, %(num)d for the military and %(num)d for the "
        "economy. Moves cost nothing, and a larger treasury gives you more.",
        "Each turn you have %(num)d moves for agents, %(num)d for the military and %(num)d for the "
        "economy. Moves cost nothing, and a larger treasury gives you more.",
        moves,
    )
    return [
        Step("goal", _("Conquer your way to Roma"), goal, ".standing, .purse"),
        Step("moves", _("Write a list of orders"), budget, '[data-region="prompt"] .sentence b'),
    ]


def _journey(name: str, title: Text, first: tuple[str, Text], then: tuple[str, Text]) -> list[Step]:
    """Two steps: a piece until it is picked, and then a selector for where it should go."""
    (piece, picking), (goal, choosing) = first, then
    picked = f"{thing(piece)}.selected"
    unpicked = f"#board:not(:has({picked}))"
    return [
        Step(name, title, picking, thing(piece), [Ready], unless=picked),
        Step(f"{name}-goal", title, choosing, goal, [Ready], unless=unpicked),
    ]


def _military(
    position: Position, seat: str, lodged: list[Order], possible: list[Order]
) -> list[Step]:
    marched = any(isinstance(order, March) for order in lodged)
    invaders = [
        o.army for o in possible if isinstance(o, March) and is_hostile(position, seat, o.region)
    ]
    barracks = [order.region for order in possible if isinstance(order, RecruitArmy)]
    found = [_ODDS] if marched else []
    if invaders and not marched:
        army = invaders[0]
        picking = _("Pick your army %(army)s. Its large number is its strength.", army=army)
        choosing = _(
            "Choose a region with a dashed edge. A militia of %(num)d defends each one.",
            num=MILITIA,
        )
        stages = (piece_thing(seat, army), picking), ("#board .place.lit.attack", choosing)
        found += _journey("army", _("Invade a region"), *stages)
    if barracks and not any(isinstance(order, RecruitArmy) for order in lodged):
        text = _(
            "Armies are raised in military regions, which have a tent. Pick the name %(region)s, "
            "and recruit an army.",
            region=barracks[0],
        )
        found.append(Step("recruit", _("Raise an army"), text, thing(place(barracks[0])), [Ready]))
    return found


def _economy(position: Position, lodged: list[Order], possible: list[Order]) -> list[Step]:
    bare = [
        order.region
        for order in possible
        if isinstance(order, Develop) and not position.regions[order.region].development
    ]
    if not bare or any(isinstance(order, Develop) for order in lodged):
        return []
    text = _(
        "Pick the name %(region)s, and develop it as economic. Each move adds a die, and at 12 "
        "points the region yields 100 a turn.",
        region=bare[0],
    )
    return [Step("develop", _("Build an income"), text, thing(place(bare[0])), [Ready])]


def _agents(
    position: Position, seat: str, lodged: list[Order], possible: list[Order]
) -> list[Step]:
    hosts = {
        order.region: owner
        for order in possible
        if isinstance(order, Travel) and order.agent == "diplomat"
        if (owner := position.regions[order.region].owner) and owner not in (seat, SPQR)
        if not (relation(position, seat, owner).trade or is_enemy(position, seat, owner))
    }
    if not hosts or any(order.domain == "agents" for order in lodged):
        return []
    distances = position.geography.distances_from(regions_of(position, seat))
    nearest = min(hosts, key=lambda region: distances[region])
    return _journey(
        "diplomat",
        _("Look for trade"),
        (piece_thing(seat, "diplomat"), _("Pick your diplomat, the diamond with a D.")),
        (
            thing(place(nearest)),
            _(
                "Send him to %(region)s, where he can offer trade to %(other)s. It pays you both "
                "200 a turn while you share a border.",
                region=nearest,
                other=hosts[nearest],
            ),
        ),
    )


def steps(scene: Scene[View]) -> list[Step]:
    view, seat, own = scene.view, scene.view.seat, scene.view.own
    if not (seat and own and seat in scene.waiting_on):
        return []
    position, turn = view.position, outlook(view)
    lodged = list(parsed(position, own.orders))
    possible = [o for d in MOVE_DOMAINS if own.moves_left[d] for o in working(turn, seat, d)]
    return [
        # Ready ends the steps that are listed with it, so each turn's has its own id.
        structs.replace(_RESULT, id=f"result-{view.turn}"),
        _CLOSE,
        *_opening(view, own.moves),
        *_military(position, seat, lodged, possible),
        *_economy(position, lodged, possible),
        *_agents(position, seat, lodged, possible),
        _READY,
    ]
