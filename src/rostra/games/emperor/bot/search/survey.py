"""How a realm lies: the free land that it can hope for, and the fronts that it wins and loses."""

from typing import Final

from msgspec import Struct

from rostra.games.emperor.board import Board, Land
from rostra.games.emperor.state import Position
from rostra.games.emperor.tables import BEATS, FAVOURED

FARTHEST: Final = 5
"""In steps over free land. A sea link is two, as it takes two claims."""
_SHARES: Final = {-1: 0.15, 0: 0.45, 1: 0.7, 2: 0.85}
"""Of free land, by how many steps nearer to it the seat is than any rival."""


class Survey(Struct):
    room: float = 0
    """The free land that the seat can expect to reach first."""
    good_ground: float = 0
    """The share of its land and room that favours its army."""
    plains: float = 0
    prey: float = 0
    """The territories that it would win by attacking today."""
    exposed: float = 0
    """Those of its own that a rival would win today."""
    nearly_exposed: float = 0
    """The attacks on it that lack one point."""
    weaker: float = 0
    """The length of its borders, present or to come, with the army type that it beats."""
    equal: float = 0
    stronger: float = 0


def margin(position: Position, attacker: str, land: Land) -> int:
    """E5 in brief, for a day without events. The attack on a neighbour's land wins above 0."""
    owners, board = position.owners, position.board
    defender = owners[land.number]
    ours, theirs = position.players[attacker], position.players[defender]
    lead, origin, ring = -1, 0, [owners.get(n) for n in land.touches]
    for number, owner in zip(land.touches, ring, strict=True):
        if owner == attacker:
            lead += 1
            origin = max(origin, (board[number].terrain == "plains") + 3 * (number == ours.home))
        elif owner == defender:
            lead -= 1
    army, other = ours.army or "", theirs.army or ""
    lead += (land.terrain == FAVOURED[army]) - (land.terrain == FAVOURED[other])
    lead += 2 * ((BEATS[army] == other) - (BEATS[other] == army))
    lead -= (land.terrain == "mountains") + 3 * (land.number == theirs.home)
    return lead + origin - (defender not in ring and None not in ring)


def fronts(position: Position, seat: str) -> tuple[dict[int, int], dict[tuple[str, int], int]]:
    """The margins of the seat's attacks by target, and of those on it by rival and target."""
    board, owners, players = position.board, position.owners, position.players
    ours: dict[int, int] = {}
    theirs: dict[tuple[str, int], int] = {}
    for own in players[seat].territories:
        for number in board[own].touches:
            rival = owners.get(number)
            if rival is None or rival == seat or rival == position.emperor:
                continue
            if number not in ours and not _is_safe_home(position, number):
                ours[number] = margin(position, seat, board[number])
            if (rival, own) not in theirs and not _is_safe_home(position, own):
                theirs[rival, own] = margin(position, rival, board[own])
    return ours, theirs


def _is_safe_home(position: Position, number: int) -> bool:
    """E4.7"""
    owner = position.players[position.owners[number]]
    return owner.home == number and len(owner.territories) > 1


def _spheres(position: Position, seat: str) -> tuple[dict[int, float], dict[int, tuple[int, str]]]:
    """The seat's shares of free land, and the rival nearest to each with the steps it needs."""
    board, owners = position.board, position.owners
    mine = _spread(board, owners, dict.fromkeys(position.players[seat].territories, seat))
    free = {number: steps for number, (steps, _seat) in mine.items() if steps}
    if not free:
        return {}, {}
    others = {n: s for n, s in owners.items() if s != seat and s != position.emperor}
    if 2 * len(owners) > len(board):  # Most realms then lie far from any free land.
        wild = [board[number] for number in board.keys() - owners.keys()]
        shore = {n for land in wild for n in (*land.touches, *land.sea_links)}
        others = {n: others[n] for n in sorted(shore & others.keys())}
    theirs, shares = _spread(board, owners, others), {}
    for number, steps in free.items():
        lead = theirs[number][0] - steps if number in theirs else FARTHEST
        shares[number] = _SHARES.get(lead, float(lead > 0)) * 0.9 ** (steps - 1)
    return shares, theirs


def _spread(
    board: Board, owners: dict[int, str], start: dict[int, str]
) -> dict[int, tuple[int, str]]:
    """Who of these reaches each free territory first, and in how many steps."""
    reached = {number: (0, seat) for number, seat in start.items()}
    ring, before = list(start), list[int]()
    for steps in range(1, FARTHEST + 1):
        found = []
        for ashore, bases in ((True, ring), (False, before)):
            for base in bases:
                for number in board[base].touches if ashore else board[base].sea_links:
                    if number not in owners and number not in reached:
                        reached[number] = (steps, reached[base][1])
                        found.append(number)
        before, ring = ring, found
    return reached


def survey(position: Position, seat: str) -> Survey:
    board, player, found = position.board, position.players[seat], Survey()
    army = player.army or ""
    shares, nearest = _spheres(position, seat)
    found.room = sum(shares.values())
    sphere = shares | dict.fromkeys(player.territories, 1.0)
    size = found.room + len(player.territories)
    borders = dict.fromkeys(BEATS, 0.0)
    for number, share in sphere.items():
        land = board[number]
        found.good_ground += share * (land.terrain == FAVOURED[army]) / size
        found.plains += share * (land.terrain == "plains") / size
        for other in land.touches:
            if (drop := share - sphere.get(other, 0)) > 0:
                rival = nearest[other][1] if other in nearest else position.owners.get(other)
                if rival and rival != position.emperor:
                    borders[position.players[rival].army or ""] += drop
    found.weaker = borders[BEATS[army]]
    found.stronger = sum(length for other, length in borders.items() if BEATS[other] == army)
    found.equal = sum(borders.values()) - found.weaker - found.stronger
    ours, theirs = fronts(position, seat)
    found.prey = sum(lead > 0 for lead in ours.values())
    found.exposed = len({own for (_rival, own), lead in theirs.items() if lead > 0})
    found.nearly_exposed = sum(lead == 0 for lead in theirs.values())
    return found
