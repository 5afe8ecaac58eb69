"""A record: a whole match as one JSON value, with no private messages."""

import codecs
from typing import Any, Final

import msgspec
from msgspec import Struct

from rostra.engine.catalogue import find_game
from rostra.engine.errors import Unreadable
from rostra.engine.game import AnyGame
from rostra.engine.match import Match
from rostra.engine.stored import Entry, Snapshot, Terms
from rostra.engine.text import _

FORMAT: Final = "rostra-record"
FORMAT_VERSION: Final = 1


class Record(Struct, kw_only=True):
    format: str = FORMAT
    version: int = FORMAT_VERSION
    terms: Terms
    names: dict[str, str] = {}
    """The people in the seats, where they are known."""
    exported_running: bool = False
    snapshot: Snapshot
    log: list[Entry]

    def resume(self, game: AnyGame | None = None) -> Match:
        """The match as it stands. It comes from the snapshot, never from a replay."""
        game = game or find_game(self.terms.game)
        match = Match.resume(game, self.terms, self.snapshot)
        try:
            assert self.snapshot.progress.position == len(self.log), "the log is incomplete"
            seats = game.seats(self.terms.options, len(self.terms.seats))
            assert list(match.holders) == list(self.terms.seats) == seats, "the seats are wrong"
            game.check(match.state)
            for point in self.snapshot.undo:
                game.check(game.read_state(point.state, self.snapshot.state_version))
            for seat in seats:
                match.view(seat)
                match.offers(seat)
        except (AssertionError, LookupError, ValueError) as error:
            cause = str(error) if isinstance(error, AssertionError) else f"unexpected {error}"
            raise _damaged(cause) from None
        return match

    def encode(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class _Heading(Struct):
    format: Any = None
    version: Any = None


def read_record(data: bytes) -> Record:
    if not data.strip():
        raise Unreadable(_("The record is empty."))
    try:
        # Editors on Windows add a byte order mark, and PowerShell's `>` writes UTF-16.
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise Unreadable(_("This is not a Rostra record."))
        if isinstance(heading.version, int) and heading.version > FORMAT_VERSION:
            raise Unreadable(
                _(
                    "The record is from a newer version of Rostra: its format is %(found)d, "
                    "and this version reads up to %(known)d.",
                    found=heading.version,
                    known=FORMAT_VERSION,
                )
            )
        if heading.version != FORMAT_VERSION:
            raise _damaged("it has no valid format version")
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _damaged(str(error)) from None


def _damaged(cause: str) -> Unreadable:
    return Unreadable(_("The record is damaged: %(cause)s.", cause=" ".join(cause.split())[:200]))
