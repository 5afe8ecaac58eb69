"""R4.40, R13.80 to R13.98: every random event is rolled to both its levels, and does its work.

Each has a function here, by its id, that is given a stage on which to roll it.
"""

import pytest

from rostra.games.republic import strength
from rostra.games.republic.actions import ChooseCard, LoseFleets, TakeSpoils
from rostra.games.republic.forum import leader_dies
from rostra.games.republic.proposals import RaiseForces, RejectRhodes
from rostra.games.republic.tables import EVENTS
from tests.republic.stage import Stage


def allied_enthusiasm(stage, roll, level):
    assert roll().phases("revenue").finish().rome.treasury == (250, 275)[level - 1]


def _gallic_battle(stage, *dice):
    stage.war("gallic_1").deck().force("gallic_1", "fabius", 18).roll("battle", *dice)
    return stage.misses(4).phases("combat").seen("battle")[-1]["total"] - sum(dice) - 12


def ally_deserts(stage, roll, level):
    assert _gallic_battle(roll(), 1, 4, 5) == (-1, -9)[level - 1]


def enemy_ally_deserts(stage, roll, level):
    assert _gallic_battle(roll(), 5, 6, 6) == (5, 10)[level - 1]


def barbarian_raids(stage, roll, level):
    stage.province("illyricum", "fabius", developed=True).province(
        "sicilia", "furius", developed=True
    )
    stage.roll("raid illyricum", 2, 6).misses(1, "fabius")
    roll().roll("income sicilia", 1).roll("income illyricum", 1).phases("revenue").finish()
    assert (stage["fabius"].captor, stage.rome.treasury) == ((None, 204), ("raiders", 203))[
        level - 1
    ]
    assert stage.rome.provinces["illyricum"].developed == (level == 1)


def drought(stage, roll, level):
    assert roll().total("speech", 15, 3).phases("population").rome.unrest == level


def enemy_leader_dies(stage, roll, level):
    stage.war("punic_1").war("punic_2").leader("hamilcar").leader("philip", "curia")
    roll().start("forum", leader_dies.enemy_leader_dies()).deadline()
    assert (list(stage.rome.leaders), stage.rome.treasury) == (["philip"], (100, 117)[level - 1])
    assert ("punic_1" in stage.statuses) == (level == 1)


def epidemic(stage, roll, level):
    stage.province("sicilia", "furius").province("asia", "manlius").add("junius")
    stage.misses(2, "fabius", "furius", "junius", "manlius")
    assert roll().dead == (["fabius", "junius"], ["furius"])[level - 1]


def evil_omens(stage, roll, level):
    assert roll().rome.treasury == (80, 100)[level - 1]
    assert _gallic_battle(stage, 4, 4, 4) == -level


def internal_disorder(stage, roll, level):
    stage.province("sicilia", "fabius", garrison=2).roll("order sicilia", 3)
    rome = roll().phases("revenue").finish().rome
    assert (stage.dead, len(rome.pool.legions)) == (([], 23), (["fabius"], 25))[level - 1]
    assert rome.treasury == (196, 180)[level - 1]


def manpower_shortage(stage, roll, level):
    assert roll().senate().answer(RaiseForces(1)).vote("for").rome.treasury == 90 - 10 * level


def mob_violence(stage, roll, level):
    stage.with_(unrest=2).set("fabius", popularity=2).roll("mob", 1).chits(
        "fabius", "furius", "manlius"
    )
    assert roll().dead == (["furius"], ["fabius", "furius", "manlius"])[level - 1]


def natural_disaster(stage, roll, level):
    stage.set("fabius", concessions=["mining", "harbor_fees"]).roll("disaster", 3)
    assert (roll().rome.treasury, stage.rome.destroyed) == ((50, 100)[level - 1], ["harbor_fees"])


def new_alliance(stage, roll, level):
    stage.war("gallic_1").war("britannia", "inactive").force("gallic_1", "fabius", 9)
    rome = roll().senate().finish().rome
    assert (rome.treasury, list(rome.provinces)) == ((110, []), (120, ["gallia_cisalpina"]))[
        level - 1
    ]
    assert (list(rome.wars), stage.of("fabius", "place", "influence")) == (
        ["britannia"],
        ("rome", 5),
    )


def pretender(stage, roll, level):
    stage.province("sicilia", "fabius", garrison=4).battle(12)
    assert "pretender" in roll().draw("britannia").rome.events
    rome = stage.draw("syrian").rome
    assert ("sicilia" in rome.wars, stage.dead) == ((False, []), (True, ["fabius"]))[level - 1]
    assert not (rome.events or rome.veterans)


def refuge(stage, roll, level):
    stage.war("syrian").leader("antiochus").war("germania", "inactive")
    roll().force("syrian", "fabius", 20, 2).battle(10).phases("combat").draw("britannia")
    might = {
        war: strength.land_strength(stage.rome, war) for war in strength.active_wars(stage.rome)
    }
    assert (might, stage.rome.events) == (({"britannia": 9}, {"germania": 11})[level - 1], {})
    (war,) = might
    stage.force(war, "julius", 0, 2, 5).battle(15).phases("combat")
    assert (stage.rome.leaders, stage.rome.discards[-1]) == ({}, "antiochus")


def rhodian_alliance(stage, roll, level):
    stage.war("parthian").war("illyrian_2").war("social").reserve(fleets=2)
    stage.rome.rhodian_fleets = 8 * (level - 1)
    stage.reserve(fleets=8 * (level - 1))
    assert roll().rome.reserve.fleets == 2 + (8, 12)[level - 1]
    assert stage.force("social", "fabius", 12).battle(12).phases("combat").rome.events
    rome = stage.force("illyrian_2", "julius", 8, 2).battle(12).phases("combat").finish().rome
    assert (rome.events, rome.pool.fleets) == ({}, 25 - 4)


def storm_at_sea(stage, roll, level):
    stage.war("punic_1").force("punic_1", "fabius", 1, 4).force("punic_1", "julius", 1, 4)
    stage.reserve(fleets=2).roll("storm", 2, 3)
    assert roll().refusal("laurel", LoseFleets({"fabius": 4})) == "R13.96"
    assert [units.fleets for units in (stage.deadline().rome.reserve, *stage.rome.forces)] == [
        0,
        3,
        2,
    ]


def trial_of_verres(stage, roll, level):
    stage.province("asia", "fabius", developed=True).roll("spoils asia", 1).roll(
        "income asia", 1, 1
    )
    roll().phases("revenue").answer(TakeSpoils(("asia",))).finish()
    assert (stage["fabius"].talents, stage.rome.treasury) == ((5, 208), (3, 210))[level - 1]


@pytest.mark.rule("R4.40", "R13.80", "R13.81", "R13.82", "R13.83", "R13.84", "R13.85", "R13.86")
@pytest.mark.rule("R13.87", "R13.88", "R13.89", "R13.90", "R13.91", "R13.92", "R13.93", "R13.94")
@pytest.mark.rule("R13.95", "R13.96", "R13.98")
@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("event", EVENTS)
def test_every_event_at_both_levels(event, level):
    stage = Stage().with_(events={event: 1} if level == 2 else {})
    globals()[event](stage, lambda: stage.event(event), level)
    assert stage.seen("event")[0] == {"event": event, "level": level}


@pytest.mark.rule("R13.80")
@pytest.mark.parametrize(("event", "level"), [("drought", 3), ("refuge", 2)])
def test_only_some_events_rise_beyond_their_dark_side(event, level):
    assert Stage().with_(events={event: 2}).event(event).rome.events == {event: level}


@pytest.mark.rule("R13.85", "R7.25")
def test_the_hrao_breaks_a_tie_between_wars_that_sue_for_peace():
    stage = Stage().war("numantine").war("sertorian").leader("viriathus")
    stage.captive("furius", "sertorian").with_(events={"enemy_leader_dies": 2})
    assert stage.start("forum", leader_dies.enemy_leader_dies()).asked == "peace"
    assert stage.answer(ChooseCard("sertorian")).asked == "ransom"
    assert (stage.deadline().dead, list(stage.statuses)) == (["furius"], ["numantine"])


@pytest.mark.rule("R13.92")
def test_a_second_alliance_with_only_revolts_to_end_works_as_the_first():
    stage = (
        Stage().province("sicilia").war("sicilia", revolt=True).with_(events={"new_alliance": 2})
    )
    rome = stage.senate().finish().rome
    assert (rome.wars, rome.treasury, list(rome.provinces)) == ({}, 100, ["sicilia"])


@pytest.mark.rule("R13.93")
def test_a_governor_who_fails_to_beat_the_pretender_dies_and_his_garrison_comes_home():
    stage = Stage().province("asia", "fabius", garrison=3).with_(events={"pretender": 1})
    rome = stage.battle(12).misses(1).draw("syrian").rome
    assert (stage.dead, rome.reserve.legions, stage.statuses["asia"]) == (
        ["fabius"],
        [1, 2],
        "active",
    )


@pytest.mark.rule("R13.95")
def test_rhodes_needs_a_war_at_sea_and_can_be_sent_away():
    assert Stage().war("social").event("rhodian_alliance").rome.events == {}
    stage = Stage().war("syrian").reserve(fleets=20).event("rhodian_alliance")
    assert stage.rome.reserve.fleets == 25
    assert stage.senate().answer(RejectRhodes()).vote("for").rome.reserve.fleets == 20
