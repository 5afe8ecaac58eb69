import pytest

from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput
from rostra.engine.options import Choice, Option, resolve
from rostra.engine.text import _, ngettext
from tests.engine.toy import TOY


def option(name, *values, fills=None):
    choices = (Choice(value, _(""), (fills or {}).get(value, {})) for value in values)
    return Option(name, _(""), values[0], tuple(choices))


OPTIONS = (
    option("preset", "plain", "epic", fills={"epic": {"years": 9, "storms": True}}),
    option("years", 5, 9, 1),
    option("storms", False, True),
)


def test_options_that_are_not_given_take_their_defaults():
    assert resolve(OPTIONS, {}) == {"preset": "plain", "years": 5, "storms": False}


@pytest.mark.parametrize(("years", "storms"), [(9, True), ("9", "true")])
def test_values_come_as_json_or_as_text_and_are_stored_typed(years, storms):
    resolved = resolve(OPTIONS, {"years": years, "storms": storms})
    assert resolved["years"] == 9 and resolved["storms"] is True


def test_a_preset_fills_in_only_what_the_host_has_not_set():
    resolved = resolve(OPTIONS, {"preset": "epic", "years": 5})
    assert resolved == {"preset": "epic", "years": 5, "storms": True}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"yeras": 5}, "no option 'yeras'.*preset, years, storms"),
        ({"years": 7}, "years cannot be '7'.*5, 9, 1"),
        ({"years": True}, "years cannot be"),
        ({"storms": 1}, "storms cannot be '1'.*false, true"),
        ({"storms": None}, "storms cannot be"),
    ],
)
def test_an_unknown_option_or_value_is_named_with_the_alternatives(given, message):
    with pytest.raises(BadInput, match=message):
        resolve(OPTIONS, given)


@pytest.mark.parametrize("count", [0, 3])
def test_a_game_refuses_a_number_of_seats_that_it_does_not_have(count):
    with pytest.raises(BadInput, match=f"Toy has 2 seats, not {count}"):
        TOY.seats_for({}, count)


def test_an_unknown_game_is_named_with_the_known_ones():
    with pytest.raises(BadInput, match=r"no game 'chess'.*caesar"):
        find_game("chess")


def test_text_nests_and_counts():
    def legions(num):
        return str(ngettext("%(who)s: one", "%(who)s: %(num)d", num, who=_("%(n)s", n="100%")))

    assert (legions(1), legions(2)) == ("100%: one", "100%: 2")
