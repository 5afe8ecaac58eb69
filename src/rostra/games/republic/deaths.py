"""R2.7 to R2.12: death, capture, and what follows for a faction or a revolt."""

from collections.abc import Iterable
from typing import Literal

from rostra.games.republic import armies, board, cards, provinces, senators
from rostra.games.republic.actions import Decide
from rostra.games.republic.advanced import casualties, disbandment
from rostra.games.republic.chits import victims
from rostra.games.republic.ending import end
from rostra.games.republic.first_edition import deck
from rostra.games.republic.flow import YesOrNo, runner
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.bereavement import mourn
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CIVIL_WAR, SENATORS

Cause = Literal[
    "age",
    "battle",
    "captivity",
    "epidemic",
    "mob",
    "conspiracy",
    "raid",
    "uprising",
    "assassination",
    "execution",
    "punishment",  # R6.115, R6.116: a leader so punished leaves no heir
    "implication",  # R6.117
    "revolt",
]


def is_alive(rome: Rome, senator: Senator) -> bool:
    """A leader's heir has his id, and is another man."""
    return (rome.senators.get(senator.id) or rome.exiles.get(senator.id)) is senator


def strike(play: Play, chits: int, exposed: Iterable[Senator], cause: Cause, rule: str) -> None:
    """R2.5: draw chits, which kill those exposed."""
    for senator, _last in victims(play, chits, exposed, rule):
        kill(play, senator, cause, rule)


def kill(play: Play, senator: Senator, cause: Cause, rule: str) -> None:
    rome = play.rome
    if not is_alive(rome, senator):
        return
    play.log("death", rule, senator=senator.id, faction=senator.faction, cause=cause)
    _strip(play, senator)
    del (rome.exiles if senator.place == "exile" else rome.senators)[senator.id]
    if rome.senate:
        mourn(rome.senate, senator)
    pass_on_cards(play, senator, heir=cause != "punishment")
    if rome.revolt and rome.revolt.rebel == senator.id:
        fail_revolt(play)
    if senator.faction and not board.members(rome, senator.faction):
        if cause in ("punishment", "implication"):
            eliminate_faction(play, senator.faction, "R2.10")
        else:
            play.then(ask_bereft(senator.faction))


def _strip(play: Play, senator: Senator) -> None:
    """R2.7"""
    rome, name = play.rome, senator.id
    play.spend(senator, senator.talents)
    senators.forfeit_concessions(play, senator, "R2.7")
    casualties.retake_province(play, senator)
    disbandment.forget(rome, senator)
    provinces.vacate_all(rome, senator)
    armies.leave_force(play, senator)
    rome.veterans = {n: None if whose == name else whose for n, whose in rome.veterans.items()}
    rome.deficit += senator.shortfall
    rome.qualified = [other for other in rome.qualified if other != name]
    if senator.bodyguard:
        rome.discards.append("open_bodyguard")
    if senator.fetching:
        rome.bequests[senator.fetching] = "waiting"
    end_reign(play, senator)
    if rome.revolt and rome.revolt.master == name:
        rome.revolt.master = None


def end_reign(play: Play, senator: Senator) -> None:
    """If he is Consul for Life."""
    rome = play.rome
    if rome.consul_for_life == senator.id:
        for private in play.state.private.values():
            if runner(rome, private.faction) != private.faction:  # R6.108: he lodged these.
                private.ballots = {}
        rome.consul_for_life = None


def pass_on_cards(play: Play, dead: Senator, *, heir: bool) -> None:
    """R2.8"""
    rome, card = play.rome, SENATORS[dead.id]
    faction = rome.factions.get(dead.faction or "")
    led = faction is not None and faction.leader == dead.id
    if faction and led:
        faction.leader = None
    if card.code:
        rome.discards += [card.id] * (card.id not in rome.exiles)
        if not dead.on_family:
            return
    family = card.family or card.id
    if card.brother in rome.senators:
        rome.senators[card.brother].on_family = True
    elif faction and led and heir:
        faction.leader = senators.enter(rome, family, dead.faction).id
        play.log("heir", "R2.8", senator=family, faction=dead.faction)
    else:
        rome.curia.append(family)
        if rome.bereft:
            _take_from_curia(play, rome.bereft[0])


def capture(play: Play, senator: Senator, captor: str, rule: str) -> None:
    """R7.23"""
    if captor == CIVIL_WAR and play.rome.settings.first_edition:
        kill(play, senator, "battle", "R12.34")
        return
    play.log("captured", rule, senator=senator.id, captor=captor)
    senator.place, senator.captor = "captive", captor
    armies.leave_force(play, senator)


def kill_captives(play: Play, captor: str) -> None:
    """R7.25"""
    for senator in [s for s in play.rome.senators.values() if s.captor == captor]:
        kill(play, senator, "captivity", "R7.25")


def fail_revolt(play: Play) -> None:
    """R7.34"""
    rome, revolt = play.rome, play.rome.revolt
    if not revolt:
        return
    play.log("revolt-fails", "R7.34", senator=revolt.rebel)
    rome.revolt = None
    armies.move_all(revolt, rome.reserve)
    for province in rome.provinces.values():
        if province.governor and rome.senators[province.governor].rebel:
            armies.move_all(province, rome.reserve)
    for rebel in board.rebels(rome):
        kill(play, rebel, "revolt", "R7.34")
    kill_captives(play, CIVIL_WAR)
    for force in board.forces_on(rome, CIVIL_WAR):
        armies.come_home(play, force, "R7.34")
    rome.wars.pop(CIVIL_WAR, None)


def eliminate_faction(play: Play, faction: str, rule: str) -> None:
    """R2.10"""
    rome, private = play.rome, play.state.private[faction]
    play.log("eliminated", rule, faction=faction, cards=list(private.hand), talents=private.talents)
    play.referee.reveal()
    hand = list(private.hand)
    for card in hand:
        cards.take(play, faction, card)
    if rome.settings.first_edition:
        deck.shuffle_in(play, faction, hand)
    else:
        rome.discards += hand
    play.spend(private, private.talents)
    rome.factions[faction].eliminated = True
    if not board.playing(rome):
        end(play, "no-factions", "R9.1")


@step
def ask_bereft(play: Play, faction: str) -> None:
    rome = play.rome
    if not board.members(rome, faction) and faction not in rome.bereft:
        play.then(Question("quit", [faction]))


class Quitting(YesOrNo, kind="quit", rule="R2.11"):
    personal = True

    def apply(self, play: Play, action: Decide) -> None:
        if action.yes:
            eliminate_faction(play, self.faction, self.rule)
        else:
            self.rome.bereft.append(self.faction)
            _take_from_curia(play, self.faction)


def _take_from_curia(play: Play, faction: str) -> None:
    """R2.11, R2.12"""
    if family := senators.next_in_curia(play.rome):
        play.rome.curia.remove(family)
    if family := family or deck.take_family(play):
        senators.enter(play.rome, family, faction)
        play.log("senator-gained", "R2.11", senator=family, faction=faction)
        senators.name_leader(play, faction, family, "R2.11")
