"""A round in a record file."""

from tests.cli.conftest import rostra  # noqa: F401

NEW = "new emperor round.json --seats 3 --others scripted --person 1 --seed a --option centre=54"


def test_a_daily_round_is_played_by_typing_and_time_jumps_to_midnight(rostra):  # noqa: F811
    assert rostra(NEW, "--option", "events=host").status == 0
    position = rostra("show round.json --json").json["view"]["position"]
    home = next(n for n in (54, 55, 53) if str(n) not in position["owners"])
    typed = ["claim Atlantis", "event truce", f"home {home} as nomad", "status", "o", "pass", "q"]
    told = rostra("play round.json", typed=typed).out
    for words in ("No territory is called", "Truce: No attacks", "founds a Nomad home", "Day 3"):
        assert words in told
    assert "Your territories: 1 of 25" in told
    assert rostra("verify round.json").status == 0
    features = rostra("show round.json --geojson").json["features"]
    assert len(features) == 48
    mine = [f["properties"] for f in features if f["properties"]["owner"] == "1"]
    assert [(each["id"], each["home"]) for each in mine] == [(home, True)]


def test_bots_alone_play_a_new_record_to_its_end(rostra):  # noqa: F811
    made = rostra("new emperor bots.json --seats 2 --others random --json").json
    assert made["outcome"]["winners"]
    assert "is world emperor" in rostra("show bots.json").out
