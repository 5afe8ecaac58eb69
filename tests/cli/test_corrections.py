"""Rollbacks and edits on a record."""

import json
from pathlib import Path

import pytest

from rostra.engine.catalogue import find_game
from rostra.engine.editing import editor_of
from tests.cli.conftest import edit
from tests.forum.posts.table import Said, phpbb

WAR = Path("war.json")
MARCH = "Scipii: march A1 to Samnium"
AUTHORS = "--author Livia=1 --author Brennus=2"
DAYS = phpbb(
    Said("Livia", "home 19 as Legion", "2026-03-21 10:00"),
    Said("Brennus", "home 41 as Nomad", "2026-03-21 11:00"),
    Said("Livia", "claim 20", "2026-03-22 10:00"),
    Said("Livia", "claim 21", "2026-03-27 10:00"),
)


def done(run):
    assert run.status == 0, run.err
    return run


@pytest.fixture
def turn(rostra):
    def play(posts, flags=""):
        Path("posts.txt").write_text(posts)
        return done(rostra(f"turn war.json posts.txt {flags}"))

    return play


def record():
    return json.loads(WAR.read_bytes())


def state():
    return record()["snapshot"]["state"]


def position():
    return state()["position"]


def events(kind):
    return [it["values"] for e in record()["log"] for it in e["events"] if it["kind"] == kind]


def refused(rostra, line, *more):
    before, run = WAR.read_bytes(), rostra(line, *more)
    assert (run.status, WAR.read_bytes()) == (2, before)
    return run.err


@pytest.fixture
def imperium(rostra):
    done(rostra("new imperium war.json --seed alea"))


@pytest.fixture
def emperor(rostra):
    done(rostra("new emperor war.json --seed alea --option start=2026-03-21"))


def test_a_rollback_shows_the_dice_and_brings_the_orders_back(rostra, imperium, turn):
    start = position()
    turn(MARCH)
    log = record()["log"]
    rolled = [roll for event in log[-1]["events"] for roll in event.get("rolls", ())]

    told = done(rostra("rollback war.json --json")).json

    assert (position(), record()["log"][:-1]) == (start, log)
    assert state()["book"]["desks"]["Scipii"]["lodged"] == {"orders": ["march A1 to Samnium"]}
    assert told["dice"] == events("rolled-back")[0]["dice"] == rolled
    assert f"its {len(rolled)} dice are thrown away" in told["report"][0]
    assert events("dice-sealed")[-1]["commitment"] in told["report"][-1]
    assert done(rostra("report war.json --turn 1")).out.startswith("Turn 1, 270 BC (rolled back)")


def test_the_same_posts_resolve_again_under_a_new_secret(rostra, imperium, turn):
    turn(MARCH)
    done(rostra("rollback war.json"))

    report = turn(MARCH).out

    assert report.startswith("Turn 1, 270 BC\n")
    assert "rolls the last turn back" in report
    assert [each["text"] for each in events("order")] == ["march A1 to Samnium"] * 2
    assert [each["period"] for each in events("dice-revealed")] == [1, 2, 3]
    last = record()["log"][-1]["events"]
    assert {roll["period"] for event in last for roll in event.get("rolls", ())} == {3}
    done(rostra("verify war.json"))


def test_a_player_who_was_left_without_a_seat_is_heard_after_a_rollback(rostra, imperium, turn):
    thread = phpbb(Said("Livia", "march A1 to Samnium"), Said("Brennus", "march A1 to Aquitania"))
    turn(thread, "--author Livia=Scipii")
    done(rostra("rollback war.json"))

    told = turn(thread, "--author Brennus=Gaul --json").json

    assert told["orders"] == {"Gaul": ["march A1 to Aquitania"]}
    assert sorted(each["faction"] for each in events("order")) == ["Gaul", "Scipii", "Scipii"]
    done(rostra("verify war.json"))


@pytest.mark.parametrize(
    ("game", "posts"),
    [
        ("imperium", [MARCH, "Gaul: march A1 to Aquitania"]),
        ("roma", ["caesar: hold", "cato: rest"]),
    ],
)
def test_turns_are_rolled_back_one_by_one_to_the_first(rostra, turn, game, posts):
    done(rostra(f"new {game} war.json --seed alea"))
    start = position()
    turn(posts[0])
    second = position()
    turn(posts[1])

    done(rostra("rollback war.json"))
    assert position() == second
    turn(posts[1])
    done(rostra("rollback war.json"))
    done(rostra("rollback war.json"))

    assert position() == start
    assert "none to roll back" in refused(rostra, "rollback war.json")
    turn(posts[0])
    turn(posts[1])
    assert position()["turn"] == 3
    done(rostra("verify war.json"))


def test_days_of_one_paste_are_rolled_back_and_pasted_again(rostra, emperor, turn):
    done(rostra("edit war.json", "home 3 = 100", "army 3 = phalanx"))
    turn(DAYS, AUTHORS)
    end = position()
    assert (end["day"], len(end["players"]["1"]["territories"]) > 1) == (8, True)

    for _day in range(7):
        done(rostra("rollback war.json"))
    assert (position()["day"], position()["players"]["1"]["territories"]) == (1, [19])
    turn(DAYS)

    assert (position()["day"], position()["owners"]) == (8, end["owners"])
    done(rostra("verify war.json"))


def test_a_final_order_is_struck_out_and_given_anew(rostra, emperor, turn):
    turn(phpbb(Said("Livia", "home 19 as Legion", "2026-03-21 10:00")), AUTHORS)
    done(rostra("rollback war.json"))

    done(rostra("edit war.json", "orders Livia = none"))
    turn("Livia: home 41 as Nomad")

    assert (position()["day"], position()["owners"]) == (2, {"41": "1"})
    done(rostra("verify war.json"))


@pytest.mark.parametrize(
    "forge",
    [
        lambda entry: entry["keyframe"]["state"]["position"]["factions"]["Gaul"].update(treasury=0),
        lambda entry: entry["events"][2]["values"]["dice"].pop(),
    ],
)
def test_verify_finds_a_forged_rollback(rostra, imperium, turn, forge):
    turn(MARCH)
    done(rostra("rollback war.json"))
    edit(WAR, lambda it: forge(it["log"][-1]))
    assert rostra("verify war.json").status == 1


def test_verify_finds_a_forged_edit(rostra, imperium):
    done(rostra("edit war.json", "treasury Gaul = 900"))
    edit(WAR, lambda it: it["log"][-1]["action"].update(lines=["treasury Gaul = 800"]))
    assert rostra("verify war.json").status == 1


def test_a_finished_match_and_other_games_are_not_corrected(rostra, turn):
    done(rostra("new imperium war.json --option turn_limit=1"))
    turn(MARCH)
    assert "secrets are out" in refused(rostra, "rollback war.json")
    assert "over" in refused(rostra, "edit war.json", "treasury Gaul = 900")
    WAR.unlink()
    done(rostra("new caesar war.json"))
    assert "no rollbacks and no edits" in refused(rostra, "rollback war.json")


def test_a_game_begun_by_hand_moves_in(rostra, imperium, turn):
    lost = [name for name, it in position()["regions"].items() if it["owner"] == "Dacia"]
    lines = f"""turn = 12
        owner samnium, Aquitania, {", ".join(lost)} = Scipii  # the war so far
        piece Scipii A4 = Samnium
        strength Scipii A4 = 2
        treasury Scipii = 1,200
        relation Scipii Gaul = cease-fire 2"""
    Path("edits.txt").write_text(lines, "utf-16")
    before = WAR.read_bytes()
    preview = done(rostra("edit war.json --from edits.txt --dry-run")).out
    assert "owner Samnium = Scipii (was rebels)" in preview
    assert WAR.read_bytes() == before

    done(rostra("edit war.json --from edits.txt"))

    scipii = position()["factions"]["Scipii"]
    assert (scipii["treasury"], scipii["next_army"]) == (1200, 5)
    assert scipii["relations"]["Gaul"]["ceasefire_until"] == 13
    assert position()["factions"]["Dacia"]["eliminated"]
    report = turn("Scipii: march A4 to Campania").out
    assert report.startswith("Turn 12, 259 BC")
    assert "The host edits: strength Scipii A4 = 2 (was 6)" in report
    done(rostra("edit war.json", f"owner {lost[0]} = Dacia"))
    turn(f"Dacia: develop {lost[0]} as economic")
    assert events("order")[-1]["faction"] == "Dacia"
    done(rostra("verify war.json"))


def test_romas_history_of_the_map_takes_in_an_edit(rostra, turn):
    done(rostra("new roma war.json --seed alea --option language=en"))
    done(rostra("edit war.json", "owner Alexandria = parthia", "men Catão = 12.000", "turn = 7"))
    assert position()["characters"]["cato"]["men"] == 12000

    assert turn("cato: rest").out.startswith("Turn 7")

    assert state()["annals"][-1][0]["alexandria"] == "parthia"
    done(rostra("verify war.json"))


@pytest.mark.parametrize("game", ["imperium", "roma", "emperor"])
def test_every_example_works_and_the_match_goes_on(rostra, turn, game):
    done(rostra(f"new {game} war.json --seed alea"))
    kinds = done(rostra("edit war.json --json")).json

    done(rostra("edit war.json", *(kind["example"] for kind in kinds)))

    assert {it["what"] for it in events("edited")} == {
        it.word for it in editor_of(find_game(game)).edits
    }
    turn("", "--resolve")
    done(rostra("verify war.json"))


@pytest.mark.parametrize(
    ("game", "good", "bad", "cause"),
    [
        ("imperium", "treasury Gaul = 900", "owner Samnum = Gaul", "Did you mean: Samnium"),
        ("imperium", "treasury Gaul = 900", "tresury Julii = 0", "Did you mean: treasury"),
        ("imperium", "treasury Gaul = 900", "treasury Julii 300", "Line 2: Write it like this"),
        ("imperium", "treasury Gaul = 900", "treasury Julii = 250", "multiple of 100"),
        ("imperium", "treasury Gaul = 900", "piece Gaul A1 = Roma", "not friendly"),
        ("imperium", "treasury Gaul = 900", "office Consul = Gaul", "Gaul cannot hold"),
        ("imperium", "treasury Gaul = 100", "# nothing", "would change nothing"),
        ("roma", "treasury = 1", "wealth cato = 101", "from 0 to 100"),
        ("roma", "treasury = 1", "place Labienos = Roma", "Did you mean: labienus"),
        ("roma", "treasury = 1", "faction caesar = pompey", "leads a faction"),
        ("emperor", "army 1 = nomad", "owner 19 = 1", "needs a home"),
        ("emperor", "home 1 = 19", "owner 9999 = 1", "not on the board"),
    ],
)
def test_one_bad_line_refuses_all(rostra, game, good, bad, cause):
    done(rostra(f"new {game} war.json"))
    assert cause in refused(rostra, "edit war.json --language en", good, bad)
