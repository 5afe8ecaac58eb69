"""C3: dealing, discarding, choosing cards, and the turn that follows from them."""

from typing import Final

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _, quoted
from rostra.games.caesar.actions import Discard, Play
from rostra.games.caesar.battle import PickingBattle
from rostra.games.caesar.gods import JupiterStrikes, Surprising, VulcanStrikes
from rostra.games.caesar.levies import Levying
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.state import Decision, State, Step, then
from rostra.games.caesar.tables import CAESAR, CARDS, DECK, OPPONENT, POMPEY, SIDES, TURNS, Side
from rostra.games.caesar.winter import winter

DEALT: Final = 6
CARD_ORDER: Final = {card: index for index, card in enumerate(CARDS)}
_THOSE: Final[dict[tuple[bool, bool], tuple[Side, ...]]] = {
    (True, True): SIDES,
    (True, False): (CAESAR,),
    (False, True): (POMPEY,),
    (False, False): (),
}
"""The sides of which something is true, Caesar first."""


def not_in_hand(card: str, rule: str) -> Refusal:
    return Refusal(_("You hold no card %(card)s.", card=quoted(card)), rule)


class Dealing(Step, tag="dealing"):
    """C3.1: a year begins."""

    year: int

    def proceed(self, state: State, referee: Referee) -> bool:
        state.year, state.turn = self.year, 1
        referee.record("year", "C3.1", year=self.year)
        dealt = referee.deal(DECK, 2 * DEALT)
        for side, cards in zip(SIDES, (dealt[:DEALT], dealt[DEALT:]), strict=True):
            camp = state.camps[side]
            camp.hand = sorted(cards, key=CARD_ORDER.__getitem__)
            camp.discard, camp.played = None, []
            referee.record("dealt", "C3.1", audience=(side,), side=side, cards=list(camp.hand))
        then(state, Discarding(), Choosing())
        return True


class Discarding(Decision, tag="discarding"):
    verbs = (Discard,)
    wanted = _("discard a card")
    rule = "C3.1"

    def awaited(self, state: State) -> tuple[Side, ...]:
        return _THOSE[state.camps[CAESAR].discard is None, state.camps[POMPEY].discard is None]

    def proceed(self, state: State, referee: Referee) -> bool:
        if self.awaited(state):
            return False
        then(state)
        return True

    def offers(self, state: State, side: Side) -> Offers:
        return [Offer(Discard, {"card": OneOf(list(dict.fromkeys(state.camps[side].hand)))})]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        assert isinstance(action, Discard)
        return not_in_hand(action.card, "C3.1")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        assert isinstance(action, Discard)
        camp = state.camps[side]
        camp.hand.remove(action.card)
        camp.discard = action.card
        referee.record("discarded", "C3.1", private={side: {"card": action.card}}, side=side)

    def default(self, state: State, side: Side) -> Action:
        return Discard(max(state.camps[side].hand, key=CARD_ORDER.__getitem__))


def playable(state: State, side: Side) -> list[str]:
    """C3.2: Apollo has nothing to copy in a year's first turn."""
    hand = dict.fromkeys(state.camps[side].hand)
    if state.turn == 1:
        hand.pop("apollo", None)
    return list(hand)


class Choosing(Decision, tag="choosing"):
    """C3.2: a chosen card stays in the hand, and may be changed, until both are shown."""

    verbs = (Play,)
    wanted = _("choose a card")
    rule = "C3.2"

    def awaited(self, state: State) -> tuple[Side, ...]:
        return _THOSE[state.camps[CAESAR].chosen is None, state.camps[POMPEY].chosen is None]

    def may_act(self, state: State, side: Side) -> bool:
        return True

    def proceed(self, state: State, referee: Referee) -> bool:
        for camp in state.camps.values():
            if len(camp.hand) == 1:  # C15.2: the size of a hand is public
                camp.chosen = camp.hand[0]
        if self.awaited(state):
            return False
        show_cards(state, referee)
        return True

    def offers(self, state: State, side: Side) -> Offers:
        cards = playable(state, side)
        if (chosen := state.camps[side].chosen) in cards:
            cards.remove(chosen)
        return [Offer(Play, {"card": OneOf(cards)})] if cards else []

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        assert isinstance(action, Play)
        if action.card not in state.camps[side].hand:
            return not_in_hand(action.card, "C3.2")
        if action.card == state.camps[side].chosen:
            return Refusal(_("You have already chosen that card."), "C3.2")
        return Refusal(_("Apollo cannot be played in the first turn of a year."), "C3.2")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        assert isinstance(action, Play)
        camp = state.camps[side]
        audience = (side,) if camp.chosen else None  # a change of mind is nobody else's news
        camp.chosen = action.card
        secret = {str(side): {"card": action.card}}
        referee.record("chose-card", "C3.2", audience=audience, private=secret, side=side)

    def default(self, state: State, side: Side) -> Action:
        return Play(min(playable(state, side), key=CARD_ORDER.__getitem__))


def show_cards(state: State, referee: Referee) -> None:
    """C3.3 to C3.5."""
    referee.reveal()
    cards = {}
    for side, camp in state.camps.items():
        assert camp.chosen
        cards[side], camp.chosen = camp.chosen, None
        camp.hand.remove(cards[side])
        camp.played.append(cards[side])
    if CARDS[cards[CAESAR]].kind == CARDS[cards[POMPEY]].kind == "event":
        referee.record("turn-cancelled", "C3.3", turn=state.turn, cards=cards)
        then(state, EndOfTurn())
        return
    orders = {  # C8.2
        side: state.camps[OPPONENT[side]].played[-2] if card == "apollo" else card
        for side, card in cards.items()
    }
    first = state.first = player_one(orders)
    state.orders = dict(orders)
    referee.record("turn", "C3.4", turn=state.turn, cards=cards, orders=orders, first=first)
    second = OPPONENT[first]
    then(
        state,
        *carry_out(first, orders[first]),
        *carry_out(second, orders[second]),
        PickingBattle(first),
        EndOfTurn(),
    )


def player_one(orders: dict[Side, str]) -> Side:
    """C3.4: an event goes first, then the card with more moves; Caesar wins a tie."""
    caesars, pompeys = CARDS[orders[CAESAR]], CARDS[orders[POMPEY]]
    if "event" in (caesars.kind, pompeys.kind):
        return CAESAR if caesars.kind == "event" else POMPEY
    return CAESAR if caesars.moves >= pompeys.moves else POMPEY


def carry_out(side: Side, card: str) -> list[Step]:
    match card:
        case "jupiter":
            return [JupiterStrikes(side)]
        case "vulcan":
            return [VulcanStrikes(side)]
        case "mars" | "neptune":
            return [Moving(side, card, 1), Surprising(side)]
        case "mercury" | "pluto":
            return [Moving(side, card, 1)]
    return [Moving(side, card, CARDS[card].moves), Levying(side, CARDS[card].levies)]


class EndOfTurn(Step, tag="end-of-turn"):
    def proceed(self, state: State, referee: Referee) -> bool:
        state.first, state.orders, state.moved = None, {}, []
        referee.end_period()
        if state.turn < TURNS:
            state.turn += 1
            then(state, Choosing())
        else:
            then(state, *winter(), Dealing(state.year + 1))
        return True
