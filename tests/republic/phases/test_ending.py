"""Chapter 9: every way to win and to fall."""

from typing import get_args

import pytest

from rostra.games.republic.actions import Contribute, Decide
from rostra.games.republic.state import Ending
from rostra.render.presenter import scene_of
from tests.republic.stage import PRESENTER, Stage


def four_wars(stage):
    return stage.war("social").war("syrian").war("parthian").war("jugurthine").phases("combat")


def uproar(stage):
    return stage.with_(unrest=4).total("speech", 3, 3).phases("population")


def everybody_quits():
    stage = Stage({"laurel": ("cato_elder",), "anchor": ("sulla",), "eagle": ("caesar",)})
    return (
        stage.chits("draw_two", "draw_two", 22, 1, 4).phases("mortality").finish(quit=Decide(True))
    )


ENDINGS = {
    "era-ends": (lambda: Stage().forum("era_ends").finish(), ["laurel"]),
    "consul-for-life": (
        lambda: Stage().with_(consul_for_life="furius").phases("revolution"),
        ["eagle"],
    ),
    "rome-taken": (lambda: Stage().revolt("julius").phases("combat"), ["anchor"]),
    "collapse": (lambda: uproar(Stage().revolt("julius")), ["anchor"]),
    "four-wars": (lambda: four_wars(Stage()), []),
    "people-revolt": (lambda: uproar(Stage()), []),
    "bankrupt": (lambda: Stage().with_(treasury=49).event("natural_disaster"), []),
    "rebel-beaten": (lambda: four_wars(Stage().revolt("julius", legions=0)), []),
    "no-factions": (everybody_quits, []),
}


@pytest.mark.rule("R9.1", "R9.2", "R9.3", "R9.4", "R9.5", "R9.6", "R9.7", "R9.8", "R9.12")
@pytest.mark.parametrize("ending", get_args(Ending))
def test_every_ending_is_reached_and_reveals_all(ending):
    play, winners = ENDINGS[ending]
    stage = play()
    assert (stage.ending, stage.match.waiting_on()) == ((ending, *winners), [])
    seen = stage.match.view(None)
    assert set(seen.hands) == set(seen.treasuries) == set(stage.rome.factions)
    assert PRESENTER.context(scene_of(stage.match, "laurel"))


@pytest.mark.rule("R9.4")
def test_an_empty_treasury_is_not_bankrupt():
    assert Stage().with_(treasury=20).event("evil_omens").ending is None
    assert Stage().with_(treasury=19).event("evil_omens").ending == ("bankrupt",)


def winner(stage):
    return stage.forum("era_ends").finish().ending[1]


@pytest.mark.rule("R9.7")
def test_the_era_goes_to_influence_then_the_greatest_man_then_votes_then_the_dice():
    def level(julius=5, claudius=5, manlius=5):
        stage = Stage().set("julius", influence=julius).set("claudius", influence=claudius)
        return stage.set("manlius", influence=manlius)

    assert winner(level(9, 3, 2)) == "laurel"
    assert winner(level(6, 5, 4).set("fabius", knights=9)) == "anchor"
    assert winner(level().set("fabius", knights=2)) == "laurel"
    assert winner(level().set("fabius", knights=1).dice_off("anchor", "laurel")) == "anchor"


@pytest.mark.rule("R9.7", "R7.23")
def test_rebels_and_captives_count_for_nothing_unless_consul_for_life():
    def held():
        stage = Stage().war("syrian").captive("furius", "syrian", influence=30)
        return stage.revolt("julius").set("julius", influence=30)

    assert winner(held()) == "laurel"
    assert winner(held().with_(consul_for_life="furius")) == "eagle"


@pytest.mark.rule("R9.8", "R8.21", "R13.65")
@pytest.mark.parametrize(
    ("laws", "chit", "ending"),
    [
        ([], 30, ("consul-for-life", "eagle")),
        ([], "furius", None),
        (["military_reforms"], 30, None),
    ],
)
def test_35_influence_wins_if_he_sees_the_year_out(laws, chit, ending):
    stage = Stage().with_(laws=laws).set("furius", influence=34, talents=10).phases("revenue")
    assert stage.finish("contribute").act("eagle", Contribute("furius", 10)).finish().ending is None
    assert stage.chits(chit).phases("mortality", "revolution").ending == ending
