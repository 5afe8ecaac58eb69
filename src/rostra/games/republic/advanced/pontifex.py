"""R10.1 to R10.9: the Pontifex Maximus and his priests."""

from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import MakePriest
from rostra.games.republic.first_edition.senate import abstentions_against
from rostra.games.republic.offering import if_any_legal, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Deploy, Recall, RecallPontifex, Reinforce
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.tables import OFFICES

OFFICE: Final = "pontifex_maximus"
VETO: Final = "pontifex-veto"
FINE: Final = 10


def is_to_be_elected(rome: Rome) -> bool:
    """R10.2"""
    empty = not board.holder(rome, OFFICE) and OFFICE not in board.sitting(rome).used
    return rome.settings.pontifex_maximus and empty


def income(play: Play, senator: Senator) -> int:
    """R10.6"""
    return play.amount("pontifex") if senator.office == OFFICE else 0


def extra_votes(rome: Rome, measure: Measure, senator: Senator) -> int:
    """R10.5"""
    doubled = senator.oratory + senator.knights if senator.office == OFFICE else 0
    if not (extra := doubled + senator.priest):
        return 0
    moves = [part for part in measure.parts if isinstance(part, Deploy | Reinforce | Recall)]
    return extra * any(not isinstance(part, Deploy) or part.war in rome.wars for part in moves)


def vetoes(rome: Rome, measure: Measure, faction: str) -> list[str]:
    """R10.6"""
    ours = any(senator.office == OFFICE for senator in board.present(rome, faction))
    own_recall = isinstance(measure.parts[0], RecallPontifex)
    return [VETO] if ours and not own_recall and VETO not in board.sitting(rome).used else []


def sacrifice(play: Play, cost: int) -> int:
    """R10.7, R10.8: Evil Omens have been rolled. Returns what the State is spared."""
    pontifex = board.holder(play.rome, OFFICE)
    if not pontifex or not pontifex.faction:
        return 0
    own = min(cost, pontifex.talents)
    play.spend(pontifex, own)
    purse, owed = play.state.private[pontifex.faction], cost - own + FINE if own < cost else 0
    paid = min(owed, purse.talents)
    play.spend(purse, paid)
    if cost:
        play.log("sacrifice", "R10.7", senator=pontifex.id, talents=own, treasury=paid)
    if owed or board.omens(play.rome) > 1:
        _strip(play, pontifex, "R10.7")
        pontifex.major = True
    if paid < owed and (leader := play.rome.factions[pontifex.faction].leader):
        play.rome.senators[leader].impious = True
    return min(cost, own + paid)


def _strip(play: Play, pontifex: Senator, rule: str) -> None:
    pontifex.office = None
    play.log("office-lost", rule, senator=pontifex.id, office=OFFICE)
    play.influence(pontifex, -OFFICES[OFFICE].influence_lost_if_stripped, rule)


def defrock(play: Play, senator: Senator) -> None:
    """R10.4"""
    if senator.priest:
        senator.priest = False
        play.log("office-lost", "R10.4", senator=senator.id, office="priest")
        play.influence(senator, -OFFICES["priest"].influence_lost_if_stripped, "R10.4")


def priest_offers(rome: Rome, me: Private) -> Offers:
    """R10.3"""
    senate = rome.senate
    if not rome.settings.pontifex_maximus or not senate or senate.floor or "priest" in senate.used:
        return []
    laymen = [s.id for s in board.present(rome) if not s.priest and s.office != OFFICE]
    if not laymen or not any(s.office == OFFICE for s in board.present(rome, me.faction)):
        return []
    priests = [senator.id for senator in rome.senators.values() if senator.priest]
    return [offer(MakePriest, senator=OneOf(laymen), taken_from=OneOf([None, *priests]))]


def make_priest(play: Play, faction: str, action: MakePriest) -> None:
    rome = play.rome
    board.sitting(rome).used.append("priest")
    if action.taken_from:
        defrock(play, rome.senators[action.taken_from])
    rome.senators[action.senator].priest = True
    play.log("office", "R10.3", senator=action.senator, office="priest")
    play.influence(rome.senators[action.senator], OFFICES["priest"].influence_gained, "R10.3")


class Deposition(Business[RecallPontifex], verbs=(RecallPontifex,), rule="R10.9"):
    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return [*if_any_legal(RecallPontifex, judge)]

    def objection(self) -> Refusal | None:
        held = board.holder(self.rome, OFFICE)
        return None if held else Refusal(_("There is no Pontifex Maximus."), self.rule)

    def has_lapsed(self, measure: Measure) -> bool:
        return self.objection() is not None

    def carries(self, ayes: int, noes: int) -> bool:
        return ayes > 0 and ayes >= 2 * (noes + abstentions_against(self.rome))

    def enact(self, play: Play, measure: Measure) -> None:
        if pontifex := board.holder(self.rome, OFFICE):
            _strip(play, pontifex, self.rule)
