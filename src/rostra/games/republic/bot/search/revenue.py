"""Ways to place the year's money, and gifts to the State."""

from functools import partial
from random import Random
from typing import Final

from rostra.bots.lookahead import Choice
from rostra.engine.actions import Action
from rostra.games.republic import board, flow
from rostra.games.republic.actions import Contribute, Pass, Redistribute
from rostra.games.republic.bot import money
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.search.perils import lacking
from rostra.games.republic.bot.search.trials import Trials, tries
from rostra.games.republic.counsel import standing
from rostra.games.republic.revenue.contributions import shortage
from rostra.games.republic.state import Rome, Senator, State

_KNIGHT: Final = 5
_GIFTS: Final = (50, 25, 10)


def _duty(mind: Mind) -> int:
    """What it owes a State in need. No trial gives less."""
    wealth = mind.me.talents + sum(s.talents for s in board.earners(mind.rome, mind.faction))
    return min(money.share(mind.rome), wealth * 2 // 3)


def _is_unarmed(rome: Rome) -> bool:
    return len(standing.looming(rome)) > 1 and lacking(rome) > 0


@tries("redistribute")
def place_money(mind: Mind, usual: Action) -> Trials:
    """More or less for the attack, and the rest in the faction treasury or on the man at risk."""
    spender, earners = money.chief(mind), board.earners(mind.rome, mind.faction)
    if not spender or not isinstance(usual, Redistribute):
        return
    duty = 0 if mind.rome.settings.first_edition else _duty(mind)
    free = mind.me.talents + sum(s.talents for s in earners) - duty
    nothing, giving = dict.fromkeys(board.ids(earners), 0), partial(_give, spender.id, duty)
    games = min(free, money.for_games(mind.rome))
    for purse in sorted({max(games, n) for n in (0, _KNIGHT, free // 3, free * 2 // 3, free)}):
        yield Choice(Redistribute(nothing | {spender.id: duty + purse}), giving)
    leader = mind.rome.factions[mind.faction].leader
    exposed = [s for s in mind.here if s.id not in (leader, spender.id)]
    if keeper := max(exposed, key=lambda s: s.influence + s.knights, default=None):
        yield Choice(
            Redistribute(nothing | {spender.id: duty + games, keeper.id: free - games}), giving
        )
    if _is_unarmed(mind.rome):
        purses = Redistribute(nothing | {spender.id: duty + free})
        yield from (Choice(purses, partial(_give, spender.id, duty + n)) for n in (free // 2, free))
    first = max(earners, key=lambda senator: senator.influence)
    for gift in _ambitious(first, duty + free):
        balances = nothing | {first.id: duty + free}
        yield Choice(Redistribute(balances), partial(_give, first.id, max(gift, duty)))


def _ambitious(senator: Senator, means: int) -> list[int]:
    """The gifts that he can afford, if influence would bring him near the highest prize."""
    near = senator.influence >= standing.ELECTABLE_AT - 7
    return [gift for gift in _GIFTS if near and gift <= means][:2]


def _give(donor: str, talents: int, state: State, seat: str, rng: Random) -> Action | None:
    asked, senator = flow.question(state), state.rome.senators.get(donor)
    if not (asked and senator) or asked.kind != "contribute" or asked.number:
        return None
    talents = min(talents, senator.talents)
    return Contribute(donor, talents) if talents and not senator.gave else Pass()


@tries("contribute")
def give(mind: Mind, usual: Action) -> Trials:
    rome, earners = mind.rome, board.earners(mind.rome, mind.faction)
    donor = max(earners, key=lambda senator: senator.talents, default=None)
    if not donor or mind.question.number or shortage(rome) > 0:
        return
    if any(senator.gave for senator in earners) or any(map(mind.owns, rome.pledges)):
        return
    duty = min(_duty(mind), donor.talents)
    yield Contribute(donor.id, duty) if duty else Pass()
    yield from (Contribute(donor.id, gift) for gift in _GIFTS if duty <= gift <= donor.talents)
    if donor.talents and _is_unarmed(rome):
        yield Contribute(donor.id, donor.talents)
