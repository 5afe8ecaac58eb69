"""Bots play whole matches. A match depends on the seed and its number alone."""

import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Final

from msgspec import Struct

from rostra.bots.bot import Turn, find_bot, latest_seen
from rostra.bots.checks import CheckFailed, check_deeply, check_position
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
    seed: str
    check: bool = False
    keep_records: bool = False
    step_cap: int = STEP_CAP


class Played(Struct):
    number: int
    bots: dict[str, str]
    outcome: Outcome | None
    actions: int
    started: float
    ended: float
    record: bytes | None


class Summary(Struct):
    matches: int
    finished: int
    actions: int
    seconds: float
    wins_by_seat: dict[str, int]
    wins_by_bot: dict[str, int]
    endings: dict[str, int]


def play_match(plan: Plan, number: int) -> Played:
    game, seed = find_game(plan.game), f"{plan.seed}|{number}"
    names = {seat: plan.bots[(i + number) % len(plan.bots)] for i, seat in enumerate(plan.seats)}
    bots = {seat: find_bot(game, name) for seat, name in names.items()}
    started = time.time()
    terms = new_terms(game, plan.options, plan.seats, seed)
    match, first = Match.set_up(game, terms, {seat: f"bot:{name}" for seat, name in names.items()})
    match.keeps_history = plan.keep_records
    log: list[Entry] = [first]
    rng, checker = Random(terms.bot_seed), Random(f"checks|{seed}")
    actions, now = 0, 0.0
    memories = {seat: bot.memory(game) for seat, bot in bots.items()}
    logged = plan.keep_records or any(memories.values())
    unread = not (plan.check or logged)
    try:
        for _step in range(plan.step_cap):
            if plan.check:
                check_position(match)
                if checker.randrange(DEEP_CHECK_EVERY) == 0:
                    check_deeply(match, checker)
            if match.outcome():
                break
            if waiting := match.waiting_on():
                seat, bot = waiting[0], bots[waiting[0]]
                offers = match.offers(seat)
                view = match.view(seat) if bot.looks else None
                seen = latest_seen(log, seat, memories[seat]) if logged else ()
                action = bot.move(Turn(game, plan.options, seat, view, offers, seen), rng)
                actions += has_choice(offers)
                if unread and bot.samples:
                    match.play_out(seat, action, now)
                    continue
                entry = match.act(seat, action, now, offers)
            else:
                now = match.next_deadline(now) or now
                entry = match.deadline((), now)
            if logged:
                log.append(entry)
    except (CheckFailed, Refusal) as error:
        where = f"match {number + 1}, step {match.progress.position}"
        raise CheckFailed(f"{where}: {error}") from error
    record = Record(terms=terms, snapshot=match.snapshot(), log=log) if plan.keep_records else None
    saved = record.encode() if record else None
    return Played(number, names, match.outcome(), actions, started, time.time(), saved)


def play_matches(plan: Plan, matches: int, jobs: int) -> Iterator[Played]:
    play = partial(play_match, plan)
    if min(jobs, matches) <= 1:
        yield from map(play, range(matches))
        return
    # Ctrl-C reaches the workers too. They leave it to this process to stop them.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(jobs, matches), initializer=signal.signal, initargs=deaf)
    try:
        yield from pool.map(play, range(matches), chunksize=max(1, min(8, matches // (4 * jobs))))
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(
    plan: Plan, matches: int, jobs: int = 1, each: Callable[[Played], None] | None = None
) -> Summary:
    """Play the matches and add them up. `each` is told of every match, in order."""
    by_seat, by_bot = dict.fromkeys(plan.seats, 0), dict.fromkeys(plan.bots, 0)
    endings: Counter[str] = Counter()
    actions, started, ended = 0, float("inf"), 0.0
    for played in play_matches(plan, matches, jobs):
        actions += played.actions
        started, ended = min(started, played.started), max(ended, played.ended)
        if played.outcome:
            endings[played.outcome.ending] += 1
            for seat in played.outcome.winners:
                by_seat[seat] += 1
                by_bot[played.bots[seat]] += 1
        if each:
            each(played)
    seconds = round(max(0.0, ended - started), 4)
    return Summary(
        matches, endings.total(), actions, seconds, by_seat, by_bot, dict(sorted(endings.items()))
    )
