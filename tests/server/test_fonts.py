"""The fonts that a page downloads."""

from io import BytesIO

from fontTools.ttLib import TTFont

from tests.server.clients import ok
from tests.server.members.clients import on_sqlite


@on_sqlite
def test_the_latin_part_of_a_font_is_small_and_spells_portuguese(api):
    part = ok(api.get("/static/0/fonts/text-latin.ttf"))
    letters = TTFont(BytesIO(part.content)).getBestCmap()
    assert all(ord(letter) in letters for letter in "Aãçõéș“−·")
    assert ord("Ж") not in letters
    assert len(part.content) < len(ok(api.get("/static/0/fonts/text.ttf")).content) / 2
