"""R11.41, R11.43: Tribunes against a pick, a pass or a land bill."""

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers, has_choice
from rostra.games.republic import board, cards
from rostra.games.republic.actions import Answer, Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.reactions import answer_tribune
from rostra.games.republic.senate.tribunes import CARD, tribunes
from rostra.games.republic.solitaire import spoils
from rostra.games.republic.solitaire.actions import Intercede
from rostra.games.republic.solitaire.guidelines import follow, guideline
from rostra.games.republic.solitaire.intrigue import resist_tribune
from rostra.games.republic.solitaire.seats import is_neutral, players, session, solo
from rostra.games.republic.solitaire.state import Announced
from rostra.games.republic.state import Private, Rome


def sinks_bill(rome: Rome, announced: Announced) -> bool:
    """R11.41"""
    sitting = session(rome)
    return not announced.item and sitting.bill == "optional" and sitting.sponsor is not None


def _bill_is_open(rome: Rome, announced: Announced) -> bool:
    """There is a land bill that a player may cancel."""
    sitting = session(rome)
    return sitting.bill == "optional" and bool(sitting.sponsor or announced.item == spoils.SPONSOR)


def _abilities(rome: Rome, announced: Announced) -> list[str]:
    return ["free_tribune", *["veto_land_bill"] * _bill_is_open(rome, announced)]


@step
def call_tribunes(play: Play) -> None:
    rome = play.rome
    if not (announced := session(rome).announced):
        return
    others = [f for f in board.table_order(rome) if f in players(rome) and f != announced.faction]
    holding = cards.reactors(rome, [CARD], others)
    abilities = _abilities(rome, announced)
    asked = [f for f in others if f in holding or tribunes(rome, Private(f), *abilities)]
    play.then(Question("intercede", asked, faction=announced.faction))


class Interceding(Decision[Intercede | Pass], kind="intercede", rule="R11.43"):
    mode = "sealed"
    secret = True

    @property
    def announced(self) -> Announced:
        announced = session(self.rome).announced
        assert announced
        return announced

    def offers(self) -> Offers:
        rome, announced = self.rome, self.announced
        offers: Offers = [offer(Pass)]
        using = tribunes(rome, self.me, "free_tribune")
        if using and not sinks_bill(rome, announced):
            offers.append(offer(Intercede, using=OneOf(using)))
        elif using and (ours := board.ids(spoils.own(rome, spoils.COSPONSOR, self.faction))):
            offers.append(offer(Intercede, using=OneOf(using), cosponsor=OneOf(ours)))
        against_bills = tribunes(rome, self.me, *_abilities(rome, announced))
        if against_bills and announced.item and _bill_is_open(rome, announced):
            offers.append(offer(Intercede, using=OneOf(against_bills), cancel_bill=True))
        return offers

    def ordered(self, orders: Orders) -> Answer | None:
        """The usual orders let a mere skip go by, and spare a lone player who has no Tribune."""
        rome, announced = self.rome, self.announced
        skips = not announced.item and spoils.unfilled(rome) and not sinks_bill(rome, announced)
        idle = len(solo(rome).players) == 1 and not has_choice(self.offers())
        usual = orders.usual and self.question.kind not in orders.asking
        return Pass() if usual and (skips or idle) else None

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        answers = [(faction, question.answers.get(faction)) for faction in question.factions]
        played = [(faction, each) for faction, each in answers if isinstance(each, Intercede)]
        played = played or _neutral_tribune(play)
        for faction, each in played:
            play.then(raise_tribune(faction, each.using, each.cancel_bill, each.cosponsor))
        if played:  # R13.57: if it is cancelled, another may be played to the same end.
            play.then(call_tribunes())


def _neutral_tribune(play: Play) -> list[tuple[str, Intercede]]:
    rome, coalition, announced = play.rome, solo(play.rome).coalition, session(play.rome).announced
    assert announced
    place = coalition.index(announced.faction)
    following = [f for f in coalition[place + 1 :] + coalition[:place] if f in board.playing(rome)]
    if announced.item:
        following = [faction for faction in following if _can_take(rome, faction, announced.item)]
    if not following or not is_neutral(rome, faction := following[0]):
        return []
    if not (using := tribunes(rome, play.state.private[faction], "free_tribune")):
        return []
    wanted = guideline(rome, faction).spoils
    if spoils.ranked(rome, wanted)[:1] == [announced.item]:
        follow(play, faction, "tribune", "R11.43", item=announced.item)
        return [(faction, Intercede(using[0]))]
    ours = spoils.own(rome, spoils.COSPONSOR, faction)
    if ours and sinks_bill(rome, announced) and "land_bill" in wanted:
        cosponsor = play.dice_off(spoils.preferred(spoils.COSPONSOR, ours))[0]
        follow(play, faction, "rescue", "R11.41")
        return [(faction, Intercede(using[0], cosponsor=cosponsor))]
    return []


def _can_take(rome: Rome, faction: str, item: str) -> bool:
    return bool((spoils.own if is_neutral(rome, faction) else spoils.eligible)(rome, item, faction))


@step
def raise_tribune(
    play: Play, faction: str, using: str, cancel_bill: bool, cosponsor: str | None
) -> None:
    """A Tribune whose purpose an earlier one has met is not played."""
    rome, sitting = play.rome, session(play.rome)
    if not (announced := sitting.announced) or (cancel_bill and sitting.bill == "over"):
        return
    if using == CARD:
        cards.use(play, faction, CARD, "R11.43")
    else:
        board.sitting(rome).used.append(using)
    sitting.tribune = faction
    play.log("intercession", "R11.43", faction=faction, using=using)
    play.then(answer_tribune(faction))
    robs = announced.item and (not cancel_bill or spoils.kind_of(announced.item) == "land_bill")
    if robs and is_neutral(rome, announced.faction):
        play.then(*(resist_tribune(announced.faction, c) for c in ("graft", "murder_of_a_tribune")))
    play.then(tribune_intercedes(cancel_bill, cosponsor))


@step
def tribune_intercedes(play: Play, cancel_bill: bool, cosponsor: str | None) -> None:
    rome, sitting = play.rome, session(play.rome)
    if board.sitting(rome).cancelled or not (announced := sitting.announced):
        return
    if not cancel_bill or spoils.kind_of(announced.item) == "land_bill":
        sitting.announced = None
        play.log("pick-undone", "R11.43", faction=announced.faction, item=announced.item)
    if cancel_bill:
        spoils.sink_land_bill(play, "R11.43")
    elif cosponsor and board.is_present(rome, cosponsor):
        spoils.award(play, spoils.COSPONSOR, rome.senators[cosponsor])
