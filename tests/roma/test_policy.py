"""G16: the referee's characters."""

import pytest

from rostra.games.roma.orders import Motion
from tests.roma.table import Table


def heading(table, who):
    """The character that they set out after, or else the cell, or None if they stay."""
    moved = table.resolve().told("moved", who=who)
    return (moved[0]["target"] or moved[0]["goal"]) if moved else None


@pytest.mark.rule("G16.1")
def test_rivalry_begins_for_good_when_caesar_equals_pompey():
    table = Table().only().set("caesar", renown=79, influence=90)
    assert not table.resolve().position.rivalry
    assert table.set("caesar", renown=80).resolve().told("rivalry")
    assert table.set("caesar", renown=0).resolve().position.rivalry


@pytest.mark.rule("G16.2")
@pytest.mark.parametrize(
    ("motion", "rivalry", "chances"),
    [
        (("censure", "antony"), False, {"antony": 100, "pompey": 90, "cato": 0, "cicero": 50}),
        (("censure", "caesar"), True, {"antony": 90, "pompey": 0, "cicero": 50}),
        (("censure", "pompey"), True, {"scipio": 50}),
        (("funds", "antony"), False, {"antony": 0, "cato": 90, "cicero": 50, "pompey": 50}),
        (("funds", "caesar"), True, {"antony": 0, "pompey": 90}),
        (("consul", "cicero"), True, {"cato": 25, "pompey": 50}),
        (("amnesty",), False, {"cato": 90, "cicero": 0}),
    ],
)
def test_a_senator_opposes_with_the_chance_of_the_first_line_that_fits(motion, rivalry, chances):
    table = Table("curio").only().on_turn(8).set("scipio", loyalty="wavering")
    table.position.rivalry, table.position.motions = rivalry, {"curio": Motion(*motion)}
    if motion == ("amnesty",):
        table.civil_war().war("civil").began = 1
    voters = table.resolve().one("vote")["voters"]
    assert {each["who"]: each["chance"] for each in voters}.items() >= chances.items()


@pytest.mark.rule("G16.3")
@pytest.mark.parametrize(
    ("defy", "war", "station", "civil"),
    [(850, 0, "senator", False), (849, 500, "proconsul", False), (849, 499, "proconsul", True)],
)
def test_a_recalled_dynast_defies_by_his_boldness(defy, war, station, civil):
    table = Table().only().on_turn(20).set("caesar", recalled=19)
    table.resolve({"ai:caesar:defy": defy, "ai:caesar:war": war})
    assert (table["caesar"].station, table.position.had_civil_war) == (station, civil)


@pytest.mark.rule("G16.4")
@pytest.mark.parametrize(
    ("who", "civil", "draw", "faction"),
    [
        ("commius", False, 299, "gauls"),
        ("commius", False, 300, "caesar"),
        ("juba", False, 0, "pompey"),
        ("juba", True, 0, "numidia"),
        ("labienus", True, 0, "senate"),
        ("curio", True, 0, "caesar"),
        ("ambiorix", False, 0, "caesar"),
    ],
)
def test_a_rebellious_follower_takes_the_first_way_out(who, civil, draw, faction):
    table = Table().only().set(who, loyalty="rebellious")
    if civil:
        table.civil_war()
    assert table.resolve({f"ai:{who}:leave": draw})[who].faction == faction


@pytest.mark.rule("G16.5")
def test_those_without_men_go_to_roma_home_into_exile_or_to_safety():
    assert heading(Table().only().set("cicero", cell="capua"), "cicero") == "roma"
    assert heading(Table().only().set("juba", cell="utica"), "juba") == "zama"
    assert heading(Table().only().set("cicero", exiled_until=9), "cicero") == "massilia"
    assert heading(Table().only().civil_war(), "antony") == "mutina"


def field(**armies):
    """Only these armies, with veterans at full morale, so that their power is their men."""
    table = Table("vercingetorix").only().on_turn(2)
    for who, (cell, men) in armies.items():
        table.set(who, cell=cell, men=men, martial="veteran", morale=100)
    return table.set("vercingetorix", stance="avoid")


@pytest.mark.rule("G16.6")
@pytest.mark.parametrize(
    ("who", "armies", "goal"),
    [
        ("afranius", {"afranius": ("tarraco", 9000)}, "ilerda"),
        ("caesar", {"caesar": ("vienna", 5000), "labienus": ("agedincum", 10_000)}, "labienus"),
        ("labienus", {"labienus": ("avaricum", 3000)}, None),
        (
            "labienus",
            {"labienus": ("agedincum", 14_250), "vercingetorix": ("cenabum", 10_000)},
            "vercingetorix",
        ),
        (
            "labienus",
            {"labienus": ("agedincum", 14_249), "vercingetorix": ("cenabum", 10_000)},
            "gergovia",
        ),
        (
            "labienus",
            {
                "labienus": ("agedincum", 5000),
                "vercingetorix": ("cenabum", 9000),
                "caesar": ("narbo", 9000),
            },
            "caesar",
        ),
        (
            "eporedorix",
            {
                "eporedorix": ("bibracte", 5000),
                "vercingetorix": ("avaricum", 9000),
                "commius": ("alesia", 2200),
            },
            "alesia",
        ),
        (
            "eporedorix",
            {"eporedorix": ("gorgobina", 5000), "vercingetorix": ("avaricum", 9000)},
            "noviodunum",
        ),
        ("labienus", {"labienus": ("noviodunum", 9000)}, "gergovia"),
        ("labienus", {"labienus": ("alesia", 2999)}, "agedincum"),
    ],
)
def test_an_army_takes_the_first_line_that_gives_an_answer(who, armies, goal):
    assert heading(field(**armies), who) == goal


@pytest.mark.rule("G16.7")
@pytest.mark.parametrize(("chief", "stance"), [("lucterius", "attack"), ("ambiorix", "careful")])
def test_a_bold_chief_who_hunts_an_enemy_attacks(chief, stance):
    prey = {"lucterius": "tolosa", "ambiorix": "nervii"}[chief]
    table = field(trebonius=(prey, 9000), **{chief: (Table()[chief].cell, 30_000)})
    assert (heading(table, chief), table[chief].stance) == ("trebonius", stance)


@pytest.mark.rule("G16.7")
def test_a_busy_dynast_takes_two_thirds_of_his_and_his_legates_men():
    table = field(caesar=("gergovia", 3000), labienus=("gergovia", 9000)).resolve()
    assert table.one("transferred", who="labienus", target="caesar")["men"] == 5000


@pytest.mark.rule("G16.8")
@pytest.mark.parametrize(
    ("who", "line", "chance", "arrange", "action"),
    [
        ("caesar", 2, 50, lambda t: t.set("caesar", wealth=70), ("bribe", "commius")),
        ("vercingetorix", 3, 50, lambda t: t.set("commius", cell="alesia"), ("court", "commius")),
        ("pompey", 4, 25, lambda t: t, ("bribe", "curio")),
        ("vercingetorix", 5, 90, lambda t: t, ("levy", None)),
        (
            "afranius",
            6,
            50,
            lambda t: t.set("afranius", men=900, cell="levantine_sea", wealth=20),
            ("resupply", None),
        ),
        ("juba", 7, 90, lambda t: t.set("juba", full_strength=2000), ("reinforce", None)),
        ("juba", 8, 70, lambda t: t.set("juba", men=900, morale=49), ("sacrifice", None)),
        ("cleopatra", 10, 25, lambda t: t.set("cleopatra", wealth=70), ("lobby", "pompey")),
        (
            "vercingetorix",
            11,
            25,
            lambda t: t.set("vercingetorix", wealth=39),
            ("tribute", "camulogenus"),
        ),
        ("cicero", 12, 50, lambda t: t, ("games", None)),
    ],
)
def test_an_action_is_the_first_line_whose_chance_succeeds(who, line, chance, arrange, action):
    for draw, expected in ((10 * chance - 1, action), (10 * chance, None)):
        table = arrange(Table().only().set("commius", health="incapacitated"))
        assert table.resolve({f"ai:{who}:{line}": draw}).act_of(who) == expected


@pytest.mark.rule("G16.8")
def test_a_stronghold_just_taken_is_plundered_before_anything_else():
    table = field(labienus=("avaricum", 20_000)).set("labienus", wealth=90)
    table.resolve({"outcome:avaricum": 0, "ai:labienus:1": 699, "ai:labienus:5": 0})
    assert table.act_of("labienus") == ("plunder", None)


@pytest.mark.rule("G16.9")
@pytest.mark.parametrize(
    ("who", "arrange", "motion"),
    [
        ("cato", lambda t: t.on_turn(19), Motion("recall", "caesar")),
        ("cato", lambda t: t.on_turn(31), Motion("recall", "pompey")),
        (
            "cato",
            lambda t: t.on_turn(31).set("caesar", recalled=20),
            Motion("public_enemy", "caesar"),
        ),
        ("domitius", lambda t: t.civil_war(), Motion("command", "domitius")),
        ("cicero", lambda t: t.civil_war().on_turn(8), Motion("amnesty")),
        ("antony", lambda t: t.on_turn(8).set("caesar", victories=3), Motion("triumph", "caesar")),
        ("antony", lambda t: t.on_turn(15).set("caesar", influence=50), Motion("extend", "caesar")),
        (
            "cicero",
            lambda t: t.on_turn(8).set("cassius", victories=3),
            Motion("triumph", "cassius"),
        ),
        ("cicero", lambda t: t.on_turn(8), Motion("consul", "cicero")),
        ("antony", lambda t: t.set("caesar", men=900, wealth=39), Motion("funds", "caesar")),
    ],
)
def test_a_senator_tables_the_first_motion_whose_conditions_hold(who, arrange, motion):
    table = arrange(Table("caesar").only())
    kinds = ("public_enemy", "recall", "command", "amnesty", "triumph", "consul", "extend", "funds")
    subjects = ("", *table.position.characters)
    table.resolve({f"ai:{who}:{kind}:{subject}": 0 for kind in kinds for subject in subjects})
    assert table.position.motions == {who: motion}
