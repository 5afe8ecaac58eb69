"""How Imperium is shown, on the page and in the terminal."""

from typing import Any

from rostra.atlas.geojson import feature_collection
from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.events import Event
from rostra.engine.text import Text, _
from rostra.games.imperium.page import (
    board,
    controls,
    figures,
    guide,
    lines,
    news,
    orders_tab,
    playback,
    prompts,
    sheets,
    summary,
    threats,
    trails,
    wording,
)
from rostra.games.imperium.victory import score
from rostra.games.imperium.view import View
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


class ImperiumPresenter(Presenter[View]):
    package = "rostra.games.imperium"
    languages = ("en", "pt-BR")
    pitch = _("Eighteen factions write their orders, then all resolve at once.")
    facts = (_("1 to 18 players"), _("An evening alone, or a turn every 48 hours"))
    score_name = _("Score")
    painter = "rostra.games.imperium.page.picture:paint"
    reporter = "rostra.games.imperium.page.bulletin:Bulletin"
    tools = {"wording": wording, "drawing": board, "percent": percent}

    def seat(self, seat: str) -> SeatStyle:
        return wording.SEATS[seat]

    def name(self, kind: str, thing: str) -> Words:
        return thing

    def progress(self, view: View) -> Text:
        return summary.progress(view)

    def prompt(self, scene: Scene[View]) -> Prompt:
        return prompts.prompt(scene)

    def line(self, event: Event) -> Line | None:
        return lines.log_line(event)

    def position(self, view: View) -> list[Words]:
        return summary.position(view)

    def buttons(self, scene: Scene[View]) -> list[Button]:
        return controls.buttons(scene)

    def picks(self, scene: Scene[View]) -> list[Pick]:
        return controls.picks(scene)

    def guide(self, scene: Scene[View]) -> list[Step]:
        return guide.steps(scene)

    def score(self, view: View) -> dict[str, int]:
        return {faction: score(view.position, faction) for faction in view.seats}

    def attempt(self, scene: Scene[View], selected: list[str], clicked: str) -> Action | None:
        return controls.attempt(scene.view, selected, clicked)

    def warning(self, view: View, action: Action) -> Refusal | None:
        return controls.warning(view, action)

    def marks(self, view: View) -> dict[str, str]:
        regions = view.position.regions
        return {
            wording.place(name): region.owner for name, region in regions.items() if region.owner
        }

    def geojson(self, view: View) -> dict[str, Any]:
        return feature_collection(board.the_map(), figures.region_facts(view))

    def context(self, scene: Scene[View]) -> dict[str, Any]:
        return {
            **board.context(scene.view),
            "trails": trails.trails(scene),
            "threats": threats.threats(scene.view),
            "desk": orders_tab.desk(scene),
            "figures": figures.figures(scene.view),
            "standings": figures.final_standings(scene.view),
        }

    def playback(self, events: list[Event], seat: str | None) -> list[Wave]:
        return playback.waves(events, seat)

    def news(self, events: list[Event], seat: str | None) -> list[Line]:
        return news.digest(events, seat)

    def sheet(
        self, name: str, view: View, archive: Archive, page: int | None
    ) -> dict[str, Any] | None:
        return sheets.sheet(name, view, archive, page)
