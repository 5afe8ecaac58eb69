"""People and bots can use all that the advanced rules add."""

from random import Random

import pytest

from rostra.games.republic.bot.scripted import Scripted
from rostra.games.republic.options import ADVANCED
from rostra.games.republic.proposals import Deploy
from rostra.render.presenter import scene_of
from tests.pages.test_republic_page import PRESENTER, fiddle, play
from tests.republic.advanced.positions import POSITIONS
from tests.republic.advanced.test_rebel_provinces import marching


def clickable(table, seat):
    """The actions that turn up in the decision's form, and in those whose buttons are shown."""
    scene = scene_of(table.match, seat)
    forms = ["decision", *(opener.form for opener in PRESENTER.context(scene)["openers"])]
    for seed in range(60):
        for form in forms[:1] if seed else forms:
            yield from fiddle(table.match, scene, form, Random(seed))


@pytest.mark.parametrize("verb", POSITIONS)
def test_every_verb_can_be_sent_from_the_page(verb):
    table = POSITIONS[verb]()
    assert any(action.verb() == verb for action in clickable(table, table.waiting[0]))


def test_a_secondary_rebels_province_can_be_attacked_from_the_page():
    table = marching("illyricum").reserve(9).senate()
    sendings = (action for action in clickable(table, "laurel") if isinstance(action, Deploy))
    assert any(action.province == "illyricum" for action in sendings)


def test_a_match_with_all_six_can_be_played_on_the_page():
    options = {"scenario": "middle"} | {option.name: True for option in ADVANCED}
    assert {"buy-troops", "vote"} <= play(options, 3, "a", turns=2, clickers=2)


@pytest.mark.parametrize(
    "verb", sorted(POSITIONS.keys() - {"recall-pontifex", "reenlist", "sound-fleets"})
)
def test_the_bot_uses_the_verb(verb):
    table = POSITIONS[verb]()
    seat = table.waiting[0]
    chosen = Scripted().choose(table.match.view(seat), table.match.offers(seat), Random(0))
    assert chosen.verb() == verb
