"""R6.87 to R6.90: land bills and their repeal."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import Side
from rostra.games.republic.offering import if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import LandBill, Repeal
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import LAND_BILLS


def proposable(rome: Rome) -> list[int]:
    used = board.sitting(rome).used
    fresh = [bill for bill in LAND_BILLS.values() if f"land-bill-{bill.type}" not in used]
    return [bill.type for bill in fresh if rome.land_bills.count(bill.type) < bill.markers]


def repealers(rome: Rome, bill: int) -> list[str]:
    """Those popular enough to sponsor its repeal, if it can be repealed."""
    facts = LAND_BILLS.get(bill)
    if not facts or not facts.repealable or bill not in rome.land_bills:
        return []
    needed = -facts.repeal_sponsor - facts.repeal_voting_for
    return [senator.id for senator in board.present(rome) if senator.popularity >= needed]


class LandReform(Business[LandBill], verbs=(LandBill,), rule="R6.87"):
    sides = ("for", "against")
    default_side = "against"
    outlives_its_men = True

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        present, bills = OneOf(board.ids(board.present(rome))), OneOf(proposable(rome))
        return [*if_any_legal(LandBill, judge, bill=bills, sponsor=present, cosponsor=present)]

    def objection(self) -> Refusal | None:
        if self.part.bill not in proposable(self.rome):
            reason = _("That type has been proposed this turn, or no more of it can be in effect.")
            return Refusal(reason, self.rule)
        if self.part.sponsor == self.part.cosponsor:
            return Refusal(_("The sponsor and the co-sponsor must be two senators."), self.rule)
        return self.absent(*self.consents())

    def consents(self) -> list[str]:
        return [self.part.sponsor, self.part.cosponsor]

    def open(self, play: Play, measure: Measure) -> None:
        self.senate.used.append(f"land-bill-{self.part.bill}")

    def voted(self, play: Play, senator: Senator, side: Side) -> None:
        if side == "against":
            play.popularity(senator, LAND_BILLS[self.part.bill].voting_against, "R6.88")

    def enact(self, play: Play, measure: Measure) -> None:
        facts = LAND_BILLS[self.part.bill]
        self.rome.land_bills = sorted([*self.rome.land_bills, facts.type])
        play.unrest(facts.unrest, "R6.88")
        for name, gain in zip(self.consents(), (facts.sponsor, facts.cosponsor), strict=True):
            if name not in measure.dead:
                play.popularity(self.rome.senators[name], gain, "R6.88")


class Repealing(Business[Repeal], verbs=(Repeal,), rule="R6.89"):
    sides = ("for", "against")
    default_side = "for"
    outlives_its_men = True

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return [
            each
            for bill in dict.fromkeys(rome.land_bills)
            for each in if_any_legal(Repeal, judge, bill=bill, sponsor=OneOf(repealers(rome, bill)))
        ]

    def objection(self) -> Refusal | None:
        if "repeal" in self.senate.used:
            return Refusal(_("A repeal has already been proposed this turn."), self.rule)
        if self.part.sponsor not in repealers(self.rome, self.part.bill):
            reason = _(
                "A repeal needs a yearly bill in effect, and a popular enough sponsor in Rome."
            )
            return Refusal(reason, self.rule)
        return None

    def consents(self) -> list[str]:
        return [self.part.sponsor]

    def open(self, play: Play, measure: Measure) -> None:
        self.senate.used.append("repeal")
        if self.part.sponsor not in measure.dead:
            sponsor = self.rome.senators[self.part.sponsor]
            play.popularity(sponsor, LAND_BILLS[self.part.bill].repeal_sponsor, self.rule)

    def voted(self, play: Play, senator: Senator, side: Side) -> None:
        if side == "for":
            play.popularity(senator, LAND_BILLS[self.part.bill].repeal_voting_for, self.rule)

    def enact(self, play: Play, measure: Measure) -> None:
        self.rome.land_bills.remove(self.part.bill)
        play.unrest(LAND_BILLS[self.part.bill].repeal_unrest, self.rule)
