"""R6.50 to R6.53: the election of the consuls."""

from collections.abc import Iterator
from itertools import combinations, islice

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.text import _
from rostra.games.republic import board, senators
from rostra.games.republic.actions import Answer, ChooseSenator, Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import if_any_legal, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import NominateConsuls
from rostra.games.republic.questions import Question
from rostra.games.republic.senate import legality
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.senate.floor import Presiding, ask_chair
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONSULS, Office

_OUTGOING = (*CONSULS, "dictator")


def by_soldiering(senator: Senator) -> tuple[int, int]:
    """A sort key: the most military, then the least influence."""
    return -senator.military, senator.influence


def candidates(rome: Rome) -> list[str]:
    """R6.50, R6.51: in the order of the default nomination."""
    anyone = [senator for senator in board.present(rome) if senator.office != "pontifex_maximus"]
    fresh = [senator for senator in anyone if senator.office not in _OUTGOING]
    standing = anyone if "tradition_erodes" in rome.laws or len(fresh) < 2 else fresh
    return board.ids(sorted(standing, key=by_soldiering))


def open_pairs(rome: Rome) -> Iterator[NominateConsuls]:
    rejected = board.sitting(rome).rejected
    pairs = (NominateConsuls(*pair) for pair in combinations(candidates(rome), 2))
    return (pair for pair in pairs if not legality.is_among((pair,), rejected))


def is_unopposed(rome: Rome) -> bool:
    """R6.51"""
    return len(candidates(rome)) < 2 or len(list(islice(open_pairs(rome), 2))) == 1


def elect_consuls(play: Play) -> None:
    """The next thing to do in the election."""
    rome, senate = play.rome, board.sitting(play.rome)
    standing, pairs = candidates(rome), list(islice(open_pairs(rome), 1))
    if is_unopposed(rome):
        install(play, [pairs[0].first, pairs[0].second] if pairs else standing)
    elif pairs and senate.failures.get("consuls", 0) < rome.settings.senate_limit:
        ask_chair(play, "consuls")
    else:
        senate.rejected = senate.rejected if pairs else []
        play.then(Question("deciding_vote", board.table_order(rome), card="consuls"))


def install(play: Play, names: list[str]) -> None:
    """R6.52"""
    senate, chair = board.sitting(play.rome), board.chair(play.rome)
    for senator in play.rome.senators.values():
        senator.prior_consul = senator.prior_consul or senator.office in _OUTGOING
        if senator.office in (*_OUTGOING, "master_of_horse") or senator.id in names:
            senator.office = None
    senate.elected, senate.old_chair = list(names), chair.id if chair else None
    senate.used.append("consuls")
    play.log("consuls-elected", "R6.52", senators=list(names))


def settle_consuls(play: Play) -> None:
    """R6.53"""
    rome, elected = play.rome, board.sitting(play.rome).elected
    if len(elected) < 2:
        _take_office(play, elected)
        return
    theirs = {board.faction_of(rome, name) for name in elected}
    factions = [faction for faction in board.table_order(rome) if faction in theirs]
    play.then(Question("rome_consul", factions, choices=list(elected)))


def _take_office(play: Play, names: list[str]) -> None:
    senate = board.sitting(play.rome)
    for index, name in enumerate(names):
        office: Office = "field_consul" if index else "rome_consul"
        senators.take_office(play, play.rome.senators[name], office, "R6.53")
    senate.elected, senate.old_chair = [], None


class ConsularElection(Business[NominateConsuls], verbs=(NominateConsuls,), rule="R6.50"):
    steps = ("consuls",)

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        standing = candidates(rome)

        def partners(first: str) -> list[Offer]:
            second = OneOf([name for name in standing if name != first])
            return if_any_legal(NominateConsuls, judge, first=first, second=second)

        return [Each(NominateConsuls, "first", standing, partners)]

    def election(self) -> str:
        return "consuls"

    def objection(self) -> Refusal | None:
        pair = {self.part.first, self.part.second}
        if "consuls" in self.senate.used or len(pair.intersection(candidates(self.rome))) < 2:
            return Refusal(_("Name two senators in Rome who may stand for consul."), self.rule)
        return None

    def enact(self, play: Play, measure: Measure) -> None:
        install(play, [self.part.first, self.part.second])


class NominatingConsuls(Presiding, kind="consuls", rule="R6.50"):
    def default(self) -> Answer:
        return next(open_pairs(self.rome))


class RomeConsul(Decision[ChooseSenator | Pass], kind="rome_consul", rule="R6.53"):
    mode = "sealed"
    fragile = True

    def offers(self) -> Offers:
        return [offer(ChooseSenator, senator=OneOf(self.question.choices)), offer(Pass)]

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        wishes = {f: a.senator for f, a in question.answers.items() if isinstance(a, ChooseSenator)}
        if not wishes:
            first = play.dice_off(question.choices)[0]
        elif len(set(wishes.values())) > 1:
            first = wishes[play.dice_off(question.factions)[0]]
        else:
            first = next(iter(wishes.values()))
        _take_office(play, sorted(question.choices, key=lambda name: name != first))
