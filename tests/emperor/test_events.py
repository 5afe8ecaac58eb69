"""E7: the catalogue, the draw and the host's own events, and the calendar that times them."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from rostra.engine.errors import BadInput, Malformed
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import Claim, GiveCustomEvent, GiveEvent, Home
from rostra.games.emperor.state import Bonus
from tests.emperor.table import Table, moment, sketch, strip


def in_rome(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Rome")).timestamp()


def strengths_under(*events):
    """A Legion from plains attacks a Legion's forest: 7 against 7 without events."""
    terrains = {1: "forest", 2: "plains", 3: "forest", 4: "forest"}
    table = Table.at(sketch(terrains, [(1, 2), (2, 3), (3, 4)]), [1, 2], [4, 3])
    for event in events:
        table.position.host_gave = False
        table.host(event)
    table.play("1", Claim(3))
    table.end_day()
    defence, attack = table.events("dispute")[0]["parties"]
    return attack["total"], defence["total"]


@pytest.mark.rule("E7.3")
def test_overlapping_events_all_apply_but_the_same_one_counts_once():
    fever, mars = GiveEvent("war_fever"), GiveEvent("army_advantage", "legion")
    assert strengths_under() == (7, 7)
    assert strengths_under(fever, fever) == (9, 7)
    assert strengths_under(fever, mars, mars, GiveEvent("army_advantage", "nomad")) == (11, 9)
    assert strengths_under(fever, GiveCustomEvent("Rage", effects=("war_fever",))) == (9, 7)


@pytest.mark.rule("E7.1")
def test_the_host_gives_one_event_a_day_and_it_ends_at_the_full_hour():
    table = Table.at(strip(9), [1], [9])
    table.wait_until(moment(6, "10:47"))
    table.host(GiveEvent("no_claims"))
    assert table.refusal("host", GiveEvent("storms")).rule == "E7.1"
    table.wait_until(moment(7, "09:59"))
    assert table.refusal("1", Claim(2)).code == "event"
    table.wait_until(moment(7, "10:00"))
    assert (table.refusal("1", Claim(2)), table.position.day) == (None, 7)
    assert table.refusal("host", GiveEvent("storms")) is None


@pytest.mark.rule("E7.4")
def test_one_day_in_four_draws_an_event_by_weight_and_never_day_1():
    drawn = []
    for seed in range(60):
        table = Table.new(2, seed=str(seed), events="both", days=60, centre=50)
        assert table.events("event") == []
        table.end_day(59)
        drawn += [values["event"] for values in table.events("event")]
        assert table.refusal("host", GiveEvent("storms")) is None
    assert len(drawn) == pytest.approx(60 * 59 / 4, rel=0.1)
    counts = Counter(event["id"] for event in drawn)
    weights = {"double_claim": 4, "army_advantage": 4, "no_claims": 1, "storms": 2, "truce": 1}
    weights |= {"fair_winds": 2, "high_walls": 2, "war_fever": 3, "reversed_cycle": 2}
    shares = {event: 21 * count / len(drawn) for event, count in counts.items()}
    assert shares == pytest.approx(weights, abs=0.6)
    assert len({event.get("army") for event in drawn} - {None}) == 4


@pytest.mark.rule("E7.4")
@pytest.mark.parametrize(
    ("events", "host", "chance"),
    [("both", True, True), ("host", True, False), ("random", False, True), ("none", False, False)],
)
def test_the_option_says_who_gives_events(events, host, chance):
    table = Table.new(2, events=events)
    assert (table.refusal("host", GiveEvent("truce")) is None) == host
    table.end_day(25)
    assert bool(table.events("event")) == chance


@pytest.mark.rule("E7.5")
@pytest.mark.parametrize(
    ("changes", "strengths"),
    [
        ({"bonuses": (Bonus("legion", -5),)}, (2, 2)),
        ({"bonuses": (Bonus("forest", 3),)}, (7, 10)),
        ({"bonuses": (Bonus("attackers", 5), Bonus("defenders", -1))}, (12, 6)),
        ({"terms_off": ("base", "defending")}, (2, 1)),
        ({"effects": ("army_advantage", "high_walls"), "army": "legion"}, (9, 11)),
    ],
)
def test_a_custom_event_changes_strengths(changes, strengths):
    assert strengths_under(GiveCustomEvent("Comet", **changes)) == strengths


@pytest.mark.rule("E7.5")
def test_a_custom_event_sets_the_allowance_and_lifts_the_peace_and_home_protection():
    table = Table.at(strip(7), [2, 3, 4], [5, 6], [], day=2)
    table.position.players["1"].army = "phalanx"
    lifts, bonuses = ("peace", "home_protection"), (Bonus("attackers", 5),)
    table.host(GiveCustomEvent("Anarchy", allowance=2, lifts=lifts, bonuses=bonuses))
    table.play("1", "attack 5; claim 1")
    assert table.refusal("1", Claim(7)).code == "no_claims_left"
    table.end_day()
    assert (table.owned("1"), table.position.players["2"].home) == ([1, 2, 3, 4, 5], 6)
    table.host(GiveCustomEvent("Plague", allowance=0))
    assert table.refusal("3", Home(7, "nomad")).code == "no_claims_left"
    assert table.match.waiting_on() == []


@pytest.mark.rule("E7.5", "E7.6")
@pytest.mark.parametrize(
    "changes",
    [
        {"name": ""},
        {"name": "x" * 41},
        {"text": "bell\x07"},
        {"allowance": 6},
        {"allowance": -1},
        {"bonuses": [{"to": "legion", "amount": 6}]},
        {"bonuses": [{"to": "legion", "amount": 5}] * 2},
        {"bonuses": [{"to": "emperor", "amount": 1}]},
        {"terms_off": ["event"]},
        {"effects": ["army_advantage"]},
        {"effects": ["crown"]},
        {"lifts": ["frozen"]},
        {"territories_to_win": 5},
        {"warnings": 0},
    ],
)
def test_no_event_can_express_more_than_the_rules_list(changes):
    table = Table.at(strip(3), [1], [3])
    with pytest.raises(BadInput) as refused:
        table.host(GAME.read_action({"verb": "custom_event", "name": "Comet", **changes}))
    assert isinstance(refused.value, Malformed) or refused.value.rule == "E7.5"
    assert (table.position.events, table.position.host_gave) == ([], False)


@pytest.mark.rule("E1.2", "E7.1")
@pytest.mark.parametrize(("eve", "hours"), [("2026-03-28", 23), ("2026-10-24", 25)])
def test_days_and_events_follow_the_wall_clock_when_it_changes(eve, hours):
    table = Table.new(2, now=in_rome(f"{eve} 10:47"), time_zone="Europe/Rome")
    table.host(GiveEvent("storms"))
    assert table.position.events[0].until == in_rome(f"{eve} 10:00") + hours * 3600
    table.end_day()
    dawn = table.now
    table.end_day()
    assert (table.now - dawn, table.position.day) == (hours * 3600, 3)


@pytest.mark.rule("E1.2")
@pytest.mark.parametrize(
    ("start", "days"),
    [(None, 30), ("2026-01-21", 31), ("2026-02-21", 28), ("2026-03-07", 14), ("2026-03-08", 44)],
)
def test_a_round_with_a_date_runs_to_the_21st(start, days):
    assert Table.new(2, start=start).position.last_day == days


def test_a_round_without_a_clock_takes_its_date_from_the_first_timed_order():
    table = Table.new(2, time_zone="Europe/Rome")
    table.end_day(2)
    table.now = in_rome("2026-05-05 21:14")
    table.play("1", "pass")
    assert (table.position.day, table.match.view(None).midnight) == (3, in_rome("2026-05-06"))


@pytest.mark.parametrize(
    "option",
    [
        {"time_zone": "Mars/Olympus"},
        {"start": "21 March"},
        {"centre": 900},
        {"day_limit_minutes": "0.0"},
    ],
)
def test_a_bad_option_is_refused_by_name(option):
    with pytest.raises(BadInput, match=next(iter(option))):
        Table.new(2, **option)
