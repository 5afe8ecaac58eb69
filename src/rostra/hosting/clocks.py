"""A match's one deadline. Each wait starts from a whole period, so nothing ever adds up."""

from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.match import Match
from rostra.engine.options import Option, Options, resolve
from rostra.engine.text import _
from rostra.hosting import nights
from rostra.hosting.errors import Conflict
from rostra.store.arrangements import Clock, Night

SHORTEST: Final = 10
LONGEST: Final = 365 * 86400


def checked_seconds(seconds: float) -> float:
    if not SHORTEST <= seconds <= LONGEST:
        raise BadInput(_("Give a time in seconds, from %(least)d to a year.", least=SHORTEST))
    return seconds


def checked_pace(pace: float | None) -> float | None:
    return None if pace is None else checked_seconds(pace)


def pace_option(game: AnyGame) -> Option | None:
    """The option from which the game takes its pace, if one does that."""
    usual = resolve(game.options, game.quick_options)
    for option in game.options:
        if option.span and game.pace(usual | {option.name: option.span.most}) != game.pace(usual):
            return option
    return None


def options_at_pace(game: AnyGame, options: Options, pace: float | None) -> Options:
    """The options, saying the same as the host's pace if they have a way to."""
    option = pace_option(game)
    if option is None or option.span is None:
        return options
    number = round((pace or 0) / (game.pace(options | {option.name: 1}) or 1))
    values = [choice.value for choice in option.choices] + [number] * (number in option.span)
    changed = (options | {option.name: value} for value in values)
    return next((each for each in changed if game.pace(each) == pace), options)


def follow(clock: Clock, match: Match, now: float) -> None:
    """Start again if a new wait has begun."""
    if not match.progress.begun or match.outcome():
        clock.wait = clock.deadline = clock.left = None
        return
    moment = match.game.moment(match.state)
    if moment.key == clock.wait:
        return
    clock.wait, clock.fixed = moment.key, moment.due is not None
    if clock.fixed:
        clock.deadline, clock.left = moment.due, None
    else:
        _allow(clock, clock.pace, now)


def alarm(clock: Clock) -> float | None:
    """The deadline, unless it has already closed orders and now waits for a paste."""
    return None if clock.posts and clock.posts.closed == clock.deadline else clock.deadline


def remaining(clock: Clock, now: float) -> float | None:
    if clock.deadline is None:
        return clock.left
    return nights.between(now, clock.deadline, clock.night)


def set_pace(clock: Clock, pace: float | None, now: float) -> None:
    """The wait in progress gets one whole period of the new pace."""
    clock.pace = checked_pace(pace)
    clock.paused = clock.paused and pace is not None
    if clock.wait is not None:
        _allow(clock, pace, now)


def set_night(clock: Clock, night: Night | None, now: float) -> None:
    left = remaining(clock, now)
    clock.night = nights.checked_night(night)
    _allow(clock, left, now)


def pause(clock: Clock, now: float) -> None:
    left = _movable(clock, now)
    if clock.paused:
        raise Conflict(_("The clock is already paused."))
    clock.paused = True
    _allow(clock, left, now)


def resume(clock: Clock, now: float) -> None:
    if not clock.paused:
        raise Conflict(_("The clock is not paused."))
    clock.paused = False
    _allow(clock, clock.left, now)


def extend(clock: Clock, seconds: float, now: float) -> None:
    left = _movable(clock, now) + checked_seconds(seconds)
    if left > 2 * LONGEST:
        raise BadInput(_("A deadline can be at most two years away."))
    _allow(clock, left, now)


def require_unfixed(clock: Clock) -> None:
    if clock.fixed:
        raise Conflict(_("The rules fix this deadline, so it cannot be moved."))


def _movable(clock: Clock, now: float) -> float:
    require_unfixed(clock)
    left = remaining(clock, now)
    if left is None:
        raise Conflict(_("No clock is running at this table."))
    return left


def _allow(clock: Clock, seconds: float | None, now: float) -> None:
    if clock.fixed:
        return
    if seconds is None or clock.paused:
        clock.deadline, clock.left = None, seconds
    else:
        clock.deadline, clock.left = nights.after(now, seconds, clock.night), None
