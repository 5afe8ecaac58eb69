"""The Senate from tabling to vote, and loyalty from doubt to revolt."""

import pytest

from rostra.games.roma.orders import Motion
from tests.roma.table import Table


def voter(table, who):
    return next(each for each in table.one("vote")["voters"] if each["who"] == who)


@pytest.mark.rule("G4.2", "G4.4")
def test_a_motion_is_voted_on_in_the_next_turn_when_all_can_answer_it():
    table = Table("curio", "pompey").order("curio", "propose funds for me").resolve()
    assert not table.told("vote")
    assert table.view().position.motions == {"curio": Motion("funds", "curio")}
    vote = table.order("pompey", "oppose funds for Curio").resolve().one("vote")
    assert (vote["result"], vote["opposition"]) == ("failed", 85)
    assert not table.position.motions


@pytest.mark.rule("G4.2", "G9.1", "G3.3")
def test_a_blocked_proposal_costs_nothing_and_its_fallback_is_tried():
    table = Table("cato").order("cato", "propose triumph for me or levy or hold games").resolve()
    tried = [(e["order"]["kind"], e["result"]) for e in table.told("action", who="cato")]
    assert tried == [("propose", "blocked"), ("levy", "blocked"), ("games", "done")]
    assert not table.position.motions


@pytest.mark.rule("G9.12")
@pytest.mark.parametrize(
    ("influence", "draw", "opposes"), [(50, 699, True), (49, 250, False), (49, 249, True)]
)
def test_a_persuaded_senator_opposes_next_turn(influence, draw, opposes):
    table = Table("curio", "cato").set("cato", influence=influence)
    table.order("curio", "propose funds for me").order("cato", "persuade Scipio to oppose Curio")
    table.resolve({"persuade:cato": draw}).resolve()
    assert voter(table, "scipio")["opposes"] is opposes
    assert table["scipio"].persuaded is None


@pytest.mark.rule("G9.12")
def test_nobody_is_persuaded_to_abstain_on_his_own_censure():
    table = Table("curio", "cato").order("curio", "propose censure of Scipio")
    table.order("cato", "persuade Scipio to abstain on Curio").resolve({"persuade:cato": 0})
    assert voter(table.resolve(), "scipio")["opposes"]


@pytest.mark.rule("G9.13")
@pytest.mark.parametrize(("draw", "tabled"), [(699, True), (700, False)])
def test_a_client_ruler_pays_a_senator_whether_or_not_he_tables_her_motion(draw, tabled):
    table = Table("cleopatra").order("cleopatra", "lobby Cicero for grant Cyprus to me")
    action = table.resolve({"lobby:cleopatra": draw}).one("action", who="cleopatra")
    assert action["changes"] == [["cleopatra", "wealth", 30, 15], ["cicero", "wealth", 40, 55]]
    assert ("cicero" in table.position.motions) is tabled
    assert (table.resolve().cell("cyprus").holder == "cleopatra") is tabled


@pytest.mark.rule("G9.13")
def test_a_players_senator_cannot_be_lobbied():
    table = Table("cleopatra", "cicero").order("cleopatra", "lobby Cicero for funds for me")
    assert table.resolve().one("action", who="cleopatra")["why"] == "target_played"


@pytest.mark.rule("G9.14")
@pytest.mark.parametrize(("order", "band"), [("waver", "wavering"), ("pledge", "devoted")])
def test_a_follower_moves_their_own_loyalty(order, band):
    assert Table("labienus").order("labienus", order).resolve()["labienus"].loyalty == band


@pytest.mark.rule("G11.1")
def test_loyalty_moves_once_in_a_turn():
    table = Table("pompey", "labienus").order("pompey", "bribe Labienus").order("labienus", "waver")
    assert table.resolve()["labienus"].loyalty == "wavering"
    assert table.one("action", who="labienus")["why"] == "loyalty_moved"


@pytest.mark.rule("G11.1", "G11.5", "G14.5")
def test_nobody_defects_in_the_turn_in_which_they_become_rebellious():
    table = Table("caesar", "labienus").only("labienus").set("labienus", loyalty="wavering")
    table.order("caesar", "cross the Rubicon").order("labienus", "defect to the Senate").resolve()
    assert (table["labienus"].loyalty, table["labienus"].faction) == ("rebellious", "caesar")
    table.order("labienus", "defect to the Senate").resolve()
    assert (table["labienus"].loyalty, table["labienus"].faction) == ("loyal", "senate")
    assert ["labienus", "men", 26_000, 13_000] in table.one("defected")["changes"]


@pytest.mark.rule("G11.2", "G3.4")
@pytest.mark.parametrize(("orders", "faction"), [("", "caesar"), ("accept Gauls", "gauls")])
def test_a_player_is_courted_away_only_by_consent(orders, faction):
    table = Table("commius", "vercingetorix").set("commius", loyalty="rebellious")
    table.order("commius", orders).resolve().order("vercingetorix", "court Commius")
    assert table.resolve({"court:vercingetorix": 0})["commius"].faction == faction


@pytest.mark.rule("G11.5", "G14.1")
def test_a_client_who_revolts_leads_his_people_against_all_rome():
    table = Table("juba").set("juba", loyalty="rebellious").order("juba", "revolt").resolve()
    assert (table["juba"].faction, table["juba"].loyalty) == ("numidia", None)
    assert table.cell("zama").allegiance == "numidia"
    assert table.position.wars[-1].sides == (("caesar", "pompey", "senate"), ("numidia",))


@pytest.mark.rule("G11.5")
def test_a_revolt_needs_a_stronghold():
    table = Table("cleopatra").set("cleopatra", loyalty="rebellious").order("cleopatra", "revolt")
    assert table.resolve().one("void")["why"] == "no_stronghold"


@pytest.mark.rule("G14.4")
def test_a_dynast_who_complies_loses_his_armies_and_his_provinces():
    table = Table("caesar").on_turn(20).set("caesar", recalled=19).order("caesar", "comply")
    caesar, labienus = table.resolve()["caesar"], table["labienus"]
    assert (caesar.station, caesar.liable, caesar.recalled) == ("senator", True, 0)
    assert (caesar.men, labienus.full_strength, labienus.station) == (0, 0, "senator")
    assert (table.cell("ravenna").allegiance, table.cell("ravenna").holder) == ("senate", None)
    assert (caesar.loyalty, table.cell("bibracte").allegiance) == (None, "caesar")


@pytest.mark.rule("G14.4")
def test_a_silent_dynast_defies_his_recall():
    table = Table("caesar").on_turn(20).set("caesar", recalled=19).resolve()
    assert table.told("defied", who="caesar")
    assert (table["caesar"].recalled, table.war("civil")) == (19, None)


@pytest.mark.rule("G14.5", "G14.6")
def test_only_a_dynast_declares_the_civil_war_and_only_once():
    table = Table("caesar", "pompey", "cato")
    assert table.read("cato", "cross the Rubicon").refused[0].rule == "G14.6"
    table.order("caesar", "cross the Rubicon").order("pompey", "cross the Rubicon").resolve()
    assert table.one("war")["who"] == "caesar"
    assert table.one("void", who="pompey")["why"] == "had_civil_war"
