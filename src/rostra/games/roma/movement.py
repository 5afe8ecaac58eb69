"""G6: phase 3, the marches day by day, and handing over men."""

from msgspec import structs

from rostra.games.roma.declarations import void
from rostra.games.roma.geography import next_step, step_days, travel_days
from rostra.games.roma.orders import Order
from rostra.games.roma.realms import armies, armies_in, enemies_of, friends_of, is_shut_in
from rostra.games.roma.reasons import first
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import FAITHFUL, ITALY, NEUTRAL, SEAS, SOLVENT
from rostra.games.roma.turn import Turn


def stops(position: Position, move: Order) -> tuple[str, ...]:
    """The cells that a move still names, its goal last."""
    if move.target:
        return (position.characters[move.target].cell,)
    return (*move.via, move.cell) if move.cell else ()


def is_beyond_rubicon(position: Position, character: Character, move: Order) -> bool:
    """G6.6"""
    bound = character.faction == "caesar" and character.men > 0 and not position.had_civil_war
    return bound and any(cell in ITALY for cell in stops(position, move))


def obstacle(position: Position, character: Character, move: Order) -> str | None:
    if move.kind == "hold":
        return None
    return first(
        (move.target != character.id, "target_self"),
        (move.target is None or position.characters[move.target].in_play, "target_absent"),
        (not is_beyond_rubicon(position, character, move), "rubicon"),
        (character.health != "incapacitated", "incapacitated"),
        (not is_shut_in(position, character), "shut_in"),
    )


def halt(character: Character) -> None:
    character.move, character.step, character.days_paid = None, None, 0


def relocate(character: Character, cell: str) -> None:
    """Other than by marching. The standing move goes on from there."""
    character.cell, character.step, character.days_paid = cell, None, 0


class _Traveller:
    def __init__(self, position: Position, character: Character, move: Order) -> None:
        self.character = character
        self.move = move
        self.goal = stops(position, move)[-1]
        self.path = [character.cell]
        self.days = 0
        self.cost = 0
        """Of the present step, or 0 until it has been chosen."""

    def travel(self, position: Position) -> bool:
        """G6.3: one day. True if it brings them into a cell."""
        character = self.character
        if self.move.target and position.characters[self.move.target].cell == character.cell:
            self.cost, character.step, character.days_paid = 0, None, 0
            return False
        if not (self.cost or self._choose(position)):
            return False
        self.days += 1
        character.days_paid += 1
        if character.days_paid < self.cost:
            return False
        assert character.step
        relocate(character, character.step)
        self.path.append(character.cell)
        self.cost = 0
        _tick_off(character)
        return True

    def _choose(self, position: Position) -> bool:
        """G6.2"""
        character, army = self.character, self.character.men > 0
        if character.move is None or is_beyond_rubicon(position, character, character.move):
            return False
        ahead = stops(position, character.move)
        self.goal, step = ahead[-1], next_step(character.cell, ahead[0], army)
        if step != character.step:
            character.step, character.days_paid = step, 0
        self.cost = step_days(character.cell, step, army)
        return True


def _tick_off(character: Character) -> None:
    """Strike out the stop that has been reached, and end a march at its goal."""
    while character.move and character.move.via[:1] == (character.cell,):
        character.move = structs.replace(character.move, via=character.move.via[1:])
    if character.move and not character.move.via and character.move.cell == character.cell:
        halt(character)


def march(turn: Turn) -> None:
    """Everyone goes on with their standing move."""
    position, travellers = turn.position, []
    for each in position.cast():
        _tick_off(each)
        if move := each.move:
            why = obstacle(position, each, move)
            if why and each.id in turn.plans:
                void(turn, each, move, why)
            if why in (None, "shut_in"):  # The besiegers may leave in the course of the turn.
                travellers.append(_Traveller(position, each, move))
            elif why != "incapacitated":
                halt(each)
    stopped: set[str] = set()
    held = _shut_in(position)
    for day in range(1, travel_days(position.turn) + 1):
        for traveller in travellers:
            each = traveller.character
            if each.id not in held and traveller.travel(position):
                turn.arrived[each.id] = day
                if each.men:
                    stopped.update(_stopped_by(position, each))
                    held = stopped | _shut_in(position)
    for traveller in travellers:
        if traveller.days:
            _report(turn, traveller, traveller.character.id in stopped)


def _shut_in(position: Position) -> set[str]:
    fielded = armies(position)
    present = {army.cell: army.faction for army in fielded}
    shared = {army.cell for army in fielded if present[army.cell] != army.faction}
    return {army.id for army in fielded if army.cell in shared and is_shut_in(position, army)}


def _stopped_by(position: Position, army: Character) -> list[str]:
    """G6.4"""
    there, enemies = armies_in(position, army.cell), enemies_of(position, army.faction)
    return [each.id for each in there] if any(each.faction in enemies for each in there) else []


def _report(turn: Turn, traveller: _Traveller, stopped: bool) -> None:
    character = traveller.character
    turn.record(
        "moved",
        "G6.4" if stopped else "G6.3",
        who=character.id,
        path=traveller.path,
        days=traveller.days,
        goal=traveller.goal,
        target=traveller.move.target,
        men=character.men,
        stopped=stopped,
        step=character.step,
        days_paid=character.days_paid,
    )


def transfer_obstacle(position: Position, character: Character, order: Order) -> str | None:
    """G6.7"""
    other, takes = position.characters[order.target or ""], order.kind == "take_men"
    giver, receiver = (other, character) if takes else (character, other)
    own_legate = other.faction == character.faction and other.station == "legate"
    return first(
        (other is not character, "target_self"),
        (other.in_play, "target_absent"),
        (character.health != "incapacitated", "incapacitated"),
        (not takes or character.loyalty is None, "not_leader"),
        (not takes or (own_legate and other.loyalty in FAITHFUL), "not_own_legate"),
        (other.faction in friends_of(position, character.faction), "not_friendly"),
        (giver.men and order.amount > 0, "no_men"),
        (receiver.wealth >= SOLVENT, "receiver_poor"),
        (other.cell == character.cell, "apart"),
    )


def transfer(turn: Turn, character: Character, order: Order) -> None:
    """G6.7: as many as were named, or all that there are."""
    if why := transfer_obstacle(turn.position, character, order):
        void(turn, character, order, why)
        return
    other, taken = turn.position.characters[order.target or ""], order.kind == "take_men"
    giver, receiver = (other, character) if taken else (character, other)
    men = min(order.amount, giver.men)
    morale = (receiver.morale * receiver.men + giver.morale * men) // (receiver.men + men)
    giver.full_strength -= men
    receiver.full_strength += men
    turn.set_men(giver, giver.men - men)
    turn.set_men(receiver, receiver.men + men)
    turn.change(receiver, "morale", morale - receiver.morale)
    turn.record("transferred", "G6.7", who=giver.id, target=receiver.id, men=men, taken=taken)


def conquest_obstacle(position: Position, character: Character) -> str | None:
    """G8.7"""
    neutral = position.cells[character.cell].allegiance == NEUTRAL and character.cell not in SEAS
    return first((character.men, "no_army"), (neutral, "not_neutral"))
