"""The tables, the comparison and the report of `rostra simulate`."""

import os
import pty
import re
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from rostra.bots.simulation import Plan, play_match
from rostra.engine.catalogue import find_game
from rostra.engine.options import resolve
from rostra.engine.record import read_record
from tests.cli.conftest import COMMAND
from tests.lab.conftest import QUICK, results


def test_the_table_has_seats_bots_endings_and_lengths_with_intervals(rostra):
    line = f"{QUICK} --matches 4 --bots scripted,random"
    out, shares = rostra(line).out, rostra(line, "--json").json["shares"]
    wilson = {0: "0–49%", 1: "5–70%", 2: "15–85%", 3: "30–95%", 4: "51–100%"}
    for bot, share in shares["bots"].items():
        assert re.search(
            rf"{bot} +{share['count']} +{share['value']:.0%} +{wilson[share['count']]}", out
        )
    assert re.search(r"Length in days.*\nFinished +2\.0 +2\.0–2\.0 +2 +2–2", out)
    assert all(title in out for title in ("Wins by seat", "Wins by bot and seat", "Endings"))


@pytest.mark.parametrize(
    ("game_id", "options", "seats", "mark"),
    [
        ("caesar", {}, 2, "dice-revealed"),
        ("emperor", {"days": 3}, 2, "dusk"),
        ("imperium", {"turn_limit": 2}, None, "initiative"),
        ("republic", {}, 3, "turn"),
        ("roma", {}, 1, "turn"),
    ],
)
def test_a_length_is_the_number_of_turns_in_the_log(game_id, options, seats, mark):
    game = find_game(game_id)
    options = resolve(game.options, options)
    plan = Plan(
        game_id, options, tuple(game.seats_for(options, seats)), ("random",), "1", False, True
    )
    played = play_match(plan, 0)
    marks = sum(e.kind == mark for entry in read_record(played.record).log for e in entry.events)
    assert played.length == marks - (game_id == "caesar")  # Its last winter has dice of its own.


def test_a_comparison_plays_the_same_seeds_and_says_what_changed(rostra):
    line = f"{QUICK} --matches 5"
    both = results(rostra(line, "--versus", "days=4", "--json"))
    alone = results(rostra(line.replace("days=2", "days=4"), "--json"))

    assert both["versus"] | {"seed": "1"} == alone
    assert results(rostra(line, "--json")).items() <= both.items()
    longer = {"subject": "length", "name": "mean", "value": 2, "low": 2, "high": 2, "clear": True}
    assert [each for each in both["differences"] if each["clear"]] == [longer]
    assert both["verdict"] == "days=4 changes the game. Matches are 2.0 days longer."


def test_an_option_that_does_nothing_to_bots_makes_no_clear_difference(rostra):
    run = rostra(f"{QUICK} --matches 3 --versus day_limit_minutes=9 --save out")
    assert "day_limit_minutes=9 makes no clear difference." in run.out
    assert "3 pairs of matches may hide a change of" in run.out
    saved = [
        read_record(Path(f"out/emperor-0003{end}.json").read_bytes()) for end in ("", "-versus")
    ]
    assert [each.terms.options["day_limit_minutes"] for each in saved] == [5, 9]


def test_the_report_needs_no_other_file_and_keeps_a_seed_as_text(rostra):
    seed = "<script>'x'</script>"
    line = f"{QUICK} --matches 4 --versus days=3 --report out.html --json"
    share = rostra(line, "--seed", seed).json["shares"]["seats"]["1"]
    page = Path("out.html").read_text()

    assert f"{share['count']} of 4" in page
    assert "Matches are 1.0 days longer." in page
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|<link|<img|href=|@import|url\((?!data:)", page)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--versus days=2", "changes no option"),
        ("--versus days", "--versus takes NAME=VALUE"),
        ("--versus nights=2", "no option 'nights'"),
        ("--report match.json", "ends in .html"),
        ("--report absent/out.html", "folder is missing"),
        ("--move-seconds 0", "--move-seconds"),
        ("--move-seconds nan", "--move-seconds"),
    ],
)
def test_bad_input_is_named_before_anything_is_played(rostra, flags, cause):
    run = rostra(f"{QUICK} --save out {flags}")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert not list(Path().iterdir())


def test_progress_can_be_had_as_lines_for_a_log(rostra):
    run = rostra(f"{QUICK} --matches 20 --progress --json")
    assert run.err.splitlines() == [f"rostra: Played {n} of 20" for n in range(2, 21, 2)]
    assert run.json["matches"] == 20


def test_a_terminal_gets_a_bar_on_standard_error_alone():
    screen, terminal = pty.openpty()
    line = f"{QUICK} --matches 3 --json".split()
    with subprocess.Popen(
        [*COMMAND, *line],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
            while more := reader.read(4096):
                shown += more
        assert process.stdout.read().startswith(b'{"matches": 3')
    assert b"Playing" in shown
    assert b"1/3" in shown
