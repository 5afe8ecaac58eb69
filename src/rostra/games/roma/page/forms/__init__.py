"""The orders that take more than a click."""

from typing import Final

from rostra.games.roma.page.forms.order import order_form
from rostra.games.roma.page.forms.route import route_form
from rostra.games.roma.page.orders_tab import ordering_forecast
from rostra.games.roma.view import View
from rostra.render.forms import Answers, Form
from rostra.render.presenter import Scene

_FORMS: Final = {"order": order_form, "route": route_form}


def form(name: str, scene: Scene[View], answers: Answers) -> Form | None:
    forecast = ordering_forecast(scene) if name in _FORMS else None
    return _FORMS[name](forecast, answers) if forecast else None
