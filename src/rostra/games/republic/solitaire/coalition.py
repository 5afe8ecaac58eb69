"""R11.20, R11.21: dominance, and the ruling coalition."""

from collections.abc import Iterable
from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import Answer, Decide
from rostra.games.republic.flow import Decision, YesOrNo
from rostra.games.republic.offering import Several, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.solitaire.actions import ChoosePartners
from rostra.games.republic.solitaire.seats import decider, is_neutral, solo
from rostra.games.republic.state import Rome

ENTRIES: Final = {
    1: (1,),
    2: (2, 5),
    3: (2, 4),
    4: (2, 3),
    5: (3, 4, 5),
    6: (1, 5),
    7: (1, 4),
    8: (1, 3),
    9: (1, 2),
}
"""The places in the order of dominance."""
THE_SMALL_THREE, ALL_NEUTRALS, FREE_CHOICE = 5, 10, 11


def rank(play: Play, factions: list[str]) -> list[str]:
    rome = play.rome

    def weight(faction: str) -> tuple[int, int]:
        personal = sum(senator.talents for senator in board.members(rome, faction))
        return board.votes(rome, faction), personal + play.state.private[faction].talents

    weights = {
        faction: weight(faction) for faction in board.table_order(rome) if faction in factions
    }
    ranked = [
        faction
        for level in sorted(set(weights.values()), reverse=True)
        for faction in play.dice_off([each for each in weights if weights[each] == level])
    ]
    return ranked + [faction for faction in factions if faction not in ranked]


def has_majority(rome: Rome, factions: Iterable[str]) -> bool:
    votes = {faction: board.votes(rome, faction) for faction in rome.factions}
    return 2 * sum(votes[faction] for faction in factions) > sum(votes.values())


@step
def form_government(play: Play) -> None:
    game = solo(play.rome)
    game.dominance, game.coalition = rank(play, list(play.rome.factions)), []
    votes = {faction: board.votes(play.rome, faction) for faction in game.dominance}
    play.log("dominance", "R11.20", totals=votes)
    _try_entry(play, 1)


def _try_entry(play: Play, entry: int) -> None:
    rome, dominance = play.rome, solo(play.rome).dominance
    if entry == FREE_CHOICE:
        play.then(Question("partners", [decider(rome)]))
    elif entry == ALL_NEUTRALS:
        _invite(play, entry, [faction for faction in dominance if is_neutral(rome, faction)])
    else:
        _invite(play, entry, [dominance[place - 1] for place in ENTRIES[entry]])


def _invite(play: Play, entry: int, factions: list[str]) -> None:
    rome = play.rome
    members = [faction for faction in factions if not rome.factions[faction].eliminated]
    if has_majority(rome, members):
        asked = [faction for faction in members if not is_neutral(rome, faction)]
        play.then(Question("coalition", asked, number=entry, choices=members))
    else:
        _try_entry(play, entry + 1)


def _govern(play: Play, members: Iterable[str]) -> None:
    game = solo(play.rome)
    game.coalition = sorted(members, key=game.dominance.index)
    play.log("coalition", "R11.21", factions=list(game.coalition))


class Joining(YesOrNo, kind="coalition", rule="R11.21"):
    mode = "sealed"

    def default(self) -> Answer:
        return Decide(True)

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        refusing = [f for f in question.factions if question.answers.get(f) == Decide(False)]
        second, members = solo(play.rome).dominance[1], question.choices
        if not refusing:
            _govern(play, members)
            return
        play.log("coalition-refused", cls.rule, refusing=refusing, factions=list(members))
        if question.number == THE_SMALL_THREE and second not in members:
            _invite(play, question.number, [second, *(f for f in members if f not in refusing)])
        else:
            _try_entry(play, question.number + 1)


class ChoosingPartners(Decision[ChoosePartners], kind="partners", rule="R11.21"):
    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return not board.present(rome)

    def _others(self) -> list[str]:
        left = board.playing(self.rome)
        return [f for f in solo(self.rome).dominance if f != self.faction and f in left]

    def offers(self) -> Offers:
        others, usual = self._others(), self._usual().factions
        return [
            offer(ChoosePartners, self._objection, factions=Several(others, len(others), 0, usual))
        ]

    def _objection(self, action: ChoosePartners) -> Refusal | None:
        if has_majority(self.rome, (self.faction, *action.factions)):
            return None
        return Refusal(_("A coalition needs more than half of all the votes."), self.rule)

    def _usual(self) -> ChoosePartners:
        others = self._others()
        sizes = (ChoosePartners(tuple(others[:size])) for size in range(len(others) + 1))
        return next(partners for partners in sizes if not self._objection(partners))

    def default(self) -> Answer:
        return self._usual()

    def apply(self, play: Play, action: ChoosePartners) -> None:
        _govern(play, (self.faction, *action.factions))
