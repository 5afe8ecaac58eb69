"""Turns a letter that is due into something to send, unless the table has moved on."""

from collections.abc import Callable
from typing import Final

from msgspec import Struct
from sqlalchemy import Connection

from rostra.hosting.errors import NotFound
from rostra.hosting.notifications.noting import GRACE_SECONDS, is_awaited
from rostra.hosting.notifications.sending import Message
from rostra.hosting.notifications.services import SERVICES
from rostra.hosting.notifications.wording import Writer
from rostra.hosting.table import Table
from rostra.render.picture.frame import Picture
from rostra.store import destinations
from rostra.store.destinations import Destination, Follower
from rostra.store.outbox import Letter

HELD_SECONDS: Final = 10 * 60
"""How long "your move" waits for a player who has the match before their eyes."""


class Parcel(Struct):
    """With no message and no time to wait for, its letters are stale."""

    letters: list[Letter]
    message: Message | None = None
    map: Picture | None = None
    unsent: list[str] | None = None
    """The parts of a report that follow this one. None if nothing does, not even the map."""
    wait_until: float | None = None
    period: int = 0


class Packer(Struct):
    to: Destination
    public_url: str | None
    now: float
    is_watching: Callable[[str, list[str]], bool]

    def pack(self, db: Connection, letter: Letter, owed: list[Letter]) -> Parcel:
        follower = destinations.followers(db, letter.match_id).get(self.to.id)
        if follower is None or letter.kind not in follower.wants:
            return Parcel([letter])
        here = [each for each in owed if each.match_id == letter.match_id]
        here = [each for each in here if each.kind in follower.wants]
        try:
            table = Table.load(db, letter.match_id, self.now)
            writer = Writer(self.to, self.public_url, table.match.game)
            if letter.kind == "report":
                parcel = self._report(db, table, writer, letter, here[0])
            elif letter.kind == "deadline":
                parcel = self._warning(table, writer, follower, letter)
            else:
                news = [each for each in here if each.kind in ("move", "turn")]
                parcel = self._news(db, table, writer, follower, news)
        except NotFound:
            return Parcel([letter])
        parcel.period = table.match.progress.dice.period
        return parcel

    def _report(
        self, db: Connection, table: Table, writer: Writer, letter: Letter, oldest: Letter
    ) -> Parcel:
        if letter is not oldest:
            return Parcel([letter], wait_until=oldest.due)
        parts = writer.report(db, table, letter.period) if letter.unsent is None else letter.unsent
        if not parts:
            return Parcel([letter], Message(), writer.map(db, table, letter.period))
        if SERVICES[self.to.service].longest is None:
            whole = Message(writer.subject(table), parts[0])
            return Parcel([letter], whole, writer.map(db, table, letter.period))
        return Parcel([letter], Message(body=parts[0]), unsent=parts[1:])

    def _warning(self, table: Table, writer: Writer, follower: Follower, letter: Letter) -> Parcel:
        deadline = table.row.clock.deadline
        ahead = deadline is not None and deadline > self.now and str(deadline) == letter.topic
        if not (ahead and is_awaited(table, follower.seats, follower.is_host)):
            return Parcel([letter])
        return Parcel([letter], writer.warning(table, follower.seats))

    def _news(
        self, db: Connection, table: Table, writer: Writer, follower: Follower, news: list[Letter]
    ) -> Parcel:
        """A turn and the move that it brings are one message."""
        owed = {letter.kind: letter for letter in news}
        move = "move" in owed and is_awaited(table, follower.seats, follower.is_host)
        turn = int(owed["turn"].topic) if "turn" in owed else None
        if table.is_due():  # as after an outage: the wait is about to end
            return Parcel(news, wait_until=self.now + GRACE_SECONDS)
        if self.is_watching(table.id, follower.seats):
            if not move:
                return Parcel(news)
            if self.now < (until := owed["move"].created + HELD_SECONDS):
                return Parcel(news, wait_until=min(until, self.now + GRACE_SECONDS))
        if not move and turn is None:
            return Parcel(news)
        return Parcel(news, writer.news(db, table, follower.seats, move=move, turn=turn))
