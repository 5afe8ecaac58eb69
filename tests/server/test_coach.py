"""“Suggest a move” at a served table."""

from tests.server.clients import ok, problem, until


def test_alone_against_a_bot_the_coach_suggests_a_move_and_nobody_is_told(api):
    table = api.create(seats={"pompey": "bot:scripted"})
    until(lambda: table.see()["waiting_on"] == ["caesar"])
    before = table.see("caesar")
    suggestion = ok(table.get("caesar", "/suggestion")).json()
    assert suggestion["tips"][0]["move"]
    assert suggestion["tips"][0]["reason"]
    assert table.see("caesar") == before
    assert ok(table.get("caesar", "/suggestion")).json() == suggestion
    ok(table.send("caesar", suggestion["at"], suggestion["action"]))


def test_among_people_the_host_decides_and_the_log_says_so(api):
    table = api.create()
    assert "host can switch it on" in problem(table.get("caesar", "/suggestion"), 403)["detail"]
    problem(table.steer("pompey", "coach"), 403)
    assert ok(table.steer("host", "coach")).json()["coach"]
    assert table.events(None)[-1]["data"]["values"] == {"what": "coach-on"}
    ok(table.get("caesar", "/suggestion"))
    assert not ok(table.steer("host", "coach", on=False)).json()["coach"]
    problem(table.get("caesar", "/suggestion"), 403)


def test_only_an_awaited_seat_is_advised(api):
    table = api.create(coach=True)
    problem(table.get(None, "/suggestion"), 401)
    table.act("caesar")
    assert "not your move" in problem(table.get("caesar", "/suggestion"), 409)["detail"]


def test_the_page_offers_three_levels_and_starts_at_the_middle_one(api):
    page = ok(api.get("/play/caesar")).text
    assert "civil war is likely" in ok(api.get("/play/roma")).text
    for choice in ('"bot:scripted"><', '"bot:search" checked', '"bot:search-hard"><'):
        assert choice in page
