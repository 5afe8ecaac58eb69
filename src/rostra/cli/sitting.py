"""A record in play: the match and its log, kept in step."""

from typing import Final, Self

from msgspec import structs

from rostra.bots.bot import awaited_bot, bot_move, latest_seen, memory_of
from rostra.bots.simulation import STEP_CAP
from rostra.engine.actions import Action
from rostra.engine.game import PERSON, AnyGame
from rostra.engine.match import Match
from rostra.engine.record import Record, read_record
from rostra.engine.stored import Terms

MOST_DEADLINES: Final = 1000
"""Bots that cannot finish a match must not fill the disk with it."""


class Sitting:
    def __init__(self, record: Record, match: Match) -> None:
        self._record = record
        self.match = match
        self.log = record.log
        self.names = record.names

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

    def let_bots_play(self) -> None:
        """Play on until a person is awaited. While nobody is, time jumps to the deadline."""
        match, deadlines = self.match, 0
        for _step in range(STEP_CAP):
            if seat := awaited_bot(match):
                seen = latest_seen(self.log, seat, memory_of(match, seat))
                self.act(seat, bot_move(match, seat, seen))
                continue
            due = None if match.waiting_on() else match.next_deadline(self._now())
            if due is None or deadlines == MOST_DEADLINES:
                return
            deadlines += 1
            self.log.append(match.deadline((), due))

    def _now(self) -> float:
        return self.log[-1].time if self.log else 0
