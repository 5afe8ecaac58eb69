"""C14.5: what a side can work out from the record about the enemy's hidden blocks."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from msgspec import Struct

from rostra.engine.events import Event
from rostra.games.caesar.deployment import Draft, historical
from rostra.games.caesar.levies import THIRD_LEADERS, levy_cities
from rostra.games.caesar.tables import (
    BLOCKS,
    CLEOPATRA,
    LEADERS,
    MAX_STRENGTH,
    NAVIS,
    OWN_BLOCKS,
    PORTS,
    SEAS,
    Colour,
    Side,
)

Values = dict[str, Any]


class Shadow(Struct, gc=False):
    """An enemy block on the map. It is surely one of `suspects`; its `strength` is a guess."""

    colour: Colour
    suspects: frozenset[str]
    strength: int
    moved: bool = False


class Memory:
    """The enemy's blocks, followed from the set-up through every event that a side has seen."""

    def __init__(self, enemy: Side) -> None:
        self.enemy = enemy
        self.shadows: dict[str, list[Shadow]] = {}
        self.pool = set(OWN_BLOCKS[enemy])
        """The blocks that may be in the pool."""
        self.least = {block.id: block.step for block in BLOCKS.values()}
        self.most = dict(MAX_STRENGTH)
        """The bounds of each block's strength, if it is on the map."""
        self._barred = THIRD_LEADERS

    def _set_up(self, starts: Draft, free: bool) -> None:
        """C2.2: under free deployment only the numbers are known."""
        army = frozenset(starts) - {CLEOPATRA}
        for block, city in starts.items():
            self._add(city, block, MAX_STRENGTH[block])
            if free and block != CLEOPATRA:
                self.shadows[city][-1].suspects = army if city in PORTS else army - NAVIS
        self.pool -= army
        self.most |= {block: BLOCKS[block].step for block in self.pool}

    def _add(self, place: str, block: str, strength: int) -> None:
        shadow = Shadow(BLOCKS[block].colour, frozenset([block]), strength)
        self.shadows.setdefault(place, []).append(shadow)
        self.least[block] = self.most[block] = strength

    def _among(self, place: str, colour: str) -> list[Shadow]:
        return [shadow for shadow in self.shadows.get(place, ()) if shadow.colour == colour]

    def _remove(self, place: str, shadow: Shadow) -> None:
        self.shadows[place] = [other for other in self.shadows[place] if other is not shadow]

    def unmask(self, place: str, block: str, strength: int) -> Shadow:
        """The block is shown in this place."""
        likely = [s for s in self.shadows.get(place, ()) if block in s.suspects]
        if not likely:
            raise LookupError(block)
        alone = frozenset([block])
        shadow = next((each for each in likely if each.suspects == alone), None)
        if shadow is None:
            _mingle(likely)
            shadow = min(likely, key=lambda each: abs(each.strength - strength))
            for shadows in self.shadows.values():
                for other in shadows:
                    if block in other.suspects:
                        other.suspects -= alone
        self.pool.discard(block)
        shadow.suspects, shadow.strength = alone, strength
        self.least[block] = self.most[block] = strength
        return shadow

    def _travel(self, told: Values, marches: bool = False) -> None:
        """Of the blocks that could have gone, the strongest are taken to have."""
        path = told["path"]
        start, end = path[0], path[-1]
        by_water = not SEAS.isdisjoint(path) and not told.get("carried")
        for colour in dict.fromkeys(told["colours"]):
            able = [
                shadow
                for shadow in self._among(start, colour)
                if not (marches and shadow.moved)
                and (shadow.suspects & NAVIS if by_water else shadow.suspects - NAVIS)
            ]
            count = told["colours"].count(colour)
            if len(able) < count:
                raise LookupError(start)
            if len(able) > count:
                _mingle(able)
                able.sort(key=lambda shadow: -shadow.strength)
            for shadow in able[:count]:
                self._remove(start, shadow)
                shadow.suspects = shadow.suspects & NAVIS if by_water else shadow.suspects - NAVIS
                shadow.moved |= marches
                self.shadows.setdefault(end, []).append(shadow)

    def _march(self, told: Values) -> None:
        self._travel(told, marches=True)

    def _sail(self, told: Values) -> None:
        self._travel(told | {"carried": True}, marches=True)

    def _retreat(self, told: Values) -> None:
        start, end = told["path"][0], told["path"][-1]
        for block in told["blocks"]:
            shadow = self.unmask(start, block, self.most[block])
            self._remove(start, shadow)
            self.shadows.setdefault(end, []).append(shadow)

    def _levy(self, told: Values) -> None:
        city = told["place"]
        suspects = frozenset([b for b in self.pool - self._barred if levy_cities(b, [city])])
        for block in suspects:
            self.least[block] = BLOCKS[block].step
            self.most[block] = max(self.most[block], BLOCKS[block].step)
        self.shadows[city].append(Shadow(told["colour"], suspects, 1))

    def _step(self, told: Values) -> None:
        shadows = self._among(told["place"], told["colour"])
        weak = {b for s in shadows for b in s.suspects if self.least[b] < MAX_STRENGTH[b]}
        for block in weak:
            self.most[block] = min(MAX_STRENGTH[block], self.most[block] + BLOCKS[block].step)
            if len(weak) == 1:
                self.least[block] += BLOCKS[block].step
        healed = [shadow for shadow in shadows if shadow.suspects & weak]
        min(healed, key=lambda shadow: shadow.strength).strength += 1

    def _disband(self, told: Values) -> None:
        shadows = self._among(told["place"], told["colour"])
        _mingle(shadows)
        gone = min(shadows, key=lambda shadow: shadow.strength)
        self._remove(told["place"], gone)
        self.pool |= gone.suspects.intersection(OWN_BLOCKS[self.enemy])

    def _hit(self, told: Values) -> None:
        self.unmask(told["place"], told["block"], told["after"])

    def _disrupt(self, told: Values) -> None:
        for block, _before, after in told["losses"]:
            self.unmask(told["place"], block, after)

    def _eliminate(self, told: Values) -> None:
        self._remove(told["place"], self.unmask(told["place"], told["block"], 0))
        if told["block"] in LEADERS:
            self._barred = frozenset()

    def _show(self, told: Values) -> None:
        for block, strength in told["shown"][self.enemy].items():
            self.unmask(told["place"], block, strength)

    def _new_turn(self, told: Values) -> None:
        for shadows in self.shadows.values():
            for shadow in shadows:
                shadow.moved = False

    def _vulcan(self, told: Values) -> None:
        if told["side"] != self.enemy:
            shadows = self.shadows[told["place"]]
            for block in {block for shadow in shadows for block in shadow.suspects}:
                self.least[block] = max(BLOCKS[block].step, self.least[block] - BLOCKS[block].step)
            for shadow in shadows:
                shadow.strength -= 1
                if len(shadow.suspects) == 1:
                    (block,) = shadow.suspects
                    self.most[block] -= BLOCKS[block].step

    def _jupiter(self, told: Values) -> None:
        block, strength = told["block"], told["strength"] - (not told["defects"])
        self.most[block] = strength
        if told["side"] != self.enemy:
            self.unmask(told["place"], block, strength)

    def _defect(self, told: Values) -> None:
        block, (start, end) = told["block"], told["path"]
        if told["side"] == self.enemy:
            self._add(end, block, self.most[block])
        else:
            self._remove(start, self.unmask(start, block, self.most[block]))

    def _cleopatra(self, told: Values) -> None:
        """She is captured at strength 1, or she goes home as she is."""
        was = [(place, s) for place in self.shadows for s in self._among(place, "blue")]
        for place, shadow in was:
            self._remove(place, shadow)
        if told["side"] != self.enemy:
            return
        if "joins" not in told:
            self._add(told["place"], CLEOPATRA, 1)
        elif was:
            self.shadows.setdefault(told["place"], []).append(was[0][1])
        else:
            self._add(told["place"], CLEOPATRA, self.most[CLEOPATRA])
            self.least[CLEOPATRA], self.most[CLEOPATRA] = 1, MAX_STRENGTH[CLEOPATRA]

    def _dead_return(self, told: Values) -> None:
        self.pool.update(block for block in told["blocks"] if block in OWN_BLOCKS[self.enemy])

    def _lose_defector(self, told: Values) -> None:
        """A block of the enemy's colour that we disband goes to the enemy's pool."""
        if told.get("block") in OWN_BLOCKS[self.enemy]:
            self.pool.add(told["block"])


_Reader = Callable[[Memory, Values], None]
_ENEMY_DOES: Final[dict[str, _Reader]] = {
    **dict.fromkeys(("moved", "attacked", "responded"), Memory._march),
    **dict.fromkeys(("regrouped", "docked"), Memory._travel),
    "sailed": Memory._sail,
    "retreated": Memory._retreat,
    "levied": Memory._levy,
    "stepped": Memory._step,
    "disbanded": Memory._disband,
    "hit": Memory._hit,
    "disrupted": Memory._disrupt,
    "eliminated": Memory._eliminate,
}
_ANYONE_DOES: Final[dict[str, _Reader]] = {
    **dict.fromkeys(("battle", "round"), Memory._show),
    **dict.fromkeys(("cleopatra-captured", "cleopatra-home"), Memory._cleopatra),
    "turn": Memory._new_turn,
    "vulcan": Memory._vulcan,
    "jupiter": Memory._jupiter,
    "defected": Memory._defect,
    "dead-return": Memory._dead_return,
    "disbanded": Memory._lose_defector,
}


def _mingle(shadows: list[Shadow]) -> None:
    """Nobody can tell any more which of these is which."""
    suspects = frozenset().union(*[shadow.suspects for shadow in shadows])
    for shadow in shadows:
        shadow.suspects = suspects


def _standing(seen: Sequence[Event]) -> Sequence[Event]:
    """The events that have not been taken back."""
    struck: set[int] = set()
    for index, event in enumerate(seen):
        if event.kind == "undone":
            struck.update(range(index - event.values["lines"], index))
    return [event for index, event in enumerate(seen) if index not in struck] if struck else seen


def _line_ups(enemy: Side, free: bool) -> Iterator[Draft]:
    """The record does not say where Cleopatra was deployed, so each city is tried."""
    starts = historical(enemy)
    yield starts
    if free and CLEOPATRA in starts:
        home = starts[CLEOPATRA]
        for city, block in {city: block for block, city in starts.items()}.items():
            if city != home:
                yield starts | {CLEOPATRA: city, block: home}


def recollections(seen: Sequence[Event], enemy: Side, free: bool) -> Iterator[Memory]:
    """The stories that fit the events. There is none unless they go back to the set-up."""
    if not any(event.kind == "shuffles-sealed" for event in seen):
        return
    for starts in _line_ups(enemy, free):
        memory = Memory(enemy)
        memory._set_up(starts, free)
        try:
            for event in _standing(seen):
                kind, told = event.kind, event.values
                if kind in _ENEMY_DOES and told["side"] == enemy:
                    _ENEMY_DOES[kind](memory, told)
                elif kind in _ANYONE_DOES:
                    _ANYONE_DOES[kind](memory, told)
        except (LookupError, ValueError):
            continue
        yield memory
