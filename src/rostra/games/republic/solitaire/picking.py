"""R11.33, R11.34, R11.42: the coalition picks, round after round."""

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import Answer, Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.solitaire import spoils
from rostra.games.republic.solitaire.actions import PickSpoil
from rostra.games.republic.solitaire.guidelines import GUIDELINES, follow, guideline
from rostra.games.republic.solitaire.seats import is_neutral, session, solo
from rostra.games.republic.solitaire.state import Announced
from rostra.games.republic.solitaire.tribunes import call_tribunes
from rostra.games.republic.state import Rome


def duties(rome: Rome, faction: str) -> list[str]:
    """R11.42: the unfilled items that a faction can take for its own senators."""
    return [item for item in spoils.unfilled(rome) if spoils.own(rome, item, faction)]


def next_pick(play: Play) -> None:
    rome, sitting, coalition = play.rome, session(play.rome), solo(play.rome).coalition
    if not spoils.items(rome):
        sitting.stage = "fine"
    elif sitting.passes < len(coalition):
        _offer_pick(play, coalition[sitting.next], forced=False)
    elif obliged := next((faction for faction in coalition if duties(rome, faction)), None):
        _offer_pick(play, obliged, forced=True)
    elif left := spoils.unfilled(rome):
        _settle(play, left[0])
    else:
        sitting.stage = "fine"


def _offer_pick(play: Play, faction: str, *, forced: bool) -> None:
    rome = play.rome
    if rome.factions[faction].eliminated:
        _move_on(rome, faction, passed=True)
    elif not is_neutral(rome, faction):
        play.then(Question("pick", [faction], number=int(forced)))
    else:
        wanted = guideline(rome, faction).spoils
        item = duties(rome, faction)[0] if forced else spoils.wish(rome, faction, wanted)
        if not item:
            follow(play, faction, "no-pick", "R11.34")
            _announce(play, Announced(faction))
            return
        senator = play.dice_off(spoils.preferred(item, spoils.own(rome, item, faction)))[0]
        choice, rule = ("duty", "R11.42") if forced else ("pick", "R11.34")
        follow(play, faction, choice, rule, item=item, senator=senator)
        _announce(play, Announced(faction, item, senator))


class Picking(Decision[PickSpoil | Pass], kind="pick", rule="R11.34"):
    """The question's number is 1 if the faction must pick (R11.42)."""

    fragile = True

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return bool(question.number) and not duties(rome, question.factions[0])

    def offers(self) -> Offers:
        rome, faction, forced = self.rome, self.faction, self.question.number
        offers: Offers = [] if forced else [offer(Pass)]
        for item in duties(rome, faction) if forced else spoils.items(rome):
            if takers := (spoils.own if forced else spoils.eligible)(rome, item, faction):
                offers.append(offer(PickSpoil, item=item, senator=OneOf(board.ids(takers))))
        return offers

    def default(self) -> Answer:
        rome, faction = self.rome, self.faction
        usual = spoils.wish(rome, faction, GUIDELINES["conservatives"].spoils)
        if not (item := duties(rome, faction)[0] if self.question.number else usual):
            return Pass()
        return PickSpoil(item, spoils.preferred(item, spoils.own(rome, item, faction))[0])

    def apply(self, play: Play, action: PickSpoil | Pass) -> None:
        picked = (action.item, action.senator) if isinstance(action, PickSpoil) else ("", "")
        play.log("pick", self.rule, faction=self.faction, item=picked[0], senator=picked[1])
        _announce(play, Announced(self.faction, *picked))


def _move_on(rome: Rome, faction: str, *, passed: bool) -> None:
    sitting, coalition = session(rome), solo(rome).coalition
    sitting.next = (coalition.index(faction) + 1) % len(coalition)
    sitting.passes = sitting.passes + 1 if passed else 0


def _announce(play: Play, announced: Announced) -> None:
    session(play.rome).announced = announced
    board.sitting(play.rome).reacting += 1
    play.then(call_tribunes(), settle_pick(announced.faction))


@step
def settle_pick(play: Play, faction: str) -> None:
    """The Tribunes have had their say."""
    rome, sitting = play.rome, session(play.rome)
    announced, sitting.announced = sitting.announced, None
    board.sitting(rome).reacting -= 1
    _move_on(rome, faction, passed=announced is not None and not announced.item)
    if not announced:
        return
    if announced.item:
        if announced.senator in board.ids(spoils.eligible(rome, announced.item, faction)):
            spoils.award(play, announced.item, rome.senators[announced.senator])
        return
    if sitting.bill == "optional" and sitting.sponsor:
        spoils.sink_land_bill(play, "R11.41")
    if not spoils.unfilled(rome):
        sitting.stage = "fine"


def _settle(play: Play, item: str) -> None:
    """R11.42: no faction of the coalition can take it."""
    rome = play.rome
    takers = [] if spoils.kind_of(item) == "land_bill" else spoils.eligible(rome, item)
    if not takers:
        spoils.drop(play, item)
        return
    senator = play.dice_off(spoils.preferred(item, takers))[0]
    play.log("left-over", "R11.42", item=item, senator=senator)
    spoils.award(play, item, rome.senators[senator])
