"""Senators entering play, changing faction, and taking or losing what they hold."""

from rostra.games.republic import board
from rostra.games.republic.play import Play
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import OFFICES, SENATORS, STATESMEN, Office


def enter(rome: Rome, card: str, faction: str | None) -> Senator:
    """R0.6: in Rome, with his printed ratings."""
    printed = SENATORS[card]
    ratings = printed.military, printed.oratory, printed.loyalty, printed.influence
    senator = Senator(card, None, *ratings, printed.popularity)
    seat(rome, senator)
    align(rome, senator, faction)
    return senator


def seat(rome: Rome, senator: Senator) -> None:
    """Keep the senators in order of ID."""
    rome.senators = {s.id: s for s in sorted([*rome.senators.values(), senator], key=board.by_id)}


def align(rome: Rome, senator: Senator, faction: str | None) -> None:
    senator.faction = faction
    if faction in rome.bereft:  # R2.12
        rome.bereft.remove(faction)


def statesmen_of(rome: Rome, family: str) -> list[Senator]:
    """Those in play who have a family's number."""
    return [
        s for s in rome.senators.values() if s.id in STATESMEN and STATESMEN[s.id].family == family
    ]


def next_in_curia(rome: Rome) -> str | None:
    """R2.11, R6.120: the topmost family that could be a separate senator."""
    return next((family for family in rome.curia if not statesmen_of(rome, family)), None)


def family_arrives(play: Play, family: str) -> None:
    """R4.7"""
    if heads := statesmen_of(play.rome, family):
        heads[0].on_family = True
        play.log("family-joins-statesman", "R4.7", card=family, senator=heads[0].id)
    else:
        enter(play.rome, family, None)
        play.log("family-arrives", "R4.7", senator=family)


def name_leader(play: Play, faction: str, senator: str, rule: str) -> None:
    play.rome.factions[faction].leader = senator
    play.log("leader-named", rule, faction=faction, senator=senator)


def take_office(play: Play, senator: Senator, office: Office, rule: str) -> None:
    """R6.5"""
    senator.office = office
    play.log("office", rule, senator=senator.id, office=office)
    play.influence(senator, OFFICES[office].influence_gained, rule)


def forfeit_concessions(play: Play, senator: Senator, rule: str) -> None:
    for concession in list(senator.concessions):
        return_concession(play, senator, concession, rule)


def return_concession(play: Play, senator: Senator, concession: str, rule: str) -> None:
    _strip(senator, concession)
    play.rome.concessions = sorted([*play.rome.concessions, concession])
    play.log("concession-returned", rule, concession=concession, senator=senator.id)


def grant_concession(play: Play, senator: Senator, concession: str, rule: str) -> None:
    if concession in play.rome.concessions:
        play.rome.concessions.remove(concession)
    senator.concessions.append(concession)
    play.log("concession-granted", rule, concession=concession, senator=senator.id)


def destroy_concession(play: Play, concession: str, rule: str) -> None:
    """R4.24"""
    rome = play.rome
    owner = next((s for s in rome.senators.values() if concession in s.concessions), None)
    if owner:
        _strip(owner, concession)
    elif concession in rome.concessions:
        rome.concessions.remove(concession)
    else:
        return
    rome.destroyed = sorted([*rome.destroyed, concession])
    play.log("concession-destroyed", rule, concession=concession, senator=owner and owner.id)


def profit(play: Play, senator: Senator, concession: str, talents: int) -> int:
    """R3.5, R13.22: a concession pays, and shows corruption. Returns what he got."""
    talents *= 2 if board.able_to(senator, "double_income") else 1
    play.earn(senator, talents)
    if talents and concession not in senator.tainted:
        senator.tainted.append(concession)
    return talents


def _strip(senator: Senator, concession: str) -> None:
    senator.concessions.remove(concession)
    if concession in senator.tainted:
        senator.tainted.remove(concession)
