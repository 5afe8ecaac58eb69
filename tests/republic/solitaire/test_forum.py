"""A neutral in the Forum Phase."""

import pytest

from rostra.games.republic.actions import Bribe, Pass, Persuade
from rostra.games.republic.state import Auction
from tests.republic.solitaire.solo import Solo

rule = pytest.mark.rule


def initiative(table, faction="eagle", number=2):
    return table.ask("forum", "initiative", faction, number=number)


def courted(table):
    return [(each["senator"], each["target"]) for each in table.seen("persuasion")]


def bribes(table):
    return [each["talents"] for each in table.seen("bribe")]


@rule("R11.15")
@pytest.mark.parametrize(
    ("loyalty", "talents", "offered"),
    [(7, 1, []), (7, 2, [2]), (7, 9, [4]), (3, 9, []), (10, 0, []), (11, 5, None)],
)
def test_a_neutral_bribes_towards_nine_if_it_can_reach_seven(loyalty, talents, offered):
    """Fulvius has 12 in oratory and influence."""
    table = initiative(Solo().add("papirius", loyalty=loyalty).set("fulvius", talents=talents))
    table.finish()

    assert courted(table) == ([] if offered is None else [("fulvius", "papirius")])
    assert bribes(table) == (offered or [])


@rule("R11.15")
def test_of_equal_chances_it_takes_the_cheaper_and_then_the_abler_man():
    table = Solo().set("fulvius", talents=9).add("papirius", loyalty=6, military=5, oratory=5)
    table.add("acilius", loyalty=5, military=1, oratory=1)
    table.add("flaminius", loyalty=5, military=2, oratory=1)

    assert courted(initiative(table)) == [("fulvius", "flaminius")]


@rule("R11.15")
def test_it_reckons_with_the_defenders_treasury_and_tops_up_after_a_counter_bribe():
    def rich_fulvius(treasury):
        table = Solo().set("fulvius", talents=14).set("fabius", loyalty=0)
        for name in ("claudius", "manlius", "aurelius"):
            table.set(name, loyalty=30)
        return initiative(table.deal("laurel", talents=treasury))

    assert courted(rich_fulvius(13)) == []
    table = rich_fulvius(12).answer(Bribe(3))
    assert bribes(table) == [4, 3]


@rule("R11.16")
@pytest.mark.parametrize(
    ("bribe", "treasury", "paid"), [(13, 3, 3), (13, 2, 0), (10, 9, 0), (11, 9, 1)]
)
def test_a_neutral_defends_its_own_man_down_to_exactly_four(bribe, treasury, paid):
    """Cornelius starts from a base number of −6."""
    table = Solo().set("cornelius", talents=bribe).deal("eagle", talents=treasury)
    initiative(table.deal("anchor", talents=20), "laurel")
    table.answer(Persuade("cornelius", "furius", bribe))

    assert (table.purse("eagle"), table.purse("anchor")) == (treasury - paid, 20)
    assert table.talents("furius") == [bribe + paid]


@rule("R11.55")
def test_seduction_ignores_the_treasuries_and_is_kept_if_there_is_no_attempt():
    table = Solo().set("fabius", loyalty=0).deal("laurel", talents=50).deal("eagle", "seduction")
    initiative(table.roll("persuasion", 2, 3))
    assert (table["fabius"].faction, table.hand("eagle")) == ("eagle", [])

    assert initiative(Solo().deal("eagle", "seduction")).hand("eagle") == ["seduction"]


@rule("R11.17", "R11.11", "R11.3")
@pytest.mark.parametrize(
    ("senator", "talents", "paid"),
    [("claudius", 5, 1), ("furius", 5, 2), ("furius", 1, 1), ("manlius", 5, 0), ("aurelius", 5, 1)],
)
def test_the_richest_senator_pays_the_guidelines_price_for_a_knight(senator, talents, paid):
    table = Solo().set(senator, talents=talents).roll("knight", 6)
    initiative(table, table[senator].faction, 3)

    assert (table[senator].knights, table[senator].talents) == (1, talents - paid)


@rule("R11.18")
@pytest.mark.parametrize(
    ("senator", "talents", "popularity", "spent"),
    [("furius", 17, 1, 13), ("furius", 18, 1, 18), ("furius", 18, 2, 0), ("manlius", 18, 0, 0)],
)
def test_the_dearest_games_are_held_if_unrest_exceeds_his_popularity(
    senator, talents, popularity, spent
):
    table = Solo().with_(unrest=2).set(senator, talents=talents, popularity=popularity)
    initiative(table, table[senator].faction, 4)

    assert table.talents(senator) == [talents - spent]


@rule("R11.4")
@pytest.mark.parametrize(
    ("senator", "ratings", "leader"),
    [
        ("claudius", {"military": 6}, "claudius"),
        ("claudius", {"military": 5, "influence": 20}, "julius"),
        ("furius", {"influence": 9}, "furius"),
        ("manlius", {"popularity": 9}, "valerius"),
        ("aurelius", {"popularity": 2}, "aurelius"),
    ],
)
def test_only_a_strictly_better_man_takes_the_lead(senator, ratings, leader):
    table = Solo().set(senator, **ratings)
    faction = table[senator].faction

    assert initiative(table, faction, 5).rome.factions[faction].leader == leader


@rule("R11.19")
@pytest.mark.parametrize(
    ("own", "rivals", "bid"), [(20, 20, 7), (5, 20, 5), (20, 3, 3), (20, 0, 0)]
)
def test_the_hraos_faction_opens_with_the_turn_a_die_and_its_modifier(own, rivals, bid):
    table = Solo().set("aurelius", talents=own).set("fabius", talents=rivals).roll("bid", 4)
    table.with_(auction=Auction()).ask("forum", "bid", "star")

    assert table.rome.auction.bid == bid


@rule("R11.19")
@pytest.mark.parametrize(
    ("senator", "highest", "die", "bids"),
    [
        ("manlius", 5, 1, True),
        ("manlius", 6, 4, False),
        ("manlius", 6, 5, True),
        ("furius", 6, 2, True),
        ("furius", 9, 6, False),
    ],
)
def test_the_others_bid_one_more_and_roll_for_a_dear_bid(senator, highest, die, bids):
    table = Solo().set(senator, talents=9).with_(auction=Auction(highest, "fabius"))
    table.roll("bid", die).ask("forum", "bid", table[senator].faction)

    assert table.rome.auction.bid == highest + bids


@rule("R11.53")
def test_influence_is_peddled_at_once_with_whoever_seems_to_have_most_intrigue():
    table = Solo().deal("eagle", "influence_peddling").deal("torch", "tribune")
    table.deal("anchor", "scipio_africanus", "fabius_maximus", "cato_elder")
    table.deal("laurel", "flamininus", "aemilius_paullus")
    table.ask("forum", "initiative", "laurel", number=2).finish(initiative=Pass())

    assert len(table.hand("laurel")) == 1
    assert table.hand("eagle")[0] in ("flamininus", "aemilius_paullus")
