"""R8.8 to R8.13: each victorious commander lays down his command or revolts."""

from msgspec import structs

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, strength, wars
from rostra.games.republic.actions import Answer, LayDown, MarchOn, Rebel, SoundOut
from rostra.games.republic.advanced import rebel_governors
from rostra.games.republic.advanced.moves import SoundFleets
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.revolution import sounding
from rostra.games.republic.revolution.revolt import begin_revolt
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.tables import CIVIL_WAR

Choice = LayDown | SoundOut | SoundFleets | Rebel | MarchOn


def undecided(rome: Rome, faction: str) -> dict[str, Force]:
    """A faction's commanders who have yet to choose, in the order of their victories."""
    forces = [f for f in rome.forces if (f.victorious or f.war in rome.bequests) and not f.chosen]
    forces.sort(key=lambda force: force.victorious or force.sent)
    led = {force.commander: force for force in forces if force.commander}
    return {name: force for name, force in led.items() if rome.senators[name].faction == faction}


def revolt_strength(rome: Rome, commander: str) -> int:
    """R8.13"""
    army = strength.army_strength(rome, _force(rome, commander))
    return army + min(army, rome.senators[commander].military)


def _force(rome: Rome, commander: str) -> Force:
    force = board.force_of(rome, commander)
    assert force
    return force


def _outdoes_claimant(rome: Rome, commander: str) -> bool:
    rival = rome.claimant
    return not rival or revolt_strength(rome, commander) > revolt_strength(rome, rival)


@step
def victors_choose(play: Play) -> None:
    rome = play.rome
    first = min((s for s in rome.senators.values() if s.faction), key=board.by_rank, default=None)
    order = board.clockwise(rome, first.faction) if first and first.faction else []
    for faction in order:
        play.then(Question("victor", [faction]), rebel_governors.governors_choose(faction))
    play.then(begin_revolt())


class VictorsChoice(Decision[Choice], kind="victor", rule="R8.8"):
    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return not undecided(rome, question.factions[0])

    def offers(self) -> Offers:
        rome, offers = self.rome, Offers()
        for name, force in undecided(rome, self.faction).items():
            offers.append(offer(LayDown, commander=name))
            if force.retiring:  # R10.60
                continue
            if not rome.revolt and name != rome.consul_for_life:  # R8.10
                if not force.sounded:
                    offers.append(sounding.army_offer(rome, name, force))
                if rome.settings.rebel_governors:
                    offers += self._revolts(name, force)
                elif not force.sounded or _outdoes_claimant(rome, name):
                    offers.append(offer(Rebel, commander=name))
            if "manilian" in rome.laws and force.victorious:
                foreign = [strength.war_card(rome, war) for war in rome.wars if war != CIVIL_WAR]
                if within_reach := [war.id for war in foreign if war.fleet_support <= force.fleets]:
                    offers.append(offer(MarchOn, commander=name, war=OneOf(within_reach)))
        return offers

    def _revolts(self, name: str, force: Force) -> Offers:
        """R10.35, R10.39: under the rule of rebel governors."""
        if rebel_governors.declared_commander(self.rome, self.faction):
            return []
        return [offer(Rebel, commander=name), *sounding.fleet_offers(self.rome, name, force)]

    def default(self) -> Answer:
        return LayDown(next(iter(undecided(self.rome, self.faction))))

    def apply(self, play: Play, action: Choice) -> None:
        force = _force(self.rome, action.commander)
        match action:
            case LayDown():
                force.chosen = True
                if force.victorious or self.rome.settings.first_edition:  # R12.21
                    armies.come_home(play, force, "R8.9")
            case SoundOut() | SoundFleets():
                sounding.begin(play, force, action)
            case Rebel():
                _declare(play, action.commander, force)
            case MarchOn():
                force.war, force.victorious, force.sent = action.war, 0, play.serial()
                force.sounded = force.fleets_sounded = False
                play.log("marches-on", "R13.67", commander=action.commander, war=action.war)
                wars.activate(play, action.war, "R13.67")
                armies.make_proconsul(play, force)
        play.then(structs.replace(self.question, consulted=False))


def _declare(play: Play, commander: str, force: Force) -> None:
    """R8.13"""
    rome = play.rome
    force.chosen = True
    if not force.sounded:
        sounding.sound_legions(play, force, [])
    if rome.settings.rebel_governors:  # His faction completes the declaration (R10.35).
        force.declared = True
        return
    play.log(
        "revolt-declared", "R8.13", senator=commander, strength=revolt_strength(rome, commander)
    )
    if not _outdoes_claimant(rome, commander):
        armies.come_home(play, force, "R8.13")
        return
    if rome.claimant:
        armies.come_home(play, _force(rome, rome.claimant), "R8.13")
    rome.claimant = commander
    armies.move(force, rome.reserve, fleets=force.fleets)
