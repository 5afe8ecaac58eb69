"""R6.62 to R6.72: charges, and what a verdict brings."""

from math import ceil
from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, senators
from rostra.games.republic.advanced import advocates
from rostra.games.republic.deaths import kill, strike
from rostra.games.republic.first_edition.senate import spare
from rostra.games.republic.offering import Several, if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Prosecute
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.senate.floor import MayMoveOn
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONCESSIONS

MINOR_PENALTY: Final = 5
MOST_MINOR: Final = 2


def grounds(rome: Rome, senator: Senator) -> list[tuple[str, bool]]:
    """R6.62, R6.63: each ground on which he can be tried now, with whether as a major charge."""
    if senator.id in board.sitting(rome).spared:
        return []
    trials = board.sitting(rome).trials
    counted = [major for _accused, ground, major in trials if ground != "omens"]
    found = [("omens", True)] * senator.impious
    if senator.major and not counted:
        found.append(("major", True))
    if len(counted) < MOST_MINOR and not any(counted):
        minor = ["major"] * senator.major + ["corrupt"] * senator.corrupt + senator.tainted
        found += [(ground, False) for ground in minor]
    tried = [ground for accused, ground, _major in trials if accused == senator.id]
    return [(ground, major) for ground, major in found if ground not in tried]


def _others(rome: Rome) -> list[Senator]:
    return [senator for senator in board.present(rome) if senator.office != "censor"]


class Prosecution(Business[Prosecute], verbs=(Prosecute,), rule="R6.63"):
    steps = ("prosecutions",)

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        offers: Offers = []
        for accused in _others(rome):
            for ground, major in grounds(rome, accused):
                ours = sorted(_others(rome), key=lambda s: s.faction != board.chair_faction(rome))
                names = [senator.id for senator in ours if senator is not accused]
                listing = Several(names, len(names), 1, tuple(names[:1]))
                offers += if_any_legal(
                    Prosecute,
                    judge,
                    accused=accused.id,
                    ground=ground,
                    prosecutors=listing,
                    major=major,
                )
        return offers

    def election(self) -> str:
        return "prosecutions"

    def objection(self) -> Refusal | None:
        charge, others = self.part, set(board.ids(_others(self.rome)))
        if charge.accused not in others:
            return Refusal(_("The accused must be in Rome, and not the Censor."), self.rule)
        if (charge.ground, charge.major) not in grounds(
            self.rome, self.rome.senators[charge.accused]
        ):
            return Refusal(_("He cannot now be tried on that ground."), self.rule)
        if not charge.prosecutors or not set(charge.prosecutors) <= others - {charge.accused}:
            reason = _("A prosecutor must be in Rome, and be neither the Censor nor the accused.")
            return Refusal(reason, "R6.64")
        return None

    def consents(self) -> list[str]:
        return list(self.part.prosecutors)

    def has_lapsed(self, measure: Measure) -> bool:
        presiding = None if measure.means == "special" else measure.chair
        return any(
            name in measure.dead for name in (self.part.accused, measure.prosecutor, presiding)
        )

    def open(self, play: Play, measure: Measure) -> None:
        measure.noes += self.rome.senators[self.part.accused].influence  # R6.66

    def before_count(self, play: Play, measure: Measure) -> None:
        advocates.trial_roll(play, measure)

    def enact(self, play: Play, measure: Measure) -> None:
        convict(play, measure, self.part, fatal=self.part.major)

    def fail(self, play: Play, measure: Measure, how: str) -> None:
        if how == "defeated":
            acquit(play, measure, self.part)
        elif how == "vetoed":
            spare(self.rome, self.part.accused)


def acquit(play: Play, measure: Measure, charge: Prosecute) -> None:
    play.log("verdict", "R6.70", senator=charge.accused, guilty=False)
    advocates.reward(play, measure, guilty=False)


def convict(play: Play, measure: Measure, charge: Prosecute, *, fatal: bool) -> None:
    """R6.68 to R6.70, R6.116"""
    accused = play.rome.senators[charge.accused]
    play.log("verdict", "R6.70", senator=accused.id, guilty=True)
    lost, was_consul = accused.influence, accused.prior_consul
    if measure.means == "special":
        kill(play, accused, "punishment", "R6.116")
        implicate(play, accused.faction or "", measure.victim_popularity)
    elif fatal:
        kill(play, accused, "execution", "R6.69")
    else:
        play.popularity(accused, -MINOR_PENALTY, "R6.68")
        lost = -play.influence(accused, -MINOR_PENALTY, "R6.68")
        accused.prior_consul = False
        senators.forfeit_concessions(play, accused, "R6.68")
    reward_counsel(play, measure, lost, was_consul=was_consul)


def reward_counsel(play: Play, measure: Measure, lost: int, *, was_consul: bool) -> None:
    """R6.70: the accused has lost the case, and so much influence."""
    if measure.prosecutor:
        prosecutor = play.rome.senators[measure.prosecutor]
        prosecutor.prior_consul = prosecutor.prior_consul or was_consul
        play.influence(prosecutor, ceil(lost / 2), "R6.70")
    advocates.reward(play, measure, guilty=True)


def implicate(play: Play, faction: str, popularity: int) -> None:
    """R6.117"""
    strike(play, popularity, board.present(play.rome, faction), "implication", "R6.117")


class Charging(MayMoveOn, kind="prosecute", rule="R6.62"):
    def move_on(self, play: Play) -> None:
        board.sitting(self.rome).used.append("prosecutions")


def end_prosecutions(rome: Rome) -> None:
    """R6.72, R13.68"""
    for senator in rome.senators.values():
        senator.impious = False
        senator.tainted = [n for n in senator.tainted if n in CONCESSIONS and CONCESSIONS[n].income]
        if senator.place == "rome":
            senator.major = senator.corrupt = False
