"""`rostra play`: any game, in the terminal."""

from functools import partial
from pathlib import Path
from typing import Annotated, Final

from typer import Option

from rostra.bots.outside import MOVE_SECONDS, dismiss_all, require_bot
from rostra.bots.sitting import Sitting
from rostra.cli import files
from rostra.cli.arguments import MoveSeconds, RecordPath
from rostra.cli.coaching import advice_for
from rostra.cli.commanding import Commanding
from rostra.cli.dictation import Dictation
from rostra.cli.keyboard import Decision, Keyboard, Quit
from rostra.cli.language import Language, speak_for
from rostra.cli.output import say
from rostra.cli.telling import (
    RECENT_LINES,
    Told,
    log_lines,
    print_log,
    print_position,
    print_prompt,
)
from rostra.engine.errors import BadInput
from rostra.engine.game import HOST, bot_name
from rostra.engine.match import require_seat
from rostra.engine.orders import AddOrder, Orders
from rostra.engine.text import _
from rostra.render.presenter import presenter_of, scene_of

LONG_LOG: Final = 60


def play(
    file: RecordPath,
    seat: Annotated[
        str | None,
        Option("--seat", metavar="SEAT", help="By default, every seat that a person holds."),
    ] = None,
    coach: Annotated[
        bool, Option("--coach", help="Switch the coach on although several people play.")
    ] = False,
    language: Language = None,
    allow_bot: Annotated[
        list[str] | None,
        Option(metavar="module:Class", help="Run this outside bot, if it has a seat. Repeatable."),
    ] = None,
    move_seconds: MoveSeconds = MOVE_SECONDS,
) -> None:
    """Play a match in the terminal. Every action is saved at once."""
    table = _Table(file, seat, language, coach)
    try:
        table.admit(allow_bot or [], move_seconds)
        table.play()
    except Quit:
        say(_("The match is saved in %(path)s.", path=file))
    finally:
        dismiss_all()


class _Table:
    def __init__(self, path: Path, seat: str | None, language: str | None, coach: bool) -> None:
        self._path = path
        self._coach = coach
        self._saved = files.read(path)
        self._sitting = sitting = Sitting.decode(self._saved)
        self._match = match = sitting.match
        speak_for(match, language)
        if seat is not None and bot_name(match.holders[require_seat(match.terms.seats, seat)]):
            raise BadInput(_("A bot plays %(seat)s. Choose a person’s seat.", seat=seat))
        if not match.outcome():
            files.require_replaceable(path)
        self._seats = sitting.people() if seat is None else [seat]
        self._presenter = presenter_of(match.game).among(sitting.names)
        self._keyboard = Keyboard()
        self._entries_saved = len(sitting.log)
        self._entries_told = dict.fromkeys((None, *self._seats), len(sitting.log))
        self._recaps = {reader: self._log(reader)[-RECENT_LINES:] for reader in self._entries_told}
        self._position_shown: object = None

    def admit(self, outsiders: list[str], seconds: float) -> None:
        for name in outsiders:
            require_bot(self._match.game, name)
        self._sitting.admit(outsiders, seconds)

    def play(self) -> None:
        seat = None
        while awaited := self._awaited():
            if seat not in awaited:
                if seat is not None:
                    self._keyboard.pass_to(self._presenter.seat(awaited[0]).name)
                seat = awaited[0]
            assert seat is not None
            self._catch_up(seat)
            self._decide(seat)
        reader = self._seats[0] if len(self._seats) == 1 else seat
        self._catch_up(reader)
        print_prompt(self._presenter, scene_of(self._match, reader))

    def _awaited(self) -> list[str]:
        """The seats at this keyboard that are awaited, once the bots have answered."""
        self._sitting.let_bots_play()
        self._save()
        return [seat for seat in self._match.waiting_on() if seat in self._seats]

    def _decide(self, seat: str) -> None:
        def show_log() -> None:
            print_log(self._log(seat)[-LONG_LOG:])

        verbs = {offer.verb for offer in self._match.offers(seat)}
        manner = Dictation if Orders in verbs else Commanding if AddOrder in verbs else Decision
        ask_coach = partial(advice_for, self._sitting, seat, self._coach)
        action = manner(self._keyboard, self._match, seat, show_log, ask_coach).action()
        self._sitting.act(HOST if action.by_host else seat, action)
        self._save()
        # Only the list changed, and the prompt has it.
        if manner is Dictation and isinstance(action, Orders | AddOrder):
            self._position_shown = (seat, self._presenter.position(self._match.view(seat)))
        say()

    def _catch_up(self, reader: str | None) -> None:
        """The position if it has changed, then what has happened, so that it is near the prompt."""
        scene, log = scene_of(self._match, reader), self._sitting.log
        position = (reader, self._presenter.position(scene.view))
        if position != self._position_shown:
            print_position(self._presenter, scene)
            self._position_shown = position
        news = self._log(reader, self._entries_told[reader])
        print_log(self._recaps.pop(reader, []) + news)
        self._entries_told[reader] = len(log)

    def _log(self, reader: str | None, start: int = 0) -> list[Told]:
        presenter = self._presenter.read_by(self._match.view(reader))
        return log_lines(presenter, self._sitting.log[start:], reader)

    def _save(self) -> None:
        if len(self._sitting.log) != self._entries_saved:
            record = self._sitting.encode()
            files.replace(self._path, self._saved, record)
            self._saved, self._entries_saved = record, len(self._sitting.log)
