"""A record in play: the match and its log, kept in step."""

from collections.abc import Collection
from typing import Final, Self

from msgspec import structs

from rostra.bots.bot import luck_of
from rostra.bots.faults import Fault
from rostra.bots.lineup import Lineup
from rostra.bots.outside import is_outside
from rostra.bots.simulation import STEP_CAP
from rostra.engine.actions import Action
from rostra.engine.game import PERSON, AnyGame, bot_name
from rostra.engine.match import Match
from rostra.engine.record import Record, read_record
from rostra.engine.stored import Entry, Terms

MOST_DEADLINES: Final = 1000
"""Bots that cannot finish a match must not fill the disk with it."""


class Sitting:
    def __init__(self, record: Record, match: Match) -> None:
        self._record = record
        self.match = match
        self.log = record.log
        self.names = record.names
        self._lineup = Lineup(match)

    @classmethod
    def set_up(cls, game: AnyGame, terms: Terms, holders: dict[str, str]) -> Self:
        match, first = Match.set_up(game, terms, holders)
        return cls(Record(terms=terms, snapshot=match.snapshot(), log=[first]), match)

    @classmethod
    def decode(cls, data: bytes) -> Self:
        record = read_record(data)
        return cls(record, record.resume())

    def encode(self) -> bytes:
        return structs.replace(self._record, snapshot=self.match.snapshot()).encode()

    def people(self) -> list[str]:
        return [seat for seat, holder in self.match.holders.items() if holder == PERSON]

    def act(self, seat: str, action: Action) -> None:
        """No time passes without a server."""
        self.log.append(self.match.act(seat, action, self._now()))

    def admit(self, outsiders: Collection[str], seconds: float) -> None:
        """Let these outside bots run. They must be the user's choice, never the record's."""
        self._lineup = Lineup(self.match, outsiders, seconds)
        if not self.match.outcome():  # Any other is refused now, and not after a person's move.
            for seat, holder in self.match.holders.items():
                if is_outside(bot_name(holder) or ""):
                    self._lineup.bot_at(seat)

    def let_bots_play(self, spare: Collection[str] = ()) -> None:
        """Play on until a person or a `spare` seat is awaited.

        While nobody is, time jumps to the deadline.
        """
        match, deadlines = self.match, 0
        try:
            for _step in range(STEP_CAP):
                waiting = match.waiting_on()
                bots = (s for s in waiting if s not in spare and bot_name(match.holders[s]))
                if seat := next(bots, None):
                    self.log.append(self._bots_entry(seat))
                    continue
                due = None if waiting else match.next_deadline(self._now())
                if due is None or deadlines == MOST_DEADLINES:
                    return
                deadlines += 1
                self.log.append(match.deadline((), due))
        finally:
            self._lineup.rest()

    def _bots_entry(self, seat: str) -> Entry:
        match, now = self.match, self._now()
        try:
            return self._lineup.play(seat, self.log, match.offers(seat), luck_of(match, seat), now)
        except Fault as fault:
            self._lineup.log_fault(seat, fault)
            return match.deadline([seat], now)

    def _now(self) -> float:
        return self.log[-1].time if self.log else 0
