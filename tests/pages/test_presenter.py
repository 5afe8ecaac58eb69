"""What holds of the page's material in every position of whole matches."""

from random import Random

import pytest

from rostra.bots.bot import bot_move
from rostra.engine.events import visible
from rostra.engine.match import Match, new_terms
from rostra.engine.offers import allows
from rostra.games.caesar import GAME
from rostra.games.caesar.page.board import the_map
from rostra.games.caesar.tables import BLOCKS, CARDS, PLACES, SIDES
from rostra.render.log import log_line
from rostra.render.presenter import presenter_of, scene_of
from tests.caesar.table import moving

PRESENTER = presenter_of(GAME)
THINGS = [
    f"{kind}:{id}"
    for kind, table in (("block", BLOCKS), ("place", PLACES), ("card", CARDS))
    for id in table
]


def positions(bots, seed):
    terms = new_terms(GAME, {"deployment": "free"}, SIDES, seed)
    holders = {side: f"bot:{bot}" for side, bot in zip(SIDES, bots, strict=True)}
    match, entry = Match.set_up(GAME, terms, holders)
    yield match, entry
    while not match.outcome():
        seat = match.waiting_on()[0]
        yield match, match.act(seat, bot_move(match, seat))


MATCHES = pytest.mark.parametrize(
    ("bots", "seed"),
    [(("random", "random"), "1"), (("scripted", "random"), "2"), (("scripted", "scripted"), "3")],
)


def action_of(pick):
    chosen = [thing.partition(":")[2] for thing in pick.among[: pick.most or 1]]
    filled = {pick.field: chosen if pick.most else chosen[0]} if pick.field else {}
    return GAME.read_action({**pick.action, **filled})


@MATCHES
def test_every_pick_is_legal_and_every_offered_verb_has_a_control(bots, seed):
    for match, _entry in positions(bots, seed):
        for seat in match.waiting_on():
            scene, offers = scene_of(match, seat), match.offers(seat)
            actions = [*map(action_of, PRESENTER.picks(scene))]
            actions += [button.action for button in PRESENTER.buttons(scene)]
            if fight := PRESENTER.context(scene)["fight"]:
                fighters = [f for rank in fight.ranks for slot in rank.slots.values() for f in slot]
                actions += [order for fighter in fighters for order in fighter.orders.values()]
            assert [action for action in actions if not allows(offers, action)] == []
            for pick in PRESENTER.picks(scene):
                assert not pick.route or len(the_map().route(*pick.route)) > 1
            wanted = {offer.verb for offer in scene.offers if not offer.verb.aside}
            assert wanted <= {type(action) for action in actions}


@MATCHES
def test_every_reader_gets_a_prompt_and_every_event_is_worded(bots, seed):
    for match, entry in positions(bots, seed):
        for reader in (*SIDES, None):
            headline = str(PRESENTER.prompt(scene_of(match, reader)).headline)
            waits = reader not in match.waiting_on() and not match.outcome()
            assert headline.startswith("Waiting for") == waits
            lines = [log_line(PRESENTER, event) for event in visible(entry.events, reader)]
            for line in filter(None, lines):
                words = [str(line.text), *(f"{why.cause} {why.value}" for why in line.why)]
                assert [text for text in words if "None" in text or "%(" in text] == []


@MATCHES
def test_a_click_on_something_unlit_is_explained_by_a_rule(bots, seed):
    rng, explained = Random(seed), 0
    for match, _entry in positions(bots, seed):
        for seat in match.waiting_on():
            scene = scene_of(match, seat)
            picks = PRESENTER.picks(scene)
            selected = list(rng.choice(picks).among[:2]) if picks else []
            for clicked in rng.sample(THINGS, 5):
                action = PRESENTER.attempt(scene, selected, clicked)
                if refusal := action and match.refusal(seat, action):
                    explained += 1
                    assert refusal.rule and str(refusal.reason).endswith(".")
    assert explained > 50


@pytest.mark.parametrize(("last_city", "warned"), [("utica", True), ("tingis", False)])
def test_a_side_is_warned_when_the_enemy_would_win_this_winter(last_city, warned):
    cities = ["roma", "athenae", "ephesus", "byzantium", "antiochia", "syracusae", last_city]
    legions = sorted(block for block in BLOCKS if block.startswith("p-leg"))
    pompey = [f"{city} {block}" for city, block in zip(cities, legions, strict=False)]
    table = moving(["genua c-leg8"], pompey)  # with Alexandria, 10 points or 9
    detail = PRESENTER.prompt(scene_of(table.match, "caesar")).detail
    assert ("Pompey has 10 points" in str(detail)) == warned
