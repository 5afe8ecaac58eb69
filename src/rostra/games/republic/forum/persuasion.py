"""R4.11 to R4.17: a persuasion attempt."""

from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards, odds, senators
from rostra.games.republic.actions import Answer, Bribe, Pass, Persuade
from rostra.games.republic.deaths import ask_bereft
from rostra.games.republic.first_edition.moves import Assist
from rostra.games.republic.first_edition.persuasion import assist, assistance_offers
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Persuasion, Private, Rome, Senator


def targets(rome: Rome, faction: str) -> list[Senator]:
    leaders = {each.leader for each in rome.factions.values()}
    return [s for s in board.in_rome(rome) if s.faction != faction and s.id not in leaders]


def attempt_offers(rome: Rome, me: Private) -> Offers:
    aims = board.ids(targets(rome, me.faction))
    card = OneOf([None, *(name for name in ("seduction", "blackmail") if name in me.playable)])
    return [
        offer(Persuade, persuader=s.id, target=OneOf(aims), bribe=Number(0, s.talents), card=card)
        for s in board.present(rome, me.faction)
        if aims
    ]


def attempt(rome: Rome) -> Persuasion:
    assert rome.persuasion
    return rome.persuasion


def begin_attempt(play: Play, faction: str, action: Persuade) -> None:
    play.rome.persuasion = Persuasion(action.persuader, action.target, card=action.card)
    if action.card:
        cards.use(play, faction, action.card, "R4.11")
    play.log("persuasion", "R4.11", senator=action.persuader, target=action.target)
    _bribe(play, faction, action.bribe)


def _bribe(play: Play, faction: str, talents: int) -> None:
    """A bribe, and the round of counter-bribes that it starts."""
    rome, current = play.rome, attempt(play.rome)
    play.spend(rome.senators[current.persuader], talents)
    current.bribe += talents
    if talents:
        base = odds.base_number(rome, current)
        play.log("bribe", "R4.15", senator=current.persuader, talents=talents, base=base)
    others = [] if current.card else board.clockwise(rome, faction)[1:]
    play.then(*(Question("counter_bribe", [other]) for other in others))
    play.then(Question("bribe", [faction], number=odds.base_number(rome, current)))


class CounterBribe(Decision[Bribe | Assist | Pass], kind="counter_bribe", rule="R4.14"):
    secret = True

    def offers(self) -> Offers:
        talents = self.me.talents
        against = [offer(Bribe, talents=Number(1, talents))] * bool(talents)
        return [offer(Pass), *against, *assistance_offers(self.rome, self.me)]

    def ordered(self, orders: Orders) -> Answer | None:
        current = attempt(self.rome)
        own = self.rome.senators[current.target].faction == self.faction
        if not (limit := orders.defend_own if own else orders.defend_others):
            return None
        left = min(self.me.talents, limit.talents - current.counter.get(self.faction, 0))
        talents = min(left, odds.base_number(self.rome, current) - limit.base)
        return Bribe(talents) if talents > 0 else Pass()

    def apply(self, play: Play, action: Bribe | Assist | Pass) -> None:
        if isinstance(action, Assist):
            assist(play, self.faction, action)
        elif isinstance(action, Bribe):
            current = attempt(self.rome)
            play.spend(self.me, action.talents)
            current.counter[self.faction] = current.counter.get(self.faction, 0) + action.talents
            base = odds.base_number(self.rome, current)
            play.log(
                "counter-bribe", self.rule, faction=self.faction, talents=action.talents, base=base
            )


class FurtherBribe(Decision[Bribe | Pass], kind="bribe", rule="R4.15"):
    """The question's number is the base number before the round of counter-bribes."""

    def _purse(self) -> int:
        return self.rome.senators[attempt(self.rome).persuader].talents

    def offers(self) -> Offers:
        return [
            offer(Pass),
            *[offer(Bribe, talents=Number(1, self._purse()))] * bool(self._purse()),
        ]

    def ordered(self, orders: Orders) -> Answer | None:
        if not (limit := orders.bribing):
            return None
        current = attempt(self.rome)
        wanted = limit.base - odds.base_number(self.rome, current)
        talents = min(self._purse(), limit.talents - current.bribe, wanted)
        return Bribe(talents) if talents > 0 else Pass()

    def apply(self, play: Play, action: Bribe | Pass) -> None:
        if isinstance(action, Bribe):
            _bribe(play, self.faction, action.talents)
        else:
            play.then(roll_persuasion(self.faction))


@step
def roll_persuasion(play: Play, faction: str) -> None:
    """R4.16, R4.17"""
    rome, current = play.rome, attempt(play.rome)
    target, parts = rome.senators[current.target], odds.persuasion_parts(rome, current)
    base = odds.added(parts)
    won = odds.persuades(rome, base, play.roll("persuasion", 2))
    play.log(
        "persuasion-rolled",
        "R4.16",
        modifiers=parts,
        senator=current.persuader,
        target=target.id,
        faction=faction,
        base=base,
        omens=board.omens(rome),
        won=won,
    )
    rome.persuasion = None
    play.earn(target, current.bribe + current.assistance + sum(current.counter.values()))
    if won:
        deserted = target.faction
        senators.align(rome, target, faction)
        if deserted:
            play.then(ask_bereft(deserted))
    elif current.card == "blackmail":
        influence, popularity = play.amount("blackmail", 2), play.amount("blackmail", 2)
        play.log("blackmail", "R13.55", senator=target.id)
        play.influence(target, -influence, "R13.55")
        play.popularity(target, -popularity, "R13.55")
