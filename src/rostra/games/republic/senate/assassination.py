"""R6.110 to R6.118: assassination and its punishment."""

from typing import Final

from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards, flow, odds
from rostra.games.republic.actions import Answer, Assassinate, PlayBodyguards
from rostra.games.republic.deaths import kill
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.proposals import LandBill, Prosecute
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import row_for
from rostra.games.republic.senate.floor import put
from rostra.games.republic.senate.prosecutions import implicate
from rostra.games.republic.senate.repopulation import repopulate
from rostra.games.republic.session import Attempt
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.tables import ASSASSINATION

LEADER_PENALTY: Final = 5
GUARD: Final = "secret_bodyguard"


def attempt_offers(rome: Rome, me: Private) -> Offers:
    senate = rome.senate
    if not senate or senate.step == "closing" or me.faction in senate.attackers:
        return []
    safe = (me.faction, *senate.attacked)
    targets = [
        s.id for s in board.present(rome) if s.faction not in safe and s.id != rome.consul_for_life
    ]
    ours, played = (
        board.ids(board.present(rome, me.faction)),
        Number(0, me.playable.count("assassin")),
    )
    if not ours or not targets:
        return []
    return [offer(Assassinate, assassin=OneOf(ours), target=OneOf(targets), cards=played)]


def _is_sponsor(rome: Rome, target: Senator) -> bool:
    """R6.114"""
    floor = board.sitting(rome).floor
    bill = floor.parts[0] if floor else None
    if not floor or not isinstance(bill, LandBill):
        return False
    names = [name for name in (bill.sponsor, bill.cosponsor) if name not in floor.dead]
    return target.id in names and [rome.senators[n].faction for n in names] == [target.faction] * 2


def assassinate(play: Play, faction: str, action: Assassinate) -> None:
    rome, senate = play.rome, board.sitting(play.rome)
    target = rome.senators[action.target]
    defender = board.faction_of(rome, target.id)
    flow.interrupt(play)
    senate.reacting += 1
    senate.attackers.append(faction)
    senate.attacked.append(defender)
    for _card in range(action.cards):
        cards.use(play, faction, "assassin", "R13.51")
    attempt = Attempt(faction, action.assassin, target.id, action.cards, target.popularity)
    attempt.die, attempt.ordinary = play.roll("assassination"), _is_sponsor(rome, target)
    senate.attempt, result = attempt, _result(rome, attempt, attempt.die, 0)
    modifiers = odds.assassination_modifiers(rome, target, action.cards)
    play.log(
        "assassination",
        "R6.111",
        modifiers=modifiers,
        senator=action.assassin,
        target=target.id,
        result=result,
    )
    if result != "caught" and rome.factions[defender].cards:
        play.then(Question("bodyguards", [defender], senator=target.id))
    else:
        play.then(strike_home(0))
    play.then(end_attempt())


def _result(rome: Rome, attempt: Attempt, die: int, guards: int) -> str:
    modifiers = odds.assassination_modifiers(
        rome, rome.senators[attempt.target], attempt.cards, guards
    )
    return row_for(ASSASSINATION, die + odds.added(modifiers)).result


def _attempt(rome: Rome) -> Attempt:
    attempt = board.sitting(rome).attempt
    assert attempt
    return attempt


class Bodyguards(Decision[PlayBodyguards], kind="bodyguards", rule="R6.111"):
    secret = personal = True

    def offers(self) -> Offers:
        return [offer(PlayBodyguards, cards=Number(0, self.me.playable.count(GUARD)))]

    def default(self) -> Answer:
        attempt, held = _attempt(self.rome), range(self.me.playable.count(GUARD) + 1)
        enough = (n for n in held if _result(self.rome, attempt, attempt.die, n) != "killed")
        return PlayBodyguards(next(enough, 0))

    def apply(self, play: Play, action: PlayBodyguards) -> None:
        for _card in range(action.cards):
            cards.use(play, self.faction, GUARD, "R13.52")
        play.then(strike_home(action.cards))


@step
def strike_home(play: Play, guards: int) -> None:
    """R6.112"""
    rome, attempt = play.rome, _attempt(play.rome)
    target, assassin = rome.senators[attempt.target], rome.senators[attempt.assassin]
    result = _result(rome, attempt, attempt.die, guards)
    caught = result == "caught"
    for _guard in range(guards + target.bodyguard):
        caught = caught or _result(rome, attempt, play.roll("reroll"), guards) == "caught"
    play.log(
        "assassination-ended",
        "R6.112",
        modifiers=odds.assassination_modifiers(rome, target, attempt.cards, guards),
        senator=assassin.id,
        target=target.id,
        killed=result == "killed",
        caught=caught,
    )
    if result == "killed":
        kill(play, target, "assassination", "R6.111")
    if caught and attempt.ordinary:
        kill(play, assassin, "execution", "R6.114")
    elif caught:
        _punish(play, attempt, assassin)


def _punish(play: Play, attempt: Attempt, assassin: Senator) -> None:
    """R6.115, R6.116"""
    rome, senate = play.rome, board.sitting(play.rome)
    leader = rome.senators.get(rome.factions[attempt.faction].leader or "")
    kill(play, assassin, "punishment", "R6.115")
    if leader is assassin:
        implicate(play, attempt.faction, attempt.popularity)
    elif leader:
        play.influence(leader, -LEADER_PENALTY, "R6.115")
        if leader.place == "rome" and rome.solitaire:
            kill(play, leader, "punishment", "R11.51")
            implicate(play, attempt.faction, attempt.popularity)
        elif leader.place == "rome":
            waiting = senate.floor
            senate.suspended += [waiting] if waiting else []
            charge = Prosecute(leader.id, "assassination", (), major=True)
            trial = put(play, (charge,), "special", None)
            trial.stage, trial.victim_popularity = "vote", attempt.popularity
            play.then(*[resume_vote()] * bool(waiting))


@step
def resume_vote(play: Play) -> None:
    senate = board.sitting(play.rome)
    senate.floor = senate.suspended.pop()
    play.log("vote-resumed", "R6.116", measure=senate.floor.number)


@step
def end_attempt(play: Play) -> None:
    senate = board.sitting(play.rome)
    senate.attempt = None
    senate.reacting -= 1
    if senate.floor:
        play.then(repopulate())
