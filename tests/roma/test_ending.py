"""G15: deeds, ambitions, legacy and the end."""

import pytest

from rostra.games.roma.realms import cells_of
from rostra.games.roma.state import PastWar
from rostra.games.roma.tables import CELLS
from tests.roma.table import Table

ROME = ("caesar", "pompey", "senate")
DESERT = [name for name, cell in CELLS.items() if cell.region in ("north", "hispania")]


def last_turn(*people, **options):
    """Turn 19 of 19, which is no year's end."""
    return Table(*people, last_turn=19, **options).only().on_turn(19)


def ended(table, kind, victor):
    table.position.wars = [war for war in table.position.wars if war.kind != kind]
    table.position.past_wars.append(PastWar(kind, (ROME, ()), 1, 18, "score", victor))
    return table


def holding(table, who, count):
    more = count - len(cells_of(table.position, who))
    return table.give(table[who].faction, who, *DESERT[:more])


def legacy(table, who):
    return next(each for each in table.position.ending.ranking if each.character == who)


@pytest.mark.rule("G15.1")
def test_the_campaign_ends_four_turns_after_the_civil_war_is_won():
    table = Table().only().on_turn(20).civil_war(score=100)
    while not table.match.outcome():
        table.resolve()
    assert table.position.turn == 24


@pytest.mark.rule("G15.2", "G15.6")
@pytest.mark.parametrize(
    ("arrange", "rome", "stands", "first"),
    [
        (lambda t: t, "uneasy_peace", True, "pompey"),
        (
            lambda t: t.set("pompey", exiled_until=30, cell="massilia"),
            "uneasy_peace",
            True,
            "caesar",
        ),
        (lambda t: t.civil_war(), "unending_war", False, None),
        (lambda t: t.civil_war(score=99).set("caesar", renown=0), "autocracy", False, "caesar"),
        (lambda t: t.civil_war("pompey", -99), "republic_restored", True, "caesar"),
        (lambda t: ended(t, "civil", None), "reconciled", True, "pompey"),
    ],
)
def test_the_state_of_rome_and_its_first_man(arrange, rome, stands, first):
    table = arrange(last_turn()).resolve()
    ending = table.view().position.ending
    assert (ending.rome, ending.republic_stands, ending.first_man) == (rome, stands, first)
    assert table.match.outcome().ending == rome


@pytest.mark.rule("G15.3")
@pytest.mark.parametrize(
    ("who", "deed", "arrange"),
    [
        ("caesar", 1, lambda t: ended(t, "gallic", "senate")),
        ("caesar", 2, lambda t: t.give("caesar", "caesar", "roma")),
        ("caesar", 2, lambda t: t.set("caesar", honours=["triumph"])),
        ("pompey", 1, lambda t: t.set("caesar", honours=["recalled"])),
        ("pompey", 2, lambda t: t.set("pompey", honours=["extended"])),
        ("cato", 1, lambda t: t.set("cato", honours=["carried_recall"])),
        ("cato", 2, lambda t: t.set("pompey", honours=["complied"])),
        ("cato", 2, lambda t: ended(t, "civil", "pompey")),
        ("cicero", 1, lambda t: t.set("cicero", influence=80)),
        ("cicero", 2, lambda t: t.set("cicero", consul_until=12)),
        ("curio", 1, lambda t: t.set("curio", wealth=48)),
        ("curio", 2, lambda t: t.set("curio", battles_won=1)),
        ("labienus", 1, lambda t: t.set("labienus", battles_won=3)),
        ("labienus", 2, lambda t: t.set("labienus", honours=["triumph"])),
        ("cassius", 1, lambda t: t.on_turn(18)),
        ("cassius", 2, lambda t: t.set("cassius", battles_won=1)),
        ("vercingetorix", 1, lambda t: t.set("vercingetorix", battles_won=1)),
        (
            "vercingetorix",
            2,
            lambda t: t.set("commius", faction="gauls").set("eporedorix", faction="gauls"),
        ),
        ("commius", 1, lambda t: t.set("commius", battles_won=1)),
        ("commius", 2, lambda t: holding(t, "commius", 8)),
        ("juba", 1, lambda t: holding(t, "juba", 7)),
        ("juba", 2, lambda t: t.give("pompey", "juba", "utica")),
        ("cleopatra", 1, lambda t: t.give("pompey", "cleopatra", "alexandria")),
        ("cleopatra", 2, lambda t: t.give("pompey", "cleopatra", "cyprus")),
        ("pharnaces", 1, lambda t: t.set("pharnaces", faction="pontus", loyalty=None)),
        ("pharnaces", 2, lambda t: t.give("pompey", "pharnaces", "sinope")),
    ],
)
def test_a_deed_is_earned_once_it_holds(who, deed, arrange):
    table = Table().only()
    assert not table.resolve().told("deed")
    assert arrange(table).resolve().one("deed", who=who, deed=deed)["points"] == (20, 30)[deed - 1]
    assert not table.resolve().told("deed", who=who)


@pytest.mark.rule("G15.3", "G5.8")
def test_a_recall_that_carries_is_a_deed_for_its_mover_and_for_pompey():
    table = Table("cato", "caesar").only().on_turn(19).order("cato", "propose recall of Caesar")
    deeds = table.resolve().resolve().told("deed")
    assert [(each["who"], each["deed"]) for each in deeds] == [("cato", 1), ("pompey", 1)]


def queen(table, **fields):
    table.give("pompey", "cleopatra", "alexandria", "cyprus")
    return table.set("cleopatra", **{"wealth": 70, "loyalty": "loyal"} | fields)


def pontus(table, *cells):
    return table.set("pharnaces", faction="pontus", loyalty=None).give(
        "pontus", "pharnaces", *cells
    )


@pytest.mark.rule("G15.3")
@pytest.mark.parametrize(
    ("who", "fulfils", "misses"),
    [
        ("caesar", lambda t: t.set("caesar", influence=100), lambda t: t),
        ("pompey", lambda t: t, lambda t: t.civil_war()),
        ("cato", lambda t: t, lambda t: t.set("caesar", influence=100)),
        ("cicero", lambda t: ended(t, "civil", None), lambda t: ended(t, "civil", "senate")),
        (
            "curio",
            lambda t: t.set("curio", faction="pompey", influence=60),
            lambda t: t.set("curio", influence=60),
        ),
        (
            "labienus",
            lambda t: t.set("labienus", renown=76),
            lambda t: t.set("labienus", renown=75),
        ),
        (
            "cassius",
            lambda t: t.set("cassius", renown=60),
            lambda t: t.set("cassius", renown=60).civil_war(),
        ),
        ("vercingetorix", lambda t: ended(t, "gallic", "gauls"), lambda t: t),
        ("commius", lambda t: holding(t, "commius", 12), lambda t: holding(t, "commius", 11)),
        ("commius", lambda t: t.set("commius", faction="gauls"), lambda t: t),
        ("juba", lambda t: holding(t, "juba", 9), lambda t: holding(t, "juba", 8)),
        ("cleopatra", queen, lambda t: queen(t, loyalty="wavering")),
        (
            "cleopatra",
            lambda t: queen(t, faction="egypt", loyalty=None),
            lambda t: queen(t, wealth=50),
        ),
        ("pharnaces", lambda t: pontus(t, "sinope", "zela"), lambda t: pontus(t, "sinope")),
    ],
)
def test_an_ambition_is_judged_at_the_end(who, fulfils, misses):
    assert legacy(fulfils(last_turn()).resolve(), who).ambition == 50
    assert legacy(misses(last_turn()).resolve(), who).ambition == 0


@pytest.mark.rule("G15.4", "G15.6")
def test_legacy_ranks_all_twelve_whoever_plays_them():
    table = last_turn("juba", seats=["juba", "labienus", "cicero"])
    table.set("labienus", deeds=[2], health="incapacitated").resolve({"health:labienus": 0})
    ending = table.position.ending
    # His ambition, with renown 85, influence 85 and wealth 85 + 4.
    assert (ending.ranking[0].character, ending.ranking[0].total) == ("pompey", 50 + 17 + 17 + 8)
    assert legacy(table, "labienus").total == 30 + 55 // 5
    assert (len(ending.ranking), table.match.outcome().winners) == (12, ())
    verdicts = [(each.seat, each.verdict) for each in ending.scores]
    assert verdicts == [("cicero", "triumphant"), ("labienus", "remembered"), ("juba", "forgotten")]


@pytest.mark.rule("G15.5", "G15.4")
def test_a_later_character_adds_half_of_what_its_legacy_rose():
    table = Table("juba", last_turn=20, mortal_players=True).only().on_turn(19)
    table.set("juba", health="incapacitated").resolve({"health:juba": 0})
    before = (
        table["pompey"].renown // 5 + table["pompey"].influence // 5 + table["pompey"].wealth // 10
    )
    table.order("juba", "continue as Pompey").resolve()
    score = next(each.score for each in table.position.ending.scores if each.seat == "juba")
    assert score == 40 // 5 + (legacy(table, "pompey").total - before) // 2 == 8 + 25
    assert table.match.outcome().winners == ("juba",)
