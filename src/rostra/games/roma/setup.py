"""G2.5, G2.10: January 52 BC."""

from collections.abc import Sequence

from rostra.games.roma.options import Settings
from rostra.games.roma.state import Cell, Character, Player, Position, War
from rostra.games.roma.tables import CELLS, CHARACTERS, ROMAN_FACTIONS, CharacterFacts


def starting_position(settings: Settings, seats: Sequence[str] = ()) -> Position:
    characters = {who: _character(CHARACTERS[who]) for who in sorted(CHARACTERS)}
    characters["caesar"].term = 18
    characters["pompey"].term, characters["pompey"].consul_until = 30, 6
    return Position(
        settings,
        turn=1,
        treasury=40,
        cells={name: Cell(facts.allegiance, facts.holder) for name, facts in CELLS.items()},
        characters=characters,
        wars=[
            War("gallic", (ROMAN_FACTIONS, ("gauls",)), began=1, last_scored=1),
            War("foreign", (ROMAN_FACTIONS, ("parthia",)), began=1, last_scored=1),
        ],
        players={seat: Player(seat) for seat in seats},
    )


def _character(facts: CharacterFacts) -> Character:
    return Character(
        id=facts.id,
        station=facts.station,
        faction=facts.faction,
        loyalty=facts.loyalty,
        cell=facts.start_cell or facts.home,
        men=facts.men_under_command,
        full_strength=facts.men_under_command,
        martial=facts.martial,
        morale=facts.morale,
        health=facts.health,
        influence=facts.influence,
        renown=facts.renown,
        wealth=facts.wealth,
        age=facts.age,
        fate="in_play" if facts.start_cell else "reserve",
    )
