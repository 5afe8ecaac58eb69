"""R4.40, R13.80: rolling a random event, and what each does at once."""

from collections.abc import Callable
from typing import Final

from rostra.games.republic import board, senators
from rostra.games.republic.advanced import pontifex
from rostra.games.republic.chits import victims
from rostra.games.republic.deaths import kill, strike
from rostra.games.republic.ending import charge
from rostra.games.republic.forum import fleets
from rostra.games.republic.play import Play, step
from rostra.games.republic.tables import CONCESSIONS, EVENTS, RANDOM_EVENTS


@step
def random_event(play: Play) -> None:
    rome = play.rome
    event = RANDOM_EVENTS[play.roll("event", 3)][rome.era]
    level = board.level(rome, event) + 1
    needless = event == "rhodian_alliance" and not fleets.neediest_wars(rome)
    if needless or (level > 2 and not EVENTS[event].repeats):
        play.log("event-void", "R13.80", event=event)
        return
    rome.events[event] = level
    play.log("event", "R4.40", event=event, level=level)
    if event in AT_ONCE:
        AT_ONCE[event](play, level)


def _epidemic(play: Play, level: int) -> None:
    """R13.86"""
    rome, chits = play.rome, board.event_value(play.rome, "epidemic")
    if level == 1:
        strike(play, chits, board.in_rome(rome), "epidemic", "R13.86")
        return
    abroad = [senator for senator in rome.senators.values() if senator.place != "rome"]
    for senator, _last in victims(play, chits, [*abroad, *rome.exiles.values()], "R13.86")[:1]:
        kill(play, senator, "epidemic", "R13.86")


def _evil_omens(play: Play, level: int) -> None:
    """R13.87"""
    cost = board.event_value(play.rome, "evil_omens")
    charge(play, cost - pontifex.sacrifice(play, cost), "evil_omens", "R13.87")


def _mob_violence(play: Play, level: int) -> None:
    """R13.90"""
    rome, worse = play.rome, level > 1
    chits = rome.unrest + (play.amount("mob") if worse else 0)
    exposed = [s for s in board.in_rome(rome) if s.popularity < rome.unrest + worse]
    strike(play, chits, exposed, "mob", "R13.90")


def _natural_disaster(play: Play, level: int) -> None:
    """R13.91"""
    charge(play, board.event_value(play.rome, "natural_disaster"), "natural_disaster", "R13.91")
    die = play.roll("disaster")
    struck = next(card.id for card in CONCESSIONS.values() if die in card.natural_disaster_roll)
    play.log("ravage", "R13.91", card="natural_disaster", concession=struck)
    senators.destroy_concession(play, struck, "R13.91")


AT_ONCE: Final[dict[str, Callable[[Play, int], None]]] = {
    "epidemic": _epidemic,
    "evil_omens": _evil_omens,
    "mob_violence": _mob_violence,
    "natural_disaster": _natural_disaster,
    "rhodian_alliance": fleets.rhodians_arrive,
    "storm_at_sea": fleets.storm,
}
