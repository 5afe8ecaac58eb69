"""G17.2: the referee's answers to typed questions, and its warnings. They reveal no draw."""

from rostra.engine.text import Text, _, ngettext, number, series
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.glossary import TERMS
from rostra.games.roma.odds import Clash
from rostra.games.roma.orders import Order
from rostra.games.roma.realms import sitting, status
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.spelling import said, said_motion
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, CHARACTERS, FACTIONS


def warning(forecast: Forecast, order: Order) -> Text | None:
    """An action is blocked only if all its fallbacks are."""
    reasons = [forecast.obstacle(each) for each in (order, *order.fallbacks)]
    if not (reasons[0] and all(reasons)):
        return None
    why, _rule = REASONS[reasons[0]]
    return _("As things stand, “%(order)s” would be blocked. %(why)s", order=said(order), why=why)


def answer(forecast: Forecast, question: Order) -> list[Text]:
    position = forecast.position
    about = position.characters[question.target or forecast.actor.id]
    cell = question.cell or about.cell
    match question.kind:
        case "status":
            return _status(about)
        case "look":
            return _look(position, cell)
        case "route":
            return _route(forecast, cell)
        case "odds":
            return _odds(forecast, cell)
    return _senate(forecast)


def _share(chance: float) -> Text:
    return number(chance, "0%")


def _status(character: Character) -> list[Text]:
    return [
        _(
            "%(name)s: %(station)s, %(faction)s, %(loyalty)s, %(health)s. Cell: %(cell)s.",
            name=character.facts.name,
            station=TERMS[character.station],
            faction=FACTIONS[character.faction].name,
            loyalty=TERMS[character.loyalty or "leader"],
            health=TERMS[character.health],
            cell=CELLS[character.cell].name,
        ),
        _(
            "Men %(men)s (%(martial)s), morale %(morale)d, influence %(influence)d, "
            "renown %(renown)d, wealth %(wealth)d.",
            men=number(character.men),
            martial=TERMS[character.martial],
            morale=character.morale,
            influence=character.influence,
            renown=character.renown,
            wealth=character.wealth,
        ),
    ]


def _look(position: Position, name: str) -> list[Text]:
    facts, cell = CELLS[name], position.cells[name]
    lines = [
        _(
            "%(cell)s: %(kind)s, %(terrain)s, %(faction)s, %(status)s.",
            cell=facts.name,
            kind=TERMS[facts.kind],
            terrain=TERMS[facts.terrain],
            faction=FACTIONS[cell.allegiance].name,
            status=TERMS[status(position, name)],
        )
    ]
    if cell.holder:
        lines.append(_("Holder: %(name)s.", name=CHARACTERS[cell.holder].name))
    present = [
        _("%(name)s (%(men)s men)", name=c.facts.name, men=number(c.men)) if c.men else c.facts.name
        for c in position.cast()
        if c.cell == name
    ]
    if present:
        lines.append(_("Present: %(names)s.", names=series(present)))
    neighbours = series(CELLS[other].name for other in facts.neighbours)
    return [*lines, _("Neighbours: %(cells)s.", cells=neighbours)]


def _route(forecast: Forecast, cell: str) -> list[Text]:
    way = forecast.journey(cell)
    if not way.days:
        return [_("You are there already.")]
    lines = [
        _("Route: %(cells)s.", cells=series((CELLS[step].name for step in way.path), ",")),
        ngettext(
            "%(num)d day: you would arrive on turn %(turn)d.",
            "%(num)d days: you would arrive on turn %(turn)d.",
            way.days,
            turn=way.arrives,
        ),
    ]
    if way.barred_at:
        lines.append(_("An enemy army is in the way: %(cell)s.", cell=CELLS[way.barred_at].name))
    return lines


def _chances(clash: Clash) -> Text:
    return _(
        "power %(power)s against %(against)s: win %(win)s, indecisive %(draw)s, lose %(lose)s",
        power=number(round(clash.power)),
        against=number(round(clash.against)),
        win=_share(clash.win),
        draw=_share(clash.indecisive),
        lose=_share(clash.lose),
    )


def _odds(forecast: Forecast, cell: str) -> list[Text]:
    if not forecast.actor.men:
        return [_("You have no army.")]
    clash, siege, lines = forecast.clash(cell), forecast.siege(cell), []
    if clash:
        lines.append(_("In the field, %(chances)s.", chances=_chances(clash)))
        if set(clash.declined) - {clash.side}:
            lines.append(_("The enemy would decline battle."))
    if siege and not siege.enough:
        lines.append(_("Taking a cell needs 3,000 men."))
    elif siege and siege.storm:
        lines.append(_("In a storm, %(chances)s.", chances=_chances(siege.storm)))
        lines.append(
            ngettext(
                "Starving it out takes %(num)d turn.",
                "Starving it out takes %(num)d turns.",
                siege.turns,
            )
        )
    elif siege and not clash:
        lines.append(_("It would fall without a battle."))
    return lines or [_("There is no enemy there to fight.")]


def _senate(forecast: Forecast) -> list[Text]:
    position = forecast.position
    house = [
        _("%(name)s (%(influence)d)", name=each.facts.name, influence=each.influence)
        for each in sitting(position)
    ]
    lines = [
        _("Sitting, with their influence: %(names)s.", names=series(house))
        if house
        else _("Nobody sits in the Senate."),
        _("The treasury has %(treasury)d.", treasury=position.treasury),
    ]
    tabled = [
        _(
            "%(name)s moves “%(motion)s”. Chance that it carries: %(chance)s.",
            name=CHARACTERS[mover].name,
            motion=said_motion(motion),
            chance=_share(forecast.vote(mover, motion).chance),
        )
        for mover, motion in position.motions.items()
    ]
    return lines + (tabled or [_("No motion is on the table.")])
