"""The page's fonts. Most readers need only their Latin part, which is a third of the size."""

from io import BytesIO
from pathlib import Path
from typing import Final

import fontpkg

LATIN_PART: Final = "-latin.ttf"
# As in tokens.css, which has a browser fetch the whole font only for these.
_OTHER_LETTERS: Final = range(0x0260, 0x2000)


def font_files() -> dict[str, Path]:
    """A Latin part is listed with the file that it is cut from."""
    text = {
        "fonts/text": fontpkg.path("Alegreya Sans", 400),
        "fonts/text-bold": fontpkg.path("Alegreya Sans", 700),
        "fonts/text-italic": fontpkg.path("Alegreya Sans", 500, "italic"),
    }
    found = {name + end: file for name, file in text.items() for end in (".ttf", LATIN_PART)}
    return {"fonts/display.ttf": fontpkg.path("Cinzel"), **found}


def latin_part(whole: bytes) -> bytes:
    from fontTools.subset import Options, Subsetter  # dear to import
    from fontTools.ttLib import TTFont

    font, options, cut = TTFont(BytesIO(whole), recalcTimestamp=False), Options(), BytesIO()
    options.layout_features += ["lnum", "tnum"]
    options.name_IDs = ["*"]  # They hold the licence.
    cutter = Subsetter(options)
    cutter.populate(unicodes=[code for code in font.getBestCmap() if code not in _OTHER_LETTERS])
    cutter.subset(font)
    font.save(cut)
    return cut.getvalue()
