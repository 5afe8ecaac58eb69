"""Provinces coming into being, losing their governors and revolting."""

from rostra.games.republic import armies
from rostra.games.republic.play import Play
from rostra.games.republic.state import Province, Rome, Senator, War
from rostra.games.republic.tables import OTHER_CARDS


def create(play: Play, province: str, rule: str, *, developed: bool = False) -> None:
    """R13.33"""
    rome = play.rome
    if province in rome.provinces:
        return
    rome.provinces[province] = Province(id=province, developed=developed)
    play.log("province-created", rule, province=province, developed=developed)
    if province == OTHER_CARDS["bithynian_bequest"].creates:
        discard_bequest(play, "bithynian_bequest")


def discard_bequest(play: Play, bequest: str) -> None:
    """R13.75"""
    rome = play.rome
    if rome.bequests.pop(bequest, None):
        rome.discards.append(bequest)
        for force in [force for force in rome.forces if force.war == bequest]:
            armies.come_home(play, force, "R13.75")
        for senator in rome.senators.values():
            if senator.fetching == bequest:
                senator.fetching = None


def settle_bequest(play: Play, bequest: str, rule: str) -> None:
    """Its province is created and the card goes."""
    discard_bequest(play, bequest)
    create(play, OTHER_CARDS[bequest].creates or "", rule)


def vacate(province: Province) -> None:
    province.governor, province.term, province.legate = None, 0, False


def vacate_all(rome: Rome, senator: Senator) -> None:
    for province in rome.provinces.values():
        if province.governor == senator.id:
            vacate(province)


def relieve(play: Play, province: Province, rule: str) -> None:
    """R3.24, R6.78: the governor comes home."""
    governor = play.rome.senators[province.governor or ""]
    if not province.legate:
        governor.place, governor.returned = "rome", True
    vacate(province)
    play.log("governor-home", rule, senator=governor.id, province=province.id)


def rise(play: Play, province: Province, rule: str) -> None:
    """R4.36"""
    vacate(province)
    play.rome.wars[province.id] = War(province.id, "active", revolt=True)
    play.log("province-revolts", rule, province=province.id)
