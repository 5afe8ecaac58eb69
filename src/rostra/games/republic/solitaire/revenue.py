"""R11.10 to R11.13: a neutral's governors and money."""

from typing import Any, Final

from msgspec import structs

from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import (
    Answer,
    Bodyguard,
    Contribute,
    Govern,
    Pass,
    Redistribute,
    TakeSpoils,
)
from rostra.games.republic.first_edition.revenue import grain_prices
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import any_of, offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.revenue.contributions import Contributions, donors
from rostra.games.republic.senate.consul_for_life import TO_BE_APPOINTED, TO_STAND
from rostra.games.republic.solitaire.guidelines import (
    best,
    follow,
    for_a_province,
    guideline,
    richest,
)
from rostra.games.republic.solitaire.seats import is_neutral, solo
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import CONCESSIONS, CONTRIBUTIONS

_HONEST: Final = ("cicero", "cato_elder", "cato_younger")


def first_governor(play: Play, decision: Decision[Any]) -> Answer:
    """R11.3"""
    rome, faction = play.rome, decision.faction
    free = [senator for senator in board.present(rome, faction) if not senator.office]
    governor, province = best(play, free, for_a_province), decision.question.province
    follow(play, faction, "governor", "R11.3", senator=governor.id)
    return Govern(governor.id, guideline(rome, faction).terms[rome.provinces[province].developed])


def take_spoils(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.12. No guideline sets the price of grain, so that is asked first."""
    rome, faction, game = play.rome, decision.faction, solo(play.rome)
    earners = board.earners(rome, faction)
    grain = [name for s in earners for name in s.concessions if CONCESSIONS[name].grain]
    if grain and board.droughts(rome) and faction not in game.grain:
        play.then(Question("grain", [faction], choices=grain))
        return None
    game.savings |= {senator.id: senator.talents for senator in earners}
    game.gift, game.matched = 0, []
    robbed = [
        province.id
        for province, governor in board.governed(rome)
        if governor in earners and not province.barren and _robs(play, governor, province.id)
    ]
    return structs.replace(game.grain.pop(faction, TakeSpoils()), provinces=tuple(robbed))


def _robs(play: Play, governor: Senator, province: str) -> bool:
    faction = governor.faction or ""
    least = None if governor.id in _HONEST else guideline(play.rome, faction).robs_on
    robs = least is not None and (least == 1 or play.roll("greed") >= least)  # R11.7
    choice = "robs" if robs else "spares"
    follow(play, faction, choice, "R11.12", senator=governor.id, province=province)
    return robs


class GrainPrice(Decision[TakeSpoils], kind="grain", rule="R13.46"):
    def offers(self) -> Offers:
        grain = self.question.choices
        prices = grain_prices(self.rome, grain)
        return [offer(TakeSpoils, provinces=any_of([]), premiums=any_of(grain), **prices)]

    def default(self) -> Answer:
        return TakeSpoils()

    def apply(self, play: Play, action: TakeSpoils) -> None:
        solo(self.rome).grain[self.faction] = action


def share_income(play: Play, decision: Decision[Any]) -> Answer:
    """R11.10, R11.52"""
    rome, faction, savings = play.rome, decision.faction, solo(play.rome).savings
    earners = board.earners(rome, faction)
    # R12.14: a gift to the State may have come first, out of the income and then the savings.
    if held := {s.id: min(s.talents, savings.pop(s.id)) for s in earners if s.id in savings}:
        pool = sum(rome.senators[name].talents - talents for name, talents in held.items())
        shares = _shares(play, faction, list(held), pool)
        follow(play, faction, "income", "R11.10", talents=pool, kept=pool - sum(shares.values()))
        return Redistribute({name: held[name] + shares[name] for name in held}, done=False)
    great = [s for s in board.present(rome, faction) if s.influence >= TO_STAND]
    if great and "open_bodyguard" in decision.me.hand:
        guarded = best(play, great, lambda senator: senator.influence)
        follow(play, faction, "bodyguard", "R11.52", senator=guarded.id)
        return Bodyguard(guarded.id)
    return Pass()


def _shares(play: Play, faction: str, earners: list[str], pool: int) -> dict[str, int]:
    """What each earner gets of the pool. The faction treasury has the rest."""
    shares, leaders = dict.fromkeys(earners, 0), 0
    match solo(play.rome).neutrals[faction]:
        case "imperials":
            leaders = pool - play.roll("income")
        case "plutocrats":
            shares = dict.fromkeys(earners, pool // len(earners))
        case "conservatives":
            leaders = pool - pool // 2
        case "populists":
            shares |= dict.fromkeys(earners[:pool], 1)
            leaders = pool - len(earners) - 1
    if (leader := play.rome.factions[faction].leader) and leader in shares:
        shares[leader] += max(0, leaders)
    return shares


def contribute(play: Play, question: Question) -> None:
    """R11.13: the players have made their gifts."""
    rome, game = play.rome, solo(play.rome)
    for faction in (each for each in question.factions if is_neutral(rome, each)):
        giving = Contributions(play.state, question, faction)
        for senator in donors(rome, faction):
            if talents := _price_of_the_title(senator):
                follow(play, faction, "ambition", "R11.13", senator=senator.id)
                giving.apply(play, Contribute(senator.id, talents))
        spender = richest(donors(rome, faction))
        charitable = guideline(rome, faction).gives and faction not in game.matched
        if charitable and spender and 0 < game.gift <= spender.talents:
            game.matched.append(faction)
            follow(play, faction, "charity", "R11.13", talents=game.gift)
            giving.apply(play, Contribute(spender.id, game.gift))


def _price_of_the_title(senator: Senator) -> int:
    """The smallest gift that he can afford and that takes him to 35 influence, or 0."""
    short = TO_BE_APPOINTED - senator.influence
    enough = [row.low or 0 for row in CONTRIBUTIONS if 0 < short <= row.influence]
    return min((talents for talents in enough if talents <= senator.talents), default=0)
