"""How World Emperor is shown, on the page and in the terminal."""

from collections.abc import Mapping
from typing import Any

from rostra.engine.actions import Action
from rostra.engine.events import Event
from rostra.engine.options import Options
from rostra.engine.text import Text, _
from rostra.games.emperor import names
from rostra.games.emperor.board import Board
from rostra.games.emperor.crown import standings
from rostra.games.emperor.globe import geojson
from rostra.games.emperor.maps import load_map
from rostra.games.emperor.page import (
    answers,
    board,
    controls,
    figures,
    forms,
    guide,
    lines,
    prompts,
    sheets,
    summary,
    wording,
)
from rostra.games.emperor.view import View
from rostra.render.forms import Answers, Form
from rostra.render.guide import Step
from rostra.render.presenter import (
    Archive,
    Button,
    Line,
    Pick,
    Presenter,
    Prompt,
    Reply,
    Scene,
    SeatStyle,
    Words,
)


class EmperorPresenter(Presenter[View]):
    package = "rostra.games.emperor"
    languages = ("en", "pt-BR")
    pitch = _("Claim one territory a day. The first to grow great is crowned.")
    facts = (_("1 to 30 players"), _("Half an hour, or a minute a day for a month"))
    score_name = _("Territories")
    painter = "rostra.games.emperor.page.picture:paint"
    reporter = "rostra.games.emperor.page.bulletin:Bulletin"
    tools = {"wording": wording, "drawing": board, "called": names}
    tells_deadlines = False
    quick_seats = 8

    def __init__(self, players: Mapping[str, str] | None = None, view: View | None = None) -> None:
        self._players = players or {}
        self._quick = bool(view and view.position.is_quick)
        self._board = view.position.board if view else Board(())
        self._who = wording.Who(self._players)
        self._advised: tuple[Scene[View], list[controls.Suggestion]] | None = None

    def _suggestions(self, scene: Scene[View]) -> list[controls.Suggestion]:
        """A frame wants them thrice, and they are dear."""
        advised = self._advised
        if advised is None or advised[0] is not scene:
            advised = self._advised = scene, controls.suggestions(scene, self._who)
        return advised[1]

    def among(self, players: Mapping[str, str]) -> "EmperorPresenter":
        return EmperorPresenter(players)

    def read_by(self, view: View) -> "EmperorPresenter":
        return EmperorPresenter(self._players, view)

    def seat(self, seat: str) -> SeatStyle:
        return self._who.style(seat)

    def name(self, kind: str, thing: str) -> Words:
        return names.ARMY_NAMES.get(thing, thing) if kind == "army" else thing

    def progress(self, view: View) -> Text:
        return summary.progress(view.position)

    def prompt(self, scene: Scene[View]) -> Prompt:
        return prompts.prompt(scene, self._who)

    def line(self, event: Event) -> Line | None:
        if self._quick and event.kind == "claimed":  # its result follows in the same breath
            return None
        if event.kind == "lodged" and event.values["orders"]:
            return lines.lodged_line(event, self._board)
        return lines.log_line(event, self._who)

    def position(self, view: View) -> list[Words]:
        return summary.position(view, self._who)

    def reply(self, view: View, typed: str) -> Reply:
        return answers.reply(view, typed, self._who)

    def buttons(self, scene: Scene[View]) -> list[Button]:
        return controls.buttons(scene)

    def picks(self, scene: Scene[View]) -> list[Pick]:
        return controls.picks(scene, self._suggestions(scene))

    def guide(self, scene: Scene[View]) -> list[Step]:
        return guide.steps(scene, self._suggestions(scene))

    def score(self, view: View) -> dict[str, int]:
        return {each.seat: each.territories for each in standings(view.position)}

    def attempt(self, scene: Scene[View], selected: list[str], clicked: str) -> Action | None:
        return controls.attempt(scene.view, clicked)

    def marks(self, view: View) -> dict[str, Words]:
        owners = view.position.owners
        return {wording.place(number): self._who(seat) for number, seat in owners.items()}

    def context(self, scene: Scene[View]) -> dict[str, Any]:
        panels = figures.context(scene, self._who) | {"suggestions": self._suggestions(scene)}
        return board.context(scene.view) | panels

    def form(self, name: str, scene: Scene[View], answers: Answers) -> Form | None:
        return forms.form(name, scene, answers, self._who)

    def expected_length(self, options: Options, seats: int, pace: float | None) -> Text:
        if options["pace"] == "daily":
            return _("About a minute a day. Days end at midnight, whatever the time to act.")
        return _("About half an hour, if each day takes a minute.")

    def news(self, events: list[Event], seat: str | None) -> list[Line]:
        """The digest has the reader's news."""
        return []

    def sheet(
        self, name: str, view: View, archive: Archive, page: int | None
    ) -> dict[str, Any] | None:
        return sheets.sheet(name, view)

    def geojson(self, view: View) -> dict[str, Any]:
        return geojson(load_map(view.position.extent.map), figures.facts(view.position))
