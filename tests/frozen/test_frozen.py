"""What earlier releases wrote must open and play on. Mend the code, and never these files."""

from contextlib import ExitStack
from functools import cache

import pytest

from rostra.bots.bot import luck_of, plain_bot
from rostra.engine.catalogue import games
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from tests.frozen.sets import SETS
from tests.server.clients import Api, FakeClock, Table, bearer, ok, running_site, until

ASIDES = ("resign", "leave", "retire", "auto", "undo", "assign-hits")
CHOSEN_MOVES = 20
MOST_DEADLINES = 3000
EACH_MATCH = [
    pytest.param(frozen, name, id=f"{frozen}-{name}")
    for frozen in SETS
    for name in frozen.facts["matches"]
]


@pytest.fixture(scope="module")
def thawed(tmp_path_factory):
    """Each set's site, at the time when it was frozen."""
    with ExitStack() as stack:

        @cache
        def serve(name):
            frozen, folder = next(s for s in SETS if str(s) == name), tmp_path_factory.mktemp("old")
            clock = FakeClock(frozen.facts["time"])
            site = stack.enter_context(running_site(frozen.thawed(folder), now=clock))
            return stack.enter_context(Api(site.url))

        yield lambda frozen: serve(str(frozen))


def test_the_latest_set_has_every_game_unfinished_and_finished():
    frozen = SETS[-1].facts["matches"].items()
    found = {(name.partition("-")[0], bool(match["outcome"])) for name, match in frozen}
    assert found == {(game, over) for game in games() for over in (False, True)}


@pytest.mark.parametrize(("frozen", "name"), EACH_MATCH)
def test_a_record_opens_and_plays_to_its_end_and_verifies(frozen, name):
    record, facts = read_record(frozen.record(name)), frozen.facts["matches"][name]
    match, now = record.resume(), frozen.facts["time"]
    assert list(match.waiting_on()) == facts["waiting_on"]
    assert bool(match.outcome()) == bool(facts["outcome"])
    for step in range(MOST_DEADLINES):
        if match.outcome():
            break
        if step < CHOSEN_MOVES:
            seat = match.waiting_on()[0]
            view, luck = match.view(seat), luck_of(match, seat)
            action = plain_bot(match.game).choose(view, match.offers(seat), luck)
            record.log.append(match.act(seat, action, now))
        else:
            record.log.append(match.deadline(match.waiting_on(), now))
    assert match.outcome()
    record.snapshot = match.snapshot()
    assert verify(match.game, record).mismatches == []


@pytest.mark.parametrize(("frozen", "name"), EACH_MATCH)
def test_a_stored_match_is_shown_as_it_was_left_and_goes_on(thawed, frozen, name):
    facts = frozen.facts["matches"][name]
    table, seat = Table(thawed(frozen), facts), facts["seat"]
    sight = table.see(seat)
    for key in ("seq", "waiting_on"):
        assert sight[key] == facts[key]
    assert bool(sight["outcome"]) == bool(facts["outcome"])
    assert f"Ave, {name}" in table.from_page(seat).text
    earlier = table.from_page(seat, "/frame", step="at", seq=facts["seq"] // 2).json()
    assert earlier["seq"] < facts["seq"]
    if not facts["outcome"]:
        awaited = facts["waiting_on"][0]
        offers, at = (table.see(awaited)[key] for key in ("offers", "at"))
        assert (
            table.act(awaited, next(o for o in offers if o["verb"] not in ASIDES)["example"])["at"]
            != at
        )


@pytest.mark.parametrize("frozen", SETS, ids=str)
def test_accounts_and_leagues_go_on(frozen, tmp_path):
    facts = frozen.facts
    clock, path = FakeClock(facts["time"]), f"/api/leagues/{facts['league']}"
    with running_site(frozen.thawed(tmp_path), now=clock) as site, Api(site.url) as api:
        ok(
            api.post(
                "/api/sessions", json={"name": facts["account"], "password": facts["password"]}
            ),
            201,
        )
        league = ok(api.get(path, headers=bearer(facts["session"]))).json()
        assert league["me"]["seat"]
        table = Table(api, {"id": league["round"]["match"], "tokens": {}})
        clock.time = midnight = table.see()["deadline"]
        until(lambda: table.see()["deadline"] > midnight)
