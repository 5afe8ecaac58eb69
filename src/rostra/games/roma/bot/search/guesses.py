"""Rough chances, cheap enough for every playout: of a vote, of a war, of being first man."""

from collections.abc import Iterable
from math import exp, log, sqrt
from typing import Final

from rostra.games.roma import motions
from rostra.games.roma.ambitions import first_man, state_of_rome
from rostra.games.roma.ending import final_turn
from rostra.games.roma.orders import Motion
from rostra.games.roma.policy.votes import opposition_chance
from rostra.games.roma.power import SCALE, power
from rostra.games.roma.realms import (
    armies,
    is_dynast,
    is_exiled,
    is_roman,
    lead_of,
    leader_of,
    past_war,
    sitting,
    standing,
    war_in_progress,
)
from rostra.games.roma.state import Character, Position, War
from rostra.games.roma.tables import ROMAN_FACTIONS

POINTS_A_TURN: Final = 7
"""What the winning side of a war scores."""
FIRST_RECALL: Final = 15  # G5.8


def turns_left(position: Position) -> int:
    return 0 if position.ending else final_turn(position) - position.turn + 1


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, and 1 from `high`."""
    return max(0.0, min(1.0, (value - low) / (high - low)))


def _logistic(lead: float) -> float:
    return 1 / (1 + exp(-max(-30, lead)))


def carrying(position: Position, mover: Character, motion: Motion) -> float:
    """G4.5, if all who sit now vote as the referee would."""
    mean = variance = 0.0
    for voter in sitting(position):
        if voter is not mover:
            chance = opposition_chance(position, voter, motion) / 100
            mean += chance * voter.influence
            variance += chance * (1 - chance) * voter.influence**2
    return _logistic(1.7 * (mover.influence / 0.6 - mean) / sqrt(variance + 25))


class Guesses:
    """Of one position."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.left = turns_left(position)
        self._tabled = [
            (motion, carrying(position, position.characters[mover], motion))
            for mover, motion in position.motions.items()
            if not motions.obstacle(position, motion)
        ]
        self._forces = [(army.faction, power(army) / SCALE) for army in armies(position)]
        self.peace = self._peace()
        """That the campaign ends without a civil war, or after an amnesty."""

    def soon(self, turns: int) -> float:
        """How far there is time for what takes so many turns."""
        return ramp(self.left, 0, turns)

    def pending(self, kind: str, subject: str | None, cell: str | None = None) -> float:
        """That such a motion carries in the coming session."""
        wanted = (kind, subject, cell)
        return max((p for m, p in self._tabled if (m.kind, m.subject, m.cell) == wanted), default=0)

    def gallic_win(self, faction: str) -> float:
        if war := war_in_progress(self.position, "gallic"):
            return self._winning(war, faction, 100)
        past = past_war(self.position, "gallic")
        victors = next((side for side in past.sides if past.victor in side), ()) if past else ()
        return float(faction in victors)

    def civil_win(self, faction: str) -> float:
        """Of the civil war that is being fought, or else of the likeliest one."""
        war = war_in_progress(self.position, "civil")
        if war is None:
            rebel = next((c.faction for c in self.position.cast() if c.recalled), "caesar")
            others = tuple(each for each in ROMAN_FACTIONS if each != rebel)
            war = War("civil", ((rebel,), others), 0, 0)
        return self._winning(war, faction, 80)

    def republic(self) -> float:
        """G15.2"""
        rome = state_of_rome(self.position)
        if rome in ("uneasy_peace", "unending_war"):
            return self.peace + (1 - self.peace) * self.civil_win("senate")
        return float(rome != "autocracy")

    def first(self, who: Character | None) -> float:
        """G15.2"""
        position, rome = self.position, state_of_rome(self.position)
        if not (who and who.in_play and is_roman(who)) or who.faction in position.broken:
            return 0
        if rome == "autocracy":
            return float(first_man(position) is who)
        romans = [c for c in position.cast() if is_roman(c) and c.faction not in position.broken]
        if rome in ("reconciled", "republic_restored"):
            return self._outshining(who, romans)
        war = war_in_progress(position, "civil")
        rebel = war.sides[0][0] if war else "caesar"
        if who.faction == rebel:
            after_war = float(who.loyalty is None and who.station == "proconsul")
        else:
            after_war = self._outshining(who, (c for c in romans if c.faction != rebel))
        at_peace = self.peace * self._outshining(who, romans)
        return at_peace + (1 - self.peace) * self.civil_win(who.faction) * after_war

    def first_faction(self, faction: str) -> float:
        return self.first(leader_of(self.position, faction))

    def _outshining(self, who: Character, romans: Iterable[Character]) -> float:
        best = max((standing(each) for each in romans if each is not who), default=0)
        lead = standing(who) - best - 25 * (who.liable or is_exiled(self.position, who))
        return _logistic(lead / (3 + self.left / 2))

    def _winning(self, war: War, faction: str, limit: int) -> float:
        if faction not in war.sides[0] + war.sides[1]:
            return 0
        ours, theirs = war.sides if faction in war.sides[0] else war.sides[::-1]
        ratio = log(self._force(ours) / self._force(theirs))
        lead = lead_of(war, faction)
        in_time = ramp(lead + POINTS_A_TURN * self.left, limit / 2, 1.5 * limit)
        return _logistic(lead / 30 + 1.2 * ratio) * (0.2 + 0.8 * in_time)

    def _force(self, factions: tuple[str, ...]) -> float:
        return 10_000 + sum(force for faction, force in self._forces if faction in factions)

    def _peace(self) -> float:
        position, rome = self.position, state_of_rome(self.position)
        if rome == "unending_war":
            return max(0.15 * self.soon(8), self.pending("amnesty", None))
        if rome != "uneasy_peace":
            return float(rome == "reconciled")
        dynasts = [each for each in position.cast() if is_dynast(each)]
        if any(each.recalled for each in dynasts):
            return 0.1 + 0.9 * 0.5**self.left
        stormy = min(self.left, final_turn(position) - FIRST_RECALL)
        calm = 0.9 if any(each.faction == "caesar" for each in dynasts) else 0.98
        return calm ** max(0, stormy) * (1 - 0.7 * self.pending("recall", "caesar"))
