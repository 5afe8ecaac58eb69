"""What holds of Roma's chronicle, map and controls, through whole campaigns."""

import re
from collections import defaultdict
from functools import cache

import msgspec
import pytest

from rostra.bots.bot import awaited_bot, bot_move
from rostra.engine.events import Event, visible
from rostra.engine.game import OPEN, PERSON
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.engine.orders import AddOrder, Ready
from rostra.games.roma import GAME
from rostra.games.roma.events import EVENTS
from rostra.games.roma.page import chart, chronicle, epilogue, senate
from rostra.games.roma.page.grammar import side, where
from rostra.games.roma.page.lines import TELLERS, tale_of
from rostra.games.roma.page.lines.tale import Weight
from rostra.games.roma.page.lives import protagonist
from rostra.games.roma.page.wording import colours, place, term
from rostra.games.roma.tables import FACTIONS, PLAYABLE, STRONGHOLDS
from rostra.render.forms import Question
from rostra.render.languages import translations
from rostra.render.presenter import presenter_of, scene_of
from tests.roma.table import Table

PRESENTER = presenter_of(GAME)
TONGUES = [translations(tag, GAME) for tag in ("en", "pt-BR")]
PORTUGUESE = TONGUES[1]


def begin(holders, seed="page", **options):
    terms = new_terms(GAME, resolve(GAME.options, options), PLAYABLE, seed)
    return Match.set_up(GAME, terms, dict.fromkeys(PLAYABLE, OPEN) | holders)[0]


@cache
def campaign(bot):
    """Each turn's events, between the views before and after it."""
    match, turns = begin(dict.fromkeys(PLAYABLE, f"bot:{bot}"), bot), []
    while not match.outcome():
        while seat := awaited_bot(match):
            match.act(seat, bot_move(match, seat))
        before = match.view(None)
        turns.append((before, visible(match.deadline(()).events, None), match.view(None)))
    return turns


def offered(match, seat, **answers):
    return PRESENTER.form("order", scene_of(match, seat), answers)


def test_every_kind_of_event_has_its_words():
    assert set(EVENTS) - set(TELLERS) == {"turn", "phase", "answered"}


@pytest.mark.rule("G3.5")
@pytest.mark.parametrize("bot", ["random", "scripted"])
def test_the_chronicle_tells_each_event_once_with_its_draw_and_every_change(bot):
    for _before, events, after in campaign(bot):
        told = [event for event in events if event.kind in TELLERS]
        made = chronicle.chronicle(events, after.position, "cato")
        assert len(made.mine + made.near + made.elsewhere + made.lesser) == len(told)
        for event in told:
            tale = tale_of(event)
            for tongue in TONGUES:
                words = tale.text.translated(tongue)
                assert not re.search(r"None|%\(|  | [.,]", words), words
                assert not words[0].islower(), words
            values = [str(row.value) for row in tale.why]
            if event.values.get("draw") is not None:
                assert str(event.values["draw"]) in values, event
            for _who, _stat, was, now in event.values.get("changes", ()):
                assert f"{was:,} → {now:,}" in values


def test_a_captive_who_is_put_to_death_shows_the_draw_that_failed():
    facts = {"who": "vercingetorix", "before": "healthy", "after": "dead", "cause": "captivity"}
    event = Event("health", "G7.11", facts | {"spared": False, "below": None, "draw": 731})
    assert [str(row.value) for row in tale_of(event).why][1:] == ["50%", "731"]


@pytest.mark.rule("G13.5")
def test_after_a_death_the_page_names_the_heir_and_offers_the_others():
    match = begin({"cleopatra": PERSON, "caesar": PERSON}, mortal_players=True)
    caesar = match.state.position.characters["caesar"]
    caesar.health, caesar.age = "incapacitated", 400  # G13.2: certain to decline
    for seat in ("cleopatra", "caesar"):
        match.act(seat, Ready())
    alerts = PRESENTER.context(scene_of(match, "caesar", single_orders=False))["slate"].alerts
    assert str(alerts[0].text).startswith("Caesar is gone. You go on as Antony")
    form = offered(match, "caesar", group="free", kind="continue", target="labienus")
    match.act("caesar", form.submits[-1].action)
    assert match.view("caesar").own.character == "labienus"


def test_common_events_have_several_wordings_and_each_event_keeps_its_own():
    wordings = defaultdict(set)
    for event in (event for turn in campaign("scripted") for event in turn[1]):
        if tale := tale_of(event):
            wordings[event.kind].add(tale.text.singular)
            stored = msgspec.json.decode(msgspec.json.encode(event), type=Event)
            assert str(tale_of(stored).text) == str(tale.text)
    common = ("moved", "battle", "siege", "cells", "action", "vote", "loyalty")
    assert [kind for kind in common if len(wordings[kind]) < 4] == []


def test_a_playback_paints_exactly_the_cells_that_changed_hands():
    painted = 0
    for before, events, after in campaign("scripted"):
        was, now = (
            {place(name): colours(cell.allegiance) for name, cell in view.position.cells.items()}
            for view in (before, after)
        )
        for stroke in (s for wave in PRESENTER.playback(events, "cato") for s in wave.strokes):
            if stroke.kind == "paint":
                was[stroke.place], painted = stroke.seat, painted + 1
        assert was == now
    assert painted > 30


def test_the_endings_film_shows_each_turns_map():
    turns = campaign("scripted")
    film = epilogue.epilogue(turns[-1][2]).film
    assert len(film.dates) == len(turns) + 1
    assert film.fills
    for step, (_before, _events, after) in enumerate(turns, 1):
        shown = film.fixed | {cell: fills.split(";")[step] for cell, fills in film.fills.items()}
        for cell, fill in shown.items():
            allegiance = after.position.cells[cell].allegiance
            assert allegiance == "neutral" or fill == FACTIONS[allegiance].colour


@pytest.mark.parametrize("seat", ["caesar", "vercingetorix", "cato", "cleopatra"])
def test_every_pick_lodges_an_order_that_would_work(seat):
    match = begin({seat: PERSON})
    scene = scene_of(match, seat, single_orders=False)
    picks = PRESENTER.picks(scene)
    assert len({pick.target for pick in picks}) > 190
    for pick in picks[::4]:
        action = GAME.read_action(pick.action)
        assert match.refusal(seat, action) is None
        assert PRESENTER.warning(scene.view, action) is None


@pytest.mark.rule("G6.1")
@pytest.mark.parametrize(("men", "days"), [(11_000, 88), (0, 29)])
def test_a_march_shows_its_days_before_it_is_ordered(men, days):
    match = begin({"caesar": PERSON})
    match.state.position.characters["caesar"].men = men
    picks = PRESENTER.picks(scene_of(match, "caesar", single_orders=False))
    (pick,) = (pick for pick in picks if pick.target == "place:agedincum")
    assert str(pick.hints[0]).startswith(f"{days} days")


@pytest.mark.rule("G6.6")
def test_a_click_on_italy_tells_caesar_of_the_rubicon():
    match = begin({"caesar": PERSON})
    scene = scene_of(match, "caesar", single_orders=False)
    assert "place:roma" not in {pick.target for pick in PRESENTER.picks(scene)}
    assert match.refusal("caesar", PRESENTER.attempt(scene, [], "place:roma")).rule == "G6.6"


@pytest.mark.parametrize(
    ("seat", "group", "kinds"),
    [
        ("cato", "action", {"propose", "denounce", "persuade_oppose", "lobby", "court", "games"}),
        ("vercingetorix", "action", {"levy", "tribute", "bribe", "blockade", "gift", "lobby"}),
        ("pompey", "free", {"rubicon", "give_men", "take_men", "peace", "auto", "retire"}),
    ],
)
def test_the_form_reaches_each_kind_of_order_and_the_rules_accept_it(seat, group, kinds):
    match = begin({seat: PERSON})
    listed = {choice.value for choice in offered(match, seat, group=group).parts[0].choices}
    assert kinds <= listed
    for kind in listed:
        assert (
            match.refusal(seat, offered(match, seat, group=group, kind=kind).submits[-1].action)
            is None
        )


def test_the_form_adds_a_fallback_to_the_lodged_action():
    match = begin({"caesar": PERSON})
    match.act("caesar", AddOrder("levy"))
    match.act("caesar", offered(match, "caesar", kind="sacrifice").submits[0].action)
    assert match.view("caesar").own.orders == ("levy or sacrifice",)


@pytest.mark.rule("G6.2")
def test_the_route_form_takes_five_stops_and_opens_on_the_lodged_route():
    match, stops = begin({"cato": PERSON}), ["capua", "luceria", "ancona", "ravenna", "mutina"]
    answers = {f"via-{n}": cell for n, cell in enumerate([*stops, "pisae"])} | {"goal": "genua"}
    match.act("cato", PRESENTER.form("route", scene_of(match, "cato"), answers).submits[0].action)
    assert match.view("cato").own.orders == (
        "march to Genua via Capua, Luceria, Ancona, Ravenna, Mutina",
    )
    again = PRESENTER.form("route", scene_of(match, "cato"), {})
    assert [part.answer for part in again.parts if isinstance(part, Question)] == ["genua", *stops]


@pytest.mark.rule("G6.6")
def test_the_route_form_warns_of_a_way_across_the_rubicon():
    scene = scene_of(begin({"caesar": PERSON}), "caesar")
    form = PRESENTER.form("route", scene, {"goal": "genua", "via-0": "roma"})
    assert (form.parts[-1].style, form.parts[-1].rule) == ("warning", "G6.6")


@pytest.mark.rule("G9.13")
def test_the_form_lobbies_for_a_gift_to_another():
    match = begin({"juba": PERSON})
    wish = {"motion": "grant", "subject": "deiotarus", "cell": "cyprus", "target": "cicero"}
    match.act("juba", offered(match, "juba", kind="lobby", **wish).submits[-1].action)
    assert match.view("juba").own.orders == ("lobby Cicero for grant Cyprus to Deiotarus",)


def test_a_senators_guide_leads_to_a_motion_and_not_to_the_road():
    match = begin({"cicero": PERSON})

    def steps():
        return [step.id for step in PRESENTER.guide(scene_of(match, "cicero"))]

    assert steps() == ["aims", "means", "motion", "odds", "end"]
    match.act("cicero", AddOrder("propose funds for me"))
    assert steps() == ["aims", "means", "end"]


def test_the_board_in_words_tells_what_lies_around_the_reader():
    lines = [str(line) for line in PRESENTER.position(begin({"labienus": PERSON}).view("labienus"))]
    around = lines[lines.index("Around you") :]
    (lutetia,) = (line for line in around if line.startswith("  Lutetia: "))
    assert all(words in lutetia for words in ("days", "Gallic Coalition", "Camulogenus"))


def test_answers_that_fit_nothing_fall_back_to_the_usual_ones():
    form = offered(begin({"cato": PERSON}), "cato", kind="gift", target="<b>", wealth="9" * 50)
    answers = [part.answer for part in form.parts if isinstance(part, Question)]
    assert answers == ["gift", "afranius", 30]


@pytest.mark.rule("G4.5")
def test_the_senate_tab_shows_what_the_readers_opposition_changes():
    match = begin({"cato": PERSON, "curio": PERSON, "pompey": PERSON})
    match.act("curio", AddOrder("propose funds for Curio"))
    for seat in ("cato", "curio", "pompey"):
        match.act(seat, Ready())
    tabled = next(t for t in senate.house(match.view("pompey")).tabled if t.mover.id == "curio")
    assert tabled.division.chance > 0
    match.act("pompey", AddOrder(tabled.opposition.text))
    tabled = next(t for t in senate.house(match.view("pompey")).tabled if t.mover.id == "curio")
    assert tabled.division.chance == 0  # 0.6 × Pompey's 85 is more than Curio's 48
    match.act("pompey", tabled.withdrawal)
    assert match.view("pompey").own.orders == ()


@pytest.mark.parametrize(
    ("text", "english", "portuguese"),
    [
        (where("alesia")["at"], "at Alesia", "em Alésia"),
        (where("greece")["of"], "of Greece", "da Grécia"),
        (where("epirus")["at"], "in Epirus", "no Epiro"),
        (where("aegean_sea")["to"], "to the Aegean Sea", "para o Mar Egeu"),
        (where("carnutes")["Place"], "The land of the Carnutes", "A terra dos Carnutos"),
        (side("gauls")["to_side"], "to the Gallic Coalition", "à Coalizão Gaulesa"),
        (side("caesar")["to_side"], "to the Caesarians", "aos Cesarianos"),
        (side("senate")["of_side"], "of the Senate", "do Senado"),
        (term("cleopatra", "wounded"), "wounded", "ferida"),
        (term("caesar", "wounded"), "wounded", "ferido"),
    ],
    ids=str,
)
def test_names_take_their_articles_contractions_and_genders(text, english, portuguese):
    assert (str(text), text.translated(PORTUGUESE)) == (english, portuguese)


def test_each_faction_has_the_colour_of_the_table():
    styles = (PRESENTER.files / "static" / "style.css").read_text("utf-8")
    found = dict(re.findall(r'\[data-seat="side-(\w+)"\] \{ --seat: (#\w+);', styles))
    assert found == {name: facts.colour for name, facts in FACTIONS.items()}


@pytest.mark.rule("G8.1")
def test_the_geojson_carries_each_cells_present_status():
    match = begin({})
    match.state.position.characters["labienus"].cell = "avaricum"
    match.state.position.characters["trebonius"].cell = "carnutes"
    features = PRESENTER.geojson(match.view(None))["features"]
    facts = {feature["id"]: feature["properties"] for feature in features}
    assert len(features) == len(facts) == 213
    troubled = {cell: each["status"] for cell, each in facts.items() if each["status"] != "held"}
    assert troubled == {"avaricum": "besieged", "carnutes": "contested"}
    assert (facts["greece"]["name"], facts["greece"]["allegiance"]) == ("Greece", "senate")


def test_after_a_succession_the_log_and_the_news_follow_the_heir():
    table = Table("cato", mortal_players=True).set("cato", health="incapacitated")
    death = visible(table.resolve({"health:cato": 0}).log[-1].events, "cato")
    games = visible(table.order("cato", "hold games").resolve().log[-1].events, "cato")
    view = table.view("cato")
    presenter = PRESENTER.read_by(view)
    deed = next(e for e in games if e.kind == "action" and e.values["who"] == "marcus_brutus")
    assert presenter.line(deed).is_for("cato")
    assert not PRESENTER.read_by(table.view("cicero")).line(deed).is_for("cicero")
    assert presenter.line(deed).text in [line.text for line in presenter.news(games, "cato")]
    assert (protagonist(view, death), protagonist(view, games)) == ("cato", "marcus_brutus")


def test_two_towns_that_fall_in_one_turn_are_told_in_different_words():
    turns = (events for _before, events, _after in campaign("scripted"))
    fall = next(
        e
        for es in turns
        for e in es
        if e.kind == "cells" and e.rule == "G8.5" and tale_of(e).weight >= Weight.NEWS
    )
    first, second = (entry.tale.text for entry in chronicle.entries([fall, fall]))
    assert str(first) != str(second)


def test_the_banners_of_neighbouring_cells_hide_neither_each_other_nor_a_stronghold():
    companies = PRESENTER.context(scene_of(begin({}), None))["board"].companies
    banners = [
        (x * chart.READABLE + company.shift, y * chart.READABLE + figure.y, figure.character)
        for company in companies
        for x, y in [chart.point(company.cell)]
        for figure in company.figures
        if figure.character.men
    ]
    for x, y, army in banners:
        half = chart.banner_width(army.id) / 2
        for other_x, other_y, other in banners:
            reach = half + chart.banner_width(other.id) / 2
            assert other is army or abs(other_x - x) >= reach or abs(other_y - y) >= 19
        for town in STRONGHOLDS:
            town_x, town_y = (km * chart.READABLE for km in chart.point(town))
            assert abs(town_x - x) > half or abs(town_y - y) > 10, (army.id, town)
