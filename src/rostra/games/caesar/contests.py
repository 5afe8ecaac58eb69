"""C8.8, C9.1: naming one of the contested places."""

from rostra.engine.actions import Action
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offer, Offers
from rostra.engine.referee import Referee
from rostra.games.caesar.state import OwnDecision, State, then
from rostra.games.caesar.tables import Side


class NamingContest(OwnDecision):
    """Its one verb takes a `place`. With one contest it is forced, and with none it is over."""

    def proceed(self, state: State, referee: Referee) -> bool:
        if len(state.contests) > 1:
            return False
        if state.contests:
            self.force(state, referee)
        else:
            then(state)
        return True

    def offers(self, state: State, side: Side) -> Offers:
        return [Offer(self.verbs[0], {"place": OneOf(sorted(state.contests))})]

    def default(self, state: State, side: Side) -> Action:
        """C15.1: the first."""
        return Offer(self.verbs[0], {"place": min(state.contests)}).example()
