"""R8.14 to R8.19: a revolt begins."""

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board, senators
from rostra.games.republic.actions import Answer, ChooseSenators
from rostra.games.republic.advanced import pontifex, rebel_governors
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
        rome = self.rome
        able = [s for s in board.members(rome, self.faction) if s.id != rome.consul_for_life]
        if not any(senator.office == "dictator" for senator in able):
            able = [senator for senator in able if senator.office != "master_of_horse"]
        free = [s.id for s in able if s.id not in (self.senator.id, *rome.declared)]
        return [offer(ChooseSenators, self._objection, senators=any_of(free))]

    def _objection(self, action: ChooseSenators) -> Refusal | None:
        offices = {self.rome.senators[n].office for n in (self.senator.id, *action.senators)}
        if "master_of_horse" in offices and "dictator" not in offices:
            return Refusal(_("A Master of Horse revolts only with his Dictator."), self.rule)
        return None

    def default(self) -> Answer:
        return ChooseSenators()

    def apply(self, play: Play, action: ChooseSenators) -> None:
        rome, rebel = self.rome, self.senator
        force = board.force_of(rome, rebel.id)
        joining = [rome.senators[name] for name in (*rome.declared, *action.senators)]
        masters = [s.id for s in joining if s.office == "master_of_horse"]
        master = masters[0] if masters and rebel.office == "dictator" else None  # R7.27
        rome.claimant, rome.revolt = None, Revolt(rebel=rebel.id, master=master)
        rome.wars[CIVIL_WAR] = War(CIVIL_WAR, "active", revolt=True)
        if force:
            armies.dismiss_master(rome, force)
            armies.dissolve(rome, force, rome.revolt)
        for senator in (rebel, *joining):
            _outlaw(play, senator)
        rebels = board.ids(board.rebels(rome))
        for units in (
            () if rome.settings.first_edition else board.raised(rome)[:-1]
        ):  # R8.19, R12.35
            armies.move(
                units, rome.revolt, [n for n in units.legions if rome.veterans.get(n) in rebels]
            )
        rebel_governors.muster(play)
        if not force:
            return
        play.log(
            "revolt",
            "R8.14",
            senator=rebel.id,
            senators=board.ids(joining),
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
