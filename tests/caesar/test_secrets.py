"""C14: who sees what."""

import pytest

from rostra.games.caesar.tables import CAESAR, POMPEY
from rostra.games.caesar.view import Piece
from tests.caesar.table import Table, fighting, holding, moving, read, wintering

OTHERS = (POMPEY, None)


def assert_twins(one, other):
    """Only Caesar can tell the two tables apart."""
    assert one.given(CAESAR) != other.given(CAESAR)
    for reader in OTHERS:
        assert one.given(reader) == other.given(reader)


def named(table, reader, place):
    pieces = table.view(reader).places[place]
    return {piece.id: piece.strength for piece in pieces if piece.id or piece.strength}


@pytest.mark.rule("C14.1", "C14.6")
def test_only_its_owner_sees_a_pool_a_hand_a_discard_and_a_chosen_card():
    table = holding("3/1 3/1 2/2 apollo mars vulcan", "3/2 2/3 2/1 1/2 jupiter pluto")
    table.do("C discard vulcan", "P discard pluto", "C play mars")
    own = table.view(CAESAR).sides[CAESAR]
    assert (own.discard, own.chosen, len(own.hand)) == ("vulcan", "mars", 5)
    assert "c-octavian" in own.pool
    for reader in OTHERS:
        seen = table.view(reader).sides[CAESAR]
        assert (seen.pool, seen.hand, seen.discard, seen.chosen) == (None,) * 4
        assert (seen.pool_size, seen.hand_size, seen.has_chosen) == (17, 5, True)


@pytest.mark.rule("C14.1", "C14.2")
def test_others_see_colours_and_marks_and_cleopatra_without_her_strength():
    table = moving(["genua c-leg7:2 cleopatra:3 p-leg2"], ["roma p-leg1"], dead=["c-eq1"])
    table.do("C move c-leg7 genua roma")
    assert named(table, CAESAR, "genua") == {"cleopatra": 3, "p-leg2": 4}
    for reader in OTHERS:
        view = table.view(reader)
        assert view.places["genua"] == [Piece(CAESAR, "blue", "cleopatra"), Piece(CAESAR, "green")]
        assert Piece(CAESAR, "tan", moved=True) in view.places["roma"]
        assert (view.dead, view.decision.points) == (["c-eq1"], 3)
        assert view.sides[CAESAR].played == ["4/1"]
        assert view.contests["roma"].entries == {CAESAR: ["genua"], POMPEY: []}


def two_battles():
    return fighting(
        ["genua c-caesar", "ravenna c-leg8:2", "narbo c-leg9"],
        ["roma p-leg1:1", "tarraco p-leg5"],
        "c-caesar genua roma",
        "c-leg8 ravenna roma",
        "c-leg9 narbo tarraco",
    )


@pytest.mark.rule("C14.3")
def test_a_block_is_shown_from_when_it_is_engaged_until_it_retreats():
    table = two_battles()
    assert named(table, None, "roma") == {}
    table.do("C battle roma")
    assert named(table, None, "roma") == {"c-caesar": 3, "p-leg1": 1}
    assert named(table, None, "tarraco") == {}
    table.do("C pass c-caesar", "P pass p-leg1")
    assert named(table, None, "roma") == {"c-caesar": 3, "c-leg8": 2, "p-leg1": 1}
    table.do("C retreat c-caesar genua")
    assert named(table, None, "genua") == {}
    (retreat,) = table.told("retreated")
    assert (*retreat["blocks"], *retreat["path"]) == ("c-caesar", "roma", "genua")


@pytest.mark.rule("C14.3", "C14.2")
def test_the_reserves_of_a_battle_won_in_round_one_are_never_shown_but_its_dice_are():
    table = two_battles().do("C battle roma", "C fire c-caesar 1 5 6", "C regroup c-leg8 asculum")
    assert named(table, None, "roma") == {}
    assert "c-leg8" not in table.given(POMPEY) + table.given(None)
    assert [roll.value for event in table.events(None) for roll in event.rolls] == [1, 5, 6]


@pytest.mark.rule("C14.3")
def test_reserves_are_shown_at_their_strength_before_disruption():
    table = fighting(
        ["genua c-caesar"],
        ["roma p-leg1:1", "neapolis p-leg2:3"],
        "c-caesar genua roma",
        responses=["p-leg2 neapolis roma"],
    )
    table.do("C fire c-caesar 1 6 6")
    assert table.told("round")[0]["shown"][POMPEY] == {"p-leg2": 3}


@pytest.mark.rule("C14.4")
def test_jupiter_announces_the_block_that_it_draws_and_no_other():
    table = moving(["genua c-leg7"], ["roma p-leg1:2 p-leg2"], "jupiter").do("C jupiter roma green")
    (drawn,) = table.told("jupiter")
    assert (drawn["block"], drawn["strength"]) == ("p-leg1", 2)
    assert "p-leg2" not in table.given(CAESAR)


@pytest.mark.rule("C14.4")
def test_vulcan_names_the_dead_and_says_nothing_of_the_survivors():
    one, other = (
        moving([], [f"roma {stack}"], "vulcan").do("C vulcan roma")
        for stack in ("p-aux1:3 p-leg1:1", "p-leg1:1 p-scipio:2")
    )
    assert [death["block"] for death in one.told("eliminated")] == ["p-leg1"]
    assert one.given(CAESAR) == other.given(CAESAR)
    assert one.given(None) == other.given(None)


@pytest.mark.rule("C14.4", "C14.5")
def test_moves_voyages_and_levies_look_the_same_whichever_blocks_make_them():
    def played(marcher, sailor, stayer, recruit):
        ours = [f"genua {marcher} {sailor} {stayer}:1 p-leg2", "tyrrhenum c-nav1"]
        return moving(ours, ["roma p-leg1"], "3/2").do(
            f"C sail {sailor} genua tyrrhenum utica",
            f"C move {marcher} genua massilia",
            "C end-moves",
            f"C levy {recruit} genua",
            f"C step {stayer}",
            "C end-levies",
        )

    assert_twins(
        played("c-aux1", "c-leg7", "c-leg9", "c-leg11"),
        played("c-leg9", "c-caesar", "c-aux2", "c-ballista"),
    )


@pytest.mark.rule("C14.5")
def test_the_order_in_which_a_group_is_named_is_not_passed_on():
    one, other = (
        moving(["genua c-leg7 p-leg2 cleopatra"], []).do(f"C move {group} genua roma")
        for group in ("c-leg7,p-leg2,cleopatra", "cleopatra,p-leg2,c-leg7")
    )
    assert_twins(one, other)


@pytest.mark.rule("C14.5")
def test_a_refusal_is_the_same_wherever_the_block_that_it_names_may_be():
    lines = [
        "move c-caesar genua massilia",
        "sail c-caesar genua tyrrhenum utica",
        "levy c-caesar roma",
        "step c-caesar",
    ]
    answers = []
    for stacks in (["genua c-caesar", "narbo c-leg7"], ["genua c-leg7", "narbo c-leg8:1"]):
        table = moving(stacks, ["roma p-leg1"]).do("C end-moves", "C end-levies")
        said = [str(table.refusal(*read(f"P {line}")[:2])) for line in lines]
        table.do("P end-moves")
        answers.append(said + [str(table.refusal(*read(f"P {line}")[:2])) for line in lines])
    assert answers[0] == answers[1]


@pytest.mark.rule("C14.5", "C3.1", "C3.2")
def test_hands_discards_and_chosen_cards_make_no_difference_to_others():
    pompeys = "3/2 2/3 2/1 1/2 jupiter pluto"
    one = holding("3/1 3/1 3/1 2/2 2/2 apollo", pompeys).do("C discard 2/2", "P discard pluto")
    other = holding("4/1 1/3 2/1 2/2 mars vulcan", pompeys).do("C discard mars", "P discard pluto")
    assert_twins(one.do("C play 3/1"), other.do("C play vulcan"))


@pytest.mark.rule("C14.5", "C3.2")
def test_a_change_of_card_shows_nobody_else_anything():
    hands = "3/1 3/1 2/2 apollo mars", "3/2 2/3 2/1 1/2 jupiter"
    assert_twins(holding(*hands).do("C play 3/1"), holding(*hands).do("C play 3/1", "C play mars"))


@pytest.mark.rule("C14.5", "C2.2")
def test_swaps_and_their_undoing_show_nobody_else_anything():
    one = Table("free").do("P deploy")
    other = Table("free").do("P deploy", "C swap c-caesar c-eq1", "C swap c-nav1 c-leg7", "C undo")
    assert_twins(one, other)
    assert_twins(one.do("C deploy"), other.do("C deploy"))


@pytest.mark.rule("C2.2")
def test_cleopatras_new_place_is_secret_until_both_have_deployed():
    table = Table("free").do("P swap cleopatra p-leg37", "P deploy")
    assert table.given(CAESAR) == Table("free").do("P deploy").given(CAESAR)


@pytest.mark.rule("C14.5", "C15.4")
def test_a_standing_order_is_its_owners_secret():
    one, other = (two_battles().do("C battle roma") for _ in range(2))
    assert_twins(one, other.do("C assign-hits automatic"))


@pytest.mark.rule("C14.5")
@pytest.mark.parametrize("ports", [[], ["genua c-leg7", "ravenna c-leg8", "salona c-leg9"]])
def test_fleets_are_lost_or_docked_by_default_in_an_order_that_names_none(ports):
    one, other = (
        wintering([*ports, f"hadriaticum {a}", f"tyrrhenum {b}"], []).deadline(CAESAR)
        for a, b in (("c-nav1", "c-nav2"), ("c-nav2", "c-nav1"))
    )
    assert_twins(one, other)


@pytest.mark.rule("C14.5")
def test_default_disbanding_does_not_say_which_city_held_the_weakest_block():
    def disbanded(genuas, narbos):
        genua = f"genua c-leg7:{genuas} c-leg8 c-leg9 c-leg10"
        narbo = f"narbo c-leg11:{narbos} c-leg12 c-leg13 c-leg14"
        return wintering([genua, narbo], []).deadline(CAESAR)

    assert disbanded(1, 2).given(POMPEY) == disbanded(2, 1).given(POMPEY)


@pytest.mark.rule("C14.5", "C15.2")
def test_a_side_is_asked_to_levy_even_when_it_has_nothing_to_levy():
    table = moving(["tyrrhenum c-nav1"], []).do("C end-moves")
    assert table.waiting() == ("levying", CAESAR)


@pytest.mark.rule("C14.6")
def test_all_blocks_and_hands_are_public_once_the_game_is_over():
    table = moving(["genua c-leg7:2"], ["roma p-leg1:3"])
    hand = table.view(CAESAR).sides[CAESAR].hand
    table.do("P resign")
    assert named(table, None, "genua") | named(table, None, "roma") == {"c-leg7": 2, "p-leg1": 3}
    assert table.view(None).sides[CAESAR].hand == hand


def test_a_view_is_not_changed_by_later_play():
    table = two_battles().do("C battle roma")
    view = table.view(CAESAR)
    before = repr(view)
    table.do("C fire c-caesar 1 5 6", "C regroup c-leg8 asculum", "C end-regroup")
    assert repr(view) == before
