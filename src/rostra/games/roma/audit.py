"""What must hold between turns, and what a reader may not know."""

from collections import Counter
from random import Random

from rostra.engine.reading import Reading
from rostra.games.roma.choices import improvise
from rostra.games.roma.geography import exits
from rostra.games.roma.language import read
from rostra.games.roma.players import is_playing
from rostra.games.roma.power import STORES
from rostra.games.roma.realms import is_spared, leader_of
from rostra.games.roma.spelling import line
from rostra.games.roma.state import Character, Position, State
from rostra.games.roma.tables import CELLS, NEUTRAL, SEAS


def check(state: State) -> None:
    position = state.position
    assert 0 <= position.treasury <= 100, "the treasury is out of range"
    assert 1 <= position.turn <= position.settings.last_turn, "the turn is out of range"
    assert len(state.annals) == position.turn - (not position.ending), "a turn has no annal"
    for each in position.characters.values():
        _check_character(position, each)
    _check_cells(position)
    _check_factions(position)
    held = [p.character for p in position.players.values() if p.seated and not p.retired]
    assert len(held) == len(set(held)), "two seats hold one character"
    for seat, desk in state.book.desks.items():
        assert desk.playing == is_playing(position, seat), f"the book is wrong about {seat}"
    if not position.ending:
        state.book.check()


def _check_character(position: Position, each: Character) -> None:
    stats = (each.morale, each.influence, each.renown, each.wealth)
    assert min(stats) >= 0 and max(stats) <= 100, f"a stat of {each.id} is out of range"
    assert 0 <= each.men <= each.full_strength, f"{each.id} has more men than ever"
    if each.in_play:
        assert each.health != "dead", f"{each.id} is dead and in play"
        assert each.step is None or each.step in exits(each.cell), f"{each.id} steps too far"
    else:
        assert not (each.men or each.move), f"{each.id} is out of play and in the field"
        assert not is_spared(position, each.id), f"{each.id} is a player's and out of play"


def _check_cells(position: Position) -> None:
    assert len(position.cells) == len(CELLS), "a cell has been made or lost"
    for name, cell in position.cells.items():
        if cell.holder:
            holder = position.characters[cell.holder]
            assert holder.in_play, f"the holder of {name} is out of play"
            assert holder.faction == cell.allegiance, f"{name} is not of its holder's faction"
        if cell.siege:
            assert cell.siege < STORES.get(CELLS[name].kind, 0), f"{name} should have fallen"
        if cell.allegiance != NEUTRAL:
            assert name not in SEAS, f"{name} is a sea and not neutral"
            assert not cell.pull, f"{name} is pulled and not neutral"


def _check_factions(position: Position) -> None:
    leaders = Counter(each.faction for each in position.cast() if each.loyalty is None)
    assert max(leaders.values(), default=1) == 1, "a faction has two leaders"
    for faction in {each.faction for each in position.cast()}:
        led = leader_of(position, faction) is not None
        assert led != (faction in position.broken), f"{faction} is wrongly led or leaderless"
    pairs = [frozenset((a, b)) for war in position.wars for a in war.sides[0] for b in war.sides[1]]
    assert len(pairs) == len(set(pairs)), "two factions are at war twice"
    assert not any(pair & position.broken.keys() for pair in pairs), "a broken faction is at war"


def scramble(state: State, seat: str | None, rng: Random) -> None:
    """G3.5: the others' orders are secret until they are resolved."""
    position = state.position

    def invent(other: str) -> Reading:
        actor = position.characters[position.players[other].character]
        return read(position, other, "\n".join([*map(line, improvise(position, actor, rng)), "?!"]))

    state.book.scramble(seat, invent)
