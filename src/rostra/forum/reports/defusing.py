"""Makes any text inert, wherever it is pasted: no tag, mention, link or smiley survives."""

import re
import unicodedata
from typing import Final

_SWAPS: Final = str.maketrans({"@": "(at)", "[": "(", "]": ")", "`": "'"})
_JOINERS: Final = "\u200c\u200d"  # Emoji and some scripts need these two.
_DOMAIN_DOT: Final = re.compile(
    r"(?<=[\w-])[.\u3002\uff0e](?=[^\W\d_]{2})|(?<=www)\.", re.IGNORECASE
)
_SMILEY: Final = re.compile(r"(?<!\w)[:;](?=\S)|(?<!\S)8(?=-?\))|:(?=//|\w+:(?!\d))")


def defused(text: str) -> str:
    """Replaces rather than escapes, since no forum has an escape that a player cannot undo."""
    spaced = " ".join(text.split())
    shown = "".join(c for c in spaced if unicodedata.category(c)[0] != "C" or c in _JOINERS)
    return _SMILEY.sub(r"\g<0> ", _DOMAIN_DOT.sub("(dot)", shown.translate(_SWAPS))).strip()
