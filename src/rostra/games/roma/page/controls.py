"""Orders as clicks on the map: any cell to go to, and any character to deal with."""

from collections.abc import Iterator
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.orders import AddOrder
from rostra.engine.text import Text, _
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.orders import Order
from rostra.games.roma.page import previews
from rostra.games.roma.page.grammar import person, where
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.orders_tab import is_alone
from rostra.games.roma.page.wording import joined, piece, place
from rostra.games.roma.realms import armies, enemies_of
from rostra.games.roma.spelling import line
from rostra.games.roma.state import Character
from rostra.games.roma.tables import CELLS, STRONGHOLDS
from rostra.games.roma.view import View
from rostra.render.desk import ready_buttons
from rostra.render.presenter import Button, Pick, Scene

_ASKING: Final = _("Choose any cell. Gold ones are within this turn’s reach.")
_ATTACKING: Final = Order("stance", stance="attack")
_STARVING: Final = Order("stance", stance="starve")


def buttons(scene: Scene[View]) -> list[Button]:
    return ready_buttons(scene.offers, _("End the turn") if is_alone(scene.view) else None)


class _Picker:
    def __init__(self, forecast: Forecast) -> None:
        self._forecast, self._me = forecast, forecast.actor
        position, rehearsal = forecast.rehearsal.declared.position, forecast.rehearsal
        self._in = {
            stance: Forecast(forecast.position, rehearsal.seat, [*rehearsal.plan.free, stance])
            for stance in (_ATTACKING, _STARVING)
        }
        self._enemies = enemies_of(position, position.characters[self._me.id].faction)
        self._defended = {each.cell for each in armies(position) if each.faction in self._enemies}

    def _pick(
        self,
        target: str,
        words: Text,
        hint: Text,
        *orders: Order,
        path: tuple[str, ...] = (),
        attack: bool = False,
    ) -> Pick:
        return Pick(
            {"verb": AddOrder.verb(), "order": "; ".join(map(line, orders))},
            target,
            words,
            among=[piece(self._me.id)],
            asking=_ASKING,
            route=path if len(path) > 1 else (),
            hints=[hint],
            attack=attack,
            confirm=attack or orders[0].target is not None,
            bare=True,
        )

    def at_cell(self, cell: str) -> Iterator[Pick]:
        forecast, here = self._forecast, cell == self._me.cell
        move = Order("hold") if here else Order("march", cell=cell)
        if forecast.obstacle(move):
            return
        journey, army = forecast.journey(cell), self._me.men > 0
        way = list(previews.travel(forecast, journey))
        hostile = forecast.position.cells[cell].allegiance in self._enemies
        if not (army and (hostile or cell in self._defended)):
            yield self._pick(place(cell), label(move), joined(way, " "), move, path=journey.path)
            return

        def hint(seen: Forecast) -> Text:
            clash = seen.clash(cell) if cell in self._defended else None
            return joined((*way, *previews.prospects(clash, seen.siege(cell))), " ")

        if hostile and cell in STRONGHOLDS:
            for words, stance in (
                (_("Besiege %(place)s", **where(cell)), _STARVING),
                (_("Storm %(place)s", **where(cell)), _ATTACKING),
            ):
                yield self._pick(place(cell), words, hint(self._in[stance]), move, stance)
        yield self._pick(
            place(cell), label(move), hint(forecast), move, path=journey.path, attack=True
        )

    def with_person(self, other: Character) -> Iterator[Pick]:
        forecast, target, follow = self._forecast, piece(other.id), Order("follow", other.id)
        if not forecast.obstacle(follow):
            if self._me.men and other.men and other.faction in self._enemies:
                words = _("Attack %(who)s", who=person(other.id))
                note = previews.item(self._in[_ATTACKING], follow).note or words
                yield self._pick(target, words, note, follow, _ATTACKING, attack=True)
            shown = previews.item(forecast, follow)
            yield self._pick(target, shown.label, shown.note or shown.label, follow)
        for order in (Order(kind, other.id) for kind in ("court", "bribe", "tribute", "denounce")):
            if not forecast.obstacle(order):
                shown = previews.item(forecast, order)
                yield self._pick(target, shown.label, previews.hint(shown), order)


def picks(forecast: Forecast) -> list[Pick]:
    if not forecast.actor.in_play:
        return []
    picker = _Picker(forecast)
    others = [each for each in forecast.position.cast() if each.id != forecast.actor.id]
    return [
        *(pick for cell in CELLS for pick in picker.at_cell(cell)),
        *(pick for other in others for pick in picker.with_person(other)),
    ]


def attempt(view: View, clicked: str) -> Action | None:
    kind, _colon, name = clicked.partition(":")
    if kind == "place" and name in CELLS:
        return AddOrder(line(Order("march", cell=name)))
    if kind == "person" and name in view.position.characters:
        return AddOrder(line(Order("follow", name)))
    return None
