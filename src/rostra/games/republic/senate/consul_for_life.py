"""R6.105 to R6.107: the Consul for Life."""

from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.offering import if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import ConsulForLife
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome

TO_STAND: Final = 21
TO_BE_APPOINTED: Final = 35
_CHANCE: Final = "consul-for-life"


def candidates(rome: Rome) -> list[str]:
    if rome.consul_for_life or _CHANCE in board.sitting(rome).used:
        return []
    return [senator.id for senator in board.present(rome) if senator.influence >= TO_STAND]


class ElectionForLife(Business[ConsulForLife], verbs=(ConsulForLife,), rule="R6.105"):
    steps = ("pontifex", "dictator", "censor", "governors", "business")

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        return [*if_any_legal(ConsulForLife, judge, senator=OneOf(candidates(rome)))]

    def objection(self) -> Refusal | None:
        if self.part.senator in candidates(self.rome):
            return None
        reason = _(
            "Once a turn, a senator in Rome with 21 influence may stand for Consul for Life."
        )
        return Refusal(reason, self.rule)

    def may_be_vetoed(self) -> bool:
        return False

    def open(self, play: Play, measure: Measure) -> None:
        measure.ayes += self.rome.senators[self.part.senator].influence

    def enact(self, play: Play, measure: Measure) -> None:
        self.senate.used.append(_CHANCE)
        if not self.rome.consul_for_life:
            _crown(play, self.part.senator, self.rule)

    def fail(self, play: Play, measure: Measure, how: str) -> None:
        self.senate.used.append(_CHANCE)


def appoint_if_due(play: Play) -> None:
    """R6.106"""
    rome = play.rome
    great = [senator for senator in rome.senators.values() if senator.influence >= TO_BE_APPOINTED]
    new = [s.id for s in great if s.id not in rome.qualified and board.is_present(rome, s.id)]
    vacant = not rome.consul_for_life and any(board.is_present(rome, s.id) for s in great)
    if not (new or vacant) or "military_reforms" in rome.laws:
        return
    rome.qualified += new

    def standing(name: str) -> tuple[int, int]:
        return rome.senators[name].influence, board.influence(rome, board.faction_of(rome, name))

    loyal = [name for name in rome.qualified if not rome.senators[name].rebel]
    best = play.dice_off([name for name in loyal if standing(name) == max(map(standing, loyal))])[0]
    if best != rome.consul_for_life:
        _crown(play, best, "R6.106")


def _crown(play: Play, name: str, rule: str) -> None:
    rome = play.rome
    rome.consul_for_life = name
    play.log("consul-for-life", rule, senator=name)
    if rome.senate and rome.senate.floor:  # R6.108: the others' ballots are set aside.
        rome.senate.floor.lodged = []
