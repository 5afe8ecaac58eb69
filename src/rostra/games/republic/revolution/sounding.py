"""R8.11, R8.12, R10.39: a victor pays his legions or fleets, and learns which would follow him."""

from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.events import Modifier
from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board, odds, strength
from rostra.games.republic.actions import Decide, SoundOut
from rostra.games.republic.advanced.moves import SoundFleets
from rostra.games.republic.flow import YesOrNo
from rostra.games.republic.offering import Judged, any_of, offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.tables import FOLLOWS_ON

FLEET: Final = "fleet"
"""Stands for one among the units to be paid, where a legion has its number."""


def doubtful(rome: Rome, force: Force) -> list[int]:
    """R8.11: the legions that must roll."""
    return [legion for legion in force.legions if rome.veterans.get(legion) != force.commander]


def _purses(rome: Rome, commander: str, force: Force) -> tuple[int, int]:
    lent = rome.senators[force.master].talents if force.master else 0
    return rome.senators[commander].talents, lent


def army_offer(rome: Rome, commander: str, force: Force) -> Judged:
    own, lent = _purses(rome, commander, force)

    def objection(action: SoundOut) -> Refusal | None:
        if 0 <= len(action.paid) - action.from_master <= own:
            return None
        return Refusal(_("Each legion paid takes exactly one talent."), "R8.11")

    paid = any_of(doubtful(rome, force), own + lent)
    return offer(SoundOut, objection, commander=commander, paid=paid, from_master=Number(0, lent))


def fleet_offers(rome: Rome, commander: str, force: Force) -> Offers:
    if force.fleets_sounded or not force.fleets:
        return []
    own, lent = _purses(rome, commander, force)

    def objection(action: SoundFleets) -> Refusal | None:
        if 0 <= action.paid - action.from_master <= own:
            return None
        return Refusal(_("Each fleet paid takes exactly one talent."), "R10.39")

    paid, borrowed = Number(0, min(force.fleets, own + lent)), Number(0, lent)
    return [offer(SoundFleets, objection, commander=commander, paid=paid, from_master=borrowed)]


def begin(play: Play, force: Force, action: SoundOut | SoundFleets) -> None:
    """Another faction's Master of Horse is asked before his talents are spent."""
    rome, talents = play.rome, action.from_master
    paid = list(map(str, action.paid)) if isinstance(action, SoundOut) else [FLEET] * action.paid
    lender = board.faction_of(rome, force.master) if force.master and talents else None
    if lender and lender != board.faction_of(rome, action.commander):
        master = force.master or ""
        play.then(Question("master_pays", [lender], senator=master, number=talents, choices=paid))
    elif isinstance(action, SoundOut):
        sound_legions(play, force, list(action.paid), talents)
    else:
        _sound_fleets(play, force, action.paid, talents)


class MasterPays(YesOrNo, kind="master_pays", rule="R8.11"):
    """The choices are the units to be paid. If he refuses, the last of them go unpaid."""

    def apply(self, play: Play, action: Decide) -> None:
        force = next(force for force in self.rome.forces if force.master == self.question.senator)
        units, asked = self.question.choices, self.question.number
        paid, talents = (units, asked) if action.yes else (units[:-asked], 0)
        if FLEET in units:
            _sound_fleets(play, force, len(paid), talents)
        else:
            sound_legions(play, force, list(map(int, paid)), talents)


def _pay(play: Play, force: Force, talents: int, from_master: int) -> None:
    play.spend(play.rome.senators[force.commander or ""], talents - from_master)
    if force.master:
        play.spend(play.rome.senators[force.master], from_master)


def _follows(play: Play, modifiers: tuple[Modifier, ...]) -> bool:
    return play.roll("loyalty") + odds.added(modifiers) >= FOLLOWS_ON[play.rome.era]


def sound_legions(play: Play, force: Force, paid: list[int], from_master: int = 0) -> None:
    rome, force.sounded = play.rome, True
    _pay(play, force, len(paid), from_master)
    for legion in doubtful(rome, force):
        modifiers = (Modifier("talents", int(legion in paid), "R8.11"), *strength.bad_omens(rome))
        follows = _follows(play, modifiers)
        play.log(
            "legion-sounded",
            "R8.12",
            modifiers=modifiers,
            commander=force.commander,
            legion=legion,
            follows=follows,
        )
        if not follows:
            armies.move(force, rome.reserve, [legion])


def _sound_fleets(play: Play, force: Force, paid: int, from_master: int) -> None:
    rome, force.fleets_sounded = play.rome, True
    _pay(play, force, paid, from_master)
    for fleet in range(force.fleets):
        modifiers = (Modifier("talents", int(fleet < paid), "R10.39"), *strength.bad_omens(rome))
        follows = _follows(play, modifiers)
        play.log(
            "fleet-sounded",
            "R10.39",
            modifiers=modifiers,
            commander=force.commander,
            follows=follows,
        )
        if not follows:
            armies.move(force, rome.reserve, fleets=1)
