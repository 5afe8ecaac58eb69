"""What it is worth, in might, to have a force in a place. Every move is judged by this."""

from functools import cached_property
from typing import Final

from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.estimates import LEADER_STAKE, Force, exchange, storm_chance
from rostra.games.caesar.bot.geography import (
    BY_LAND,
    BY_WATER,
    SECOND_NEIGHBOURS,
    SHORES,
    VICTORY_CITIES,
)
from rostra.games.caesar.routes import ATTACK_LIMITS
from rostra.games.caesar.tables import LAND_LINKS, SEAS, WATER_LINKS, WINNING_VP
from rostra.games.caesar.winter import supply

POINT_BY_TURN: Final = (6.0, 6.0, 6.5, 7.0, 8.0)
"""A victory point. It counts only in winter."""
CLOSE_TO_VICTORY: Final = WINNING_VP - 2
DECISIVE: Final = 4.0
"""How much more a point matters when the coming winter may end the game."""
CONQUEST: Final = 2.1
"""A city taken is also a city that the enemy loses."""

PULL: Final = 0.22
"""For each might, the gain from coming one link nearer to an objective."""
LINKS_PER_POINT: Final = 1.5
MIGHT_PER_LINK: Final = 3.0
"""A garrison of this might makes an objective seem one link farther."""
OUTMATCHED: Final = 1.2
RESCUE: Final = 1.5
"""A city of ours whose garrison is outmatched is an objective too, by these links a lesser one."""
FLEET_PULL: Final = 0.4
FLEET_RANGE: Final = 5.0

SECOND_ROAD: Final = 0.6
DISTANT_THREAT: Final = 0.2
RESPONSE: Final = 0.45
"""The share of the enemy's neighbouring might that is likely to answer an attack."""
CAUTION: Final = 0.65
"""The chance that the enemy makes an attack that would succeed."""
CAUTION_BEFORE_SCORING: Final = 0.25
FLIGHT: Final = 0.45
"""A beaten force retreats before it has lost all that it might."""

FAIR_CHANCE: Final = 0.5
"""At worse odds a city is no reason to attack, since there will be a better day."""
LAST_CHANCE: Final = 0.3
PRUDENCE: Final = 1.1
"""An attacker reckons with a little more than it expects to find."""

COHESION: Final = 0.005
"""An army is worth more than its parts: one point moves it, and it wins its battles."""
FULL_ARMY: Final = 13.0
"""About the might that a major road carries."""
UNESCORTED: Final = 0.8

SEA_LANE: Final = 1.1
LANDING: Final = 1.0
HUNGER_BY_TURN: Final = (0.0, 0.0, 0.2, 1.0, 3.0)
"""The cost of each block that would be disbanded if winter came now."""


class Outlook:
    def __init__(self, board: Board) -> None:
        self.board = board
        view = board.view
        self.enemy_moves_next = board.enemy_moves_next()
        self.game_ends = board.last_year and board.last_turn
        self.hunger = 0.0 if board.last_year else HUNGER_BY_TURN[view.turn - 1]
        self.point = POINT_BY_TURN[view.turn - 1]
        if board.last_year or max(s.vp for s in view.sides.values()) >= CLOSE_TO_VICTORY:
            self.point *= 1 + (DECISIVE - 1) * view.turn / len(POINT_BY_TURN)
        self.caution = CAUTION
        if board.last_turn and not self.enemy_moves_next:
            self.caution = 0.0 if board.last_year else CAUTION_BEFORE_SCORING
        self.fair_chance = FAIR_CHANCE
        if board.last_turn:
            ours, theirs = view.sides[board.side].vp, view.sides[board.enemy].vp
            losing = theirs >= WINNING_VP or (board.last_year and theirs >= ours)
            self.fair_chance = 0.0 if losing else LAST_CHANCE
        self._present: dict[str, float] = {}
        self._sites: dict[str, tuple[float, float, float]] = {}

    def gain(self, place: str, arrivals: Force) -> float:
        """What it adds to bring these blocks to a place."""
        return self.worth(place, self.board.stack(place) + arrivals) - self.present(place)

    def loss(self, place: str, leavers: Force) -> float:
        """What it costs to take these blocks from a place."""
        return self.present(place) - self.worth(place, self.board.stack(place) - leavers)

    def loss_to_attack(self, place: str, leavers: Force, target: str) -> float:
        """The same, when they go to pin a stack that was itself a threat to the place."""
        if place in self.board.theirs:
            return self.loss(place, leavers)
        stack, threat = self.board.stack(place), self.threat(place, pinned=target)
        return self._held(place, stack, threat) - self._held(place, stack - leavers, threat)

    def present(self, place: str) -> float:
        if place not in self._present:
            self._present[place] = self.worth(place, self.board.stack(place))
        return self._present[place]

    def worth(self, place: str, force: Force) -> float:
        if not force.count:
            return 0.0
        if place in self.board.theirs:
            return self.contested(place, force, force.might)
        return self._held(place, force, self._site(place)[0])

    def contested(self, place: str, force: Force, fighting: float) -> float:
        """The worth of a force in a battle, where it fights like one of might `fighting`."""
        enemy, contest = self.board.enemy_might[place], self.board.view.contests.get(place)
        prize = self._prize(place) * CONQUEST
        if contest and contest.attacker == self.board.enemy:
            success, losses = 1 - storm_chance(enemy, fighting), -exchange(enemy, fighting)
        else:
            enemy *= PRUDENCE
            if self.enemy_moves_next:
                enemy += RESPONSE * sum(self._neighbours(place))
            success, losses = storm_chance(fighting, enemy), exchange(fighting, enemy)
            if success < self.fair_chance:
                prize = 0.0
        if self.game_ends:
            losses *= 1 - FLIGHT
        peril = LEADER_STAKE * force.leaders * storm_chance(enemy, fighting) * FLIGHT
        # A beaten army falls back, and a victor can regroup out of a crowded city.
        advance = force.army * (self._site(place)[1] - PULL * (1 - success))
        return success * prize + losses - peril + advance + self._order(place, force)

    def _held(self, place: str, force: Force, threat: float) -> float:
        if not force.count:
            return 0.0
        _threat, pull, prize = self._site(place)
        worth = prize + force.army * pull + self._order(place, force)
        if force.fleet:
            worth += self._fleet_pull(place)
        if threat:
            danger = self.caution * storm_chance(threat, force.might)
            losses = max(0.0, exchange(threat, force.might)) + LEADER_STAKE * force.leaders
            worth -= danger * (prize + FLIGHT * losses)
        if self.hunger:
            worth -= self.hunger * self._unfed(place, force.count)
        return worth

    def _order(self, place: str, force: Force) -> float:
        """Blocks belong together, and a leader with them."""
        if self.game_ends:
            return 0.0
        alone = force.leaders == force.count and place not in VICTORY_CITIES
        return COHESION * force.army * min(force.army, FULL_ARMY) - UNESCORTED * alone

    def _site(self, place: str) -> tuple[float, float, float]:
        """The threat to a place, its pull and its prize."""
        if place not in self._sites:
            self._sites[place] = self.threat(place), self.pull(place), self._prize(place)
        return self._sites[place]

    def _prize(self, place: str) -> float:
        if place in SEAS:
            return self._sea_lane(place)
        return self.point * VICTORY_CITIES.get(place, 0)

    def _sea_lane(self, sea: str) -> float:
        """A sea is worth holding for the blocks that could cross it, and where they could land."""
        board = self.board
        if board.last_turn:
            return 0.0
        spare = landings = cities = 0
        for port in SHORES[sea]:
            points = VICTORY_CITIES.get(port, 0)
            cities += bool(points)
            if stack := board.stacks.get(port):
                spare += stack.army > 0 and stack.count > bool(points)
            elif port not in board.theirs:
                landings += points
        return SEA_LANE * (min(cities, 2) + min(spare, 2)) / 2 + LANDING * landings * bool(spare)

    def _unfed(self, place: str, count: int) -> int:
        """C13.4, C13.5."""
        if place in SEAS:
            return 0 if any(map(self.board.is_friendly, SHORES[place])) else count
        return max(0, count - supply(place))

    @cached_property
    def _objectives(self) -> list[tuple[dict[str, float], float]]:
        """For each victory city to take or to save, the distances to it and its head start."""
        board, found = self.board, []
        for city, vp in VICTORY_CITIES.items():
            if not board.is_friendly(city):
                obstacle = board.enemy_might.get(city, 0) / MIGHT_PER_LINK
            elif self.threat(city) > board.stack(city).might * OUTMATCHED:
                obstacle = RESCUE
            else:
                continue
            found.append((BY_LAND[city], LINKS_PER_POINT * vp - obstacle))
        return found

    def pull(self, place: str) -> float:
        """The worth of one might standing here: it grows towards the best objective."""
        if self.game_ends or place in SEAS:
            return 0.0
        return PULL * max([lead - far[place] for far, lead in self._objectives], default=0.0)

    @cached_property
    def _open_ports(self) -> list[dict[str, float]]:
        return [far for city, far in BY_WATER.items() if city not in self.board.view.places]

    def _fleet_pull(self, place: str) -> float:
        """A navis can take an empty victory port by itself."""
        if self.board.last_turn:
            return 0.0
        nearest = min([far[place] for far in self._open_ports], default=FLEET_RANGE)
        return FLEET_PULL * max(0.0, FLEET_RANGE - nearest)

    def threat(self, place: str, pinned: str | None = None) -> float:
        """The might with which the enemy could soon attack a place."""
        near = self._neighbours(place, pinned)
        threat = SECOND_ROAD * sum(near) + (1 - SECOND_ROAD) * max(near) if near else 0.0
        if not self.board.last_turn:
            field = self._in_the_field
            far = [field[p][0] for p in SECOND_NEIGHBOURS[place] if p in field and p != pinned]
            if far:
                threat += DISTANT_THREAT * max(far)
        return threat

    def _neighbours(self, place: str, pinned: str | None = None) -> list[float]:
        """The might that each adjacent enemy stack could send."""
        field, found = self._in_the_field, []
        for there, kind in LAND_LINKS[place].items():
            if there in field and there != pinned:
                might, each = field[there]
                found.append(min(might, each * ATTACK_LIMITS[kind]))
        for there in WATER_LINKS[place]:
            if there in field and there in SEAS and there != pinned:
                found.append(field[there][0])
        return found

    @cached_property
    def _in_the_field(self) -> dict[str, tuple[float, float]]:
        """For each enemy stack, the might that is neither pinned nor a garrison, and a block's."""
        board, found = self.board, {}
        for place, might in board.enemy_might.items():
            count = len(board.theirs[place])
            tied = max(board.stack(place).count, SECOND_ROAD * (place in VICTORY_CITIES))
            if count > tied:
                found[place] = might * (count - tied) / count, might / count
        return found
