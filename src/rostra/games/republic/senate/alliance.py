"""R13.92: a New Alliance ends a war."""

from rostra.games.republic import board, strength, wars
from rostra.games.republic.actions import ChooseCard
from rostra.games.republic.captives import last_chances
from rostra.games.republic.flow import CardChoice
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.tables import CIVIL_WAR, WARS


@step
def new_alliance(play: Play) -> None:
    rome, excused = play.rome, board.sitting(play.rome).excused
    level = board.level(rome, "new_alliance")
    choices = [war for war in rome.wars if level and war != CIVIL_WAR and excused in (None, war)]
    if level > 1:
        choices = [war for war in choices if not strength.is_revolt(rome, war)] or choices

    def urgency(war: str) -> tuple[bool, int, str]:
        idle = rome.wars[war].status != "active"
        return idle, -strength.danger(rome, war), strength.war_card(rome, war).name

    if choices:
        play.then(
            Question(
                "new_alliance", [board.hrao_faction(rome)], choices=sorted(choices, key=urgency)
            )
        )


class NewAlliance(CardChoice, kind="new_alliance", rule="R13.92"):
    def apply(self, play: Play, action: ChooseCard) -> None:
        play.then(*last_chances(self.rome, action.card), make_alliance(action.card))


@step
def make_alliance(play: Play, war: str) -> None:
    play.log("alliance", "R13.92", war=war)
    if board.level(play.rome, "new_alliance") > 1 and not strength.is_revolt(play.rome, war):
        play.treasury(WARS[war].spoils, war, "R13.92")
        wars.defeat(play, war)
    else:
        wars.make_peace(play, war, "R13.92")
