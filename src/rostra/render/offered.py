"""Buttons, picks and forms that are made from offers alone, for a game that has not made its own.

A verb with a few possible actions gets a button for each. Any other gets a form, named as the verb.
"""

from collections.abc import Mapping, Sequence
from itertools import islice, product
from typing import Any, Final

import msgspec

from rostra.engine.actions import Action, Leave, Resign, Undo
from rostra.engine.fields import Field, Group, Number, OneOf, Repeated, SomeOf
from rostra.engine.fields import Words as FreeText
from rostra.engine.offers import Offer
from rostra.engine.text import Text, _, series
from rostra.render.forms import Answers, Choice, Form
from rostra.render.presenter import AnyPresenter, Button, Pick, Words

MOST_BUTTONS: Final = 4
MOST_PICKS: Final = 400


def in_words(name: str) -> str:
    spaced = name.replace("-", " ").replace("_", " ")
    return spaced[:1].upper() + spaced[1:]


def value_in_words(value: Any) -> Words:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return "–" if value is None else str(value)


def moves(offers: Sequence[Offer]) -> list[Offer]:
    """The page has its own controls for the rest."""
    return [offer for offer in offers if offer.verb not in (Undo, Resign, Leave)]


def _by_verb(offers: Sequence[Offer]) -> dict[str, list[Offer]]:
    verbs: dict[str, list[Offer]] = {}
    for offer in moves(offers):
        verbs.setdefault(offer.verb.verb(), []).append(offer)
    return verbs


def _values(wanted: Any) -> Sequence[Any] | None:
    """All that an argument can be, if they can be listed."""
    if isinstance(wanted, OneOf):
        return wanted.values
    if isinstance(wanted, Number):
        return range(wanted.least, wanted.most + 1)
    return None if isinstance(wanted, Field) else (wanted,)


def _listed(offers: Sequence[Offer], most: int) -> list[tuple[Offer, dict[str, Any]]] | None:
    """Every action of these offers, as its arguments. None if there are more than `most`."""
    found: list[tuple[Offer, dict[str, Any]]] = []
    for offer in offers:
        columns = [_values(wanted) for wanted in offer.arguments.values()]
        if any(column is None for column in columns):
            return None
        for values in islice(product(*(islice(c or (), most + 1) for c in columns)), most + 1):
            found.append((offer, dict(zip(offer.arguments, values, strict=True))))
        if len(found) > most:
            return None
    return found


def _named(presenter: AnyPresenter, verb: type[Action], argument: str, value: Any) -> Words:
    if isinstance(value, list | tuple):
        return series((_named(presenter, verb, argument, each) for each in value), ",")
    if argument in verb.things:
        return presenter.name(verb.things[argument], str(value))
    return value_in_words(value)


def _label(presenter: AnyPresenter, verb: type[Action], arguments: Mapping[str, Any]) -> Text:
    doing = _("%(what)s", what=in_words(verb.verb()))
    named = [_named(presenter, verb, name, value) for name, value in arguments.items()]
    return _("%(name)s: %(value)s", name=doing, value=series(named, ",")) if named else doing


def buttons(presenter: AnyPresenter, offers: Sequence[Offer]) -> list[Button]:
    found = [
        (_label(presenter, offer.verb, arguments), offer.verb(**arguments))
        for of_one_verb in _by_verb(offers).values()
        for offer, arguments in _listed(of_one_verb, MOST_BUTTONS) or ()
    ]
    alone = len(found) == 1 and not form_names(offers)
    return [Button(label, action, primary=alone) for label, action in found]


def picks(presenter: AnyPresenter, offers: Sequence[Offer]) -> list[Pick]:
    """A click on the thing that an action names, where it names just one."""
    return [
        Pick(
            msgspec.to_builtins(offer.verb(**arguments)),
            f"{kind}:{arguments[name]}",
            _label(presenter, offer.verb, arguments),
        )
        for of_one_verb in _by_verb(offers).values()
        if len(of_one_verb[0].verb.things) == 1
        for offer, arguments in _listed(of_one_verb, MOST_PICKS) or ()
        for name, kind in offer.verb.things.items()
        if name in arguments
    ]


def form_names(offers: Sequence[Offer]) -> list[str]:
    return [verb for verb, some in _by_verb(offers).items() if _listed(some, MOST_BUTTONS) is None]


def form(
    presenter: AnyPresenter, offers: Sequence[Offer], name: str, answers: Answers
) -> Form | None:
    if name not in form_names(offers):
        return None
    made, candidates = Form(answers), _by_verb(offers)[name]
    verb = candidates[0].verb

    def fixed(offer: Offer) -> Text:
        given = {k: v for k, v in offer.arguments.items() if not isinstance(v, Field)}
        return _label(presenter, verb, given)

    def ask(key: str, argument: str, wanted: Any) -> Any:
        label = in_words(argument)
        match wanted:
            case OneOf(values):
                named = (_named(presenter, verb, argument, value) for value in values)
                choices = [Choice(str(n), words) for n, words in enumerate(named)]
                return values[int(made.choose(key, label, choices))]
            case SomeOf(values, _most, least):
                with made.line(label):
                    return tuple(
                        value
                        for n, value in enumerate(values)
                        if made.tick(
                            f"{key}.{n}", _named(presenter, verb, argument, value), n < least
                        )
                    )
            case Number(least, most):
                return made.number(key, label, least, most, least)
            case FreeText(longest, suggestion):
                return made.text(key, label, longest) or suggestion
            case Group(fields):
                return {inner: ask(f"{key}.{inner}", inner, each) for inner, each in fields.items()}
            case Repeated(item, most, least):
                count = made.number(key, _("%(title)s: how many", title=label), least, most, least)
                return tuple(ask(f"{key}.{n}", argument, item) for n in range(count))
        return wanted

    offer = candidates[0]
    if len(candidates) > 1:
        ways = [Choice(str(n), fixed(each)) for n, each in enumerate(candidates)]
        offer = candidates[int(made.choose("offer", _("Which"), ways))]
    made.title = in_words(name)
    action = verb(**{key: ask(f"the-{key}", key, each) for key, each in offer.arguments.items()})
    made.submit(fixed(offer), action)
    return made
