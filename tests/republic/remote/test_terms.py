"""R0.1 to R0.16: the sequence of play, the rules' terms, and dice."""

import pytest

from rostra.engine.match import Match
from rostra.games.republic import GAME
from rostra.games.republic.actions import (
    Claim,
    React,
    Veto,
    Vote,
)
from rostra.games.republic.proposals import (
    LandBill,
    NominateConsuls,
    RaiseForces,
)
from tests.republic.scene import new_match
from tests.republic.senate.sitting import (
    carry,
    chair,
    offices,
    put,
)
from tests.republic.table import FACTIONS, Table


def forum(*cards):
    """The first initiative draws the top card."""
    return Table().deck(*cards, "gallic_1").roll("initiative", 1, 1).phases("forum")


@pytest.mark.rule("R0.1")
def test_a_turn_runs_its_seven_phases_in_order():
    match = new_match(list(FACTIONS), "turn")
    events = []
    while match.state.rome.turn < 2:
        events += match.deadline(match.waiting_on()).events
    phases = [event.values["phase"] for event in events if event.kind == "phase"]
    assert phases[:8] == [
        *("mortality", "revenue", "forum", "population", "senate", "combat", "revolution"),
        "mortality",
    ]


@pytest.mark.rule("R0.2")
def test_a_match_stored_in_mid_vote_goes_on_as_if_it_had_not_been():
    table = Table().deal("eagle", "tribune").set("furius", talents=4).senate()
    put(table, RaiseForces(2)).act("eagle", Vote("for", buy={"furius": 3}, claim=Claim()))
    stored = Match.resume(GAME, table.match.terms, table.match.snapshot())
    assert stored.deadline(table.waiting).events == table.match.deadline(table.waiting).events
    assert stored.view("eagle") == table.match.view("eagle")
    assert stored.view(None).question.kind == "tribune"


@pytest.mark.rule("R0.4")
@pytest.mark.parametrize(
    "card", ["scipio_africanus", "mining", "tribune", "calpurnian", "cleopatra"]
)
def test_a_faction_card_goes_unseen_to_the_hand(card):
    table = forum(card)
    assert (table.hand("laurel"), table.seen("card-drawn")[0].get("card")) == ([card], None)


@pytest.mark.rule("R0.4")
@pytest.mark.parametrize("card", ["junius", "syrian", "hannibal", "era_ends"])
def test_a_forum_card_is_drawn_face_up(card):
    table = forum(card)
    assert (table.hand("laurel"), table.seen("card-drawn")[0]["card"]) == ([], card)


@pytest.mark.rule("R0.5", "R0.6")
def test_a_family_enters_unaligned_with_its_printed_ratings():
    junius = forum("junius")["junius"]
    assert (junius.military, junius.oratory, junius.loyalty, junius.influence) == (1, 2, 8, 3)
    assert (junius.faction, junius.popularity, junius.talents) == (None, 0, 0)


@pytest.mark.rule("R0.6")
def test_popularity_is_clamped_after_each_single_change():
    table = Table().set("fabius", popularity=-8).set("valerius", popularity=8).senate()
    put(table, LandBill(3, "fabius", "valerius")).vote(
        "for", laurel=Vote("for", {"fabius": "against"})
    )
    assert (table["fabius"].popularity, table["valerius"].popularity) == (-9 + 4, 9)


@pytest.mark.rule("R0.8", "R0.5")
def test_rank_is_by_office_then_influence_then_oratory_then_id():
    ranked = ["aurelius", "furius", "fulvius", "manlius", "claudius", "valerius", "cornelius"]
    ranked += ["scipio_africanus", "fabius_maximus", "fabius"]
    table = Table().add("scipio_africanus", "eagle", influence=5, oratory=3)
    table.add("fabius_maximus", "eagle", influence=5, oratory=3).set("valerius", influence=6)
    for name, office in zip(
        ranked,
        ("dictator", "rome_consul", "field_consul", "censor", "master_of_horse"),
        strict=False,
    ):
        table.set(name, office=office)
    table.senate("business", None, None)
    for name in ranked:
        assert chair(table) == name
        table.set(name, place="war")


@pytest.mark.rule("R0.8", "R0.9")
def test_with_nobody_in_rome_the_first_loyal_free_senator_begins_the_table_order():
    table = Table({"laurel": ("cornelius",), "anchor": ("julius",), "eagle": ("furius",)})
    table.war("gallic_1").set("cornelius", place="captive", captor="gallic_1")
    table.force("gallic_1", "julius", 1).force("gallic_1", "furius", 1).phases("revenue")
    assert table.waiting == ["anchor", "eagle", "laurel"]


@pytest.mark.rule("R0.12")
@pytest.mark.parametrize(("treasury", "bankrupt"), [(10, False), (9, True)])
def test_an_empty_treasury_is_not_bankrupt_but_an_unpaid_bill_is(treasury, bankrupt):
    table = Table().reserve(25).war("gallic_1").war("syrian").war("illyrian_1")
    table.rome.treasury = treasury  # 100 come in, and 110 are owed.
    assert bool(table.phases("revenue").finish().seen("bankrupt")) == bankrupt


@pytest.mark.rule("R0.14")
def test_several_things_are_rolled_for_by_name_and_without_asking():
    table = Table().province("sicilia", "fabius").province("illyricum", "furius")
    table.roll("raid illyricum", 6, 5).roll("income sicilia", 1, 1).roll("income illyricum", 1)
    table.roll("development sicilia", 1).roll("development illyricum", 1)
    table.rome.events = {"barbarian_raids": 1}
    (raid,) = (event for event in table.phases("revenue").events if event.kind == "raid")
    assert [(roll.sides, roll.value) for roll in raid.rolls] == [(6, 6), (6, 5)]
    assert [each["province"] for each in table.finish().seen("tribute")] == ["illyricum", "sicilia"]


@pytest.mark.rule("R0.15", "R0.16")
def test_a_level_dice_off_is_rolled_again_and_ignores_the_omens():
    table = Table().roll("dice-off fabius", 1, 1, 1, 1).roll("dice-off furius", 1, 1, 1, 2)
    table.rome.events = {"evil_omens": 2}
    carry(table.senate("consuls"), NominateConsuls("fabius", "furius")).deadline()
    assert [each["totals"]["furius"] for each in table.seen("dice-off")] == [2, 3]
    assert offices(table)["rome_consul"] == "furius"


@pytest.mark.rule("R0.16")
def test_omens_stop_a_quantity_at_nothing_and_spare_a_natural_roll():
    table = Table().deal("eagle", "tribune").deal("anchor", "murder_of_a_tribune")
    table.rome.sets, table.rome.events = ["early", "middle"], {"evil_omens": 3}
    put(table.roll("murder_of_a_tribune", 2).senate(), RaiseForces(1)).act("eagle", Veto())
    table.answer(React("murder_of_a_tribune", "julius"))
    assert (table["julius"].popularity, table.asked) == (0, "vote")
