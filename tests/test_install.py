"""Installed outside the checkout, Rostra serves its pages and referees a match."""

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

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or os.environ.get("ROSTRA_TEST_INSTALL")),
    reason="installing needs the package index: set ROSTRA_TEST_INSTALL=1",
)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=folder)
    return next(folder.glob("rostra-*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy of Rostra is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_rostra_serves_a_whole_match(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "venv", symlinks=True)
    programs = tmp_path / "venv" / "bin"
    install = (sys.executable, "-m", "pip", "--python", programs / "python", "install")
    run(*install, "--no-compile", "-c", ROOT / "requirements.lock", source(tmp_path), cwd=tmp_path)

    server = Server(tmp_path / "data", program=(str(programs / "rostra"),), cwd=tmp_path)
    with server, Api(server.url) as api:
        table = api.create(seed=1, seats={"pompey": "bot:scripted"})
        files = set(re.findall(r'"(/static/[^"#]+)', table.from_page("caesar").text))
        assert {".css", ".js", ".svg"} <= {Path(file).suffix for file in files}
        for path in (*files, "/", "/rules/caesar"):
            assert ok(api.get(path)).content
        assert len(list(table.moves())) > 5
        assert "Rematch" in table.from_page("caesar").text
        (tmp_path / "match.json").write_bytes(ok(table.get(None, "/record")).content)
    run(programs / "rostra", "verify", "match.json", cwd=tmp_path)
