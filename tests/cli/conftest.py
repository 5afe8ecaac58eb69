import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from rostra.cli import main

COMMAND = [sys.executable, "-m", "rostra"]


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def rostra(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder. `typed` is lines of input, or a stream."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(line, *more, typed=()):
        if not isinstance(typed, io.StringIO):
            typed = io.StringIO("".join(f"{answer}\n" for answer in typed))
        monkeypatch.setattr(sys, "stdin", typed)
        return Run(main([*line.split(), *more]), *capsys.readouterr())

    return run


@pytest.fixture
def solo(rostra):
    """Caesar, a person, is to discard."""
    rostra("new caesar solo.json --seed rubicon --bot pompey=random")
    return Path("solo.json")


@pytest.fixture
def duel(rostra):
    """Two people are to discard."""
    rostra("new caesar duel.json --seed rubicon")
    return Path("duel.json")


@pytest.fixture
def finished(rostra):
    rostra("new caesar over.json --seed rubicon --bot caesar=random --bot pompey=random")
    return Path("over.json")


def edit(path, change):
    record = json.loads(path.read_bytes())
    change(record)
    path.write_text(json.dumps(record))


def actions(path, seat):
    log = json.loads(path.read_bytes())["log"]
    return [entry["action"] for entry in log if entry["actor"] == seat]
