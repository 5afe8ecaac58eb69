"""The rules. Their numbers are those of rules.md."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.game import Game, Moment, Outcome
from rostra.engine.offers import Offer, Offers
from rostra.engine.options import Options
from rostra.engine.referee import Referee
from rostra.engine.text import _

TEAMS: Final = ("reds", "blues", "greens", "whites")
DECK: Final = (1, 2, 3, 4, 5, 6) * 2
HAND, SETBACK, FINISH = 3, 5, 20


class Drive(Action, frozen=True, tag="drive"):
    pass


class Whip(Action, frozen=True, tag="whip"):
    card: int


class Race(Struct):
    """The state. It is also the view, in which a card that the reader may not see is 0."""

    spaces: dict[str, int]
    hands: dict[str, list[int]]
    discards: list[int] = []
    turn: int = 1


class Circus(Game[Race, Race]):
    id = "circus"
    title = _("Circus Maximus")
    options = ()
    seat_counts = range(2, 5)
    actions = (Drive, Whip)
    state_type = Race
    rules_revision = state_version = 1
    bots = {}
    lookahead = "rostra.bots.lookahead:PlainLookahead"
    presenter = "circus.page:CircusPresenter"

    def seats(self, options: Options, count: int) -> list[str]:
        return list(TEAMS[:count])

    def setup(self, options: Options, seats: Sequence[str], referee: Referee) -> Race:
        return Race(dict.fromkeys(seats, 0), {team: [] for team in seats})

    def begin(self, state: Race, referee: Referee) -> None:
        cards = referee.deal(DECK, HAND * len(state.hands))
        for team in state.hands:
            state.hands[team] = sorted(cards.pop() for _card in range(HAND))

    def waiting_on(self, state: Race) -> list[str]:
        teams = list(state.spaces)
        return [] if self.outcome(state) else [teams[(state.turn - 1) % len(teams)]]

    def moment(self, state: Race) -> Moment:
        return Moment(str(state.turn))

    def offers(self, state: Race, actor: str) -> Offers:
        if actor not in self.waiting_on(state):
            return []
        cards = sorted(set(state.hands[actor]))
        return [Offer(Drive, {}), *([Offer(Whip, {"card": OneOf(cards)})] if cards else [])]

    def explain(self, state: Race, actor: str, action: Action) -> Refusal:
        if actor not in self.waiting_on(state):
            return Refusal(_("It is not your turn."), "X1.2")
        return Refusal(_("You do not hold that card."), "X1.3")

    def apply(self, state: Race, actor: str, action: Action, referee: Referee) -> None:
        if isinstance(action, Whip):
            state.hands[actor].remove(action.card)
            state.discards.append(action.card)
            state.spaces[actor] += action.card
            referee.reveal()
            referee.record("whips", "X1.3", seat=actor, to=state.spaces[actor])
        else:
            state.spaces[actor] += referee.roll()
            referee.record("drives", "X1.2", seat=actor, to=state.spaces[actor])
        for rival, space in state.spaces.items():
            if rival != actor and space == state.spaces[actor]:
                state.spaces[rival] = max(0, space - SETBACK)
                referee.record("goes-back", "X1.4", seat=rival, to=state.spaces[rival])
        if not self.outcome(state):
            if state.turn % len(state.spaces) == 0:
                referee.end_period()  # Anyone can now check this round's dice.
            state.turn += 1

    def on_deadline(self, state: Race, seats: Sequence[str], referee: Referee) -> None:
        self.apply(state, seats[0], Drive(), referee)

    def outcome(self, state: Race) -> Outcome | None:
        winners = tuple(team for team, space in state.spaces.items() if space >= FINISH)
        return Outcome(winners, "first-past-the-post") if winners else None

    def view(self, state: Race, seat: str | None) -> Race:
        view = self.copy(state)
        view.hands = {
            team: hand if team == seat else [0] * len(hand) for team, hand in view.hands.items()
        }
        return view

    def scramble(self, state: Race, seat: str | None, rng: Random) -> None:
        known = Counter(state.discards + (state.hands[seat] if seat else []))
        unseen = list((Counter(DECK) - known).elements())
        rng.shuffle(unseen)
        for team, hand in state.hands.items():
            if team != seat:
                hand[:] = sorted(unseen.pop() for _card in hand)

    def check(self, state: Race) -> None:
        dealt = Counter(state.discards + [card for hand in state.hands.values() for card in hand])
        assert dealt <= Counter(DECK), "a card that the deck lacks"
        assert min(state.spaces.values()) >= 0, "a team behind the start"
