"""The map as a picture, for forums and link previews.

A game's painter is a function of an `Easel` and a view, and returns a `Canvas`. `picture_of` frames
it with a title and a legend, and `png.rasterised` makes a file of it.
"""

from gettext import NullTranslations
from pkgutil import resolve_name
from typing import Any

from rostra.engine.errors import BadInput
from rostra.engine.text import Text, _
from rostra.render.picture.canvas import Canvas, Easel
from rostra.render.picture.frame import Picture, framed
from rostra.render.presenter import AnyPresenter


def picture_of(
    presenter: AnyPresenter, title: Text, view: Any, seat: str | None, language: NullTranslations
) -> Picture:
    """`view` is the seat's, or else a spectator's."""
    if presenter.painter is None:
        raise BadInput(_("%(game)s has no map to draw.", game=title))
    easel = Easel(presenter, language)
    canvas: Canvas = resolve_name(presenter.painter)(easel, view)
    progress = presenter.progress(view)
    if seat:
        reader = presenter.seat(seat).name
        progress = _("%(progress)s, as %(reader)s sees it", progress=progress, reader=reader)
    return framed(canvas, easel, title, progress)
