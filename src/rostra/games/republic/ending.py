"""Chapter 9: winning and losing. The rebel end game is in `combat.end_game`."""

from typing import NoReturn

from rostra.engine.game import Outcome
from rostra.games.republic import board
from rostra.games.republic.play import Halt, Play
from rostra.games.republic.questions import Task
from rostra.games.republic.solitaire.seats import consoled, is_neutral, solo
from rostra.games.republic.state import Ending


def end(play: Play, ending: Ending, rule: str, winner: str | None = None) -> NoReturn:
    if neutral := is_neutral(play.rome, winner):  # R11.56: it has no seat.
        solo(play.rome).victor = winner
    play.rome.outcome = Outcome((winner,) if winner and not neutral else (), ending)
    play.log("ended", rule, ending=ending, winner=winner)
    if losers := consoled(play.rome):
        play.log("rome-lasted", "R11.56", factions=losers)
    raise Halt


def fall(play: Play, ending: Ending, rule: str) -> NoReturn:
    """R9.3, R9.4: all lose, unless a senator is in revolt (R9.6)."""
    if not play.rome.revolt:
        end(play, ending, rule)
    play.log("collapse", "R9.6", cause=ending)
    play.queued[:] = [Task("rebel_end_game", ("collapse",))]  # By name: its battles import this.
    raise Halt


def charge(play: Play, talents: int, cause: str, rule: str) -> None:
    """R0.12: a bill that the State must pay."""
    if talents > play.rome.treasury:
        play.log("bankrupt", "R0.12", cause=cause, owed=talents, treasury=play.rome.treasury)
        play.treasury(-play.rome.treasury, cause, rule)
        fall(play, "bankrupt", "R9.4")
    play.treasury(-talents, cause, rule)


def crown_consul_for_life(play: Play, rule: str) -> None:
    """R9.8: he wins, if there is one."""
    if name := play.rome.consul_for_life:
        end(play, "consul-for-life", rule, board.faction_of(play.rome, name))


def end_era(play: Play) -> NoReturn:
    """R9.7"""
    rome = play.rome
    crown_consul_for_life(play, "R9.7")

    def score(faction: str) -> tuple[int, int, int]:
        best = max((senator.influence for senator in board.earners(rome, faction)), default=0)
        return board.influence(rome, faction), best, board.votes(rome, faction)

    order = board.table_order(rome)
    top = max(map(score, order))
    end(play, "era-ends", "R9.7", play.dice_off([f for f in order if score(f) == top])[0])
