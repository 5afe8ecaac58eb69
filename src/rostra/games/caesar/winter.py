"""C13: winter."""

from typing import Final

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offer, Offers, has_choice
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import Disband, Dock, EndDisband
from rostra.games.caesar.forces import (
    blocks_in,
    friendly_cities,
    is_friendly,
    lift,
    locate,
    place_of,
    put,
    shift,
    take_off,
)
from rostra.games.caesar.names import not_yours, place_name
from rostra.games.caesar.state import OwnDecision, State, Step, then
from rostra.games.caesar.tables import (
    BLOCKS,
    CAESAR,
    CLEOPATRA,
    LEADERS,
    OPPONENT,
    PLACES,
    POMPEY,
    PORTS,
    SEAS,
    WATER_LINKS,
    Side,
    colours,
)
from rostra.games.caesar.victory import VictoryCheck

BASE_SUPPLY: Final = 3


def winter() -> list[Step]:
    return [
        CleopatraGoesHome(),
        VictoryCheck(),
        ReturningToPort(CAESAR),
        ReturningToPort(POMPEY),
        Disbanding(CAESAR),
        Disbanding(POMPEY),
        DeadReturn(),
    ]


class CleopatraGoesHome(Step, tag="cleopatra-goes-home"):
    """C13.1."""

    def proceed(self, state: State, referee: Referee) -> bool:
        referee.record("winter", "C1.1", year=state.year)
        side, place = locate(state, CLEOPATRA)
        if place != "alexandria":
            lift(state, side, place, CLEOPATRA)
            joins = bool(blocks_in(state, OPPONENT[side], "alexandria"))
            side = OPPONENT[side] if joins else side
            put(state, side, "alexandria", CLEOPATRA)
            referee.record("cleopatra-home", "C13.1", side=side, place="alexandria", joins=joins)
        then(state)
        return True


def disband(state: State, side: Side, block: str, rule: str, referee: Referee) -> None:
    """C13.7."""
    place = locate(state, block)[1]
    take_off(state, side, place, block)
    colour = BLOCKS[block].colour
    secret = {str(side): {"block": block}}
    referee.record("disbanded", rule, private=secret, side=side, place=place, colour=colour)


def harbours(state: State, side: Side) -> dict[str, list[str]]:
    """C13.4: each of the side's navis at sea, with the friendly ports on its sea.

    C14.5: they are listed by sea, since the order of their ids would say which is where.
    """
    forces = state.camps[side].forces
    return {
        block: [p for p in WATER_LINKS[sea] if p in PORTS and is_friendly(state, side, p)]
        for sea in sorted(SEAS.intersection(forces))
        for block in forces[sea]
    }


class ReturningToPort(OwnDecision, tag="returning-to-port"):
    verbs = (Dock,)
    wanted = _("bring the fleets into port")
    rule = "C13.4"

    def proceed(self, state: State, referee: Referee) -> bool:
        at_sea = harbours(state, self.side)
        if stranded := [block for block, ports in at_sea.items() if not ports]:
            disband(state, self.side, stranded[0], "C13.4", referee)
        elif not at_sea:
            then(state)
        elif has_choice(self.offers(state, self.side)):
            return False
        else:
            self.force(state, referee)
        return True

    def offers(self, state: State, side: Side) -> Offers:
        return [
            Offer(Dock, {"block": block, "port": OneOf(ports)})
            for block, ports in harbours(state, side).items()
        ]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        return Refusal(_("Each navis at sea must go to a friendly port on its sea."), "C13.4")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        assert isinstance(action, Dock)
        sea = locate(state, action.block)[1]
        shift(state, side, action.block, sea, action.port)
        referee.record(
            "docked",
            "C13.4",
            private={side: {"blocks": [action.block]}},
            side=side,
            path=(sea, action.port),
            colours=colours([action.block]),
        )

    def default(self, state: State, side: Side) -> Action:
        block, ports = next(iter(harbours(state, side).items()))
        return Dock(block, ports[0])


def supply(city: str) -> int:
    """C13.5: the number of blocks that a city feeds through the winter."""
    return BASE_SUPPLY + PLACES[city].vp


def overcrowded(state: State, side: Side) -> list[str]:
    """C13.5: the side's cities that hold more blocks than they feed."""
    forces = state.camps[side].forces
    crowds = [place for place, blocks in forces.items() if len(blocks) > BASE_SUPPLY]
    return sorted([city for city in crowds if len(forces[city]) > supply(city)])


def disbandable(state: State, side: Side, crowds: list[str]) -> list[str]:
    """C13.6: overcrowded cities come first, and Cleopatra never goes."""
    cities = crowds or friendly_cities(state, side)
    forces = state.camps[side].forces
    return [block for city in cities for block in forces[city] if block != CLEOPATRA]


class Disbanding(OwnDecision, tag="disbanding"):
    """C13.5, C13.6: a side gives up the blocks that it must, then any that it likes."""

    verbs = (Disband, EndDisband)
    wanted = _("disband")
    rule = "C13.5"

    def offers(self, state: State, side: Side) -> Offers:
        crowds = overcrowded(state, side)
        offers: Offers = [] if crowds else [Offer(EndDisband)]
        if blocks := disbandable(state, side, crowds):
            offers.append(Offer(Disband, {"block": OneOf(blocks)}))
        return offers

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        if isinstance(action, Disband):
            if place_of(state, side, action.block) is None:
                return not_yours(action.block, "C13.6")
            if action.block == CLEOPATRA:
                return Refusal(_("Cleopatra can never be disbanded."), "C13.6")
        city = overcrowded(state, side)[0]
        reason = _(
            "%(city)s feeds only %(supply)d blocks, so disband there first.",
            city=place_name(city),
            supply=supply(city),
        )
        return Refusal(reason, "C13.5")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        if isinstance(action, Disband):
            rule = "C13.5" if overcrowded(state, side) else "C13.6"
            disband(state, side, action.block, rule, referee)
        else:
            referee.record("disbanding-ended", "C13.6", side=side)
            then(state)

    def default(self, state: State, side: Side) -> Action:
        """C14.5: city by city, or the order would say which holds the weakest block."""
        cities = overcrowded(state, side)
        if not cities:
            return EndDisband()
        blocks = [block for block in blocks_in(state, side, cities[0]) if block != CLEOPATRA]
        return Disband(min(blocks, key=lambda b: (b in LEADERS, state.strength[b], b)))


class DeadReturn(Step, tag="dead-return"):
    """C13.8."""

    def proceed(self, state: State, referee: Referee) -> bool:
        if returning := [block for block in state.dead if block not in LEADERS]:
            referee.record("dead-return", "C13.8", blocks=returning)
        state.dead = [block for block in state.dead if block in LEADERS]
        then(state)
        return True
