"""Rolling a turn back: the match returns to the moment before that turn resolved.

The log only grows, and the dice only go forward. The undone period and the open one both become
void, and the turn is played again in a new period, under a new secret.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Struct, structs

from rostra.engine.editing import editor_of
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.events import Roll
from rostra.engine.match import Match
from rostra.engine.posted import Posted
from rostra.engine.stored import Entry
from rostra.engine.text import _


class Rewound(Struct):
    """A rollback that has been worked out, and not yet made."""

    period: int
    then: Match
    """A copy, whose state is the one to go back to."""
    dice: list[Roll]
    """Those that are thrown away."""
    posted: Posted | None
    reseated: bool
    """Whether a seat has changed hands since."""
    now: float


def standing_periods(match: Match) -> list[int]:
    """Those that have ended, and have not been rolled back."""
    progress = match.progress
    ended = range(1, progress.dice.period + bool(match.outcome()))
    return [number for number in ended if number not in progress.void]


def last_turn(match: Match) -> int:
    """The period that a rollback would undo."""
    editor_of(match.game)
    if match.outcome():
        raise Refusal(_("The match is over and all its secrets are out, so it cannot be reopened."))
    if not (standing := standing_periods(match)):
        raise Refusal(_("No turn has been resolved, so there is none to roll back."))
    return standing[-1]


def rewind(match: Match, log: Sequence[Entry], now: float | None = None) -> Rewound:
    """Changes nothing. The log may start as late as the keyframe that began the last turn.

    Without a clock, time goes back too.
    """
    period, editor = last_turn(match), editor_of(match.game)
    end = next((n for n, entry in enumerate(log) if _reveals(entry, period)), 0)
    then = _before_resolving(match, log[: end + 1])
    now = log[end - 1].time if now is None else now
    stood, later = then.progress.dice.period, log[end + 1 :]
    seatings = [event.values for it in later for event in it.events if event.kind == "seated"]
    for seated in seatings:
        try:
            then.change_seat(seated["seat"], seated["holder"], now)
        except Refusal as refusal:
            reason = _(
                "The seat %(seat)s has changed hands in a way that the earlier turn does not "
                "allow. %(cause)s",
                seat=seated["seat"],
                cause=refusal.reason,
            )
            raise Refusal(reason, refusal.rule) from None
    editor.reopen(then.state)
    then.hold(editor.is_held(match.state), now)
    if then.progress.dice.period != stood or then.outcome():
        raise Refusal(_("That turn waits for nobody, so it would resolve again at once."))
    dice = [roll for event in log[end].events for roll in event.rolls]
    return Rewound(period, then, dice, _posts(match, then, log, end), bool(seatings), now)


def roll_back(match: Match, rewound: Rewound) -> Entry:
    state, posted = rewound.then.state, rewound.posted
    return match.restore(state, posted, rewound.period, rewound.dice, rewound.now)


def _reveals(entry: Entry, period: int) -> bool:
    return any(it.kind == "dice-revealed" and it.values["period"] == period for it in entry.events)


def _before_resolving(match: Match, log: Sequence[Entry]) -> Match:
    """The last entry resolved the turn. If it also gave orders, they are kept."""
    *earlier, last = log
    keyframes = [(n, entry.keyframe) for n, entry in enumerate(earlier) if entry.keyframe]
    if not keyframes:
        raise Refusal(_("No turn has been resolved, so there is none to roll back."))
    start, keyframe = keyframes[-1]
    if any(entry.revision != match.game.rules_revision for entry in log[start + 1 :]):
        raise Refusal(_("That turn was played under older rules, so it cannot be reopened."))
    then = Match.resume(match.game, match.terms, keyframe)
    try:
        for entry in earlier[start + 1 :]:
            then.repeat(entry)
        then.hold(True, earlier[-1].time)
        if last.kind in ("action", "seat"):
            then.repeat(last)
    except BadInput as error:
        raise Refusal(_("That turn cannot be replayed. %(cause)s", cause=error.reason)) from None
    return then


def _posts(match: Match, then: Match, log: Sequence[Entry], end: int) -> Posted | None:
    """The undone turn's posts stay read, since their orders stay lodged. Later ones are new again,
    and so are those of authors who had no seat.

    One paste can play several days, and is noted after the last, so posts go by their periods.
    """
    present, earlier = match.progress.posted, then.progress.posted or Posted()
    if present is None:
        return None
    undone, abandoned = then.progress.dice.period, match.progress.dice.period
    later = [msgspec.convert(it.action, Posted) for it in log[end + 1 :] if it.kind == "posts"]
    known = {key: post for news in (earlier, *later) for key, post in news.taken.items()}
    again = {key: post for key, post in known.items() if post.period == undone}
    gone = {key: post for key, post in (known | present.taken).items() if post.period > undone}
    gone |= {key: again.pop(key) for key, post in list(again.items()) if post.seatless}
    forgotten = {each for key, post in (gone | again).items() for each in (key, post.header)}
    forgotten |= {each for news in later for each in news.old} - set(earlier.old)
    return structs.replace(
        present,
        taken={key: post for key, post in present.taken.items() if key not in gone}
        | {key: structs.replace(post, period=abandoned + 1) for key, post in again.items()},
        old=[each for each in present.old if each not in forgotten],
        period=abandoned + 1,
        lists=earlier.lists if earlier.period == undone else {},
        last_lines=earlier.last_lines,
        closed=None,
    )
