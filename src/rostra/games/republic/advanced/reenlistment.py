"""R10.62, R10.63: settled veterans are called back, by their general or by the Senate."""

from functools import partial

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.advanced.disbandment import loyal_to
from rostra.games.republic.advanced.moves import RecallVeterans
from rostra.games.republic.first_edition.senate import destinations, may_recall_veterans
from rostra.games.republic.offering import Amount, Several, if_any_legal, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Reenlist
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.senate.recruitment import raisable
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.tables import CONSULS, UNIT_COST


def recall_offers(rome: Rome, me: Private) -> Offers:
    """R10.62"""
    senate, offers = rome.senate, Offers()
    if not rome.settled.legions or not senate or senate.step != "business" or senate.floor:
        return offers
    for senator in board.present(rome, me.faction):
        his = loyal_to(rome, senator.id, rome.settled)
        most = min(len(his), (senator.talents + me.talents) // UNIT_COST)
        if most and senator.office in (*CONSULS, "dictator") and may_recall_veterans(rome, senator):
            offers.append(
                offer(
                    RecallVeterans,
                    partial(_unpaid, senator),
                    senator=senator.id,
                    legions=Several(his, most, 1, (his[0],)),
                    treasury=Amount(0, me.talents, max(0, UNIT_COST - senator.talents)),
                    **destinations(rome),
                )
            )
    return offers


def _unpaid(senator: Senator, action: RecallVeterans) -> Refusal | None:
    cost = UNIT_COST * len(action.legions)
    if 0 <= cost - action.treasury <= senator.talents:
        return None
    reason = _("He and the faction treasury must pay %(cost)d between them.", cost=cost)
    return Refusal(reason, "R10.62")


def recall(play: Play, faction: str, action: RecallVeterans) -> None:
    rome, senator, number = play.rome, play.rome.senators[action.senator], len(action.legions)
    play.spend(play.state.private[faction], action.treasury)
    play.spend(senator, UNIT_COST * number - action.treasury)
    force = board.force_of(rome, action.commander) if action.commander else None
    armies.move(rome.settled, force or rome.reserve, action.legions)
    senator.oratory = max(0, senator.oratory - number)
    play.log(
        "veterans-recalled",
        "R10.62",
        senator=senator.id,
        legions=sorted(action.legions),
        treasury=action.treasury,
    )
    play.influence(senator, -number, "R10.62")


class Reenlistment(Business[Reenlist], verbs=(Reenlist,), rule="R10.63"):
    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        if not (settled := rome.settled.legions):
            return []
        legions = Several(settled, len(settled), 1, (settled[0],))
        return [*if_any_legal(Reenlist, judge, legions=legions)]

    def _cost(self) -> int:
        return len(self.part.legions) * board.unit_price(self.rome)

    def objection(self) -> Refusal | None:
        rome, named = self.rome, self.part.legions
        if not named or len(set(named) & set(rome.settled.legions)) < len(named):
            return Refusal(_("Name legions whose veterans have been settled."), self.rule)
        if raisable(rome).legions:
            return Refusal(_("The pool still has a legion to raise."), self.rule)
        if rome.no_recruitment:
            return Refusal(_("Nobody will enlist this turn."), "R5.5")
        if self._cost() > rome.treasury:
            reason = _(
                "That costs %(cost)d talents, and the State has %(treasury)d.",
                cost=self._cost(),
                treasury=rome.treasury,
            )
            return Refusal(reason, self.rule)
        return None

    def has_lapsed(self, measure: Measure) -> bool:
        """Their general has died, and they are back in the pool."""
        return self.objection() is not None

    def enact(self, play: Play, measure: Measure) -> None:
        rome, legions = self.rome, list(self.part.legions)
        self.senate.raised += legions
        armies.eliminate(rome, rome.settled, legions)
        play.treasury(-self._cost(), "recruitment", self.rule)
        armies.build(play, rome.reserve, legions, 0)
