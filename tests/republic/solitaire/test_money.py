"""A neutral in the Revenue Phase."""

import pytest

from rostra.games.republic.actions import Contribute, Give, Pass, Recruit
from rostra.games.republic.options import Settings
from rostra.games.republic.questions import Question
from rostra.games.republic.revenue.contributions import open_contributions
from tests.republic.solitaire.solo import FACTIONS, Solo

rule = pytest.mark.rule


@rule("R11.3", "R11.10")
@pytest.mark.parametrize(
    ("faction", "leader", "other", "treasury"),
    [("anchor", 7, 0, 2), ("eagle", 4, 4, 1), ("torch", 5, 0, 4), ("star", 7, 1, 1)],
)
def test_nine_talents_of_income_are_shared_by_the_guideline(faction, leader, other, treasury):
    first, second = FACTIONS[faction]
    table = Solo().set(second, knights=5, talents=20).deal(faction, talents=30).roll("income", 2)
    table.phases("revenue").finish("redistribute")

    assert table.talents(first, second) == [leader, 20 + other]
    assert table.purse(faction) == 30 + treasury


@rule("R11.10")
def test_a_leaderless_share_and_a_players_gift_stay_in_the_faction_treasury():
    table = Solo().deal("laurel", talents=5)
    table.rome.factions["torch"].leader = None
    table.phases("revenue").answer(Give("torch", 5))

    assert (table.talents("valerius", "manlius"), table.purse("torch")) == ([0, 0], 7)
    assert table.waiting == ["laurel"]


@rule("R11.10")
def test_a_neutrals_treasury_pays_no_ransom():
    table = Solo().war("gallic_1").deal("eagle", talents=50).captive("furius", "gallic_1")
    table.ask("combat", "ransom", "eagle", senator="furius")

    assert (table.asked, table["furius"].place, table.purse("eagle")) == (None, "captive", 50)


@rule("R11.12", "R11.7")
@pytest.mark.parametrize(
    ("governor", "die", "robs"),
    [
        ("claudius", 4, True),
        ("claudius", 3, False),
        ("aurelius", 3, True),
        ("aurelius", 2, False),
        ("furius", 1, True),
        ("manlius", 6, False),
        ("cato_elder", 6, False),
    ],
)
def test_a_governor_robs_by_his_guideline_whatever_the_omens(governor, die, robs):
    table = Solo().add("cato_elder", "eagle").province("sicilia", governor)
    table.with_(events={"evil_omens": 2}).roll("greed", die).roll("spoils sicilia", 3)
    table.start("revenue", Question("spoils", [table[governor].faction]))

    assert table[governor].corrupt is robs


@rule("R11.13", "R11.11")
def test_the_charitable_match_the_largest_gift_if_their_richest_man_can():
    table = Solo().set("cornelius", talents=10).set("fabius", talents=4).set("furius", talents=50)
    table.set("julius", talents=11).set("claudius", talents=12)
    table.set("valerius", talents=9).set("manlius", talents=9)
    table.start("revenue", open_contributions())
    table.answer(Contribute("cornelius", 10))
    assert table.rome.treasury == 110

    table.answer(Contribute("fabius", 4))

    assert table.talents("julius", "claudius", "valerius", "furius") == [11, 2, 9, 50]
    assert table["claudius"].influence == 4


@rule("R11.13")
@pytest.mark.parametrize(("influence", "gift"), [(34, 10), (32, 25), (28, 50), (27, 0)])
def test_a_neutral_makes_the_smallest_gift_that_reaches_35_influence(influence, gift):
    table = Solo().set("furius", influence=influence, talents=60)
    table.start("revenue", open_contributions()).finish(contribute=Pass())

    assert table.talents("furius") == [60 - gift]


@rule("R11.52")
@pytest.mark.parametrize(("influence", "guarded"), [(20, False), (21, True)])
def test_an_open_bodyguard_goes_to_a_man_with_21_influence(influence, guarded):
    table = Solo().set("furius", influence=influence, talents=3).deal("eagle", "open_bodyguard")
    table.ask("revenue", "redistribute", "eagle")

    assert (table["furius"].bodyguard, table.talents("furius")) == (guarded, [3 - guarded])


@rule("R11.10")
def test_in_the_first_edition_a_gift_comes_out_of_the_income_before_it_is_pooled():
    table = Solo().with_(settings=Settings(first_edition=True))
    table.set("cornelius", talents=10).set("valerius", talents=10).phases("revenue")
    table.answer(Contribute("cornelius", 10)).finish()

    assert (table.talents("valerius", "manlius"), table.purse("torch")) == ([4, 0], 0)


@rule("R11.10")
def test_a_neutral_commander_buys_troops_only_with_his_own_talents():
    def commanding(talents):
        table = Solo().war("gallic_1").force("gallic_1", "furius", 4).deal("eagle", talents=50)
        return table.set("furius", talents=talents).ask(
            "combat", "recruit", "eagle", senator="furius"
        )

    assert commanding(9).asked is None
    table = commanding(10)
    assert table.refusal("laurel", Recruit(1, 0, 10))
    assert table.answer(Recruit(1)).sent == {"gallic_1": ("furius", 5, 0)}
