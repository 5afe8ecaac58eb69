"""Section 1: ready marks, bots, absentees, leaving, and what a sealed list gives away."""

import msgspec
import pytest

from rostra.engine.actions import Leave
from rostra.engine.errors import Refusal
from rostra.engine.game import OPEN, PERSON
from rostra.engine.orders import LONGEST_TEXT, AddOrder, Orders, Ready
from rostra.engine.sight import sight
from rostra.games.imperium import GAME
from tests.imperium.table import Table

BOT = "bot:random"
MARCH = "march A1 to Aeduia"
DEVELOP = "develop Aeduia as economic"


def seated(*people, bots=(), **options):
    """The other factions are idle."""
    holders = dict.fromkeys(people, PERSON) | dict.fromkeys(bots, BOT)
    return Table.new(holders, OPEN, **options)


def ready(table):
    return {seat for seat, status in table.view().seats.items() if status.ready}


def absent_dacia(*people):
    table = seated("Dacia", *people)
    for _turn in range(3):
        for seat in people:
            table.play(seat, Ready())
        table.resolve()
    return table


@pytest.mark.rule("I1.1")
def test_an_idle_faction_gives_no_orders_but_collects_its_income():
    table = seated("Gaul")
    assert table.match.offers("Scipii") == []
    assert table.match.refusal("Scipii", Orders("recruit army in Campania"))
    table.resolve()
    assert table.view().position.factions["Scipii"].treasury == 100 + 200


@pytest.mark.rule("I1.5")
def test_only_the_last_list_counts():
    table = seated("Gaul")
    table.lodge("Gaul", MARCH)
    table.lodge("Gaul", DEVELOP)
    table.resolve(dice=[5])
    assert [event.values["text"] for event in table.events(kind="order")] == [DEVELOP]


@pytest.mark.rule("I1.5")
def test_turn_1_is_270_bc_and_each_turn_is_a_year_of_48_hours():
    table = seated("Gaul")
    assert (table.view().turn, table.view().year) == (1, -270)
    assert table.match.next_deadline(1000) == 1000 + 48 * 3600
    table.resolve()
    assert (table.view().turn, table.view().year) == (2, -269)


@pytest.mark.rule("I1.5")
def test_lodging_does_not_restart_the_deadline_but_a_new_turn_does():
    table = seated("Gaul")
    opening = GAME.moment(table.match.state)
    table.lodge("Gaul", MARCH)
    assert GAME.moment(table.match.state) == opening
    table.resolve()
    assert GAME.moment(table.match.state) != opening


@pytest.mark.rule("I1.6")
def test_the_turn_resolves_when_the_last_person_is_ready():
    table = seated("Gaul", "Dacia")
    table.play("Gaul", Ready())
    table.play("Gaul", Ready(ready=False))
    table.play("Dacia", Ready())
    assert (table.view().turn, table.match.waiting_on()) == (1, ["Gaul"])
    table.play("Gaul", Ready())
    assert (table.view().turn, ready(table)) == (2, set())


@pytest.mark.rule("I1.6")
@pytest.mark.parametrize(
    ("orders", "action", "still_ready"),
    [
        ("open", Orders(DEVELOP), set()),
        ("open", AddOrder(DEVELOP), set()),
        ("open", Orders(""), set()),
        ("open", Orders(f"{MARCH.upper()}.\nnonsense"), {"Dacia"}),
        ("sealed", Orders(DEVELOP), {"Dacia"}),
    ],
)
def test_a_new_list_clears_its_own_mark_and_a_changed_open_one_clears_all(
    orders, action, still_ready
):
    table = seated("Gaul", "Dacia", "Pontus", orders=orders)
    table.lodge("Gaul", MARCH)
    table.play("Gaul", Ready())
    table.play("Dacia", Ready())
    table.play("Gaul", action)
    assert ready(table) == still_ready


@pytest.mark.rule("I1.6")
def test_a_bot_holds_the_turn_until_it_lodges_and_clears_no_mark():
    table = seated("Dacia", bots=["Gaul"])
    table.play("Dacia", Ready())
    assert (table.view().turn, table.match.waiting_on()) == (1, ["Gaul"])
    table.lodge("Gaul", DEVELOP)
    assert (table.view().turn, table.outcomes("Gaul")) == (2, ["done"])


@pytest.mark.rule("I1.6")
def test_with_no_person_the_turn_waits_for_the_deadline():
    table = seated(bots=["Gaul"])
    table.lodge("Gaul", DEVELOP)
    assert (table.view().turn, table.match.waiting_on()) == (1, [])
    table.resolve()
    assert table.view().turn == 2


def test_a_bot_that_fails_is_excused_and_the_people_keep_their_turn():
    table = seated("Dacia", bots=["Gaul"])
    table.match.deadline(["Gaul"])
    assert (table.view().turn, table.match.waiting_on()) == (1, ["Dacia"])


@pytest.mark.rule("I1.7")
def test_orders_count_without_a_ready_mark_and_never_carry_over():
    table = seated("Gaul")
    table.lodge("Gaul", DEVELOP)
    table.resolve(dice=[5])
    table.resolve(dice=[])
    assert table.view().position.regions["Aeduia"].project.points == 5


def test_a_person_who_takes_over_from_a_bot_inherits_its_list():
    table = seated("Dacia", bots=["Gaul"], orders="sealed")
    table.lodge("Gaul", MARCH)
    table.match.change_seat("Gaul", PERSON)
    assert table.view("Gaul").own.orders == (MARCH,)
    assert "Gaul" in table.match.waiting_on()


def test_an_eliminated_faction_is_not_awaited_gives_no_orders_and_cannot_be_claimed():
    table = seated("Gaul", "Germania", owned_militia=False)
    position = table.position
    position.regions["Chattia"].owner = position.regions["Suebia"].owner = None
    position.regions["Treveria"].owner = "Germania"
    position.factions["Germania"].capital = "Treveria"
    position.armies[:] = [army for army in position.armies if army.faction == "Gaul"]
    position.armies[0].at = "Aeduia"
    table.lodge("Gaul", "declare war on Germania", "invade Treveria with A1")
    table.resolve(dice=[4])

    assert table.match.waiting_on() == ["Gaul"]
    assert table.match.refusal("Germania", Ready()).rule == "I9.11"
    table.play("Germania", Leave())
    with pytest.raises(Refusal, match="eliminated"):
        table.match.change_seat("Germania", PERSON)


@pytest.mark.rule("I1.3", "I14.1")
@pytest.mark.parametrize(("vacant", "holder"), [("idle", OPEN), ("bot", "bot:scripted")])
def test_a_leaver_s_list_is_erased_and_the_faction_stays(vacant, holder):
    table = seated("Gaul", "Dacia", vacant_seats=vacant)
    before = table.view().position
    table.lodge("Gaul", MARCH)
    table.play("Gaul", Leave())
    view = table.view()
    assert (table.match.holders["Gaul"], view.position) == (holder, before)
    assert (view.seats["Gaul"].lodged, view.seats["Gaul"].orders) == (False, ())
    assert view.seats["Gaul"].awaited == (vacant == "bot")


@pytest.mark.rule("I1.6")
@pytest.mark.parametrize(
    ("orders", "lines", "turn"), [("open", [MARCH], 1), ("open", [], 2), ("sealed", [MARCH], 2)]
)
def test_leaving_closes_the_turn_unless_it_erases_an_open_list(orders, lines, turn):
    table = seated("Gaul", "Dacia", orders=orders)
    table.lodge("Gaul", *lines)
    table.play("Dacia", Ready())
    table.play("Gaul", Leave())
    assert (table.view().turn, table.events(kind="order")) == (turn, [])


@pytest.mark.rule("I1.3")
def test_after_three_silent_turns_a_person_counts_as_ready():
    table = absent_dacia("Gaul")
    assert GAME.absentees(table.match.state) == ["Dacia"]
    table.play("Gaul", Ready())
    table.play("Gaul", Ready())
    assert (table.view().turn, table.match.holders["Dacia"]) == (6, PERSON)
    assert [event.values["seat"] for event in table.events(kind="absent")] == ["Dacia"]


@pytest.mark.rule("I1.3")
@pytest.mark.parametrize("action", [Orders(""), Ready()])
def test_the_silent_turns_must_be_running(action):
    table = seated("Gaul", "Dacia")
    for turn in range(1, 6):
        if turn == 3:
            table.play("Dacia", action)
        table.lodge("Gaul")
        table.resolve()
    assert table.match.waiting_on() == ["Gaul", "Dacia"]


@pytest.mark.rule("I1.3")
def test_an_absentee_who_acts_is_awaited_again():
    table = absent_dacia("Gaul")
    table.lodge("Dacia", "recruit army in Dacia")
    table.play("Gaul", Ready())
    assert (table.view().turn, table.match.waiting_on()) == (4, ["Dacia"])


@pytest.mark.rule("I1.3")
def test_an_absentee_is_awaited_when_no_other_person_plays():
    table = absent_dacia("Gaul")
    table.play("Gaul", Leave())
    assert (table.view().turn, table.match.waiting_on()) == (4, ["Dacia"])


@pytest.mark.rule("I1.8")
@pytest.mark.parametrize("reader", [None, "Dacia"])
def test_an_open_list_is_public_at_once_but_not_its_refused_lines(reader):
    table = seated("Gaul", "Dacia")
    table.lodge("Gaul", MARCH, "my secret plan")
    assert table.view(reader).seats["Gaul"].orders == (MARCH,)
    assert table.events(reader, "lodged")[0].values["orders"] == [MARCH]
    assert b"secret plan" not in everything(table, reader)
    assert b"secret plan" in everything(table, "Gaul")


def everything(table, reader):
    return msgspec.json.encode([sight(table.match, reader), table.events(reader)])


@pytest.mark.rule("I1.8")
@pytest.mark.parametrize("reader", [None, "Dacia"])
def test_of_a_sealed_list_others_learn_only_that_there_is_one(reader):
    quiet, busy = (seated("Gaul", "Dacia", orders="sealed") for _table in range(2))
    for table in (quiet, busy):
        table.play("Dacia", Ready())
    quiet.lodge("Gaul")
    busy.lodge("Gaul", "declare war on Dacia", MARCH, "nonsense")
    busy.play("Gaul", AddOrder(DEVELOP))
    busy.lodge("Gaul", "declare war on Dacia", DEVELOP)

    assert everything(quiet, reader) == everything(busy, reader)
    assert busy.view(reader).seats["Gaul"].lodged
    assert busy.view("Gaul").seats["Gaul"].orders == ("declare war on Dacia", DEVELOP)
    for table in (quiet, busy):
        table.play("Gaul", Leave())
    assert everything(quiet, reader) == everything(busy, reader)


@pytest.mark.rule("I1.8")
def test_nothing_of_a_turn_s_dice_is_known_before_it_resolves():
    table = seated("Gaul", "Dacia")
    table.resolve()
    told = len(table.events("Gaul"))
    table.lodge("Gaul", MARCH)
    table.play("Gaul", Ready())
    assert not any(event.rolls for event in table.events("Gaul")[told:])
    known = everything(table, "Gaul")
    table.resolve()
    first, second = (event.values["secret"] for event in table.events(kind="dice-revealed"))
    assert (first.encode() in known, second.encode() in known) == (True, False)


def test_changing_a_view_changes_nothing_in_the_match():
    table = seated("Gaul")
    table.view("Gaul").position.regions["Roma"].owner = "Gaul"
    assert table.view().position.regions["Roma"].owner == "SPQR"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (AddOrder("march A1 to Aedua"), "Did you mean: Aeduia"),
        (AddOrder("invade Celtica with A1"), "Military move is used"),
        (AddOrder(f"{DEVELOP}\ndeclare war on Dacia"), "exactly one order"),
        (AddOrder("orders:"), "exactly one order"),
        (AddOrder("# a thought"), "exactly one order"),
        (Orders("#" * (LONGEST_TEXT + 1)), "at most"),
        (Ready(ready=False), "not ready"),
    ],
)
def test_a_refused_action_says_why_and_leaves_the_list(action, cause):
    table = seated("Gaul")
    table.lodge("Gaul", MARCH)
    with pytest.raises(Refusal, match=cause):
        table.play("Gaul", action)
    assert table.view("Gaul").own.orders == (MARCH,)
