"""Records go out of a site and come into one."""

import json
from contextlib import closing
from itertools import islice

import pytest
from litestar._parsers import parse_url_encoded_form_data

from rostra.engine.record import read_record
from rostra.hosting.limits import Limits
from rostra.store.database import sqlite_url
from tests.frozen.sets import SETS
from tests.server.clients import Api, Browser, Table, ok, problem, running_site, until

FINISHED = "caesar-finished"


def imported(api, record, **query):
    made = api.post("/api/records", content=record, params=query)
    return Table(api, ok(made, 201).json())


def upload(browser, record, **fields):
    files = {"record": ("match.json", record, "application/json")}
    return browser.post("/import", data={"csrf": browser.csrf, **fields}, files=files)


@pytest.fixture
def anywhere(sqlite_site):
    with Api(sqlite_site.url) as api:
        yield api


def test_a_match_exported_on_the_page_is_imported_there_and_played_on(guest):
    me, other = guest(), guest()
    page = me.host(pompey="bot:random")
    me.discard(page)
    until(lambda: me.frame(page)["my_move"])
    record = ok(me.submit(f"{page}/record")).content

    copy = ok(upload(other, record), 303).headers["location"]
    assert other.hand(copy) == me.hand(page)
    assert "Imported" in ok(other.get(copy)).text
    assert copy in other.get("/").text
    problem(me.get(copy), 404)
    ok(other.act(copy, {"verb": "play", "card": other.hand(copy)[0]}))
    until(lambda: other.frame(copy)["my_move"])
    again = ok(other.submit(f"{copy}/record")).content
    ok(me.get(ok(upload(other, again, watched="1"), 303).headers["location"]))


def test_an_imported_match_has_its_whole_history(api):
    table = api.create()
    list(islice(table.moves(), 25))
    table.act("caesar", {"verb": "resign"})
    record = ok(table.get(None, "/record")).content
    copy = imported(api, record, private=False)
    assert copy.made["tokens"] == {}
    assert copy.see() == table.see()
    assert copy.events(None) == table.events(None)
    assert ok(copy.get(None, "/record")).json() == json.loads(record)


@pytest.mark.parametrize("name", [n for n in SETS[-1].facts["matches"] if "finished" not in n])
def test_every_game_can_be_imported(anywhere, name):
    facts = SETS[-1].facts["matches"][name]
    table = imported(anywhere, SETS[-1].record(name))
    assert table.made["tokens"].keys() == facts["tokens"].keys()
    assert table.see(facts["seat"])["waiting_on"] == facts["waiting_on"]


def test_a_bot_that_this_site_lacks_is_replaced(anywhere):
    table = anywhere.create(seats={"pompey": "bot:random"})
    until(lambda: table.see()["waiting_on"] == ["caesar"])
    record = table.get("caesar", "/record").content.replace(b"bot:random", b"bot:os:system")
    holder = imported(anywhere, record).see("caesar")["holders"]["pompey"]
    assert holder in ("bot:scripted", "bot:search")


def loaded_dice(record):
    roll = next(r for entry in record["log"] for e in entry["events"] for r in e.get("rolls", ()))
    roll["value"] = roll["value"] % 6 + 1


def untellable(record):
    running = read_record(SETS[-1].record("caesar-mid-battle"))
    match = running.resume()
    running.log.append(match.notice("entered", {}))
    running.snapshot = match.snapshot()
    record.update(json.loads(running.encode()))


def unreplayable(record):
    for entry in record["log"]:
        entry["revision"] = 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (loaded_dice, "a die does not follow"),
        (untellable, "never writes"),
        (unreplayable, "never writes"),
        (lambda record: record["log"].pop(), "the log is incomplete"),
        (lambda record: record.update(version=99), "newer version"),
        (lambda record: record["log"][1].update(revision=99), "newer version"),
        (lambda record: record["terms"].update(game="chess"), "no game"),
        (lambda record: record.update(names={"caesar": "\0"}), "control characters"),
        (dict.clear, "not a Rostra record"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(sqlite_site, anywhere, change, cause):
    record = json.loads(SETS[-1].record(FINISHED))
    change(record)
    before = sqlite_site.contents()
    assert cause in problem(anywhere.post("/api/records", json=record), 422)["detail"]
    assert sqlite_site.contents() == before


def test_the_form_says_what_is_wrong(sqlite_site):
    with closing(Browser(sqlite_site.url)) as me:
        assert "The record is empty" in ok(upload(me, b" "), 422).text
        assert "The record is damaged" in ok(upload(me, b"\x89PNG"), 422).text
        assert (
            "Choose a record" in ok(me.post("/import", files={"csrf": (None, me.csrf)}), 422).text
        )
        kept = parse_url_encoded_form_data.cache_info().misses
        ok(me.submit("/import"), 403)
        assert parse_url_encoded_form_data.cache_info().misses == kept
        assert "malformed" in ok(upload(me, b"{}", watched=b"\xff"), 422).text
        ok(upload(me, SETS[-1].record(FINISHED), csrf="forged"), 403)


def test_a_large_record_counts_as_several_matches(tmp_path):
    address, limits = sqlite_url(tmp_path), Limits({"matches": 2})
    with running_site(address, limits=limits) as site, Api(site.url) as api:
        api.post("/api/records", content=b" " * (1 << 20))
        problem(api.post("/api/matches", json={"game": "caesar"}), 429)


def test_a_record_past_the_limit_is_refused(tmp_path):
    address, limits = sqlite_url(tmp_path), Limits({"record-size": 1})
    with running_site(address, limits=limits) as site, Api(site.url) as api:
        answer = api.post("/api/records", content=b" " * 2000)
        assert "at most 1 KiB" in problem(answer, 413)["detail"]


@pytest.mark.parametrize("filler", [b"[[[]]],", b"0,"])
def test_a_record_too_dense_for_memory_is_refused_and_a_real_one_of_its_size_is_not(
    tmp_path, filler
):
    real = SETS[-1].record(FINISHED)
    dense = b"[" + filler * (len(real) // len(filler) - 2) + b"0]"
    address, limits = sqlite_url(tmp_path), Limits({"record-size": len(real) // 1024 + 1})
    with running_site(address, limits=limits) as site, Api(site.url) as api:
        assert "too many values" in problem(api.post("/api/records", content=dense), 422)["detail"]
        ok(api.post("/api/records", content=real), 201)
