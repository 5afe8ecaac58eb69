"""The player's side of `play` in a game of written orders: one line at a time."""

import re
from typing import Final

from rostra.cli.keyboard import Decision
from rostra.cli.output import print_table, say, worded
from rostra.cli.telling import print_position, print_prompt
from rostra.engine.actions import Action, Leave
from rostra.engine.errors import BadInput
from rostra.engine.offers import listed
from rostra.engine.orders import AddOrder, Orders, Ready
from rostra.engine.text import _

_HELP: Final = (
    (_("an order"), _("add it to your list")),
    (_("a beginning, then ?"), _("show the ways to go on")),
    ("o, orders", _("show every order that would work now")),
    ("drop 2", _("take an order off your list")),
    ("clear", _("empty your list")),
    ("r, ready", _("finish your turn")),
    ("s, suggest", _("ask the coach")),
    ("p, position", _("show the position")),
    ("l, log", _("show more of the log")),
    ("leave", _("give up your seat")),
    ("q, quit", _("stop for now; every order is already saved")),
    ('{"verb": …}', _("play a whole action, as JSON")),
)


class Dictation(Decision):
    def action(self) -> Action:
        print_prompt(self._presenter, self._scene)
        for number, line in enumerate(self._lodged(), 1):
            say(f"{number:>3}  {worded(self._presenter.spoken(line))}")
        say(_("Type an order · o orders · r ready · q quit · ? help"), "dim")
        while True:
            typed = self._keyboard.line().encode(errors="replace").decode()
            try:
                if action := self._understood(typed):
                    return self._legal(action)
            except BadInput as error:
                say(error, "red")

    def _understood(self, typed: str) -> Action | None:
        """The action that was typed, or None after a command that only shows something."""
        match typed.lower().split():
            case []:
                pass
            case ["?" | "h" | "help"]:
                print_table(_HELP)
            case ["p" | "position"]:
                print_position(self._presenter, self._scene)
            case ["l" | "log"]:
                self._show_log()
            case ["o" | "orders"]:
                self._print_working()
            case ["s" | "suggest"]:
                return self._suggestion()
            case ["r" | "ready"]:
                return Ready()
            case ["clear"]:
                return Orders("")
            case ["drop", number]:
                return self._without(number)
            case ["leave"]:
                say(_("Give up your seat? Type yes to leave."), "bold")
                return Leave() if self._keyboard.agrees() else None
            case _ if typed.startswith("{"):
                return self._from_json(typed)
            case _ if typed.endswith("?"):
                self._print_completions(typed.removesuffix("?"))
            case _:
                return AddOrder(typed)
        return None

    def _lodged(self) -> list[str]:
        """The example of `orders` is the list as it stands."""
        offers = (o for o in listed(self._match.offers(self._seat)) if o.verb is Orders)
        example = next(offers).example()
        assert isinstance(example, Orders)
        return example.text.splitlines()

    def _without(self, number: str) -> Orders:
        lines = self._lodged()
        if not (re.fullmatch("[0-9]{1,9}", number) and 1 <= int(number) <= len(lines)):
            raise BadInput(_("Your list has no order with that number."))
        del lines[int(number) - 1]
        return Orders("\n".join(lines))

    def _print_working(self) -> None:
        for offer in listed(self._match.offers(self._seat)):
            if offer.verb is AddOrder:
                say(
                    " · ".join(
                        worded(self._presenter.spoken(line))
                        for line in offer.arguments["order"].values
                    )
                )
                say()
