"""R13.66: commanders recruit under the Gabinian Law."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.actions import Pass, Recruit
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Amount, if_any_legal, offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import UNIT_COST


def recruiters(rome: Rome) -> list[Question]:
    if "gabinian" not in rome.laws or not (rome.pool.legions or rome.pool.fleets):
        return []
    at_war = [rome.senators[f.commander] for f in rome.forces if f.commander and f.war in rome.wars]
    at_war.sort(key=board.by_rank)
    return [Question("recruit", [senator.faction or ""], senator=senator.id) for senator in at_war]


class Recruiting(Decision[Recruit | Pass], kind="recruit", rule="R13.66"):
    secret = True

    def offers(self) -> Offers:
        chest = 0 if is_neutral(self.rome, self.faction) else self.me.talents  # R11.10
        pool, units = self.rome.pool, (self.senator.talents + chest) // UNIT_COST
        needed = max(0, UNIT_COST - self.senator.talents)
        buying = if_any_legal(
            Recruit,
            self._objection,
            legions=Number(0, min(units, len(pool.legions))),
            fleets=Number(0, min(units, pool.fleets)),
            treasury=Amount(0, chest, min(chest, needed)),
        )
        return [offer(Pass), *buying]

    def _objection(self, action: Recruit) -> Refusal | None:
        cost = UNIT_COST * (action.legions + action.fleets)
        if not cost:
            return Refusal(_("Name at least one unit."), self.rule)
        if not 0 <= cost - action.treasury <= self.senator.talents:
            reason = _("He and the faction treasury must pay %(cost)d between them.", cost=cost)
            return Refusal(reason, self.rule)
        return None

    def apply(self, play: Play, action: Recruit | Pass) -> None:
        force = board.force_of(self.rome, self.senator.id)
        if isinstance(action, Pass) or not force:
            return
        play.spend(self.me, action.treasury)
        play.spend(self.senator, UNIT_COST * (action.legions + action.fleets) - action.treasury)
        play.log(
            "recruited",
            self.rule,
            senator=self.senator.id,
            legions=action.legions,
            fleets=action.fleets,
            treasury=action.treasury,
        )
        armies.build(play, force, self.rome.pool.legions[: action.legions], action.fleets)
