"""A frame: all that changes on a match's page, for one reader at one point of the match."""

from typing import Any, Final, Literal

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.actions import Resign, Undo
from rostra.engine.dice import commitment, period_secret
from rostra.engine.events import Event
from rostra.engine.match import Match
from rostra.engine.text import Text
from rostra.hosting import history, play
from rostra.hosting.access import Visit
from rostra.hosting.history import Beat
from rostra.render.log import log_line
from rostra.render.presenter import AnyPresenter, Cue, Pick, presenter_of, scene_of
from rostra.store import chat
from rostra.web.pages import Pages

RECENT_EVENTS: Final = 150
CHAT_SHOWN: Final = 200
PERIODS_SHOWN: Final = 30


class Wanted(Struct):
    """Which frame a page asks for, and how much of the log and the chat it has."""

    step: Literal["latest", "next", "previous", "at"] = "latest"
    seq: int = 0
    log: int | None = None
    chat: int = 0


class Frame(Struct):
    seq: int
    latest: int
    at: str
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
    return holding({"latest": latest, "next": wanted.seq + 1, "at": wanted.seq}[wanted.step])


def render_log(pages: Pages, visit: Visit, events: list[tuple[int, Event]]) -> str:
    game = visit.table.match.game
    presenter = presenter_of(game)
    lines = [(seq, event, line) for seq, event in events if (line := log_line(presenter, event))]
    return pages.render("match/log.html", game=game, presenter=presenter, lines=lines)


def _cues(presenter: AnyPresenter, events: list[tuple[int, Event]]) -> list[Cue]:
    lines = (log_line(presenter, event) for _seq, event in events)
    return [cue for line in lines if line for cue in line.cues]


def _worded(pages: Pages, pick: Pick) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.to_builtins(
        msgspec.structs.replace(pick, label=Text(""), asking=None, hints=())
    )
    worded = {"label": pages.worded(pick.label), "hints": list(map(pages.worded, pick.hints))}
    return plain | worded | ({"asking": pages.worded(pick.asking)} if pick.asking else {})


def frame(db: Connection, visit: Visit, pages: Pages, wanted: Wanted) -> Frame:
    table, seat = visit.table, visit.seat
    beat, latest = _find_beat(db, visit, wanted), table.match.seq(seat)
    past = beat.seq < latest
    match = history.match_after(db, table, beat.position) if past else table.match
    start = max(0, beat.seq - RECENT_EVENTS)
    recent = history.beats(db, table, seat, start, beat.seq)
    events = history.numbered(recent, start)
    presenter, scene = presenter_of(match.game), scene_of(match, seat, [e for _seq, e in events])
    prompt = presenter.prompt(scene)
    if past:
        scene.offers = []
    verbs = {offer.verb for offer in scene.offers}
    my_move = seat in table.match.waiting_on()
    others = [each for each in table.match.waiting_on() if each in visit.seats and each != seat]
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
            "prompt": prompt,
            "waiting_on": scene.waiting_on,
            "buttons": presenter.buttons(scene),
            "may_undo": Undo in verbs,
            "may_resign": Resign in verbs,
            "may_export": play.may_export(visit),
            "other_seats": others,
            "periods": _periods(table.match),
        }
    )
    log_from = start if wanted.log is None else max(start, wanted.log)
    messages = chat.after(db, table.id, wanted.chat, CHAT_SHOWN)
    since = beat.after if wanted.step != "latest" else max(wanted.seq, beat.after)
    return Frame(
        seq=beat.seq,
        latest=latest,
        at=table.match.at(seat),
        seat=seat,
        my_move=my_move or bool(others),
        begun=table.match.progress.begun,
        open_seats=table.open_seats(),
        hand_over=bool(seat and others) and not my_move and not past,
        last_acted=max((each.seq for each in recent if seat and each.actor == seat), default=0),
        regions={name: str(macro()).strip() for name, macro in vars(regions)["regions"].items()},
        marks=presenter.marks(scene.view),
        picks=[_worded(pages, pick) for pick in presenter.picks(scene)],
        cues=_cues(presenter, [each for each in events if each[0] > since]),
        log=render_log(pages, visit, [each for each in events if each[0] > log_from]),
        log_from=log_from,
        chat=pages.render("match/chat.html", presenter=presenter, messages=messages),
        chat_count=messages[-1].number if messages else wanted.chat,
    )
