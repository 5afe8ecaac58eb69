"""The forms in which an order is looked over and confirmed, whether it was tapped or typed."""

from typing import Final

from rostra.engine.actions import Resign
from rostra.engine.errors import Refusal
from rostra.engine.orders import refusal_of
from rostra.engine.text import Text, _, series
from rostra.games.emperor.actions import Home, move_of
from rostra.games.emperor.advice import preview, prospects, sites
from rostra.games.emperor.conditions import is_peace
from rostra.games.emperor.judging import lands_today, objection, origins
from rostra.games.emperor.language import Preview, spelled
from rostra.games.emperor.names import ARMY_NAMES, TERRAIN_NAMES
from rostra.games.emperor.page import answers as replies
from rostra.games.emperor.page.controls import FALLBACKS, next_best, order_for
from rostra.games.emperor.page.forms import host
from rostra.games.emperor.page.wording import Who, order_label, titled
from rostra.games.emperor.reading import read_orders
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.strength import Dispute
from rostra.games.emperor.tables import ARMIES, BEATS, FAVOURED
from rostra.games.emperor.view import View
from rostra.render.forms import Answers, Choice, Form
from rostra.render.presenter import Scene

_PREDATORS: Final = {prey: army for army, prey in BEATS.items()}


def form(name: str, scene: Scene[View], answers: Answers, who: Who) -> Form | None:
    built, view, seat = Form(answers), scene.view, scene.seat
    targets = {f"order-{number}": number for number in view.position.board}
    if seat and name in targets:
        _order(built, view.outlook, seat, targets[name], who)
    elif seat and name == "typed":
        _typed(built, view, seat, answers.get("line", ""), who)
    elif not host.fill(built, name, scene, who):
        return None
    return built


def _order(form: Form, position: Position, seat: str, target: int, who: Who) -> None:
    order = order_for(position, seat, target)
    form.title = titled(position.board[target])
    form.show("emperor/territory.html", (position, target))
    if order.kind == "home":
        return _home(form, position, seat, target)
    bases = origins(position, seat, target, by_sea=order.kind == "invade")
    if not bases or position.owners.get(target) == seat:
        return form.submit(order_label(position, order), move_of(order))  # which says why not
    tries = {n: preview(position, seat, Order(order.kind, target, n)) for n in bases}
    best = max(bases, key=lambda base: tries[base].party(seat).total)
    origin = best
    if len(bases) > 1 and (tries[best].is_battle or order.kind == "invade"):
        choices = [
            Choice(
                str(n),
                position.board[n].label,
                _("strength %(num)d", num=tries[n].party(seat).total),
            )
            for n in bases
        ]
        origin = int(form.choose("origin", _("Set out from"), choices, str(best)))
    # Without a named origin the referee takes the best one at the day's end (E4.3).
    order = Order(order.kind, target, None if origin == best and order.kind == "claim" else origin)
    _prospect(form, position, seat, order, tries[origin], who)
    fallbacks = _fallbacks(form, position, next_best(position, order, prospects(position, seat)))
    form.submit(order_label(position, order), move_of(order, fallbacks))
    return _finality(form, position)


def _prospect(
    form: Form, position: Position, seat: str, order: Order, fought: Dispute, who: Who
) -> None:
    today = lands_today(position, order)
    if fought.is_battle or not is_peace(position, 0 if today else 1):
        form.show("emperor/strengths.html", (position, fought))
    if not fought.is_battle and today and is_peace(position):
        form.say(_("It is the peace: the first claim gets it, without a battle."), "E4.5")
    elif not fought.is_battle:
        form.say(_("It is yours unless somebody stronger claims it too."), "E5.2")
    elif (winner := fought.winner).seat != seat:
        if winner.total > fought.party(seat).total:
            form.warn(_("As things stand, %(seat)s is stronger.", seat=who(winner.seat)), "E5.13")
        else:
            form.warn(_("A tie goes to the defender, or else to the earlier claim."), "E5.13")
    if not today and position.day == position.last_day:
        form.warn(_("The round ends before this fleet could land."), "E6.4")
    elif not today:
        form.say(_("The fleet lands tomorrow, and uses tomorrow’s claim as well."), "E6.2")


def _home(form: Form, position: Position, seat: str, target: int) -> None:
    ranked = sites(position, seat)
    suited = next((site.army for site in ranked if site.territory == target), None)
    near: list[str] = [
        position.board[n].terrain for n, _near in position.board.surroundings(target, 2)
    ]
    choices = [
        Choice(
            army,
            ARMY_NAMES[army],
            _(
                "+1 in %(terrain)s (%(count)d of the %(all)d nearby). "
                "+2 against %(prey)s; %(predator)s has +2 against it.",
                terrain=TERRAIN_NAMES[FAVOURED[army]],
                count=near.count(FAVOURED[army]),
                all=len(near),
                prey=ARMY_NAMES[BEATS[army]],
                predator=ARMY_NAMES[_PREDATORS[army]],
            ),
        )
        for army in ARMIES
    ]
    army = form.choose("army", _("Your army, for the whole round"), choices, suited, kind="list")
    beside = [site.territory for site in ranked if site.territory in position.board[target].touches]
    fallbacks = _fallbacks(form, position, beside[:FALLBACKS])
    form.submit(order_label(position, Order("home", target)), Home(target, army, fallbacks))
    _finality(form, position)


def _fallbacks(form: Form, position: Position, spare: list[int]) -> tuple[int, ...]:
    """E12.3: a secret order may find its land gone."""
    if not (position.is_quick and spare):
        return ()
    names = series((position.board[number].label for number in spare), "or")
    wanted = form.tick("fallbacks", _("If it is gone, take the next best"), True, names)
    return tuple(spare) if wanted else ()


def _finality(form: Form, position: Position) -> None:
    if not position.is_quick:
        form.say(_("An order is final, and everybody sees it at once."), "E4.4")


def _typed(form: Form, view: View, seat: str, line: str, who: Who) -> None:
    form.title, position = line[:60], view.outlook
    read = read_orders(view.position, seat, view.lodged, line, only_moves=False)
    try:
        reply = replies.reply(view, line, who)
    except Refusal as refusal:
        return form.warn(refusal.reason, refusal.rule)
    if reply.action is None:
        if isinstance(asked := read.commands[0][1], Preview):
            fought = replies.previewed(position, seat, asked)
            form.title = titled(position.board[asked.territory])
            form.show("emperor/territory.html", (position, asked.territory))
            return form.show("emperor/strengths.html", (position, fought))
        for said in reply.lines:
            form.say(said)
        return None
    for wish in read.wishes:
        _typed_order(form, position, seat, wish[0], who, alone=len(read.wishes) == 1)
    for refused in read.refused:
        form.warn(_("“%(line)s”: %(cause)s", line=refused.text, cause=refusal_of(refused).reason))
    if any(isinstance(command, Resign) for _number, command in read.commands):
        form.warn(_("Your land becomes free at once, and you cannot rejoin this round."), "E1.8")
    if read.wishes:
        _finality(form, position)
    return form.submit(_confirming([spelled(c) for _number, c in read.commands]), reply.action)


def _typed_order(
    form: Form, position: Position, seat: str, order: Order, who: Who, *, alone: bool
) -> None:
    if order.territory not in position.board:
        return
    form.heading(order_label(position, order))
    form.show("emperor/territory.html", (position, order.territory))
    if alone and order.kind != "home" and objection(position, seat, order) is None:
        _prospect(form, position, seat, order, preview(position, seat, order), who)


def _confirming(orders: list[str]) -> Text:
    return _("Send “%(orders)s”", orders="; ".join(orders)[:60])
