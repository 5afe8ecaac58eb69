"""How Imperium's players write their orders."""

from datetime import datetime

import pytest

from tests.forum.posts.table import Said, causes, form, imperium_table, listed, phpbb, skipped

MARCH = "march A1 to Samnium"
FORTIFY = "develop Campania as fortified"
TRAVEL = "move diplomat to Apulia"


@pytest.fixture(scope="module")
def table():
    """For reading only."""
    return imperium_table()


def by_livia(*texts):
    return phpbb(*(Said("Livia", text, f"2026-03-22 1{n}:00") for n, text in enumerate(texts)))


READ = {
    "strict": [("MARCH a1 to  samnium.  # at last", [MARCH]), ("# march A1 to Lucania", [])],
    "headings": [
        ("[u]Agents:[/u] recruit spy in Campania", ["recruit spy in Campania"]),
        ("Econ - fortify Campania", [FORTIFY]),
        ("## Military\n- march A1 to Samnium\n**Economy**: none", [MARCH]),
        ("[color=#800000]Diplomat: to Apulia[/color]", [TRAVEL]),
    ],
    "shorthand": [
        ("1) army Campania -> Samnium; 2) dip to Apulia", [MARCH, TRAVEL]),
        ("[list][*]A1 → Samnium[*]build walls in Campania[/list]", [MARCH, FORTIFY]),
        ("attack Lucania, develop Campania (eco)", [
            "invade Lucania with A1", "develop Campania as economic"
        ]),
        ("raise a fleet in the Tyrrhenian Sea", ["recruit fleet in Mare Tyrrhenum"]),
        ("offer the Gauls a truce for 3 turns", ["offer cease-fire to Gaul for 3 turns"]),
        ("give Capua and A1 to the Brutii", ["offer gift to Brutii: Campania, A1"]),
        ("kill Macedon's leader", ["assassinate Macedon leader"]),
        ("incite a revolt in Thessaly", ["incite Thessalia"]),
        ("A1 boards F2", ["board A1 on F2"]),
        ("F2 to the Adriatic", ["sail F2 to Mare Adriaticum"]),
        ("capital -> Messana", ["move capital to Sicilia Orientalis"]),
        ("We accept the trade offer from Carthage.", ["accept trade from Carthage"]),
    ],
    "role-play": [
        ("The geese are silent tonight. We march on Samnium!", [MARCH]),
        ("Our weary legions advance into Samnium at dawn, and our envoy travels to Apulia.",
         [MARCH, TRAVEL]),
        ("We march on Lucania!\nOrders:\nfortify Campania\nEnd\nmarch A1 to Apulia", [FORTIFY]),
        ("Raise the standards! Take heart! We march to glory!", []),
        ("The Brutii grow fat and march on Lucania.", []),
        ("We will never march on Samnium. Should we invade Lucania?", []),
        ("We march on Samnium next turn.", []),
        ("Attack Lucania at your peril! We give thanks to the gods of Rome.", []),
        ("We march on Samnium instead of Lucania.", [MARCH]),
    ],
    "spoilers": [
        ("[spoiler=Secret plans]fortify Campania[/spoiler]", [FORTIFY]),
        ("||march A1 to Samnium||", [MARCH]),
    ],
    "other names": [
        ("march A1 to sâmnium", [MARCH]),
        ("march A1 to Corfinium", [MARCH]),
        ("move diplomat to Puglia", [TRAVEL]),
        ("march\u00a0A1 to “Sam\u200bnium”", [MARCH]),
        ("move diplomat to Rome", ["move diplomat to Roma"]),
        ("offer trade to the Kingdom of Numidia", ["offer trade to Numidia"]),
        ("dip to Dacia\ndeclare war on Dacia", ["move diplomat to Dacia", "declare war on Dacia"]),
    ],
    "typos": [
        *((f"march A1 to {typo}", [MARCH]) for typo in ("Samnum", "Samniumm", "Samniun")),
        ("march A1 to Smanium", [MARCH]),
        ("move diplomat to Venedia", ["move diplomat to Venedia"]),
        ("march A7 to Samnium", ["march A7 to Samnium"]),
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "orders"), [pytest.param(*case, id=name) for name in READ for case in READ[name]]
)
def test_a_post_is_read(table, text, orders):
    plan = table.read(by_livia(text))
    assert (plan.orders.get("Scipii", []), causes(plan)) == (orders, [])


@pytest.mark.parametrize(
    ("text", "cause", "candidates"),
    [
        ("invade Sicily", "ambiguous", ("Sicilia Orientalis", "Sicilia Occidentalis")),
        ("dip to Venezia", "ambiguous", ("Venedia", "Venetia")),
        ("march to Apulia or Lucania", "ambiguous", ("Apulia", "Lucania")),
        ("march A1 to Samnimun", "unknown", None),
        ("We march on Hyperborea!", "unknown", None),
        ("invade Gaul", "unknown", ()),
        ("develop Campania", "incomplete", ("military", "economic", "fortified")),
        ("move to Apulia", "incomplete", ()),
        ("offer cease-fire to Gaul", "incomplete", ()),
        ("fortify here\n[img]https://maps.example/mine.png[/img]", "vague", ()),
        ("march south", "vague", ()),
        ("Scratch that.", "vague", ()),
        ("If the Brutii stir, we march on Apulia.", "conditional", ()),
        ("march A1 to Apulia unless they pay", "conditional", ()),
        ("mrach A1 to Samnium", "not-understood", ("march",)),
        ("Orders:\npolish the eagles", "not-understood", ()),
        ("We declare war on the Brutii!", "unconfirmed", ("declare war on Brutii",)),
        ("We break our alliance with the Julii.", "unconfirmed", ("break alliance with Julii",)),
        ("Enough. We attack Rome.", "unconfirmed", ("invade Roma with A1",)),
        ("declare war on Scipii", "refused", ()),
    ],
)
def test_a_line_gets_a_message_and_the_rest_of_the_post_stands(table, text, cause, candidates):
    plan = table.read(
        by_livia(f"{text}\nrecruit spy in Campania" if text != "Scratch that." else text)
    )
    [message] = plan.messages
    assert (message.post.author, message.problem.cause) == ("Livia", cause)
    assert message.finding.text in text
    assert candidates in (None, message.problem.candidates)
    assert plan.orders.get("Scipii", ["recruit spy in Campania"]) == ["recruit spy in Campania"]


def test_an_army_is_filled_in_only_when_exactly_one_fits():
    table = imperium_table()
    position = table.match.state.position
    [first] = [army for army in position.armies if army.faction == "Scipii"]
    position.armies.append(type(first)("Scipii", "A2", False, 6, "Bruttium"))

    assert table.read(by_livia("march to Samnium")).orders == {"Scipii": [MARCH]}
    assert table.read(by_livia("Bruttium -> Lucania")).orders == {"Scipii": ["march A2 to Lucania"]}
    [message] = table.read(by_livia("march to Lucania")).messages
    assert message.problem.candidates == ("A1", "A2")


WAR = "declare war on Carthage"


@pytest.mark.parametrize(
    ("later", "orders"),
    [
        ("Forget that, march to Lucania", [WAR, FORTIFY, "march A1 to Lucania"]),
        ("march A1 to Lucania", [WAR, FORTIFY, "march A1 to Lucania"]),
        ("Also march A1 to Lucania", [WAR, MARCH, FORTIFY, "march A1 to Lucania"]),
        (f"{WAR}\n{TRAVEL}", [WAR, MARCH, FORTIFY, TRAVEL]),
        (f"Orders:\n{TRAVEL}", [TRAVEL]),
        ("march A1 to Nowhere", [WAR, MARCH, FORTIFY]),
        ("I pass.", []),
    ],
)
@pytest.mark.parametrize("pasted_apart", [False, True])
@pytest.mark.parametrize("secrecy", ["open", "sealed"])
def test_a_later_post_replaces_the_moves_of_the_domains_that_it_uses(
    later, orders, pasted_apart, secrecy
):
    table, first = (
        imperium_table(starting_treasury=3000, orders=secrecy),
        f"{WAR}\n{MARCH}\n{FORTIFY}",
    )
    if pasted_apart:
        table.enter(by_livia(first))
    table.enter(by_livia(first, later))
    assert list(table.match.view("Scipii").own.orders) == orders


def test_a_later_row_of_a_sheet_is_a_later_post(table):
    rows = (
        Said("Livia", f"march A1 to Lucania\n{FORTIFY}"),
        Said("Livia", MARCH, "2026-03-22 20:00"),
    )
    plan = table.read(form(*rows))
    assert plan.orders == {"Scipii": [FORTIFY, MARCH]}
    assert skipped(plan) == [("march A1 to Lucania", "replaced")]


@pytest.mark.rule("I1.3")
def test_passing_lodges_an_empty_list_and_marks_ready_so_the_seat_is_not_absent():
    table = imperium_table()
    for day in range(1, 4):
        table.enter(phpbb(Said("Livia", "No orders this turn, sorry.", f"2026-03-0{day} 10:00")))
        status = table.match.view(None).seats["Scipii"]
        assert (status.lodged, status.ready, status.orders) == (True, True, ())
        table.paste("", resolve="always")
    absent = table.match.game.absentees(table.match.state)
    assert "Gaul" in absent and "Scipii" not in absent


def test_what_ends_every_post_of_an_author_is_a_signature(table):
    motto = "Ever onward.\nConquer Hibernia!"
    plan = table.read(by_livia(f"Good evening.\n{motto}", f"{TRAVEL}\n{motto}"))
    assert (plan.orders, causes(plan)) == ({"Scipii": [TRAVEL]}, [])
    assert listed(plan) == ["Conquer Hibernia!"] * 2


@pytest.mark.parametrize(
    ("motto", "orders"), [("Invade Hibernia!", []), ("To arms! March on Samnium!", [MARCH])]
)
def test_where_there_are_no_signatures_only_a_useless_motto_is_skipped(table, motto, orders):
    posts = (
        Said("Livia", f"Hello.\n{motto}"),
        Said("Livia", f"{TRAVEL}\n{motto}", "2026-03-22 20:00"),
    )
    assert table.read(form(*posts)).orders == {"Scipii": [TRAVEL, *orders]}


def test_a_signature_is_known_when_one_post_has_it_below_an_edit_mark(table):
    mark = "Last edited by Livia on Sun Mar 22, 2026 10:05 am, edited 1 time in total."
    plan = table.read(
        by_livia(f"Hello.\n{mark}\nConquer Hibernia!", f"{TRAVEL}\nConquer Hibernia!")
    )
    assert plan.orders == {"Scipii": [TRAVEL]}


def test_a_signature_is_known_from_an_earlier_paste_and_is_reported_if_it_would_work():
    table = imperium_table()
    table.paste(
        phpbb(Said("Livia", "Hello.\nInvade Lucania!", "2026-03-20 10:00")), resolve="never"
    )
    plan = table.read(by_livia(f"{TRAVEL}\nInvade Lucania!"))
    assert causes(plan) == ["signature"]


@pytest.mark.parametrize("line", ["develop Campania as fortified", "fortify Campania"])
def test_an_order_that_recurs_is_never_a_signature(line):
    table = imperium_table()
    table.paste(by_livia(f"To work.\n{line}"))
    plan = table.read(by_livia(f"To work.\n{line}", f"Back to work.\n{line}"))
    assert plan.orders == {"Scipii": [FORTIFY]}


def test_the_hosts_own_posts_give_no_order_and_no_message(table):
    plan = table.read(phpbb(Said("Umpire", f"Turn 1\nScipii: {MARCH}\n{FORTIFY}")))
    assert (plan.orders, plan.messages, plan.resolves) == ({}, [], False)


@pytest.mark.rule("I3.6")
def test_a_line_repeated_within_a_post_is_a_second_try():
    table = imperium_table(starting_treasury=3000)
    assert table.read(by_livia(f"{MARCH}\n{MARCH}")).orders == {"Scipii": [MARCH, MARCH]}
    assert table.read(f"Scipii: {MARCH}\nScipii: {MARCH}").orders == {"Scipii": [MARCH, MARCH]}


def test_a_modern_name_that_is_also_an_ancient_one_is_lodged_with_a_warning(table):
    plan = table.read("Macedon: march A1 to Albania")
    assert plan.orders == {"Macedon": ["march A1 to Albania"]}
    assert "Caucasus" in str(plan.messages[0].problem.text)
    assert table.read("Armenia: move diplomat to Albania").messages == []


@pytest.mark.rule("I3.4")
def test_the_move_too_many_is_named_and_declarations_never_count(table):
    plan = table.read(by_livia(f"{WAR}\n{MARCH}\ndeclare war on Gaul\nrecruit army in Campania"))
    assert plan.orders == {"Scipii": [WAR, MARCH, "declare war on Gaul"]}
    assert [it.finding.text for it in plan.messages] == ["recruit army in Campania"]


DEADLINE = datetime(2026, 3, 22, 20)


@pytest.mark.parametrize(
    ("late", "shown"),
    [
        (Said("Livia", MARCH, "2026-03-22 20:01"), "8:01 pm"),
        (Said("Livia", MARCH, "2026-03-22 19:00", edited="2026-03-23 07:15"), "7:15 am"),
    ],
)
def test_a_post_made_or_edited_after_the_deadline_is_late(table, late, shown):
    thread = phpbb(Said("Brennus", "fortify Aeduia", "2026-03-22 20:00"), late)
    plan = table.read(thread, deadline=DEADLINE)
    assert (list(plan.orders), causes(plan)) == (["Gaul"], ["late"])
    told = str(plan.messages[0].problem.text)
    assert shown in told and "2026-03-22 20:00" in told
    assert "Scipii" in table.read(thread).orders


@pytest.mark.parametrize(
    ("edited", "stands", "cause"),
    [
        ("2026-03-22 19:45", "march A1 to Lucania", []),
        ("2026-03-22 20:45", MARCH, ["late"]),
        (None, MARCH, ["changed-text"]),
    ],
)
def test_text_that_was_read_stands_unless_it_is_edited_in_time(edited, stands, cause):
    table = imperium_table()
    table.enter(phpbb(Said("Livia", f"{MARCH}\n{FORTIFY}")), deadline=DEADLINE)
    changed = Said("Livia", f"march A1 to Lucania\n{FORTIFY}", edited=edited)
    assert causes(table.enter(phpbb(changed), deadline=DEADLINE)) == cause
    assert table.match.view("Scipii").own.orders == (stands, FORTIFY)


def test_an_edit_can_withdraw_an_order_and_does_not_overrule_a_later_post():
    table, last = imperium_table(), Said("Livia", MARCH, "2026-03-22 19:40")
    table.enter(phpbb(Said("Livia", f"{WAR}\nmarch A1 to Apulia"), last))
    table.enter(phpbb(Said("Livia", "march A1 to Lucania", edited="2026-03-22 19:35"), last))
    assert table.match.view("Scipii").own.orders == (MARCH,)


def test_a_late_post_is_not_carried_into_the_next_turn():
    table = imperium_table()
    first = [Said("Brennus", "fortify Aeduia"), Said("Livia", MARCH, "2026-03-22 21:00")]
    table.paste(phpbb(*first), deadline=DEADLINE)
    missed = Said("Brennus", "dip to Celtica", "2026-03-22 12:00")
    plan = table.read(phpbb(missed, *first), deadline=datetime(2026, 3, 24, 20))
    assert (plan.orders, causes(plan), plan.resolves) == ({}, ["early"], False)


def test_an_order_needs_the_authors_own_seat(table):
    stranger = Said("Passer-by", f"Fine game, this.\n{MARCH}")
    plan = table.read(
        phpbb(stranger, Said("Livia", f"Brutii: march A1 to Lucania\nScipii: {TRAVEL}"))
    )
    assert plan.orders == {"Scipii": [TRAVEL]}
    assert [(it.post.author, it.problem.cause) for it in plan.messages] == [
        ("Passer-by", "no-seat"),
        ("Livia", "no-seat"),
    ]
