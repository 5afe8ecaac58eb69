"""Bots at a served table."""

import threading

import pytest

from rostra.bots.random import RandomBot
from rostra.engine.actions import Undo
from tests.server.clients import PATIENCE_SECONDS, RESIGN, Api, ok, until


def crash(*_arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize("choose", [crash, lambda *_arguments: Undo()], ids=["crash", "illegal"])
def test_a_failing_bot_gets_the_default_and_the_log_says_why(
    shared_site, monkeypatch, caplog, choose
):
    monkeypatch.setattr(RandomBot, "choose", choose)
    with Api(shared_site.url) as api:
        table = api.create(seats={"pompey": "bot:random"})
        until(lambda: table.see()["waiting_on"] == ["caesar"])
        assert [e["data"]["kind"] for e in table.events(None)][-2:] == ["deadline", "discarded"]
    assert "The bot bot:random failed" in caplog.text


def test_a_thinking_bot_holds_up_no_request_and_its_late_move_is_dropped(api, monkeypatch):
    thinking, go_on, choose = threading.Event(), threading.Event(), RandomBot.choose

    def ponder(*arguments):
        thinking.set()
        go_on.wait(PATIENCE_SECONDS)
        return choose(*arguments)

    monkeypatch.setattr(RandomBot, "choose", ponder)
    table = api.create(seats={"pompey": "bot:random"})
    try:
        assert thinking.wait(PATIENCE_SECONDS)
        ok(api.get("/health"))
        end = table.act("caesar", RESIGN)
        assert end["view"]["sides"]["pompey"]["discard"] is None
    finally:
        go_on.set()
    later = api.create(seats={"pompey": "bot:random"})  # the bots think in turn
    until(lambda: later.see()["waiting_on"] == ["caesar"])
    assert table.see("caesar") == end
