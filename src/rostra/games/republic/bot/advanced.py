"""Priests, advocates, laws put to the vote, provincial troops and settled veterans."""

from typing import Final

from rostra.games.republic import board
from rostra.games.republic.actions import ChooseSenator, Decide, MakePriest
from rostra.games.republic.advanced import disbandment, local_taxes, provincial_wars
from rostra.games.republic.advanced.moves import BuyTroops, RecallVeterans, SettleVeterans
from rostra.games.republic.bot import chair, intrigue, revolt
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.bot.opinions import GOODWILL, Opinions, judges
from rostra.games.republic.counsel import standing
from rostra.games.republic.proposals import ProposeLaw, RecallPontifex, Reenlist
from rostra.games.republic.tables import LAWS, UNIT_COST, UPKEEP

_TEMPTING: Final = 0.5
"""The chance of taking Rome at which a victor keeps his veterans."""
_DIRE: Final = 0.8
_SAFE_MARGIN: Final = 2

answers("pontifex")(chair.nominate)


def _in_senate(mind: Mind) -> bool:
    return bool(mind.rome.senate and mind.view.question and mind.view.acting_for == mind.seat)


@unasked
def make_priest(mind: Mind) -> Wishes:
    """A priesthood taken from the strongest rival is worth more than a new one."""
    if not (mind.rome.settings.pontifex_maximus and _in_senate(mind)):
        return
    rivals = [s for s in mind.rome.senators.values() if s.priest and not mind.owns(s.id)]
    old = max(rivals, key=lambda priest: priest.influence).id if rivals else None
    yield from (MakePriest(s.id, old) for s in sorted(mind.here, key=lambda s: -s.influence))


@judges(RecallPontifex)
def _deposition(o: Opinions, faction: str, part: RecallPontifex) -> float:
    pontifex = board.holder(o.rome, "pontifex_maximus")
    if not pontifex or pontifex.faction == faction:
        return -4 * GOODWILL
    return 10 * standing.ambition(o.rome, pontifex) + 4 * (pontifex.faction == o.merits.runaway) - 1


@answers("advocate")
def brief_advocate(mind: Mind) -> Wishes:
    """Its best orator, if he speaks better than the accused."""

    def eloquence(name: str) -> int:
        senator = mind.rome.senators[name]
        return senator.oratory + 2 * board.able_to(senator, "trial_bonus")

    better = [n for n in board.ids(mind.here) if eloquence(n) > eloquence(mind.question.senator)]
    yield from map(ChooseSenator, sorted(better, key=eloquence, reverse=True))


@unasked
def propose_law(mind: Mind) -> Wishes:
    """It sponsors the law itself, and shares the credit with the largest rival to win its votes."""
    rome = mind.rome
    if not (rome.settings.passing_laws and _in_senate(mind) and mind.here):
        return
    laws = [law for law in mind.spare_cards() if law in LAWS and intrigue.suits(mind, law)]
    if laws and mind.question.kind in ("business", "vote", "last_call"):
        sponsor = max(mind.here, key=lambda senator: senator.influence)
        others = [senator for senator in board.present(rome) if senator is not sponsor]
        others.sort(
            key=lambda s: (mind.owns(s.id), -board.votes(rome, s.faction or ""), s.influence)
        )
        yield from (ProposeLaw(law, sponsor.id, second.id) for law in laws for second in others[:1])


@judges(ProposeLaw)
def _law(o: Opinions, faction: str, part: ProposeLaw) -> float:
    sponsor, second = o.man(part.sponsor), o.man(part.cosponsor)
    if sponsor.faction == faction:
        return 2 * GOODWILL
    envy = 8 * standing.ambition(o.rome, sponsor, 3) + 2 * (sponsor.faction == o.merits.runaway)
    return 3 * (second.faction == faction) - envy


@answers("local_taxes")
def raise_troops(mind: Mind) -> Wishes:
    """Armies come first. A governor makes the taxes up to a whole unit, and spends no more."""
    added, fleets = {}, {}
    for province, governor in local_taxes.recruiting(mind.rome, mind.faction):
        gap = -board.side(province).local_taxes % UNIT_COST
        gains = local_taxes.units_bought(province, gap) > local_taxes.units_bought(province, 0)
        added[province.id] = gap if gains and governor.talents >= 2 * gap else 0
        fleets[province.id] = local_taxes.fleet_range(province, added[province.id])[0]
    yield BuyTroops(added, fleets)


@answers("province_battle")
def defend_on_land(mind: Mind) -> Wishes:
    province, war = mind.rome.provinces[mind.question.province], mind.question.war
    ahead = provincial_wars.margin(mind.rome, province, war) >= _SAFE_MARGIN
    yield Decide(ahead and provincial_wars.has_support(province, war))


@answers("play_cards")
def settle_veterans(mind: Mind) -> Wishes:
    """Unless he has hopes of Rome, or Rome needs every legion."""
    rome = mind.rome
    if not rome.settings.legionary_disbandment or standing.peril(rome) >= _DIRE:
        return
    for force in rome.forces:
        if force.victorious and force.commander and mind.owns(force.commander):
            his = disbandment.loyal_to(rome, force.commander, force)
            commander = rome.senators[force.commander]
            if his and revolt.chance_of_rome(mind, commander, force.legions) < _TEMPTING:
                yield SettleVeterans(force.commander, tuple(his))


@unasked
def recall_veterans(mind: Mind) -> Wishes:
    """When Rome is in danger."""
    rome = mind.rome
    if rome.settled.legions and _in_senate(mind) and standing.peril(rome) >= _DIRE:
        for senator in mind.here:
            for legion in disbandment.loyal_to(rome, senator.id, rome.settled):
                yield RecallVeterans(senator.id, (legion,), max(0, UNIT_COST - senator.talents))


@judges(Reenlist)
def _reenlistment(o: Opinions, faction: str, part: Reenlist) -> float:
    cost = len(part.legions) * (board.unit_price(o.rome) + UPKEEP)
    return GOODWILL if o.merits.wars and o.balance >= cost else -GOODWILL
