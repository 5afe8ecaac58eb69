"""Bots named module:Class, and what happens when any bot fails."""

import fcntl
import json
import time
from pathlib import Path

import pytest

from rostra.bots import faults, outside
from rostra.bots.bot import find_bot
from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.record import read_record
from tests.lab.conftest import QUICK, results

BOTS = """
import json, os, pathlib, random
pathlib.Path("imported").touch()

class Fair:
    def choose(self, sight, rng):
        print("thinking")
        return random.choice(sight["offers"])["example"]

class Diarist(Fair):
    def __init__(self):
        self.diary = open("diary", "a")
    def choose(self, sight, rng):
        hand = sight["view"]["sides"]["pompey"]["hand"]
        print(json.dumps([sight["events"], hand]), file=self.diary, flush=True)
        return super().choose(sight, rng)

class Crash:
    def choose(self, sight, rng):
        return sight["oracle"]

class Exit:
    def choose(self, sight, rng):
        os._exit(7)

class Loop:
    def choose(self, sight, rng):
        while True:
            try:
                sum(iter(int, 1))
            except BaseException:
                pass

class Cheat:
    def choose(self, sight, rng):
        return {"verb": "claim", "territory": 9999}

class Quitter:
    def choose(self, sight, rng):
        return {"verb": "resign"}

class Babbler:
    def choose(self, sight, rng):
        return object()

class Ditherer:
    def choose(self, sight, rng):
        return sight["offers"][-1]["example"]

class Wrecker:
    def __init__(self):
        assert not pathlib.Path("wreck").exists(), "it has left a wreck"
    def choose(self, sight, rng):
        pathlib.Path("wreck").touch()
        os._exit(7)

class Forker(Fair):
    def choose(self, sight, rng):
        import fcntl, time
        if not pathlib.Path("lock").exists():
            with open("lock", "w") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH)
                if not os.fork():
                    time.sleep(30)
                    os._exit(0)
        return super().choose(sight, rng)

class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)


def test_an_outside_bot_gives_the_same_results_for_any_jobs_and_its_prints_stay_out(rostra):
    line = f"{QUICK} --matches 6 --bots mine:Fair,random --json"
    one = rostra(line)
    assert (one.status, one.json["finished"], one.json["faults"]) == (0, 6, {})
    assert results(rostra(line, "--jobs", "2", "--check", "--save", "out")) == results(one)


def test_a_bot_is_shown_each_event_of_its_seat_once_and_no_secret(rostra):
    rostra("simulate caesar --matches 1 --seed 1 --bots mine:Diarist,random --save out")
    diary = [json.loads(line) for line in Path("diary").read_text().splitlines()]
    told = [event for events, _hand in diary for event in events]
    log = read_record(Path("out/caesar-0001.json").read_bytes()).log
    seen = [seen for entry in log for event in entry.events if (seen := event.seen_by("caesar"))]

    assert len(told) > 100
    assert [event["kind"] for event in told] == [event.kind for event in seen[: len(told)]]
    assert not any("private" in event for event in told)
    assert all(hand is None for _events, hand in diary)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Crash", "crashed: KeyError: 'oracle' (mine.py, line 20)"),
        ("Exit", "crashed: its process ended with status 7"),
        ("Cheat", 'answered {"verb":"claim","territory":9999}, which is illegal'),
        ("Quitter", 'answered {"verb":"resign"}, which is illegal'),
        ("Babbler", "not JSON serializable"),
    ],
)
def test_a_faulty_bot_gets_the_default_and_the_match_goes_on(rostra, bot, reason):
    run = rostra(f"{QUICK} --matches 1 --bots mine:{bot},scripted --check --json")
    assert (run.status, run.json["finished"], run.json["wins_by_bot"]["scripted"]) == (0, 1, 1)
    assert run.json["faults"] == {f"mine:{bot}": 2}
    assert f"Match 1, step 1: the bot mine:{bot}, as 1, " in run.err
    assert reason in run.err


def test_a_bot_in_an_endless_loop_is_stopped_three_times_and_then_passed_over(rostra):
    line = "simulate emperor --seats 2 --option days=5 --matches 1 --bots mine:Loop,random"
    run = rostra(line, "--move-seconds", "0.05", "--json")
    assert (run.status, run.json["finished"], run.json["faults"]) == (0, 1, {"mine:Loop": 5})
    assert run.err.count("did not answer within 0.05 s") == 3


def test_a_bot_that_swaps_blocks_for_ever_gets_the_default(rostra, monkeypatch, caplog):
    monkeypatch.setattr(outside, "MOST_MOVES", 40)
    monkeypatch.setattr("rostra.bots.sitting.STEP_CAP", 1000)
    bots = "--bot caesar=mine:Ditherer --bot pompey=random"
    run = rostra(f"new caesar match.json --seed 1 --option deployment=free {bots} --json")
    assert run.json["outcome"]
    assert caplog.text.count("made 40 moves without ending its turn") == 1


def test_a_bot_that_cannot_be_started_again_gets_the_default(rostra):
    run = rostra(f"{QUICK} --matches 1 --bots mine:Wrecker,random --json")
    assert (run.status, run.json["finished"], run.json["faults"]) == (0, 1, {"mine:Wrecker": 2})
    assert "it has left a wreck" in run.err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_the_processes_that_a_bot_starts_end_with_it(rostra, jobs):
    assert rostra(f"{QUICK} --matches 2 --bots mine:Forker,random --jobs {jobs}").status == 0
    with Path("lock").open() as lock:
        give_up = time.monotonic() + 20
        while not is_free(lock):
            assert time.monotonic() < give_up
            time.sleep(0.02)


def is_free(lock):
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def crash(turn, rng):
    raise KeyError("oracle")


def spin(turn, rng):
    while True:
        pass


@pytest.mark.parametrize(
    ("move", "reason"),
    [(crash, "crashed: KeyError"), (spin, "did not answer"), (lambda *_: None, "answered None")],
)
def test_a_built_in_bots_fault_gets_the_default_but_fails_a_check(
    rostra, monkeypatch, move, reason
):
    monkeypatch.setattr(find_bot(find_game("emperor"), "scripted"), "move", move)
    if move is spin:
        monkeypatch.setattr(faults, "BUILT_IN_SECONDS", 0.05)
    line = f"{QUICK} --matches 1 --bots scripted,random --json"

    lenient, checked = rostra(line), rostra(line, "--check")

    assert (lenient.status, lenient.json["faults"]) == (0, {"scripted": 2})
    assert reason in lenient.err
    assert checked.status == 1
    assert f"the bot scripted, as 1, {reason}" in checked.json["failure"]


def test_a_bots_fault_does_not_stop_a_turn_by_posts(rostra, monkeypatch, caplog):
    rostra("new emperor table.json --seats 2 --option pace=quick --bot 2=scripted --seed 1")
    monkeypatch.setattr(find_bot(find_game("emperor"), "scripted"), "move", crash)
    Path("posts.txt").write_text("1:\npass\n")
    assert rostra("turn table.json posts.txt --resolve").status == 0
    assert "The bot scripted gets the deadline default as 2. It crashed" in caplog.text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent:Bot", "No module named 'absent'"),
        ("mine:Absent", "has no attribute 'Absent'"),
        ("mine:Mute", "no method choose"),
        ("./mine.py:Fair", "is named module:Class"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_bad_input(rostra, name, cause):
    run = rostra(f"new caesar match.json --bot pompey={name}")
    assert (run.status, run.err.count("\n"), Path("match.json").exists()) == (2, 1, False)
    assert cause in run.err


def test_a_faulty_bot_in_a_record_gets_the_default_with_a_reason(rostra, caplog):
    run = rostra("new emperor match.json --seats 2 --option days=2 --others mine:Crash --json")
    assert (run.status, run.json["outcome"]["winners"]) == (0, [])
    assert "The bot mine:Crash gets the deadline default as 2. It crashed: KeyError" in caplog.text
    assert rostra("verify match.json").status == 0


def test_a_record_cannot_make_anybody_import_a_module(rostra):
    assert "--allow-bot mine:Fair" in rostra("new caesar match.json --bot pompey=mine:Fair").out
    Path("imported").unlink()
    before = Path("match.json").read_bytes()

    assert rostra("show match.json").status == rostra("verify match.json").status == 0
    refused = rostra("play match.json", typed=["1"])
    assert (refused.status, "--allow-bot" in refused.err) == (2, True)
    with pytest.raises(BadInput, match="no bot 'mine:Fair'"):
        find_bot(find_game("caesar"), "mine:Fair")
    assert not Path("imported").exists()
    assert Path("match.json").read_bytes() == before

    assert rostra("play match.json --allow-bot mine:Fair", typed=["1"]).status == 0
    log = read_record(Path("match.json").read_bytes()).log
    assert [e.action["verb"] for e in log if e.actor == "pompey"] == ["discard", "play"]
