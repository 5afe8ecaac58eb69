"""Making a plan, correcting it, applying it, and pasting the same posts again."""

from datetime import datetime

import msgspec
import pytest

from rostra.engine.errors import BadInput
from rostra.engine.orders import Orders, Ready
from rostra.engine.verify import verify
from rostra.forum.posts import Corrections, apply_plan
from rostra.games import caesar, imperium
from rostra.render.log import log_line
from rostra.render.presenter import presenter_of
from tests.forum.posts.table import (
    DATED,
    FORMATS,
    Said,
    Table,
    causes,
    discord,
    emperor_table,
    imperium_table,
    phpbb,
)

MARCH, FORTIFY = "march A1 to Samnium", "develop Aeduia as fortified"
POSTS = Said("Livia", MARCH), Said("Brennus", FORTIFY, "2026-03-22 19:45")


def ids(plan):
    return {finding.text: finding.id for _post, finding in plan.findings()}


@pytest.mark.parametrize(
    ("table", "post"),
    [(imperium_table, POSTS[0]), (emperor_table, Said("Livia", "claim 20", "2026-03-27 10:00"))],
)
def test_reading_changes_nothing(table, post):
    table = table()
    before = table.record().encode()
    assert table.read(phpbb(post), Corrections(authors={"Cinna": "host"})).orders
    assert table.record().encode() == before


@pytest.mark.parametrize("copy", FORMATS)
def test_pasting_the_same_posts_twice_changes_nothing(copy):
    table = imperium_table()
    table.paste(
        copy(*POSTS, Said("Cinna", MARCH), Said("Livia", "Good luck, all.", "2026-03-22 21:00"))
    )
    before = table.record().encode()
    plan = table.paste(
        copy(
            *POSTS, Said("Cinna", MARCH), Said("Livia", "Good luck, all.", "2026-03-22 21:00")
        ).encode("utf-16")
    )
    assert (table.position.turn, plan.orders, plan.messages) == (2, {}, [])
    assert table.record().encode() == before


@pytest.mark.parametrize("copy", DATED)
def test_only_the_new_posts_of_a_growing_thread_are_read(copy):
    table, thread = imperium_table(), [POSTS[0]]
    table.paste(copy(*thread))
    for day in range(23, 29):
        thread.append(Said("Brennus", FORTIFY, f"2026-03-{day} 19:45"))
        plan = table.paste(copy(*thread))
        assert (plan.orders, plan.messages) == ({"Gaul": [FORTIFY]}, [])
    assert table.position.turn == 8
    assert verify(imperium.GAME, table.record()).mismatches == []


def test_a_post_twice_in_one_paste_counts_once():
    table, also = imperium_table(starting_treasury=3000), Said("Livia", f"also {MARCH}")
    assert table.read(phpbb(also) + "\n" + phpbb(also)).orders == {"Scipii": [MARCH]}


def test_a_post_is_known_again_when_today_has_become_a_date():
    table = imperium_table()
    table.paste(f"Livia — Today at 7:30 PM\n{MARCH}")
    assert table.read(f"Livia — Yesterday at 7:30 PM\n{MARCH}").orders == {}
    assert table.read(discord(*POSTS)).orders == {"Gaul": [FORTIFY]}


def test_a_message_added_under_a_discord_header_is_new():
    table = imperium_table()
    table.paste(discord(POSTS[0]))
    plan = table.read(discord(Said("Livia", f"{MARCH}\ndip to Apulia")))
    assert plan.orders == {"Scipii": ["move diplomat to Apulia"]}


def test_lines_without_dates_may_recur_in_another_paste_or_when_included():
    table = imperium_table()
    table.paste(f"Gaul: {FORTIFY}")
    assert table.read(f"Gaul: {FORTIFY}").remarks
    assert table.read(f"Gaul: {FORTIFY}", Corrections(include=frozenset("*"))).resolves
    assert list(table.read(f"Gaul: {FORTIFY}\nScipii: {MARCH}").orders) == ["Gaul", "Scipii"]


def test_only_the_new_rows_of_a_growing_sheet_without_dates_are_read():
    table, sheet = imperium_table(), f"seat,orders\nGaul,{FORTIFY}\nScipii,{MARCH}\n"
    table.paste(sheet)
    assert table.read(f"{sheet}Gaul,{FORTIFY}").orders == {"Gaul": [FORTIFY]}


def test_a_strangers_post_counts_once_they_are_mapped_and_the_mapping_is_remembered():
    table, post = imperium_table(), Said("Père Ubu", "fortify Umbria")
    assert causes(table.enter(phpbb(post, *POSTS))) == ["no-seat"]
    plan = table.paste(phpbb(post, *POSTS), Corrections(authors={"pere ubu": "julii"}))
    assert list(plan.orders) == ["Julii"]
    assert list(table.read(phpbb(post._replace(time="2026-03-24 10:00"))).orders) == ["Julii"]


def test_the_game_master_rewrites_drops_and_includes_lines():
    table = imperium_table()
    thread = phpbb(Said("Livia", "invade Sicily\ndip to Apulia\n> fortify Campania"))
    line = ids(table.read(thread))
    corrections = Corrections(
        rewrite={line["invade Sicily"]: "march to Samnium"},
        drop=frozenset({line["dip to Apulia"]}),
        include=frozenset({line["> fortify Campania"]}),
    )
    plan = table.read(thread, corrections)
    assert (plan.orders, plan.messages) == (
        {"Scipii": [MARCH, "develop Campania as fortified"]},
        [],
    )
    assert plan.seal != table.read(thread).seal
    assert msgspec.json.decode(msgspec.json.encode(corrections), type=Corrections) == corrections


def test_a_line_of_a_post_that_has_been_entered_can_still_be_corrected():
    table, thread = imperium_table(), phpbb(Said("Livia", f"{MARCH}\ndevelop Campania"))
    line = ids(table.enter(thread))["develop Campania"]
    table.enter(thread, Corrections(rewrite={line: "fortify Campania"}))
    assert table.match.view("Scipii").own.orders == (MARCH, "develop Campania as fortified")


def test_the_game_master_changes_a_posts_time_or_lets_it_count():
    table, deadline = imperium_table(), datetime(2026, 3, 22, 19, 40)
    [late] = table.read(phpbb(*POSTS), deadline=deadline).messages
    for fix in (
        Corrections(times={late.post.id: datetime(2026, 3, 22, 19, 39)}),
        Corrections(include=frozenset({late.post.id})),
    ):
        assert list(table.read(phpbb(*POSTS), fix, deadline=deadline).orders) == ["Scipii", "Gaul"]


@pytest.mark.parametrize(
    ("corrections", "cause"),
    [
        (Corrections(authors={"Cinna": "Huns"}), "no seat 'Huns'"),
        (Corrections(authors={" ": "Gaul"}), "name has 1 to"),
        (Corrections(rewrite={"9:9": MARCH}), "no post or line '9:9'"),
    ],
)
def test_a_correction_that_fits_nothing_is_refused(corrections, cause):
    with pytest.raises(BadInput, match=cause):
        imperium_table().read(f"Scipii: {MARCH}", corrections)


def test_a_plan_is_refused_once_the_match_has_moved_on():
    table = imperium_table()
    plan = table.read(phpbb(*POSTS))
    table.match.act("Julii", Ready())
    with pytest.raises(BadInput, match="moved on"):
        apply_plan(plan, table.match)


def test_a_game_without_written_orders_takes_no_posts():
    with pytest.raises(BadInput, match="not played by posts"):
        Table(caesar.GAME).read("caesar: pass")


@pytest.mark.parametrize(
    ("secrecy", "told"),
    [
        ("open", f"The host enters for Scipii: {MARCH}"),
        ("sealed", "The host enters what Scipii has posted"),
    ],
)
def test_the_public_log_shows_the_hosts_hand_and_no_sealed_order(secrecy, told):
    table = imperium_table(orders=secrecy)
    table.enter(phpbb(POSTS[0]))
    [notice] = table.events("notice")
    assert str(log_line(presenter_of(imperium.GAME), notice).text) == told
    assert ("Samnium" in str(table.events(seat="Gaul"))) == (secrecy == "open")


def test_a_table_mixes_those_who_post_with_those_who_use_the_site():
    table = imperium_table(orders="sealed", holders={"Dacia": "bot:scripted"})
    table.log.append(table.match.act("Julii", Orders("develop Umbria as military")))
    pasted = f"Scipii: {MARCH}\nJulii: pass\nDacia: pass"
    plan = table.paste(pasted, on_site=frozenset({"Julii"}))
    assert causes(plan) == ["no-seat", "no-seat"]
    assert {it.values["faction"] for it in table.events("order")} == {"Julii", "Scipii", "Dacia"}


def test_a_plan_never_shows_a_sealed_order_from_the_site():
    plans = []
    for secret in ("develop Umbria as military", "declare war on Gaul\nmarch A1 to Liguria"):
        table = imperium_table(orders="sealed")
        table.log.append(table.match.act("Julii", Orders(secret)))
        plans.append(table.read("Julii: also march A1 to Umbria"))
    assert plans[0] == plans[1]


def test_a_pass_by_the_only_person_resolves_one_turn_and_not_two():
    table = Table(imperium.GAME, "open", {"Gaul": "person"})
    table.paste("Gaul: pass")
    assert table.position.turn == 2
