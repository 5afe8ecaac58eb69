"""What the log says of a bug, and where a token must not go."""

import json
import logging

from rostra.games.caesar import GAME
from rostra.hosting import invitations
from rostra.web.logs import JsonLines, TextLines
from tests.server.clients import Api, ok, path_of, problem


def test_a_bug_is_one_record_with_its_route_and_without_the_token(sqlite_site, monkeypatch, caplog):
    def broken(_db, token, _now):
        raise KeyError(f"{token}\nerror forged \x1b[2J")

    with Api(sqlite_site.url) as api:
        link = api.create(others="open").made["table_invitation"]
        monkeypatch.setattr(invitations, "find", broken)
        problem(api.accept(link), 500)
    (record,) = [each for each in caplog.records if each.levelno == logging.ERROR]
    caplog.clear()
    line, text = JsonLines().format(record), TextLines().format(record)
    told = json.loads(line)
    assert (told["level"], told["route"]) == ("error", "/api/invitations/{token}")
    assert "in broken" in told["traceback"]
    assert "KeyError: '[token]" in told["traceback"]
    assert link[-32:] not in line + text
    assert "\n" not in line
    assert all(each.startswith("  ") for each in text.splitlines()[1:])


def test_a_bug_that_the_host_meets_is_told_to_the_table_too(sqlite_site, monkeypatch, caplog):
    with Api(sqlite_site.url) as api:
        table = api.create()
        monkeypatch.setattr(type(GAME), "seat_changed", lambda *_arguments: 1 / 0)
        problem(table.steer("host", "vacate", seat="pompey"), 500)
        assert table.events("pompey")[-1]["data"]["values"] == {"what": "fault"}
    assert [each.match for each in caplog.records if each.levelno == logging.ERROR] == [table.id]
    caplog.clear()


def test_an_address_with_a_token_is_nobodys_referrer(sqlite_site):
    with Api(sqlite_site.url) as api:
        table, lobby = api.create(), api.create(others="open")
        invitation = path_of(lobby.made["table_invitation"])
        device = path_of(table.post("caesar", "/devices").json()["link"])
        for path in (invitation, device, f"/sign-in?back={invitation.replace('/', '%2F')}"):
            assert ok(api.get(path)).headers["referrer-policy"] == "strict-origin"
        assert api.get(table.page).headers["referrer-policy"] == "same-origin"
