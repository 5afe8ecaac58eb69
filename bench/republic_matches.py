"""How matches of republic end, by scenario and player: `python -m bench.republic_matches N`.

Every match runs under the checks of `simulate --check`, and the tables take turns at having
3, 4, 5 and 6 seats. The matches are seeded, so every figure but the time repeats exactly.
"""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import Final

from rostra.bots.bot import find_bot, turn_of
from rostra.bots.checks import check_deeply, check_position
from rostra.bots.simulation import DEEP_CHECK_EVERY, STEP_CAP
from rostra.engine.match import Match, new_terms
from rostra.engine.options import Options, resolve
from rostra.games.republic import GAME
from rostra.games.republic.tables import SEATS

SCENARIOS: Final = (
    *("early", "middle", "late"),
    *("early-middle", "middle-late", "early-late", "alternative"),
)
DEFAULTS: Final = "defaults"
"""Nobody ever moves: each deadline passes."""
PLAYERS: Final = ("scripted", "random", DEFAULTS)
TABLES: Final = (3, 4, 5, 6)


@dataclass
class Figures:
    endings: Counter[str] = field(default_factory=Counter)
    survived: int = 0
    """The matches that a faction won."""
    turns: list[int] = field(default_factory=list)
    decisions: list[float] = field(default_factory=list)
    """Seconds of CPU time."""
    events: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By rule and kind."""


def play(
    chosen: Options, player: str, size: int, seed: str, figures: Figures, *, check: bool
) -> None:
    bot, seats = None if player == DEFAULTS else find_bot(GAME, player), SEATS[:size]
    terms = new_terms(GAME, resolve(GAME.options, chosen), seats, seed)
    match, _first = Match.set_up(
        GAME, terms, dict.fromkeys(seats, f"bot:{player}" if bot else "human")
    )
    match.keeps_history = False
    rng, checker = Random(terms.bot_seed), Random(f"checks|{seed}")
    for _step in range(STEP_CAP):
        if check:
            check_position(match)
            if checker.randrange(DEEP_CHECK_EVERY) == 0:
                check_deeply(match, checker)
        if match.outcome():
            break
        waiting = match.waiting_on()
        if not bot:
            match.deadline(waiting)
            continue
        turn = turn_of(match, waiting[0], (), bot.looks)
        started = time.process_time()
        action = bot.move(turn, rng)
        figures.decisions.append(time.process_time() - started)
        entry = match.act(waiting[0], action, 0.0, turn.offers)
        figures.events.update((event.rule or "", event.kind) for event in entry.events)
    outcome = match.outcome()
    figures.endings[outcome.ending if outcome else "unfinished"] += 1
    figures.survived += bool(outcome and outcome.winners)
    figures.turns.append(match.view(None).rome.turn)


def row(scenario: str, player: str, figures: Figures) -> str:
    endings = ", ".join(f"{name} {count}" for name, count in figures.endings.most_common())
    survival = f"{figures.survived} of {len(figures.turns)}"
    return f"| {scenario} | {player} | {survival} | {median(figures.turns):g} | {endings} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, nargs="?", default=40)
    parser.add_argument("--scenarios", nargs="+", choices=SCENARIOS, default=SCENARIOS)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--seats", nargs="+", type=int, choices=TABLES, default=TABLES)
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--unchecked", action="store_true", help="skip the checks, for speed")
    arguments = parser.parse_args()
    if arguments.matches < 1:
        parser.error("there must be at least 1 match")
    print("| Scenario | Player | Rome survives | Median turns | Endings |\n" + "| --- " * 5 + "|")
    times: list[float] = []
    for scenario in arguments.scenarios:
        for player in arguments.players:
            figures = Figures()
            for number in range(arguments.matches):
                size, seed = arguments.seats[number % len(arguments.seats)], arguments.seed
                check = not arguments.unchecked
                play(
                    {"scenario": scenario},
                    player,
                    size,
                    f"{seed}|{scenario}|{number}",
                    figures,
                    check=check,
                )
            print(row(scenario, player, figures), flush=True)
            times += figures.decisions if player == "scripted" else []
    if times := sorted(times):
        typical, slow = median(times) * 1000, times[len(times) * 99 // 100] * 1000
        print(f"a scripted decision: median {typical:.2f} ms, 99% within {slow:.2f} ms")


if __name__ == "__main__":
    main()
