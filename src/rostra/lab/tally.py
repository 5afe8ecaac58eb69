"""What one set of options gave. It keeps counts, never matches."""

from collections import Counter
from typing import Final, Literal

from msgspec import Struct

from rostra.bots.simulation import Plan, Played, Summary
from rostra.lab.estimates import Estimate, Share, mean, median, share

Subject = Literal["seat", "nobody", "bot", "ending"]
Fact = tuple[Subject, str]
"""That this seat won, that this bot won, or that the match ended so."""
UNWON: Final[Fact] = ("nobody", "nobody")
"""That the match finished and no seat won."""


class Lengths(Struct):
    mean: Estimate | None
    median: float
    counts: dict[int, int]
    """How many matches had each length, shortest first."""


def facts_of(played: Played) -> set[Fact]:
    if played.outcome is None:
        return set()
    facts: set[Fact] = {("ending", played.outcome.ending)}
    for seat in played.outcome.winners:
        facts |= {("seat", seat), ("bot", played.bots[seat])}
    return facts if played.outcome.winners else facts | {UNWON}


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.summary = Summary.before(plan)
        self._facts: Counter[Fact] = Counter()
        self._lengths: Counter[int] = Counter()
        self._entered: Counter[str] = Counter()
        self._sat: Counter[tuple[str, str]] = Counter()
        self._won: Counter[tuple[str, str]] = Counter()

    def add(self, played: Played) -> None:
        self.summary.add(played)
        self._facts.update(facts_of(played))
        self._entered.update(set(played.bots.values()))
        self._sat.update((bot, seat) for seat, bot in played.bots.items())
        if played.outcome and played.length is not None:
            self._lengths[played.length] += 1
            self._won.update((played.bots[seat], seat) for seat in played.outcome.winners)

    @property
    def bots(self) -> list[str]:
        return list(self.summary.wins_by_bot)

    def share_of(self, subject: Subject, name: str) -> Share:
        """A bot's is of the matches that it sat in, and counts a shared win once."""
        out_of = self._entered[name] if subject == "bot" else self.summary.matches
        return share(self._facts[subject, name], out_of)

    def share_at(self, bot: str, seat: str) -> Share:
        return share(self._won[bot, seat], self._sat[bot, seat])

    def lengths(self) -> Lengths | None:
        counts = self._lengths
        return (
            Lengths(mean(counts), median(counts), dict(sorted(counts.items()))) if counts else None
        )
