"""How The Republic of Rome is shown, on the page and in the terminal."""

from typing import Any, Final

from rostra.engine.actions import Action as Action
from rostra.engine.events import Event
from rostra.engine.options import Options
from rostra.engine.text import Text, _
from rostra.games.republic import board as sets
from rostra.games.republic import forecast, tables
from rostra.games.republic.page import (
    board,
    card_texts,
    chances,
    controls,
    count,
    deals,
    dossiers,
    floor,
    forms,
    guide,
    length,
    lines,
    measures,
    neutrals,
    overview,
    prompts,
    provinces,
    solitaire_prompts,  # noqa: F401  (it adds to the prompts)
    summary,
    terminal,
    wording,
)
from rostra.games.republic.view import View
from rostra.render.forms import TERMINAL, Answers, Form
from rostra.render.guide import Step
from rostra.render.odds import percent
from rostra.render.presenter import Button, Line, Pick, Presenter, Prompt, Scene, SeatStyle, Words

MOST_NEWS: Final = 5


class RepublicPresenter(Presenter[View]):
    package = "rostra.games.republic"
    languages = ("en", "pt-BR")
    pitch = _("Run a faction of senators. Win Rome, if your rivals and you can keep it standing.")
    facts = (_("1 to 6 players"), _("An evening, or months"))
    score_name = _("Influence")
    painter = "rostra.games.republic.page.picture:paint"
    tools = {
        "board": sets,
        "card_texts": card_texts,
        "count": count,
        "dossiers": dossiers,
        "drawing": board,
        "measures": measures,
        "neutrals": neutrals,
        "overview": overview,
        "percent": percent,
        "provinces": provinces,
        "tables": tables,
        "wording": wording,
    }

    def seat(self, seat: str) -> SeatStyle:
        return wording.SEATS[seat]

    def name(self, kind: str, thing: str) -> Words:
        return wording.war(thing) if kind == "war" else wording.name(thing)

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
        return dict(floor.standings(view.rome))

    def form(self, name: str, scene: Scene[View], answers: Answers) -> Form | None:
        if name == TERMINAL:
            return terminal.form(scene, answers)
        return forms.form(name, scene, answers)

    def expected_length(self, options: Options, seats: int, pace: float | None) -> Text:
        return length.expected(str(options["scenario"]), seats, pace)

    def news(self, events: list[Event], seat: str | None) -> list[Line]:
        told = (lines.log_line(event) for event in events if event.kind in lines.TELLERS)
        weighty = [line for line in told if line and line.style == "strong"]
        # A roll for a knight is news only while nothing has followed it.
        knight = lines.log_line(events[-1]) if events and events[-1].kind == "knight" else None
        return [*weighty, *([knight] if knight else ())][-MOST_NEWS:]

    def context(self, scene: Scene[View]) -> dict[str, Any]:
        rome = scene.view.rome
        return {
            "business": floor.business(scene.view),
            "measure": rome.senate.floor if rome.senate and not rome.outcome else None,
            "standings": floor.standings(rome),
            "wars": overview.wars(rome),
            "ledger": chances.ledger(rome),
            "poor": forecast.next_revenue(rome).least < 0,
            "mood": chances.mood(rome),
            "openers": controls.openers(scene),
            "public_deals": deals.public(rome),
        }
