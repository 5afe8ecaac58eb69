"""The player's side of `play` in a game whose typed orders are judged one by one."""

from typing import Final

from rostra.cli.keyboard import Decision
from rostra.cli.output import print_table, say
from rostra.cli.telling import print_position, print_prompt
from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.text import _

_HELP: Final = (
    (_("an order"), _("send it")),
    (_("a beginning, then ?"), _("show the ways to go on")),
    ("o, orders", _("show the orders that would work now")),
    ("s, suggest", _("ask the coach")),
    ("p, position", _("show the position")),
    ("l, log", _("show more of the log")),
    ("resign", _("give up the match")),
    ("q, quit", _("stop for now; every order is already saved")),
    ('{"verb": …}', _("play a whole action, as JSON")),
)


class Commanding(Decision):
    def action(self) -> Action:
        print_prompt(self._presenter, self._scene)
        say(_("Type an order · o orders · q quit · ? help"), "dim")
        while True:
            typed = self._keyboard.line().encode(errors="replace").decode()
            try:
                if action := self._understood(typed):
                    return action
            except BadInput as error:
                say(error, "red")

    def _understood(self, typed: str) -> Action | None:
        """The action that was typed, or None after a command that only shows something."""
        match typed.lower():
            case "":
                pass
            case "?" | "h" | "help":
                print_table(_HELP)
            case "p" | "position":
                print_position(self._presenter, self._scene)
            case "l" | "log":
                self._show_log()
            case "o" | "orders":
                for start in self._completions(""):
                    say(" · ".join(self._completions(start)))
            case "s" | "suggest":
                return self._suggestion()
            case "resign":
                return self._resignation()
            case _ if typed.startswith("{"):
                return self._legal(self._from_json(typed))
            case _ if typed.endswith("?"):
                self._print_completions(typed.removesuffix("?"))
            case _:
                reply = self._presenter.reply(self._scene.view, typed)
                for line in reply.lines:
                    say(line)
                return reply.action and self._legal(reply.action)
        return None
