"""A faction's figures, the standings, and the regions as plain data."""

from typing import Any

from msgspec import Struct

from rostra.games.imperium.realms import living_playable, regions_of
from rostra.games.imperium.tables import ROMA
from rostra.games.imperium.treasury import BRACKETS, moves_per_domain
from rostra.games.imperium.upkeep import income
from rostra.games.imperium.victory import score
from rostra.games.imperium.view import View


class Figures(Struct):
    regions: int
    holds_roma: bool
    score: int
    treasury: int
    income: int
    moves: int
    next_bracket: int | None


def figures_of(view: View, faction: str) -> Figures:
    position = view.position
    treasury = position.factions[faction].treasury
    return Figures(
        regions=len(regions_of(position, faction)),
        holds_roma=position.regions[ROMA].owner == faction,
        score=score(position, faction),
        treasury=treasury,
        income=income(position, faction),
        moves=moves_per_domain(position, faction),
        next_bracket=next((bracket for bracket in BRACKETS if bracket > treasury), None),
    )


def figures(view: View) -> Figures | None:
    return figures_of(view, view.seat) if view.seat else None


def final_standings(view: View) -> list[tuple[str, Figures]]:
    """The winners, then the rest by I13.4. Empty while the match runs."""
    outcome = view.position.outcome
    if outcome is None:
        return []
    rows = [(name, figures_of(view, name)) for name in living_playable(view.position)]
    return sorted(
        rows, key=lambda row: (row[0] not in outcome.winners, -row[1].score, -row[1].treasury)
    )


def region_facts(view: View) -> dict[str, dict[str, Any]]:
    """What everybody knows of each region, as plain data."""
    board = view.position
    capitals = {faction.capital for faction in board.factions.values()}
    return {
        name: {
            "owner": region.owner,
            "capital": name in capitals,
            "development": region.development,
            "armies": [army for army in board.armies if army.at == name],
            "agents": [agent for agent in board.agents if agent.at == name],
            "neighbours": board.geography.regions_beside[name],
        }
        for name, region in board.regions.items()
    }
