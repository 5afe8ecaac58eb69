"""A victor's choice. He revolts when the Senate could not raise the force to stop him."""

from typing import Final

from msgspec import structs

from rostra.games.republic import board, strength
from rostra.games.republic.actions import ChooseSenators, Decide, MarchOn, Rebel, SoundOut
from rostra.games.republic.bot.mind import Mind, Wishes, answers
from rostra.games.republic.bot.opinions import prospect
from rostra.games.republic.counsel import standing
from rostra.games.republic.counsel.fronts import chances
from rostra.games.republic.revolution.sounding import doubtful
from rostra.games.republic.revolution.victors import undecided
from rostra.games.republic.state import Force, Rome, Senator
from rostra.games.republic.tables import (
    FOLLOWS_ON,
    MOST_UNITS,
    UNIT_COST,
    UPKEEP,
    WAR_COST,
    WARS_TO_LOSE,
)

_DICTATOR_AT: Final = 20  # R6.55


def boldness(mind: Mind) -> float:
    """The chance of taking Rome at which it revolts."""
    if mind.rome.consul_for_life:
        return 2  # He wins this turn, before any rebel could march.
    lead = standing.leads(mind.rome)[mind.seat]
    return 0.85 if lead > 0 else 0.65 if lead > -12 else 0.5


@answers("victor")
def choose(mind: Mind) -> Wishes:
    rome, wanted = mind.rome, boldness(mind)
    for name, force in undecided(rome, mind.faction).items():
        commander, unsure = rome.senators[name], [] if force.sounded else doubtful(rome, force)
        paid = unsure[: commander.talents]
        each = (7 - FOLLOWS_ON[rome.era] - board.omens(rome)) / 6
        lost = round(len(unsure) * (1 - each) - len(paid) / 6)
        following = [legion for legion in force.legions if legion not in unsure[:lost]]
        if chance_of_rome(mind, commander, following) >= wanted - 0.15 * bool(unsure):
            yield Rebel(name) if force.sounded else SoundOut(name, tuple(paid))
        yield from _next_war(rome, name, force)


def chance_of_rome(
    mind: Mind, commander: Senator, following: list[int], provincial: int = 0
) -> float:
    """Against all that the Senate could muster, if the battle is fought until one side wins."""
    rome = mind.rome
    own = [legion for legion, whose in rome.veterans.items() if whose == commander.id]
    hired = [legion for legion in following if legion not in own]
    legions = [*own, *hired[: (commander.talents + mind.me.talents) // UPKEEP]]
    if len(standing.looming(rome)) >= WARS_TO_LOSE - 1 or not (legions or provincial):
        return 0
    army = provincial + len(legions) + sum(legion in rome.veterans for legion in legions)
    rebel = army + min(army, commander.military)
    loyal = [n for units in (rome.reserve, *rome.forces) for n in units.legions if n not in legions]
    rivals = [s for s in rome.senators.values() if s.faction not in (None, mind.seat)]
    gifts = sum(1 + s.knights + s.talents for s in rivals)
    funds = standing.next_balance(rome) - WAR_COST + UPKEEP * len(legions) + gifts
    levy = min(max(0, funds) // UNIT_COST, MOST_UNITS - len(legions) - len(loyal))
    units = len(loyal) + sum(legion in rome.veterans for legion in loyal) + levy
    dictator = rebel >= _DICTATOR_AT or len(strength.active_wars(rome)) > 1
    skill = sum(sorted((s.military for s in rivals), reverse=True)[: 1 + dictator])
    senate = chances(units + min(units, skill) - rebel, (), ())
    return senate.defeat / (senate.defeat + senate.victory + 0.05)


def _next_war(rome: Rome, name: str, force: Force) -> Wishes:
    """R13.67"""
    for war in strength.active_wars(rome) if "manilian" in rome.laws else ():
        moved = structs.replace(force, war=war, master=None)
        open_ = not (board.forces_on(rome, war) or strength.earlier_wars(rome, war))
        if open_ and strength.is_able(rome, moved, war) and prospect(rome, moved) > 0.6:
            yield MarchOn(name, war)


@answers("join_revolt")
def join(mind: Mind) -> Wishes:
    """Only a Master of Horse adds to the army. The rest are of more use in the Senate."""
    master = board.holder(mind.rome, "master_of_horse")
    if master and mind.owns(master.id):
        yield ChooseSenators((master.id,))


@answers("master_pays")
def lend(mind: Mind) -> Wishes:
    yield Decide(False)
