"""R8.14 to R8.19: a revolt begins."""

from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, senators
from rostra.games.republic.actions import Answer, ChooseSenators
from rostra.games.republic.advanced import pontifex
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import any_of, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Revolt, Senator, War
from rostra.games.republic.tables import CIVIL_WAR


@step
def begin_revolt(play: Play) -> None:
    rome = play.rome
    if rome.claimant:
        faction = board.faction_of(rome, rome.claimant)
        play.then(Question("join_revolt", [faction], senator=rome.claimant))


class JoinRevolt(Decision[ChooseSenators], kind="join_revolt", rule="R8.15"):
    def offers(self) -> Offers:
        rebel = self.senator
        free = [
            senator.id
            for senator in board.members(self.rome, self.faction)
            if senator.id not in (rebel.id, self.rome.consul_for_life)
            and (senator.office != "master_of_horse" or rebel.office == "dictator")
        ]
        return [offer(ChooseSenators, senators=any_of(free))]

    def default(self) -> Answer:
        return ChooseSenators()

    def apply(self, play: Play, action: ChooseSenators) -> None:
        rome, rebel = self.rome, self.senator
        force = board.force_of(rome, rebel.id)
        assert force
        joining = [rome.senators[name] for name in action.senators]
        master = next((s.id for s in joining if s.office == "master_of_horse"), None)
        rome.claimant, rome.revolt = None, Revolt(rebel=rebel.id, master=master)
        rome.wars[CIVIL_WAR] = War(CIVIL_WAR, "active", revolt=True)
        armies.dismiss_master(rome, force)
        armies.dissolve(rome, force, rome.revolt)
        for senator in (rebel, *joining):
            _outlaw(play, senator)
        rebels = board.ids(board.rebels(rome))
        for units in board.raised(rome)[:-1]:  # R8.19
            armies.move(
                units, rome.revolt, [n for n in units.legions if rome.veterans.get(n) in rebels]
            )
        play.log(
            "revolt",
            "R8.14",
            senator=rebel.id,
            senators=list(action.senators),
            legions=len(rome.revolt.legions),
        )


def _outlaw(play: Play, senator: Senator) -> None:
    """R8.16 to R8.18"""
    senator.rebel, senator.knights, senator.office = True, 0, None
    if senator.place == "rome":
        senator.place = "war"
    armies.leave_force(play, senator)
    senators.forfeit_concessions(play, senator, "R8.18")
    pontifex.defrock(play, senator)
