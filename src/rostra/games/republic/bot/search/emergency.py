"""When the wars close in, `search` bears a rival as Dictator, which `scripted` may refuse.

It takes several factions to make a Dictator, so no trial of one seat's move could find this.
"""

from typing import Final

from rostra.engine.actions import Action
from rostra.games.republic import board
from rostra.games.republic.actions import ChooseSenator, Pass, Vote
from rostra.games.republic.bot.mind import Mind, Wishes
from rostra.games.republic.bot.opinions import failures
from rostra.games.republic.bot.scripted import first_wish
from rostra.games.republic.counsel import offices, standing
from rostra.games.republic.proposals import Nominate
from rostra.games.republic.tables import WARS_TO_LOSE

_ASKED: Final = ("appoint_dictator", "dictator", "vote")
_GLORY: Final = 13
"""The influence that a dictatorship and a victory bring."""
_ATTEMPTS: Final = 2


def habit(mind: Mind) -> Action:
    """The move that a trial must beat, and everybody's move in a playout."""
    usual, asked = first_wish(mind), mind.view.question
    pressed = len(standing.looming(mind.rome)) >= WARS_TO_LOSE - 1
    if not (pressed and asked and asked.kind in _ASKED and mind.view.acting_for == mind.seat):
        return usual
    return next(filter(mind.may, _duties(mind, usual)), usual)


def _duties(mind: Mind, usual: Action) -> Wishes:
    senate = board.sitting(mind.rome)
    if mind.question.kind == "appoint_dictator" and isinstance(usual, Pass | ChooseSenator):
        fit = _saviours(mind)
        yield from map(ChooseSenator, [*(n for n in senate.named.values() if n in fit), *fit])
    elif mind.question.kind == "dictator" and isinstance(usual, Pass):
        if failures(mind.rome) < _ATTEMPTS:
            yield from (Nominate("dictator", name) for name in _saviours(mind))
    elif senate.floor and isinstance(usual, Vote) and usual.side == "against":
        match senate.floor.parts[0]:
            case Nominate(office="dictator", senator=name) if name in _saviours(mind):
                yield Vote("for")


def _saviours(mind: Mind) -> list[str]:
    """The best generals whom the office would not make masters of Rome, its own first."""
    rome, merits = mind.rome, offices.Merits(mind.rome)
    safe = [
        s
        for s in offices.unencumbered(rome)
        if mind.owns(s.id)
        or (standing.ambition(rome, s, _GLORY) < 1 and s.faction not in merits.usurpers)
    ]
    best = max(map(merits.generalship, safe), default=0)
    fit = [s for s in safe if merits.generalship(s) >= best - 1]
    return board.ids(sorted(fit, key=lambda s: (not mind.owns(s.id), -merits.generalship(s))))
