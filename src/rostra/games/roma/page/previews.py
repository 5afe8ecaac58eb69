"""What an order would come to, in words: its terms, its travel time and its chances."""

from collections.abc import Iterator

from msgspec import structs

from rostra.engine.text import Text, _, ngettext, number
from rostra.games.roma.forecast import Forecast, Outlook
from rostra.games.roma.odds import Clash, Journey, Siege
from rostra.games.roma.orders import Order
from rostra.games.roma.page.grammar import cell_name, person, where
from rostra.games.roma.page.lines.battles import power_rows
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.wording import joined, place
from rostra.games.roma.realms import enemies_of
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.spelling import line
from rostra.games.roma.upkeep import feeds
from rostra.render.desk import Item
from rostra.render.odds import percent
from rostra.render.presenter import Reason


def travel(forecast: Forecast, journey: Journey) -> Iterator[Text]:
    goal = journey.path[-1]
    if journey.days:
        days = ngettext("%(num)d day", "%(num)d days", journey.days)
        if journey.arrives == forecast.position.turn:
            yield _("%(days)s: you arrive this turn.", days=days)
        else:
            yield _("%(days)s: you arrive in turn %(turn)d.", days=days, turn=journey.arrives)
    if journey.barred_at not in (None, goal):
        yield _("An enemy army stands in the way %(at)s.", **where(journey.barred_at or goal))
    if forecast.actor.men and not feeds(forecast.position, forecast.actor, goal):
        yield _("No supply there.")


def _odds(clash: Clash) -> dict[str, Text]:
    return {"win": percent(clash.win), "lose": percent(clash.lose)}


def battle(clash: Clash) -> Iterator[Text]:
    enemy = clash.encounter.camp("defender" if clash.side == "attacker" else "attacker")
    who = person(enemy.commander.id)
    if clash.walls and clash.side not in clash.declined:
        yield _("%(who)s would stay behind the walls.", who=who)
        return
    if clash.win or clash.lose:
        yield _("Battle with %(who)s: %(win)s to win, %(lose)s to lose.", who=who, **_odds(clash))
    else:
        yield _("Battle with %(who)s: evenly matched, so nobody would win.", who=who)
    if clash.side in clash.declined:
        yield _("In this stance you would decline it.")
    elif clash.declined:
        yield _("The enemy would try to slip away, with an even chance.")


def storming(siege: Siege) -> Text:
    assert siege.storm
    return _("A storm: %(win)s to win, %(lose)s to lose.", **_odds(siege.storm))


def starving(siege: Siege) -> Text:
    return ngettext(
        "Hunger opens its gates after %(num)d turn.",
        "Hunger opens its gates after %(num)d turns.",
        siege.turns,
    )


def taking(siege: Siege) -> Text:
    if not siege.enough:
        return _("It takes 3,000 men to win ground.")
    if siege.storm is None:
        return _("It falls to you if no enemy army holds it.")
    return storming(siege) if siege.storms else starving(siege)


def prospects(clash: Clash | None, siege: Siege | None) -> Iterator[Text]:
    if clash:
        yield from battle(clash)
    if siege and (siege.storm or not clash):
        yield taking(siege)


def _notes(forecast: Forecast, order: Order, seen: Outlook) -> Iterator[Text]:
    if seen.why:
        yield REASONS[seen.why][0]
        return
    if seen.journey:
        yield from travel(forecast, seen.journey)
    yield from prospects(seen.clash, seen.siege)
    yield from seen.terms
    if seen.vote and order.kind in ("lobby", "oppose"):
        yield _("It would then carry at %(chance)s.", chance=percent(seen.vote.chance))


def clash_rows(clash: Clash) -> list[Reason]:
    return [
        *power_rows(clash.encounter.described()),
        Reason(_("You win"), percent(clash.win), "G7.7"),
        Reason(_("Nobody wins"), percent(clash.indecisive), "G7.7"),
        Reason(_("You lose"), percent(clash.lose), "G7.7"),
    ]


def _rows(seen: Outlook) -> Iterator[Reason]:
    if seen.journey and seen.journey.days:
        yield Reason(joined(map(cell_name, seen.journey.path), " → "), "", "G6.2")
        yield Reason(_("This turn ends %(at)s", **where(seen.journey.reach)), "", "G6.3")
    if seen.clash:
        yield Reason(_("In the field"), total=True)
        yield from clash_rows(seen.clash)
    if seen.siege and seen.siege.storm:
        yield Reason(_("Against the walls"), total=True)
        yield from clash_rows(seen.siege.storm)
    if seen.vote:
        yield Reason(_("The most opposition that it can bear"), number(seen.vote.bearable), "G4.5")
    yield Reason(_("Rule"), "", seen.rule)


def _chance(order: Order, seen: Outlook) -> float | None:
    if seen.why:
        return None
    if order.kind == "propose" and seen.vote:
        return seen.vote.chance
    if seen.clash and not seen.clash.walls:
        return seen.clash.win
    if seen.siege and seen.siege.storm and seen.siege.storms:
        return seen.siege.storm.win
    return seen.chance


def heading(forecast: Forecast, order: Order) -> Text:
    """To follow an enemy would sound like changing sides."""
    if order.kind == "follow" and order.target:
        position = forecast.position
        if position.characters[order.target].faction in enemies_of(
            position, forecast.actor.faction
        ):
            return _("Pursue %(target)s", target=person(order.target))
    return label(order)


def item(forecast: Forecast, order: Order, index: int = 0) -> Item:
    order = structs.replace(order, fallbacks=())
    seen = forecast.outlook(order)
    cell = order.cell or (order.target and forecast.position.characters[order.target].cell)
    return Item(
        text=line(order),
        label=heading(forecast, order),
        note=joined(_notes(forecast, order, seen), " "),
        chance=_chance(order, seen),
        void=seen.why is not None,
        why=list(_rows(seen)),
        thing=place(cell) if cell else None,
        index=index,
    )


def hint(shown: Item) -> Text:
    """The note, after its chance where that is not in it already."""
    assert shown.note
    if shown.chance is None:
        return shown.note
    return joined((percent(shown.chance), shown.note))
