"""R13.61 to R13.76: laws and bequests."""

import pytest

from rostra.games.republic.actions import (
    AttractKnight,
    ChooseSenator,
    Decide,
    MarchOn,
    PlayLaw,
    Rebel,
    Recruit,
    TakeSpoils,
)
from rostra.games.republic.proposals import (
    Deploy,
    NominateConsuls,
    NominateGovernor,
    Prosecute,
    RaiseForces,
)
from rostra.games.republic.tables import LAWS
from tests.republic.stage import Stage

NEEDS = {
    "acilian": lambda stage: stage.with_(laws=["calpurnian"]),
    "tradition_erodes": lambda stage: stage.war("gallic_1").war("illyrian_1"),
    "gabinian": lambda stage: stage.war("pirates_2", "inactive"),
    "julian": lambda stage: stage.war("social"),
    "plautian_papirian": lambda stage: stage.war("social"),
}


def enact(stage, law, step="business"):
    return stage.deal("eagle", law).senate(step).act("eagle", PlayLaw(law))


@pytest.mark.rule("R4.6", "R13.62", "R13.64", "R13.66", "R13.69", "R13.70")
@pytest.mark.parametrize("law", LAWS)
def test_every_law_is_played_in_the_senate_once_its_condition_holds(law):
    stage = Stage().deal("eagle", law).war("gallic_1").roll("julian", 1, 1, 1)
    assert stage.initiative().refusal("eagle", PlayLaw(law))
    assert bool(stage.senate().refusal("eagle", PlayLaw(law))) == (law in NEEDS)
    NEEDS.get(law, lambda stage: stage)(stage).deck().senate().act("eagle", PlayLaw(law))
    assert (stage.rome.laws[-1], stage.hand("eagle")) == (law, [])


def robber(*laws):
    stage = Stage().with_(laws=list(laws)).set("fabius", office="censor")
    stage.set("manlius", corrupt=True, returned=True, talents=1).set("furius", corrupt=True)
    return stage.deal("anchor", talents=2).roll("fine", 5)


def to_the_fine(stage):
    stage.set("fabius", office=None, prior_consul=True)
    return stage.senate("censor").finish(("fine", "prosecute", "business"))


@pytest.mark.rule("R13.61")
def test_the_censor_fines_a_governor_who_has_just_come_home_corrupt():
    stage = to_the_fine(robber("calpurnian"))
    assert stage.waiting == ["laurel"] and stage.refusal("laurel", ChooseSenator("furius"))
    stage.answer(ChooseSenator("manlius"))
    assert stage.of("manlius", "talents", "influence", "popularity", "corrupt") == (0, 2, -2, True)
    assert (stage.purse("anchor"), stage.asked) == (0, "prosecute")


@pytest.mark.rule("R13.62")
def test_the_acilian_law_gives_the_fine_to_the_most_knights():
    stage = to_the_fine(robber("calpurnian", "acilian").set("aurelius", knights=1))
    assert (stage.asked, stage.waiting) == ("fine", ["eagle"])


@pytest.mark.rule("R13.63")
def test_the_servilian_law_wins_knights_or_repeals_the_acilian():
    stage = enact(Stage(), "servilian").finish().roll("knight", 5).initiative("eagle")
    assert stage.answer(AttractKnight("furius"))["furius"].knights == 1
    stage = Stage().with_(laws=["calpurnian", "acilian"]).deal("eagle", "servilian").senate()
    rome = stage.act("eagle", PlayLaw("servilian", repeal=True)).rome
    assert (rome.laws, rome.factions["eagle"].knight_bonus) == (["calpurnian"], 0)


@pytest.mark.rule("R13.64")
def test_under_tradition_erodes_the_consuls_stand_again():
    stage = enact(Stage().war("punic_1"), "tradition_erodes", "consuls")
    assert not stage.refusal("laurel", NominateConsuls("cornelius", "julius"))


@pytest.mark.rule("R13.66", "R7.1", "R5.5", "R13.45")
def test_under_the_gabinian_law_commanders_buy_units_at_the_plain_price():
    stage = Stage().with_(laws=["gabinian"], no_recruitment=True, events={"manpower_shortage": 2})
    stage.war("gallic_1").force("gallic_1", "furius", 1).set("furius", talents=15)
    stage.set("fabius", concessions=["armaments"]).deal("eagle", talents=20)
    stage.battle(16).phases("combat")
    assert stage.refusal("eagle", Recruit(3, 0, 10)) == "R13.66"
    stage.answer(Recruit(3, 0, 18))
    assert (stage["furius"].talents, stage.purse("eagle"), stage["fabius"].talents) == (3, 2, 6)
    assert stage.seen("battle")[0]["total"] == 16 + 4 + 3 - 10


@pytest.mark.rule("R13.67", "R8.8")
def test_under_the_manilian_law_a_victor_marches_to_another_war():
    stage = Stage().with_(laws=["manilian"]).war("germania", "inactive").war("parthian")
    stage.set("fabius", office="dictator").victor("fabius", 9, 1, master="furius").phases(
        "revolution"
    )
    assert stage.refusal("laurel", MarchOn("fabius", "parthian"))
    stage.answer(MarchOn("fabius", "germania"))
    assert (stage.statuses["germania"], stage["fabius"].office) == ("active", "proconsul")
    assert stage["furius"].place == "rome"
    assert stage.battle(12).phases("combat").results == ["victory"]


def by_legate():
    stage = Stage().with_(laws=["vatinian"]).province("sicilia", developed=True).senate("governors")
    return stage.answer(NominateGovernor("sicilia", "furius")).vote("for").answer(Decide(True))


@pytest.mark.rule("R13.68")
def test_under_the_vatinian_law_a_legate_robs_and_his_master_answers_for_it_that_year():
    stage = by_legate().finish().roll("spoils sicilia", 1).roll("income sicilia", 1)
    stage.phases("revenue").answer(TakeSpoils(("sicilia",))).finish()
    assert (stage.of("furius", "place", "talents"), stage.rome.provinces["sicilia"].term) == (
        ("rome", 6),
        2,
    )
    stage.set("fabius", office="censor").senate("prosecutions")
    assert not stage.refusal("laurel", Prosecute("furius", "sicilia", ("valerius",)))
    assert stage.finish().of("furius", "tainted", "corrupt") == ([], False)


@pytest.mark.rule("R13.68")
def test_an_absent_governor_loses_only_the_province_that_revolts():
    stage = by_legate().finish().with_(events={"pretender": 2}).draw("syrian")
    assert (stage.dead, stage.statuses["sicilia"]) == ([], "active")


@pytest.mark.rule("R13.69")
def test_the_julian_law_ends_the_shortage_at_its_factions_cost():
    stage = (
        Stage().war("social").with_(unrest=4, no_recruitment=True, events={"manpower_shortage": 2})
    )
    enact(stage.roll("julian", 1, 6, 2), "julian").answer(RaiseForces(1)).vote("for")
    assert (stage.rome.unrest, stage.rome.treasury) == (1, 90)
    assert [stage[name].influence for name in ("fulvius", "furius", "aurelius")] == [3, 0, 1]


@pytest.mark.rule("R13.70")
def test_the_plautian_papirian_law_halves_the_social_war_but_not_its_glory():
    stage = enact(Stage().war("social").with_(unrest=4), "plautian_papirian").finish()
    assert (stage.rome.unrest, stage["furius"].popularity) == (2, -1)
    stage.force("social", "fabius", 7).battle(12).phases("combat")
    assert (stage.seen("battle")[0]["total"], stage["fabius"].influence) == (12 + 11 - 5, 10)


def fetching(bequest="pergamene_bequest"):
    stage = Stage().with_(bequests={bequest: "waiting"}).reserve(4, 3).senate()
    for wrong in (("cornelius", 3), ("julius", 4)):
        assert stage.refusal("laurel", Deploy(wrong[0], bequest, legions=wrong[1], fleets=3))
    stage.answer(Deploy("julius", bequest, legions=3, fleets=3)).vote("for").finish()
    return stage.phases("combat", "revolution")


@pytest.mark.rule("R13.75", "R3.17", "R4.1")
@pytest.mark.parametrize(
    ("bequest", "talents", "province"),
    [("pergamene_bequest", 50, "asia"), ("bithynian_bequest", 35, "bithynia")],
)
def test_the_field_consul_fetches_a_bequest(bequest, talents, province):
    stage = fetching(bequest).finish()
    assert stage.of("julius", "place", "office") == ("war", "field_consul")
    rome = stage.phases("revenue").finish().rome
    assert (rome.treasury, stage["julius"].place, rome.provinces) == (186 + talents, "rome", {})
    assert (list(stage.forum().rome.provinces), rome.discards) == ([province], [bequest])


@pytest.mark.rule("R13.75", "R8.8")
def test_a_consul_in_revolt_keeps_the_bequest_and_a_dead_one_leaves_it_waiting():
    stage = fetching().roll("loyalty", 1, 1, 1).answer(Rebel("julius")).finish()
    assert stage.phases("revenue").finish()["julius"].talents == 50
    rome = fetching().finish().chits("julius").phases("mortality").rome
    assert (rome.bequests, rome.forces) == ({"pergamene_bequest": "waiting"}, [])


@pytest.mark.rule("R13.75")
def test_the_bithynian_bequest_goes_whenever_bithynia_exists():
    assert Stage().province("bithynia").draw("bithynian_bequest").rome.bequests == {}
    stage = fetching("bithynian_bequest").finish().war("mithridatic_3").deck()
    rome = stage.force("mithridatic_3", "fabius", 15, 6).battle(12).phases("combat").rome
    assert (rome.bequests, stage["julius"].place) == ({}, "rome")


@pytest.mark.rule("R13.76")
def test_ptolemy_apions_province_comes_with_the_next_senate():
    stage = Stage().draw("ptolemy_apion_bequest")
    assert not stage.rome.provinces
    rome = stage.phases("senate").rome
    assert (list(rome.provinces), rome.discards) == (["creta_cyrenaica"], ["ptolemy_apion_bequest"])
