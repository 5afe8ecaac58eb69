"""I7.9, I9.2 to I9.7: battles on land and at sea."""

from typing import Final

from msgspec import Struct

from rostra.engine.events import Modifier
from rostra.games.imperium.pieces import armies_in, destroy, find_agent, the_force, the_piece
from rostra.games.imperium.realms import is_ally
from rostra.games.imperium.rolls import Modifiers, leaderless, net
from rostra.games.imperium.state import Force, Position
from rostra.games.imperium.treasury import credit
from rostra.games.imperium.turn import Turn

VETERAN: Final = Modifier("veteran", 1, "I9.5")
FORTIFIED: Final = Modifier("fortified", -1, "I9.5")
SACK: Final = 200  # I9.6
DISGRACE: Final = 500  # I9.7
SPY_KILLED: Final = 2  # I7.9: this total or less.


class Combatant(Struct):
    """An army, a fleet or, with no piece, a militia. Rebels have no faction."""

    faction: str | None
    piece: str | None
    veteran: bool
    strength: int
    modifiers: Modifiers


class Battle(Struct):
    """A battle before the first die. With an empty line there is none to fight (I9.1)."""

    at: str
    attacker: Combatant
    line: list[Combatant]
    spy: bool = False
    spy_modifiers: Modifiers = ()


def standing_aside(position: Position, invader: str, region: str) -> list[Force]:
    """I9.3: the guests that are the invader's allies."""
    owner = position.regions[region].owner
    guests = (army for army in armies_in(position, region) if army.faction != owner)
    return [army for army in guests if is_ally(position, invader, army.faction)]


def defenders(position: Position, invader: str, region: str) -> list[Force]:
    """I9.3: the armies of the line, in order."""
    aside = standing_aside(position, invader, region)
    armies = [a for a in armies_in(position, region) if a.faction != invader and a not in aside]
    return sorted(armies, key=lambda a: (not a.veteran, -a.strength, a.faction, a.number))


def land_battle(turn: Turn, army: Force, name: str) -> Battle:
    """I9.3, I9.5: the battle that this invasion would bring now."""
    position = turn.position
    region = position.regions[name]
    line = [_combatant(turn, each) for each in defenders(position, army.faction, name)]
    if militia := turn.militia(name):
        line.append(Combatant(region.owner, None, False, militia, leaderless(turn, region.owner)))
    attacker = _combatant(turn, army)
    if region.development == "fortified":
        attacker.modifiers += (FORTIFIED,)
    spy = find_agent(position, army.faction, "spy")
    spying = spy is not None and spy.at == name
    return Battle(name, attacker, line, spying, leaderless(turn, army.faction))


def sea_battle(turn: Turn, fleet: Force, quarry: Force) -> Battle:
    """I8.8"""
    return Battle(quarry.at, _combatant(turn, fleet), [_combatant(turn, quarry)])


def spy_bonus(total: int) -> int:
    """I7.9"""
    return -1 if total <= 1 else 1 if total >= 4 else 0


def fight(turn: Turn, battle: Battle) -> bool:
    """I9.4: true if the attacker wins."""
    attacker, line = battle.attacker, battle.line
    attack, defence = attacker.strength, sum(each.strength for each in line)
    turn.record("battle", "I9.4", at=battle.at, line=[_told(d) for d in line], **_told(attacker))
    if battle.spy:
        _spy(turn, battle)
    for defender in line:
        while attacker.strength and defender.strength:
            _round(turn, battle, defender)
    won = attacker.strength > 0
    crushing = attacker.strength == attack if won else sum(d.strength for d in line) == defence
    turn.record(
        "battle-ended",
        "I9.6" if crushing else "I9.4",
        at=battle.at,
        won=won,
        crushing=crushing,
        line=[_told(each) for each in line],
        **_told(attacker),
    )
    for combatant in (*line, attacker):
        _bear_losses(turn, combatant, battle.at)
    if crushing:
        _settle_crushing(turn, battle, won)
    return won


def _combatant(turn: Turn, force: Force) -> Combatant:
    modifiers = leaderless(turn, force.faction)
    if force.veteran:
        modifiers = (VETERAN, *modifiers)
    return Combatant(force.faction, force.id, force.veteran, force.strength, modifiers)


def _told(combatant: Combatant) -> dict[str, object]:
    return {
        "faction": combatant.faction,
        "piece": combatant.piece,
        "veteran": combatant.veteran,
        "strength": combatant.strength,
    }


def _spy(turn: Turn, battle: Battle) -> None:
    """I7.9"""
    faction, modifiers = battle.attacker.faction, battle.spy_modifiers
    assert faction
    total = turn.roll() + net(modifiers)
    bonus = spy_bonus(total)
    turn.record(
        "spied",
        "I7.9",
        modifiers=modifiers,
        faction=faction,
        at=battle.at,
        total=total,
        bonus=bonus,
    )
    if bonus:
        battle.attacker.modifiers += (Modifier("spy", bonus, "I7.9"),)
    if total <= SPY_KILLED:
        spy = the_piece(turn.position, faction, "spy")
        destroy(turn, spy, "tortured" if bonus else "caught", "I7.9")


def _round(turn: Turn, battle: Battle, defender: Combatant) -> None:
    attacker = battle.attacker
    before = [attacker.strength, defender.strength]
    attack, defence = _roll(turn, attacker, "attacker"), _roll(turn, defender, "defender")
    loser = defender if attack > defence else attacker
    loser.strength = max(0, loser.strength - abs(attack - defence))
    turn.record(
        "battle-round",
        "I9.4",
        faction=attacker.faction,
        piece=attacker.piece,
        other=defender.faction,
        defender=defender.piece,
        at=battle.at,
        totals=[attack, defence],
        before=before,
        after=[attacker.strength, defender.strength],
    )


def _roll(turn: Turn, combatant: Combatant, side: str) -> int:
    total = turn.roll() + net(combatant.modifiers)
    turn.record(
        "battle-roll",
        "I9.5",
        modifiers=combatant.modifiers,
        faction=combatant.faction,
        piece=combatant.piece,
        side=side,
        total=total,
    )
    return total


def _bear_losses(turn: Turn, combatant: Combatant, area: str) -> None:
    if combatant.faction is None or combatant.piece is None:
        turn.militias[area] = combatant.strength
        return
    force = the_force(turn.position, combatant.faction, combatant.piece)
    force.strength = combatant.strength
    if not force.strength:
        destroy(turn, force, "battle", "I9.4")


def _settle_crushing(turn: Turn, battle: Battle, won: bool) -> None:
    """I9.6, I9.7: a militia alone earns and costs its owner nothing."""
    assert battle.attacker.faction
    attackers = [battle.attacker.faction]
    defence = list(dict.fromkeys(d.faction for d in battle.line if d.piece and d.faction))
    winners, losers = (attackers, defence) if won else (defence, attackers)
    if winners:
        credit(turn, winners[0], SACK, "crushing-victory", "I9.6")
    for loser in losers:
        credit(turn, loser, -DISGRACE, "crushing-defeat", "I9.7")
