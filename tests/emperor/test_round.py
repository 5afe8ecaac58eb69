"""Claims, disputes, fleets and the crown, where the conformance cases leave off."""

import pytest

from rostra.engine.actions import Resign
from rostra.engine.game import OPEN, PERSON
from rostra.engine.offers import listed
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import Cheat, Claim, EndRound, Home, Invade, Pardon, Withdraw
from tests.emperor.table import Table, sketch, strip


def ranking(table):
    return [place.seat for place in GAME.league.report(table.match.view(None)).places]


@pytest.mark.rule("E2.1", "E2.2")
def test_only_numbered_land_can_be_claimed_and_a_sea_link_is_no_border():
    table = Table.at(strip(5, [(1, 5)]), [1], [3])
    assert table.refusal("1", Claim(6)).code == "unknown_territory"
    assert table.refusal("1", Claim(5)).code == "not_connected"
    assert table.refusal("1", Invade(2)).code == "not_connected"
    table.play("1", Claim(2))
    table.play("2", Claim(2))
    table.end_day()
    assert (table.owned("1"), table.owned("2")) == ([1, 2], [3])


@pytest.mark.rule("E2.3", "E2.5")
def test_a_lost_battle_leaves_the_armies_as_they_were_and_no_die_is_rolled():
    table = Table.at(strip(4), [1, 2], [4, 3])
    for _day in range(3):
        table.play("1", Claim(3))
        table.end_day()
    totals = [[party["total"] for party in fought["parties"]] for fought in table.events("dispute")]
    assert totals == [[7, 6]] * 3
    assert [roll for entry in table.log for event in entry.events for roll in event.rolls] == []


@pytest.mark.rule("E2.4", "E4.4")
def test_an_accepted_order_is_public_at_once_and_a_refusal_is_its_authors_alone():
    table = Table.at(strip(5), [1], [5])
    table.play("1", "claim 4; claim 2")
    assert [(c.seat, c.territory) for c in table.match.view(None).position.accepted] == [("1", 2)]
    assert [claim["territory"] for claim in table.events("claimed")] == [2]
    assert [len(table.events("lines-refused", reader)) for reader in ("1", "2", None)] == [1, 0, 0]
    assert table.refusal("1", Withdraw()).rule == "E4.4"


@pytest.mark.rule("E4.5", "E4.6")
@pytest.mark.parametrize(("day", "code"), [(5, "taken"), (6, None)])
def test_from_day_6_several_may_claim_one_territory(day, code):
    table = Table.at(strip(3), [1], [3], day=day)
    table.play("1", Claim(2))
    assert getattr(table.refusal("2", Claim(2)), "code", None) == code


@pytest.mark.rule("E5.3")
def test_an_attackers_own_territory_is_its_origin_and_a_defenders_the_disputed_one():
    terrains = {1: "plains", 2: "forest", 3: "mountains", 4: "plains"}
    table = Table.at(sketch(terrains, [(1, 2), (1, 3), (2, 3), (3, 4)]), [2, 1], [4, 3])
    for origin in (1, 2):
        table.play("1", Claim(3, origin))
        table.end_day()
        table.position.transfer(3, "2")
    (defence, from_plains), (_, from_home) = (f["parties"] for f in table.events("dispute"))
    terms = [(p["terms"]["ground"], p["terms"]["home"]) for p in (defence, from_plains, from_home)]
    assert terms == [(1, 0), (1, 0), (0, 3)]


@pytest.mark.rule("E6.4")
def test_a_fleet_at_sea_when_the_round_ends_is_lost():
    table = Table.at(strip(5, [(1, 5)]), [1], [3], day=30)
    table.play("1", Invade(5))
    table.end_day()
    assert (table.position.fleets, table.owned("1")) == ([], [1])
    assert table.match.outcome().ending == "most_territories"


@pytest.mark.rule("E8.4", "E8.6")
def test_after_an_early_crowning_the_others_play_for_second_place():
    table = Table.at(strip(70), [70, 69], range(1, 25), [40], last_day=40)
    table.play("2", Claim(25))
    table.end_day()
    assert (table.position.emperor, table.match.outcome()) == ("2", None)
    assert table.match.offers("2") == []
    assert table.refusal("host", EndRound()).rule == "E12.1"
    assert ranking(table) == ["2", "1", "3"]
    for territory in range(41, 67):
        table.play("3", Claim(territory))
        table.end_day()
    table.end_day(8)
    assert len(table.owned("3")) > len(table.owned("2"))
    assert table.match.outcome().winners == ("2",)
    assert table.events("round-over")[0]["standings"] == ranking(table) == ["2", "3", "1"]


@pytest.mark.rule("E8.2")
def test_a_round_in_which_nobody_settles_has_no_emperor():
    table = Table.new(2, days=2)
    table.end_day(2)
    assert (table.match.outcome().winners, table.match.outcome().ending) == ((), "no_emperor")


@pytest.mark.rule("E1.8")
def test_resigning_frees_the_land_voids_the_orders_and_leaves_the_seat_empty():
    table = Table.at(strip(6, [(1, 6)]), [1, 2], [4])
    table.play("1", Claim(3))
    table.play("1", Resign())
    table.end_day()
    assert table.position.owners == {4: "2"}
    assert table.refusal("1", Home(1, "nomad")).code == "not_playing"
    table.match.change_seat("1", OPEN, table.now)
    assert not GAME.may_take_over(table.match.state, "1")
    with pytest.raises(Exception, match="stays empty"):
        table.match.change_seat("1", PERSON, table.now)


@pytest.mark.rule("E1.3", "E1.7")
def test_a_seat_can_be_taken_on_any_day_and_lapses_after_three_days_without_a_home():
    table = Table.new(3, others=OPEN)
    table.end_day(9)
    for seat in "12":
        table.match.change_seat(seat, PERSON)
    table.play("1", Home(table.match.view(None).territories[0].number, "nomad"))

    def fates():
        return [(p.seat, p.fate) for p in GAME.league.report(table.match.view(None)).places]

    table.end_day(2)
    assert fates() == [("1", "playing"), ("2", "playing")]
    table.end_day()
    assert fates() == [("1", "playing"), ("2", "lapsed")]
    table.match.change_seat("2", OPEN)
    table.match.change_seat("2", PERSON)
    assert fates() == [("1", "playing"), ("2", "playing")]


@pytest.mark.rule("E9.1", "E9.2")
@pytest.mark.parametrize("allowed", [None, 1, 0])
def test_a_cheat_is_warned_as_often_as_allowed_and_then_expelled(allowed):
    table = Table.at(strip(4), [1], [4])
    table.match.change_seat("1", PERSON, table.now, warnings=allowed)
    assert table.refusal("2", Cheat("1", "Two seats")).reason.singular.startswith("Only the host")
    assert table.refusal("host", Cheat("1", " ")).rule == "E9.1"
    for _offence in range(2 if allowed is None else allowed):
        table.host(Cheat("1", "A mistake"))
        table.host(Pardon("1"))
        table.host(Cheat("1", "Two seats"))
    assert table.owned("1") == [1]
    table.host(Cheat("1", "Two seats again"))
    assert (table.owned("1"), table.position.players["1"].status) == ([], "expelled")
    assert table.events("expelled") == [{"seat": "1", "reason": "Two seats again"}]
    assert table.refusal("host", Pardon("1")) and table.refusal("host", Pardon("2"))


@pytest.mark.rule("E9.3")
def test_claims_on_an_expelled_players_land_stand_and_an_expelled_emperor_forfeits():
    table = Table.at(strip(60), range(1, 26), range(60, 36, -1), [35, 36])
    table.position.marks = [36]
    table.end_day()
    table.play("2", Claim(36))
    for seat in "131313":
        table.host(Cheat(seat, "Collusion"))
    assert (table.position.emperor, table.position.marks) == (None, [])
    table.end_day()
    assert (table.position.emperor, table.position.marks) == ("2", [])
    assert ranking(table)[0] == "2"


def test_offers_list_exactly_the_orders_that_stand():
    table = Table.at(strip(8, [(2, 8)]), [3, 2], [4, 5])
    offered = {
        (offer.verb.verb(), offer.arguments.get("territory"))
        for offer in listed(table.match.offers("1"))
    }
    moves = {("claim", 1), ("invade", 8)}  # 4 is a protected home
    assert offered == moves | {("pass", None), ("order", None), ("resign", None)}
