"""A governor's revolt. As a victor does, he rises only when the Senate could not stop him."""

from typing import Final

from rostra.games.republic.actions import Decide
from rostra.games.republic.advanced import rebel_governors, rebel_marches, troops
from rostra.games.republic.advanced.moves import Declare, SendTroops
from rostra.games.republic.bot.mind import Mind, Wishes, answers
from rostra.games.republic.bot.revolt import boldness, chance_of_rome
from rostra.games.republic.state import Province

_WORTH_MARCHING: Final = 0.4


def _chance(mind: Mind, province: Province) -> float:
    governor = mind.rome.senators[province.governor or ""]
    return chance_of_rome(mind, governor, province.legions, troops.army_strength(province))


@answers("declare")
def declare(mind: Mind) -> Wishes:
    """A commander takes along the governors who have troops to send him."""
    held = rebel_governors.free_to_revolt(mind.rome, mind.faction)
    armed = [name for name, province in held.items() if province.armies or province.legions]
    if mind.question.senator:
        yield Declare(mind.question.senator, tuple(armed))
    elif armed:
        best = max(armed, key=lambda name: _chance(mind, held[name]))
        if _chance(mind, held[best]) >= boldness(mind):
            yield Declare(best, tuple(name for name in armed if name != best))


@answers("march")
def march(mind: Mind) -> Wishes:
    home = mind.rome.provinces[mind.question.province]
    yield Decide(_chance(mind, home) >= _WORTH_MARCHING)


@answers("send_troops")
def send_troops(mind: Mind) -> Wishes:
    senders = sorted(rebel_marches.senders(mind.rome), key=lambda p: -p.armies - len(p.legions))
    yield from (SendTroops(each.id, tuple(each.legions), each.armies) for each in senders)
