"""Bad input exits 2 with one line that names the cause, and changes no file."""

import os
from pathlib import Path

import pytest

from tests.cli.conftest import edit


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def assert_refused(rostra, cause, line, *more):
    before = everything()
    run = rostra(line, *more, typed=["1"] * 5)
    assert (run.status, run.out) == (2, "")
    assert run.err.endswith("\n")
    assert run.err[:-1].isprintable()
    assert cause in run.err
    assert everything() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("conquer", "conquer"),
        ("games --loud", "--loud"),
        ("games extra", "extra"),
        ("new caesar", "FILE"),
        ("new chess a", "no game 'chess'"),
        ("new caesar a --option fog=true", "no option 'fog'"),
        ("new caesar a --option deployment=wild", "cannot be 'wild'"),
        ("new caesar a --option deployment", "NAME=VALUE"),
        ("new caesar a --option deployment=free --option deployment=historical", "twice"),
        ("new caesar a --option", "--option"),
        ("new caesar a --seats 0", "not 0"),
        ("new caesar a --seats two", "'--seats'"),
        ("new caesar a --bot random", "SEAT=NAME"),
        ("new caesar a --bot crassus=random", "no seat 'crassus'"),
        ("new caesar a --bot pompey=genius", "no bot 'genius'"),
        ("new caesar a --bot pompey=random --bot pompey=scripted", "twice"),
        ("new caesar solo.json", "already exists"),
        ("new caesar nowhere/a", "Cannot write nowhere"),
        ("new caesar solo.json/a", "Cannot write solo.json"),
        ("show solo.json --seat crassus --json", "no seat 'crassus'"),
        ("show absent.json", "absent.json"),
        ("show .", "folder"),
        ("play absent.json", "absent.json"),
        ("play solo.json --seat crassus", "no seat 'crassus'"),
        ("play solo.json --seat pompey", "A bot plays pompey"),
        ("verify absent.json", "absent.json"),
        ("simulate chess", "no game 'chess'"),
        ("simulate caesar --matches 0", "--matches"),
        ("simulate caesar --jobs -1", "--jobs"),
        ("simulate caesar --bots random,genius --save out", "no bot 'genius'"),
        ("simulate caesar --bots random,", "no bot ''"),
        ("simulate caesar --save solo.json", "not a folder"),
        ("simulate caesar --save solo.json/out", "Cannot write"),
        ("serve --data d --database sqlite:///d.db", "not both"),
        ("serve --port 70000", "65535"),
        ("serve --port 0 --host=", "--host"),
        ("serve --port 0 --data solo.json", "not a folder"),
        ("serve --port 0 --public-url nonsense", "nonsense"),
        ("serve --port 0 --database nonsense", "database address"),
    ],
)
def test_a_bad_command_line_is_refused(rostra, solo, line, cause):
    assert_refused(rostra, cause, line)


@pytest.mark.parametrize("command", ["show", "play", "verify"])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "damaged"),
        (lambda path: path.write_bytes(b"\x89PNG\xff\x00"), "damaged"),
        (lambda path: path.write_text("{}"), "not a Rostra record"),
        (lambda path: edit(path, lambda r: r.update(version=99)), "newer"),
        (lambda path: edit(path, lambda r: r["snapshot"].update(state_version=99)), "newer"),
        (lambda path: edit(path, lambda r: r["terms"].update(game="chess")), "no game"),
    ],
)
def test_an_unreadable_record_is_refused(rostra, solo, command, damage, cause):
    damage(solo)
    assert_refused(rostra, cause, f"{command} solo.json")


@pytest.mark.parametrize("command", ["show", "play"])
def test_a_damaged_event_is_refused(rostra, solo, command):
    edit(solo, lambda record: record["log"][0]["events"].append({"kind": "eclipse"}))
    assert_refused(rostra, "log cannot be read", f"{command} solo.json")


def test_a_read_only_record_is_refused_before_any_question(rostra, solo, monkeypatch):
    monkeypatch.setattr(os, "access", lambda _path, mode: mode != os.W_OK)  # root ignores modes
    assert_refused(rostra, "read-only", "play solo.json")


@pytest.mark.parametrize("line", ["", "show", "simulate", "games", "simulate caesar --bots"])
def test_typed_text_is_neither_markup_nor_control_codes(rostra, line):
    assert_refused(rostra, "[/red]", line, "[/red]\x1b[2J\nmore")
