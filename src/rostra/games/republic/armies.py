"""R0.10: moving, raising and losing units, and bringing commanders home."""

from collections.abc import Iterable

from rostra.games.republic import board
from rostra.games.republic.play import Play
from rostra.games.republic.senators import profit
from rostra.games.republic.state import Force, Rome, Senator, Units
from rostra.games.republic.tables import CONCESSIONS


def move(source: Units, to: Units, legions: Iterable[int] = (), fleets: int = 0) -> None:
    moved = list(legions)
    source.legions = [legion for legion in source.legions if legion not in moved]
    to.legions = sorted(to.legions + moved)
    source.fleets -= fleets
    to.fleets += fleets


def move_all(source: Units, to: Units) -> None:
    move(source, to, source.legions, source.fleets)


def eliminate(rome: Rome, source: Units, legions: Iterable[int] = (), fleets: int = 0) -> None:
    lost = list(legions)
    move(source, rome.pool, lost, fleets)
    for legion in lost:
        rome.veterans.pop(legion, None)


def lose(play: Play, source: Units, legions: int, fleets: int = 0) -> list[int]:
    """R7.11: the legions are picked at random. Returns their numbers."""
    left = list(source.legions)
    lost = left
    if legions < len(left):
        lost = [left.pop(play.pick("loss", range(len(left)))) for _ in range(legions)]
    eliminate(play.rome, source, lost, fleets)
    return sorted(lost)


def build(play: Play, to: Units, legions: list[int], fleets: int) -> None:
    """New units, on which Armaments and Ship Building earn (R13.45)."""
    move(play.rome.pool, to, legions, fleets)
    for senator in play.rome.senators.values():
        for name in senator.concessions if senator.place != "captive" else ():
            card = CONCESSIONS[name]
            if due := card.per_legion_raised * len(legions) + card.per_fleet_raised * fleets:
                talents = profit(play, senator, name, due)
                play.log("profit", "R13.45", senator=senator.id, concession=name, talents=talents)


def return_to_rome(senator: Senator) -> None:
    """R7.20: he ceases to be a proconsul. A rebel or a captive stays where he is."""
    if senator.place == "war" and not senator.rebel:
        senator.place = "rome"
        if senator.office == "proconsul":
            senator.office = None


def dismiss_master(rome: Rome, force: Force) -> None:
    """R7.22"""
    if force.master:
        return_to_rome(rome.senators[force.master])
        force.master = None


def dissolve(rome: Rome, force: Force, to: Units) -> None:
    move_all(force, to)
    rome.forces = [other for other in rome.forces if other is not force]


def come_home(play: Play, force: Force, rule: str) -> None:
    """The force joins the reserve, and whoever led it is in Rome."""
    rome = play.rome
    play.log(
        "force-home",
        rule,
        commander=force.commander,
        war=force.war,
        legions=len(force.legions),
        fleets=force.fleets,
    )
    dismiss_master(rome, force)
    if force.commander:
        return_to_rome(rome.senators[force.commander])
    dissolve(rome, force, rome.reserve)


def leave_force(play: Play, senator: Senator) -> None:
    """R2.7, R7.21: he is dead, a captive or a rebel, and his force goes on without him."""
    rome = play.rome
    for force in list(rome.forces):
        if force.master == senator.id:
            force.master = None
        if force.commander == senator.id:
            force.commander = None
            dismiss_master(rome, force)
            if force.victorious or force.war not in rome.wars:
                come_home(play, force, "R2.7")


def make_proconsul(play: Play, force: Force) -> None:
    """R7.20"""
    dismiss_master(play.rome, force)
    commander = play.rome.senators[force.commander or ""]
    if commander.office != "proconsul":
        commander.office, commander.prior_consul = "proconsul", True
        play.log("office", "R7.20", senator=commander.id, office="proconsul")


def harden(play: Play, army: Units, commander: Senator | None, *, victory: bool) -> None:
    """R7.15, R13.20: a legion becomes a veteran."""
    number = 2 if victory and commander and board.able_to(commander, "two_veterans") else 1
    for legion in board.regulars(play.rome, army)[:number]:
        play.rome.veterans[legion] = commander.id if commander else None
        play.log("veteran", "R7.15", legion=legion, senator=play.rome.veterans[legion])
