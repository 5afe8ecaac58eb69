"""R12.1 to R12.5: a statesman flees from his trial. An exile is not among `Rome.senators`."""

from rostra.engine.errors import Refusal
from rostra.engine.text import _
from rostra.games.republic import board, deaths, provinces, senators
from rostra.games.republic.advanced import pontifex
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Prosecute
from rostra.games.republic.senate import prosecutions, tally, verdict
from rostra.games.republic.senate.bereavement import mourn
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import STATESMEN


def objection(rome: Rome, measure: Measure, faction: str) -> Refusal | None:
    """R12.1: why a faction's ballot cannot ask for flight."""
    charge = measure.parts[0]
    if not rome.settings.exile:
        return Refusal(_("This match is played without exile."), "R12.1")
    ours = tally.accused_faction(rome, measure) == faction
    if ours and isinstance(charge, Prosecute) and charge.major and charge.accused in STATESMEN:
        return None
    return Refusal(_("Only your own statesman can flee, and only from a major charge."), "R12.1")


def may_flee(rome: Rome, measure: Measure, faction: str) -> bool:
    return rome.settings.exile and not objection(rome, measure, faction)


def flee(play: Play, measure: Measure) -> None:
    """R12.2"""
    rome, charge, special = play.rome, measure.parts[0], measure.means == "special"
    assert isinstance(charge, Prosecute)
    accused, faction = rome.senators[charge.accused], board.faction_of(rome, charge.accused)
    influence, was_consul = accused.influence, accused.prior_consul
    verdict.clear_floor(play, measure, "fled", "R12.2", passed=True)
    play.log("exiled", "R12.1", senator=accused.id, faction=faction)
    _strip(play, accused)
    _banish(play, accused, heir=not special)
    if not board.members(rome, faction):
        play.then(deaths.ask_bereft(faction))
    if special:
        prosecutions.implicate(play, faction, measure.victim_popularity)
    prosecutions.reward_counsel(play, measure, influence - accused.influence, was_consul=was_consul)


def _strip(play: Play, senator: Senator) -> None:
    """R12.3"""
    rome = play.rome
    if senator.office:
        play.log("office-lost", "R12.3", senator=senator.id, office=senator.office)
    senator.office = None
    pontifex.defrock(play, senator)
    senators.forfeit_concessions(play, senator, "R12.3")
    provinces.vacate_all(rome, senator)
    if senator.popularity > 0:  # A cut, which Pompey's ability does not double.
        play.log("popularity", "R12.3", senator=senator.id, change=-senator.popularity, now=0)
        senator.popularity = 0
    play.influence(senator, min(0, STATESMEN[senator.id].influence - senator.influence), "R12.3")
    senator.prior_consul = senator.major = senator.corrupt = senator.impious = False
    senator.tainted = []
    rome.qualified = [name for name in rome.qualified if name != senator.id]
    rome.discards += ["open_bodyguard"] * senator.bodyguard
    senator.bodyguard = False
    deaths.end_reign(play, senator)


def _banish(play: Play, senator: Senator, *, heir: bool) -> None:
    """R12.4"""
    rome = play.rome
    rome.exiles[senator.id] = rome.senators.pop(senator.id)
    mourn(board.sitting(rome), senator)
    deaths.pass_on_cards(play, senator, heir=heir)
    senator.place, senator.faction, senator.on_family = "exile", None, False
