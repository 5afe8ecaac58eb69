"""The evaluation: the chance that Rome stands, and each faction's of winning if she does."""

from math import exp, sqrt
from typing import Final

from rostra.games.republic import board, odds, senators, strength
from rostra.games.republic.bot.search.outlook import Outlook, income
from rostra.games.republic.bot.search.perils import muster, rising, ruin
from rostra.games.republic.counsel import standing
from rostra.games.republic.counsel.fronts import chances
from rostra.games.republic.state import Force, Rome, Senator, State
from rostra.games.republic.tables import CIVIL_WAR

PATRIOTISM: Final = 2.0
"""What it is worth, beside a win, that Rome stands."""
_NO_DAGGER: Final = 0.68
"""A candidate for Consul for Life outlives the attempt on him."""


def worth(state: State, seat: str) -> float:
    rome = state.rome
    if rome.outcome:
        stands = bool(rome.outcome.winners or (rome.solitaire and rome.solitaire.victor))
        return (seat in rome.outcome.winners) + PATRIOTISM * stands
    if rome.persuasion:
        return _before_the_roll(state, seat)
    outlook = Outlook(state, seat)
    battles = _battles(rome)
    glory = _share_glory(outlook, battles)
    wins = {force.war: victory for force, victory, _defeat in battles}
    if rome.phase in ("revenue", "forum"):
        wins = muster(rome, rome.treasury).wins
    falls = ruin(rome, wins, 0 if rome.consul_for_life else outlook.years)
    return (1 - falls) * (PATRIOTISM + _winning(state, outlook, glory).get(seat, 0.0))


def _before_the_roll(state: State, seat: str) -> float:
    """R4.16: both ends of a persuasion are weighed, so no luck enters. It uses up the state."""
    rome, attempt = state.rome, state.rome.persuasion
    assert attempt
    chance = odds.persuasion_odds(rome, odds.base_number(rome, attempt))
    rome.persuasion, target = None, rome.senators[attempt.target]
    target.talents += attempt.bribe + attempt.assistance + sum(attempt.counter.values())
    refused = worth(state, seat)
    senators.align(rome, target, board.faction_of(rome, attempt.persuader))
    return (1 - chance) * refused + chance * worth(state, seat) if chance else refused


def _battles(rome: Rome) -> list[tuple[Force, float, float]]:
    """Those that the Senate has just arranged, each with its chances of victory and of defeat."""
    found = []
    for force in rome.forces if rome.phase == "senate" else ():
        if force.commander and force.war in rome.wars and not force.victorious:
            ahead = strength.battle(rome, force)
            first = chances(ahead.modifier, ahead.disasters, ahead.standoffs)
            victory = first.victory
            if ahead.sea:
                land = strength.battle(rome, force, sea=False)
                ashore = chances(land.modifier, land.disasters, land.standoffs)
                victory *= ashore.victory if force.legions else 0.4
            found.append((force, victory, first.defeat))
    return found


def _share_glory(outlook: Outlook, battles: list[tuple[Force, float, float]]) -> dict[str, float]:
    """Add what the commanders stand to gain and lose. Returns the influence that each expects."""
    rome, glory = outlook.rome, {}
    for force, victory, defeat in battles:
        name = force.commander or ""
        card, faction = strength.war_card(rome, force.war), board.faction_of(rome, name)
        beaten = card.land + card.fleet * strength.at_sea(rome, force.war)
        glory[name] = victory * (beaten + 1) / 2 * (force.war != CIVIL_WAR)
        outlook.points[faction] += glory[name] - (defeat + 0.04) * outlook.worths[name]
    return glory


def _winning(state: State, outlook: Outlook, glory: dict[str, float]) -> dict[str, float]:
    rome, points = state.rome, outlook.points
    spread = 2 + 4.5 * sqrt(outlook.years) + 0.6 * len(outlook.to_come)
    best = max(points.values())
    weights = {faction: exp((each - best) / spread) for faction, each in points.items()}
    if rome.consul_for_life:
        crowns = {board.faction_of(rome, rome.consul_for_life): 0.95}
    else:
        crowns = {faction: _crowning(state, outlook, faction, glory) for faction in points}
    crowned = sum(crowns.values())
    rest = max(0.0, 1 - crowned) / sum(weights.values())
    return {f: crowns.get(f, 0.0) / max(1.0, crowned) + rest * weights[f] for f in points}


def _crowning(state: State, outlook: Outlook, faction: str, glory: dict[str, float]) -> float:
    """The chance of a Consul for Life of its own, in the next Senate or the revenue before it."""
    rome, men = state.rome, outlook.members[faction]
    if not men or not outlook.years:
        return 0.0
    first = max(men, key=lambda senator: senator.influence + glory.get(senator.id, 0))
    influence = first.influence + glory.get(first.id, 0)
    if influence < standing.ELECTABLE_AT - 9:
        return 0.0
    means = outlook.wealth[faction] + sum(income(rome, senator) for senator in men)
    bought = 7 if means >= 50 else 3 if means >= 25 else 1  # R3.18
    appointed = rising(influence + bought - standing.APPOINTED_AT + 0.5, 1.3)
    appointed *= 0.85 * ("military_reforms" not in rome.laws)
    this_year = rome.phase in ("revenue", "forum")
    margin = _votes_to_spare(outlook, faction, first, this_year=this_year)
    carried = rising(margin + (not rome.solitaire) * influence, 4 if this_year else 8)
    holds_floor = 0.8 if "tribune" in state.private[faction].hand else 0.45
    eligible = rising(influence - standing.ELECTABLE_AT + 2, 1.5)
    elected = carried * eligible * _NO_DAGGER * (1 if rome.solitaire else holds_floor)
    return min(1.0, outlook.years) * (1 - (1 - appointed) * (1 - elected))


def _votes_to_spare(outlook: Outlook, faction: str, first: Senator, *, this_year: bool) -> float:
    """If all the rest combine against it. Only a senator's own talents buy votes."""
    margin, buying = 0.0, not outlook.rome.solitaire
    for other, men in outlook.members.items():
        voters = [s for s in men if s.place == "rome" or (s.place == "war" and not this_year)]
        talents = sum(s.talents for s in voters) if this_year else 0.7 * outlook.wealth[other]
        votes = sum(s.oratory + s.knights for s in voters) + buying * talents
        margin += votes if other == faction else -votes
    return margin - 20 * (first.place == "province")
