"""R6.50 to R6.61: consuls, Dictator, Master of Horse and Censor; and deciding votes."""

import pytest

from rostra.games.republic.actions import (
    Assassinate,
    ChooseSenator,
    Claim,
    Pass,
    PlayBodyguards,
    Resume,
    TakeDefault,
    Veto,
    Vote,
)
from rostra.games.republic.proposals import (
    Nominate,
    NominateConsuls,
    RaiseForces,
)
from tests.republic.senate.sitting import (
    carry,
    chair,
    defeat,
    endings,
    offices,
    put,
    wait,
)
from tests.republic.table import Table

PAIR = NominateConsuls("fabius", "furius")
FEW = {"laurel": ("cornelius",), "anchor": ("julius",), "eagle": ("furius",)}


def new_year(table=None):
    return (table or Table()).senate("consuls")


def danger(table=None):
    return (table or Table()).war("gallic_1").war("syrian").war("illyrian_1")


@pytest.mark.rule("R6.4")
def test_the_steps_come_in_order_and_each_takes_only_its_own_business():
    table = danger().province("sicilia").set("valerius", major=True).dice_off("cornelius", "julius")
    table.phases("senate")
    asked = []
    while table.asked:
        if table.asked != "business":
            assert table.refusal(table.waiting[0], RaiseForces(1))
        asked += [table.asked] * (table.asked not in ("vote", *asked))
        table.answer(Vote("for") if table.asked == "vote" else TakeDefault())
    assert asked == [
        *("consuls", "rome_consul", "appoint_dictator", "dictator", "censor"),
        *("prosecute", "governors", "business", "last_call"),
    ]


@pytest.mark.rule("R6.50", "R0.13")
def test_consuls_and_the_dictator_stand_again_only_under_tradition_erodes():
    table = Table().set("fabius", office="dictator").set("furius", office="censor")
    new_year(table.set("manlius", office="master_of_horse"))
    again = [NominateConsuls(name, "furius") for name in ("cornelius", "julius", "fabius")]
    assert {table.refusal("laurel", pair) for pair in again} == {"R6.50"}
    assert table.refusal("laurel", NominateConsuls("furius", "furius")) == "R6.50"
    assert not table.refusal("laurel", NominateConsuls("manlius", "furius"))
    table.rome.laws = ["tradition_erodes"]
    assert {table.refusal("laurel", pair) for pair in again} == {None}


@pytest.mark.rule("R6.50")
def test_the_default_pair_is_the_best_soldiers_not_yet_rejected():
    table = defeat(new_year(), PAIR)
    assert table.refusal("laurel", NominateConsuls("furius", "fabius")) == "R6.26"
    assert table.match.view("laurel").default == NominateConsuls("fabius", "manlius")


@pytest.mark.rule("R6.52", "R6.53", "R6.5", "R6.3")
def test_an_election_retires_the_old_officers_and_moves_the_chair():
    table = Table().set("valerius", office="dictator").set("manlius", office="master_of_horse")
    table.set("furius", office="censor").war("gallic_1")
    carry(new_year(table.set("julius", place="captive", captor="gallic_1")), PAIR)
    assert (table.waiting, chair(table)) == (["laurel", "eagle"], "valerius")
    table.finish("censor", rome_consul=ChooseSenator("furius"))
    assert offices(table) == {"rome_consul": "furius", "field_consul": "fabius"}
    assert (table["furius"].influence, table["fabius"].influence, chair(table)) == (8, 10, "furius")
    marked = [s.id for s in table.rome.senators.values() if s.prior_consul]
    assert marked == ["cornelius", "valerius", "julius"]


@pytest.mark.rule("R6.53")
@pytest.mark.parametrize(
    ("laurel", "eagle", "first"),
    [
        (ChooseSenator("furius"), ChooseSenator("fabius"), "fabius"),
        (ChooseSenator("fabius"), Pass(), "fabius"),
        (Pass(), Pass(), "furius"),
    ],
)
def test_who_is_rome_consul(laurel, eagle, first):
    table = carry(new_year().dice_off("eagle", "laurel").dice_off("furius", "fabius"), PAIR)
    assert offices(table.act("laurel", laurel).act("eagle", eagle))["rome_consul"] == first


@pytest.mark.rule("R6.53", "R6.5")
def test_a_consul_killed_before_the_choice_is_not_replaced():
    table = carry(new_year().roll("assassination", 5), PAIR)
    table.act("anchor", Assassinate("manlius", "fabius"))
    assert (offices(table), table.asked) == ({"rome_consul": "furius"}, "censor")


@pytest.mark.rule("R6.12")
def test_a_sealed_answer_survives_a_failed_assassination():
    table = carry(new_year().roll("assassination", 3), PAIR).act("laurel", ChooseSenator("furius"))
    before = wait(table)
    table.act("anchor", Assassinate("manlius", "fabius"))
    assert table.waiting == ["eagle"]
    assert wait(table) != before
    assert offices(table.deadline())["rome_consul"] == "furius"


@pytest.mark.rule("R6.51", "R6.43")
def test_the_last_pair_is_appointed_before_any_tribune_is_heard():
    table = Table(FEW).deal("eagle", "tribune").set("julius", oratory=9)
    defeat(table.senate("consuls", None, None), NominateConsuls("cornelius", "julius"))
    put(table, NominateConsuls("cornelius", "furius")).act("eagle", Claim()).vote(anchor="against")
    assert table.seen("consuls-elected") == [{"senators": ["julius", "furius"]}]


@pytest.mark.rule("R6.51")
def test_with_too_few_candidates_the_outgoing_consuls_may_stand():
    assert not new_year(Table(FEW)).refusal("laurel", NominateConsuls("cornelius", "julius"))


@pytest.mark.rule("R6.51", "R6.60")
def test_a_lone_senator_is_rome_consul_and_there_is_no_censor():
    table = new_year(Table(FEW).province("sicilia", "furius").province("asia", "julius"))
    assert (offices(table), table.asked) == ({"rome_consul": "cornelius"}, "business")


def deadlocked(table):
    return defeat(new_year(table), PAIR)


@pytest.mark.rule("R6.18", "R6.19", "R6.10")
def test_a_deciding_vote_weighs_secret_choices_by_vote_totals():
    table = deadlocked(Table(senate_limit=1)).set("valerius", knights=8)
    assert (table.asked, table.waiting) == ("deciding_vote", ["laurel", "anchor", "eagle"])
    assert table.refusal("laurel", PAIR) == "R6.26"
    table.act("anchor", NominateConsuls("manlius", "fulvius"))
    assert table.match.view("eagle").question.answers == {}
    table.act("eagle", NominateConsuls("fulvius", "manlius"))
    table.act("laurel", NominateConsuls("fabius", "valerius"))
    assert set(table.question.choices) == {"manlius", "fulvius"}


@pytest.mark.rule("R6.19")
@pytest.mark.parametrize(
    ("names", "elected"),
    [
        (("valerius", "claudius", None), "valerius"),  # the chair's, on a tie
        ((None, "claudius", "fulvius"), "fulvius"),  # by the die
        ((None, None, None), "aurelius"),  # the default nomination
    ],
)
def test_a_tied_or_empty_deciding_vote(names, elected):
    table = Table(senate_limit=1).set("fabius", knights=1).roll("tie", 2).senate("censor")
    defeat(table, Nominate("censor", "furius"))
    for name in names:
        table.answer(Nominate("censor", name) if name else Pass())
    assert [offices(table)["censor"]] == table.seen("deciding-vote")[0]["senators"] == [elected]


@pytest.mark.rule("R6.19")
def test_when_death_leaves_only_rejected_candidates_all_may_be_named_again():
    table = Table().roll("assassination", 6)
    for name in ("fabius", "manlius", "furius"):
        table.set(name, prior_consul=True)
    table.deal("anchor", "secret_bodyguard").roll("reroll", 1)
    table.rome.factions["eagle"].leader = None
    defeat(table.deal("eagle", "assassin").senate("censor"), Nominate("censor", "fabius"))
    table.act("eagle", Assassinate("furius", "manlius", 1)).answer(PlayBodyguards(1))
    assert (table.dead, table.asked) == (["manlius", "furius"], "deciding_vote")
    assert not table.refusal("laurel", Nominate("censor", "fabius"))


@pytest.mark.rule("R6.55")
@pytest.mark.parametrize(
    ("wars", "possible"),
    [
        ({"gallic_1": {}, "syrian": {}, "illyrian_1": {}}, True),
        ({"gallic_1": {}, "syrian": {}, "illyrian_1": {"status": "inactive"}}, False),
        ({"punic_1": {}}, True),  # 10 on land and 10 at sea
        ({"punic_1": {"naval_victory": True}}, False),
        ({"macedonian_1": {}, "macedonian_2": {}}, True),  # 12, doubled
    ],
)
def test_when_a_dictator_is_possible(wars, possible):
    table = Table()
    for war, facts in wars.items():
        table.war(war, **facts)
    assert table.senate("dictator").asked == ("appoint_dictator" if possible else "censor")
    assert possible or table.refusal("laurel", Nominate("dictator", "fabius")) == "R6.55"


@pytest.mark.rule("R6.56", "R6.58", "R6.55")
def test_consuls_who_agree_appoint_a_dictator_who_names_his_master_of_horse():
    table = danger().set("furius", office="censor").senate("dictator")
    assert table.refusal("laurel", ChooseSenator("julius"))
    table.act("laurel", ChooseSenator("fabius"))
    assert table.match.view(None).rome.senate.named == {"laurel": "fabius"}
    table.act("laurel", Resume()).act("laurel", ChooseSenator("furius"))
    table.act("anchor", ChooseSenator("furius"))
    assert (table.asked, table.waiting, endings(table)) == ("master_of_horse", ["eagle"], [])
    table.deadline()
    assert (table["furius"].office, table["furius"].influence) == ("dictator", 10)
    assert (table["fabius"].office, table["fabius"].influence) == ("master_of_horse", 8)
    assert chair(table) == "furius"


@pytest.mark.rule("R6.56")
def test_a_sole_consul_appoints_alone():
    table = danger().senate("dictator", field_consul=None).answer(ChooseSenator("manlius"))
    assert offices(table)["dictator"] == "manlius"


@pytest.mark.rule("R6.57", "R6.18")
def test_the_chair_nominates_a_dictator_until_the_limit():
    table = danger(Table(senate_limit=2)).deal("eagle", "tribune").senate("dictator")
    table.answer(ChooseSenator("fabius")).answer(ChooseSenator("manlius"))
    put(table, Nominate("dictator", "fabius")).act("eagle", Veto())
    defeat(table, Nominate("dictator", "valerius"))
    assert (table.asked, table.refusal("laurel", Nominate("dictator", "furius"))) == (
        "censor",
        "R6.18",
    )


@pytest.mark.rule("R6.57")
def test_a_dictator_can_be_elected_until_a_censor_is_chosen():
    early, late = (danger().senate("dictator").finish("censor") for _ in range(2))
    assert carry(early, Nominate("dictator", "furius")).asked == "master_of_horse"
    assert carry(late, Nominate("censor", "fabius")).refusal(
        "laurel", Nominate("dictator", "furius")
    )


@pytest.mark.rule("R6.57", "R6.17")
def test_a_last_call_comes_before_the_only_censor_is_appointed():
    table = danger().set("fabius", prior_consul=True).deal("eagle", "tribune").senate("dictator")
    assert table.finish("last_call").waiting == ["anchor", "eagle"]
    table.act("eagle", Claim(parts=(Nominate("dictator", "furius"),))).vote("against")
    assert table.asked == "dictator"
    assert offices(table.finish("business"))["censor"] == "fabius"


@pytest.mark.rule("R6.57", "R6.43")
def test_the_last_candidate_for_dictator_cannot_be_vetoed_but_can_lose():
    table = danger(Table(FEW)).deal("anchor", "tribune").senate("dictator").finish("dictator")
    assert put(table, Nominate("dictator", "furius")).refusal("anchor", Veto()) == "R6.43"
    assert endings(table.vote(anchor="against")) == ["defeated"]


@pytest.mark.rule("R6.60", "R6.61")
def test_the_censor_is_a_prior_consul_and_the_last_one_is_appointed():
    table = Table().set("fabius", prior_consul=True).set("julius", prior_consul=True)
    table.set("furius", prior_consul=True, office="censor").set("manlius", major=True)
    table.senate("censor")
    for name in ("valerius", "julius"):
        assert table.refusal("laurel", Nominate("censor", name)) == "R6.60"
    assert table.match.view("laurel").default == Nominate("censor", "furius")
    defeat(table, Nominate("censor", "fabius"))
    assert (table["furius"].influence, chair(table), table.waiting) == (8, "furius", ["eagle"])


@pytest.mark.rule("R6.61")
def test_the_old_censor_leaves_office_for_the_new():
    table = Table().set("furius", office="censor").senate("censor")
    carry(table, Nominate("censor", "fabius"))
    assert (table["furius"].office, table["fabius"].office) == (None, "censor")
