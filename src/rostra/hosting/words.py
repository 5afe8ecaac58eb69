"""Checks on what people type."""

import unicodedata
from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _
from rostra.hosting.clients import most

# These turn the text after them around, which would garble the rest of a line.
_OVERRIDES: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _one_line(typed: str, what: Text, longest: int) -> str:
    text = " ".join(typed.split())
    if len(text) > longest:
        reason = _("%(what)s can have at most %(most)d characters.", what=what, most=longest)
        raise BadInput(reason)
    if any(unicodedata.category(char) in ("Cc", "Cs") or char in _OVERRIDES for char in text):
        raise BadInput(_("%(what)s cannot hold control characters.", what=what))
    return text


def checked_name(typed: str) -> str:
    return _one_line(typed, _("A name"), most("name-length"))


def checked_message(typed: str) -> str:
    if not typed.strip():
        raise BadInput(_("The message is empty."))
    return _one_line(typed, _("A message"), most("message-length"))
