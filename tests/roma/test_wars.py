"""G14: how wars are scored, ended and settled."""

import pytest

from rostra.games.roma.realms import cells_of
from rostra.games.roma.tables import STRONGHOLDS
from tests.roma.table import Table, change


def quiet(*people, **options):
    return Table(*people, **options).only()


@pytest.mark.rule("G14.1", "G14.3")
def test_gergovia_and_roma_score_for_their_holders():
    table = quiet().civil_war().resolve()
    assert (table.war("gallic").score, table.war("civil").score) == (-2, -3)
    table.give("caesar", "caesar", "gergovia", "roma").resolve()
    assert (table.war("gallic").score, table.war("civil").score) == (-2, 0)


@pytest.mark.rule("G14.7", "G14.1")
def test_a_leader_declares_a_foreign_war_on_one_who_is_neither_friend_nor_enemy():
    table = quiet("vercingetorix", "cato")
    assert table.read("cato", "declare war on Parthia").refused
    table.order("vercingetorix", "declare war on Parthia", "declare war on the Senate").resolve()
    assert table.one("war")["sides"] == [["gauls"], ["parthia"]]
    assert table.one("void")["why"] == "not_foreign"


@pytest.mark.rule("G14.7")
@pytest.mark.parametrize(
    ("score", "asking", "ends"),
    [
        (20, ("caesar", "pompey", "cato"), True),
        (19, ("caesar", "pompey", "cato"), False),
        (20, ("caesar", "pompey"), False),
    ],
)
def test_peace_needs_every_leader_and_the_referees_agree_only_when_behind(score, asking, ends):
    table = quiet("caesar", "pompey", "cato")
    table.war("foreign").score = score
    for seat in asking:
        table.order(seat, "peace with Parthia")
    assert (table.resolve().war("foreign") is None) is ends


@pytest.mark.rule("G14.7")
def test_peace_in_the_civil_war_is_an_amnesty():
    table = quiet("caesar", "pompey", "cato").civil_war().set("caesar", recalled=1)
    table.order("caesar", "peace with Pompey").order("pompey", "peace with Caesar")
    table.order("cato", "peace with Caesar").resolve()
    assert (table.one("war-ended")["how"], table["caesar"].recalled) == ("amnesty", 0)


@pytest.mark.rule("G14.8")
@pytest.mark.parametrize(("kind", "limit"), [("gallic", 102), ("civil", 83), ("foreign", 50)])
def test_a_war_is_lost_at_its_limit(kind, limit):
    """Gergovia and Roma first score 2 and 3 for the second side."""
    for score, goes_on in ((limit - 1, True), (limit, False)):
        table = quiet().civil_war()
        table.war(kind).score = score
        assert (table.resolve().war(kind) is not None) is goes_on


@pytest.mark.rule("G14.8")
def test_a_side_without_a_stronghold_loses():
    table = quiet()
    table.give("senate", None, *STRONGHOLDS.intersection(cells_of(table.position, "orodes")))
    assert table.resolve().one("war-ended")["how"] == "no_stronghold"


@pytest.mark.rule("G14.8")
def test_six_turns_without_a_success_end_the_foreign_war_and_decide_the_gallic():
    table = quiet()
    for _turn in range(6):
        assert not table.resolve().told("war-ended")
    ended = table.resolve().told("war-ended")
    assert [(war["war"], war["victor"]) for war in ended] == [
        ("gallic", "gauls"),
        ("foreign", None),
    ]


@pytest.mark.rule("G14.9")
@pytest.mark.parametrize(
    ("scorers", "leader", "victories"),
    [([], "caesar", 3), (["caesar", "senate", "parthia"], "cato", 0)],
)
def test_the_victor_is_the_winner_who_scored_last(scorers, leader, victories):
    table = quiet()
    table.war("foreign").score, table.war("foreign").scorers = 50, scorers
    ended = table.resolve().one("war-ended")
    gains = [change(ended, leader, stat) for stat in ("renown", "influence", "wealth")]
    assert (gains, table[leader].victories) == ([10, 10, 20], victories)
    assert not table.position.broken, "Parthia is never broken"


@pytest.mark.rule("G14.9", "G14.10")
def test_when_the_gauls_win_roman_gaul_is_theirs_but_rome_is_not_broken():
    table = quiet()
    table.war("gallic").score = -100
    ended = table.resolve().one("war-ended")
    assert [change(ended, "caesar", stat) for stat in ("renown", "influence")] == [-20, -10]
    assert table.cell("agedincum").holder == "vercingetorix"
    assert [table.cell(name).allegiance for name in ("bibracte", "narbo")] == ["caesar"] * 2
    assert not table.position.broken


@pytest.mark.rule("G14.10", "G14.11")
def test_a_broken_faction_loses_its_leader_and_its_members_come_over_one_band_a_turn():
    table = quiet()
    table.war("gallic").score = 200
    table.resolve()
    assert (table["vercingetorix"].fate, table["vercassivellaunus"].fate) == (
        "overthrown",
        "reserve",
    )
    assert (table.cell("gergovia").holder, table.cell("lutetia").allegiance) == ("caesar", "gauls")
    bands = [(table["camulogenus"].faction, table["camulogenus"].loyalty)]
    bands += [
        (c.faction, c.loyalty) for _turn in range(2) for c in [table.resolve()["camulogenus"]]
    ]
    assert bands == [("gauls", "wavering"), ("gauls", "rebellious"), ("caesar", "loyal")]
    assert table.cell("lutetia").allegiance == "caesar"


@pytest.mark.rule("G14.10")
def test_the_losers_of_the_civil_war_leave_romes_other_wars():
    table = quiet().civil_war(score=100).resolve()
    assert table.position.broken == {"pompey": "caesar", "senate": "caesar"}
    assert [war.sides[0] for war in table.position.wars] == [("caesar",), ("caesar",)]


@pytest.mark.rule("G13.5")
def test_a_player_whose_faction_is_broken_follows_the_victor_without_men():
    table = Table("vercingetorix").only("vercingetorix")
    table.war("gallic").score = 200
    chief = table.resolve()["vercingetorix"]
    assert (chief.in_play, chief.faction, chief.loyalty, chief.men) == (True, "caesar", "loyal", 0)


@pytest.mark.rule("G13.3", "G13.4")
@pytest.mark.parametrize("follower", ["ambiorix", "lucterius"])
def test_when_a_leader_and_a_follower_die_together_the_heir_has_the_cells_of_both(follower):
    table = quiet().set(follower, health="incapacitated")
    table.set("vercingetorix", health="incapacitated", age=40)
    home = table[follower].facts.home
    table.resolve({f"health:{follower}": 0, "health:vercingetorix": 0})
    assert {table.cell(name).holder for name in (home, "gergovia")} == {"vercassivellaunus"}
    assert table.war("gallic").score == 20 - 2
