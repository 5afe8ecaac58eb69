"""R0.1: the sequence of play."""

from typing import Final, cast

from rostra.games.republic.combat.phase import combat_phase
from rostra.games.republic.forum.phase import forum_phase
from rostra.games.republic.mortality import mortality_phase
from rostra.games.republic.play import Play, step
from rostra.games.republic.population import population_phase
from rostra.games.republic.remote.agreements import lapse_offers
from rostra.games.republic.revenue.phase import revenue_phase
from rostra.games.republic.revolution.phase import revolution_phase
from rostra.games.republic.rows import Era
from rostra.games.republic.senate.phase import senate_phase
from rostra.games.republic.state import Phase

PHASES: Final = {
    "mortality": mortality_phase,
    "revenue": revenue_phase,
    "forum": forum_phase,
    "population": population_phase,
    "senate": senate_phase,
    "combat": combat_phase,
    "revolution": revolution_phase,
}
_ALTERNATIVE_ERAS: Final[dict[int, Era]] = {8: "middle", 16: "late"}  # R1.16


@step
def new_turn(play: Play) -> None:
    rome = play.rome
    if rome.turn:
        play.referee.end_period()
    rome.turn += 1
    play.log("turn", "R0.1", turn=rome.turn)
    if rome.settings.scenario == "alternative" and rome.turn in _ALTERNATIVE_ERAS:
        rome.era = _ALTERNATIVE_ERAS[rome.turn]
        play.log("era", "R1.16", era=rome.era)
    play.then(*map(open_phase, PHASES), new_turn())


@step
def open_phase(play: Play, phase: str) -> None:
    lapse_offers(play)
    play.rome.phase = cast(Phase, phase)
    play.log("phase", "R0.1", phase=phase)
    play.then(PHASES[phase]())
