"""Flight into exile, life there, and the recall."""

from random import Random

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    Appeal,
    Assassinate,
    ChooseSenator,
    Decide,
    Persuade,
    PlayCard,
    Veto,
    Vote,
)
from rostra.games.republic.bot.scripted import Scripted
from rostra.games.republic.proposals import RecallExile, Together
from tests.republic.first_edition.positions import in_exile, tried
from tests.republic.senate.sitting import endings, put
from tests.republic.stage import Stage

FLEE = Vote(flee=True)
RECALL = RecallExile("flamininus")


def with_flamininus(options=(), **facts):
    return Stage(exile=True, **dict.fromkeys(options, True)).add("flamininus", "eagle", **facts)


def exiled(statesman="flamininus", **facts):
    return in_exile(Stage(exile=True), statesman, **facts)


def recalled(stage, statesman="flamininus"):
    """By the Laurel's 7 votes and the Anchor's 8."""
    return put(stage.senate(), RecallExile(statesman)).vote("for", eagle="abstain")


@pytest.mark.rule("R12.1")
def test_a_statesman_flees_at_his_factions_call_in_place_of_its_votes():
    stage = tried(with_flamininus())
    assert stage.act("eagle", FLEE).rome.exiles == {}
    stage.act("anchor", Vote("for"))
    assert list(stage.rome.exiles) == ["flamininus"]
    assert [votes["faction"] for votes in stage.seen("votes")] == ["anchor"]
    assert (endings(stage), stage.dead) == (["fled"], [])


@pytest.mark.rule("R12.1")
def test_only_a_statesman_flees_from_a_major_charge_before_his_faction_has_voted():
    assert tried(with_flamininus(), "furius").refusal("eagle", FLEE) == "R12.1"
    assert tried(with_flamininus(), major=False).refusal("eagle", FLEE) == "R12.1"
    assert tried(Stage().add("flamininus", "eagle")).refusal("eagle", FLEE) == "R12.1"
    stage = tried(with_flamininus())
    assert stage.refusal("anchor", FLEE) == "R12.1"
    assert stage.act("anchor", Vote("for")).act("eagle", Vote()).refusal("eagle", FLEE)


@pytest.mark.rule("R12.1")
def test_he_may_see_his_appeal_first_and_stays_by_default():
    stage = tried(with_flamininus()).act("anchor", Vote("for")).roll("appeal", 2, 3)
    assert stage.act("eagle", Appeal()).act("eagle", FLEE).rome.exiles
    stage = tried(with_flamininus()).set("julius", knights=5).act("anchor", Vote("for")).deadline()
    assert stage.dead == ["flamininus"]


@pytest.mark.rule("R12.1")
@pytest.mark.parametrize(
    ("when", "knights", "flees"),
    [
        ("if_leading", 8, False),
        ("if_leading", 9, True),
        ("if_alive", 1, False),
        ("if_alive", 2, True),
    ],
)
def test_flight_can_depend_on_the_count(when, knights, flees):
    """The Eagle has 12 votes and his 4 influence; the Anchor 8, and the Laurel 7 to come."""
    stage = tried(with_flamininus().set("julius", knights=knights))
    stage.vote("against", anchor="for", eagle=Vote("against", flee=True, flee_when=when))
    assert bool(stage.rome.exiles) == flees


@pytest.mark.rule("R12.1")
def test_a_veto_on_the_same_ballot_spares_him_the_flight():
    stage = tried(with_flamininus().deal("eagle", "tribune"))
    stage.vote("for", eagle=Vote(flee=True, veto=Veto()))
    assert (endings(stage), stage.rome.exiles) == (["vetoed"], {})


@pytest.mark.rule("R12.2")
def test_the_prosecutor_gains_by_the_flight_and_an_advocate_loses():
    stage = tried(with_flamininus(["advocates"], influence=11, prior_consul=True))
    stage.act("eagle", ChooseSenator("furius")).vote("for", eagle=FLEE)
    assert stage.of("valerius", "influence", "prior_consul") == (5 + 4, True)
    assert stage["furius"].influence == 0


@pytest.mark.rule("R12.2")
def test_a_leaders_flight_from_a_special_prosecution_does_not_shield_his_faction():
    stage = with_flamininus().set("julius", popularity=1)
    stage.rome.factions["eagle"].leader = "flamininus"
    stage.senate().roll("assassination", 1).roll("appeal", 4, 4).chits("furius")
    stage.act("eagle", Assassinate("aurelius", "julius")).vote("for", eagle=FLEE)
    assert (list(stage.rome.exiles), stage.dead) == (["flamininus"], ["aurelius", "furius"])


@pytest.mark.rule("R12.3")
def test_what_an_exile_loses_and_keeps():
    stage = with_flamininus(["pontifex_maximus"], influence=12, popularity=3, knights=2, talents=9)
    stage.set("flamininus", prior_consul=True, priest=True, corrupt=True, concessions=["mining"])
    stage.set("flamininus", office="master_of_horse").reserve(1, veterans=1)
    stage.rome.veterans[1] = "flamininus"
    man = tried(stage).vote("for", eagle=FLEE).rome.exiles["flamininus"]
    assert (man.influence, man.popularity, man.knights, man.talents) == (4, 0, 2, 9)
    assert not any((man.prior_consul, man.priest, man.corrupt, man.major, man.office))
    assert (stage.rome.concessions, stage.rome.veterans) == (["mining"], {1: "flamininus"})


@pytest.mark.rule("R12.3")
def test_low_influence_and_popularity_are_not_raised():
    stage = tried(with_flamininus(influence=2, popularity=-3)).vote("for", eagle=FLEE)
    man = stage.rome.exiles["flamininus"]
    assert (man.influence, man.popularity) == (2, -3)


@pytest.mark.rule("R12.4")
@pytest.mark.parametrize("leads", [False, True])
def test_his_family_card_passes_on_as_if_he_had_died(leads):
    stage = with_flamininus(on_family=True)
    stage.rome.factions["eagle"].leader = "flamininus" if leads else "fulvius"
    rome = tried(stage).vote("for", eagle=FLEE).rome
    assert rome.curia == ([] if leads else ["quinctius"])
    assert rome.factions["eagle"].leader == ("quinctius" if leads else "fulvius")
    assert "flamininus" not in (*rome.discards, *board.ids(board.members(rome, "eagle")))


@pytest.mark.rule("R12.3", "R12.4")
def test_an_exile_earns_nothing_and_cannot_be_persuaded():
    stage = exiled(knights=2, talents=9).phases("revenue").finish()
    assert stage.rome.exiles["flamininus"].talents == 9
    assert stage.initiative().refusal("laurel", Persuade("cornelius", "flamininus"))


@pytest.mark.rule("R12.4")
def test_he_blocks_statesmen_of_his_number_but_not_his_family_or_his_brother():
    stage = in_exile(exiled("scipio_africanus"), "tiberius_gracchus")
    stage.deal("laurel", "sulla", "gaius_gracchus").phases("revolution").finish("play_cards")
    assert stage.refusal("laurel", PlayCard("sulla"))
    assert not stage.refusal("laurel", PlayCard("gaius_gracchus"))
    stage = exiled().draw("quinctius")
    assert stage["quinctius"].faction is None
    assert not stage.rome.exiles["flamininus"].on_family


@pytest.mark.rule("R12.5")
@pytest.mark.parametrize("order", [("quinctius", "flamininus"), ("flamininus", "quinctius")])
def test_his_number_falls_on_him_or_on_his_familys_senator(order):
    stage = exiled(talents=5).add("quinctius", "eagle").chits("quinctius").dice_off(*order)
    assert stage.phases("mortality").dead == [order[1]]
    assert ("flamininus" in stage.rome.discards) == (order[1] == "flamininus")


@pytest.mark.rule("R12.5")
def test_an_epidemic_reaches_him_only_abroad():
    assert exiled().misses(5, "flamininus").event("epidemic").dead == []
    stage = exiled().with_(events={"epidemic": 1}).misses(5, "flamininus")
    assert stage.event("epidemic").dead == ["flamininus"]


@pytest.mark.rule("R12.6")
def test_he_can_be_recalled_in_the_senate_from_which_he_fled():
    stage = tried(with_flamininus(talents=3)).vote("for", eagle=FLEE).finish("business")
    put(stage, RECALL).vote("for")
    assert stage.of("flamininus", "place", "faction", "talents") == ("rome", None, 3)


@pytest.mark.rule("R12.6")
def test_a_recall_is_other_business_about_one_exile_and_must_pass():
    stage = in_exile(exiled(), "cato_elder").senate()
    assert stage.refusal("laurel", Together((RECALL, RecallExile("cato_elder"))))
    assert stage.refusal("laurel", RecallExile("furius")) == "R12.6"
    assert "flamininus" in put(stage, RECALL).vote(anchor="against").rome.exiles
    assert exiled().senate("censor").refusal("laurel", RECALL) == "R6.4"


@pytest.mark.rule("R12.6")
@pytest.mark.parametrize("faction", ["eagle", None])
def test_he_returns_on_top_of_his_family(faction):
    stage = exiled(talents=3, knights=1).add(
        "quinctius", faction, talents=4, knights=2, influence=9
    )
    facts = recalled(stage).of("flamininus", "faction", "talents", "knights", "influence")
    assert facts == (faction, 7, 3, 9)
    assert stage["flamininus"].on_family and "quinctius" not in stage.rome.senators


@pytest.mark.rule("R12.6")
def test_he_returns_to_his_brothers_faction():
    stage = exiled("tiberius_gracchus").add("gaius_gracchus", "eagle", on_family=True)
    assert recalled(stage, "tiberius_gracchus")["tiberius_gracchus"].faction == "eagle"


@pytest.mark.rule("R12.7")
@pytest.mark.parametrize(
    ("roll", "omens", "faction"), [(7, 0, "anchor"), (8, 0, "eagle"), (7, 1, "eagle")]
)
def test_his_chief_backer_wins_him_on_his_printed_loyalty(roll, omens, faction):
    stage = exiled().add("quinctius", "eagle").with_(events={"evil_omens": omens})
    assert (recalled(stage).asked, stage.waiting) == ("win_exile", ["anchor"])
    stage.total("gratitude", roll, 2).deadline()
    assert stage.of("flamininus", "faction", "on_family") == (faction, True)


@pytest.mark.rule("R12.7")
def test_there_is_no_attempt_after_a_tie_on_a_leader_or_if_it_is_declined():
    assert put(exiled().senate(), RECALL).vote("for").asked == "business"
    stage = exiled().add("quinctius", "eagle")
    stage.rome.factions["eagle"].leader = "quinctius"
    assert (recalled(stage).asked, stage.rome.factions["eagle"].leader) == (
        "business",
        "flamininus",
    )
    assert recalled(exiled()).answer(Decide(False))["flamininus"].faction is None


def choice(stage, seat):
    return Scripted().choose(stage.match.view(seat), stage.match.offers(seat), Random(0))


def test_the_bot_flees_from_a_lost_trial_and_recalls_a_man_that_it_would_gain():
    stage = tried(with_flamininus().set("julius", knights=20)).act("anchor", Vote("for"))
    assert stage.act("eagle", choice(stage, "eagle")).rome.exiles
    assert choice(exiled().set("fabius", knights=3).senate(), "laurel") == RECALL
