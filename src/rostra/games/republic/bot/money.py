"""The Revenue Phase: spoils, the year's budget and gifts to the State."""

from math import ceil
from typing import Final

from msgspec import Struct

from rostra.games.republic import board, forecast, odds, strength
from rostra.games.republic.actions import Bodyguard, Contribute, Redistribute, TakeSpoils
from rostra.games.republic.bot.mind import Mind, Wishes, answers
from rostra.games.republic.bot.worth import senator_worth
from rostra.games.republic.counsel import standing
from rostra.games.republic.state import Persuasion, Rome, Senator
from rostra.games.republic.tables import CONCESSIONS, CONTRIBUTIONS, GAMES, UNIT_COST

RESTLESS: Final = 3
"""The unrest at which games are worth their price."""
_KNIGHT_AND_BID: Final = 7
_LIKELY_BRIBE: Final = 10
_GIFTS: Final = sorted(
    ((row.low, row.influence) for row in CONTRIBUTIONS if row.low and row.influence), reverse=True
)


@answers("spoils")
def take_spoils(mind: Mind) -> Wishes:
    """A great man keeps his hands clean, since a conviction would cost him most."""
    rome, robbed = mind.rome, []
    for province, governor in board.governed(rome):
        up = board.side(province)
        expected = 3.5 * up.spoils_dice + up.spoils_add - board.omens(rome)
        wanted = 1 + governor.influence / 8 + 2 * (not province.developed)
        if mind.owns(governor.id) and not province.barren and expected >= wanted:
            robbed.append(province.id)
    sellers = board.earners(rome, mind.faction) if board.droughts(rome) else []
    obscure = [s for s in sellers if not s.office and s.popularity > -2]
    grain = [name for s in obscure for name in s.concessions if CONCESSIONS[name].grain]
    yield TakeSpoils(tuple(robbed), tuple(grain))


def chief(mind: Mind) -> Senator | None:
    """The senator who spends for the faction."""
    able = mind.here or board.earners(mind.rome, mind.faction)
    return max(able, key=lambda senator: senator.influence + senator.oratory, default=None)


def state_needs(rome: Rome) -> int:
    """What the State lacks for its bills, a disaster and the legions that its wars call for."""
    army = sum(strength.army_strength(rome, units) for units in (rome.reserve, *rome.forces))
    enemies = sorted(strength.land_strength(rome, war) for war in standing.looming(rome))
    levy = UNIT_COST * min(12, max(0, sum(enemies[:2]) + 2 - army))
    return sum(forecast.bills(rome).values()) + max(standing.CUSHION, levy) - rome.treasury


class Budget(Struct):
    gift: int
    purse: int
    """For the chief to spend in the Forum. What is left guards against persuasion."""


def budget(mind: Mind, spender: Senator) -> Budget:
    rome = mind.rome
    wealth = mind.me.talents + sum(s.talents for s in board.earners(rome, mind.faction))
    crowning = [t for t, gain in _GIFTS if spender.influence + gain >= standing.APPOINTED_AT]
    if crowning and crowning[-1] <= wealth and "military_reforms" not in rome.laws:
        return Budget(crowning[-1], wealth - crowning[-1])
    if sum(forecast.bills(rome).values()) > rome.treasury:
        gift = _rounded(share(rome), wealth)
        return Budget(gift, wealth - gift)
    gift = _rounded(share(rome), wealth * 2 // 3)
    wanted = _KNIGHT_AND_BID + _for_persuasion(rome, spender) + for_games(rome)
    if spender.influence >= standing.ELECTABLE_AT:
        wanted = wealth if "military_reforms" in rome.laws else _KNIGHT_AND_BID
    guard = _for_defence(mind)
    if rome.solitaire:  # R11.15: the neutrals rob whoever is the cheapest to rob, every year.
        return Budget(gift, max(0, wealth - gift - guard))
    if any(not mind.owns(senator.id) for senator in standing.pretenders(rome)):
        return Budget(gift, min(wanted, (wealth - gift) // 2))  # The rest may have to buy votes.
    surplus = wealth - wanted - guard // 2
    saving = rome.deck > 14 or spender.influence >= standing.APPOINTED_AT - _GIFTS[0][1]
    sizes = _GIFTS[:1] if saving else _GIFTS[: 2 if rome.deck > 7 else 3]
    gift = max(gift, next((talents for talents, _gain in sizes if talents <= surplus), 0))
    left = wealth - gift
    return Budget(gift, min(wanted, max(left - guard, left // 2)))


def share(rome: Rome) -> int:
    """One faction's part of what the State lacks, with some over for those who will not pay."""
    return max(0, ceil(1.5 * state_needs(rome) / len(board.playing(rome))))


def _rounded(due: int, means: int) -> int:
    """A gift is raised to the size that earns influence, if that is near."""
    sizes = [talents for talents, _gain in _GIFTS if due <= talents <= min(means, 2 * due)]
    return min(sizes, default=min(due, means))


def _for_persuasion(rome: Rome, spender: Senator) -> int:
    bases = [odds.base_number(rome, Persuasion(spender.id, s.id)) for s in board.unaligned(rome)]
    return max(0, 10 - max(bases)) if bases else 4


def _exposed(mind: Mind) -> list[Senator]:
    return [s for s in mind.here if s.id != mind.rome.factions[mind.faction].leader]


def _for_defence(mind: Mind) -> int:
    """What would keep its weakest senator from the most persuasive rival."""
    rivals = [s for s in board.present(mind.rome) if s.faction != mind.faction]
    bribes = {s.id: s.talents if mind.rome.solitaire else _LIKELY_BRIBE for s in rivals}
    lure = max((s.oratory + s.influence + bribes[s.id] for s in rivals), default=0)
    return max([0, *(lure - s.loyalty - 8 for s in _exposed(mind))])


def for_games(rome: Rome) -> int:
    excess = rome.unrest + odds.unrest_rise(rome) - RESTLESS + 1
    return max((games.cost for games in GAMES.values() if -games.unrest <= excess), default=0)


@answers("redistribute")
def redistribute(mind: Mind) -> Wishes:
    spender = chief(mind)
    if not spender:
        return
    if "open_bodyguard" in mind.spare_cards() and spender.influence >= standing.ELECTABLE_AT:
        yield Bodyguard(spender.id)
    plan, earners = budget(mind, spender), board.earners(mind.rome, mind.faction)
    balances = dict.fromkeys(board.ids(earners), 0) | {spender.id: plan.gift + plan.purse}
    if standing.pretenders(mind.rome) and not mind.rome.solitaire:  # Only his own buy votes.
        left = mind.me.talents + sum(s.talents for s in earners) - plan.gift - plan.purse
        keepers = sorted(_exposed(mind), key=senator_worth, reverse=True)[:2] or [spender]
        for place, keeper in enumerate(keepers):
            balances[keeper.id] += (left + place) // len(keepers)
    yield Redistribute(balances)


@answers("contribute")
def contribute(mind: Mind) -> Wishes:
    """After the warning of bankruptcy it gives all that is needed."""
    rome, spender = mind.rome, chief(mind)
    short = sum(forecast.bills(rome).values()) - rome.treasury
    earners = board.earners(rome, mind.faction)
    if not spender or (rome.revolt and mind.owns(rome.revolt.rebel)):
        return
    gift = 0 if any(s.gave for s in earners) else min(spender.talents, budget(mind, spender).gift)
    others = [f for f in mind.view.awaited if f != mind.faction]
    means = sum(s.talents for f in others for s in board.earners(rome, f) if not s.gave)
    due = short if mind.question.number else short - means // 2
    for donor in sorted(earners, key=lambda senator: senator is not spender):
        if talents := min(donor.talents, max(due, gift if donor is spender else 0)):
            yield Contribute(donor.id, talents)
