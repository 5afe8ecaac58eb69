"""What `serve` decides before and after the server starts."""

import socket
from pathlib import Path

import pytest

from rostra.cli import serve
from rostra.web import server


@pytest.fixture
def ports(monkeypatch):
    """The ports that the server was asked for. It reports ready and returns."""
    asked = []

    def pretend(host, port, public_url, database, ready, _notifications):
        asked.append(port)
        ready(f"http://127.0.0.1:{port}")

    monkeypatch.setattr(server, "serve", pretend)
    return asked


@pytest.fixture
def listener(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as held:
        monkeypatch.setattr(serve, "USUAL_PORT", held.getsockname()[1])
        yield held


def test_the_usual_port_gives_way_only_when_it_is_taken(rostra, ports, listener):
    rostra("serve --data data")
    listener.close()
    rostra("serve --data data")
    assert ports == [0, serve.USUAL_PORT]


def test_a_given_port_that_is_taken_is_refused_and_leaves_no_folder(rostra, listener):
    run = rostra(f"serve --data new/data --port {serve.USUAL_PORT}")
    assert run.status == 2
    assert "Cannot listen" in run.err
    assert not Path("new").exists()


def test_the_data_folder_is_private(rostra, ports):
    rostra("serve --port 0 --data data")
    assert Path("data").stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "only on this computer"),
        ("--host 0.0.0.0", "network address"),
        ("--public-url https://rostra.example/", "point to https://rostra.example"),
    ],
)
def test_the_second_line_says_how_far_invitations_reach(rostra, ports, flags, words):
    first, second = rostra(f"serve --port 0 --data data {flags}").out.splitlines()
    assert first == "Rostra is at http://127.0.0.1:0"
    assert words in second
