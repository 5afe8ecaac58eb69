"""R10.20 to R10.29: a province fights the war that attacks it."""

from typing import Final

from msgspec import structs

from rostra.engine.events import Modifier
from rostra.games.republic import armies, board, cards, provinces, strength, wars
from rostra.games.republic.actions import Answer, Decide
from rostra.games.republic.advanced import casualties, troops
from rostra.games.republic.captives import last_chances
from rostra.games.republic.chits import victims
from rostra.games.republic.combat import clash
from rostra.games.republic.deaths import capture, kill
from rostra.games.republic.first_edition.combat import spent_by
from rostra.games.republic.flow import YesOrNo
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import Result
from rostra.games.republic.state import Force, Province, Rome, Senator
from rostra.games.republic.tables import ERAS, OUTCOMES, WARS

_SHUFFLED_WITH: Final = 6


def commander(rome: Rome, province: Province) -> Senator | None:
    """R10.21: the governor, if he is there in person."""
    return rome.senators[province.governor] if province.governor and not province.legate else None


def battle(rome: Rome, province: Province, war: str, rolled: int = 0) -> strength.Battle:
    """R10.21: the province's next battle against a war."""
    governor, up = commander(rome, province), board.side(province)
    usual = strength.battle(rome, Force(war=war, commander=governor.id if governor else None))
    if usual.sea:
        parts = {"province": up.fleet_base, "provincial-troops": province.navy}
    else:
        parts = {
            "province": up.land_base,
            "legions": strength.army_strength(rome, province),
            "provincial-troops": troops.army_strength(province),
        }
    parts["military"] = min(sum(parts.values()), governor.military + rolled if governor else 0)
    own = [Modifier(cause, value, "R10.21") for cause, value in parts.items() if value]
    against = [
        part for part in usual.modifiers if part.cause not in ("legions", "fleets", "military")
    ]
    return structs.replace(usual, modifiers=(*own, *against), roman=sum(parts.values()))


def has_support(province: Province, war: str) -> bool:
    """R10.22"""
    return troops.fleet_strength(province) >= WARS[war].fleet_support


def margin(rome: Rome, province: Province, war: str) -> int:
    ahead = battle(rome, province, war)
    return ahead.roman - ahead.enemy


@step
def provincial_wars(play: Play) -> None:
    """R10.20"""
    rome = play.rome
    left = [war.id for war in rome.wars.values() if troops.prey(rome, war.id) and not war.held_off]
    while left:
        war = left.pop(play.pick("provincial war", range(len(left))))
        play.then(*last_chances(rome, war), invade(war))


@step
def invade(play: Play, war: str) -> None:
    rome = play.rome
    if not (prey := troops.prey(rome, war)):
        return
    province = prey[0]
    play.log("province-attacked", "R10.20", war=war, province=province.id)
    if strength.at_sea(rome, war) and not troops.fleet_strength(province):
        play.log("province-defenceless", "R10.22", province=province.id)
        _fall(play, province, war)
    else:
        play.then(defend_province(province.id, war))


@step
def defend_province(play: Play, name: str, war: str) -> None:
    rome, province = play.rome, play.rome.provinces[name]
    there = [governor] if (governor := commander(rome, province)) else []
    ahead = battle(rome, province, war, clash.rolled_military(play, there))
    result, number, natural = clash.roll_battle(play, ahead, governor.id if governor else name, war)
    spent = [natural] * (OUTCOMES[result].loss_divisor is not None)
    rome.wars[war].spent += spent_by(result) if rome.settings.first_edition else spent
    if result == "victory" and not ahead.sea and not has_support(province, war):
        play.log("victory-unsupported", "R10.22", province=name, war=war)
        result = "stalemate"
    on_land, afloat = casualties.take_losses(play, province, governor, result, number)
    casualties.bleed_allies(play, war, result, sea=ahead.sea, on_land=on_land, afloat=afloat)
    if result == "defeat":
        _fall(play, province, war)
        return
    spared = not governor or _survives(play, province, governor, on_land + afloat, result, war)
    if result == "victory":
        _win(play, province, war, sea=ahead.sea)
        if ahead.sea and spared:
            _offer_land_battle(play, province, war)


def _survives(
    play: Play, province: Province, governor: Senator, chits: int, result: Result, war: str
) -> bool:
    """R10.23, R10.24"""
    for _governor, last in victims(play, chits, [governor], "R10.23"):
        if last and OUTCOMES[result].capture_possible:
            provinces.vacate(province)
            capture(play, governor, war, "R7.14")
        else:
            kill(play, governor, "battle", "R10.24")
        return False
    return True


def _fall(play: Play, province: Province, war: str) -> None:
    """R10.25"""
    if governor := commander(play.rome, province):
        kill(play, governor, "battle", "R10.25")
    provinces.vacate(province)
    armies.move_all(province, play.rome.reserve)
    province.ally, province.joined = war, play.serial()
    play.log("province-allied", "R10.25", province=province.id, war=war)


def _win(play: Play, province: Province, name: str, *, sea: bool) -> None:
    """R10.28"""
    rome, war = play.rome, play.rome.wars[name]
    governor = rome.senators.get(province.governor or "")
    if not sea:
        armies.harden(play, province, governor, victory=True)
    if governor:
        clash.reward(play, governor, WARS[name].fleet if sea else WARS[name].land, "R10.28")
    if sea:
        war.naval_victory = True
        war.battles.append("sea")
    else:
        _repel(play, name)


def _offer_land_battle(play: Play, province: Province, war: str) -> None:
    """R10.22. Where no faction can decide, the default does."""
    governor = play.rome.senators.get(province.governor or "")
    if governor and governor.faction:
        asked = [governor.faction]
        play.then(
            Question("province_battle", asked, senator=governor.id, province=province.id, war=war)
        )
    elif margin(play.rome, province, war) >= 0:
        play.then(defend_province(province.id, war))


class GovernorsLandBattle(YesOrNo, kind="province_battle", rule="R10.22"):
    def _margin(self) -> int:
        return margin(self.rome, self.rome.provinces[self.question.province], self.question.war)

    def default(self) -> Answer:
        return Decide(self._margin() >= 0)

    def ordered(self, orders: Orders) -> Answer | None:
        return None if orders.land_margin is None else Decide(self._margin() >= orders.land_margin)

    def apply(self, play: Play, action: Decide) -> None:
        if action.yes:
            play.then(defend_province(self.question.province, self.question.war))


def _repel(play: Play, war: str) -> None:
    """R10.29"""
    rome = play.rome
    matched = any(rome.wars[other].status == "active" for other in strength.matching(rome, war))
    if matched or strength.aiding(rome, war):
        _return_to_deck(play, war)
        wars.leave_forum(play, war)
        return
    rome.wars[war].status = "inactive"
    play.log("war-repelled", "R10.29", war=war)
    for force in board.forces_on(rome, war):
        armies.come_home(play, force, "R10.29")


def _return_to_deck(play: Play, war: str) -> None:
    rome, deck = play.rome, play.state.deck
    play.referee.reveal()
    present = sum(ERAS.index(era) <= ERAS.index(rome.era) for _card, era in deck)
    if present > _SHUFFLED_WITH:
        cards.shuffle_back(play, war)
    elif later := deck[present : present + _SHUFFLED_WITH]:
        shuffled = play.referee.deal([*later, (war, later[-1][1])], len(later) + 1)
        deck[present : present + _SHUFFLED_WITH] = shuffled
        rome.deck += 1
        play.log("war-shuffled-back", "R10.29", war=war)
    else:
        rome.discards.append(war)
        play.log("war-discarded", "R10.29", war=war)
        casualties.free_allies(play, war)
