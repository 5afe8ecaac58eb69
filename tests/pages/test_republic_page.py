"""Whole matches of the Republic in which one faction has nothing but the page's controls."""

from gettext import NullTranslations
from random import Random

import pytest

from rostra.bots.bot import bot_move
from rostra.engine.events import visible
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME
from rostra.games.republic.page.forms import FORMS
from rostra.render.forms import Question, Section, Shortcut, Submit
from rostra.render.log import log_line
from rostra.render.presenter import presenter_of, scene_of
from rostra.web.forms import form_html
from rostra.web.pages import Pages

PRESENTER = presenter_of(GAME)
PAGES = Pages("en", NullTranslations())
TRIES = 12


def flat(parts):
    for part in parts:
        yield from flat(part.parts) if isinstance(part, Section) else (part,)


def changed(form, rng):
    """The answers that one click on the form might give."""
    part = rng.choice([p for p in flat(form.parts) if isinstance(p, Question | Shortcut)] or [None])
    if not isinstance(part, Question):
        return dict(part.answers) if part else {}
    if part.choices:
        return {part.name: rng.choice(part.choices).value}
    typed = {
        "text": "<marquee>100% sure",
        "tick": str(1 - int(part.kind == "tick" and part.answer)),
    }
    return {part.name: typed.get(part.kind) or str(rng.randint(part.least, part.most))}


def fiddle(match, scene, name, rng):
    """The legal actions that turn up while clicking about in a form."""
    answers, found = {}, []
    for _click in range(TRIES):
        if (form := PRESENTER.form(name, scene, answers)) is None:
            break
        found += [p.action for p in flat([*form.parts, *form.submits]) if isinstance(p, Submit)]
        answers |= changed(form, rng)
    assert "<marquee>" not in form_html(PAGES, PRESENTER, match, scene, name, answers)
    return [action for action in found if not match.refusal(scene.seat, action, scene.offers)]


def click(match, seat, rng):
    scene = scene_of(match, seat)
    PRESENTER.context(scene)
    assert all(map(str, (PRESENTER.prompt(scene).headline, *PRESENTER.position(scene.view))))
    buttons = [button.action for button in PRESENTER.buttons(scene)]
    buttons += [GAME.read_action(pick.action) for pick in PRESENTER.picks(scene)]
    assert [action for action in buttons if match.refusal(seat, action)] == []
    answers = buttons + fiddle(match, scene, "decision", rng)
    assert answers, f"nothing on the page answers {scene.view.question}"
    aside = fiddle(match, scene, rng.choice(list(FORMS)), rng)
    return rng.choice(aside if aside and rng.random() < 0.1 else answers)


def play(options, seats, seed, turns, clickers=1):
    """Returns the verbs that were clicked."""
    rng, names = Random(seed), GAME.seats_for({}, seats)
    holders = dict.fromkeys(names, "bot:scripted") | dict.fromkeys(names[:clickers], "person")
    terms = new_terms(GAME, resolve(GAME.options, options), names, seed)
    match, entry = Match.set_up(GAME, terms, holders)
    clicked = set()
    while True:
        for event in visible(entry.events, names[0]):
            line = log_line(PRESENTER, event)
            for words in map(str, [line.text, *(row.cause for row in line.why)] if line else ()):
                assert "%(" not in words and not words[0].islower(), words  # an id is lower case
        if match.outcome() or match.state.rome.turn > turns:
            return clicked
        seat = match.waiting_on()[0]
        action = click(match, seat, rng) if holders[seat] == "person" else bot_move(match, seat)
        clicked |= {action.verb()} if holders[seat] == "person" else set()
        entry = match.act(seat, action)


@pytest.mark.parametrize(("scenario", "seats"), [("early", 3), ("middle", 4), ("late", 3)])
def test_every_decision_can_be_made_on_the_page(scenario, seats):
    clicked = play({"scenario": scenario}, seats, scenario, turns=4, clickers=2)
    assert {"vote", "name-leader", "redistribute", "pass"} <= clicked
