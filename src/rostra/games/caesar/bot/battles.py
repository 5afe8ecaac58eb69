"""Which battle first, when to fire or retreat, and who takes a hit."""

from math import exp
from random import Random
from typing import Final

from rostra.engine.actions import Action
from rostra.engine.offers import Offers
from rostra.games.caesar.actions import Fight, Fire, Hit, Perish, Retreat, SeaRetreat
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.choices import offered, options
from rostra.games.caesar.bot.estimates import STEP_MIGHT, total
from rostra.games.caesar.bot.geography import VICTORY_CITIES
from rostra.games.caesar.bot.outlook import Outlook
from rostra.games.caesar.initiative import LAST_ROUND, letter
from rostra.games.caesar.tables import BLOCKS, CLEOPATRA, LEADERS
from rostra.games.caesar.view import BattleView

DIE: Final = 6
DICE_SPREAD: Final = 0.8
"""The standard deviation of a number of hits, over the root of their mean."""
LOGISTIC: Final = 1.7
"""Scales the logistic curve to the normal one."""
CERTAINTY: Final = 30.0
TOLERABLE_LOSS: Final = 0.4
"""In might. A side does not run from a battle that is about even."""
LEADER_RISK: Final = 0.2
LEGIONS: Final = "C"
"""The initiative at which most of an army leaves."""


def pick_battle(board: Board, offers: Offers, rng: Random) -> Action:
    """The surest first: its victor can regroup, and its place becomes a refuge."""
    places = options(offers, Fight, "place")
    return Fight(max(places, key=lambda p: board.stack(p).might / board.enemy_might[p]))


def take_hit(board: Board, offers: Offers, rng: Random) -> Action:
    battle = _battle(board)
    strengths = {piece.id: piece.strength for piece in board.view.places[battle.place]}

    def cost(block: str) -> tuple[bool, bool, float, bool]:
        dies = strengths[block] == BLOCKS[block].step
        step = STEP_MIGHT[block] * BLOCKS[block].step
        return block in LEADERS, dies and block == CLEOPATRA, step, block not in battle.acted

    return Hit(min(options(offers, Hit, "block"), key=cost))


def fight(board: Board, offers: Offers, rng: Random) -> Action:
    slot = board.decision.slot
    if not any(offered(offers, Fire)):  # C9.9
        return _retreat(board, offers, slot) or Perish(options(offers, Perish, "block")[0])
    if 1 < _battle(board).round < LAST_ROUND:
        return _retreat(board, offers, _fugitives(board)) or Fire(tuple(slot))
    return Fire(tuple(slot))


def _battle(board: Board) -> BattleView:
    assert board.view.battle is not None, "no battle is being fought"
    return board.view.battle


def _fugitives(board: Board) -> list[str]:
    """The blocks of the slot that should leave: all from a lost battle, or a leader in danger."""
    battle, slot = _battle(board), board.decision.slot
    attacking = board.view.contests[battle.place].attacker == board.side
    forecast = _Forecast(board, attacking)
    forecast.finish_round()
    # By the next round, when this slot can next leave, all the enemy's blocks will have fired.
    in_danger = _chance(forecast.their_volley, forecast.our_steps) > LEADER_RISK
    forecast.finish_battle()
    if attacking:
        success = _chance(forecast.inflicted, forecast.their_steps)
    else:
        success = 1 - _chance(forecast.suffered, forecast.our_steps)
    prize = Outlook(board).point * VICTORY_CITIES.get(battle.place, 0)
    balance = min(forecast.inflicted, forecast.their_steps) - min(
        forecast.suffered, forecast.our_steps
    )
    if board.last_year and board.last_turn and prize:
        balance = 0.0
    if success * prize + balance < -TOLERABLE_LOSS:
        return slot
    if len(board.ours[battle.place]) == 1 and board.last_turn and prize and success > 1 / 2:
        return []
    return [block for block in slot if block in LEADERS and in_danger]


def _chance(hits: float, steps: float) -> float:
    """The chance that dice which average `hits` take away all these steps."""
    if hits <= 0:
        return 0.0
    margin: float = (hits - steps + 1 / 2) / (DICE_SPREAD * hits**0.5)
    return 1 / (1 + exp(min(-LOGISTIC * margin, CERTAINTY)))


class _Forecast:
    """The rest of a battle with average dice, each side's losses spread over its blocks."""

    def __init__(self, board: Board, attacking: bool) -> None:
        self.battle, self.attacking = _battle(board), attacking
        self.our_steps = self.their_steps = 0
        self.inflicted = self.suffered = self.their_volley = 0.0
        self.volleys = []
        for piece in board.view.places[self.battle.place]:
            assert piece.id, "every block is engaged after round 1"
            ours, strength = piece.side == board.side, piece.strength or 0
            hits, steps = (
                strength * BLOCKS[piece.id].firepower / DIE,
                strength // BLOCKS[piece.id].step,
            )
            attacker = ours == attacking
            self.volleys.append((letter(piece.id, attacker), attacker, piece.id, hits))
            if ours:
                self.our_steps += steps
            else:
                self.their_steps += steps
                self.their_volley += hits
        self.volleys.sort()

    def finish_round(self) -> None:
        for _letter, attacker, block, hits in self.volleys:
            if block not in self.battle.acted:
                self._fire(attacker, hits)

    def finish_battle(self) -> None:
        for _round in range(self.battle.round + 1, LAST_ROUND):
            for _letter, attacker, _block, hits in self.volleys:
                self._fire(attacker, hits)
        for initiative, attacker, _block, hits in self.volleys:
            if not attacker and initiative <= LEGIONS:  # C9.9: a parting volley
                self._fire(attacker, hits)

    def _fire(self, attacker: bool, hits: float) -> None:
        if attacker == self.attacking:
            self.inflicted += hits * max(0.0, 1 - self.suffered / self.our_steps)
        else:
            self.suffered += hits * max(0.0, 1 - self.inflicted / self.their_steps)


def _retreat(board: Board, offers: Offers, blocks: list[str]) -> Action | None:
    """The most valuable of these blocks, as many as can go together, to the best refuge."""
    if not blocks:
        return None
    outlook, here = Outlook(board), board.ours[_battle(board).place]
    ranked = sorted(blocks, key=lambda block: -here[block].stake())
    retreats: list[tuple[float, Action]] = []

    def merit(to: str, party: list[str]) -> float:
        force = total(here[block] for block in party)
        return force.stake() + outlook.gain(to, force)

    for offer in offered(offers, Retreat):
        party = [block for block in ranked if block in offer["blocks"].values]
        if party := party[: offer["blocks"].most]:
            retreats.append((merit(offer["to"], party), Retreat(offer["to"], tuple(party))))
    for offer in offered(offers, SeaRetreat):
        if party := [block for block in ranked if block in offer["block"].values][:1]:
            retreats.append((merit(offer["to"], party), SeaRetreat(offer["to"], party[0])))
    return max(retreats, key=lambda each: each[0])[1] if retreats else None
