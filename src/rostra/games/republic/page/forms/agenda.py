"""R6.14: an agenda that the referee puts for the faction, and ballots on published ones."""

from rostra.engine.text import _
from rostra.games.republic.actions import Pass, Vote
from rostra.games.republic.orders import Entry, LodgeAgenda, LodgeBallot
from rostra.games.republic.page import deals, wording
from rostra.games.republic.page.forms import drafting
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import Pattern
from rostra.render.forms import Choice


def _ballots_ahead(clerk: Clerk) -> None:
    form = clerk.form
    lodged = {rule.pattern: rule.ballot.side for rule in reversed(clerk.me.orders.votes)}
    for faction, entries in clerk.rome.agendas.items():
        if faction == clerk.seat:
            continue
        form.heading(_("Vote in advance on the agenda of %(faction)s", faction=name(faction)))
        for place, entry in enumerate(entries):
            if not entry.parts:
                continue
            pattern = Pattern(exactly=entry.parts)
            side = lodged.get(pattern)
            note = _("Lodged: %(side)s", side=wording.SIDES[side]) if side else ""
            with form.line(deals.entry_in_words(place, entry), note):
                form.offer(_("For"), LodgeBallot(pattern, Vote("for")), stays=True)
                form.offer(_("Against"), LodgeBallot(pattern, Vote("against")), stays=True)


def _new_entry(clerk: Clerk, count: int) -> Entry | None:
    if not (parts := drafting.measure(clerk, list(drafting.BUILDERS), ahead=True)):
        return None
    conditions = {"": Entry(parts)}
    choices = [Choice("", _("Always"))]
    for n in range(count):
        conditions |= {f"+{n}": Entry(parts, if_passed=n), f"-{n}": Entry(parts, if_failed=n)}
        choices.append(Choice(f"+{n}", _("if item %(num)d passed", num=n + 1)))
        choices.append(Choice(f"-{n}", _("if item %(num)d failed", num=n + 1)))
    return conditions[clerk.form.choose("condition", _("Put it"), choices) if count else ""]


def agenda(clerk: Clerk) -> None:
    form, entries = clerk.form, clerk.me.agenda
    form.title, form.rule = _("Agendas"), "R6.14"
    _ballots_ahead(clerk)
    form.heading(_("Your agenda"))
    form.say(
        _("Whenever you have the chair, the referee puts its first unused item that is legal.")
    )
    if clerk.offered.has(Pass) and clerk.question.kind == "business":
        form.warn(_("You have the chair now, so a legal item is put at once."))
    for place, entry in enumerate(entries):
        form.say(deals.entry_in_words(place, entry))
    public = clerk.seat in clerk.rome.agendas
    with form.line():
        if entries:
            label = _("Make it secret") if public else _("Publish it")
            form.offer(label, LodgeAgenda(entries, not public), stays=True)
            form.offer(_("Drop the last item"), LodgeAgenda(entries[:-1], public), stays=True)
        if not entries or entries[-1].parts:
            form.offer(
                _("End with “Adjourn”"), LodgeAgenda((*entries, Entry()), public), stays=True
            )
    if entries and not entries[-1].parts:
        return
    form.heading(_("A new item"))
    if added := _new_entry(clerk, len(entries)):
        form.submit(_("Add it"), LodgeAgenda((*entries, added), public), stays=True)
