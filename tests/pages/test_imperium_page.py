"""What holds of the material of Imperium's page, through whole matches."""

import re
from itertools import islice
from types import SimpleNamespace

import pytest

from rostra.bots.bot import awaited_bot, bot_move
from rostra.engine.events import visible
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import Orders
from rostra.games.imperium import GAME
from rostra.games.imperium.page.board import the_map
from rostra.games.imperium.page.lines import told
from rostra.games.imperium.page.orders_tab import desk
from rostra.games.imperium.page.report import report
from rostra.games.imperium.page.trails import trails
from rostra.games.imperium.page.wording import SEATS, place
from rostra.games.imperium.tables import FACTIONS
from rostra.render.presenter import presenter_of, scene_of

PRESENTER = presenter_of(GAME)
BOOKKEEPING = {"standings", "deadline", "dice-sealed", "dice-revealed", "shuffles-revealed"}


def turns(bot, seed):
    """The match before each turn resolves, and the events of the turn before."""
    options = resolve(GAME.options, {"preset": "short", "turn_limit": 30})
    seats = GAME.seats_for(options, None)
    terms = new_terms(GAME, options, seats, seed)
    match, _entry = Match.set_up(GAME, terms, dict.fromkeys(seats, f"bot:{bot}"))
    while not match.outcome():
        while seat := awaited_bot(match):
            match.act(seat, bot_move(match, seat))
        before = match.view(None)
        events = visible(match.deadline(()).events, None)
        yield match, before, events


@pytest.mark.rule("I1.9")
@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_the_report_words_every_event_and_lists_every_order_and_die(bot):
    for _match, before, events in turns(bot, "report"):
        lines = [told(event) for event in events if event.kind not in BOOKKEEPING]
        assert [line for line in lines if line is None or "None" in str(line.text)] == []
        made = report(events)
        assert [throw.roll for throw in made.dice] == [r for event in events for r in event.rolls]
        for faction, status in before.seats.items():
            entries = made.by_faction.get(faction, [])
            own = [entry for entry in entries if entry.outcome and entry.line.seat == faction]
            assert len(own) == len(status.orders)


def test_the_playback_the_news_and_the_trails_show_the_regions_that_changed_hands():
    conquests = 0
    for match, before, events in turns("scripted", "playback"):
        owners = PRESENTER.marks(before)
        told_of = " ".join(str(line.text) for line in PRESENTER.news(events, "Gaul"))
        taken = [e.values for e in events if e.kind == "conquered"]
        own = [each["region"] for each in taken if each["faction"] == "Gaul"]
        assert not own or "Gaul takes" in told_of
        left = trails(scene_of(match, "Gaul", events))
        won = {(trail.faction, str(trail.sequel)) for trail in left if trail.result == "won"}
        assert {faction for faction, sequel in won if " take" in sequel} == {
            each["faction"] for each in taken
        }
        for stroke in (s for wave in PRESENTER.playback(events, "Gaul") for s in wave.strokes):
            if stroke.kind == "paint":
                owners[stroke.place], conquests = stroke.seat, conquests + 1
        assert {k: v for k, v in owners.items() if v} == PRESENTER.marks(match.view(None))
    assert conquests > 100


def test_every_pick_lodges_an_order_that_is_not_void_at_a_place_on_the_map():
    places, kinds = {place(area) for area in the_map().areas}, set()
    for match, _before, _events in turns("scripted", "picks"):
        view = match.view(None)
        if view.turn % 10 != 5:
            continue
        for seat in [seat for seat, status in view.seats.items() if status.playing][::4]:
            trial = Match.resume(GAME, match.terms, match.snapshot())
            trial.change_seat(seat, PERSON)
            scene = scene_of(trial, seat)
            for pick in (pick for pick in PRESENTER.picks(scene)[::3] if pick.action):
                action = GAME.read_action(pick.action)
                assert trial.refusal(seat, action) is None
                assert PRESENTER.warning(scene.view, action) is None
                kind, _, name = pick.target.partition(":")
                assert pick.target in places or (kind != "place" and name.split("-")[0] in FACTIONS)
                kinds.add(action.order.split()[0])
    assert kinds >= {"declare", "move", "recruit", "march", "invade", "sail", "develop"}


def test_each_faction_has_its_own_letters_and_the_colour_of_the_tables():
    styles = (PRESENTER.files / "static" / "style.css").read_text("utf-8")
    colours = dict(re.findall(r'\[data-seat="(\w+)"\] \{ --seat: (#\w+);', styles))
    assert colours == {name: facts.colour_hex.lower() for name, facts in FACTIONS.items()}
    assert len({style.letters for style in SEATS.values()}) == len(FACTIONS)


@pytest.mark.parametrize(
    ("order", "warned"), [("invade Roma with A1", True), ("march A1 to Roma", False)]
)
def test_the_order_that_starts_a_civil_war_says_so_and_asks_first(order, warned):
    options = resolve(GAME.options, {"civil_war_regions": 2})
    seats = GAME.seats_for(options, None)
    match, _entry = Match.set_up(
        GAME, new_terms(GAME, options, seats, "war"), dict.fromkeys(seats, PERSON)
    )
    match.state.position.factions["Julii"].house.plebeians = 12
    (pick,) = (
        p for p in PRESENTER.picks(scene_of(match, "Julii")) if p.action.get("order") == order
    )
    assert ("civil war" in str(pick.hints[0]), pick.confirm) == (warned, warned)


def table(**options):
    """A match of people, with 2 moves in each domain."""
    options = resolve(GAME.options, {"preset": "short", **options})
    seats = GAME.seats_for(options, None)
    terms = new_terms(GAME, options, seats, "table")
    return Match.set_up(GAME, terms, dict.fromkeys(seats, PERSON))[0]


def test_the_trails_come_from_the_archive_once_the_turn_is_no_longer_recent():
    match = table()
    match.act("Gaul", Orders("invade Celtica with A1\ninvade Celtica with A1\nmarch A1 to Syria"))
    events = visible(match.deadline(()).events, "Gaul")
    scene = scene_of(match, "Gaul")
    scene.archive = SimpleNamespace(ending=lambda ago: (0, events))
    (trail,) = trails(scene)
    assert str(trail.order).startswith("Invade Celtica with A1")
    assert trail.concerns_reader


def test_spare_moves_are_proposed_for_a_second_try_a_further_die_and_an_offer():
    match = table()
    lines = "move diplomat to Chattia\ninvade Celtica with A1\ndevelop Aeduia as economic"
    match.act("Gaul", Orders(lines))
    assert [
        item.text
        for heading in desk(scene_of(match, "Gaul")).headings
        for item in heading.proposals
    ] == [*("offer trade to Germania", "invade Celtica with A1", "develop Aeduia as economic")]


def test_the_orders_tab_and_the_guide_take_any_list_that_can_be_lodged():
    kinds = set()
    for match, _before, _events in islice(turns("random", "lists"), 0, 12, 2):
        while seat := awaited_bot(match):
            match.act(seat, bot_move(match, seat))
        for seat, status in match.view(None).seats.items():
            trial = Match.resume(GAME, match.terms, match.snapshot())
            trial.change_seat(seat, PERSON)
            scene = scene_of(trial, seat, single_orders=False)
            listed = [item.text for each in desk(scene).headings for item in each.items]
            assert sorted(listed) == sorted(status.orders)
            assert PRESENTER.guide(scene)[-1].id == "ready"
            kinds.update(" ".join(line.split()[:2]) for line in listed)
    assert kinds >= {"move capital", "recruit army", "move diplomat", "declare war"}


def test_moves_that_cannot_be_spent_are_explained_and_not_counted():
    match = table()
    match.state.position.agents.clear()
    scene = scene_of(match, "Gaul")
    assert str(PRESENTER.prompt(scene).headline) == "4 moves are unused."
    assert "no agent" in str(desk(scene).headings[1].obstacle)


@pytest.mark.parametrize(("orders", "warned"), [("open", 2), ("sealed", 0)])
def test_a_player_is_warned_of_the_open_orders_against_them(orders, warned):
    match = table(orders=orders)
    hostile = "declare war on Gaul\ninvade Aeduia with A1\ninvade Frisia with A1"
    match.act("Germania", Orders(hostile))
    match.act("Iberia", Orders("move diplomat to Aeduia\noffer trade to Gaul"))
    threats = PRESENTER.context(scene_of(match, "Gaul"))["threats"]
    assert [(faction, str(order)) for faction, order in threats] == [
        ("Germania", "Declare war on Gaul"),
        ("Germania", "Invade Aeduia with A1"),
    ][:warned]


@pytest.mark.rule("I13.4")
@pytest.mark.parametrize(
    ("regions", "winner", "reason", "score"),
    [
        (["Roma"], "Gaul wins.", "a score of 8, to 2 for Julii", 8),
        ([], "Julii win.", "on a score of 2, and is richer", 2),
    ],
)
def test_the_ending_says_who_won_on_points_and_why(regions, winner, reason, score):
    match = table(turn_limit=1)
    position = match.state.position
    position.factions["Julii"].treasury = 9000
    for name in regions:
        position.regions[name].owner = "Gaul"
    match.deadline(())
    prompt = PRESENTER.prompt(scene_of(match, None))
    assert (str(prompt.headline), PRESENTER.score(match.view(None))["Gaul"]) == (winner, score)
    assert reason in str(prompt.detail)


def test_the_board_in_words_begins_with_the_reader_s_realm():
    lines = [str(line).strip() for line in PRESENTER.position(table().view("Julii"))]
    assert lines[1].startswith("Etruria (capital), military; borders")
    assert "army A1 of strength 6 in Etruria" in lines[:6]
    assert "SPQR: Roma (armies of strength 6)" in lines
