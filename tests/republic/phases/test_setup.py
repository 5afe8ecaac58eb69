"""Chapter 1: scenarios, decks and the first decisions."""

from collections import Counter

import pytest

from rostra.games.republic import GAME, board, flow
from rostra.games.republic.actions import Govern, NameLeader, OfferTrade, PlayCard, TakeDefault
from rostra.games.republic.tables import CARDS, CONCESSIONS, FACTION_CARDS, INTRIGUE, SEATS, SETS
from rostra.games.republic.turn import new_turn
from tests.republic.scene import new_match
from tests.republic.stage import Stage, show_decision

MIDDLE_LAWS = ["calpurnian", "tradition_erodes", "military_reforms"]


def dealt(scenario, seats=4, seed="deal"):
    return new_match(list(SEATS[:seats]), seed, scenario)


def deck(match):
    return [card for card, _era in match.state.deck]


def in_game(match):
    hands = [card for private in match.state.private.values() for card in private.hand]
    return Counter([*deck(match), *hands, *match.state.rome.senators, *match.state.rome.wars])


def by_default(match, *kinds):
    while flow.question(match.state).kind in kinds:
        show_decision(match, match.waiting_on()[0])
        match.act(match.waiting_on()[0], TakeDefault())
        GAME.check(match.state)
    return match.state.rome


@pytest.mark.rule("R1.1", "R1.2", "R1.3", "R1.13", "R1.15")
@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize(
    ("scenario", "era", "families", "highest", "legions", "cards"),
    [
        ("early", "early", 3, 20, 4, 70),
        ("middle", "middle", 4, 25, 6, 92),
        ("late", "late", 5, 30, 8, 96),
        ("early-middle", "early", 3, 20, 4, 116),
        ("middle-late", "middle", 4, 25, 6, 135),
        ("early-late", "early", 3, 20, 4, 159),
        ("alternative", "early", 3, 30, 4, 159),
    ],
)
def test_the_opening_position(scenario, era, families, highest, legions, cards, seats):
    match = dealt(scenario, seats)
    rome = match.view(None).rome
    assert (rome.era, rome.treasury, rome.unrest) == (era, 100, 0)
    assert rome.deck == cards - (families + 3) * seats
    assert {len(board.members(rome, faction)) for faction in rome.factions} == {families}
    assert max(CARDS[name].number for name in rome.senators) <= highest
    assert (rome.reserve.legions, rome.reserve.fleets) == ([*range(1, legions + 1)], 0)
    assert not (rome.veterans or rome.curia or rome.events)
    assert not any(p.talents for p in (*rome.senators.values(), *match.state.private.values()))
    wars = {war.id: war.status for war in rome.wars.values()}
    assert wars == ({"punic_1": "inactive"} if era == "early" else {})
    assert rome.laws == (MIDDLE_LAWS if era == "late" else [])
    GAME.check(match.state)


@pytest.mark.rule("R1.4")
def test_the_late_stock_takes_marius_sulla_the_concessions_and_six_older_intrigues():
    families = [card for era in ("early", "middle") for card in SETS[era] if is_family(card)]
    fixed = Counter([*SETS["late"], *families, *CONCESSIONS, "gaius_marius", "sulla", "era_ends"])
    cards = in_game(dealt("late"))
    assert not fixed - cards
    assert [card in INTRIGUE for card in (cards - fixed).elements()] == [True] * 6


def is_family(card):
    return getattr(CARDS[card], "code", None) == ""


@pytest.mark.rule("R1.5")
def test_hands_are_three_faction_cards_and_the_forum_cards_go_back():
    match = dealt("early", 6)
    for seat in match.terms.seats:
        hand = match.view(seat).me.hand
        assert len(hand) == 3 and set(hand) <= FACTION_CARDS
    assert not Counter(SETS["early"]) - in_game(match)


@pytest.mark.rule("R1.6")
@pytest.mark.parametrize("seed", "abc")
def test_the_end_packet_hides_era_ends_among_six_cards_of_the_next_set(seed):
    match = dealt("early", seed=seed)
    extra = in_game(match) - Counter(SETS["early"])
    assert extra.total() == 7 and not extra - Counter([*SETS["middle"], "era_ends"])
    assert not extra - Counter(deck(match)[-13:])
    assert "era_ends" in deck(dealt("late", seed=seed))[-11:]


@pytest.mark.rule("R1.7")
def test_a_senator_picked_at_random_is_temporary_rome_consul():
    romes = [dealt("early", seed=seed).state.rome for seed in "abcdef"]
    for consul in map(board.hrao, romes):
        assert (consul.office, consul.prior_consul) == ("rome_consul", True)
        assert consul.influence == CARDS[consul.id].influence + 5
    assert len({board.hrao(rome).faction for rome in romes}) > 1


@pytest.mark.rule("R1.8")
def test_leaders_are_named_in_table_order_and_by_default_are_the_most_influential():
    match = dealt("early")
    rome = match.state.rome
    first, *others = board.table_order(rome)
    least = min(board.members(rome, first), key=lambda senator: senator.influence)
    assert list(match.waiting_on()) == [first]
    match.act(first, NameLeader(least.id))
    assert by_default(match, "leader").factions[first].leader == least.id
    for faction in others:
        best = min(board.members(rome, faction), key=lambda s: (-s.influence, CARDS[s.id].number))
        assert rome.factions[faction].leader == best.id


@pytest.mark.rule("R1.9")
@pytest.mark.parametrize(
    ("scenario", "seats", "undeveloped", "developed", "shares"),
    [("early", 3, 0, 0, []), ("middle", 4, 6, 0, [1] * 4), ("late", 6, 5, 6, [1, *[2] * 5])],
)
def test_each_faction_is_dealt_a_province_of_each_group(
    scenario, seats, undeveloped, developed, shares
):
    rome = by_default(dealt(scenario, seats), "leader", "first_governor")
    sides = Counter(province.developed for province in rome.provinces.values())
    assert (sides[False], sides[True]) == (undeveloped, developed)
    assert sorted(Counter(s.faction for _p, s in board.governed(rome)).values()) == shares


@pytest.mark.rule("R1.10")
def test_a_first_governor_is_not_the_consul_and_takes_one_province_for_a_chosen_term():
    match = dealt("late")
    rome = by_default(match, "leader")
    seat, province = match.waiting_on()[0], flow.question(match.state).province
    free = [senator for senator in board.members(rome, seat) if not senator.office]
    last, best, *_ = sorted(free, key=lambda s: (s.influence, -CARDS[s.id].number))
    assert match.view(seat).default == Govern(last.id, 1)
    assert match.refusal(seat, Govern(board.hrao(rome).id))
    assert match.refusal(seat, Govern(best.id, 4))
    match.act(seat, Govern(best.id, 3))
    assert (rome.provinces[province].term, best.place) == (3, "province")
    assert match.refusal(seat, Govern(best.id))


@pytest.mark.rule("R1.11")
def test_cards_are_played_but_not_traded_before_turn_one():
    match = dealt("early", 6)
    rome = by_default(match, "leader")
    for seat in board.table_order(rome):
        if held := sorted(set(match.view(seat).me.hand) & set(CONCESSIONS) - {"land_commissioner"}):
            break
        match.act(seat, TakeDefault())
    owner, other = board.members(rome, seat)[0], board.clockwise(rome, seat)[1]
    assert match.refusal(seat, OfferTrade(other, (held[0],)))
    match.act(seat, PlayCard(held[0], owner.id))
    assert (rome.turn, owner.concessions) == (0, [held[0]])
    assert by_default(match, "play_cards").turn == 1


@pytest.mark.rule("R1.12", "R1.13")
def test_the_sets_lie_in_order_and_the_end_packet_begins_no_era():
    assert {era for _card, era in dealt("early").state.deck} == {"early"}
    cards = dealt("early-middle").state.deck
    assert [era for _card, era in cards] == ["early"] * (63 - 24) + ["middle"] * (46 + 7)
    assert not Counter(SETS["middle"]) - Counter(card for card, _era in cards[-53:])


@pytest.mark.rule("R1.14")
def test_the_first_card_of_a_later_set_advances_the_era_for_good():
    stage = Stage(scenario="early-late").forum("mining", "tribune", "syrian")
    stage.state.deck = [("tribune", "middle"), ("syrian", "early")]
    assert (stage.rome.era, stage.deadline().rome.era) == ("early", "middle")
    assert (stage.deadline().rome.era, stage.told(None, "era")) == ("middle", [{"era": "middle"}])


@pytest.mark.rule("R1.16")
@pytest.mark.parametrize(
    ("scenario", "turn", "era"),
    [
        ("alternative", 7, "early"),
        ("alternative", 8, "middle"),
        ("alternative", 16, "late"),
        ("early-late", 8, "early"),
    ],
)
def test_in_alternative_history_the_calendar_sets_the_era(scenario, turn, era):
    stage = Stage(scenario=scenario).with_(turn=turn - 1).misses(1).start("revolution", new_turn())
    assert (stage.rome.turn, stage.rome.era) == (turn, era)
