"""A report tells all that was public, in parts that fit, and nobody's text becomes markup."""

import re
from collections import Counter
from functools import cache
from html import unescape
from random import Random

import pytest
from markdown_it import MarkdownIt

from rostra.engine.catalogue import find_game
from rostra.engine.events import visible
from rostra.forum.reports.period import Period
from rostra.forum.reports.story import Footer, Item, Report, Section, Standings, reporter_of
from rostra.forum.reports.writing import written
from rostra.render.languages import ENGLISH, translations
from rostra.render.presenter import presenter_of
from tests.forum.reports.played import FORUM_GAMES, reports, sitting_of

LIMITS = {"bbcode": 10_000, "markdown": 10_000, "discord": 2_000, "text": 10_000}
each_format = pytest.mark.parametrize("name", LIMITS)
each_game = pytest.mark.parametrize("game", FORUM_GAMES)
TAG = r"\[/?(?:b|i|list|code|img|\*|url(?:=[^\]]*)?)\]"
# No sentence of their own: orders as lodged, and what the headings and standings say.
BOOKKEEPING = {
    *("lodged", "ready", "standings", "turn", "upkeep", "initiative", "battle-roll"),
    *("deadline", "day", "dusk", "phase"),
}
NASTY = [
    "@everyone @here <@123> <@&4> <#5> <t:1:F> u/spez /r/rome",
    "[/b][/i][/code][/list][url=http://evil.example]x[/url][img]y[/img][USER=1]z[/USER]",
    "**bold** _it_ ~~gone~~ ||spoil|| `code` ``` ^up &amp; <b>x</b> \\",
    "https://evil.example/a www.evil.example discord.gg/abc [a](b) ![c](d) me@evil.example",
    "one\n# two\r\n> three\u2028- four\x1b[31m \u202eright",
    "# heading",
    "17. renumbered",
    "- dash",
    "[4]: Success",
    "a | b :) 8-) :? :smile: ;)",
]


def as_read(parts, name):
    text = "\n".join(parts)
    if name == "bbcode":
        return re.sub(TAG, "", text)
    return text if name == "text" else unescape(re.sub(r"\\(.)|\*", r"\1", text))


@cache
def as_posted(game, name):
    """Each report of the game's match, with its text as a reader sees it."""
    return [(each, as_read(written(each, name, ENGLISH), name)) for each in all_reports(game)]


@cache
def all_reports(game):
    return list(reports(sitting_of(game), footer=Footer("https://a.example/d", deadline=0)))


def report_with(text, count=1):
    items = [Item(text, text, n % 2 == 0, [Item(text)]) for n in range(count)] + [Item(text)]
    period = Period(1, "c" * 64, "5" * 64, next_commitment="d" * 64)
    standings = Standings(("Player", "Land"), [(text, n) for n in range(count)])
    sections = [Section(text, items)]
    return Report("Day 1", items[:2], standings, sections, Section("Next", []), period, Footer())


@each_game
@each_format
def test_every_public_event_is_told_as_often_as_it_happened(game, name):
    reporter = reporter_of(presenter_of(find_game(game)))
    seen = 0
    for report, read in as_posted(game, name):
        events = [event for event in report.period.events if event.kind not in BOOKKEEPING]
        assert [event.kind for event in events if not reporter.line(event)] == []
        for sentence, times in Counter(str(reporter.line(e).text) for e in events).items():
            assert read.count(sentence) >= times, sentence
        seen += len(events)
    assert seen > 100


@each_game
def test_the_periods_hold_every_public_event_once(game):
    sitting = sitting_of(game)
    made = list(reports(sitting))
    told = [event for report in made for event in report.period.events] + made[-1].period.opening
    public = [event for entry in sitting.log for event in visible(entry.events, None)]
    assert told == [event for event in public if not event.kind.startswith(("dice-", "shuffles-"))]


@each_game
@each_format
def test_every_die_is_shown(game, name):
    total = 0
    for report, read in as_posted(game, name):
        period = report.period
        rolls = [roll for event in period.events + period.opening for roll in event.rolls]
        if game == "roma":
            shown = [int(draw) + 1 for draw in re.findall(r"\): draw (\d+)", read)]
        else:
            lists = re.findall(r"\b(?:die|dice) (\d(?:\d| of \d+|, (?=\d))*)", read)
            shown = [int(face.split()[0]) for faces in lists for face in faces.split(", ")]
        assert sorted(shown) == sorted(roll.value for roll in rolls)
        assert all(seal in read for seal in (period.commitment, period.secret))
        assert period.next_commitment in read
        total += len(rolls)
    assert total > 10


def test_the_conquests_that_a_report_tells_are_those_on_the_board():
    sitting = sitting_of("imperium")
    first = sitting.match.game.read_state(sitting.log[0].keyframe.state, 1).position
    owners = {name: region.owner for name, region in first.regions.items()}
    for report in reports(sitting):
        for event in report.period.events:
            if event.kind in ("conquered", "rebellion"):
                taken = event.kind == "conquered"
                owners[event.values["region"]] = event.values["faction"] if taken else None
                assert event.values["region"] in "".join(str(i.text) for i in report.headlines)
        held = Counter(filter(None, owners.values()))
        assert {row[0]: row[1] for row in report.standings.rows} == held


@each_game
@each_format
def test_parts_fit_are_numbered_and_close_their_markup(game, name):
    check_parts(written(all_reports(game)[-1], name, ENGLISH), name)


@each_format
def test_parts_fit_however_long_and_strange_the_text(name):
    rng = Random(7)
    for _case in range(6):
        letters = rng.sample(["|", "@", "\\", "😀", "a", " ", ";", ".ab", "*", "\n", ":"], 3)
        text = "x" + "".join(rng.choices(letters, k=rng.choice([5, 450, 3000])))
        check_parts(written(report_with(text, rng.choice([1, 6])), name, ENGLISH), name)
    check_parts(written(report_with("A long name indeed", 300), name, ENGLISH), name)


def check_parts(parts, name):
    for number, part in enumerate(parts, 1):
        assert len(part.replace("\n", "\r\n").encode("utf-16-le")) // 2 <= LIMITS[name]
        assert (f"({number}/{len(parts)})" in part.partition("\n")[0]) == (len(parts) > 1)
        assert part.count("```") % 2 == 0
        if name == "bbcode":
            stack = []
            for closing, tag in re.findall(r"\[(/?)(\w+)[^\]]*\]", part):
                assert stack.pop() == tag if closing else stack.append(tag) is None
            assert stack == []


def test_a_faction_is_not_split_between_posts_that_could_hold_it():
    *_, report = reports(sitting_of("imperium"))
    parts = written(report, "discord", ENGLISH)
    assert len(parts) > 3
    assert [part for part in parts if ", continued" in part and "Senate" not in part] == []


@each_format
@pytest.mark.parametrize("text", NASTY)
def test_a_players_text_is_never_a_mention_or_a_link(name, text):
    whole = "\n".join(written(report_with(text), name, ENGLISH))
    assert not re.search(r"@|://|www\.|\w\.(example|gg)|[\x1b\u202e\u2028\r]", whole)
    assert not re.search(r"(?<!\S)(:\)|8-\)|:\?|;\))|:smile:", whole)
    assert whole.count("\n") == "\n".join(written(report_with("x"), name, ENGLISH)).count("\n")


@pytest.mark.parametrize("text", NASTY)
def test_a_players_text_adds_no_bbcode(text):
    def tags(said):
        return re.findall(r"\[[^\]]*\]?", "".join(written(report_with(said), "bbcode", ENGLISH)))

    assert tags(text) == tags("x")


@pytest.mark.parametrize("name", ["markdown", "discord"])
@pytest.mark.parametrize("text", NASTY)
def test_a_players_text_adds_no_markdown(name, text):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])

    def tags(said):
        html = parser.render("\n\n".join(written(report_with(said), name, ENGLISH)))
        return re.findall(r"</?\w+", html)

    assert tags(text) == tags("x")
    outside_code = "".join("".join(written(report_with(text), name, ENGLISH)).split("```")[::2])
    assert not re.search(r"\|\|" if name == "discord" else r"\b[ur]/", outside_code)
    assert not re.search(r"(?<!\\)<", outside_code)


@each_format
def test_the_names_of_emperors_players_are_shown_and_defused(name):
    sitting = sitting_of("emperor")
    presenter = presenter_of(sitting.match.game).among({"1": "@everyone [b]Ana"})
    *_, report = reports(sitting, presenter)
    whole = "".join(written(report, name, ENGLISH))
    assert "(at)everyone (b)Ana" in whole
    assert "@" not in whole


def test_the_deadline_is_in_the_tables_zone_and_on_discord_in_the_readers():
    footer = Footer(deadline=1_772_650_800, zone="America/Sao_Paulo")
    report = next(reports(sitting_of("imperium"), footer=footer))
    assert (
        "Wednesday, March 4, 2026, 16:00 (America/Sao_Paulo)" in written(report, "text", ENGLISH)[0]
    )
    assert "<t:1772650800:F>" in "".join(written(report, "discord", ENGLISH))


def test_a_report_is_in_the_language_asked_for():
    sitting = sitting_of("imperium")
    parts = written(next(reports(sitting)), "text", translations("pt-BR", sitting.match.game))
    assert parts[0].startswith("Turno 1")
    assert "Iniciativa" in parts[0]


def test_a_long_list_is_parted_between_its_items():
    dice = ", ".join(f"{n} of 1000" for n in range(100, 200))
    text = "\n".join(written(report_with(dice), "text", ENGLISH))
    assert all(f"{n} of 1000" in text for n in range(100, 200))
