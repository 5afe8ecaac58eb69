"""How matches of imperium's `scripted` bots go: `python -m bench.imperium_matches PRESET N`.

The matches are seeded, so every figure but the time repeats exactly.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import Final

from rostra.bots.bot import plain_bot
from rostra.engine.events import Event
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.imperium import GAME
from rostra.games.imperium.realms import region_counts
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import HOUSES, PLAYABLE, TREATIES
from rostra.games.imperium.victory import has_conquered, master_of_roma

LONGEST_MATCH: Final = 1000
FORMS: Final = (
    *("appoint-capital", "declare-war", "break-trade", "break-alliance", "accept"),
    *("recruit-agent", "travel", "assassinate-agent", "assassinate-leader", "incite"),
    *(f"offer-{treaty}" for treaty in TREATIES),
    *("recruit-army", "recruit-fleet", "march", "invade", "board", "land", "sail", "intercept"),
    *("develop", "move-capital"),
)
"""I15.3"""


@dataclass
class Figures:
    endings: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)
    civil_wars: list[int] = field(default_factory=list)
    """The turn of each match's first."""
    done: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[str] = field(default_factory=Counter)
    void: Counter[str] = field(default_factory=Counter)
    decisions: list[float] = field(default_factory=list)
    """Seconds of CPU time."""
    regions: Counter[str] = field(default_factory=Counter)
    """Held at the end of each match, added up."""
    barred_houses: int = 0
    """Matches in which a house had Roma and the regions to win, but other Romans lived (I13.2)."""

    def count_orders(self, events: Iterable[Event]) -> None:
        for event in events:
            values = event.values
            if event.kind == "order":
                self.outcomes[values["outcome"]] += 1
                if values["outcome"] == "done":
                    self.done[form(values["kind"], values["text"])] += 1
                elif values["outcome"] == "void":
                    self.void[values["reason"]] += 1


def form(kind: str, text: str) -> str:
    words = text.split()
    if kind == "offer":
        return f"offer-{words[1].replace('-', '')}"
    if kind == "assassinate":
        return "assassinate-leader" if words[-1] == "leader" else "assassinate-agent"
    return kind


def a_house_is_barred(position: Position) -> bool:
    master = master_of_roma(position)
    if master is None or master not in HOUSES or has_conquered(position, master):
        return False
    return region_counts(position)[master] >= position.settings.regions_to_win


def play(preset: str, seed: str, figures: Figures) -> None:
    bot = plain_bot(GAME)
    terms = new_terms(GAME, resolve(GAME.options, {"preset": preset}), PLAYABLE, seed)
    match, _first = Match.set_up(GAME, terms, dict.fromkeys(PLAYABLE, "bot:scripted"))
    match.keeps_history = False
    rng, turn, outbreaks, barred = Random(terms.bot_seed), 0, [], False
    while not match.outcome() and turn < LONGEST_MATCH:
        turn += 1
        for seat in match.waiting_on():
            view, offers = match.view(seat), match.offers(seat)
            started = time.process_time()
            action = bot.choose(view, offers, rng)
            figures.decisions.append(time.process_time() - started)
            for event in match.act(seat, action, 0.0, offers).events:
                if event.kind == "lines-refused":
                    figures.outcomes["refused"] += 1
        events = match.deadline((), 0.0).events
        figures.count_orders(events)
        outbreaks += [turn for event in events if event.kind == "outbreak"]
        barred = barred or a_house_is_barred(match.state.position)
    figures.regions += region_counts(match.state.position)
    figures.barred_houses += barred
    outcome = match.outcome()
    figures.endings[outcome.ending if outcome else "unfinished"] += 1
    figures.wins.update(outcome.winners if outcome else ())
    figures.turns.append(turn)
    figures.civil_wars += outbreaks[:1]


def listed(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts)


def report(figures: Figures) -> None:
    turns, wars, times = figures.turns, figures.civil_wars, sorted(figures.decisions)
    print(f"endings: {listed(figures.endings.most_common())}")
    print(f"turns: {min(turns)} to {max(turns)}, median {median(turns):g}")
    print(f"civil wars: {len(wars)}" + (f", median turn {median(wars):g}" if wars else ""))
    print(f"wins: {listed(figures.wins.most_common())}")
    for name, group in (("house", HOUSES), ("other faction", set(PLAYABLE).difference(HOUSES))):
        held = sum(figures.regions[faction] for faction in group) / len(group) / len(turns)
        print(f"regions at the end, for each {name}: {held:.1f}")
    print(f"matches in which only I13.2 kept a house from winning: {figures.barred_houses}")
    print(f"orders: {listed(figures.outcomes.most_common())}")
    print(f"void: {listed(figures.void.most_common())}")
    print(f"done: {listed((name, figures.done[name]) for name in FORMS)}")
    slow = times[len(times) * 99 // 100]
    print(f"a decision: median {median(times) * 1000:.2f} ms, 99% within {slow * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=("classic", "short"))
    parser.add_argument("matches", type=int)
    parser.add_argument("--seed", default="bench")
    arguments = parser.parse_args()
    if arguments.matches < 1:
        parser.error("there must be at least 1 match")
    figures = Figures()
    for number in range(arguments.matches):
        play(arguments.preset, f"{arguments.seed}|{number}", figures)
    report(figures)


if __name__ == "__main__":
    main()
