"""Picking the spoils, land bills, and Tribunes."""

import pytest

from rostra.games.republic.actions import Pass, React
from rostra.games.republic.solitaire.actions import Intercede, PickSpoil
from tests.republic.solitaire.solo import Solo

rule = pytest.mark.rule
OFFICES = ("rome_consul", "field_consul", "censor")
NEUTRALS = ("anchor", "eagle", "torch", "star")


def after_the_offices(table, *coalition, **facts):
    return table.governed_by(*coalition, stage="spoils", filled=OFFICES, **facts)


@rule("R11.33", "R11.34", "R11.35")
def test_each_takes_the_first_item_on_its_list_for_its_least_influential_man():
    table = Solo().governed_by(*NEUTRALS)

    assert table.picks[:3] == [
        ("field_consul", "claudius"),
        ("censor", "furius"),
        ("rome_consul", "manlius"),
    ]
    assert [table[name].influence for name in ("claudius", "furius", "manlius")] == [8, 12, 6]


@rule("R11.14", "R13.16")
@pytest.mark.parametrize(("bills", "held"), [([1], ["land_commissioner"]), ([], [])])
def test_a_neutrals_flaccus_takes_the_land_commissioner_before_the_spoils(bills, held):
    table = Solo().add("flaccus", "star").with_(concessions=["land_commissioner"], land_bills=bills)
    assert table.governed_by("laurel", "eagle")["flaccus"].concessions == held


@rule("R11.32", "R11.35")
def test_an_old_consul_cannot_be_consul_and_only_a_prior_consul_can_be_censor():
    table = Solo().set("claudius", office="field_consul").governed_by("eagle", "anchor")

    assert table.picks[:3] == [
        ("rome_consul", "furius"),
        ("field_consul", "julius"),
        ("censor", "claudius"),
    ]


@rule("R11.33")
def test_the_old_censor_holds_his_office_until_it_is_picked():
    table = Solo().set("junius", office="censor").governed_by("laurel", "eagle")
    assert table["junius"].office == "censor"

    table.answer(PickSpoil("rome_consul", "fabius"))

    assert (table["junius"].office, table["furius"].office) == (None, "censor")


@rule("R11.34", "R11.39")
def test_a_player_picks_for_anybody_and_by_default_as_the_conservatives_would():
    table = Solo().province("sicilia").governed_by("laurel", "eagle")
    table.answer(PickSpoil("sicilia", "julius"))
    assert (table["julius"].place, table.picks) == ("province", [("censor", "furius")])

    assert table.deadline()["fabius"].office == "rome_consul"


@rule("R11.35")
def test_a_returned_governor_goes_again_only_on_his_own_players_pick():
    table = Solo().province("sicilia").set("fabius", returned=True).set("julius", returned=True)
    table.governed_by("laurel", "eagle")

    assert table.refusal("laurel", PickSpoil("sicilia", "fabius")) is None
    assert table.refusal("laurel", PickSpoil("sicilia", "julius"))


@rule("R11.36")
@pytest.mark.parametrize(("unrest", "allowed"), [(1, {"cornelius", "furius"}), (5, {"furius"})])
def test_a_rome_consul_from_the_coalition_must_be_popular(unrest, allowed):
    table = Solo().with_(unrest=unrest).set("cornelius", popularity=1).set("furius", popularity=3)
    table.governed_by("laurel", "eagle")
    men = ("cornelius", "fabius", "fulvius", "furius", "julius")

    legal = {man for man in men if not table.refusal("laurel", PickSpoil("rome_consul", man))}
    assert legal == allowed | {"julius"}


@rule("R11.38")
def test_the_richest_concession_goes_first_to_whoever_has_fewest():
    table = Solo().with_(concessions=["armaments", "harbor_fees", "mining", "sicilian_grain"])

    assert after_the_offices(table, "eagle").picks[:3] == [
        ("sicilian_grain", "fulvius"),
        ("harbor_fees", "furius"),
        ("mining", "fulvius"),
    ]


@rule("R11.39")
def test_the_richest_province_goes_to_the_man_with_fewest_votes():
    table = Solo().province("sardinia_corsica").province("asia").set("furius", knights=2)
    assert after_the_offices(table, "eagle").picks[0] == ("asia", "fulvius")


@rule("R11.40")
def test_an_unpopular_consul_must_sponsor_the_highest_land_bill_whatever_his_guideline():
    table = Solo().with_(unrest=4).set("valerius", popularity=-1).set("fulvius", popularity=-1)
    table.governed_by("torch", "eagle")

    assert table.seen("land-bill") == [{"bill": 3, "senator": "manlius", "cosponsor": "fulvius"}]
    assert (table.rome.land_bills, table.rome.unrest) == ([3], 1)
    assert table["manlius"].popularity == 4


@rule("R11.40")
def test_no_bill_is_picked_before_the_consul_and_one_from_outside_is_sponsor_at_once():
    table = Solo().with_(unrest=1).governed_by("laurel")
    assert table.refusal("laurel", PickSpoil("sponsor", "fabius"))

    table.answer(PickSpoil("rome_consul", "julius")).answer(PickSpoil("cosponsor", "fabius"))

    assert table.seen("land-bill") == [{"bill": 3, "senator": "julius", "cosponsor": "fabius"}]


@rule("R11.41")
@pytest.mark.parametrize(("partner", "bills"), [("star", [3]), ("eagle", [])])
def test_an_optional_bill_passes_with_a_cosponsor_and_fails_on_a_pass(partner, bills):
    table = Solo().set("julius", popularity=-1)
    after_the_offices(table, "anchor", partner, bill="optional")

    assert (table.picks[0], table.rome.land_bills) == (("sponsor", "julius"), bills)


@rule("R11.41")
def test_the_next_neutrals_tribune_or_any_players_saves_the_bill():
    table = Solo().deal("star", "tribune").set("junius", popularity=-1)
    after_the_offices(table, "anchor", "eagle", "star", bill="optional")
    assert table.seen("land-bill")[0]["cosponsor"] == "junius"

    table = after_the_offices(Solo().deal("laurel", "tribune"), "anchor", "eagle", bill="optional")
    table.answer(Pass()).answer(Intercede(cosponsor="fabius"))
    assert table.seen("land-bill")[0]["cosponsor"] == "fabius"


@rule("R11.42")
def test_a_pass_only_skips_until_a_whole_round_has_passed_and_then_ends_the_spoils():
    table = Solo().with_(concessions=["mining"]).governed_by("laurel", filled=OFFICES[:2])
    table.answer(Pass())
    assert table.refusal("laurel", Pass()) and table.refusal(
        "laurel", PickSpoil("censor", "julius")
    )

    table.answer(PickSpoil("censor", "fabius")).answer(Pass())

    assert (table.asked, table.rome.concessions) == ("final_call", ["mining"])


@rule("R11.42", "R11.35")
def test_what_the_coalition_cannot_fill_goes_outside_it():
    table = Solo().province("sicilia").add("papirius", oratory=0).governed_by("anchor")

    assert table["manlius"].office == "censor"
    assert table.rome.provinces["sicilia"].governor == "papirius"


@rule("R11.43")
def test_a_players_tribune_undoes_a_pick_and_the_turn_moves_on():
    table = Solo().deal("laurel", "tribune").governed_by("anchor", "laurel")
    table.answer(Intercede())

    assert (table["claudius"].office, table.asked, table.hand("laurel")) == (None, "pick", [])


@rule("R11.43")
def test_a_players_tribune_can_cancel_an_optional_bill():
    table = after_the_offices(Solo().deal("laurel", "tribune"), "anchor", "star", bill="optional")
    table.answer(Intercede(cancel_bill=True))

    assert (table.asked, table.rome.land_bills, len(table.picks)) == ("final_call", [], 1)


@rule("R11.43")
@pytest.mark.parametrize(
    ("item", "coalition", "undone"),
    [
        ("censor", ("laurel", "eagle"), True),
        ("field_consul", ("laurel", "eagle"), False),
        ("censor", ("laurel", "star", "eagle"), False),
    ],
)
def test_a_neutrals_tribune_guards_its_first_choice_if_it_is_next(item, coalition, undone):
    table = Solo().deal("eagle", "tribune").governed_by(*coalition)
    table.answer(PickSpoil(item, "fabius"))

    assert (table["fabius"].office is None) is undone


@rule("R11.54")
@pytest.mark.parametrize(("price", "left"), [(3, ["murder_of_a_tribune"]), (4, [])])
def test_a_robbed_neutral_tries_graft_and_then_murder(price, left):
    table = Solo().deal("laurel", "tribune").deal("anchor", "graft", "murder_of_a_tribune")
    table.set("claudius", talents=3).set("julius", popularity=5)
    table.roll("graft", price).roll("murder_of_a_tribune", 2).governed_by("anchor", "laurel")
    table.answer(Intercede())

    assert (table["claudius"].office, table.hand("anchor")) == ("field_consul", left)
    assert table["julius"].popularity == (5 if left else 3)


@rule("R11.54")
def test_a_neutral_sets_the_mob_on_whoever_silences_its_tribune():
    table = Solo().with_(sets=["early", "middle"]).deal("eagle", "tribune", "mob_incited")
    table.deal("laurel", "murder_of_a_tribune").governed_by("laurel", "eagle")
    table.roll("murder_of_a_tribune", 2).roll("mob", 1).chits(26, 27, 28, 29, 30)
    table.answer(PickSpoil("censor", "fabius")).answer(React("murder_of_a_tribune", "cornelius"))

    assert table.seen("mob-incited") == [{"senator": "fulvius", "faction": "laurel", "chits": 5}]
    assert table["fabius"].office == "censor"
