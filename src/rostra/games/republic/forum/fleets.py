"""R13.95, R13.96: the Rhodian Alliance and Storm at Sea."""

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.actions import Answer, LoseFleets
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer, shares
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome, Units
from rostra.games.republic.strength import fleet_strength, war_card
from rostra.games.republic.tables import EVENTS


def neediest_wars(rome: Rome) -> list[str]:
    """The wars with the greatest fleet need, if any has one."""
    needs = {w: war_card(rome, w).fleet_support + fleet_strength(rome, w) for w in rome.wars}
    return [war for war, need in needs.items() if 0 < need == max(needs.values())]


def rhodians_arrive(play: Play, level: int) -> None:
    rome, card = play.rome, EVENTS["rhodian_alliance"]
    promised = card.first_value if level == 1 else card.second_value - card.first_value
    fleets = min(promised, rome.pool.fleets)
    armies.move(rome.pool, rome.reserve, fleets=fleets)
    rome.rhodian_fleets += fleets
    if level == 1:
        rome.rhodian_turn = rome.turn
    play.log("rhodians-arrive", "R13.95", fleets=fleets)


def rhodians_leave(play: Play) -> None:
    rome = play.rome
    del rome.events["rhodian_alliance"]
    play.log("rhodians-leave", "R13.95")
    _sink(play, "rhodian_alliance", rome.rhodian_fleets)
    rome.rhodian_fleets = 0


def storm(play: Play, level: int) -> None:
    fleets = play.amount("storm", 2)
    play.log("storm", "R13.96", fleets=fleets)
    _sink(play, "storm_at_sea", fleets)


def harbours(rome: Rome) -> dict[str, list[Units]]:
    """Where Rome's fleets are: the reserve, and then the forces, the last sent first."""
    places: dict[str, list[Units]] = {"reserve": [rome.reserve]}
    for force in sorted(rome.forces, key=lambda force: -force.sent):
        places.setdefault(force.commander or force.war, []).append(force)
    return places


def afloat(rome: Rome) -> dict[str, int]:
    counts = {name: sum(units.fleets for units in at) for name, at in harbours(rome).items()}
    return {name: fleets for name, fleets in counts.items() if fleets}


def _sink(play: Play, event: str, fleets: int) -> None:
    if fleets := min(fleets, sum(afloat(play.rome).values())):
        play.then(
            Question("lose_fleets", [board.hrao_faction(play.rome)], card=event, number=fleets)
        )


class FleetLosses(Decision[LoseFleets], kind="lose_fleets", rule="R13.96"):
    def is_forced(self) -> bool:
        fleets = afloat(self.rome)
        return len(fleets) == 1 or sum(fleets.values()) == self.question.number

    def _usual(self) -> dict[str, int]:
        left, lost = afloat(self.rome), dict[str, int]()
        for _fleet in range(self.question.number):
            place = "reserve" if left.get("reserve") else max(left, key=left.__getitem__)
            left[place] -= 1
            lost[place] = lost.get(place, 0) + 1
        return lost

    def offers(self) -> Offers:
        return [offer(LoseFleets, self._objection, fleets=shares(afloat(self.rome), self._usual()))]

    def _objection(self, action: LoseFleets) -> Refusal | None:
        if sum(action.fleets.values()) == self.question.number:
            return None
        return Refusal(_("The losses must add up to %(n)d.", n=self.question.number), self.rule)

    def default(self) -> Answer:
        return LoseFleets(self._usual())

    def apply(self, play: Play, action: LoseFleets) -> None:
        rule = self.rule if self.question.card == "storm_at_sea" else "R13.95"
        for place, fleets in action.fleets.items():
            if fleets:
                play.log("losses", rule, place=place, legions=[], fleets=fleets)
            for units in harbours(self.rome)[place]:
                lost = min(fleets, units.fleets)
                armies.eliminate(self.rome, units, fleets=lost)
                fleets -= lost
