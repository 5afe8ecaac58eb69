"""What an account can do at a league. In JSON, an object with a `verb`."""

from typing import assert_never

from msgspec import Struct

from rostra.hosting.leagues import hosts, line, seats
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import with_account
from rostra.store.accounts import Account


class _Command(Struct, frozen=True, tag_field="verb", forbid_unknown_fields=True):
    pass


class Join(_Command, frozen=True, tag="join"):
    """Take a seat in the current round."""


class Queue(_Command, frozen=True, tag="queue"):
    """Join the waiting line for the next round."""


class LeaveQueue(_Command, frozen=True, tag="leave-queue"):
    """Leave the waiting line."""


class HandOver(_Command, frozen=True, tag="hand-over"):
    """For the host: pass the role to an account that has a seat or is in the line."""

    name: str


class End(_Command, frozen=True, tag="end"):
    """For the host: make the current round the last."""


class GoOn(_Command, frozen=True, tag="go-on"):
    """For the host: take `end` back."""


class ByPosts(_Command, frozen=True, tag="by-posts"):
    """For the host: run the league from the desk, or with false let it run itself."""

    on: bool = True


LeagueCommand = Join | Queue | LeaveQueue | HandOver | End | GoOn | ByPosts


def carry_out(league: League, account: Account, command: LeagueCommand) -> None:
    match command:
        case Join():
            seats.take(league, with_account(account))
        case Queue():
            line.join(league, with_account(account))
        case LeaveQueue():
            line.leave(league, with_account(account))
        case HandOver(name):
            hosts.hand_over(league, account, name)
        case End() | GoOn():
            hosts.set_last_round(league, account, isinstance(command, End))
        case ByPosts(on):
            hosts.set_by_posts(league, account, on)
        case _:
            assert_never(command)
