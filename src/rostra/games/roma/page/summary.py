"""The position as text."""

from collections.abc import Iterator

from rostra.engine.text import Text, _, named, ngettext, number, series
from rostra.games.roma.ending import final_turn
from rostra.games.roma.geography import exits, step_days
from rostra.games.roma.language import parsed
from rostra.games.roma.page import epilogue, people
from rostra.games.roma.page.figures import cell_state
from rostra.games.roma.page.grammar import cell_name, faction_name, person
from rostra.games.roma.page.wording import (
    KINDS,
    date,
    joined,
    motion_words,
    signed,
)
from rostra.games.roma.realms import status
from rostra.games.roma.spelling import said
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, SEAS, STRONGHOLDS
from rostra.games.roma.view import View
from rostra.render.presenter import Words


def progress(view: View) -> Text:
    last = final_turn(view.position)
    return _("Turn %(turn)d of %(last)d, %(year)d BC", turn=view.turn, last=last, year=-view.year)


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
            facts += cell_state(position, name, status(position, name))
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


def _lines(view: View) -> Iterator[Words]:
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
            yield joined((cell_name(name), joined(cell_state(position, name, state), ", ")), ": ")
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


def position(view: View) -> list[Words]:
    return list(_lines(view))
