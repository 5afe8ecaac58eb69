"""R6.75 to R6.80, R13.68: electing and recalling governors."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.text import _
from rostra.games.republic import board, provinces
from rostra.games.republic.actions import Answer, ChooseCard, Decide
from rostra.games.republic.flow import CardChoice, YesOrNo
from rostra.games.republic.offering import if_any_legal
from rostra.games.republic.play import Play, step
from rostra.games.republic.proposals import NominateGovernor
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.senate.floor import Presiding, ask_chair
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import TERM


def candidates(rome: Rome) -> list[Senator]:
    """R6.76: with the least influence first, as the default nomination takes them."""
    vatinian = "vatinian" in rome.laws
    standing = [
        senator
        for senator in rome.senators.values()
        if (senator.place == "rome" and not senator.office)
        or (vatinian and senator.faction and not senator.rebel and not senator.captor)
    ]
    return sorted(standing, key=lambda senator: senator.influence)


def reluctant(rome: Rome) -> list[str]:
    """Those who came home this turn, and so need not go while there is another candidate."""
    standing = candidates(rome)
    returned = [senator.id for senator in standing if senator.returned]
    return returned if len(returned) < len(standing) else []


def unrejected(rome: Rome, province: str) -> list[str]:
    rejected = board.sitting(rome).rejected
    return [s.id for s in candidates(rome) if (NominateGovernor(province, s.id),) not in rejected]


def available(rome: Rome, province: str) -> list[str]:
    """The candidates not rejected who need not be asked."""
    unasked = set(reluctant(rome)) - set(board.sitting(rome).willing)
    return [name for name in unrejected(rome, province) if name not in unasked]


def default_governor(rome: Rome, province: str) -> str:
    return (available(rome, province) or unrejected(rome, province) or board.ids(candidates(rome)))[
        0
    ]


def has_work(rome: Rome) -> bool:
    return bool(board.vacant(rome) and candidates(rome))


def _left(rome: Rome) -> dict[str, list[str]]:
    return {p: available(rome, p) or unrejected(rome, p) for p in board.vacant(rome)}


def is_unopposed(rome: Rome) -> bool:
    """R6.76: a vacant province has one candidate left."""
    return any(len(names) == 1 for names in _left(rome).values())


def elect_governors(play: Play) -> None:
    """The next thing to do while a province is vacant."""
    rome, senate = play.rome, board.sitting(play.rome)
    left = _left(rome)
    first = next(iter(left))
    if last := next((names[0] for names in left.values() if len(names) == 1), None):
        his = [province for province, names in left.items() if names == [last]]
        play.then(Question("last_governor", [board.chair_faction(rome)], senator=last, choices=his))
    elif (
        available(rome, first) and senate.failures.get("governors", 0) < rome.settings.senate_limit
    ):
        ask_chair(play, "governors")
    else:
        senate.rejected = senate.rejected if left[first] else []
        play.then(Question("deciding_vote", board.table_order(rome), card="governors"))


def appoint(play: Play, name: str, governor: str) -> None:
    """R6.77, R6.78"""
    rome, senate = play.rome, board.sitting(play.rome)
    province, senator = rome.provinces[name], rome.senators[governor]
    if province.governor:
        provinces.relieve(play, province, "R6.78")
        senate.fining = True
    senate.appointed.append(name)
    province.governor, province.term = governor, TERM
    province.legate = "vatinian" in rome.laws and senator.faction is not None
    play.log("governor", "R6.77", senator=governor, province=name, term=TERM)
    if not province.legate:
        senator.place = "province"
    else:
        play.then(Question("legate", [senator.faction or ""], senator=governor, province=name))


@step
def fill_provinces(play: Play) -> None:
    """R6.80: the Senate is closing."""
    if has_work(play.rome):
        province = board.vacant(play.rome)[0]
        appoint(play, province, default_governor(play.rome, province))
        play.then(fill_provinces())


class Governorships(Business[NominateGovernor], verbs=(NominateGovernor,), rule="R6.75"):
    steps = ("governors", "business")
    groups = True

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        appointed = board.sitting(rome).appointed
        recallable = [p.id for p, _governor in board.governed(rome) if p.id not in appointed]

        def nominees(province: str) -> list[Offer]:
            standing = OneOf(unrejected(rome, province))
            return if_any_legal(NominateGovernor, judge, province=province, senator=standing)

        return [Each(NominateGovernor, "province", board.vacant(rome) + recallable, nominees)]

    def election(self) -> str | None:
        fills = any(part.province in board.vacant(self.rome) for part in self.parts)
        return "governors" if fills else None

    def objection(self) -> Refusal | None:
        rome, standing = self.rome, board.ids(candidates(self.rome))
        for part in self.parts:
            province = rome.provinces.get(part.province)
            if not province or province.id in rome.wars or province.ally:
                return Refusal(_("There is no such province to govern."), self.rule)
            if part.senator not in standing or part.senator == province.governor:
                return Refusal(_("A governor must be in Rome and hold no major office."), "R6.76")
            sitting = rome.senators.get(province.governor or "")
            if sitting and (sitting.rebel or province.id in self.senate.appointed):
                return Refusal(_("That governor cannot be recalled."), "R6.78")
        once = len({part.province for part in self.parts}) == len(self.parts)
        apart = len({part.senator for part in self.parts}) == len(self.parts)
        if not once or not (apart or self._all_by_legate()):
            return Refusal(_("Each province takes a different senator."), self.rule)
        return None

    def _all_by_legate(self) -> bool:
        aligned = all(self.rome.senators[part.senator].faction for part in self.parts)
        return aligned and "vatinian" in self.rome.laws

    def consents(self) -> list[str]:
        return [part.senator for part in self.parts if part.senator in reluctant(self.rome)]

    def enact(self, play: Play, measure: Measure) -> None:
        for part in self.parts:
            appoint(play, part.province, part.senator)


class NominatingGovernors(Presiding, kind="governors", rule="R6.75"):
    def default(self) -> Answer:
        province = board.vacant(self.rome)[0]
        return NominateGovernor(province, default_governor(self.rome, province))


class LastCandidate(CardChoice, kind="last_governor", rule="R6.76"):
    fragile = True

    def apply(self, play: Play, action: ChooseCard) -> None:
        appoint(play, action.card, self.question.senator)


class Legate(YesOrNo, kind="legate", rule="R13.68"):
    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return rome.provinces[question.province].governor != question.senator

    def is_forced(self) -> bool:
        return self.senator.place != "rome" or self.senator.office is not None

    def default(self) -> Answer:
        return Decide(self.is_forced())

    def apply(self, play: Play, action: Decide) -> None:
        if action.yes:
            play.log("legate", self.rule, senator=self.senator.id, province=self.question.province)
        else:
            self.rome.provinces[self.question.province].legate = False
            self.senator.place = "province"
