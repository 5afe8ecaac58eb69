"""Whole campaigns: invariants, the events, the annals and the balance."""

from random import Random

import msgspec
import pytest

from bench.roma_balance import measures, play
from rostra.bots.bot import awaited_bot, bot_move
from rostra.bots.checks import check_deeply, check_position
from rostra.engine.events import Event
from rostra.games.roma.annals import replay
from rostra.games.roma.events import EVENTS, PHASES
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.settlement import LIMITS
from rostra.games.roma.tables import CHARACTERS, PLAYABLE
from tests.roma.table import Table

ENGINE_EVENTS = ("deadline", "lodged", "dice-revealed", "dice-sealed", "shuffles-revealed")
STATS = ("men", "morale", "influence", "renown", "wealth")


@pytest.fixture(scope="module", params=["scripted", "random"])
def campaign(request):
    """Each turn's events, with the positions before and after it."""
    table = Table(holders=dict.fromkeys(PLAYABLE, f"bot:{request.param}"), seed=request.param)
    match, turns, rng = table.match, [], Random(1)
    while not match.outcome():
        while seat := awaited_bot(match):
            match.act(seat, bot_move(match, seat))
        if len(turns) % 8 == 0:
            check_deeply(match, rng)
        before = table.position.copy()
        turns.append((before, match.deadline(()).events, table.position.copy()))
        check_position(match)
    return table, turns


def test_every_event_is_as_documented_and_survives_storage(campaign):
    events = [
        e for _before, some, _after in campaign[1] for e in some if e.kind not in ENGINE_EVENTS
    ]
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[Event]) == events
    for event in events:
        assert event.values.keys() - {"changes"} == set(EVENTS[event.kind]), event
        assert event.values.get("why") in (None, *REASONS)
        assert not event.rolls or event.values["phase"] in PHASES


def test_the_events_account_for_every_change_of_a_stat_a_cell_or_a_place(campaign):
    for before, events, after in campaign[1]:
        stats = {(who, s): getattr(before.characters[who], s) for who in CHARACTERS for s in STATS}
        stats["treasury", "treasury"] = before.treasury
        cells = {name: cell.allegiance for name, cell in before.cells.items()}
        places = {each.id: each.cell for each in before.cast()}
        for event in events:
            values = event.values
            for who, stat, old, new in values.get("changes", ()):
                assert stats[who, stat] == old
                stats[who, stat] = new
            if event.kind == "cells":
                cells |= dict.fromkeys(values["cells"], values["faction"])
            elif event.kind in ("moved", "succeeded"):
                places[values["who"]] = values.get("cell") or values["path"][-1]
            elif event.kind == "routed":
                places |= dict.fromkeys(values["characters"], values["to"])
            elif event.kind == "standoff" and values["result"] == "escaped":
                camp = values[values["declined"][0]]["armies"]
                places |= {army["who"]: values["to"] for army in camp}
        assert stats.pop(("treasury", "treasury")) == after.treasury
        assert all(getattr(after.characters[who], s) == n for (who, s), n in stats.items())
        assert cells == {name: cell.allegiance for name, cell in after.cells.items()}
        assert all(places[each.id] == each.cell for each in after.cast())


def test_the_annals_replay_the_map_of_every_turn(campaign):
    table, turns = campaign
    frames = replay(table.view().annals)
    for frame, (_before, _events, after) in zip(frames[1:], turns, strict=True):
        assert frame.cells == {name: cell.allegiance for name, cell in after.cells.items()}
        assert frame.characters == {c.id: (c.cell, c.faction, c.men) for c in after.cast()}
    assert frames[-1].legacies == {e.character: e.total for e in table.position.ending.ranking}


@pytest.fixture(scope="module")
def sample():
    """A few campaigns keep watch on the balance. `bench.roma_balance` plays the full thousand."""
    return [play(f"balance|{number}") for number in range(30)]


@pytest.mark.rule("G19.1")
def test_a_sample_of_campaigns_is_near_every_target(sample):
    """Within two standard errors, which for thirty campaigns is up to 18 points."""
    for each in list(measures(sample))[:14]:
        slack = 0
        if each.name.endswith("%"):
            edge = min(each.most, max(each.least, each.value)) / 100
            slack = 200 * (edge * (1 - edge) / len(sample)) ** 0.5
        assert each.least - slack <= each.value <= each.most + slack, each


@pytest.mark.rule("G19.2")
def test_nobody_dominates_a_sample_of_campaigns(sample):
    winners = [each.winner for each in sample]
    assert max(map(winners.count, winners)) <= 0.6 * len(sample)
    assert len(set(winners)) >= 6
    assert len({who for each in sample for who in each.ambitions}) >= 10


@pytest.mark.rule("G19.3")
def test_the_levers_of_the_balance_stand_where_it_was_measured():
    table = Table()
    assert (table["vercingetorix"].men, table["caesar"].men) == (43_000, 11_000)
    assert LIMITS == {"gallic": 100, "civil": 80, "foreign": 50}
