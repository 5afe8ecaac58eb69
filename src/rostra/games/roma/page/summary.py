"""The position in words and as plain data, and the sentence that says what is wanted."""

from collections.abc import Iterator
from typing import Any, Final

from rostra.engine.text import Text, _, named, ngettext, number, series
from rostra.games.roma.ending import final_turn
from rostra.games.roma.geography import exits, step_days
from rostra.games.roma.language import parsed
from rostra.games.roma.orders import plan_of
from rostra.games.roma.page import epilogue, people
from rostra.games.roma.page.grammar import cell_name, faction_name, person, where
from rostra.games.roma.page.slate import is_alone
from rostra.games.roma.page.wording import (
    KINDS,
    STATUSES,
    date,
    joined,
    motion_words,
    place,
    signed,
)
from rostra.games.roma.power import STORES
from rostra.games.roma.realms import is_hostile, sits, status
from rostra.games.roma.spelling import said
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, SEAS, STRONGHOLDS
from rostra.games.roma.view import View
from rostra.render.presenter import Prompt, Scene, Words

MOST_NAMED: Final = 3


def progress(view: View) -> Text:
    last = final_turn(view.position)
    return _("Turn %(turn)d of %(last)d, %(year)d BC", turn=view.turn, last=last, year=-view.year)


def _waiting(view: View) -> Text:
    players = view.position.players
    awaited = [players[seat].character for seat, each in view.seats.items() if each.awaited]
    if not awaited:
        return _("All orders are in.")
    if len(awaited) <= MOST_NAMED:
        return _("Waiting for %(names)s.", names=series(map(person, awaited)))
    return _("Waiting for %(num)d players.", num=len(awaited))


def _wanted(view: View) -> Prompt:
    assert view.own
    position, me = view.position, view.position.characters[view.own.character]
    plan = plan_of(parsed(view.own.orders))
    ready = (
        _("End the turn when you like.")
        if is_alone(view)
        else _("Mark yourself ready when you are.")
    )
    if not me.in_play:
        how = _("Choose under Orders with whom you go on.")
        return Prompt(_("%(who)s is gone.", who=person(me.id)), None, "G13.5", how)
    if me.health == "incapacitated":
        return Prompt(_("You are too weak to move or act."), ready, "G13.1")
    if me.recalled and not position.had_civil_war and not plan.of("comply", "defy", "rubicon"):
        return Prompt(_("The Senate has recalled you."), _("Comply, or defy it."), "G14.4")
    if plan.actions:
        return Prompt(_("Your orders are given."), ready, "G3.3")
    if sits(position, me):
        votes = position.motions.keys() - {me.id}
        headline = _("The Senate is about to vote.") if votes else _("The floor is yours.")
        return Prompt(
            headline,
            None,
            "G4.4" if votes else "G4.2",
            _("Open the Senate tab, or choose an action."),
        )
    if plan.move or me.move:
        return Prompt(_("You are on the road."), _("You may also take one action."), "G3.3")
    if me.men and is_hostile(position, me, me.cell) and status(position, me.cell) == "besieged":
        headline = _("You are besieging %(place)s.", **where(me.cell))
        return Prompt(headline, _("Stay to take it. You may also take one action."), "G8.4")
    how = _("Pick a cell to go there, and choose an action.")
    return Prompt(_("Two months lie ahead."), None, "G3.3", how)


def prompt(scene: Scene[View]) -> Prompt:
    view, ending = scene.view, scene.view.position.ending
    if ending:
        headline = _("%(who)s leaves the greatest legacy.", who=person(ending.ranking[0].character))
        return Prompt(headline, epilogue.reckoning(ending.ranking[0]), "G15.4")
    seat = view.seats[view.seat] if view.seat else None
    if not (seat and seat.playing and seat.holder == "person" and scene.offers):
        return Prompt(_waiting(view))
    if seat.ready:
        return Prompt(_waiting(view), _("You are ready, and may still change your orders."), "G3.3")
    return _wanted(view)


def _cell_state(position: Position, name: str, state: str) -> Iterator[Text]:
    cell = position.cells[name]
    yield faction_name(cell.allegiance)
    if cell.holder:
        yield _("domain of %(who)s", who=person(cell.holder))
    if state != "held":
        yield STATUSES[state]
    if stores := STORES.get(CELLS[name].kind):
        yield _("stores: %(left)d of %(all)d", left=stores - cell.siege, all=stores)
    if cell.pulled_by and cell.pull:
        yield _("leaning: %(faction)s", faction=faction_name(cell.pulled_by))


def marks(position: Position) -> dict[str, Text]:
    """What a cell's tooltip says of it now."""
    manned = {each.cell for each in position.cast()}
    return {
        place(name): joined(
            _cell_state(position, name, status(position, name) if name in manned else "held")
        )
        for name in CELLS
        if name not in SEAS
    }


def cell_facts(position: Position) -> dict[str, dict[str, Any]]:
    """The properties of the GeoJSON's features."""
    return {
        name: {
            "name": facts.name_pt if position.settings.language == "pt-BR" else facts.name_en,
            "name_en": facts.name_en,
            "name_pt": facts.name_pt,
            "kind": facts.kind,
            "terrain": facts.terrain,
            "region": facts.region,
            "allegiance": position.cells[name].allegiance,
            "holder": position.cells[name].holder,
            "status": status(position, name),
            "siege": position.cells[name].siege,
            "characters": [each.id for each in position.cast() if each.cell == name],
            "neighbours": facts.neighbours,
        }
        for name, facts in CELLS.items()
    }


def _indented(*parts: Words) -> Text:
    return joined((named(" "), joined(parts, "; ")), " ")


def _aim(aim: people.Aim) -> Text:
    state = _("Achieved") if aim.earned else _("Not achieved")
    return joined((state, joined((aim.text, f"({aim.points})"), " ")), ": ")


def _surroundings(position: Position, me: Character) -> Iterator[Text]:
    """Each cell that a step leads to, with its days and all that the map shows of it."""
    yield _("Around you")
    for name in (me.cell, *exits(me.cell)):
        days = step_days(me.cell, name, me.men > 0) if name != me.cell else 0
        there = [person(each.id) for each in position.cast() if each.cell == name]
        facts = [ngettext("%(num)d day", "%(num)d days", days)] if days else []
        facts.append(KINDS[CELLS[name].kind])
        if name not in SEAS:
            facts += _cell_state(position, name, status(position, name))
        yield _indented(joined((cell_name(name), joined((*facts, *there), ", ")), ": "))


def _own_lines(view: View) -> Iterator[Words]:
    assert view.own
    own = people.sheet(view.position, view.own.character)
    yield _("You are %(who)s, %(at)s:", who=own.character.facts.name, at=own.whereabouts)
    yield _indented(*(joined((each.name, number(each.value)), " ") for each in own.gauges))
    yield _indented(*(trait.words for trait in own.traits))
    for aim in own.aims:
        yield _indented(_aim(aim))
    yield from _surroundings(view.position, own.character)
    if view.own.orders:
        yield _("Your orders:")
        yield from (_indented(said(order)) for order in parsed(view.own.orders))


def position_lines(view: View) -> Iterator[Words]:
    position = view.position
    yield joined((date(view.turn), _("The treasury holds %(sum)d.", sum=position.treasury)))
    for front in people.fronts(position):
        score = {"first": front.sides[0], "second": front.sides[1], "score": signed(front.score)}
        yield _("At war: %(first)s against %(second)s, score %(score)s", **score)
    for faction, sheets in people.by_faction(position).items():
        held = [name for name, cell in position.cells.items() if cell.allegiance == faction]
        yield _("%(faction)s, with cells: %(num)d", faction=faction_name(faction), num=len(held))
        if walled := [cell_name(name) for name in held if name in STRONGHOLDS]:
            yield _indented(_("Strongholds: %(names)s", names=series(walled, ",")))
        for each in sheets:
            army = [_("%(men)s men", men=number(each.character.men))] * bool(each.character.men)
            troubles = (trait.words for trait in each.traits if trait.bad)
            yield _indented(
                joined((person(each.character.id), each.whereabouts), " "), *army, *troubles
            )
    for name in sorted({each.cell for each in position.cast()}):
        if (state := status(position, name)) != "held":
            yield joined((cell_name(name), joined(_cell_state(position, name, state), ", ")), ": ")
    for mover, motion in position.motions.items():
        yield _(
            "On the table: %(who)s proposes %(motion)s.",
            who=person(mover),
            motion=motion_words(motion, mover),
        )
    if told := epilogue.epilogue(view):
        assert position.ending
        yield told.story
        for rank, legacy in enumerate(position.ending.ranking, 1):
            yield _indented(
                joined((f"{rank}.", person(legacy.character), number(legacy.total)), " ")
            )
    elif view.own:
        yield from _own_lines(view)
