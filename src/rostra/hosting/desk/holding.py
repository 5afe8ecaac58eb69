"""Turning a table over to posts, and back."""

from typing import Final

from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST, AnyGame
from rostra.engine.posted import Posted
from rostra.engine.text import _
from rostra.hosting.errors import Conflict
from rostra.hosting.table import Table
from rostra.store.arrangements import Posting

MOST_CARRIED: Final = 4000


def require_dialect(game: AnyGame) -> None:
    if game.dialect is None:
        raise BadInput(_("%(game)s is not played by posts.", game=game.title))


def switch(db: Connection, table: Table, by_posts: bool) -> None:
    """Switched off, a deadline that has passed is applied at once."""
    require_dialect(table.match.game)
    if by_posts != table.by_posts:
        table.row.clock.posts = Posting() if by_posts else None
        table.commit(db, table.match.hold(by_posts, table.now))


def require_held(table: Table) -> Posting:
    require_dialect(table.match.game)
    if table.match.outcome():
        raise Conflict(_("The match is over."))
    if table.row.clock.posts is None:
        raise Conflict(_("This table is not played by posts. Switch it over first."))
    return table.row.clock.posts


def carry_over(db: Connection, ended: Table, following: Table) -> None:
    """A thread goes on into the next round, which must know the posts that have been read."""
    was, posts = ended.match.progress.posted, following.row.clock.posts
    if not (was and posts and ended.row.clock.posts):
        return
    posts.zone, posts.day_first = ended.row.clock.posts.zone, ended.row.clock.posts.day_first
    read = [*was.old, *(each for key, post in was.taken.items() for each in (key, post.header))]
    kept = Posted(
        authors={name: seat for name, seat in was.authors.items() if seat == HOST},
        names={seat: name for seat, name in was.names.items() if seat == HOST},
        old=read[-MOST_CARRIED:],
        endings=was.endings,
        period=following.match.progress.dice.period,
        last_lines=was.last_lines,
    )
    following.commit(db, following.match.remember_posts(kept, following.now))
