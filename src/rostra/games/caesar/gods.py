"""C8: the events that are more than a way of moving (for those, see `routes`)."""

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import Decline, Defect, Jupiter, Surprise, Vulcan
from rostra.games.caesar.contests import NamingContest
from rostra.games.caesar.forces import (
    after_a_loss,
    blocks_in,
    friendly_cities,
    lift,
    lose_step,
    put,
)
from rostra.games.caesar.movement import new_contest
from rostra.games.caesar.state import OwnDecision, State, then
from rostra.games.caesar.tables import (
    BLOCKS,
    LAND_LINKS,
    LEADERS,
    NAVIS,
    OPPONENT,
    WATER_LINKS,
    Side,
    colours,
)


def cities_beside(state: State, side: Side, place: str) -> list[str]:
    """The side's friendly cities that are adjacent to a place."""
    return [
        city
        for city in friendly_cities(state, side)
        if city in LAND_LINKS[place] or city in WATER_LINKS[place]
    ]


class JupiterStrikes(OwnDecision, tag="jupiter"):
    """C8.3 to C8.5."""

    verbs = (Jupiter, Decline)
    wanted = _("choose Jupiter’s target")
    rule = "C8.3"

    def offers(self, state: State, side: Side) -> Offers:
        targets = [
            Offer(Jupiter, {"place": place, "colour": colour})
            for place, blocks in sorted(state.camps[OPPONENT[side]].forces.items())
            if cities_beside(state, side, place)
            for colour in dict.fromkeys(colours(blocks))
        ]
        return [*targets, Offer(Decline)]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        assert isinstance(action, Jupiter)
        place = action.place
        if blocks_in(state, OPPONENT[side], place) and cities_beside(state, side, place):
            return Refusal(_("No block of that colour stands there."), "C8.3")
        return Refusal(_("Jupiter strikes an enemy place beside one of your cities."), "C8.3")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        then(state)
        if not isinstance(action, Jupiter):
            referee.record("declined", "C8.3", side=side, card="jupiter")
            return
        enemy, place = OPPONENT[side], action.place
        among = [b for b in blocks_in(state, enemy, place) if BLOCKS[b].colour == action.colour]
        block = referee.pick(among)
        loyal = block in LEADERS or block in NAVIS
        referee.record(
            "jupiter",
            "C8.5" if loyal else "C8.4",
            side=side,
            place=place,
            block=block,
            strength=state.strength[block],
            among=len(among),
            defects=not loyal,
        )
        if loyal:
            lose_step(state, enemy, place, block, referee)
        else:
            state.agenda.append(PlacingDefector(side, block, place))

    def default(self, state: State, side: Side) -> Action:
        return Decline()


class PlacingDefector(OwnDecision, tag="placing-defector"):
    """C8.4: the block changes hands when it is put down."""

    verbs = (Defect,)
    wanted = _("place the defector")
    rule = "C8.4"

    block: str
    place: str

    def proceed(self, state: State, referee: Referee) -> bool:
        if len(cities_beside(state, self.side, self.place)) > 1:
            return False
        self.force(state, referee)
        return True

    def offers(self, state: State, side: Side) -> Offers:
        return [Offer(Defect, {"city": OneOf(cities_beside(state, side, self.place))})]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        return Refusal(_("A defector goes to a city of yours beside the place it left."), "C8.4")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        assert isinstance(action, Defect)
        lift(state, OPPONENT[side], self.place, self.block)
        put(state, side, action.city, self.block)
        referee.record(
            "defected",
            "C8.4",
            side=side,
            block=self.block,
            path=(self.place, action.city),
            colours=colours([self.block]),
        )
        then(state)

    def default(self, state: State, side: Side) -> Action:
        return Defect(cities_beside(state, side, self.place)[0])


class VulcanStrikes(OwnDecision, tag="vulcan"):
    """C8.11, C8.12."""

    verbs = (Vulcan, Decline)
    wanted = _("choose Vulcan’s target")
    rule = "C8.11"

    def offers(self, state: State, side: Side) -> Offers:
        cities = friendly_cities(state, OPPONENT[side])
        strike = [Offer(Vulcan, {"city": OneOf(cities)})] if cities else []
        return [*strike, Offer(Decline)]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        return Refusal(_("Vulcan strikes only a city that the enemy holds."), "C8.11")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        then(state)
        if not isinstance(action, Vulcan):
            referee.record("declined", "C8.11", side=side, card="vulcan")
            return
        enemy, city = OPPONENT[side], action.city
        struck = list(blocks_in(state, enemy, city))
        losses = [(b, state.strength[b], after_a_loss(state, b)) for b in struck]
        referee.reveal()
        referee.record(
            "vulcan", "C8.11", private={enemy: {"losses": losses}}, side=side, place=city
        )
        for block in struck:
            lose_step(state, enemy, city, block, referee)
        if blocks_in(state, side, city) and blocks_in(state, enemy, city):
            state.contests[city] = new_contest(side, None)

    def default(self, state: State, side: Side) -> Action:
        return Decline()


class Surprising(NamingContest, tag="surprising"):
    """C8.8."""

    verbs = (Surprise,)
    wanted = _("choose where to gain surprise")
    rule = "C8.8"

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        return Refusal(_("Surprise needs a contested place."), "C8.8")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        assert isinstance(action, Surprise)
        state.contests[action.place].surprise = True
        referee.record("surprise", "C8.8", side=side, place=action.place)
        then(state)
