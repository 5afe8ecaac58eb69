"""The names that `rostra` exports, and the programs in examples/."""

import ast
import json
import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from urllib.error import HTTPError

import pytest

import rostra as public
from tests.servers import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
SHORT = {
    "caesar": [],
    "emperor": ["days=2"],
    "imperium": ["turn_limit=2"],
    "republic": [],
    "roma": ["last_turn=18"],
}


def run_example(name, monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    return runpy.run_path(str(EXAMPLES / name), run_name="__main__")


def first_move(match):
    seat = match.waiting_on[0]
    match.act(seat, match.sight(seat)["offers"][0]["example"])


def test_the_public_names_are_these_and_load_only_when_used():
    assert public.__all__ == ["BadInput", "Match", "__version__", "list_games"]
    members = {name for name in dir(public.Match) if not name.startswith("_")}
    assert members == {"seats", "waiting_on", "outcome", "sight", "act", "record"}
    code = "import sys, rostra; sys.exit('rostra.engine' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("game", [game["id"] for game in public.list_games()])
def test_ten_lines_play_any_game_to_its_end(game, monkeypatch, capsys):
    assert len((EXAMPLES / "ten_lines.py").read_text().splitlines()) <= 10
    monkeypatch.setattr("random.choice", Random(1).choice)
    seats = {"emperor": 2, "republic": 3, "roma": 1}.get(game)
    monkeypatch.setattr(public, "Match", partial(public.Match, seed=1, seat_count=seats))
    run_example("ten_lines.py", monkeypatch, game, *SHORT[game])
    assert ast.literal_eval(capsys.readouterr().out).keys() == {"winners", "ending"}


def test_a_sight_is_plain_json_and_holds_the_news_since_the_seats_last_move():
    match = public.Match("caesar", bots={"pompey": "scripted"}, seed=1)
    before = match.sight("caesar")
    first_move(match)
    after = match.sight("caesar")

    assert json.loads(json.dumps(after)) == after
    assert list(after) == [
        *("game", "options", "seat", "waiting_on", "view", "offers", "events", "outcome")
    ]
    assert {offer["verb"] for offer in before["offers"]} == {"discard"}
    assert "year" in [event["kind"] for event in before["events"]]
    assert [event["kind"] for event in after["events"]] == ["discarded", "chose-card"]
    assert match.sight()["view"]["sides"]["caesar"]["hand"] is None


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"game": ["emperor"]}, "game cannot be of the type list"),
        ({"options": "days=2"}, "options cannot be of the type str"),
        ({"seat_count": 3.0}, "seat_count cannot be of the type float"),
        ({"bots": ["search"]}, "bots cannot be of the type list"),
        ({"bots": {"1": ["search"]}}, "cannot be of the type list"),
    ],
)
def test_an_argument_of_the_wrong_type_is_bad_input(wrong, cause):
    with pytest.raises(public.BadInput, match=cause):
        public.Match(**{"game": "emperor"} | wrong)


@pytest.mark.parametrize(
    ("seat", "action", "cause"),
    [
        ("caesar", {"verb": "end-moves"}, r"\(C\d"),
        ("caesar", "discard", "object with a verb"),
        ("pompey", {"verb": "discard", "card": "4/1"}, "A bot plays pompey"),
        ("crassus", {}, "no seat 'crassus'"),
    ],
)
def test_a_bad_action_names_its_cause_and_changes_nothing(seat, action, cause):
    match = public.Match("caesar", bots={"pompey": "random"}, seed=1)
    before = match.record()
    with pytest.raises(public.BadInput, match=cause):
        match.act(seat, action)
    assert match.record() == before


def test_a_seed_repeats_a_match_and_its_record_verifies(rostra):
    def record(seed):
        match = public.Match("emperor", options={"days": 2}, seat_count=2, seed=seed)
        while match.waiting_on:
            first_move(match)
        return match.record()

    assert record(1) == record(1) != record(2)
    Path("match.json").write_bytes(record(1))
    assert rostra("verify match.json").status == 0


def test_the_example_bot_plays_without_a_fault(rostra, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    run = rostra("simulate caesar --matches 1 --seed 1 --bots headlong:Headlong,random --json")
    assert (run.err, run.json["finished"], run.json["faults"]) == ("", 1, {})


def test_the_example_plays_seats_over_http_where_no_outside_bot_can_enter(
    tmp_path, monkeypatch, capsys
):
    (tmp_path / "mine.py").write_text("open('imported', 'w')")
    options = {"pace": "quick", "days": "1", "events": "none"}
    with Server(tmp_path / "data", cwd=tmp_path) as server:
        typed = [f"{name}={value}" for name, value in options.items()]
        call = run_example("over_http.py", monkeypatch, server.url, "emperor", *typed)["call"]
        assert "'ending'" in capsys.readouterr().out

        wish = {"game": "emperor", "options": options, "seat_count": 2, "seats": {"2": "open"}}
        made = call(f"{server.url}/api/matches", wish | {"others": "bot:random"})
        run_example("over_http.py", monkeypatch, made["invitations"]["2"])
        assert "'ending'" in capsys.readouterr().out

        with pytest.raises(HTTPError, match="422"):
            call(f"{server.url}/api/matches", wish | {"others": "bot:mine:Bot"})
    assert not (tmp_path / "imported").exists()
