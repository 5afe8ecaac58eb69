"""The commands, on a game of written orders."""

import json
from pathlib import Path

import pytest

from tests.cli.conftest import actions

MARCH = "invade Celtica with A1"
DEVELOP = "develop Aeduia as economic"


@pytest.fixture
def gaul(rostra):
    """Gaul, a person with 2 moves in each domain, against 17 bots."""
    rostra("new imperium gaul.json --seed 1 --option preset=short --person Gaul --others random")
    return Path("gaul.json")


def shown(rostra, seat="Gaul", path="gaul.json"):
    return rostra(f"show {path} --seat {seat} --json").json


def lodged(rostra):
    return shown(rostra)["view"]["own"]["orders"]


def test_the_bots_lodge_and_only_the_person_is_awaited(rostra, gaul):
    seen = shown(rostra)
    assert (seen["waiting_on"], seen["view"]["turn"]) == (["Gaul"], 1)
    assert sum(seat["lodged"] for seat in seen["view"]["seats"].values()) == 17


def test_a_named_bot_goes_before_the_others(rostra):
    run = rostra("new imperium a.json --json --others random --person Gaul --bot Dacia=scripted")
    assert [run.json["holders"][seat] for seat in ("Gaul", "Dacia", "Pontus")] == [
        "person",
        "bot:scripted",
        "bot:random",
    ]


def test_options_of_every_type_are_stored(rostra):
    typed = ["preset=short", "turn_limit=none", "owned_militia=false", "starting_treasury=7600"]
    run = rostra("new imperium a.json --json", *(f"--option={option}" for option in typed))
    settings = run.json["view"]["position"]["settings"]
    assert (settings["regions_to_win"], settings["starting_treasury"]) == (20, 7600)
    assert (settings["turn_limit"], settings["owned_militia"]) == (None, False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--option starting_treasury=150", "in steps of 100"),
        ("--option turn_limit=soon", "or none"),
        ("--option owned_militia=yes", "true, false"),
        ("--seats 6", "18"),
        ("--bot SPQR=random", "no seat 'SPQR'"),
        ("--person Rome", "no seat 'Rome'"),
        ("--others clever", "no bot 'clever'"),
        ("--person Gaul --bot Gaul=random", "both"),
    ],
)
def test_bad_input_names_its_cause_and_starts_nothing(rostra, flags, cause):
    run = rostra(f"new imperium a.json {flags}")
    assert (run.status, run.err.count("\n"), Path("a.json").exists()) == (2, 1, False)
    assert cause in run.err


@pytest.mark.parametrize(("hours", "seconds"), [("48", 3 * 48 * 3600), ("none", 0)])
def test_between_bots_time_jumps_from_deadline_to_deadline(rostra, hours, seconds):
    flags = f"--others random --option turn_limit=3 --option turn_hours={hours}"
    assert rostra(f"new imperium a.json {flags} --json").json["outcome"]["ending"] == "turn-limit"
    assert json.loads(Path("a.json").read_bytes())["log"][-1]["time"] == seconds
    assert rostra("verify a.json --json").json["replayed"] == 3


def test_bots_that_cannot_finish_stop_and_can_go_on(rostra, monkeypatch):
    monkeypatch.setattr("rostra.bots.sitting.MOST_DEADLINES", 2)
    assert "have not finished" in rostra("new imperium a.json --others random --seed 1").out
    assert rostra("play a.json").status == 0
    assert shown(rostra, path="a.json")["view"]["turn"] == 5


def test_typed_orders_are_saved_at_once_and_resolve_on_ready(rostra, gaul):
    rostra("play gaul.json", typed=["Invade  celtica with a1.", DEVELOP])
    assert lodged(rostra) == [MARCH, DEVELOP]
    run = rostra("play gaul.json", typed=["r"])
    view = shown(rostra)["view"]
    assert (run.status, run.err, view["turn"], view["own"]["orders"]) == (0, "", 2, [])
    assert view["position"]["regions"]["Aeduia"]["project"]["type"] == "economic"
    assert rostra("verify gaul.json").status == 0


def test_the_position_is_printed_once_a_turn(rostra, gaul):
    assert rostra("play gaul.json", typed=[MARCH, DEVELOP, "r"]).out.count("sees it") == 2


def test_the_log_has_the_reader_s_own_small_matters_and_nobody_else_s(rostra):
    people = ("--person=Gaul", "--person=Dacia")
    rostra("new imperium a.json --seed 1 --option orders=sealed --others random", *people)
    rostra("play a.json --seat Gaul", typed=[DEVELOP, "r"])
    dacia = rostra("play a.json --seat Dacia", typed=["develop Porolissum as economic", "r"]).out
    log = dacia.rpartition("sees it")[2]
    assert ("Porolissum: " in log, "Aeduia: " in log) == (True, False)
    assert "Aeduia: " in rostra("show a.json --seat Gaul").out


def test_an_order_can_be_dropped_and_the_list_cleared(rostra, gaul):
    rostra("play gaul.json", typed=[MARCH, DEVELOP, "drop 1"])
    assert lodged(rostra) == [DEVELOP]
    rostra("play gaul.json", typed=["clear"])
    assert lodged(rostra) == []


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("invade Keltica with A1", "Did you mean: Celtica"),
        ("drop 1", "no order with that number"),
        ("invade Ce?", MARCH),
        ("sing?", "No order begins like that"),
        ("o", "recruit army in Arvernia"),
        ("?", "finish your turn"),
        ("[/bold]\x1b[2J", "No order begins with"),
        ('{"verb": "undo"}', "undo"),
    ],
)
def test_a_question_or_a_mistake_is_answered_and_changes_nothing(rostra, gaul, typed, answer):
    before = gaul.read_bytes()
    run = rostra("play gaul.json", typed=[typed])
    assert (run.status, run.err, gaul.read_bytes()) == (0, "", before)
    assert answer in " ".join(run.out.rpartition("? help")[2].split())


def test_leaving_needs_a_yes(rostra):
    rostra("new imperium gaul.json")
    rostra("play gaul.json --seat Gaul", typed=["leave", "no"])
    assert actions(Path("gaul.json"), "Gaul") == []
    rostra("play gaul.json --seat Gaul", typed=["leave", "yes"])
    assert shown(rostra)["holders"]["Gaul"] == "open"


def test_a_sealed_list_is_shown_to_its_own_seat_only(rostra):
    rostra("new imperium a.json --option orders=sealed")
    rostra("play a.json --seat Gaul", typed=[MARCH])
    for flags in ("", "--seat Dacia", "--json", "--seat Dacia --json"):
        assert MARCH not in rostra(f"show a.json {flags}").out
    assert MARCH in rostra("show a.json --seat Gaul --json").out
