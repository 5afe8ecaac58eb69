"""R2.1, R2.2: the Mortality Phase."""

from rostra.games.republic import wars
from rostra.games.republic.deaths import strike
from rostra.games.republic.forecast import next_to_activate
from rostra.games.republic.play import Play, step


@step
def mortality_phase(play: Play) -> None:
    for war in next_to_activate(play.rome):
        wars.activate(play, war, "R2.1")
    living = [*play.rome.senators.values(), *play.rome.exiles.values()]
    strike(play, 1, living, "age", "R2.2")
