"""What holds of the material of Imperium's page, through whole matches."""

import re

import pytest

from rostra.bots.bot import awaited_bot, bot_move
from rostra.engine.events import visible
from rostra.engine.game import PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from rostra.games.imperium.page.board import the_map
from rostra.games.imperium.page.lines import told
from rostra.games.imperium.page.report import report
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


def test_a_playback_paints_exactly_the_regions_that_changed_hands():
    conquests = 0
    for match, before, events in turns("scripted", "playback"):
        owners = PRESENTER.marks(before)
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
