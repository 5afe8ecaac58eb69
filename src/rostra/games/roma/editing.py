"""What follows from a host's edits, and how a turn reopens."""

from collections.abc import Mapping, Sequence

from rostra.engine.referee import Referee
from rostra.engine.simultaneous import SimultaneousEditor
from rostra.games.roma.edits import EDITS, WORDS
from rostra.games.roma.game import announce_turn
from rostra.games.roma.names import (
    PARTIES,
)
from rostra.games.roma.state import State
from rostra.games.roma.tables import CELLS, NEUTRAL


class RomaEditor(SimultaneousEditor[State]):
    edits = EDITS

    def names(self, state: State) -> Mapping[str, Sequence[str]]:
        cast = [each.id for each in state.position.cast()]
        return {"cell": sorted(CELLS), "side": (*PARTIES, NEUTRAL), "who": cast, **WORDS}

    def settle(self, state: State, before: State, referee: Referee) -> None:
        state.edited = True
        state.book.reopen()
        if state.position.turn != before.position.turn:
            announce_turn(state, referee)

    def announce(self, state: State, referee: Referee) -> None:
        announce_turn(state, referee)
