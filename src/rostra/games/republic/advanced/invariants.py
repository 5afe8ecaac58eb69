"""What must hold of the advanced rules in every position."""

from rostra.games.republic import board
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.state import Province, Rome
from rostra.games.republic.tables import CIVIL_WAR


def check(rome: Rome) -> None:
    settings = rome.settings
    clergy = [s for s in rome.senators.values() if s.priest or s.office == "pontifex_maximus"]
    assert settings.pontifex_maximus or not clergy, "a priesthood without its rule"
    assert not any(senator.rebel for senator in clergy), "a rebel priest"
    assert settings.legionary_disbandment or not rome.settled.legions, "stray settled veterans"
    assert all(rome.veterans.get(n) for n in rome.settled.legions), "settlers with no general"
    if senate := rome.senate:
        assert settings.passing_laws or not senate.laws, "a law awaits a vote that it does not need"
        assert settings.advocates or not (senate.floor and senate.floor.advocate), (
            "a stray advocate"
        )
    for province in rome.provinces.values():
        _check_province(rome, province)
    _check_revolt(rome)


def _check_province(rome: Rome, province: Province) -> None:
    up, name = board.side(province), province.id
    assert 0 <= province.armies <= up.max_armies, f"{name}'s armies"
    assert 0 <= province.navy <= up.max_fleets, f"{name}'s fleets"
    armed = province.armies or province.navy or province.ally
    assert rome.settings.provincial_wars or not armed, f"{name} has troops without their rule"
    if province.ally:
        assert not (province.governor or province.legions), f"{name} is allied, and Rome holds it"
        assert province.ally not in rome.discards, f"{name} is allied with a war that is over"
    if province.blockaded or province.committed:
        assert province in rebel_lands.provinces(rome), f"{name} has a rebel province's marks"


def _check_revolt(rome: Rome) -> None:
    held = rebel_lands.provinces(rome)
    assert not any(province.legate for province in held), "a rebel governs by legate"
    secondary = [province.id for province in rebel_lands.secondary(rome)]
    for force in rome.forces:
        assert not force.province or (force.war == CIVIL_WAR and force.province in secondary), (
            "a force attacks a province that is no rebel's"
        )
    if revolt := rome.revolt:
        assert revolt.armies >= 0, "a negative number of armies"
        if not revolt.marching:
            assert rebel_lands.stronghold(rome), "a rebel stays in no province"
            assert not (revolt.legions or revolt.armies), "an army in Italy without its rebel"
        assert not revolt.crossing or rome.provinces[revolt.crossing.province] in held, (
            "troops sail from a loyal province"
        )
