"""C13.2, C13.3: the winter's score, and the end of the game."""

from rostra.engine.game import Outcome
from rostra.engine.referee import Referee
from rostra.games.caesar.forces import (
    is_friendly,
    leaders_lost,
    victory_cities,
    victory_points,
)
from rostra.games.caesar.state import State, Step, then
from rostra.games.caesar.tables import (
    CAESAR,
    OPPONENT,
    POMPEY,
    SIDES,
    WINNING_VP,
    YEARS,
    Side,
)


def end_game(state: State, winner: Side | None, ending: str, rule: str, referee: Referee) -> None:
    state.outcome = Outcome((winner,) if winner else (), ending)
    state.agenda = []
    referee.record("game-over", rule, side=winner, ending=ending)


class VictoryCheck(Step, tag="victory-check"):
    """C13.2, C13.3."""

    def proceed(self, state: State, referee: Referee) -> bool:
        vp = {side: victory_points(state, side) for side in SIDES}
        referee.record(
            "score",
            "C13.2",
            vp=vp,
            cities={side: victory_cities(state, side) for side in SIDES},
            leaders={side: leaders_lost(state, OPPONENT[side]) for side in SIDES},
        )
        leader = max(SIDES, key=vp.__getitem__)
        if vp[leader] >= WINNING_VP:
            end_game(state, leader, "ten-points", "C13.2", referee)
        elif state.year < YEARS:
            then(state)
        elif vp[CAESAR] != vp[POMPEY]:
            end_game(state, leader, "more-points", "C13.3", referee)
        else:
            holder = next((side for side in SIDES if is_friendly(state, side, "roma")), None)
            end_game(state, holder, "roma" if holder else "draw", "C13.3", referee)
        return True
