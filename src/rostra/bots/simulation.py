"""Bots play whole matches. A match depends on the seed and its number alone."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from random import Random
from typing import Final, Self

from msgspec import Struct

from rostra.bots.bot import Bot, Player
from rostra.bots.checks import CheckFailed, check_deeply, check_position
from rostra.bots.faults import REASONS_KEPT, Fault
from rostra.bots.lineup import Lineup
from rostra.bots.outside import MOVE_SECONDS, dismiss_all, is_outside
from rostra.bots.workers import Processes, Workers, in_order
from rostra.engine.catalogue import find_game
from rostra.engine.errors import Refusal
from rostra.engine.game import Outcome
from rostra.engine.match import Match, new_terms
from rostra.engine.offers import has_choice
from rostra.engine.options import Options
from rostra.engine.record import Record
from rostra.engine.stored import Entry

STEP_CAP: Final = 200_000
DEEP_CHECK_EVERY: Final = 20


class Plan(Struct, frozen=True):
    game: str
    options: Options
    seats: tuple[str, ...]
    bots: tuple[str, ...]
    """Any "module:Class" among them is imported."""
    seed: str
    check: bool = False
    keep_records: bool = False
    step_cap: int = STEP_CAP
    lenient: bool = False
    """A built-in bot's fault gets the deadline default, as an outside bot's always does."""
    move_seconds: float = MOVE_SECONDS


class Lapse(Struct):
    """A bot's fault, for the log."""

    step: int
    seat: str
    reason: str


class Played(Struct):
    number: int
    bots: dict[str, str]
    started: float
    ended: float = 0
    outcome: Outcome | None = None
    length: int | None = None
    """In the game's own turns, if it finished."""
    actions: int = 0
    record: bytes | None = None
    faults: dict[str, int] = {}
    """By bot."""
    lapses: list[Lapse] = []
    """The first few faults."""


class Summary(Struct):
    matches: int
    finished: int
    actions: int
    seconds: float
    wins_by_seat: dict[str, int]
    wins_by_bot: dict[str, int]
    endings: dict[str, int]
    faults: dict[str, int]

    @classmethod
    def before(cls, plan: Plan) -> Self:
        return cls(0, 0, 0, 0, dict.fromkeys(plan.seats, 0), dict.fromkeys(plan.bots, 0), {}, {})

    def add(self, played: Played) -> None:
        self.matches += 1
        self.actions += played.actions
        for bot, count in played.faults.items():
            self.faults[bot] = self.faults.get(bot, 0) + count
        if played.outcome:
            self.finished += 1
            if (ending := played.outcome.ending) not in self.endings:
                self.endings = dict(sorted((self.endings | {ending: 0}).items()))
            self.endings[ending] += 1
            for seat in played.outcome.winners:
                self.wins_by_seat[seat] += 1
                self.wins_by_bot[played.bots[seat]] += 1


def play_match(plan: Plan, number: int) -> Played:
    game = find_game(plan.game)
    names = {seat: plan.bots[(i + number) % len(plan.bots)] for i, seat in enumerate(plan.seats)}
    played = Played(number, names, time.time())
    terms = new_terms(game, plan.options, plan.seats, f"{plan.seed}|{number}")
    match, first = Match.set_up(game, terms, {seat: f"bot:{name}" for seat, name in names.items()})
    match.keeps_history = plan.keep_records
    log = [first]
    lineup = Lineup(match, list(filter(is_outside, plan.bots)), plan.move_seconds)
    try:
        _play(plan, match, lineup, log, played)
    except (CheckFailed, Refusal) as error:
        where = f"match {number + 1}, step {match.progress.position}"
        raise CheckFailed(f"{where}: {error}") from error
    finally:
        lineup.rest()
    if plan.keep_records:
        played.record = Record(terms=terms, snapshot=match.snapshot(), log=log).encode()
    if outcome := match.outcome():
        length = game.length(match.state)
        played.outcome = outcome
        played.length = match.progress.dice.period if length is None else length
    played.ended = time.time()
    return played


def _play(plan: Plan, match: Match, lineup: Lineup, log: list[Entry], played: Played) -> None:
    game, now = match.game, 0.0
    rng, checker = Random(match.terms.bot_seed), Random(f"checks|{plan.seed}|{played.number}")
    bots = {seat: lineup.bot_at(seat) for seat in plan.seats}
    players = {seat: bot for seat, bot in bots.items() if isinstance(bot, Player)}
    logged = plan.keep_records or players != bots or any(p.memory(game) for p in players.values())
    # A sample of an offer needs neither a guard nor a judge, and these are most of its cost.
    samplers = {seat: bot for seat, bot in bots.items() if isinstance(bot, Bot) and bot.samples}
    unjudged = {} if plan.check or logged else samplers
    for _step in range(plan.step_cap):
        if plan.check:
            check_position(match)
            if checker.randrange(DEEP_CHECK_EVERY) == 0:
                check_deeply(match, checker)
        if match.outcome():
            return
        if waiting := match.waiting_on():
            seat = waiting[0]
            offers = match.offers(seat)
            if bot := unjudged.get(seat):
                action = bot.choose(match.view(seat) if bot.looks else None, offers, rng)
                played.actions += has_choice(offers)
                match.play_out(seat, action, now)
                continue
            played.actions += has_choice(offers)
            try:
                entry = lineup.play(seat, log, offers, rng, now)
            except Fault as fault:
                _note(fault, plan, played, Lapse(match.progress.position, seat, str(fault)))
                entry = match.deadline([seat], now)
        else:
            now = match.next_deadline(now) or now
            entry = match.deadline((), now)
        if logged:
            log.append(entry)


def _note(fault: Fault, plan: Plan, played: Played, lapse: Lapse) -> None:
    name = played.bots[lapse.seat]
    if not (plan.lenient or is_outside(name)):
        raise CheckFailed(f"the bot {name}, as {lapse.seat}, {fault}") from fault
    played.faults[name] = played.faults.get(name, 0) + 1
    if len(played.lapses) < REASONS_KEPT:
        played.lapses.append(lapse)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers | None]:
    """None for one job, which this process does itself."""
    try:
        if jobs <= 1:
            yield None
        else:
            with closing(Processes(jobs)) as workers:
                yield workers
    finally:
        dismiss_all()


def simulate(
    plan: Plan, matches: int, jobs: int = 1, each: Callable[[Played], None] | None = None
) -> Summary:
    """Play the matches and add them up. `each` is told of every match, in order."""
    summary, started, ended = Summary.before(plan), float("inf"), 0.0
    with local_workers(min(jobs, matches)) as workers:
        for played in in_order(partial(play_match, plan), matches, workers):
            summary.add(played)
            started, ended = min(started, played.started), max(ended, played.ended)
            if each:
                each(played)
    summary.seconds = round(max(0.0, ended - started), 4)
    return summary
