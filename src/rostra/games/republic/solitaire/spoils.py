"""R11.33 to R11.41: the items of the spoils, who may have each, and what a neutral wants."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from rostra.games.republic import board, senators
from rostra.games.republic.play import Play
from rostra.games.republic.senate import concessions, governors, land_bills, magistrates
from rostra.games.republic.solitaire.guidelines import (
    Spoil,
    for_a_concession,
    for_a_province,
    foremost,
)
from rostra.games.republic.solitaire.seats import is_neutral, session, solo
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONCESSIONS, CONSULS, LAND_BILLS, PROVINCES

OFFICES: Final[tuple[Spoil, ...]] = ("rome_consul", "field_consul", "censor")
SPONSOR, COSPONSOR = "sponsor", "cosponsor"

_PREFERRED: Final[dict[Spoil, Callable[[Senator], Any]]] = {
    **dict.fromkeys(OFFICES, lambda senator: -senator.influence),  # R11.35
    "governor": for_a_province,
    "concession": for_a_concession,
    "land_bill": lambda senator: -senator.popularity,  # R11.41
}


def kind_of(item: str) -> Spoil:
    if item in PROVINCES:
        return "governor"
    if item in CONCESSIONS:
        return "concession"
    return next((office for office in OFFICES if office == item), "land_bill")


def items(rome: Rome) -> list[str]:
    """R11.33: what is left."""
    sitting, filled = session(rome), board.sitting(rome).used
    left: list[str] = [office for office in OFFICES if office not in filled]
    on_offer = concessions.on_offer(rome)
    left += [*board.vacant(rome), *(name for name in CONCESSIONS if name in on_offer)]
    if sitting.bill in ("optional", "mandatory"):
        left.append(COSPONSOR if sitting.sponsor else SPONSOR)
    return left


def unfilled(rome: Rome) -> list[str]:
    """R11.42: the items that keep the spoils open."""
    needed = {*OFFICES, *(board.vacant(rome) if governors.candidates(rome) else ())}
    needed |= {SPONSOR, COSPONSOR} if session(rome).bill == "mandatory" else set()
    return [item for item in items(rome) if item in needed]


def eligible(rome: Rome, item: str, picker: str | None = None) -> list[Senator]:
    """R11.35: in order of ID. With no picker it includes the unaligned, for a province."""
    sitting, kind = session(rome), kind_of(item)
    if item in CONSULS:
        return _consular(rome, item)
    if kind == "censor":
        standing = magistrates.candidates(rome, "censor")
        return [senator for senator in board.present(rome) if senator.id in standing]
    if kind == "governor":
        reluctant = governors.reluctant(rome)
        own = None if is_neutral(rome, picker) else picker
        return [
            senator
            for senator in sorted(governors.candidates(rome), key=board.by_id)
            if senator.faction or not picker
            if senator.id not in reluctant or (own and senator.faction == own)
        ]
    if kind == "concession":
        return board.present(rome)
    ours = [senator for senator in board.present(rome, picker) if senator.id != sitting.sponsor]
    if item == SPONSOR and sitting.bill == "mandatory":
        return [senator for senator in ours if senator.id == sitting.magistrate]
    return ours


def _consular(rome: Rome, office: str) -> list[Senator]:
    """R11.32, R11.36. Nobody takes two offices in one Senate."""
    sitting, coalition = session(rome), solo(rome).coalition
    new_censor = "censor" in board.sitting(rome).used
    free = [s for s in magistrates.unburdened(rome) if not (s.office and new_censor)]
    fresh = [senator for senator in free if senator.id not in sitting.outgoing]
    standing = free if "tradition_erodes" in rome.laws or not fresh else fresh  # R6.51
    if sitting.crisis:
        blocs = [[s for s in standing if s.faction == faction] for faction in rome.factions]
        soldiers = [s for bloc in blocs for s in foremost(bloc, _soldiering)]
        standing = [senator for senator in standing if senator in soldiers]
    if office == "field_consul":
        return standing
    ruling = [senator for senator in standing if senator.faction in coalition]
    popular = foremost(ruling, lambda senator: min(senator.popularity, rome.unrest))
    return [s for s in standing if s in popular or s.faction not in coalition]


def _soldiering(senator: Senator) -> tuple[int, int]:
    return senator.military, -senator.influence


def own(rome: Rome, item: str, faction: str) -> list[Senator]:
    return [senator for senator in eligible(rome, item, faction) if senator.faction == faction]


def preferred(item: str, among: Sequence[Senator]) -> list[str]:
    """Those whom a neutral likes best for it."""
    return board.ids(foremost(among, _PREFERRED[kind_of(item)]))


def _worth(rome: Rome, item: str) -> float:
    """R11.38, R11.39"""
    if item in rome.provinces:
        up = board.side(rome.provinces[item])
        return 3.5 * up.spoils_dice + up.spoils_add
    return CONCESSIONS[item].income if item in CONCESSIONS else 0


def ranked(rome: Rome, wanted: Sequence[Spoil]) -> list[str]:
    """R11.34: the best item that is left of each kind on a list."""
    left = items(rome)
    kinds = ([item for item in left if kind_of(item) == kind] for kind in wanted)
    return [max(alike, key=lambda item: _worth(rome, item)) for alike in kinds if alike]


def wish(rome: Rome, faction: str, wanted: Sequence[Spoil]) -> str | None:
    """R11.34, R11.40: what a faction with that list picks."""
    duty: tuple[Spoil, ...] = ("land_bill",) if session(rome).bill == "mandatory" else ()
    return next((item for item in ranked(rome, (*wanted, *duty)) if own(rome, item, faction)), None)


def award(play: Play, item: str, senator: Senator) -> None:
    rome = play.rome
    match kind_of(item):
        case "rome_consul" | "field_consul" as office:
            board.sitting(rome).used.append(office)
            senators.take_office(play, senator, office, "R11.33")
            if office == "rome_consul" and session(rome).bill == "unjudged":
                judge_land_bill(play, senator)
        case "censor":
            magistrates.install(play, "censor", senator.id)
        case "governor":
            governors.appoint(play, item, senator.id)
        case "concession":
            senators.grant_concession(play, senator, item, "R11.33")
        case "land_bill" if item == SPONSOR:
            session(rome).sponsor = senator.id
        case "land_bill":
            _pass_land_bill(play, senator)


def drop(play: Play, item: str) -> None:
    """R11.42: nobody can take it."""
    if item == "censor":
        magistrates.install(play, "censor", None)
    elif item in CONSULS:
        board.sitting(play.rome).used.append(item)
    elif kind_of(item) == "land_bill":
        sink_land_bill(play, "R11.42")


def land_bill(rome: Rome) -> int:
    """R11.40: the highest type available, or 0."""
    return max(land_bills.proposable(rome), default=0)


def judge_land_bill(play: Play, magistrate: Senator) -> None:
    """R11.40: he has just become Dictator, or Rome Consul with no Dictator."""
    rome, sitting = play.rome, session(play.rome)
    sitting.bill = "optional" if land_bill(rome) else "over"
    if land_bill(rome) and magistrate.popularity < rome.unrest:
        sitting.bill, sitting.magistrate = "mandatory", magistrate.id
        play.log("land-bill-due", "R11.40", senator=magistrate.id, bill=land_bill(rome))
        if magistrate.faction not in solo(rome).coalition:
            sitting.sponsor = magistrate.id


def sink_land_bill(play: Play, rule: str) -> None:
    sitting = session(play.rome)
    sitting.bill, sitting.sponsor = "over", None
    play.log("land-bill-failed", rule)


def _pass_land_bill(play: Play, cosponsor: Senator) -> None:
    """R6.88"""
    rome, sitting, facts = play.rome, session(play.rome), LAND_BILLS[land_bill(play.rome)]
    sponsor, sitting.sponsor, sitting.bill = sitting.sponsor, None, "over"
    rome.land_bills = sorted([*rome.land_bills, facts.type])
    play.log("land-bill", "R11.40", bill=facts.type, senator=sponsor, cosponsor=cosponsor.id)
    play.unrest(facts.unrest, "R6.88")
    if sponsor in rome.senators:
        play.popularity(rome.senators[sponsor], facts.sponsor, "R6.88")
    play.popularity(cosponsor, facts.cosponsor, "R6.88")
