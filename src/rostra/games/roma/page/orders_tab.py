"""The Orders tab: what presses, what is lodged, and what is worth a click."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct, structs

from rostra.engine.orders import Orders
from rostra.engine.text import Text, _
from rostra.games.roma.effects import STANCE_EFFECTS
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.geography import travel_days
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import ACTIONS, HOSTILE, MOVES, Order, OrderKind
from rostra.games.roma.page import previews
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.wording import STANCES, joined, motion_words
from rostra.games.roma.realms import is_shut_in, sits
from rostra.games.roma.spelling import line, said
from rostra.games.roma.tables import SHAKEN
from rostra.games.roma.upkeep import accounts, feeds
from rostra.games.roma.view import View
from rostra.render.desk import Item
from rostra.render.presenter import Scene

MOST_SUGGESTED: Final = 3
_EVERYDAY: Final[tuple[OrderKind, ...]] = ("plunder", "levy", "reinforce", "sacrifice", "games")
FULL_MORALE: Final = 100
STANDING: Final = -1
"""The index of a move that goes on from an earlier turn."""


class Alert(Struct):
    text: Text
    rule: str
    answers: Sequence[Item] = ()
    grave: bool = True


class Slate(Struct):
    lines: Sequence[str]
    typed: list[Text]
    editable: bool
    days: int
    alerts: list[Alert]
    sits: bool = False
    move: Item | None = None
    advice: Item | None = None
    """The referee's own move, where there is none."""
    stances: list[Item] = []
    stance: int = 0
    actions: list[Item] = []
    suggestions: list[Item] = []
    free: list[Item] = []

    def without(self, item: Item) -> Orders:
        if item.index == STANDING:
            return Orders("\n".join([*self.lines, line(Order("hold"))]))
        return without(self.lines, item)


def without(lines: Sequence[str], item: Item) -> Orders:
    """The list less one order, or less one of an action's alternatives."""
    kept = []
    for order in parsed(lines):
        choices = [structs.replace(order, fallbacks=()), *order.fallbacks]
        if rest := [each for each in choices if line(each) != item.text]:
            kept.append(structs.replace(rest[0], fallbacks=tuple(rest[1:])))
    return Orders("\n".join(map(line, kept)))


def may_order(view: View) -> bool:
    status = view.seats[view.seat] if view.seat else None
    return bool(
        status and status.playing and status.holder == "person" and not view.position.ending
    )


def is_alone(view: View) -> bool:
    """Whether the turn waits for one person only."""
    return sum(each.holder == "person" for each in view.seats.values()) == 1


def _offered(forecast: Forecast, *orders: Order) -> list[Item]:
    """Those that would work and are not lodged yet."""
    plan = forecast.rehearsal.plan
    fresh = (order for order in orders if order not in (*plan.free, *plan.actions))
    return [previews.item(forecast, order) for order in fresh if not forecast.obstacle(order)]


def _army_alerts(forecast: Forecast) -> Iterator[Alert]:
    position, me, later = forecast.position, forecast.actor, forecast.rehearsal.marched
    there = forecast.rehearsal.actor(later)
    foraging = any(
        order.kind in ("resupply", "plunder") for order in forecast.rehearsal.plan.actions
    )
    if is_shut_in(position, me):
        yield Alert(_("You are shut in. You cannot march, and your men go hungry."), "G6.5")
    elif there.men and not foraging and not feeds(later.position, there, there.cell):
        yield Alert(
            _("Your army will go hungry this turn, unless you resupply or plunder."), "G10.2"
        )
    if me.morale < SHAKEN:
        yield Alert(_("Your men have lost heart. They will not fight, and they desert."), "G10.5")
    if me.wealth + accounts(position, me).net < 0:
        yield Alert(_("You cannot pay your army this turn."), "G10.4")


def _alerts(view: View, forecast: Forecast) -> Iterator[Alert]:
    position, me, player = view.position, forecast.actor, view.position.players[view.seat or ""]
    if player.auto:
        text = _("The referee is playing for you. Give any order to take over again.")
        yield Alert(text, "G3.4", grave=False)
    if not me.in_play:
        yield Alert(_("Your character is gone. Go on as another, or you will retire."), "G13.5")
        return
    if me.id != player.character:
        text = _(
            "%(former)s is gone. You go on as %(who)s, unless you choose another.",
            former=person(player.character),
            who=person(me.id),
        )
        yield Alert(text, "G13.5")
    if (
        me.recalled
        and not position.had_civil_war
        and not forecast.rehearsal.plan.of("comply", "defy", "rubicon")
    ):
        answers = _offered(forecast, Order("comply"), Order("defy"), Order("rubicon"))
        yield Alert(_("The Senate has recalled you."), "G14.4", answers)
    for mover, motion in position.motions.items():
        if motion.subject == me.id and motion.kind in HOSTILE:
            text = _(
                "On the table: %(who)s proposes %(motion)s.",
                who=person(mover),
                motion=motion_words(motion),
            )
            yield Alert(text, "G4.4", _offered(forecast, Order("oppose", mover=mover)))
    if me.loyalty == "rebellious" and not forecast.rehearsal.plan.of("defect", "revolt"):
        text = _("You are rebellious, and so free to change sides.")
        native = [Order("defect", faction=me.facts.native_faction)] * bool(me.facts.native_faction)
        yield Alert(text, "G11.5", _offered(forecast, Order("revolt"), *native), grave=False)
    if me.men:
        yield from _army_alerts(forecast)


def _suggestions(forecast: Forecast, counsel: list[Order]) -> list[Item]:
    later = forecast.rehearsal.marched
    there = forecast.rehearsal.actor(later)
    hungry = bool(there.men) and not feeds(later.position, there, there.cell)
    orders = [structs.replace(o, fallbacks=()) for o in counsel if o.kind in ACTIONS - {"rest"}]
    orders += [Order("resupply")] * hungry
    orders += map(Order, _EVERYDAY)
    if there.morale >= FULL_MORALE:
        orders = [order for order in orders if order.kind != "sacrifice"]
    return _offered(forecast, *dict.fromkeys(orders))[:MOST_SUGGESTED]


def _staying(forecast: Forecast) -> Alert | None:
    """What comes of standing still in the enemy's presence."""
    cell = forecast.actor.cell
    notes = list(previews.prospects(forecast.clash(cell), forecast.siege(cell)))
    return (
        Alert(joined((_("If you stay here:"), *notes), " "), "G8.3", grave=False) if notes else None
    )


def ordering_forecast(scene: Scene[View]) -> Forecast | None:
    """If the reader can give orders now."""
    return Forecast.of(scene.view) if scene.offers and may_order(scene.view) else None


def slate(view: View, forecast: Forecast, editable: bool) -> Slate:
    assert view.own
    orders, me, plan = parsed(view.own.orders), forecast.actor, forecast.rehearsal.plan
    typed = [said(order) for order in orders]
    made = Slate(
        view.own.orders, typed, editable, travel_days(view.turn), list(_alerts(view, forecast))
    )
    made.sits = sits(view.position, me)
    counsel = forecast.counsel() if editable else []
    if move := plan.move or me.move:
        made.move = previews.item(forecast, move, 0 if plan.move else STANDING)
    else:
        made.advice = next(iter(_offered(forecast, *(o for o in counsel if o.kind in MOVES))), None)
    if made.advice:
        made.advice.label = _("Advice: %(order)s", order=made.advice.label)
    if me.men and (move is None or move.kind == "hold") and (staying := _staying(forecast)):
        made.alerts.append(staying)
    if me.men:
        made.stances = [
            Item(text=line(Order("stance", stance=name)), label=STANCES[name], note=effect)
            for name, effect in STANCE_EFFECTS.items()
        ]
        made.stance = list(STANCE_EFFECTS).index(plan.stance or me.stance)
    made.actions = [previews.item(forecast, order) for order in plan.actions]
    for fallback in made.actions[1:]:
        fallback.label = _("Failing that: %(order)s", order=fallback.label)
    if editable and not plan.actions and me.in_play:
        made.suggestions = _suggestions(forecast, counsel)
    made.free = [previews.item(forecast, order) for order in plan.free]
    return made
