"""Which card to discard, and which to play."""

from functools import cached_property
from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.actions import Discard, Play
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import options, whim
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.gods import jupiter_gain, vulcan_gain
from rostra.games.caesar.bot.marches import SURPRISES
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.bot.plans import Plan, Planner, Way, affordable, merit
from rostra.games.caesar.routes import group_paths, reach
from rostra.games.caesar.tables import CARDS, LAND_LINKS, NAVIS, SEAS, WATER_LINKS

# What a card brings in an ordinary turn, in might.
USUAL_MOVES: Final = (0.0, 4.0, 6.5, 8.3, 9.6)
USUAL_LEVY: Final = 1.5
USUAL_EVENT: Final = {
    "apollo": 8.5,
    "jupiter": 9.0,
    "vulcan": 8.0,
    "mars": 7.0,
    "mercury": 6.0,
    "pluto": 5.5,
    "neptune": 4.0,
}
LAST_TURN: Final = 1.2
"""The extra weight of the card that is kept for the turn before winter."""
EVENTS_KEPT: Final = 2
"""More would leave too few turns to move and levy in."""
FIRST_BY_MOVES: Final = (1.0, 0.05, 0.35, 0.65, 0.75)
"""About the chance of being Player 1 with an event, or a card of so many moves."""
STRIKE: Final = 1.5
"""Jupiter and Vulcan gain for certain what a move only promises."""
ARMY: Final = 3
"""The blocks that make a stack worth spending Pluto or Mercury on."""


def usual_gain(card: str) -> float:
    return USUAL_EVENT.get(card) or USUAL_MOVES[CARDS[card].moves] + USUAL_LEVY * CARDS[card].levies


def discard(board: Board, offers: Offers, rng: Random) -> Action:
    hand = options(offers, Discard, "card")
    events = [card for card in hand if CARDS[card].kind == "event"]
    if len(events) > EVENTS_KEPT:
        hand = events
    return Discard(min(hand, key=lambda card: usual_gain(card) * whim(rng)))


def play(board: Board, offers: Offers, rng: Random) -> Action:
    """The card that gains most by being played now, short of the one that should close the year."""
    playable = options(offers, Play, "card")
    if len(playable) == 1:
        return Play(playable[0])
    prospects = _Prospects(board)

    def advantage(card: str) -> float:
        rest = list(board.view.sides[board.side].hand or ())
        rest.remove(card)
        closing = max((USUAL_MOVES[CARDS[other].moves] for other in rest), default=0.0)
        return prospects.gain(card) * whim(rng) - usual_gain(card) + LAST_TURN * closing

    return Play(max(playable, key=advantage))


class _Prospects:
    """What each card would gain in this turn if the enemy stood still."""

    def __init__(self, board: Board) -> None:
        self.board, self.outlook = board, Outlook(board)
        self.planner = Planner(self.outlook)

    def gain(self, card: str) -> float:
        board = self.board
        if card == "apollo":
            copied = board.view.sides[board.enemy].played[-1:]
            return self.gain(copied[0]) if copied else 0.0
        if card == "vulcan":
            cities = [city for city in board.theirs if city not in SEAS]
            return STRIKE * max((vulcan_gain(board, city) for city in cities), default=0.0)
        if card == "jupiter":
            gains = [
                jupiter_gain(self.outlook, place, piece.colour)
                for place, pieces in board.theirs.items()
                if self._is_beside_our_city(place)
                for piece in pieces
            ]
            return STRIKE * max(gains, default=0.0)
        race = self._race * FIRST_BY_MOVES[CARDS[card].moves]
        if CARDS[card].kind == "event":
            gain = max((plan.gain for plan in self._plans(card, 1)), default=0.0)
            return gain + race * (card == "mercury")
        plans = affordable(self._commands, CARDS[card].moves)
        return sum(plan.gain for plan in plans) + USUAL_LEVY * CARDS[card].levies + race

    @cached_property
    def _race(self) -> float:
        """What going first is worth: the best empty victory city that both sides stand beside."""
        board = self.board
        points = [
            vp
            for city, vp in VICTORY_CITIES.items()
            if city not in board.view.places
            and any(there in board.ours for there in LAND_LINKS[city])
            and any(there in board.theirs for there in LAND_LINKS[city])
        ]
        return self.outlook.point * max(points, default=0)

    def _is_beside_our_city(self, place: str) -> bool:
        adjacent = (*LAND_LINKS[place], *WATER_LINKS[place])
        return any(city in self.board.ours and city not in SEAS for city in adjacent)

    @cached_property
    def _commands(self) -> list[Plan]:
        return sorted(self._plans("2/2", 2), key=merit, reverse=True)

    def _plans(self, card: str, points: int) -> list[Plan]:
        board, travel = self.board, reach(card)
        enemy: dict[str, list[str]] = {place: [] for place in board.theirs}
        least = ARMY if card in ("pluto", "mercury") else 1
        ways = []
        for start, here in board.ours.items():
            for navis, allowed in ((False, travel.land), (True, travel.navis)):
                blocks = [block for block in here if (block in NAVIS) is navis]
                if allowed and len(blocks) >= least:
                    paths = group_paths(start, navis, card, enemy, {}, [])
                    ways += [Way(start, path, blocks, room) for path, room in paths]
        attacks = self.planner.attacks(ways, points, card in SURPRISES)
        # An event that only helps an attack is wasted on a march.
        return attacks if card in (*SURPRISES, "pluto") else attacks + self.planner.marches(ways)
