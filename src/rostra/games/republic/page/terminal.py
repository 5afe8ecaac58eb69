"""The page's controls as one form of plain words, for `rostra play`."""

from collections.abc import Iterable, Iterator

from rostra.engine.text import _, series
from rostra.games.republic.actions import TakeDefault
from rostra.games.republic.page import controls, floor, forms
from rostra.games.republic.page.chances import Chances
from rostra.games.republic.page.prospects import Prospect
from rostra.games.republic.view import View
from rostra.render.forms import Answers, Form, Part, Picture, Remark, Section
from rostra.render.odds import percent
from rostra.render.presenter import Scene


def _told(ahead: Prospect) -> Iterator[Remark]:
    yield from map(Remark, ahead.notes)
    for odds in ahead.battles:
        shares = series(
            (
                _("%(what)s %(chance)s", what=share.label, chance=percent(share.chance))
                for share in odds.shares
            ),
            ",",
        )
        yield from (Remark(words) for words in (odds.title, shares, odds.note) if words)


def _in_words(parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, Picture):
            shown = part.shown
            yield from _told(Prospect([], [shown]) if isinstance(shown, Chances) else shown)
        elif isinstance(part, Section):
            yield Section(part.kind, part.label, part.note, part.name, [*_in_words(part.parts)])
        else:
            yield part


def _decision(scene: Scene[View], answers: Answers) -> Form:
    form = forms.form("decision", scene, answers) or Form(answers)
    business = floor.business(scene.view)
    form.parts[:0] = _told(Prospect([*business.notes], [*business.battles]))
    for button in reversed(controls.buttons(scene)):
        form.submit(button.label, button.action, primary=button.primary, confirm=button.confirm)
    form.submit(_("Take the default"), TakeDefault(), primary=False)
    with form.fold("more", _("More")):
        for opener in controls.openers(scene):
            form.shortcut(opener.label, {"open": opener.form})
    return form


def form(scene: Scene[View], answers: Answers) -> Form:
    opened = forms.form(answers.get("open", ""), scene, answers)
    if opened:
        opened.shortcut(_("Close"), {"open": ""})
    shown = opened or _decision(scene, answers)
    shown.parts = [*_in_words(shown.parts)]
    return shown
