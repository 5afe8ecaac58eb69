"""R6.86, R13.16: awarding concessions."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, senators
from rostra.games.republic.actions import TakeCommission
from rostra.games.republic.offering import if_any_legal, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import GrantConcession
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Private, Rome, Senator

COMMISSION = "land_commissioner"


def on_offer(rome: Rome) -> list[str]:
    barred = board.sitting(rome).barred
    return [
        name for name in rome.concessions if name not in barred and board.can_be_held(rome, name)
    ]


class Concessions(Business[GrantConcession], verbs=(GrantConcession,), rule="R6.86"):
    groups = True

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        present = OneOf(board.ids(board.present(rome)))
        return [
            *if_any_legal(GrantConcession, judge, concession=OneOf(on_offer(rome)), senator=present)
        ]

    def objection(self) -> Refusal | None:
        wanted = {part.concession for part in self.parts}
        if len(wanted.intersection(on_offer(self.rome))) < len(self.parts):
            return Refusal(_("That concession is not in the Senate’s gift now."), self.rule)
        return self.absent(*(part.senator for part in self.parts))

    def enact(self, play: Play, measure: Measure) -> None:
        for part in self.parts:
            senators.grant_concession(
                play, self.rome.senators[part.senator], part.concession, self.rule
            )

    def fail(self, play: Play, measure: Measure, how: str) -> None:
        if how != "cancelled":
            self.senate.barred += [part.concession for part in self.parts]


def _commissioner(rome: Rome, faction: str) -> Senator | None:
    return next(
        (s for s in board.earners(rome, faction) if board.able_to(s, "claim_land_commissioner")),
        None,
    )


def commission_offers(rome: Rome, me: Private) -> Offers:
    senate = rome.senate
    timely = senate and senate.step in ("governors", "business") and not senate.floor
    waiting = COMMISSION in rome.concessions and rome.land_bills
    return [offer(TakeCommission)] if timely and waiting and _commissioner(rome, me.faction) else []


def take_commission(play: Play, faction: str, action: TakeCommission) -> None:
    if flaccus := _commissioner(play.rome, faction):
        senators.grant_concession(play, flaccus, COMMISSION, "R13.16")
