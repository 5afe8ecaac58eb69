"""The map as a PNG: it fits a forum, shows the position, and keeps a seat's secrets."""

import re
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageColor

from rostra.games.imperium.page.board import the_map
from rostra.render.languages import ENGLISH
from rostra.render.picture import picture_of, png
from rostra.render.picture.canvas import Easel
from rostra.render.picture.frame import BAR_HEIGHT, Picture
from rostra.render.presenter import presenter_of
from tests.forum.reports.played import SET_UPS, record, sitting_of

each_game = pytest.mark.parametrize("game", SET_UPS)


def drawn(match, seat=None, names=None):
    presenter = presenter_of(match.game).among(names or {})
    return picture_of(presenter, match.game.title, match.view(seat), seat, ENGLISH)


def texts(picture):
    return re.findall(r">([^<>]+)</text>", picture.svg)


@each_game
def test_show_writes_a_png_that_phpbb_accepts_at_about_its_full_size(rostra, game):
    Path("m.json").write_bytes(record(game))
    assert rostra("show m.json --map m.png").status == 0
    data, match = Path("m.png").read_bytes(), sitting_of(game).match
    image = Image.open(BytesIO(data))
    assert (image.format, len(data) < 256 * 1024) == ("PNG", True)
    assert image.width >= 0.9 * drawn(match).width
    title = image.convert("L").crop((0, 0, 400, BAR_HEIGHT // 2 + 10))
    assert title.getextrema()[1] > 200, "the fonts were not found"
    if game == "imperium":
        check_owners(image.convert("RGB"), match)


def check_owners(image, match):
    """The usual colour round each roomy region's name is nearest to its owner's wash."""
    easel, sheet = Easel(presenter_of(match.game), ENGLISH), the_map()
    regions, scale = match.view(None).position.regions, image.width / sheet.focus[2]
    land = ImageColor.getrgb("#fbf6e7")
    washes = {None: land}
    for owner in {region.owner for region in regions.values()} - {None}:
        own = ImageColor.getrgb(easel.colours(owner).fill)
        washes[owner] = [0.45 * a + 0.55 * b for a, b in zip(own, land, strict=True)]
    roomy = [name for name in regions if sheet.areas[name].room > 110]
    assert len({regions[name].owner for name in roomy}) > 10
    for name in roomy:
        x, y = (
            (at - edge) * scale
            for at, edge in zip(sheet.areas[name].at, sheet.focus[:2], strict=True)
        )
        _count, colour = max(image.crop((x - 30, y + 30, x + 30, y + 90)).getcolors())
        nearest = min(
            washes, key=lambda o: sum(abs(a - b) for a, b in zip(washes[o], colour, strict=True))
        )
        assert nearest == regions[name].owner, name


@each_game
def test_a_picture_has_its_title_and_does_not_change_with_what_its_reader_may_not_know(game):
    match = sitting_of(game).match
    for seat in (None, match.terms.seats[0]):
        before = drawn(match, seat)
        assert str(match.game.title) in texts(before)
        match.game.scramble(match.state, seat, Random(1))
        assert drawn(match, seat) == before


def test_only_a_seat_sees_the_faces_of_its_blocks():
    match = sitting_of("caesar").match
    own = [p for pieces in match.view("caesar").places.values() for p in pieces if p.strength]
    faces = [
        sum(bool(re.fullmatch(r"[A-D]\d·\d", text)) for text in texts(drawn(match, seat)))
        for seat in (None, "caesar")
    ]
    assert faces == [1, 1 + len(own)]  # One is in the legend.


def test_every_territory_has_its_number_and_a_players_name_stays_text():
    match = sitting_of("emperor").match
    picture = drawn(match, names={"1": '<image href="x"/>\x00'})
    assert {str(number) for number in match.view(None).position.board} <= set(texts(picture))
    assert "<image" not in picture.svg
    assert "&lt;image href" in picture.svg


def test_a_picture_that_is_too_heavy_is_made_smaller(monkeypatch):
    rng = Random(3)
    dots = (f'<circle cx="{rng.random():%}" cy="{rng.random():%}" r="5"/>' for _ in range(400))
    sheet = 'xmlns="http://www.w3.org/2000/svg" width="300" height="300"'
    svg = f'<svg {sheet}><rect width="300" height="300" fill="#fff"/>{"".join(dots)}</svg>'
    picture = Picture(svg, 300, 300, ("#000", "#fff"))
    monkeypatch.setattr(png, "MOST_BYTES", len(png.rasterised(picture)) * 3 // 4)
    data = png.rasterised(picture)
    assert len(data) <= png.MOST_BYTES
    assert 200 < Image.open(BytesIO(data)).width < 300
