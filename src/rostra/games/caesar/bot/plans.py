"""The marches and attacks that are worth their move points."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec import Struct

from rostra.games.caesar.bot.estimates import NOBODY, Force
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.routes import Path
from rostra.games.caesar.tables import NAVIS

WORTH_MOVING: Final = 0.3
WORTH_ATTACKING: Final = 0.8
DETOUR: Final = 0.01
"""Of two paths to one place, the shorter leaves more roads open."""
CONVOY: Final = 1.2
"""Blocks that are nearly as well worth sailing as the first go with it."""
RESERVE: Final = 0.75
"""A reserve misses the first of an attacker's three rounds."""
OVERRUN: Final = 3.0
DISRUPTED: Final = 0.45
"""C9.10: what a response is worth if the garrison, so far outnumbered, falls in round 1."""
SURPRISE: Final = 1.25
LEADING: Final = 2.0


class Way(Struct, frozen=True, gc=False):
    """A path, the blocks that could take it, and how many it has room for."""

    start: str
    path: Path
    blocks: Sequence[str]
    room: int


class Party(Struct, frozen=True, gc=False):
    blocks: tuple[str, ...]
    force: Force
    loss: float
    """What it costs to take them from where they stand."""


class Plan(Struct, frozen=True, gc=False):
    """A gain, its cost in move points, and the first move towards it."""

    gain: float
    cost: int
    way: Way
    blocks: tuple[str, ...]
    starts: tuple[str, ...]


class Planner:
    def __init__(self, outlook: Outlook, activated: Sequence[str] = ()) -> None:
        self.outlook, self.board, self.activated = outlook, outlook.board, activated
        self._parties: dict[tuple[str, bool], list[Party]] = {}

    def parties(self, way: Way) -> list[Party]:
        """The groups worth a thought, smallest first: the weakest block, and the best few."""
        key = way.start, way.blocks[0] in NAVIS
        if key not in self._parties:
            here = self.board.ours[way.start]
            ranked = sorted(way.blocks, key=lambda block: -_keenness(here[block]))
            groups = [(tuple(ranked[-1:]), here[ranked[-1]])] if len(ranked) > 1 else []
            force = NOBODY
            for count, block in enumerate(ranked, 1):
                force += here[block]
                groups.append((tuple(ranked[:count]), force))
            self._parties[key] = [
                Party(blocks, force, self.outlook.loss(way.start, force))
                for blocks, force in groups
            ]
        return self._parties[key]

    def marches(self, ways: list[Way]) -> list[Plan]:
        """From each start, the best move that meets no enemy."""
        best: dict[str, Plan] = {}
        claims = self._claims(ways)
        for way in ways:
            start, end = way.start, way.path[-1]
            if end in self.board.theirs:
                continue
            bar = best[start].gain if start in best else WORTH_MOVING
            room = way.room
            if others := claims.get((start, way.blocks[0]), set()) - {end}:
                kept = len(others) + (start in VICTORY_CITIES)
                room = min(room, max(1, len(way.blocks) - kept))
            for party in self.parties(way):
                if len(party.blocks) > room:
                    break
                gain = self.outlook.gain(end, party.force) - party.loss - DETOUR * len(way.path)
                if gain > bar:
                    bar, cost = gain, int(start not in self.activated)
                    best[start] = Plan(gain, cost, way, party.blocks, (start,))
        return list(best.values())

    def _claims(self, ways: list[Way]) -> dict[tuple[str, str], set[str]]:
        """The empty victory cities that each army or fleet can reach: it keeps a block for each."""
        found: dict[tuple[str, str], set[str]] = {}
        for way in ways:
            if (end := way.path[-1]) in VICTORY_CITIES and end not in self.board.view.places:
                found.setdefault((way.start, way.blocks[0]), set()).add(end)
        return found

    def voyages(self, ways: list[Way]) -> Iterator[Plan]:
        """C5.1: every block that sails costs a point. Each way takes the convoy that pays best."""
        for way in ways:
            best, bar = None, WORTH_MOVING
            for party in self.parties(way):
                cost = len(party.blocks)
                if cost > way.room:
                    break
                gain = self.outlook.gain(way.path[-1], party.force) - party.loss
                gain -= DETOUR * len(way.path)
                if (rate := gain / cost * CONVOY ** (cost - 1)) > bar:
                    best, bar = Plan(gain, cost, way, party.blocks, (way.start,)), rate
            if best:
                yield best

    def attacks(self, ways: list[Way], points: int, surprise: bool = False) -> list[Plan]:
        """For each place that the enemy is in, the best attack or response."""
        approaches: dict[str, list[Way]] = {}
        for way in ways:
            if way.path[-1] in self.board.theirs:
                approaches.setdefault(way.path[-1], []).append(way)
        plans = [
            self._attack(target, each, points, surprise) for target, each in approaches.items()
        ]
        return [plan for plan in plans if plan]

    def _attack(self, target: str, ways: list[Way], points: int, surprise: bool) -> Plan | None:
        """The strongest column leads, since the first to enter is the main attack (C6.1)."""
        outlook, force = self.outlook, self.board.stack(target)
        edge = SURPRISE if surprise else 1.0
        fighting = self._committed(target)
        before = outlook.contested(target, force, edge * fighting) if force.count else 0.0
        columns = [(way, self._columns(way, target)) for way in ways]
        columns.sort(key=lambda column: -column[1][-1].force.might)
        contest = self.board.view.contests.get(target)
        main_link = contest.main_link if contest and contest.attacker == self.board.side else None
        doomed = contest and not main_link and self.board.enemy_might[target] > OVERRUN * fighting
        reserve = DISRUPTED if doomed else RESERVE
        best, bar, spent = None, WORTH_MOVING if contest else WORTH_ATTACKING, 0.0
        cost, lead = 0, None
        starts: tuple[str, ...] = ()
        gone: tuple[str, ...] = ()
        for way, parties in columns:
            price = way.start not in self.activated and way.start not in starts
            parties = [p for p in parties if not any(block in gone for block in p.blocks)]
            if cost + price > points or not parties:
                continue
            via = (way.start, *way.path)[-2]
            share = 1.0 if via == main_link or not (contest or lead) else reserve
            cost, starts = cost + price, (*starts, way.start)
            for party in parties:
                might = edge * (fighting + share * party.force.might)
                after = outlook.contested(target, force + party.force, might)
                gain = after - before - spent - party.loss
                if gain > bar:
                    first, blocks = lead or (way, party.blocks)
                    best, bar = Plan(gain, cost, first, blocks, starts), gain
            # For the sake of further columns, this one brings all that its city can spare.
            party = max(parties, key=lambda each: each.force.might - each.loss)
            lead = lead or (way, party.blocks)
            force, gone = force + party.force, gone + party.blocks
            fighting, spent = fighting + share * party.force.might, spent + party.loss
        return best

    def _columns(self, way: Way, target: str) -> list[Party]:
        return [
            Party(p.blocks, p.force, self.outlook.loss_to_attack(way.start, p.force, target))
            for p in self.parties(way)
            if len(p.blocks) <= way.room
        ]

    def _committed(self, target: str) -> float:
        """The might with which our blocks that are already there will fight."""
        here = self.board.ours.get(target, {})
        return sum(
            here[piece.id].might * (RESERVE if piece.reserve else 1)
            for piece in self.board.view.places[target]
            if piece.id in here
        )


def _keenness(block: Force) -> float:
    """Who marches first: the strong, and a leader, who should not be left as a garrison."""
    return block.army + block.fleet + LEADING * block.leaders


def affordable(plans: list[Plan], points: int) -> list[Plan]:
    """The first of these plans that the points pay for and that keep out of each other's way."""
    chosen: list[Plan] = []
    busy: set[str] = set()
    for plan in plans:
        places = (*plan.starts, plan.way.path[-1])
        if plan.cost <= points and busy.isdisjoint(places):
            chosen.append(plan)
            busy.update(places)
            points -= plan.cost
    return chosen


def merit(plan: Plan) -> float:
    """Gain for each move point."""
    return plan.gain / max(1, plan.cost)
