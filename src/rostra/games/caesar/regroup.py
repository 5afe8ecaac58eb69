"""C11: the victor's regroup."""

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import SomeOf
from rostra.engine.offers import Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import EndRegroup, Regroup
from rostra.games.caesar.forces import blocks_in, shift
from rostra.games.caesar.names import bad_group, not_there, place_name
from rostra.games.caesar.routes import LIMITS
from rostra.games.caesar.state import OwnDecision, State, then
from rostra.games.caesar.tables import LAND_LINKS, NAVIS, OPPONENT, WATER_LINKS, Side, colours


class Regrouping(OwnDecision, tag="regrouping"):
    verbs = (Regroup, EndRegroup)
    wanted = _("regroup")
    rule = "C11.1"

    place: str
    sent: dict[str, int] = {}
    """C11.2: how many blocks have gone to each place."""

    def offers(self, state: State, side: Side) -> Offers:
        offers: Offers = []
        for navis, links in ((False, LAND_LINKS), (True, WATER_LINKS)):
            blocks = [b for b in blocks_in(state, side, self.place) if (b in NAVIS) is navis]
            for to, kind in links[self.place].items() if blocks else ():
                room = min(len(blocks), LIMITS[kind] - self.sent.get(to, 0))
                if room and not blocks_in(state, OPPONENT[side], to):
                    offers.append(Offer(Regroup, {"to": to, "blocks": SomeOf(blocks, room)}))
        offers.append(Offer(EndRegroup))
        return offers

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        assert isinstance(action, Regroup)
        if refusal := bad_group(action.blocks, "C11.1"):
            return refusal
        for block in action.blocks:
            if block not in blocks_in(state, side, self.place):
                return not_there(block, self.place, "C11.1")
            if block in NAVIS and action.to not in WATER_LINKS[self.place]:
                return Refusal(_("A navis regroups by one water link."), "C11.3")
            if block not in NAVIS and action.to not in LAND_LINKS[self.place]:
                return Refusal(_("A land block regroups by one road or strait."), "C11.2")
        if blocks_in(state, OPPONENT[side], action.to):
            return Refusal(_("Blocks regroup only to a friendly or vacant place."), "C11.1")
        reason = _(
            "Only %(limit)d blocks may regroup to %(place)s.",
            limit=LIMITS[LAND_LINKS[self.place][action.to]],
            place=place_name(action.to),
        )
        return Refusal(reason, "C11.2")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        if not isinstance(action, Regroup):
            referee.record("regroup-ended", "C11.1", side=side, place=self.place)
            then(state)
            return
        for block in action.blocks:
            shift(state, side, block, self.place, action.to)
        self.sent[action.to] = self.sent.get(action.to, 0) + len(action.blocks)
        referee.record(
            "regrouped",
            "C11.1",
            private={side: {"blocks": action.blocks}},
            side=side,
            path=(self.place, action.to),
            colours=colours(action.blocks),
        )

    def default(self, state: State, side: Side) -> Action:
        return EndRegroup()
