"""R6.55 to R6.61: the Dictator, the Master of Horse and the Censor."""

from typing import Final, Literal

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, senators, strength
from rostra.games.republic.actions import Answer, ChooseSenator, Pass
from rostra.games.republic.first_edition.senate import fit_for_dictatorship
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import if_any_legal, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Nominate
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.senate.consuls import by_soldiering
from rostra.games.republic.senate.floor import MayMoveOn, Presiding, ask_chair
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONSULS

Elected = Literal["dictator", "censor", "pontifex_maximus"]

DICTATOR_WARS: Final = 3
DICTATOR_DANGER: Final = 20
_STEPS: Final[dict[Elected, tuple[str, ...]]] = {
    "pontifex_maximus": ("pontifex",),
    "censor": ("censor",),
    "dictator": ("dictator", "censor"),
}


def is_emergency(rome: Rome) -> bool:
    """R6.55: a Dictator is possible."""
    dangers = [strength.danger(rome, war) for war in strength.active_wars(rome)]
    return len(dangers) >= DICTATOR_WARS or max(dangers, default=0) >= DICTATOR_DANGER


def unburdened(rome: Rome) -> list[Senator]:
    """The present senators with no major office but Censor."""
    return [senator for senator in board.present(rome) if senator.office in (None, "censor")]


def candidates(rome: Rome, office: Elected) -> list[str]:
    """With the least influence first, as the default nomination takes them."""
    standing = unburdened(rome)
    if office == "censor":
        standing = [senator for senator in standing if senator.prior_consul] or standing
    elif office == "dictator":
        standing = fit_for_dictatorship(rome, standing)
    return board.ids(sorted(standing, key=lambda senator: senator.influence))


def unrejected(rome: Rome, office: Elected) -> list[str]:
    rejected = board.sitting(rome).rejected
    return [name for name in candidates(rome, office) if (Nominate(office, name),) not in rejected]


def is_unopposed(rome: Rome, office: Elected) -> bool:
    return len(unrejected(rome, office)) == 1 or not candidates(rome, office)


def elect(play: Play, office: Literal["censor", "pontifex_maximus"]) -> None:
    """R6.60: the next thing to do in the election."""
    rome, senate = play.rome, board.sitting(play.rome)
    left = unrejected(rome, office)
    if is_unopposed(rome, office):
        install(play, office, left[0] if left else None)
    elif left and senate.failures.get(office, 0) < rome.settings.senate_limit:
        ask_chair(play, "censor" if office == "censor" else "pontifex")
    else:
        senate.rejected = senate.rejected if left else []
        play.then(Question("deciding_vote", board.table_order(rome), card=office))


def install(play: Play, office: Elected, name: str | None) -> None:
    board.sitting(play.rome).used.append(office)
    if outgoing := board.holder(play.rome, office):  # R6.61
        outgoing.office = None
    if name:
        rule = {"dictator": "R6.58", "censor": "R6.61", "pontifex_maximus": "R10.2"}[office]
        senators.take_office(play, play.rome.senators[name], office, rule)


class Election(Business[Nominate], verbs=(Nominate,), rule="R6.60"):
    steps = ("pontifex", "dictator", "censor")

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return [
            each
            for office, steps in _STEPS.items()
            if board.sitting(rome).step in steps and (office != "dictator" or is_emergency(rome))
            for each in if_any_legal(
                Nominate, judge, office=office, senator=OneOf(unrejected(rome, office))
            )
        ]

    def election(self) -> str:
        return self.part.office

    def objection(self) -> Refusal | None:
        office = self.part.office
        rule = "R6.55" if office == "dictator" else self.rule
        if self.senate.step not in _STEPS[office] or office in self.senate.used:
            return Refusal(_("That office is not being filled now."), "R6.4")
        if office == "dictator" and not is_emergency(self.rome):
            return Refusal(_("A Dictator needs three active wars, or one of strength 20."), rule)
        if self.part.senator not in candidates(self.rome, office):
            return Refusal(_("He cannot stand for that office."), rule)
        return None

    def may_be_vetoed(self) -> bool:
        return len(unrejected(self.rome, self.part.office)) > 1

    def enact(self, play: Play, measure: Measure) -> None:
        install(play, self.part.office, self.part.senator)


class NominatingCensor(Presiding, kind="censor", rule="R6.60"):
    def default(self) -> Answer:
        return Nominate("censor", unrejected(self.rome, "censor")[0])


class NominatingPontifex(Presiding, kind="pontifex", rule="R10.2"):
    def default(self) -> Answer:
        return Nominate("pontifex_maximus", unrejected(self.rome, "pontifex_maximus")[0])


def ask_consuls(play: Play) -> None:
    """R6.56"""
    rome, named = play.rome, board.sitting(play.rome).named
    theirs = {senator.faction for senator in board.present(rome) if senator.office in CONSULS}
    factions = [faction for faction in board.table_order(rome) if faction in theirs]
    play.then(Question("appoint_dictator", factions, done=[f for f in factions if f in named]))


class AppointingDictator(Decision[ChooseSenator | Pass], kind="appoint_dictator", rule="R6.56"):
    mode = "open"
    fragile = True

    def offers(self) -> Offers:
        standing = candidates(self.rome, "dictator")
        return [offer(Pass), *[offer(ChooseSenator, senator=OneOf(standing))] * bool(standing)]

    def apply(self, play: Play, action: ChooseSenator | Pass) -> None:
        name = None if isinstance(action, Pass) else action.senator
        board.sitting(self.rome).named[self.faction] = name
        if name:
            self.question.done.append(self.faction)
        play.log("dictator-named", self.rule, faction=self.faction, senator=name)

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        senate = board.sitting(play.rome)
        named = {senate.named[faction] for faction in question.factions}
        senate.used.append("consuls-asked")
        if len(named) == 1 and None not in named:
            install(play, "dictator", named.pop())


class NominatingDictator(MayMoveOn, kind="dictator", rule="R6.57"):
    def move_on(self, play: Play) -> None:
        senate = board.sitting(self.rome)
        if len(unrejected(self.rome, "censor")) == 1:
            senate.last_call, senate.passed = True, []
        else:
            senate.used.append("moved-on")


class AppointingMaster(Decision[ChooseSenator | Pass], kind="master_of_horse", rule="R6.58"):
    fragile = True

    def _standing(self) -> list[str]:
        standing = fit_for_dictatorship(self.rome, unburdened(self.rome))
        return board.ids(sorted(standing, key=by_soldiering))

    def offers(self) -> Offers:
        return [offer(ChooseSenator, senator=OneOf(self._standing()))]

    def default(self) -> Answer:
        return ChooseSenator(self._standing()[0]) if self._standing() else Pass()

    def apply(self, play: Play, action: ChooseSenator | Pass) -> None:
        board.sitting(self.rome).used.append("master_of_horse")
        if isinstance(action, ChooseSenator):
            master = self.rome.senators[action.senator]
            senators.take_office(play, master, "master_of_horse", self.rule)
