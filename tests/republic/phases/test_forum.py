"""R4.1 to R4.26: initiatives, persuasion, and putting Rome in order."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    AttractKnight,
    Bid,
    Bribe,
    ChooseFaction,
    HoldGames,
    NameLeader,
    Pass,
    Persuade,
    PressKnights,
)
from rostra.games.republic.orders import Bidding, Limit, Orders, SetOrders
from tests.republic.stage import Stage


def takers(stage):
    return [each["faction"] for each in stage.seen("initiative")]


@pytest.mark.rule("R4.1", "R7.25")
def test_the_forum_opens_by_ending_last_years_events_and_the_raiders_captives():
    stage = Stage().with_(events={"drought": 2, "refuge": 1, "pretender": 1})
    stage.captive("fabius", "raiders").forum()
    assert (stage.asked, stage.deadline().dead) == ("ransom", ["fabius"])
    assert stage.rome.events == {"refuge": 1, "pretender": 1}


@pytest.mark.rule("R4.2", "R4.3")
def test_the_order_is_fixed_and_the_hrao_takes_what_nobody_bids_for():
    stage = Stage().set("julius", office="rome_consul").forum().deadline()
    stage.set("furius", office="dictator").finish()
    assert takers(stage) == ["anchor", "eagle", "laurel", "eagle", "eagle", "eagle"]


@pytest.mark.rule("R4.3")
def test_an_auction_goes_once_round_and_only_the_winner_pays():
    stage = Stage().set("fabius", talents=5).set("manlius", talents=9).set("furius", talents=4)
    stage.forum().act("eagle", SetOrders(Orders(bidding=Bidding(4)))).finish("bid")
    assert stage.refusal("laurel", Bid("fabius", 6))
    assert stage.answer(Bid("fabius", 2)).refusal("anchor", Bid("manlius", 2))
    stage.answer(Bid("manlius", 3))
    assert [stage[name].talents for name in ("fabius", "manlius", "furius")] == [5, 9, 0]
    assert (takers(stage)[3:], stage.rome.treasury) == (["eagle"], 100)


@pytest.mark.rule("R4.4", "R4.20", "R4.21")
def test_a_step_of_an_initiative_cannot_be_returned_to():
    stage = Stage().with_(unrest=5).set("fabius", talents=30).initiative()
    stage.answer(HoldGames("fabius", "blood_fest"))
    assert (stage.of("fabius", "talents", "popularity"), stage.rome.unrest) == ((17, 2), 3)
    earlier = Persuade("fabius", "furius"), AttractKnight("fabius")
    for deed in (*earlier, HoldGames("fabius", "slice_and_dice")):
        assert stage.refusal("laurel", deed)
    stage.answer(NameLeader("fabius"))
    assert (stage.rome.factions["laurel"].leader, stage.asked) == ("fabius", None)


@pytest.mark.rule("R4.5", "R4.6")
def test_a_seven_draws_nothing_and_a_faction_card_is_seen_by_its_holder_alone():
    stage = Stage().deck("tribune").event("drought")
    assert (stage.rome.deck, stage.hand("laurel")) == (1, [])
    stage.deal("laurel", *["tribune"] * 5).draw("mining")
    cards = [stage.told(seat, "card-drawn")[0]["card"] for seat in ("laurel", "eagle")]
    assert (cards, len(stage.hand("laurel"))) == (["mining", None], 6)


@pytest.mark.rule("R4.7")
def test_a_family_goes_under_its_statesman_and_of_two_under_the_first():
    stage = Stage().add("gaius_gracchus", "laurel").add("tiberius_gracchus", "eagle", influence=1)
    assert stage.draw("sempronius").of("tiberius_gracchus", "on_family", "influence") == (True, 1)
    assert "sempronius" not in stage.rome.senators


@pytest.mark.rule("R4.8", "R4.9", "R4.26")
def test_after_era_ends_the_phase_is_played_out_and_a_nine_fails():
    stage = Stage().add("plautius").set("fabius", influence=20).total("persuasion", 9, 2)
    stage.forum("era_ends").answer(Persuade("fabius", "plautius")).finish()
    assert (stage["plautius"].faction, len(takers(stage))) == (None, 6)
    assert stage.ending == ("era-ends", "laurel")


@pytest.mark.rule("R4.10")
def test_the_conspiracy_strikes_another_faction_at_the_hraos_cost():
    stage = Stage().province("sicilia", "furius").roll("conspiracy", 2)
    stage.chits("draw_two", "manlius", "furius", "blank").draw("catiline_conspiracy")
    assert stage.refusal("laurel", ChooseFaction("laurel"))
    stage.answer(ChooseFaction("eagle"))
    assert (stage.dead, stage["cornelius"].popularity) == (["furius"], -2)


@pytest.mark.rule("R4.10", "R13.6")
def test_a_silent_hrao_leaves_the_conspiracys_victim_to_chance():
    stage = Stage().roll("faction", 2).roll("conspiracy", 1).chits("furius")
    assert stage.draw("catiline_conspiracy").deadline().dead == ["furius"]


@pytest.mark.rule("R4.11")
def test_who_can_persuade_whom():
    stage = Stage().add("junius").province("sicilia", "furius").province("asia", "valerius")
    stage.initiative()
    names = ("junius", "manlius", "julius", "furius", "fabius")
    legal = [name for name in names if not stage.refusal("laurel", Persuade("cornelius", name))]
    assert legal == ["junius", "manlius"]
    assert stage.refusal("laurel", Persuade("valerius", "junius"))


@pytest.mark.rule("R4.12", "R4.14", "R4.15", "R4.16", "R4.17")
@pytest.mark.parametrize(("roll", "faction"), [(8, "laurel"), (9, None)])
def test_the_example_of_a_persuasion(roll, faction):
    stage = Stage().set("cornelius", influence=9, talents=9).add("junius", talents=2)
    stage.deal("eagle", talents=3).total("persuasion", roll, 2).initiative()
    stage.answer(Persuade("cornelius", "junius", 7)).act("anchor", Pass()).act("eagle", Bribe(3))
    assert stage.act("laurel", Bribe(2)).waiting == ["anchor"]
    assert stage.finish().of("junius", "faction", "talents") == (faction, 14)


@pytest.mark.rule("R4.14", "R4.15", "R4.16")
def test_standing_orders_bid_against_each_other_and_he_defects_with_all_he_has():
    stage = Stage().set("cornelius", influence=15, talents=20).deal("anchor", talents=20)
    stage.set("manlius", knights=2, concessions=["mining"]).total("persuasion", 6, 2).initiative()
    stage.act("anchor", SetOrders(Orders(defend_own=Limit(5, 1))))
    stage.act("laurel", SetOrders(Orders(bribing=Limit(20, 6))))
    stage.answer(Persuade("cornelius", "manlius")).finish()
    assert (stage.purse("anchor"), stage["cornelius"].talents) == (15, 13)
    assert stage.of("manlius", "faction", "knights", "concessions") == ("laurel", 2, ["mining"])


@pytest.mark.rule("R4.18")
@pytest.mark.parametrize(("die", "knights"), [(3, 0), (4, 1)])
def test_a_knight_comes_on_six_and_the_money_is_spent_either_way(die, knights):
    stage = Stage().with_(events={"evil_omens": 1}).set("fabius", talents=4).roll("knight", die)
    stage.initiative().answer(AttractKnight("fabius", 3))
    assert stage.of("fabius", "knights", "talents") == (knights, 1)


@pytest.mark.rule("R4.19", "R4.20")
def test_knights_are_pressed_abroad_too_but_a_captive_can_do_nothing():
    stage = Stage().province("sicilia", "fabius").set("fabius", knights=3).war("syrian")
    stage.captive("valerius", "syrian", knights=1, talents=7).with_(events={"evil_omens": 2})
    stage.roll("pressure", 1, 6).initiative()
    assert stage.refusal("laurel", PressKnights({"valerius": 1}))
    assert stage.refusal("laurel", HoldGames("valerius", "slice_and_dice"))
    assert stage.answer(PressKnights({"fabius": 2})).of("fabius", "knights", "talents") == (1, 4)


@pytest.mark.rule("R4.22")
def test_every_major_office_leaves_its_mark():
    stage = Stage().set("furius", office="censor").war("syrian").force("syrian", "fabius", 1)
    senators = stage.forum().finish().rome.senators.values()
    assert [senator.id for senator in senators if senator.major] == ["fabius", "furius"]


@pytest.mark.rule("R4.23", "R4.24")
def test_hannibal_and_the_gladiators_destroy_tax_farmers_but_none_in_a_hand():
    stage = Stage().war("punic_2").leader("hannibal").leader("hamilcar").war("gladiator")
    stage.set("fabius", concessions=["tax_farmer_1"], tainted=["tax_farmer_1"])
    stage.with_(concessions=["tax_farmer_2"]).deal("eagle", "tax_farmer_3").roll("ravage", 1, 2, 3)
    stage.roll("curia tax_farmer_1", 4).roll("curia tax_farmer_2", 4).forum().finish()
    assert stage.rome.destroyed == ["tax_farmer_1", "tax_farmer_2"]
    assert (stage["fabius"].tainted, stage.hand("eagle")) == ([], ["tax_farmer_3"])
    assert [each["card"] for each in stage.seen("ravage")] == ["punic_2", "hannibal", "gladiator"]


@pytest.mark.rule("R4.25")
def test_cards_leave_the_curia_on_five():
    stage = Stage().with_(curia=["junius", "aelius"], destroyed=["mining"])
    for card, die in (("mining", 5), ("junius", 4), ("aelius", 6), ("philip", 5)):
        stage.roll(f"curia {card}", die)
    rome = stage.leader("philip", "curia").forum().finish().rome
    assert (rome.concessions, rome.curia, rome.discards) == (["mining"], ["junius"], ["philip"])
    assert board.ids(board.unaligned(rome)) == ["aelius"]
