"""R11.20: the Senate Phase of a coalition."""

from typing import Any, Final

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers, listed
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Written, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.proposals import Together
from rostra.games.republic.questions import Question
from rostra.games.republic.senate import closing, fine, legality, prosecutions, repopulation
from rostra.games.republic.senate.business import BUSINESS
from rostra.games.republic.senate.deployment import Deploying
from rostra.games.republic.senate.recruitment import Recruitment, RejectingRhodes
from rostra.games.republic.solitaire import campaign, crisis, picking
from rostra.games.republic.solitaire.coalition import form_government
from rostra.games.republic.solitaire.intrigue import name_for_life
from rostra.games.republic.solitaire.seats import decider, is_neutral, players, session, solo
from rostra.games.republic.solitaire.staffwork import decree
from rostra.games.republic.solitaire.state import Session
from rostra.games.republic.state import Rome

NEW_CONSULS: Final = 2
_MILITARY: Final = (Recruitment, Deploying, RejectingRhodes)


def players_rule(rome: Rome) -> bool:
    """R11.26: the coalition is of players alone."""
    return not any(is_neutral(rome, faction) for faction in solo(rome).coalition)


@step
def open_session(play: Play) -> None:
    solo(play.rome).session = Session()
    play.then(next_stage())


@step
def next_stage(play: Play) -> None:
    """Whatever is done next comes back here, until the Senate closes."""
    rome, sitting = play.rome, session(play.rome)
    acting = sitting.stage in ("levy", "commands")
    if sitting.stage == "closing" or not (board.present(rome) or repopulation.is_due(rome)):  # R6.6
        if "marks" not in board.sitting(rome).used:
            prosecutions.end_prosecutions(rome)
        board.sitting(rome).step, solo(rome).session = "closing", None
        closing.close_senate(play)
        return
    if repopulation.is_due(rome) and not acting:
        play.then(repopulation.repopulate())
    else:
        _advance(play)
    play.then(next_stage())


def _advance(play: Play) -> None:
    rome, sitting, senate = play.rome, session(play.rome), board.sitting(play.rome)
    match sitting.stage:
        case "coalition":
            sitting.stage = "crisis"
            play.then(form_government())
        case "crisis" if not solo(rome).coalition:  # He who was to form it is out of the game.
            sitting.stage = "coalition"
        case "crisis":
            sitting.stage = "plan"
            crisis.end_terms(play)
        case "plan" if not crisis.appoint_master(play):
            commanders = NEW_CONSULS + bool(board.holder(rome, "dictator"))
            if players_rule(rome) or campaign.choose_plan(play, commanders):
                sitting.stage, senate.step, senate.fining = "spoils", "business", True
        case "spoils":
            picking.next_pick(play)
        case "fine" if senate.fining and board.holder(rome, "censor"):
            fine.offer_fine(play)
        case "fine":
            prosecutions.end_prosecutions(rome)
            senate.used.append("marks")
            sitting.stage = "final_call"
            play.then(name_for_life())
        case "final_call":
            play.then(Question("final_call", players(rome)))
        case "levy" if players_rule(rome):
            play.then(Question("war_orders", [decider(rome)]))
        case "levy":
            campaign.raise_forces(play)
        case "commands":
            campaign.send_forces(play)


class FinalCall(Decision[Pass], kind="final_call", rule="R11.20"):
    mode = "open"
    secret = fragile = True

    def offers(self) -> Offers:
        return [offer(Pass)]

    def apply(self, play: Play, action: Pass) -> None:
        """Being done is all that there is to it."""

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        session(play.rome).stage = "levy"


class WarOrders(Decision[Any], kind="war_orders", rule="R11.26"):
    """Any military measure that a chair could put, one at a time."""

    def offers(self) -> Offers:
        offers = [each for kind in _MILITARY for each in kind.offers(self.rome, self._objection)]
        return [offer(Pass), *offers, *self._together(offers)]

    def _together(self, offers: Offers) -> Offers:
        first = next((each.example() for each in listed(offers)), None)
        return [offer(Together, self._objection, parts=Written((first,)))] if first else []

    def _objection(self, action: Any) -> Refusal | None:
        parts = legality.parts_of(action)
        if any(BUSINESS.get(type(part)) not in _MILITARY for part in parts):
            return Refusal(_("The plan is only for raising and sending forces."), self.rule)
        return legality.objection(self.rome, parts, self.faction)

    def apply(self, play: Play, action: Any) -> None:
        senate = board.sitting(self.rome)
        if not isinstance(action, Pass):
            senate.proposals += 1
            decree(play, legality.parts_of(action), self.rule)
        if isinstance(action, Pass) or senate.step == "closing":
            session(self.rome).stage = "closing"
