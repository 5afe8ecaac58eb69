"""Every card of the deck is drawn and takes effect. A new card without a test fails here."""

from collections import Counter
from math import ceil

import pytest

from rostra.games.republic import audit, strength
from rostra.games.republic.actions import Decide, PlayCard, TakeSpoils
from rostra.games.republic.tables import (
    CARDS,
    CONCESSIONS,
    DEVELOPED,
    EVENTS,
    FACTION_CARDS,
    FAMILIES,
    INTRIGUE,
    LAWS,
    LEADERS,
    OTHER_CARDS,
    PROVINCES,
    SETS,
    STATESMEN,
    WARS,
)
from tests.republic.stage import Stage

KINDS = (FAMILIES, STATESMEN, WARS, LEADERS, CONCESSIONS, INTRIGUE, LAWS, OTHER_CARDS)


@pytest.mark.rule("R13.1", "R13.4")
def test_the_decks_add_up_and_no_id_is_used_twice():
    assert {era: [sum(c in kind for c in SETS[era]) for kind in KINDS] for era in SETS} == {
        "early": [20, 5, 8, 4, 13, 14, 0, 0],
        "middle": [5, 8, 10, 1, 0, 16, 5, 1],
        "late": [5, 6, 13, 4, 0, 13, 5, 3],
    }
    assert (len(audit.ALL_CARDS), len(EVENTS), len(PROVINCES)) == (160, 18, 15)
    assert set(Counter(n for kind in (*KINDS, EVENTS, PROVINCES) for n in kind).values()) == {1}


@pytest.mark.rule("R4.6")
def test_every_faction_card_is_drawn_into_the_hand():
    stage = Stage()
    for card in FACTION_CARDS:
        stage.draw(card)
    assert stage.hand("laurel") == sorted(FACTION_CARDS)


@pytest.mark.rule("R4.7", "R13.2")
@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_enters_the_forum_and_dies_by_its_chit(family):
    card, stage = CARDS[family], Stage({"laurel": (), "anchor": (), "eagle": ()}).draw(family)
    printed = (None, card.military, card.oratory, card.loyalty, card.influence, 0)
    facts = ("faction", "military", "oratory", "loyalty", "influence", "popularity")
    assert stage.of(family, *facts) == printed
    assert stage.chits(card.number).phases("mortality").rome.curia == [family]


@pytest.mark.rule("R8.4", "R8.5")
@pytest.mark.parametrize("statesman", STATESMEN)
def test_every_statesman_is_played_on_his_family(statesman):
    card = CARDS[statesman]
    stage = Stage.led_by(card.family).deal("laurel", statesman).phases("revolution")
    stage.finish("play_cards").answer(PlayCard(statesman))
    influence = max(card.influence, CARDS[card.family].influence)
    facts = stage.of(statesman, "military", "oratory", "influence", "popularity")
    assert facts == (card.military, card.oratory, influence, card.popularity)
    assert (card.family in stage.rome.senators, stage[statesman].on_family) == (False, True)


@pytest.mark.rule("R8.6", "R3.5", "R13.2")
@pytest.mark.parametrize("concession", CONCESSIONS)
def test_every_concession_is_played_and_pays(concession):
    stage = Stage().with_(land_bills=[2]).deal("laurel", concession).phases("revolution", "revenue")
    stage.finish("play_cards").answer(PlayCard(concession, "fabius"))
    assert stage.of("fabius", "concessions", "talents") == (
        [concession],
        1 + CARDS[concession].income,
    )


@pytest.mark.rule("R4.27", "R4.29", "R7.16", "R7.18", "R13.33", "R13.2")
@pytest.mark.parametrize("war", WARS)
def test_every_war_is_drawn_and_won(war):
    card, stage = WARS[war], Stage()
    for province in card.needs:
        stage.province(province)
    assert stage.draw(war).statuses == {war: card.starts}
    roll = max({8, 9, 10} - {*card.disaster, *card.standoff})
    stage.war(war).force(war, "julius", fleets=25, veterans=15).battle(roll, roll).phases("combat")
    rome = stage.finish(land_battle=Decide(True)).rome
    assert (rome.defeated, rome.treasury) == ([war], 100 + card.spoils)
    assert stage["julius"].influence == 4 + ceil(card.land / 2) + ceil(card.fleet / 2)
    created = () if card.series == "illyrian" else card.creates
    assert list(rome.provinces) == [*card.needs, *created]


@pytest.mark.rule("R4.37", "R4.38")
@pytest.mark.parametrize("leader", [card.id for card in LEADERS.values() if not card.held_in_hand])
def test_every_leader_wakes_his_war_and_lends_it_his_strength_and_numbers(leader):
    card, war = LEADERS[leader], LEADERS[leader].wars[-1]
    stage = Stage().war(war, "inactive").draw(leader)
    assert strength.land_strength(stage.rome, war) == WARS[war].land + card.strength
    stage.force(war, "julius", 1, 6).battle(card.disaster).misses(4).phases("combat")
    assert stage.results == ["disaster"]


OTHERS = {
    "era_ends": lambda stage: stage.rome.era_ends,
    "catiline_conspiracy": lambda stage: stage.asked == "catiline",
    **{
        name: lambda stage, name=name: stage.rome.bequests == {name: "waiting"}
        for name in ("pergamene_bequest", "bithynian_bequest", "ptolemy_apion_bequest")
    },
}


@pytest.mark.rule("R4.8")
@pytest.mark.parametrize("card", OTHER_CARDS)
def test_every_other_card_acts_at_once(card):
    assert OTHERS[card](Stage().draw(card))


@pytest.mark.rule("R3.6", "R3.16", "R13.2")
@pytest.mark.parametrize("province", PROVINCES)
def test_both_sides_of_every_province_yield_by_their_formulas(province):
    for side in (PROVINCES[province], DEVELOPED[province]):
        stage = Stage().province(province, "fabius", developed=side.side == "developed")
        stage.roll(f"spoils {province}", 3, 3).roll(f"income {province}", 4, 4)
        stage.roll(f"development {province}", 1).phases("revenue")
        stage.answer(TakeSpoils((province,))).deadline().deadline()
        spoils, income = (
            3 * side.spoils_dice + side.spoils_add,
            4 * side.income_dice + side.income_add,
        )
        assert stage["fabius"].talents == 1 + max(0, spoils)
        assert stage.rome.treasury == 200 + income + min(0, spoils)
