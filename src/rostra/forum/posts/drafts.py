"""A post on its way into a plan: corrected, read by the game's dialect, and given its findings."""

import re
from collections.abc import Sequence
from typing import Final

from msgspec import Struct, structs

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST
from rostra.engine.reading import LONGEST_LINE
from rostra.engine.text import _, quoted
from rostra.forum.posts.authors import Authors, wrong_seat
from rostra.forum.posts.dialect import (
    AnyDialect,
    League,
    Meaning,
    Order,
    Pass,
    Problem,
    Skip,
    Understood,
)
from rostra.forum.posts.plan import Corrections, Finding, ReadPost
from rostra.forum.posts.post import Line, Post, Thread
from rostra.forum.posts.recall import Recalled, counted_lines
from rostra.forum.posts.sources.labelled import LABEL
from rostra.forum.posts.times import stamp_at

_MOST_SHOWN: Final = 5 * LONGEST_LINE
_REPORT_TITLE: Final = re.compile(r"(?:# )?(?:turno?|day|dia) \d.{0,80}?( \(\d+/\d+\))?", re.I)
_COMMITMENT: Final = re.compile(r"\b[0-9a-f]{64}\b")

Wish = Order | Pass | League


class Draft(Struct):
    post: Post
    recalled: Recalled
    shown: ReadPost
    included: bool
    """The game master wants it read, whenever it was posted."""
    skipped: dict[str, Skip] = {}
    """By the ids of lines."""
    wishes: list[tuple[Finding, Wish]] = []
    orders: set[str] = set()
    """All that it says, accepted or not."""
    whole: bool = False
    entered: list[str] = []
    refused: list[Finding] = []
    """Its last order and the fallbacks so far, if all have been refused."""
    waits: bool = False
    """It is left for a later paste."""

    @property
    def is_read_before(self) -> bool:
        return self.recalled.age in ("twice", "old", "repeated")

    @property
    def is_about_orders(self) -> bool:
        return any(it.order or it.problem for it in self.shown.findings) or self.whole

    @property
    def is_worth_showing(self) -> bool:
        return self.is_about_orders if self.post.stray else bool(self.shown.findings)

    def refuse(self, problem: Problem) -> None:
        """Each line that is an order, or tries to be, gets this message and no other."""
        last = None
        findings = []
        for finding in self.shown.findings:
            if finding.order or finding.problem:
                finding.refuse(problem)
                if finding.id == last:
                    continue
                last = finding.id
            findings.append(finding)
        self.shown.findings, self.wishes, self.whole = findings, [], False

    def skip(self, why: Skip) -> None:
        lines = self.post.lines
        self.shown.findings = [_finding(line, line.wrapping or why) for line in lines]
        self.wishes, self.whole = [], False


def drafts_of(thread: Thread, recalled: Sequence[Recalled], fixes: Corrections) -> list[Draft]:
    _require_known(thread, fixes)
    drafts = []
    for post, it in zip(thread.posts, recalled, strict=True):
        if post.id in fixes.times:
            post.stamp = stamp_at(fixes.times[post.id])
            post.edit_stamp = post.stamp if post.edited else None
        written = post.stamp.written if post.stamp else None
        shown = ReadPost(post.id, post.author or post.seat, None, written, edited=post.edited)
        draft = Draft(post, it, shown, post.id in fixes.include or "*" in fixes.include)
        if draft.included and it.age != "twice":
            it.age, it.before, it.known_lines = "new", None, 0
        known = counted_lines(post)[: it.known_lines]
        draft.skipped = {line.id: "pasted-before" for line in known}
        _correct(draft, fixes)
        drafts.append(draft)
    return drafts


def _require_known(thread: Thread, fixes: Corrections) -> None:
    posts = {post.id for post in thread.posts}
    lines = {line.id for post in thread.posts for line in post.lines}
    unknown = sorted(
        ((fixes.drop | fixes.include) - posts - lines - {"*"})
        | (fixes.seats.keys() - posts - {"*"})
        | (fixes.times.keys() - posts)
        | (fixes.rewrite.keys() - lines)
    )
    if unknown:
        raise BadInput(_("The paste has no post or line %(id)s.", id=quoted(unknown[0])))


def _correct(draft: Draft, fixes: Corrections) -> None:
    """A post that has been read is read again, as if edited. Failing that, the line alone is."""
    post, wanted = draft.post, set()
    for line in post.lines:
        if post.id in fixes.drop or line.id in fixes.drop:
            draft.skipped[line.id] = "dropped"
        elif line.id in fixes.rewrite or line.id in fixes.include:
            line.text = " ".join(fixes.rewrite.get(line.id, line.text).lstrip("> ").split())
            line.wrapping, line.maybe_quoted, line.terse, line.corrected = None, False, True, True
            draft.skipped.pop(line.id, None)
            wanted.add(line.id)
    if wanted and draft.recalled.age != "new":
        draft.recalled.age = "new"
        for line in post.lines if draft.recalled.before is None else ():
            if line.id not in wanted:
                draft.skipped.setdefault(line.id, "pasted-before")


def read(draft: Draft, seat: str | None, dialect: AnyDialect, authors: Authors) -> None:
    """Fill in its findings and wishes."""
    own = [line for line in draft.post.own_lines() if line.id not in draft.skipped]
    others: dict[str, str] = {}
    if seat == HOST:
        understood = Understood([(it, dialect.read_host(it.text, authors.seat_of)) for it in own])
    elif _is_report(own):
        understood = Understood([(line, "host") for line in own])
    else:
        understood = dialect.understand(
            seat, [_unlabelled(it, seat, authors, others) for it in own]
        )
    meanings: dict[str, list[Meaning]] = {}
    for line, meaning in understood.said:
        meanings.setdefault(line.id, []).append(_vetted(line, meaning, seat, others.get(line.id)))
    draft.whole, draft.wishes, draft.shown.findings = understood.whole, [], []
    draft.shown.seat = seat
    for line in draft.post.lines:
        skipped = draft.skipped.get(line.id) or line.wrapping
        said: Sequence[Meaning] = [skipped] if skipped else meanings[line.id]
        if line.wrapping == "signature" and seat and seat != HOST and line.id not in draft.skipped:
            said = [_signature(line, seat, dialect)]
        if draft.post.stray and not draft.post.author and not line.corrected:
            orders = [it for it in said if isinstance(it, Order) and " " in line.text]
            said = orders if orders else ("furniture",)
        # Talk around an order is not worth a finding of its own.
        for meaning in [each for each in said if not isinstance(each, str)] or said[:1]:
            finding = _finding(line, meaning)
            if finding.skipped in ("talk", "outside", "struck", "signature", "comment"):
                finding.notable = dialect.names_place(line.text)
            elif finding.skipped == "quote" and not understood.said:
                # Perhaps its author wrote inside the quote's tags by mistake.
                finding.notable = dialect.names_place(line.text)
            if isinstance(meaning, Wish):
                draft.wishes.append((finding, meaning))
            draft.shown.findings.append(finding)
    draft.orders = {wish.text for _finding, wish in draft.wishes if isinstance(wish, Order)}


def _is_report(lines: Sequence[Line]) -> bool:
    """Whoever posts it. Its parts are numbered, and the last has the dice's commitment."""
    title = _REPORT_TITLE.fullmatch(lines[0].text) if lines and not lines[0].corrected else None
    return bool(title and (title[1] or any(_COMMITMENT.search(line.text) for line in lines)))


def _unlabelled(line: Line, seat: str | None, authors: Authors, others: dict[str, str]) -> Line:
    """Without a seat's name in front. If that is another's, it is noted in `others`."""
    found = LABEL.fullmatch(line.text) if ":" in line.text[:64] else None
    if not (found and (named := authors.seat_named(found[1]))):
        return line
    if named != seat:
        others[line.id] = named
    return structs.replace(line, text=found[2], terse=line.terse and named == seat)


def _vetted(line: Line, meaning: Meaning, seat: str | None, other: str | None) -> Meaning:
    if isinstance(meaning, str):
        return meaning
    if other and seat:
        return wrong_seat(seat, other)
    if line.maybe_quoted:
        reason = _("This may be part of a quote, whose end is not marked. Include it or drop it.")
        return Problem("unclosed-quote", reason)
    return meaning


def _signature(line: Line, seat: str, dialect: AnyDialect) -> Meaning:
    for _line, meaning in dialect.understand(seat, [line]).said:
        if isinstance(meaning, Order) and dialect.would_work(seat, meaning.text):
            reason = _(
                "This was taken for a signature. Include it if it means: %(order)s",
                order=meaning.text,
            )
            return Problem("signature", reason)
    return "signature"


def _finding(line: Line, meaning: Meaning) -> Finding:
    finding = Finding(line.id, line.number, line.text[:_MOST_SHOWN], corrected=line.corrected)
    match meaning:
        case Order():
            finding.order, finding.problem = meaning.text, meaning.warning
        case Pass():
            finding.order = "pass" if meaning.clears else "ready"
        case League():
            finding.order = meaning.verb
        case Problem():
            finding.problem = meaning
        case _:
            finding.skipped = meaning
    return finding
