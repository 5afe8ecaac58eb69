"""R13.85: Enemy Leader Dies, and Enemy Sues for Peace."""

from rostra.games.republic import board, wars
from rostra.games.republic.actions import ChooseCard
from rostra.games.republic.captives import last_chances
from rostra.games.republic.flow import CardChoice
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.tables import LEADERS, WARS


@step
def enemy_leader_dies(play: Play) -> None:
    rome = play.rome
    if board.level(rome, "enemy_leader_dies") and rome.leaders:
        living = [name for name in LEADERS if name in rome.leaders]
        living.sort(key=lambda name: (not wars.aids_a_war(rome, name), -LEADERS[name].strength))
        play.then(Question("leader_dies", [board.hrao_faction(rome)], choices=living))


class LeaderDies(CardChoice, kind="leader_dies", rule="R13.85"):
    def apply(self, play: Play, action: ChooseCard) -> None:
        rome, name = self.rome, action.card
        if "refuge" in rome.events and wars.aids_a_war(rome, name):
            wars.take_refuge(play, name)
        else:
            wars.remove_leader(play, name, self.rule)
        sizes = {w: WARS[w].land + WARS[w].fleet for w in LEADERS[name].wars if w in rome.wars}
        if sizes and board.level(rome, "enemy_leader_dies") > 1:
            largest = [war for war, size in sizes.items() if size == max(sizes.values())]
            play.then(Question("peace", [self.faction], choices=largest))


class Peace(CardChoice, kind="peace", rule="R13.85"):
    def apply(self, play: Play, action: ChooseCard) -> None:
        play.then(*last_chances(self.rome, action.card), sue_for_peace(action.card))


@step
def sue_for_peace(play: Play, war: str) -> None:
    wars.make_peace(play, war, "R13.85")
