"""Revolts to try, and the choices of a player among neutrals."""

from typing import Final

from rostra.engine.actions import Action
from rostra.games.republic.actions import Decide, LayDown, Pass, Rebel, SoundOut
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.revolt import chance_of_rome
from rostra.games.republic.bot.search.trials import Trials, tries
from rostra.games.republic.revolution.sounding import doubtful
from rostra.games.republic.revolution.victors import undecided
from rostra.games.republic.solitaire import spoils
from rostra.games.republic.solitaire.actions import PickSpoil

_WORTH_A_THOUGHT: Final = 0.45


@tries("victor")
def revolt(mind: Mind, usual: Action) -> Trials:
    """If it could succeed with the whole army. The playout then fights the civil war."""
    rome = mind.rome
    for name, force in undecided(rome, mind.faction).items():
        commander = rome.senators[name]
        if chance_of_rome(mind, commander, force.legions) >= _WORTH_A_THOUGHT:
            paid = tuple(doubtful(rome, force)[: commander.talents])
            yield Rebel(name) if force.sounded else SoundOut(name, paid)
            yield LayDown(name)


@tries("coalition")
def join(mind: Mind, usual: Action) -> Trials:
    yield from (Decide(True), Decide(False))


@tries("pick")
def pick(mind: Mind, usual: Action) -> Trials:
    """Each office for its greatest man and for its best general."""
    rome = mind.rome
    for item in spoils.ranked(rome, ("field_consul", "rome_consul", "censor")):
        if ours := spoils.own(rome, item, mind.faction):
            yield PickSpoil(item, max(ours, key=lambda senator: senator.influence).id)
            yield PickSpoil(item, max(ours, key=lambda senator: senator.military).id)
    for item in spoils.ranked(rome, ("concession",))[:1]:
        yield from (PickSpoil(item, s.id) for s in spoils.own(rome, item, mind.faction)[:1])
    yield Pass()
