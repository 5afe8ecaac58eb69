"""R0.34: the preset, the seating and the deadline."""

import pytest

from rostra.engine.errors import BadInput
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME, board
from rostra.hosting import clocks

pytestmark = pytest.mark.rule("R0.34")

FIRST = {"exile", "first_edition"}
ADVANCED = {"pontifex_maximus", "provincial_wars", "legionary_disbandment"}
SWITCHES = [option.name for option in GAME.options if option.is_switch]


def rome_of(players=None, seed="a", **given):
    options = resolve(GAME.options, given)
    seats = GAME.seats_for(options, players)
    terms = new_terms(GAME, options, seats, seed)
    return Match.set_up(GAME, terms, dict.fromkeys(seats, "person"))[0].view(None).rome


def switched_on(rome):
    return {name for name in SWITCHES if getattr(rome.settings, name)}


def test_the_usual_match_is_the_second_editions_basic_game_for_five():
    rome = rome_of()
    assert (switched_on(rome), len(rome.factions)) == (set(), 5)
    assert (rome.settings.scenario, rome.settings.senate_limit) == ("early", 4)


def test_the_first_preset_fills_in_five_options_and_the_host_may_change_any():
    assert switched_on(rome_of(preset="first")) == FIRST | ADVANCED
    changed = rome_of(preset="first", exile=False, advocates=True)
    assert switched_on(changed) == {"first_edition", "advocates"} | ADVANCED


@pytest.mark.parametrize("players", [1, 2])
def test_the_first_preset_leaves_the_advanced_rules_off_for_one_or_two(players):
    assert switched_on(rome_of(players, preset="first")) == FIRST


@pytest.mark.parametrize(
    ("players", "given"),
    [
        (3, {"rebel_governors": True}),
        (1, {"scenario": "early-late"}),
        (2, {"pontifex_maximus": True}),
        (2, {"preset": "first", "advocates": True}),
    ],
)
def test_a_combination_that_cannot_be_played_is_refused(players, given):
    with pytest.raises(BadInput):
        rome_of(players, **given)


def test_seats_are_drawn_by_lot_unless_the_host_lists_them():
    def circles(**given):
        return {tuple(board.clockwise(rome_of(3, seed, **given), "laurel")) for seed in "abcdefgh"}

    assert circles(seating="listed") == {("laurel", "anchor", "eagle")}
    assert circles() == {("laurel", "anchor", "eagle"), ("laurel", "eagle", "anchor")}


def test_the_deadline_is_the_pace_and_playing_now_has_none():
    wishes = ({}, {"deadline": 2}, {"deadline": "none"}, GAME.quick_options)
    assert [GAME.pace(resolve(GAME.options, wish)) for wish in wishes] == [86400, 7200, None, None]
    assert clocks.pace_option(GAME).name == "deadline"
