"""A frame: all that changes on a match's page, for one reader at one point of the match."""

from hashlib import sha256
from typing import Any, Final, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import Connection

from rostra.engine.actions import Leave, Resign, Undo
from rostra.engine.offers import listed
from rostra.engine.text import Text
from rostra.hosting import coaching, history, play
from rostra.hosting.access import Visit
from rostra.hosting.archive import TableArchive
from rostra.hosting.history import Beat
from rostra.render import offered
from rostra.render.presenter import Cue, Pick, presenter_of, scene_of
from rostra.web import table_page
from rostra.web.forms import form_html
from rostra.web.pages import Pages
from rostra.web.seals import published
from rostra.web.telling import lines_of, news, render_log

RECENT_EVENTS: Final = 150
_LARGE_FIELDS: Final = ("marks", "picks", "guide")


class Wanted(Struct):
    """Which frame a page asks for, and how much it has already."""

    step: Literal["latest", "next", "onward", "previous", "at"] = "latest"
    """`onward` is the next entry that has something to animate, or else the latest."""
    seq: int = 0
    log: int | None = None
    chat: int = 0
    held: list[str] = []
    """The `digests` of the frame that it shows."""


class Frame(Struct):
    seq: int
    latest: int
    at: str
    moment: str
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
    marks: dict[str, str] | UnsetType
    picks: list[dict[str, Any]] | UnsetType
    guide: list[dict[str, Any]] | UnsetType
    over: bool
    cues: list[Cue]
    playback: list[dict[str, Any]]
    log: str
    log_from: int
    chat: str
    chat_count: int
    digests: list[str] = []
    """One for each region and large field, whether it is sent or left out."""

    def without_markup(self) -> "Frame":
        """For a page that already holds the markup."""
        return msgspec.structs.replace(self, regions={}, log="", chat="")

    def without(self, held: list[str], match_id: str) -> "Frame":
        """Most news changes little, so the parts that the page holds are left out."""

        def digest(name: str, part: object) -> str:
            # Matches that look alike give the same digests, so they can be compared for leaks.
            content = msgspec.json.encode((name, part)).replace(match_id.encode(), b"")
            return sha256(content).hexdigest()[:12]

        regions = {name: digest(name, text) for name, text in self.regions.items()}
        fields = {name: digest(name, getattr(self, name)) for name in _LARGE_FIELDS}
        return msgspec.structs.replace(
            self,
            regions={name: self.regions[name] for name in regions if regions[name] not in held},
            digests=[*regions.values(), *fields.values()],
            **{name: UNSET for name in fields if fields[name] in held},
        )


def _find_beat(db: Connection, visit: Visit, wanted: Wanted) -> Beat:
    """The entry that the frame comes just after."""
    latest = visit.table.match.seq(visit.seat)

    def holding(seq: int) -> Beat:
        seq = max(1, min(seq, latest))
        return history.beats(db, visit.table, visit.seat, seq - 1, seq)[0]

    game = visit.table.match.game
    presenter = presenter_of(game)

    def is_animated(beat: Beat) -> bool:
        return any(line.cues for line in lines_of(presenter, beat.events))

    # Where orders are simultaneous, a step is a whole turn and not one seat's lodging.
    if wanted.step == "previous":
        beat = holding(holding(wanted.seq).after)
        while game.reader and beat.after and not is_animated(beat):
            beat = holding(beat.after)
        return beat
    if wanted.step == "onward" or (wanted.step == "next" and game.reader):
        ahead = history.beats(db, visit.table, visit.seat, wanted.seq, wanted.seq + RECENT_EVENTS)
        return next(filter(is_animated, ahead), None) or (ahead[-1] if ahead else holding(latest))
    return holding({"latest": latest, "next": wanted.seq + 1, "at": wanted.seq}[wanted.step])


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
    scene = scene_of(
        match, seat, [e for _seq, e in events], single_orders=False, host=visit.is_host
    )
    scene.archive = None if past else TableArchive(db, visit)
    presenter = presenter_of(match.game).among(table.row.names).read_by(scene.view)
    awaited = () if table.is_closed() else table.match.waiting_on()
    my_move = seat in awaited
    others = [each for each in awaited if each in visit.seats and each != seat]
    acts_as = None
    if past or table.is_closed():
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
            "news": news(presenter, recent, seat, past),
            "waiting_on": scene.waiting_on,
            "buttons": presenter.buttons(scene),
            "form": lambda name: form_html(pages, presenter, match, scene, name, {}),
            "form_names": lambda: offered.form_names(scene.offers),
            "moment": match.game.moment(match.state).key,
            "may_undo": Undo in verbs,
            "may_ask_coach": my_move and coaching.is_on(table),
            "may_leave": Leave in verbs,
            "may_resign": Resign in verbs,
            "may_export": play.may_export(visit),
            "other_seats": others,
            "held_seats": [] if acts_as or table.match.outcome() else visit.seats,
            "periods": published(table.match),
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
        at=table.match.at(acts_as or seat, host=visit.is_host),
        moment=table.match.game.moment(table.match.state).key,
        acts_as=acts_as,
        seat=seat,
        my_move=my_move or bool(others or acts_as),
        begun=table.match.progress.begun,
        open_seats=table.open_seats(),
        hand_over=bool(seat and others) and not my_move and not past,
        last_acted=max((each.seq for each in recent if seat and each.actor == seat), default=0),
        regions={name: str(macro()).strip() for name, macro in vars(regions)["regions"].items()}
        | table_page.regions(db, visit, pages),
        marks={
            thing: mark if isinstance(mark, str) else pages.worded(mark)
            for thing, mark in presenter.marks(scene.view).items()
        },
        picks=_worded(pages, presenter.picks(scene)),
        guide=[
            step.for_script() | {"title": pages.worded(step.title), "text": pages.worded(step.text)}
            for step in (presenter.guide(scene) if seat and scene.offers else ())
        ],
        over=match.outcome() is not None,
        cues=[cue for line in lines_of(presenter, beat.events) for cue in line.cues]
        if moving
        else [],
        playback=[
            {
                "strokes": wave.strokes,
                "focus": [line.thing for line in wave.lines if line.thing],
                "caption": pages.render("match/wave.html", presenter=presenter, wave=wave),
            }
            for wave in (presenter.playback(beat.events, seat) if moving else ())
        ],
        log=render_log(pages, visit, presenter, [each for each in events if each[0] > log_from]),
        log_from=log_from,
        chat=chat,
        chat_count=chat_count,
    ).without(wanted.held, table.id)
