"""Dice that anyone can check: from the log's page alone, and with `rostra verify`."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rostra.engine.events import visible
from tests.forum.reports.played import FORUM_GAMES, SET_UPS, record, sitting_of

DOC = (Path(__file__).parents[3] / "docs" / "dice.md").read_text(encoding="utf-8")
each_game = pytest.mark.parametrize("game", FORUM_GAMES)
CHECK = """
import re, sys
page = open(sys.argv[1], encoding="utf-8").read()
shown = lambda name: re.findall(f"data-{name}>([^<]+)<", page)
(secret,) = shown("secret")
assert [commitment(secret)] == shown("commitment")
rolls = list(zip(shown("label"), shown("sides"), shown("value"), strict=True))
assert all(die(secret, label, int(sides)) == int(value) for label, sides, value in rolls)
print(len(rolls))
"""


def documented_check(path):
    """Runs the code of docs/dice.md in a Python that cannot import Rostra."""
    code = re.search(r"```python\n(.*?)```", DOC, re.DOTALL)[1] + CHECK
    return subprocess.run([sys.executable, "-I", "-S", "-c", code, path], capture_output=True)


@each_game
def test_a_dice_log_can_be_checked_by_the_documented_scheme_alone(rostra, game):
    Path("m.json").write_bytes(record(game))
    (path,) = rostra("report m.json --turn 3 --json").json["dice_logs"]
    rolls = [r for e in sitting_of(game).log for v in e.events for r in v.rolls if r.period == 3]
    assert int(documented_check(path).stdout) == len(rolls) > 0

    page = Path(path).read_text(encoding="utf-8")
    Path(path).write_text(page.replace("data-value>", "data-value>1", 1), encoding="utf-8")
    assert documented_check(path).returncode == 1


@each_game
def test_a_dice_log_holds_no_later_secret_and_loads_nothing(rostra, game):
    Path("m.json").write_bytes(record(game))
    (path,) = rostra("report m.json --turn 2 --json").json["dice_logs"]
    page = Path(path).read_text(encoding="utf-8")
    assert len(set(re.findall(r"[0-9a-f]{64}", page))) == 2
    assert not re.search(r"\b(src|href)=|url\(|@import", page)


@pytest.mark.parametrize("game", SET_UPS)
def test_every_open_roll_is_public_so_that_a_log_has_no_gap(game):
    log = sitting_of(game).log
    everyone = [roll for entry in log for event in entry.events for roll in event.rolls]
    public = [r for entry in log for event in visible(entry.events, None) for r in event.rolls]
    assert public == everyone
    counted = [roll for roll in public if not roll.label.startswith("key:")]
    for period in {roll.period for roll in counted}:
        labels = [int(roll.label) for roll in counted if roll.period == period]
        assert labels == list(range(1, len(labels) + 1))


def events(record):
    return [event for entry in record["log"] for event in entry["events"]]


def change_a_die(record):
    kinds = ("event", "no-event", "order", "phase")  # In `emperor`, the draw of an event.
    roll = next(e for e in events(record) if e.get("rolls") and e["kind"] in kinds)["rolls"][-1]
    roll["value"] = roll["value"] % roll["sides"] + 1


def change_an_action(record):
    """One seat's action becomes another that it made."""
    seat = next(entry["actor"] for entry in record["log"] if entry["actor"])
    first, *later = (entry for entry in record["log"] if entry["actor"] == seat)
    first["action"] = next(each["action"] for each in later if each["action"] != first["action"])


def change_a_secret(record):
    values = next(event for event in events(record) if event["kind"] == "dice-revealed")["values"]
    values["secret"] = values["secret"][::-1]


def change_the_root(record):
    record["terms"]["secret"] = record["terms"]["secret"][::-1]


@each_game
def test_verify_passes_an_honest_record(rostra, game):
    Path("m.json").write_bytes(record(game))
    assert rostra("verify m.json").status == 0


@each_game
@pytest.mark.parametrize(
    "forge", [change_a_die, change_an_action, change_a_secret, change_the_root]
)
def test_verify_fails_a_forged_record(rostra, game, forge):
    forged = json.loads(record(game))
    forge(forged)
    Path("m.json").write_text(json.dumps(forged))
    assert rostra("verify m.json").status == 1
