"""Installed outside the checkout, Rostra referees its five games, and one from another package."""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.server.clients import Api, ok
from tests.servers import Server

ROOT = Path(__file__).resolve().parent.parent
SHORT_FORMS = {
    "caesar": [],
    "emperor": ["--option", "pace=quick", "--seats", "3"],
    "imperium": ["--option", "preset=short"],
    "republic": ["--option", "preset=first", "--seats", "3"],
    "roma": [],
}

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or os.environ.get("ROSTRA_TEST_INSTALL")),
    reason="installing needs the package index: set ROSTRA_TEST_INSTALL=1",
)


class Installation:
    def __init__(self, folder):
        venv.create(folder / "venv", symlinks=True)
        self.folder, self.programs = folder, folder / "venv" / "bin"

    def run(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def pip(self, *arguments):
        self.run(sys.executable, "-m", "pip", "--python", self.programs / "python", *arguments)

    def install(self, source):
        self.pip("install", "--no-compile", "-c", ROOT / "requirements.lock", source)

    def rostra(self, *arguments):
        return self.run(self.programs / "rostra", *arguments)

    def serve(self):
        program = (str(self.programs / "rostra"),)
        return Server(self.folder / "data", program=program, cwd=self.folder)


def shows_its_page(api, table, game):
    files = set(re.findall(r'"(/static/[^"#]+)', table.from_page(None).text))
    assert {".css", ".js"} <= {Path(file).suffix for file in files}
    for path in (*files, "/", f"/rules/{game}"):
        assert ok(api.get(path)).content


def plays_all_five_games(installed):
    for game, flags in SHORT_FORMS.items():
        report = json.loads(installed.rostra("simulate", game, *flags, "--matches", "1", "--json"))
        assert report["finished"] == 1
    with installed.serve() as server, Api(server.url) as api:
        for game in SHORT_FORMS:
            shows_its_page(api, api.create(game=game), game)
            rules = ok(api.get(f"/rules/{game}", headers={"accept-language": "pt-BR"}))
            assert "Como jogar" in rules.text
        table = api.create(seed=1, seats={"pompey": "bot:scripted"})
        assert len(list(table.moves())) > 5
        assert "Rematch" in table.from_page("caesar").text
        (installed.folder / "match.json").write_bytes(ok(table.get(None, "/record")).content)
    installed.rostra("verify", "match.json")


def plays_the_example_game(installed):
    series = ("--bots", "search,random", "--seats", "2", "--matches", "6", "--check", "--json")
    assert json.loads(installed.rostra("simulate", "circus", *series))["finished"] == 6
    with installed.serve() as server, Api(server.url) as api:
        assert "Circus Maximus" in ok(api.get("/")).text
        assert 'id="X1.4"' in ok(api.get("/rules/circus")).text
        table = api.create(game="circus", seed=1, seat_count=2, seats={"blues": "bot:search"})
        shows_its_page(api, table, "circus")
        page = table.from_page("reds").text
        assert "Drive" in page
        assert "Blues: space 0 of 20. Cards: ?, ?, ?" in page
        assert len(list(table.moves())) > 3
        assert "Rematch" in table.from_page("reds").text


def test_a_wheel_a_git_url_and_a_game_in_its_own_package(tmp_path, monkeypatch):
    """One test, so that the libraries are installed once."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    installed = Installation(tmp_path)
    installed.run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT)
    installed.install(next(tmp_path.glob("rostra-*.whl")))
    plays_all_five_games(installed)

    installed.install(ROOT / "examples" / "circus")
    plays_the_example_game(installed)

    if not (ROOT / ".git").exists():
        pytest.skip("the wheel passed, but this copy of Rostra is not a git checkout")
    installed.pip("uninstall", "--yes", "rostra")
    installed.install(f"git+{ROOT.as_uri()}")
    plays_all_five_games(installed)
