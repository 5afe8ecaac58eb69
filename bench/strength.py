"""How often `search` beats `scripted`, with half the seats each, and how long it thinks.

python -m bench.strength GAME MATCHES [--seed S] [--first N] [--seats N] [--option K=V]…

The bots swap seats from match to match. A wait is the CPU time that all the `search` seats use
between two moves of one `scripted` seat. With `--bots search`, the first seat stands for that
lone player, and its own thinking is left out. With `--person` that seat is a person's, whose
standing orders answer some questions at once and so join several waits into one. A turn is
their CPU time in a whole dice period.
"""

import argparse
import time
from collections import Counter, defaultdict
from random import Random
from statistics import median
from typing import NamedTuple

from rostra.bots.bot import find_bot, latest_seen, turn_of
from rostra.bots.intervals import wilson
from rostra.engine.catalogue import find_game
from rostra.engine.game import PERSON, AnyGame, Outcome
from rostra.engine.match import Match, new_terms
from rostra.engine.options import Options, resolve


class Thinking(NamedTuple):
    waits: list[float]
    turns: list[float]


def play(
    game: AnyGame,
    options: Options,
    names: dict[str, str],
    seed: str,
    thinking: Thinking,
    *,
    person: bool = False,
) -> Outcome:
    terms = new_terms(game, options, list(names), seed)
    patient = next((seat for seat in names if names[seat] == "scripted"), next(iter(names)))
    holders = {seat: f"bot:{name}" for seat, name in names.items()}
    match, first = Match.set_up(game, terms, holders | {patient: PERSON} if person else holders)
    match.keeps_history = False
    log, rng, now = [first], Random(terms.bot_seed), 0.0
    waited, turns = 0.0, defaultdict[int, float](float)
    while (outcome := match.outcome()) is None:
        period = match.progress.dice.period
        if waiting := match.waiting_on():
            seat, started = waiting[0], time.process_time()
            bot = find_bot(game, names[seat])
            turn = turn_of(match, seat, latest_seen(log, seat, bot.memory(game)), bot.looks)
            log.append(match.act(seat, bot.move(turn, rng), now, turn.offers))
            if seat != patient:
                spent = time.process_time() - started
                waited += spent
                turns[period] += spent
                continue
        else:
            now = match.next_deadline(now) or now
            log.append(match.deadline((), now))
        if waited:
            thinking.waits.append(waited)
        waited = 0.0
    thinking.turns.extend(turns.values())
    return outcome


def share(wins: float, matches: int) -> str:
    low, high = wilson(wins, matches)
    return f"{wins:g} of {matches}, {wins / max(1, matches):.0%} ({low:.0%} to {high:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("matches", type=int)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--first", type=int, default=0, help="the number of the first match")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--bots", default="search,scripted")
    parser.add_argument("--person", action="store_true")
    given = parser.parse_args()
    game, bots = find_game(given.game), given.bots.split(",")
    options = resolve(game.options, dict(each.split("=", 1) for each in given.option))
    seats = game.seats_for(options, given.seats)
    wins: dict[str, float] = dict.fromkeys(bots, 0.0)
    held: Counter[tuple[str, str]] = Counter()
    won: Counter[tuple[str, str]] = Counter()
    endings: Counter[str] = Counter()
    thinking = Thinking([], [])
    decided, started = 0, time.process_time()
    for number in range(given.first, given.first + given.matches):
        names = {seat: bots[(place + number) % len(bots)] for place, seat in enumerate(seats)}
        outcome = play(
            game, options, names, f"{given.seed}|{number}", thinking, person=given.person
        )
        endings[outcome.ending] += 1
        decided += bool(outcome.winners)
        held.update(names.items())
        for seat in outcome.winners:
            wins[names[seat]] += 1 / len(outcome.winners)
            won[seat, names[seat]] += 1
        winners = ", ".join(f"{seat} ({names[seat]})" for seat in outcome.winners) or "nobody"
        print(f"match {number}: {winners}, {outcome.ending}", flush=True)
    print(f"\n{game.id}, {len(seats)} seats, seed {given.seed}. A shared win is divided.")
    for bot in wins:
        print(
            f"{bot}: {share(wins[bot], given.matches)}; of those won, {share(wins[bot], decided)}"
        )
        for seat in seats if len(seats) == 2 else ():
            print(f"  as {seat}: {share(won[seat, bot], held[seat, bot])}")
    print("endings:", dict(endings.most_common()))
    for name, times in (("wait", thinking.waits), ("turn", thinking.turns)):
        print(f"{name}: median {median(times):.2f} s, longest {max(times):.2f} s")
    print(f"a match: {(time.process_time() - started) / given.matches:.1f} s")


if __name__ == "__main__":
    main()
