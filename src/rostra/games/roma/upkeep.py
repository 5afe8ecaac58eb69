"""G10: phase 7, income, pay and supply."""

from typing import Final

from msgspec import Struct, structs

from rostra.games.roma.realms import is_hostile, is_safe, is_shut_in, status
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, SEAS, SHAKEN, SOLVENT, STRONGHOLDS, is_winter
from rostra.games.roma.turn import Turn

TAXES: Final = 5
RESTED: Final = 75


class Accounts(Struct, frozen=True):
    """G10.1: a turn's wealth."""

    income: int
    domain: int
    pay: int

    @property
    def net(self) -> int:
        return self.income + self.domain - self.pay


def accounts(position: Position, character: Character) -> Accounts:
    cells, who = position.cells, character.id
    held = [name for name in STRONGHOLDS if cells[name].holder == who]
    paying = sum(not cells[name].blockaded and status(position, name) == "held" for name in held)
    return Accounts(character.facts.income, paying // 3, character.men // 10_000)


def feeds(position: Position, character: Character, cell: str) -> bool:
    """G10.2: whether this character's army would be supplied there, with no action."""
    if cell != character.cell:
        character = structs.replace(character, cell=cell)
    if is_shut_in(position, character):
        return False
    if cell not in SEAS and not is_hostile(position, character, cell):
        return True
    return (
        not is_winter(position.turn)
        and character.wealth >= SOLVENT
        and any(is_safe(position, character.faction, other) for other in CELLS[cell].neighbours)
    )


def is_supplied(turn: Turn, army: Character) -> bool:
    """G10.2"""
    if army.id in turn.fed:
        return not is_shut_in(turn.position, army)
    return feeds(turn.position, army, army.cell)


def keep_up(turn: Turn) -> None:
    position, cast = turn.position, turn.position.cast()
    supplied = {each.id: not each.men or is_supplied(turn, each) for each in cast}
    books = {each.id: accounts(position, each) for each in cast}
    if position.treasury < 100:
        turn.change_treasury(TAXES)
        turn.record("treasury", "G10.1")
    for each in cast:
        _settle(turn, each, books[each.id], supplied[each.id])


def _settle(turn: Turn, character: Character, books: Accounts, supplied: bool) -> None:
    who, quiet = character.id, character.id not in turn.fought
    paid = character.wealth + books.net >= 0
    turn.change(character, "wealth", books.net)
    attrition = desertion = None
    if not supplied:  # G10.3
        attrition = _waste(turn, character, 4, 6, f"attrition:{who}")
        turn.change(character, "morale", -5)
    if not paid:  # G10.4
        turn.change(character, "morale", -10)
    elif character.men and supplied and quiet and character.morale < RESTED:
        turn.change(character, "morale", min(5, RESTED - character.morale))
    if character.men and quiet and character.morale < SHAKEN:  # G10.5
        desertion = _waste(turn, character, 10, 20, f"desertion:{who}")
    turn.record(
        "upkeep",
        "G10.5" if desertion else "G10.3" if attrition else "G10.1" if paid else "G10.4",
        who=who,
        income=books.income,
        domain=books.domain,
        pay=books.pay,
        paid=paid,
        supplied=supplied,
        attrition=attrition,
        desertion=desertion,
    )


def _waste(turn: Turn, army: Character, least: int, most: int, key: str) -> list[int]:
    per_cent = turn.between(least, most, key)
    turn.lose(army, per_cent)
    return [per_cent, turn.draw(key)]
