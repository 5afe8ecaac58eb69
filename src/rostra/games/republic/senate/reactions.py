"""R6.44, R13.57 to R13.59: Graft, Murder of a Tribune and Mob Incited to Violence."""

from typing import ClassVar

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards
from rostra.games.republic.actions import Answer, Decide, Pass, React
from rostra.games.republic.deaths import strike
from rostra.games.republic.flow import Decision, YesOrNo
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Kind, Question
from rostra.games.republic.state import Rome

_COUNTERS = ("graft", "murder_of_a_tribune")
_MOB = ("mob_incited",)


def _round(rome: Rome, kind: Kind, playable: tuple[str, ...], against: str) -> Question:
    entitled = [f for f in board.table_order(rome) if f != against and board.present(rome, f)]
    return Question(kind, cards.reactors(rome, playable, entitled), faction=against)


@step
def answer_tribune(play: Play, faction: str) -> None:
    """Afterwards `Senate.cancelled` says whether the Tribune stands."""
    senate = board.sitting(play.rome)
    senate.reacting += 1
    senate.cancelled = False
    play.then(_round(play.rome, "counter_tribune", _COUNTERS, faction), end_reaction())


@step
def end_reaction(play: Play) -> None:
    board.sitting(play.rome).reacting -= 1


class Reaction(Decision[React | Pass]):
    mode = "sealed"
    secret = personal = True
    playable: ClassVar[tuple[str, ...]]

    def offers(self) -> Offers:
        ours = OneOf(board.ids(board.present(self.rome, self.faction)))
        held = [card for card in self.playable if card in self.me.playable]
        return [offer(Pass), *(offer(React, card=card, senator=ours) for card in held)]


class CounterTribune(Reaction, kind="counter_tribune", rule="R6.44"):
    playable = _COUNTERS

    def apply(self, play: Play, action: React | Pass) -> None:
        if isinstance(action, React) and action.senator:
            play.then(counter_tribune(self.faction, action.card, action.senator))


@step
def counter_tribune(play: Play, faction: str, card: str, name: str) -> None:
    rome = play.rome
    if board.sitting(rome).cancelled or name not in board.ids(board.present(rome, faction)):
        return
    rule = "R13.57" if card == "graft" else "R13.58"
    cards.use(play, faction, card, rule)
    natural = play.roll(card)
    price = max(0, natural - board.omens(rome))
    play.log("tribune-attacked", rule, card=card, senator=name, price=price)
    if card == "graft":
        play.then(Question("graft", [faction], senator=name, number=price))
    else:
        play.popularity(rome.senators[name], -price, rule)
        if natural % 2 == 0:
            _cancel(play, rule)
    play.then(_round(rome, "mob", _MOB, faction))


def _cancel(play: Play, rule: str) -> None:
    board.sitting(play.rome).cancelled = True
    play.log("tribune-cancelled", rule)


class Graft(YesOrNo, kind="graft", rule="R13.57"):
    def is_forced(self) -> bool:
        return self.senator.talents < self.question.number

    def default(self) -> Answer:
        return Decide(not self.is_forced())

    def apply(self, play: Play, action: Decide) -> None:
        if action.yes:
            play.spend(self.senator, self.question.number)
            _cancel(play, self.rule)


class Mob(Reaction, kind="mob", rule="R13.59"):
    playable = _MOB

    def apply(self, play: Play, action: React | Pass) -> None:
        if isinstance(action, React) and action.senator:
            cards.use(play, self.faction, action.card, self.rule)
            oratory = self.rome.senators[action.senator].oratory
            chits = max(0, play.roll("mob") + oratory - board.omens(self.rome))
            target = self.question.faction
            play.log("mob-incited", self.rule, senator=action.senator, faction=target, chits=chits)
            strike(play, chits, board.present(self.rome, target), "mob", self.rule)
