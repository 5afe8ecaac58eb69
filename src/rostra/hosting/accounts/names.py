"""Accounts' names. No two may look alike, so that nobody can pass for somebody else."""

import re
import unicodedata
from typing import Final

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted

SHORTEST: Final = 2
LONGEST: Final = 24
_PUNCTUATION: Final = " -_.'"
_ALPHABETS: Final = frozenset({"LATIN", "GREEK", "CYRILLIC", "ARMENIAN", "CHEROKEE", "COPTIC"})
# Each Latin letter, and the Greek and Cyrillic letters and the digits that pass for it.
_TWINS: Final = {
    "a": "\u03b1\u0430",
    "b": "\u03b2\u0432\u044c",
    "c": "\u0441\u03f2",
    "d": "\u0501",
    "e": "\u03b5\u0435",
    "h": "\u03b7\u043d\u04bb",
    "j": "\u0458\u03f3",
    "k": "\u03ba\u043a",
    "l": "1i\u03b9\u0456\u04cf",
    "m": "\u03bc\u043c",
    "n": "\u03bd",
    "o": "0\u03bf\u043e",
    "p": "\u03c1\u0440",
    "q": "\u051b",
    "s": "\u0455",
    "t": "\u03c4\u0442",
    "v": "\u0475",
    "w": "\u051d",
    "x": "\u03c7\u0445",
    "y": "\u03c5\u0443\u04af",
    "z": "\u03b6",
}
_TO_LATIN: Final = {ord(twin): latin for latin, twins in _TWINS.items() for twin in twins}
# Such as LATIN SMALL LETTER O WITH STROKE, which Unicode does not take apart.
_VARIANT: Final = re.compile(r"LATIN .*?\b(?:(A)LPHA|([A-Z]))\b(?: WITH .*)?")


def _plain(char: str) -> str:
    found = _VARIANT.fullmatch(unicodedata.name(char, ""))
    return (found[1] or found[2]).lower() if found else char


def likeness(name: str) -> str:
    """A name without its case, accents and punctuation, and with look-alike letters made one."""
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name[:200]).casefold())
    letters = "".join(_plain(char) for char in parts if char.isalnum() or _is_vowel_sign(char))
    return letters.translate(_TO_LATIN).replace("rn", "m").replace("vv", "w")


def _is_vowel_sign(char: str) -> bool:
    return unicodedata.category(char)[0] == "M" and "VOWEL SIGN" in unicodedata.name(char, "")


def _is_allowed(char: str) -> bool:
    called, kind = unicodedata.name(char, ""), unicodedata.category(char)
    if "FILLER" in called or "SELECTOR" in called or called.startswith(("COMBINING", "MODIFIER")):
        return False
    return kind[0] == "L" or kind in ("Nd", "Mn", "Mc") or char in _PUNCTUATION


def checked_account_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", typed).replace("’", "'").split())
    if len(name) > LONGEST or len(likeness(name)) < SHORTEST:
        raise BadInput(
            _(
                "A name has at least %(least)d letters or digits, and at most %(most)d characters.",
                least=SHORTEST,
                most=LONGEST,
            )
        )
    if stray := next((char for char in name if not _is_allowed(char)), None):
        raise BadInput(
            _(
                "A name cannot hold %(sign)s. Use letters, digits, spaces and - _ . '",
                sign=quoted(stray),
            )
        )
    if len({unicodedata.name(char, "?").split()[0] for char in name} & _ALPHABETS) > 1:
        raise BadInput(_("A name cannot mix alphabets, such as Latin and Cyrillic."))
    return name
