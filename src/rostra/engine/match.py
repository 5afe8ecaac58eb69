"""A match in play: it checks each action, applies it, and returns the log's next entry."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, Self

import msgspec
from msgspec import Raw

from rostra.engine.actions import Action, Leave, Undo
from rostra.engine.dice import Dice, KeyedDice, commitment, root_secret
from rostra.engine.editing import edited, editor_of
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.events import Roll
from rostra.engine.game import HOST, AnyGame, Outcome
from rostra.engine.offers import Offer, Offers, allows
from rostra.engine.options import Options
from rostra.engine.posted import Posted
from rostra.engine.referee import Referee, SilentReferee
from rostra.engine.stored import Entry, EntryKind, Progress, Snapshot, Terms, UndoPoint
from rostra.engine.text import _, quoted


def new_terms(game: AnyGame, options: Options, seats: Sequence[str], seed: str | None) -> Terms:
    bot_seed = root_secret(None) if seed is None else commitment(f"bots|{seed}")
    return Terms(game.id, options, tuple(seats), root_secret(seed), bot_seed, seed is not None)


def require_seat(seats: Sequence[str], seat: str) -> str:
    if seat not in seats:
        known = ", ".join(seats)
        raise BadInput(
            _("There is no seat %(seat)s. Choose from: %(known)s.", seat=quoted(seat), known=known)
        )
    return seat


class Match:
    def __init__(self, game: AnyGame, terms: Terms, state: Any, progress: Progress) -> None:
        self.game = game
        self.terms = terms
        self.state = state
        self.progress = progress
        self.dice: Dice = KeyedDice(terms.secret)
        self.keeps_history = True
        """Off in simulations that need neither undo nor keyframes."""
        self._undo: list[UndoPoint] = []

    @classmethod
    def set_up(
        cls, game: AnyGame, terms: Terms, holders: Mapping[str, str], now: float = 0
    ) -> tuple[Self, Entry]:
        match = cls(game, terms, None, Progress({seat: holders[seat] for seat in terms.seats}))
        referee = match._referee(now)
        referee.open_match()
        match.state = game.setup(terms.options, terms.seats, referee)
        game.take_seats(match.state, match.holders)
        match._begin_if_ready(referee)
        referee.period_ended = True
        return match, match._log("setup", None, {"holders": dict(match.holders)}, referee)

    @classmethod
    def resume(cls, game: AnyGame, terms: Terms, snapshot: Snapshot) -> Self:
        version = snapshot.state_version
        match = cls(game, terms, game.read_state(snapshot.state, version), _copy(snapshot.progress))
        match._undo = list(snapshot.undo)
        if version != game.state_version:
            match._undo = [
                UndoPoint(_encode(game.read_state(point.state, version)), point.tally)
                for point in snapshot.undo
            ]
        return match

    def snapshot(self) -> Snapshot:
        version = self.game.state_version
        return Snapshot(_encode(self.state), version, _copy(self.progress), list(self._undo))

    @property
    def holders(self) -> Mapping[str, str]:
        return self.progress.holders

    def view(self, seat: str | None) -> Any:
        return self.game.view(self.state, seat)

    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def waiting_on(self) -> Sequence[str]:
        return self.game.waiting_on(self.state) if self.progress.begun else ()

    def next_deadline(self, now: float) -> float | None:
        """When a wait that began `now` ends by itself, for those who keep no clock."""
        if not self.progress.begun or self.outcome():
            return None
        moment = self.game.moment(self.state)
        if moment.due is None and moment.paced:
            return now + (self.game.pace(self.terms.options) or 0)
        return moment.due

    def offers(self, seat: str | None) -> Offers:
        if seat is None or not self.progress.begun:
            return []
        if seat == HOST:
            return self.game.host_offers(self.state)
        offers = self.game.offers(self.state, seat)
        if self._undo and seat in self.waiting_on():
            offers.append(Offer(Undo))
        return offers

    def seq(self, seat: str | None) -> int:
        return self.progress.tally.seq(seat)

    def at(self, seat: str | None, *, host: bool = False) -> str:
        """Stale once the seat has acted or the wait has moved on; other seats leave it alone."""
        progress = self.progress
        key = self.game.moment(self.state).key if progress.begun else ""
        acted = progress.acted.get(seat, 0) if seat else 0
        acted += progress.acted.get(HOST, 0) if host else 0
        return sha256(f"{key}|{acted}|{progress.rollbacks + progress.edits}".encode()).hexdigest()[
            :16
        ]

    def refusal(self, seat: str, action: Action, offers: Offers | None = None) -> Refusal | None:
        """Why the seat cannot do this, or None if it can. Changes nothing."""
        if allows(self.offers(seat) if offers is None else offers, action):
            return None
        if not self.progress.begun:
            return Refusal(_("The match has not begun: it is waiting for players."))
        if self.outcome():
            return Refusal(_("The match is over."))
        if isinstance(action, Undo):
            return Refusal(_("There is nothing to undo. A roll, a reveal or a hand-over is final."))
        return self.game.explain(self.state, seat, action)

    def act(self, seat: str, action: Action, now: float = 0, offers: Offers | None = None) -> Entry:
        """Play an action. A caller that has just listed the seat's `offers` may pass them."""
        if refusal := self.refusal(seat, action, offers):
            raise refusal
        referee = self._referee(now)
        if isinstance(action, Undo):
            self._take_back(seat, referee)
        elif isinstance(action, Leave):
            self._seat(seat, self.game.vacant_holder(self.terms.options), referee)
        elif self.keeps_history and self.game.has_undo and self._alone(seat):
            point = UndoPoint(_encode(self.state), self.progress.tally.copy())
            self.game.apply(self.state, seat, action, referee)
            final = referee.revealed or not self._alone(seat)
            self._undo = [] if final else [*self._undo, point]
        else:
            self._undo = []
            self.game.apply(self.state, seat, action, referee)
        acted = self.progress.acted
        acted[seat] = acted.get(seat, 0) + 1
        return self._log("action", seat, msgspec.to_builtins(action), referee)

    def play_out(self, seat: str, action: Action, now: float = 0) -> None:
        """Apply an action that is known to be offered, in a match that nobody will read."""
        referee = SilentReferee(self.terms.secret, self.dice, self.progress.dice, now)
        self.game.apply(self.state, seat, action, referee)
        self.progress.position += 1

    def deadline(self, seats: Sequence[str], now: float = 0) -> Entry:
        """Apply the game's defaults for these seats."""
        if not self.progress.begun or self.outcome():
            raise Refusal(_("The match is not running."))
        referee = self._referee(now)
        referee.record("deadline", seats=list(seats))
        self._undo = []
        self.game.on_deadline(self.state, seats, referee)
        return self._log("deadline", None, {"seats": list(seats)}, referee)

    def change_seat(
        self, seat: str, holder: str, now: float = 0, warnings: int | None = None
    ) -> Entry:
        """A league says how many `warnings` the new holder may have."""
        require_seat(self.terms.seats, seat)
        if self.outcome():
            raise Refusal(_("The match is over."))
        referee = self._referee(now)
        self._seat(seat, holder, referee)
        done: dict[str, Any] = {"seat": seat, "holder": holder}
        if warnings is not None and self.game.league:
            self.game.league.allow_warnings(self.state, seat, warnings)
            done["warnings"] = warnings
        return self._log("seat", None, done, referee)

    def notice(self, what: str, values: Mapping[str, Any], now: float = 0) -> Entry:
        """Tell everybody of something that was done to the table and not in the game."""
        if self.outcome():
            raise Refusal(_("The match is over."))
        referee = self._referee(now)
        referee.record("notice", what=what, **values)
        self._undo = []  # or taking an action back would strike this from the log too
        return self._log("notice", None, {"what": what, "values": dict(values)}, referee)

    def remember_posts(self, news: Posted, now: float = 0) -> Entry:
        """Note which pasted posts have been taken, and whose they are. Nobody is told."""
        if self.outcome():
            raise Refusal(_("The match is over."))
        posted = self.progress.posted = self.progress.posted or Posted()
        posted.absorb(news)
        done = msgspec.json.decode(msgspec.json.encode(news))
        return self._log("posts", None, done, self._referee(now))

    def hold(self, held: bool, now: float = 0) -> Entry:
        """At a table played by posts, a turn waits for the paste although everybody is ready."""
        if self.outcome():
            raise Refusal(_("The match is over."))
        referee = self._referee(now)
        referee.record("notice", what="by-posts" if held else "on-site")
        self.game.hold(self.state, held, referee)
        return self._log("hold", None, {"held": held}, referee)

    def edit(self, text: str, now: float = 0, players: Mapping[str, str] | None = None) -> Entry:
        """The host sets things by hand, all or none. `players` are the names of those seated."""
        if self.outcome():
            raise Refusal(_("The match is over."))
        if not self.progress.begun:
            raise Refusal(_("The match has not begun: it is waiting for players."))
        referee = self._referee(now)
        self.state, lines = edited(self.game, self.state, text, players or {}, referee)
        self.progress.edits += 1
        self._undo = []
        return self._log("edit", HOST, {"lines": list(lines)}, referee)

    def restore(
        self, state: Any, posted: Posted | None, undone: int, dice: Sequence[Roll], now: float
    ) -> Entry:
        """For `engine.rollback`. The open period's secret is revealed, and never used again."""
        progress, referee = self.progress, self._referee(now)
        self.state, progress.posted, self._undo = state, posted, []
        progress.void += [undone, progress.dice.period]
        progress.rollbacks += 1
        referee.end_period()
        referee.record("rolled-back", period=undone, dice=msgspec.to_builtins(list(dice)))
        editor_of(self.game).announce(state, referee)
        return self._log("rollback", HOST, {"period": undone}, referee)

    def repeat(self, entry: Entry) -> Entry:
        """Do again what a logged entry did, unless it is a rollback, which needs the log."""
        done = entry.action
        if entry.kind == "edit":
            return self.edit("\n".join(done["lines"]), entry.time)
        if entry.kind == "seat":
            return self.change_seat(done["seat"], done["holder"], entry.time, done.get("warnings"))
        if entry.kind == "notice":
            return self.notice(done["what"], done["values"], entry.time)
        if entry.kind == "posts":
            return self.remember_posts(msgspec.convert(done, Posted), entry.time)
        if entry.kind == "hold":
            return self.hold(done["held"], entry.time)
        if entry.kind == "deadline":
            return self.deadline(done["seats"], entry.time)
        seat = require_seat((*self.terms.seats, HOST), entry.actor or "")
        return self.act(seat, self.game.read_action(done), entry.time)

    def _seat(self, seat: str, holder: str, referee: Referee) -> None:
        referee.record("seated", seat=seat, holder=holder)
        self.game.seat_changed(self.state, seat, holder, referee)
        self.progress.holders[seat] = holder
        self._undo = []
        self._begin_if_ready(referee)

    def _alone(self, seat: str) -> bool:
        waiting = self.waiting_on()
        return len(waiting) == 1 and waiting[0] == seat

    def _take_back(self, seat: str, referee: Referee) -> None:
        """Only those who saw something happen learn that it was taken back."""
        point = self._undo.pop()
        self.state = self.game.read_state(point.state, self.game.state_version)
        tally = self.progress.tally
        lines = {s: tally.seq(s) - point.tally.seq(s) for s in self.terms.seats}
        public = tally.public - point.tally.public
        referee.record(
            "undone",
            audience=None if public else tuple(s for s in lines if lines[s] or s == seat),
            private={s: {"lines": count} for s, count in lines.items() if count != public},
            seat=seat,
            lines=public,
        )

    def _begin_if_ready(self, referee: Referee) -> None:
        game = self.game
        if self.progress.begun:
            return
        if game.begins_unfilled(self.terms.options) or game.can_begin(self.holders):
            self.progress.begun = True
            game.begin(self.state, referee)

    def _referee(self, now: float) -> Referee:
        return Referee(self.terms.secret, self.dice, self.progress.dice, now)

    def _log(
        self,
        kind: EntryKind,
        actor: str | None,
        action: dict[str, Any],
        referee: Referee,
    ) -> Entry:
        if self.game.outcome(self.state):
            referee.close_match()
        progress = self.progress
        progress.position += 1
        progress.tally.count(referee.events)
        return Entry(
            kind,
            actor,
            action,
            float(referee.now),
            self.game.rules_revision,
            referee.events,
            progress.tally.copy(),
            self.snapshot() if referee.period_ended and self.keeps_history else None,
        )


def _encode(state: Any) -> Raw:
    return Raw(msgspec.json.encode(state))


def _copy(progress: Progress) -> Progress:
    return msgspec.json.decode(msgspec.json.encode(progress), type=Progress)
