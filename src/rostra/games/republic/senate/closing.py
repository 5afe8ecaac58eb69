"""R6.17, R6.85, R6.125 to R6.127: adjournment, the last call, and what follows the close."""

from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, cards, flow, senators, strength
from rostra.games.republic.actions import Pass
from rostra.games.republic.advanced import passing_laws
from rostra.games.republic.first_edition.closing import wind_up
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.remote import performance
from rostra.games.republic.remote.standing import expire_orders
from rostra.games.republic.senate import tribunes
from rostra.games.republic.senate.alliance import new_alliance
from rostra.games.republic.senate.floor import MayMoveOn
from rostra.games.republic.senate.governors import fill_provinces, has_work
from rostra.games.republic.senate.motions import close_motion
from rostra.games.republic.senate.repopulation import repopulate
from rostra.games.republic.state import Rome


class OtherBusiness(MayMoveOn, kind="business", rule="R6.85"):
    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        """R6.80: a ransom or a law can bring a candidate for a vacant province."""
        return super().has_lapsed(rome, question) or has_work(rome)

    def move_on(self, play: Play) -> None:
        senate = board.sitting(self.rome)
        senate.last_call, senate.passed = True, []
        play.log("adjourning", "R6.125", faction=self.faction)

    def time_out(self, play: Play) -> bool:
        """The first silence costs the faction the chair; the second adjourns."""
        senate = board.sitting(self.rome)
        others = [s for s in board.present(self.rome) if s.faction != self.faction]
        if senate.absent or all(senator.id in senate.stepped_down for senator in others):
            return False
        senate.absent.append(self.faction)
        play.log("chair-forfeited", self.rule, faction=self.faction)
        return True


def last_call(play: Play) -> None:
    rome = play.rome
    chair = flow.runner(rome, board.chair_faction(rome))
    asked = [f for f in board.table_order(rome) if f != chair and flow.runner(rome, f) == f]
    play.then(Question("last_call", asked, done=list(board.sitting(rome).passed)))


class LastCall(Decision[Pass], kind="last_call", rule="R6.17"):
    mode = "open"
    secret = fragile = True

    def offers(self) -> Offers:
        return [offer(Pass)]

    def apply(self, play: Play, action: Pass) -> None:
        board.sitting(self.rome).passed = list(self.question.done)

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        senate = board.sitting(play.rome)
        senate.last_call = False
        if senate.step == "dictator":
            senate.used.append("moved-on")
        else:
            senate.step = "closing"


def close_senate(play: Play) -> None:
    rome, senate = play.rome, board.sitting(play.rome)
    play.log("senate-closed", "R6.126")
    wind_up(play)
    for claimed in senate.claims:
        if claimed.using == tribunes.CARD and not claimed.substitute:
            rome.discards.remove(tribunes.CARD)
            cards.give_back(play, claimed.faction, tribunes.CARD)
    senate.claims = []
    passing_laws.return_laws(play)
    play.then(repopulate(), fill_provinces(), recall_forces(), new_alliance())
    play.then(performance.close_terms("pledge"), leave_senate())


@step
def recall_forces(play: Play) -> None:
    """R6.127"""
    rome = play.rome
    for force in [force for force in rome.forces if force.war in rome.wars]:
        if force.setback:
            armies.come_home(play, force, "R13.23")
        elif not force.commander or (
            rome.senators[force.commander].office == "proconsul"
            and not strength.is_able(rome, force, force.war)
        ):
            armies.come_home(play, force, "R6.127")
    for senator in rome.senators.values():
        for concession in [c for c in senator.concessions if not board.can_be_held(rome, c)]:
            senators.return_concession(play, senator, concession, "R13.47")


@step
def leave_senate(play: Play) -> None:
    for faction in list(board.sitting(play.rome).motions):
        close_motion(play, faction)
    play.rome.senate, play.rome.agendas = None, {}
    for private in play.state.private.values():
        expire_orders(private)
