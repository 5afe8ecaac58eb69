"""A picture as a PNG that a forum accepts. This takes a second or two, and holds the GIL."""

from io import BytesIO
from itertools import count
from typing import Final

import resvg_py
from PIL import Image, ImageColor

from rostra.render.picture.frame import Picture
from rostra.render.picture.marks import font_files

MOST_BYTES: Final = 256 * 1024 - 1024
"""Just under phpBB's limit for an attachment."""
_FLAT_SHARE: Final = 0.0003
_MOST_FLAT: Final = 64
_INK_SHADES: Final = ("#5e5448", "#918778", "#c4bba8")
_SHRINKING: Final = 0.92


def rasterised(picture: Picture) -> bytes:
    """As large as fits."""
    for attempt in count():
        data = _at_width(picture, round(picture.width * _SHRINKING**attempt))
        if len(data) <= MOST_BYTES:
            break
    return data


def _at_width(picture: Picture, width: int) -> bytes:
    drawn = resvg_py.svg_to_bytes(
        picture.svg, width=width, font_files=font_files(), skip_system_fonts=True
    )
    image = Image.open(BytesIO(drawn)).convert("RGB")
    reduced = image.quantize(palette=_palette(image, picture), dither=Image.Dither.NONE)
    file = BytesIO()
    reduced.save(file, "PNG", optimize=True)
    return file.getvalue()


def _palette(image: Image.Image, picture: Picture) -> Image.Image:
    """The colours that mean something, those of wide areas, and a few for the edges of letters."""
    sample = image.resize((image.width // 3, image.height // 3), Image.Resampling.NEAREST)
    pixels = sample.width * sample.height
    common = sorted(sample.getcolors(pixels) or (), reverse=True)[:_MOST_FLAT]
    flat = [colour for number, colour in common if number > _FLAT_SHARE * pixels]
    named = [ImageColor.getrgb(colour) for colour in (*picture.colours, *_INK_SHADES)]
    colours = list(dict.fromkeys([*named, *flat]))[:256]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in colours if isinstance(colour, tuple) for part in colour])
    return palette
