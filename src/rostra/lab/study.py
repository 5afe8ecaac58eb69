"""A study: one plan, or two that play the same seeds, and all that came of it."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from rostra.bots.simulation import Plan, Played, play_match
from rostra.bots.workers import Workers, in_order
from rostra.engine.catalogue import find_game
from rostra.lab.comparison import Comparison, Difference
from rostra.lab.tally import UNWON, Tally


def play_round(plans: Sequence[Plan], number: int) -> list[Played]:
    return [play_match(plan, number) for plan in plans]


class Study:
    def __init__(self, plan: Plan, versus: Plan | None = None) -> None:
        self.game = find_game(plan.game)
        self.plan = plan
        self.tallies = [Tally(each) for each in (plan, versus) if each]
        self._comparison = Comparison() if versus else None

    def run(self, matches: int, workers: Workers | None) -> Iterator[list[Played]]:
        """Yields each seed's matches, one for each plan, in order."""
        work = partial(play_round, [tally.plan for tally in self.tallies])
        asked, earliest, latest = time.monotonic(), float("inf"), 0.0
        for matches_of_seed in in_order(work, matches, workers):
            for tally, played in zip(self.tallies, matches_of_seed, strict=True):
                tally.add(played)
                earliest, latest = min(earliest, played.started), max(latest, played.ended)
            if self._comparison:
                self._comparison.add(*matches_of_seed)
            yield matches_of_seed
        # The workers' clocks leave out their start-up, but those of a cluster may disagree.
        seconds = round(max(0.0, min(latest - earliest, time.monotonic() - asked)), 4)
        for tally in self.tallies:
            tally.summary.seconds = seconds

    @property
    def compares(self) -> bool:
        return self._comparison is not None

    def differences(self) -> list[Difference]:
        return self._comparison.differences(*self.tallies) if self._comparison else []

    def as_json(self) -> dict[str, Any]:
        results = [self._results(tally) for tally in self.tallies]
        whole = results[0] | {"seed": self.plan.seed}
        if self.compares:
            whole |= {"versus": results[1], "differences": self.differences()}
        return whole

    def _results(self, tally: Tally) -> dict[str, Any]:
        seats, lengths = tally.plan.seats, tally.lengths()
        shares = {
            "seats": {seat: tally.share_of("seat", seat) for seat in seats},
            "nobody": tally.share_of(*UNWON),
            "bots": {bot: tally.share_of("bot", bot) for bot in tally.bots},
            "bots_by_seat": {b: {s: tally.share_at(b, s) for s in seats} for b in tally.bots},
            "endings": {each: tally.share_of("ending", each) for each in tally.summary.endings},
        }
        unit = str(self.game.length_unit)
        return structs.asdict(tally.summary) | {
            "options": tally.plan.options,
            "shares": shares,
            "lengths": lengths and structs.asdict(lengths) | {"unit": unit},
        }
