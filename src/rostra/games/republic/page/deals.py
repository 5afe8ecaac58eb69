"""What factions have said in public, in words: agreements, disputes, agendas and motions."""

from typing import Final, assert_never

from msgspec import Struct

from rostra.engine.text import Text, _, series
from rostra.games.republic.orders import Entry
from rostra.games.republic.page import measures, wording
from rostra.games.republic.page.wording import name
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome
from rostra.games.republic.terms import Agreement, HandOver, Payment, Pledge, Promise, Quarrel, Term

_STATUSES: Final = {"kept": _("kept"), "lapsed": _("lapsed"), "cancelled": _("cancelled")}


class Deal(Struct):
    title: Text
    parties: list[str]
    lines: list[Text]


def _duty(term: Term) -> Text:
    by = name(term.by)
    match term:
        case Payment(to=to, talents=talents, turn=turn):
            return _(
                "%(by)s pays %(to)s %(sum)s in turn %(turn)d",
                by=by,
                to=name(to),
                sum=wording.talents(talents),
                turn=turn,
            )
        case HandOver(to=to, card=card, turn=turn):
            return _(
                "%(by)s hands %(to)s the card %(card)s in turn %(turn)d",
                by=by,
                to=name(to),
                card=name(card),
                turn=turn,
            )
        case Pledge(side=side, pattern=pattern, turn=turn):
            what = {"by": by, "what": measures.pattern_in_words(pattern), "turn": turn}
            return {
                "for": _("%(by)s votes for %(what)s in turn %(turn)d", **what),
                "against": _("%(by)s votes against %(what)s in turn %(turn)d", **what),
                "abstain": _("%(by)s abstains on %(what)s in turn %(turn)d", **what),
            }[side]
        case Promise(text=text):
            return _("%(by)s promises: “%(text)s”", by=by, text=text)
        case _:
            assert_never(term)


def term_in_words(term: Term) -> Text:
    said = [_duty(term)]
    if term.after is not None:
        said.append(_("if term %(num)d is kept", num=term.after + 1))
    if term.if_passed:
        said.append(
            _("if the Senate passes %(what)s", what=measures.pattern_in_words(term.if_passed))
        )
    return series(said, ",")


def is_live(agreement: Agreement) -> bool:
    return any(clause.status == "open" for clause in agreement.clauses)


def of_agreement(agreement: Agreement) -> Deal:
    lines = []
    for place, clause in enumerate(agreement.clauses, 1):
        line = _("%(num)d. %(term)s", num=place, term=term_in_words(clause.term))
        status = _STATUSES.get(clause.status)
        lines.append(_("%(term)s (%(status)s)", term=line, status=status) if status else line)
    if agreement.unsigned:
        lines.append(_("Not yet accepted by %(who)s.", who=wording.names(agreement.unsigned)))
    if agreement.cancelling:
        lines.append(_("Would cancel it: %(who)s.", who=wording.names(agreement.cancelling)))
    return Deal(_("Agreement %(num)d", num=agreement.number), agreement.parties, lines)


def of_dispute(quarrel: Quarrel) -> Deal:
    title = _(
        "Dispute over term %(term)d of agreement %(num)d",
        term=quarrel.term + 1,
        num=quarrel.agreement,
    )
    readings = quarrel.readings.items()
    return Deal(
        title,
        quarrel.sides,
        [_("%(faction)s: “%(text)s”", faction=name(f), text=text) for f, text in readings],
    )


def at_issue(rome: Rome, question: Question) -> list[Text]:
    """The agreement that a question is about and, in a dispute, each side's reading of it."""
    disputes = rome.disputes if question.kind == "verdict" else ()
    quarrel = next((each for each in disputes if each.number == question.number), None)
    number = quarrel.agreement if quarrel else question.number
    shown = [of_agreement(each) for each in rome.agreements if each.number == number]
    shown += [of_dispute(quarrel)] if quarrel else []
    return [line for deal in shown for line in (deal.title, *deal.lines)]


def entry_in_words(place: int, entry: Entry) -> Text:
    said = [measures.in_words(entry.parts) if entry.parts else _("Adjourn")]
    if entry.if_passed is not None:
        said.append(_("if item %(num)d passed", num=entry.if_passed + 1))
    if entry.if_failed is not None:
        said.append(_("if item %(num)d failed", num=entry.if_failed + 1))
    return _("%(num)d. %(term)s", num=place + 1, term=series(said, ","))


def public(rome: Rome) -> list[Deal]:
    """The newest agreement first, and those that are over last."""
    agreements = sorted(rome.agreements, key=lambda each: (not is_live(each), -each.number))
    agendas = [
        Deal(_("Agenda"), [faction], [entry_in_words(*each) for each in enumerate(entries)])
        for faction, entries in rome.agendas.items()
    ]
    motions = [
        Deal(
            _("Minor motion"),
            [faction],
            [
                _("“%(measure)s”", measure=poll.text),
                *(
                    _("%(faction)s: %(side)s", faction=name(f), side=wording.SIDES[s])
                    for f, s in poll.sides.items()
                ),
            ],
        )
        for faction, poll in (rome.senate.motions.items() if rome.senate else ())
    ]
    return [*map(of_dispute, rome.disputes), *agendas, *motions, *map(of_agreement, agreements)]
