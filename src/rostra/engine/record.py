"""A record: a whole match as one JSON value, with no private messages."""

import codecs
from typing import Any, Final

import msgspec
from msgspec import Struct

from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.game import AnyGame
from rostra.engine.match import Match
from rostra.engine.offers import listed
from rostra.engine.options import resolve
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
        try:
            match = Match.resume(game or find_game(self.terms.game), self.terms, self.snapshot)
            self._inspect(match)
        except Unreadable:
            raise
        except BadInput as error:
            raise Unreadable(error.reason) from None
        except AssertionError as error:
            raise _damaged(str(error) or "the position is impossible") from None
        except Exception as error:
            # The rules trust their state, so a damaged one can fail in any way at all.
            raise _damaged(f"unexpected {type(error).__name__}: {error}") from None
        return match

    def _inspect(self, match: Match) -> None:
        """Do all that a reader of the match will do, so that damage shows now."""
        game, terms = match.game, self.terms
        if match.progress.position != len(self.log):
            raise _damaged("the log is incomplete")
        if resolve(game.options, terms.options) != terms.options:
            raise _damaged("the options are wrong")
        seats = game.seats_for(terms.options, len(terms.seats), terms.seats)
        if not (list(terms.seats) == seats and match.holders.keys() == set(seats)):
            raise _damaged("the seats are wrong")
        game.check(match.state)
        for point in self.snapshot.undo:
            game.check(game.read_state(point.state, self.snapshot.state_version))
        match.waiting_on()
        for reader in (None, *seats):
            match.view(reader)
            match.at(reader)
            for offer in listed(match.offers(reader)):
                offer.example()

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
