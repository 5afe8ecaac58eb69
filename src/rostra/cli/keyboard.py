"""The player's side of `play`: menus on the screen, and whatever is typed at them."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Final

import msgspec
from rich.columns import Columns

from rostra.bots.coach import Advice
from rostra.cli.coaching import print_advice
from rostra.cli.forms import FormMenus
from rostra.cli.menus import Menus
from rostra.cli.output import console, print_table, printable, say, worded
from rostra.cli.questions import PickOne, Question, Wording
from rostra.cli.telling import print_position, print_prompt
from rostra.engine.actions import Action, Resign, Undo
from rostra.engine.errors import BadInput, Malformed
from rostra.engine.game import HOST
from rostra.engine.match import Match
from rostra.engine.orders import Orders
from rostra.engine.text import Text, _
from rostra.render.forms import TERMINAL
from rostra.render.presenter import presenter_of, scene_of

LONGEST_COLUMN: Final = 10
_HELP: Final = (
    ("2", _("choose from the menu")),
    ("1 3, all", _("choose several, where the menu allows it")),
    ("b, back", _("go back one menu")),
    ("u, undo", _("take back your last action")),
    ("s, suggest", _("ask the coach")),
    ("p, position", _("show the position")),
    ("l, log", _("show more of the log")),
    ("resign", _("give up the match")),
    ("q, quit", _("stop for now; every action is already saved")),
    ('{"verb": …}', _("play a whole action, as JSON")),
)


class Quit(Exception):
    """The player stops for now, or the input has ended."""


class _Back(Exception):
    pass


class _Decided(Exception):
    def __init__(self, action: Action) -> None:
        self.action = action


class Keyboard:
    def __init__(self) -> None:
        self._live = sys.stdin is not None and sys.stdin.isatty()
        self._ahead: str | None = None
        if self._live:
            with suppress(ImportError):
                import_module("readline")  # Gives `input` its arrow keys.

    def line(self, prompt: str = "> ") -> str:
        if self._ahead:
            typed, self._ahead = self._ahead, None
            return typed
        if sys.stdin is None:
            raise Quit
        try:
            typed = input(prompt).lstrip("\ufeff").strip()
        except EOFError:
            say()
            raise Quit from None
        if not self._live:
            say(typed)
        if typed.lower() in ("q", "quit", "exit"):
            raise Quit
        return typed

    def agrees(self) -> bool:
        yes = worded(_("yes"))
        return self.line().lower() in ("y", "yes", yes[0], yes)

    def pass_to(self, name: Text | str) -> None:
        console().clear()
        say(_("Pass the keyboard to %(seat)s, then press Enter.", seat=name), "bold")
        typed = self.line()
        if typed.startswith("{"):  # A program that sends whole actions need not know of pauses.
            self._ahead = typed
        say()


class Decision:
    """Asks one seat until it gives a legal action."""

    def __init__(
        self,
        keyboard: Keyboard,
        match: Match,
        seat: str,
        show_log: Callable[[], None],
        ask_coach: Callable[[], Advice],
    ) -> None:
        self._keyboard = keyboard
        self._match = match
        self._seat = seat
        self._show_log = show_log
        self._ask_coach = ask_coach
        self._presenter = presenter_of(match.game)
        self._scene = scene_of(match, seat)
        self._answers: list[Any] = []
        self._asked = 0

    def action(self) -> Action:
        print_prompt(self._presenter, self._scene)
        menus = self._menus()
        while True:
            self._asked = 0
            try:
                return menus.compose()
            except _Back:
                self._answers.pop()
            except _Decided as decided:
                return decided.action

    def _menus(self) -> Menus | FormMenus:
        presenter, scene = self._presenter, self._scene
        if presenter.form(TERMINAL, scene, {}) is None:
            return Menus(presenter, scene, self._answer)
        return FormMenus(
            lambda answers: presenter.form(TERMINAL, scene, answers),
            lambda action: self._match.refusal(self._seat, action, list(scene.offers)),
            self._answer,
        )

    def _answer(self, question: Question) -> Any:
        if self._asked == len(self._answers):
            self._answers.append(self._ask(question))
        self._asked += 1
        return self._answers[self._asked - 1]

    def _ask(self, question: Question) -> Any:
        self._print(question)
        while True:
            typed = self._keyboard.line()
            try:
                if self._obeyed(typed) or not (typed or isinstance(question, Wording)):
                    self._print(question)
                else:
                    return question.read(typed)
            except BadInput as error:
                say(error, "red")

    def _obeyed(self, typed: str) -> bool:
        """Carry out what is not an answer to the question, if it is a command."""
        match typed.lower():
            case "?" | "h" | "help":
                print_table(_HELP)
                say()
            case "p" | "position":
                print_position(self._presenter, self._scene)
            case "l" | "log":
                self._show_log()
            case "b" | "back":
                raise _Back if self._answers else BadInput(_("This is the first menu."))
            case "u" | "undo":
                raise _Decided(self._legal(Undo()))
            case "resign":
                if action := self._resignation():
                    raise _Decided(action)
            case "s" | "suggest":
                if action := self._suggestion():
                    raise _Decided(action)
            case _ if typed.startswith("{"):
                raise _Decided(self._legal(self._from_json(typed)))
            case _:
                return False
        return True

    def _resignation(self) -> Action | None:
        action = self._legal(Resign())
        say(_("Resign the match? This is final. Type yes to resign."), "bold")
        return action if self._keyboard.agrees() else None

    def _suggestion(self) -> Action | None:
        advice = self._ask_coach()
        print_advice(advice)
        if isinstance(advice.action, Orders):
            say(_("Type yes to make these your orders, or press Enter."), "dim")
        else:
            say(_("Type yes to play it, or press Enter."), "dim")
        return self._legal(advice.action) if self._keyboard.agrees() else None

    def _completions(self, partial: str) -> list[str]:
        reader = self._match.game.reader
        return reader.complete(self._scene.view, self._seat, partial) if reader else []

    def _print_completions(self, partial: str) -> None:
        lines = self._completions(partial)
        for line in lines:
            say(f"  {line}…" if line.endswith(" ") else f"  {line}")
        if not lines:
            say(_("No order begins like that."), "red")

    def _legal(self, action: Action) -> Action:
        if refusal := self._match.refusal(HOST if action.by_host else self._seat, action):
            raise refusal
        return action

    def _from_json(self, typed: str) -> Action:
        try:
            sent = msgspec.json.decode(typed)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Malformed(_("That cannot be read: %(cause)s.", cause=error)) from None
        return self._match.game.read_action(sent)

    def _print(self, question: Question) -> None:
        for remark in question.remarks if isinstance(question, PickOne) else ():
            say(remark)
        if question.title:
            say(question.title, "cyan")
        rows = [f"{n:>3}  {printable(item.label)}" for n, item in enumerate(question.items, 1)]
        if len(rows) > LONGEST_COLUMN and max(map(len, rows)) < console().width // 2:
            console().print(Columns(rows, column_first=True))
        else:
            for row in rows:
                say(row)
        keys = [question.how()]
        if self._answers:
            keys.append(_("b back"))
        if any(offer.verb is Undo for offer in self._scene.offers):
            keys.append(_("u undo"))
        if not self._answers:
            keys.append(_("resign"))
        say(" · ".join(map(worded, [*keys, _("q quit"), _("? help")])), "dim")
