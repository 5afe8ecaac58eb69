"""R6.19: the secret vote that ends an election which will not end by itself."""

from collections import Counter
from typing import Any

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers, listed
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Written, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import (
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Parts,
    Together,
    named,
)
from rostra.games.republic.questions import Question
from rostra.games.republic.senate import consuls, governors, legality, magistrates
from rostra.games.republic.senate.business import BUSINESS, business_of
from rostra.games.republic.state import Rome


class DecidingVote(Decision[Any], kind="deciding_vote", rule="R6.19"):
    """The question's card is "consuls", "governors" or the office."""

    mode = "sealed"
    fragile = True

    @classmethod
    def awaited(cls, rome: Rome, question: Question) -> list[str]:
        return [f for f in super().awaited(rome, question) if board.present(rome, f)]

    def is_forced(self) -> bool:
        return False

    def offers(self) -> Offers:
        election = self.question.card
        verb = {"consuls": NominateConsuls, "governors": NominateGovernor}.get(election, Nominate)
        offers = BUSINESS[verb].offers(self.rome, self._objection)
        if election == "governors" and (first := next(listed(offers), None)):
            offers.append(offer(Together, self._objection, parts=Written((first.example(),))))
        return [*offers, offer(Pass)]

    def _objection(self, action: Any) -> Refusal | None:
        rome, parts = self.rome, legality.parts_of(action)
        for each in (parts, *((part,) for part in parts)):
            if refusal := legality.objection(rome, each, self.faction, "deciding_vote"):
                return refusal
            if business_of(rome, each).election() != self.question.card:
                return Refusal(_("That is not what the deciding vote is about."), self.rule)
        for part in parts:
            others = isinstance(part, NominateGovernor) and governors.available(rome, part.province)
            if others and legality.unwilling(rome, (part,), self.faction):
                return Refusal(_("He has just come home, and has not consented."), "R6.76")
        return None

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        rome, election = play.rome, question.card
        choices = {
            faction: legality.parts_of(answer)
            for faction, answer in question.answers.items()
            if isinstance(answer, Together | Nominate | NominateConsuls | NominateGovernor)
        }
        if election == "governors":
            _settle_provinces(play, choices)
            return
        wishes = {faction: sorted(named(parts)) for faction, parts in choices.items()}
        weights, chair = _weights(rome), board.chair_faction(rome)
        if election == "consuls":
            usual = named((next(consuls.open_pairs(rome)),))
            consuls.install(play, _winner(play, election, wishes, weights, chair, usual))
        else:
            office: magistrates.Elected = "censor" if election == "censor" else "pontifex_maximus"
            usual = magistrates.unrejected(rome, office)[:1]
            (winner,) = _winner(play, election, wishes, weights, chair, usual)
            magistrates.install(play, office, winner)


def _settle_provinces(play: Play, choices: dict[str, Parts]) -> None:
    rome, elected = play.rome, list[str]()
    weights, chair = _weights(rome), board.chair_faction(rome)
    for province in board.vacant(rome):
        if not governors.candidates(rome):
            return
        wishes = {
            faction: [part.senator]
            for faction, parts in choices.items()
            for part in parts
            if isinstance(part, NominateGovernor) and part.province == province
            if part.senator not in elected
        }
        usual = [governors.default_governor(rome, province)]
        elected += _winner(play, province, wishes, weights, chair, usual)
        governors.appoint(play, province, elected[-1])


def _weights(rome: Rome) -> dict[str, int]:
    return {faction: board.votes(rome, faction) for faction in rome.factions}


def _winner(
    play: Play,
    election: str,
    wishes: dict[str, list[str]],
    weights: dict[str, int],
    chair: str,
    usual: list[str],
) -> list[str]:
    scores: Counter[tuple[str, ...]] = Counter()
    for faction, names in wishes.items():
        scores[tuple(names)] += weights[faction]
    best = sorted(list(names) for names, score in scores.items() if score == max(scores.values()))
    winner = wishes[chair] if wishes.get(chair) in best else play.pick("tie", best or [usual])
    play.log("deciding-vote", "R6.19", election=election, choices=wishes, senators=list(winner))
    return winner
