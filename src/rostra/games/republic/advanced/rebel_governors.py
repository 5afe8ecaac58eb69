"""R10.35 to R10.39: governors declare a revolt, alone or with a victorious commander."""

from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, provinces
from rostra.games.republic.actions import Answer, Pass
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.advanced.moves import Declare
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import any_of, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Force, Province, Rome


def free_to_revolt(rome: Rome, faction: str) -> dict[str, Province]:
    """R10.35, R8.10: a faction's governors who are in their provinces."""
    return {
        governor.id: province
        for province, governor in board.governed(rome)
        if governor.faction == faction and not province.legate
        if governor.id != rome.consul_for_life
    }


def declared_commander(rome: Rome, faction: str) -> str:
    declared = [force.commander or "" for force in rome.forces if force.declared]
    return next((name for name in declared if rome.senators[name].faction == faction), "")


def revolt_strength(rome: Rome, plan: Declare) -> int:
    """R10.36"""
    rebels, force = (plan.senator, *plan.governors), board.force_of(rome, plan.senator)
    held = [p for p, governor in board.governed(rome) if governor.id in rebels and not p.legate]
    legions = {legion: 1 for province in held for legion in province.legions}
    legions |= {
        legion: 1 + (legion in rome.veterans) for legion in (force.legions if force else ())
    }
    if plan.veterans:
        under_arms = [legion for units in board.raised(rome) for legion in units.legions]
        legions |= {legion: 2 for legion in under_arms if rome.veterans.get(legion) in rebels}
    provincial = sum(province.armies + province.navy for province in held)
    return rome.senators[plan.senator].military + sum(legions.values()) + provincial + plan.fleets


@step
def governors_choose(play: Play, faction: str) -> None:
    """R10.35, R10.49: the rest of a faction's turn in the victors' choice."""
    rome, revolt = play.rome, play.rome.revolt
    if not rome.settings.rebel_governors:
        return
    if not revolt:
        commander = declared_commander(rome, faction)
        if commander or free_to_revolt(rome, faction):
            play.then(Question("declare", [faction], senator=commander))
    elif (home := rebel_lands.stronghold(rome)) and board.faction_of(rome, revolt.rebel) == faction:
        play.then(Question("march", [faction], senator=revolt.rebel, province=home.id, number=1))


class Declaration(Decision[Declare | Pass], kind="declare", rule="R10.35"):
    """The question's senator is the faction's commander who has declared, if one has."""

    def _force(self) -> Force | None:
        return board.force_of(self.rome, self.question.senator)

    def _fleets(self) -> int:
        force = self._force()
        return force.fleets if force and force.fleets_sounded else 0

    def is_forced(self) -> bool:
        """A commander alone has nothing to add, unless a rival may have to be outdone."""
        rome = self.rome
        return not (free_to_revolt(rome, self.faction) or self._fleets() or rome.claimant)

    def offers(self) -> Offers:
        governors, commander = list(free_to_revolt(self.rome, self.faction)), self.question.senator
        declarations: Offers = [
            offer(
                Declare,
                senator=rebel,
                governors=any_of([other for other in governors if other != rebel]),
                fleets=Number(0, self._fleets()),
                veterans=OneOf((True, False)),
            )
            for rebel in ([commander] if commander else governors)
        ]
        return declarations if commander else [offer(Pass), *declarations]

    def default(self) -> Answer:
        return Declare(self.question.senator) if self.question.senator else Pass()

    def apply(self, play: Play, action: Declare | Pass) -> None:
        if isinstance(action, Pass):
            return
        rome, might = self.rome, revolt_strength(self.rome, action)
        play.log("revolt-declared", "R10.36", senator=action.senator, strength=might)
        if rome.claimant and might <= rome.claim:
            _stand_down(play, action.senator)
            return
        if rome.claimant:
            _stand_down(play, rome.claimant)
        rome.claimant, rome.claim, rome.declared = action.senator, might, list(action.governors)
        if force := self._force():
            armies.move(force, rome.reserve, fleets=force.fleets - action.fleets)


def _stand_down(play: Play, rebel: str) -> None:
    play.log("revolt-displaced", "R10.36", senator=rebel)
    if force := board.force_of(play.rome, rebel):
        armies.come_home(play, force, "R10.36")


def muster(play: Play) -> None:
    """R10.37, R10.38, R10.44: the revolt has begun, with all the rebels' veterans in it."""
    rome, revolt = play.rome, play.rome.revolt
    assert revolt
    rome.claim, rome.declared = 0, []
    for province in rebel_lands.provinces(rome):
        if province.legate:
            provinces.relieve(play, province, "R10.37")
            continue
        his = [n for n in revolt.legions if rome.veterans.get(n) == province.governor]
        armies.move(revolt, province, his)
        play.log("province-rebels", "R10.37", province=province.id, senator=province.governor)
    if home := rebel_lands.province_of(rome, revolt.rebel):
        revolt.marching = False
        armies.move_all(revolt, home)
        play.log(
            "governor-revolts",
            "R10.44",
            senator=revolt.rebel,
            senators=board.ids(board.rebels(rome)),
        )
        faction = board.faction_of(rome, revolt.rebel)
        play.then(Question("march", [faction], senator=revolt.rebel, province=home.id))
