"""R10.16, R10.17: local taxes buy provincial armies and fleets."""

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.actions import Answer
from rostra.games.republic.advanced import troops
from rostra.games.republic.advanced.moves import BuyTroops
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer, shares
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Province, Rome, Senator
from rostra.games.republic.tables import UNIT_COST


def room(province: Province) -> tuple[int, int]:
    """R10.15: the armies and the fleets that it may still have."""
    up = board.side(province)
    return up.max_armies - province.armies, up.max_fleets - province.navy


def recruiting(rome: Rome, faction: str | None) -> list[tuple[Province, Senator]]:
    """The provinces of a faction's governors, or the unaligned ones', that can raise troops."""
    return [
        (province, governor)
        for province, governor in board.governed(rome)
        if governor.faction == faction and any(room(province))
        if not province.barren and not troops.is_attacked(rome, province)
    ]


def units_bought(province: Province, added: int) -> int:
    return min((board.side(province).local_taxes + added) // UNIT_COST, sum(room(province)))


def fleet_range(province: Province, added: int) -> tuple[int, int]:
    """The least and the most fleets among the units bought."""
    units, (armies, fleets) = units_bought(province, added), room(province)
    return max(0, units - armies), min(units, fleets)


def usual_fleets(province: Province, added: int) -> int:
    least, most = fleet_range(province, added)
    return max(least, min(most, units_bought(province, added) // 2))


def _buy(play: Play, province: Province, governor: Senator, order: BuyTroops) -> None:
    added = order.added.get(province.id, 0)
    fleets = order.fleets.get(province.id, usual_fleets(province, added))
    armies = units_bought(province, added) - fleets
    play.spend(governor, added)
    province.armies += armies
    province.navy += fleets
    if armies or fleets or added:
        play.log(
            "troops-raised",
            "R10.17",
            province=province.id,
            senator=governor.id,
            armies=armies,
            fleets=fleets,
            talents=added,
        )


@step
def levy_local_taxes(play: Play) -> None:
    rome = play.rome
    if not rome.settings.provincial_wars:
        return
    for province, governor in recruiting(rome, None):
        _buy(play, province, governor, BuyTroops())
    play.then(Question("local_taxes", [f for f in board.table_order(rome) if recruiting(rome, f)]))


class LocalTaxes(Decision[BuyTroops], kind="local_taxes", rule="R10.17"):
    mode = "sealed"

    def is_forced(self) -> bool:
        """No governor can afford another unit, or pick between the kinds."""
        return all(
            units_bought(province, governor.talents) == units_bought(province, 0)
            and len(set(fleet_range(province, 0))) == 1
            for province, governor in recruiting(self.rome, self.faction)
        )

    def offers(self) -> Offers:
        ours = recruiting(self.rome, self.faction)
        added = shares({province.id: governor.talents for province, governor in ours})
        fleets = shares({province.id: room(province)[1] for province, _governor in ours})
        return [offer(BuyTroops, self._objection, added=added, fleets=fleets)]

    def _objection(self, order: BuyTroops) -> Refusal | None:
        ours = recruiting(self.rome, self.faction)
        for province, governor in ours:
            if (
                sum(order.added.get(p.id, 0) for p, his in ours if his is governor)
                > governor.talents
            ):
                return Refusal(_("A governor cannot add more talents than he has."), self.rule)
            least, most = fleet_range(province, order.added.get(province.id, 0))
            if not least <= order.fleets.get(province.id, least) <= most:
                reason = _(
                    "That sum buys the province from %(least)d to %(most)d fleets.",
                    least=least,
                    most=most,
                )
                return Refusal(reason, self.rule)
        return None

    def default(self) -> Answer:
        return BuyTroops()

    def apply(self, play: Play, action: BuyTroops) -> None:
        for province, governor in recruiting(self.rome, self.faction):
            _buy(play, province, governor, action)
