"""`rostra turn`, as a game master uses it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from rostra.engine.orders import Orders
from rostra.engine.record import read_record
from rostra.forum.posts import MOST_BYTES
from rostra.games.imperium.choices import improvise
from tests.cli.conftest import COMMAND
from tests.forum.posts.table import DATED, Said, discord, phpbb

MARCH, FORTIFY = "march A1 to Samnium", "develop Aeduia as fortified"
RECORD, POSTS = Path("war.json"), Path("posts.txt")


@pytest.fixture
def turn(rostra):
    """Pastes into a new match of Imperium, unless the test has made another."""

    def run(pasted, flags="", *more):
        if not RECORD.exists():
            rostra("new imperium war.json --seed posts")
        POSTS.write_bytes(pasted.encode() if isinstance(pasted, str) else pasted)
        return rostra(f"turn war.json posts.txt {flags}", *more)

    return run


def position():
    return read_record(RECORD.read_bytes()).resume().view(None).position


def test_json_has_each_seats_orders_and_a_message_for_each_line_that_gave_none(turn):
    run = turn(f"Scipii: We march on Samnium!\nGaul: develop Aeduia\nCinna: {MARCH}", "--json")
    assert (run.status, run.json["orders"], run.json["resolved"]) == (0, {"Scipii": [MARCH]}, True)
    told = [(it["author"], it["line"], it["text"], it["cause"]) for it in run.json["messages"]]
    assert told == [("Gaul", 2, "develop Aeduia", "incomplete"), ("Cinna", 3, MARCH, "no-seat")]
    assert position().turn == 2


def test_messages_stay_out_of_the_report(turn):
    run = turn(f"Scipii: {MARCH}\nGaul: march A1 to Hyperborea")
    assert "Samnium" in run.out and "Hyperborea" not in run.out
    assert "march A1 to Hyperborea\n      ! There is no region" in run.err


def test_a_dry_run_shows_the_strict_lines_and_changes_nothing(rostra, turn):
    rostra("new imperium war.json")
    before = RECORD.read_bytes()
    run = turn(
        phpbb(Said("Livia", "army -> Samnum\nIs Lucania safe?")), "--dry-run --author Livia=Scipii"
    )
    assert f"army -> Samnum\n      = {MARCH}" in run.out
    assert "Is Lucania safe?\n      - It is talk." in run.out
    assert (run.status, RECORD.read_bytes()) == (0, before)
    assert sorted(Path().iterdir()) == [POSTS, RECORD]


def test_the_same_posts_twice_leave_the_record_as_it_is(turn):
    turn(f"Scipii: {MARCH}")
    before = RECORD.read_bytes()
    run = turn(f"Scipii: {MARCH}", "--json")
    assert (run.status, run.json["resolved"], RECORD.read_bytes()) == (0, False, before)
    assert turn(f"Scipii: {MARCH}", "--json --again").json["resolved"]


def test_a_turn_can_be_kept_open_and_resolved_later(turn):
    turn(f"Scipii: {MARCH}", "--keep-open")
    assert position().turn == 1
    assert "Samnium" in turn("", "--resolve").out
    assert position().turn == 2


def test_flags_correct_the_posts(turn):
    thread = discord(
        Said("Livia", "invade Sicily\ndip to Apulia"), Said("Gaul", FORTIFY, "2026-03-22 21:00")
    )
    flags = "--json --dry-run --author Livia=Scipii --deadline 2026-03-22T20:00"
    assert [it["id"] for it in turn(thread, flags).json["messages"]] == ["1:1", "4:1"]
    run = turn(thread, f"{flags} --drop 1:2 --time 4=2026-03-22T19:59 --rewrite", f"1:1={MARCH}")
    assert (run.json["orders"], run.json["messages"]) == (
        {"Scipii": [MARCH], "Gaul": [FORTIFY]},
        [],
    )
    assert turn("[b]fortify Aeduia[/b]", "--json --seat Gaul").json["orders"] == {"Gaul": [FORTIFY]}


@pytest.mark.parametrize(
    ("pasted", "flags", "cause"),
    [
        (b"x" * (MOST_BYTES + 1), "", "larger than 2 MB"),
        (b"\r\n", "", "is empty"),
        (b"PK\x03\x04", "", "as CSV"),
        ("Gaul: pass", "--author Livia=Huns", "no seat 'Huns'"),
        ("Gaul: pass", "--author Livia", "NAME=SEAT"),
        ("Gaul: pass", "--deadline soon", "'soon'"),
        ("Gaul: pass", "--zone Mars/Olympus", "no time zone"),
        ("Gaul: pass", "--drop 7:7", "no post or line"),
        ("Gaul — Yesterday at 9:00 PM\npass", "--deadline 2026-03-22", "--copied"),
    ],
    ids=range(9),
)
def test_refused_input_names_the_cause_and_leaves_the_record_unchanged(
    rostra, turn, pasted, flags, cause
):
    rostra("new imperium war.json")
    before = RECORD.read_bytes()
    run = turn(pasted, flags)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert RECORD.read_bytes() == before


def test_a_game_that_is_not_played_by_posts_and_a_missing_file_are_refused(rostra, turn):
    rostra("new caesar war.json")
    assert "not played by posts" in turn("caesar: pass").err
    assert "Cannot read none.txt" in rostra("turn war.json none.txt").err


def test_ten_turns_from_pasted_threads_are_those_that_the_same_orders_give_when_typed(rostra, turn):
    """The players post on another kind of site in each turn. The host posts the report back."""
    rostra(
        "new imperium war.json --seed posts --option starting_treasury=3000 --bot Dacia=scripted"
    )
    typed, rng = read_record(RECORD.read_bytes()).resume(), Random(7)
    players = {"Livia": "Scipii", "Brennus": "Gaul", "Hanno": "Carthage"}
    flags, report = (
        " ".join(f"--author {name}={seat}" for name, seat in players.items()),
        "Welcome.",
    )
    for number in range(10):
        posts, lists = [Said("Livia", report, f"2026-03-{13 + number} 08:00")], {}
        for name, seat in players.items():
            lists[seat] = [str(order) for order in improvise(typed.state.position, seat, rng)]
            story = f"[quote=Livia]{MARCH}[/quote]\nThe omens of year {number} are good."
            posts.append(
                Said(name, "\n".join([story, *lists[seat]]), f"2026-03-{13 + number} 19:00")
            )
            typed.act(seat, Orders("\n".join(lists[seat])))
        typed.deadline(typed.waiting_on())
        run = turn(DATED[number % len(DATED)](*posts), f"--json --format bbcode {flags}")
        assert (run.json["orders"], run.json["messages"]) == (lists, [])
        assert position() == typed.view(None).position
        typed, flags, report = read_record(RECORD.read_bytes()).resume(), "", run.json["report"][0]
    assert position().turn == 11
    assert rostra("verify war.json").status == 0


@pytest.mark.parametrize(
    "pasted", ["Caesar: march to Massilia; levy", "César: marcho para Massília\nCésar: recrutar"]
)
def test_roma_is_played_in_either_language(rostra, turn, pasted):
    rostra("new roma war.json --seats 2 --seed posts")
    run = turn(pasted.encode("cp1252"), "--json")
    assert [order.lower() for order in run.json["orders"]["caesar"]] == [
        "march to massilia",
        "levy",
    ]
    assert (run.json["messages"], position().turn) == ([], 2)
    assert rostra("verify war.json").status == 0


@pytest.mark.parametrize("dated", ["", "--option start=2026-03-21"])
def test_one_paste_plays_several_days_of_emperor(rostra, turn, dated):
    rostra(f"new emperor war.json --seed posts --option events=host --bot 1=scripted {dated}")
    thread = [
        Said("Livia", "Count me in! 60, legions", "2026-03-21 09:00"),
        Said("Brennus", "join. I start in 60 as Nomads", "2026-03-21 10:00"),
        Said("Brennus", "home 19 as Nomad", "2026-03-21 10:05"),
        Said("Brennus", "#20", "2026-03-22 18:00"),
        Said("Brennus", "I'll take 21 pls", "2026-03-24 18:00"),
    ]
    run = turn(phpbb(*thread), "--json")
    assert run.json["orders"] == {
        "2": ["join", "home 60 as Legion"],
        "3": ["join", "home 19 as Nomad", "claim 20", "claim 21"],
    }
    assert [it["text"] for it in run.json["messages"]] == ["join. I start in 60 as Nomads"]
    assert (position().day, position().territories_of("3")) == (5, [19, 20, 21])
    assert len(position().territories_of("1")) == 4
    thread.append(Said("Brennus", "claim 22", "2026-03-25 18:00"))
    assert turn(phpbb(*thread), "--json").json["orders"] == {"3": ["claim 22"]}
    assert rostra("verify war.json").status == 0


def test_posts_come_from_standard_input(rostra):
    rostra("new imperium war.json")
    line = [*COMMAND, "turn", "war.json", "-", "--json"]
    run = subprocess.run(line, input=f"Scipii: {MARCH}".encode("utf-16"), capture_output=True)
    assert json.loads(run.stdout)["orders"] == {"Scipii": [MARCH]}


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on the size of files")
def test_a_kill_in_mid_write_leaves_the_record_unchanged(rostra, turn):
    """The system kills the process when it has written half as much as the old record holds."""
    rostra("new imperium war.json")
    before = RECORD.read_bytes()
    POSTS.write_text(f"Scipii: {MARCH}")
    code = (
        "import resource as r, signal as s, sys, rostra.cli;"
        "r.setrlimit(r.RLIMIT_CORE, (0, 0));"
        f"r.setrlimit(r.RLIMIT_FSIZE, ({len(before) // 2},) * 2);"
        "s.signal(s.SIGXFSZ, s.SIG_DFL); rostra.cli.main(sys.argv[1:])"
    )
    line = [sys.executable, "-c", code, "turn", "war.json", "posts.txt"]
    run = subprocess.run(
        line, capture_output=True, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert run.returncode == -signal.SIGXFSZ
    assert [part.stat().st_size for part in Path().glob(".rostra-*")] == [len(before) // 2]
    assert RECORD.read_bytes() == before
    assert turn(f"Scipii: {MARCH}", "--json").json["resolved"]
