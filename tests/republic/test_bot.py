"""What the `scripted` bot does in set positions."""

from random import Random

import pytest

from rostra.bots.checks import check_position
from rostra.bots.random import RandomBot
from rostra.games.republic import senators
from rostra.games.republic.actions import (
    AnswerTrade,
    AttractKnight,
    Bribe,
    ChooseCard,
    Contribute,
    HoldGames,
    LayDown,
    OfferTrade,
    Pass,
    Persuade,
    PlayCard,
    Rebel,
)
from rostra.games.republic.bot.scripted import Scripted
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    GrantConcession,
    NominateConsuls,
    Pattern,
    Prosecute,
    RaiseForces,
    Together,
)
from rostra.games.republic.state import Force, Persuasion
from rostra.games.republic.tables import SEATS
from rostra.games.republic.terms import (
    AnswerAgreement,
    HandOver,
    OfferAgreement,
    Payment,
    Pledge,
    Promise,
)
from tests.republic.scene import Scene, new_match

GREAT_WARS = ("punic_2", "gallic_1", "macedonian_1")


def test_it_saves_the_state_from_bankruptcy():
    scene = Scene(*GREAT_WARS, treasury=50).set("valerius", talents=30)
    gift = scene.ask("revenue", "contribute", "laurel").choice("laurel")
    assert isinstance(gift, Contribute)
    assert gift.talents >= 18  # Three wars and four legions cost 68.


def test_it_buys_the_last_influence_that_a_consul_for_life_needs():
    scene = Scene(treasury=400).set("valerius", influence=28)
    scene.state.private["laurel"].talents = 50
    scene.ask("revenue", "redistribute", "laurel").bots_answer("redistribute")
    scene.ask("revenue", "contribute", "laurel").bots_answer("contribute")
    assert scene.rome.consul_for_life == "valerius"


def test_it_bribes_up_to_the_best_odds_and_no_further():
    scene = Scene().set("valerius", talents=30)
    senators.enter(scene.rome, "julius", None)
    # Oratory 2 and influence 5 against loyalty 9: 11 talents make the base number 9.
    assert scene.ask("forum", "initiative", "laurel", number=2).choice("laurel") == Persuade(
        "valerius", "julius", 11
    )


@pytest.mark.parametrize(("faction", "pays"), [("anchor", True), ("eagle", False)])
def test_it_counter_bribes_for_its_own_senator(faction, pays):
    scene = Scene()
    scene.state.private[faction].talents = 20
    scene.rome.persuasion = Persuasion("valerius", "claudius", 15)
    assert isinstance(scene.ask("forum", "counter_bribe", faction).choice(faction), Bribe) is pays


@pytest.mark.parametrize(("unrest", "games"), [(0, False), (5, True)])
def test_it_holds_games_for_a_restless_people(unrest, games):
    scene = Scene(unrest=unrest).set("valerius", talents=20)
    choice = scene.ask("forum", "initiative", "laurel", number=4).choice("laurel")
    assert isinstance(choice, HoldGames) is games


@pytest.mark.parametrize(
    ("wars", "pair", "side"),
    [
        ((), ("junius", "claudius"), "for"),
        (GREAT_WARS, ("junius", "cornelius"), "for"),
        (GREAT_WARS, ("junius", "papirius"), "against"),
    ],
)
def test_it_accepts_another_factions_consuls_unless_they_would_lose_the_war(wars, pair, side):
    scene = Scene(*wars).senate("consuls")
    scene.act("laurel", NominateConsuls(*pair))
    assert scene.choice("eagle").side == side


def test_it_gives_no_consulship_to_a_man_who_is_nearly_consul_for_life():
    scene = Scene().set("valerius", influence=27).senate("consuls")
    assert (
        scene.act("laurel", NominateConsuls("valerius", "claudius")).choice("eagle").side
        == "against"
    )


@pytest.mark.parametrize(
    ("measure", "side"),
    [
        (RaiseForces(4), "for"),
        (Deploy("cornelius", "gallic_1", legions=10), "for"),
        (GrantConcession("mining", "junius"), "for"),
        (
            Together((GrantConcession("mining", "junius"), GrantConcession("armaments", "junius"))),
            "against",
        ),
    ],
)
def test_it_votes_for_what_is_reasonable_and_against_greed(measure, side):
    scene = Scene("gallic_1", legions=10)
    scene.rome.concessions = ["mining", "armaments"]
    assert scene.senate().act("laurel", measure).choice("eagle").side == side


def test_it_refuses_to_lead_a_doomed_army():
    scene = Scene("gallic_1").senate().act("laurel", Deploy("cornelius", "gallic_1", legions=1))
    assert scene.asked == "consent"
    assert scene.choice("anchor").senators == ()


def test_in_an_emergency_the_consuls_appoint_the_best_general_dictator():
    scene = Scene(*GREAT_WARS).senate("dictator").bots_answer("appoint_dictator")
    assert scene.rome.senators["fabius"].office == "dictator"


def test_a_new_alliance_ends_the_worst_war():
    scene = Scene("syrian", "punic_2").senate()
    scene.rome.events["new_alliance"] = 1
    scene.act("laurel", Pass()).bots_answer("last_call")
    assert scene.choice("laurel") == ChooseCard("punic_2")


def trial(**facts):
    scene = Scene().set("junius", office="censor").set("claudius", major=True, influence=0, **facts)
    scene.set("papirius", knights=12).deal("anchor", "tribune").set("fabius", influence=0)
    return scene.senate("prosecutions").act("laurel", Prosecute("claudius", "major", ("papirius",)))


def test_it_buys_an_acquittal_if_it_can_and_otherwise_vetoes():
    poor = trial().set("papirius", knights=30).choice("anchor")
    assert (poor.side, bool(poor.veto)) == ("against", True)
    rich = trial(talents=20).set("papirius", knights=0).set("cornelius", influence=15)
    ballot = rich.choice("anchor")
    assert (ballot.veto, bool(ballot.buy)) == (None, True)


@pytest.mark.parametrize(("talents", "dagger"), [(30, False), (0, True)])
def test_it_stops_a_consul_for_life_with_money_or_else_with_an_assassin(talents, dagger):
    scene = Scene().set("valerius", influence=22).set("manlius", talents=talents).senate()
    ballot = scene.act("laurel", ConsulForLife("valerius")).choice("eagle")
    assert ballot.side == "against"
    assert (bool(ballot.assassinate), bool(ballot.buy)) == (dagger, not dagger)


def test_its_tribune_sends_the_army_when_the_chair_would_go_home():
    scene = Scene("gallic_1", "syrian", legions=14, fleets=2).deal("eagle", "tribune").senate()
    claim = scene.act("laurel", Pass()).choice("eagle")
    assert isinstance(claim.parts[0], Deploy)


@pytest.mark.parametrize(("army", "treasury", "verb"), [(20, 0, Rebel), (8, 300, LayDown)])
def test_a_victor_revolts_only_when_he_would_win(army, treasury, verb):
    scene = Scene(treasury=treasury, legions=army).set("cornelius", place="war", talents=50)
    legions, scene.rome.reserve.legions = scene.rome.reserve.legions, []
    victors = Force(legions, war="syrian", commander="cornelius", victorious=1, sounded=True)
    scene.rome.forces = [victors]
    assert scene.ask("revolution", "victor", "anchor").choice("anchor") == verb("cornelius")


def pay(talents, by="laurel", to="eagle"):
    return Payment(by=by, to=to, talents=talents, turn=3)


def pledge(verb, side="for"):
    return Pledge(by="eagle", side=side, pattern=Pattern(verb, by="laurel"), turn=2)


@pytest.mark.parametrize(
    ("terms", "yes"),
    [
        ((pay(10), pledge("nominate-consuls")), True),
        ((pay(1), pledge("nominate-consuls")), False),
        ((pay(30), pledge("consul-for-life")), False),
        ((pay(30), pledge("raise", "against")), False),
        ((pay(15), HandOver(by="eagle", to="laurel", card="tribune", turn=2)), True),
        ((pay(15), HandOver(by="eagle", to="laurel", card="assassin", turn=2)), False),
        ((pay(15), Promise(by="eagle", text="Be kind.")), False),
        ((pay(5, "eagle", "laurel"), Promise(by="laurel", text="Trust me.")), False),
    ],
)
def test_it_answers_an_agreement_by_its_worth(terms, yes):
    scene = Scene().set("valerius", talents=30).deal("eagle", "tribune").senate("consuls")
    assert scene.act("laurel", OfferAgreement(("eagle",), terms)).choice("eagle").yes is yes


def with_consuls_just_short_of_votes():
    scene = Scene("gallic_1")
    for name in ("valerius", "junius", "papirius"):
        scene.set(name, influence=15)
    return scene.senate("consuls")


def test_it_pays_a_rival_for_the_votes_that_seat_its_own_consul():
    scene = with_consuls_just_short_of_votes()
    offered = scene.choice("laurel")
    assert isinstance(offered, OfferAgreement)
    pledge, payment = offered.terms
    assert (payment.by, payment.to, payment.if_passed) == ("laurel", pledge.by, pledge.pattern)

    scene.act("laurel", offered).bots_answer("consuls", "vote", "rome_consul")

    assert scene.rome.agreements[0].unsigned == []
    (pair,) = pledge.pattern.exactly
    assert all(scene.rome.senators[name].office for name in (pair.first, pair.second))


def test_it_makes_one_offer_in_a_senate_and_then_goes_on_without():
    scene = with_consuls_just_short_of_votes()
    offered = scene.choice("laurel")
    scene.act("laurel", offered)
    scene.act(offered.factions[0], AnswerAgreement(scene.rome.agreements[0].number, False))
    assert isinstance(scene.choice("laurel"), NominateConsuls)


@pytest.mark.parametrize(("influence", "paid"), [(10, 5), (20, 0)])
def test_it_keeps_the_talents_that_must_outvote_a_consul_for_life(influence, paid):
    scene = Scene().set("cornelius", influence=influence).set("valerius", talents=8)
    choice = scene.ask("forum", "initiative", "laurel", number=3).choice("laurel")
    assert choice == AttractKnight("valerius", paid)


@pytest.mark.parametrize(("talents", "side"), [(0, "for"), (30, "against")])
def test_it_denies_the_chair_to_a_faction_that_could_crown_its_man(talents, side):
    scene = Scene().set("valerius", influence=17, talents=talents).set("fabius", talents=20)
    scene.senate("consuls").act("laurel", NominateConsuls("junius", "claudius"))
    assert scene.choice("eagle").side == side


def test_it_keeps_a_card_that_it_has_promised():
    scene = Scene().set("valerius", talents=30).deal("eagle", "mining")
    assert isinstance(scene.ask("revolution", "play_cards", "eagle").choice("eagle"), PlayCard)
    terms = pay(30), HandOver(by="eagle", to="laurel", card="mining", turn=3)
    scene.act("laurel", OfferAgreement(("eagle",), terms)).act("eagle", scene.choice("eagle"))
    assert scene.choice("eagle") == Pass()


@pytest.mark.parametrize(("given", "yes"), [("egyptian_grain", True), ("assassin", False)])
def test_it_trades_up(given, yes):
    scene = (
        Scene().deal("laurel", given).deal("eagle", "tribune").ask("revolution", "trade", "laurel")
    )
    scene.state.stack[-1].factions.append("eagle")
    scene.act("laurel", OfferTrade("eagle", (given,), ("tribune",)))
    assert scene.choice("eagle") == AnswerTrade("laurel", yes)


@pytest.mark.parametrize(("scenario", "seats"), [("early", 6), ("middle", 4)])
def test_it_plays_legally_beside_factions_that_move_at_random(scenario, seats):
    match, rng = new_match(SEATS[:seats], "company", scenario), Random(1)
    while not match.outcome():
        seat = match.waiting_on()[0]
        bot = RandomBot() if seat == "laurel" else Scripted()
        match.act(seat, bot.choose(match.view(seat), match.offers(seat), rng))
        check_position(match)
    assert match.view(None).rome.turn > 1
