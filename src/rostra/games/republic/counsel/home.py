"""Business at home: prosecutions, concessions, land bills and the highest prize."""

from itertools import cycle
from typing import Final

from rostra.games.republic import board
from rostra.games.republic.counsel import standing
from rostra.games.republic.proposals import (
    ConsulForLife,
    GrantConcession,
    LandBill,
    Parts,
    Prosecute,
)
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONCESSIONS, LAND_BILLS

DANGEROUS_UNREST: Final = 4


def prosecutions(rome: Rome, faction: str) -> list[Parts]:
    """Minor charges against rivals, the greatest first; a major one against a would-be tyrant."""
    here, tried = board.present(rome), {trial[:2] for trial in board.sitting(rome).trials}
    lawyers = sorted(
        (s for s in here if s.office != "censor"),
        key=lambda s: (s.faction != faction, s.prior_consul, -s.influence),
    )
    leads = standing.leads(rome)
    rivals = [s for s in here if s.faction != faction and s.office != "censor"]
    rivals.sort(key=lambda s: -s.influence - leads[s.faction or ""] - 3 * len(s.concessions))
    charges: list[Parts] = []
    for accused in rivals:
        grounds = [*accused.tainted, *["corrupt"] * accused.corrupt, *["major"] * accused.major]
        ground = next((each for each in grounds if (accused.id, each) not in tried), None)
        prosecutor = next((s.id for s in lawyers if s.faction != accused.faction), None)
        if ground and prosecutor:
            charges.append((Prosecute(accused.id, ground, (prosecutor,)),))
        if prosecutor and accused.major and not tried and standing.ambition(rome, accused) > 0.5:
            charges.append((Prosecute(accused.id, "major", (prosecutor,), major=True),))
    return charges


def concession_worth(name: str) -> int:
    card = CONCESSIONS[name]
    return card.income + 3 * card.per_legion_raised + card.per_fleet_raised


def concessions(rome: Rome, faction: str) -> list[Parts]:
    """All that are free, shared out: the best to the proposer, the rest to the poorest factions."""
    barred = board.sitting(rome).barred
    free = [c for c in rome.concessions if c not in barred and board.can_be_held(rome, c)]
    free.sort(key=concession_worth, reverse=True)
    seated = [name for name in board.playing(rome) if board.present(rome, name)]

    def held(name: str) -> int:
        return sum(concession_worth(c) for s in board.members(rome, name) for c in s.concessions)

    def holder(name: str) -> str:
        return max(board.present(rome, name), key=lambda s: (s.loyalty, -s.influence)).id

    poorest = sorted(seated, key=lambda name: (held(name), name != faction))
    own_first = sorted(poorest, key=lambda name: name != faction)
    orders = (own_first, poorest) if free and seated else ()
    return [tuple(map(GrantConcession, free, map(holder, cycle(order)))) for order in orders]


def land_bills(rome: Rome, faction: str) -> list[Parts]:
    """When unrest is dangerous. The first sponsor is the man who must face the people."""
    unrest, senate = standing.coming_unrest(rome), board.sitting(rome)
    speaker = board.hrao(rome)
    if unrest - max(0, speaker.popularity if speaker else 0) // 2 < DANGEROUS_UNREST:
        return []

    def claim(senator: Senator) -> tuple[bool, bool, int]:
        return senator.office != "rome_consul", senator.faction != faction, -senator.influence

    sponsors = board.ids(sorted(board.present(rome), key=claim))[:2]
    passed = sum(f"land-bill-{bill}" in senate.used for bill in LAND_BILLS)
    balance, grave = standing.next_balance(rome), unrest >= DANGEROUS_UNREST + 3
    return [
        (LandBill(bill, *sponsors),)
        for bill in ((3, 2, 1) if grave else (2, 3) if not passed else ())
        if len(sponsors) == 2
        and f"land-bill-{bill}" not in senate.used
        and rome.land_bills.count(bill) < LAND_BILLS[bill].markers
        and rome.unrest >= -LAND_BILLS[bill].unrest
        and balance >= LAND_BILLS[bill].cost * (1 if grave else 4)
    ]


def consul_for_life(rome: Rome, faction: str) -> list[Parts]:
    """One of the faction's own, if he could carry it against all the others."""
    if rome.consul_for_life or "consul-for-life" in board.sitting(rome).used:
        return []
    ours = board.present(rome, faction)
    first = max(ours, key=lambda senator: senator.influence, default=None)
    if not first or first.influence < standing.ELECTABLE_AT:
        return []
    return [(ConsulForLife(first.id),)] if standing.votes_for_crown(rome, first) > 0 else []
