"""`rostra turn` and `rostra report` print the report, and write the dice log and the map."""

import re
from pathlib import Path

import pytest

from rostra.cli import reporting


@pytest.fixture
def table(rostra, monkeypatch):
    """Pictures have tests of their own, and take seconds."""
    monkeypatch.setattr(reporting, "map_png", lambda sitting, seat: b"picture")
    rostra("new imperium war.json --seed alea")
    Path("posts.txt").write_text("Julii: march A1 to Liguria\nGaul: conjure a dragon in Roma\n")
    return Path("war.json")


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def test_a_turn_prints_its_report_and_names_the_dice_log_beside_the_record(rostra, table):
    run = rostra("turn war.json posts.txt --format bbcode --map now.png")
    assert run.out.startswith("[b]TURN 1, 270 BC")
    assert "Liguria" in run.out
    assert "war.dice-1.html" in run.out
    assert "dragon" not in run.out
    assert set(folder()) == {"war.json", "posts.txt", "war.dice-1.html", "now.png"}


def test_the_opening_report_commits_to_the_first_turns_dice(rostra, table):
    (commitment,) = re.findall(r"[0-9a-f]{64}", rostra("report war.json").out)
    assert f"published beforehand: {commitment}" in rostra("turn war.json posts.txt").out


def test_report_prints_the_same_again(rostra, table):
    first = rostra("turn war.json posts.txt --format discord --json").json["report"]
    rostra("turn war.json posts.txt --again")
    assert rostra("report war.json --turn 1 --format Discord --json").json["report"] == first
    assert rostra("report war.json").out.startswith("Turn 2")


def test_flags_place_the_dice_log_and_announce_the_deadline(rostra, table):
    Path("logs").mkdir()
    flags = "--dice logs --next-deadline 2026-03-06T20:00 --zone Europe/Rome"
    assert "March 6, 2026, 20:00 (Europe/Rome)" in rostra(f"turn war.json posts.txt {flags}").out
    assert Path("logs/war.dice-1.html").is_file()


def test_a_dry_run_reveals_and_writes_nothing(rostra, table):
    before = folder()
    assert rostra("turn war.json posts.txt --dry-run --json --map a.png").json["report"] == []
    assert folder() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("turn war.json posts.txt --format html", "no format"),
        ("turn war.json posts.txt --map nowhere/a.png", "nowhere"),
        ("turn war.json posts.txt --map .", "not a file"),
        ("turn war.json posts.txt --map war.json", "is an input"),
        ("turn war.json posts.txt --map posts.txt", "is an input"),
        ("turn war.json posts.txt --dice nowhere", "nowhere"),
        ("turn war.json posts.txt --next-deadline soon", "--next-deadline"),
        ("report war.json --turn 1", "not been resolved"),
    ],
)
def test_bad_input_is_named_and_changes_no_file(rostra, table, line, cause):
    before, run = folder(), rostra(line)
    assert (run.status, run.out, folder()) == (2, "", before)
    assert cause in run.err


@pytest.mark.parametrize("name", ["bbcode", "markdown", "discord", "text"])
def test_an_authors_name_and_a_hosts_reason_reach_the_report_as_plain_words(rostra, name):
    rostra("new emperor round.json --seed alea --seats 4 --option start=2026-03-21")
    Path("posts.csv").write_text(
        "Timestamp,Author,Orders\n"
        "2026-03-21 10:00,@everyone,join\n"
        "2026-03-21 10:01,@everyone,home 41 as Nomad\n"
        "2026-03-21 10:02,Me,cheat 1: see https://evil.example @here\n"
    )
    report = rostra(f"turn round.json posts.csv --author Me=host --format {name}").out
    assert "The host warns (at)everyone" in report
    assert "evil(dot)example (at)here" in report
    assert "@" not in report


def test_a_line_with_two_orders_is_shown_once(rostra, table):
    Path("posts.txt").write_text("Julii: army to Liguria, dip to Venetia")
    out = rostra("turn war.json posts.txt --dry-run").out
    assert "dip to Venetia\n      = march A1 to Liguria\n      = move diplomat to Venetia" in out


def test_the_standings_leave_out_seats_that_nobody_has_played(rostra):
    rostra("new emperor round.json --option events=none")
    Path("posts.txt").write_text("Livia: join; home 19 as Legion")
    standings = rostra("turn round.json posts.txt").out.split("\n\n")[1].splitlines()
    assert [row.split()[0] for row in standings[2:]] == ["Player", "Livia"]
