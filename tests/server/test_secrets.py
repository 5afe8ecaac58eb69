"""Nothing hidden leaves by a side door, and the past is shown as it was."""

from contextlib import closing
from itertools import islice
from random import Random

import pytest

from rostra.web import stream
from tests.server.clients import SEATS, Browser, bearer, path_of

FREE = {"deployment": "free"}


@pytest.fixture
def browser(sqlite_site):
    with closing(Browser(sqlite_site.url)) as opened:
        yield opened


def offered(table, seat, verb):
    return next(offer for offer in table.see(seat)["offers"] if offer["verb"] == verb)


def everything(table, reader):
    """All that the reader can fetch, with the match's id taken out."""
    seq = table.see(reader)["seq"]
    fetched = [table.get(reader), table.get(reader, "/record"), table.from_page(reader)]
    fetched += [table.from_page(reader, "/frame"), table.from_page(reader, "/log", until=seq)]
    for step in ("previous", "at", "next"):
        fetched += [table.from_page(reader, "/frame", step=step, seq=n) for n in range(seq + 2)]
    headers = bearer(table.tokens[reader]) | {"x-csrf-token": table.api.csrf}
    for clicked in ("card:apollo", "block:p-leg1", "block:p-pompey", "block:c-leg7", "place:roma"):
        attempt = {"selected": ["block:c-leg13"], "clicked": clicked}
        fetched.append(table.api.post(f"{table.page}/why-not", json=attempt, headers=headers))
    fetched.append(table.send(reader, table.see(reader)["at"], {"verb": "hit", "block": "p-leg1"}))
    return [each.text.replace(table.id, "ID") for each in fetched] + table.events(reader)


def assert_only_pompey_can_tell(one, other):
    for reader in ("caesar", None):
        assert everything(one, reader) == everything(other, reader)
    assert one.see("pompey")["view"] != other.see("pompey")["view"]


def test_which_card_was_discarded_shows_nowhere(browser):
    tables = [browser.create(seed=1) for _ in range(2)]
    hand = tables[0].see("pompey")["view"]["sides"]["pompey"]["hand"]
    for table, card in zip(tables, hand[-2:], strict=True):
        table.act("pompey", {"verb": "discard", "card": card})
        table.act("caesar")
        table.act("pompey", {"verb": "play", "card": hand[0]})
        table.act("caesar")
    assert_only_pompey_can_tell(*tables)


def test_a_secret_action_shows_nowhere_not_even_in_a_count(browser):
    one, other = tables = [browser.create(seed=1, options=FREE) for _ in range(2)]
    one.act("pompey", {"verb": "swap", "block": "p-pompey", "other": "p-leg2"})
    for table in tables:
        table.act("caesar", offered(table, "caesar", "swap")["example"])
    assert_only_pompey_can_tell(one, other)
    for table in tables:
        for seat in SEATS:
            table.act(seat, {"verb": "deploy"})
    assert_only_pompey_can_tell(one, other)


def test_a_secret_action_does_not_reorder_the_opponents_home_page(browser):
    older, newer = tables = [browser.create(options=FREE) for _ in range(2)]
    for table in tables:
        browser.submit(path_of(table.post("caesar", "/devices").json()["link"]))
    before = browser.get("/").text
    assert before.index(newer.id) < before.index(older.id)
    older.act("pompey", offered(older, "pompey", "swap")["example"])
    assert browser.get("/").text == before


def test_secret_actions_do_not_put_off_a_spectators_ping(browser, monkeypatch):
    monkeypatch.setattr(stream, "PING_SECONDS", 0.2)
    table = browser.create(options=FREE)
    swap = offered(table, "pompey", "swap")["example"]
    with browser.stream("GET", f"{table.path}/stream") as response:
        socket = response.extensions["network_stream"]
        lines = response.iter_lines()
        next(line for line in lines if line.startswith("id:"))
        for _ in range(2000):
            table.act("pompey", swap)
            if socket.get_extra_info("is_readable"):
                break
        else:
            pytest.fail("no ping came while the secret actions went on")
        assert "event: ping" in islice(lines, 20)


@pytest.mark.parametrize("reader", ["caesar", None])
def test_the_past_looks_as_it_did_live(browser, reader):
    table, rng = browser.create(seed=3), Random(3)

    def choose(sight):
        return rng.choice([o for o in sight["offers"] if o["verb"] != "resign"])["example"]

    def shown(frame):
        regions = {name: frame["regions"][name] for name in ("status", "pieces", "under", "over")}
        return regions, frame["marks"], frame["log"]

    live = {}
    for _sight in islice(table.moves(choose), 36):
        frame = table.from_page(reader, "/frame").json()
        live[frame["seq"]] = shown(frame)
    assert "undone" in {each["data"]["kind"] for each in table.events(reader)}

    seq = max(live)
    for earlier in sorted(live, reverse=True)[1:]:
        past = table.from_page(reader, "/frame", step="previous", seq=seq).json()
        assert (past["seq"], past["picks"]) == (earlier, [])
        assert shown(past) == live[earlier]
        seq = earlier
    for seq in rng.sample(sorted(live), 4):
        assert shown(table.from_page(reader, "/frame", step="at", seq=seq).json()) == live[seq]
