"""The routes under /api, on both databases."""

from contextlib import ExitStack
from functools import partial
from itertools import islice

import pytest

from rostra.engine.catalogue import find_game
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from tests.server.clients import RESIGN, SEATS, Table, bearer, first_move, ok, problem, together

FREE = {"deployment": "free"}


def verbs(sight):
    return {offer["verb"] for offer in sight["offers"]}


def test_the_games_are_listed_with_what_a_match_can_choose(api):
    caesar = next(game for game in ok(api.get("/api/games")).json() if game["id"] == "caesar")
    assert caesar["seats"] == ["caesar", "pompey"]
    assert {"random", "scripted"} <= set(caesar["bots"])


def test_seats_that_are_not_named_are_mine_and_the_match_starts_at_once(api):
    table = api.create()
    assert set(table.made["tokens"]) == set(SEATS)
    assert table.made["invitations"] == {}
    assert table.see()["waiting_on"] == ["caesar", "pompey"]
    assert table.see()["outcome"] is None


def test_a_match_waits_for_its_open_seat(api):
    table = api.create(seats={"caesar": "me"}, others="open")
    assert (list(table.made["tokens"]), list(table.made["invitations"])) == (["caesar"], ["pompey"])
    sight = table.see("caesar")
    assert sight["waiting_on"] == sight["offers"] == []
    assert "not begun" in problem(table.send("caesar", sight["at"], RESIGN), 422)["detail"]


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"options": {"speed": 1}}, "speed"),
        ({"options": {"deployment": "odd"}}, "odd"),
        ({"seats": {"crassus": "me"}}, "crassus"),
        ({"seats": {"caesar": "bot:oracle"}}, "oracle"),
        ({"others": "person"}, "person"),
        ({"seat_count": 3}, "3"),
        ({"private": True, "listed": True}, "private"),
        ({"name": "n" * 41}, "40"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_match_that_cannot_be_made_is_refused_with_the_cause(api, wish, cause):
    assert cause in problem(api.post("/api/matches", json={"game": "caesar"} | wish), 422)["detail"]


def test_the_host_sees_what_a_spectator_sees_and_a_seat_sees_its_own_hand(api):
    table = api.create()
    assert table.see("host") == table.see()
    assert table.see()["offers"] == []
    assert [side["hand"] for side in table.see()["view"]["sides"].values()] == [None, None]
    sides = table.see("caesar")["view"]["sides"]
    assert (len(sides["caesar"]["hand"]), sides["pompey"]["hand"]) == (6, None)


def test_only_the_seats_own_token_acts(api):
    table = api.create(seats={"pompey": "me"})
    before = table.see("caesar")
    table.tokens |= {"made up": "x" * 32, "elsewhere": api.create().tokens["caesar"]}
    for reader in (None, "made up", "elsewhere"):
        refused = table.send(reader, before["at"], RESIGN)
        problem(refused, 401)
        assert refused.headers["www-authenticate"] == "Bearer"
    problem(table.send("host", before["at"], RESIGN), 403)
    problem(table.get("elsewhere"), 401)
    problem(api.get(table.path, headers={"authorization": "Basic abc"}), 401)
    assert table.see("caesar") == before


def test_what_does_not_exist_is_404_and_a_wrong_method_405(api):
    for route in ("", "/stream", "/record", "/chat"):
        problem(api.get(f"/api/matches/nothing{route}"), 404)
    problem(api.post("/api/matches/nothing/actions", json={"at": "", "action": RESIGN}), 404)
    problem(api.get("/api/nothing", headers={"accept": "text/html"}), 404)
    refused = api.delete("/api/matches")
    problem(refused, 405)
    assert "POST" in refused.headers["allow"]


def test_an_action_answers_with_what_get_would(api):
    table = api.create()
    assert table.act("caesar") == table.see("caesar")
    assert table.see()["waiting_on"] == ["pompey"]


def test_an_illegal_action_cites_its_rule_and_changes_nothing(api):
    table = api.create()
    before = table.see("caesar")
    assert problem(table.send("caesar", before["at"], {"verb": "end-moves"}), 422)["rule"] == "C3.1"
    assert table.see("caesar") == before


def test_a_double_click_acts_once_even_where_the_action_is_legal_twice(api):
    table = api.create(options=FREE)
    before = table.see("caesar")
    swap = next(offer["example"] for offer in before["offers"] if offer["verb"] == "swap")
    answers = together(*[partial(table.send, "caesar", before["at"], swap)] * 6)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    problem(table.send("caesar", before["at"], swap), 409)
    assert table.see("caesar")["seq"] == before["seq"] + 1
    table.act("caesar", swap)


def test_the_opponents_simultaneous_choice_leaves_my_at_current(api):
    table = api.create()
    for _step in ("discard", "play"):
        sights = {seat: table.see(seat) for seat in SEATS}
        for seat, sight in sights.items():
            ok(table.send(seat, sight["at"], first_move(sight)))


def test_undo_restores_the_view_while_seq_goes_on(api):
    table = api.create(seed=1)
    (seat,) = table.reach("moving")["waiting_on"]
    before = table.see(seat)
    assert "undo" not in verbs(before)
    moved = table.act(seat, next(o["example"] for o in before["offers"] if o["verb"] == "move"))
    assert moved["view"] != before["view"]
    undone = table.act(seat, {"verb": "undo"})
    assert (undone["view"], undone["offers"]) == (before["view"], before["offers"])
    assert before["seq"] < moved["seq"] < undone["seq"]
    problem(table.send(seat, before["at"], first_move(before)), 409)
    problem(table.send(seat, undone["at"], {"verb": "undo"}), 422)


def test_resigning_ends_the_match_for_good(api):
    table = api.create()
    end = table.act("pompey", RESIGN)
    assert end["outcome"]["winners"] == ["caesar"]
    assert end["waiting_on"] == end["offers"] == []
    assert "over" in problem(table.send("pompey", end["at"], RESIGN), 422)["detail"]


def test_examples_alone_play_a_whole_match_whose_record_verifies(site, api):
    table = api.create(seed=2, seats={"pompey": "me" if site.database.file else "bot:random"})
    seqs = [sight["seq"] for sight in table.moves() if sight["seat"] == "caesar"]
    assert len(seqs) > 20
    assert seqs == sorted(seqs)
    record = read_record(ok(table.get(None, "/record")).content)
    assert list(record.resume().outcome().winners) == table.see()["outcome"]["winners"]
    verdict = verify(find_game("caesar"), record)
    assert (verdict.mismatches, verdict.skipped) == ([], 0)
    assert verdict.replayed > 5
    assert [int(e["id"]) for e in table.events(None)] == list(range(1, table.see()["seq"] + 1))


def test_a_running_record_is_kept_from_all_who_share_the_table(api):
    table = api.create()
    problem(table.get(None, "/record"), 401)
    problem(table.get("caesar", "/record"), 403)
    problem(table.get("host", "/record"), 403)
    table.act("caesar", RESIGN)
    assert ok(table.get(None, "/record")).json()["exported_running"] is False
    assert "Exported" not in table.from_page(None).text


def test_a_record_is_kept_from_a_player_whose_opponent_has_yet_to_come(api):
    problem(api.create(seats={"pompey": "open"}).get("caesar", "/record"), 403)


def test_a_solo_player_may_export_and_the_match_says_so_for_good(api):
    table = api.create(seats={"pompey": "bot:random"})
    problem(table.get(None, "/record"), 401)
    api.head(f"{table.path}/record", headers=bearer(table.tokens["caesar"]))
    assert "Exported" not in table.from_page(None).text
    assert ok(table.get("caesar", "/record")).json()["exported_running"] is True
    table.act("caesar", RESIGN)
    assert "Exported" in table.from_page(None).text


def test_only_a_seeded_match_says_that_it_is(api):
    assert "Seeded" in api.create(seed=0).from_page(None).text
    assert "Seeded" not in api.create().from_page(None).text


def test_a_private_match_looks_like_none_at_all_to_a_spectator(api):
    table = api.create(private=True)
    table.act("caesar", RESIGN)
    missing = api.get("/api/matches/nothing").json()
    paths = [table.path + route for route in ("", "/stream", "/record", "/chat")]
    paths += [table.page + route for route in ("", "/frame", "/log", "/stream")]
    assert [api.get(path).json() for path in paths] == [missing] * len(paths)
    assert table.see("host")["seat"] is None


def test_players_and_the_host_chat_and_spectators_read(api):
    table = api.create(name="Aurelia", seats={"pompey": "open"})
    ok(table.post("caesar", "/chat", {"text": " Alea\niacta est "}), 201)
    ok(table.post("host", "/chat", {"text": "Ave"}), 201)
    problem(table.post(None, "/chat", {"text": "Boo"}), 401)
    for text in (" ", "x" * 1001, "a\x00b", "a\u202eb"):
        problem(table.post("caesar", "/chat", {"text": text}), 422)
    said = [(m["number"], m["seat"], m["name"], m["text"]) for m in table.get(None, "/chat").json()]
    assert said == [(1, "caesar", "Aurelia", "Alea iacta est"), (2, None, "", "Ave")]


def test_both_players_get_the_same_rematch_with_sides_changed(api):
    table = api.create(options=FREE, seed=1)
    problem(table.post("caesar", "/rematch"), 409)
    table.act("caesar", RESIGN)
    problem(table.post(None, "/rematch"), 401)
    problem(table.post("host", "/rematch"), 403)
    answers = together(*[partial(table.post, seat, "/rematch") for seat in SEATS])
    first, second = (ok(answer, 201).json() for answer in answers)
    assert first["id"] == second["id"] != table.id
    assert (first["seat"], second["seat"]) == ("pompey", "caesar")
    again = Table(api, {"id": first["id"], "tokens": {"pompey": first["token"]}})
    assert again.see("pompey")["view"]["decision"]["step"] == "deploying"
    assert "Seeded" not in again.from_page(None).text


def test_a_stream_numbers_only_the_readers_own_events(api):
    table = api.create()
    table.act("caesar")
    for reader, dealt in ((None, []), ("caesar", ["caesar"]), ("pompey", ["pompey"])):
        messages = table.events(reader)
        assert [int(each["id"]) for each in messages] == list(range(1, len(messages) + 1))
        events = [each["data"] for each in messages]
        assert [e["values"]["side"] for e in events if e["kind"] == "dealt"] == dealt
        assert events[-1]["kind"] == "discarded"
        assert ("card" in events[-1]["values"]) == (reader == "caesar")


def test_a_stream_resumes_after_any_event(api):
    table = api.create(seed=1, options=FREE)
    assert len(list(islice(table.moves(lambda s: s["offers"][-2]["example"]), 12))) == 12
    whole = table.events("caesar")
    for last in range(len(whole)):
        with table.stream("caesar", str(last), after=0) as stream:
            assert list(islice(stream, len(whole) - last)) == whole[last:]
    with table.stream("caesar", after=3) as stream:
        assert next(stream) == whole[3]
    problem(api.get(f"{table.path}/stream", headers={"last-event-id": "-1"}), 422)


def test_live_streams_bring_what_the_log_would_and_nothing_secret(api):
    table, readers = api.create(seed=1, options=FREE), (*SEATS, None)
    with ExitStack() as stack:
        streams = {reader: stack.enter_context(table.stream(reader)) for reader in readers}
        heard = {reader: [next(stream)] for reader, stream in streams.items()}
        table.act("pompey", {"verb": "swap", "block": "p-pompey", "other": "p-leg2"})
        for seat in SEATS:
            table.act(seat, {"verb": "deploy"})
        list(islice(table.moves(), 6))
        for reader, stream in streams.items():
            logged = table.events(reader)
            assert [*heard[reader], *islice(stream, len(logged) - 1)] == logged


def test_a_stream_says_when_the_turn_passes_on_without_an_event(api):
    table = api.create(game="republic", seed="a", seat_count=3)
    while (before := table.see())["view"]["question"]["kind"] != "play_cards":
        table.act(before["waiting_on"][0])
    with table.stream(None, after=before["seq"] - 1) as stream:
        next(stream)
        after = table.act(before["waiting_on"][0], {"verb": "pass"})
        assert table.see()["seq"] == before["seq"]
        assert next(stream) == {"event": "waiting", "data": {"waiting_on": after["waiting_on"]}}


def test_a_removed_players_open_stream_tells_nothing_more(api):
    table = api.create()
    with table.stream("pompey", after=table.see("pompey")["seq"]) as stream:
        table.act("caesar")
        next(stream)
        ok(table.steer("host", "remove", seat="pompey"))
        ok(table.steer("host", "bot", seat="pompey", bot="random"))
        assert list(stream) == []


def test_a_stream_brings_actions_chat_and_the_rematch_as_they_happen(api):
    table = api.create()
    seq = table.see()["seq"]
    with table.stream(None, str(seq)) as stream:
        table.act("caesar")
        assert next(stream)["id"] == str(seq + 1)
        table.post("pompey", "/chat", {"text": "Ave"})
        assert next(stream)["data"]["text"] == "Ave"
        table.act("caesar", RESIGN)
        rematch = table.post("caesar", "/rematch").json()["id"]
        assert next(m for m in stream if "id" not in m) == {
            "event": "rematch",
            "data": {"id": rematch},
        }
