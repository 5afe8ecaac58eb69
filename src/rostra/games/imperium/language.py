"""Section 15 and I3.4: reading a list of orders."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, Final

from rostra.engine.reading import LONGEST_LINE, BadLine, Reading, read_lines
from rostra.engine.text import _, ngettext, quoted
from rostra.games.imperium.agents import Assassinate, Incite, RecruitAgent, Travel
from rostra.games.imperium.armies import Board, Invade, Land, March, RecruitArmy
from rostra.games.imperium.capitals import AppointCapital, MoveCapital
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.fleets import Intercept, RecruitFleet, Sail
from rostra.games.imperium.geography import Geography
from rostra.games.imperium.gifts import MOST_ITEMS
from rostra.games.imperium.orders import Order
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import (
    AGENT_TYPES,
    DEVELOPMENTS,
    DOMAINS,
    FACTIONS,
    TREATIES,
    Domain,
)
from rostra.games.imperium.treasury import moves_per_domain
from rostra.games.imperium.treaties import LONGEST_CEASEFIRE, Accept, OfferTreaty, spelt
from rostra.games.imperium.war import BreakAlliance, BreakTrade, DeclareWar

# The words that may fill a slot, where they are few.
WORDS: Final[dict[str, tuple[str, ...]]] = {
    "agent": AGENT_TYPES,
    "target": ("leader", *AGENT_TYPES),
    "treaty": tuple(map(spelt, TREATIES)),
    "development": DEVELOPMENTS,
}
_FACTION_SPELT: Final = {name.lower(): name for name in FACTIONS}
_SLOT_SHOWN: Final = {"other": "faction", "quarry": "fleet", "turns": "n", "development": "type"}


class Form:
    """One row of I15.3. Each `{slot}` is named for the field of the order that it fills."""

    def __init__(self, pattern: str, build: Callable[..., Order]) -> None:
        self.build = build
        self.verb = pattern.split()[0]
        self.parts = re.split(r"\{(\w+)\}", pattern)
        """Fixed words and slots by turns, fixed words first and last."""
        self.shown = re.sub(r"\{(\w+)\}", lambda s: f"<{_SLOT_SHOWN.get(s[1], s[1])}>", pattern)
        loose = pattern.replace(": ", " ?: ?").replace(" turns", " turns?")
        loose = loose.replace("cease-fire", "cease-?fire")
        self.regex = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>.+?)", loose), re.IGNORECASE)


FORMS: Final = (
    Form("appoint capital {region}", AppointCapital),
    Form("declare war on {other}", DeclareWar),
    Form("break trade with {other}", BreakTrade),
    Form("break alliance with {other}", BreakAlliance),
    Form("accept {treaty} from {other}", Accept),
    Form("recruit army in {region}", RecruitArmy),
    Form("recruit fleet in {sea}", RecruitFleet),
    Form("recruit {agent} in {region}", RecruitAgent),
    Form("move capital to {region}", MoveCapital),
    Form("move {agent} to {region}", Travel),
    Form("assassinate {other} {target}", Assassinate),
    Form("incite {region}", Incite),
    Form("offer trade to {other}", partial(OfferTreaty, "trade")),
    Form("offer alliance to {other}", partial(OfferTreaty, "alliance")),
    Form("offer cease-fire to {other} for {turns} turns", partial(OfferTreaty, "ceasefire")),
    Form("offer peace to {other}", partial(OfferTreaty, "peace")),
    Form("offer gift to {other}: {items}", partial(OfferTreaty, "gift")),
    Form("march {army} to {region}", March),
    Form("invade {region} with {army}", Invade),
    Form("board {army} on {fleet}", Board),
    Form("land {army} in {region}", Land),
    Form("sail {fleet} to {sea}", Sail),
    Form("intercept {other} {quarry} with {fleet}", Intercept),
    Form("develop {region} as {development}", Develop),
)
_BY_VERB: Final = {form.verb: [f for f in FORMS if f.verb == form.verb] for form in FORMS}


def read(position: Position, faction: str, text: str) -> Reading:
    """I3.4: a refused line uses no move, and the other lines stand."""
    geography, moves = position.geography, moves_per_domain(position, faction)
    used = dict.fromkeys(DOMAINS, 0)

    def accept(line: str) -> str:
        order = parse(geography, line)
        rival = order.rival()
        if rival == faction:
            raise BadLine(_("%(faction)s is your own faction.", faction=faction), "I3.4")
        if rival and rival not in position.factions:
            raise _no_faction(rival, position.factions)
        if order.domain != "declaration" and used[order.domain] == moves:
            raise _no_move_left(order.domain, moves)
        used[order.domain] += 1
        return str(order)

    return read_lines(text, accept)


def parsed(position: Position, lines: Iterable[str]) -> list[Order]:
    """The orders of a list that has been accepted."""
    geography = position.geography
    return [parse(geography, line) for line in lines]


def moves_left(position: Position, faction: str, orders: Sequence[Order]) -> dict[Domain, int]:
    moves = moves_per_domain(position, faction)
    left: dict[Domain, int] = {"agents": moves, "military": moves, "economy": moves}
    for order in orders:
        if order.domain in left:
            left[order.domain] -= 1
    return left


@lru_cache(maxsize=1 << 15)
def parse(geography: Geography, line: str) -> Order:
    """One line without comments or extra spaces. Raises `BadLine`."""
    if len(line) > LONGEST_LINE:
        raise BadLine(_("The line is too long to be an order."), "I15.3")
    verb = line.partition(" ")[0].lower()
    if verb not in _BY_VERB:
        raise BadLine(
            _("No order begins with %(word)s.", word=quoted(verb)), "I15.3", verb, _BY_VERB
        )
    for form in _BY_VERB[verb]:
        if fit := form.regex.fullmatch(line):
            slots = fit.groupdict().items()
            return form.build(**{slot: _fill(geography, slot, typed) for slot, typed in slots})
    shapes = [form.shown for form in _BY_VERB[verb]]
    alike = [shape for shape in shapes if shape.split()[:2] == line.lower().split()[:2]]
    raise BadLine(_("The line does not have the form of an order."), "I15.3", names=alike or shapes)


def _fill(geography: Geography, slot: str, typed: str) -> Any:
    match slot:
        case "region":
            return _region(geography, typed)
        case "sea":
            return _sea(geography, typed)
        case "other":
            if typed.lower() not in _FACTION_SPELT:
                raise _no_faction(typed, FACTIONS)
            return _FACTION_SPELT[typed.lower()]
        case "army":
            if army := _numbered("A", typed):
                return army
            reason = _("%(word)s is not an army: write A and its number.", word=quoted(typed))
            raise BadLine(reason, "I15.3")
        case "fleet" | "quarry":
            if fleet := _numbered("F", typed):
                return fleet
            reason = _("%(word)s is not a fleet: write F and its number.", word=quoted(typed))
            raise BadLine(reason, "I15.3")
        case "turns":
            if re.fullmatch("[0-9]+", typed) and 1 <= int(typed) <= LONGEST_CEASEFIRE:
                return int(typed)
            reason = _("A cease-fire lasts 1 to %(most)d turns.", most=LONGEST_CEASEFIRE)
            raise BadLine(reason, "I6.12")
        case "items":
            return _gift(geography, typed)
        case "treaty" if typed.lower() in ("cease-fire", "ceasefire"):
            return "ceasefire"
        case "agent" if _numbered("A", typed) or _numbered("F", typed):
            reason = _("%(word)s is not an agent.", word=quoted(typed))
            forms = _BY_VERB["march" if _numbered("A", typed) else "sail"]
            raise BadLine(reason, "I15.3", names=[form.shown for form in forms])
    if typed.lower() not in WORDS[slot]:
        reason = _("%(word)s cannot stand there.", word=quoted(typed))
        raise BadLine(reason, "I15.3", names=WORDS[slot])
    return typed.lower()


def _region(geography: Geography, typed: str) -> str:
    if region := geography.region_spelt.get(typed.lower()):
        return region
    if sea := geography.sea_spelt.get(typed.lower()):
        reason = _("%(name)s is a sea, not a region.", name=sea)
        raise BadLine(reason, "I3.4", names=geography.regions_beside[sea])
    reason = _("There is no region %(name)s.", name=quoted(typed))
    raise BadLine(reason, "I3.4", typed, geography.regions)


def _sea(geography: Geography, typed: str) -> str:
    if sea := geography.sea_spelt.get(typed.lower()):
        return sea
    if region := geography.region_spelt.get(typed.lower()):
        reason = _("%(name)s is a region, not a sea.", name=region)
        raise BadLine(reason, "I3.4", names=geography.seas_beside[region])
    raise BadLine(_("There is no sea %(name)s.", name=quoted(typed)), "I3.4", typed, geography.seas)


def _numbered(letter: str, typed: str) -> str | None:
    if typed[:1].upper() == letter and re.fullmatch("[0-9]+", typed[1:]):
        return f"{letter}{int(typed[1:])}"
    return None


def _gift(geography: Geography, typed: str) -> tuple[str, ...]:
    """I6.14"""
    items = tuple(_item(geography, item.strip()) for item in typed.split(","))
    if len(items) > MOST_ITEMS:
        raise BadLine(_("A gift has at most %(most)d items.", most=MOST_ITEMS), "I6.14")
    if len(set(items)) < len(items):
        raise BadLine(_("A gift names each item once."), "I6.14")
    return items


def _item(geography: Geography, typed: str) -> str:
    if not typed:
        raise BadLine(_("An item of the gift is missing."), "I15.3")
    if typed.lower() in AGENT_TYPES:
        return typed.lower()
    return _numbered("A", typed) or _numbered("F", typed) or _region(geography, typed)


def _no_faction(typed: str, known: Iterable[str]) -> BadLine:
    return BadLine(_("There is no faction %(name)s.", name=quoted(typed)), "I3.4", typed, known)


def _no_move_left(domain: Domain, moves: int) -> BadLine:
    if domain == "agents":
        reason = ngettext(
            "Your %(num)d Agents move is used.", "Your %(num)d Agents moves are used.", moves
        )
    elif domain == "military":
        reason = ngettext(
            "Your %(num)d Military move is used.", "Your %(num)d Military moves are used.", moves
        )
    else:
        reason = ngettext(
            "Your %(num)d Economy move is used.", "Your %(num)d Economy moves are used.", moves
        )
    return BadLine(reason, "I3.2")
