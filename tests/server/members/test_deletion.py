"""Deleting an account, at ordinary tables."""

from tests.server.clients import RESIGN, ok, problem
from tests.server.members.clients import PASSWORD, fresh


def test_nothing_is_deleted_without_the_password(browser):
    me = browser().sign_up(fresh("Aurelia"))
    assert "current password" in ok(me.submit("/account/delete", password="a guess"), 403).text
    assert me.is_signed_in()


def test_matches_go_on_and_the_name_is_gone_from_everywhere(world, browser):
    me, friend, name = browser(), browser(), fresh("Oblita")
    me.sign_up(name)
    running, over, alone, waiting = (me.host(name=name) for _ in range(4))
    for page in (running, over):
        ok(friend.join(me.invitations(page)[0]), 303)
        ok(me.script(f"{page}/chat", {"text": "Vale"}), 204)
    ok(me.act(over, RESIGN))
    ok(me.submit(f"{alone}/bots", seat="pompey", bot="random"), 303)
    theirs = friend.host(caesar="open", pompey="open")
    ok(me.join(friend.invitations(theirs)[0], name=name), 303)

    ok(me.submit("/account/delete", password=PASSWORD), 303)

    assert "Oblita" not in str(world.site.contents())
    seats = world.api.get(f"/api{running}/table").json()["seats"]
    assert seats["caesar"]["holder"] == "bot:search" and seats["pompey"]["host"]
    friend.discard(running)
    assert [said["text"] for said in world.api.get(f"/api{over}/chat").json()] == ["Vale"]
    assert world.api.get(f"/api{theirs}/table").json()["seats"]["caesar"]["holder"] == "open"
    for page in (alone, waiting):
        problem(world.api.get(f"/api{page}"), 404)
    assert not me.is_signed_in()
    problem(world.sign_in(name), 401)
    assert browser().sign_up(name).seat(running) is None
