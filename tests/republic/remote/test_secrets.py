"""R0.17, R6.21: two matches that differ in a secret look the same to everybody else."""

import pytest

from rostra.engine.offers import listed
from rostra.games.republic.actions import (
    Assassinate,
    Claim,
    Show,
    TakeDefault,
    Veto,
    Vote,
)
from rostra.games.republic.orders import (
    Entry,
    LodgeAgenda,
    Orders,
    SetOrders,
    Trigger,
)
from rostra.games.republic.proposals import (
    NominateConsuls,
    Pattern,
    RaiseForces,
)
from tests.republic.senate.sitting import (
    put,
)
from tests.republic.table import FACTIONS, Table


def known_to(table, seat):
    """All that a seat, or with None a spectator, can learn."""
    match = table.match
    offers = [(each.verb, each.arguments) for each in listed(match.offers(seat))]
    told = [
        (event.kind, event.values, (event.private or {}).get(seat))
        for event in table.events
        if event.audience is None or seat in event.audience
    ]
    return match.view(seat), offers, told, table.waiting, match.at(seat), match.seq(seat)


def assert_alike(one, other):
    for seat in ("laurel", "eagle", None):
        assert known_to(one, seat) == known_to(other, seat)


def stormy(*hand, talents=0):
    """A Senate with every kind of window, in which the Anchor does only what the others do."""
    table = (
        Table(senate_limit=1)
        .deal("anchor", *hand, talents=talents)
        .deal("eagle", "tribune", "tribune")
    )
    table.rome.sets = ["early", "middle"]
    table.war("punic_1").set("manlius", major=True).roll("assassination", 4)
    table.dice_off("fabius", "manlius").senate("consuls")
    for seat, action in (
        ("laurel", NominateConsuls("fabius", "furius")),
        ("eagle", Veto()),
        *[(None, TakeDefault())] * 4,
        ("eagle", Assassinate("furius", "manlius")),
        (None, TakeDefault()),
        ("eagle", Claim(parts=(RaiseForces(1),), step="business")),
    ):
        yield table.act(seat or table.waiting[0], action)
    while table.asked:
        yield table.answer(Vote("for") if table.asked == "vote" else TakeDefault())


@pytest.mark.rule("R0.17", "R0.23", "R0.25", "R6.11", "R6.21")
@pytest.mark.parametrize(
    "card",
    [
        "tribune",
        "assassin",
        "secret_bodyguard",
        "graft",
        "mob_incited",
        "calpurnian",
        "influence_peddling",
    ],
)
def test_no_view_offer_event_or_wait_depends_on_a_hidden_card_or_treasury(card):
    asked = set()
    for one, other in zip(stormy("mining"), stormy(card, talents=40), strict=True):
        assert_alike(one, other)
        asked.add(one.asked)
    assert asked >= {"counter_tribune", "deciding_vote", "bodyguards", "prosecute", "last_call"}


@pytest.mark.rule("R6.21", "R0.17")
def test_orders_agendas_and_conditions_that_never_fire_are_never_shown():
    plain, scheming = (Table().deal("anchor", "tribune").senate() for _ in range(2))
    scheming.act("anchor", LodgeAgenda((Entry((RaiseForces(3),)),)))
    scheming.act(
        "anchor", SetOrders(Orders(triggers=(Trigger(Veto(), pattern=Pattern("deploy")),)))
    )
    assert_alike(plain, scheming)
    threat = Vote(
        "against",
        veto=Veto(),
        veto_when="if_leading",
        assassinate=Assassinate("julius", "fabius"),
        assassinate_when="if_leading",
    )
    put(plain, RaiseForces(1)).act("anchor", Vote("against"))
    put(scheming, RaiseForces(1)).act("anchor", threat)
    assert_alike(plain, scheming)


@pytest.mark.rule("R6.21")
def test_that_a_ballot_is_in_is_public_but_not_what_it_says():
    tables = [
        Table().senate().act("laurel", SetOrders(Orders(call_order=("eagle",)))) for _ in range(2)
    ]
    for table, side in zip(tables, ("for", "against"), strict=True):
        assert put(table, RaiseForces(1)).act("anchor", Vote(side)).waiting == ["eagle", "laurel"]
    assert_alike(*tables)


@pytest.mark.rule("R0.19")
def test_cards_are_shown_only_to_those_chosen_and_only_if_they_are_held():
    quiet, showing = (
        Table(FACTIONS | {"torch": ()}).deal("anchor", "tribune").senate() for _ in range(2)
    )
    assert showing.refusal("anchor", Show(("tribune", "tribune"))) == "R0.19"
    showing.act("anchor", Show(("tribune",), ("torch",)))
    assert_alike(quiet, showing)
    assert known_to(showing, "torch")[2][-1][1]["cards"] == ["tribune"]
    assert known_to(showing.act("anchor", Show(("tribune",))), None)[2][-1][0] == "cards-shown"
