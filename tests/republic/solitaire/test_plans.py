"""The military plan.

Land strength, fleet support and fleet strength: 1st Gallic 10 0 0, 1st Illyrian 5 3 0,
1st Macedonian 12 10 0, Syrian 6 2 0, 1st Punic 10 5 10. Only the Syrian is in no series.
"""

import pytest

from rostra.games.republic.actions import ChooseCard, ChooseSenator, Pass
from rostra.games.republic.proposals import Deploy, GrantConcession, RaiseForces
from rostra.games.republic.solitaire.actions import CallCheck, ShareUnits
from rostra.games.republic.tables import LEADERS, WARS
from tests.republic.solitaire.solo import Solo

rule = pytest.mark.rule


def at_war(*wars, treasury=500, dangerous=False):
    """Unless the wars are to be dangerous, every other war and leader has come and gone."""
    table = Solo().with_(treasury=treasury)
    for war in wars:
        table.war(war)
    if not dangerous:
        table.rome.discards = [card for card in (*WARS, *LEADERS) if card not in wars]
        table.deck()
    return table


def govern(table):
    """Claudius (military 2) is Field Consul and Manlius (3) Rome Consul, unless in a crisis."""
    return table.governed_by("anchor", "torch")


def plan(table):
    return [(each["wars"], each["strength"]) for each in table.seen("plan")]


@rule("R11.26", "R11.27", "R11.29")
def test_two_wars_get_adequate_forces_with_just_the_units_needed_raised():
    table = govern(at_war("gallic_1", "syrian").reserve(4)).finish()

    assert table.sent == {"gallic_1": ("manlius", 10, 0), "syrian": ("claudius", 6, 2)}
    assert table.rome.treasury == 500 - 140


@rule("R11.26")
@pytest.mark.parametrize(("treasury", "wars"), [(170, ["gallic_1"]), (90, ["syrian"]), (70, [])])
def test_a_poorer_rome_fights_the_strongest_one_war_that_it_can_pay_for(treasury, wars):
    table = govern(at_war("gallic_1", "syrian", treasury=treasury)).finish()
    assert list(table.sent) == wars


@rule("R11.28")
def test_a_dangerous_war_comes_before_a_stronger_one_even_if_it_is_inactive():
    table = at_war("gallic_1", "illyrian_1").war("illyrian_1", "inactive")
    assert plan(govern(table)) == [(["gallic_1"], "adequate")]

    table = at_war("gallic_1", "illyrian_1").war("illyrian_1", "inactive")
    table.rome.discards.remove("illyrian_2")
    assert plan(govern(table)) == [(["illyrian_1"], "adequate")]


@rule("R11.26")
def test_the_dominant_player_settles_a_tie_between_wars():
    table = at_war("gallic_1", "punic_1", treasury=150).war("punic_1", naval_victory=True)

    assert plan(govern(table).answer(ChooseCard("punic_1"))) == [(["punic_1"], "adequate")]


@rule("R11.26", "R11.29")
def test_four_wars_take_all_possible_strength_unless_the_player_spares_the_treasury():
    def four_wars():
        table = at_war("gallic_1", "illyrian_1", "syrian", "macedonian_1", treasury=200)
        return govern(table.reserve(4, 10)).finish("levy")

    assert four_wars().finish().sent == {"macedonian_1": ("julius", 24, 10)}
    assert four_wars().answer(RaiseForces(6)).finish().rome.treasury == 140


@rule("R11.26")
def test_a_crisis_that_rome_cannot_meet_sends_what_fits_under_15_to_the_weakest_war():
    table = at_war("punic_2", "macedonian_1", "syrian", treasury=0).reserve(17, 2)

    # With the Dictator's 5 and his Master's 4, 12 legions are 15 above the war's 6.
    assert govern(table).finish().sent == {"syrian": ("julius", 12, 2)}


@rule("R11.27")
def test_half_the_spare_legions_go_and_the_player_may_share_them_and_the_commands():
    def two_wars():
        return govern(at_war("gallic_1", "syrian").reserve(23, 9)).finish("commander")

    usual = two_wars().finish()
    assert usual.sent == {"gallic_1": ("manlius", 12, 0), "syrian": ("claudius", 7, 2)}

    table = two_wars().answer(ChooseSenator("claudius"))
    assert table.refusal("laurel", ShareUnits({"syrian": 2})) == "R11.27"
    table.answer(ShareUnits({"syrian": 3}))
    assert table.sent == {"gallic_1": ("claudius", 10, 0), "syrian": ("manlius", 9, 2)}


@rule("R11.27")
def test_veterans_follow_their_faction_and_the_rest_go_to_the_strongest_war():
    table = at_war("gallic_1", "syrian").reserve(14, 2, veterans=2)
    table.rome.veterans[1] = "julius"
    forces = {force.war: force.legions for force in govern(table).finish().rome.forces}

    assert 1 in forces["syrian"] and 2 in forces["gallic_1"]


@rule("R11.27")
def test_a_naval_battle_takes_fleets_and_no_legion():
    table = at_war("punic_1").war("punic_1", "inactive").reserve(6, 14)
    assert govern(table).finish().sent == {"punic_1": ("claudius", 0, 12)}


@rule("R11.29")
@pytest.mark.parametrize(
    ("units", "events", "after"),
    [((4, 0), {}, (10, 5)), ((14, 2), {}, (10, 5)), ((4, 9), {"manpower_shortage": 1}, (4, 5))],
)
def test_in_peace_rome_keeps_ten_legions_and_five_fleets(units, events, after):
    reserve = govern(at_war().reserve(*units).with_(events=events)).finish().rome.reserve
    assert (len(reserve.legions), reserve.fleets) == after


@rule("R11.29")
def test_with_no_plan_the_player_says_what_is_raised():
    table = govern(at_war("gallic_1", treasury=50)).finish("levy")
    assert table.refusal("laurel", RaiseForces(4, 2)) == "R11.29"
    assert len(table.answer(RaiseForces(5)).rome.reserve.legions) == 5


@rule("R11.30")
def test_the_field_consul_fetches_a_bequest_only_if_the_plan_spares_him():
    def fetched(*wars):
        table = at_war(*wars).reserve(20, 5).with_(bequests={"pergamene_bequest": "waiting"})
        return govern(table).finish().sent.get("pergamene_bequest")

    assert (fetched(), fetched("syrian")) == (("claudius", 3, 3), None)


@rule("R11.31")
def test_a_proconsul_in_the_plan_is_reinforced_and_any_other_recalled():
    table = at_war("gallic_1", "syrian", treasury=0)
    table.force("gallic_1", "cornelius", 4).force("syrian", "fabius", 6, 2)

    assert govern(table).finish().sent == {"gallic_1": ("cornelius", 10, 0)}
    assert table["fabius"].place == "rome"


@rule("R11.31")
def test_a_plan_that_has_lost_a_commander_is_chosen_afresh():
    table = govern(at_war("gallic_1", "syrian")).finish("final_call")
    table.roll("check laurel", 1).roll("assassination", 5).act("laurel", CallCheck("manlius"))
    table.finish()

    assert [wars for wars, _strength in plan(table)] == [["gallic_1", "syrian"], ["gallic_1"]]
    assert list(table.sent) == ["gallic_1"]


@rule("R11.26")
def test_a_coalition_of_players_alone_makes_any_legal_plan():
    table = at_war("gallic_1").with_(concessions=["mining"])
    table.governed_by("laurel", stage="levy", filled=("rome_consul", "field_consul"))
    table.set("fabius", office="field_consul").set("julius", office="rome_consul")
    assert table.refusal("laurel", GrantConcession("mining", "fabius"))

    table.answer(RaiseForces(2)).answer(Deploy("fabius", "gallic_1", legions=2)).answer(Pass())

    assert (table.sent, table.rome.senate) == ({"gallic_1": ("fabius", 2, 0)}, None)
