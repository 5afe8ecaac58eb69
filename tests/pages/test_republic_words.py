"""The Republic in Portuguese: its names, and whatever its presenter and its coach say."""

from random import Random

import pytest
from markupsafe import escape
from msgspec import Struct, structs

from rostra.bots.bot import bot_move, turn_of
from rostra.bots.coach import coach_of
from rostra.bots.lookahead import Choice
from rostra.bots.search import Verdict
from rostra.engine.match import Match, new_terms
from rostra.engine.names import names_of
from rostra.engine.options import resolve
from rostra.engine.text import Text
from rostra.games.republic import GAME
from rostra.games.republic.page import card_texts, wording
from rostra.games.republic.page.forms import FORMS
from rostra.games.republic.tables import CARDS, EVENTS, GAMES, OFFICES, PROVINCES, WARS
from rostra.render.languages import translations
from rostra.render.log import log_line
from rostra.render.presenter import presenter_of, scene_of
from rostra.web.forms import form_html
from rostra.web.pages import Pages
from tests.pages.blotting import Blotted, extractable, portuguese_names, readable

PRESENTER = presenter_of(GAME)
PORTUGUESE = translations("pt-BR", GAME)
THINGS = {**OFFICES, **GAMES, **EVENTS, **PROVINCES, **CARDS}


def texts(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Struct | list | tuple):
        for each in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from texts(each)


def shown(pages, options, seats, seed, turns):
    """Every log line of a match of bots, and the page's words at each new kind of decision."""
    factions, rng, asked = GAME.seats_for({}, seats), Random(seed), set()
    terms = new_terms(GAME, resolve(GAME.options, options), factions, seed)
    match, entry = Match.set_up(GAME, terms, dict.fromkeys(factions, "bot:scripted"))
    while True:
        for line in filter(None, (log_line(PRESENTER, event) for event in entry.events)):
            yield from (line.text, *(row.cause for row in line.why))
        if match.outcome() or match.state.rome.turn > turns:
            return
        seat = match.waiting_on()[0]
        action = bot_move(match, seat)
        if (kind := (match.state.rome.phase, action.verb())) not in asked:
            asked.add(kind)
            scene = scene_of(match, seat)
            tips = coach_of(GAME).tips(turn_of(match, seat), Verdict(Choice(action)))
            yield from texts([tips, PRESENTER.prompt(scene), PRESENTER.buttons(scene)])
            yield from PRESENTER.position(scene.view)
            for name in ("decision", rng.choice(list(FORMS))):
                yield form_html(pages, PRESENTER, match, scene, name, {})
        entry = match.act(seat, action)


def test_every_name_in_the_tables_has_its_portuguese():
    english = {thing.name for thing in THINGS.values()} | {e.second_name for e in EVENTS.values()}
    english |= {str(wording.name(thing)) for thing in THINGS}
    rows = names_of(PRESENTER.package)
    assert set(rows) == english
    assert all(row["pt_BR"] for row in rows.values())


def test_every_war_is_feminine_and_singular_as_the_sentences_round_it_assume():
    said = [wording.war(war).translated(PORTUGUESE).lstrip("1234ª ") for war in (*WARS, *PROVINCES)]
    assert {each.split()[0] for each in said} == {"Guerra", "Revolta", "Invasão", "Migração"}


def test_a_card_is_described_with_portuguese_names():
    said = card_texts.text_of("hannibal").translated(PORTUGUESE)
    assert said == "Soma 7 a: 1ª Guerra Púnica, 2ª Guerra Púnica e 3ª Guerra Púnica."


@pytest.mark.parametrize(
    ("options", "seats"), [({"scenario": "late", "preset": "first"}, 3), ({"scenario": "early"}, 1)]
)
def test_every_word_of_the_log_the_forms_and_the_coach_can_be_translated(options, seats):
    language = Blotted()
    pages = Pages("pt-BR", language)
    said = [
        escape(each.translated(language)) if isinstance(each, Text) else each
        for each in shown(pages, options, seats, "words", turns=3)
    ]
    assert readable(" ".join(said)) - portuguese_names(GAME) - {"III"} == set()
    assert len(language.asked) > 200
    assert language.asked - extractable() == set()
