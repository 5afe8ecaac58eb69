"""R12.6, R12.7: the Senate recalls an exile, and his chief backers court him."""

from collections import Counter

from rostra.engine.errors import Refusal
from rostra.engine.events import Modifier
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, odds, senators
from rostra.games.republic.actions import Answer, Decide
from rostra.games.republic.deaths import ask_bereft
from rostra.games.republic.flow import YesOrNo
from rostra.games.republic.offering import if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import RecallExile
from rostra.games.republic.questions import Question
from rostra.games.republic.revolution.playing import succeed
from rostra.games.republic.senate.bereavement import mourn
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import STATESMEN


def home_of(rome: Rome, exile: str) -> str | None:
    """R12.6: the faction that he would return to: his family's, or else his brother's."""
    card = STATESMEN[exile]
    kin = (rome.senators.get(name or "") for name in (card.family, card.brother))
    return next((senator.faction for senator in kin if senator and senator.faction), None)


def chance_to_win(rome: Rome, exile: str) -> float:
    most = STATESMEN[exile].loyalty - board.omens(rome)
    return sum(chance for roll, chance in odds.totals(2).items() if roll <= most)


class Homecoming(Business[RecallExile], verbs=(RecallExile,), rule="R12.6"):
    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return [*if_any_legal(RecallExile, judge, exile=OneOf(list(rome.exiles)))]

    def objection(self) -> Refusal | None:
        if self.part.exile in self.rome.exiles:
            return None
        return Refusal(_("He is not in exile."), self.rule)

    def has_lapsed(self, measure: Measure) -> bool:
        return self.objection() is not None

    def enact(self, play: Play, measure: Measure) -> None:
        senator = _return(play, self.part.exile)
        leads = any(faction.leader == senator.id for faction in self.rome.factions.values())
        suitor = _chief_backer(measure)
        if suitor and suitor != senator.faction and not (leads or senator.rebel):
            play.then(Question("win_exile", [suitor], senator=senator.id))


def _return(play: Play, name: str) -> Senator:
    rome, faction = play.rome, home_of(play.rome, name)
    exile, family = rome.exiles.pop(name), rome.senators.get(STATESMEN[name].family)
    if family:
        _take_his_seat(rome, family, name)
        succeed(rome, family, name, faction)
        family.talents += exile.talents
        family.knights += exile.knights
        family.oratory = exile.oratory  # R10.60
    else:
        exile.place = "rome"
        senators.seat(rome, exile)
        senators.align(rome, exile, faction)
    play.log("exile-recalled", "R12.6", senator=name, faction=faction)
    return rome.senators[name]


def _take_his_seat(rome: Rome, family: Senator, statesman: str) -> None:
    """He inherits what the family's senator has done in this Senate, but no pending business."""
    senate = board.sitting(rome)
    for names in (senate.stepped_down, senate.dispatched):
        names[:] = [statesman if name == family.id else name for name in names]
    mourn(senate, family)


def _chief_backer(measure: Measure) -> str | None:
    ayes: Counter[str] = Counter()
    for cast in measure.cast.values():
        ayes[cast.faction] += cast.votes * (cast.side == "for")
    backers = [faction for faction, votes in ayes.items() if votes == max(ayes.values())]
    return backers[0] if len(backers) == 1 else None


class WinningExile(YesOrNo, kind="win_exile", rule="R12.7"):
    def default(self) -> Answer:
        return Decide(True)

    def apply(self, play: Play, action: Decide) -> None:
        if not action.yes:
            return
        senator, omens = self.senator, board.omens(self.rome)
        loyalty, deserted = STATESMEN[senator.id].loyalty, senator.faction
        won = play.roll("gratitude", 2) + omens <= loyalty
        play.log(
            "exile-courted",
            self.rule,
            modifiers=(Modifier("evil_omens", omens, "R0.16"),) * bool(omens),
            senator=senator.id,
            faction=self.faction,
            base=loyalty,
            won=won,
        )
        if won:
            senators.align(self.rome, senator, self.faction)
            play.then(*[ask_bereft(deserted)] if deserted else ())
