"""The steps of the Forum Phase: a clean-up, six initiatives, and putting Rome in order."""

from typing import Final

from rostra.games.republic import board, odds, provinces, senators, wars
from rostra.games.republic.captives import last_chances
from rostra.games.republic.deaths import kill_captives
from rostra.games.republic.ending import end_era
from rostra.games.republic.forum.auction import open_auction
from rostra.games.republic.forum.initiative import take_initiative
from rostra.games.republic.forum.leader_dies import enemy_leader_dies
from rostra.games.republic.play import Play, step
from rostra.games.republic.strength import active_wars, aiding, bad_omens
from rostra.games.republic.tables import CONCESSIONS, EVENTS, LEADERS, RAIDERS, WARS

INITIATIVES: Final = 6
REVIVES_ON: Final = 5


@step
def forum_phase(play: Play) -> None:
    play.then(
        *last_chances(play.rome, RAIDERS),
        clear_forum(),
        deal_initiatives(),
        put_rome_in_order(),
        enemy_leader_dies(),
        close_forum(),
    )


@step
def clear_forum(play: Play) -> None:
    """R4.1"""
    rome = play.rome
    rome.events = {name: n for name, n in rome.events.items() if EVENTS[name].lasts != "turn"}
    for bequest in [name for name, status in rome.bequests.items() if status == "paid"]:
        provinces.settle_bequest(play, bequest, "R13.75")
    kill_captives(play, RAIDERS)


@step
def deal_initiatives(play: Play) -> None:
    """R4.2"""
    order = board.table_order(play.rome)
    play.then(*map(regular_initiative, order))
    play.then(*[open_auction()] * (INITIATIVES - len(order)))


@step
def regular_initiative(play: Play, faction: str) -> None:
    quit_since = play.rome.factions[faction].eliminated
    play.then(open_auction() if quit_since else take_initiative(faction))


@step
def put_rome_in_order(play: Play) -> None:
    rome = play.rome
    rome.initiative = 0
    for senator in rome.senators.values():
        senator.major = senator.major or senator.office is not None  # R4.22
    if not rome.settings.first_edition:  # R12.22
        ravage_tax_farmers(play)
    for concession in list(rome.destroyed):
        if _curia_roll(play, concession):
            rome.destroyed.remove(concession)
            rome.concessions = sorted([*rome.concessions, concession])
    for family in list(rome.curia):
        if _curia_roll(play, family):
            rome.curia.remove(family)
            senators.family_arrives(play, family)
    for leader in sorted(name for name, each in rome.leaders.items() if each.place == "curia"):
        if _curia_roll(play, leader):
            wars.remove_leader(play, leader, "R4.25")


def ravage_tax_farmers(play: Play) -> None:
    """R4.23"""
    rome = play.rome
    for war in WARS.values():
        if "ravages_tax_farmers" in war.special and war.id in active_wars(rome):
            leaders = [
                name for name in aiding(rome, war.id) if LEADERS[name].ravages_with == war.id
            ]
            for ravager in (war.id, *leaders):
                _ravage(play, ravager)


def _ravage(play: Play, ravager: str) -> None:
    die = play.roll("ravage")
    farmer = next(card.id for card in CONCESSIONS.values() if card.ravage_roll == die)
    play.log("ravage", "R4.23", card=ravager, concession=farmer)
    senators.destroy_concession(play, farmer, "R4.23")


def _curia_roll(play: Play, card: str) -> bool:
    """R4.25"""
    modifiers = bad_omens(play.rome)
    leaves = play.roll(f"curia {card}") + odds.added(modifiers) >= REVIVES_ON
    play.log("curia-roll", "R4.25", modifiers=modifiers, card=card, leaves=leaves)
    return leaves


@step
def close_forum(play: Play) -> None:
    """R4.26"""
    if play.rome.era_ends:
        end_era(play)
