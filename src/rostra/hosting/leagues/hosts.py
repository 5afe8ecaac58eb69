"""Founding a league, passing it on, and bringing it to an end."""

from typing import Any, Final

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.catalogue import find_game, games
from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.options import resolve
from rostra.engine.text import _, quoted
from rostra.hosting import lobby, nights
from rostra.hosting.accounts.names import likeness
from rostra.hosting.clients import count_match
from rostra.hosting.desk import holding
from rostra.hosting.errors import Conflict, Forbidden
from rostra.hosting.leagues import line, rounds, seats
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import with_account
from rostra.hosting.words import checked_name
from rostra.store import accounts, leagues, matches
from rostra.store.accounts import Account
from rostra.store.league_records import Charter, CurrentRound, LeagueRow

MOST_HOSTED: Final = 10


class NewLeague(Struct, forbid_unknown_fields=True):
    game: str
    name: str
    zone: str = "UTC"
    seats: int | None = None
    options: dict[str, Any] | None = None
    by_posts: bool = False
    """Days and rounds end when the host pastes the posts, whose authors need no account."""


def league_games() -> list[AnyGame]:
    return [game for game in games().values() if game.league]


def found(db: Connection, wish: NewLeague, host: Account, now: float) -> League:
    """E1.2: the first round starts at once."""
    game, name = find_game(wish.game), checked_name(wish.name)
    if game.league is None:
        raise BadInput(_("%(game)s is not played as a league.", game=game.title))
    if not name:
        raise BadInput(_("A league needs a name."))
    hosted = [row for row in leagues.of_account(db, host.id) if row.host == host.id]
    if sum(not row.closed for row in hosted) >= MOST_HOSTED:
        raise Conflict(_("One person can host at most %(most)d leagues.", most=MOST_HOSTED))
    if any(row.name == name and not row.closed for row in hosted):
        raise Conflict(_("You already host a league of that name."))
    count = game.seat_counts[-1] if wish.seats is None else wish.seats
    options = resolve(game.league.options, wish.options or {})
    row = LeagueRow(
        id=lobby.new_id(),
        name=name,
        host=host.id,
        match_id="",
        charter=Charter(
            game.id, nights.checked_zone(wish.zone), count, options, by_posts=wish.by_posts
        ),
        round=CurrentRound(0, now, now),
    )
    game.seats_for(resolve(game.options, {}), count)
    count_match()
    league = League(db, row, now)
    rounds.open_round(league, 1)
    league.save()
    return league


def _require_host(league: League, account: Account) -> None:
    if league.row.host != account.id:
        raise Forbidden(_("Only the host can do this."))
    if league.row.closed:
        raise Conflict(_("This league has ended."))


def _may_host(league: League, member_id: str) -> bool:
    member = league.members.get(member_id)
    return bool(member and member.account and member.banned_through < league.round.number)


def successors(league: League) -> list[str]:
    """The members who could be made host: the seated in order, and then the line."""
    seated = [league.round.seats.get(seat, "") for seat in league.table.row.terms.seats]
    known = dict.fromkeys([*seated, *(each.member for each in line.in_order(league))])
    able = [each for each in known if _may_host(league, each)]
    return [each for each in able if league.members[each].account != league.row.host]


def hand_over(league: League, host: Account, name: str) -> None:
    _require_host(league, host)
    heir = accounts.find(league.db, likeness(name))
    if heir is None or with_account(heir).id not in successors(league):
        raise Conflict(
            _(
                "%(name)s cannot be made host. Choose another person who has a seat or is in the "
                "line, and is not banned.",
                name=quoted(name),
            )
        )
    _install(league, heir.id)


def _install(league: League, host: str | None) -> None:
    league.row.host, table = host, league.table
    matches.set_host(league.db, table.row, host)
    if host and not table.match.outcome():
        table.announce(league.db, "league-host")


def set_last_round(league: League, host: Account, last: bool) -> None:
    """The line is kept until the end, in case the host thinks again."""
    _require_host(league, host)
    league.row.charter.last_round = league.round.number if last else None


def set_by_posts(league: League, host: Account, by_posts: bool) -> None:
    """Switched off, the days that have waited are settled at once."""
    _require_host(league, host)
    holding.switch(league.db, league.table, by_posts)
    league.row.charter.by_posts, league.row.due = by_posts, None if by_posts else league.round.ends


def forget(league: League, account: Account) -> None:
    """For an account that is deleted. Its expulsions stay, under a hash of its name."""
    rounds.advance(league)
    if member := league.members.get(with_account(account).id):
        if not league.row.closed:
            line.drop(league, member.id)
            seats.resign(league, member.id)
            rounds.read_back(league)
        member.name, member.account, member.titles = "", None, []
        stored = leagues.past_rounds(league.db, league.row.id)
        for past in (*league.unsaved_rounds, *stored):
            for placing in (each for each in past.standings if each.member == member.id):
                placing.name = ""
                if past not in league.unsaved_rounds:
                    league.unsaved_rounds.append(past)
    if league.row.host == account.id:
        heirs = [] if league.row.closed else successors(league)
        _install(league, league.members[heirs[0]].account if heirs else None)
        if not heirs:
            league.row.charter.last_round = league.round.number
    league.save()
