"""G5: what each motion needs, and what it does."""

from typing import Final

from rostra.games.roma.domains import hand_over
from rostra.games.roma.loyalty import UP, sway
from rostra.games.roma.orders import MOTIONS, Motion
from rostra.games.roma.realms import (
    friends_of,
    is_consul,
    is_dynast,
    is_exiled,
    is_roman,
    status,
    war_in_progress,
)
from rostra.games.roma.reasons import first
from rostra.games.roma.state import Character, Honour, Position
from rostra.games.roma.tables import CELLS, CONSULAR, ROMA, SOLVENT
from rostra.games.roma.turn import Turn
from rostra.games.roma.wars import end_war, open_civil_war

RULES: Final = {kind: f"G5.{number}" for number, kind in enumerate(MOTIONS, 1)}
OUTLAY: Final = 20
COMMAND_MEN: Final = 15_000
TRIUMPH_VICTORIES: Final = 3


def obstacle(position: Position, motion: Motion) -> str | None:
    if motion.subject is None:
        war = war_in_progress(position, "civil")
        if war is None:
            return "no_civil_war"
        return None if position.turn - war.began >= 6 and abs(war.score) <= 20 else "war_undrawn"
    subject = position.characters[motion.subject]
    friendly = position.cells[ROMA].allegiance in friends_of(position, subject.faction)
    return first(
        (subject.in_play, "subject_absent"),
        (friendly, "subject_hostile"),
        (is_roman(subject) or motion.kind in ("funds", "grant"), "subject_foreign"),
    ) or first(*_needs(position, motion, subject))


def _needs(position: Position, motion: Motion, subject: Character) -> list[tuple[object, str]]:
    now = position.turn
    at_home = (not is_exiled(position, subject), "subject_exiled")
    unrecalled = (not subject.recalled, "subject_recalled")
    dynast = (is_dynast(subject), "subject_not_dynast")
    senator = (subject.station == "senator", "subject_not_senator")
    private = (not is_consul(position, subject), "subject_consul")
    affordable = (position.treasury >= OUTLAY, "treasury")
    unwarred = (not position.had_civil_war, "had_civil_war")
    match motion.kind:
        case "triumph":
            return [(subject.victories >= TRIUMPH_VICTORIES, "few_victories"), at_home, unrecalled]
        case "consul":
            return [
                (not subject.consul_until, "former_consul"),
                (not any(is_consul(position, each) for each in position.cast()), "consulship_held"),
                (subject.influence >= CONSULAR, "not_consular"),
                at_home,
                unrecalled,
            ]
        case "command":
            present = (subject.cell == ROMA, "subject_away")
            solvent = (subject.wealth >= SOLVENT, "subject_poor")
            return [senator, present, solvent, at_home, affordable]
        case "extend":
            return [dynast, unrecalled, (subject.term <= now + 3, "term_long")]
        case "funds":
            return [affordable]
        case "land_law":
            return [(subject.men, "subject_no_army"), affordable]
        case "recall":
            gaul_is_quiet = now >= 15 and not war_in_progress(position, "gallic")
            due = now > subject.term or (subject.faction == "caesar" and gaul_is_quiet)
            return [dynast, unwarred, private, unrecalled, (due, "term_running")]
        case "public_enemy":
            return [dynast, unwarred, (0 < subject.recalled < now - 1, "not_defiant")]
        case "prosecute":
            return [(subject.liable, "not_liable"), senator, private, at_home]
        case "grant":
            client = (subject.station == "client_ruler", "subject_not_client")
            return [client, (motion.cell and is_grantable(position, motion.cell), "not_grantable")]
    return []


def is_grantable(position: Position, name: str) -> bool:
    """G5.11"""
    cell = position.cells[name]
    return (
        cell.allegiance == "senate"
        and cell.holder is None
        and CELLS[name].region not in ("italy", "islands")
        and status(position, name) == "held"
    )


def honour(character: Character, what: Honour) -> None:
    if what not in character.honours:
        character.honours.append(what)


def change_stats(turn: Turn, motion: Motion, mover: Character) -> None:
    """What a carried motion does to its subject. `follow_up` does the rest."""
    if motion.subject is None:
        return
    subject, now = turn.position.characters[motion.subject], turn.position.turn
    if motion.kind in ("command", "funds", "land_law"):
        turn.change_treasury(-OUTLAY)
    match motion.kind:
        case "triumph":
            turn.change(subject, "renown", 15)
            turn.change(subject, "influence", 10)
            subject.victories = 0
            honour(subject, "triumph")
        case "consul":
            turn.change(subject, "influence", 10)
            turn.change(subject, "renown", 5)
            subject.consul_until, subject.liable = now + 5, False
            if subject.station == "proconsul":
                subject.term = max(subject.term, now + 11)
        case "command":
            subject.station = "legate"
            turn.enlist(subject, COMMAND_MEN)
        case "extend":
            subject.term = max(subject.term, now) + 6
            honour(subject, "extended")
        case "funds":
            turn.change(subject, "wealth", OUTLAY)
        case "land_law":
            turn.change(subject, "morale", 15)
            turn.change(subject, "influence", 5)
        case "censure" | "public_enemy":
            turn.change(subject, "influence", -10)
        case "recall":
            subject.recalled = now
            honour(subject, "recalled")
            honour(mover, "carried_recall")
        case "prosecute":
            turn.change(subject, "influence", -25)
            turn.change(subject, "wealth", -20)
            subject.exiled_until, subject.liable = now + 11, False


def follow_up(turn: Turn, motion: Motion) -> None:
    position = turn.position
    if motion.subject is None:
        war = war_in_progress(position, "civil")
        assert war
        end_war(turn, war, "amnesty", "G5.12")
        return
    subject = position.characters[motion.subject]
    if motion.kind == "public_enemy":
        open_civil_war(turn, subject, "public_enemy", "G5.9")
    elif motion.kind == "grant" and motion.cell:
        hand_over(turn, [motion.cell], subject.faction, subject.id, "grant", "G5.11", subject.id)
        sway(turn, subject, UP, "grant", "G5.11")
