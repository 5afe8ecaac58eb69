"""R10.80 to R10.84: a law needs a vote, and rewards its sponsors."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, cards, flow
from rostra.games.republic.offering import if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Parts, ProposeLaw, named
from rostra.games.republic.senate.business import Business
from rostra.games.republic.senate.laws import enact_law, playable
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.tables import LAWS

REWARDS: Final = (3, 1)
CATO_VOTES: Final = 6


def proposal_offers(rome: Rome, me: Private) -> Offers:
    if not rome.settings.passing_laws:
        return []
    present, offers = OneOf(board.ids(board.present(rome))), Offers()

    def objection(law: ProposeLaw) -> Refusal | None:
        return Legislation(rome, (law,)).objection()

    for law, repeal in playable(rome, me).items():
        if board.sitting(rome).used.count(law) < 2:  # R10.81
            fields = {"card": law, "repeal": repeal, "sponsor": present, "cosponsor": present}
            offers += if_any_legal(ProposeLaw, objection, 60, **fields)
    return offers


def propose(play: Play, faction: str, law: ProposeLaw) -> None:
    senate = board.sitting(play.rome)
    cards.take(play, faction, law.card)
    play.log("card-played", "R10.80", faction=faction, card=law.card)
    senate.used.append(law.card)
    senate.laws.append((faction, (law,)))
    senate.last_call = False
    if not senate.floor:
        flow.interrupt(play)


def lost_sponsors(rome: Rome, parts: Parts) -> list[str]:
    """Those who have died or left while the law was queued."""
    return [name for name in named(parts) if not board.is_present(rome, name)]


def return_laws(play: Play) -> None:
    """R6.126"""
    senate = board.sitting(play.rome)
    for faction, (law,) in senate.laws:
        assert isinstance(law, ProposeLaw)
        cards.give_back(play, faction, law.card)
    senate.laws = []


class Legislation(Business[ProposeLaw], verbs=(ProposeLaw,), rule="R10.81"):
    steps = ()  # It is a free action, and never the chair's or a Tribune's proposal.
    outlives_its_men = True

    def objection(self) -> Refusal | None:
        if self.part.sponsor == self.part.cosponsor:
            return Refusal(_("The sponsor and the co-sponsor must be two senators."), self.rule)
        return self.absent(self.part.sponsor, self.part.cosponsor)

    def consents(self) -> list[str]:
        return [self.part.sponsor, self.part.cosponsor]

    def enact(self, play: Play, measure: Measure) -> None:
        enact_law(play, measure.by or "", self.part.card, repeal=self.part.repeal)
        for name, gain in zip(self.consents(), REWARDS, strict=True):
            if name not in measure.dead:
                play.influence(self.rome.senators[name], gain, "R10.83")

    def fail(self, play: Play, measure: Measure, how: str) -> None:
        if how == "withdrawn":
            cards.give_back(play, measure.by or "", self.part.card)
        else:
            self.rome.discards.append(self.part.card)


def extra_votes(measure: Measure, senator: Senator) -> int:
    """R13.15"""
    if measure.means != "law":
        return 0
    knights = senator.knights * board.able_to(senator, "law_knights")
    return knights + CATO_VOTES * board.able_to(senator, "law_votes")


def discardable(rome: Rome, hand: Sequence[str], number: int) -> list[str]:
    """R10.84: the cards from which that many may be discarded, those that need no excuse first."""
    if not rome.settings.passing_laws:
        return list(hand)
    dead = ["acilian"] * ("calpurnian" in rome.discards)  # R13.62
    dead += ["julian", "plautian_papirian"] * ("social" in rome.defeated)  # R13.70
    free = [card for card in hand if card not in LAWS or card in dead]
    others = sum(card not in LAWS for card in hand)
    return free + [card for card in hand if card not in free] * (others < number)


def discard_objection(rome: Rome, hand: Sequence[str], discarded: Sequence[str]) -> Refusal | None:
    kept = list(hand)
    for card in sorted(discarded, key=lambda card: card in LAWS):
        if card not in discardable(rome, kept, 1):
            return Refusal(
                _("A law can be discarded only from a hand of nothing but laws."), "R10.84"
            )
        kept.remove(card)
    return None
