"""An order and its forecast, in words."""

from functools import cache, lru_cache
from typing import Final

from rostra.engine.text import Text, _, ngettext
from rostra.games.imperium.agents import Assassinate, Incite, RecruitAgent, Travel
from rostra.games.imperium.armies import Board, Invade, Land, March, RecruitArmy
from rostra.games.imperium.battle import Combatant
from rostra.games.imperium.capitals import AppointCapital, MoveCapital
from rostra.games.imperium.chances import RollOdds
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.fleets import Intercept, RecruitFleet, Sail
from rostra.games.imperium.forecast import Forecast
from rostra.games.imperium.orders import Order
from rostra.games.imperium.page.wording import (
    AGENTS,
    CAUSES,
    DEVELOPMENT_USES,
    DEVELOPMENTS,
    TREATIES,
    modifier_rows,
    money,
    piece_name,
    signed,
)
from rostra.games.imperium.treasury import Cost
from rostra.games.imperium.treaties import Accept, OfferTreaty
from rostra.games.imperium.war import BreakAlliance, BreakTrade, DeclareWar
from rostra.render.odds import percent
from rostra.render.presenter import Reason

_LABELS: Final[dict[type[Order], Text]] = {
    AppointCapital: _("Make %(region)s the capital"),
    DeclareWar: _("Declare war on %(other)s"),
    BreakTrade: _("Break off trade with %(other)s"),
    BreakAlliance: _("Break the alliance with %(other)s"),
    Accept: _("Accept %(treaty)s from %(other)s"),
    RecruitAgent: _("Recruit the %(agent)s in %(region)s"),
    Travel: _("Move the %(agent)s to %(region)s"),
    Assassinate: _("Assassinate the %(target)s of %(other)s"),
    Incite: _("Incite %(region)s to rebel"),
    OfferTreaty: _("Offer %(treaty)s to %(other)s"),
    RecruitArmy: _("Recruit an army in %(region)s"),
    RecruitFleet: _("Recruit a fleet in %(sea)s"),
    March: _("March %(army)s to %(region)s"),
    Invade: _("Invade %(region)s with %(army)s"),
    Land: _("Land %(army)s in %(region)s"),
    Board: _("Board %(army)s on %(fleet)s"),
    Sail: _("Sail %(fleet)s to %(sea)s"),
    Intercept: _("Intercept %(other)s %(quarry)s with %(fleet)s"),
    Develop: _("Develop %(region)s as %(development)s"),
    MoveCapital: _("Move the capital to %(region)s"),
}
_WORDS: Final = {"agent": AGENTS, "target": AGENTS, "treaty": TREATIES, "development": DEVELOPMENTS}


@lru_cache(maxsize=4096)
def label(order: Order) -> Text:
    values = {name: getattr(order, name) for name in order.__struct_fields__}
    values |= {name: words[values[name]] for name, words in _WORDS.items() if name in values}
    text = Text(_LABELS[type(order)].singular, values)
    if isinstance(order, OfferTreaty) and order.turns:
        return ngettext(
            "%(offer)s for %(num)d turn", "%(offer)s for %(num)d turns", order.turns, offer=text
        )
    if isinstance(order, OfferTreaty) and order.items:
        return _("%(offer)s: %(items)s", offer=text, items=", ".join(order.items))
    return text


def price(costs: tuple[Cost, ...]) -> Text:
    total = sum(cost.amount for cost in costs)
    if total < 0:
        return _("Earns %(amount)s", amount=money(-total))
    return _("Costs %(amount)s", amount=money(total)) if total else _("No penalty")


def note(seen: Forecast) -> Text | None:
    """The odds in a line."""
    if seen.warning:
        return _("Void as things stand: %(cause)s", cause=seen.warning.text)
    if project := seen.project:
        return _(
            "%(points)d of %(needed)d points so far, plus a die",
            points=project.points,
            needed=project.needed,
        )
    if seen.roll is None:
        return price(seen.costs) if isinstance(seen.order, DeclareWar) else None
    if seen.battle and seen.battle.line and seen.battle_odds:
        roll, win = percent(seen.roll.success), percent(seen.battle_odds.win)
        text = _("Move %(roll)s, then battle %(win)s", roll=roll, win=win)
    else:
        text = _("Needs %(needs)d or more on a die", needs=seen.roll.needs)
    if seen.civil_war:
        text = _("Starts a civil war! %(odds)s", odds=text)
    if seen.second_try:
        text = _("%(odds)s, as another try", odds=text)
    return _("%(odds)s. %(price)s", odds=text, price=price(seen.costs)) if seen.costs else text


@cache
def _plain_hint(roll: RollOdds) -> Text:
    needs = _("Needs %(needs)d or more on a die", needs=roll.needs)
    return _("%(chance)s. %(note)s", note=needs, chance=percent(roll.success))


def hint(seen: Forecast) -> Text | None:
    if seen.roll and not (seen.battle or seen.costs or seen.second_try):
        return _plain_hint(seen.roll)
    words = note(seen)
    if isinstance(seen.order, Develop) and not seen.chance and words:
        return _("%(note)s. %(use)s", note=words, use=DEVELOPMENT_USES[seen.order.development])
    if seen.project and words:
        return _("%(note)s: %(chance)s to finish now", note=words, chance=percent(seen.chance))
    if seen.roll and words:
        return _("%(chance)s. %(note)s", note=words, chance=percent(seen.chance))
    return words


def cost_rows(costs: tuple[Cost, ...]) -> list[Reason]:
    return [
        Reason(_("For %(cause)s", cause=CAUSES[c.cause]), signed(-c.amount), c.rule) for c in costs
    ]


def _fighter(who: Combatant) -> list[Reason]:
    name = _(
        "%(faction)s %(piece)s", faction=who.faction or _("Rebel"), piece=piece_name(who.piece)
    )
    return [Reason(name, _("strength %(num)d", num=who.strength)), *modifier_rows(who.modifiers)]


def why(seen: Forecast) -> list[Reason]:
    if seen.warning:
        return [Reason(seen.warning.text, "", seen.warning.rule)]
    rows = cost_rows(seen.costs)
    if seen.civil_war:
        outlaw = _("If the army moves, you are an outlaw for good, and lose offices and assignment")
        rows.append(Reason(outlaw, "", "I12.11"))
    if project := seen.project:
        rows += [
            Reason(_("Points so far"), project.points, "I10.3"),
            Reason(_("Points needed; one die is added"), project.needed, "I10.1"),
            *modifier_rows(project.modifiers),
        ]
        return [*rows, Reason(_("Finished by this order"), percent(seen.chance), total=True)]
    if seen.roll is None:
        return [*rows, Reason(_("Needs no roll"), "", seen.order.rule)]
    roll = seen.roll
    rows += modifier_rows(roll.modifiers)
    rows.append(
        Reason(
            _("The die shows %(needs)d or more", needs=roll.needs), percent(roll.success), "I5.1"
        )
    )
    if roll.veteran:
        rows.append(Reason(_("A veteran is recruited"), percent(roll.veteran), "I5.3"))
    if roll.peril:
        caught = isinstance(seen.order, Assassinate | Incite)
        peril = _("The agent is killed") if caught else _("A mishap on the way")
        rows.append(Reason(peril, percent(roll.peril), "I7.4" if caught else "I5.8"))
    if seen.battle and seen.battle.line and seen.battle_odds:
        rows += [row for who in (seen.battle.attacker, *seen.battle.line) for row in _fighter(who)]
        if seen.battle.spy:
            rows.append(Reason(_("Your spy rolls first, if it is there"), "", "I7.9"))
        rows += [
            Reason(_("You win the battle"), percent(seen.battle_odds.win), "I9.4"),
            Reason(_("… with no loss"), percent(seen.battle_odds.crushing_victory), "I9.6"),
            Reason(
                _("You lose and inflict no loss"), percent(seen.battle_odds.crushing_defeat), "I9.7"
            ),
        ]
    return [*rows, Reason(_("It succeeds, if others stay put"), percent(seen.chance), total=True)]
