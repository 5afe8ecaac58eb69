"""How World Emperor's players write. Livia's home, 19, touches 17, 18, 20 and 21."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from rostra.engine.errors import Refusal
from rostra.engine.game import PERSON
from rostra.engine.verify import verify
from rostra.forum.posts import Corrections, Usher
from rostra.games.emperor import GAME
from tests.forum.posts.table import (
    DATED,
    Said,
    Table,
    causes,
    discord,
    emperor_table,
    empty_round,
    listed,
    phpbb,
    xenforo,
)

TAKES_21 = Said("Brennus", "claim 21", "2026-03-22 09:00")


@pytest.fixture(scope="module")
def table():
    """For reading only."""
    return emperor_table()


def after_brennus(text, edited=None):
    return phpbb(TAKES_21, Said("Livia", text, edited=edited))


def owned(table, seat):
    return table.position.territories_of(seat)


@pytest.mark.parametrize(
    "text",
    [
        "Count me in! 41, barbarians",
        "I'd like to join, and I'll start in Champagne with the Barbarians.",
        "join\nTerritory: 41\nArmy: barbarian",
        "Can I join? Barbarians in #41 please",
    ],
)
def test_a_stranger_joins_and_founds_a_home(table, text):
    plan = table.read(phpbb(Said("Tullia", text)))
    assert (plan.orders, causes(plan)) == ({"3": ["join", "home 41 as Barbarian"]}, [])
    assert [(it.verb, it.author, it.seat) for it in plan.commands] == [("join", "Tullia", "3")]


READ = {
    "claims": [
        ("I'll grab 20, thanks", "claim 20"),
        ("I'll have 20 please", "claim 20"),
        ("#20", "claim 20"),
        ("attack 20 from 19", "claim 20 from 19"),
        ("sail to 11", "invade 11"),
        ("invade 20", "claim 20"),
        ("My legions march on Old Castile for the glory of Rome!", "claim 18"),
        ("claim 17 (Euskadi)", "claim 17"),
        ("takes basq", "claim 17"),
        ("## Day 2\n1. claim 20", "claim 20"),
    ],
    "struck out": [
        ("[s]claim 17[/s] claim 20", "claim 20"),
        ("claim ~~17~~ 20", "claim 20"),
        ("[STRIKE]claim 17\nclaim 18[/STRIKE]\n20", "claim 20"),
    ],
    "fallbacks": [
        ("Take 21. EDIT: gone, so 20 then", "claim 20"),
        ("claim 21 or 20", "claim 20"),
        ("claim 17 or 20", "claim 17"),
        ("I'll take 21, or 20 if it's taken", "claim 20"),
    ],
    "passing": [("No claims today.", "pass")],
    "quoted": [
        ("[quote=Brennus post_id=12]claim 21[/quote] How dare you", None),
        ('[QUOTE="Brennus, post: 12"][quote=Livia]claim 17[/quote]claim 21[/QUOTE]claim 20',
         "claim 20"),
        ("[quote author=Brennus link=msg=12 date=1774170000]\nclaim 21\n[/quote]\n#20", "claim 20"),
        ("> claim 17\nnice", None),
        ("Brennus said:\nclaim 17\nClick to expand...\nclaim 20", "claim 20"),
        ("Brennus wrote: ↑Sun Mar 22, 2026 9:00 am\nclaim 21\nclaim 20", "claim 20"),
        ("Brennus wrote: claim 21\nclaim 20", "claim 20"),
    ],
    "talk": [
        ("Has anybody taken 20?", None),
        ("I would never attack 18", None),
        ("OOC: away for 3 days. claim 20", None),
        ("Brennus will claim 18, mark my words", None),
        ("I'll take 5 minutes to think. Take care!", None),
        ("I'll have 20 by Friday", None),
        ("Room for 20 more\n17", None),
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "order"), [pytest.param(*case, id=name) for name in READ for case in READ[name]]
)
def test_a_post_is_read(table, text, order):
    plan = table.read(after_brennus(text))
    assert (plan.orders.get("1"), causes(plan)) == (order and [order], [])


def test_talk_that_names_a_place_is_listed(table):
    plan = table.read(after_brennus("Good evening.\nIs 20 free?\nOld Castile looks nice."))
    assert listed(plan) == ["Is 20 free?", "Old Castile looks nice."]


@pytest.mark.parametrize(
    ("text", "cause", "rule"),
    [
        ("claim 777", "refused", "E4.8"),
        ("claim Lemuria", "unknown", "E14.3"),
        ("I'll take Old Castille", "unknown", "E14.3"),
        ("claim 20 (Old Castile)", "ambiguous", None),
        ("Old Castile", "unconfirmed", None),
        ("I'll begin in 41", "incomplete", "E3.1"),
        ("expand to the east", "vague", None),
        ("20, or 17 if Brennus turns on me", "conditional", None),
        ("event storms", "no-seat", "E14.1"),
        ("Tullia wrote: claim 17", "unclosed-quote", None),
        ("[quote=Brennus]claim 17", "unclosed-quote", None),
        ("claim 17[/quote]", "unclosed-quote", None),
    ],
)
def test_a_line_gets_a_message_and_gives_no_order(table, text, cause, rule):
    plan = table.read(after_brennus(text))
    assert [(it.problem.cause, it.problem.rule) for it in plan.messages] == [(cause, rule)]
    assert "1" not in plan.orders


def test_a_typo_is_answered_with_the_nearest_name(table):
    [message] = table.read(after_brennus("claim Old Castille")).messages
    assert "Old Castile" in message.problem.candidates


@pytest.mark.rule("E4.1")
def test_the_claim_too_many_is_refused(table):
    plan = table.read(after_brennus("claim 20\nclaim 17"))
    assert plan.orders["1"] == ["claim 20"]
    assert [it.finding.text for it in plan.messages] == ["claim 17"]


@pytest.mark.rule("E4.4")
@pytest.mark.parametrize(
    "later",
    [
        [Said("Livia", "claim 20"), Said("Livia", "17 instead of 20", "2026-03-22 19:50")],
        [Said("Livia", "[s]claim 20[/s] claim 17", edited="2026-03-22 19:50")],
        [Said("Livia", "claim 20. EDIT: 17 then", edited="2026-03-22 19:50")],
    ],
)
def test_an_accepted_order_stands_against_a_change_of_mind(later):
    table = emperor_table()
    rush = Said("Umpire", "event double_claim", "2026-03-22 08:00")
    table.enter(phpbb(rush, Said("Livia", "claim 20")))
    plan = table.paste(phpbb(rush, *later))
    assert causes(plan) == ["changed-mind"]
    assert owned(table, "1") == [19, 20]


@pytest.mark.parametrize(("rival", "gets"), [("19:40", ["2"]), ("19:55", ["1"])])
def test_the_fallback_of_an_edit_counts_at_the_time_of_the_edit(table, rival, gets):
    edited = Said("Livia", "claim 25. EDIT: taken, 18 then", edited="2026-03-22 19:50")
    plan = table.read(phpbb(edited, Said("Brennus", "claim 18", f"2026-03-22 {rival}")))
    assert list(plan.orders) == gets


def test_a_fallback_that_is_not_needed_is_told_from_the_claim_that_stands(table):
    plan = table.read(phpbb(Said("Livia", "claim 17 or 20", "2026-03-22 19:50")))
    told = [(it.order, it.skipped) for _post, it in plan.findings() if it.text == "claim 17 or 20"]
    assert told == [("claim 17", None), (None, "spare")]


THREE_DAYS = (
    Said("Livia", "claim 20", "2026-03-22 23:59"),
    Said("Brennus", "I'll take 18", "2026-03-23 00:00"),
    Said("Livia", "claim 18 or 17", "2026-03-23 07:00"),
    Said("Livia", "#16", "2026-03-25 12:00"),
)


@pytest.mark.rule("E1.2")
@pytest.mark.parametrize("copy", DATED)
def test_one_paste_covers_several_days_and_no_post_is_late(copy):
    table = emperor_table()
    plan = table.paste(copy(*THREE_DAYS))
    assert (causes(plan), plan.days_ended, table.position.day) == ([], 3, 6)
    assert (owned(table, "1"), owned(table, "2")) == ([16, 17, 19, 20], [18, 25])
    assert verify(GAME, table.record()).mismatches == []


def test_posts_count_in_the_order_of_posting_and_not_of_pasting(table):
    assert table.read(phpbb(*reversed(THREE_DAYS))).orders == table.read(phpbb(*THREE_DAYS)).orders


def test_the_zone_of_the_posts_decides_their_day(table):
    plan = table.read(phpbb(*THREE_DAYS[:3]), zone=ZoneInfo("Europe/Rome"))
    assert (plan.orders, plan.days_ended) == ({"1": ["claim 20", "claim 17"], "2": ["claim 18"]}, 1)
    assert plan.posts[1].time == datetime(2026, 3, 22, 23, tzinfo=UTC).timestamp()


def test_posts_after_a_deadline_wait_for_the_next_paste():
    table = emperor_table()
    table.paste(phpbb(*THREE_DAYS), deadline=datetime(2026, 3, 23, 23, 59))
    assert (table.position.day, owned(table, "1")) == (4, [17, 19, 20])
    assert table.paste(phpbb(*THREE_DAYS)).orders == {"1": ["claim 16"]}


def test_a_table_is_brought_up_to_the_present_and_no_further():
    table, now = emperor_table(), datetime(2026, 3, 24, 9, tzinfo=UTC).timestamp()
    assert causes(table.paste(phpbb(*THREE_DAYS), now=now)) == ["time"]
    assert table.position.day == 4
    assert table.read(phpbb(*THREE_DAYS)).orders == {"1": ["claim 16"]}


def test_a_post_dated_a_moment_ahead_does_not_end_the_day_early(table):
    now = datetime(2026, 3, 22, 23, 59, 30, tzinfo=UTC).timestamp()
    plan = table.read(phpbb(Said("Livia", "claim 20", "2026-03-23 00:00")), now=now)
    assert (causes(plan), plan.days_ended) == (["time"], 0)


def test_a_post_that_is_all_quote_is_listed(table):
    assert listed(table.read(after_brennus("[quote=Brennus]Mine!\nclaim 20[/quote]"))) == [
        "claim 20"
    ]
    assert listed(table.read(after_brennus("[quote=Brennus]claim 21[/quote] Alas"))) == []


def test_a_post_of_a_day_that_is_settled_counts_only_if_it_is_included(table):
    thread = phpbb(Said("Livia", "claim 20", "2026-03-21 23:00"))
    [message] = table.read(thread).messages
    assert message.problem.cause == "early"
    included = Corrections(include=frozenset({message.post.id}))
    assert table.read(thread, included).orders == {"1": ["claim 20"]}


def test_posts_after_the_end_of_the_round_are_left_for_the_next():
    table = emperor_table()
    thread = phpbb(
        Said("Livia", "claim 20", "2026-04-20 23:00"), Said("Tullia", "join", "2026-04-21 00:00")
    )
    plan = table.paste(thread)
    assert (plan.orders, plan.commands) == ({"1": ["claim 20"]}, [])
    assert table.match.outcome().winners == ("1",)
    assert empty_round(start="2026-04-21").read(thread).orders == {"1": ["join"]}


def test_relative_dates_need_the_day_of_copying(table):
    thread = "Livia — Yesterday at 11:53 PM\nclaim 20\nLivia — Today at 12:10 AM\nclaim 17"
    assert [question.about for question in table.read(thread).questions] == ["copied"]
    assert table.read(thread, copied=date(2026, 3, 23)).orders == {"1": ["claim 20", "claim 17"]}


def test_the_round_tells_whether_the_day_or_the_month_comes_first():
    table = empty_round(start="2026-04-02")
    for written in ("04/03/2026 9:00 AM", "03/04/2026 09:00"):
        plan = table.read(f"Livia — {written}\njoin")
        assert (plan.days_ended, plan.questions) == (1, [])


def test_a_record_without_a_date_takes_that_of_its_first_post():
    table = Table(GAME, events="host")
    posts = Said("1", "home 19 as Legion", "2031-07-14 10:00"), Said("1", "20", "2031-07-15 10:00")
    table.paste(xenforo(*(it._replace(author="Seat 1") for it in posts)))
    assert (table.position.day, owned(table, "1")) == (3, [19, 20])


def test_the_line_is_left_to_the_league_which_may_refuse(table):
    class Strict(Usher):
        def admit(self, match, command):
            if command.author == "Verres":
                raise Refusal("banned", "E1.4")

    posts = [Said("Tullia", "Put me on the waiting list!"), Said("Verres", "queue")]
    posts += [Said("Livia", "leave queue"), Said("Cinna", "claim 20")]
    table.usher, usual = Strict(), table.usher
    plan, table.usher = table.read(discord(*posts)), usual
    assert [(it.verb, it.author) for it in plan.commands] == [
        ("queue", "Tullia"),
        ("leave queue", "Livia"),
    ]
    assert causes(plan) == ["refused", "no-seat"]


def test_a_seat_that_the_league_frees_between_two_posts_goes_to_the_next_who_joins():
    class Freeing(Usher):
        def seats_to_free(self, match, now):
            return GAME.absentees(match.state)

    table = empty_round()
    table.usher = Freeing()
    idle, keen = (
        Said("Cinna", "join", "2026-03-21 10:00"),
        Said("Tullia", "join", "2026-03-24 10:00"),
    )
    plan = table.paste(phpbb(idle, keen, Said("Cinna", "home 19 as Nomad", "2026-03-24 11:00")))
    assert [(it.author, it.seat) for it in plan.commands] == [("Cinna", "1"), ("Tullia", "1")]
    assert (causes(plan), table.match.progress.posted.names) == (["no-seat"], {"1": "Tullia"})


def test_an_order_from_before_its_author_joined_does_not_count_in_a_second_paste():
    table = empty_round()
    early = Said("Cinna", "home 19 as Nomad", "2026-03-21 10:00")
    thread = phpbb(early, Said("Cinna", "join", "2026-03-21 11:00"))
    assert causes(table.enter(thread)) == ["no-seat"]
    assert table.enter(thread).steps == []


def test_the_host_gives_events_and_warnings():
    table = emperor_table()
    report = "Day 1 is over.\nLivia: claim 20\nevent storms\ncheat Brennus: a second account"
    plan = table.enter(
        phpbb(Said("Umpire", report), Said("Livia", "sail to 11", "2026-03-22 20:00"))
    )
    assert plan.orders == {"host": ["event storms", "cheat 2: a second account"]}
    assert (causes(plan), table.position.players["2"].warnings) == (["refused"], 1)


@pytest.mark.rule("E12.2")
def test_at_the_quick_pace_an_order_is_replaced_and_stays_secret():
    bots = {str(seat): "bot:scripted" for seat in range(3, 31)}
    table = Table(GAME, PERSON, bots, {"Livia": "1"}, pace="quick", events="host")
    posts = (
        Said("Livia", "home 19 as Legion"),
        Said("Livia", "home 41 or 60 as Nomad", "2026-03-22 20:00"),
    )
    assert table.enter(discord(*posts)).orders == {"1": ["home 41 or 60 as Nomad"]}
    assert "41" not in str(table.events("notice"))
    table.paste("", resolve="always")
    assert (table.position.day, table.position.players["1"].army) == (2, "nomad")
