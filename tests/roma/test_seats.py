"""Who plays whom: seats, readiness, silence, secrets, death and retiring."""

import pytest

from rostra.bots.bot import bot_move
from rostra.engine.actions import Leave
from rostra.engine.errors import Refusal
from rostra.engine.game import PERSON
from rostra.engine.offers import listed
from rostra.engine.options import resolve
from rostra.engine.orders import AddOrder, Ready
from rostra.games.roma import GAME
from rostra.games.roma.actions import Auto, Retire
from rostra.games.roma.realms import referee_plays
from tests.roma.table import Table

DYING = {"health": "incapacitated", "age": 60}


@pytest.mark.rule("G3.2")
def test_a_small_table_seats_the_named_characters_first():
    options = resolve(GAME.options, {})
    assert len(GAME.seats_for(options, None)) == 12
    assert GAME.seats_for(options, 1) == ["caesar"]
    assert GAME.seats_for(options, 1, ["juba"]) == ["juba"]
    assert GAME.seats_for(options, 3, ["cassius", "nobody"]) == ["caesar", "pompey", "cassius"]


def test_only_a_lone_player_has_no_deadline():
    assert GAME.usual_options({"caesar": PERSON, "cato": "bot:scripted"}) == {"deadline": None}
    assert GAME.usual_options({"caesar": PERSON, "cato": "open"}) == {}
    assert GAME.pace(resolve(GAME.options, {})) == 24 * 3600


@pytest.mark.rule("G3.2")
def test_the_referee_plays_every_character_that_nobody_holds():
    table = Table("cato", seats=["cato"]).play("cato", Ready())
    assert table.told("moved", who="caesar")
    assert not table.told("action", who="cato")


@pytest.mark.rule("G3.3")
def test_the_turn_resolves_when_all_are_ready_and_orders_may_change_until_then():
    table = Table("cato", "cicero").order("cato", "hold games", "ready")
    assert list(table.match.waiting_on()) == ["cicero"]
    table.play("cato", AddOrder("denounce Caesar")).play("cicero", Ready())
    assert (table.position.turn, list(table.match.waiting_on())) == (1, ["cato"])
    assert table.play("cato", AddOrder("pronto")).act_of("cato") == ("denounce", "caesar")


@pytest.mark.rule("G3.5")
def test_orders_are_secret_until_they_are_resolved():
    tables = [
        Table("caesar", "cato").order("caesar", each) for each in ("besiege Avaricum", "levy")
    ]
    assert tables[0].view("cato") == tables[1].view("cato")
    assert tables[0].told("lodged", "cato") == [{"seat": "caesar"}]
    assert tables[0].resolve().told("moved", "cato", who="caesar", goal="avaricum")


@pytest.mark.rule("G3.4")
def test_a_move_and_a_stance_stand_but_an_action_does_not():
    table = (
        Table("caesar").only("caesar").order("caesar", "besiege Gergovia", "sacrifice").resolve()
    )
    table.resolve()
    assert table.one("moved", who="caesar")["goal"] == "gergovia"
    assert (table["caesar"].stance, table.act_of("caesar")) == ("starve", None)


@pytest.mark.rule("G3.4")
def test_after_two_silent_turns_the_referee_plays_until_the_next_order():
    table = Table("caesar", "cato").resolve()
    assert not table.order("cato", "rest").resolve().told("moved", who="caesar")
    assert (list(table.match.waiting_on()), GAME.absentees(table.match.state)) == (
        ["cato"],
        ["caesar"],
    )
    assert table.order("cato", "rest").resolve().told("moved", who="caesar")
    assert not table.order("caesar", "hold").resolve().told("moved", who="caesar")
    assert not referee_plays(table.position, "caesar")


@pytest.mark.rule("G3.4")
def test_auto_lasts_through_ready_marks_and_holds_nobody_up():
    table = Table("caesar", "cato").play("caesar", Auto()).play("cato", Ready())
    assert table.told("moved", who="caesar")
    assert (list(table.match.waiting_on()), GAME.absentees(table.match.state)) == (["cato"], [])
    assert table.play("caesar", Ready()).play("cato", Ready()).told("moved", who="caesar")
    assert not referee_plays(table.order("caesar", "rest").resolve().position, "caesar")


def test_scripted_plays_exactly_as_the_referee_would():
    bots = Table(holders=dict.fromkeys(("caesar", "cato", "vercingetorix"), "bot:scripted"))
    nobody = Table()
    for _turn in range(12):
        for seat in bots.match.waiting_on():
            bots.play(seat, bot_move(bots.match, seat))
        bots.match.deadline(())
        nobody.match.deadline(())
    assert bots.position.characters == nobody.position.characters


def test_a_person_who_takes_over_from_the_bot_is_not_left_on_auto():
    table = Table("cato", holders={"caesar": "bot:scripted"})
    table.play("caesar", bot_move(table.match, "caesar")).match.change_seat("caesar", PERSON)
    assert not table.resolve().told("moved", who="caesar")


@pytest.mark.rule("G13.5")
@pytest.mark.parametrize(
    ("holders", "lives"),
    [
        ([PERSON], True),
        ([PERSON, "bot:scripted"], True),
        (["bot:scripted"], False),
        ([PERSON, "open"], False),
    ],
)
def test_death_spares_only_a_persons_character(holders, lives):
    table = Table("cicero").set("cato", **DYING)
    for holder in holders:
        table.match.change_seat("cato", holder)
    table.resolve({"health:cato": 0})
    assert table["cato"].health == ("incapacitated" if lives else "dead")
    assert GAME.may_take_over(table.match.state, "cato") is lives


def bereaved(*people):
    table = Table(*people, mortal_players=True)
    for who in people:
        table.set(who, **DYING)
    return table.resolve({f"health:{who}": 0 for who in people})


@pytest.mark.rule("G13.5")
def test_a_mortal_player_goes_on_as_the_heir_by_default():
    table = bereaved("cato")
    assert table.view("cato").own.character == "marcus_brutus"
    assert table.order("cato", "hold games").resolve().act_of("marcus_brutus") == ("games", None)


@pytest.mark.rule("G13.5", "G3.2")
def test_two_who_choose_one_character_are_served_in_turn_and_the_second_chooses_again():
    table = bereaved("cato", "juba")
    table.order("cato", "continue as Cicero", "propose funds for me")
    table.order("juba", "continue as Cicero").resolve()
    assert table.position.motions["cicero"].subject == "cicero"
    assert table.read("juba", "continue as Cicero").refused
    with pytest.raises(Refusal):
        table.match.change_seat("cicero", PERSON)
    assert table.order("juba", "continue as Curio").resolve().told("continued", who="curio")


@pytest.mark.rule("G13.5")
def test_a_player_whose_heir_is_anothers_retires_by_default():
    table = Table("cato", "cicero", mortal_players=True).set("cicero", **DYING)
    table.resolve({"health:cicero": 0})
    assert table.read("cicero", "hold games").refused[0].rule == "G13.5"
    assert table.resolve().told("retired", seat="cicero")
    assert [offer.verb for offer in listed(table.match.offers("cicero"))] == [Leave]


@pytest.mark.rule("G15.1")
def test_when_every_player_has_retired_the_campaign_is_played_out_at_once():
    table = Table("cato", holders={"caesar": "bot:scripted"}, last_turn=18)
    table.play("caesar", bot_move(table.match, "caesar")).play("cato", Retire())
    assert (table.position.turn, len(table.view().annals)) == (18, 18)
    assert table.match.outcome()
