"""A period's dice, as a page that rechecks them in the reader's browser."""

from base64 import b64encode
from gettext import NullTranslations
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable

from jinja2 import PackageLoader
from markupsafe import Markup
from msgspec import Struct

from rostra.engine.events import Roll
from rostra.engine.text import locale_of
from rostra.forum.reports.period import Period
from rostra.forum.reports.story import reporter_of, title_of
from rostra.render.presenter import AnyPresenter, Words
from rostra.render.templates import environment

_PACKAGE = "rostra.forum.reports"


class DiceLog(Struct):
    title: Words
    period: Period
    throws: list[tuple[Roll, Words]]
    """Each roll, and what it was for."""
    note: Words | None


def dice_log(presenter: AnyPresenter, period: Period) -> DiceLog:
    reporter = reporter_of(presenter)
    throws = [
        (roll, reporter.purpose(event, roll)) for event in period.events for roll in event.rolls
    ]
    return DiceLog(title_of(reporter, period), period, throws, reporter.dice_note)


def templates() -> PackageLoader:
    return PackageLoader(_PACKAGE)


def static_files() -> Traversable:
    return files(_PACKAGE) / "static"


def dice_file(log: DiceLog, game_title: Words, language: NullTranslations) -> str:
    """One HTML file that needs no server, and that may load nothing."""
    script, style = (
        (static_files() / name).read_text("utf-8") for name in ("dice-check.js", "dice-log.css")
    )
    policy = f"default-src 'none'; script-src '{_digest(script)}'; style-src '{_digest(style)}'"
    template = environment(templates(), {}, language).get_template("dice_file.html")
    return template.render(
        log=log,
        game_title=game_title,
        language=locale_of(language).replace("_", "-"),
        policy=policy,
        script=Markup(script),
        style=Markup(style),
    )


def _digest(source: str) -> str:
    return f"sha256-{b64encode(sha256(source.encode()).digest()).decode()}"
