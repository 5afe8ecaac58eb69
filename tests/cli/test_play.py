import io
import json
from pathlib import Path

import pytest

from tests.cli.conftest import actions


@pytest.fixture
def arranging(rostra):
    """Caesar may swap blocks or deploy, and Pompey has deployed."""
    rostra("new caesar free.json --seed 1 --option deployment=free --bot pompey=scripted")
    return Path("free.json")


def verbs(path, seat="caesar"):
    return [action["verb"] for action in actions(path, seat)]


def example(rostra, path, seat):
    return json.dumps(rostra(f"show {path} --seat {seat} --json").json["offers"][0]["example"])


def test_answering_1_to_everything_finishes_a_match(rostra, arranging):
    run = rostra("play free.json", typed=["1"] * 3000)
    assert (run.status, run.err) == (0, "")
    outcome = rostra("show free.json --json").json["outcome"]
    assert outcome["ending"] != "resignation"
    assert "undo" not in verbs(arranging)
    assert rostra("verify free.json").status == 0


@pytest.mark.parametrize("typed", [[], ["q", "1"], ["2", "quit", "1"]])
def test_stopping_before_an_action_changes_nothing(rostra, arranging, typed):
    before = arranging.read_bytes()
    assert rostra("play free.json", typed=typed).status == 0
    assert arranging.read_bytes() == before


def test_each_action_is_saved_and_the_bot_answers(rostra, solo):
    run = rostra("play solo.json", typed=["1"])
    assert verbs(solo) == ["discard"]
    assert verbs(solo, "pompey") == ["discard", "play"]
    assert run.out.count("Pompey discards a card") == run.out.count("Pompey chooses a card") == 1


def test_back_returns_to_the_menu_before(rostra, arranging):
    rostra("play free.json", typed=["2", "1", "b", "b", "1"])
    assert verbs(arranging) == ["deploy"]


def test_undo_takes_an_action_back(rostra, arranging):
    def view():
        return rostra("show free.json --seat caesar --json").json["view"]

    before = view()
    rostra("play free.json", typed=["2", "1", "1"])
    assert view() != before
    rostra("play free.json", typed=["u"])
    assert view() == before


def test_resigning_needs_a_yes(rostra, solo):
    rostra("play solo.json", typed=["resign", "1"])
    assert verbs(solo) == []
    assert "Caesar resigns" in rostra("play solo.json", typed=["resign", "yes"]).out


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("0", "not a number from 1 to"),
        ("²", "not a number"),
        ("9" * 5000, "not a number"),
        ("[/red]\x1b[2J", r"'[/red]\x1b[2J' is not a number"),
        ("b", "first menu"),
        ("u", "nothing to undo"),
        ("{verb", "cannot be read"),
        ('{"verb": "fly"}', "no verb 'fly'"),
        ('{"verb": "end-moves"}', "Not now"),
        ("?", "go back one menu"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_answer_gets_a_reply_and_the_question_stands(rostra, solo, typed, reply):
    run = rostra("play solo.json", typed=[typed, "1"])
    assert reply in run.out
    assert "\x1b" not in run.out
    assert verbs(solo) == ["discard"]


def test_the_keyboard_is_passed_before_the_next_hand_is_shown(rostra, duel):
    first, second = rostra("play duel.json", typed=["1", ""]).out.split("Pass the keyboard to")
    assert "as Pompey sees it" not in first
    assert "as Pompey sees it" in second
    assert verbs(duel, "pompey") == []


def test_whole_actions_need_no_answer_to_the_pause(rostra, duel):
    typed = [example(rostra, duel, seat) for seat in ("caesar", "pompey")]
    rostra("play duel.json", typed=typed)
    assert actions(duel, "caesar") + actions(duel, "pompey") == [json.loads(t) for t in typed]


def test_one_seat_stops_when_another_person_is_awaited(rostra, duel):
    run = rostra("play duel.json --seat pompey", typed=["1"] * 9)
    assert run.status == 0
    assert "Waiting for Caesar" in run.out
    assert (verbs(duel), verbs(duel, "pompey")) == ([], ["discard"])


def test_a_finished_match_is_only_shown(rostra, finished):
    before = finished.stat()
    assert "the war" in rostra("play over.json", typed=["1"]).out.lower()
    assert finished.stat().st_ino == before.st_ino


def test_a_file_changed_meanwhile_is_not_overwritten(rostra, solo, duel):
    class Meddling(io.StringIO):
        def readline(self):
            solo.write_bytes(duel.read_bytes())
            return "1\n"

    run = rostra("play solo.json", typed=Meddling())
    assert run.status == 2
    assert "changed by someone else" in run.err
    assert solo.read_bytes() == duel.read_bytes()


def test_saving_keeps_a_link_and_the_permissions(rostra, solo):
    solo.chmod(0o600)
    Path("link.json").symlink_to(solo)
    rostra("play link.json", typed=["1"])
    assert verbs(solo) == ["discard"]
    assert solo.stat().st_mode & 0o777 == 0o600
