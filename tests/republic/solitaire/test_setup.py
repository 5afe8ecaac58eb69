"""Setting up for one or two, who decides for a neutral, and how such a game ends."""

import pytest

from rostra.engine.errors import BadInput
from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME, board
from rostra.games.republic.actions import ChooseFaction, PlayLaw, TakeSpoils
from rostra.games.republic.forum.phase import close_forum
from rostra.games.republic.options import ADVANCED
from rostra.games.republic.orders import Orders, SetOrders
from rostra.games.republic.questions import Question
from rostra.games.republic.solitaire.actions import PlayConcession
from rostra.games.republic.tables import FAMILIES
from rostra.games.republic.terms import OfferAgreement, Promise
from rostra.render.presenter import scene_of
from tests.pages.test_republic_page import play
from tests.republic.solitaire.solo import Solo
from tests.republic.stage import PRESENTER

rule = pytest.mark.rule


def set_up(players, seed, **options):
    options = resolve(GAME.options, options)
    seats = GAME.seats_for(options, players)
    terms = new_terms(GAME, options, seats, seed)
    return Match.set_up(GAME, terms, dict.fromkeys(seats, "person"))


@rule("R11.1")
@pytest.mark.parametrize("players", [1, 2])
def test_five_factions_play_and_only_the_neutrals_show_their_cards_and_money(players):
    match, _entry = set_up(players, "open")
    view = match.view(None)
    neutrals = list(view.rome.factions)[players:]

    assert len(view.rome.factions) == 5 and len(match.terms.seats) == players
    assert list(view.hands) == list(view.treasuries) == neutrals
    assert set(match.waiting_on()) <= set(match.terms.seats)


@rule("R11.1", "R0.34")
@pytest.mark.parametrize("players", [1, 2])
def test_campaigns_and_advanced_rules_are_refused_with_the_reason(players):
    for scenario in ("early-middle", "middle-late", "early-late", "alternative"):
        with pytest.raises(BadInput, match="single era"):
            set_up(players, "x", scenario=scenario)
    for option in ADVANCED:
        with pytest.raises(BadInput, match="cannot use the advanced rule"):
            set_up(players, "x", **{option.name: True})


@rule("R11.1")
def test_players_can_agree_with_each_other_but_not_with_a_neutral():
    table = Solo(("laurel", "star")).ask("forum", "initiative", "laurel", number=2)
    terms = (Promise("Peace", by="laurel"),)

    assert table.refusal("laurel", OfferAgreement(("star",), terms)) is None
    assert table.refusal("laurel", OfferAgreement(("anchor",), terms)) == "R11.1"


@rule("R11.2")
@pytest.mark.parametrize(("players", "seed"), [(1, "a"), (1, "b"), (2, "c"), (2, "d")])
def test_the_neutrals_are_named_by_the_families_that_they_were_dealt(players, seed):
    match, entry = set_up(players, seed)
    facts = {kind: [e.values for e in entry.events if e.kind == kind] for kind in LOGGED}
    dealt = {each["faction"]: each["senators"] for each in facts["families-dealt"][players:]}
    named = {each["party"]: each for each in facts["neutral-named"]}

    def total(faction, rating):
        return sum(getattr(FAMILIES[family], rating) for family in dealt[faction])

    left = list(dealt)
    for party, rating, extreme in NAMING:
        faction = named[party]["faction"]
        assert total(faction, rating) == extreme(total(each, rating) for each in left)
        left.remove(faction)
    assert [len(each["senators"]) for each in named.values()] == [0, 0, 2, 1][: 5 - players]
    assert match.state.rome.deck == 70 - 6 * 5 - (3 if players == 1 else 2)
    consul, plutocrats = facts["office"][0]["senator"], dealt[named["plutocrats"]["faction"]]
    assert consul in plutocrats
    assert FAMILIES[consul].influence == max(FAMILIES[each].influence for each in plutocrats)


LOGGED = ("families-dealt", "neutral-named", "office")
NAMING = (
    ("imperials", "military", max),
    ("plutocrats", "influence", max),
    ("conservatives", "influence", min),
)


@rule("R11.3")
@pytest.mark.parametrize(
    ("faction", "developed", "governor", "term"),
    [
        ("anchor", True, "claudius", 1),
        ("eagle", False, "furius", 3),
        ("torch", False, "manlius", 3),
        ("star", False, "junius", 1),
        ("star", True, "junius", 3),
    ],
)
def test_a_first_governor_has_the_fewest_votes_and_his_partys_term(
    faction, developed, governor, term
):
    table = Solo().set("julius", knights=1).province("sicilia", developed=developed)
    table.ask("setup", "first_governor", faction, province="sicilia")

    province = table.rome.provinces["sicilia"]
    assert (province.governor, province.term) == (governor, term)


@rule("R11.5")
def test_at_set_up_a_neutral_plays_statesmen_then_concessions_then_laws():
    table = Solo().with_(turn=0).set("fulvius", concessions=["mining"])
    table.deal("eagle", "calpurnian", "harbor_fees", "cato_elder", "tribune")
    table.ask("setup", "play_cards", "eagle")

    played = [e.values["card"] for e in table.events if e.kind in ("card-played", "law")]
    assert played == ["cato_elder", "harbor_fees", "calpurnian"]
    assert table["furius"].concessions == ["harbor_fees"]  # Cato has less influence.


@rule("R11.14")
def test_a_neutrals_card_is_played_the_moment_that_its_condition_is_met():
    table = Solo().deal("eagle", "acilian", "mining", "land_commissioner")
    table.deal("laurel", "calpurnian", "armaments").ask("forum", "initiative", "laurel", number=2)
    assert table.hand("eagle") == ["acilian", "land_commissioner"]

    table.act("laurel", PlayLaw("calpurnian")).act("laurel", PlayConcession("armaments", "fabius"))

    assert table.rome.laws == ["calpurnian", "acilian"]
    assert (table["fulvius"].concessions, table["fabius"].concessions) == (
        ["mining"],
        ["armaments"],
    )


@rule("R11.6")
@pytest.mark.parametrize(
    ("coalition", "dominant"),
    [(["anchor", "star"], "star"), (["anchor"], "laurel"), (["laurel", "star"], "laurel")],
)
def test_the_dominant_player_decides_what_no_guideline_settles(coalition, dominant):
    table = Solo(("laurel", "star"))
    table.game.coalition = coalition
    table.game.dominance = ["anchor", "eagle", "torch", "laurel", "star"]
    table.roll("conspiracy", 1).chits("blank").ask("forum", "catiline", "eagle")
    assert table.waiting == [dominant]

    table.answer(ChooseFaction("torch"))

    assert table.seen("conspiracy")[0]["faction"] == "torch"


@rule("R11.6")
def test_before_the_first_senate_dominance_goes_by_the_votes_of_the_moment():
    table = Solo(("laurel", "star")).set("junius", knights=2).ask("forum", "catiline", "eagle")
    assert table.waiting == ["star"]


@rule("R11.6")
def test_the_price_of_a_neutrals_grain_is_the_players_unless_he_orders_the_default():
    def drought():
        table = Solo().set("fulvius", concessions=["sicilian_grain"]).with_(events={"drought": 1})
        return table.start("revenue", Question("spoils", ["eagle"]))

    assert drought().answer(TakeSpoils(premiums=("sicilian_grain",))).talents("fulvius") == [11]
    ordered = drought().act("laurel", SetOrders(Orders(neutral_defaults=True)))
    assert (ordered.asked, ordered.talents("fulvius")) == (None, [7])


@rule("R11.56")
@pytest.mark.parametrize(
    ("players", "headline", "winners"),
    [
        (("laurel",), "The Populists win, as Star.", ()),
        (("laurel", "star"), "Star wins.", ("star",)),
    ],
)
def test_a_neutral_can_win_and_to_have_kept_rome_is_a_lesser_success(players, headline, winners):
    table = Solo(players).with_(era_ends=True).start("forum", close_forum())
    prompt = PRESENTER.prompt(scene_of(table.match, "laurel"))

    assert table.match.outcome().winners == winners
    assert str(prompt.headline) == headline
    assert str(prompt.detail).endswith("a lesser success for Laurel.")
    assert board.influence(table.rome, "star") == 19


@rule("R11.56")
@pytest.mark.parametrize(
    ("players", "words"), [(("laurel",), "game is lost"), (("laurel", "star"), "Both players lose")]
)
def test_there_is_no_consolation_if_rome_falls(players, words):
    table = Solo(players).with_(unrest=30).roll("speech", 1, 1, 1).phases("population")

    assert words in str(PRESENTER.prompt(scene_of(table.match, "laurel")).headline)
    assert not table.seen("rome-lasted")


@pytest.mark.parametrize(("scenario", "seats"), [("early", 1), ("middle", 2), ("late", 1)])
def test_every_decision_can_be_made_on_the_page(scenario, seats):
    clicked = play({"scenario": scenario}, seats, scenario, turns=4, clickers=seats)
    assert {"name-leader", "redistribute", "pass"} <= clicked


@rule("R11.1", "R0.34")
def test_the_first_edition_is_played_without_its_advanced_rules():
    settings = set_up(1, "first", preset="first")[0].state.rome.settings
    assert settings.first_edition and not settings.pontifex_maximus


@pytest.mark.parametrize("players", [1, 2])
def test_the_expected_length_counts_the_deck_of_five_factions(players):
    said = str(PRESENTER.expected_length(resolve(GAME.options, {}), players, None))
    assert said.startswith("About 7 turns") and ("neutral" in said) == (players == 1)
