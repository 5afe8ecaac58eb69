"""C4 to C6: a side's moves."""

from functools import partial
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import SomeOf
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import EndMoves, Move, Sail
from rostra.games.caesar.forces import both_forces, shift
from rostra.games.caesar.reasons import why_not_move, why_not_sail
from rostra.games.caesar.routes import barred_exits, group_paths, link, reach, sea_paths, unpinned
from rostra.games.caesar.state import Contest, OwnDecision, State, then
from rostra.games.caesar.tables import CARDS, NAVIS, OPPONENT, PORTS, SEAS, SIDES, Side, colours

_END: Final = Offer(EndMoves)


class Moving(OwnDecision, tag="moving"):
    verbs = (Move, Sail, EndMoves)
    wanted = _("move")
    rule = "C4.1"

    card: str
    points: int
    activated: list[str] = []
    crossed: dict[str, int] = {}
    """C4.7: how many blocks have crossed each link."""
    ferries: list[str] = []
    """C5.3: the seas that amphibious moves have crossed."""

    def offers(self, state: State, side: Side) -> Offers:
        forces = state.camps[side].forces
        starts = sorted(forces if self.points else forces.keys() & self.activated)
        offers: Offers = [Each(Move, "start", starts, partial(self._marches, state))]
        if self.may_sail() and not SEAS.isdisjoint(forces):
            ports = sorted(PORTS.intersection(forces))
            offers.append(Each(Sail, "start", ports, partial(self._voyages, state)))
        offers.append(_END)
        return offers

    def may_sail(self) -> bool:
        """C5.1, C5.2, C8.1."""
        return self.points > 0 and not self.activated and CARDS[self.card].kind == "command"

    def _ready(self, state: State, start: str) -> tuple[list[str], list[str]]:
        """C4.3: the land blocks and the navis that have not moved."""
        army: list[str] = []
        fleet: list[str] = []
        for block in state.camps[self.side].forces[start]:
            if block not in state.moved:
                (fleet if block in NAVIS else army).append(block)
        return army, fleet

    def _marches(self, state: State, start: str) -> list[Offer]:
        army, fleet = self._ready(state, start)
        if not (army or fleet):
            return []
        card, enemy = reach(self.card), state.camps[OPPONENT[self.side]].forces
        offers = []
        for navis, blocks in ((False, army), (True, fleet)):
            if not blocks or not (card.navis if navis else card.land):
                continue
            most, barred = len(blocks) - (start in self.ferries), []
            if start in state.contests:
                most = min(most, unpinned(state, self.side, start))
                barred = barred_exits(state, self.side, start)
            if not most:
                continue
            any_of = SomeOf(blocks, most)
            for path, room in group_paths(start, navis, self.card, enemy, self.crossed, barred):
                group = any_of if most <= room else SomeOf(blocks, room)
                offers.append(Offer(Move, {"start": start, "path": path, "blocks": group}))
        return offers

    def _voyages(self, state: State, start: str) -> list[Offer]:
        blocks, _fleet = self._ready(state, start)
        most = min(len(blocks), self.points, unpinned(state, self.side, start))
        if not most:
            return []
        ours, enemy = both_forces(state, self.side)
        return [
            Offer(Sail, {"start": start, "path": path, "blocks": SomeOf(blocks, most)})
            for path in sea_paths(start, ours, enemy, barred_exits(state, self.side, start))
        ]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        if isinstance(action, Sail):
            return why_not_sail(state, self, action)
        assert isinstance(action, Move)
        return why_not_move(state, self, action)

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        if type(action) is Move:  # `match` and `isinstance` are several times slower on a struct
            self._march(state, action, referee)
        elif type(action) is Sail:
            self._sail(state, action, referee)
        else:
            referee.record("moves-ended", "C4.1", side=side, unspent=self.points)
            then(state)

    def _sail(self, state: State, voyage: Sail, referee: Referee) -> None:
        self.points -= len(voyage.blocks)
        self.ferries += [sea for sea in voyage.path[:-1] if sea not in self.ferries]
        self._arrive(state, voyage)
        referee.record(
            "sailed",
            "C5.1",
            private={self.side: {"blocks": voyage.blocks}},
            side=self.side,
            path=(voyage.start, *voyage.path),
            colours=colours(voyage.blocks),
            left=self.points,
        )

    def _march(self, state: State, move: Move, referee: Referee) -> None:
        side, path = self.side, (move.start, *move.path)
        cost = int(move.start not in self.activated)
        if cost:
            self.points -= 1
            self.activated.append(move.start)
        if move.blocks[0] not in NAVIS:
            for key in map(link, path, move.path):
                self.crossed[key] = self.crossed.get(key, 0) + len(move.blocks)
        self._arrive(state, move)
        kind, rule, role = "moved", "C4.2", None
        if path[-1] in state.camps[OPPONENT[side]].forces:
            role = join_contest(state, side, move.blocks, path[-2], path[-1])
            kind, rule = ("responded", "C6.3") if role == "response" else ("attacked", "C6.2")
        referee.record(
            kind,
            rule,
            private={side: {"blocks": move.blocks}},
            side=side,
            path=path,
            colours=colours(move.blocks),
            role=role,
            cost=cost,
            left=self.points,
        )

    def _arrive(self, state: State, move: Move | Sail) -> None:
        for block in move.blocks:
            shift(state, self.side, block, move.start, move.path[-1])
        state.moved += move.blocks

    def default(self, state: State, side: Side) -> Action:
        return EndMoves()


def new_contest(attacker: Side, main_link: str | None) -> Contest:
    return Contest(attacker, main_link, {side: [] for side in SIDES})


def join_contest(state: State, side: Side, blocks: tuple[str, ...], via: str, place: str) -> str:
    """C6.1 to C6.3, C6.6: note the blocks' entry, and say which part they play."""
    if place not in state.contests:
        state.contests[place] = new_contest(side, via)
    contest = state.contests[place]
    if via not in contest.entries[side]:
        contest.entries[side].append(via)
    if side == contest.attacker and via == contest.main_link:
        return "main"
    contest.reserves += blocks
    return "reserve" if side == contest.attacker else "response"
