"""R2.3 to R2.6: drawing mortality chits."""

from collections.abc import Iterable
from typing import Final

from rostra.games.republic.play import Play
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import SENATORS

BLANK: Final = 0
DRAW_TWO: Final = -1
CUP: Final = (*range(1, 31), *[BLANK] * 4, *[DRAW_TWO] * 2)


def draw_chits(play: Play, owed: int, rule: str) -> list[int]:
    """R2.4: the numbers and blanks, in the order drawn."""
    cup, drawn = list(CUP), []
    while owed > 0 and cup[0] != DRAW_TWO:
        chit = play.pick("chit", cup)
        drawn.append(chit)
        if chit == DRAW_TWO:
            owed += 1
        else:
            owed -= 1
            cup.remove(chit)
    if drawn:
        play.log("chits", rule, chits=drawn)
    return [chit for chit in drawn if chit != DRAW_TWO]


def victims(
    play: Play, chits: int, exposed: Iterable[Senator], rule: str
) -> list[tuple[Senator, bool]]:
    """R2.5: whom a draw strikes, each with whether his was the last of several chits (R7.14)."""
    at_risk = list(exposed)
    drawn, struck = draw_chits(play, chits, rule), []
    for place, chit in enumerate(drawn, 1):
        if bearers := {s.id: s for s in at_risk if SENATORS[s.id].number == chit}:
            unlucky = play.dice_off(sorted(bearers, key=lambda name: SENATORS[name].code))[-1]
            struck.append((bearers[unlucky], 1 < place == len(drawn)))
    return struck
