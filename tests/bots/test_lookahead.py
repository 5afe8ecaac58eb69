"""The game-independent search, on a toy race whose best moves are known."""

from random import Random

from rostra.bots.bot import bot_names, latest_seen, turn_of, usual_bot
from rostra.bots.lookahead import Choice, Lookahead
from rostra.bots.search import search
from tests.engine.toy import SEATS, TOY, Hide, Race, Sitting, Stop, Throw, Toy, Walk


class OneStep(Lookahead):
    budget = 600

    def imagine(self, turn, rng):
        secrets = {seat: rng.randint(1, 9) for seat in SEATS} | {turn.seat: turn.view["secret"]}
        return Race(turn.options["goal"], dict(turn.view["scores"]), secrets)

    def choices(self, turn, rng):
        return [Choice(each) for each in (Walk(1), Stop(), Walk(2), Throw())]

    def far_enough(self, turn, state):
        return True

    def evaluate(self, state, seat):
        return state.scores[seat]


class ForTheWin(OneStep):
    evaluate = Lookahead.evaluate


class Stubborn(OneStep):
    margin = 3


def verdict(lookahead, *actions, effort=1):
    game = type("Searched", (Toy,), {"lookahead": f"{__name__}:{lookahead.__name__}"})()
    match = Sitting(game, goal=5).play("red", *actions).match
    assert (usual_bot(game), bot_names(game)) == ("search", ["search", "search-hard", "random"])
    return search(turn_of(match, "red"), Random(1), effort)


def test_it_finds_the_move_that_is_best_on_average():
    found = verdict(OneStep)
    assert found.choice.action == Throw()
    assert 2.2 < found.gain < 2.8  # a die's 3.5 against one step


def test_it_prefers_a_sure_win_to_a_likely_one():
    assert verdict(ForTheWin, Walk(2), Walk(1)).choice.action == Walk(2)


def test_it_keeps_the_usual_move_unless_the_gain_is_clear():
    assert verdict(Stubborn).choice.action == Walk(1)


def test_its_budget_is_counted_in_steps():
    assert 600 <= verdict(OneStep).steps < 605
    assert 2400 <= verdict(OneStep, effort=4).steps < 2405


def test_a_game_that_teaches_it_nothing_has_no_search_bot():
    assert (usual_bot(TOY), bot_names(TOY)) == ("random", ["random"])


def test_a_secret_action_does_not_shift_what_another_seat_remembers():
    plain = Sitting().play("red", Walk(1), Walk(2), Walk(1))
    busy = Sitting().play("red", Walk(1), Walk(2)).play("blue", Hide(3)).play("red", Walk(1))
    remembered = latest_seen(busy.log, "red", 2)
    assert [event.values["steps"] for event in remembered] == [2, 1]
    assert remembered == latest_seen(plain.log, "red", 2)
    assert latest_seen(busy.log, "red", 0) == []
