"""What holds of World Emperor's page, through whole rounds."""

import re
from html import unescape

import pytest

from rostra.bots.bot import awaited_bot, bot_move
from rostra.engine.events import visible
from rostra.games.emperor import GAME
from rostra.games.emperor.actions import Cheat, Claim, GiveEvent
from rostra.games.emperor.page.controls import suggestions
from rostra.games.emperor.page.digest import digest
from rostra.games.emperor.page.wording import Who
from rostra.render.presenter import presenter_of, scene_of
from tests.emperor.table import Table, strip
from tests.server.clients import Api, ok, problem
from tests.server.conftest import sqlite_site  # noqa: F401

PRESENTER = presenter_of(GAME)
UNTOLD = {"dusk", "no-event", "sent", "deadline", "shuffles-sealed", "shuffles-revealed"}


@pytest.mark.parametrize("pace", ["daily", "quick"])
def test_the_log_tells_every_event_and_adds_up_to_the_board(pace):
    table = Table.new(6, {"1": "bot:random"}, "bot:scripted", pace=pace, events="both")
    match, owners = table.match, {}
    while not match.outcome():
        seat = awaited_bot(match)
        if seat == "1":
            scene = scene_of(match, seat)
            for pick in PRESENTER.picks(scene):
                if not pick.bare:
                    (submit,) = PRESENTER.form(pick.opens, scene, {}).submits
                    assert match.refusal(seat, submit.action) is None
        entry = match.act(seat, bot_move(match, seat)) if seat else match.deadline(())
        for event in visible(entry.events, "1"):
            line = PRESENTER.line(event)
            assert line or event.kind in UNTOLD or event.kind.startswith("dice-"), event
            assert line is None or "None" not in str(line.text)
            if event.kind in ("founded", "annexed", "dispute"):
                owners[line.thing] = PRESENTER.seat(line.seat).name
        assert owners == PRESENTER.marks(match.view(None))


def test_the_digest_gathers_the_days_since_the_player_last_acted():
    table = Table.at(strip(6), [1, 2, 3], [4])

    def told():
        notes = digest(table.match.view("1"), Who({}))
        return [(note.day, str(note.text), note.tone) for note in notes]

    table.host(GiveEvent("high_walls"))
    for _day in range(2):
        table.play("2", Claim(3))
        table.end_day()
    assert told() == [
        (6, "You held Land 3 against Azure, 9 to 9", "good"),
        (7, "You lost Land 3 to Azure, 7 to 9", "bad"),
    ]
    table.play("1", "pass")
    assert len(told()) == 2
    table.host(Cheat("1", "Rude"))
    table.end_day()
    assert told() == [(8, "The host warns Crimson (1 of 2): Rude", "plain")]


@pytest.mark.parametrize(
    ("rival", "marks", "reason"),
    [
        ([4], [], "The most territories on the last day: 2."),
        ([4, 5], [2], "Level with Azure on 2, but with more battle marks."),
        ([4, 5], [], "Level with Azure on 2 and on battle marks, but there first."),
    ],
)
def test_the_ending_says_who_won_and_why(rival, marks, reason):
    table = Table.at(strip(6), [1, 2], rival, day=30)
    table.position.marks = marks
    table.end_day()
    prompt = PRESENTER.prompt(scene_of(table.match, "2"))
    assert (str(prompt.headline), str(prompt.detail)) == ("Crimson is world emperor.", reason)


def test_the_board_in_words_names_each_holding_and_what_is_in_reach():
    table = Table.at(strip(6), [3, 2], [5, 4])
    table.position.marks = [2]
    lines = [str(line).strip() for line in PRESENTER.position(table.match.view("1"))]
    assert "Crimson (seat 1, Legion) has 2: home in Land 3 (3), Land 2 (2) by battle" in lines
    assert lines[-2:] == ["Claim Land 1 (1): Free forest", "Attack Land 4 (4): Beats Azure, 9 to 7"]


def test_a_daily_guide_ends_on_the_first_day_and_no_daily_order_is_sent_unseen():
    table = Table.at(strip(6), [], [5], day=2)
    table.play("1", "home 1 as legion")
    assert PRESENTER.guide(scene_of(table.match, "1"))[-1].id == "tomorrow"
    listed = suggestions(scene_of(table.match, "2"), Who({}))
    assert [each.sends for each in listed] == [None, None]


def test_thirty_seats_differ_in_name_letters_and_colour():
    styles = [PRESENTER.seat(str(number)) for number in range(1, 31)]
    sheet = (PRESENTER.files / "static" / "style.css").read_text("utf-8")
    colours = re.findall(r'\[data-seat="\d+"\] \{ --seat: (#\w+)', sheet)
    assert len({str(style.letters) for style in styles}) == len(set(colours)) == 30


@pytest.fixture
def api(sqlite_site):  # noqa: F811
    with Api(sqlite_site.url) as client:
        yield client


def test_each_match_has_its_own_map_and_board(api):
    for name, seats, size in (("europe", 30, 232), ("world", 30, 312), ("world", 7, 56)):
        table = api.create(game="emperor", seat_count=seats, options={"map": name})
        page = table.from_page(None).text
        assert page.count('class="place territory"') == size
        ok(api.get(re.search(rf'src="([^"]*/{name}-light.svg)"', page)[1]))


def test_what_people_write_stays_text(api):
    sly = "<b>x</b>%(a)s"
    table = api.create(game="emperor", seat_count=2, seats={"2": "open"}, name=sly)
    table.act("1")
    table.act("host", {"verb": "custom_event", "name": sly, "text": sly})
    table.act("host", {"verb": "cheat", "seat": "1", "reason": sly})
    for route in ("", "/sheets/standings"):
        page = table.from_page("1", route).text
        assert sly in unescape(page) and sly not in page


def test_a_refused_first_choice_that_is_not_on_the_board_is_told_like_any_other(api):
    table = api.create(game="emperor", seat_count=2, options={"centre": 54})
    home = {"verb": "home", "army": "nomad", "fallbacks": [54]}
    problem(table.send("1", table.see("1")["at"], home | {"territory": 10**30}), 422)
    table.act("1", home | {"territory": 999})
    assert "Your order for (999) is refused: it is not on the board" in table.from_page("1").text
