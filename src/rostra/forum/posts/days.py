"""Posts in a game with a calendar: orders are judged one by one, at the time of posting."""

from datetime import tzinfo
from functools import cached_property
from heapq import heappop, heappush
from typing import Final, NamedTuple

from rostra.engine.errors import Refusal
from rostra.engine.game import HOST, OPEN, PERSON
from rostra.engine.text import _, quoted
from rostra.forum.posts import dating
from rostra.forum.posts.dialect import Calendar, League, Order, Problem, dialect_of
from rostra.forum.posts.drafts import Draft
from rostra.forum.posts.plan import About, Close, Command, Finding
from rostra.forum.posts.planner import Planner, unmarked_edit
from rostra.forum.posts.stamps import Stamp
from rostra.forum.posts.times import question

_MINUTE: Final = 60
_PASS: Final = "pass"
_MOST_FALLBACKS: Final = 20


class _Turn(NamedTuple):
    """A post; or from its wish number `start` on, the part that an edit added."""

    time: float
    place: int
    start: int | None = None


class Days(Planner):
    @cached_property
    def _calendar(self) -> Calendar:
        calendar = dialect_of(self.rehearsal.match).calendar()
        assert calendar is not None
        return calendar

    def zone(self) -> tzinfo:
        return self._calendar.zone

    def take_posts(self) -> None:
        due, zone = self._due(), self.zone()
        self._opened = dating.dawn(due - 1, zone) if due else 0
        self.rehearsal.now = time = max(self.rehearsal.now, self._opened)
        stamps = [it.post.stamp for it in self.drafts if it.post.stamp and not it.is_read_before]
        self._is_dated = bool(due) or not dating.is_one_unknown_day(self.times, stamps)
        if self._is_dated:
            today = dating.day_of(due - 1, zone) if due else None
            self.plan.remarks += dating.assume(self.times, self.setting, stamps, zone, today)
        self._queue: list[_Turn] = []
        self._strangers: list[tuple[Draft, float]] = []
        for place, draft in enumerate(self.drafts):
            if draft.is_read_before:
                self.pass_over(draft)
            else:
                time = self._time_of(draft, time)
                heappush(self._queue, _Turn(time, place))
        while self._queue:
            turn = heappop(self._queue)
            draft = self.drafts[turn.place]
            if turn.start is not None or self._opens(draft, turn.time):
                self._take(draft, turn)
        # A stranger's order waits for a mapping, but not beyond its day or their joining.
        for draft, time in self._strangers:
            if (
                time < dating.dawn(self.rehearsal.now, zone)
                or not self.authors.whose(draft.post)[1]
            ):
                self.remember(draft)

    def closing(self) -> Close | None:
        """Without a deadline, a table is brought up to the present and a record ends its day."""
        due, now, deadline = self._due(), self.rehearsal.now, self.times.deadline
        if due is None:
            return Close(now, now)
        # A deadline at 23:59 is meant to end the day.
        limits = [it for it in (self.setting.now, deadline and deadline + _MINUTE) if it]
        until = min(limits, default=dating.dawn(due - 1, self.zone(), 1))
        return Close(now, due, until) if due <= until else None

    def _due(self) -> float | None:
        match = self.rehearsal.match
        return match.game.moment(match.state).due

    def _stamp(self, draft: Draft) -> Stamp | None:
        """What has changed in a post that was read before is as old as the edit."""
        post = draft.post
        return (
            ((draft.recalled.before and post.edit_stamp) or post.stamp) if self._is_dated else None
        )

    def _time_of(self, draft: Draft, previous: float) -> float:
        """A post with no time of day follows the one above it."""
        stamp, zone = self._stamp(draft), self.zone()
        if not (stamp and (readings := self.times.readings(stamp))):
            return max(previous, self.rehearsal.now)
        same_day = dating.day_of(previous, zone) == dating.day_of(readings[0], zone)
        return max(readings[0], previous) if same_day and stamp.clock is None else readings[0]

    def _waits(self, time: float) -> bool:
        if self._calendar.ends is None and self._due():
            del self._calendar
        ends, deadline = self._calendar.ends, self.times.deadline
        if ends and time >= ends:
            self.remark(_("Posts from after the round’s end are left for the next round."))
        return bool((ends and time >= ends) or (deadline and time > deadline))

    def _opens(self, draft: Draft, time: float) -> bool:
        """Reads the post, and tells whether it has anything to be judged now."""
        self.read(draft)
        stamp, now = self._stamp(draft), self.setting.now
        readings = self.times.readings(stamp) if stamp else [time]
        if draft.recalled.age == "changed" and not draft.post.edited:
            self.keep_first_text(draft, unmarked_edit())
        elif not draft.is_about_orders:
            self.remember(draft)
        elif stamp and len(readings) != 1:
            about: About = "day-first" if readings else "copied" if stamp.is_relative else "time"
            self.ask(draft, question(about, stamp, draft.post.id))
        elif now is not None and max(time - _MINUTE, dating.dawn(time, self.zone())) > now:
            reason = _("Its time is in the future. Check the time zone, or change the time.")
            draft.refuse(Problem("time", reason))
            draft.waits = True
        elif self._waits(time):
            draft.skip("waiting")
            draft.waits = True
        elif time < self._opened and not draft.included:
            reason = _(
                "Posted at %(time)s, before the day in play. Include it to count it today.",
                time=quoted(stamp and stamp.written),
            )
            self.keep_first_text(draft, Problem("early", reason))
            self.remember(draft)
        else:
            return True
        return False

    def _take(self, draft: Draft, turn: _Turn) -> None:
        objection = self.authors.whose(draft.post)[1]
        if objection and not any(isinstance(wish, League) for _it, wish in draft.wishes):
            draft.refuse(objection)
            self._strangers.append((draft, turn.time))
            return
        self._run_to(turn.time)
        self.heard, edited = True, self._edit_time(draft)
        for place in range(turn.start or 0, len(draft.wishes)):
            finding, wish = draft.wishes[place]
            seat, objection = self.authors.whose(draft.post)
            if isinstance(wish, League):
                self._command(draft, finding, wish)
            elif objection:
                finding.refuse(objection)
            elif isinstance(wish, Order) and wish.in_edit and edited > turn.time:
                heappush(self._queue, _Turn(edited, turn.place, place))
                break
            elif isinstance(wish, Order) and seat:
                self._order(draft, seat, finding, wish)
        draft.shown.seat = self.authors.whose(draft.post)[0]
        self.remember(draft)

    def _edit_time(self, draft: Draft) -> float:
        """Zero if it is not known, or lies beyond what this paste may settle."""
        stamp = draft.post.edit_stamp if self._is_dated else None
        time = min(self.times.readings(stamp), default=0) if stamp else 0
        return 0 if self._waits(time) or time > (self.setting.now or time) else time

    def _run_to(self, time: float) -> None:
        rehearsal, zone = self.rehearsal, self.zone()
        while (due := self._due()) and due <= time:
            rehearsal.pass_deadline(due)
            if due == dating.dawn(due, zone):
                self.plan.days_ended += 1
                self.lists = {}
                for seat in self.usher.seats_to_free(rehearsal.match, due):
                    rehearsal.seat(seat, OPEN)
                    self.authors.free(seat)
        rehearsal.now = max(rehearsal.now, time)

    def _order(self, draft: Draft, seat: str, finding: Finding, order: Order) -> None:
        before, refused = draft.recalled.before, draft.refused if order.otherwise else []
        was_refused, draft.refused = bool(refused), []
        is_spare = order.otherwise and not was_refused and not order.in_edit
        if before and order.text in before.orders:
            finding.skip("pasted-before")
        elif is_spare:
            finding.skip("spare")
        elif order.text == _PASS and self.lists.get(seat) == (_PASS,):
            finding.skip("not-needed")
        elif seat == HOST:
            self.enter_for_host(finding, order.text)
            draft.entered.append(order.text)
        elif stands := self._standing(draft, seat, order, was_refused):
            reason = _("An accepted order is final, so “%(order)s” stands.", order=stands)
            finding.refuse(Problem("changed-mind", reason, self._calendar.finality))
        elif refusal := self.rehearsal.refusal(seat, order.text, self.dialect.action):
            finding.refuse(Problem("refused", refusal.reason, refusal.rule))
            draft.refused = [*refused[-_MOST_FALLBACKS:], finding]
        else:
            taken = self.dialect.as_accepted(self.rehearsal.match.view(None), seat, order.text)
            self.rehearsal.enter(seat, self.dialect.action(order.text), [taken])
            self.plan.orders.setdefault(seat, []).append(taken)
            finding.order, self.lists[seat] = taken, (taken,)
            for earlier in refused:
                earlier.skip("fell-back")
            draft.entered.append(order.text)

    def _standing(self, draft: Draft, seat: str, order: Order, was_refused: bool) -> str | None:
        """The accepted order that this one would take back."""
        earlier = draft.recalled.before.orders if draft.recalled.before else ()
        if gone := [each for each in earlier if each not in draft.orders]:
            return gone[0]
        if order.otherwise and not was_refused and (draft.entered or earlier):
            return (draft.entered or earlier)[-1]
        today = self.lists.get(seat, ())
        return today[-1] if order.instead and today and today[-1] != _PASS else None

    def _command(self, draft: Draft, finding: Finding, wish: League) -> None:
        rehearsal, author = self.rehearsal, draft.post.author or draft.post.seat
        seat, objection = self.authors.whose(draft.post)
        if objection and (author is None or seat in self.setting.on_site):
            return finding.refuse(objection)
        if author is None or (wish.verb == "join" and not objection):
            return finding.skip("not-needed")
        try:
            if wish.verb == "join":
                seat = self._join(author)
            command = Command(wish.verb, author, rehearsal.now, seat)
            if wish.verb != "join":
                self.usher.admit(rehearsal.match, command)
        except Refusal as refusal:
            return finding.refuse(Problem("refused", refusal.reason, refusal.rule))
        return rehearsal.steps.append(command)

    def _join(self, author: str) -> str:
        rehearsal, held = self.rehearsal, self.authors.seats_held()
        seat, warnings = self.usher.seat(rehearsal.match, author, rehearsal.now, held)
        rehearsal.seat(seat, PERSON, warnings)
        self.authors.free(seat)
        self.authors.map(author, seat)
        self.plan.orders.setdefault(seat, []).append("join")
        return seat
