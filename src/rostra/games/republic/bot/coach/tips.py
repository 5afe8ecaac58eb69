"""The table of words for each verb, and what they share."""

from collections.abc import Callable, Iterable
from typing import Any, Final, TypeVar

from rostra.bots.coach import Tip
from rostra.engine.actions import Action
from rostra.engine.text import Text, _
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.questions import Kind

A = TypeVar("A")
Wording = Callable[[A, Mind], Tip]

WORDINGS: Final[dict[type, Wording[Any]]] = {}
_PAY_THE_ARMY: Final = _("It keeps as much of the army as you can pay for.")
_KEEP_UNITS: Final = _("The State keeps all that it can pay for, to use against the rebel.")
_DEFAULTS: Final[dict[Kind, Text]] = {
    "commander": _("The best general who may go takes the strongest war."),
    "priority": _("The rules rank these wars alike, so either will do."),
    "shares": _("The extra units are shared equally, and the strongest war gets the veterans."),
    "partners": _("The largest factions give you a majority with the fewest partners."),
    "lose_fleets": _("The reserve loses its fleets before any force that is at war."),
    "rebel_upkeep": _PAY_THE_ARMY,
    "rebel_troops": _PAY_THE_ARMY,
    "keep_released": _KEEP_UNITS,
    "keep_fleets": _KEEP_UNITS,
    "leader_dies": _("Of the enemy leaders, he does Rome the most harm."),
    "peace": _("These wars are of one size, so either will do."),
    "rebel_war": _("It is the weakest war that he can attack, and he must win every battle."),
    "desertion": _("Your veterans should fight for the side whose victory helps you."),
    "win_exile": _("If it succeeds, you gain a statesman."),
}


def words(*verbs: type) -> Callable[[Wording[A]], Wording[A]]:
    def register(wording: Wording[A]) -> Wording[A]:
        WORDINGS.update(dict.fromkeys(verbs, wording))
        return wording

    return register


def tip(action: Action, mind: Mind) -> Tip:
    if wording := WORDINGS.get(type(action)):
        return wording(action, mind)
    move = _("%(topic)s: take the usual answer", topic=ASKING[mind.question.kind].topic)
    return Tip(move, usual(mind))


def usual(mind: Mind) -> Text:
    """Why the deadline's answer is a good one."""
    return _DEFAULTS.get(mind.question.kind) or _("Nothing else that you could do here gains more.")


def men(names: Iterable[str | None]) -> list[str]:
    return [f"senator:{name}" for name in dict.fromkeys(names) if name]


def both(first: Text, second: Text) -> Text:
    """Two sentences."""
    return _("%(first)s %(second)s", first=first, second=second)
