"""E12: the quick pace."""

import msgspec
import pytest

from rostra.engine.game import OPEN, PERSON
from rostra.engine.options import resolve
from rostra.engine.sight import sight
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import Claim, EndRound, GiveEvent, Invade, Pass, Withdraw
from rostra.games.emperor.maps import load_map
from tests.emperor.table import Table, sketch, strip


def quick(extent, *realms, **more):
    return Table.at(extent, *realms, pace="quick", **more)


def star():
    """Three homes round territory 4, each with a spare of its own."""
    borders = [(1, 4), (2, 4), (3, 4), (1, 5), (2, 6), (3, 7)]
    return sketch(dict.fromkeys(range(1, 8), "forest"), borders)


@pytest.mark.rule("E12.1")
def test_a_quick_round_waits_for_its_seats_and_nobody_joins_later():
    table = Table.new(3, {"3": OPEN}, pace="quick")
    table.match.change_seat("1", OPEN)
    table.match.change_seat("2", OPEN)
    assert (table.match.progress.begun, table.position.day) == (False, 1)
    for seat in "123":
        table.match.change_seat(seat, PERSON)
    table.match.change_seat("3", OPEN)
    assert table.match.waiting_on() == ["1", "2"]
    assert not GAME.may_take_over(table.match.state, "3")


@pytest.mark.rule("E12.1")
def test_a_day_ends_when_all_have_sent_passed_or_have_no_claim_left():
    table = quick(strip(9, [(9, 3)]), [1], [5], [9])
    table.play("3", Invade(3))
    table.play("1", Claim(2))
    assert table.position.day == 6
    table.play("2", Pass())
    assert (table.position.day, table.match.waiting_on()) == (7, ["1", "2"])  # 3 is landing
    table.play("2", Claim(6))
    table.end_day()  # the time runs out for seat 1
    assert [table.owned(seat) for seat in "123"] == [[1, 2], [5, 6], [3, 9]]


@pytest.mark.rule("E12.1")
def test_a_quick_round_lasts_30_days_of_5_minutes_whatever_the_date():
    table = Table.new(2, pace="quick", start="2026-03-07", now=1e9)
    assert table.match.next_deadline(1000) == 1300
    table.end_day(29)
    assert table.match.outcome() is None
    table.end_day()
    assert table.match.outcome()
    assert GAME.pace(resolve(GAME.options, {"pace": "quick", "day_limit_minutes": 0.5})) == 30


@pytest.mark.rule("E12.1")
def test_the_host_may_end_a_quick_round_once_it_has_an_emperor():
    table = quick(strip(30), range(1, 25), [30])
    table.play("1", Claim(25))
    assert table.refusal("host", EndRound()).rule == "E12.1"
    table.play("2", Pass())
    table.host(EndRound())
    assert table.match.outcome().winners == ("1",)


@pytest.mark.rule("E12.2", "E2.4")
def test_orders_are_secret_and_can_be_replaced_unseen():
    def seen_by_others(*actions):
        table = quick(star(), [1], [2], [3])
        for action in actions:
            table.play("1", action)
        return table, [msgspec.json.encode(sight(table.match, reader)) for reader in ("2", None)]

    table, seen = seen_by_others(Claim(4), Claim(5))
    assert seen == seen_by_others(Claim(4))[1] == seen_by_others(Pass())[1]
    table.end_day()
    assert table.owned("1") == [1, 5]


@pytest.mark.rule("E12.2")
def test_a_list_grows_to_the_allowance_and_can_be_replaced_or_taken_back():
    table = quick(strip(9), [5], [9])
    table.host(GiveEvent("double_claim"))
    table.end_day()
    table.play("1", Claim(4))
    assert table.match.waiting_on() == ["1", "2"]
    table.play("1", Claim(6))
    assert table.match.waiting_on() == ["2"]
    table.play("1", Withdraw())
    assert (table.match.waiting_on(), table.match.view("1").lodged) == (["1", "2"], ())
    table.play("1", Claim(4))
    table.play("1", "claim 6; pass")
    table.play("2", Pass())
    assert table.owned("1") == [5, 6]


@pytest.mark.rule("E12.2", "E12.3")
@pytest.mark.parametrize(("day", "first"), [(2, "2"), (3, "3"), (4, "1"), (5, "2")])
def test_each_day_starts_one_seat_on_and_the_others_fall_back(day, first):
    table = quick(star(), [1], [2], [3], day=day)
    for seat in "321":
        table.play(seat, f"claim 4 or {4 + int(seat)}")
    for seat in "123":
        assert table.owned(seat) == [int(seat), 4 if seat == first else 4 + int(seat)]
        codes = [refused["code"] for refused in table.events("refused", seat)]
        assert codes == ([] if seat == first else ["taken"])
    assert table.events("refused") == []


@pytest.mark.rule("E12.4")
def test_a_hosts_event_starts_with_the_next_day_and_ends_with_it():
    table = quick(strip(9), [1], [9])
    table.host(GiveEvent("no_claims"))
    table.play("1", Claim(2))
    table.play("2", Claim(8))
    # Nobody has a claim on the Holy Day, so it passes at once.
    assert [day["day"] for day in table.events("day")] == [7, 8]
    assert (table.owned("1"), table.position.events) == ([1, 2], [])
    assert [note.kind for note in table.match.view("1").digest] == ["annexed"]


@pytest.mark.rule("E12.5")
@pytest.mark.parametrize(("seats", "size"), [(2, 48), (6, 48), (7, 56), (20, 160)])
def test_the_board_is_eight_territories_a_seat_breadth_first_from_the_centre(seats, size):
    whole = load_map("world")
    board = Table.new(seats, map="world", centre=100).position.board
    steps, ring = {100: 0}, [100]
    while ring:
        number = ring.pop(0)
        for near in sorted({*whole.by_land[number], *whole.by_sea[number]} - steps.keys()):
            steps[near] = steps[number] + 1
            ring.append(near)
    assert sorted(board) == sorted(list(steps)[:size])
    assert all(n in board for land in board.values() for n in land.touches + land.sea_links)


@pytest.mark.rule("E12.5")
def test_the_seed_draws_the_centre_and_the_host_may_keep_the_whole_map():
    centres = [Table.new(4, seed=seed).position.extent.centre for seed in "aabcd"]
    assert centres[0] == centres[1] and len(set(centres)) > 2
    whole = len(load_map("europe").territories)
    assert len(Table.new(4, shrink=False).position.board) == whole
    assert len(Table.new(30).position.board) == whole
