"""A guided turn: short steps that point at the real page and follow what the player does.

A presenter lists the steps that fit the position. The page shows the first that is not done, and
remembers those that are, so a step that is listed again later is not repeated.
"""

from collections.abc import Sequence
from typing import Any, Final

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.text import Text

CHOOSING: Final = "#choice:not([hidden])"
"""Is on the page while something is picked and not yet sent."""
IN_A_FORM: Final = "#form-dialog[open]"


class Step(Struct, frozen=True):
    id: str
    title: Text
    text: Text
    at: str = ""
    """A CSS selector for what to point at."""
    done_by: Sequence[type[Action]] = ()
    """Playing one of these ends this step and those before it. With none, it is only read."""
    unless: str = ""
    """A CSS selector. While that is on the page, the next step shows instead."""
    tab: str = ""
    """The tab to open first, if `at` is out of sight."""
    after: str = ""
    """The id of a step that must be behind the player."""
    last: bool = False

    def for_script(self) -> dict[str, Any]:
        given = {name: value for name in self.__struct_fields__ if (value := getattr(self, name))}
        return given | {"done_by": [action.verb() for action in self.done_by]}


def thing(*names: str) -> str:
    """The selector for things of the board, named "kind:id"."""
    return ", ".join(f'[data-thing="{name}"]' for name in names)


def button(*verbs: type[Action]) -> str:
    """The selector for the prompt's buttons that send these actions."""
    return ", ".join(f'#prompt [data-key="{verb.verb()}"]' for verb in verbs)
