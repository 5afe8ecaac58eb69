"""C7: new blocks and new steps."""

from typing import Final

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _, quoted
from rostra.games.caesar.actions import AddStep, EndLevies, Levy
from rostra.games.caesar.forces import friendly_cities, leaders_lost, locate, place_of, pool, put
from rostra.games.caesar.names import block_name, not_yours, place_name
from rostra.games.caesar.state import OwnDecision, State, then
from rostra.games.caesar.tables import BLOCKS, MAJOR_PORTS, MAX_STRENGTH, NAVIS, Side

THIRD_LEADERS: Final = frozenset({"c-octavian", "p-brutus"})
_END: Final = Offer(EndLevies)


def is_held_back(state: State, side: Side, block: str) -> bool:
    """C7.5."""
    return block in THIRD_LEADERS and not leaders_lost(state, side)


def levy_cities(block: str, friendly: list[str]) -> list[str]:
    """C7.4: those of the friendly cities where the block may enter."""
    if home := BLOCKS[block].levy_city:
        return [home] if home in friendly else []
    return [city for city in friendly if city in MAJOR_PORTS] if block in NAVIS else friendly


class Levying(OwnDecision, tag="levying"):
    verbs = (Levy, AddStep, EndLevies)
    wanted = _("levy")
    rule = "C7.1"

    points: int

    def offers(self, state: State, side: Side) -> Offers:
        if not self.points:
            return [_END]
        friendly = friendly_cities(state, side)

        def levies(block: str) -> list[Offer]:
            cities = [] if is_held_back(state, side, block) else levy_cities(block, friendly)
            return [Offer(Levy, {"block": block, "city": OneOf(cities)})] if cities else []

        forces, strength = state.camps[side].forces, state.strength
        weak = [b for city in friendly for b in forces[city] if strength[b] < MAX_STRENGTH[b]]
        steps = [Offer(AddStep, {"block": OneOf(weak)})] if weak else []
        return [*steps, Each(Levy, "block", pool(state, side), levies), _END]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        assert isinstance(action, Levy | AddStep)
        block, name = action.block, block_name(action.block)
        if not self.points:
            return Refusal(_("You have no levy left."), "C7.1")
        unfriendly = Refusal(_("Levies happen only in cities that you alone hold."), "C7.1")
        if isinstance(action, AddStep):
            place = place_of(state, side, block)
            if place is None:
                return not_yours(block, "C7.2")
            if place not in friendly_cities(state, side):
                return unfriendly
            return Refusal(_("%(block)s is at full strength.", block=name), "C7.2")
        if block not in pool(state, side):
            return Refusal(_("Your pool has no block %(block)s.", block=quoted(block)), "C7.3")
        if is_held_back(state, side, block):
            reason = _("%(block)s enters only after one of your leaders has died.", block=name)
            return Refusal(reason, "C7.5")
        if home := BLOCKS[block].levy_city:
            reason = _(
                "%(block)s is raised only in %(city)s, while you hold it.",
                block=name,
                city=place_name(home),
            )
            return Refusal(reason, "C7.1" if action.city == home else "C7.4")
        if action.city not in friendly_cities(state, side):
            return unfriendly
        return Refusal(_("A navis is built only in a major port."), "C7.4")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        if type(action) is Levy:
            kind, rule, block, city = "levied", "C7.3", action.block, action.city
            put(state, side, city, block)
        elif type(action) is AddStep:
            kind, rule, block = "stepped", "C7.2", action.block
            city = locate(state, block)[1]
        else:
            referee.record("levies-ended", "C7.1", side=side, unspent=self.points)
            then(state)
            return
        self.points -= 1
        strength = state.strength[block] = state.strength.get(block, 0) + BLOCKS[block].step
        referee.record(
            kind,
            rule,
            private={side: {"block": block, "strength": strength}},
            side=side,
            place=city,
            colour=BLOCKS[block].colour,
            left=self.points,
        )

    def default(self, state: State, side: Side) -> Action:
        return EndLevies()
