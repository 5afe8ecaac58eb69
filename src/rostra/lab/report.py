"""A study as one HTML file with charts. It has no script, and may load nothing."""

from base64 import b64encode
from gettext import NullTranslations
from importlib.resources import files
from io import BytesIO
from math import ceil, gcd
from typing import Final

import fontpkg
from jinja2 import PackageLoader
from markupsafe import Markup
from msgspec import Struct

from rostra import __version__
from rostra.engine.text import locale_of
from rostra.lab import findings as wording
from rostra.lab.findings import Findings, Section
from rostra.lab.study import Study
from rostra.render.templates import environment

MOST_BARS: Final = 20
MOST_LABELS: Final = 6
"""On a phone."""
_AXIS_ENDS: Final = (0.1, 0.2, 0.4, 0.6, 0.8, 1.0)
_FONTS: Final = (("Cinzel", 700), ("Alegreya Sans", 400), ("Alegreya Sans", 700))


class Bin(Struct):
    """A range of lengths, and how many matches of each set of options fell in it."""

    lengths: range
    counts: list[int]
    labelled: bool


def histogram(study: Study) -> list[Bin]:
    sets = [lengths.counts if (lengths := t.lengths()) else {} for t in study.tallies]
    seen = [length for counts in sets for length in counts]
    if not seen:
        return []
    least, most = min(seen), max(seen)
    step = gcd(*(length - least for length in seen)) or 1  # Some games end only in a winter.
    width = step * ceil(len(range(least, most + 1, step)) / (MOST_BARS // len(sets)))
    starts = range(least, most + 1, width)
    spans = [range(start, min(start + width, most + 1), step) for start in starts]
    every = ceil(len(spans) / MOST_LABELS)
    return [
        Bin(span, [sum(counts.get(n, 0) for n in span) for counts in sets], index % every == 0)
        for index, span in enumerate(spans)
    ]


def axis_end(section: Section) -> float:
    reach = max((share.high for row in section.rows for share in row.shares), default=0)
    return next(end for end in _AXIS_ENDS if reach <= end)


def html_report(study: Study, command: str, language: NullTranslations) -> str:
    template = environment(PackageLoader("rostra.lab"), {}, language).get_template("report.html")
    style = (files("rostra.lab") / "static" / "report.css").read_text("utf-8")
    values = {
        "study": study,
        "findings": Findings(study),
        "bins": histogram(study),
        "axis_end": axis_end,
        "words": wording,
        "command": command,
        "version": __version__,
        "language": locale_of(language).replace("_", "-"),
    }
    letters = template.render(values, style="")
    faces = "".join(_font_face(family, weight, letters) for family, weight in _FONTS)
    return template.render(values, style=Markup(faces + style))


def _font_face(family: str, weight: int, letters: str) -> str:
    """The font, cut down to the letters that the report uses."""
    from fontTools.subset import Options, Subsetter  # dear to import
    from fontTools.ttLib import TTFont

    path = fontpkg.path(family, weight)
    font, options, cut = TTFont(path, recalcTimestamp=False), Options(), BytesIO()
    options.layout_features = ["kern", "lnum", "tnum"]
    options.name_IDs = ["*"]  # They hold the licence.
    options.hinting = False
    cutter = Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(cut)
    source = f"url(data:font/woff;base64,{b64encode(cut.getvalue()).decode()})"
    return f'@font-face {{ font-family: "{family}"; font-weight: {weight}; src: {source}; }}\n'
