"""What must hold in every position, and the scrambling of secrets for the leak test."""

from collections import Counter
from random import Random

from rostra.engine.events import Event
from rostra.games.emperor.day import awaited
from rostra.games.emperor.judging import origins
from rostra.games.emperor.state import Order, State
from rostra.games.emperor.tables import ARMIES


def check(state: State) -> None:
    position = state.position
    board, owners = position.board, position.owners
    assert 1 <= position.day <= position.last_day, "the day is not in the round"
    assert owners.keys() <= board.keys(), "land off the board is owned"
    assert len(set(position.marks)) == len(position.marks), "a territory has two marks"
    assert owners.keys() >= set(position.marks), "free land has a battle mark"
    landed = set(owners.values())
    held = {n: seat for seat, player in position.players.items() for n in player.territories}
    assert held == owners, "the players' territories and their owners disagree"
    for seat, player in position.players.items():
        settled = player.status == "playing" and player.army is not None
        assert settled == (seat in landed), f"seat {seat} and its land disagree"
        assert settled == (owners.get(player.home or 0) == seat), f"seat {seat} has no home"
        assert player.warnings <= player.warnings_allowed, f"seat {seat} has too many warnings"
        lodged = state.desks[seat].lodged
        assert not lodged or (position.is_quick and player.status == "playing"), "a stray order"
    aims = [(each.seat, each.territory) for each in position.accepted]
    aims += [(fleet.seat, fleet.territory) for fleet in position.fleets]
    assert len(set(aims)) == len(aims), "a seat aims twice at one territory"
    for seat, territory in aims:
        assert seat in landed and seat != position.emperor, f"seat {seat} cannot give orders"
        assert territory in board, "an order is aimed off the board"
    for each in position.accepted:
        bases = origins(position, each.seat, each.territory, by_sea=each.kind == "landing")
        assert each.kind == "home" or (bases and each.origin in (None, *bases)), "no origin"
        assert not position.is_frozen(each.territory), "the emperor is attacked"
    for seat, count in Counter(each.seat for each in position.accepted).items():
        assert count <= position.players[seat].used, f"seat {seat} has claims that used nothing"
    assert position.emperor is None or position.emperor in landed, "the emperor has no land"
    if position.is_quick and landed and not position.outcome:
        assert state.held or awaited(position), "a quick day waits for nobody"


def scramble(state: State, reader: str | None, rng: Random) -> None:
    """E2.4, E12.2: the others' refusals, and their orders of a quick day."""
    position = state.position
    numbers = list(position.board)
    for seat, desk in state.desks.items():
        if seat == reader:
            continue
        refused = {"seat": seat, "territory": rng.choice(numbers), "code": "taken"}
        known = (note for note in desk.digest if note.kind != "refused")
        desk.digest = (*known, Event("refused", "E4.8", refused))
        desk.seen = rng.randrange(len(desk.digest))
        if position.is_quick and position.is_playing(seat):
            founding = Order("home", rng.choice(numbers), army=rng.choice(ARMIES))
            order = rng.choice([founding, Order("claim", rng.choice(numbers))])
            desk.lodged = ((order,),) * rng.randrange(2)
