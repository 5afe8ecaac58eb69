"""Roma at the command line and over HTTP."""

from rostra.store.database import sqlite_url
from tests.cli.conftest import rostra  # noqa: F401
from tests.server.clients import Api, ok, problem, running_site


def test_one_person_picks_a_character_and_plays_alone_in_the_terminal(rostra):  # noqa: F811
    rostra("new roma cato.json --seats 1 --person cato --seed 1")
    typed = ["senate", "levy", "subornar caio", "propor verbas para mim", "pronto", "q"]
    said = " ".join(rostra("play cato.json", typed=typed).out.split())
    assert "The treasury has 40." in said
    assert "A senator may levy only during a civil war." in said
    assert "subornar Caio Curião" in said
    sight = rostra("show cato.json --json").json
    assert (sight["holders"], sight["view"]["turn"]) == ({"cato": "person"}, 2)
    assert sight["view"]["position"]["motions"]["cato"] == {"kind": "funds", "subject": "cato"}
    assert rostra("verify cato.json").status == 0


def test_a_table_over_http_resolves_when_every_seat_is_ready(tmp_path):
    with running_site(sqlite_url(tmp_path)) as site, Api(site.url) as api:
        table = api.create(game="roma", seat_count=2, seats={"juba": "me"})
        sight = table.see("juba")
        assert sight["waiting_on"] == ["caesar", "juba"]
        verbs = {offer["verb"] for offer in sight["offers"]}
        assert verbs == {"ready", "orders", "order", "auto", "retire", "leave"}
        refused = table.send("juba", sight["at"], {"verb": "order", "order": "sitiar Utíca e Zama"})
        assert "No cell is called" in problem(refused, 422)["detail"]
        ok(table.send("juba", sight["at"], {"verb": "order", "order": "ir a Cirta; pronto"}))
        assert table.see("caesar")["view"]["seats"]["juba"]["orders"] is None
        table.act("caesar", {"verb": "auto"})
        assert table.see()["view"]["position"]["characters"]["juba"]["cell"] != "zama"
        assert (
            api.create(game="roma", seat_count=1).see()["view"]["position"]["settings"]["deadline"]
            is None
        )
