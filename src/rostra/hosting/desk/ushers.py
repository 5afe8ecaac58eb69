"""What a paste's `join`, `queue` and `leave queue` do: in a review, and then for real."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rostra.engine.errors import BadInput, Refusal
from rostra.engine.match import Match
from rostra.forum.posts import Command, Usher
from rostra.hosting.leagues import line, rounds, seats
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import Person, named
from rostra.hosting.words import checked_name


@contextmanager
def _refusing() -> Iterator[None]:
    """One author's mistake gets a message, and does not stop the paste."""
    try:
        yield
    except BadInput as error:
        raise Refusal(error.reason) from None


class TableUsher(Usher):
    def seat(self, match: Match, author: str, now: float, held: set[str]) -> tuple[str, int | None]:
        with _refusing():
            checked_name(author)
        return super().seat(match, author, now, held)


class LeagueUsher(Usher):
    """Keeps the books of a league that is never saved, and needs no database once it is made."""

    def __init__(self, league: League) -> None:
        self._league, self._table, self._members = league, league.table, league.members

    def seat(self, match: Match, author: str, now: float, held: set[str]) -> tuple[str, int]:
        league = self._at(match, now)
        with _refusing():
            member = league.member(named(author))
            seat = seats.reserve(league, member)
        return seat, seats.enrol(league, member, seat)

    def admit(self, match: Match, command: Command) -> None:
        with _refusing():
            carry_out(self._at(match, command.time), command)

    def seats_to_free(self, match: Match, now: float) -> Sequence[str]:
        league = self._at(match, now)
        return [] if match.outcome() else rounds.forfeit_lapsed_seats(league, league.report())

    def _at(self, match: Match, now: float) -> League:
        self._table.match, self._league.now = match, now
        rounds.take_note(self._league, self._league.report())
        return self._league


def carry_out(league: League, command: Command) -> None:
    if command.verb == "join":
        seats.take(league, named(command.author))
    elif command.verb == "queue":
        line.join(league, _person(league, command))
    else:
        line.leave(league, _person(league, command))


def _person(league: League, command: Command) -> Person:
    """An author who speaks for a seat is its member, under whatever name they post."""
    if member := league.members.get(league.round.seats.get(command.seat or "", "")):
        return Person(member.id, member.name, member.account)
    return named(command.author)
