"""Who is told what, and when."""

import re
from contextlib import closing
from functools import partial

from rostra.engine.catalogue import games
from rostra.store import matches
from tests.server.clients import RESIGN, Browser, first_move, ok
from tests.server.members.clients import on_sqlite
from tests.server.notifications.clients import DAY, HOUR, READY, WEBHOOK, resolve

MOST_WAITS = 150
MOVE = "Julius Caesar: it is your move"
BOTH = "Imperium: the turn has resolved, and it is your move"


def hand_over(table):
    """The one seat that is awaited plays until the other alone is. Returns the other."""
    (first,) = table.see()["waiting_on"]
    while (awaited := table.see()["waiting_on"]) == [first] or len(awaited) > 1:
        table.act(first if first in awaited else awaited[0])
    return awaited[0]


def duel(world, **wish):
    """Both seats follow it, and one of them has just come to be awaited."""
    table = world.api.create(seed="duel", **wish)
    for seat in ("caesar", "pompey"):
        world.follow(table, seat, wants=["move"])
    table.act("caesar")
    return table, hand_over(table)


def test_a_move_is_told_once_to_the_seat_that_is_awaited(world):
    table, awaited = duel(world)
    world.wait(29)
    assert world.web.received == []
    world.wait(1)
    ok(table.steer("host", "pace", pace=DAY))
    world.wait(13 * HOUR)
    (told,) = world.web.received
    assert (told.path, told.json["title"]) == (f"/{awaited}", MOVE)
    assert f"http://rostra.example{table.page}" in told.json["message"]


@on_sqlite
def test_a_move_that_has_been_made_or_a_match_that_is_over_is_not_told(world):
    table, _awaited = duel(world)
    for _ in range(6):
        world.wait(10)
        awaited = hand_over(table)
    table.act("caesar" if awaited == "pompey" else "pompey", RESIGN)
    world.wait(HOUR)
    assert world.web.received == []


@on_sqlite
def test_a_player_who_is_awaited_every_minute_is_told_every_twenty(world):
    table, awaited = duel(world)
    for _minute in range(19):
        world.wait(60)
        hand_over(table)
    assert world.web.titles(awaited) == [MOVE]
    if table.see()["waiting_on"] != [awaited]:
        hand_over(table)
    world.wait(120)
    assert world.web.titles(awaited) == [MOVE, MOVE]


@on_sqlite
def test_a_player_with_the_page_open_is_left_alone_for_ten_minutes(world):
    table = world.imperium()
    world.follow(table, "Julii")
    world.follow(table, "Gaul", wants=["turn"])
    with table.stream("Julii") as mine, table.stream("Gaul") as theirs:
        next(mine), next(theirs)
        resolve(table)
        world.wait(9 * 60)
        assert world.web.received == []
        world.wait(60)
    assert [(each.path, each.json["title"]) for each in world.web.received] == [("/Julii", BOTH)]


@on_sqlite
def test_an_absent_senator_is_told_once_however_often_he_is_awaited_in_a_turn(world):
    table = world.api.create(game="republic", pace=HOUR, seed="absent")
    seat, waits = table.see()["waiting_on"][0], 0
    world.follow(table, seat, wants=["move"])
    while waits < 4:
        world.wait(30)
        resolve(table)
        waits += seat in table.see()["waiting_on"]
        world.wait(21 * 60 * (seat in table.see()["waiting_on"]))
    assert len(world.web.received) == 1


def test_the_deadline_warns_only_those_who_still_owe_orders(world):
    table = world.imperium()
    for seat in ("Julii", "Gaul"):
        world.follow(table, seat, wants=["deadline"])
    table.act("Gaul", READY)
    world.wait(21 * HOUR - 1)
    assert world.web.received == []
    world.wait(1)
    world.wait(HOUR)
    (told,) = world.web.received
    assert (told.path, told.json["title"]) == ("/Julii", "Imperium: your deadline is near")
    assert "Time left: 3 hours." in told.json["message"]


@on_sqlite
def test_a_paused_or_short_clock_warns_nobody(world):
    paused, short = world.imperium(), world.imperium(pace=600)
    for table in (paused, short):
        world.follow(table, "Julii", wants=["deadline"])
    ok(paused.steer("host", "pause"))
    world.wait(590)
    world.wait(22 * HOUR)
    assert world.web.received == []


@on_sqlite
def test_a_turn_and_its_move_are_one_message_and_none_goes_to_who_resolved_it(world):
    table = world.imperium()
    world.follow(table, "Julii")
    world.follow(table, "Gaul")
    world.follow(table, "Julii", "turns", wants=["turn"])
    world.follow(table, "Julii", "portuguese", language="pt-BR")
    table.act("Julii", READY)
    table.act("Gaul", READY)
    world.wait(HOUR)
    assert world.web.titles("Julii") == [BOTH]
    assert world.web.titles("turns") == ["Imperium: the turn has resolved"]
    assert world.web.titles("Gaul") == []
    assert "23 horas" in world.web.taken("portuguese")[0]["message"]


@on_sqlite
def test_every_game_tells_its_players_and_its_channel_of_a_turn(world):
    for game in games():
        table = world.api.create(game=game, seed="all")
        seat = table.see()["waiting_on"][0]
        world.follow(table, seat, f"{game}/player")
        world.follow(table, "host", f"{game}/channel")
        for _wait in range(MOST_WAITS):
            if table.steer("host", "resolve", at=table.see("host")["at"]).is_error:
                world.wait(DAY)  # the rules fix this deadline
            row = world.site.database.read(partial(matches.find, match_id=table.id))
            if row.status == "over" or row.snapshot.progress.dice.period > 1:
                break
        world.wait(30)
        assert re.search("has resolved|is over", " ".join(world.web.titles(f"{game}/player")))
        *parts, picture = world.web.taken(f"{game}/channel")
        assert "Check the dice" in "".join(part["message"] for part in parts)
        assert [each["filename"] for each in picture["attachments"]] == ["map.png"]


@on_sqlite
def test_a_secret_choice_changes_nothing_that_is_sent(world):
    sent = []
    for name, choice in (("first", 0), ("second", 1)):
        table = world.api.create(seed="secret", pace=DAY)
        regions = "".join(table.from_page("caesar", "/frame").json()["regions"].values())
        hand = sorted(set(re.findall(r'data-thing="card:(.+?)"', regions)))
        world.follow(table, "caesar", name)
        world.follow(table, "pompey", name)
        table.act("caesar", {"verb": "discard", "card": hand[choice]})
        table.act("pompey", first_move(table.see("pompey")))
        world.wait(30)
        sent.append(str(world.web.taken(name)).replace(table.id, "ID"))
    assert sent[0] == sent[1] != "[]"


@on_sqlite
def test_discord_gets_the_report_as_the_page_has_it_with_no_mention_and_then_the_map(world):
    table = world.imperium()
    claim = world.api.accept(table.made["invitations"]["Carthage"], name="@everyone **x** <@1>")
    ok(claim, 201)
    world.add(table, "host", "discord", {"webhook": WEBHOOK})
    resolve(table)
    world.wait()
    *parts, picture = world.web.at("discord")
    expected = ok(table.get(None, "/reports/1")).json()["formats"]["discord"]
    assert [each.json["content"] for each in parts] == expected
    assert not any("@" in part or "**x**" in part for part in expected)
    assert b"PNG of the map" in picture.body


@on_sqlite
def test_a_players_name_is_no_markup_in_a_personal_message(world):
    table = world.api.create(game="emperor", others="open")
    name = "@here <b>*x*</b>"
    claimed = ok(world.api.accept(table.made["table_invitation"], name=name), 201).json()
    table.tokens["me"] = claimed["token"]
    world.add(table, "me", "discord", {"webhook": WEBHOOK})
    world.add(table, "me", "telegram", {"token": f"123456789:{'a' * 35}", "chat": "-100123"})
    world.add(table, "me", "ntfy", {"topic": "my-own-topic"})
    world.wait(DAY)
    world.wait(30)
    discord, telegram, ntfy = map(world.web.taken, ("discord", "telegram", "ntfy"))
    assert (str(telegram[0]["chat_id"]), ntfy[0]["topic"]) == ("-100123", "my-own-topic")
    for sent, field in ((discord, "content"), (telegram, "text"), (ntfy, "message")):
        text = " ".join(message[field] for message in sent)
        assert "(at)here" in text
        assert "@" not in text
    assert r"\<b\>\*x\*\</b\>" in " ".join(each["content"] for each in discord)
    assert "&lt;b&gt;*x*&lt;/b&gt;" in " ".join(each["text"] for each in telegram)


@on_sqlite
def test_when_orders_close_it_is_the_game_masters_move(world):
    with closing(Browser(world.site.url)) as master:
        form = {"by_posts": "1", "forum": "1", "pace": DAY, "name": "Livia"}
        desk = ok(master.submit("/new/imperium", **form), 303).headers["location"]
        chosen = {"verb": "add", "service": "url", "url": world.url("master"), "move": "on"}
        ok(master.submit("/notifications", **chosen), 303)
    world.wait(7 * DAY)
    world.wait(30)
    (told,) = world.web.taken("master")
    assert told["title"] == "Imperium: it is your move"
    assert desk.endswith("/desk")
    assert desk in told["message"]
