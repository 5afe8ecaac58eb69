"""What characters do, as the chronicle tells it."""

from typing import Final

import msgspec

from rostra.engine.text import _, number
from rostra.games.roma.orders import Order
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.lines.tale import (
    Facts,
    Tale,
    Teller,
    Weight,
    change,
    concerned,
    luck,
    say,
)
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.wording import STANCES, motion_words
from rostra.games.roma.reasons import REASONS
from rostra.render.presenter import Reason

_DONE: Final = {
    "levy": (
        _("%(who)s raises %(men)s fresh men %(at)s."),
        _("The recruiters of %(who)s empty the villages %(of)s: %(men)s take the oath."),
        _("%(men)s recruits drill %(at)s under the eye of %(who)s."),
    ),
    "reinforce": (
        _("%(who)s fills the gaps in the ranks with %(men)s men."),
        _("A draft of %(men)s men reaches the camp of %(who)s."),
    ),
    "resupply": (
        _("Wagons of grain roll into the camp of %(who)s."),
        _("%(who)s buys bread for the army, at any price."),
    ),
    "plunder": (
        _("%(who)s gives %(place)s over to the soldiers."),
        _("Smoke hangs over %(place)s, and the baggage train of %(who)s grows longer."),
        _("%(who)s strips %(place)s of grain and silver."),
    ),
    "tribute": (
        _("%(who)s exacts tribute from %(target)s."),
        _("The collectors of %(who)s call on %(target)s, and leave with full chests."),
    ),
    "blockade": (_("The ships of %(who)s close the harbour %(of)s."),),
    "gift": (_("%(who)s sends %(target)s a gift worth %(amount)d."),),
    "games": (
        _("%(who)s pays for gladiators, and the crowd roars its thanks."),
        _("Panthers, actors and free wine: the games of %(who)s are the talk of the season."),
        _("%(who)s feasts the people, and the people remember."),
    ),
    "sacrifice": (
        _("%(who)s sacrifices before the army, and the omens are good."),
        _("An eagle circles the altar of %(who)s, and the soldiers take heart."),
    ),
    "rest": (_("%(who)s waits on events."),),
    "court": (
        _("%(who)s writes warmly to %(target)s, and finds a willing ear."),
        _("The envoys of %(who)s stay late at the table of %(target)s."),
    ),
    "bribe": (
        _("A heavy chest travels by night from %(who)s to %(target)s."),
        _("%(who)s quietly settles the debts of %(target)s."),
    ),
    "denounce": (
        _("%(who)s flays %(target)s before the Senate, and the charges stick."),
        _("All Rome is copying the speech of %(who)s against %(target)s."),
    ),
    "waver": (_("%(who)s lets it be known that old oaths have their limits."),),
    "pledge": (_("%(who)s makes a public show of loyalty."),),
    "propose": (_("%(who)s drafts a motion."),),
    "lobby": (_("%(who)s pays %(target)s to speak for %(motion)s."),),
    "persuade_oppose": (_("%(who)s talks %(target)s into opposing %(mover)s."),),
    "persuade_abstain": (_("%(who)s talks %(target)s into letting %(mover)s have the day."),),
}
_FAILED: Final = {
    "sacrifice": (
        _("%(who)s sacrifices, but the priests frown at the entrails."),
        _("The sacred chickens of %(who)s will not eat."),
    ),
    "court": (
        _("%(target)s sends the letters of %(who)s back unopened."),
        _("%(who)s courts %(target)s, and gets only fine words."),
    ),
    "denounce": (
        _("%(who)s denounces %(target)s, and is laughed off the floor."),
        _("The attack of %(who)s on %(target)s falls flat."),
    ),
    "lobby": (_("%(target)s pockets the money of %(who)s, and proposes nothing."),),
    "persuade_oppose": (_("%(target)s hears %(who)s out, and promises nothing."),),
    "persuade_abstain": (_("%(target)s hears %(who)s out, and promises nothing."),),
}
_NOTED: Final = {
    "declined": _("%(target)s hears the offer of %(who)s, and will not change sides."),
    "too_late": _("%(who)s comes to %(target)s too late: the word is already given."),
}


def _void(facts: Facts) -> Tale:
    reason, rule = REASONS[facts["why"]]
    order = label(msgspec.convert(facts["order"], Order))
    wording = _("An order of %(who)s comes to nothing: “%(order)s”. %(reason)s")
    text = say(facts, wording, order=order, reason=reason)
    return Tale(text, Weight.PERSONAL, concerned(facts), why=[Reason(reason, "", rule)])


def _action(facts: Facts) -> Tale:
    if facts["result"] == "blocked":
        return _void(facts)
    order = msgspec.convert(facts["order"], Order)
    wordings = (_FAILED if facts["result"] == "failed" else _DONE)[order.kind]
    named = facts | {"target": order.target, "cell": order.cell or facts["cell"]}
    text = say(
        named,
        *([_NOTED[facts["note"]]] if facts["note"] in _NOTED else wordings),
        men=number(change(facts, facts["who"], "men")),
        amount=order.amount,
        motion=motion_words(order.motion) if order.motion else "",
        mover=person(order.mover or facts["who"]),
    )
    # What these do is told by the event that follows.
    routine = order.kind in ("rest", "propose", "waver", "pledge")
    weight = Weight.ROUTINE if routine else Weight.PERSONAL
    why = [Reason(label(order)), *luck(facts)]
    return Tale(text, weight, concerned(named, "target"), named["cell"], why)


def _stance(facts: Facts) -> Tale:
    text = say(facts, _("%(who)s takes a new stance: %(stance)s."), stance=STANCES[facts["stance"]])
    return Tale(text, Weight.ROUTINE, concerned(facts))


TELLERS: Final[dict[str, Teller]] = {
    "void": _void,
    "action": _action,
    "stance": _stance,
}
