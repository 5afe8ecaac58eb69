"""R3.3 to R3.6, R3.14 to R3.17: what senators, provinces and the State earn."""

from typing import Final

from rostra.engine.events import Modifier
from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, odds
from rostra.games.republic.actions import Answer, TakeSpoils
from rostra.games.republic.advanced import pontifex, troops
from rostra.games.republic.first_edition.revenue import grain_prices
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import any_of, offer
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.senators import profit
from rostra.games.republic.state import Province, Senator
from rostra.games.republic.strength import bad_omens
from rostra.games.republic.tables import CONCESSIONS, OTHER_CARDS

DEVELOPS_ON: Final = 6
DEVELOPMENT_INFLUENCE: Final = 3


class Income(Decision[TakeSpoils], kind="spoils", rule="R3.4"):
    mode = "sealed"

    def _provinces(self) -> dict[str, str]:
        """Each province that can be robbed, and its governor."""
        earners = board.ids(board.earners(self.rome, self.faction))
        return {
            p.id: s.id
            for p, s in board.governed(self.rome)
            if s.id in earners and not p.barren and not troops.is_attacked(self.rome, p)
        }

    def _grain(self) -> dict[str, str]:
        earners = board.earners(self.rome, self.faction) if board.droughts(self.rome) else []
        return {name: s.id for s in earners for name in s.concessions if CONCESSIONS[name].grain}

    def offers(self) -> Offers:
        provinces, grain = list(self._provinces()), list(self._grain())
        prices = grain_prices(self.rome, grain)
        return [offer(TakeSpoils, provinces=any_of(provinces), premiums=any_of(grain), **prices)]

    def default(self) -> Answer:
        return TakeSpoils()

    def ordered(self, orders: Orders) -> Answer | None:
        def answers(whose: dict[str, str], order: dict[str, bool]) -> dict[str, bool | None]:
            return {name: order.get(senator, order.get("all")) for name, senator in whose.items()}

        both = answers(self._provinces(), orders.spoils), answers(self._grain(), orders.premiums)
        if any(None in each.values() for each in both):
            return None
        robbed, dear = (tuple(name for name in each if each[name]) for each in both)
        return TakeSpoils(robbed, dear)

    def apply(self, play: Play, action: TakeSpoils) -> None:
        earners = board.earners(self.rome, self.faction)
        income = {senator.id: _earn(play, senator, action) for senator in earners}
        play.log("income", "R3.5", faction=self.faction, talents=income)
        for province, governor in board.governed(self.rome):
            if province.id in action.provinces:
                _take_spoils(play, province, governor)


def _earn(play: Play, senator: Senator, action: TakeSpoils) -> int:
    """R3.5, R13.22, R13.46"""
    rome, before = play.rome, senator.talents
    base = 3 if rome.factions[senator.faction or ""].leader == senator.id else 1
    base *= 2 if board.able_to(senator, "double_income") else 1
    play.earn(senator, base + senator.knights + pontifex.income(play, senator))
    for name in senator.concessions:
        times = action.multiples.get(
            name, board.droughts(rome) + 1 if name in action.premiums else 1
        )
        profit(play, senator, name, CONCESSIONS[name].income * times)
        if times > 1:
            play.popularity(senator, -times, "R13.46")
    return senator.talents - before


def formula(play: Play, purpose: str, dice: int, add: int) -> int:
    """R13.2: a count of −1 subtracts the die."""
    roll = play.roll(purpose, abs(dice))
    return (roll if dice > 0 else -roll) + add - board.omens(play.rome)


def _take_spoils(play: Play, province: Province, governor: Senator) -> None:
    """R3.6, R13.68, R13.98"""
    up = board.side(province)
    talents = formula(play, f"spoils {province.id}", up.spoils_dice, up.spoils_add)
    if talents > 0:
        talents = max(0, talents - board.event_value(play.rome, "trial_of_verres"))
    play.earn(governor, max(0, talents))
    governor.shortfall += max(0, -talents)
    if province.legate:
        governor.tainted.append(province.id)
    else:
        governor.corrupt = True
    modifiers = (Modifier("province", up.spoils_add, "R3.6"), *bad_omens(play.rome))
    play.log(
        "spoils",
        "R3.6",
        modifiers=modifiers,
        senator=governor.id,
        province=province.id,
        talents=talents,
    )


@step
def develop_provinces(play: Play) -> None:
    """R3.14, R3.15"""
    rome = play.rome
    if board.level(rome, "internal_disorder"):
        return
    for province, governor in board.governed(rome):
        if province.developed or province.raided or troops.is_attacked(rome, province):
            continue
        corrupt = governor.corrupt or any(name in rome.provinces for name in governor.tainted)
        modifiers = (Modifier("honest", int(not corrupt), "R3.14"), *bad_omens(rome))
        total = play.roll(f"development {province.id}") + odds.added(modifiers)
        province.developed = done = total >= DEVELOPS_ON
        play.log("development", "R3.14", modifiers=modifiers, province=province.id, developed=done)
        if done:
            play.influence(governor, DEVELOPMENT_INFLUENCE, "R3.14")


@step
def state_income(play: Play) -> None:
    """R3.16, R3.17"""
    rome = play.rome
    verres = board.event_value(rome, "trial_of_verres")
    for province, _governor in board.governed(rome):
        if province.barren or troops.is_attacked(rome, province):
            continue
        up = board.side(province)
        talents = formula(play, f"income {province.id}", up.income_dice, up.income_add) + verres
        modifiers = (
            Modifier("province", up.income_add, "R3.16"),
            *[Modifier("trial_of_verres", verres, "R13.98")] * bool(verres),
            *bad_omens(rome),
        )
        play.log("tribute", "R3.16", modifiers=modifiers, province=province.id, talents=talents)
        play.treasury(max(0, talents), province.id, "R3.16")
        rome.deficit += max(0, -talents)
    play.treasury(board.event_value(rome, "allied_enthusiasm"), "allied_enthusiasm", "R13.81")
    for senator in rome.senators.values():
        if senator.fetching:
            _bring_bequest(play, senator, senator.fetching)


def _bring_bequest(play: Play, consul: Senator, bequest: str) -> None:
    """R13.75"""
    talents = OTHER_CARDS[bequest].talents
    play.rome.bequests[bequest], consul.fetching = "paid", None
    if consul.rebel:
        play.earn(consul, talents)
        play.log("bequest-seized", "R13.75", senator=consul.id, card=bequest, talents=talents)
        return
    play.treasury(talents, bequest, "R13.75")
    if force := board.force_of(play.rome, consul.id):
        armies.come_home(play, force, "R13.75")
