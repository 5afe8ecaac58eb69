"""Whose post is it? An author holds the seat that they are mapped to, or are named like."""

from functools import cache
from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST, PERSON
from rostra.engine.match import Match
from rostra.engine.text import _, quoted
from rostra.forum.posts.dialect import AnyDialect, Problem
from rostra.forum.posts.names import Gazetteer, fold
from rostra.forum.posts.plan import Corrections, Setting
from rostra.forum.posts.post import Post

LONGEST_NAME: Final = 60


class Authors:
    def __init__(
        self, match: Match, dialect: AnyDialect, setting: Setting, corrections: Corrections
    ) -> None:
        self._match = match
        self._on_site = setting.on_site
        self._seats = Gazetteer([*((s, s) for s in match.terms.seats), *dialect.seat_names()])
        self._named, self._like = cache(self._seats.named), cache(self._seats.one_edit_from)
        self._by_post = {post: self._required(seat) for post, seat in corrections.seats.items()}
        posted = match.progress.posted
        known = posted.authors if posted else {}
        self._mapped = known | {fold(name): seat for name, seat in setting.authors.items()}
        self.news: dict[str, str] = {}
        self.names: dict[str, str] = {}
        for name, seat in corrections.authors.items():
            if not 0 < len(fold(name)) <= LONGEST_NAME:
                reason = _("An author’s name has 1 to %(most)d characters.", most=LONGEST_NAME)
                raise BadInput(reason)
            self.map(name, seat and self._required(seat))

    def map(self, author: str, seat: str) -> None:
        if (old := self._mapped.get(fold(author), "")) != seat:
            self.names |= {each: author * (each == seat) for each in (old, seat) if each}
            self._mapped[fold(author)] = self.news[fold(author)] = seat

    def free(self, seat: str) -> None:
        for author in [author for author, held in self._mapped.items() if held == seat]:
            self.map(author, "")

    def seats_held(self) -> set[str]:
        return set(self._mapped.values())

    def seat_named(self, name: str) -> str | None:
        seats = self._named(name) if len(name) <= LONGEST_NAME else ()
        return seats[0] if len(seats) == 1 else None

    def seat_of(self, author: str) -> str | None:
        if len(author) > LONGEST_NAME:
            return None
        name = fold(author)
        # An export may give the four figures that Discord once put after every name.
        bare = name[:-5] if name[-5:-4] == "#" and name[-4:].isdigit() else name
        return self._mapped.get(name) or self._mapped.get(bare) or self.seat_named(bare)

    def is_author(self, name: str) -> bool:
        return self.seat_of(name) is not None

    def whose(self, post: Post) -> tuple[str | None, Problem | None]:
        """The seat for which a post speaks, and why it may not."""
        seat = self._by_post.get(post.id)
        if seat is None and not (post.author or post.seat or post.stray):
            seat = self._by_post.get("*")
        if seat is None:
            seat = self.seat_of(post.author) if post.author else None
            # Only the game master writes lines without a header, so only they may say `host`.
            if seat is None and post.stamp is None and fold(post.author or "") == HOST:
                seat = HOST
            if post.seat:
                named = self.seat_of(post.seat)
                if named and seat and seat not in (named, HOST):
                    return seat, wrong_seat(seat, named)
                seat = named or seat
        if seat is None:
            return None, self._stranger(post.seat or post.author)
        return seat, self._objection(seat)

    def _objection(self, seat: str) -> Problem | None:
        if seat in self._on_site:
            return Problem("no-seat", _("%(seat)s is played on the site.", seat=seat))
        if seat != HOST and self._match.holders[seat] != PERSON:
            return Problem("no-seat", _("No person holds the seat of %(seat)s.", seat=seat))
        return None

    def _stranger(self, name: str | None) -> Problem:
        if name is None:
            return Problem("no-seat", _("The text has no author. Say whose it is."))
        reason = _("%(author)s holds no seat. Map the author to one.", author=quoted(name))
        return Problem("no-seat", reason, candidates=self._like(name))

    def _required(self, typed: str) -> str:
        if seat := HOST if fold(typed) == HOST else self.seat_named(typed):
            return seat
        known = ", ".join([*self._match.terms.seats, HOST])
        raise BadInput(
            _("There is no seat %(seat)s. Choose from: %(known)s.", seat=quoted(typed), known=known)
        )


def wrong_seat(own: str, other: str) -> Problem:
    reason = _("The author plays %(own)s, and cannot order for %(other)s.", own=own, other=other)
    return Problem("no-seat", reason)
