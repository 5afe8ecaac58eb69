"""R4.27 to R4.39, R13.30 to R13.41: wars and enemy leaders come and go."""

import pytest

from rostra.games.republic import board, strength
from rostra.games.republic.actions import Decide
from rostra.games.republic.proposals import Deploy
from tests.republic.stage import Stage


def conquer(stage, war):
    """Julius wins the land battle and loses nothing."""
    stage.rome.wars[war].naval_victory = True
    stage.force(war, "julius", 0, 10, 17).battle(18 if war != "germania" else 17)
    return stage.phases("combat").finish()


def places(stage):
    return {name: leader.place for name, leader in stage.rome.leaders.items()}


@pytest.mark.rule("R4.27", "R4.29", "R4.30")
def test_a_matching_war_is_imminent_and_wakes_the_inactive_one():
    stage = Stage().war("punic_1", "inactive").leader("hannibal", "curia").draw("punic_3")
    assert stage.statuses == {"punic_1": "active", "punic_3": "imminent"}
    assert places(stage) == {"hannibal": "war"}
    assert set(stage.draw("punic_2").statuses.items()) >= {("punic_3", "imminent")}


@pytest.mark.rule("R4.29")
def test_a_leader_in_the_curia_activates_his_war():
    stage = Stage().leader("philip", "curia").draw("macedonian_2")
    assert (stage.statuses, places(stage)) == ({"macedonian_2": "active"}, {"philip": "war"})


@pytest.mark.rule("R4.30", "R4.28")
def test_a_force_activates_an_imminent_war_but_a_leader_does_not():
    stage = Stage().war("gallic_1", "imminent").reserve(20).draw("vercingetorix").finish()
    assert (stage.statuses, places(stage)) == ({"gallic_1": "imminent"}, {"vercingetorix": "curia"})
    stage.senate().answer(Deploy("julius", "gallic_1", legions=20)).vote("for")
    assert (stage.statuses, places(stage)) == ({"gallic_1": "active"}, {"vercingetorix": "war"})


@pytest.mark.rule("R4.31", "R4.38")
def test_the_example_of_two_punic_wars_and_hannibal():
    stage = Stage().war("punic_1").war("punic_2").war("punic_3", "imminent").leader("hannibal")
    rome = stage.rome

    def both(war):
        return strength.land_strength(rome, war), strength.fleet_strength(rome, war)

    assert [both(war) for war in rome.wars] == [(27, 27), (37, 0), (7, 0)]
    assert conquer(stage, "punic_1").results == ["victory"]
    assert (both("punic_2"), places(stage)) == ((22, 0), {"hannibal": "war"})


@pytest.mark.rule("R4.32", "R7.5")
def test_a_later_war_is_not_fought_while_the_earlier_is_left_alone():
    stage = Stage().war("gallic_1").war("gallic_2").set("julius", office="field_consul")
    stage.force("gallic_2", "julius", 20).phases("combat")
    assert (stage.results, stage["julius"].office) == ([], "proconsul")


@pytest.mark.rule("R4.33")
@pytest.mark.parametrize(
    ("province", "defeated", "spoils"), [("asia", [], 25), ("macedonia", [], 0), ("asia", [4], 0)]
)
def test_a_revolt_yields_no_spoils(province, defeated, spoils):
    beaten = [f"macedonian_{n}" for n in defeated]
    stage = Stage().province(province).with_(defeated=beaten, discards=list(beaten))
    stage.draw("macedonian_1").finish().force("macedonian_1", "julius", 15, 10).battle(17)
    assert stage.phases("combat").rome.treasury == 100 + spoils


@pytest.mark.rule("R4.34", "R7.18", "R7.1")
def test_the_end_of_a_war_kills_its_captives_and_sends_the_other_commanders_home():
    stage = Stage().war("gallic_1").force("gallic_1", "julius", 15).force("gallic_1", "fabius", 2)
    stage.captive("furius", "gallic_1").battle(12).phases("combat").finish()
    assert (stage.fought, stage.dead, stage.rome.reserve.legions) == (
        ["julius"],
        ["furius"],
        [16, 17],
    )
    assert stage.of("fabius", "place", "office") == ("rome", None)


@pytest.mark.rule("R4.35", "R13.92")
def test_a_war_shuffled_back_lies_among_the_top_seven_and_is_not_defeated():
    stage = Stage().war("gallic_1").with_(events={"new_alliance": 1}).senate()
    below = stage.state.deck[6:]
    rome = stage.finish().rome
    assert (stage.state.deck[7:], rome.treasury) == (below, 110)
    assert "gallic_1" in dict(stage.state.deck[:7])
    assert not (rome.wars or rome.defeated or rome.provinces)


@pytest.mark.rule("R4.36")
def test_a_province_in_revolt_is_a_war_until_a_land_victory():
    stage = Stage().province("africa", "fabius").with_(events={"internal_disorder": 1})
    rome = stage.roll("order africa", 4).phases("revenue").finish().rome
    assert (stage.statuses, rome.treasury, board.vacant(rome)) == ({"africa": "active"}, 180, [])
    stage.force("africa", "julius", 4, 6).battle(13, 13).phases("combat").answer(Decide(True))
    assert [battle["total"] for battle in stage.seen("battle")] == [13 + 10 - 5, 13 + 8 - 3]
    assert (rome.treasury, board.vacant(rome)) == (180, ["africa"])


@pytest.mark.rule("R4.37", "R4.39")
@pytest.mark.parametrize(("deck", "place"), [("punic_3", {"hamilcar": "curia"}), ("syrian", {})])
def test_a_leader_without_a_war_waits_while_one_is_in_the_deck(deck, place):
    assert places(Stage().draw("hamilcar", deck)) == place
    stage = Stage().war("punic_2").leader("hamilcar").deck(deck)
    assert places(conquer(stage, "punic_2")) == place


@pytest.mark.rule("R13.30", "R13.41")
def test_the_spanish_wars_and_viriathus_wait_for_the_provinces():
    stage = Stage().war("punic_2").draw("numantine").draw("lusitanian").draw("viriathus").finish()
    conquer(stage, "punic_2")
    assert (set(stage.statuses.values()), places(stage)) == ({"inactive"}, {"viriathus": "curia"})
    stage.phases("revolution")
    assert stage.statuses == {"lusitanian": "active", "numantine": "imminent"}
    assert places(stage) == {"viriathus": "war"}


@pytest.mark.rule("R13.34")
def test_illyricum_needs_both_wars_and_mithridates_fall_develops_bithynia():
    first = conquer(Stage().war("illyrian_2"), "illyrian_2")
    second = conquer(Stage().war("illyrian_1").with_(defeated=["illyrian_2"]), "illyrian_1")
    assert (list(first.rome.provinces), list(second.rome.provinces)) == ([], ["illyricum"])
    stage = conquer(Stage().province("bithynia", "fabius").war("mithridatic_3"), "mithridatic_3")
    sides = {province.id: province.developed for province in stage.rome.provinces.values()}
    assert (sides, stage["fabius"].influence) == ({"bithynia": True, "syria": False}, 5)


@pytest.mark.rule("R13.35")
def test_even_a_defeat_by_the_germans_creates_narbonensis():
    stage = Stage().war("germanic").force("germanic", "fabius", 1).battle(3).phases("combat")
    assert (stage.results, list(stage.rome.provinces)) == (["defeat"], ["gallia_narbonensis"])


@pytest.mark.rule("R13.36")
def test_a_war_destroys_its_grain_only_as_it_becomes_active():
    stage = Stage().set("fabius", concessions=["sicilian_grain", "egyptian_grain"])
    assert stage.draw("slave_1").draw("alexandrine").rome.destroyed == ["egyptian_grain"]
    stage.province("sicilia").phases("revolution")
    assert stage["fabius"].concessions == []


@pytest.mark.rule("R13.38")
def test_the_social_war_wakes_the_inactive_wars_of_any_series():
    stage = Stage().war("gallic_2", "inactive").war("britannia", "inactive")
    stage.war("pirates_2", "imminent").war("sertorian", "inactive", held_back=True).draw("social")
    assert strength.active_wars(stage.rome) == ["gallic_2", "social"]
