"""Dominance, the coalition and the crisis offices."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import Assassinate, ChooseSenator, Claim, Decide, Pass
from rostra.games.republic.solitaire.actions import ChoosePartners
from tests.republic.solitaire.solo import FACTIONS, Solo

rule = pytest.mark.rule


def with_votes(*votes, players=("laurel",)):
    table = Solo(players)
    for (first, second), number in zip(FACTIONS.values(), votes, strict=True):
        table.set(first, oratory=number).set(second, oratory=0)
    return table


@rule("R11.20")
def test_a_tie_in_votes_goes_to_the_most_talents_of_both_kinds():
    table = with_votes(5, 8, 8, 8, 4).deal("eagle", talents=3).set("furius", talents=3)
    table.deal("torch", talents=5).set("julius", talents=4).phases("senate")

    assert table.game.dominance == ["eagle", "torch", "anchor", "laurel", "star"]


@rule("R11.20")
def test_the_senate_has_no_votes_and_a_player_left_out_is_asked_only_at_the_last_call():
    table = Solo().deal("laurel", "tribune").with_(consul_for_life="julius")
    table.set("fabius", corrupt=True).phases("senate").finish("final_call")

    assert table.waiting == ["laurel"] and not table["fabius"].corrupt
    assert table.refusal("laurel", Claim()) == "R11.20"
    assert table.refusal("laurel", Assassinate("fabius", "furius")) == "R11.50"
    assert table.answer(Pass()).rome.senate is None


@rule("R11.21")
@pytest.mark.parametrize(
    ("votes", "coalition"),
    [
        ((1, 11, 4, 3, 2), ["anchor"]),
        ((1, 10, 4, 3, 2), ["anchor", "laurel"]),  # Half is no majority.
        ((2, 10, 9, 8, 1), ["eagle", "torch"]),
        ((7, 10, 9, 8, 6), ["torch", "laurel", "star"]),
        ((3, 10, 5, 4, 1), ["anchor", "laurel"]),
        ((5, 8, 7, 6, 4), ["anchor", "eagle", "torch", "star"]),
    ],
)
def test_the_first_entry_with_a_majority_governs(votes, coalition):
    table = with_votes(*votes).phases("senate").finish(("pick", "final_call"))
    assert table.game.coalition == coalition


@rule("R11.21")
def test_the_second_faction_takes_the_place_of_a_player_who_refuses_the_fifth_entry():
    table = with_votes(7, 10, 9, 8, 6).phases("senate").answer(Decide(False))
    assert table.game.coalition == ["eagle", "torch", "star"]


@rule("R11.21")
def test_a_player_who_refuses_every_majority_must_form_one():
    table = with_votes(12, 4, 3, 2, 1).phases("senate").finish("partners", coalition=Decide(False))
    assert len(table.seen("coalition-refused")) == 5
    table.set("cornelius", oratory=10)
    assert table.refusal("laurel", ChoosePartners()) == "R11.21"

    assert table.deadline().game.coalition == ["laurel", "anchor"]


@rule("R11.25")
@pytest.mark.parametrize(
    ("active", "inactive", "crisis"),
    [
        (["gallic_1", "illyrian_1", "syrian"], [], True),
        (["gallic_1", "illyrian_1"], ["punic_1"], False),
        (["punic_1"], [], True),  # 10 on land and 10 at sea
        (["punic_2"], [], False),  # 15
    ],
)
def test_three_wars_or_one_above_15_make_a_crisis_and_a_dictator(active, inactive, crisis):
    table = Solo()
    for war in (*active, *inactive):
        table.war(war, "active" if war in active else "inactive")

    assert (board.holder(table.governed_by("eagle").rome, "dictator") is not None) is crisis


@rule("R11.25", "R11.32")
def test_the_best_soldiers_of_any_faction_face_a_rebel_and_old_offices_end():
    table = Solo().revolt("furius").set("julius", office="rome_consul").governed_by("torch")

    assert (table["julius"].office, table["julius"].prior_consul) == ("dictator", True)
    assert table["cornelius"].office == "master_of_horse"


@rule("R11.32")
def test_a_tie_for_dictator_goes_to_the_expert_and_for_his_master_to_the_coalition():
    table = Solo().war("punic_1").add("flamininus", "star", military=5, influence=0)
    table.add("fabius_maximus", "anchor", military=5, influence=20).set("manlius", military=5)
    table.add("scipio_africanus", "anchor", military=5, influence=15).governed_by("torch")

    assert table["scipio_africanus"].office == "dictator"
    assert table["manlius"].office == "master_of_horse"


@rule("R11.32")
def test_a_players_dictator_chooses_freely_and_consuls_are_each_factions_best_soldiers():
    table = Solo().war("punic_1").set("cornelius", military=6).governed_by("torch")
    table.answer(ChooseSenator("junius"))

    assert table["junius"].office == "master_of_horse"
    table = Solo().war("punic_1").set("manlius", influence=9).governed_by("torch")
    assert table.picks[0] == ("rome_consul", "manlius")
