"""Assassination checks, trades, the hand limit and revolts."""

import pytest

from rostra.games.republic.actions import OfferTrade
from rostra.games.republic.questions import Question
from rostra.games.republic.revolution.phase import limit_hands
from rostra.games.republic.revolution.victors import victors_choose
from rostra.games.republic.solitaire.actions import CallCheck, Strike
from tests.republic.solitaire.solo import FACTIONS, Solo

rule = pytest.mark.rule


def at_the_last_call(table):
    return table.governed_by("anchor", "eagle", stage="final_call")


def checks(table, **dice):
    for faction, die in dice.items():
        table.roll(f"check {faction}", die)
    return table


@rule("R11.50")
def test_only_players_take_part_against_a_lesser_man_and_only_once():
    table = at_the_last_call(checks(Solo().set("fulvius", influence=20), laurel=1))
    table.roll("assassination", 3).act("laurel", CallCheck("fulvius"))
    assert table.match.view("laurel").default == Strike("fabius")

    table.answer(Strike("cornelius"))

    assert table.seen("assassination")[0]["senator"] == "cornelius"
    assert table.refusal("laurel", CallCheck("julius")) == "R11.50"


@rule("R11.50", "R11.52")
def test_against_the_greatest_man_the_highest_roller_strikes_with_all_its_cards():
    table = Solo().set("fulvius", influence=21).deal("torch", "assassin", "assassin")
    table.deal("eagle", "secret_bodyguard", "secret_bodyguard").set("manlius", influence=9)
    at_the_last_call(checks(table, laurel=5, anchor=5, torch=4, star=5))
    table.roll("assassination", 4).roll("reroll", 6, 6).act("laurel", CallCheck("fulvius"))

    assert table.seen("assassination")[0]["senator"] == "manlius"  # The leader comes last.
    assert (table.hand("torch"), table.hand("eagle"), table.dead) == ([], [], [])


@rule("R11.51")
def test_the_leader_of_a_caught_assassin_dies_with_no_trial():
    table = at_the_last_call(checks(Solo().add("papirius", "laurel", influence=9), laurel=1))
    table.roll("assassination", 1).act("laurel", CallCheck("fulvius")).answer(Strike("fabius"))

    assert table.dead == ["fabius", "cornelius"] and not table.seen("measure")


@rule("R11.37")
@pytest.mark.parametrize(("die", "title"), [(3, "julius"), (5, None)])
def test_a_lone_factions_great_man_is_consul_for_life_if_he_lives(die, title):
    table = checks(Solo().set("julius", influence=16), laurel=1, eagle=6, torch=1, star=1)
    table.roll("assassination", die).governed_by("anchor")

    assert table.seen("named-for-life") == [{"senator": "julius"}]
    assert table.rome.consul_for_life == title


@rule("R11.37")
def test_nobody_is_named_from_a_coalition_of_several():
    assert not Solo().set("julius", influence=25).governed_by("anchor", "eagle").seen("check")


def trading(table):
    return table.start("revolution", Question("trade", list(FACTIONS)))


@rule("R11.45")
def test_neutrals_trade_a_useless_statesman_for_a_kinsman_or_else_two_intrigue_cards():
    table = Solo().deal("eagle", "caesar").deal("anchor", "flaccus", "tribune", "tribune")
    assert trading(table).hand("eagle") == ["flaccus"]

    table = Solo().deal("eagle", "caesar").deal("anchor", "tribune", "tribune")
    assert (trading(table).hand("eagle"), table.hand("anchor")) == (["tribune"] * 2, ["caesar"])

    table = Solo().deal("eagle", "caesar").deal("torch", "tribune", "tribune")
    assert trading(table).hand("eagle") == ["caesar"]


@rule("R11.45")
@pytest.mark.parametrize(
    ("price", "taken"),
    [(("tribune", "assassin"), True), (("flaccus",), True), (("tribune",), False), ((), False)],
)
def test_a_neutral_trades_with_a_player_only_at_its_price(price, taken):
    table = (
        Solo().deal("eagle", "scipio_africanus").deal("laurel", "tribune", "assassin", "flaccus")
    )
    trading(table).answer(OfferTrade("eagle", price, ("scipio_africanus",)))

    assert ("scipio_africanus" in table.hand("laurel")) is taken


@rule("R11.49")
def test_intrigue_cards_do_not_count_towards_a_neutrals_hand_limit():
    table = Solo().deal("eagle", *["tribune"] * 6, "caesar").start("revolution", limit_hands())
    assert (table.asked, len(table.hand("eagle"))) == (None, 7)

    statesmen = ("caesar", "scipio_africanus", "fabius_maximus", "sulla", "pompey", "cicero")
    table = Solo().deal("eagle", "tribune", *statesmen).start("revolution", limit_hands()).finish()
    assert len(table.hand("eagle")) == 6 and "tribune" in table.hand("eagle")


@rule("R11.46")
@pytest.mark.parametrize(
    ("treasury", "at_home", "following", "rolls", "revolts"),
    [
        (25, 1, 5, True, True),
        (25, 1, 4, True, False),
        (24, 1, 8, False, False),
        (25, 2, 8, False, False),
    ],
)
def test_a_victor_revolts_only_with_the_money_the_odds_and_the_legions(
    treasury, at_home, following, rolls, revolts
):
    """The rule's example: 10 legions, 2 of them his veterans."""
    table = Solo().force("gallic_1", "julius", 8, veterans=2).reserve(at_home)
    table.rome.forces[0].victorious, table.rome.veterans = 1, {1: "julius", 2: "julius"}
    table.set("julius", talents=5).deal("anchor", talents=treasury)
    table.roll("loyalty", *[4] * following, *[3] * (8 - following))
    table.start("revolution", victors_choose()).finish()

    assert (table.purse("anchor"), table["julius"].rebel) == (treasury - 3 * rolls, revolts)
