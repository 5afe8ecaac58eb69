"""I6.5, I7.8: a treaty is offered in one turn and accepted in the next."""

from collections.abc import Sequence
from typing import Final

from rostra.games.imperium import reasons
from rostra.games.imperium.gifts import gift_obstacle, give
from rostra.games.imperium.orders import Course, Decree, Order
from rostra.games.imperium.pieces import agents_of, armies_of, find_agent, fleets_of, whereabouts
from rostra.games.imperium.realms import is_enemy, regions_of, relation
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Piece, Position, Relation, TreatyOffer
from rostra.games.imperium.tables import SPQR, Treaty
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import amend, war_declared

LONGEST_CEASEFIRE: Final = 20  # I6.12


def spelt(treaty: Treaty) -> str:
    return "cease-fire" if treaty == "ceasefire" else treaty


def unfit(between: Relation, treaty: Treaty) -> Reason | None:
    """I6.5: the condition of a treaty, on offering and on accepting."""
    at_peace = between.stance in ("neutral", "alliance")
    match treaty:
        case "trade" if between.trade:
            return reasons.ALREADY_TRADING
        case "trade" | "gift":
            return None if at_peace else reasons.NOT_AT_PEACE
        case "alliance":
            return None if between.stance == "neutral" else reasons.NOT_NEUTRAL
        case "ceasefire":
            return None if between.stance == "war" else reasons.NOT_ENEMY
        case "peace":
            return reasons.NO_WAR if at_peace else None


class OfferTreaty(Decree, frozen=True):
    kind = "offer"
    domain = "agents"
    rule = "I7.8"
    treaty: Treaty
    other: str
    turns: int | None = None
    items: tuple[str, ...] = ()

    def __str__(self) -> str:
        line = f"offer {spelt(self.treaty)} to {self.other}"
        if self.turns:
            return f"{line} for {self.turns} {'turn' if self.turns == 1 else 'turns'}"
        return f"{line}: {', '.join(self.items)}" if self.items else line

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        """Of the gifts, only those of one item that could be accepted."""
        diplomat = find_agent(position, faction, "diplomat")
        host = position.regions[diplomat.at].owner if diplomat else None
        if host is None or host == faction:
            return []
        offers = [cls("trade", host), cls("alliance", host), cls("peace", host)]
        if is_enemy(position, faction, host):
            return offers + [cls("ceasefire", host, n + 1) for n in range(LONGEST_CEASEFIRE)]
        pieces: list[Piece] = [*armies_of(position, faction), *fleets_of(position, faction)]
        pieces += agents_of(position, faction)
        return offers + [
            cls("gift", host, items=(item,))
            for item in regions_of(position, faction) + [piece.id for piece in pieces]
            if not gift_obstacle(position, TreatyOffer(faction, host, "gift", items=(item,)))
        ]

    def rival(self) -> str:
        return self.other

    def course(self, position: Position, faction: str) -> Course:
        place = whereabouts(position, faction, "diplomat")
        return Course("diplomat", place, place)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        if self.other == SPQR:
            return reasons.OFFER_TO_SPQR
        if (diplomat := find_agent(position, faction, "diplomat")) is None:
            return reasons.NO_AGENT
        if position.regions[diplomat.at].owner != self.other:
            return reasons.DIPLOMAT_ELSEWHERE
        return unfit(relation(position, faction, self.other), self.treaty)

    def carry_out(self, turn: Turn, faction: str) -> None:
        if earlier := find_offer(turn.offers, faction, self.other, self.treaty):
            turn.offers.remove(earlier)
        turn.offers.append(TreatyOffer(faction, self.other, self.treaty, self.turns, self.items))
        turn.record(
            "offered",
            self.rule,
            faction=faction,
            other=self.other,
            treaty=self.treaty,
            turns=self.turns,
            items=list(self.items),
        )


class Accept(Decree, frozen=True):
    kind = "accept"
    domain = "declaration"
    rule = "I6.5"
    treaty: Treaty
    other: str

    def __str__(self) -> str:
        return f"accept {spelt(self.treaty)} from {self.other}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(offer.treaty, offer.maker) for offer in position.offers if offer.to == faction]

    def rival(self) -> str:
        return self.other

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        position = turn.position
        offer = find_offer(position.offers, self.other, faction, self.treaty)
        if offer is None:
            return reasons.NO_OFFER
        if offer in turn.accepted:
            return reasons.ALREADY_ACCEPTED
        if war_declared(turn, faction, self.other):
            return reasons.WAR_DECLARED
        if reason := unfit(relation(position, faction, self.other), self.treaty):
            return reason
        return gift_obstacle(position, offer) if self.treaty == "gift" else None

    def carry_out(self, turn: Turn, faction: str) -> None:
        position, other = turn.position, self.other
        offer = find_offer(position.offers, other, faction, self.treaty)
        assert offer
        turn.accepted.add(offer)
        until = position.turn + offer.turns - 1 if offer.turns else None
        turn.record(
            "signed", self.rule, faction=faction, other=other, treaty=self.treaty, until=until
        )
        match self.treaty:
            case "trade":
                amend(position, faction, other, trade=True)
            case "alliance":
                amend(position, faction, other, stance="alliance")
            case "ceasefire":  # I6.12
                amend(position, faction, other, stance="ceasefire", ceasefire_until=until)
            case "peace":  # I6.13
                amend(position, faction, other, stance="neutral", ceasefire_until=None)
            case "gift":
                give(turn, offer)


def find_offer(
    offers: list[TreatyOffer], maker: str, to: str, treaty: Treaty
) -> TreatyOffer | None:
    return next((o for o in offers if (o.maker, o.to, o.treaty) == (maker, to, treaty)), None)
