"""A league, loaded for one transaction at one time."""

from functools import cached_property

import msgspec
from sqlalchemy import Connection

from rostra.engine.catalogue import games
from rostra.engine.errors import Unreadable
from rostra.engine.game import AnyGame
from rostra.engine.league import AnyLeague, Report
from rostra.engine.text import _
from rostra.hosting.errors import NotFound
from rostra.hosting.leagues import calendar
from rostra.hosting.leagues.people import Person
from rostra.hosting.table import MATCH_ID, Table
from rostra.store import leagues
from rostra.store.league_records import CurrentRound, LeagueRow, Member, RoundRecord


class League:
    def __init__(self, db: Connection, row: LeagueRow, now: float) -> None:
        game = games().get(row.charter.game)
        if game is None or game.league is None:
            raise Unreadable(_("The game of this league is not installed."))
        self.db, self.row, self.now = db, row, now
        self.game: AnyGame = game
        self.rules: AnyLeague = game.league
        self.tables: list[Table] = []
        """The rounds' tables that have been loaded, and so may have changed."""
        self.unsaved_rounds: list[RoundRecord] = []
        self._stored = {row.id: msgspec.json.encode(row) if row.version else b""}
        self._members: dict[str, Member] = {}

    @classmethod
    def load(cls, db: Connection, league_id: str, now: float) -> "League":
        row = leagues.find(db, league_id) if MATCH_ID.fullmatch(league_id) else None
        if row is None:
            raise NotFound(_("There is no such league."))
        return cls(db, row, now)

    @property
    def round(self) -> CurrentRound:
        return self.row.round

    @property
    def table(self) -> Table:
        if not self.tables or self.tables[-1].id != self.row.match_id:
            self.tables.append(Table.load(self.db, self.row.match_id))
        self.tables[-1].now = self.now
        return self.tables[-1]

    @property
    def day(self) -> int:
        when = min(self.now, self.round.ends - 1)
        return calendar.day_number(self.round.starts, when, self.row.charter.zone)

    @cached_property
    def members(self) -> dict[str, Member]:
        for member in leagues.members_of(self.db, self.row.id):
            self._members[member.id] = member
            self._stored[member.id] = msgspec.json.encode(member)
        return self._members

    def member(self, person: Person) -> Member:
        """The person's record, which is begun if they have none."""
        member = self.members.setdefault(person.id, Member(person.id, person.name))
        member.name, member.account = person.name, person.account
        return member

    def seat_of(self, member_id: str) -> str | None:
        return next((seat for seat, each in self.round.seats.items() if each == member_id), None)

    def report(self) -> Report:
        return self.rules.report(self.table.match.view(None))

    def save(self) -> None:
        """Call it once, and last. Every writer then takes a match's row before the league's,
        and none waits on another in a circle."""
        members = [each for each in self._members.values() if self._differs(each)]
        if members or self.unsaved_rounds or self._differs(self.row):
            leagues.save(self.db, self.row)
        for member in members:
            leagues.save_member(self.db, self.row.id, member)
        while self.unsaved_rounds:
            leagues.save_round(self.db, self.row.id, self.unsaved_rounds.pop())

    def _differs(self, record: LeagueRow | Member) -> bool:
        return self._stored.get(record.id) != msgspec.json.encode(record)
