"""The first edition's verbs can be sent from the page."""

from rostra.games.republic.actions import AnswerTrade, OfferTrade, Persuade, TakeSpoils
from rostra.games.republic.first_edition.moves import Abandon, Assist, PledgeGift
from rostra.games.republic.page import controls
from rostra.render.forms import Section, Submit
from rostra.render.presenter import scene_of
from tests.republic.first_edition.positions import first
from tests.republic.stage import PRESENTER


def actions_in(parts):
    for part in parts:
        if isinstance(part, Section):
            yield from actions_in(part.parts)
        elif isinstance(part, Submit):
            yield part.action


def sendable(stage, seat, name="decision", answers=()):
    scene = scene_of(stage.match, seat)
    assert name == "decision" or name in [opener.form for opener in controls.openers(scene)]
    form = PRESENTER.form(name, scene, dict(answers))
    found = actions_in([*form.parts, *form.submits])
    return [action for action in found if not stage.refusal(seat, action)]


def test_the_price_of_grain_and_a_pledge():
    stage = first().set("fabius", concessions=["sicilian_grain"]).with_(events={"drought": 2})
    dear = TakeSpoils(multiples={"sicilian_grain": 2})
    assert dear in sendable(stage.phases("revenue"), "laurel", answers={"sicilian_grain": "2"})
    pledge = PledgeGift("fabius", 1, {"eagle": 3})
    assert pledge in sendable(stage.finish("contribute"), "laurel", answers={"needs-eagle": "3"})
    assert PledgeGift("fabius", 0) in sendable(stage.act("laurel", pledge), "laurel")


def test_help_with_a_persuasion():
    stage = first().add("junius").deal("anchor", talents=5).initiative()
    stage.answer(Persuade("cornelius", "junius"))
    assert sendable(stage, "anchor", answers={"aim": "help", "talents": "2"}) == [Assist(2)]


def test_abandoning_a_rival_and_trading_out_of_turn():
    stage = first().add("cato_elder", "eagle").add("flamininus", "eagle").deal("anchor", "tribune")
    assert sendable(stage.senate(), "eagle", "abandon") == [Abandon("flamininus")]
    offer = OfferTrade("anchor", (), ("tribune",))
    assert offer in sendable(stage, "eagle", "trade", {"to": "anchor", "ask-0": "tribune"})
    assert AnswerTrade("eagle", True) in sendable(stage.act("eagle", offer), "anchor", "trade")
