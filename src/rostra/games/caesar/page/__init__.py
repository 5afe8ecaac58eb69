"""How Julius Caesar is shown, on the page and in the terminal."""

from typing import Any

from rostra.engine.actions import Action
from rostra.engine.events import Event
from rostra.engine.text import Text, _
from rostra.games.caesar.names import SIDE_NAMES, block_name, card_name, place_name
from rostra.games.caesar.page import (
    attempts,
    battlefield,
    board,
    controls,
    guide,
    lines,
    prompts,
    summary,
)
from rostra.games.caesar.tables import PLACES
from rostra.games.caesar.view import View
from rostra.render.guide import Step
from rostra.render.presenter import Button, Line, Pick, Presenter, Prompt, Scene, SeatStyle, Words

SEATS = {
    "caesar": SeatStyle(
        SIDE_NAMES["caesar"],
        "eagle",
        _("Veteran legions in Gaul, and 1 point to Pompey’s 7. Cross the Rubicon and strike fast."),
    ),
    "pompey": SeatStyle(
        SIDE_NAMES["pompey"],
        "elephant",
        _("The fleet, the East and 7 of the 10 points that win. Hold on, and choose your battles."),
    ),
}


class CaesarPresenter(Presenter[View]):
    package = "rostra.games.caesar"
    languages = ("en", "pt-BR")
    pitch = _("The civil war, fought with blocks that your enemy cannot read.")
    facts = (_("2 players"), _("Five years of five turns"))
    score_name = _("Victory points")
    painter = "rostra.games.caesar.page.picture:paint"
    tools = board.TOOLS

    def seat(self, seat: str) -> SeatStyle:
        return SEATS[seat]

    def name(self, kind: str, thing: str) -> Words:
        return {"place": place_name, "block": block_name, "card": card_name}[kind](thing)

    def progress(self, view: View) -> Text:
        return summary.progress(view)

    def prompt(self, scene: Scene[View]) -> Prompt:
        return prompts.prompt(scene)

    def is_open_play(self, view: View) -> bool:
        return view.battle is not None  # C14.3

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
        return {side: camp.vp for side, camp in view.sides.items()}

    def attempt(self, scene: Scene[View], selected: list[str], clicked: str) -> Action | None:
        return attempts.attempt(scene.view, selected, clicked)

    def marks(self, view: View) -> dict[str, str]:
        return {
            f"place:{place}": "contested" if place in view.contests else pieces[0].side
            for place, pieces in view.places.items()
            if PLACES[place].vp or place in view.contests
        }

    def context(self, scene: Scene[View]) -> dict[str, Any]:
        return {**board.context(scene), "fight": battlefield.battlefield(scene)}
