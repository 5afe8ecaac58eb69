"""What changes between two sets of options that played the same seeds."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from rostra.bots.simulation import Played
from rostra.lab.estimates import RISK, Estimate, mean, paired_shares
from rostra.lab.tally import UNWON, Fact, Subject, Tally, facts_of


class Difference(Estimate, frozen=True):
    """The second set's value less the first's."""

    subject: Subject | Literal["length"]
    name: str
    clear: bool


class Comparison(Struct):
    gained: Counter[Fact] = field(default_factory=Counter)
    lost: Counter[Fact] = field(default_factory=Counter)
    longer_by: Counter[int] = field(default_factory=Counter)

    def add(self, first: Played, second: Played) -> None:
        before, after = facts_of(first), facts_of(second)
        self.gained.update(after - before)
        self.lost.update(before - after)
        if first.length is not None and second.length is not None:
            self.longer_by[second.length - first.length] += 1

    def differences(self, first: Tally, second: Tally) -> list[Difference]:
        """The intervals share the risk. Or else, of eighteen seats, one would change by luck."""
        facts: list[Fact] = [("seat", seat) for seat in first.plan.seats]
        facts += [UNWON] if any(t.share_of(*UNWON).count for t in (first, second)) else []
        facts += [("bot", bot) for bot in first.bots if len(first.bots) > 1]
        facts += [("ending", e) for e in sorted(first.summary.endings | second.summary.endings)]
        risk = RISK / (len(facts) + 1)
        found = []
        for fact in facts:
            pairs = first.share_of(*fact).out_of
            change = paired_shares(self.gained[fact], self.lost[fact], pairs, risk)
            found.append(_difference(*fact, change))
        if longer := mean(self.longer_by, risk):
            found.append(_difference("length", "mean", longer))
        return found


def _difference(subject: Subject | Literal["length"], name: str, change: Estimate) -> Difference:
    clear = not change.low <= 0 <= change.high
    return Difference(change.value, change.low, change.high, subject, name, clear)
