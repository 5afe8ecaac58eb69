"""What follows from a host's edits, and how a turn reopens."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rostra.engine.editing import (
    NONE,
)
from rostra.engine.errors import Refusal
from rostra.engine.referee import Referee
from rostra.engine.simultaneous import SimultaneousEditor
from rostra.engine.text import _
from rostra.games.imperium.assignments import end_assignment
from rostra.games.imperium.conquest import eliminate
from rostra.games.imperium.edits import EDITS, REBELS
from rostra.games.imperium.elections import vacate_offices
from rostra.games.imperium.game import announce_turn
from rostra.games.imperium.language import read
from rostra.games.imperium.realms import (
    is_living,
    is_outlaw,
    living,
    living_houses,
    regions_of,
)
from rostra.games.imperium.state import Agent, Force, Position, State
from rostra.games.imperium.tables import (
    DEVELOPMENTS,
    HOUSES,
    MOST_ARMIES,
    OFFICES,
)
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.withdrawal import trespassers


class ImperiumEditor(SimultaneousEditor[State]):
    edits = EDITS

    def names(self, state: State) -> Mapping[str, Sequence[str]]:
        position, world = state.position, state.position.geography
        pieces: list[Force | Agent] = [*position.armies, *position.fleets, *position.agents]
        return {
            "region": world.regions,
            "area": (NONE, *world.regions, *world.seas),
            "faction": living(position),
            "owner": (*position.factions, REBELS),
            "piece": sorted(f"{piece.faction} {piece.id}" for piece in pieces),
            "type": (*DEVELOPMENTS, NONE),
            "stance": ("war", "neutral", "alliance", "cease-fire 3"),
            "house": HOUSES,
            "office": tuple(OFFICES),
        }

    def settle(self, state: State, before: State, referee: Referee) -> None:
        position, book = state.position, state.book
        turn = Turn(position, referee)
        for name in living(position):
            if not regions_of(position, name):
                eliminate(turn, name)
        for house in living_houses(position):
            if is_outlaw(position, house):
                vacate_offices(turn, house, "I12.11")
                end_assignment(turn, house, "cancelled", "I12.11")
        _require_armies_placed(position)
        book.reopen()
        for seat, desk in book.desks.items():
            desk.playing, orders = is_living(position, seat), book.orders_of(seat)
            if not desk.playing:
                desk.lodged = None
            elif (reading := read(position, seat, "\n".join(orders))).refused:  # I3.2: fewer moves
                book.lodge(seat, reading, referee)
        if position.turn != before.position.turn:
            announce_turn(state, referee)

    def announce(self, state: State, referee: Referee) -> None:
        announce_turn(state, referee)


def _require_armies_placed(position: Position) -> None:
    for army in trespassers(position):
        reason = _(
            "%(faction)s %(piece)s would stand in %(region)s, which is not friendly to it. "
            "Add a line that moves or removes it: piece %(faction)s %(piece)s = none",
            faction=army.faction,
            piece=army.id,
            region=army.at,
        )
        raise Refusal(reason, "I6.17")
    for place, count in Counter(army.at for army in position.armies).items():
        if place in position.regions and count > MOST_ARMIES:
            reason = _(
                "%(region)s would hold more than %(most)d armies.", region=place, most=MOST_ARMIES
            )
            raise Refusal(reason, "I2.8")
