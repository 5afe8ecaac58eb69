"""`games`, `new`, `show` and `verify`."""

import os
from pathlib import Path

import pytest

from rostra import __version__
from tests.cli.conftest import actions, edit


def test_the_version_and_the_help_are_printed(rostra):
    assert rostra("--version") == (0, f"rostra {__version__}\n", "")
    assert "simulate" in rostra("").out
    assert "--seed" in rostra("new --help").out


def test_games_lists_ids_titles_and_options(rostra):
    caesar = next(game for game in rostra("games --json").json if game["id"] == "caesar")
    assert caesar["title"] == "Julius Caesar"
    assert caesar["options"]["deployment"]["choices"] == ["historical", "free"]
    assert "deployment=free" in rostra("games").out


@pytest.mark.parametrize("seed", ["7", "", "[bold]ação", "\udcff"])
def test_any_seed_gives_the_same_bytes_again(rostra, seed):
    for name, used in (("a", seed), ("b", seed), ("c", "another")):
        assert rostra(f"new caesar {name} --bot pompey=random --seed", used).status == 0
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()


def test_matches_without_a_seed_differ(rostra):
    rostra("new caesar a")
    rostra("new caesar b")
    assert Path("a").read_bytes() != Path("b").read_bytes()


def test_new_plays_the_bots_until_a_person_is_awaited(rostra, solo):
    assert rostra("show solo.json --json").json["waiting_on"] == ["caesar"]
    assert [action["verb"] for action in actions(solo, "pompey")] == ["discard"]


def test_new_plays_out_a_match_between_bots(rostra, finished):
    assert rostra("show over.json --json").json["outcome"] is not None


def test_an_option_may_be_repeated_with_the_same_value(rostra):
    rostra("new caesar a --option deployment=free --option deployment=free")
    assert "deploy" in {o["verb"] for o in rostra("show a --seat pompey --json").json["offers"]}


def test_only_a_seat_is_shown_its_hand_and_offers(rostra, solo):
    before = solo.read_bytes()
    assert "Hand:" in rostra("show solo.json --seat caesar").out
    watched = rostra("show solo.json").out
    assert "Waiting for Caesar" in watched
    assert "Pompey discards a card" in watched
    assert "Hand:" not in watched
    assert "dealt" not in watched
    assert rostra("show solo.json --json").json["offers"] == []
    assert solo.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_reads_the_same(rostra, solo, encoding):
    before = rostra("show solo.json --json")
    solo.write_text(solo.read_text("utf-8"), encoding, newline="\r\n")
    assert rostra("show solo.json --json") == before


def test_a_failed_write_leaves_the_old_file_and_no_other(rostra, solo, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    before = solo.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    for run in (rostra("play solo.json", typed=["1"]), rostra("new caesar other.json")):
        assert run.status == 2
        assert "No space left" in run.err
    assert list(Path().iterdir()) == [solo]
    assert solo.read_bytes() == before


def test_verify_counts_what_it_checked(rostra, finished):
    run = rostra("verify over.json --json")
    assert (run.status, run.json["ok"], run.json["skipped"]) == (0, True, 0)
    assert run.json["dice"] == finished.read_text("utf-8").count('"sides":6') > 0
    assert "No mismatch" in rostra("verify over.json").out


def test_verify_skips_periods_of_another_revision(rostra, finished):
    edit(finished, lambda record: record["log"][1].update(revision=0))
    run = rostra("verify over.json --json")
    assert (run.status, run.json["skipped"]) == (0, 1)


def forge_a_die(record):
    roll = next(r for entry in record["log"] for e in entry["events"] for r in e.get("rolls", ()))
    roll["value"] = roll["value"] % 6 + 1


def forge_an_action(record):
    record["log"][1]["action"] = {"verb": "resign"}


def forge_the_secret(record):
    record["terms"]["secret"] = "0" * 64


def forge_the_position(record):
    record["snapshot"]["state"] = record["log"][0]["keyframe"]["state"]


@pytest.mark.parametrize(
    "forge", [forge_a_die, forge_an_action, forge_the_secret, forge_the_position]
)
def test_verify_exits_1_on_a_forgery(rostra, finished, forge):
    edit(finished, forge)
    text, data = rostra("verify over.json"), rostra("verify over.json --json")
    assert text.status == data.status == 1
    assert data.json["mismatches"][0] in text.out
