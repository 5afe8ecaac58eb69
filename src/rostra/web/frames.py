"""A frame: all that changes on a match's page, for one reader at one point of the match."""

from typing import Any, Final, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.actions import Leave, Resign, Undo
from rostra.engine.dice import commitment, period_secret
from rostra.engine.events import Event
from rostra.engine.match import Match
from rostra.engine.offers import listed
from rostra.engine.text import Text
from rostra.hosting import history, play
from rostra.hosting.access import Visit
from rostra.hosting.history import Beat
from rostra.render.log import log_line
from rostra.render.presenter import AnyPresenter, Cue, Line, Pick, presenter_of, scene_of
from rostra.web import table_page
from rostra.web.pages import Pages

RECENT_EVENTS: Final = 150
PERIODS_SHOWN: Final = 30
NEWS_READ: Final = 40
NEWS_SHOWN: Final = 3


class Wanted(Struct):
    """Which frame a page asks for, and how much of the log and the chat it has."""

    step: Literal["latest", "next", "onward", "previous", "at"] = "latest"
    """`onward` is the next entry that has something to animate, or else the latest."""
    seq: int = 0
    log: int | None = None
    chat: int = 0


class Frame(Struct):
    seq: int
    latest: int
    at: str
    acts_as: str | None
    """On a shared screen: the seat whose offers a spectator's view carries."""
    seat: str | None
    my_move: bool
    begun: bool
    open_seats: list[str]
    hand_over: bool
    """Another seat on this screen is awaited, and this one is not."""
    last_acted: int
    regions: dict[str, str]
    marks: dict[str, str]
    picks: list[dict[str, Any]]
    cues: list[Cue]
    playback: list[dict[str, Any]]
    log: str
    log_from: int
    chat: str
    chat_count: int

    def without_markup(self) -> "Frame":
        """For a page that already holds the markup."""
        return msgspec.structs.replace(self, regions={}, log="", chat="")


class Period(Struct):
    number: int
    commitment: str
    secret: str | None


def _periods(match: Match) -> list[Period]:
    """What the events have published of the dice, latest first."""
    current, over = match.progress.dice.period, match.outcome() is not None
    periods = []
    for number in range(current, max(0, current - PERIODS_SHOWN), -1):
        secret = period_secret(match.terms.secret, number)
        periods.append(
            Period(number, commitment(secret), secret if over or number < current else None)
        )
    return periods


def _find_beat(db: Connection, visit: Visit, wanted: Wanted) -> Beat:
    """The entry that the frame comes just after."""
    latest = visit.table.match.seq(visit.seat)

    def holding(seq: int) -> Beat:
        seq = max(1, min(seq, latest))
        return history.beats(db, visit.table, visit.seat, seq - 1, seq)[0]

    if wanted.step == "previous":
        return holding(holding(wanted.seq).after)
    if wanted.step == "onward":
        presenter = presenter_of(visit.table.match.game)
        ahead = history.beats(db, visit.table, visit.seat, wanted.seq, wanted.seq + RECENT_EVENTS)
        animated = (beat for beat in ahead if any(x.cues for x in _lines(presenter, beat.events)))
        return next(animated, None) or (ahead[-1] if ahead else holding(latest))
    return holding({"latest": latest, "next": wanted.seq + 1, "at": wanted.seq}[wanted.step])


def render_log(pages: Pages, visit: Visit, events: list[tuple[int, Event]]) -> str:
    game = visit.table.match.game
    presenter = presenter_of(game)
    worded = ((seq, event, log_line(presenter, event)) for seq, event in events)
    lines = [each for each in worded if each[2] and each[2].is_for(visit.seat)]
    return pages.render("match/log.html", game=game, presenter=presenter, lines=lines)


def _lines(presenter: AnyPresenter, events: list[Event]) -> list[Line]:
    return [line for event in events if (line := log_line(presenter, event))]


def _news(presenter: AnyPresenter, recent: list[Beat], seat: str | None, past: bool) -> list[Line]:
    """What a reader who does not watch the log must not miss: since they last acted, if ever."""
    acted = [index for index, beat in enumerate(recent) if seat and beat.actor == seat]
    beats = recent[acted[-1] :] if acted and not past else recent[-1:]
    events = [event for beat in beats for event in beat.events]
    if (chosen := presenter.news(events, seat)) is not None:
        return chosen
    lines = _lines(presenter, events[-NEWS_READ:])
    lines = [line for line in lines if line.is_for(seat)]
    if not past:
        lines = [line for line in lines if line.seat != seat or line.style != "plain"]
        lines = [line for line in lines if line.cues or line.style != "plain"]
    weightiest = sorted(enumerate(lines), key=lambda each: (each[1].style != "plain", each[0]))
    return [line for _index, line in sorted(weightiest[-NEWS_SHOWN:], key=lambda each: each[0])]


def _worded(pages: Pages, picks: list[Pick]) -> list[dict[str, Any]]:
    """Many picks share a `Text`, so each is put into words once."""
    known: dict[int, str] = {}

    def words(text: Text) -> str:
        if id(text) not in known:
            known[id(text)] = pages.worded(text)
        return known[id(text)]

    plain = [{k: v for k, v in msgspec.structs.asdict(pick).items() if v} for pick in picks]
    for values, pick in zip(plain, picks, strict=True):
        values.update(label=words(pick.label), hints=[words(hint) for hint in pick.hints])
        if pick.asking:
            values["asking"] = words(pick.asking)
    return plain


def frame(db: Connection, visit: Visit, pages: Pages, wanted: Wanted) -> Frame:
    table, seat = visit.table, visit.seat
    beat, latest = _find_beat(db, visit, wanted), table.match.seq(seat)
    past = beat.seq < latest
    match = history.match_after(db, table, beat.position) if past else table.match
    start = max(0, beat.seq - RECENT_EVENTS)
    recent = history.beats(db, table, seat, start, beat.seq)
    start = recent[0].after
    events = history.numbered(recent, start)
    presenter, scene = (
        presenter_of(match.game),
        scene_of(match, seat, [e for _seq, e in events], single_orders=False),
    )
    my_move = seat in table.match.waiting_on()
    others = [each for each in table.match.waiting_on() if each in visit.seats and each != seat]
    acts_as = None
    if past:
        scene.offers = []
    elif others and not seat and presenter.is_open_play(scene.view):
        acts_as = others.pop(0)
        scene.offers = [o for o in listed(match.offers(acts_as)) if o.verb is not Resign]
    verbs = {offer.verb for offer in scene.offers}
    regions = pages.env.get_template("match/regions.html").make_module(
        {
            **presenter.tools,
            **presenter.context(scene),
            "game": match.game,
            "presenter": presenter,
            "visit": visit,
            "table": table,
            "view": scene.view,
            "seat": seat,
            "past": past,
            "outcome": match.outcome(),
            "prompt": presenter.prompt(scene),
            "acts_as": acts_as,
            "news": _news(presenter, recent, seat, past),
            "waiting_on": scene.waiting_on,
            "buttons": presenter.buttons(scene),
            "may_undo": Undo in verbs,
            "may_leave": Leave in verbs,
            "may_resign": Resign in verbs,
            "may_export": play.may_export(visit),
            "other_seats": others,
            "periods": _periods(table.match),
        }
    )
    moving = wanted.step != "latest" and beat.seq != (
        wanted.seq if wanted.step == "onward" else None
    )
    log_from = start if wanted.log is None else max(start, wanted.log)
    chat, chat_count = table_page.chat_news(db, visit, pages, wanted.chat)
    return Frame(
        seq=beat.seq,
        latest=latest,
        at=table.match.at(acts_as or seat),
        acts_as=acts_as,
        seat=seat,
        my_move=my_move or bool(others or acts_as),
        begun=table.match.progress.begun,
        open_seats=table.open_seats(),
        hand_over=bool(seat and others) and not my_move and not past,
        last_acted=max((each.seq for each in recent if seat and each.actor == seat), default=0),
        regions={name: str(macro()).strip() for name, macro in vars(regions)["regions"].items()}
        | table_page.regions(db, visit, pages),
        marks=presenter.marks(scene.view),
        picks=_worded(pages, presenter.picks(scene)),
        cues=[cue for line in _lines(presenter, beat.events) for cue in line.cues]
        if moving
        else [],
        playback=[
            {
                "strokes": wave.strokes,
                "caption": pages.render("match/wave.html", presenter=presenter, wave=wave),
            }
            for wave in (presenter.playback(beat.events, seat) if moving else ())
        ],
        log=render_log(pages, visit, [each for each in events if each[0] > log_from]),
        log_from=log_from,
        chat=chat,
        chat_count=chat_count,
    )
