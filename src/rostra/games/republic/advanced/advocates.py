"""R10.70 to R10.74: a prosecutor and an advocate argue each trial."""

from typing import Final

from rostra.engine.events import Modifier
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, odds
from rostra.games.republic.actions import ChooseSenator, Pass
from rostra.games.republic.deaths import strike
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import named
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import row_for
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.strength import bad_omens
from rostra.games.republic.tables import APPEAL

STAKE: Final = 3
CICERO: Final = 2


def choose(play: Play, measure: Measure) -> None:
    """R10.70"""
    if play.rome.settings.advocates:
        accused = named(measure.parts)[0]
        play.then(Question("advocate", [board.faction_of(play.rome, accused)], senator=accused))
    else:
        measure.stage = "vote"


def appoint(play: Play, measure: Measure, advocate: str | None) -> None:
    measure.advocate, measure.stage = advocate, "vote"
    play.log("advocate", "R10.70", senator=advocate, accused=named(measure.parts)[0])


class ChoosingAdvocate(Decision[ChooseSenator | Pass], kind="advocate", rule="R10.70"):
    fragile = True

    def offers(self) -> Offers:
        floor = board.sitting(self.rome).floor
        taken = (self.senator.id, floor and floor.prosecutor)
        free = [
            s.id for s in board.present(self.rome) if s.office != "censor" and s.id not in taken
        ]
        return [offer(Pass), *[offer(ChooseSenator, senator=OneOf(free))] * bool(free)]

    def apply(self, play: Play, action: ChooseSenator | Pass) -> None:
        senate = board.sitting(self.rome)
        assert senate.floor
        if isinstance(action, Pass):
            appoint(play, senate.floor, None)
            return
        name, faction = action.senator, board.faction_of(self.rome, action.senator)
        if faction == self.faction or name in senate.willing:
            senate.willing = [other for other in senate.willing if other != name]
            appoint(play, senate.floor, name)
        else:
            play.then(Question("consent", [faction], number=senate.floor.number, choices=[name]))


def _counsel(rome: Rome, measure: Measure) -> Senator | None:
    """The advocate, if he is not the accused himself."""
    name = measure.advocate
    return rome.senators.get(name) if name and name not in measure.dead else None


def trial_modifiers(rome: Rome, prosecutor: Senator, advocate: Senator) -> tuple[Modifier, ...]:
    """R10.71, R13.21"""
    cicero = board.able_to(advocate, "trial_bonus") - board.able_to(prosecutor, "trial_bonus")
    return (
        Modifier("advocate", advocate.oratory, "R10.71"),
        Modifier("prosecutor", -prosecutor.oratory, "R10.71"),
        *[Modifier("statesman", CICERO * cicero, "R13.21")] * bool(cicero),
        *bad_omens(rome),
    )


def trial_roll(play: Play, measure: Measure) -> None:
    rome = play.rome
    if not rome.settings.advocates or not measure.prosecutor:
        return
    advocate = _counsel(rome, measure) or rome.senators[named(measure.parts)[0]]
    modifiers = trial_modifiers(rome, rome.senators[measure.prosecutor], advocate)
    votes = row_for(APPEAL, play.roll("trial", 2) + odds.added(modifiers)).trial_votes
    measure.noes += max(0, votes)
    measure.ayes += max(0, -votes)
    play.log("trial", "R10.71", modifiers=modifiers, senator=advocate.id, votes=votes)


def lynch(play: Play, measure: Measure, total: int) -> None:
    """R10.72"""
    if advocate := _counsel(play.rome, measure):
        strike(play, 3 - total, [advocate], "mob", "R10.72")


def reward(play: Play, measure: Measure, *, guilty: bool) -> None:
    """R10.73, R10.74"""
    rome = play.rome
    if advocate := _counsel(rome, measure):
        play.influence(advocate, -STAKE if guilty else STAKE, "R10.73" if guilty else "R10.74")
    if rome.settings.advocates and measure.prosecutor and not guilty:
        play.influence(rome.senators[measure.prosecutor], -STAKE, "R10.74")
