"""How Roma is shown, on the page and in the terminal."""

from collections.abc import Mapping
from typing import Any

from rostra.atlas.geojson import feature_collection
from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.events import Event
from rostra.engine.orders import AddOrder
from rostra.engine.text import Text, _
from rostra.games.roma.ending import final_turn, legacy
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.language import parsed
from rostra.games.roma.options import Settings
from rostra.games.roma.page import (
    board,
    chart,
    chronicle,
    controls,
    epilogue,
    figures,
    forms,
    grammar,
    guide,
    lines,
    people,
    playback,
    prompts,
    sheets,
    summary,
    wording,
)
from rostra.games.roma.page.cast import STYLES
from rostra.games.roma.page.forms.order import order_form as order_form
from rostra.games.roma.page.forms.route import route_form as route_form
from rostra.games.roma.page.lives import lives, protagonist
from rostra.games.roma.page.orders_tab import may_order, ordering_forecast, slate
from rostra.games.roma.power import TERRAIN_BONUS
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.setup import starting_position
from rostra.games.roma.spelling import said
from rostra.games.roma.tables import CELLS, CHARACTERS, is_winter
from rostra.games.roma.view import View
from rostra.render.forms import Answers, Form
from rostra.render.guide import Step
from rostra.render.odds import percent
from rostra.render.presenter import (
    Archive,
    Button,
    Line,
    Pick,
    Presenter,
    Prompt,
    Scene,
    SeatStyle,
    Wave,
    Words,
)


class RomaPresenter(Presenter[View]):
    package = "rostra.games.roma"
    languages = ("en", "pt-BR")
    pitch = _("Live the fall of the Republic as Caesar, Cato, Cleopatra or one of nine others.")
    facts = (_("1 to 12 players"), _("An evening alone, or a turn a day"))
    score_name = _("Legacy")
    of_the_levels = _(
        "Easy bots follow history, so a civil war is likely. The others play to win, and often "
        "keep the peace."
    )
    painter = "rostra.games.roma.page.picture:paint"
    reporter = "rostra.games.roma.page.bulletin:Bulletin"
    tools = {
        "CELLS": CELLS,
        "STEP_SECONDS": epilogue.STEP_SECONDS,
        "STYLES": STYLES,
        "TERRAIN_BONUS": TERRAIN_BONUS,
        "chart": chart,
        "epilogue_of": epilogue.epilogue,
        "faction_name": grammar.faction_name,
        "percent": percent,
        "person": grammar.person,
        "wording": wording,
    }

    def __init__(self, view: View | None = None) -> None:
        self._view = view

    def read_by(self, view: View) -> "RomaPresenter":
        return RomaPresenter(view)

    def _who(self, events: list[Event], seat: str | None) -> str | None:
        return protagonist(self._view, events) if self._view else seat

    def seat(self, seat: str) -> SeatStyle:
        return STYLES[seat]

    def name(self, kind: str, thing: str) -> Words:
        named = CELLS.get(thing) or CHARACTERS.get(thing)
        return named.name if named else thing

    def progress(self, view: View) -> Text:
        return summary.progress(view)

    def prompt(self, scene: Scene[View]) -> Prompt:
        return prompts.prompt(scene)

    def line(self, event: Event) -> Line | None:
        return lines.log_line(event, lives(self._view) if self._view else ())

    def position(self, view: View) -> list[Words]:
        return summary.position(view)

    def buttons(self, scene: Scene[View]) -> list[Button]:
        return controls.buttons(scene)

    def picks(self, scene: Scene[View]) -> list[Pick]:
        forecast = ordering_forecast(scene)
        return controls.picks(forecast) if forecast else []

    def guide(self, scene: Scene[View]) -> list[Step]:
        return guide.steps(scene)

    def score(self, view: View) -> dict[str, int]:
        if ending := view.position.ending:
            return {e.character: e.total for e in ending.ranking if e.character in view.seats}
        return {seat: legacy(view.position, seat).total for seat in view.seats}

    def attempt(self, scene: Scene[View], selected: list[str], clicked: str) -> Action | None:
        return controls.attempt(scene.view, clicked)

    def spoken(self, order: str) -> Text:
        return said(parsed([order])[0])

    def warning(self, view: View, action: Action) -> Refusal | None:
        if not (isinstance(action, AddOrder) and view.own):
            return None
        forecast = Forecast.of(view)
        whys = (forecast.obstacle(order) for order in parsed(action.order.split("; ")))
        return next((Refusal(*REASONS[why]) for why in whys if why), None)

    def marks(self, view: View) -> Mapping[str, Words]:
        return figures.marks(view.position)

    def geojson(self, view: View) -> dict[str, Any]:
        return feature_collection(chart.the_map(), figures.cell_facts(view.position))

    def context(self, scene: Scene[View]) -> dict[str, Any]:
        view, position = scene.view, scene.view.position
        forecast = Forecast.of(view) if view.own else None
        playing = forecast and view.seat and view.seats[view.seat].playing and not position.ending
        editable = bool(scene.offers) and may_order(view)
        return {
            "board": board.board(position, scene.recent, forecast),
            "own_sheet": people.sheet(position, forecast.actor.id) if forecast else None,
            "slate": slate(view, forecast, editable) if forecast and playing else None,
            "fronts": people.fronts(position),
            "last_turn": final_turn(position),
            "winter": is_winter(view.turn),
        }

    def form(self, name: str, scene: Scene[View], answers: Answers) -> Form | None:
        return forms.form(name, scene, answers)

    def playback(self, events: list[Event], seat: str | None) -> list[Wave]:
        return playback.waves(events, self._who(events, seat))

    def news(self, events: list[Event], seat: str | None) -> list[Line]:
        position = self._view.position if self._view else starting_position(Settings())
        return chronicle.digest(events, position, self._who(events, seat))

    def sheet(
        self, name: str, view: View, archive: Archive, page: int | None
    ) -> dict[str, Any] | None:
        return sheets.sheet(name, view, archive, page)
