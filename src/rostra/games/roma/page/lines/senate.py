"""Motions and votes, as the chronicle tells them."""

from typing import Final

import msgspec

from rostra.engine.text import Text, _, number
from rostra.games.roma.orders import Motion
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.lines.tale import Facts, Tale, Teller, Weight, concerned, say
from rostra.games.roma.page.wording import (
    motion_words,
    people,
)
from rostra.games.roma.reasons import REASONS
from rostra.render.presenter import Reason

_MOMENTOUS: Final = ("recall", "public_enemy", "amnesty", "prosecute", "consul", "triumph")
_CARRIED: Final = {
    "triumph": _(
        "On the motion of %(who)s, Rome decks its streets for the triumph of %(subject)s."
    ),
    "consul": _("On the motion of %(who)s, the fasces go to %(subject)s, Rome’s new consul."),
    "recall": _("%(who)s carries the recall: %(subject)s must give up the legions, or defy Rome."),
    "public_enemy": _("At the urging of %(who)s, the Senate names %(subject)s a public enemy."),
    "prosecute": _("%(who)s wins the case, and %(subject)s takes the road into exile."),
    "amnesty": _("%(who)s pleads for the lives of citizens, and a weary Senate votes the amnesty."),
}
_SELF_MADE: Final = {
    "triumph": _("%(who)s asks for a triumph, and rides up to the Capitol crowned with laurel."),
    "consul": _("%(who)s stands for the consulship, and wins it."),
    "command": _("%(who)s lays the toga aside: the Senate has given him an army."),
    "funds": _("%(who)s talks the Senate into opening the treasury to him."),
}


def _voter(voter: Facts) -> Reason:
    who = person(voter["who"])
    cause = (
        _("%(who)s opposes", who=who) if voter["opposes"] else _("%(who)s lets it pass", who=who)
    )
    if voter["persuaded"]:
        cause = _("%(vote)s, as persuaded", vote=cause)
    elif voter["draw"] is not None:
        odds = {"chance": voter["chance"], "draw": voter["draw"]}
        cause = _("%(vote)s (%(chance)d%% to oppose, draw %(draw)d)", vote=cause, **odds)
    return Reason(cause, voter["influence"] if voter["opposes"] else "", "G4.4")


def _vote(facts: Facts) -> Tale:
    motion = msgspec.convert(facts["motion"], Motion)
    against = [voter["who"] for voter in facts["voters"] or () if voter["opposes"]]
    momentous, carried = motion.kind in _MOMENTOUS, facts["result"] == "carried"
    if facts["result"] == "lapsed":
        wordings: tuple[Text, ...] = (
            _("%(who)s asked for %(motion)s, but it never comes to a vote."),
        )
    elif not carried:
        wordings = (
            _("%(who)s asks for %(motion)s, and is shouted down. Against: %(names)s."),
            _("The Senate refuses %(motion)s. %(who)s could not outweigh %(names)s."),
            _("%(who)s speaks for %(motion)s until sunset, but cannot move %(names)s."),
        )
    elif motion.subject == facts["mover"] and motion.kind in _SELF_MADE:
        wordings = (_SELF_MADE[motion.kind],)
    elif momentous:
        wordings = (_CARRIED[motion.kind],)
    elif against:
        wordings = (
            _("%(who)s carries %(motion)s over the protests of %(names)s."),
            _("Despite %(names)s, the Senate follows %(who)s and votes %(motion)s."),
        )
    else:
        wordings = (
            _("Not a voice is raised against %(who)s, and the Senate votes %(motion)s."),
            _("%(who)s asks for %(motion)s, and the benches nod."),
        )
    text = say(
        facts | {"who": facts["mover"]},
        *wordings,
        motion=motion_words(motion),
        subject=person(motion.subject or facts["mover"]),
        names=people(against),
    )
    if facts["result"] == "lapsed":
        reason, rule = REASONS[facts["why"]]
        why = [Reason(reason, "", rule)]
    else:
        why = [
            *map(_voter, facts["voters"]),
            Reason(_("0.6 × the opposition"), number(0.6 * facts["opposition"]), "G4.5", True),
            Reason(_("The mover’s influence, which must be more"), facts["influence"], "G4.5"),
        ]
    weight = Weight.PERSONAL if facts["result"] == "lapsed" else Weight(1 + carried + momentous)
    return Tale(
        text, weight, [facts["mover"], *filter(None, [motion.subject]), *against], "roma", why
    )


def _tabled(facts: Facts) -> Tale:
    motion = msgspec.convert(facts["motion"], Motion)
    wordings: tuple[Text, ...] = (
        _("%(who)s rises in the Senate to propose %(motion)s."),
        _("The Forum buzzes: at the next session %(who)s will ask for %(motion)s."),
        _("%(who)s goes from house to house, seeking votes for %(motion)s."),
    )
    if facts["lobbyist"]:
        wordings = (_("After a gift from %(target)s, %(who)s proposes %(motion)s."),)
    named = facts | {"who": facts["mover"], "target": facts["lobbyist"], "subject": motion.subject}
    text = say(named, *wordings, motion=motion_words(motion, facts["mover"]))
    weight = Weight.NEWS if motion.kind in _MOMENTOUS else Weight.PERSONAL
    why = [Reason(_("The vote is in the next turn"), "", "G4.2")]
    return Tale(text, weight, concerned(named, "target", "subject"), "roma", why)


TELLERS: Final[dict[str, Teller]] = {
    "vote": _vote,
    "tabled": _tabled,
}
