"""Menus for every kind of field, on the offers of a made-up game."""

from types import SimpleNamespace

import pytest

from rostra.cli.menus import Menus
from rostra.cli.questions import HowMany, Item, PickSome, Wording
from rostra.engine.actions import Action, Resign
from rostra.engine.errors import BadInput
from rostra.engine.fields import Group, Number, OneOf, Repeated, SomeOf, Words
from rostra.engine.offers import Offer
from rostra.render.presenter import Button, Scene

PRESENTER = SimpleNamespace(
    buttons=lambda scene: [], picks=lambda scene: [], name=lambda kind, thing: f"{kind} {thing}"
)


class Send(Action, frozen=True, tag="send"):
    things = {"to": "city"}
    to: str
    cargo: object


class Doze(Action, frozen=True, tag="doze"):
    aside = True


def compose(offers, *typed, presenter=PRESENTER):
    answers, menus = list(typed), []

    def ask(question):
        menus.append([item.label for item in question.items])
        return question.read(answers.pop(0))

    action = Menus(presenter, Scene(None, "a", offers, ["a"]), ask).compose()
    assert not answers
    return action, menus


@pytest.mark.parametrize(
    ("field", "typed", "cargo"),
    [
        (OneOf(["oil", "wine"]), ["2"], "wine"),
        (SomeOf("abc", most=3), ["3, 1"], ("c", "a")),
        (SomeOf("abc", most=3), ["all"], ("a", "b", "c")),
        (SomeOf("abc", most=3, least=0), ["none"], ()),
        (SomeOf("abc", most=2, least=2), ["1", "1"], ("a", "b")),
        (Number(5, 9), ["7"], 7),
        (Words(10), ["Ave"], "Ave"),
        (Group({"good": OneOf("ab"), "tons": Number(3, 3)}), ["2"], {"good": "b", "tons": 3}),
        (Repeated(OneOf("ab"), most=3), ["2", "2", "1"], ("b", "a")),
    ],
)
def test_each_field_is_asked_for_and_single_entries_are_skipped(field, typed, cargo):
    action, _menus = compose([Offer(Send, {"to": "ostia", "cargo": field})], *typed)
    assert action == Send("ostia", cargo)


def test_an_action_that_holds_a_dict_is_listed_and_chosen():
    oil, salt = Send("ostia", {"oil": 2}), Send("gades", {"salt": 1})
    buttons = {"buttons": lambda scene: [Button("Ship the oil", oil, primary=True)]}
    offers = [Offer(Send, {"to": "gades", "cargo": {"salt": 1}})]
    action, menus = compose(offers, "2", presenter=SimpleNamespace(**vars(PRESENTER) | buttons))
    assert menus == [["Ship the oil", "Send · to: city gades · cargo: 1"]]
    assert action == salt


def test_moves_come_first_and_each_answer_narrows_the_next_menu():
    offers = [
        Offer(Resign),
        Offer(Doze),
        Offer(Send, {"to": "ostia", "cargo": "salt"}),
        Offer(Send, {"to": OneOf(["ostia", "gades"]), "cargo": OneOf(["oil", "wine"])}),
    ]
    action, menus = compose(offers, "1", "2", "1")
    assert menus == [["Send…", "Doze"], ["city ostia", "city gades"], ["oil", "wine"]]
    assert action == Send("gades", "oil")


def test_a_lone_action_is_spelled_out_and_still_asked_for():
    _action, menus = compose([Offer(Send, {"to": "ostia", "cargo": OneOf(["oil"])})], "1")
    assert menus == [["Send · to: city ostia · cargo: oil"]]


TWO_OF_THREE = PickSome("", [Item(letter, letter) for letter in "abc"], most=2)


@pytest.mark.parametrize(
    ("question", "typed", "reason"),
    [
        (TWO_OF_THREE, "1 1", "once"),
        (TWO_OF_THREE, "all", "the most is 2"),
        (TWO_OF_THREE, "none", "not a number"),
        (TWO_OF_THREE, ",", "not a number"),
        (HowMany("", (), 5, 9), "4", "from 5 to 9"),
        (Wording("", (), 2), "Ave", "too long"),
    ],
)
def test_a_bad_answer_gets_its_reason(question, typed, reason):
    with pytest.raises(BadInput, match=reason):
        question.read(typed)
