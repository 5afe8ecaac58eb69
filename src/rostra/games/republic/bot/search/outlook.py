"""What each faction can expect to have when the era ends, in points of influence."""

from collections.abc import Iterator, Mapping
from typing import Final

from rostra.games.republic import board, odds
from rostra.games.republic.bot.worth import card_worth
from rostra.games.republic.counsel.home import concession_worth
from rostra.games.republic.forum.initiative import KNIGHTS, PERSUASION
from rostra.games.republic.forum.phase import INITIATIVES
from rostra.games.republic.questions import Question
from rostra.games.republic.remote.performance import open_clauses
from rostra.games.republic.state import Rome, Senator, State
from rostra.games.republic.tables import CONCESSIONS
from rostra.games.republic.terms import Payment

COIN: Final = 0.25
"""A talent, while there is time to spend it."""
_DRAWS: Final = 5.0
"""Cards drawn in a year."""
_FARTHEST: Final = 5.0
"""Years. Few matches last longer from any position."""
_VOTE: Final = 0.12
"""For each year."""
_SURVIVES: Final = 0.96
_FEARED: Final = 21
"""Rivals give no office that takes a man past this influence."""
_CARD: Final = 0.3
_DRAW: Final = 1.2
_AUCTIONED: Final = 0.7
"""What is left of an initiative after its price."""
_ALIGNED: Final = 7  # R4.12
_SURE: Final = 9
_THIS_YEAR: Final = 0.75
_NEXT_YEAR: Final = 0.5
"""How much of a persuasion that could be made is counted."""
_ODDS: Final = [sum(p for roll, p in odds.totals(2).items() if roll <= n) for n in range(_SURE + 1)]


def years_left(rome: Rome, draws: int = 0) -> float:
    """Roughly, after so many more draws."""
    if rome.era_ends or rome.last_turn:
        return 0.0
    cards = max(rome.deck - rome.packet / 2, rome.deck / 2) - draws
    return min(_FARTHEST, max(0.3, cards / _DRAWS + 0.5))


def income(rome: Rome, senator: Senator) -> int:
    leads = senator.faction and rome.factions[senator.faction].leader == senator.id
    farmed = sum(CONCESSIONS[name].income for name in senator.concessions)
    return (3 if leads else 1) + senator.knights + farmed


class Outlook:
    def __init__(self, state: State, seat: str) -> None:
        rome = self.rome = state.rome
        self.chests = {f: state.private[f].talents for f in board.playing(rome)}
        self.members = {faction: board.earners(rome, faction) for faction in self.chests}
        self.wealth = {
            f: chest + sum(s.talents for s in self.members[f]) for f, chest in self.chests.items()
        }
        for _agreement, clause in open_clauses(rome):
            debt = clause.term
            if isinstance(debt, Payment) and {debt.by, debt.to} <= self.wealth.keys():
                self.wealth[debt.by] -= debt.talents - clause.paid
                self.wealth[debt.to] += debt.talents - clause.paid
        self.to_come = list(self._initiatives(state))
        self.years = years_left(rome, len(self.to_come))
        self.coin = COIN * min(1.0, self.years)
        self.knight = self.years * (self.coin + _VOTE) + 1.5 * self.coin
        self.worths = {name: self._worth(senator) for name, senator in rome.senators.items()}
        self.points = {faction: self._held(state, faction, seat) for faction in self.chests}
        self._this_forum()
        if self.years:
            self._next_forum()

    def _initiatives(self, state: State) -> Iterator[tuple[str | None, int]]:
        """Those still to come this year: whose, None if by auction, and from which step."""
        if self.rome.phase == "revenue":
            order = board.table_order(self.rome)
            yield from ((faction, 0) for faction in (*order, *[None] * (INITIATIVES - len(order))))
        for step in reversed(state.stack) if self.rome.phase == "forum" else ():
            if isinstance(step, Question):
                if step.kind == "initiative":
                    yield step.factions[0], step.number
            elif step.name in ("take_initiative", "regular_initiative"):
                yield str(step.arguments[0]), 0
            elif step.name == "open_auction":
                yield None, 0

    def _worth(self, senator: Senator) -> float:
        """With the offices that he may yet hold, and without his money."""
        years, room = self.years, max(0, _FEARED - senator.influence)
        career = min(years * (0.6 + 0.25 * senator.military), 0.6 * room)
        earned = 1 + sum(map(concession_worth, senator.concessions))
        votes = _VOTE * senator.oratory * years
        standing = min(1.0, years) * (0.12 * senator.popularity + 0.7 * senator.prior_consul)
        lasting = senator.influence * _SURVIVES**years + senator.knights * self.knight
        return float(lasting + career + earned * years * self.coin + votes + standing)

    def _held(self, state: State, faction: str, seat: str) -> float:
        """Its own cards count by name, and a rival's by number."""
        members, hand = self.members[faction], state.private[faction].hand
        cards = sum(map(card_worth, hand)) if faction == seat else 5 * len(hand)
        governing = sum(1.5 for s in members if s.place == "province") * min(1.0, self.years)
        led = 2 * self.years * self.coin * bool(self.rome.factions[faction].leader)
        men = sum(self.worths[senator.id] for senator in members) + governing + led
        return men + self.coin * self.wealth[faction] + _CARD * cards * min(1.0, self.years)

    def _this_forum(self) -> None:
        """Each initiative to come brings a card, a persuasion and a try for a knight.

        Those still to be auctioned are shared out by the size of the purses.
        """
        here = {f: [s for s in men if s.place == "rome"] for f, men in self.members.items()}
        purses = {f: max((s.talents for s in men), default=0) for f, men in here.items()}
        auctions = sum(whose is None for whose, _reached in self.to_come)
        market = Market(self, self.chests, now=True)
        for faction, men in here.items() if self.to_come else ():
            won = (
                _AUCTIONED * auctions * (1 + purses[faction]) / sum(n + 1 for n in purses.values())
            )
            own = [reached for whose, reached in self.to_come if whose == faction]
            attempts, knights = (
                won + sum(n <= step for n in own) for step in (PERSUASION, KNIGHTS)
            )
            if attempts and men:
                best = max(men, key=lambda s: s.oratory + s.influence + s.talents)
                lure = best.oratory + best.influence
                market.poach(faction, lure, best.talents, _THIS_YEAR * attempts)
            bought = min(5, purses[faction]) * max(0.0, self.knight / 6 - self.coin)
            self.points[faction] += knights * self.knight / 6 + min(1, knights) * bought
            self.points[faction] += (won + own.count(0)) * _DRAW * min(1.0, self.years)

    def _next_forum(self) -> None:
        """Each faction is taken to attack with half its money, and to defend with the rest."""
        halves = {
            f: (self.wealth[f] + sum(income(self.rome, s) for s in men)) / 2
            for f, men in self.members.items()
        }
        market = Market(self, halves, now=False)
        for faction, men in self.members.items():
            lure = max((s.oratory + s.influence for s in men), default=0)
            market.poach(faction, lure, halves[faction], _NEXT_YEAR * min(1.0, self.years))


class Market:
    """The senators who could be persuaded in one Forum Phase, and the money that guards them."""

    def __init__(self, outlook: Outlook, chests: Mapping[str, float], *, now: bool) -> None:
        rome, self.outlook = outlook.rome, outlook
        leaders = [faction.leader for faction in rome.factions.values()]
        places = ("rome",) if now else ("rome", "war")
        self.men = [
            senator
            for senator in rome.senators.values()
            if senator.place in places and senator.id not in leaders and not senator.rebel
            if now or senator.faction
        ]
        self.money = [now * s.talents + chests.get(s.faction or "", 0) for s in self.men]
        self.loyalties = [
            odds.loyalty(rome, s, None) + _ALIGNED * bool(s.faction) for s in self.men
        ]
        self.left = [1.0] * len(self.men)
        """The chance that nobody has taken each yet."""

    def poach(self, faction: str, lure: int, purse: float, attempts: float) -> None:
        """Count so many attempts, mostly on the best targets. The bribes go wherever the man does.

        Sharing them out keeps the evaluation from jumping when one target overtakes another.
        """
        outlook, found = self.outlook, []
        top, coin, points = _SURE - outlook.rome.era_ends, outlook.coin, outlook.points
        for place, target in enumerate(self.men):
            base = lure + purse - self.loyalties[place] - self.money[place]
            if base < 2 or target.faction == faction:
                continue
            chance, staked = _ODDS[int(min(top, base))], max(0, purse - max(0, base - top))
            won = outlook.worths[target.id] + coin * self.money[place]
            if (gain := self.left[place] * (chance * won - (1 - chance) * coin * staked)) > 0:
                found.append((place, chance, gain))
        whole = sum(gain**2 for _place, _chance, gain in found)
        for place, chance, gain in found:
            share = min(1.0, attempts * gain**2 / whole)
            points[faction] += share * gain
            if (victim := self.men[place].faction) in points:
                points[victim] -= share * gain
            self.left[place] *= 1 - share * chance
