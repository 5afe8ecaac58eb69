"""What a position is worth to a side: about its chance of winning.

Battles that are still to be fought count by their odds. A survey can be asked what some moves
would change, and then works out again only what is near them.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from rostra.games.caesar.bot.estimates import FORCES
from rostra.games.caesar.bot.geography import SHORES, VICTORY_CITIES
from rostra.games.caesar.bot.marches import SURPRISES
from rostra.games.caesar.bot.plans import SURPRISE
from rostra.games.caesar.bot.search import chances, odds
from rostra.games.caesar.bot.search.stacks import (
    BESIDE,
    CITIES_BY_ROAD,
    CITIES_BY_WATER,
    FLEET,
    ROADS_TO,
    WATERS_TO,
    Stack,
    stack_of,
)
from rostra.games.caesar.forces import leaders_lost
from rostra.games.caesar.movement import Moving
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import OPPONENT, SEAS, TURNS, WINNING_VP, Side
from rostra.games.caesar.winter import supply

# All worths are in victory points.
MIGHT: Final = 0.2
CAMPAIGN: Final = 10
"""With fewer turns left, might is worth ever less for its own sake."""
RESERVE: Final = 0.7
REMNANT: Final = 0.05
LEADER_FALLS: Final = 0.4
"""The chance that a beaten army loses a leader."""
FRAIL_LEADER: Final = 0.08
AMBUSH: Final = 0.3
"""The chance that a stack is attacked by a stronger neighbour."""
SEA_LANE: Final = 0.03
"""For each might that could sail across a sea that the side holds."""
AT_SEA: Final = 0.7
"""A distant fleet seems to threaten many ports, and can go to one."""
FULL_CONVOY: Final = 6.0
UNFED: Final = 0.8
"""A block that winter disbands, as a share of its stack's average."""
HUNGER: Final = (1.0, 0.3, 0.05, 0.0, 0.0, 0.0)
"""The chance that a crowd is still there in winter, by the turns until then."""
IN_THE_BUSH: Final = 0.3
"""The share of its own threats that a side counts on by winter. With more, it never strikes."""
ROMA_BREAKS_TIES: Final = 0.4
SWING_A_TURN: Final = 0.8
SCORE_SWING_A_TURN: Final = 0.25
CALM: Final = 0.03
"""Variances: of the lead, of one side's score, and of what is all but settled."""
DRIFT: Final = 0.2
"""More for the lead, by the square of the turns left: an early lead says little of the end."""
LEAD: Final = 0.02
"""What a point of lead adds to a chance, so that a won or lost match is still played well."""

US, THEM = 0, 1
Shift = tuple[str, str, str, Sequence[str]]
"""A move's start, the place that it enters from, its end and its blocks."""


class Clash(Struct, frozen=True, gc=False):
    attacker: int
    main_link: str | None
    reserves: tuple[str, ...]
    edge: float


class Survey:
    """Its pairs hold what is ours, then what is theirs."""

    def __init__(self, state: State, side: Side, planning: bool = True) -> None:
        """While the side is `planning`, the moves that it has left in this turn do not count."""
        sides = side, OPPONENT[side]
        self.when = when = chances.calendar(state)
        to_move = [step.side for step in state.agenda if isinstance(step, Moving)]
        to_go, self._answered = side in to_move and not planning, OPPONENT[side] in to_move
        self._turns = when.left + to_go, when.left + self._answered
        self._to_winter = when.to_winter + to_go, when.to_winter + self._answered
        self._might = MIGHT * min(1.0, when.left / CAMPAIGN)
        self._hunger = 0.0 if when.last_year else HUNGER[0 if when.wintering else when.to_winter]
        self._edge = SURPRISE if state.orders.get(side) in SURPRISES else 1.0
        self._trophies = [len(leaders_lost(state, each)) for each in reversed(sides)]
        self._strength = state.strength
        self._blocks = [state.camps[each].forces for each in sides]
        self._clashes = {
            place: Clash(
                sides.index(c.attacker), c.main_link, (*c.reserves,), SURPRISE if c.surprise else 1
            )
            for place, c in state.contests.items()
        }
        self.stacks: list[dict[str, Stack]] = [{}, {}]
        """What will be left after the battles."""
        self.odds: dict[str, float] = {}
        """Our chance of winning each battle."""
        self._perils: dict[str, float] = {}
        self._rings: list[dict[str, list[float]]] = [{}, {}]
        self._cities: dict[str, tuple[float, ...]] = {}
        self._sites: dict[str, float] = {}
        places = [*self._blocks[US], *self._blocks[THEM]]
        for place in places:
            self._muster(place)
        self._judge(VICTORY_CITIES, dict.fromkeys(places), (US, THEM))

    def after(self, shifts: Iterable[Shift]) -> "Survey":
        """The position after these moves of ours."""
        new, places = self._copy(), []
        ours = new._blocks[US]
        for start, via, end, blocks in shifts:
            ours[start] = [block for block in ours[start] if block not in blocks]
            ours[end] = [*ours.get(end, ()), *blocks]
            places += [start, end]
            if self._blocks[THEM].get(end):
                clash = new._clashes.get(end) or Clash(US, via, (), self._edge)
                late = blocks if clash.attacker == THEM or clash.main_link != via else ()
                reserves = (*clash.reserves, *late)
                new._clashes[end] = Clash(clash.attacker, clash.main_link, reserves, clash.edge)
        return new._revised(places)

    def with_levy(self, city: str, block: str, strength: int) -> "Survey":
        new = self._copy()
        new._strength = self._strength | {block: strength}
        if block not in self._strength:
            new._blocks[US][city] = [*self._blocks[US][city], block]
        return new._revised([city])

    def _copy(self) -> "Survey":
        new = object.__new__(Survey)
        new.__dict__.update(self.__dict__)
        new._blocks = [self._blocks[US].copy(), self._blocks[THEM]]
        new.stacks = [self.stacks[US].copy(), self.stacks[THEM].copy()]
        new._rings = [self._rings[US].copy(), self._rings[THEM].copy()]
        new._clashes, new.odds = self._clashes.copy(), self.odds.copy()
        new._perils, new._sites = self._perils.copy(), self._sites.copy()
        new._cities = self._cities.copy()
        return new

    def _revised(self, places: list[str]) -> "Survey":
        cities: list[str] = []
        sites, fought = list(places), False
        for place in places:
            before, battle = self.stacks[US].get(place), place in self._clashes
            self._muster(place)
            now = self.stacks[US].get(place)
            cities += CITIES_BY_ROAD[place]
            if battle or (before and before.columns[FLEET]) or (now and now.columns[FLEET]):
                cities += CITIES_BY_WATER[place]
            sites += [p for p, _width in BESIDE[place] if p in self._sites]
            fought |= battle
        self._judge(dict.fromkeys(cities), dict.fromkeys(sites), (US, THEM) if fought else (US,))
        return self

    def _muster(self, place: str) -> None:
        for side in (US, THEM):
            if blocks := self._blocks[side].get(place):
                self.stacks[side][place] = stack_of(place, blocks, self._strength)
            else:
                self.stacks[side].pop(place, None)
        if place not in self._clashes:
            return
        if place in self.stacks[US]:
            self._fight(place, self._clashes[place])
        else:  # Moves that are each allowed may add up to more than the pinned blocks permit.
            del self._clashes[place], self.odds[place]

    def _fight(self, place: str, clash: Clash) -> None:
        stacks = [self.stacks[US][place], self.stacks[THEM][place]]
        fighting = [stack.might for stack in stacks]
        for block in clash.reserves:
            side = US if block in self._blocks[US][place] else THEM
            fighting[side] -= (1 - RESERVE) * FORCES[block][self._strength[block]].might
        attacker, defender = clash.attacker, 1 - clash.attacker
        attack, defence = fighting[attacker] * clash.edge, fighting[defender]
        if self._answered:
            defence += chances.RESPONSE * self._beside(defender, place)
        success = odds.success(attack, defence)
        self.odds[place] = success if attacker == US else 1 - success
        beaten = success, odds.success(defence, attack)
        losses = odds.losses(attack, defence)[::-1]
        self._perils[place] = 0.0
        for side, rout, lost in zip((defender, attacker), beaten, losses, strict=True):
            stack = stacks[side]
            self.stacks[side][place] = stack.reduced(max(REMNANT, 1 - lost / stack.might))
            self._perils[place] += (1 if side == THEM else -1) * LEADER_FALLS * rout * stack.leaders

    def _beside(self, side: int, place: str) -> float:
        """The might that the side could send there at once."""
        stacks, might = self.stacks[side], 0.0
        for there, width in BESIDE[place]:
            if there in stacks:
                might += stacks[there].columns[width]
        return might

    def _judge(self, cities: Iterable[str], sites: Iterable[str], sides: Sequence[int]) -> None:
        for city in cities:
            roads, waters = ROADS_TO[city], WATERS_TO[city]
            for side in sides:
                rings = self._rings[side][city] = [0.0] * 5
                for place, stack in self.stacks[side].items():
                    if place in roads:
                        ring, width = roads[place]
                        rings[ring] += stack.marches[width] if ring else stack.columns[width]
                    if place in waters and (fleet := stack.columns[FLEET]):
                        if self._hunger == 1 and self._is_stranded(side, place):
                            continue
                        ring = waters[place]
                        rings[ring] += AT_SEA * stack.marches[FLEET] if ring else fleet
            self._cities[city] = self._city(city)
        for place in sites:
            self._sites[place] = self._site(US, place) - self._site(THEM, place)

    def _is_stranded(self, side: int, place: str) -> bool:
        """C13.4: navis in this sea would have no port to winter in."""
        return place in SEAS and self.stacks[side].keys().isdisjoint(SHORES[place])

    def _city(self, city: str) -> tuple[float, ...]:
        """What it adds to our lead in the end, to each side's next score, and to their variance."""
        ours, theirs = self._rings[US][city], self._rings[THEM][city]
        we, they = self.stacks[US].get(city), self.stacks[THEM].get(city)
        turns, to_winter = self._turns, self._to_winter
        if we or they:
            held = self.odds[city] if we and they else float(bool(we))
            kept = wintered = held
            if we:
                storm = chances.storms(theirs, we.might, ours)
                kept -= held * chances.fall(storm, turns[THEM])
                wintered -= held * chances.fall(storm, to_winter[THEM])
            if they:
                storm = chances.storms(ours, they.might, theirs)
                kept += (1 - held) * chances.fall(storm, turns[US])
                wintered += IN_THE_BUSH * (1 - held) * chances.fall(storm, to_winter[US])
            lead, our, their = 2 * kept - 1, wintered, 1 - wintered
        else:
            lead = chances.walk_in(ours, theirs, turns[US])
            lead -= chances.walk_in(theirs, ours, turns[THEM])
            our = chances.walk_in(ours, theirs, to_winter[US])
            their = chances.walk_in(theirs, ours, to_winter[THEM], dash=True)
        vp = VICTORY_CITIES[city]
        lead *= vp + ROMA_BREAKS_TIES * (city == "roma" and self.when.last_year)
        return lead, vp * our, vp * their, vp * vp * our * (1 - our), vp * vp * their * (1 - their)

    def _site(self, side: int, place: str) -> float:
        """The side's blocks there, less what may befall them."""
        stack = self.stacks[side].get(place)
        if stack is None:
            return 0.0
        value = stack.value
        if place in self._clashes:
            return self._might * value + (self._perils[place] if side == US else 0.0)
        peril = FRAIL_LEADER * stack.frail_leaders if self.when.left else 0.0
        if self._turns[1 - side] and (threat := self._beside(1 - side, place)) > stack.might:
            danger = AMBUSH * odds.success(threat, stack.might)
            attackers, defenders = odds.losses(threat, stack.might)
            value -= danger * max(0.0, defenders - attackers)
            peril += danger * LEADER_FALLS * stack.leaders
        room = supply(place)
        if place in SEAS:
            stacks = self.stacks[side]
            ports = [port for port in SHORES[place] if port in stacks]
            room = sum([max(0, supply(port) - stacks[port].count) for port in ports])
            if self.when.to_winter:
                peril -= SEA_LANE * min(FULL_CONVOY, sum([stacks[p].columns[2] for p in ports]))
        if stack.count > room:
            value -= self._hunger * (stack.count - room) * UNFED * stack.value / stack.count
        return self._might * value - peril

    def prospects(self) -> dict[str, float]:
        """What each victory city is likely to add to our lead."""
        return {city: terms[0] for city, terms in self._cities.items()}

    def worth(self) -> float:
        lead: float
        lead, ours, theirs, our_swing, their_swing = map(sum, zip(*self._cities.values()))  # noqa: B905
        won, lost = self._trophies
        lead += won - lost + sum(self._sites.values())
        swing = CALM + (SWING_A_TURN + DRIFT * max(0, self.when.left - TURNS)) * self.when.left
        if self.when.last_year:
            return chances.above_zero(lead, swing + 2 * (our_swing + their_swing)) + LEAD * lead
        unsettled, enough = CALM + SCORE_SWING_A_TURN * self.when.to_winter, WINNING_VP - 1 / 2
        triumph = chances.above_zero(ours + won - enough, unsettled + our_swing)
        ruin = chances.above_zero(theirs + lost - enough, unsettled + their_swing)
        return triumph + (1 - triumph - ruin) * chances.above_zero(lead, swing) + LEAD * lead
