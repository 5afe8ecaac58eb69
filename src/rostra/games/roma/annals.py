"""The history of the map, kept as each turn's changes, for the replay at the end."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rostra.games.roma.ending import legacy
from rostra.games.roma.options import Settings
from rostra.games.roma.setup import starting_position
from rostra.games.roma.state import Annal, Position
from rostra.games.roma.tables import PLAYABLE


class Frame(Struct):
    """The map after a turn. Turn 0 is the start."""

    turn: int
    cells: dict[str, str]
    """Each cell's allegiance."""
    characters: dict[str, tuple[str, str, int]]
    """Those in play, with cell, faction and men."""
    battles: tuple[str, ...]
    legacies: dict[str, int]


def frame_of(position: Position, turn: int = 0, battles: Iterable[str] = ()) -> Frame:
    return Frame(
        turn,
        {name: cell.allegiance for name, cell in position.cells.items()},
        {each.id: (each.cell, each.faction, each.men) for each in position.cast()},
        tuple(battles),
        {who: legacy(position, who).total for who in PLAYABLE},
    )


def annal(before: Frame, after: Frame) -> Annal:
    everyone = sorted(before.characters | after.characters)
    return Annal(
        {name: now for name, now in after.cells.items() if now != before.cells[name]},
        {
            who: after.characters.get(who)
            for who in everyone
            if after.characters.get(who) != before.characters.get(who)
        },
        after.battles,
        tuple(after.legacies.values()),
    )


def replay(annals: Sequence[Annal]) -> list[Frame]:
    frames = [frame_of(starting_position(Settings()))]
    for turn, each in enumerate(annals, 1):
        last = frames[-1]
        present = {who: at for who, at in {**last.characters, **each.characters}.items() if at}
        legacies = dict(zip(PLAYABLE, each.legacies, strict=True))
        frames.append(Frame(turn, last.cells | each.cells, present, each.battles, legacies))
    return frames
