"""What the map says of each cell: in its tooltip, and as plain data."""

from collections.abc import Iterator
from typing import Any

from rostra.engine.text import Text, _
from rostra.games.roma.page.grammar import faction_name, person
from rostra.games.roma.page.wording import (
    STATUSES,
    joined,
    place,
)
from rostra.games.roma.power import STORES
from rostra.games.roma.realms import status
from rostra.games.roma.state import Position
from rostra.games.roma.tables import CELLS, SEAS


def cell_state(position: Position, name: str, state: str) -> Iterator[Text]:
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
            cell_state(position, name, status(position, name) if name in manned else "held")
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
