"""Whole Senates of random play, thick with interruptions. The table audits every position."""

from random import Random

import pytest

from rostra.engine.dice import KeyedDice
from rostra.engine.offers import listed
from rostra.games.republic import board, flow
from rostra.games.republic.actions import (
    Assassinate,
    CallOrder,
    Claim,
    OfferConsent,
    PlayLaw,
    Ransom,
    Resume,
    Veto,
)
from tests.republic.table import FACTIONS, Table

HAND = ("tribune", "tribune", "tribune", "assassin")
EXTRA = ("graft", "murder_of_a_tribune", "secret_bodyguard", "mob_incited", "vatinian", "graft")
INTERRUPTIONS = (Assassinate, Veto, Claim, Ransom, PlayLaw, CallOrder, OfferConsent, Resume)


def uproar(seed):
    rng = Random(seed)
    table = Table(
        FACTIONS | {"torch": ("junius", "cato_elder"), "star": ("acilius",)}, senate_limit=2
    )
    table.match.dice = table.dice = KeyedDice(table.match.terms.secret[::-1] + str(seed))
    table.rome.sets, table.rome.concessions = ["early", "middle"], ["mining"]
    table.add("aelius").add("tiberius_gracchus", "star").war("punic_1").war("gallic_1").reserve(
        9, 9
    )
    table.force("gallic_1", "aurelius", 3).province("sicilia").province("asia", "claudius")
    table.set("valerius", place="captive", captor="gallic_1", talents=12)
    for senator in table.rome.senators.values():
        senator.major, senator.popularity = rng.random() < 0.4, rng.randrange(-2, 9)
        senator.influence, senator.talents = (
            rng.choice((0, 3, 9, 22)),
            senator.talents + rng.randrange(6),
        )
    for faction, card in zip(table.rome.factions, rng.sample(EXTRA, 5), strict=True):
        table.deal(faction, *HAND, card)
    table.phases("senate")
    while table.asked:
        seat = rng.choice(board.playing(table.rome))
        sudden = [each for each in listed(table.match.offers(seat)) if each.verb in INTERRUPTIONS]
        if sudden and rng.random() < 0.3:
            table.act(seat, rng.choice(sudden).sample(rng))
        elif rng.random() < 0.1:
            table.deadline()
        else:
            decision = flow.decision_for(table.state, table.waiting[0])
            table.answer(rng.choice(list(listed(decision.offers()))).sample(rng))
    return table


@pytest.mark.rule("R6.20")
@pytest.mark.parametrize("seed", range(12))
def test_every_measure_is_closed_and_nothing_outlives_the_senate(seed):
    table = uproar(seed)
    assert len(table.seen("measure")) == len(table.seen("measure-ended"))
    assert table.rome.senate is None
    assert not any(each.ballots or each.interrupted for each in table.state.private.values())
