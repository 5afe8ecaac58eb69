"""A match that is played by pasting, and threads as each kind of site shows them."""

import csv
import io
import json
from datetime import datetime
from typing import NamedTuple

from rostra.engine.events import visible
from rostra.engine.game import OPEN, PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.record import Record
from rostra.engine.stored import Entry
from rostra.forum.posts import Corrections, Setting, Usher, apply_plan, read_posts
from rostra.games import emperor, imperium, roma


class Table:
    def __init__(self, game, holder=PERSON, holders=None, authors=None, **options):
        options = resolve(game.options, options)
        seats = game.seats_for(options, None)
        terms = new_terms(game, options, seats, "posts")
        self.match, first = Match.set_up(
            game, terms, dict.fromkeys(seats, holder) | (holders or {})
        )
        self.log = [first]
        self.usher = Usher()
        if authors:
            self.paste("", Corrections(authors=authors))

    def read(self, pasted, corrections=None, **setting):
        given = Setting(since=self.log[-1].time, **setting)
        return read_posts(self.match, pasted, given, corrections, self.usher)

    def paste(self, pasted, corrections=None, **setting):
        plan = self.read(pasted, corrections, **setting)
        self.log += [it for it in apply_plan(plan, self.match) if isinstance(it, Entry)]
        return plan

    def enter(self, pasted, corrections=None, **setting):
        """The turn stays open."""
        return self.paste(pasted, corrections, resolve="never", **setting)

    @property
    def position(self):
        return self.match.view(None).position

    def events(self, kind=None, seat=None):
        events = visible([event for entry in self.log for event in entry.events], seat)
        return [event for event in events if kind in (None, event.kind)]

    def record(self):
        return Record(terms=self.match.terms, snapshot=self.match.snapshot(), log=self.log)


def imperium_table(**options):
    """Livia's Scipii have A1 and a diplomat in Campania, and Brennus's Gaul both in Arvernia."""
    authors = {"Livia": "Scipii", "Brennus": "Gaul", "Umpire": "host"}
    return Table(imperium.GAME, authors=authors, **options)


def empty_round(**options):
    return Table(emperor.GAME, OPEN, **{"start": "2026-03-21", "events": "host"} | options)


def emperor_table():
    """It is 22 March, day 2. Livia is seat 1, at home in 19; Brennus is seat 2, in 25."""
    table = empty_round()
    joined = [Said("Livia", "join; home 19 as Legion", "2026-03-21 08:00")]
    joined += [Said("Brennus", "join; home 25 as Nomad", "2026-03-21 08:05")]
    table.paste(phpbb(*joined), Corrections(authors={"Umpire": "host"}))
    return table


def roma_table(**options):
    return Table(roma.GAME, **options)


def causes(plan):
    return [message.problem.cause for message in plan.messages]


def skipped(plan):
    return [(it.text, it.skipped) for _post, it in plan.findings() if it.skipped]


def listed(plan):
    return [it.text for _post, it in plan.findings() if it.skipped and it.notable]


class Said(NamedTuple):
    author: str
    text: str
    time: str = "2026-03-22 19:30"
    edited: str | None = None

    @property
    def when(self):
        return datetime.fromisoformat(self.time)


def _board_time(time):
    when = datetime.fromisoformat(time)
    return (
        f"{when:%a %b %d, %Y} {when.hour % 12 or 12}:{when:%M} {'pm' if when.hour > 11 else 'am'}"
    )


def phpbb(*posts):
    rows = ["Board index", "The long war", "Post Reply", "Page 1 of 1"]
    for post in posts:
        rows += ["User avatar", post.author, "Posts: 212", "Joined: Tue Jan 07, 2020 3:02 pm"]
        rows += ["Re: The long war", "Quote", f"Post by {post.author} » {_board_time(post.time)}"]
        rows += ["", post.text]
        if post.edited:
            when = _board_time(post.edited)
            rows += [f"Last edited by {post.author} on {when}, edited 1 time in total."]
        rows += ["Top", ""]
    return "\n".join([*rows, "Return to “Games”"])


def xenforo(*posts):
    rows = ["Forums", "Games"]
    for number, post in enumerate(posts, 1):
        rows += [post.author[0], post.author, "Keeper of the geese", "Messages", "1,204"]
        rows += [f"{post.when:%b %d, %Y at %I:%M %p}", "Add bookmark", f"#{number}", post.text]
        if post.edited:
            rows += [f"Last edited: {datetime.fromisoformat(post.edited):%b %d, %Y at %I:%M %p}"]
        rows += ["Like Reply", "Reactions: Livia and Brennus"]
    return "\n".join(rows)


def discord(*posts):
    return "\n".join(
        f"{it.author} — {it.when:%m/%d/%Y %I:%M %p}\n{it.text}" + " (edited)" * bool(it.edited)
        for it in posts
    )


def export_text(*posts):
    rule = "=" * 62
    said = [f"[{it.when:%m/%d/%Y %I:%M %p}] {it.author}\n{it.text}\n\n" for it in posts]
    end = f"{rule}\nExported {len(posts)} message(s)\n{rule}"
    return "\n".join([rule, "Guild: Seven hills", "Channel: war", rule, "", *said, end])


def export_json(*posts):
    messages = [
        {
            "id": f"{it.when:%Y%m%d%H%M}{len(it.author)}",
            "timestamp": f"{it.when.isoformat()}.000+00:00",
            "timestampEdited": it.edited and it.edited.replace(" ", "T") + ":00+00:00",
            "content": it.text,
            "author": {"id": "5", "name": f"{it.author.lower()}_77", "nickname": it.author},
            "reactions": [],
        }
        for it in posts
    ]
    return json.dumps({"guild": {"name": "Seven hills"}, "messages": messages}, indent=2)


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()


def export_csv(*posts, separator=","):
    heading = ("AuthorID", "Author", "Date", "Content", "Attachments", "Reactions")
    rows = [(5, it.author, f"{it.when.isoformat()}.0000000+00:00", it.text, "", "") for it in posts]
    return as_csv([heading, *rows], separator)


def form(*posts, separator=","):
    heading = ("Timestamp", "What is your forum name?", "Your orders", "Any comments?")
    rows = [(f"{it.when:%d/%m/%Y %H:%M:%S}", it.author, it.text, "invade Roma") for it in posts]
    return as_csv([heading, *rows], separator)


def lines(*posts):
    return "\n".join(f"{it.author}: {line}" for it in posts for line in it.text.splitlines())


DATED = (phpbb, xenforo, discord, export_text, export_json, export_csv, form)
FORMATS = (*DATED, lines)
