"""What `search` finds that `scripted` misses, what it remembers, and what the coach says."""

from random import Random

import pytest

from rostra.bots.bot import latest_seen, plain_bot, turn_of
from rostra.bots.coach import advise, coach_of
from rostra.bots.lookahead import Choice, lookahead_of
from rostra.bots.search import Verdict, search
from rostra.engine.events import visible
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME
from rostra.games.republic.actions import (
    AttractKnight,
    Bribe,
    ChooseSenator,
    Persuade,
    Redistribute,
    Show,
)
from rostra.games.republic.options import ADVANCED
from rostra.games.republic.proposals import NominateConsuls
from rostra.games.republic.state import Persuasion
from rostra.games.republic.tables import SEATS
from tests.republic.scene import Scene

LOOKAHEAD = lookahead_of(GAME)


def searched(scene, seat, events=()):
    return search(turn_of(scene.match, seat, visible(events, seat)), Random(0)).choice.action


def with_a_great_man_in_a_weak_faction():
    """The Eagle's Manlius can be had for 7 talents, unless the Eagle has money to answer."""
    scene = Scene().set("valerius", influence=14, talents=12).set("junius", influence=20)
    scene.rome.initiative = 6
    return scene.set("manlius", influence=15).set("claudius", talents=30).set("fulvius", talents=30)


def test_it_takes_the_great_man_of_a_weaker_faction():
    scene = with_a_great_man_in_a_weak_faction().ask("forum", "initiative", "laurel", number=2)
    assert isinstance(scene.choice("laurel"), AttractKnight)
    attempt = searched(scene, "laurel")
    assert (type(attempt), attempt.target) == (Persuade, "manlius")


def test_it_stakes_no_bribe_against_a_treasury_that_it_saw_filled():
    scene = with_a_great_man_in_a_weak_faction().set("fabius", talents=60)
    scene.ask("revenue", "redistribute", "eagle")
    events = scene.match.act("eagle", Redistribute({"fabius": 0})).events
    scene.ask("forum", "initiative", "laurel", number=2)
    assert getattr(searched(scene, "laurel", events), "bribe", 0) == 0


def test_it_saves_a_rivals_senator_from_the_faction_that_he_would_make_the_winner():
    scene = Scene().set("papirius", influence=25).set("cornelius", influence=18)
    scene.set("manlius", influence=12)
    scene.rome.era_ends, scene.rome.initiative = True, 6
    scene.rome.persuasion = Persuasion("cornelius", "manlius", 2)
    scene.state.private["laurel"].talents = 10
    scene.ask("forum", "counter_bribe", "laurel")
    assert not isinstance(scene.choice("laurel"), Bribe)
    assert isinstance(searched(scene, "laurel"), Bribe)


def test_with_the_votes_for_it_it_takes_both_consulships():
    scene = Scene().set("valerius", knights=12).senate("consuls")
    pair = searched(scene, "laurel")
    assert isinstance(pair, NominateConsuls)
    assert {scene.rome.senators[name].faction for name in (pair.first, pair.second)} == {"laurel"}
    assert scene.choice("laurel") != pair


def test_with_three_wars_it_makes_a_great_rival_dictator_where_scripted_names_a_poor_general():
    scene = Scene("macedonian_1", "punic_1", "gallic_1", legions=10, treasury=60)
    scene.set("cornelius", military=2).set("fabius", influence=20)
    scene.senate("dictator", field_consul="claudius")
    for consul in ("laurel", "anchor"):
        assert scene.choice(consul) == ChooseSenator("fulvius")
        assert searched(scene, consul) == ChooseSenator("fabius")


def test_it_values_the_states_money_only_while_the_wars_need_more_legions():
    def worth(treasury, legions):
        scene = Scene("gallic_1", "syrian", treasury=treasury, legions=legions, fleets=2)
        return LOOKAHEAD.evaluate(scene.ask("forum", "leader", "laurel").state, "laurel")

    assert worth(130, legions=4) > worth(100, legions=4)
    assert worth(130, legions=20) == worth(100, legions=20)


def test_a_card_that_it_was_shown_is_in_that_hand_in_every_world():
    scene = Scene().deal("eagle", "assassin").ask("forum", "initiative", "laurel", number=2)
    events = scene.match.act("eagle", Show(("assassin",), ("laurel",))).events

    def hands(seat):
        turn = turn_of(scene.match, seat, visible(events, seat))
        return {LOOKAHEAD.imagine(turn, Random(n)).private["eagle"].hand[0] for n in range(12)}

    assert hands("laurel") == {"assassin"}
    assert len(hands("anchor")) > 1


def test_the_coach_gives_the_odds_of_the_persuasion_that_it_suggests():
    scene = with_a_great_man_in_a_weak_faction().ask("forum", "initiative", "laurel", number=2)
    (tip,) = advise(turn_of(scene.match, "laurel"), Random(0)).tips
    # Oratory 2 and influence 14, against loyalty 7 and 7 for his faction: 7 talents make it 9.
    assert str(tip.move) == "Have Valerius court Manlius with 7 talents"
    assert str(tip.reason).startswith("He has 15 influence, and the chance is 83%")
    assert tip.things == ["senator:valerius", "senator:manlius"]


def decisions(seats, options, turns):
    seats = SEATS[:seats]
    terms = new_terms(GAME, resolve(GAME.options, options), seats, "forms")
    match, first = Match.set_up(GAME, terms, dict.fromkeys(seats, "bot:search"))
    log, rng = [first], Random(0)
    while not match.outcome() and match.state.rome.turn <= turns:
        seat = match.waiting_on()[0]
        turn = turn_of(match, seat, latest_seen(log, seat, LOOKAHEAD.memory))
        usual = plain_bot(GAME).move(turn, rng)
        yield match, turn, usual
        log.append(match.act(seat, usual))


def test_it_counts_its_rivals_treasuries_from_the_log():
    filled = 0
    for match, turn, _usual in decisions(4, {}, turns=3):
        if turn.view.question.kind == "initiative":
            world = LOOKAHEAD.imagine(turn, Random(0))
            for faction, private in match.state.private.items():
                assert world.private[faction].talents == private.talents
                filled += faction != turn.seat and private.talents > 0
    assert filled


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (1, {"scenario": "late"}),
        (2, {"first_edition": True}),
        (3, {"scenario": "middle", "preset": "first"}),
        (4, {"scenario": "late", **{option.name: True for option in ADVANCED}}),
    ],
)
def test_every_form_of_the_game_is_searched_legally_and_put_in_words(seats, options):
    met = set()
    for match, turn, action in decisions(seats, options, turns=3):
        if (kind := (turn.view.question.kind, type(action))) not in met:
            met.add(kind)
            world = LOOKAHEAD.imagine(turn, Random(0))
            GAME.check(world)
            assert GAME.view(world, turn.seat) == turn.view
            action = search(turn, Random(0), 1e-9).choice.action
            assert match.refusal(turn.seat, action) is None
        (tip,) = coach_of(GAME).tips(turn, Verdict(Choice(action)))
        assert not any(mark in f"{tip.move} {tip.reason}" for mark in ("%(", "None.", "_"))
    assert len(met) > 12
