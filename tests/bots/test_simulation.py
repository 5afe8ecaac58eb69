"""The random bot and the simulator."""

from random import Random

import pytest
from msgspec.structs import replace

from rostra.bots import simulation
from rostra.bots.bot import Bot, awaited_bot, bot_move, find_bot
from rostra.bots.checks import CheckFailed, reloaded
from rostra.bots.random import RandomBot
from rostra.bots.simulation import Plan, simulate
from rostra.engine.actions import Resign, Undo
from rostra.engine.errors import BadInput
from rostra.engine.fields import Number
from rostra.engine.game import PERSON
from rostra.engine.offers import Each, Offer
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from tests.engine.toy import SEATS, TOY, Hide, Sitting, Stop, Toy, Walk

PLAN = Plan("toy", {"goal": 5}, SEATS, ("random",), "seed")


class Idler(Bot):
    def choose(self, view, offers, rng):
        return Stop()


class Cheat(Bot):
    def choose(self, view, offers, rng):
        return Walk(100)


class WithBots(Toy):
    bots = {"idler": f"{__name__}:Idler", "cheat": f"{__name__}:Cheat"}


@pytest.fixture
def toy(monkeypatch):
    game = WithBots()
    monkeypatch.setattr(simulation, "find_game", lambda name: game)
    return game


def results(*arguments):
    return replace(simulate(*arguments), seconds=0)


def test_the_random_bot_reaches_every_move_and_never_resigns_or_undoes():
    def walks(steps):
        return [Offer(Walk, {"steps": steps})] if steps != 2 else []

    offers = [
        *(Offer(Resign), Offer(Undo), Offer(Stop)),
        *(Offer(Hide, {"number": Number(1, 2)}), Each(Walk, "steps", [1, 2, 3], walks)),
    ]
    chosen = {RandomBot().choose(None, offers, Random(seed)) for seed in range(200)}
    assert chosen == {Stop(), Hide(1), Hide(2), Walk(1), Walk(3)}


def test_a_bot_moves_only_when_awaited_and_the_same_way_after_a_restart():
    sitting = Sitting(holders={"red": PERSON, "blue": "bot:random"})
    assert awaited_bot(sitting.match) is None
    match = sitting.play("red", Stop()).match
    assert awaited_bot(match) == "blue"
    assert {bot_move(reloaded(match), "blue") for _ in range(20)} == {bot_move(match, "blue")}


def test_an_unknown_bot_is_named_with_the_known_ones():
    with pytest.raises(BadInput, match=r"no bot 'hal'\. Choose from: random"):
        find_bot(TOY, "hal")


def test_bots_change_seats_from_match_to_match(toy):
    summary = simulate(replace(PLAN, bots=("random", "idler")), 10)
    assert summary.wins_by_bot == {"random": 10, "idler": 0}
    assert summary.wins_by_seat == {"red": 5, "blue": 5}
    assert (summary.finished, summary.endings) == (10, {"goal": 10})


def test_a_match_that_hits_the_step_cap_is_not_finished(toy):
    summary = simulate(replace(PLAN, bots=("idler",), step_cap=50), 2)
    assert (summary.matches, summary.finished, summary.actions) == (2, 0, 100)


def test_a_bots_illegal_move_stops_the_simulation_and_says_where(toy):
    with pytest.raises(CheckFailed, match=r"match 1, step 1: the bot cheat, as red, .*Not allowed"):
        simulate(replace(PLAN, bots=("cheat",)), 1)


def test_checking_and_keeping_records_change_no_result_and_the_records_verify(toy):
    played = []
    careful = replace(PLAN, check=True, keep_records=True)
    assert results(careful, 20, 1, played.append) == results(PLAN, 20)
    assert results(PLAN, 20) != results(replace(PLAN, seed="other"), 20)
    for match in played:
        record = read_record(match.record)
        assert record.resume(toy).outcome() == match.outcome
        assert not verify(toy, record).mismatches


def test_the_results_are_the_same_for_any_number_of_jobs():
    # Worker processes find only installed games.
    plan = Plan("caesar", {"deployment": "historical"}, ("caesar", "pompey"), ("random",), "jobs")
    assert results(plan, 7, 1) == results(plan, 7, 2) == results(plan, 7, 3)
