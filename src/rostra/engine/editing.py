"""The host's edits of a position: lines such as `owner Samnium, Apulia = Scipii`.

A game's `Editor` lists what can be set. The lines are applied to a copy, which replaces the state
only if every line is good and the game's `check` holds.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

from msgspec import Struct

from rostra.engine.errors import BadInput, Refusal
from rostra.engine.game import AnyGame
from rostra.engine.orders import refusal_of
from rostra.engine.reading import BadLine, RefusedLine, read_lines
from rostra.engine.referee import Referee
from rostra.engine.text import Text, _, quoted

StateT = TypeVar("StateT")
Word = TypeVar("Word", bound=str)

LONGEST_TEXT: Final = 20_000
NONE: Final = "none"
YES_NO: Final = "yes-no"
SEAT: Final = "seat"
"""A slot for a seat's id, for which its player's name may be typed."""


class Change(NamedTuple):
    """In canonical spelling. `was` is None if it is not public."""

    subject: str
    value: str
    was: str | None


class Edit(Struct, frozen=True):
    """One thing that can be set. Its slots are keys of `Editor.names`, or `number`."""

    word: str
    label: Text
    subject: str | None
    value: str
    example: str
    apply: Callable[[Any, str, str], Change]
    """Takes the state, and the subject and the value as typed. Raises `BadLine`."""


class Editor(ABC, Generic[StateT]):
    """What a game provides so that its host can edit positions and roll turns back.

    Nothing that it records for all, or refuses, may depend on what is hidden.
    """

    edits: ClassVar[Sequence[Edit]]

    @abstractmethod
    def names(self, state: StateT) -> Mapping[str, Sequence[str]]:
        """What to suggest for each slot."""

    @abstractmethod
    def settle(self, state: StateT, before: StateT, referee: Referee) -> None:
        """Draw the consequences of all the lines, or raise `Refusal`. It resolves no turn."""

    @abstractmethod
    def is_held(self, state: StateT) -> bool:
        """What `Game.hold` was last told."""

    @abstractmethod
    def reopen(self, state: StateT) -> None:
        """Wait for every person again, and keep their orders."""

    @abstractmethod
    def announce(self, state: StateT, referee: Referee) -> None:
        """Record the event that heads the turn in progress."""


class BadEdits(Refusal):
    def __init__(self, lines: Sequence[RefusedLine]) -> None:
        first = lines[0]
        cause = refusal_of(first).reason
        super().__init__(_("Line %(line)d: %(cause)s", line=first.number, cause=cause), first.rule)
        self.lines = lines


@cache
def editor_of(game: AnyGame) -> Editor[Any]:
    if game.editor is None:
        raise BadInput(_("%(game)s has no rollbacks and no edits.", game=game.title))
    editor: Editor[Any] = resolve_name(game.editor)()
    return editor


def edited(
    game: AnyGame, before: Any, text: str, players: Mapping[str, str], referee: Referee
) -> tuple[Any, Sequence[str]]:
    """The new state, and lines that give it again without the `players`' names."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(_("Send at most %(most)d characters of edits at a time.", most=LONGEST_TEXT))
    editor, state = editor_of(game), game.copy(before)
    edits = {edit.word: edit for edit in editor.edits}
    seats = {name.casefold(): seat for seat, name in players.items()}

    def filled(slot: str | None, typed: str) -> str:
        typed = typed.strip()
        return seats.get(typed.casefold(), typed) if slot == SEAT and _is_name(typed) else typed

    def accept(line: str) -> str:
        left, equals, value = line.partition("=")
        word, _space, listed = left.strip().partition(" ")
        edit = edits[
            one_of(word, edits, _("Nothing called %(word)s can be edited.", word=quoted(word)))
        ]
        subjects = [filled(edit.subject, each) for each in listed.split(",")]
        value = filled(edit.value, value)
        if not (equals and value and (all(subjects) if edit.subject else not listed)):
            raise BadLine(_("Write it like this: %(example)s", example=edit.example), None)
        for subject in subjects:
            _record(edit, edit.apply(state, subject, value), referee)
        return f"{edit.word} {', '.join(subjects)} = {value}"

    reading = read_lines(text, accept)
    if reading.refused:
        raise BadEdits(reading.refused)
    if not referee.events:
        raise Refusal(_("These edits would change nothing."))
    editor.settle(state, before, referee)
    try:
        game.check(state)
    except AssertionError as error:
        raise Refusal(_("That position is impossible: %(cause)s.", cause=str(error))) from None
    return state, reading.orders


def _is_name(typed: str) -> bool:
    """A player who is called `3` or `none` must not take another's land."""
    return not typed.isdigit() and typed.lower() != NONE


def _record(edit: Edit, change: Change, referee: Referee) -> None:
    if change.value != change.was:
        values = change._asdict()
        slots = {"subject": edit.subject, "value": edit.value, "was": edit.value}
        seated = [key for key in slots if slots[key] == SEAT and values[key] not in (None, NONE)]
        referee.record("edited", what=edit.word, seated=seated, **values)


def one_of(typed: str, names: Iterable[Word], otherwise: Text | None = None) -> Word:
    spellings = {name.casefold(): name for name in names}
    if typed.casefold() in spellings:
        return spellings[typed.casefold()]
    if otherwise:
        raise BadLine(otherwise, None, typed, spellings.values())
    known = ", ".join(spellings.values())
    raise BadLine(_("%(word)s is not one of: %(known)s.", word=quoted(typed), known=known), None)


def is_yes(typed: str) -> bool:
    return one_of(typed, ("yes", "no")) == "yes"


def yes_no(truth: object) -> str:
    return "yes" if truth else "no"


def whole(typed: str, least: int, most: int) -> int:
    """Thousands may be marked, in either way."""
    digits = re.sub(r"(?<=[0-9])[., ](?=[0-9]{3}\b)", "", typed.replace("−", "-"))
    if re.fullmatch("-?[0-9]{1,9}", digits) and least <= int(digits) <= most:
        return int(digits)
    reason = _(
        "Give a whole number from %(least)d to %(most)d, not %(word)s.",
        least=least,
        most=most,
        word=quoted(typed),
    )
    raise BadLine(reason, None)


def assign(thing: object, field: str, value: object, subject: str) -> Change:
    was = getattr(thing, field)
    setattr(thing, field, value)
    return Change(subject, _spelt(value), _spelt(was))


def _spelt(value: object) -> str:
    return NONE if value is None else yes_no(value) if isinstance(value, bool) else str(value)
