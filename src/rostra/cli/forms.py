"""A game's form as menus: its actions first, then its questions, each with its present answer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rostra.cli.menus import Ask
from rostra.cli.output import worded
from rostra.cli.questions import HowMany, Item, PickOne, Wording
from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.text import _
from rostra.render.forms import (
    Answers,
    Form,
    Label,
    Part,
    Question,
    Remark,
    Section,
    Shortcut,
    Submit,
)


def _joined(*labels: Label, by: str = " – ") -> str:
    return by.join(dict.fromkeys(filter(None, map(worded, labels))))


def _answer_of(question: Question) -> str:
    if question.kind == "tick":
        return worded(_("yes") if question.answer else _("no"))
    chosen = [choice.label for choice in question.choices if choice.value == question.answer]
    return worded(chosen[0]) if chosen else str(question.answer)


class FormMenus:
    """The same answers always lead to the same questions, so going back is starting again."""

    def __init__(
        self,
        build: Callable[[Answers], Form | None],
        refusal: Callable[[Action], Refusal | None],
        ask: Ask,
    ) -> None:
        self._build, self._refusal, self._ask = build, refusal, ask

    def compose(self) -> Action:
        answers, unfolded = dict[str, str](), set[str]()
        while True:
            form = self._build(answers)
            assert form
            match self._ask(self._menu(form, unfolded)):
                case Submit() as submit if self._confirmed(submit):
                    return submit.action
                case Shortcut(answers=given):
                    answers |= given
                case Section(name=name):
                    unfolded.add(name)
                case Question() as question:
                    answers[question.name] = str(self._fill(question))

    def _menu(self, form: Form, unfolded: set[str]) -> PickOne:
        said, actions, others = list[str](), list[Item](), list[Item]()
        footer = [("", submit) for submit in form.submits]
        for within, part in (*_flat(form.parts, unfolded), *footer):
            match part:
                case Remark():
                    said.append(worded(part.text))
                case Submit() if refusal := self._refusal(part.action):
                    said += [worded(refusal.reason)] if part.primary else []
                case Submit():
                    actions.append(Item(_joined(within, part.label, part.note), part))
                case Question():
                    label = _joined(within, part.label, _answer_of(part), by=": ")
                    others.append(Item(f"{label} …", part))
                case Shortcut() | Section():
                    others.append(Item(f"{_joined(within, part.label, by=': ')} …", part))
        actions.sort(key=lambda item: not item.value.primary)
        return PickOne("", actions + others, said)

    def _confirmed(self, submit: Submit) -> bool:
        if not submit.confirm:
            return True
        both = [Item(worded(submit.label), True), Item(worded(_("no")), False)]
        return bool(self._ask(PickOne(worded(submit.confirm), both)))

    def _fill(self, question: Question) -> Any:
        title = _joined(question.label, question.note)
        match question.kind:
            case "tick":
                return int(not question.answer)
            case "number":
                return self._ask(HowMany(title, (), question.least, question.most))
            case "text":
                return self._ask(Wording(title, (), question.most))
        items = [Item(_joined(each.label, each.note), each.value) for each in question.choices]
        return self._ask(PickOne(title, items))


def _flat(
    parts: Sequence[Part], unfolded: set[str], within: Label = ""
) -> Iterator[tuple[Label, Part]]:
    """Each part, with the label of the line that it stands in."""
    for part in parts:
        if isinstance(part, Section) and part.kind == "line":
            yield from _flat(part.parts, unfolded, part.label)
        elif isinstance(part, Section) and part.name in unfolded:
            yield from _flat(part.parts, unfolded)
        else:
            yield within, part
