"""The first edition's Senate."""

import pytest

from rostra.games.republic import armies
from rostra.games.republic.actions import ChooseSenator, MakePriest, Veto, Vote
from rostra.games.republic.advanced.moves import RecallVeterans
from rostra.games.republic.proposals import (
    Nominate,
    NominateGovernor,
    Prosecute,
    RaiseForces,
    RecallPontifex,
)
from tests.republic.first_edition.positions import first, tried
from tests.republic.senate.sitting import carry, endings, put
from tests.republic.stage import Stage

BOTH_EDITIONS = pytest.mark.parametrize("option", [True, False])


@pytest.mark.rule("R12.13")
def test_the_referee_still_knows_who_may_be_prosecuted():
    stage = first().set("fabius", office="censor").set("furius", major=True).senate("prosecutions")
    assert not stage.refusal("laurel", Prosecute("furius", "major", ("valerius",)))
    assert stage.refusal("laurel", Prosecute("fulvius", "major", ("valerius",))) == "R6.63"


@pytest.mark.rule("R12.36")
def test_other_business_is_as_in_the_second_edition():
    def events(stage):
        carry(stage.reserve(2).senate(), RaiseForces(2, 1)).finish()
        return [(event.kind, event.rule, event.values) for event in stage.events]

    assert events(first()) == events(Stage())


@pytest.mark.rule("R12.22")
def test_tax_farmers_are_ravaged_as_the_senate_closes():
    stage = first().war("punic_2").set("fabius", concessions=["tax_farmer_3"]).roll("ravage", 3)
    assert stage.forum("junius").finish().rome.destroyed == []
    assert stage.senate().rome.destroyed == []
    assert stage.finish().rome.destroyed == ["tax_farmer_3"]


@pytest.mark.rule("R12.23")
@BOTH_EDITIONS
def test_the_censor_can_be_neither_dictator_nor_master_of_horse(option):
    stage = Stage(first_edition=option).war("punic_1").set("fabius", office="censor")
    assert bool(stage.senate("dictator").refusal("laurel", ChooseSenator("fabius"))) == option
    assert (
        bool(stage.finish("dictator").refusal("laurel", Nominate("dictator", "fabius"))) == option
    )
    carry(stage, Nominate("dictator", "furius"))
    assert stage.asked == "master_of_horse"
    assert bool(stage.refusal("eagle", ChooseSenator("fabius"))) == option


@pytest.mark.rule("R12.24")
@BOTH_EDITIONS
def test_a_veto_spares_him_any_other_charge(option):
    stage = Stage(first_edition=option).deal("eagle", "tribune").set("furius", corrupt=True)
    tried(stage.set("claudius", major=True), "furius", major=False).vote(eagle=Vote(veto=Veto()))
    assert bool(stage.refusal("laurel", Prosecute("furius", "corrupt", ("valerius",)))) == option
    assert not stage.refusal("laurel", Prosecute("claudius", "major", ("valerius",)))


@pytest.mark.rule("R12.25")
@BOTH_EDITIONS
def test_a_recalled_governor_loses_his_corrupt_mark(option):
    stage = Stage(first_edition=option).province("sicilia", "furius", 2).province("asia", "manlius")
    stage.add("junius", "eagle").set("furius", corrupt=True).set("manlius", corrupt=True).senate()
    carry(stage, NominateGovernor("sicilia", "junius")).finish()
    assert stage.of("furius", "place", "corrupt") == ("rome", not option)
    assert stage["manlius"].corrupt


def with_pontifex(option=True):
    return Stage(first_edition=option, pontifex_maximus=True).set(
        "fulvius", office="pontifex_maximus"
    )


def priests(stage):
    return [senator.id for senator in stage.finish().rome.senators.values() if senator.priest]


@pytest.mark.rule("R12.26")
def test_the_pontifex_must_make_a_priest():
    assert priests(with_pontifex().set("julius", influence=0).senate()) == ["furius"]
    assert priests(with_pontifex().senate().act("eagle", MakePriest("fabius"))) == ["fabius"]
    stage = with_pontifex().set("furius", priest=True).set("aurelius", priest=True).senate()
    assert priests(stage) == ["julius", "furius", "aurelius"]
    assert priests(with_pontifex(option=False).senate()) == []


@pytest.mark.rule("R12.27")
@pytest.mark.parametrize(("bought", "ending"), [(0, "defeated"), (1, "passed")])
def test_the_pontifexs_recall_needs_two_thirds_of_all_votes(bought, ending):
    """15 votes of 23 are too few, and 16 of 24 enough."""
    stage = put(with_pontifex().set("fabius", talents=1).senate(), RecallPontifex())
    stage.vote("for", eagle="abstain", laurel=Vote("for", buy={"fabius": bought}))
    assert endings(stage) == [ending]


@pytest.mark.rule("R12.28")
@BOTH_EDITIONS
def test_a_consul_but_no_dictator_recalls_veterans_straight_into_a_force(option):
    stage = Stage(first_edition=option, legionary_disbandment=True).war("gallic_1").reserve(2)
    armies.move(stage.rome.reserve, stage.rome.settled, [1, 2])
    stage.with_(veterans={1: "julius", 2: "fabius"}).force("gallic_1", "furius", 1)
    stage.set("julius", talents=10).set("fabius", talents=10, office="dictator").senate()
    assert bool(stage.refusal("laurel", RecallVeterans("fabius", (2,)))) == option
    to_the_front = RecallVeterans("julius", (1,), commander="furius")
    assert bool(stage.refusal("anchor", to_the_front)) != option
    if option:
        assert stage.act("anchor", to_the_front).rome.forces[0].legions == [1, 3]
