"""C3: dealing, discarding and choosing cards."""

from collections import Counter

import pytest

from rostra.engine.dice import KeyedDice
from rostra.games.caesar.tables import CAESAR, CARDS, DECK, POMPEY, SIDES
from tests.caesar.table import Table, holding, position, wintering

SIX = "3/1 3/1 2/2 apollo mars vulcan", "3/2 2/3 2/1 1/2 jupiter pluto"
FIVE = "3/1 3/1 2/2 apollo mars", "3/2 2/3 2/1 1/2 jupiter"


def hand(table, side):
    return table.view(side).sides[side].hand


@pytest.mark.rule("C3.1")
def test_each_side_is_dealt_six_of_the_27_cards():
    seen = set()
    for seed in range(40):
        table = Table(seed=str(seed))
        assert [len(hand(table, side)) for side in SIDES] == [6, 6]
        assert Counter(hand(table, CAESAR) + hand(table, POMPEY)) <= Counter(DECK)
        seen.update(hand(table, POMPEY))
    assert len(DECK) == 27
    assert seen == set(CARDS)


@pytest.mark.rule("C3.1")
def test_each_side_discards_exactly_one_card_before_the_first_turn():
    table = holding(*SIX)
    assert table.barred("C play 3/1") == table.barred("C discard 4/1") == "C3.1"
    table.do("C discard 3/1")
    assert hand(table, CAESAR) == ["3/1", "2/2", "apollo", "mars", "vulcan"]
    assert table.barred("C discard mars") == "C3.1"
    table.do("P discard pluto")
    assert table.waiting() == ("choosing", CAESAR, POMPEY)
    assert table.barred("P play pluto") == "C3.2"


@pytest.mark.rule("C3.1", "C13.8")
def test_a_new_year_deals_from_the_whole_deck_again():
    dealt = set()
    for seed in range(20):
        table = wintering(["roma c-leg7"], [])
        table.match.dice = KeyedDice(str(seed))
        table.do("C end-disband", "P end-disband")
        view = table.view(CAESAR)
        assert (view.year, view.turn, view.sides[CAESAR].played) == (2, 1, [])
        assert len(hand(table, CAESAR)) == 6
        dealt.update(hand(table, CAESAR))
    assert {"mars", "pluto"} <= dealt


@pytest.mark.rule("C3.2")
def test_a_side_may_change_its_card_until_both_have_chosen():
    table = holding(*FIVE).do("C play mars", "C play 2/2")
    assert table.waiting() == ("choosing", POMPEY)
    table.do("P play 2/1")
    assert table.told("turn")[0]["cards"] == {CAESAR: "2/2", POMPEY: "2/1"}
    assert hand(table, CAESAR) == ["3/1", "3/1", "apollo", "mars"]
    assert table.barred("C play mars")


@pytest.mark.rule("C3.2")
def test_apollo_cannot_be_chosen_in_a_years_first_turn():
    assert holding(*FIVE).barred("C play apollo") == "C3.2"
    assert not holding(*FIVE, turn=2).barred("C play apollo")


@pytest.mark.rule("C3.3")
@pytest.mark.parametrize("card", ["mars", "apollo"])
def test_two_events_cancel_the_turn_whatever_apollo_would_copy(card):
    table = position(["roma c-leg7"], [], cards=(card, "vulcan"), previous=("2/2", "4/1"))
    assert table.view(None).turn == 3
    assert table.waiting() == ("choosing", CAESAR, POMPEY)


@pytest.mark.rule("C3.4")
@pytest.mark.parametrize(
    ("cards", "first"),
    [
        (("2/1", "2/3"), CAESAR),
        (("2/3", "3/1"), POMPEY),
        (("4/1", "mars"), POMPEY),
        (("mars", "4/1"), CAESAR),
    ],
)
def test_an_event_or_more_moves_goes_first_and_caesar_wins_a_tie(cards, first):
    assert position(["roma c-leg7"], [], cards=cards).waiting() == ("moving", first)


@pytest.mark.rule("C3.5")
def test_each_side_moves_and_levies_before_any_battle():
    table = position(["genua c-leg7"], ["roma p-leg1"], cards=("2/2", "2/1"))
    steps = []
    table.do("C move c-leg7 genua roma")
    for line in ("C end-moves", "C end-levies", "P end-moves", "P end-levies"):
        steps.append(table.do(line).waiting()[0])
    assert steps == ["levying", "moving", "levying", "fighting"]


@pytest.mark.rule("C8.2")
def test_apollo_copies_an_event_that_was_cancelled():
    table = holding("apollo mars 2/2 2/2", "vulcan 4/1 2/1 2/1", turn=2)
    table.do("C play mars", "P play vulcan", "C play apollo", "P play 4/1")
    assert table.waiting() == ("vulcan", CAESAR)


@pytest.mark.rule("C15.2", "C1.1")
def test_the_fifth_card_is_played_without_asking():
    table = holding("mars 2/2", "pluto 3/1", turn=4).do("C play mars", "P play pluto")
    assert table.view(None).turn == 5
    assert table.waiting() == ("moving", POMPEY)
