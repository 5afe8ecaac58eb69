"""The bid for Roma, without which no conquest wins (I13.1).

It takes many turns, and a turn's search cannot see their end. So it is planned, and has the first
call on the military moves: an army goes to the gates, an insurgent slips in, and both strike once
Roma is all but the last region needed.
"""

from collections.abc import Sequence
from typing import Final

from rostra.games.imperium.armies import Invade, RecruitArmy
from rostra.games.imperium.battle import land_battle
from rostra.games.imperium.bot.ambition import prey, progress, war_of_choice
from rostra.games.imperium.bot.diplomacy import declarations
from rostra.games.imperium.bot.search.approaches import Party, best_party
from rostra.games.imperium.bot.survey import FAR, Realm
from rostra.games.imperium.fleets import RecruitFleet
from rostra.games.imperium.odds import battle_odds
from rostra.games.imperium.orders import Order, why_void
from rostra.games.imperium.tables import HOUSES, ROMA, SPQR
from rostra.games.imperium.victory import master_of_roma
from rostra.games.imperium.war import DeclareWar

CONTENDER: Final = 0.55
"""The share of the regions needed to win, below which it makes no bid."""
# In regions still lacking, Roma among them.
STRIKE: Final = 2
MUSTER: Final = 4
A_STEP: Final = 0.7
"""What a realm gains while its army makes one step. A far one sets out so much sooner."""
CLOSING: Final = 1
"""With so few turns after this one it strikes anyway, for Roma's score (I13.4)."""

NEAR: Final = 2
"""With the army so few steps away, the insurgent sets out."""
GOOD_ODDS: Final = 0.45
ASSAULTS: Final = 3
"""The tries at the move roll."""
ESCORTED: Final = 2
"""The moves that it takes from the other fronts before the strike is due."""


def pieces(order: Order) -> set[str]:
    """The pieces that an order names, or the sea in which it recruits one."""
    return {getattr(order, name, "") for name in ("army", "fleet", "sea")} - {""}


class Expedition:
    def __init__(self, realm: Realm) -> None:
        position, self._realm = realm.position, realm
        self._master = master_of_roma(position)
        lacking = position.settings.regions_to_win - len(realm.regions)
        limit = position.settings.turn_limit
        turns_left = limit - position.turn if limit else FAR
        self._due = lacking <= STRIKE or turns_left <= CLOSING
        self._last_chance = not turns_left
        self._parties: list[Party] = []
        if self._may_bid() and (first := best_party(realm, set())):
            lead_time = MUSTER + A_STEP * first.steps
            if min(lacking, turns_left) <= lead_time and first.steps <= turns_left:
                self._parties.append(first)
                if self._due and (second := best_party(realm, first.pieces())):
                    self._parties.append(second)
        self._ready = [party.army for party in self._parties if party.army and not party.steps]
        self.wants_insurgent = any(party.steps <= NEAR for party in self._parties) and bool(
            self._master and min(lacking, turns_left) <= MUSTER
        )
        self.strikes = self._due and bool(self._ready)
        self._moves = realm.moves if lacking <= 1 else min(ESCORTED, realm.moves)

    def _may_bid(self) -> bool:
        realm, master = self._realm, self._master
        if ROMA not in realm.survey.owners or master == realm.name or progress(realm) < CONTENDER:
            return False
        if master is None or master in realm.enemies:
            return True
        if master == SPQR and realm.name in HOUSES:  # I12.10 is their way.
            return False
        return not why_void(realm.survey.turn, realm.name, DeclareWar(master))

    def prey(self, realm: Realm) -> str | None:
        """Roma's master gets no warning: it would sink the fleet, and open another front."""
        victim = prey(realm)
        return war_of_choice(realm) if self._parties and victim == self._master else victim

    def declarations(self) -> list[Order]:
        """With war on Roma's master, if the time has come."""
        master, orders = self._master, declarations(self._realm, self.prey(self._realm))
        if not (self.strikes and master):
            return orders
        others = [order for order in orders if order.rival() != master]
        return others if master in self._realm.enemies else [DeclareWar(master), *others]

    def joined(self, military: Sequence[Order]) -> list[Order]:
        """Its own orders, and then those of these that leave its pieces alone."""
        own = self.orders()
        taken = {piece for party in self._parties for piece in party.pieces()}
        rest = [order for order in military if taken.isdisjoint(pieces(order))]
        return [*own, *rest][: self._realm.moves]

    def orders(self) -> list[Order]:
        """Each step is written twice, since half of all rolls fail."""
        if self.strikes and self._storms():
            assault = [Invade(army.id, ROMA) for army in self._ready]
            return [*(assault * ASSAULTS)[: max(ASSAULTS, self._moves)]]
        ways = [party.orders for party in self._parties if party.orders]
        firsts = list(dict.fromkeys(way[0] for way in ways))
        seconds = [way[1] for way in ways if way[1:]]
        retries = [order for order in firsts if not isinstance(order, RecruitArmy | RecruitFleet)]
        return [*firsts, *retries, *seconds, *seconds][: self._moves]

    def _storms(self) -> bool:
        """A lone army waits for the insurgent to drive the garrison out (I7.7)."""
        realm, turn = self._realm, self._realm.survey.turn
        insurgent = realm.agents.get("insurgent")
        if (insurgent and insurgent.at == ROMA) or len(self._ready) > 1 or self._last_chance:
            return True
        return battle_odds(land_battle(turn, self._ready[0], ROMA)).win >= GOOD_ODDS
