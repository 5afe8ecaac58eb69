"""Abandoning a rival, and trading at any time."""

import pytest

from rostra.games.republic.actions import (
    AnswerTrade,
    Claim,
    Discard,
    OfferTrade,
    Persuade,
    PlayCard,
)
from rostra.games.republic.first_edition.moves import Abandon
from rostra.games.republic.proposals import RaiseForces
from tests.republic.first_edition.positions import first
from tests.republic.senate.sitting import put
from tests.republic.stage import Stage
from tests.republic.table import Table


def feud(stage):
    """Cato resents Flamininus."""
    return (
        stage.add("cato_elder", "eagle").add("flamininus", "eagle").add("aemilius_paullus", "eagle")
    )


@pytest.mark.rule("R12.19")
@pytest.mark.parametrize("name", ["cato_elder", "flamininus"])
def test_either_rival_may_be_abandoned_with_all_that_he_has(name):
    stage = feud(first()).set(name, on_family=True, talents=6, concessions=["mining"]).senate()
    stage.act("eagle", Abandon(name))
    facts = stage.of(name, "faction", "on_family", "talents", "concessions")
    assert (facts, stage.asked) == ((None, True, 6, ["mining"]), "business")
    assert stage.refusal("eagle", Abandon("cato_elder")) == "R12.19"


@pytest.mark.rule("R12.19")
def test_who_cannot_be_abandoned_and_when():
    cato = Abandon("cato_elder")
    assert feud(first()).senate().refusal("eagle", Abandon("aemilius_paullus"))
    assert feud(Stage()).senate().refusal("eagle", cato)
    assert feud(first()).set("cato_elder", office="censor").senate().refusal("eagle", cato)
    assert feud(first()).province("sicilia", "cato_elder").senate().refusal("eagle", cato)
    assert put(feud(first()).senate(), RaiseForces(1)).refusal("eagle", cato)
    stage = feud(first()).initiative()
    assert not stage.refusal("eagle", cato)
    assert stage.answer(Persuade("cornelius", "cato_elder")).refusal("eagle", cato)
    stage = feud(first())
    stage.rome.factions["eagle"].leader = "cato_elder"
    assert stage.senate().refusal("eagle", cato)


def trade(stage, give, ask=()):
    return stage.act("eagle", OfferTrade("anchor", give, ask)).act(
        "anchor", AnswerTrade("eagle", True)
    )


@pytest.mark.rule("R12.20")
def test_a_card_traded_in_the_senate_waits_for_the_next_trading_step():
    stage = first().deal("eagle", "tribune", "mining").deal("anchor", "assassin").senate()
    trade(stage, ("mining", "tribune"), ("assassin",))
    assert (stage.hand("anchor"), stage.hand("eagle")) == (["mining", "tribune"], ["assassin"])
    assert stage.refusal("anchor", Claim())
    stage.finish().phases("revolution").finish("play_cards")
    assert not stage.refusal("anchor", PlayCard("mining", "julius"))
    assert not stage.finish().senate().refusal("anchor", Claim())


@pytest.mark.rule("R12.20")
def test_a_copy_that_was_already_held_stays_playable():
    stage = trade(first().deal("eagle", "tribune").deal("anchor", "tribune").senate(), ("tribune",))
    stage.act("anchor", Claim())
    assert stage.match.view("anchor").me.playable == []
    assert stage.hand("anchor") == ["tribune"]


@pytest.mark.rule("R12.20")
def test_a_trade_that_cannot_be_honoured_moves_nothing_and_the_second_edition_has_none():
    stage = trade(first().deal("eagle", "tribune").senate(), ("tribune",), ())
    assert trade(stage, (), ("tribune",)).hand("eagle") == ["tribune"]
    stage = first().deal("eagle", "tribune").deal("anchor", "mining").senate()
    assert trade(stage, ("tribune",), ("assassin",)).hand("eagle") == ["tribune"]
    assert (
        Stage()
        .deal("eagle", "tribune")
        .senate()
        .refusal("eagle", OfferTrade("anchor", ("tribune",)))
    )


@pytest.mark.rule("R12.20")
def test_a_trade_during_the_discards_has_them_asked_afresh():
    stage = Table(first_edition=True).deal("eagle", *["tribune"] * 5, "mining")
    stage.deal("laurel", *(f"tax_farmer_{n}" for n in range(1, 7))).deal(
        "anchor", *["tribune"] * 4, "assassin"
    )
    stage.phases("revolution").finish("discard").act("eagle", Discard(("mining",)))
    assert trade(stage, ("mining",)).waiting == ["laurel", "anchor"]
