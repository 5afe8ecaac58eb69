"""The first edition's set-up, ending, Revenue and Forum, and matching wars at once."""

import pytest

from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME
from rostra.games.republic.actions import (
    Bribe,
    Contribute,
    Decide,
    HoldGames,
    NameLeader,
    Pass,
    Persuade,
    TakeSpoils,
)
from rostra.games.republic.first_edition.moves import Assist, PledgeGift
from rostra.games.republic.forum.initiative import take_initiative
from rostra.games.republic.proposals import Deploy
from rostra.games.republic.tables import GAMES, OTHER_CARDS, SEATS, SENATORS, SETS, WARS
from tests.republic.first_edition.positions import first
from tests.republic.senate.sitting import carry
from tests.republic.stage import Stage

ALONE = {"laurel": ("cornelius", "fabius"), "anchor": ("julius", "claudius"), "eagle": ("furius",)}


def dealt(seed, **options):
    terms = new_terms(
        GAME, resolve(GAME.options, {"first_edition": True, **options}), SEATS[:3], seed
    )
    return Match.set_up(GAME, terms, dict.fromkeys(SEATS[:3], "person"))[0].state


@pytest.mark.rule("R12.10")
@pytest.mark.parametrize("seed", "abc")
def test_the_lowest_id_is_the_temporary_consul(seed):
    senators = dealt(seed).rome.senators.values()
    lowest = min(senators, key=lambda senator: SENATORS[senator.id].number)
    assert (lowest.office, lowest.prior_consul) == ("rome_consul", True)


@pytest.mark.rule("R12.11")
def test_the_deck_has_no_end_packet():
    assert {card for card, _era in dealt("a").deck} <= set(SETS["early"])
    deck = [card for card, _era in dealt("a", scenario="early-middle").deck]
    assert sorted(deck[-len(SETS["middle"]) :]) == sorted(SETS["middle"])


@pytest.mark.rule("R12.11")
def test_the_game_ends_with_the_turn_of_the_last_card():
    stage = first().forum("junius").finish()
    assert (len(stage.seen("card-drawn")), stage.ending) == (1, None)
    stage.deck("syrian").roll("initiative", 1, 1).start("forum", take_initiative("laurel")).finish()
    assert stage.rome.deck == 1
    assert stage.phases("revolution").finish().ending == ("era-ends", "laurel")
    assert first().draw("junius", "syrian").finish().phases("revolution").finish().ending is None


@pytest.mark.rule("R12.12")
def test_a_faction_with_no_senator_takes_the_topmost_free_family_of_the_deck():
    stage = first(ALONE | {"eagle": ("flamininus",)}).add("cato_elder", "anchor")
    stage.deck("syrian", "porcius", "junius", "papirius").chits("flamininus")
    assert stage.phases("mortality").finish().rome.factions["eagle"].leader == "junius"
    assert sorted(card for card, _era in stage.state.deck) == ["papirius", "porcius", "syrian"]


@pytest.mark.rule("R12.12")
def test_an_eliminated_hand_is_shuffled_into_this_eras_part_of_the_deck():
    stage = first(ALONE | {"eagle": ("flamininus",)}).deal("eagle", "tribune")
    stage.deck("syrian", "sulla").chits("flamininus").phases("mortality")
    stage.state.deck[1] = ("sulla", "middle")
    stage.answer(Decide(True))
    assert [card for card, _era in stage.state.deck] == ["syrian", "tribune", "sulla"]
    assert "tribune" not in stage.rome.discards


@pytest.mark.rule("R12.14")
def test_money_is_shared_out_after_the_bills_and_the_terms():
    stage = first().province("sicilia", "fabius", term=1, developed=True).reserve(5)
    stage.deal("laurel", talents=30).roll("income sicilia", 6).phases("revenue").finish(
        "contribute"
    )
    assert stage.refusal("laurel", Contribute("cornelius", 4))
    assert not stage.seen("bills")
    assert stage.finish("redistribute").seen("bills") and stage["fabius"].place == "rome"


def pledging():
    stage = first().set("fabius", talents=29).set("claudius", talents=29).set("furius", talents=29)
    return stage.phases("revenue").finish("contribute")


def gifts(stage):
    return {gift["senator"]: gift["talents"] for gift in stage.finish().seen("contribution")}


@pytest.mark.rule("R12.15")
def test_pledges_that_meet_each_other_are_paid_together():
    stage = pledging().act("laurel", PledgeGift("fabius", 10, {"anchor": 25, "eagle": 5}))
    stage.act("anchor", PledgeGift("claudius", 25, {"laurel": 10}))
    stage.act("eagle", Contribute("furius", 5))
    assert stage["fabius"].talents == 30
    assert gifts(stage) == {"furius": 5, "fabius": 10, "claudius": 25}
    assert (stage["fabius"].influence, stage["claudius"].influence) == (6, 7)


@pytest.mark.rule("R12.15")
def test_a_pledge_that_drops_takes_down_those_that_lean_on_it():
    stage = pledging().act("laurel", PledgeGift("fabius", 10, {"anchor": 25}))
    stage.act("anchor", PledgeGift("claudius", 25, {"eagle": 5}))
    assert gifts(stage.act("eagle", Contribute("furius", 4))) == {"furius": 4}


@pytest.mark.rule("R12.15")
def test_a_pledge_calls_its_factions_back_and_can_be_withdrawn():
    stage = pledging().act("anchor", Contribute("claudius", 5)).act("anchor", Pass())
    assert stage.refusal("laurel", PledgeGift("fabius", 10)) == "R12.15"
    assert "anchor" in stage.act("laurel", PledgeGift("fabius", 10, {"anchor": 5})).waiting
    assert gifts(stage.act("laurel", PledgeGift("fabius", 0))) == {"claudius": 5}


@pytest.mark.rule("R12.16")
@pytest.mark.parametrize(("times", "popularity"), [(1, 0), (2, -2), (3, -3)])
def test_grain_is_sold_at_any_multiple_that_the_drought_allows(times, popularity):
    stage = first().set("fabius", concessions=["sicilian_grain"]).with_(events={"drought": 2})
    assert stage.phases("revenue").refusal("laurel", TakeSpoils(multiples={"sicilian_grain": 4}))
    stage.act("laurel", TakeSpoils(multiples={"sicilian_grain": times}))
    assert stage.of("fabius", "talents", "popularity") == (1 + 4 * times, popularity)


@pytest.mark.rule("R12.17")
@pytest.mark.parametrize("option", [True, False])
def test_games_forgo_the_naming_of_a_leader(option):
    stage = Stage(first_edition=option).set("fabius", talents=7).initiative()
    stage.answer(HoldGames("fabius", next(iter(GAMES))))
    assert bool(stage.refusal("laurel", NameLeader("fabius"))) == option


@pytest.mark.rule("R12.18")
def test_another_faction_may_help_a_persuasion():
    """Cornelius has 8 against a loyalty of 7."""
    stage = first().add("junius", loyalty=7).deal("anchor", talents=5).deal("eagle", talents=5)
    stage.initiative().answer(Persuade("cornelius", "junius"))
    stage.total("persuasion", 4, 2).act("anchor", Assist(4)).act("eagle", Bribe(1))
    assert (*stage.of("junius", "faction", "talents"), stage.purse("anchor")) == ("laurel", 5, 1)


@pytest.mark.rule("R12.18")
def test_nobody_helps_in_the_second_edition_or_against_seduction():
    stage = Stage().add("junius").deal("anchor", talents=5).initiative()
    assert stage.answer(Persuade("cornelius", "junius")).refusal("anchor", Assist(1))
    stage = first().add("junius").deal("anchor", talents=5).deal("laurel", "seduction")
    stage.set("cornelius", talents=1).initiative()
    assert stage.answer(Persuade("cornelius", "junius", 0, "seduction")).refusal(
        "anchor", Assist(1)
    )


@pytest.mark.rule("R12.21")
def test_ptolemys_bequest_creates_its_province_at_once():
    assert list(first().draw("ptolemy_apion_bequest").rome.provinces) == ["creta_cyrenaica"]


@pytest.mark.rule("R12.21")
def test_a_consul_comes_home_from_a_bequest_before_the_state_is_paid():
    stage = first().reserve(5, 5).with_(bequests={"pergamene_bequest": "waiting"}).senate()
    card = OTHER_CARDS["pergamene_bequest"]
    carry(stage, Deploy("julius", card.id, legions=card.legions, fleets=card.fleets)).finish()
    stage.phases("revolution").finish()
    assert (stage["julius"].place, stage.rome.forces, stage.rome.treasury) == ("rome", [], 100)
    assert stage.phases("revenue").finish().rome.treasury == 200 + card.talents - 20


@pytest.mark.rule("R12.40")
def test_a_matching_war_is_active_at_once_and_rouses_its_whole_series():
    stage = Stage(matching_wars_at_once=True).war("macedonian_1", "inactive")
    stage.war("macedonian_2", "inactive").war("syrian", "inactive").draw("macedonian_3")
    assert [war for war, status in stage.statuses.items() if status != "active"] == ["syrian"]


@pytest.mark.rule("R12.40")
def test_a_leader_activates_all_his_wars_but_a_war_without_its_province_waits():
    stage = Stage(matching_wars_at_once=True).war("macedonian_1", "inactive")
    assert set(stage.war("macedonian_2", "inactive").draw("philip").statuses.values()) == {"active"}
    needy = next(war.id for war in WARS.values() if war.needs)
    assert Stage(matching_wars_at_once=True).draw(needy).statuses == {needy: "inactive"}
