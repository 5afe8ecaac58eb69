"""Any action or free order by click. Each question narrows the choice, and the odds follow."""

from collections.abc import Callable, Iterable
from typing import Final

from msgspec import structs

from rostra.engine.orders import AddOrder
from rostra.engine.text import Text, _, number
from rostra.games.roma.choices import favours
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.orders import ACTIONS, HOSTILE, MOST_FALLBACKS, Order
from rostra.games.roma.page import previews
from rostra.games.roma.page.grammar import cell_name, faction_name, person
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.senate import MOTION_NAMES, SPEECHES, division
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.spelling import line
from rostra.games.roma.state import Position
from rostra.render.forms import Answers, Choice, Form
from rostra.render.odds import percent

KINDS: Final = SPEECHES | {
    "propose": _("Propose a motion"),
    "tribute": _("Exact tribute"),
    "blockade": _("Blockade a port"),
    "oppose": _("Oppose a motion"),
    "defect": _("Change sides"),
    "declare_war": _("Declare war"),
    "peace": _("Offer peace"),
    "accept": _("Listen to a faction’s offers"),
    "refuse": _("Refuse a faction’s offers"),
    "give_men": _("Hand over men"),
    "take_men": _("Take men from a legate"),
    "continue": _("Go on as another"),
}
_GRAVE: Final = ("rubicon", "comply", "defect", "revolt", "declare_war", "retire")
# What no move or wait can mend, so that the order is not worth listing.
_NEVER: Final = (
    *("not_dynast", "not_leader", "not_follower", "not_recalled", "had_civil_war", "no_army"),
    *("may_not_join", "same_faction", "no_realm", "target_leads", "no_tribute", "not_own_legate"),
    *("not_at_war", "not_foreign", "not_friendly", "faction_gone", "taken", "must_continue"),
)
_Field = tuple[str, Text, Callable[[Order], str | None], Callable[[str], Text]]
_FIELDS: Final[tuple[_Field, ...]] = (
    (
        "motion",
        _("Motion"),
        lambda o: o.motion.kind if o.motion else None,
        lambda k: MOTION_NAMES[k][0],
    ),
    ("subject", _("About whom"), lambda o: o.motion.subject if o.motion else None, person),
    ("cell", _("Which cell"), lambda o: o.motion.cell if o.motion else o.cell, cell_name),
    ("target", _("Whom"), lambda o: o.target, person),
    ("mover", _("On the motion of"), lambda o: o.mover, person),
    ("faction", _("Which faction"), lambda o: o.faction, faction_name),
)


def group_of(kind: str) -> str:
    return "action" if kind in ACTIONS else "free"


def conceivable(forecast: Forecast, group: str) -> dict[Order, str | None]:
    """Each order with its obstacle, those that would work first."""
    orders = [*forecast.candidates(), Order("auto"), Order("retire")]
    orders += favours(forecast.position, forecast.actor) if group == "action" else []
    fitting = (o for o in orders if group_of(o.kind) == group and o.kind != "stance")
    judged = [(order, forecast.obstacle(order)) for order in fitting]
    return dict(sorted((e for e in judged if e[1] not in _NEVER), key=lambda e: e[1] is not None))


def _note(forecast: Forecast, order: Order, last: bool) -> Text | str:
    """Of a choice whose best order is this one."""
    if forecast.obstacle(order):
        return _("not now")
    chance = previews.item(forecast, order).chance if last else None
    return "" if chance is None else percent(chance)


def _usual(forecast: Forecast, field: str, order: Order, among: Iterable[str]) -> str | None:
    """Oneself for a favour, and the weightiest of another faction for a blow."""
    me, characters = forecast.actor, forecast.position.characters
    blow = order.kind in ("denounce", "persuade_oppose") or (
        order.motion and order.motion.kind in HOSTILE
    )
    if field not in ("subject", "mover") and order.kind != "denounce":
        return None
    if not blow:
        return me.id
    rivals = (characters[who] for who in among if characters[who].faction != me.faction)
    return max(rivals, key=lambda each: each.influence, default=me).id


def _narrowed(form: Form, forecast: Forecast, orders: list[Order]) -> Order:
    def kind_name(order: Order) -> Text:
        return KINDS.get(order.kind) or label(order)

    firsts = {order.kind: order for order in reversed(orders)}
    kinds = list(dict.fromkeys(order.kind for order in orders))
    choices = [Choice(k, kind_name(firsts[k]), _note(forecast, firsts[k], False)) for k in kinds]
    kind = form.choose("kind", _("Order"), choices)
    orders = [order for order in orders if order.kind == kind]
    for name, question, value_of, words in _FIELDS:
        groups: dict[str, list[Order]] = {}
        for order in orders:
            if value := value_of(order):
                groups.setdefault(value, []).append(order)
        if groups:
            choices = [
                Choice(value, words(value), _note(forecast, each[0], len(each) == 1))
                for value, each in groups.items()
            ]
            usual = _usual(forecast, name, orders[0], groups)
            orders = groups[form.choose(name, question, choices, usual)]
    return orders[0]


def _with_amount(form: Form, position: Position, actor: str, order: Order) -> Order:
    giver = position.characters[order.target or "" if order.kind == "take_men" else actor]
    if order.kind == "gift":
        amount = form.number("wealth", _("Wealth"), 1, max(1, giver.wealth), order.amount)
    else:
        most = -(-giver.men // 1000)
        note = _("of %(men)s men", men=number(giver.men))
        thousands = form.number("men", _("Thousands of men"), 1, most, (most + 1) // 2, note)
        amount = min(giver.men, 1000 * thousands)
    return structs.replace(order, amount=amount)


def order_form(forecast: Forecast, answers: Answers) -> Form | None:
    form = Form(answers)
    group = "free" if form.given("group") == "free" else "action"
    orders = list(conceivable(forecast, group))
    if not orders:
        return None
    form.title = _("Your action") if group == "action" else _("A free order")
    order = _narrowed(form, forecast, orders)
    if order.amount:
        order = _with_amount(form, forecast.position, forecast.actor.id, order)
    seen = forecast.outlook(order)
    form.heading(label(order))
    for words in (*seen.terms, *previews.prospects(seen.clash, seen.siege)):
        form.say(words)
    if seen.why:
        form.warn(*REASONS[seen.why])
    else:
        if seen.chance is not None:
            form.say(_("Chance of success: %(chance)s", chance=percent(seen.chance)))
        if seen.vote:
            form.show("roma/division.html", division(forecast.position, seen.vote))
    form.rule = seen.rule
    lodged = forecast.rehearsal.plan.actions if group == "action" else ()
    if 0 < len(lodged) <= MOST_FALLBACKS:
        chain = structs.replace(lodged[0], fallbacks=(*lodged[1:], order))
        form.submit(_("Add as a fallback"), AddOrder(line(chain)), primary=False)
    question = _("Once the turn resolves, this cannot be taken back.")
    form.submit(
        _("Give the order"),
        AddOrder(line(order)),
        confirm=question if order.kind in _GRAVE else None,
    )
    return form
