"""The coach's words: each order of the list, the goal that it serves, and its odds."""

from collections.abc import Iterator

from rostra.bots.bot import Turn
from rostra.bots.coach import Coach, Tip
from rostra.bots.search import Verdict
from rostra.engine.orders import Orders
from rostra.engine.text import Text, _, ngettext, number, series
from rostra.games.roma.ambitions import GOALS
from rostra.games.roma.bot.search.designs import Step
from rostra.games.roma.bot.search.lists import Draft
from rostra.games.roma.forecast import Forecast, Outlook
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import MOVES, Order
from rostra.games.roma.page import previews
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.wording import joined, motion_words, piece, place
from rostra.games.roma.realms import friends_of, sits
from rostra.games.roma.view import View


class RomaCoach(Coach[View]):
    def tips(self, turn: Turn[View], verdict: Verdict) -> list[Tip]:
        action, draft = verdict.choice.action, verdict.choice.aim
        assert isinstance(action, Orders)
        orders = parsed(action.text.splitlines())
        steps = draft.steps() if isinstance(draft, Draft) else [Step(each) for each in orders]
        forecast = Forecast(turn.view.position, turn.seat, orders)
        doing = [s for s in steps if s.goal is not None or s.order.kind not in ("hold", "rest")]
        return [_tip(forecast, step) for step in doing or steps]


def _tip(forecast: Forecast, step: Step) -> Tip:
    order = step.order
    move = previews.heading(forecast, order)
    if order.fallbacks:
        others = series(map(label, order.fallbacks), "or")
        move = _("%(order)s (failing that: %(others)s)", order=move, others=others)
    reasons = list(_reasons(forecast, order))
    if step.goal is not None:
        goal = GOALS[forecast.actor.id][step.goal]
        aim = _("For %(points)d points: “%(goal)s”", points=goal.points, goal=goal.text)
        reasons.insert(0, aim)
    cell = order.cell or (order.motion and order.motion.cell)
    things = [piece(who) for who in (order.target, order.mover) if who]
    return Tip(move, joined(reasons, " "), [*things, place(cell)] if cell else things)


def _reasons(forecast: Forecast, order: Order) -> Iterator[Text]:
    position, seen = forecast.position, forecast.outlook(order)
    if order.kind in MOVES:
        yield from _for_a_move(forecast, order, seen)
    elif order.kind == "rest":
        yield _("No action looks worth its cost this turn.")
    elif order.mover and seen.vote:
        yield _(
            "It is for %(motion)s. With you against it, its chance is %(chance)s.",
            motion=motion_words(position.motions[order.mover], order.mover),
            chance=number(seen.vote.chance, "0%"),
        )
    elif seen.vote:
        yield seen.terms[0]
        chance = number(seen.vote.chance, "0%")
        yield _("Its chance in the Senate is %(chance)s, if no player opposes it.", chance=chance)
    else:
        yield from seen.terms
        if seen.chance:
            yield _("The chance of success is %(chance)s.", chance=number(seen.chance, "0%"))


def _for_a_move(forecast: Forecast, order: Order, seen: Outlook) -> Iterator[Text]:
    position, actor = forecast.position, forecast.actor
    target = position.characters[order.target] if order.target else None
    cell = target.cell if target else order.cell or actor.cell
    friends = friends_of(position, actor.faction)
    clash, siege = (forecast.clash(cell), forecast.siege(cell)) if actor.men else (None, None)
    if clash and clash.indecisive == 1:
        yield _("As things stand, neither side can win a battle there.")
    elif clash:
        yield _(
            "As things stand, you have a %(win)s chance to win there, and %(lose)s to lose.",
            win=number(clash.win, "0%"),
            lose=number(clash.lose, "0%"),
        )
    elif siege and siege.enough and siege.storm is None:
        yield _("No walls and no army defend it, so it falls when you halt there.")
    elif siege and siege.enough and siege.storm and siege.storms:
        yield _("Your chance to storm it is %(chance)s.", chance=number(siege.storm.win, "0%"))
    elif siege and siege.enough:
        yield ngettext(
            "Its stores run out after %(num)d turn of siege.",
            "Its stores run out after %(num)d turns of siege.",
            siege.turns,
        )
    elif target and target.faction in friends:
        yield _("Beside %(friend)s, your armies fight as one.", friend=person(target.id))
    elif cell == actor.cell and sits(position, actor):
        yield _("In Roma you keep your seat in the Senate.")
    elif cell == actor.cell:
        yield _("No journey promises more than staying.")
    elif cell == actor.facts.home:
        yield _("It is your home.")
    elif position.cells[cell].allegiance in friends:
        yield _("It is friendly ground.")
    if seen.journey and (days := seen.journey.days):
        yield ngettext("The way takes %(num)d day.", "The way takes %(num)d days.", days)
