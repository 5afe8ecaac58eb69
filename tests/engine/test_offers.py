"""Fields, offers and the reading of actions."""

from random import Random

import msgspec
import pytest

from rostra.engine.actions import Resign, Undo
from rostra.engine.errors import Malformed
from rostra.engine.fields import Group, Number, OneOf, Repeated, SomeOf, Words
from rostra.engine.offers import Each, Offer, allows, has_choice, listed, listing
from tests.engine.toy import TOY, Hide, Stop, Throw, Walk

PAIR = Group({"to": OneOf(["x", "y"]), "n": Number(1, 1)})
# A field, all that it admits, and some things that it does not.
FIELDS = [
    (OneOf(["a", "b"]), ["a", "b"], ["c", "", "ab"]),
    (SomeOf(["a", "b"], 1), [("a",), ("b",)], [(), ("a", "b"), ("c",)]),
    (SomeOf(["a", "b"], 2), [("a",), ("b",), ("a", "b"), ("b", "a")], [("a", "a"), ("a", "c")]),
    (SomeOf(["a"], 1, least=0), [(), ("a",)], [("a", "a")]),
    (Number(-1, 1), [-1, 0, 1], [-2, 2]),
    (
        PAIR,
        [{"to": "x", "n": 1}, {"to": "y", "n": 1}],
        [{"to": "x"}, {"to": "z", "n": 1}, {"to": "x", "n": 1, "more": 1}],
    ),
    (Repeated(OneOf(["a"]), 2), [(), ("a",), ("a", "a")], [("a",) * 3, ("b",)]),
    (Repeated(PAIR, 1, 1), [({"to": to, "n": 1},) for to in "xy"], [(), ({"to": "x", "n": 2},)]),
    (OneOf(["a"]), ["a"], ["b"]),
    (SomeOf(["a"], 1), [("a",)], [()]),
    (Number(3, 3), [3], [4]),
    (Group({"n": Number(1, 1)}), [{"n": 1}], [{}]),
    (Repeated(Number(1, 1), 2, 2), [(1, 1)], [(1,)]),
    (Repeated(Number(1, 6), 0), [()], [(1,)]),
]


@pytest.mark.parametrize(("field", "good", "bad"), FIELDS, ids=repr)
def test_a_field_admits_and_samples_exactly_its_values(field, good, bad):
    assert all(map(field.admits, good))
    assert not any(map(field.admits, bad))
    assert field.example() in good
    rng = Random(0)
    assert {repr(field.sample(rng)) for _ in range(200)} == set(map(repr, good))
    assert field.has_choice() == (len(good) > 1)


def test_words_may_be_anything_up_to_their_length():
    field = Words(3, "ave")
    assert field.admits("") and field.admits("abc") and not field.admits("abcd")
    assert field.example() == field.sample(Random(0)) == "ave"


def test_an_offer_admits_only_its_verb_with_its_fixed_and_open_arguments():
    offers = [Offer(Walk, {"steps": 2}), Offer(Hide, {"number": Number(1, 3)})]
    assert allows(offers, Walk(2)) and allows(offers, Hide(3))
    assert not any(allows(offers, action) for action in (Walk(1), Hide(4), Stop()))


def test_lazy_offers_are_built_once_and_only_for_the_value_asked_about():
    built = []

    def build(steps):
        built.append(steps)
        return [Offer(Walk, {"steps": steps})] if steps != 2 else []

    offers = [Each(Walk, "steps", [1, 2, 3], build)]
    assert [allows(offers, Walk(steps)) for steps in (3, 3, 2, 9)] == [True, True, False, False]
    assert built == [3, 2]
    assert [offer.example() for offer in listed(offers)] == [Walk(1), Walk(3)]


@pytest.mark.parametrize(
    ("offers", "expected"),
    [
        ([], False),
        ([Offer(Stop), Offer(Resign), Offer(Undo)], False),
        ([Offer(Stop), Offer(Throw)], True),
        ([Offer(Walk, {"steps": Number(1, 2)})], True),
        ([Offer(Stop), Each(Walk, "steps", [1, 2], lambda steps: [])], False),
        ([Each(Walk, "steps", [1, 2], lambda steps: [Offer(Walk, {"steps": steps})])], True),
    ],
)
def test_a_choice_is_more_than_one_move_not_counting_asides(offers, expected):
    assert has_choice(offers) is expected


def test_a_listing_gives_the_fields_and_an_example_that_can_be_sent_back():
    sent = msgspec.json.decode(msgspec.json.encode(listing(Offer(Walk, {"steps": Number(1, 2)}))))
    assert sent["fields"] == {"steps": {"type": "number", "least": 1, "most": 2}}
    assert TOY.read_action(sent["example"]) == Walk(1)
    assert listing(Offer(Walk, {"steps": 2})).fixed == {"steps": 2}


@pytest.mark.parametrize(
    "sent",
    [
        None,
        ["walk"],
        {},
        {"verb": ["walk"]},
        {"verb": "fly\n" * 500},
        {"verb": "walk"},
        {"verb": "walk", "steps": "1"},
        {"verb": "walk", "steps": True},
        {"verb": "walk", "steps": 1, "a\nb" * 500: 1},
        {"verb": "walk", "steps": 1, "\ud800": 1},
    ],
    ids=lambda sent: ascii(sent)[:50],
)
def test_what_is_no_action_is_malformed_in_one_short_line(sent):
    with pytest.raises(Malformed) as caught:
        TOY.read_action(sent)
    assert str(caught.value).isprintable() and len(str(caught.value)) < 300
