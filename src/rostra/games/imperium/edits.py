"""What a host can set by hand: one function for each kind of line."""

import re
from functools import partial
from typing import Final

from rostra.engine.editing import (
    NONE,
    YES_NO,
    Change,
    Edit,
    assign,
    is_yes,
    one_of,
    whole,
    yes_no,
)
from rostra.engine.reading import BadLine
from rostra.engine.text import _, quoted
from rostra.games.imperium.economy import points_needed
from rostra.games.imperium.pieces import cargo, destroy, find_piece
from rostra.games.imperium.popularity import LEAST_POPULAR, MOST_POPULAR, house_of
from rostra.games.imperium.realms import (
    is_living,
    is_outlaw,
    relate,
    relation,
)
from rostra.games.imperium.state import Agent, Force, Position, Project, Relation, State
from rostra.games.imperium.tables import (
    AGENT_TYPES,
    DEVELOPMENTS,
    FULL_STRENGTH,
    HOUSES,
    OFFICES,
    Stance,
)
from rostra.games.imperium.treaties import LONGEST_CEASEFIRE
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import amend

REBELS: Final = "rebels"
RICHEST: Final = 100_000_000
LAST_TURN: Final = 10_000


def _faction(position: Position, typed: str, *others: str) -> str:
    unknown = _("There is no faction %(name)s.", name=quoted(typed))
    return one_of(typed, (*position.factions, *others), unknown)


def _alive(position: Position, typed: str) -> str:
    if not is_living(position, name := _faction(position, typed)):
        raise BadLine(
            _("The faction %(faction)s has been eliminated. Give it a region first.", faction=name),
            None,
        )
    return name


def _region(position: Position, typed: str, *others: str) -> str:
    unknown = _("There is no region %(name)s.", name=quoted(typed))
    return one_of(typed, (*position.regions, *others), unknown)


def _pair(position: Position, typed: str) -> tuple[str, str]:
    """A faction, and what follows its name."""
    for name in sorted(position.factions, key=len, reverse=True):
        if typed.casefold().startswith(f"{name.casefold()} "):
            return _alive(position, name), typed[len(name) + 1 :].removeprefix("and ")
    return _alive(position, typed.partition(" ")[0]), ""


def _owner(state: State, subject: str, value: str) -> Change:
    position = state.position
    name, owner = _region(position, subject), _faction(position, value, REBELS, NONE)
    region, new = position.regions[name], None if owner in (REBELS, NONE) else owner
    was, region.owner = region.owner, new
    if was != new:
        region.project = None
        if was and position.factions[was].capital == name:
            position.factions[was].capital = None
    if new:
        position.factions[new].eliminated = False
    return Change(name, new or REBELS, was or REBELS)


def _development(state: State, subject: str, value: str) -> Change:
    name, kind = _region(state.position, subject), one_of(value, (*DEVELOPMENTS, NONE))
    region = state.position.regions[name]
    change = assign(region, "development", None if kind == NONE else kind, name)
    if change.value != change.was:
        region.project = None
    return change


def _project(state: State, subject: str, value: str) -> Change:
    name, (kind, _space, points) = _region(state.position, subject), value.partition(" ")
    region, new = state.position.regions[name], None
    if value.lower() != NONE:
        new = Project(one_of(kind, DEVELOPMENTS), whole(points, 0, points_needed(region) - 1))
        if not region.owner or new.type == region.development:
            raise BadLine(_("A project needs an owner, and a type that the region lacks."), "I10.3")
    old, region.project = region.project, new
    return Change(name, *(f"{it.type} {it.points}" if it else NONE for it in (new, old)))


def _capital(state: State, subject: str, value: str) -> Change:
    position = state.position
    name, region = _alive(position, subject), _region(position, value)
    if position.regions[region].owner != name:
        reason = _("%(faction)s does not own %(region)s.", faction=name, region=region)
        raise BadLine(reason, "I9.10")
    return assign(position.factions[name], "capital", region, name)


def _treasury(state: State, subject: str, value: str) -> Change:
    name, amount = _alive(state.position, subject), whole(value, -RICHEST, RICHEST)
    if amount % 100:
        raise BadLine(_("A treasury is a multiple of 100."), None)
    return assign(state.position.factions[name], "treasury", amount, name)


def _piece_name(position: Position, typed: str) -> tuple[str, str]:
    faction, name = _pair(position, typed)
    if re.fullmatch("[AFaf][1-9][0-9]{0,3}", name):
        return faction, name.upper()
    wanted = _("Name the faction and then its piece, such as A2, F1 or spy.")
    return faction, one_of(name, AGENT_TYPES, wanted)


def _piece(state: State, subject: str, value: str) -> Change:
    """A piece that does not exist is made, untried and at full strength."""
    position = state.position
    faction, name = _piece_name(position, subject)
    piece, owner = find_piece(position, faction, name), position.factions[faction]
    if name[0] == "F":
        unknown = _("There is no sea %(name)s.", name=quoted(value))
        place = one_of(value, (*position.geography.seas, NONE), unknown)
    else:
        fleets = [it.id for it in position.fleets if it.faction == faction and name[0] == "A"]
        place = _region(position, value, NONE, *fleets)
    change = Change(f"{faction} {name}", place, piece.at if piece else NONE)
    if place == NONE:
        if isinstance(piece, Force) and piece.is_fleet and cargo(position, piece):
            raise BadLine(_("The fleet carries an army. Move or remove that first."), "I8.5")
        if piece:
            destroy(Turn(position), piece, "edited", "I2.7")
    elif piece:
        piece.at = place
    elif name.islower():
        position.agents.append(Agent(faction, one_of(name, AGENT_TYPES), place, supported=False))
    elif (force := Force(faction, name, False, FULL_STRENGTH, place)).is_fleet:
        position.fleets.append(force)
        owner.next_fleet = max(owner.next_fleet, force.number + 1)
    else:
        position.armies.append(force)
        owner.next_army = max(owner.next_army, force.number + 1)
    return change


def _force(field: str, state: State, subject: str, value: str) -> Change:
    faction, name = _piece_name(state.position, subject)
    force = find_piece(state.position, faction, name)
    if not isinstance(force, Force):
        reason = _("%(faction)s has no army or fleet %(piece)s.", faction=faction, piece=name)
        raise BadLine(reason, None)
    new = is_yes(value) if field == "veteran" else whole(value, 1, FULL_STRENGTH)
    return assign(force, field, new, f"{faction} {name}")


def _two(position: Position, typed: str) -> tuple[str, str]:
    one, rest = _pair(position, typed)
    if not rest or (other := _alive(position, rest)) == one:
        raise BadLine(_("Name two different factions."), None)
    return one, other


def _stance(position: Position, between: Relation) -> str:
    until = between.ceasefire_until
    return between.stance if until is None else f"cease-fire {until - position.turn + 1}"


def _relation(state: State, subject: str, value: str) -> Change:
    position, (word, _space, turns) = state.position, value.lower().partition(" ")
    one, other = _two(position, subject)
    old = relation(position, one, other)
    if word in ("cease-fire", "ceasefire"):
        until = position.turn + whole(turns, 1, LONGEST_CEASEFIRE + 1) - 1
        new = Relation("ceasefire", False, until, old.gift_until)
    else:
        stances: tuple[Stance, ...] = ("neutral", "alliance", "war", "ceasefire")
        stance = one_of(value, stances)
        new = Relation(stance, old.trade and stance != "war", None, old.gift_until)
    relate(position, one, other, new)
    return Change(f"{one} {other}", _stance(position, new), _stance(position, old))


def _trade(state: State, subject: str, value: str) -> Change:
    one, other = _two(state.position, subject)
    old, trade = relation(state.position, one, other), is_yes(value)
    if trade and old.stance in ("war", "ceasefire"):
        raise BadLine(_("There is no trade in a war or a cease-fire."), "I6.1")
    amend(state.position, one, other, trade=trade)
    return Change(f"{one} {other}", yes_no(trade), yes_no(old.trade))


def _popularity(field: str, state: State, subject: str, value: str) -> Change:
    name, amount = one_of(subject, HOUSES), whole(value, LEAST_POPULAR, MOST_POPULAR)
    return assign(house_of(state.position, name), field, amount, name)


def _outlaw(state: State, subject: str, value: str) -> Change:
    position, name = state.position, one_of(subject, HOUSES)
    was, now = is_outlaw(position, name), is_yes(value)
    if now != was:
        house_of(position, name).outlaw_since = position.turn if now else None
    return Change(name, yes_no(now), yes_no(was))


def _office(state: State, subject: str, value: str) -> Change:
    offices, office = state.position.offices, one_of(subject, OFFICES)
    holder = _faction(state.position, value, NONE)
    was, offices[office] = offices[office], None if holder == NONE else holder
    return Change(office, holder, was or NONE)


def _turn(state: State, _subject: str, value: str) -> Change:
    """Treaties keep the turns that they have left."""
    position = state.position
    turn = whole(value, 1, position.settings.turn_limit or LAST_TURN)
    shift = turn - position.turn
    for name, faction in position.factions.items():
        for other, between in list(faction.relations.items()):
            for term in ("ceasefire_until", "gift_until") if name < other else ():
                if until := getattr(between, term):
                    amend(position, name, other, **{term: until + shift})
    return assign(position, "turn", turn, "")


_strength, _veteran = (partial(_force, field) for field in ("strength", "veteran"))
_patricians, _plebeians = (partial(_popularity, field) for field in ("patricians", "plebeians"))
_TABLE: Final = (
    ("owner", _("A region’s owner"), "region", "owner", "Samnium, Apulia = Scipii", _owner),
    ("piece", _("A piece’s place"), "piece", "area", "Scipii A2 = Samnium", _piece),
    ("treasury", _("A treasury"), "faction", "number", "Scipii = 1200", _treasury),
    ("strength", _("An army’s or fleet’s strength"), "piece", "number", "Scipii A1 = 4", _strength),
    ("veteran", _("Whether it is a veteran"), "piece", YES_NO, "Scipii A1 = yes", _veteran),
    ("development", _("A development"), "region", "type", "Samnium = economic", _development),
    ("project", _("A project and its points"), "region", "type", "Samnium = military 1", _project),
    ("capital", _("A capital"), "faction", "region", "Scipii = Samnium", _capital),
    ("relation", _("War, peace or alliance"), "faction", "stance", "Julii Gaul = war", _relation),
    ("trade", _("A trade treaty"), "faction", YES_NO, "Julii Greeks = yes", _trade),
    (
        "patricians",
        _("Popularity with the patricians"),
        "house",
        "number",
        "Julii = 8",
        _patricians,
    ),
    ("plebeians", _("Popularity with the plebeians"), "house", "number", "Julii = 5", _plebeians),
    ("office", _("An office’s holder"), "office", "faction", "Consul = Julii", _office),
    ("outlaw", _("Whether a house is an outlaw"), "house", YES_NO, "Brutii = yes", _outlaw),
    ("turn", _("The turn’s number"), None, "number", "= 12", _turn),
)
EDITS: Final = tuple(
    Edit(word, label, subject, value, f"{word} {example}", apply)
    for word, label, subject, value, example, apply in _TABLE
)
