"""Chapter 5: the Population Phase."""

from typing import Final

from rostra.games.republic import board, odds
from rostra.games.republic.deaths import strike
from rostra.games.republic.ending import fall
from rostra.games.republic.play import Play, step
from rostra.games.republic.rows import row_for
from rostra.games.republic.tables import SPEECH

MOB_CHITS: Final = 6


@step
def population_phase(play: Play) -> None:
    rome = play.rome
    play.unrest(odds.unrest_rise(rome), "R5.2")
    speaker, modifiers = board.hrao(rome), odds.speech_modifiers(rome, rome.unrest)
    total = play.roll("speech", 3) + odds.added(modifiers)
    row = row_for(SPEECH, total)
    play.log(
        "speech",
        "R5.3",
        modifiers=modifiers,
        senator=speaker and speaker.id,
        total=total,
        no_recruitment=row.no_recruitment,
        mob=row.mob,
    )
    play.unrest(row.unrest, "R5.3")
    if row.manpower_shortage:
        level = rome.events["manpower_shortage"] = board.level(rome, "manpower_shortage") + 1
        play.log("event", "R5.4", event="manpower_shortage", level=level)
    rome.no_recruitment = row.no_recruitment
    if row.mob:
        strike(play, MOB_CHITS, board.in_rome(rome), "mob", "R5.6")
    if row.people_revolt:
        fall(play, "people-revolt", "R9.3")
