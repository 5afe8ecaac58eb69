"""Chapter 8: trades, statesmen, the hand limit and the beginning of a revolt."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    AnswerTrade,
    ChooseSenators,
    Decide,
    Discard,
    LayDown,
    OfferTrade,
    Pass,
    PlayCard,
    Rebel,
    SoundOut,
)
from rostra.games.republic.tables import CIVIL_WAR
from tests.republic.stage import Stage


def revolution(stage, until=()):
    return stage.phases("revolution").finish(until)


def trading():
    return revolution(Stage().deal("laurel", "mining").deal("eagle", "tribune", "sulla"), "trade")


@pytest.mark.rule("R8.1", "R8.2")
def test_a_swap_wakes_its_receiver_happens_on_acceptance_and_can_be_played_at_once():
    stage = trading().act("eagle", Pass())
    stage.act("laurel", OfferTrade("eagle", ("mining",), ("tribune",))).act("laurel", Pass())
    assert (stage.waiting, stage.hand("laurel")) == (["anchor", "eagle"], ["mining"])
    stage.act("eagle", AnswerTrade("laurel", True))
    assert (stage.hand("laurel"), stage.hand("eagle")) == (["tribune"], ["mining", "sulla"])
    assert stage.told("anchor", "cards-passed")[0] == {
        "faction": "laurel",
        "to": "eagle",
        "number": 1,
    }
    stage.finish("play_cards").act("laurel", Pass()).act("eagle", PlayCard("mining", "furius"))
    assert stage["furius"].concessions == ["mining"]


@pytest.mark.rule("R8.1")
def test_an_offer_may_ask_for_any_card_and_lapses_unless_it_is_accepted():
    stage = trading().act("laurel", OfferTrade("eagle", ("mining",), ("assassin",)))
    assert stage.refusal("eagle", AnswerTrade("laurel", True))
    assert stage.refusal("laurel", OfferTrade("eagle", ("sulla",)))
    stage.act("laurel", OfferTrade("eagle", ("mining",))).finish()
    assert (stage.hand("laurel"), stage.rome.trades) == (["mining"], [])


@pytest.mark.rule("R8.1")
def test_a_card_offered_twice_goes_to_the_first_who_accepts():
    stage = trading().act("laurel", OfferTrade("anchor", ("mining",)))
    stage.act("laurel", OfferTrade("eagle", ("mining",), ("sulla",)))
    stage.act("anchor", AnswerTrade("laurel", True)).act("eagle", AnswerTrade("laurel", True))
    assert [stage.hand(f) for f in stage.rome.factions] == [[], ["mining"], ["sulla", "tribune"]]


@pytest.mark.rule("R8.3", "R13.26")
def test_a_statesman_is_blocked_by_his_number_and_by_a_rivals_family_but_not_by_his_brother():
    stage = Stage().add("cato_elder", "eagle").add("crassus", "eagle", on_family=True)
    hand = ("cato_younger", "caesar", "lucullus", "sulla", "scipio_africanus")
    stage.war("syrian").captive("cato_elder", "syrian").deal("laurel", *hand)

    def playable():
        return [card for card in hand if not stage.refusal("laurel", PlayCard(card))]

    assert revolution(stage, "play_cards") and playable() == list(hand[2:])
    assert stage.answer(PlayCard("sulla")) and playable() == ["lucullus"]


@pytest.mark.rule("R8.4")
def test_a_statesman_takes_an_unaligned_family_and_leaves_one_in_the_curia():
    stage = Stage().add("aemilius", talents=4).province("sicilia", "aemilius")
    stage.with_(curia=["quinctius"]).deal("eagle", "aemilius_paullus", "flamininus")
    revolution(stage, "play_cards").answer(PlayCard("aemilius_paullus")).answer(
        PlayCard("flamininus")
    )
    assert stage.of("aemilius_paullus", "faction", "talents", "place") == ("eagle", 4, "province")
    assert (stage.of("flamininus", "faction", "on_family"), stage.rome.curia) == (
        ("eagle", False),
        ["quinctius"],
    )


@pytest.mark.rule("R8.5")
def test_a_statesman_on_his_family_has_his_own_ratings_and_all_that_it_had():
    stage = Stage().set("cornelius", influence=12, popularity=-3, knights=2, office="rome_consul")
    stage.victor("cornelius", 2, veterans=1).deal("laurel", "sulla")
    rome = revolution(stage, "play_cards").answer(PlayCard("sulla")).rome
    facts = ("oratory", "loyalty", "influence", "popularity", "knights", "office")
    assert stage.of("sulla", *facts) == (4, 5, 12, 0, 2, "rome_consul")
    assert {rome.factions["laurel"].leader, rome.forces[0].commander, rome.veterans[1]} == {"sulla"}


@pytest.mark.rule("R8.5", "R8.6")
def test_a_rebel_can_become_a_statesman_but_takes_no_concession():
    stage = Stage().revolt("julius").deal("anchor", "caesar", "mining", "land_commissioner")
    revolution(stage, "play_cards").answer(PlayCard("caesar"))
    assert (stage.rome.revolt.rebel, stage["caesar"].rebel) == ("caesar", True)
    for card, senator in (
        ("mining", "caesar"),
        ("mining", "fabius"),
        ("land_commissioner", "manlius"),
    ):
        assert stage.refusal("anchor", PlayCard(card, senator))
    assert not stage.refusal("anchor", PlayCard("mining", "manlius"))


@pytest.mark.rule("R8.7")
def test_hands_come_down_to_five_and_no_further():
    stage = Stage().deal("laurel", *["tribune"] * 5, "assassin").deal("anchor", *["tribune"] * 7)
    assert revolution(stage.deal("eagle", *["tribune"] * 5), "discard").waiting == [
        "laurel",
        "anchor",
    ]
    assert stage.refusal("laurel", Discard(("assassin", "tribune")))
    stage.answer(Discard(("assassin",))).deadline()
    assert stage.rome.discards == ["assassin", "tribune", "tribune"]


@pytest.mark.rule("R8.8", "R8.9")
def test_victors_lay_down_their_commands_in_the_order_of_rank():
    stage = Stage().set("furius", office="dictator").victor("fabius", 2).victor("julius", 1, 3)
    revolution(stage.victor("furius", 1, master="manlius"))
    assert [home["commander"] for home in stage.seen("force-home")] == [
        "furius",
        "fabius",
        "julius",
    ]
    assert [stage[name].office for name in ("furius", "fabius")] == ["dictator", None]
    assert (len(board.present(stage.rome)), stage.rome.reserve.fleets) == (9, 3)


@pytest.mark.rule("R8.10")
def test_no_revolt_by_a_consul_for_life_or_beside_another():
    for stage in (Stage().with_(consul_for_life="fabius"), Stage().revolt("julius")):
        stage.victor("fabius", 9).phases("revolution")
        assert (stage.asked, stage["fabius"].place) == (None, "rome")
    assert revolution(Stage().victor("fabius", 9), "victor").asked == "victor"


@pytest.mark.rule("R8.11", "R8.12", "R1.12")
@pytest.mark.parametrize(("era", "needed"), [("early", 5), ("middle", 4), ("late", 3)])
def test_sounding_out_the_army(era, needed):
    stage = Stage().with_(era=era).set("fabius", talents=1).victor("fabius", 3, veterans=1)
    revolution(stage.roll("loyalty", needed, needed - 1, needed - 1), "victor")
    assert stage.refusal("laurel", SoundOut("fabius", (3, 4)))
    stage.answer(SoundOut("fabius", (4,)))
    assert (stage.rome.reserve.legions, stage["fabius"].talents) == ([3], 0)
    assert stage.refusal("laurel", SoundOut("fabius"))
    assert stage.answer(LayDown("fabius")).of("fabius", "place", "rebel") == ("rome", False)


@pytest.mark.rule("R8.11")
@pytest.mark.parametrize(
    ("answer", "left", "gone"), [(Decide(True), 4, []), (Decide(False), 5, [2])]
)
def test_a_master_of_horse_pays_only_with_his_factions_consent(answer, left, gone):
    stage = Stage().set("fabius", office="dictator", talents=1).set("furius", talents=5)
    revolution(stage.victor("fabius", 2, master="furius").roll("loyalty", 4, 4), "victor")
    assert stage.answer(SoundOut("fabius", (1, 2), 1)).waiting == ["eagle"]
    assert (stage.answer(answer)["furius"].talents, stage.rome.reserve.legions) == (left, gone)


@pytest.mark.rule("R8.13", "R8.14")
@pytest.mark.parametrize(
    ("veterans", "rebel", "loyal"), [(3, "fabius", "julius"), (4, "julius", "fabius")]
)
def test_only_a_stronger_challenger_replaces_the_claimant(veterans, rebel, loyal):
    stage = Stage().victor("fabius", fleets=2, veterans=3).victor("julius", veterans=veterans)
    rome = revolution(stage, "victor").answer(Rebel("fabius")).answer(Rebel("julius")).finish().rome
    assert (rome.revolt.rebel, stage.statuses, rome.reserve.fleets) == (
        rebel,
        {CIVIL_WAR: "active"},
        2,
    )
    assert stage.of(loyal, "place", "rebel") == ("rome", False)


def rising(stage, commander="fabius"):
    return revolution(stage, "victor").answer(Rebel(commander))


@pytest.mark.rule("R8.12", "R8.15", "R8.16", "R8.18")
def test_rebels_lose_office_knights_and_concessions_and_the_loyal_stay():
    stage = Stage().set("fabius", office="dictator", knights=2, concessions=["mining"])
    stage.set("valerius", office="censor", knights=1).victor("fabius", 1, master="furius")
    rome = rising(stage.roll("loyalty", 1)).answer(ChooseSenators(("valerius",))).rome
    for name in ("fabius", "valerius"):
        assert stage.of(name, "rebel", "office", "knights", "place") == (True, None, 0, "war")
    assert (rome.concessions, rome.revolt.legions, board.votes(rome, "laurel")) == (
        ["mining"],
        [],
        3,
    )
    assert stage.of("furius", "place", "office") == ("rome", "master_of_horse")


@pytest.mark.rule("R8.15")
def test_a_master_of_horse_joins_only_together_with_his_dictator():
    stage = Stage().set("cornelius", office="dictator").set("valerius", office="master_of_horse")
    rising(stage.victor("fabius", veterans=1))
    assert stage.refusal("laurel", ChooseSenators(("valerius",)))
    stage.answer(ChooseSenators(("cornelius", "valerius")))
    assert (stage["valerius"].rebel, stage.rome.revolt.master) == (True, None)


@pytest.mark.rule("R8.15")
def test_the_consul_for_life_cannot_join():
    stage = rising(Stage().with_(consul_for_life="valerius").victor("fabius", veterans=1))
    assert stage.refusal("laurel", ChooseSenators(("valerius",)))
    assert stage.answer(ChooseSenators(("cornelius",))).ending == ("consul-for-life", "laurel")


@pytest.mark.rule("R8.17", "R8.19")
def test_secondary_rebels_bring_only_their_veterans():
    stage = Stage().victor("fabius", veterans=1).province("sicilia", "valerius", garrison=2)
    stage.war("social").force("social", "cornelius", 2).reserve(2)
    stage.rome.veterans |= {2: "cornelius", 4: "valerius", 6: "fabius", 7: "furius"}
    rome = rising(stage).answer(ChooseSenators(("cornelius", "valerius"))).rome
    assert (rome.revolt.legions, rome.reserve.legions) == ([1, 2, 4, 6], [7])
    assert (rome.forces[0].commander, rome.forces[0].legions) == (None, [5])
    assert (rome.provinces["sicilia"].governor, rome.provinces["sicilia"].legions) == (
        "valerius",
        [3],
    )
